package numbers

import "math"

// applyFar is for an argument or a result that may lie beyond a double's range, where pairs cannot go.
func (x Extended) applyFar(name string, y Extended) (result Extended, isFar bool) {
	const steep = 100
	if !x.isOrdinary() {
		return result, false
	}
	isSteep := math.Abs(x.Float(false)) > steep
	base, isLogarithm := map[string]pair{"log": one, "log2": ln2, "log10": ln10}[name]
	switch {
	case isLogarithm && !x.IsNegative():
		return fromPair(x.logarithm().divide(base)), true
	case name == "pow" && !x.IsNegative() && y.IsFinite():
		return farExp(x.logarithm().multiply(y.pair())), true
	case !isSteep:
	case name == "exp", name == "expm1" && !x.IsNegative():
		return farExp(x.pair()), true
	case name == "exp2":
		return farExp(x.pair().multiply(ln2)), true
	case name == "cosh":
		return farExp(x.pair().abs().subtract(ln2)), true
	case name == "sinh":
		return farExp(x.pair().abs().subtract(ln2)).Operate('*', FromFloat(x.class())), true
	}
	return result, false
}

// logarithm is the natural one of a positive number.
func (x Extended) logarithm() pair {
	const near = 500
	fraction := Extended{mantissa: x.mantissa, exponent: -precision}
	twos := x.exponent + precision
	if max(twos, -twos) < near {
		return logarithm(x.pair(), one)
	}
	return logarithm(fraction.pair(), one).add(ln2.multiply(single(float64(twos))))
}

func farExp(x pair) Extended {
	const farthest = 12_000
	if !(math.Abs(x.high) < farthest) {
		return FromFloat(math.Exp(x.high))
	}
	twos := math.Round(x.high / ln2.high)
	result := fromPair(exp(x.subtract(ln2.multiply(single(twos)))))
	return rounded(false, Wide{Low: result.mantissa}, result.exponent+int(twos))
}
