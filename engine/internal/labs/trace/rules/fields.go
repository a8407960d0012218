package rules

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

func (r *reader) fail(cause words.Phrase) {
	if r.fault == "" {
		r.fault = cause
	}
}

// stopShort is fail for what a crash could have done to a good line.
func (r *reader) stopShort(cause words.Phrase) {
	r.unfinished = r.unfinished || r.fault == ""
	r.fail(cause)
}

// word takes the next word, or "". Brackets part words too, while a place is being read.
func (r *reader) word(brackets bool) string {
	parts := &spaces
	if brackets {
		parts = &spacesAndBrackets
	}
	rest := r.rest
	start := 0
	for start < len(rest) && parts[rest[start]] {
		start++
	}
	end := start
	for end < len(rest) && !parts[rest[end]] {
		end++
	}
	word := rest[start:end]
	if end < len(rest) && rest[end] == ']' {
		end++
	}
	r.rest = rest[end:]
	return word
}

var (
	spaces            = [256]bool{' ': true, '\t': true}
	spacesAndBrackets = [256]bool{' ': true, '\t': true, '[': true, ']': true}
)

// afterSpaces is called for every value, where strings.TrimLeft would spend longer on its set than on the text.
func afterSpaces(s string) string {
	for s != "" && spaces[s[0]] {
		s = s[1:]
	}
	return s
}

// number takes a whole number that is not negative.
func (r *reader) number(what words.Phrase) int {
	const largest = 1<<31 - 2
	word := r.word(true)
	n, err := strconv.Atoi(word)
	switch {
	case word == "":
		r.stopShort(lacks.With(what))
	case err != nil || n < 0 || n > largest:
		r.fail(notCount.With(what, words.Quote(word)))
	default:
		return n
	}
	return 0
}

// value takes one value of several: a word, or a text in quotes.
func (r *reader) value() string {
	r.rest = afterSpaces(r.rest)
	if !strings.HasPrefix(r.rest, `"`) {
		return r.word(false)
	}
	var unquoted []byte
	for i := 1; i < len(r.rest); i++ {
		if r.rest[i] == '"' {
			r.rest = r.rest[i+1:]
			return string(unquoted)
		}
		if r.rest[i] == '\\' && i+1 < len(r.rest) && (r.rest[i+1] == '"' || r.rest[i+1] == '\\') {
			i++
		}
		unquoted = append(unquoted, r.rest[i])
	}
	r.rest = ""
	r.stopShort(openQuote)
	return ""
}

// lastValue takes the rest of the line as one value.
func (r *reader) lastValue() int {
	whole := strings.TrimSpace(r.rest)
	if strings.HasPrefix(whole, `"`) {
		if quoted := r.value(); r.atEnd() {
			whole = quoted
		}
	}
	r.rest = ""
	return r.texts.pack(whole)
}

func (r *reader) atEnd() bool { return strings.TrimSpace(r.rest) == "" }

func (r *reader) needValue() {
	if r.atEnd() {
		r.stopShort(lacks.With(aValue))
	}
}

func (r *reader) needEnd() {
	if !r.atEnd() {
		r.fail(leftOver.With(words.Quote(strings.TrimSpace(r.rest))))
	}
}

// choose takes one of the known words.
func (r *reader) choose(word string, known []string, unknown words.Phrase) int {
	if at := slices.Index(known, word); at >= 0 {
		return at
	}
	cause := unknown.With(words.Quote(word), words.Advise(word, known))
	for _, name := range known {
		if r.rest == "" && strings.HasPrefix(name, word) {
			r.stopShort(cause)
		}
	}
	r.fail(cause)
	return -1
}

// failAbout is fail for a word that a crash may have cut short.
func (r *reader) failAbout(word string, cause words.Phrase) {
	switch {
	case word == "":
		r.stopShort(lacks.With(aName))
	case r.rest == "":
		r.stopShort(cause)
	default:
		r.fail(cause)
	}
}

func (r *reader) name() string {
	name := r.word(true)
	if name == "" {
		r.stopShort(lacks.With(aName))
	}
	return name
}

func (r *reader) mark() int {
	if r.atEnd() {
		return int(inspect.Noted)
	}
	return r.choose(r.word(false), marks, unknownMark)
}

// token takes an object's value or key as it is written: a string, a tuple or a word.
func (r *reader) token() string {
	r.rest = afterSpaces(r.rest)
	if r.rest == "" || r.rest[0] != '"' && r.rest[0] != '(' {
		return r.word(strings.HasPrefix(r.rest, "[") || strings.Contains(r.rest[:min(len(r.rest), 40)], "]"))
	}
	token := r.rest[:tokenLength(r.rest)]
	if token == "" {
		r.stopShort(neverClosed)
		r.rest = ""
	}
	r.rest = r.rest[len(token):]
	return token
}

func (r *reader) needToken() string {
	token := r.token()
	if token == "" {
		r.stopShort(lacks.With(aValue))
	}
	return token
}

func (r *reader) typedValue() int { return r.packTyped(r.texts.pack) }
func (r *reader) key() int        { return r.packTyped(r.texts.intern) }

func (r *reader) packTyped(pack func(string) int) int {
	token := r.needToken()
	switch {
	case token == "":
		return blank
	case len(token) > 1 && token[0] == '#' && token[1] >= '0' && token[1] <= '9':
		if o := r.numberedObject(token); o != nil {
			return referenceTo(o)
		}
		r.fail(noSuchObject.With(words.Quote(token)))
	case token[0] == '"' || token[0] == '(' || token[0] == '<':
		token = typed + token
	}
	return pack(token)
}
