// Package srs holds the guideline's pieces, their turns and kicks, and a quick
// search for every place where one can rest. Unlike the textbook's, its y points
// up. It knows nothing of time, score or drawing.
package srs

// Piece is a shape, in the order of Letters.
type Piece uint8

// Letters names the pieces, in the order of the textbook's bricks.
const Letters = "IOSZJLT"

const (
	iPiece Piece = iota
	oPiece
)

// Point is a cell, or an offset. X is from the left and y from the floor, both from 0.
type Point struct{ X, Y int }

// Turn counts quarter turns clockwise from how a piece appears.
type Turn uint8

// Pose is a piece in the field.
type Pose struct {
	Piece Piece
	Turn  Turn
	Point
}

// Start is where a search starts: flat, in rows 20 and 21, one below where the guideline has a piece appear.
// The published counts need that: from one row higher, IIIIII has 88 more.
func (p Piece) Start() Pose { return Pose{Piece: p, Point: Point{4, 19}} }

var spawnCells = [len(Letters)][4]Point{
	{{0, 0}, {-1, 0}, {1, 0}, {2, 0}},
	{{0, 0}, {1, 0}, {0, 1}, {1, 1}},
	{{0, 0}, {-1, 0}, {0, 1}, {1, 1}},
	{{0, 0}, {1, 0}, {0, 1}, {-1, 1}},
	{{0, 0}, {-1, 0}, {1, 0}, {-1, 1}},
	{{0, 0}, {-1, 0}, {1, 0}, {1, 1}},
	{{0, 0}, {-1, 0}, {1, 0}, {0, 1}},
}

// Cells are the four that a pose covers. I turns in its 4×4 box, O not at all, and the rest about a cell.
func (p Pose) Cells() [4]Point {
	cells := spawnCells[p.Piece]
	for i := range cells {
		c := &cells[i]
		for turn := Turn(0); turn < p.Turn && p.Piece != oPiece; turn++ {
			c.X, c.Y = c.Y, -c.X
			if p.Piece == iPiece {
				c.X++
			}
		}
		c.X, c.Y = c.X+p.X, c.Y+p.Y
	}
	return cells
}

// The tests of a clockwise turn from each Turn, after the one in place.
var (
	commonKicks = [4][4]Point{
		{{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}, {{1, 0}, {1, -1}, {0, 2}, {1, 2}},
		{{1, 0}, {1, 1}, {0, -2}, {1, -2}}, {{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
	}
	iKicks = [4][4]Point{
		{{-2, 0}, {1, 0}, {-2, -1}, {1, 2}}, {{-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
		{{2, 0}, {-1, 0}, {2, 1}, {-1, -2}}, {{1, 0}, {-2, 0}, {1, -2}, {-2, 1}},
	}
)

// Kicks gives the Turn that a quarter turn leads to, and the offsets to try in order. O has only the first.
func (p Piece) Kicks(from Turn, clockwise bool) (to Turn, tests []Point) {
	to = (from + 1) % 4
	row := from
	sign := 1
	if !clockwise {
		// The opposite turn negates the list.
		to = (from + 3) % 4
		row = to
		sign = -1
	}
	tests = []Point{{}}
	table := &commonKicks
	switch p {
	case oPiece:
		return to, tests
	case iPiece:
		table = &iKicks
	}
	for _, kick := range table[row] {
		tests = append(tests, Point{sign * kick.X, sign * kick.Y})
	}
	return to, tests
}
