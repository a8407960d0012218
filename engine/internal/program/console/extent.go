package console

import "math/bits"

// Extent is the columns and the rows that have something in them.
type Extent struct{ Columns, Rows Set }

// Set is one of columns, or of rows.
type Set [MostColumns / 64]uint64

// Has reports whether a number is in it.
func (s *Set) Has(n int) bool { return n >= 0 && n < MostColumns && s[n/64]>>(n%64)&1 != 0 }

// Add puts a number in it.
func (s *Set) Add(n int) { s[n/64] |= 1 << (n % 64) }

// Bounds is its least number, and the one after its greatest. Both are 0 if it is empty.
func (s *Set) Bounds() (first, end int) {
	for i, word := range s {
		if word == 0 {
			continue
		}
		if end == 0 {
			first = 64*i + bits.TrailingZeros64(word)
		}
		end = 64*i + bits.Len64(word)
	}
	return first, end
}

// Add takes in another.
func (e *Extent) Add(other Extent) {
	for i := range e.Columns {
		e.Columns[i] |= other.Columns[i]
		e.Rows[i] |= other.Rows[i]
	}
}

// ExtentOf measures a screen.
func ExtentOf(s *Screen) (e Extent) {
	s.eachInked(func(x, y int) {
		e.Columns.Add(x)
		e.Rows.Add(y)
	})
	return e
}

func (s *Screen) eachInked(visit func(x, y int)) {
	for y := range s.rows {
		hasInk := false
		for x, cell := range s.rows[y].cells {
			if cell.Letter != RightHalf {
				hasInk = s.isInked(cell)
			}
			if hasInk {
				visit(x, y)
			}
		}
	}
}

// isOtherPicture tells a new kind of picture from the last one drawn again. A thing that has only moved has as much ink as before.
func isOtherPicture(before, after *Screen) bool {
	const leastInk, largestThing = 16, 100
	old, kept, now := 0, 0, 0
	before.eachInked(func(x, y int) {
		if old++; after.HasInk(x, y) {
			kept++
		}
	})
	after.eachInked(func(int, int) { now++ })
	mayHaveMoved := old < largestThing && 12*min(old, now) >= 11*max(old, now)
	return max(old, now) >= leastInk && !mayHaveMoved && 2*kept < old
}
