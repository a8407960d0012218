package vm

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/numbers"
)

// The offsets in the library's ios, and its flags.
const (
	iosFile      = 0
	iosWidth     = 8
	iosPrecision = 16
	iosFlags     = 24
	iosState     = 28
	iosFill      = 32

	flagDec        = 1 << 1
	flagFixed      = 1 << 2
	flagHex        = 1 << 3
	flagInternal   = 1 << 4
	flagLeft       = 1 << 5
	flagOct        = 1 << 6
	flagRight      = 1 << 7
	flagScientific = 1 << 8
	flagShowBase   = 1 << 9
	flagShowPoint  = 1 << 10
	flagShowPos    = 1 << 11
	flagSkipSpace  = 1 << 12
	flagUppercase  = 1 << 14

	// A flag in one of these counts only if it is alone there.
	baseField   = flagDec | flagHex | flagOct
	adjustField = flagLeft | flagRight | flagInternal

	stateBad    = 1
	stateEnd    = 2
	stateFailed = 4

	modeAppend = 1
	modeAtEnd  = 2
	modeIn     = 8
	modeOut    = 16
)

var streamNatives = map[string]Native{
	"_put_byte":        putByte,
	"_put_bytes":       putBytes,
	"_put_character":   putCharacter,
	"_put_text":        putText,
	"_put_integer":     putInteger,
	"_put_double":      func(m *Machine, a []uint64) uint64 { return m.putFraction(a[0], fraction{short: float(a[1])}) },
	"_put_long_double": func(m *Machine, a []uint64) uint64 { return m.putFraction(a[0], m.loadFraction(a[1])) },
	"_put_address":     putAddress,
	"_is_ready":        typed(func(m *Machine, a []uint64) uint64 { return truth(m.isReady(a[0], a[1] != 0)) }),
	"_get_integer":     typed(getInteger),
	"_get_fraction":    typed(getFraction),
	"_length_before":   typed(lengthBefore),
	"_parse_integer":   parseInteger,
	"_parse_fraction":  parseFraction,
	"_unsynchronised":  unsynchronise,
	"_throw_on":        throwOn,
	"_open_stream":     openStream,
	"_set_stream":      setStream,
	"_copy_stream":     copyStream,
}

// canPut reports whether a stream is fit to be written to.
func (m *Machine) canPut(ios uint64) bool {
	state := m.load(ios+iosState, 4)
	if state&stateBad != 0 {
		m.addState(ios, stateFailed)
	}
	return state == 0
}

func (m *Machine) send(ios uint64, bytes []byte) {
	if !m.write(m.load(ios+iosFile, 8), bytes) {
		m.addState(ios, stateBad)
	}
}

func putByte(m *Machine, a []uint64) uint64 {
	if m.canPut(a[0]) {
		m.buffer = append(m.buffer[:0], byte(a[1]))
		m.send(a[0], m.buffer)
	}
	return 0
}

func putBytes(m *Machine, a []uint64) uint64 {
	if m.canPut(a[0]) {
		m.send(a[0], m.readable(a[1], int(a[2])))
	}
	return 0
}

func putCharacter(m *Machine, a []uint64) uint64 {
	if m.load(a[0]+iosWidth, 8) == 0 {
		return putByte(m, a)
	}
	return m.putTo(a[0], func(l layout, _ uint64) []byte { return l.pad(m.buffer[:0], "", string([]byte{byte(a[1])})) })
}

// putTo writes to a stream in the layout that it has been set to.
func (m *Machine) putTo(ios uint64, write func(l layout, flags uint64) []byte) uint64 {
	if !m.canPut(ios) {
		return 0
	}
	flags := m.load(ios+iosFlags, 4)
	l := layout{
		width:      int(m.load(ios+iosWidth, 8)),
		precision:  -1,
		isStream:   true,
		fill:       byte(m.load(ios+iosFill, 1)),
		isLeft:     flags&adjustField == flagLeft,
		isInternal: flags&adjustField == flagInternal,
	}
	if flags&flagShowPos != 0 {
		l.sign = "+"
	}
	if l.width != 0 {
		m.store(ios+iosWidth, 8, 0)
	}
	m.buffer = write(l, flags)
	m.send(ios, m.buffer)
	return 0
}

