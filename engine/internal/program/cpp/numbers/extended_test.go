package numbers

import (
	"math"
	"math/big"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
)

// roomy is a precision that holds the sum of any two long doubles.
const roomy = 1 << 16

func bigFloat(precision uint) *big.Float { return new(big.Float).SetPrec(precision) }

func (x Extended) big() *big.Float {
	f := bigFloat(precision).SetUint64(x.mantissa)
	f.SetMantExp(f, x.exponent)
	if x.isNegative {
		f.Neg(f)
	}
	return f
}

// packBig rounds as the x87 does.
func packBig(f *big.Float) Wide {
	var sign uint64
	if f.Signbit() {
		sign = signBit
	}
	size := new(big.Float).Abs(f)
	if size.Sign() == 0 || size.MantExp(nil) <= -bias {
		// Beside the least normal number, a subnormal one is rounded at its own last place.
		size = bigFloat(precision).Add(size, Wide{1 << 63, 1}.Extended().big())
		units, _ := size.SetMantExp(size, bias+precision-1).Int(nil)
		low := units.Sub(units, new(big.Int).SetUint64(1<<63)).Uint64()
		return Wide{low, sign | low>>63}
	}
	size.SetPrec(precision)
	exponent := size.MantExp(size) + bias
	if size.IsInf() || exponent >= topExponent {
		return Wide{1 << 63, sign | topExponent}
	}
	low, _ := size.SetMantExp(size, precision).Uint64()
	return Wide{low, sign | uint64(exponent)}
}

// randomOrdinary favours ties, carries and the ends of each type's range.
func randomOrdinary(r *rand.Rand) Extended {
	mantissa := []uint64{r.Uint64(), r.Uint64() << r.UintN(64), ^r.Uint64N(3), r.Uint64N(3)}[r.IntN(4)]
	centres := []int{0, 0, 0, 0, 0, 64, 128, -149, 1024, -1074, bias, -bias, bias / 2, -bias / 2}
	exponent := bias + centres[r.IntN(len(centres))] + (r.IntN(141)-70)>>r.IntN(6)
	sign := r.Uint64() & signBit
	if exponent < 1 {
		return Wide{mantissa>>r.UintN(64) | 1, sign}.Extended()
	}
	return Wide{mantissa | 1<<63, sign | uint64(min(exponent, topExponent-1))}.Extended()
}

func checkRounding(t *testing.T, got Extended, want *big.Float, what ...any) {
	t.Helper()
	if got.Pack() != packBig(want) {
		t.Fatalf("%v is %x, want %x", what, got.Pack(), packBig(want))
	}
}

func TestLongDoubleArithmeticAgreesWithBigFloats(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	for range 20_000 {
		x, y := randomOrdinary(r), randomOrdinary(r)
		a, b := x.big(), y.big()
		checkRounding(t, x.Operate('+', y), bigFloat(roomy).Add(a, b), x, "+", y)
		checkRounding(t, x.Operate('-', y), bigFloat(roomy).Sub(a, b), x, "-", y)
		checkRounding(t, x.Operate('*', y), bigFloat(256).Mul(a, b), x, "*", y)
		checkRounding(t, x.Operate('/', y), bigFloat(256).Quo(a, b), x, "/", y)
		if order, _ := x.Compare(y); order != a.Cmp(b) {
			t.Fatalf("the order of %v and %v is %d", x, y, order)
		}
	}
}

func TestZerosAndInfinitiesBehaveAsInDoubles(t *testing.T) {
	values := []float64{0, math.Copysign(0, -1), 2, -2, math.Inf(1), math.Inf(-1)}
	for _, a := range values {
		for _, b := range values {
			for operator, want := range map[byte]float64{'+': a + b, '-': a - b, '*': a * b, '/': a / b} {
				if math.IsNaN(want) {
					want = Invalid
				}
				got := FromFloat(a).Operate(operator, FromFloat(b)).Float(false)
				if math.Float64bits(got) != math.Float64bits(want) {
					t.Errorf("%v %c %v is %v, want %v", a, operator, b, got, want)
				}
			}
			if order, _ := FromFloat(a).Compare(FromFloat(b)); order != big.NewFloat(a).Cmp(big.NewFloat(b)) {
				t.Errorf("the order of %v and %v is %d", a, b, order)
			}
		}
	}
}

