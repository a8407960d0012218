package console

import (
	"strings"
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
	CP437          // of English Windows
)

func (e Encoding) table() encoding.Encoding {
	if e == CP437 {
		return charmap.CodePage437
	}
	return korean.EUCKR
}

// Decode gives U+FFFD for bytes that stand for nothing.
func (e Encoding) Decode(bytes []byte) string {
	if e != UTF8 {
		bytes, _ = e.table().NewDecoder().Bytes(bytes) // it replaces what it cannot read
	}
	return strings.ToValidUTF8(string(bytes), "\ufffd")
}

// Encode gives "?" for a letter that the encoding lacks, as Windows does.
func (e Encoding) Encode(text string) string {
	if e == UTF8 {
		return text
	}
	encoded, _ := encoding.ReplaceUnsupported(e.table().NewEncoder()).String(text)
	return strings.ReplaceAll(encoded, string(encoding.ASCIISub), "?")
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