func putText(m *Machine, a []uint64) uint64 {
	return m.putTo(a[0], func(l layout, _ uint64) []byte {
		text := m.readable(a[1], int(a[2]))
		return l.pad(m.buffer[:0], "", string(text[:min(len(text), longestFile)]))
	})
}

func putAddress(m *Machine, a []uint64) uint64 {
	return m.putTo(a[0], func(l layout, _ uint64) []byte { return l.pad(m.buffer[:0], "", m.address(a[1], "0")) })
}

func cased(verb byte, flags uint64) byte {
	if flags&flagUppercase != 0 {
		return verb &^ 0x20
	}
	return verb
}

// putInteger takes the stream, the number, its size, and whether it is signed.
func putInteger(m *Machine, a []uint64) uint64 {
	return m.putTo(a[0], func(l layout, flags uint64) []byte {
		unused := (64 - 8*a[2]) % 64
		n := a[1] << unused >> unused
		switch l.isAlternate = flags&flagShowBase != 0; {
		case flags&baseField == flagHex:
			l.verb = cased('x', flags)
		case flags&baseField == flagOct:
			l.verb = 'o'
		case a[3] != 0:
			l.verb, n = 'd', a[1]
		}
		return l.integer(m.buffer[:0], n)
	})
}

func (m *Machine) putFraction(ios uint64, f fraction) uint64 {
	return m.putTo(ios, func(l layout, flags uint64) []byte {
		l.precision, l.isAlternate = int(m.load(ios+iosPrecision, 8)), flags&flagShowPoint != 0
		switch flags & (flagFixed | flagScientific) {
		case flagFixed:
			l.verb = 'f'
		case flagFixed | flagScientific:
			m.fail(unknownFormat, "hexfloat")
			return nil
		case flagScientific:
			l.verb = cased('e', flags)
		default:
			l.verb = cased('g', flags)
		}
		return l.fraction(m.buffer[:0], f)
	})
}

func (m *Machine) addState(ios, state uint64) {
	if m.isStarved() && m.load(ios+iosFile, 8)&^unsynchronised == standardInput {
		return
	}
	if state != 0 {
		m.store(ios+iosState, 4, m.load(ios+iosState, 4)|state)
	}
	if state&m.throwsOn != 0 && m.load(ios+iosFile, 8)&^unsynchronised == standardInput {
		m.fail(streamThrows)
	}
}

// throwOn is cin.exceptions(), as contest templates call it: to stop the program at a read that fails.
func throwOn(m *Machine, a []uint64) uint64 {
	if m.throwsOn = a[1]; a[1] != 0 && (a[0]&^unsynchronised != standardInput || m.Source.HasTry) {
		m.fail(catchesStream)
	}
	return 0
}

// isReady reports whether a stream has something to read, and else makes it fail.
func (m *Machine) isReady(ios uint64, skipsSpace bool) bool {
	if m.load(ios+iosState, 4) != 0 {
		m.addState(ios, stateFailed)
		return false
	}
	r := m.reader(m.load(ios+iosFile, 8))
	if skipsSpace && m.load(ios+iosFlags, 4)&flagSkipSpace != 0 {
		start := r.at
		r.skipSpace()
		m.charge(4 * (r.at - start))
	}
	if r.peek() < 0 {
		m.addState(ios, stateEnd|stateFailed)
	}
	return r.peek() >= 0
}

// get reads a number of some size from a stream.
func (m *Machine) get(ios, pointer, size uint64, read func(f *field) (n numbers.Wide, ok bool)) uint64 {
	if !m.isReady(ios, true) {
		m.noteFailure(m.reader(m.load(ios+iosFile, 8)), false)
		return 0
	}
	f := field{reader: m.reader(m.load(ios+iosFile, 8)), left: math.MaxInt}
	start := f.at
	n, ok := read(&f)
	m.charge(16 * (f.at - start))
	if !ok {
		m.noteFailure(f.reader, true)
	}
	m.addState(ios, stateFailed*truth(!ok)|stateEnd*truth(f.peek() < 0))
	m.putNumber(pointer, int(min(size, 16)), n)
	return 0
}

