package text

import (
	"strconv"
	"strings"
)

// Thousandths reads a decimal such as "-2.5" exactly, as -2500. Digits past
// the third decimal are dropped.
func Thousandths(s string) (int, bool) {
	const mostDigits = 15 // so that the result can always be negated
	whole, fraction, _ := strings.Cut(s, ".")
	tooLong := len(strings.TrimLeft(whole, "+-")) > mostDigits
	if tooLong || strings.Trim(whole+fraction, "+-") == "" || strings.Trim(fraction, "0123456789") != "" {
		return 0, false
	}
	n, err := strconv.Atoi(whole + (fraction + "000")[:3])
	return n, err == nil
}

// Decimal writes thousandths as short as they go: -2500 is "-2.5".
func Decimal(thousandths int) string {
	sign := ""
	if thousandths < 0 {
		sign, thousandths = "-", -thousandths
	}
	whole := sign + strconv.Itoa(thousandths/1000)
	if thousandths%1000 == 0 {
		return whole
	}
	return whole + "." + strings.TrimRight(strconv.Itoa(1000 + thousandths%1000)[1:], "0")
}

// Integers reads whole numbers parted by spaces or any of the separators.
func Integers(s, separators string) ([]int, bool) {
	if len(s) > MaxLine {
		return nil, false
	}
	var numbers []int
	isSeparator := func(r rune) bool { return r == ' ' || strings.ContainsRune(separators, r) }
	for _, field := range strings.FieldsFunc(s, isSeparator) {
		n, err := strconv.Atoi(field)
		if err != nil {
			return nil, false
		}
		numbers = append(numbers, n)
	}
	return numbers, true
}
