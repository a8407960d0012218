package rules

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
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

func widthInRunes(row text.Line) int {
	return utf8.RuneCountInString(strings.TrimRight(row.Text, " \t"))
}

func runesOf(row text.Line) []rune { return []rune(strings.TrimRight(row.Text, " \t")) }

// mmsPitch is the only distance between posts that mms reads.
const mmsPitch = 4

// readMMSMap reads a picture in any symbols that has the shape of mms's maps: walled in, and with nothing
// but the ends in its cells. If one symbol draws all of it, it is as much a picture of tiles, so that is not certain.
func readMMSMap(rows []text.Line) (r *Reading, certain bool) {
	if len(rows) < 3 || len(rows)%2 == 0 || !strings.Contains(rows[1].Text, " ") {
		return nil, false
	}
	width := widthInRunes(rows[1])
	isRagged := func(row text.Line) bool { return uint(width-widthInRunes(row)) > 1 } // a last post may be blank
	if width%mmsPitch != 1 || width < mmsPitch || width > 2*MaxSide || slices.ContainsFunc(rows, isRagged) {
		return nil, false
	}
	wall := runesOf(rows[0])[mmsPitch/2]
	allPosts := true
	for i, row := range rows {
		for col, symbol := range runesOf(row) {
			inCell := i%2 == 1 && col%mmsPitch != 0
			if inCell && symbol != ' ' && (col%mmsPitch != mmsPitch/2 || !strings.ContainsRune("SsGgEe", symbol)) {
				return nil, false
			}
			onTopOrLeft := i == 0 || i%2 == 1 && col == 0
			if onTopOrLeft && symbol != wall && symbol != ' ' {
				certain = true
			}
			if atPost := i%2 == 0 && col%mmsPitch == 0; atPost && symbol == ' ' {
				allPosts = false
			}
		}
	}
	isTiles := !allPosts || len(rows) == 3 || width == mmsPitch+1 || inEveryOtherColumn(rows)
	if isTiles && !certain {
		return nil, false
	}
	r, problem := readMicromouse(rows, mmsPitch)
	if problem != nil || r.Grid.gaps() != nil {
		return nil, false
	}
	return r, certain
}

// postPicture is a micromouse maze being read.
type postPicture struct {
	*Grid
	pitch   int
	inCells tileText // counts the symbols inside the cells
	marks   symbolKey
	ends    ends
	hasText bool // some of those are no marks
}

// readMicromouse reads rows of posts and walls that alternate with rows of cells. As in mms, a side of a
// cell is wall if its middle is anything but a space.
func readMicromouse(rows []text.Line, pitch int) (*Reading, *words.Problem) {
	rows = withBlankCellRows(rows)
	if len(rows) > MaxSide {
		return nil, words.BadLine(rows[MaxSide].Number, tooManyRows.With(MaxSide))
	}
	width := widthInRunes(rows[0])
	if postPitch(rows[0].Text) == 0 && width%pitch == 0 { // its posts are blank
		width++
	}
	if (width-1)%pitch != 0 {
		return nil, words.BadLine(rows[0].Number, unevenPosts.With(pitch))
	}
	cols := (width-1)/pitch*2 + 1
	if cols > MaxSide {
		return nil, words.BadLine(rows[0].Number, tooManyColumns.With(MaxSide))
	}
	m := &postPicture{Grid: newGrid(len(rows), cols, true), pitch: pitch, marks: usualKey()}
	m.findMarks(rows)
	for r, row := range rows {
		symbols := runesOf(row)
		switch {
		case r%2 == 1 && isPostRow(row.Text) && strings.Contains(row.Text, "-"):
			return nil, words.BadLine(row.Number, wantCells)
		case r%2 == 0 && isPostRow(rows[0].Text) && isCellRow(row.Text):
			return nil, words.BadLine(row.Number, wantPosts)
		case len(symbols) > width || r%2 == 0 && len(symbols) < width-1:
			return nil, words.BadLine(row.Number, raggedLine.With(len(symbols), width))
		}
		for len(symbols) < width { // an exit in the right wall, whose spaces were trimmed
			symbols = append(symbols, ' ')
		}
		if problem := m.readRow(r, symbols, row.Number); problem != nil {
			return nil, problem
		}
	}
	if len(rows)%2 == 0 || len(rows) == 1 {
		return nil, words.BadLine(rows[len(rows)-1].Number, noBottomWall)
	}
	return m.reading(), nil
}

