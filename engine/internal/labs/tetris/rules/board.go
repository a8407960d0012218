package rules

import (
	"math/bits"
	"slices"
	"strings"
)

// Tile is what GetAround finds. The order matters: it reports the greatest.
type Tile uint8

// The tiles.
const (
	Empty Tile = iota
	Filled
	Wall
)

// The symbols of a board that are not a brick's letter.
const (
	EmptySymbol = '_'
	GreySymbol  = 'X'
)

// The limits of a well. With the hidden rows, a column fits a word.
const (
	MostCols = 40
	MostRows = 60
)

// Board is the well: x from 1 to Cols and y from 1 to Rows. All else is wall,
// so no brick can look outside the array.
type Board struct {
	Cols, Rows int
	Shown      int // the rows that a player sees, from the floor
	symbols    []byte

	// columns has a bit for each filled tile, with the floor's at bit 0. Column x
	// is at x+1, with walls as far to both sides as a bot looks.
	columns *[MostCols + 8]uint64
}

// NewBoard is an empty well, with up to so many hidden rows on top.
func NewBoard(cols, shown, hidden int) Board {
	rows := min(shown+hidden, 63)
	b := Board{
		Cols:    cols,
		Rows:    rows,
		Shown:   shown,
		symbols: slices.Repeat([]byte{EmptySymbol}, cols*rows),
		columns: new([MostCols + 8]uint64),
	}
	for i := range b.columns {
		if i < 2 || i > cols+1 {
			b.columns[i] = 1<<shown - 1
		}
	}
	return b
}

func (b *Board) copyFrom(other *Board) {
	symbols := append(b.symbols[:0], other.symbols...)
	columns := b.columns
	if columns == nil {
		columns = new([MostCols + 8]uint64)
	}
	*columns = *other.columns
	*b = *other
	b.symbols = symbols
	b.columns = columns
}

func (b *Board) put(p Point, symbol byte) {
	b.symbols[(p.Y-1)*b.Cols+p.X-1] = symbol
	b.columns[p.X+1] |= 1 << ((b.Rows - p.Y) & 63)
}

func (b Board) row(y int) []byte { return b.symbols[(y-1)*b.Cols : y*b.Cols] }

// Symbol is the letter on a tile inside the well.
func (b Board) Symbol(p Point) byte { return b.row(p.Y)[p.X-1] }

// Tile is what stands at any point.
func (b Board) Tile(p Point) Tile {
	switch {
	case p.X < 1 || p.X > b.Cols || p.Y < 1 || p.Y > b.Rows:
		return Wall
	case b.Symbol(p) == EmptySymbol:
		return Empty
	}
	return Filled
}

// GetAround is the greatest tile under a pose. It decides every move, and the end of the game.
func (b Board) GetAround(pose Pose) Tile {
	greatest := Empty
	for _, block := range pose.Blocks() {
		greatest = max(greatest, b.Tile(block))
	}
	return greatest
}

// Landing is where a pose comes to rest if it drops straight down.
func (b Board) Landing(pose Pose) Pose {
	pose.Y++
	for b.GetAround(pose) == Empty {
		pose.Y++
	}
	pose.Y--
	return pose
}

// RowSet is a set of rows, with the floor's at bit 0.
type RowSet uint64

// Count is how many rows there are.
func (s RowSet) Count() int { return bits.OnesCount64(uint64(s)) }

// lock writes a pose into the board and clears the full rows, which it returns.
func (b *Board) lock(pose Pose) RowSet {
	for _, d := range &pose.Brick.Rotations[pose.Rot&3] {
		b.put(Point{pose.X + d.X, pose.Y + d.Y}, pose.Brick.Letter)
	}
	columns := b.columns[2 : b.Cols+2]
	full := ^uint64(0)
	for _, column := range columns {
		full &= column
	}
	b.removeLines(full)
	return RowSet(full)
}

// removeLines takes rows out, and lets those above them fall.
func (b *Board) removeLines(full uint64) {
	removeRows(b.columns[2:b.Cols+2], full)
	for left := full; left != 0; {
		fromFloor := bits.Len64(left) - 1
		left &^= 1 << fromFloor
		copy(b.symbols[b.Cols:], b.symbols[:(b.Rows-fromFloor-1)*b.Cols])
		for x := range b.Cols {
			b.symbols[x] = EmptySymbol
		}
	}
}

func removeRows(columns []uint64, rows uint64) {
	for rows != 0 {
		below := uint64(1)<<((bits.Len64(rows)-1)&63) - 1
		rows &= below
		for x, column := range columns {
			columns[x] = column&below | column>>1&^below
		}
	}
}

// Lines is the rows, top first, without the empty ones at the top.
func (b Board) Lines() []string {
	var lines []string
	for y := 1; y <= b.Rows; y++ {
		if line := string(b.row(y)); lines != nil || strings.Trim(line, string(EmptySymbol)) != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// Stack fills an empty board with rows of its own width and symbols, top first, that rest on its floor.
func (b *Board) Stack(rows []string) {
	for i, row := range rows {
		for x := range b.Cols {
			if row[x] != EmptySymbol {
				b.put(Point{x + 1, b.Rows - len(rows) + i + 1}, row[x])
			}
		}
	}
}
