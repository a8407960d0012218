package rules

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
)

// IsLine reports whether a line could be part of a maze's text, even with a slip in it. Titles and prose are not.
func IsLine(line string) bool {
	line = strings.TrimSpace(line)
	if text.IsUnderline(line) {
		return false
	}
	return !hasWord(line) || opensCode(line) || isMapHead(line) || isCellHeading(line) || hasNote(line)
}

// opensCode reports whether a line holds a literal, or opens one or a comment. "[BOJ] 2178" does neither.
func opensCode(line string) bool {
	opened := strings.Count(line, "[") + strings.Count(line, "{")
	closed := strings.Count(line, "]") + strings.Count(line, "}")
	packed := strings.ReplaceAll(line, " ", "")
	for _, opening := range [...]string{"/*", "[[", "{{", "=[", "={", "([", `["`, "['", `{"`} {
		if strings.Contains(packed, opening) {
			return true
		}
	}
	return opened != closed
}

// longestHeading is how much of a line is looked at to tell what it is, since a row of tiles can be very long.
const longestHeading = 99

func startOf(line string) string { return line[:min(len(line), longestHeading)] }

func isMapHead(line string) bool {
	name, value, _ := strings.Cut(strings.ToLower(startOf(line)), " ")
	value = strings.TrimSpace(value)
	switch name {
	case "type":
		return strings.HasPrefix(value, "oct")
	case "height", "width":
		_, err := strconv.Atoi(value)
		return err == nil
	}
	return false
}

// hasWord reports whether a line has a word of a language, as against a run of tiles such as SOOXL or true,false.
func hasWord(line string) bool {
	const fewLetters, plenty = 3, 99
	kinds, count := "", 0
	for _, r := range line {
		if !isLetter(r) {
			continue
		}
		count++
		if len(kinds) < plenty && !strings.ContainsRune(kinds, r) {
			kinds += string(r)
		}
	}
	if n := utf8.RuneCountInString(kinds); n <= fewLetters && count >= 2*n-1 {
		return false
	}
	for field := range strings.FieldsFuncSeq(line, isNotLetter) {
		if isWord(field) {
			return true
		}
	}
	return false
}

func isLetter(r rune) bool { return r|0x20 >= 'a' && r|0x20 <= 'z' || r >= '가' && r <= '힣' }

func isNotLetter(r rune) bool { return !isLetter(r) }

// isWord takes a run of letters.
func isWord(field string) bool {
	lower := strings.ToLower(field)
	switch {
	case len(field) < 3 || lower == "true" || lower == "false":
		return false
	case field[0] >= firstOther:
		return true
	}
	return kindsIn(field, "abcdefghijklmnpqrstuvwyz") >= 3 || kindsIn(lower, "abcdfhijkmnpqrtuvyz") >= 2
}

// kindsIn counts the symbols that occur in s.
func kindsIn(s, symbols string) (n int) {
	for _, symbol := range symbols {
		if strings.ContainsRune(s, symbol) {
			n++
		}
	}
	return n
}

// isAside reports whether a line at the top or bottom of a maze is a comment, a note or a spreadsheet's "sep=".
func isAside(line string) bool {
	line = strings.Trim(line, " \t\"")
	switch {
	case line == "" || strings.HasSuffix(line, "*/"):
		return false
	case strings.HasPrefix(line, "sep="), strings.HasPrefix(line, "//") && strings.Trim(line, "/ .SG") != "":
		return true
	case strings.HasPrefix(strings.TrimLeft(line, "#"), " ") && !strings.HasSuffix(line, "#"):
		return hasWord(line) || isLegend(line)
	case isLegend(line):
		return true
	}
	first, _ := utf8.DecodeRuneInString(line)
	return isLetter(first) && len(line) < longestHeading && hasNote(line) && isOnlyNote(line)
}

// isLegend reports whether a line says which digit is wall, and holds no code.
func isLegend(line string) bool {
	if len(line) >= longestHeading || strings.ContainsAny(line, "[]{}*") {
		return false
	}
	var n note
	n.read(text.Line{Number: 1, Text: line})
	return n.wall != ""
}
