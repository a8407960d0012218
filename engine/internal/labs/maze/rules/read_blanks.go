package rules

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// A margin is the blank space of a text that lies outside its rows. Where the floor is blank too, it may be tiles.
type margin struct {
	top, bottom, left, right int

	wide  []text.Line // blank lines between the rows, as wide as they are
	short []text.Line // and the others
}

// thickness adds up the four sides.
func (m margin) thickness() int { return m.top + m.bottom + m.left + m.right }

// hasBlankFloor reports whether spaces or empty cells are the open tiles.
func (t *tileText) hasBlankFloor() bool {
	return t.blanks && t.has(" ") > t.has(".") && !t.isArray && !t.movingAI && !t.sized && !t.isDigits()
}

// interpretBlanks reads a picture with a blank floor.
// Beside a wall, blank space is only layout. Beside an open side it asks.
func (t *tileText) interpretBlanks(input string) (*Reading, *words.Problem) {
	m := t.marginOf(input)
	trimmed := t.padded(margin{})
	r, problem := trimmed.interpret()
	if problem != nil {
		return nil, problem
	}
	m = m.besideOpenSides(r.Grid)
	if m.wide != nil {
		trimmed = t.padded(margin{wide: m.wide})
		r, problem = trimmed.interpretAsDotted()
		if problem != nil {
			return nil, problem
		}
	}
	isCertain := m.thickness()+len(m.short) == 0
	if isCertain || t.hints.Reading != "" && t.hints.Reading != AsTiles {
		t.remarks = trimmed.remarks
		return r, nil
	}
	whole := t.padded(m)
	asTiles, problem := whole.interpretAsDotted()
	if problem != nil || t.hints.Reading == AsTiles {
		t.remarks = whole.remarks
		return asTiles, problem
	}
	return nil, ask(t.rows[0].Number, tilesOrMargin, "reading",
		choice(AsTiles, blanksAreOpen, asTiles),
		choice(AsTrimmed, blanksAreLayout, r))
}

// interpretAsDotted gives a clean text with dots for its blanks, since pages and editors trim those.
func (t *tileText) interpretAsDotted() (*Reading, *words.Problem) {
	if len(t.rows) > MaxSide {
		return nil, words.BadLine(t.rows[MaxSide].Number, tooManyRows.With(MaxSide))
	}
	r, problem := t.interpret()
	if problem == nil {
		r.dotted = true
	}
	return r, problem
}

// marginOf finds the blank space that was trimmed from the rows.
func (t *tileText) marginOf(input string) (m margin) {
	cols := t.width(true)
	first, last := t.rows[0].Number, t.rows[len(t.rows)-1].Number
	m.left, m.right = MaxSide, MaxSide
	rows := t.rows
	lines := text.Scan(input)
	for line, more := lines.Next(); more; line, more = lines.Next() {
		if len(rows) > 0 && line.Number == rows[0].Number {
			if tiles := rows[0].Text; !isEmptyRow(line) {
				kept := len(tiles) - len(strings.TrimLeft(tiles, " "))
				m.left = min(m.left, t.blanksBefore(line.Text)-kept)
				m.right = min(m.right, len(tiles)-cols)
			}
			rows = rows[1:]
			continue
		}
		isWide := isEmptyRow(line) && t.blanksBefore(line.Text+t.separator) >= cols
		switch {
		case line.Number < first && isWide:
			m.top++
		case line.Number < first:
			m.top = 0
		case line.Number > last && isWide:
			m.bottom++
		case line.Number > last:
			return m.tidied(len(t.rows))
		case isWide:
			m.wide = append(m.wide, line)
		default:
			m.short = append(m.short, line)
		}
		if len(m.wide)+len(m.short) > 2*MaxSide { // no maze has room for more
			break
		}
	}
	return m.tidied(len(t.rows))
}

func (m margin) tidied(rows int) margin {
	if isDoubleSpaced := len(m.short) >= rows-1; isDoubleSpaced {
		m.short = nil
	}
	m.top, m.bottom = min(m.top, MaxSide), min(m.bottom, MaxSide)
	m.left, m.right = max(m.left, 0), max(m.right, 0)
	return m
}

// blanksBefore counts the blank tiles that a line starts with.
func (t *tileText) blanksBefore(line string) int {
	blank := line[:len(line)-len(strings.TrimLeft(line, " \t,;\""))]
	switch t.separator {
	case "":
		return strings.Count(blank, " ")
	case " ":
		return strings.Count(blank, " ") / 2
	}
	return strings.Count(blank, t.separator)
}

// besideOpenSides drops the parts of a margin that a wall shuts out.
func (m margin) besideOpenSides(g *Grid) margin {
	if g.isWall(0, 0, Right, g.Cols) {
		m.top = 0
	}
	if g.isWall(g.Rows-1, 0, Right, g.Cols) {
		m.bottom = 0
	}
	hasLeftWall := g.isWall(0, 0, Down, g.Rows)
	hasRightWall := g.isWall(0, g.Cols-1, Down, g.Rows)
	if hasLeftWall {
		m.left, m.short = 0, nil
	}
	if hasRightWall {
		m.right = 0
	}
	if hasLeftWall && hasRightWall {
		m.wide = nil
	}
	return m
}

// isWall reports whether a line of tiles is wall, but for a door or two.
func (g *Grid) isWall(row, col int, along Dir, length int) bool {
	doors := 0
	p := g.At(row, col)
	for range length {
		if g.Open(p) {
			doors++
		}
		p = g.Beside(p, along)
	}
	return doors <= mostDoors && 2*doors < length
}

// padded is a copy of the text in which a margin is tiles.
func (t *tileText) padded(m margin) *tileText {
	wider := *t
	wider.remarks = slices.Clone(t.remarks)
	if m.thickness()+len(m.wide)+len(m.short) == 0 {
		return &wider
	}
	wider.cols = m.left + t.width(true) + m.right
	rows := slices.Clone(t.rows)
	for _, line := range slices.Concat(m.wide, m.short) {
		rows = append(rows, text.Line{Number: line.Number})
	}
	slices.SortFunc(rows, func(a, b text.Line) int { return a.Number - b.Number })
	blank := []text.Line{{Number: rows[0].Number}}
	wider.rows = slices.Concat(slices.Repeat(blank, m.top), rows, slices.Repeat(blank, m.bottom))
	for i, row := range wider.rows {
		tiles := strings.Repeat(" ", m.left) + row.Text
		wider.rows[i].Text = tiles + strings.Repeat(" ", max(wider.cols-len(tiles), 0))
	}
	wider.recount(wider.rows)
	return &wider
}
