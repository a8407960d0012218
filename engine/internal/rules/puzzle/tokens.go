package puzzle

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/text"
	"github.com/stepgrid/stepgrid/engine/internal/words"
)

// quotes are those that Programmers prints round a string, and what blog editors make of them.
const quotes = `"'“”‘’`

// tokens reads a judge's input, in which lines and spacing mean nothing.
type tokens struct {
	lines    *text.Scanner
	rest     string // of the current line
	line     int
	lastLine int // of the last token
	problem  *words.Problem
}

func scan(input string) *tokens { return &tokens{lines: text.Scan(input), lastLine: 1} }

// next is the next token, or "" after the last.
func (t *tokens) next() string {
	for {
		start := 0
		for start < len(t.rest) && (t.rest[start] == ' ' || t.rest[start] == '\t') {
			start++
		}
		end := start
		for end < len(t.rest) && t.rest[end] != ' ' && t.rest[end] != '\t' {
			end++
		}
		token := t.rest[start:end]
		if t.rest = t.rest[end:]; token == "" {
			line, more := t.lines.Next()
			if !more {
				return ""
			}
			t.rest, t.line = line.Text, line.Number
			continue
		}
		if !isDigit(token[0]) || !isDigit(token[len(token)-1]) {
			token = strings.Trim(token, quotes)
		}
		if token != "" {
			t.lastLine = t.line
			return token
		}
	}
}

func isDigit(c byte) bool { return c-'0' <= 9 }

func isInteger(token string) bool {
	if token[0] == '-' || token[0] == '+' {
		token = token[1:]
	}
	for i := range len(token) {
		if !isDigit(token[i]) {
			return false
		}
	}
	return token != ""
}

func (t *tokens) fail(cause words.Phrase) {
	if t.problem == nil {
		t.problem = words.BadLine(t.lastLine, cause)
	}
}

// check reads a token as a number within bounds.
func (t *tokens) check(token string, what words.Phrase, least, most int) int {
	n, ok := text.Integer(token)
	switch {
	case ok && n >= least && n <= most:
		return n
	case isInteger(token):
		t.fail(outOfBounds.With(what, least, most, text.Shorten(token, 24)))
	default:
		t.fail(notNumber.With(words.Quote(token)))
	}
	return least
}

// number reads the next number. After a problem, it is the least.
func (t *tokens) number(what words.Phrase, least, most int) int {
	token := t.next()
	if token == "" {
		t.fail(endsEarly.With(what))
		return least
	}
	return t.check(token, what, least, most)
}

// list reads the count numbers that end an input. Both phrases take the count; tooFew also how many there are.
func (t *tokens) list(count int, what words.Phrase, least, most int, tooFew, tooMany words.Phrase) []int32 {
	if t.problem != nil {
		return nil
	}
	numbers := make([]int32, count)
	for i := 0; i < count && t.problem == nil; i++ {
		if token := t.next(); token == "" {
			t.fail(tooFew.With(count, i))
		} else {
			numbers[i] = int32(t.check(token, what, least, most))
		}
	}
	t.end(tooMany.With(count))
	return numbers
}

func (t *tokens) end(expected words.Phrase) {
	if token := t.next(); token != "" {
		t.fail(leftOver.With(words.Quote(token), expected))
	}
}
