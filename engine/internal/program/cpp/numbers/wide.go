package numbers

import (
	"cmp"
	"math"
	"math/big"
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
	q, r := new(big.Int).QuoRem(a.Big(false), b.Big(false), new(big.Int))
	return FromBig(q), FromBig(r)
}

// divideSigned takes the divisor's magnitude.
func (a Wide) divideSigned(b Wide) (quotient, remainder Wide) {
	if !a.IsNegative() {
		return a.Divide(b, false)
	}
	quotient, remainder = a.Negated().Divide(b, false)
	return quotient.Negated(), remainder.Negated()
}

// ShiftLeft takes a count below 128.
func (a Wide) ShiftLeft(count uint) Wide {
	if count >= 64 {
		return Wide{High: a.Low << (count - 64)}
	}
	return Wide{a.Low << count, a.High<<count | a.Low>>(64-count)}
}

// ShiftRight takes a count below 128.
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

// Big is an integer's value.
func (a Wide) Big(isSigned bool) *big.Int {
	if isSigned && a.IsNegative() {
		n := a.Negated().Big(false)
		return n.Neg(n)
	}
	n := new(big.Int).SetUint64(a.High)
	return n.Lsh(n, 64).Or(n, new(big.Int).SetUint64(a.Low))
}

// FromBig wraps.
func FromBig(n *big.Int) Wide {
	mask := new(big.Int).SetUint64(math.MaxUint64)
	high := new(big.Int).Rsh(n, 64)
	return Wide{new(big.Int).And(n, mask).Uint64(), high.And(high, mask).Uint64()}
}
