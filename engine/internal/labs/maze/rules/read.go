package rules

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// Hints are what the user has said about a text, outside it.
type Hints struct {
	Wall        string // the symbols that are wall
	Reading     string // the answer to any other question: one of the constants below
	Start, Goal []int  // a row and a column, if given
}

// The values of Hints.Reading. The last four say how a text counts its coordinates.
const (
	AsTiles    = "tiles"    // each symbol is a tile, and each digit from 2 up a cost
	AsCells    = "cells"    // a picture is an mms map
	AsNumbered = "numbered" // the first row numbers the columns
	AsMarks    = "marks"    // a digit that occurs once marks an end
	AsTrimmed  = "trimmed"  // blank lines and margins are no tiles
	RowFrom0   = "yx0"
	RowFrom1   = "yx1"
	XFrom0     = "xy0"
	XFrom1     = "xy1"
)

// AskForWall is the Hints.Wall that has the user choose between two digits whatever the text suggests.
const AskForWall = "?"

// Reading is a maze, and how its text was understood.
type Reading struct {
	Grid    *Grid
	Account words.Phrase   // the format and the size
	Remarks []words.Phrase // all that was not plain
	Skipped []int          // the lines that were passed over

	// Clean is the text without what was skipped, or empty if nothing was.
	Clean string

	// Wall is the value of Hints.Wall that writes the reading down, or empty if the text needs none.
	Wall string

	// Symbols are those of the text that could be wall or open, and Walls those that are wall.
	Symbols, Walls []string

	// MarksStart and MarksGoal say whether the text has ends of its own.
	MarksStart, MarksGoal bool

	dotted bool // blank lines or margins are tiles, so the clean text must be written anew
}

const mostExtraLines = 1000 // headings, sizes, code round an array

// Read recognises a maze's format by its content. Where a text has two readings, the problem has a question.
func Read(input string, hints Hints) (*Reading, *words.Problem) {
	rows := rowsOf(input, MaxSide+mostExtraLines)
	if len(rows) > MaxSide+mostExtraLines {
		if r, problem := readList(input, rows[0].Text, false); r != nil || problem != nil {
			return r, problem
		}
		return nil, words.BadLine(rows[MaxSide].Number, tooManyRows.With(MaxSide))
	}
	t := &table{hints: hints}
	rows = t.withoutAsides(rows)
	if len(rows) == 0 {
		return nil, words.BadLine(1, noMaze)
	}
	kept := t.keptText(input)
	r, problem := t.read(kept, rows)
	if problem != nil {
		return nil, problem
	}
	t.note.apply(r)
	r.keepEndsApart()
	r.Remarks = append(t.remarks, r.Remarks...)
	r.Skipped = t.skipped
	if r.Clean == "" && t.asides != nil {
		r.Clean = strings.TrimRight(withoutBlankLines(kept), "\r\n") + "\n"
	}
	if r.Clean != "" {
		r.Clean += t.note.line("//")
	}
	if r.dotted {
		r.Clean, r.Wall = string(r.Grid.Write("txt")), "#"
	}
	return r, nil
}

// read tries the formats, from the most specific.
func (t *table) read(input string, rows []text.Line) (*Reading, *words.Problem) {
	if r, problem := readList(input, rows[0].Text, t.isLiteral()); r != nil || problem != nil {
		return r, problem
	}
	if pitch := postPitch(rows[0].Text); pitch > 2 || pitch > 0 && strings.Contains(rows[0].Text, "-") {
		return readMicromouse(rows, pitch)
	}
	if r, problem := readWallBits(rows); r != nil || problem != nil {
		return r, problem
	}
	asCells, certain := readMMSMap(rows)
	if asCells != nil && t.hints.Reading != AsTiles && (certain || t.hints.Reading == AsCells) {
		return asCells, nil
	}
	if problem := t.readLayout(rows); problem != nil {
		return nil, problem
	}
	if problem := t.readNamedEnds(); problem != nil {
		return nil, problem
	}
	interpret := t.interpret
	if t.hasBlankFloor() {
		interpret = func() (*Reading, *words.Problem) { return t.interpretBlanks(input) }
	}
	r, problem := interpret()
	if problem == nil && asCells != nil && t.hints.Reading != AsTiles {
		return nil, ask(rows[0].Number, tilesOrCells, "reading", choice(AsTiles, eachATile, r), choice(AsCells, mmsCells, asCells))
	}
	return r, problem
}

// isSaved reports whether the text has the note of a saved file.
func (t *table) isSaved() bool { return t.note.wall != "" && t.note.start != nil }

// isLiteral reports whether each digit is known to be a tile, and a cost if it is 2 or more.
func (t *table) isLiteral() bool { return t.hints.Reading == AsTiles || t.isSaved() }

