package numbers

import "math"

// format is what a floating type can hold.
type format struct {
	precision int
	lowest    int // the least number above zero is 2 to this power
	highest   int // and 2 to this one is too large
}

var (
	singleFormat   = format{24, -149, 128}
	doubleFormat   = format{53, -1074, 1024}
	extendedFormat = format{precision, 1 - bias - precision, topExponent - bias - 1}
)

// round gives the format's nearest to n × 2^exponent, and the even one at a tie.
// An inexact n must be odd and at least two bits longer than the precision, so that it can't pass for a tie.
func (f format) round(isNegative bool, n Wide, exponent int) Extended {
	if extra := max(n.length()-f.precision, f.lowest-exponent); extra > 0 {
		n = n.shiftRounding(uint(extra))
		exponent += extra
	}
	length := n.length()
	switch {
	case length == 0:
		return Extended{isNegative: isNegative}
	case exponent+length > f.highest:
		return Extended{isNegative: isNegative, special: math.Inf(1)}
	}
	return Extended{
		isNegative: isNegative,
		mantissa:   n.ShiftLeft(uint(128 - length)).High,
		exponent:   exponent + length - precision,
	}
}

// rounded is the long double nearest to n × 2^exponent.
func rounded(isNegative bool, n Wide, exponent int) Extended {
	return extendedFormat.round(isNegative, n, exponent)
}

// rounded is the long double nearest to n × 2^exponent. It overwrites n.
func (n natural) rounded(isNegative bool, exponent int) Extended {
	const words = 2
	spare := -n.length() & 63
	top, dropped := n.shiftLeft(spare).shorten(words)
	top = append(top, 0, 0)
	return rounded(isNegative, Wide{top[0], top[1]}, exponent-spare+dropped)
}

// shiftRounding shifts right by at least one bit, to the nearest, and to the even one at a tie.
func (a Wide) shiftRounding(count uint) Wide {
	halves := a.ShiftRight(count-1, false)
	kept := halves.ShiftRight(1, false)
	isOnHalf := halves.ShiftLeft(count-1) == a
	if halves.Low&1 == 1 && (!isOnHalf || kept.Low&1 == 1) {
		return kept.Add(Wide{Low: 1})
	}
	return kept
}

// shiftSticking shifts right, and makes the result odd if it is inexact.
func (a Wide) shiftSticking(count uint) Wide {
	kept := a.ShiftRight(count, false)
	if kept.ShiftLeft(count) != a {
		kept.Low |= 1
	}
	return kept
}
