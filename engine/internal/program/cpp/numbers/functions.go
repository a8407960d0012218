package numbers

import "math"

var (
	one    = single(1)
	ln2    = pair{0.6931471805599453, 2.3190468138462996e-17}
	ln10   = pair{2.302585092994046, -2.1707562233822494e-16}
	halfPi = pair{1.5707963267948966, 6.123233995736766e-17}
)

// inverses of the factorials.
var inverses = func() (table [28]pair) {
	table[0] = one
	for n := 1; n < len(table); n++ {
		table[n] = table[n-1].divide(single(float64(n)))
	}
	return table
}()

// expLess1 is for a small number.
func expLess1(x pair) pair {
	const halvings, terms = 6, 12
	x = x.scaled(-halvings)
	var total pair
	for n := terms; n > 0; n-- {
		total = total.add(inverses[n]).multiply(x)
	}
	for range halvings {
		total = total.multiply(total.add(single(2)))
	}
	return total
}

func exp(x pair) pair {
	const overflow, underflow = 709.79, -746
	switch {
	case math.IsNaN(x.high):
		return x
	case x.high > overflow:
		return single(math.Inf(1))
	case x.high < underflow:
		return pair{}
	}
	twos := math.Round(x.high / ln2.high)
	return expLess1(x.subtract(ln2.multiply(single(twos)))).add(one).scaled(int(twos))
}

// series is x + x³/3 + x⁵/5 …, or the same with signs that alternate.
func series(x pair, alternates bool) pair {
	square := x.multiply(x)
	if alternates {
		square = square.negated()
	}
	total := x
	for n := 3.0; math.Abs(x.high) > 0x1p-110*math.Abs(total.high); n += 2 {
		x = x.multiply(square)
		total = total.add(x.divide(single(n)))
	}
	return total
}

// logarithm takes the base's natural one.
func logarithm(x, base pair) pair {
	switch {
	case x.high == 0:
		return single(math.Inf(-1))
	case x.high < 0:
		return single(Invalid)
	case !x.isFinite():
		return x
	}
	fraction, twos := math.Frexp(x.high)
	if fraction < math.Sqrt2/2 {
		twos--
	}
	x = x.scaled(-twos)
	natural := series(x.subtract(one).divide(x.add(one)), false).scaled(1).add(ln2.multiply(single(float64(twos))))
	return natural.divide(base)
}

func pow(x, y pair) pair {
	const smallWhole = 1 << 10
	isWhole := y.high == math.Trunc(y.high) && y.low == math.Trunc(y.low)
	rough := math.Pow(x.high, y.high)
	switch {
	case x.high == 0 || y.high == 0 || !x.isFinite() || !y.isFinite() || x == one:
		return single(rough) // each of these cases is exact
	case x.high < 0 && !isWhole:
		return single(Invalid)
	case isWhole && math.Abs(y.high) <= smallWhole && math.Abs(rough) > 1e-280 && math.Abs(rough) < 1e280:
		return wholePower(x, int(y.high))
	}
	exponent := logarithm(x.abs(), one)
	result := exp(single(float64(exponent.high * y.high)))
	if result.isFinite() && result.high != 0 {
		result = exp(exponent.multiply(y))
	}
	if isOdd := math.Mod(y.high, 2) != 0; isOdd && x.high < 0 {
		return result.negated()
	}
	return result
}

func wholePower(x pair, n int) pair {
	if n < 0 {
		return one.divide(wholePower(x, -n))
	}
	result := one
	for ; n > 0; n /= 2 {
		if n%2 == 1 {
			result = result.multiply(x)
		}
		if n > 1 {
			x = x.multiply(x)
		}
	}
	return result
}

// sine is that of an angle and so many more quarter turns.
func sine(x pair, quarters int64) pair {
	const halfPiTail = -1.4973849048591698e-33
	if !x.isFinite() {
		return single(Invalid)
	}
	for math.Abs(x.high) > 0.8 { // once, unless it is huge
		turns := math.Round(x.high / halfPi.high)
		x = x.subtract(product(turns, halfPi.high)).subtract(product(turns, halfPi.low)).subtract(product(turns, halfPiTail))
		quarters += int64(math.Mod(turns, 4))
	}
	square := x.multiply(x).negated()
	var total pair
	for n := len(inverses) - 1 - int(quarters&1); n >= 0; n -= 2 {
		total = total.multiply(square).add(inverses[n])
	}
	if quarters&1 == 0 {
		total = total.multiply(x)
	}
	if quarters&2 != 0 {
		return total.negated()
	}
	return total
}

func atan2(y, x pair) pair {
	const halvings = 3
	if !x.isFinite() || !y.isFinite() || x.high == 0 || y.high == 0 {
		eighths := math.Round(math.Atan2(y.high, x.high) / (math.Pi / 4))
		if eighths == 0 {
			return single(math.Copysign(0, y.high))
		}
		return halfPi.multiply(single(eighths / 2))
	}
	isSteep := math.Abs(y.high) > math.Abs(x.high)
	slope := y.divide(x).abs()
	if isSteep {
		slope = x.divide(y).abs()
	}
	for range halvings {
		slope = slope.divide(one.add(one.add(slope.multiply(slope)).sqrt()))
	}
	angle := series(slope, true).scaled(halvings)
	if isSteep {
		angle = halfPi.subtract(angle)
	}
	if x.high < 0 {
		angle = halfPi.scaled(1).subtract(angle)
	}
	return angle.withSign(y.high)
}

