package table

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/rules/tetris"
)

// widestPicture allows for the empty border that tutorials draw round a 4×4 box.
const widestPicture = 5

// drawnRow reads a string such as ".##." as a row of a picture. It gives nil for any other string.
func drawnRow(quoted string, line int) *group {
	if len(quoted) < 2 || len(quoted) > widestPicture || strings.Trim(quoted, "._#*XxOo0") != "" {
		return nil
	}
	row := &group{line: line}
	for _, c := range quoted {
		n := number{line: line}
		if c != '.' && c != '_' {
			n.value = 1
		}
		row.numbers = append(row.numbers, n)
	}
	return row
}

// below lists the groups that have so many levels of brackets inside them, going by the first at each level.
func (g *group) below(levels int) (found []*group) {
	depth := 0
	for inner := g; len(inner.groups) > 0; inner = inner.groups[0] {
		depth++
	}
	if depth <= levels {
		return []*group{g}
	}
	for _, inner := range g.groups {
		found = append(found, inner.below(levels)...)
	}
	return found
}

// filled is the cells of a picture that are not 0, from its middle.
func (g *group) filled() (cells []tetris.Point) {
	for y, row := range g.groups {
		for x, n := range row.numbers {
			if n.value != 0 {
				cells = append(cells, tetris.Point{X: x - (len(row.numbers)-1)/2, Y: y - (len(g.groups)-1)/2})
			}
		}
	}
	return cells
}

// holdsPictures reports whether rotations are small matrices, not all of them the 4×4 of a bitmap.
func (g *group) holdsPictures() (found bool) {
	for _, picture := range g.below(1) {
		if len(picture.groups) == 0 || len(picture.groups) > widestPicture {
			return false
		}
		rows, cols := len(picture.groups), len(picture.groups[0].numbers)
		if cols > widestPicture {
			return false
		}
		// Three or four rows of two may as well be points.
		found = found || len(picture.filled()) == 4 && (cols != 2 || rows < 3) && (cols != 4 || rows != 4) && rows*cols == len(picture.numbers)
	}
	return found && g.allWithin(0xff)
}

// holdsCellNumbers reports whether each rotation is four different cells of a 4×4 box, counted from 0 by rows.
func (g *group) holdsCellNumbers() bool {
	for _, rotation := range g.below(0) {
		seen := 0
		for _, n := range rotation.numbers {
			bit := 1 << (n.value & 15)
			if seen&bit != 0 || len(rotation.numbers) != 4 {
				return false
			}
			seen |= bit
		}
	}
	return g.allWithin(15)
}

func (g *group) allWithin(most int) bool {
	for _, n := range g.numbers {
		if n.value < 0 || n.value > most || n.hexDigits > 0 || n.stray != "" {
			return false
		}
	}
	return true
}

// rewriteAsPoints turns pictures and cell numbers into points, and reports whether the table had them.
func (g *group) rewriteAsPoints() bool {
	switch {
	case g.holdsCellNumbers():
		for _, rotation := range g.below(0) {
			var cells []tetris.Point
			for _, n := range rotation.numbers {
				cells = append(cells, tetris.Point{X: n.value%4 - usualOrigin.X, Y: n.value/4 - usualOrigin.Y})
			}
			rotation.setPoints(cells)
		}
	case g.holdsPictures():
		for _, picture := range g.below(1) {
			picture.setPoints(picture.filled())
		}
	default:
		return false
	}
	g.gather()
	return true
}

func (g *group) setPoints(cells []tetris.Point) {
	g.groups, g.numbers = nil, make([]number, asPoints)
	if len(cells) == 0 || len(cells) > 4 {
		g.numbers[0] = number{line: g.line, fault: wrongBlocks.With(len(cells))}
		return
	}
	for i, p := range Arrange(cells) {
		g.numbers[2*i], g.numbers[2*i+1] = number{value: p.X, line: g.line}, number{value: p.Y, line: g.line}
	}
}

// gather makes a group's numbers those of its groups.
func (g *group) gather() {
	if len(g.groups) > 0 {
		g.numbers = nil
	}
	for _, inner := range g.groups {
		inner.gather()
		g.numbers = append(g.numbers, inner.numbers...)
	}
}

// namedBricks makes one table of a program that gives each brick's pictures a variable. It gives nil for any other.
func namedBricks(program *group) *group {
	table := &group{}
	for _, g := range program.groups {
		if !g.program && len(g.below(1)) <= 4 && g.holdsPictures() {
			table.groups, table.open = append(table.groups, g), g.open
		}
	}
	if len(table.groups) < 2 {
		return nil
	}
	table.gather()
	return table
}
