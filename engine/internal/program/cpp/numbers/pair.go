// Package numbers is the arithmetic that C has and Go lacks: integers of 128 bits, the x87's long double, and
// mathematical functions that give the same bits on every machine. Go's own differ between amd64 and wasm.
//
// The functions are worked out to about 100 bits and then rounded, so they agree with glibc's wherever those
// are correctly rounded, which is nearly everywhere.
package numbers

import "math"

// pair is the sum of two floats, the second of which is below the first's last bit.
// Every product is wrapped in a conversion, which forbids a compiler to fuse it with a sum.
type pair struct{ high, low float64 }

func single(f float64) pair { return pair{f, 0} }

func sum(a, b float64) pair {
	s := a + b
	part := s - a
	return pair{s, (a - (s - part)) + (b - part)}
}

// halves cuts a float into two of 26 bits each.
func halves(f float64) (high, low float64) {
	const rounding, mask = 1 << 26, 1<<27 - 1
	high = math.Float64frombits((math.Float64bits(f) + rounding) &^ mask)
	return high, f - high
}

func product(a, b float64) pair {
	p := float64(a * b)
	ah, al := halves(a)
	bh, bl := halves(b)
	return pair{p, float64(ah*bh) - p + float64(ah*bl) + float64(al*bh) + float64(al*bl)}
}

func (a pair) add(b pair) pair {
	high, low := sum(a.high, b.high), sum(a.low, b.low)
	high = sum(high.high, high.low+low.high)
	return sum(high.high, high.low+low.low)
}

func (a pair) negated() pair { return pair{-a.high, -a.low} }

func (a pair) subtract(b pair) pair { return a.add(b.negated()) }

func (a pair) multiply(b pair) pair {
	p := product(a.high, b.high)
	return sum(p.high, p.low+float64(a.high*b.low)+float64(a.low*b.high))
}

func (a pair) divide(b pair) pair {
	var quotient pair
	for range 3 {
		digit := single(a.high / b.high)
		quotient = quotient.add(digit)
		a = a.subtract(b.multiply(digit))
	}
	return quotient
}

func (a pair) scaled(exponent int) pair {
	return pair{math.Ldexp(a.high, exponent), math.Ldexp(a.low, exponent)}
}

func (a pair) abs() pair {
	if math.Signbit(a.high) {
		return a.negated()
	}
	return a
}

func (a pair) withSign(of float64) pair {
	if math.Signbit(of) {
		return a.negated()
	}
	return a
}

func (a pair) isFinite() bool { return !math.IsInf(a.high, 0) && !math.IsNaN(a.high) }

func (a pair) sqrt() pair {
	root := math.Sqrt(a.high)
	if a.high <= 0 || !a.isFinite() {
		return single(Sqrt(a.high))
	}
	return sum(root, a.subtract(product(root, root)).high/(2*root))
}

// Invalid is the NaN that an x86 makes. Its sign is set, so it prints as -nan.
var Invalid = math.Float64frombits(0xfff8 << 48)

// Sqrt is exact on every machine, but for the sign of its NaN.
func Sqrt(f float64) float64 {
	if f < 0 {
		return Invalid
	}
	return math.Sqrt(f)
}

// FromInteger rounds once, to a double or to a float.
func FromInteger(n uint64, isSigned, isSingle bool) float64 {
	switch {
	case isSigned && int64(n) < 0:
		return -FromInteger(-n, false, isSingle)
	case !isSingle:
		return float64(n)
	case n >= 1<<53:
		const lost = 1<<11 - 1
		n = n&^lost | min(n&lost, 1)<<11
	}
	return float64(float32(float64(n)))
}
