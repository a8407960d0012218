package rules

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// Quotes are those that Programmers prints round a string, and what blog editors make of them.
const Quotes = `"'“”‘’`

// tokens reads a judge's input, in which lines and spacing mean nothing.
type tokens struct {
	lines     *text.Scanner
	rest      string // of the current line
	line      int
	lastLine  int // of the last token
	linesUsed int // how many have held a token
	problem   *words.Problem

	oneString bool // the input is one string, so a quote may stand only at its ends
	begunAt   int  // the line of the string's start
	closed    bool
}

func scan(input string) *tokens { return &tokens{lines: text.Scan(input), lastLine: 1} }

// scanString is for an input that does not give its own length, where two samples would else pass for one.
func scanString(input string) *tokens {
	t := scan(input)
	t.oneString = true
	return t
}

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
		t.rest = t.rest[end:]
		if token == "" {
			line, more := t.lines.Next()
			if !more {
				return ""
			}
			t.rest = line.Text
			t.line = line.Number
			continue
		}
		bare := token
		if isQuoteLike(token[0]) || isQuoteLike(token[len(token)-1]) {
			bare = strings.Trim(token, Quotes)
		}
		if t.oneString {
			t.followString(token, bare)
		}
		if bare == "" {
			continue
		}
		if t.linesUsed == 0 || t.lastLine != t.line {
			t.linesUsed++
		}
		t.lastLine = t.line
		return bare
	}
}

// TokensByLine is each line's tokens, without their quotes, and with one space between them.
func TokensByLine(input string) (lines []string) {
	var line []string
	t := scan(input)
	for token := t.next(); token != ""; token = t.next() {
		if t.linesUsed > len(lines)+1 {
			lines = append(lines, strings.Join(line, " "))
			line = nil
		}
		line = append(line, token)
	}
	return append(lines, strings.Join(line, " "))
}

func isQuoteLike(c byte) bool { return c == '"' || c == '\'' || c >= utf8.RuneSelf }

// followString refuses whatever comes after the string's end. bare is the token without its quotes.
func (t *tokens) followString(token, bare string) {
	if bare == "" && utf8.RuneCountInString(token) == 1 {
		t.closed = t.begunAt > 0
		return
	}
	opens := bare == "" || token[0] != bare[0]
	if t.begunAt > 0 && (opens || t.closed) {
		t.lastLine = t.line
		t.fail(secondString.With(t.begunAt))
	}
	if t.begunAt == 0 {
		t.begunAt = t.line
	}
	t.closed = bare == "" || token[len(token)-1] != bare[len(bare)-1]
}

// AsOneString joins the quoted strings of an input into one, on the same lines.
func AsOneString(input string) string {
	return `"` + strings.Map(func(r rune) rune {
		if strings.ContainsRune(Quotes, r) {
			return -1
		}
		return r
	}, input) + `"`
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
	n, err := strconv.Atoi(token)
	switch {
	case err == nil && n >= least && n <= most:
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
