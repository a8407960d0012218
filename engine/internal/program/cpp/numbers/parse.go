package numbers

import (
	"strconv"
	"strings"
)

// ParseExtended reads a number that is known to be well written, in decimal or hexadecimal digits or in words.
func ParseExtended(text string) Extended {
	text = strings.ToLower(text)
	if strings.Contains(text, "n") { // inf or nan
		f, _ := strconv.ParseFloat(text, 64)
		return FromFloat(f)
	}
	isNegative := strings.HasPrefix(text, "-")
	text = strings.TrimLeft(text, "+-")
	if text, isHexadecimal := strings.CutPrefix(text, "0x"); isHexadecimal {
		mantissa, twos := cutExponent(text, "p")
		digits, scale := significant(mantissa)
		return fromDigits(digits, 16).rounded(isNegative, twos+4*scale)
	}
	mantissa, tens := cutExponent(text, "e")
	digits, scale := significant(mantissa)
	return fromDecimal(isNegative, digits, tens+scale)
}

func cutExponent(text, letter string) (mantissa string, exponent int) {
	const farthest = 1 << 30 // so that sums with it can't overflow
	mantissa, written, _ := strings.Cut(text, letter)
	exponent, _ = strconv.Atoi(written)
	return mantissa, max(-farthest, min(exponent, farthest))
}

// significant gives the digits that matter, and how many places they are to move left.
func significant(mantissa string) (digits string, scale int) {
	const most = 12_000 // more than any tie between two long doubles has
	whole, fraction, _ := strings.Cut(mantissa, ".")
	all := strings.TrimLeft(whole+fraction, "0")
	digits = strings.TrimRight(all, "0")
	if len(digits) > most {
		digits = digits[:most] + "1"
	}
	return digits, len(all) - len(digits) - len(fraction)
}

func fromDigits(digits string, base uint64) (n natural) {
	for _, digit := range []byte(digits) {
		n = n.multiplyAdd(base, uint64(strings.IndexByte("0123456789abcdef", digit)))
	}
	return n
}

// fromDecimal is the nearest to digits × 10^tens.
func fromDecimal(isNegative bool, digits string, tens int) Extended {
	const farthest = 5000 // beyond any long double, and slow to work out
	tens = max(-farthest-len(digits), min(tens, farthest))
	n := fromDigits(digits, 10)
	if tens >= 0 {
		return n.multiplyByFives(tens).rounded(isNegative, tens)
	}
	room := 2*precision - 3*tens // a five takes less than three bits
	n, isExact := n.shiftLeft(room).divideByFives(-tens)
	if !isExact {
		n[0] |= 1
	}
	return n.rounded(isNegative, tens-room)
}
