// Package text is the one step between text as people save it and every
// parser: it finds the lines and numbers, and knows no format.
package text

import (
	"math/bits"
	"strings"
	"unicode/utf8"
)

// Line is a line of input, cleaned, that remembers where it came from.
type Line struct {
	Number int // from 1
	End    int // the byte offset in the input just past the line and its ending
	Text   string
}

// Blank reports whether the line holds only white space.
func (l Line) Blank() bool { return strings.TrimSpace(l.Text) == "" }

// MaxLine is the most bytes in a line that is split into words, which takes many times its size.
const MaxLine = 1 << 20

// Scanner yields the lines of an input. It takes any line ending, turns
// look-alike spaces into spaces, and drops invisible marks.
type Scanner struct {
	input string
	line  Line
}

// Scan starts at the first line of input.
func Scan(input string) *Scanner { return &Scanner{input: input} }

// Next returns the next line, or false after the last.
func (s *Scanner) Next() (Line, bool) {
	if s.line.End >= len(s.input) {
		return Line{}, false
	}
	rest := s.input[s.line.End:]
	length, ending, plain := measureLine(rest)
	s.line = Line{s.line.Number + 1, s.line.End + length + ending, rest[:length]}
	if !plain {
		s.line.Text = clean(s.line.Text)
	}
	return s.line, true
}

// measureLine also reports whether the line is printable ASCII, as most are, which needs no cleaning.
func measureLine(s string) (length, ending int, plain bool) {
	plain = true
	for i := plainLength(s); i < len(s); i += 1 + plainLength(s[i+1:]) {
		switch {
		case s[i] == '\n':
			return i, 1, plain
		case strings.HasPrefix(s[i:], "\r\n"):
			return i, 2, plain
		case s[i] == '\r':
			return i, 1, plain
		}
		plain = false
	}
	return len(s), 0, plain
}

// plainLength counts the printable ASCII that s starts with.
func plainLength(s string) int {
	// A byte past ASCII has its top bit set, and one below a space gets it by the subtraction.
	others := func(eight uint64) uint64 { return eight | (eight - ' '*EachByte) }
	i := 0
	for ; i+Stretch <= len(s); i += Stretch {
		words := StretchAt(s, i)
		if (others(words[0])|others(words[1])|others(words[2])|others(words[3]))&(0x80*EachByte) != 0 {
			break
		}
	}
	for ; i+8 <= len(s); i += 8 {
		if found := others(firstEight(s[i:i+8])) & (0x80 * EachByte); found != 0 {
			return i + bits.TrailingZeros64(found)/8
		}
	}
	for i < len(s) && s[i]-' ' < utf8.RuneSelf-' ' {
		i++
	}
	return i
}

func clean(line string) string {
	return strings.Map(func(r rune) rune {
		switch r {
		case '\u00a0', '\u2007', '\u202f', '\u3000':
			return ' '
		case '\ufeff', '\u200b', '\u200e', '\u200f', '\u2060', '\x1a':
			return -1
		case '−':
			return '-'
		}
		return r
	}, line)
}

func indentOf(line string) (n int) {
	for n < len(line) && (line[n] == ' ' || line[n] == '\t') {
		n++
	}
	return n
}

// IsFence reports whether a line opens or closes a Markdown code block.
func IsFence(line string) bool {
	line = line[indentOf(line):]
	return strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~")
}

// Rows returns the rows of a picture: the lines that are not blank, without
// the indentation that they share. It stops after limit+1 of them.
func Rows(input string, limit int) []Line {
	var rows []Line
	indent := len(input)
	for lines := Scan(input); len(rows) <= limit; {
		line, ok := lines.Next()
		if !ok {
			break
		}
		if !line.Blank() {
			indent = min(indent, indentOf(line.Text))
			rows = append(rows, line)
		}
	}
	for i := range rows {
		rows[i].Text = rows[i].Text[indent:]
	}
	return rows
}
