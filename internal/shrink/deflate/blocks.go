package deflate

import "slices"

const (
	shortestBlock = 2 << 10
	longestBlock  = 256 << 10 // so that its price fits 32 bits
)

// A block is a stretch of the data that has Huffman codes of its own.
type block struct {
	start, end int
	counts
	gain int // from joining the next block to it
}

// blocks cuts the data into short blocks, and then joins the neighbours that gain most, while any do.
func (p *parser) blocks() []*block {
	var all []*block
	for start := 0; start < len(p.data) || all == nil; start += shortestBlock {
		b := &block{start: start, end: min(start+shortestBlock, len(p.data))}
		b.counts = p.guessCounts(b)
		b.counts = countSymbols(p.parse(b))
		all = append(all, b)
	}
	weigh := func(i int) {
		all[i].gain = 0
		if i+1 < len(all) && all[i+1].end-all[i].start <= longestBlock {
			joined := all[i].plus(&all[i+1].counts)
			all[i].gain = all[i].price() + all[i+1].price() - joined.price()
		}
	}
	for i := range all {
		weigh(i)
	}
	for {
		best := 0
		for i, b := range all {
			if b.gain > all[best].gain {
				best = i
			}
		}
		if all[best].gain <= 0 {
			return all
		}
		all[best].end = all[best+1].end
		all[best].counts = all[best].plus(&all[best+1].counts)
		all = slices.Delete(all, best+1, best+2)
		weigh(max(best-1, 0))
		weigh(best)
	}
}

// guessCounts takes the longest match wherever that is long enough to be sure of.
func (p *parser) guessCounts(b *block) counts {
	const longEnough = 5
	var tokens []token
	for position := b.start; position < b.end; {
		next := literal(p.data[position])
		if found := p.matches.at(position); len(found) > 0 && found[len(found)-1].length >= longEnough {
			next = found[len(found)-1]
		}
		tokens = append(tokens, next)
		position += int(next.length)
	}
	return countSymbols(tokens)
}

// price is about what a block's symbols and its header take.
func (c *counts) price() int {
	const header, headerPerSymbol = 100 * bit, 3 * bit
	total := header
	for _, alphabet := range [][]int{c.literals[:], c.distances[:]} {
		for symbol, price := range symbolPrices(alphabet) {
			if count := alphabet[symbol]; count > 0 {
				total += count*price + headerPerSymbol
			}
		}
	}
	return total
}
