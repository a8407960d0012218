package rules

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// Terrain is an input of Downhill.
type Terrain struct {
	Rows, Columns int
	Heights       []int32
}

// ReadTerrain reads the size and the heights.
func ReadTerrain(input string) (Terrain, *words.Problem) {
	const longestSide = 1000
	t := scan(input)
	rows := t.number(aRowCount, 1, longestSide)
	columns := t.number(aColumnCount, 1, longestSide)
	heights := t.list(rows*columns, aHeight, math.MinInt32, math.MaxInt32, tooFewHeights, allHeightsRead)
	return Terrain{Rows: rows, Columns: columns, Heights: heights}, t.problem
}

// The directions, in the order that the post tries them.
const (
	right = iota
	down
	left
	up
	directions
)

var columnChange = [directions]int{right: 1, left: -1}

// neighbour is the cell beside another, or −1 off the map.
func (t *Terrain) neighbour(cell, column, direction int) int {
	switch {
	case direction == right && column+1 < t.Columns:
		return cell + 1
	case direction == down && cell+t.Columns < len(t.Heights):
		return cell + t.Columns
	case direction == left && column > 0:
		return cell - 1
	case direction == up && cell >= t.Columns:
		return cell - t.Columns
	}
	return -1
}

// padded is the terrain with one more column, of the zeros that a larger array holds there.
func (t *Terrain) padded() Terrain {
	wider := Terrain{t.Rows, t.Columns + 1, make([]int32, len(t.Heights)+t.Rows)}
	for row := range t.Rows {
		copy(wider.Heights[row*wider.Columns:], t.Heights[row*t.Columns:][:t.Columns])
	}
	return wider
}

// callers counts, for each cell, the cells that the search will step down to it from.
func (t *Terrain) callers(goal int) []uint8 {
	counts := make([]uint8, len(t.Heights))
	waiting := []int32{0}
	for len(waiting) > 0 {
		cell := int(waiting[len(waiting)-1])
		waiting = waiting[:len(waiting)-1]
		for direction := 0; direction < directions && cell != goal; direction++ {
			next := t.neighbour(cell, cell%t.Columns, direction)
			if next < 0 || t.Heights[next] >= t.Heights[cell] {
				continue
			}
			counts[next]++
			if counts[next] == 1 {
				waiting = append(waiting, int32(next))
			}
		}
	}
	return counts
}