func isPostRow(row string) bool { return postPitch(row) > 0 }

func isCellRow(row string) bool {
	return !strings.ContainsAny(row, "oO+-") && strings.Contains(row, "|")
}

// withBlankCellRows puts back the rows of cells without any wall, which are blank lines.
func withBlankCellRows(rows []text.Line) (all []text.Line) {
	for i, row := range rows {
		wantsCells := len(all)%2 == 1
		if wantsCells && isPostRow(row.Text) && row.Text[0] == rows[0].Text[0] && row.Number > rows[i-1].Number+1 {
			all = append(all, text.Line{Number: row.Number - 1})
		}
		all = append(all, row)
	}
	return all
}

// findMarks counts the symbols in the cells, and finds those that mark an end.
func (m *postPicture) findMarks(rows []text.Line) {
	for r := 1; r < len(rows); r += 2 {
		symbols := runesOf(rows[r])
		for i, symbol := range symbols {
			if i%m.pitch != 0 && symbol != ' ' && !m.inWord(symbols, i) {
				m.inCells.count[m.inCells.code(string(symbol))]++
			}
		}
	}
	m.inCells.markEnds(&m.marks, false)
}

// inWord reports whether a symbol has a letter beside it in its cell. SG is no word, but both ends.
func (m *postPicture) inWord(symbols []rune, i int) bool {
	isText := func(at int) bool {
		inCell := at > 0 && at < len(symbols) && at%m.pitch != 0
		return inCell && isLetter(symbols[at]) && symbols[at] != 'S' && symbols[at] != 'G'
	}
	return isText(i-1) || isText(i+1)
}

func (m *postPicture) readRow(r int, symbols []rune, line int) *words.Problem {
	for i, symbol := range symbols {
		offset := i % m.pitch
		p := m.At(r, i/m.pitch*2+min(offset, 1))
		inCell := r%2 == 1 && offset > 0
		isSide := r%2 == 1 && offset == 0 || r%2 == 0 && offset == m.pitch/2
		if inCell || isSide && symbol == ' ' {
			m.tiles[p] = open
		}
		if symbol == ' ' || !inCell && (!isSide || symbol == '-' || symbol == '|') {
			continue
		}
		code := m.inCells.code(string(symbol))
		onBorder := r == 0 || r == m.Rows-1 || i == 0 || i == len(symbols)-1
		switch meaning := m.marks[code]; {
		case (meaning == meansStart || meaning == meansGoal) && (inCell || onBorder) && !m.inWord(symbols, i):
			if problem := m.ends.note(meaning == meansStart, m.cellBy(p), line); problem != nil {
				return problem
			}
		case inCell && (symbol == '|' || symbol == '-'): // the row has slipped
			return words.BadLine(line, misplacedSymbol.With(words.Quote(string(symbol)), i+1))
		case inCell:
			m.hasText = true
		case m.inCells.count[code] > 0 && strings.ContainsRune(trailSymbols+".", symbol): // a drawn route passes
			m.tiles[p] = open
		}
	}
	return nil
}

func (m *postPicture) reading() *Reading {
	g := m.Grid
	start, goals := g.contestEnds()
	// Two gaps are a way in and a way out, which no contest has.
	if gaps := g.gaps(); len(gaps) == 2 && m.ends.startLine == 0 && m.ends.goals == nil {
		start, goals = g.cellBy(gaps[0]), []Pos{g.cellBy(gaps[1])}
	}
	r := m.ends.place(g, asMicromouse, start, goals...)
	r.Remarks = m.inCells.remarks
	if m.hasText {
		r.Remarks = append(r.Remarks, textInCells)
		r.Clean = string(g.micromouse(r.MarksStart, r.MarksGoal))
	}
	return r
}

// cellBy is the cell just inside a gap in the border, or else the cell itself.
func (g *Grid) cellBy(gap Pos) Pos {
	row, col := g.Tile(gap)
	return g.At(min(row|1, g.Rows-2), min(col|1, g.Cols-2))
}