func TestConversionsAgreeWithBigFloats(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 0))
	modulus := new(big.Int).Lsh(big.NewInt(1), 128)
	for range 20_000 {
		x := randomOrdinary(r)
		double, _ := x.big().Float64()
		short, _ := x.big().Float32()
		if math.Float64bits(x.Float(false)) != math.Float64bits(double) || x.Float(true) != float64(short) {
			t.Fatalf("%v rounds to %v and %v, want %v and %v", x, x.Float(false), x.Float(true), double, short)
		}
		checkRounding(t, FromFloat(double), big.NewFloat(double), double)
		whole, _ := x.big().Int(nil)
		if x.WholeBits() != whole.BitLen() || x.Int().big(false).Cmp(whole.Mod(whole, modulus)) != 0 {
			t.Fatalf("the whole part of %v is %v, of %d bits", x, x.Int(), x.WholeBits())
		}
		n, isSigned := randomWide(r), r.IntN(2) == 0
		checkRounding(t, FromInt(n, isSigned), bigFloat(128).SetInt(n.big(isSigned)), n)
	}
}

func TestExactFunctionsAgreeWithBigFloats(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 0))
	for range 3000 {
		x, y := randomOrdinary(r), randomOrdinary(r)
		x.isNegative = false
		a, b := x.big(), y.big()
		checkRounding(t, x.Apply("sqrt", y), bigFloat(256).Sqrt(a), "sqrt", x)

		scale := -min(x.exponent, y.exponent)
		dividend, _ := new(big.Float).SetMantExp(a, scale).Int(nil)
		divisor, _ := new(big.Float).SetMantExp(b, scale).Int(nil)
		rest := new(big.Float).SetInt(dividend.Rem(dividend, divisor))
		checkRounding(t, x.Apply("fmod", y), rest.SetMantExp(rest, -scale), "fmod", x, y)

		for name, bump := range map[string]*big.Float{"floor": new(big.Float), "round": big.NewFloat(0.5)} {
			whole, _ := bigFloat(roomy).Add(a, bump).Int(nil)
			checkRounding(t, x.Apply(name, y), new(big.Float).SetInt(whole), name, x)
		}
		ceiling, accuracy := a.Int(nil)
		if accuracy != big.Exact {
			ceiling.Add(ceiling, big.NewInt(1))
		}
		checkRounding(t, x.Apply("ceil", y), new(big.Float).SetInt(ceiling), "ceil", x)
	}
}

func TestWholePowersAgreeWithBigFloats(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 0))
	for range 3000 {
		x, n := randomOrdinary(r), (r.IntN(601)-300)>>r.IntN(8)
		want := bigFloat(1024).SetInt64(1)
		for range max(n, -n) {
			want.Mul(want, x.big())
		}
		if n < 0 {
			want.Quo(big.NewFloat(1), want)
		}
		checkRounding(t, x.Apply("pow", FromFloat(float64(n))), want, "pow", x, n)
	}
}

func TestLongDoublesAreWrittenAsBigFloatsAre(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 0))
	for i := range 2000 {
		x := FromFloat(float64(i-500) / 16)
		if i%2 == 1 {
			x = randomOrdinary(r)
		}
		format, places := "ef"[r.IntN(2)], r.IntN(100)>>r.IntN(8)
		if got, want := x.Text(format, places), x.big().Text(format, places); got != want {
			t.Fatalf("%v as %%.%d%c is %s, want %s", x, places, format, got, want)
		}
	}
}

func checkParsing(t *testing.T, text string) {
	t.Helper()
	exact, ok := new(big.Rat).SetString(text)
	if !ok {
		t.Fatalf("%s is no number", text)
	}
	checkRounding(t, ParseExtended(text), bigFloat(2*roomy).SetRat(exact), text)
}

func TestLongDoublesAreReadToTheNearest(t *testing.T) {
	r := rand.New(rand.NewPCG(6, 0))
	for range 100 {
		x := randomOrdinary(r)
		checkParsing(t, x.Text('e', r.IntN(25)))

		halfUnit := new(big.Float).SetMantExp(big.NewFloat(0.5), max(x.exponent, extendedFormat.lowest))
		tie := bigFloat(roomy).Add(x.big(), halfUnit)
		checkParsing(t, tie.Text('x', -1))
		mantissa, exponent, _ := strings.Cut(tie.Text('e', 12_500), "e")
		checkParsing(t, mantissa+"e"+exponent)
		checkParsing(t, mantissa+"1e"+exponent)
		checkParsing(t, mantissa[:20+r.IntN(60)]+"e"+exponent)
	}
}

func TestOddSpellingsAreReadAsForDoubles(t *testing.T) {
	const spellings = "0 -0 +5. .5 007.50 1E3 0X1.EP+3 0x.8p0 -0x0p0 0e999999 1e5001 -1e-5001 " +
		"1e99999999999999999999 1e-99999999999999999999 0x1p99999999999 0x1p-99999999999 inf -INFINITY nan"
	for _, text := range append(strings.Fields(spellings), "", "0."+zeros(7000)+"5e7000") {
		want, _ := strconv.ParseFloat(text, 64)
		if got := ParseExtended(text); got.Pack() != FromFloat(want).Pack() {
			t.Errorf("%q is read as %v, want %v", text, got, want)
		}
	}
}
