// Package rules holds grids, the ways to make, read and write them, and the ways
// through them. It knows nothing of drawing.
package rules

import (
	"math/bits"
	"strconv"
	"strings"
)

// MaxSide is the most rows or columns of tiles.
const MaxSide = 4097

// Dir counts eighths of a turn counter-clockwise, so that turning is arithmetic.
type Dir uint8

// The directions. Those between them are the diagonals.
const (
	Up Dir = 2 * iota
	Left
	Down
	Right
	DirCount
)

// Plus is d turned by another direction: Up.Plus(Left) is a quarter turn to the left.
func (d Dir) Plus(turn Dir) Dir { return (d + turn) % DirCount }

// Back is a half turn.
func (d Dir) Back() Dir { return d.Plus(Down) }

// Front is the offset of the tile ahead.
func (d Dir) Front() (rows, cols int) {
	const rise = "\x00\x00\x01\x02\x02\x02\x01\x00"
	return int(rise[d%DirCount]) - 1, int(rise[d.Plus(Right)]) - 1
}

// Cost is a length in parts of Unit, so that diagonals need no floating point.
type Cost int64

// Their ratio is so close to √2 that any two routes within MaxSide compare as they would exactly.
const (
	Unit     Cost = 93222358
	diagonal Cost = 131836323
)

// Decimal writes a cost, rounded to so many places, without zeros at its end.
func (c Cost) Decimal(places int) string {
	scale := Cost(1)
	for range places {
		scale *= 10
	}
	n := c/Unit*scale + (c%Unit*scale+Unit/2)/Unit
	return strings.TrimRight(strconv.Itoa(int(n/scale))+"."+strings.TrimRight(strconv.Itoa(int(scale + n%scale))[1:], "0"), ".")
}

// Pos is a tile's index in a grid that has a ring of wall round it, so that no
// move needs a bounds check.
type Pos int32

// A tile is 0 for a wall. An open one has its cost, less one, in its upper half.
const (
	open      = 1
	goalMark  = 2
	costShift = 4
)

// Grid is a maze. One with thin walls is stored as tiles too: its cells are the
// tiles with odd row and column, and a move there crosses two.
type Grid struct {
	Rows, Cols int // in tiles
	Thin       bool
	Weighted   bool // some tile may cost more than 1
	Turn       Dir  // the least turn: 2 with four directions, 1 with eight
	Start      Pos
	Heading    Dir
	Goals      []Pos

	tiles       []uint8
	front, move [DirCount]Pos
}

// newGrid is all wall.
func newGrid(rows, cols int, thin bool) *Grid {
	g := &Grid{Rows: rows, Cols: cols, Turn: 2, tiles: make([]uint8, (rows+2)*(cols+2))}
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
	c.tiles = append([]uint8(nil), g.tiles...)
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
	if row, col = g.Tile(p); g.Thin {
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
	if g.tiles[p] &= goalMark; price > 0 {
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
	return g.straight(p, left) && g.straight(p, right) && g.straight(g.Next(p, left), right) && g.straight(g.Next(p, right), left)
}

// Exits has a bit for each direction that a move from p can take.
func (g *Grid) Exits(p Pos) (exits uint8) {
	if t, width := g.tiles, g.front[Down]; !g.Thin {
		exits = t[p-width]&open<<Up | t[p-1]&open<<Left | t[p+width]&open<<Down | t[p+1]&open<<Right
		if g.Turn == 1 {
			corners := t[p-width-1]&open<<1 | t[p+width-1]&open<<3 | t[p+width+1]&open<<5 | t[p-width+1]&open<<7
			exits |= corners & (exits << 1) & (exits>>1 | exits<<7)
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

// Toll is the cost of a move that enters p.
func (g *Grid) Toll(p Pos, d Dir) Cost {
	return Cost(g.Price(p)) * (Unit + Cost(d%2)*(diagonal-Unit))
}

// Route is a sequence of moves from the start.
type Route []Dir

// Trace calls visit with the start and then with each tile that the route enters.
func (g *Grid) Trace(route Route, visit func(Pos)) {
	p := g.Start
	visit(p)
	for _, d := range route {
		p = g.Next(p, d)
		visit(p)
	}
}

// RouteCost adds up a route's moves.
func (g *Grid) RouteCost(route Route) (cost Cost) {
	p := g.Start
	for _, d := range route {
		p = g.Next(p, d)
		cost += g.Toll(p, d)
	}
	return cost
}

// Window is a rectangle of cells.
type Window struct{ Top, Left, Rows, Cols int }

// Has reports whether a cell lies in w.
func (w *Window) Has(row, col int) bool {
	return uint(row-w.Top) < uint(w.Rows) && uint(col-w.Left) < uint(w.Cols)
}

// Corners visits the cells of a window where a route enters, turns and leaves, with the moves into and out of each.
func (g *Grid) Corners(route Route, w *Window, visit func(row, col int, in, out Dir, leaves bool)) {
	row, col := g.Cell(g.Start)
	for i, enters := 0, true; len(route) > 0 && i <= len(route); i++ {
		in, out := route[max(i-1, 0)], route[min(i, len(route)-1)]
		dr, dc := out.Front()
		if w.Has(row, col) {
			leaves := i == len(route) || !w.Has(row+dr, col+dc)
			if enters || leaves || in != out {
				visit(row, col, in, out, leaves)
			}
			enters = leaves
		}
		row, col = row+dr, col+dc
	}
}

// contestEnds are a micromouse's: the bottom left cell, and those in the centre.
func (g *Grid) contestEnds() (start Pos, goals []Pos) {
	rows, cols := g.Cells()
	start, _ = g.AtCell(rows-1, 0)
	for r := (rows - 1) / 2; r <= rows/2; r++ {
		for c := (cols - 1) / 2; c <= cols/2; c++ {
			centre, _ := g.AtCell(r, c)
			goals = append(goals, centre)
		}
	}
	return start, goals
}

// ForContest takes a generated maze's rooms for cells with thin walls, with a micromouse's start and goals.
func (g *Grid) ForContest() {
	g.setThin(true)
	start, goals := g.contestEnds()
	g.Start = start
	g.SetGoals(goals...)
}
