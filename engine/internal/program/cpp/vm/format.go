package vm

import (
	"math"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/numbers"
)

// layout is how a value is written, as printf and the streams have in common.
type layout struct {
	verb             byte
	width, precision int // the second is negative if none is given
	fill             byte
	isLeft           bool
	isInternal       bool // the filling comes after the sign
	isAlternate      bool
	isStream         bool
	sign             string // for a number that is not negative
}

// widest is more than a run may print.
const widest = MaxOutput + 1

func (l *layout) pad(out []byte, prefix, body string) []byte {
	filling := func() {
		for range min(l.width, widest) - len(prefix) - len(body) {
			out = append(out, l.fill)
		}
	}
	if !l.isLeft && !l.isInternal {
		filling()
	}
	out = append(out, prefix...)
	if !l.isLeft && l.isInternal {
		filling()
	}
	if out = append(out, body...); l.isLeft {
		filling()
	}
	return out
}

func (l *layout) integer(out []byte, n uint64) []byte {
	prefix, base := "", 10
	switch l.verb {
	case 'd', 'i':
		if prefix = l.sign; int64(n) < 0 {
			prefix, n = "-", -n
		}
	case 'o':
		base = 8
	case 'x', 'X':
		if base = 16; l.isAlternate && n != 0 {
			prefix = "0" + string(l.verb)
		}
	}
	digits := strconv.FormatUint(n, base)
	if l.precision >= 0 {
		digits = strings.TrimLeft(digits, "0")
		digits = strings.Repeat("0", max(min(l.precision, widest)-len(digits), 0)) + digits
	}
	if l.verb == 'o' && l.isAlternate && !strings.HasPrefix(digits, "0") {
		digits = "0" + digits
	} else if l.verb == 'X' {
		digits = strings.ToUpper(digits)
	}
	return l.pad(out, prefix, digits)
}

// fraction is a double or a long double.
type fraction struct {
	short float64
	long  *numbers.Extended
}

func (f fraction) text(format byte, digits int) string {
	if f.long != nil {
		return strings.TrimPrefix(f.long.Text(format, digits), "-")
	}
	return strconv.FormatFloat(math.Abs(f.short), format, digits, 64)
}

func (l *layout) fraction(out []byte, f fraction) []byte {
	const mostDigits = 20_000
	prefix := l.sign
	if math.Signbit(f.short) {
		prefix = "-"
	}
	digits := min(l.precision, mostDigits)
	if digits < 0 {
		digits = 6
	}
	var body string
	switch verb := l.verb | 0x20; {
	case math.IsNaN(f.short):
		body = "nan"
	case math.IsInf(f.short, 0) && (f.long == nil || !f.long.IsFinite()):
		body = "inf"
	case verb == 'g':
		body = l.shortest(f, max(digits, 1))
	default:
		body = f.text(verb, digits)
	}
	isNumber := body[0] <= '9'
	if mantissa, _, _ := strings.Cut(body, "e"); isNumber && l.isAlternate && !strings.Contains(body, ".") {
		body = mantissa + "." + body[len(mantissa):]
	}
	if l.verb < 'a' {
		body = strings.ToUpper(body)
	}
	if !isNumber && l.isInternal && !l.isStream {
		l.fill, l.isInternal = ' ', false
	}
	return l.pad(out, prefix, body)
}

// shortest is %g: so many significant digits, with an exponent only for a large or a tiny number.
func (l *layout) shortest(f fraction, digits int) string {
	mantissa, exponent, _ := strings.Cut(f.text('e', digits-1), "e")
	if power, _ := strconv.Atoi(exponent); power >= -4 && power < digits {
		mantissa, exponent = f.text('f', digits-1-power), ""
	} else {
		exponent = "e" + exponent
		if l.isAlternate && power == digits && !strings.HasSuffix(f.text('e', digits+30), exponent) {
			mantissa = "1" // glibc forgets the zeros when rounding has made the number too long
		}
	}
	if !l.isAlternate && strings.Contains(mantissa, ".") {
		mantissa = strings.TrimSuffix(strings.TrimRight(mantissa, "0"), ".")
	}
	return mantissa + exponent
}

func (m *Machine) loadFraction(pointer uint64) fraction {
	long := m.loadWide(pointer).Extended()
	return fraction{long.Float(false), &long}
}
