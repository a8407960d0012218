package maze

import (
	"strings"
	"unicode/utf8"

	"github.com/stepgrid/stepgrid/engine/internal/text"
	"github.com/stepgrid/stepgrid/engine/internal/words"
)

func isPost(symbol rune) bool { return symbol == 'o' || symbol == 'O' || symbol == '+' }

// postPitch is the distance between the posts of a row such as "o---o", or 0 for any other row.
func postPitch(row string) int {
	if row == "" || !isPost(rune(row[0])) {
		return 0
	}
	rest := strings.TrimLeft(row[1:], "- ")
	if pitch := len(row) - len(rest); pitch > 1 && rest != "" && isPost(rune(rest[0])) {
		return pitch
	}
	return 0
}

// readMicromouse reads rows of posts and walls that alternate with rows of cells.
func readMicromouse(rows []text.Line) (*Reading, *words.Problem) {
	if len(rows) > MaxSide {
		return nil, words.BadLine(rows[MaxSide].Number, tooManyRows.With(MaxSide))
	}
	m := &ends{}
	pitch := postPitch(rows[0].Text)
	width := utf8.RuneCountInString(strings.TrimRight(rows[0].Text, " \t"))
	if (width-1)%pitch != 0 {
		return nil, words.BadLine(rows[0].Number, unevenPosts.With(pitch))
	}
	cols := (width-1)/pitch*2 + 1
	if cols > MaxSide {
		return nil, words.BadLine(rows[0].Number, tooManyColumns.With(MaxSide))
	}
	g := newGrid(len(rows), cols, true)
	for r, row := range rows {
		symbols := []rune(strings.TrimRight(row.Text, " \t"))
		if r%2 == 1 && len(symbols) < width && len(row.Text) >= width {
			symbols = []rune(row.Text + strings.Repeat(" ", width))[:width] // an exit in the right wall
		}
		if isPost(symbols[0]) != (r%2 == 0) {
			return nil, words.BadLine(row.Number, [2]words.Phrase{wantPosts, wantCells}[r%2])
		}
		if len(symbols) != width {
			return nil, words.BadLine(row.Number, raggedLine.With(len(symbols), width))
		}
		if problem := g.readThinRow(r, symbols, pitch, row.Number, m); problem != nil {
			return nil, problem
		}
	}
	if len(rows)%2 == 0 || len(rows) == 1 {
		return nil, words.BadLine(rows[len(rows)-1].Number, noBottomWall)
	}
	start, goals := g.contestEnds()
	if gaps := g.gaps(); len(gaps) == 2 && m.startLine == 0 && m.goals == nil { // a way in and a way out, which no contest has
		start, goals = g.cellBy(gaps[0]), []Pos{g.cellBy(gaps[1])}
	}
	return m.place(g, asMicromouse, start, goals...), nil
}

// cellBy is the cell just inside a gap in the border.
func (g *Grid) cellBy(gap Pos) Pos {
	row, col := g.Tile(gap)
	return g.At(min(row|1, g.Rows-2), min(col|1, g.Cols-2))
}

func (g *Grid) readThinRow(r int, symbols []rune, pitch, line int, m *ends) *words.Problem {
	for i, symbol := range symbols {
		onPost := i%pitch == 0
		p := g.At(r, i/pitch*2+min(i%pitch, 1))
		expected, known := "", symbol == ' '
		switch {
		case r%2 == 0 && onPost:
			expected, known = "o +", isPost(symbol) || symbol == ' '
		case r%2 == 0:
			// The first symbol of a wall decides, and the others must agree with it.
			first := symbols[i-i%pitch+1]
			expected, known = strings.Repeat("-", pitch-1), symbol == first && (symbol == '-' || symbol == ' ')
		case onPost:
			expected, known = "|", symbol == '|' || symbol == ' '
		case !known:
			if known = strings.ContainsRune("SsGgEe", symbol); known {
				if problem := m.note(symbol|0x20 == 's', p, line); problem != nil {
					return problem
				}
			}
			expected, symbol = "S G", ' '
		}
		if !known {
			return words.BadLine(line, misplacedSymbol.With(words.Quote(string(symbols[i])), i+1, expected))
		}
		if symbol == ' ' && (r%2 == 1 || !onPost) {
			g.tiles[p] = open
		}
	}
	return nil
}

// readCellList reads mms's "X Y N E S W", a line for each cell, with (0,0) at the bottom
// left. It returns nothing for a text that is not meant as one: six columns of digits may be a maze too.
func readCellList(input string) (*Reading, *words.Problem) {
	const mostCells, largestDigit = MaxSide / 2, 3
	type cell struct{ line, x, y, walls int32 }
	var cells []cell
	rows, cols := 0, 0
	fail := func(line int, cause words.Phrase) (*Reading, *words.Problem) {
		if len(cells) <= largestDigit || max(rows, cols) <= largestDigit+1 {
			return nil, nil
		}
		return nil, words.BadLine(line, cause)
	}
	lines := text.Scan(input)
	for line, more := lines.Next(); more; line, more = lines.Next() {
		if strings.Trim(line.Text, " \t,;") == "" {
			continue
		}
		n, _ := text.Integers(line.Text[:min(len(line.Text), 99)], "\t,;")
		if len(n) != 6 || uint(n[0]|n[1]) >= mostCells || uint(n[2]|n[3]|n[4]|n[5]) > 1 {
			return fail(line.Number, notACell.With(mostCells-1))
		}
		cells = append(cells, cell{int32(line.Number), int32(n[0]), int32(n[1]), int32(n[2]<<Up | n[5]<<Left | n[4]<<Down | n[3]<<Right)})
		rows, cols = max(rows, n[1]+1), max(cols, n[0]+1)
	}
	if len(cells) == 0 {
		return nil, nil
	}
	g := newGrid(2*rows+1, 2*cols+1, true)
	for _, c := range cells {
		p, _ := g.AtCell(rows-1-int(c.y), int(c.x))
		if g.Open(p) {
			return fail(int(c.line), cellAgain.With(int(c.x), int(c.y)))
		}
		g.tiles[p] = open
		for d := Up; d < DirCount; d += 2 {
			door := uint8(^c.walls >> d & open)
			if g.Open(g.Next(p, d)) && g.tiles[g.Beside(p, d)] != door {
				return fail(int(c.line), wallsDisagree.With(int(c.x), int(c.y)))
			}
			g.tiles[g.Beside(p, d)] = door
		}
	}
	if len(cells) != rows*cols || len(cells) == 1 {
		return fail(int(cells[len(cells)-1].line), cellsMissing.With(cols, rows, len(cells)))
	}
	start, goals := g.contestEnds()
	return new(ends).place(g, asCellList, start, goals...), nil
}
