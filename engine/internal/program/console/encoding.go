package console

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/korean"
)

// Encoding is what a program's bytes stand for.
type Encoding uint8

// The encodings.
const (
	UTF8  Encoding = iota
	CP949          // of Korean Windows
	CP437          // of English Windows. Hangul, which a reader may still type, passes through it as UTF-8
)

// IsHangul reports whether a letter is Korean.
func IsHangul(letter rune) bool { return unicode.Is(unicode.Hangul, letter) }

// Decode gives U+FFFD for bytes that stand for nothing.
func (e Encoding) Decode(bytes []byte) string {
	switch e {
	case CP437:
		return decodeEnglish(bytes)
	case CP949:
		bytes, _ = korean.EUCKR.NewDecoder().Bytes(bytes) // it replaces what it cannot read
	}
	return strings.ToValidUTF8(string(bytes), "\ufffd")
}

func decodeEnglish(bytes []byte) string {
	var text strings.Builder
	for len(bytes) > 0 {
		letter, size := utf8.DecodeRune(bytes)
		if !IsHangul(letter) {
			letter, size = charmap.CodePage437.DecodeByte(bytes[0]), 1
		}
		text.WriteRune(letter)
		bytes = bytes[size:]
	}
	return text.String()
}

// Encode gives "?" for a letter that the encoding lacks, as Windows does.
func (e Encoding) Encode(text string) string {
	switch e {
	case CP437:
		return encodeEnglish(text)
	case CP949:
		text, _ = encoding.ReplaceUnsupported(korean.EUCKR.NewEncoder()).String(text)
		return strings.ReplaceAll(text, string(encoding.ASCIISub), "?")
	}
	return text
}

func encodeEnglish(text string) string {
	var bytes []byte
	for _, letter := range text {
		switch encoded, has := charmap.CodePage437.EncodeRune(letter); {
		case has:
			bytes = append(bytes, encoded)
		case IsHangul(letter):
			bytes = utf8.AppendRune(bytes, letter)
		default:
			bytes = append(bytes, '?')
		}
	}
	return string(bytes)
}

// Holds reports whether it has all the letters of a text.
func (e Encoding) Holds(text string) bool { return e.Decode([]byte(e.Encode(text))) == text }

// decoder puts letters together, as a program may print each byte by itself.
type decoder struct {
	bytes [utf8.UTFMax]byte
	count int

	// The last letter of two bytes. A game prints the same few over and over.
	known       [2]byte
	knownLetter rune
}

// mayBeHangul reports whether a byte starts a Korean letter in UTF-8, or goes on with one.
func (d *decoder) mayBeHangul(next byte) bool {
	return d.count > 0 || next == "ㄱ"[0] || next >= "가"[0] && next <= "힣"[0]
}

func (d *decoder) take(next byte, e Encoding) (letter rune, isWhole bool) {
	const firstTrail = 'A' // of CP949
	if next < utf8.RuneSelf && (d.count == 0 || e == UTF8 || next < firstTrail) {
		d.count = 0
		return rune(next), true
	}
	if e == CP437 {
		return charmap.CodePage437.DecodeByte(next), true
	}
	if e == CP949 && d.count == 0 && (next == 0x80 || next == 0xff) { // no letter starts so. The second is EOF, printed by mistake
		return ' ', true
	}
	d.bytes[d.count] = next
	d.count++
	bytes := d.bytes[:d.count]
	switch {
	case e == UTF8 && utf8.FullRune(bytes):
		letter, _ = utf8.DecodeRune(bytes)
	case e == UTF8 || d.count < 2:
		return 0, false
	case [2]byte(bytes) == d.known:
		letter = d.knownLetter
	default:
		d.known = [2]byte(bytes)
		letter, _ = utf8.DecodeRuneInString(e.Decode(d.known[:]))
		d.knownLetter = letter
	}
	d.count = 0
	return letter, true
}
