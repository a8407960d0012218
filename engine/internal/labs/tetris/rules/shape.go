// Package rules holds the game under the textbook's rules and the guideline's:
// its bricks, its well, its moves as text, and its bots. It knows nothing of
// drawing, and of time only ticks.
package rules

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/srs"
)

// Point is a tile of the well, or an offset from a pivot. Y points down.
type Point struct{ X, Y int }

// Blocks is the four offsets of one rotation. A smaller brick repeats one.
type Blocks [4]Point

// Rotations is a brick's row of the table. The next is a quarter turn counter-clockwise.
type Rotations [4]Blocks

// Letters names the textbook's bricks, in its order.
const Letters = srs.Letters

// spareLetters are for a table's other bricks.
const spareLetters = "ABCDEFGHKMNPQRUVW"

// MostBricks is the limit of a table.
const MostBricks = len(Letters + spareLetters)

// Shape is the textbook's table, with each pivot first.
var Shape = []Rotations{
	twice(Blocks{{0, 0}, {1, 0}, {2, 0}, {-1, 0}}, Blocks{{0, 0}, {0, 1}, {0, -1}, {0, -2}}),
	twice(Blocks{{0, 0}, {1, 0}, {0, 1}, {1, 1}}, Blocks{{0, 0}, {1, 0}, {0, 1}, {1, 1}}),
	twice(Blocks{{0, 0}, {-1, 0}, {0, -1}, {1, -1}}, Blocks{{0, 0}, {0, 1}, {-1, 0}, {-1, -1}}),
	twice(Blocks{{0, 0}, {-1, -1}, {0, -1}, {1, 0}}, Blocks{{0, 0}, {-1, 0}, {-1, 1}, {0, -1}}),
	{
		{{0, 0}, {-1, 0}, {1, 0}, {-1, -1}}, {{0, 0}, {0, -1}, {0, 1}, {-1, 1}},
		{{0, 0}, {-1, 0}, {1, 0}, {1, 1}}, {{0, 0}, {0, -1}, {0, 1}, {1, -1}},
	},
	{
		{{0, 0}, {1, 0}, {-1, 0}, {1, -1}}, {{0, 0}, {0, 1}, {0, -1}, {-1, -1}},
		{{0, 0}, {1, 0}, {-1, 0}, {-1, 1}}, {{0, 0}, {0, -1}, {0, 1}, {1, 1}},
	},
	{
		{{0, 0}, {-1, 0}, {1, 0}, {0, 1}}, {{0, 0}, {0, -1}, {0, 1}, {1, 0}},
		{{0, 0}, {-1, 0}, {1, 0}, {0, -1}}, {{0, 0}, {-1, 0}, {0, -1}, {0, 1}},
	},
}

// twice is a brick that looks the same after a half turn.
func twice(flat, turned Blocks) Rotations { return Rotations{flat, turned, flat, turned} }

// Bounds is the top left and the bottom right of the blocks.
func (b Blocks) Bounds() (least, most Point) {
	least, most = b[0], b[0]
	for _, p := range b {
		least = Point{min(least.X, p.X), min(least.Y, p.Y)}
		most = Point{max(most.X, p.X), max(most.Y, p.Y)}
	}
	return least, most
}

// Moved is the blocks, each shifted by the same offset.
func (b Blocks) Moved(x, y int) Blocks {
	for i := range b {
		b[i].X += x
		b[i].Y += y
	}
	return b
}

// Turned is a quarter turn counter-clockwise about (0,0).
func (b Blocks) Turned() Blocks {
	for i, p := range b {
		b[i] = Point{p.Y, -p.X}
	}
	return b
}

// Has reports whether a block lies on p.
func (b Blocks) Has(p Point) bool { return b[0] == p || b[1] == p || b[2] == p || b[3] == p }

// Covers reports whether both lie on the same tiles, in any order.
func (b Blocks) Covers(other Blocks) bool {
	for i := range b {
		if !b.Has(other[i]) || !other.Has(b[i]) {
			return false
		}
	}
	return true
}

// Resembles reports whether a shift makes one cover the other.
func (b Blocks) Resembles(other Blocks) bool {
	from, fromEnd := b.Bounds()
	to, toEnd := other.Bounds()
	dx, dy := to.X-from.X, to.Y-from.Y
	isSameSize := toEnd.X-fromEnd.X == dx && toEnd.Y-fromEnd.Y == dy
	return isSameSize && b.Moved(dx, dy).Covers(other)
}

// TurnsInto reports whether turns and a shift make one cover the other.
func (b Blocks) TurnsInto(other Blocks) bool {
	for range len(Rotations{}) {
		if b.Resembles(other) {
			return true
		}
		b = b.Turned()
	}
	return false
}

// Tiles is the blocks without repeats.
func (b Blocks) Tiles() []Point {
	tiles := make([]Point, 0, len(b))
	for i, p := range b {
		if !slices.Contains(b[:i], p) {
			tiles = append(tiles, p)
		}
	}
	return tiles
}

// InReadingOrder is the Tiles by rows, from the top left.
func (b Blocks) InReadingOrder() (tiles []Point) {
	least, most := b.Bounds()
	for y := least.Y; y <= most.Y; y++ {
		for x := least.X; x <= most.X; x++ {
			if b.Has(Point{x, y}) {
				tiles = append(tiles, Point{x, y})
			}
		}
	}
	return tiles
}

// Joined reports whether the blocks hold together by their sides.
func (b Blocks) Joined() bool {
	// So few tiles make no ring but the square, so counting the sides that they share is enough.
	tiles := b.Tiles()
	shared := 0
	for _, p := range tiles {
		for _, next := range [...]Point{{p.X + 1, p.Y}, {p.X, p.Y + 1}} {
			if b.Has(next) {
				shared++
			}
		}
	}
	return shared >= len(tiles)-1
}

// Tetromino is the letter of the one that a brick is in all its rotations, or "" if there is none.
func (r *Rotations) Tetromino() string {
	for i := range Shape {
		if !slices.ContainsFunc(r[:], func(b Blocks) bool { return !Shape[i][0].TurnsInto(b) }) {
			return Letters[i : i+1]
		}
	}
	return ""
}

// Distinct lists the rotations that resemble no earlier one.
func (r *Rotations) Distinct() (distinct []int) {
	for rot := range r {
		first := 0
		for !r[first].Resembles(r[rot]) {
			first++
		}
		if first == rot {
			distinct = append(distinct, rot)
		}
	}
	return distinct
}
