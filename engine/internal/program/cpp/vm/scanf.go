package vm

import (
	"cmp"
	"errors"
	"math"
	"math/bits"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/numbers"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// field is the part of a text that one number may take.
type field struct {
	reader
	left  int
	taken []byte
}

func (f *field) accept(choices string) bool {
	if c := f.peek(); f.left <= 0 || c < 0 || strings.IndexByte(choices, byte(c)) < 0 {
		return false
	}
	f.left--
	f.taken = append(f.taken, byte(f.next()))
	return true
}

func digitOf(c int) int {
	switch {
	case c >= '0' && c <= '9':
		return c - '0'
	case c|0x20 >= 'a' && c|0x20 <= 'z':
		return c | 0x20 - 'a' + 10
	}
	return math.MaxInt
}

// whole is an integer as it was written.
type whole struct {
	magnitude   uint64
	isNegative  bool
	isHuge      bool
	lacksDigits bool // after 0x
}

// integer reads one in a base, or for 0 in the one that its prefix says.
func (f *field) integer(base int) (n whole, ok bool) {
	n.isNegative = f.peek() == '-'
	if (n.isNegative || f.peek() == '+') && f.left > 0 {
		f.left--
		f.next()
	}
	if (base == 0 || base == 16) && f.accept("0") {
		if ok = true; f.accept("xX") {
			base, n.lacksDigits = 16, true
		}
		base = cmp.Or(base, 8)
	}
	base = cmp.Or(base, 10)
	for ; f.left > 0 && digitOf(f.peek()) < base; f.left-- {
		high, low := bits.Mul64(n.magnitude, uint64(base))
		sum, carry := bits.Add64(low, uint64(digitOf(f.next())), 0)
		n.magnitude, n.isHuge, ok = sum, n.isHuge || high+carry != 0, true
		n.lacksDigits = false
	}
	return n, ok
}

// within is the nearest number that some bits can hold. An unsigned one takes a minus as C does.
func (n whole) within(width int, isSigned bool) (value uint64, fits bool) {
	highest := uint64(math.MaxUint64) >> (64 - width)
	if isSigned {
		highest = highest>>1 + truth(n.isNegative)
	}
	if fits = !n.isHuge && n.magnitude <= highest; !fits {
		n.magnitude = highest
	}
	if n.isNegative && (fits || isSigned) {
		return -n.magnitude, fits
	}
	return n.magnitude, fits
}

func (f *field) acceptWord(word string) bool {
	for _, letter := range word {
		if !f.accept(string(letter) + string(letter&^0x20)) {
			return false
		}
	}
	return true
}

// fraction reads a number as far as it goes, and gives the part that is one, or "".
// Unlike a stream, C takes inf, nan and hexadecimal digits.
func (f *field) fraction(isForC bool) string {
	const decimal = "0123456789"
	const longest = 1 << 14 // more digits than any long double has, and they are slow to work out
	f.left = min(f.left, longest)
	f.accept("+-")
	if first := f.peek() | 0x20; isForC && (first == 'i' || first == 'n') {
		return f.fractionInWords()
	}
	digits, exponent, length := decimal, "eE", 0
	if f.accept("0") {
		if length = len(f.taken); isForC && f.left > 1 && f.accept("xX") {
			digits, exponent = decimal+"abcdefABCDEF", "pP"
		}
	}
	hasDigits := length == len(f.taken) && length > 0
	for f.accept(digits) {
		hasDigits = true
	}
	for f.accept("."); f.accept(digits); {
		hasDigits = true
	}
	if !hasDigits {
		return string(f.taken[:length])
	}
	if length = len(f.taken); f.accept(exponent) {
		for f.accept("+-"); f.accept(decimal); {
			length = len(f.taken)
		}
	}
	return string(f.taken[:length])
}

func (f *field) fractionInWords() string {
	if f.peek()|0x20 == 'n' && f.acceptWord("nan") {
		return string(f.taken)
	}
	if !f.acceptWord("inf") {
		return ""
	}
	if short := string(f.taken); !f.acceptWord("inity") {
		return short
	}
	return string(f.taken)
}

// isTooLarge reports whether a number that has been read in digits is too large for its size.
func isTooLarge(text string, size int) bool {
	if strings.ContainsAny(text, "nN") {
		return false
	}
	if size == 16 {
		return !fractionBytes(text, size).Extended().IsFinite()
	}
	_, err := strconv.ParseFloat(text, 8*size)
	return errors.Is(err, strconv.ErrRange)
}

// isTooSmall reports whether a decimal number that is not zero lies below the normal ones of its size.
func isTooSmall(text string, size int) bool {
	digits, _, _ := strings.Cut(strings.ToLower(text), "e")
	n := fractionBytes(text, size)
	exponent := map[int]uint64{4: n.Low >> 23 & 0xff, 8: n.Low >> 52 & 0x7ff, 16: n.High & 0x7fff}[size]
	return exponent == 0 && strings.ContainsAny(digits, "123456789") && !strings.Contains(digits, "x")
}

// fractionBytes is how a number that has been read is stored, in 4, 8 or 16 bytes.
func fractionBytes(text string, size int) numbers.Wide {
	if strings.ContainsAny(text, "xX") && !strings.ContainsAny(text, "pP") {
		text += "p0"
	}
	if size == 16 {
		return numbers.ParseExtended(text).Pack()
	}
	f, _ := strconv.ParseFloat(text, 8*size)
	if size == 4 {
		return numbers.Wide{Low: uint64(math.Float32bits(float32(f)))}
	}
	return numbers.Wide{Low: math.Float64bits(f)}
}

func (m *Machine) putNumber(pointer uint64, size int, n numbers.Wide) {
	if bytes := m.written(pointer, size); bytes != nil {
		toBytes(bytes[:min(size, 8)], n.Low)
		toBytes(bytes[min(size, 8):], n.High)
	}
}

type scanner struct {
	varargs
	reader
	began      int
	stored     uint64
	isMismatch bool // the last directive has found something to read, but not what it wants
}

func (m *Machine) scan(r reader, format, arguments uint64) uint64 {
	s := scanner{varargs: varargs{Machine: m, at: arguments, format: m.text(format)}, reader: r, began: r.at}
	goesOn := true
	for goesOn && len(s.format) > 0 && m.Status == Running {
		s.start = s.format
		switch c := s.varargs.next(); {
		case isSpace(int(c)):
			r.skipSpace()
		case c == '%':
			goesOn = s.scanOne()
		default:
			goesOn = r.peek() == int(c) && r.next() >= 0
		}
	}
	m.charge(4 * (r.at - s.began + 16))
	if !goesOn && s.stored == 0 && !s.isMismatch && r.peek() < 0 {
		return endOfFile
	}
	return s.stored
}

func (s *scanner) scanOne() bool {
	_, isSkipped := s.accept("*")
	f := field{reader: s.reader, left: s.number()}
	size := s.size()
	verb := s.varargs.next()
	size = s.sizeFor(verb, size)
	if verb == 'c' {
		f.left = cmp.Or(f.left, 1)
	} else if f.left = cmp.Or(f.left, longestFile); verb != '[' && verb != 'n' {
		f.skipSpace()
	}
	isAtEnd := verb != 'n' && f.peek() < 0
	var number numbers.Wide
	isText, ok := verb == 'c' || verb == 's' || verb == '[', true
	switch base := strings.IndexByte("i-------o-d-----x", verb|0x20); {
	case verb == '%':
		return f.accept("%")
	case verb == 'n':
		number.Low = uint64(f.at - s.began)
	case isText:
		for isWanted := s.characters(verb); f.left > 0 && f.peek() >= 0 && isWanted[f.peek()]; f.left-- {
			f.taken = append(f.taken, byte(f.next()))
		}
		ok = len(f.taken) > 0
	case base >= 0 && verb != '-' || verb == 'u':
		var n whole
		if verb == 'u' {
			base = 10
		}
		n, ok = f.integer(base)
		number.Low, _ = n.within(64, verb == 'd' || verb == 'i')
		size = min(size, 8)
	case strings.IndexByte("feg", verb|0x20) >= 0 && size >= 4:
		text := f.fraction(true)
		isBarePrefix := strings.EqualFold(strings.TrimLeft(string(f.taken), "+-"), "0x")
		isHalfWord := len(text) < len(f.taken) && strings.ContainsAny(text, "nN")
		number, ok = fractionBytes(text, size), text != "" && !isBarePrefix && !isHalfWord
	default:
		s.fail(unknownFormat, s.directive())
	}
	if s.isMismatch = !ok && !isAtEnd; !ok && !isText {
		s.noteFailure(s.reader, s.isMismatch)
	}
	if ok && !isSkipped {
		s.deliver(verb, f.taken, size, number)
	}
	return ok
}

func (s *scanner) deliver(verb byte, text []byte, size int, number numbers.Wide) {
	pointer := s.pointer(needsAddress, "")
	s.stored += truth(verb != 'n')
	switch {
	case s.Status != Running:
	case verb == 'c':
		copy(s.written(pointer, len(text)), text)
	case verb == 's' || verb == '[':
		s.putText(pointer, text)
	default:
		s.putNumber(pointer, size, number)
	}
	if verb == 'c' || verb == 's' || verb == '[' {
		s.skipLength()
	}
}

// skipLength passes over the size that scanf_s wants after each text.
func (v *varargs) skipLength() {
	if kind := tree.Kind(v.load(v.at+tree.VarargKind, 1)); kind >= tree.Int && kind <= tree.UnsignedLongLong {
		v.take()
	}
}

// characters says which ones %c, %s or %[…] takes.
func (s *scanner) characters(verb byte) (isWanted *[256]bool) {
	isWanted = new([256]bool)
	isInverted := true
	if verb == '[' {
		_, isInverted = s.accept("^")
		for isFirst := true; len(s.format) > 0 && (isFirst || s.format[0] != ']'); isFirst = false {
			low := int(s.varargs.next())
			high := low
			if len(s.format) > 1 && s.format[0] == '-' && s.format[1] != ']' {
				high, s.format = int(s.format[1]), s.format[2:]
			}
			for c := low; c <= high; c++ {
				isWanted[c] = true
			}
		}
		s.varargs.next()
	}
	for c := range isWanted {
		isWanted[c] = (isWanted[c] || verb == 's' && isSpace(c)) != isInverted
	}
	return isWanted
}
