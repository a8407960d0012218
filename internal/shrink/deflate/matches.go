package deflate

import (
	"encoding/binary"
	"math/bits"
)

// matches has, for each position, the matches that are longer than every nearer one, from the shortest on.
type matches struct {
	all    []token
	starts []int32 // in all, for each position and for the end
}

func (m *matches) at(position int) []token { return m.all[m.starts[position]:m.starts[position+1]] }

const (
	hashBits = 16
	deepest  = 48 // comparisons in one search
	nowhere  = -window
)

// A matchFinder keeps the window's positions in binary trees, one for each hash of three bytes.
// A tree is sorted by the bytes that follow, and a position lies above all older ones.
type matchFinder struct {
	data            []byte
	roots           [1 << hashBits]int32
	smaller, larger [window]int32
}

func findMatches(data []byte) matches {
	f := &matchFinder{data: data}
	for i := range f.roots {
		f.roots[i] = nowhere
	}
	m := matches{starts: make([]int32, len(data)+1), all: make([]token, 0, 2*len(data))}
	covered := 0 // by a match that cannot be longer. To weigh others within it would take long and gain little.
	for position := range data {
		found := f.insert(position, m.all)
		if position >= covered && len(found) > len(m.all) {
			m.all = found
			if found[len(found)-1].length == longestMatch {
				covered = position + longestMatch
			}
		}
		m.starts[position+1] = int32(len(m.all))
	}
	return m
}

// insert makes a position the root of its tree, and appends the matches that it meets on the way.
func (f *matchFinder) insert(position int, found []token) []token {
	ahead := f.data[position:min(position+longestMatch, len(f.data))]
	if len(ahead) < shortestMatch {
		return found
	}
	root := &f.roots[hash(ahead)]
	node := int(*root)
	*root = int32(position)

	// Where the next smaller and larger nodes are to hang, and how many bytes the last of each had in common.
	smaller, larger := &f.smaller[position%window], &f.larger[position%window]
	smallerLength, largerLength := 0, 0
	longest := shortestMatch - 1
	for depth := 0; depth < deepest && position-node < window; depth++ {
		length := min(smallerLength, largerLength)
		length += commonLength(ahead[length:], f.data[node+length:])
		if length > longest {
			longest = length
			found = append(found, token{length: uint16(length), distance: uint16(position - node)})
		}
		slot := node % window
		switch {
		case length == len(ahead): // the position takes this node's place
			*smaller, *larger = f.smaller[slot], f.larger[slot]
			return found
		case f.data[node+length] < ahead[length]:
			*smaller = int32(node)
			smaller, smallerLength = &f.larger[slot], length
			node = int(*smaller)
		default:
			*larger = int32(node)
			larger, largerLength = &f.smaller[slot], length
			node = int(*larger)
		}
	}
	*smaller, *larger = nowhere, nowhere
	return found
}

func hash(b []byte) uint32 {
	const goldenRatio = 0x9e3779b1
	return (uint32(b[0]) | uint32(b[1])<<8 | uint32(b[2])<<16) * goldenRatio >> (32 - hashBits)
}

// commonLength takes a b that is at least as long as a.
func commonLength(a, b []byte) (n int) {
	for ; n+8 <= len(a); n += 8 {
		if differs := binary.LittleEndian.Uint64(a[n:]) ^ binary.LittleEndian.Uint64(b[n:]); differs != 0 {
			return n + bits.TrailingZeros64(differs)/8
		}
	}
	for n < len(a) && a[n] == b[n] {
		n++
	}
	return n
}
