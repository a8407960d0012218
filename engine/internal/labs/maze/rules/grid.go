// Package rules holds the maze's grids, the ways to make, read and write them, and the ways
// through them. It knows nothing of drawing.
package rules

import (
	"math/bits"
	"slices"
)

// MaxSide is the most rows or columns of tiles.
const MaxSide = 4097

// Pos is a tile's index in a grid that has a ring of wall round it, so that no
// move needs a bounds check.
type Pos int32

// A tile is 0 for a wall. An open one has its cost, less one, in its upper half.
const (
	open      = 1
	goalMark  = 2
	costShift = 4
)

// maxPrice is the most that a tile can cost.
const maxPrice = 9

// Grid is a maze. One with thin walls is stored as tiles too: its cells are the
// tiles with odd row and column, and a move there crosses two.
type Grid struct {
	Rows, Cols int // in tiles
	Thin       bool
	Weighted   bool // some tile may cost more than 1
	Turn       Dir  // the least turn: Quarter or Eighth
	Start      Pos
	Heading    Dir
	Goals      []Pos

	tiles       []uint8
	front, move [DirCount]Pos
}

// newGrid is all wall.
func newGrid(rows, cols int, thin bool) *Grid {
	g := &Grid{Rows: rows, Cols: cols, Turn: Quarter, tiles: make([]uint8, (rows+2)*(cols+2))}
	g.setThin(thin)
	return g
}

func (g *Grid) setThin(thin bool) {
	g.Thin = thin
	for d := range DirCount {
		dr, dc := d.Front()
		g.front[d] = Pos(dr*(g.Cols+2) + dc)
		g.move[d] = g.front[d] * Pos(g.Stride())
	}
}

// Copy is a grid with tiles of its own.
func (g *Grid) Copy() *Grid {
	c := *g
	c.tiles = slices.Clone(g.tiles)
	return &c
}

// Stride is how many tiles a move crosses.
func (g *Grid) Stride() int {
	if g.Thin {
		return 2
	}
	return 1
}

// Size is the length of a table indexed by Pos.
func (g *Grid) Size() int { return len(g.tiles) }

// At is the tile in a row and column.
func (g *Grid) At(row, col int) Pos { return Pos((row+1)*(g.Cols+2) + col + 1) }

// Tile is the inverse of At.
func (g *Grid) Tile(p Pos) (row, col int) {
	row = int(uint32(p) / uint32(g.Cols+2))
	return row - 1, int(p) - row*(g.Cols+2) - 1
}

// Cells is the size in places where a walker can stand.
func (g *Grid) Cells() (rows, cols int) { return g.Rows / g.Stride(), g.Cols / g.Stride() }

// Cell is the position that users see: in cells where walls are thin, else in tiles.
func (g *Grid) Cell(p Pos) (row, col int) {
	row, col = g.Tile(p)
	if g.Thin {
		return row >> 1, col >> 1
	}
	return row, col
}

// AtCell is the inverse of Cell; ok is false outside the maze.
func (g *Grid) AtCell(row, col int) (p Pos, ok bool) {
	rows, cols := g.Cells()
	s := g.Stride()
	return g.At(row*s+s-1, col*s+s-1), row >= 0 && col >= 0 && row < rows && col < cols
}

// Price is what entering a tile costs, and 0 for a wall.
func (g *Grid) Price(p Pos) int { return int(g.tiles[p]>>costShift + g.tiles[p]&open) }

// SetPrice makes a tile wall, with 0, or open at a price up to 9.
func (g *Grid) SetPrice(p Pos, price int) {
	g.tiles[p] &= goalMark
	if price > 0 {
		g.tiles[p] |= open | uint8(price-1)<<costShift
	}
	g.Weighted = g.Weighted || price > 1
}

// Open reports whether a tile is not wall.
func (g *Grid) Open(p Pos) bool { return g.tiles[p]&open != 0 }

// IsGoal reports whether a tile is one of the goals.
func (g *Grid) IsGoal(p Pos) bool { return g.tiles[p]&goalMark != 0 }

// SetGoals replaces the goals.
func (g *Grid) SetGoals(goals ...Pos) {
	for _, p := range g.Goals {
		g.tiles[p] &^= goalMark
	}
	g.Goals = goals
	for _, p := range goals {
		g.tiles[p] |= goalMark
	}
}

// Beside is the tile that touches p, which is a wall's place where walls are thin.
func (g *Grid) Beside(p Pos, d Dir) Pos { return p + g.front[d%DirCount] }

// Next is where a move leads.
func (g *Grid) Next(p Pos, d Dir) Pos { return p + g.move[d%DirCount] }

func (g *Grid) straight(p Pos, d Dir) bool { return g.Open(g.Beside(p, d)) && g.Open(g.Next(p, d)) }

// CanGo reports whether a move is free of walls. A diagonal cuts no corner: both ways round must be free.
func (g *Grid) CanGo(p Pos, d Dir) bool {
	if d%2 == 0 {
		return g.straight(p, d)
	}
	left, right := d+1, d-1
	return g.straight(p, left) && g.straight(p, right) &&
		g.straight(g.Next(p, left), right) && g.straight(g.Next(p, right), left)
}

// Exits has a bit for each direction that a move from p can take.
func (g *Grid) Exits(p Pos) (exits uint8) {
	if !g.Thin {
		t, width := g.tiles, g.front[Down]
		exits = t[p-width]&open<<Up | t[p-1]&open<<Left | t[p+width]&open<<Down | t[p+1]&open<<Right
		if g.Turn == Eighth {
			corners := t[p-width-1]&open<<1 | t[p+width-1]&open<<3 | t[p+width+1]&open<<5 | t[p-width+1]&open<<7
			exits |= corners & (exits << 1) & (exits>>1 | exits<<7) // where both its neighbours are exits
		}
		return exits
	}
	for d := Up; d < DirCount; d += g.Turn {
		if g.CanGo(p, d) {
			exits |= 1 << d
		}
	}
	return exits
}

// ExitCount is how many moves lead from p.
func (g *Grid) ExitCount(p Pos) int { return bits.OnesCount8(g.Exits(p)) }

// Equal reports whether two grids are the same maze, with the same ends and heading.
func (g *Grid) Equal(other *Grid) bool {
	return g.Cols == other.Cols && g.Thin == other.Thin && g.Start == other.Start && g.Heading == other.Heading &&
		string(g.tiles) == string(other.tiles)
}
