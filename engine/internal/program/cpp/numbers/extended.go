package numbers

import (
	"math"
	"math/big"
	"strconv"
	"strings"
)

// Extended is a long double of the x87, with 64 bits of precision.
type Extended struct {
	value *big.Float // nil for a NaN
	nan   float64    // that NaN, for its sign
}

const (
	precision   = 64
	bias        = 16382
	topExponent = 0x7fff
	signBit     = 0x8000
)

func fresh() *big.Float { return new(big.Float).SetPrec(precision) }

// FromFloat is exact.
func FromFloat(f float64) Extended {
	if math.IsNaN(f) {
		return Extended{nan: f}
	}
	return Extended{value: fresh().SetFloat64(f)}
}

// FromInt rounds.
func FromInt(n *big.Int) Extended { return Extended{value: fresh().SetInt(n)} }

// ParseExtended reads a number that is known to be well written.
func ParseExtended(text string) Extended {
	const farthest = 6000 // beyond any long double, and slow to work out
	_, exponent, _ := strings.Cut(strings.ToLower(text), "e")
	if n, _ := strconv.Atoi(exponent); max(n, -n) < farthest {
		if value, _, err := fresh().Parse(text, 0); err == nil {
			return Extended{value: value}
		}
	}
	f, _ := strconv.ParseFloat(text, 64)
	return FromFloat(f)
}

// Extended reads a long double's bytes.
func (a Wide) Extended() Extended {
	sign := 1 - 2*float64(a.High&signBit>>15)
	exponent := int(a.High & topExponent)
	switch {
	case exponent == topExponent && a.Low<<1 == 0:
		return FromFloat(math.Inf(int(sign)))
	case exponent == topExponent:
		return FromFloat(math.Copysign(math.NaN(), sign))
	}
	value := fresh().SetUint64(a.Low)
	if value.SetMantExp(value, max(exponent, 1)-bias-precision); sign < 0 {
		value.Neg(value)
	}
	return Extended{value: value}
}

// Pack is its bytes.
func (x Extended) Pack() (packed Wide) {
	if x.IsNegative() {
		packed.High = signBit
	}
	if x.value == nil {
		return Wide{3 << 62, packed.High | topExponent}
	}
	exponent := x.value.MantExp(nil) + bias
	switch {
	case x.value.IsInf() || exponent >= topExponent:
		return Wide{1 << 63, packed.High | topExponent}
	case x.value.Sign() == 0:
		return packed
	}
	whole := fresh().Abs(x.value)
	packed.Low, _ = whole.SetMantExp(whole, bias+precision-max(exponent, 1)).Uint64()
	packed.High |= uint64(max(exponent, 0))
	return packed
}

// IsNegative is its sign.
func (x Extended) IsNegative() bool {
	if x.value == nil {
		return math.Signbit(x.nan)
	}
	return x.value.Signbit()
}

// IsFinite reports whether it is neither infinite nor a NaN.
func (x Extended) IsFinite() bool { return x.value != nil && !x.value.IsInf() }

// Float rounds to a double, or to a float.
func (x Extended) Float(isSingle bool) float64 {
	if x.value == nil {
		return x.nan
	}
	if isSingle {
		f, _ := x.value.Float32()
		return float64(f)
	}
	f, _ := x.value.Float64()
	return f
}

// Int drops the fraction of a finite one.
func (x Extended) Int() *big.Int {
	n, _ := x.value.Int(nil)
	return n
}

// Text writes a finite one as strconv.FormatFloat would.
func (x Extended) Text(format byte, digits int) string { return x.value.Text(format, digits) }

// Compare reports too whether they are ordered at all.
func (x Extended) Compare(y Extended) (order int, isOrdered bool) {
	if x.value == nil || y.value == nil {
		return 0, false
	}
	return x.value.Cmp(y.value), true
}