// getInteger takes the stream, where the number goes, its size, and whether it is signed.
func getInteger(m *Machine, a []uint64) uint64 {
	return m.get(a[0], a[1], a[2], func(f *field) (numbers.Wide, bool) {
		base := 10
		switch m.load(a[0]+iosFlags, 4) & baseField {
		case flagHex:
			base = 16
		case flagOct:
			base = 8
		case 0: // the number's prefix says
			base = 0
		}
		n, ok := f.integer(base)
		value, fits := n.within(8*int(min(a[2], 8)), a[3] != 0)
		return numbers.Wide{Low: value}, ok && fits && !n.lacksDigits
	})
}

func fractionSize(size uint64) int { return int(min(max(size&^3, 4), 16)) }

func getFraction(m *Machine, a []uint64) uint64 {
	return m.get(a[0], a[1], a[2], func(f *field) (numbers.Wide, bool) {
		text, size := f.fraction(false), fractionSize(a[2])
		if text == "" || len(text) < len(f.taken) { // as for "1e"
			return numbers.Wide{}, false
		}
		if isTooLarge(text, size) {
			sign := text[:len(text)-len(strings.TrimLeft(text, "-"))]
			return fractionBytes(sign+largestFractions[size], size), false
		}
		return fractionBytes(text, size), true
	})
}

// largestFractions are by size.
var largestFractions = map[int]string{4: "3.4028234e38", 8: "1.7976931348623157e308", 16: "1.18973149535723176502e4932"}

// lengthBefore counts a file's bytes up to a delimiter, or for a negative one up to a space.
func lengthBefore(m *Machine, a []uint64) (length uint64) {
	r := m.reader(a[0])
	position := *r.file
	for c := r.next(); c >= 0 && c != int(a[1]) && (int64(a[1]) >= 0 || !isSpace(c)); c = r.next() {
		length++
	}
	position.wantsMore = r.wantsMore
	*r.file = position
	m.charge(4 * int(length))
	return length
}

// parseInteger takes a text, a base, whether the result is signed, and where to say how much it has used.
// That is negative if the number is out of range.
func parseInteger(m *Machine, a []uint64) uint64 {
	f := field{reader: textReader(m.text(a[0])), left: math.MaxInt}
	f.skipSpace()
	n, ok := f.integer(int(min(a[1], 36)))
	value, fits := n.within(64, a[2] != 0)
	used := (uint64(f.at) - truth(n.lacksDigits)) * truth(ok)
	if !fits {
		used = -used
	}
	m.store(a[3], 8, used)
	return value
}

// parseFraction takes a text, where the number goes and its size. It gives how much it has used,
// which is negative if the number is out of range.
func parseFraction(m *Machine, a []uint64) uint64 {
	f := field{reader: textReader(m.text(a[0])), left: math.MaxInt}
	f.skipSpace()
	start := f.at
	text := f.fraction(true)
	m.putNumber(a[1], fractionSize(a[2]), fractionBytes(cmp.Or(text, "0"), fractionSize(a[2])))
	if size := fractionSize(a[2]); text != "" && (isTooLarge(text, size) || isTooSmall(text, size)) {
		return -uint64(start + len(text))
	}
	return uint64(start+len(text)) * truth(text != "")
}

func unsynchronise(m *Machine, a []uint64) uint64 {
	m.file(a[0]).isUnsynchronised = true
	return a[0] | unsynchronised
}

func openStream(m *Machine, _ []uint64) uint64 {
	index := m.findStored("", true)
	m.disk[index].name = "stream"
	return m.addFile(file{stored: index, isStream: true, reads: true, writes: true})
}

// setStream takes a string stream, a text, its length, and the stream's mode.
func setStream(m *Machine, a []uint64) uint64 {
	if f := m.file(a[0]); f.isStream {
		text := m.readable(a[1], int(a[2]))
		m.replace(f.stored, slices.Clip(slices.Clone(text[:min(len(text), longestFile)])))
		*f = file{stored: f.stored, isOpen: true, isStream: true, reads: a[3]&modeIn != 0, writes: a[3]&modeOut != 0}
		if a[3]&(modeAppend|modeAtEnd) != 0 {
			f.putAt = len(m.disk[f.stored].bytes)
		}
	}
	return 0
}

// copyStream gives the length of a string stream's text, and copies that if it is told where to.
func copyStream(m *Machine, a []uint64) uint64 {
	bytes := m.disk[m.file(a[0]).stored].bytes
	if a[1] != 0 {
		copy(m.writable(a[1], len(bytes)), bytes)
	}
	return uint64(len(bytes))
}
