package puzzle

import (
	"math"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/text"
	"github.com/stepgrid/stepgrid/engine/internal/words"
)

// ReadNumerals returns the integers of an input as they are written, each followed by one space.
func ReadNumerals(input string) (string, *words.Problem) {
	var numerals strings.Builder
	numerals.Grow(len(input) + 1)
	t, count := scan(input), 0
	for token := t.next(); token != "" && t.problem == nil; token = t.next() {
		if count++; !isInteger(token) {
			t.fail(notNumber.With(words.Quote(token)))
		} else if count > MaxItems {
			t.fail(tooManyItems.With(MaxItems))
		}
		numerals.WriteString(token)
		numerals.WriteByte(' ')
	}
	if count == 0 {
		t.fail(endsEarly.With(aNumber))
	}
	return numerals.String(), t.problem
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

// ranked is a numeral being sorted. Its key decides all but the rare ties of long ones.
type ranked struct{ key, index int }

func numberKey(numeral string) int {
	n, fits := text.Integer(numeral)
	switch {
	case fits:
		return n
	case numeral[0] == '-':
		return math.MinInt
	}
	return math.MaxInt
}

func numberLess(a, b string) bool {
	if a, b = plain(a), plain(b); a[0] == '-' {
		a, b = b, a
	}
	return len(a) < len(b) || len(a) == len(b) && a < b
}

func stringKey(numeral string) int {
	key := 0
	for i := range 8 {
		if key <<= 8; i < len(numeral) {
			key |= int(numeral[i])
		}
	}
	return key
}

// mergeSort is stable. The standard sorts would add more to the page's download.
func mergeSort(items []ranked, tieLess func(a, b ranked) bool) []ranked {
	spare := make([]ranked, len(items))
	for run := 1; run < len(items); run *= 2 {
		for start := 0; start < len(items); start += 2 * run {
			middle, end := min(start+run, len(items)), min(start+2*run, len(items))
			left, right, to := start, middle, start
			for ; left < middle && right < end; to++ {
				if a, b := items[left], items[right]; b.key < a.key || b.key == a.key && tieLess(b, a) {
					spare[to] = b
					right++
				} else {
					spare[to] = a
					left++
				}
			}
			copy(spare[to+copy(spare[to:], items[left:middle]):], items[right:end])
		}
		items, spare = spare, items
	}
	return items
}
