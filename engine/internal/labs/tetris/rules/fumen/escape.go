package fumen

import (
	"strings"
	"unicode/utf16"
)

// LongestComment is in characters, once a comment is escaped. A Korean letter takes six.
const LongestComment = 4095

const hexDigits = "0123456789ABCDEF"

// escape is JavaScript's function of that name. If that is too long, it escapes only what it must,
// so that any comment that was read can be written again.
func escape(s string) []byte {
	units := utf16.Encode([]rune(s))
	usual := escapeUnless(units, func(i int) bool { return strings.IndexByte(digits+"@*_-.", byte(units[i])) >= 0 })
	if len(usual) <= LongestComment {
		return usual
	}
	return escapeUnless(units, func(i int) bool {
		if units[i] != '%' {
			return units[i] >= ' ' && units[i] < 0x80
		}
		ahead := string(utf16.Decode(units[i:min(i+len("%u0000"), len(units))]))
		_, isWide := hex(ahead, "%u", 4)
		_, isNarrow := hex(ahead, "%", 2)
		return !isWide && !isNarrow
	})
}

func escapeUnless(units []uint16, isPlain func(i int) bool) []byte {
	out := make([]byte, 0, len(units))
	for i, unit := range units {
		switch {
		case unit > 0xff:
			out = append(out, '%', 'u', hexDigits[unit>>12], hexDigits[unit>>8&15])
			out = append(out, hexDigits[unit>>4&15], hexDigits[unit&15])
		case !isPlain(i):
			out = append(out, '%', hexDigits[unit>>4], hexDigits[unit&15])
		default:
			out = append(out, byte(unit))
		}
	}
	return out
}

// CommentFits reports whether a comment can be written whole.
func CommentFits(comment string) bool { return len(escape(comment)) <= LongestComment }

// unescape leaves a broken escape as it stands, as JavaScript does.
func unescape(s string) string {
	if !strings.Contains(s, "%") {
		return s
	}
	units := make([]uint16, 0, len(s))
	for s != "" {
		unit := uint16(s[0])
		length := 1
		if wide, ok := hex(s, "%u", 4); ok {
			unit, length = wide, 6
		} else if narrow, ok := hex(s, "%", 2); ok {
			unit, length = narrow, 3
		}
		units = append(units, unit)
		s = s[length:]
	}
	return string(utf16.Decode(units))
}

func hex(s, prefix string, length int) (value uint16, ok bool) {
	s, ok = strings.CutPrefix(s, prefix)
	if !ok || len(s) < length {
		return 0, false
	}
	for i := range length {
		digit := strings.IndexByte(hexDigits+"0123456789abcdef", s[i])
		if digit < 0 {
			return 0, false
		}
		value = value<<4 | uint16(digit&15)
	}
	return value, true
}
