package vm

import "unicode/utf16"

// Wide text is Windows': two bytes for each letter. Within printf it is UTF-8, or the program's own bytes.

// wideString reads up to the final zero.
func (m *Machine) wideString(pointer uint64) string {
	count := 0
	for count < widest && m.load(pointer+uint64(2*count), 2) != 0 {
		count++
	}
	return string(m.wideLetters(pointer, count))
}

// wideText takes the argument of a directive that is for wide letters, if it is one.
func (v *varargs) wideText(l layout, size int) (letters string, isWide bool) {
	isText, isLetter := l.verb|0x20 == 's', l.verb|0x20 == 'c'
	isCapital := l.verb == 'S' || l.verb == 'C'
	if !v.Source.IsWindows || !isText && !isLetter || size != long && !isCapital && !v.isWide {
		return "", false
	}
	switch isNarrow := v.isWide && (isCapital || size == 2); {
	case isLetter:
		letters = string(rune(uint16(v.integer(4))))
	case isNarrow:
		letters = v.Text(v.text(v.pointer(wrongArgument, "char*")))
	default:
		letters = v.wideString(v.pointer(wrongArgument, "wchar_t*"))
	}
	if !v.isWide {
		letters = v.Source.Encoding.Encode(letters)
	}
	return letters, true
}

// printWide takes where the letters go and how many fit, a format and its arguments. For a null place they are printed.
func printWide(m *Machine, a []uint64) uint64 {
	text := string(m.printAll(varargs{Machine: m, at: a[3], format: []byte(m.wideString(a[2])), isWide: true}))
	units := utf16.Encode([]rune(text))
	if a[0] == 0 {
		m.write(standardOutput, []byte(m.Source.Encoding.Encode(text)))
	} else if a[1] > 0 {
		for i, unit := range append(units[:min(uint64(len(units)), a[1]-1)], 0) {
			m.store(a[0]+uint64(2*i), 2, uint64(unit))
		}
	}
	return uint64(len(units))
}
