package numbers

import (
	"cmp"
	"math/bits"
)

// Wide is the 16 bytes of an __int128 or a long double.
type Wide struct{ Low, High uint64 }

// Widen extends an integer of 64 bits.
func Widen(n uint64, isSigned bool) Wide {
	if isSigned {
		return Wide{n, uint64(int64(n) >> 63)}
	}
	return Wide{Low: n}
}

// IsNegative is for a signed integer.
func (a Wide) IsNegative() bool { return int64(a.High) < 0 }

// Add wraps.
func (a Wide) Add(b Wide) Wide {
	low, carry := bits.Add64(a.Low, b.Low, 0)
	return Wide{low, a.High + b.High + carry}
}

// Negated wraps.
func (a Wide) Negated() Wide { return Wide{^a.Low, ^a.High}.Add(Wide{Low: 1}) }

// Multiply wraps.
func (a Wide) Multiply(b Wide) Wide {
	high, low := bits.Mul64(a.Low, b.Low)
	return Wide{low, high + a.Low*b.High + a.High*b.Low}
}

func wideProduct(a, b uint64) Wide {
	high, low := bits.Mul64(a, b)
	return Wide{low, high}
}

// MultiplyOverflows is for signed integers.
func (a Wide) MultiplyOverflows(b Wide) bool {
	if a == (Wide{}) || b == (Wide{}) {
		return false
	}
	wrapped := a.Multiply(b)
	quotient, _ := wrapped.Divide(b, true)
	return quotient != a || wrapped.IsNegative() != (a.IsNegative() != b.IsNegative())
}

// Divide rounds towards zero. The divisor must not be zero.
func (a Wide) Divide(b Wide, isSigned bool) (quotient, remainder Wide) {
	switch {
	case isSigned && b.IsNegative():
		quotient, remainder = a.divideSigned(b.Negated())
		return quotient.Negated(), remainder
	case isSigned:
		return a.divideSigned(b)
	case b.High == 0:
		low, rest := bits.Div64(a.High%b.Low, a.Low, b.Low)
		return Wide{low, a.High / b.Low}, Wide{Low: rest}
	}
	return a.divideLong(b)
}

// divideLong takes a divisor of more than 64 bits. Its top 64 give a quotient that is at most one too large.
func (a Wide) divideLong(b Wide) (quotient, remainder Wide) {
	extra := uint(bits.Len64(b.High))
	half := a.ShiftRight(1, false) // so that the estimate fits a word
	estimate, _ := bits.Div64(half.High, half.Low, b.ShiftRight(extra, false).Low)
	quotient.Low = max(estimate>>(extra-1), 1) - 1
	remainder = a.Add(b.Multiply(quotient).Negated())
	if remainder.Compare(b, false) >= 0 {
		return Wide{Low: quotient.Low + 1}, remainder.Add(b.Negated())
	}
	return quotient, remainder
}

// divideSigned takes the divisor's magnitude.
func (a Wide) divideSigned(b Wide) (quotient, remainder Wide) {
	if !a.IsNegative() {
		return a.Divide(b, false)
	}
	quotient, remainder = a.Negated().Divide(b, false)
	return quotient.Negated(), remainder.Negated()
}

// ShiftLeft takes any count.
func (a Wide) ShiftLeft(count uint) Wide {
	if count >= 64 {
		return Wide{High: a.Low << (count - 64)}
	}
	return Wide{a.Low << count, a.High<<count | a.Low>>(64-count)}
}

// ShiftRight takes any count.
func (a Wide) ShiftRight(count uint, isSigned bool) Wide {
	switch {
	case isSigned && a.IsNegative():
		shifted := Wide{^a.Low, ^a.High}.ShiftRight(count, false)
		return Wide{^shifted.Low, ^shifted.High}
	case count >= 64:
		return Wide{Low: a.High >> (count - 64)}
	}
	return Wide{a.Low>>count | a.High<<(64-count), a.High >> count}
}

// Compare is for integers.
func (a Wide) Compare(b Wide, isSigned bool) int {
	if isSigned {
		return cmp.Or(cmp.Compare(int64(a.High), int64(b.High)), cmp.Compare(a.Low, b.Low))
	}
	return cmp.Or(cmp.Compare(a.High, b.High), cmp.Compare(a.Low, b.Low))
}

// length is how many bits an unsigned integer takes.
func (a Wide) length() int {
	if a.High != 0 {
		return 64 + bits.Len64(a.High)
	}
	return bits.Len64(a.Low)
}
