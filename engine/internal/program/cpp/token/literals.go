package token

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

var escapes = map[byte]byte{'n': '\n', 't': '\t', 'r': '\r', 'a': '\a', 'b': '\b', 'f': '\f', 'v': '\v', 'e': 0x1b}

// Unquote is the bytes that a string or a character stands for.
func Unquote(literal string) string { return unquote(literal, false) }

// UnquoteWide is the letters that a wide one stands for, in UTF-8.
func UnquoteWide(literal string) string { return unquote(literal, true) }

func unquote(literal string, isWide bool) string {
	if strings.HasPrefix(literal, `R"`) {
		opening := strings.IndexByte(literal, '(')
		return literal[opening+1 : len(literal)-opening]
	}
	s := literal[strings.IndexAny(literal, `"'`)+1 : len(literal)-1]
	var out []byte
	for s != "" {
		length := 1
		if s[0] != '\\' {
			out = append(out, s[0])
		} else if length = spliceLength(s); length == 0 {
			out, length = appendEscape(out, s, isWide)
		}
		s = s[length:]
	}
	return string(out)
}

func appendEscape(out []byte, s string, isWide bool) (more []byte, length int) {
	const hexadecimal = "0123456789abcdefABCDEF"
	number := func(from, most int, digits string, base int) (uint64, int) {
		part := s[from:min(len(s), from+most)]
		part = part[:len(part)-len(strings.TrimLeft(part, digits))]
		n, _ := strconv.ParseUint(part, base, 64)
		return n, from + len(part)
	}
	switch c := s[1]; {
	case c >= '0' && c <= '7':
		n, end := number(1, 3, "01234567", 8)
		return append(out, byte(n)), end
	case c == 'x' && !isWide:
		n, end := number(2, 16, hexadecimal, 16)
		return append(out, byte(n)), end
	case c == 'u' || c == 'x':
		n, end := number(2, 4, hexadecimal, 16)
		return utf8.AppendRune(out, rune(n)), end
	case c == 'U':
		n, end := number(2, 8, hexadecimal, 16)
		return utf8.AppendRune(out, rune(n)), end
	case escapes[c] != 0:
		return append(out, escapes[c]), 2
	}
	return append(out, s[1]), 2
}

// Integer is a whole number as the source writes it.
type Integer struct {
	Value      uint64
	IsDecimal  bool
	IsUnsigned bool
	Longs      int // how many Ls follow it
}

// ParseInteger reads a Number that has no point and no exponent.
func ParseInteger(literal string) (n Integer, ok bool) {
	literal = strings.ToLower(strings.ReplaceAll(literal, "'", ""))
	digits := strings.TrimRight(literal, "ul")
	suffix := literal[len(digits):]
	value, err := strconv.ParseUint(digits, 0, 64)
	n = Integer{Value: value, IsDecimal: !strings.HasPrefix(literal, "0"), IsUnsigned: strings.Contains(suffix, "u"), Longs: strings.Count(suffix, "l")}
	isSuffix := slices.Contains([]string{"", "u", "l", "ul", "lu", "ll", "ull", "llu"}, suffix)
	return n, err == nil && isSuffix && !strings.ContainsAny(digits, "_o")
}
