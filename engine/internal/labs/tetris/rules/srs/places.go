package srs

import "math/bits"

// shape is one Turn of a piece, worked out for the search.
type shape struct {
	cells       [4]Point
	left, right int // the least and greatest x at which it is inside the field
	below       int // rows of it under its own point
	turns       [2]struct {
		to    Turn
		tests []Point
	}

	// The first Turn that covers the same cells, and how far off its point then is.
	twin      Turn
	twinShift Point
}

var shapes = func() (all [len(Letters)][4]shape) {
	for piece := range all {
		var corners [4]Point
		var prints [4]uint16 // the cells, as bits of a 4×4 square at the corner
		for turn := range all[piece] {
			s := &all[piece][turn]
			corner := Point{Width, Height}
			most := -Width
			s.cells = Pose{Piece: Piece(piece), Turn: Turn(turn)}.Cells()
			for _, c := range s.cells {
				corner = Point{min(corner.X, c.X), min(corner.Y, c.Y)}
				most = max(most, c.X)
			}
			for _, c := range s.cells {
				prints[turn] |= 1 << (4*(c.Y-corner.Y) + c.X - corner.X)
			}
			corners[turn] = corner
			s.left = -corner.X
			s.right = Width - 1 - most
			s.below = -corner.Y
			for prints[s.twin] != prints[turn] {
				s.twin++
			}
			s.twinShift = Point{corner.X - corners[s.twin].X, corner.Y - corners[s.twin].Y}
			for way := range s.turns {
				s.turns[way].to, s.turns[way].tests = Piece(piece).Kicks(Turn(turn), way == 0)
			}
		}
	}
	return all
}()

// margin leaves room for any kick from any x, so that the search needs no test of the walls.
const margin, span = 3, 16

// Places has, for each Turn and x, a bit for each y.
type Places [4][span]uint64

// Count is how many places there are.
func (p *Places) Count() (n int) {
	for turn := range p {
		for _, heights := range p[turn][margin-1 : margin+Width] {
			n += bits.OnesCount64(heights)
		}
	}
	return n
}

// Each visits the places of a piece, by Turn, x and y.
func (p *Places) Each(piece Piece, visit func(Pose)) {
	for turn := range p {
		for at, heights := range &p[turn] {
			for ; heights != 0; heights &= heights - 1 {
				visit(Pose{piece, Turn(turn), Point{at - margin, bits.TrailingZeros64(heights)}})
			}
		}
	}
}

func shifted(heights uint64, up int) uint64 { return bits.RotateLeft64(heights, up) }

// RestingPlaces finds where a piece can come to rest, by any mix of shifts, drops of one row
// and quarter turns from its start. Of places that cover the same cells, it gives one.
func (f *Field) RestingPlaces(piece Piece) (resting Places) {
	const ceiling = 1<<(Height-2) - 1
	turns := shapes[piece][:]
	if piece == oPiece {
		turns = turns[:1]
	}
	// Under a low stack a piece can be turned and shifted anywhere in the open, and dropped straight from there.
	start := piece.Start()
	isOpen := f.height() <= start.Y-4
	overhung := false
	var free, reached Places
	for turn := range turns {
		s := &turns[turn]
		for x := s.left; x <= s.right; x++ {
			blocked := uint64(1)<<s.below - 1
			for _, c := range &s.cells {
				blocked |= f[x+c.X] << 2 >> (2 + c.Y) // down by c.Y, which may be as low as −2
			}
			free[turn][x+margin] = ceiling &^ blocked
			if isOpen {
				reached[turn][x+margin] = ceiling &^ (1<<bits.Len64(blocked) - 1)
				overhung = overhung || blocked&(blocked+1) != 0
			}
		}
	}
	if !isOpen {
		reached[0][start.X+margin] = 1 << start.Y & free[0][start.X+margin]
	}
	if !isOpen || overhung {
		spread(turns, &free, &reached)
	}
	for turn := range turns {
		s := &turns[turn]
		for at := s.left + margin; at <= s.right+margin; at++ {
			resting[s.twin][at+s.twinShift.X] |= shifted(reached[turn][at]&^(free[turn][at]<<1), s.twinShift.Y)
		}
	}
	return resting
}

// spread makes every move from all that is reached, until nothing is new.
func spread(turns []shape, free, reached *Places) {
	for grew := true; grew; {
		grew = false
		add := func(turn Turn, at int, heights uint64) {
			if heights&^reached[turn][at] != 0 {
				reached[turn][at] |= heights
				grew = true
			}
		}
		for turn := range Turn(len(turns)) {
			s := &turns[turn]
			for at := s.left + margin; at <= s.right+margin; at++ {
				room := free[turn][at]
				heights := reached[turn][at] | (reached[turn][at-1]|reached[turn][at+1])&room
				for lower := heights >> 1 & room; lower&^heights != 0; lower = heights >> 1 & room {
					heights |= lower
				}
				add(turn, at, heights)
				for way := 0; way < len(s.turns) && len(turns) > 1; way++ {
					to := s.turns[way].to
					waiting := heights
					for _, kick := range s.turns[way].tests {
						kicked := shifted(waiting, kick.Y) & free[to][at+kick.X]
						add(to, at+kick.X, kicked)
						waiting &^= shifted(kicked, -kick.Y)
						if waiting == 0 {
							break
						}
					}
				}
			}
		}
	}
}
