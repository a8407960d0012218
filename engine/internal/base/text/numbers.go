package text

import (
	"math"
	"strconv"
	"strings"
)

// Integer reads a whole number that fits 64 bits. It stands in for strconv.Atoi,
// whose errors would bring Unicode's tables into the page's download.
func Integer(s string) (n int, ok bool) {
	digits, negative := strings.CutPrefix(s, "-")
	if !negative {
		digits = strings.TrimPrefix(s, "+")
	}
	for _, digit := range []byte(digits) {
		// Counting downwards has room for the least number too.
		digit -= '0'
		if digit > 9 || n <= math.MinInt/10 && n < (math.MinInt+int(digit))/10 {
			return 0, false
		}
		n = n*10 - int(digit)
	}
	if negative {
		return n, digits != ""
	}
	return -n, digits != "" && n != math.MinInt
}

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
