package rules

import (
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// Two counts below largeCount can be added without overflow. One that is not
// is kept as a large, and its cell holds only its size and leading digits.
const largeCount = 1 << 62

// large is a count of any size, in digits of base limb, the lowest first. It is never changed.
type large []int

const (
	limb       = 1_000_000_000_000_000_000
	limbDigits = 18
	leading    = 1_000_000 // a cell keeps six digits
)

func largeOf(n int) large {
	if n < limb {
		return large{n}
	}
	return large{n % limb, n / limb}
}

func (a large) plus(b large) large {
	if len(a) < len(b) {
		a, b = b, a
	}
	sum := make(large, len(a), len(a)+1)
	carry := 0
	for i, digit := range a {
		digit += carry
		if i < len(b) {
			digit += b[i]
		}
		carry = 0
		if digit >= limb {
			digit -= limb
			carry = 1
		}
		sum[i] = digit
	}
	if carry > 0 {
		sum = append(sum, carry)
	}
	return sum
}

func (a large) String() string {
	digits := strconv.AppendInt(nil, int64(a[len(a)-1]), 10)
	for i := len(a) - 2; i >= 0; i-- {
		digits = append(digits, strconv.Itoa(limb + a[i])[1:]...)
	}
	return string(digits)
}

// cell is what a table holds for the count: itself, or else a number below −1.
func (a large) cell() int {
	top := len(a) - 1
	switch {
	case top == 0:
		return a[0]
	case top == 1 && a[1] <= largeCount/limb && a[1]*limb+a[0] < largeCount:
		return a[1]*limb + a[0]
	}
	digits := limbDigits * top
	first := a[top]
	for rest := first; rest > 0; rest /= 10 {
		digits++
	}
	for place := limb / 10; first < leading/10; place /= 10 {
		first = 10*first + a[top-1]/place%10
	}
	for first >= leading {
		first /= 10
	}
	return -(digits*leading + first)
}

func isLarge(cell int) bool { return cell < -1 }

func formatCount(cell int) string {
	if !isLarge(cell) {
		return strconv.Itoa(cell)
	}
	first := strconv.Itoa(-cell % leading)
	return first[:1] + "." + first[1:] + "e" + strconv.Itoa(-cell/leading-1)
}

func isRounded(text string) bool { return strings.Contains(text, "e") }

// Brief is an answer, or for a long one its two ends and its length.
func Brief(answer string) words.Phrase {
	const longest, kept = 42, 10
	if len(answer) <= longest {
		return words.Phrase(answer)
	}
	return longAnswer.With(answer[:kept], answer[len(answer)-kept:], len(answer))
}
