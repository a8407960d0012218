package numbers

import (
	"math/big"
	"math/rand/v2"
	"testing"
)

// randomWide has any length, and is often near a power of two.
func randomWide(r *rand.Rand) Wide {
	n := Wide{r.Uint64(), r.Uint64()}.ShiftRight(r.UintN(128), r.IntN(2) == 0)
	if r.IntN(4) == 0 {
		return Wide{Low: 1}.ShiftLeft(r.UintN(128)).Add(Widen(r.Uint64N(3)-1, true))
	}
	return n
}

func (a Wide) big(isSigned bool) *big.Int {
	high := new(big.Int).SetUint64(a.High)
	if isSigned {
		high.SetInt64(int64(a.High))
	}
	return high.Lsh(high, 64).Add(high, new(big.Int).SetUint64(a.Low))
}

func TestWideIntegersAgreeWithBigOnes(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	modulus := new(big.Int).Lsh(big.NewInt(1), 128)
	for range 20_000 {
		a, b, isSigned, count := randomWide(r), randomWide(r), r.IntN(2) == 0, r.UintN(128)
		x, y := a.big(isSigned), b.big(isSigned)
		check := func(operation string, got Wide, want *big.Int) {
			bits := new(big.Int).Lsh(new(big.Int).SetUint64(got.High), 64)
			bits.Or(bits, new(big.Int).SetUint64(got.Low))
			if bits.Cmp(new(big.Int).Mod(want, modulus)) != 0 {
				t.Fatalf("%s of %v and %v (count %d) is %v, want %v", operation, x, y, count, got.big(isSigned), want)
			}
		}
		check("the value", a, x)
		if got := a.Text(isSigned); got != x.String() {
			t.Fatalf("%v is written %s", x, got)
		}
		if overflows := new(big.Int).Mul(x, y).Cmp(a.Multiply(b).big(true)) != 0; isSigned && a.MultiplyOverflows(b) != overflows {
			t.Fatalf("whether %v times %v overflows is not %v", x, y, overflows)
		}
		check("the sum", a.Add(b), new(big.Int).Add(x, y))
		check("the negation", a.Negated(), new(big.Int).Neg(x))
		check("the product", a.Multiply(b), new(big.Int).Mul(x, y))
		check("the left shift", a.ShiftLeft(count), new(big.Int).Lsh(x, count))
		check("the right shift", a.ShiftRight(count, isSigned), new(big.Int).Rsh(x, count))
		check("the order", Widen(uint64(a.Compare(b, isSigned)), true), big.NewInt(int64(x.Cmp(y))))
		if y.Sign() != 0 {
			quotient, remainder := a.Divide(b, isSigned)
			check("the quotient", quotient, new(big.Int).Quo(x, y))
			check("the remainder", remainder, new(big.Int).Rem(x, y))
		}
	}
}
