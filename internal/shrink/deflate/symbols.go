package deflate

import "math/bits"

const (
	shortestMatch = 3
	longestMatch  = 258
	window        = 1 << 15

	// Literals, the end of a block and lengths share one alphabet. Distances have another.
	endOfBlock      = 256
	firstLength     = 257
	literalSymbols  = 286
	distanceSymbols = 30
)

// A token repeats so many bytes from so far back. One of length 1 is a literal.
type token struct {
	length   uint16
	distance uint16 // or the literal
}

func literal(b byte) token      { return token{length: 1, distance: uint16(b)} }
func (t token) isLiteral() bool { return t.length == 1 }

// A number is written as a symbol for its range, and then extra bits for its place in that range.
type ranged struct{ symbol, extraBits, extra int }

func lengthSymbol(length uint16) ranged {
	if length == longestMatch {
		return ranged{symbol: literalSymbols - 1}
	}
	n := int(length) - shortestMatch
	extraBits := max(bits.Len(uint(n))-3, 0)
	return ranged{firstLength + 4*extraBits + n>>extraBits, extraBits, n & (1<<extraBits - 1)}
}

func distanceSymbol(distance uint16) ranged {
	n := int(distance) - 1
	extraBits := max(bits.Len(uint(n))-2, 0)
	return ranged{2*extraBits + n>>extraBits, extraBits, n & (1<<extraBits - 1)}
}

// counts says how often a block uses each symbol.
type counts struct {
	literals  [literalSymbols]int
	distances [distanceSymbols]int
}

func countSymbols(tokens []token) (c counts) {
	c.literals[endOfBlock] = 1
	for _, t := range tokens {
		if t.isLiteral() {
			c.literals[t.distance]++
			continue
		}
		c.literals[lengthSymbol(t.length).symbol]++
		c.distances[distanceSymbol(t.distance).symbol]++
	}
	return c
}

func (c counts) plus(other *counts) counts {
	for symbol, count := range other.literals {
		c.literals[symbol] += count
	}
	for symbol, count := range other.distances {
		c.distances[symbol] += count
	}
	return c
}
