package table

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
)

// readPicture takes a value for each cell of a box, with or without brackets round each row.
func readPicture(f *form, n *node) *rotation {
	cols, rows := f.boxOf(n)
	if cols == 0 {
		return nil
	}
	cells := n.values(nil)
	blank, inks := symbolsOf(cells)
	const mostInks = 2 // the pivot may have its own
	if len(inks) > mostInks || slices.ContainsFunc(cells, func(cell *node) bool { return cell.value < 0 }) {
		return nil
	}
	if len(blank) == 0 && cols == boxSide && rows%2 == 0 && n.height == 2 && !n.members[0].drawn {
		return nil // each row is a whole square of 2×2
	}
	lines := n.members
	if n.height == 1 {
		lines = chunks(n.members, cols)
	}
	var tiles []rules.Point
	for y, row := range lines {
		for x, cell := range row.members {
			if !slices.Contains(blank, cell.symbol) {
				tiles = append(tiles, rules.Point{X: x, Y: y})
			}
		}
	}
	// Blanks at the end may be left off, as C allows; but where no tetromino comes of it, it is more likely a slip.
	short := slices.IndexFunc(lines, func(row *node) bool { return row.cells != cols && !row.drawn })
	isTetromino := len(tiles) == 4 && Arrange(tiles).Joined()
	if n.height == 2 && short >= 0 && !isTetromino {
		return broken(lines[short], unevenRows.With(lines[short].cells, cols))
	}
	if n.height == 1 && len(cells) < f.size && f.size == pointsSize && !isTetromino {
		return nil
	}
	if n.height == 1 && len(cells) != cols*rows && f.size != pointsSize {
		return broken(n, wrongCells.With(len(cells), cols*rows))
	}
	if stray := strayOf(inks); stray != nil {
		return broken(stray, notANumber.With(words.Quote(stray.symbol)))
	}
	if len(inks) == mostInks && len(tiles) > 4 {
		return nil
	}
	origin := rules.Point{X: (cols - 1) / 2, Y: (rows - 1) / 2}
	side := 0
	if cols == rows {
		origin = originIn(cols)
		side = cols
	}
	r := filled(n, tiles, origin)
	r.side = side
	r.doubtful = cols == 2 && rows == boxSide || f.size == pointsSize || len(inks) > 1 && len(blank) == 0
	return r
}

// originIn is the pivot's place in a square picture.
func originIn(side int) rules.Point {
	if side == boxSide {
		return usualOrigin
	}
	return rules.Point{X: (side - 1) / 2, Y: (side - 1) / 2}
}

// boxOf gives 0 columns for a node that is no picture.
func (f *form) boxOf(n *node) (cols, rows int) {
	anyBox := f.size == boxSide*boxSide // the other forms are only for values that no brackets part
	if anyBox && n.holdsRows() {
		for _, row := range n.members {
			cols = max(cols, row.cells)
		}
		rows = len(n.members)
		if max(cols, rows) <= widestPicture || cols == rows && cols <= 2*Reach+1 && n.members[0].cells == cols {
			return cols, rows
		}
		return 0, 0
	}
	switch {
	case n.height != 1:
		return 0, 0
	case anyBox && n.cells <= boxSide && n.members[0].kind == quotation && !n.drawn:
		return 1, n.cells // rows of one symbol
	case anyBox && (n.cells == 4 || n.isSquare()):
		for cols*cols < n.cells {
			cols++
		}
		return cols, cols
	case n.cells == f.size,
		f.size == pointsSize && n.cells >= boxSide && n.cells < f.size,
		anyBox && roughly(n.cells, f.size):
		return f.width, f.size / f.width
	}
	return 0, 0
}

// isSquare reports whether a list has as many values as a whole picture.
func (n *node) isSquare() bool { return n.cells == 9 || n.cells == 16 || n.cells == 25 }

var blankSymbols = []string{
	"", " ", ".", "_", "__", "-", "0", "□", "·",
	"false", "null", "none", "nil", "empty", "blank",
}

func isBlank(symbol string) bool {
	lastDot := strings.LastIndexByte(strings.TrimRight(symbol, "."), '.') // as in Tile.EMPTY
	return slices.Contains(blankSymbols, strings.ToLower(symbol[lastDot+1:]))
}

// symbolsOf parts the different values of a picture into the symbols of empty cells, and the first cells of the others.
func symbolsOf(cells []*node) (blank []string, inks []*node) {
	for _, cell := range cells {
		isSame := func(ink *node) bool { return ink.symbol == cell.symbol }
		switch {
		case slices.Contains(blank, cell.symbol) || slices.ContainsFunc(inks, isSame):
		case isBlank(cell.symbol) || cell.isNumber() && cell.value == 0:
			blank = append(blank, cell.symbol)
		default:
			inks = append(inks, cell)
		}
	}
	// In a string, 0 is a block if nothing else is, as in ".00.".
	zero := slices.IndexFunc(cells, func(cell *node) bool { return cell.symbol == "0" && cell.kind == quotation })
	if inks == nil && zero >= 0 && (len(blank) > 1 || len(cells) <= boxSide) {
		return slices.DeleteFunc(blank, func(symbol string) bool { return symbol == "0" }), cells[zero : zero+1]
	}
	// Of two names, as in {X, o, o}, the blank is the one that leaves four blocks.
	for i, ink := range inks {
		others := slices.DeleteFunc(slices.Clone(cells), func(cell *node) bool { return cell.symbol == ink.symbol })
		if blank == nil && len(inks) == 2 && ink.isLabel() && len(others) == 4 && len(cells) != 8 {
			return []string{ink.symbol}, inks[1-i : 2-i]
		}
	}
	return blank, inks
}

// strayOf finds a word among the numbers of a picture.
func strayOf(inks []*node) *node {
	for i, ink := range inks {
		if ink.kind == word && inks[len(inks)-1-i].isNumber() {
			return ink
		}
	}
	return nil
}
