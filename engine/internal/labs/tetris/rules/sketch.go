package rules

import (
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// LeastSide is the limit on a well's width and height.
const LeastSide = 4

// Sketch is a board as a text gives it.
type Sketch struct {
	Rows       []string // top first, in a board's own symbols
	ClearLines int      // solution-finder's first line: the most lines of a perfect clear; 0 for none

	Skipped []int // the lines that hold only comments or other code
	Trimmed bool  // there was such text beside the rows, too
	Walled  bool  // the walls and the floor were among the cells

	lines []int // of each row
}

// Text is the board and nothing else.
func (s *Sketch) Text() string {
	rows := strings.Join(s.Rows, "\n")
	if s.checkFilled() != nil { // it had empty rows on top, and needs one to be read again
		rows = strings.Repeat(string(EmptySymbol), len(s.Rows[0])) + "\n" + rows
	}
	if s.ClearLines > 0 {
		return strconv.Itoa(s.ClearLines) + "\n" + rows
	}
	return rows
}

// Read fills an empty board from rows, top first, that rest on its floor. They may be drawn, or be an array in a program.
func (b *Board) Read(input string) (Sketch, *words.Problem) {
	s, problem := scanSketch(input, b.Cols)
	if problem == nil {
		s.takeOffWalls(b.Cols)
		problem = s.checkWidth(b.Cols)
	}
	if problem == nil {
		problem = s.checkFilled()
	}
	if problem != nil {
		return s, problem
	}
	for len(s.Rows) > 1 && strings.Trim(s.Rows[0], string(EmptySymbol)) == "" {
		s.Rows = s.Rows[1:]
		s.lines = s.lines[1:]
	}
	if height := len(s.Rows); height > b.Rows {
		line := s.lines[b.Rows]
		if height > MostRows {
			return s, words.BadLine(line, pastMostRows.With(MostRows))
		}
		return s, offer(words.BadLine(line, tooManyRows.With(height)), "rows", height, wellOfRows)
	}
	b.Stack(s.Rows)
	return s, nil
}

// takeOffWalls is for a board that is two cells too wide, with both sides and its last row filled.
// No stack is so, as a full row would have been cleared.
func (s *Sketch) takeOffWalls(cols int) {
	isFull := func(row string) bool { return strings.IndexByte(row, EmptySymbol) < 0 }
	last := len(s.Rows) - 1
	if last < 1 || !isFull(s.Rows[last]) {
		return
	}
	var inner []string
	for _, row := range s.Rows {
		if len(row) != cols+2 || row[0] == EmptySymbol || row[cols+1] == EmptySymbol {
			return
		}
		inner = append(inner, row[1:cols+1])
	}
	first := 0
	if last > 1 && isFull(inner[0]) { // a ceiling
		first = 1
	}
	s.Rows = inner[first:last]
	s.lines = s.lines[first:last]
	s.Walled = true
}

func (s *Sketch) checkWidth(cols int) *words.Problem {
	even := true
	for _, row := range s.Rows {
		even = even && len(row) == len(s.Rows[0])
	}
	for i, row := range s.Rows {
		switch width := len(row); {
		case width == cols:
		case even && width >= LeastSide && width <= MostCols:
			return offer(words.BadLine(s.lines[i], otherWidth.With(width, cols)), "cols", width, wellOfCols)
		default:
			return words.BadLine(s.lines[i], wrongWidth.With(width, cols))
		}
	}
	return nil
}

// checkFilled refuses a board with no empty cell and an unusual letter, which may well stand for empty.
func (s *Sketch) checkFilled() *words.Problem {
	if strings.Contains(strings.Join(s.Rows, ""), string(EmptySymbol)) {
		return nil
	}
	for i, row := range s.Rows {
		if at := strings.IndexAny(row, spareLetters); at >= 0 {
			return words.BadLine(s.lines[i], unknownTile.With(words.Quote(row[at:at+1]), at+1))
		}
	}
	return nil
}

// offer adds the size of well that would take the board.
func offer(problem *words.Problem, option string, size int, label words.Phrase) *words.Problem {
	reading := words.Alternative{Value: strconv.Itoa(size), Label: label.With(size)}
	problem.Question = &words.Question{Option: option, Readings: []words.Alternative{reading}}
	return problem
}