// withoutAsides takes off the lines above and below a maze: comments, notes, a spreadsheet's
// "sep=", and all from a judge's "예제 출력" on.
func (t *table) withoutAsides(rows []text.Line) []text.Line {
	sample := withoutJudgeHeadings(rows)
	for _, row := range rows {
		if len(sample) == 0 || row.Number < sample[0].Number || row.Number > sample[len(sample)-1].Number {
			t.asides = append(t.asides, row.Number)
			t.skipped = append(t.skipped, row.Number)
		}
	}
	isOutside := func(row text.Line) bool { return isEmptyRow(row) || isAside(row.Text) }
	first, end := 0, len(sample)
	for first < end && isOutside(sample[first]) {
		first++
	}
	for first < end && isOutside(sample[end-1]) {
		end--
	}
	for _, row := range slices.Concat(sample[:first], sample[end:]) {
		if isEmptyRow(row) {
			continue
		}
		t.asides = append(t.asides, row.Number)
		t.note.read(row)
		if !isOnlyNote(row.Text) {
			t.skipped = append(t.skipped, row.Number)
		}
	}
	slices.Sort(t.asides)
	slices.Sort(t.skipped)
	return sample[first:end]
}

// isEmptyRow reports whether a line is a spreadsheet's row without values.
func isEmptyRow(row text.Line) bool { return strings.Trim(row.Text, " \t,;\"") == "" }

// keptText is the input with spaces for the lines that were set aside.
func (t *table) keptText(input string) string {
	if t.asides == nil {
		return input
	}
	var out strings.Builder
	lines := text.Scan(input)
	for line, more := lines.Next(); more; line, more = lines.Next() {
		whole := input[out.Len():line.End]
		if _, aside := slices.BinarySearch(t.asides, line.Number); aside {
			whole = text.Blanked(whole)
		}
		out.WriteString(whole)
	}
	return out.String()
}

// withoutBlankLines drops those at both ends of a text, and keeps the spaces of the others.
func withoutBlankLines(s string) string {
	const blank = " \t\r\n"
	first := len(s) - len(strings.TrimLeft(s, blank))
	s = s[strings.LastIndexAny(s[:first], "\r\n")+1:]
	last := len(strings.TrimRight(s, blank))
	if end := strings.IndexAny(s[last:], "\r\n"); end >= 0 {
		return s[:last+end]
	}
	return s
}

// withoutJudgeHeadings keeps what stands under a pasted "예제 입력 1" and above its "예제 출력".
func withoutJudgeHeadings(rows []text.Line) []text.Line {
	heads := func(row text.Line, heading string) bool {
		return strings.HasPrefix(strings.TrimSpace(row.Text), heading)
	}
	if len(rows) > 0 && heads(rows[0], "예제 입력") {
		rows = rows[1:]
	}
	for i, row := range rows {
		if heads(row, "예제 출력") {
			return rows[:i]
		}
	}
	return rows
}

// ends gathers the start and goals that a text marks.
type ends struct {
	start     Pos
	startLine int
	goals     []Pos
}

func (e *ends) note(isStart bool, p Pos, line int) *words.Problem {
	switch {
	case !isStart:
		e.goals = append(e.goals, p)
	case e.startLine > 0:
		return words.BadLine(line, secondStart.With(e.startLine))
	default:
		e.start, e.startLine = p, line
	}
	return nil
}

// place sets the start and goals, taking the format's own where none are marked, and gives the account.
func (e *ends) place(g *Grid, format words.Phrase, start Pos, goals ...Pos) *Reading {
	rows, cols := g.Cells()
	if g.Start = e.start; e.startLine == 0 {
		g.Start = start
	}
	if e.goals != nil {
		goals = e.goals
	}
	g.SetGoals(goals...)
	return &Reading{Grid: g, Account: format.With(cols, rows), MarksStart: e.startLine > 0, MarksGoal: e.goals != nil}
}

// keepEndsApart says which end the text lacks, and moves that one if it fell on the other.
func (r *Reading) keepEndsApart() {
	g := r.Grid
	if r.MarksStart == r.MarksGoal {
		return
	}
	var other Pos
	if g.IsGoal(g.Start) && !g.Thin {
		first, last := g.usualEnds(false)
		if other = last; last == g.Start {
			other = first
		}
	}
	if r.MarksStart {
		r.Account = r.Account.Then(assumedGoal)
		if other != 0 {
			g.SetGoals(other)
		}
		return
	}
	r.Account = r.Account.Then(assumedStart)
	if other != 0 {
		g.Start = other
	}
}

// Equal reports whether two grids are the same maze, with the same ends and heading.
func (g *Grid) Equal(other *Grid) bool {
	return g.Cols == other.Cols && g.Thin == other.Thin && g.Start == other.Start && g.Heading == other.Heading &&
		string(g.tiles) == string(other.tiles)
}
