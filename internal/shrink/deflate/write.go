package deflate

const (
	longestWord       = 15
	longestHeaderWord = 7

	ownCodes = 2 // the kind of block

	// A header's alphabet has the lengths of words, and then these.
	repeatLast = 16
	someZeros  = 17
	manyZeros  = 18
)

var headerOrder = []int{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15}

type bitWriter struct {
	bytes   []byte
	pending word
}

func (w *bitWriter) write(bits, length int) {
	w.pending.bits |= bits << w.pending.length
	w.pending.length += length
	for w.pending.length >= 8 {
		w.bytes = append(w.bytes, byte(w.pending.bits))
		w.pending = word{w.pending.bits >> 8, w.pending.length - 8}
	}
}

func (w *bitWriter) finish() []byte {
	w.write(0, 7)
	return w.bytes
}

func (w *bitWriter) writeSymbol(c code, s ranged) {
	w.write(c[s.symbol].bits, c[s.symbol].length)
	w.write(s.extra, s.extraBits)
}

func (w *bitWriter) writeBlock(tokens []token, isLast bool) {
	c := countSymbols(tokens)
	literals, distances := huffman(c.literals[:], longestWord), huffman(c.distances[:], longestWord)
	last := 0
	if isLast {
		last = 1
	}
	w.write(last, 1)
	w.write(ownCodes, 2)
	w.writeHeader(literals.lengths(), distances.lengths())
	for _, t := range tokens {
		if t.isLiteral() {
			w.writeSymbol(literals, ranged{symbol: int(t.distance)})
			continue
		}
		w.writeSymbol(literals, lengthSymbol(t.length))
		w.writeSymbol(distances, distanceSymbol(t.distance))
	}
	w.writeSymbol(literals, ranged{symbol: endOfBlock})
}

// writeHeader gives the lengths of a block's words, in a code of their own.
func (w *bitWriter) writeHeader(literals, distances []int) {
	symbols := withRuns(append(literals, distances...))
	counts := make([]int, len(headerOrder))
	for _, s := range symbols {
		counts[s.symbol]++
	}
	c := huffman(counts, longestHeaderWord)
	w.write(len(literals)-firstLength, 5)
	w.write(len(distances)-1, 5)
	w.write(len(headerOrder)-4, 4)
	for _, symbol := range headerOrder {
		w.write(c[symbol].length, 3)
	}
	for _, s := range symbols {
		w.writeSymbol(c, s)
	}
}

// withRuns writes each run of equal lengths as one symbol.
func withRuns(lengths []int) (symbols []ranged) {
	for i := 0; i < len(lengths); {
		run := 1
		for i+run < len(lengths) && lengths[i+run] == lengths[i] {
			run++
		}
		switch {
		case lengths[i] == 0 && run >= 11:
			run = min(run, 138)
			symbols = append(symbols, ranged{manyZeros, 7, run - 11})
		case lengths[i] == 0 && run >= 3:
			symbols = append(symbols, ranged{someZeros, 3, run - 3})
		case i > 0 && lengths[i] == lengths[i-1] && run >= 3:
			run = min(run, 6)
			symbols = append(symbols, ranged{repeatLast, 2, run - 3})
		default:
			run = 1
			symbols = append(symbols, ranged{symbol: lengths[i]})
		}
		i += run
	}
	return symbols
}
