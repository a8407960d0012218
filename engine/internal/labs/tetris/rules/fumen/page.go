// Package fumen reads and writes the Tetris community's format for diagrams.
// It knows no rules of play: a page puts its piece wherever it likes.
package fumen

import (
	"slices"
	"strings"
)

// The field's size. Its garbage row lies under row 0.
const (
	Width  = 10
	Height = 23
)

// Symbols are the letters of a cell's values: empty, the pieces, grey.
const Symbols = "_ILOZTJSX"

const grey = len(Symbols) - 1

// Field is the cells' values, top row first and the garbage row last.
type Field [(Height + 1) * Width]uint8

// Cell is a place: x from the left and y from the floor, both from 0. The garbage row is y = −1.
type Cell struct{ X, Y int }

// At is a cell's value.
func (f *Field) At(c Cell) *uint8 { return &f[(Height-1-c.Y)*Width+c.X] }

func (f *Field) cells(y int) []uint8 { return f[(Height-1-y)*Width:][:Width] }

// Row is a row as letters.
func (f *Field) Row(y int) string {
	row := make([]byte, Width)
	for x, value := range f.cells(y) {
		row[x] = Symbols[value]
	}
	return string(row)
}

// Rows is the field as letters, top first, without the garbage row or the empty ones at the top.
func (f *Field) Rows() (rows []string) {
	for y := Height - 1; y >= 0; y-- {
		if rows != nil || slices.Max(f.cells(y)) > 0 {
			rows = append(rows, f.Row(y))
		}
	}
	return rows
}

// FieldOf is the opposite of Rows. Letters that the format lacks become grey. It fails for rows that do not fit.
func FieldOf(rows []string) (f Field, ok bool) {
	for i, row := range rows {
		if len(rows) > Height || len(row) != Width {
			return f, false
		}
		for x := range Width {
			value := strings.IndexByte(Symbols, row[x])
			if value < 0 {
				value = grey
			}
			*f.At(Cell{x, len(rows) - 1 - i}) = uint8(value)
		}
	}
	return f, true
}

// IsFull reports whether a row has no empty cell.
func (f *Field) IsFull(y int) bool { return !slices.Contains(f.cells(y), 0) }

// Mirror swaps left and right, but for the garbage row.
func (f *Field) Mirror() {
	for y := range Height {
		slices.Reverse(f.cells(y))
	}
}

// Piece is a page's piece. Its Kind is a cell's value, and 0 for none.
type Piece struct {
	Kind  uint8
	Turns int // quarter turns clockwise
	Cell      // its centre
}

// Letter is "" for no piece.
func (p Piece) Letter() string { return strings.Trim(Symbols[p.Kind:][:1], Symbols[:1]) }

// arms are the cells besides the centre, in the order of Symbols.
var arms = [...][3]Cell{
	{},                         // no piece
	{{-1, 0}, {1, 0}, {2, 0}},  // I
	{{-1, 0}, {1, 0}, {1, 1}},  // L
	{{1, 0}, {0, 1}, {1, 1}},   // O
	{{1, 0}, {0, 1}, {-1, 1}},  // Z
	{{-1, 0}, {1, 0}, {0, 1}},  // T
	{{-1, 0}, {1, 0}, {-1, 1}}, // J
	{{-1, 0}, {0, 1}, {1, 1}},  // S
}

// Cells are the four that the piece covers.
func (p Piece) Cells() [4]Cell {
	cells := [4]Cell{p.Cell}
	for i, arm := range arms[p.Kind] {
		for range p.Turns {
			arm = Cell{arm.Y, -arm.X}
		}
		cells[i+1] = Cell{p.X + arm.X, p.Y + arm.Y}
	}
	return cells
}

// Fits reports whether the piece lies inside the field.
func (p Piece) Fits() bool {
	for _, c := range p.Cells() {
		if c.X < 0 || c.X >= Width || c.Y < 0 || c.Y >= Height {
			return false
		}
	}
	return true
}

// PieceOn finds the piece that covers four cells, in any order. Its Kind is 0 if none does.
func PieceOn(cells [4]Cell) Piece {
	isElsewhere := func(c Cell) bool { return !slices.Contains(cells[:], c) }
	for kind := 1; kind < len(arms); kind++ {
		for turns := range 4 {
			for _, centre := range cells {
				p := Piece{Kind: uint8(kind), Turns: turns, Cell: centre}
				if own := p.Cells(); !slices.ContainsFunc(own[:], isElsewhere) {
					return p
				}
			}
		}
	}
	return Piece{}
}

// Page is one diagram.
type Page struct {
	Field   Field
	Piece   Piece
	Comment string

	// Unless it Floats, the piece locks and full rows clear; then the garbage row may Rise and the field Mirror.
	Floats, Rise, Mirror bool
	Colours              bool // the guideline's, not the classic ones; only the first page's counts
}

// Stamped is the field with the piece in it.
func (p *Page) Stamped() Field {
	f := p.Field
	if p.Piece.Kind != 0 {
		for _, c := range p.Piece.Cells() {
			*f.At(c) = p.Piece.Kind
		}
	}
	return f
}

// After is the field that the page leaves to the next, and how many rows it clears.
func (p *Page) After() (f Field, cleared int) {
	if p.Floats {
		return p.Field, 0
	}
	f = p.Stamped()
	for y := Height - 1; y >= 0; y-- {
		if f.IsFull(y) {
			copy(f[Width:], f[:(Height-1-y)*Width])
			clear(f[:Width])
			cleared++
		}
	}
	if p.Rise {
		copy(f[:], f[Width:])
		clear(f[Height*Width:])
	}
	if p.Mirror {
		f.Mirror()
	}
	return f, cleared
}

// skew is from the cell that the format stores to the piece's centre.
func (p Piece) skew() Cell {
	switch string([]byte{Symbols[p.Kind], "0R2L"[p.Turns]}) {
	case "O0", "IL", "S0", "Z0":
		return Cell{0, -1}
	case "O2", "I2", "ZL":
		return Cell{1, 0}
	case "OL":
		return Cell{1, -1}
	case "SR":
		return Cell{-1, 0}
	}
	return Cell{}
}

// storedTurns maps Turns to the format's numbers, and back.
var storedTurns = [4]int{2, 1, 0, 3}
