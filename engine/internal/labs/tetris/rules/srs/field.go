package srs

import "math/bits"

// The field's size.
const (
	Width  = 10
	Height = 40
)

// Field has a column in each word, with the floor at bit 0, so that one shift moves a piece at every height at once.
type Field [Width]uint64

// Lock fills the cells of a pose, and clears the full rows.
func (f *Field) Lock(p Pose) (cleared int) {
	for _, c := range shapes[p.Piece][p.Turn].cells {
		f[p.X+c.X] |= 1 << (p.Y + c.Y)
	}
	full := ^uint64(0)
	for _, column := range f {
		full &= column
	}
	for ; full != 0; cleared++ {
		row := uint64(1) << (bits.Len64(full) - 1)
		for x, column := range f {
			f[x] = column&(row-1) | column>>1&^(row-1)
		}
		full &^= row
	}
	return cleared
}

// height is that of the tallest column.
func (f *Field) height() int {
	var all uint64
	for _, column := range f {
		all |= column
	}
	return bits.Len64(all)
}
