package rules

import (
	"math"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// Numerals is an input of MinMax.
type Numerals struct {
	Text  string // the integers as they are written, each followed by one space
	Count int
	Lines int // of the input, that held any

	digits, widest int
	lists          map[string]*list // by pitfall, as the solvers of one kind share theirs
}

// ReadNumerals reads integers of any size.
func ReadNumerals(input string) (*Numerals, *words.Problem) {
	n := &Numerals{lists: map[string]*list{}}
	var joined strings.Builder
	joined.Grow(len(input) + 1)
	t := scanString(input)
	for token := t.next(); token != "" && t.problem == nil; token = t.next() {
		n.Count++
		if !isInteger(token) {
			t.fail(notNumber.With(words.Quote(token)))
		} else if n.Count > MaxItems {
			t.fail(tooManyItems.With(MaxItems))
		}
		n.digits += len(token)
		if !isDigit(token[0]) {
			n.digits--
		}
		n.widest = max(n.widest, len(token))
		joined.WriteString(token)
		joined.WriteByte(' ')
	}
	if n.Count == 0 {
		t.fail(endsEarly.With(aNumber))
	}
	n.Text = joined.String()
	n.Lines = t.linesUsed
	return n, t.problem
}

// plain is a numeral as a program prints its number: no plus, and no leading zero.
func plain(numeral string) string {
	digits := strings.TrimLeft(numeral, "+-0")
	switch {
	case digits == "":
		return "0"
	case numeral[0] != '-':
		return digits
	case len(digits) == len(numeral)-1:
		return numeral
	}
	return "-" + digits
}

// numberKey is a numeral's value, or the nearest that an int has.
func numberKey(numeral string) int {
	const mostDigits = 19
	switch {
	case len(numeral) <= mostDigits || len(strings.TrimLeft(numeral, "+-0")) <= mostDigits:
		n, _ := strconv.Atoi(numeral) // a longer one would always fail, and Atoi's error allocates
		return n
	case numeral[0] == '-':
		return math.MinInt
	}
	return math.MaxInt
}

func numberLess(a, b string) bool {
	a, b = plain(a), plain(b)
	if a[0] == '-' {
		a, b = b, a
	}
	return len(a) < len(b) || len(a) == len(b) && a < b
}

func stringKey(numeral string) int {
	key := 0
	for i := range 8 {
		key <<= 8
		if i < len(numeral) {
			key |= int(numeral[i])
		}
	}
	return key
}
