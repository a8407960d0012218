package text

import (
	"strings"
	"unicode/utf8"
)

// Shorten makes a user's text fit to show: at most so many characters and an
// ellipsis, and nothing that a terminal would obey.
func Shorten(s string, longest int) string {
	count := 0
	for at := range s {
		count++
		if count > longest {
			return Printable(s[:at]) + "…"
		}
	}
	return Printable(s)
}

// Printable is s without control characters, other than tabs and line feeds.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' && r != '\t' && r != '\n' || r >= 0x7f && r < 0xa0 {
			return -1
		}
		return r
	}, s)
}

// WithoutColours is a line from a terminal without its escape sequences for colour.
func WithoutColours(line string) string {
	before, rest, coloured := strings.Cut(line, "\x1b[")
	if !coloured {
		return line
	}
	plain := []byte(before)
	for coloured {
		before, rest, coloured = strings.Cut(rest, "\x1b[")
		plain = append(plain, strings.TrimPrefix(strings.TrimLeft(before, "0123456789;"), "m")...)
	}
	return string(plain)
}

// Columns is a text's width in a fixed font, of which Hangul takes two.
func Columns(s string) int { return (len(s) + utf8.RuneCountInString(s)) / 2 }
