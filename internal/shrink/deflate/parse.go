package deflate

import (
	"math"
	"math/bits"
	"slices"
)

// bit is the unit of prices. They are whole numbers, so that every machine writes the same file.
const bit = 256

// log2 is in that unit. It draws a parabola between powers of two, which is right to a hundredth of a bit.
func log2(n int) int {
	const bulge = 88
	whole := bits.Len(uint(n)) - 1
	part := n*bit>>whole - bit
	return whole*bit + part + bulge*part*(bit-part)/(bit*bit)
}

// symbolPrices is about what each symbol takes in a code that is made for these counts.
func symbolPrices(counts []int) []int {
	total := 1
	for _, count := range counts {
		total += count
	}
	prices := make([]int, len(counts))
	for symbol, count := range counts {
		prices[symbol] = max(log2(2*total)-log2(max(2*count, 1)), bit) // an unused one counts half
	}
	return prices
}

// A parser chooses tokens for data.
type parser struct {
	data    []byte
	matches matches
	steps   []step // used again by each parse
}

// A step is the last of the cheapest tokens that lead to a position.
type step struct {
	token
	total int32
}

// parse finds the cheapest tokens for a block, at the prices that its counts give.
func (p *parser) parse(b *block) []token {
	literalPrices, distancePrices := symbolPrices(b.literals[:]), symbolPrices(b.distances[:])
	var lengthPrices [longestMatch + 1]int32
	for length := uint16(shortestMatch); length <= longestMatch; length++ {
		s := lengthSymbol(length)
		lengthPrices[length] = int32(literalPrices[s.symbol] + s.extraBits*bit)
	}
	p.steps = append(p.steps[:0], step{})
	for range b.end - b.start {
		p.steps = append(p.steps, step{total: math.MaxInt32})
	}
	for i, value := range p.data[b.start:b.end] {
		ahead := p.steps[i:]
		ahead[1].offer(literal(value), ahead[0].total+int32(literalPrices[value]))
		length := shortestMatch
		for _, match := range p.matches.at(b.start + i) {
			s := distanceSymbol(match.distance)
			total := ahead[0].total + int32(distancePrices[s.symbol]+s.extraBits*bit)
			for longest := min(int(match.length), len(ahead)-1); length <= longest; length++ {
				ahead[length].offer(token{uint16(length), match.distance}, total+lengthPrices[length])
			}
		}
	}
	var tokens []token
	for i := len(p.steps) - 1; i > 0; i -= int(p.steps[i].length) {
		tokens = append(tokens, p.steps[i].token)
	}
	slices.Reverse(tokens)
	return tokens
}

func (s *step) offer(t token, total int32) {
	if total < s.total {
		*s = step{t, total}
	}
}

// refine parses a block again and again, since each parse gives better prices for the next.
func (p *parser) refine(b *block) (tokens []token) {
	const rounds = 2
	for range rounds {
		tokens = p.parse(b)
		b.counts = countSymbols(tokens)
	}
	return tokens
}
