package deflate

import "testing"

func TestACodeIsCompleteAndWithinItsLimit(t *testing.T) {
	for name, counts := range map[string][]int{
		"no symbol":            {0, 0, 0},
		"one symbol":           {0, 0, 9},
		"the deepest of trees": {1, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233},
	} {
		room := 1 << longestHeaderWord
		for symbol, w := range huffman(counts, longestHeaderWord) {
			if w.length > longestHeaderWord || w.length == 0 && counts[symbol] > 0 {
				t.Fatalf("%s: symbol %d has %d bits", name, symbol, w.length)
			}
			if w.length > 0 {
				room -= 1 << (longestHeaderWord - w.length)
			}
		}
		if room != 0 {
			t.Errorf("%s: there is room for %d more words", name, room)
		}
	}
}
