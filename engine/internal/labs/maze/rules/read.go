package rules

import (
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
	if hints.Wall == "" {
		if r := readPublishedMap(input); r != nil {
			r.keepEndsApart()
			return r, nil
		}
	}
	return readAnyFormat(input, hints)
}

func readAnyFormat(input string, hints Hints) (*Reading, *words.Problem) {
	rows := text.Rows(input, MaxSide+mostExtraLines)
	if len(rows) > MaxSide+mostExtraLines {
		if r, problem := readCellLines(input, rows[0].Text, false); r != nil || problem != nil {
			return r, problem
		}
		return nil, words.BadLine(rows[MaxSide].Number, tooManyRows.With(MaxSide))
	}
	t := &tileText{hints: hints}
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
		r.Clean = string(r.Grid.Write("txt"))
		r.Wall = "#"
	}
	return r, nil
}

// read tries the formats, from the most specific.
func (t *tileText) read(input string, rows []text.Line) (*Reading, *words.Problem) {
	if r, problem := readCellLines(input, rows[0].Text, t.isLiteral()); r != nil || problem != nil {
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
		return nil, ask(rows[0].Number, tilesOrCells, "reading",
			choice(AsTiles, eachATile, r),
			choice(AsCells, mmsCells, asCells))
	}
	return r, problem
}

// isSaved reports whether the text has the note of a saved file.
func (t *tileText) isSaved() bool { return t.note.wall != "" && t.note.start != nil }

// isLiteral reports whether each digit is known to be a tile, and a cost if it is 2 or more.
func (t *tileText) isLiteral() bool { return t.hints.Reading == AsTiles || t.isSaved() }
