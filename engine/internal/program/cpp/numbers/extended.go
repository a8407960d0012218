package numbers

import (
	"cmp"
	"math"
)

// Extended is a long double of the x87, with 64 bits of precision. A finite one is mantissa × 2^exponent.
type Extended struct {
	isNegative bool
	mantissa   uint64 // zero, or with its top bit set, even for a subnormal
	exponent   int
	special    float64 // an infinity or a NaN, whose own sign doesn't count; else zero
}

const (
	precision   = 64
	bias        = 16382
	topExponent = 0x7fff
	signBit     = 0x8000
)

// FromFloat is exact.
func FromFloat(f float64) Extended {
	if math.IsNaN(f) || math.IsInf(f, 0) {
		return Extended{isNegative: math.Signbit(f), special: f}
	}
	fraction, exponent := math.Frexp(math.Abs(f))
	return rounded(math.Signbit(f), Wide{Low: uint64(fraction * (1 << 53))}, exponent-53)
}

// FromInt rounds.
func FromInt(n Wide, isSigned bool) Extended {
	if isSigned && n.IsNegative() {
		return rounded(true, n.Negated(), 0)
	}
	return rounded(false, n, 0)
}

// Extended reads a long double's bytes.
func (a Wide) Extended() Extended {
	isNegative := a.High&signBit != 0
	exponent := int(a.High & topExponent)
	switch {
	case exponent == topExponent && a.Low<<1 == 0:
		return Extended{isNegative: isNegative, special: math.Inf(1)}
	case exponent == topExponent:
		return Extended{isNegative: isNegative, special: math.NaN()}
	}
	return rounded(isNegative, Wide{Low: a.Low}, max(exponent, 1)-bias-precision)
}

// Pack is its bytes.
func (x Extended) Pack() Wide {
	var sign uint64
	if x.isNegative {
		sign = signBit
	}
	exponent := x.exponent + precision + bias
	switch {
	case x.isNaN():
		return Wide{3 << 62, sign | topExponent}
	case !x.IsFinite():
		return Wide{1 << 63, sign | topExponent}
	case x.isZero():
		return Wide{High: sign}
	case exponent < 1:
		return Wide{x.mantissa >> (1 - exponent), sign}
	}
	return Wide{x.mantissa, sign | uint64(exponent)}
}

// IsNegative is its sign.
func (x Extended) IsNegative() bool { return x.isNegative }

// IsFinite reports whether it is neither infinite nor a NaN.
func (x Extended) IsFinite() bool { return x.special == 0 }

func (x Extended) isNaN() bool { return math.IsNaN(x.special) }

func (x Extended) isZero() bool { return x.IsFinite() && x.mantissa == 0 }

// isOrdinary reports whether it is finite and not zero.
func (x Extended) isOrdinary() bool { return x.mantissa != 0 }

// signed gives f the sign of x.
func (x Extended) signed(f float64) float64 {
	if x.isNegative {
		return math.Copysign(f, -1)
	}
	return math.Abs(f)
}

// class is a float that is zero, finite, infinite or a NaN as it is, with the same sign.
func (x Extended) class() float64 {
	if x.isOrdinary() {
		return x.signed(1)
	}
	return x.signed(x.special)
}

// Float rounds to a double, or to a float.
func (x Extended) Float(isSingle bool) float64 {
	target := doubleFormat
	if isSingle {
		target = singleFormat
	}
	if x.isOrdinary() {
		x = target.round(x.isNegative, Wide{Low: x.mantissa}, x.exponent)
	}
	if !x.isOrdinary() {
		return x.class()
	}
	return x.signed(math.Ldexp(float64(x.mantissa), x.exponent))
}

// Int drops the fraction of a finite one, and wraps.
func (x Extended) Int() Wide {
	n := Wide{Low: x.mantissa}
	n = n.ShiftLeft(uint(max(x.exponent, 0)))
	n = n.ShiftRight(uint(max(-x.exponent, 0)), false)
	if x.isNegative {
		return n.Negated()
	}
	return n
}

// WholeBits is how many bits a finite one has before the point.
func (x Extended) WholeBits() int {
	if x.isZero() {
		return 0
	}
	return max(x.exponent+precision, 0)
}

// Compare reports too whether they are ordered at all.
func (x Extended) Compare(y Extended) (order int, isOrdered bool) {
	switch {
	case x.isNaN() || y.isNaN():
		return 0, false
	case !x.isOrdinary() || !y.isOrdinary() || x.isNegative != y.isNegative:
		return cmp.Compare(x.class(), y.class()), true
	case x.isNegative:
		return y.compareMagnitude(x), true
	}
	return x.compareMagnitude(y), true
}

// compareMagnitude is for ordinary numbers.
func (x Extended) compareMagnitude(y Extended) int {
	return cmp.Or(cmp.Compare(x.exponent, y.exponent), cmp.Compare(x.mantissa, y.mantissa))
}
