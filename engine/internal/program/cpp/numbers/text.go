package numbers

import (
	"cmp"
	"strconv"
	"strings"
)

// Text writes an integer in decimal.
func (a Wide) Text(isSigned bool) string {
	if isSigned && a.IsNegative() {
		return "-" + a.Negated().Text(false)
	}
	return cmp.Or(natural{a.Low, a.High}.decimal(), "0")
}

// Text writes a finite one as strconv.FormatFloat would, in the format 'e' or 'f', with so many places after the point.
func (x Extended) Text(format byte, places int) string {
	sign := ""
	if x.isNegative {
		sign = "-"
	}
	if format == 'e' {
		return sign + x.decimal().scientific(places)
	}
	return sign + x.decimal().fixed(places)
}

// decimal is 0.digits × 10^point.
type decimal struct {
	digits string
	point  int
}

// decimal is exact.
func (x Extended) decimal() decimal {
	if x.isZero() {
		return decimal{"0", 1}
	}
	places := max(-x.exponent, 0)
	digits := natural{x.mantissa}.shiftLeft(max(x.exponent, 0)).multiplyByFives(places).decimal()
	return decimal{digits, len(digits) - places}
}

// rounded is the whole number that the first digits make, and the even one at a tie. A carry may lengthen it.
func (d decimal) rounded(count int) string {
	switch {
	case count < 0:
		return ""
	case count >= len(d.digits):
		return d.digits + zeros(count-len(d.digits))
	}
	kept := d.digits[:count]
	rest := strings.TrimRight(d.digits[count:], "0")
	isOdd := count > 0 && kept[count-1]%2 == 1
	if rest < "5" || rest == "5" && !isOdd {
		return kept
	}
	last := len(strings.TrimRight(kept, "9")) - 1
	if last < 0 {
		return "1" + zeros(count)
	}
	return kept[:last] + string(rune(kept[last]+1)) + zeros(count-last-1)
}

func (d decimal) fixed(places int) string {
	digits := d.rounded(d.point + places)
	return withPoint(zeros(places+1-len(digits))+digits, places)
}

func (d decimal) scientific(places int) string {
	count := places + 1
	digits := d.rounded(count)
	tens := d.point - 1 + len(digits) - count
	sign := "+"
	if tens < 0 {
		sign = "-"
	}
	exponent := strconv.Itoa(max(tens, -tens))
	return withPoint(digits[:count], places) + "e" + sign + zeros(2-len(exponent)) + exponent
}

func withPoint(digits string, places int) string {
	if places == 0 {
		return digits
	}
	whole := len(digits) - places
	return digits[:whole] + "." + digits[whole:]
}
