package deflate

import (
	"math/bits"
	"slices"
)

// A code has a word for each symbol.
type code []word

// A word's bits are in the order of writing, from the lowest.
type word struct{ bits, length int }

// huffman makes a code with no word over so many bits. It has two words at least, as decoders want it complete.
func huffman(counts []int, longest int) code {
	weights := slices.Clone(counts)
	for symbol := 0; len(usedSymbols(weights)) < 2; symbol++ {
		weights[symbol] = max(weights[symbol], 1)
	}
	for least := 2; ; least *= 2 {
		lengths := depths(weights)
		if slices.Max(lengths) <= longest {
			return canonical(lengths)
		}
		for _, symbol := range usedSymbols(weights) {
			weights[symbol] = max(weights[symbol], least)
		}
	}
}

func usedSymbols(weights []int) (used []int) {
	for symbol, weight := range weights {
		if weight > 0 {
			used = append(used, symbol)
		}
	}
	return used
}

// depths builds Huffman's tree, by joining the two lightest until one is left.
func depths(weights []int) []int {
	type tree struct {
		weight  int
		symbols []int
	}
	var trees []tree
	for _, symbol := range usedSymbols(weights) {
		trees = append(trees, tree{weights[symbol], []int{symbol}})
	}
	slices.SortStableFunc(trees, func(a, b tree) int { return a.weight - b.weight })
	depth := make([]int, len(weights))
	for len(trees) > 1 {
		joined := tree{trees[0].weight + trees[1].weight, slices.Concat(trees[0].symbols, trees[1].symbols)}
		for _, symbol := range joined.symbols {
			depth[symbol]++
		}
		trees = trees[2:]
		place, _ := slices.BinarySearchFunc(trees, joined.weight+1, func(t tree, weight int) int { return t.weight - weight })
		trees = slices.Insert(trees, place, joined)
	}
	return depth
}

// canonical is the code that a decoder makes of these lengths.
func canonical(lengths []int) code {
	c := make(code, len(lengths))
	next := uint16(0)
	for length := 1; length <= longestWord; length++ {
		for symbol := range lengths {
			if lengths[symbol] == length {
				c[symbol] = word{int(bits.Reverse16(next) >> (16 - length)), length}
				next++
			}
		}
		next *= 2
	}
	return c
}

// lengths leaves out the unused symbols at the end.
func (c code) lengths() (all []int) {
	for _, w := range c {
		all = append(all, w.length)
	}
	for all[len(all)-1] == 0 {
		all = all[:len(all)-1]
	}
	return all
}
