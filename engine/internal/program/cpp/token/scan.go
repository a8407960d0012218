package token

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

type scanner struct {
	source    string
	at        int
	line      int32
	lineStart int
	next      Token // what is known of the coming token
}

// Scan cuts up a text whose first line has a number.
func Scan(source string, firstLine int) []Token {
	s := scanner{source: source, line: int32(firstLine), next: Token{StartsLine: true}}
	tokens := make([]Token, 0, len(source)/4)
	for s.skipSpace(); s.at < len(source); s.skipSpace() {
		t := s.next
		start := s.at
		t.Line = s.line
		t.Column = int32(start-s.lineStart) + 1
		kind, length := measure(source[start:])
		s.pass(length)
		t.Kind = kind
		t.Text = source[start:s.at]
		t.Width = int32(length)
		tokens = append(tokens, t)
		s.next = Token{}
	}
	return tokens
}

// pass goes over so many bytes, and counts their lines.
func (s *scanner) pass(length int) {
	for end := s.at + length; s.at < end; s.at++ {
		if s.source[s.at] == '\n' {
			s.line++
			s.lineStart = s.at + 1
		}
	}
}

func (s *scanner) skipSpace() {
	for s.at < len(s.source) {
		rest := s.source[s.at:]
		length := spaceLength(rest)
		if length == 0 {
			return
		}
		s.next.FollowsSpace = true
		s.next.StartsLine = s.next.StartsLine || rest[0] == '\n'
		s.pass(length)
	}
}

// spaceLength measures the space, comment or line splice that a text starts with.
func spaceLength(s string) int {
	switch {
	case s[0] == ' ' || s[0] >= '\t' && s[0] <= '\r':
		return 1
	case s[0] == '\\':
		return spliceLength(s)
	case strings.HasPrefix(s, "//"):
		end := 0
		for end < len(s) && s[end] != '\n' {
			end += max(spliceLength(s[end:]), 1)
		}
		return end
	case strings.HasPrefix(s, "/*"):
		if end := strings.Index(s[2:], "*/"); end >= 0 {
			return end + len("/**/")
		}
	case s[0] >= utf8.RuneSelf:
		if r, size := utf8.DecodeRuneInString(s); isBlank(r) {
			return size
		}
	}
	return 0
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }

// spliceLength measures a backslash at the end of a line.
func spliceLength(s string) int {
	if s[0] != '\\' {
		return 0
	}
	if rest := strings.TrimLeft(s[1:], " \t\r"); strings.HasPrefix(rest, "\n") {
		return len(s) - len(rest) + 1
	}
	return 0
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func nameLength(s string) int {
	for i, r := range s {
		if r != '_' && r != '$' && !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return i
		}
	}
	return len(s)
}

// punctuation has the longer ones first.
var punctuation = strings.Fields("<=> <<= >>= ... ->* :: -> ++ -- << >> <= >= == != && || += -= *= /= %= &= |= ^= ##")

func measure(s string) (Kind, int) {
	switch {
	case isDigit(s[0]) || s[0] == '.' && len(s) > 1 && isDigit(s[1]):
		return Number, numberLength(s)
	case s[0] == '"' || s[0] == '\'':
		return measureQuoted(s, 0)
	case strings.HasPrefix(s, `R"`):
		return measureRaw(s)
	case strings.HasPrefix(s, "/*"):
		return Invalid, len(s)
	case strings.IndexByte("()[]{};,?~", s[0]) >= 0:
		return Punctuation, 1
	case strings.IndexByte("<>.-:+=!&|*/%^#", s[0]) >= 0:
		for _, p := range punctuation {
			if p[0] == s[0] && strings.HasPrefix(s, p) {
				return Punctuation, len(p)
			}
		}
		return Punctuation, 1
	}
	length := nameLength(s)
	if length == 0 {
		_, size := utf8.DecodeRuneInString(s)
		return Invalid, size
	}
	isQuoteNext := length < len(s) && (s[length] == '"' || s[length] == '\'')
	if isQuoteNext && slices.Contains([]string{"L", "u", "U", "u8"}, s[:length]) {
		return measureQuoted(s, length)
	}
	return Identifier, length
}

func numberLength(s string) int {
	for i := 1; i < len(s); i++ {
		isSign := (s[i] == '+' || s[i] == '-') && strings.IndexByte("eEpP", s[i-1]) >= 0
		isSeparator := s[i] == '\'' && i+1 < len(s) && nameLength(s[i+1:i+2]) > 0
		if !isSign && !isSeparator && s[i] != '.' && nameLength(s[i:i+1]) == 0 {
			return i
		}
	}
	return len(s)
}

func measureQuoted(s string, prefix int) (Kind, int) {
	quote := s[prefix]
	i := prefix + 1
	for ; i < len(s) && s[i] != '\n'; i++ {
		switch {
		case s[i] == '\\':
			i += max(spliceLength(s[i:])-1, 1)
		case s[i] == quote && quote == '"':
			return String, i + 1
		case s[i] == quote:
			return Character, i + 1
		}
	}
	return Invalid, min(i, len(s)) // the rest of the line, so that it is searched only once
}

func measureRaw(s string) (Kind, int) {
	const longestDelimiter = 16
	if delimiter, _, opens := strings.Cut(s[2:min(len(s), 3+longestDelimiter)], "("); opens {
		closing := ")" + delimiter + `"`
		if end := strings.Index(s, closing); end >= 0 {
			return String, end + len(closing)
		}
		return Invalid, len(s)
	}
	return Invalid, 2
}
