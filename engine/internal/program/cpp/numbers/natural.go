package numbers

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"
)

// natural is a whole number of any size, lowest word first, with no zero at the top.
// It is our own because math/big would bring fmt and reflect into what readers download.
type natural []uint64

const mostFives = 27 // that multiply to a single word

func (n natural) trimmed() natural {
	for len(n) > 0 && n[len(n)-1] == 0 {
		n = n[:len(n)-1]
	}
	return n
}

func (n natural) length() int {
	if len(n) == 0 {
		return 0
	}
	return 64*(len(n)-1) + bits.Len64(n[len(n)-1])
}

// multiplyAdd overwrites n.
func (n natural) multiplyAdd(factor, carry uint64) natural {
	for i, word := range n {
		high, low := bits.Mul64(word, factor)
		n[i], carry = bits.Add64(low, carry, 0)
		carry += high
	}
	return append(n, carry).trimmed()
}

// divide overwrites n.
func (n natural) divide(divisor uint64) (quotient natural, remainder uint64) {
	for i := len(n) - 1; i >= 0; i-- {
		n[i], remainder = bits.Div64(remainder, n[i], divisor)
	}
	return n.trimmed(), remainder
}

func (n natural) multiply(other natural) natural {
	result := make(natural, len(n)+len(other))
	for i, a := range n {
		var total Wide
		for j, b := range other {
			total = wideProduct(a, b).Add(Wide{Low: total.High}).Add(Wide{Low: result[i+j]})
			result[i+j] = total.Low
		}
		result[i+len(other)] = total.High
	}
	return result.trimmed()
}

func (n natural) shiftLeft(count int) natural {
	return append(make(natural, count/64), n...).multiplyAdd(1<<(count%64), 0)
}

// shorten keeps the top words, and says how many bits went. If any was set, so is the lowest that stays.
func (n natural) shorten(words int) (top natural, dropped int) {
	cut := max(len(n)-words, 0)
	if len(n[:cut].trimmed()) > 0 {
		n[cut] |= 1
	}
	return n[cut:], 64 * cut
}

func powerOfFive(count int) uint64 {
	power := uint64(1)
	for range count {
		power *= 5
	}
	return power
}

// multiplyByFives overwrites n.
func (n natural) multiplyByFives(count int) natural {
	for ; count > 0; count -= mostFives {
		n = n.multiplyAdd(powerOfFive(min(count, mostFives)), 0)
	}
	return n
}

// divideByFives overwrites n.
func (n natural) divideByFives(count int) (quotient natural, isExact bool) {
	isExact = true
	for ; count > 0; count -= mostFives {
		var remainder uint64
		n, remainder = n.divide(powerOfFive(min(count, mostFives)))
		isExact = isExact && remainder == 0
	}
	return n, isExact
}

// decimal overwrites n. Zero has no digits.
func (n natural) decimal() string {
	const width, unit = 19, 1e19
	var groups []string
	for len(n) > 0 {
		var remainder uint64
		n, remainder = n.divide(unit)
		group := strconv.FormatUint(remainder, 10)
		groups = append(groups, zeros(width-len(group))+group)
	}
	slices.Reverse(groups)
	return strings.TrimLeft(strings.Join(groups, ""), "0")
}

func zeros(count int) string { return strings.Repeat("0", max(count, 0)) }
