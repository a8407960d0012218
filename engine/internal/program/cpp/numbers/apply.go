package numbers

import "math/bits"

// Apply carries out one of C's functions, by its name for a double.
func (x Extended) Apply(name string, y Extended) Extended {
	const powerBits = 16
	if inexact[name] == nil && x.isOrdinary() && (name != "fmod" || !y.isNaN()) {
		return x.applyExact(name, y)
	}
	if inexact[name] == nil {
		return FromFloat(exact[name](x.Float(false), y.Float(false)))
	}
	if name == "pow" && x.isOrdinary() && y.isWhole() && y.WholeBits() <= powerBits {
		return x.power(int(y.Int().Low))
	}
	if result, isFar := x.applyFar(name, y); isFar {
		return result
	}
	return fromPair(inexact[name](x.pair(), y.pair()))
}

func (x Extended) isWhole() bool {
	return x.IsFinite() && x.exponent+bits.TrailingZeros64(x.mantissa) >= 0
}

func fromPair(p pair) Extended {
	if !p.isFinite() || p.high == 0 {
		return FromFloat(p.high)
	}
	return FromFloat(p.high).Operate('+', FromFloat(p.low))
}

func (x Extended) pair() pair {
	high := single(x.Float(false))
	if !high.isFinite() {
		return high
	}
	return pair{high.high, x.Operate('-', FromFloat(high.high)).Float(false)}
}

// power reaches beyond a double's range, as pow(2.0L, 10000) does.
func (x Extended) power(n int) Extended {
	const words = 5 // at least 256 bits, as the top word may be nearly empty
	base := natural{x.mantissa}
	baseExponent := x.exponent
	if n < 0 {
		base, _ = natural{1}.shiftLeft(64 * words).divide(x.mantissa)
		baseExponent = -x.exponent - 64*words
	}
	result := natural{1}
	exponent := 0
	for left := max(n, -n); left > 0; left /= 2 {
		var dropped int
		if left%2 == 1 {
			result, dropped = result.multiply(base).shorten(words)
			exponent += baseExponent + dropped
		}
		base, dropped = base.multiply(base).shorten(words)
		baseExponent += baseExponent + dropped
	}
	return result.rounded(x.isNegative && n%2 != 0, exponent)
}

// applyExact is for an ordinary number.
func (x Extended) applyExact(name string, y Extended) Extended {
	switch name {
	case "sqrt":
		return x.sqrt()
	case "fabs":
		x.isNegative = false
		return x
	case "fmod":
		return x.modulo(y)
	}
	return x.toWhole(name)
}

// toWhole is floor, ceil, round, rint or trunc.
func (x Extended) toWhole(name string) Extended {
	const half = 1 << 63
	if x.isWhole() {
		return x
	}
	parts := Wide{High: x.mantissa}.shiftSticking(uint(-x.exponent))
	whole, fraction := parts.High, parts.Low
	isAway := false
	switch name {
	case "floor":
		isAway = x.isNegative
	case "ceil":
		isAway = !x.isNegative
	case "round":
		isAway = fraction >= half
	case "rint":
		isAway = fraction > half || fraction == half && whole%2 == 1
	}
	if isAway {
		whole++
	}
	return rounded(x.isNegative, Wide{Low: whole}, 0)
}

func (x Extended) sqrt() Extended {
	if x.isNegative {
		return FromFloat(Invalid)
	}
	scale := precision - x.exponent&1 // leaves an even exponent
	square := Wide{Low: x.mantissa}.ShiftLeft(uint(scale))
	var root uint64
	for bit := uint64(1 << 63); bit != 0; bit >>= 1 {
		if wideProduct(root|bit, root|bit).Compare(square, false) <= 0 {
			root |= bit
		}
	}
	// The middle, (root + ½)², is root² + root + ¼. It isn't whole, so there are no ties.
	nearest := Wide{Low: root}
	if wideProduct(root, root).Add(nearest).Compare(square, false) < 0 {
		nearest = nearest.Add(Wide{Low: 1})
	}
	return rounded(false, nearest, (x.exponent-scale)/2)
}

func (x Extended) modulo(y Extended) Extended {
	switch {
	case y.isZero():
		return FromFloat(Invalid)
	case !y.IsFinite() || x.exponent < y.exponent:
		return x
	}
	rest := x.mantissa % y.mantissa
	for left := x.exponent - y.exponent; left > 0; left -= 64 {
		shifted := Wide{Low: rest}.ShiftLeft(uint(min(left, 64)))
		_, rest = bits.Div64(shifted.High, shifted.Low, y.mantissa)
	}
	return rounded(x.isNegative, Wide{Low: rest}, y.exponent)
}
