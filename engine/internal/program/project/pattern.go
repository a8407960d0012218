package project

import (
	"path"
	"slices"
	"strings"
)

// pattern is a file's name, spelt as a key, with a hole for each part that the program works out as it runs.
// No hole takes just any text, or "%s.txt" would publish the author's notes.
type pattern string

const (
	anyNumber    pattern = "\x01"
	anyCharacter pattern = "\x02"
	anyWord      pattern = "\x03" // one of the program's literals, a number, or the one and then the other
	holes                = string(anyNumber + anyCharacter + anyWord)
)

const (
	mostDigits  = 4   // more would be a date or a student's number
	longestPath = 260 // as on Windows
)

// withHoles reads a literal as a format of printf.
func withHoles(literal string) pattern {
	var p pattern
	for len(p) <= longestPath {
		before, rest, _ := strings.Cut(literal, "%")
		p += pattern(before)
		if rest = strings.TrimLeft(rest, "0123456789.-lhz"); rest == "" {
			break
		}
		switch rest[0] {
		case 'd', 'i', 'u':
			p += anyNumber
		case 'c':
			p += anyCharacter
		case 's':
			p += anyWord
		default:
			p += "%"
		}
		literal = rest[1:]
	}
	return p
}

// then stops growing once it is too long to name a file.
func (p pattern) then(next pattern) pattern {
	if len(p) > longestPath {
		return p
	}
	return p + next
}

func (p pattern) withoutLastWord() pattern {
	return pattern(strings.TrimSuffix(string(p), string(anyWord)))
}

func (p pattern) hasText() bool { return strings.Trim(string(p), holes) != "" }

func (p pattern) hasHoles() bool { return strings.ContainsAny(string(p), holes) }

// looksLikeFile wants a fixed ending, as in ".txt", or else a word and a number, as in "stage%d".
func (p pattern) looksLikeFile() bool {
	if ending := pattern(path.Ext(string(p))); ending != "" {
		return len(ending) > 1 && !ending.hasHoles()
	}
	stem, isNumbered := strings.CutSuffix(string(p), string(anyNumber))
	return isNumbered && strings.ContainsFunc(path.Base(stem), func(r rune) bool { return r >= 'a' })
}

// relativeForms lists the ways from the program's folder that a pattern may stand for.
func (p pattern) relativeForms() []pattern {
	if len(p) > longestPath {
		return nil
	}
	rest := strings.TrimLeft(string(p), string(anyWord))
	forms := []pattern{pattern(path.Clean(string(p)))}
	if strings.IndexAny(rest, holes) != 0 { // what came before the text may be only a cast or a keyword
		forms = append(forms, pattern(path.Clean(rest)))
	}
	// Any folder of an absolute path may be the program's.
	isAbsolute := strings.HasPrefix(rest, "/") || strings.Index(rest, ":/") == 1 || strings.HasPrefix(rest, ".../")
	for isAbsolute && strings.Contains(rest, "/") {
		_, rest, _ = strings.Cut(rest, "/")
		forms = append(forms, pattern(path.Clean(rest)))
	}
	return forms
}

func (p pattern) matches(name string, literals map[string]bool) bool {
	first, last := strings.IndexAny(string(p), holes), strings.LastIndexAny(string(p), holes)
	if first < 0 {
		return string(p) == name
	}
	if !strings.HasPrefix(name, string(p[:first])) || !strings.HasSuffix(name, string(p[last+1:])) || len(name) > longestPath {
		return false
	}
	reached := []int{0} // the lengths of the name that the pattern so far can stand for
	for i := range len(p) {
		var next []int
		for to := 1; to <= len(name) && len(reached) > 0; to++ {
			if slices.ContainsFunc(reached, func(from int) bool { return from < to && p[i:i+1].takes(name[from:to], from == 0, literals) }) {
				next = append(next, to)
			}
		}
		reached = next
	}
	return slices.Contains(reached, len(name))
}

// takes reports whether one byte of a pattern can stand for a part of a name.
func (p pattern) takes(part string, startsName bool, literals map[string]bool) bool {
	switch p {
	case anyNumber:
		return len(part) <= mostDigits && withoutNumber(part) == ""
	case anyCharacter:
		return len(part) == 1 && part != "/"
	case anyWord:
		word := withoutNumber(part)
		isWord := word == "" && !startsName || word != "" && literals[word]
		return literals[part] || literals["./"+part] || isWord && len(part)-len(word) <= mostDigits
	}
	return string(p) == part
}

func withoutNumber(s string) string { return strings.TrimRight(s, "0123456789") }