// otherSide is that of a right triangle whose longest is 1.
func otherSide(x pair) pair {
	if math.Abs(x.high) > 1 {
		return single(math.NaN())
	}
	return one.subtract(x).multiply(one.add(x)).sqrt()
}

func expm1(x pair) pair {
	if math.Abs(x.high) < ln2.high/2 {
		return expLess1(x)
	}
	if e := exp(x); !e.isFinite() {
		return e
	}
	return exp(x).subtract(one)
}

func log1p(x, _ pair) pair {
	const small = 1e-3 // adding 1 would lose its last digits
	switch {
	case x.high == 0 || math.IsInf(x.high, 1):
		return x
	case math.Abs(x.high) < small:
		return series(x.divide(x.add(single(2))), false).scaled(1)
	}
	return logarithm(x.add(one), one)
}

func hypot(x, y pair) pair {
	if !x.isFinite() || !y.isFinite() {
		return single(math.Hypot(x.high, y.high))
	}
	_, twos := math.Frexp(max(math.Abs(x.high), math.Abs(y.high)))
	x, y = x.scaled(-twos), y.scaled(-twos)
	return x.multiply(x).add(y.multiply(y)).sqrt().scaled(twos)
}

func tanh(x, _ pair) pair {
	const flat = 40
	if math.Abs(x.high) > flat {
		return one.withSign(x.high)
	}
	grown := expm1(x.scaled(1))
	return grown.divide(grown.add(single(2)))
}

// hyperbolic is cosh for the sign 1, and sinh for −1.
func hyperbolic(x pair, sign float64) pair {
	const steep = 40
	var result pair
	switch {
	case !x.isFinite():
		result = x.abs()
	case math.Abs(x.high) > steep:
		result = exp(x.abs().subtract(ln2))
	default:
		result = expm1(x.abs()).add(expm1(x.abs().negated()).withSign(sign)).scaled(-1).add(single(max(sign, 0)))
	}
	if sign < 0 {
		return result.withSign(x.high)
	}
	return result
}

// inexact holds the functions whose results must be rounded. Those of one argument ignore the second.
var inexact = map[string]func(x, y pair) pair{
	"pow":   pow,
	"atan2": atan2,
	"hypot": hypot,
	"tanh":  tanh,
	"exp":   func(x, _ pair) pair { return exp(x) },
	"exp2":  func(x, _ pair) pair { return pow(single(2), x) },
	"expm1": func(x, _ pair) pair { return expm1(x) },
	"log":   func(x, _ pair) pair { return logarithm(x, one) },
	"log2":  func(x, _ pair) pair { return logarithm(x, ln2) },
	"log10": func(x, _ pair) pair { return logarithm(x, ln10) },
	"log1p": log1p,
	"cbrt":  func(x, _ pair) pair { return pow(x.abs(), one.divide(single(3))).withSign(x.high) },
	"sin":   func(x, _ pair) pair { return sine(x, 0).unlessZero(x) },
	"cos":   func(x, _ pair) pair { return sine(x, 1) },
	"tan":   func(x, _ pair) pair { return sine(x, 0).divide(sine(x, 1)).unlessZero(x) },
	"atan":  func(x, _ pair) pair { return atan2(x, one) },
	"asin":  func(x, _ pair) pair { return atan2(x, otherSide(x)) },
	"acos":  func(x, _ pair) pair { return atan2(otherSide(x), x) },
	"sinh":  func(x, _ pair) pair { return hyperbolic(x, -1) },
	"cosh":  func(x, _ pair) pair { return hyperbolic(x, 1) },
}

var exact = map[string]func(x, y float64) float64{
	"fmod":      math.Mod,
	"remainder": math.Remainder,
	"copysign":  math.Copysign,
	"nextafter": math.Nextafter,
	"sqrt":      func(x, _ float64) float64 { return Sqrt(x) },
	"fabs":      func(x, _ float64) float64 { return math.Abs(x) },
	"floor":     func(x, _ float64) float64 { return math.Floor(x) },
	"ceil":      func(x, _ float64) float64 { return math.Ceil(x) },
	"trunc":     func(x, _ float64) float64 { return math.Trunc(x) },
	"round":     func(x, _ float64) float64 { return math.Round(x) },
	"rint":      func(x, _ float64) float64 { return math.RoundToEven(x) },
}

// Function finds one of C's by its name, or gives nil. One that takes a single argument ignores the second.
func Function(name string) func(x, y float64) float64 {
	if f := inexact[name]; f != nil {
		return func(x, y float64) float64 { return f(single(x), single(y)).high }
	}
	return exact[name]
}

// unlessZero keeps the sign of an odd function's zero.
func (a pair) unlessZero(argument pair) pair {
	if argument.high == 0 {
		return argument
	}
	return a
}
