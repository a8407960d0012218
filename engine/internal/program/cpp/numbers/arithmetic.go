package numbers

import (
	"math"
	"math/bits"
)

// Operate carries out +, -, * or /.
func (x Extended) Operate(operator byte, y Extended) Extended {
	switch {
	case x.isNaN():
		return x
	case y.isNaN():
		return y
	case operator == '+':
		return x.add(y)
	case operator == '-':
		y.isNegative = !y.isNegative
		return x.add(y)
	case operator == '*':
		return x.multiply(y)
	}
	return x.divide(y)
}

// fromClass takes the result of an operation on classes. Processors differ in which NaN they make.
func fromClass(f float64) Extended {
	if math.IsNaN(f) {
		return FromFloat(Invalid)
	}
	return FromFloat(f)
}

func (x Extended) add(y Extended) Extended {
	const guard = 63 // bits below the mantissa, which leaves one above it for a carry
	switch {
	case x.isOrdinary() && y.isZero():
		return x
	case x.isZero() && y.isOrdinary():
		return y
	case !x.isOrdinary() || !y.isOrdinary():
		return fromClass(x.class() + y.class())
	case x.compareMagnitude(y) < 0:
		x, y = y, x
	}
	larger := Wide{Low: x.mantissa}.ShiftLeft(guard)
	smaller := Wide{Low: y.mantissa}.ShiftLeft(guard).shiftSticking(uint(x.exponent - y.exponent))
	if x.isNegative != y.isNegative {
		smaller = smaller.Negated()
	}
	total := larger.Add(smaller)
	return rounded(x.isNegative && total != Wide{}, total, x.exponent-guard)
}

func (x Extended) multiply(y Extended) Extended {
	if !x.isOrdinary() || !y.isOrdinary() {
		return fromClass(x.class() * y.class())
	}
	return rounded(x.isNegative != y.isNegative, wideProduct(x.mantissa, y.mantissa), x.exponent+y.exponent)
}

func (x Extended) divide(y Extended) Extended {
	if !x.isOrdinary() || !y.isOrdinary() {
		return fromClass(x.class() / y.class())
	}
	const scale = 127 // the most for which the quotient fits
	high, rest := bits.Div64(x.mantissa>>1, x.mantissa<<63, y.mantissa)
	low, rest := bits.Div64(rest, 0, y.mantissa)
	return rounded(x.isNegative != y.isNegative, Wide{low | min(rest, 1), high}, x.exponent-y.exponent-scale)
}