// Operate carries out +, -, * or /.
func (x Extended) Operate(operator byte, y Extended) Extended {
	a, b := x.class(), y.class()
	var special float64
	switch operator {
	case '+':
		special = a + b
	case '-':
		special = a - b
	case '*':
		special = a * b
	default:
		special = a / b
	}
	switch {
	case x.value == nil:
		return x
	case y.value == nil:
		return y
	case math.IsNaN(special):
		return FromFloat(Invalid)
	case operator == '+':
		return Extended{value: fresh().Add(x.value, y.value)}
	case operator == '-':
		return Extended{value: fresh().Sub(x.value, y.value)}
	case operator == '*':
		return Extended{value: fresh().Mul(x.value, y.value)}
	}
	return Extended{value: fresh().Quo(x.value, y.value)}
}

// class is a float that is zero, finite or infinite as it is.
func (x Extended) class() float64 {
	if x.IsFinite() {
		return float64(x.value.Sign())
	}
	return x.Float(false)
}

// Apply carries out one of C's functions, by its name for a double.
func (x Extended) Apply(name string, y Extended) Extended {
	if inexact[name] == nil && x.IsFinite() && (name != "fmod" || y.value != nil) && x.value.Sign() != 0 {
		return x.applyExact(name, y)
	}
	if inexact[name] == nil {
		return FromFloat(exact[name](x.Float(false), y.Float(false)))
	}
	if name == "pow" && y.IsFinite() && y.value.IsInt() && x.IsFinite() && x.value.Sign() != 0 {
		const largest = 1 << 16
		if n, _ := y.value.Int64(); n > -largest && n < largest {
			return x.power(n)
		}
	}
	if result, isFar := x.applyFar(name, y); isFar {
		return result
	}
	return fromPair(inexact[name](x.pair(), y.pair()))
}

func fromPair(p pair) Extended {
	if !p.isFinite() || p.high == 0 {
		return FromFloat(p.high)
	}
	return FromFloat(p.high).Operate('+', FromFloat(p.low))
}

// power reaches beyond a double's range, as pow(2.0L, 10000) does.
func (x Extended) power(n int64) Extended {
	const working = 4 * precision
	result := new(big.Float).SetPrec(working).SetInt64(1)
	base := new(big.Float).SetPrec(working).Set(x.value)
	if n < 0 {
		base.Quo(result, base)
	}
	for n = max(n, -n); n > 0; n /= 2 {
		if n%2 == 1 {
			result.Mul(result, base)
		}
		base.Mul(base, base)
	}
	return Extended{value: fresh().Set(result)}
}

func (x Extended) pair() pair {
	high := single(x.Float(false))
	if !high.isFinite() {
		return high
	}
	return pair{high.high, x.Operate('-', FromFloat(high.high)).Float(false)}
}

func (x Extended) applyExact(name string, y Extended) Extended {
	whole := FromInt(x.Int())
	fraction := x.Operate('-', whole).pair().abs()
	isPastHalf := fraction.high > 0.5 || fraction.high == 0.5 && fraction.low > 0
	isAway := false
	switch name {
	case "sqrt":
		if x.IsNegative() {
			return FromFloat(Invalid)
		}
		return Extended{value: fresh().Set(new(big.Float).SetPrec(3 * precision).Sqrt(x.value))}
	case "fabs":
		return Extended{value: fresh().Abs(x.value)}
	case "fmod":
		return x.modulo(y)
	case "floor", "ceil":
		isAway = fraction.high != 0 && x.IsNegative() == (name == "floor")
	case "round":
		isAway = isPastHalf || fraction == single(0.5)
	case "rint":
		isAway = isPastHalf || fraction == single(0.5) && x.Int().Bit(0) == 1
	}
	result := fresh().Abs(whole.value)
	if isAway {
		result.Add(result, big.NewFloat(1))
	}
	if x.IsNegative() {
		result.Neg(result)
	}
	return Extended{value: result}
}

func (x Extended) modulo(y Extended) Extended {
	if y.value.Sign() == 0 {
		return FromFloat(Invalid)
	}
	if y.value.IsInf() {
		return x
	}
	scale := precision - min(x.value.MantExp(nil), y.value.MantExp(nil))
	a, _ := fresh().SetMantExp(x.value, scale).Int(nil)
	b, _ := fresh().SetMantExp(y.value, scale).Int(nil)
	rest := fresh().SetInt(a.Rem(a, b))
	if rest.Signbit() != x.IsNegative() {
		rest.Neg(rest)
	}
	return Extended{value: rest.SetMantExp(rest, -scale)}
}
