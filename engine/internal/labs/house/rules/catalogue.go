package rules

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// MaxPieces is the most rows in a catalogue.
const MaxPieces = 200

// The tools are what can be in hand besides a piece, so no piece may be named so.
const (
	RemoveTool = "remove"
	RepairTool = "repair"
	DamageTool = "damage"
)

// Tools lists them.
var Tools = []string{RemoveTool, RepairTool, DamageTool}

// Sheet is a catalogue, and how it was read.
type Sheet struct {
	Catalogue
	Skipped []int          // the lines above the headings, and the rows of tools
	Remarks []words.Phrase // on its columns

	// Clean is the sheet with only what was used, under the usual headings; "" if it holds no more than that.
	Clean string
}

func badSheet(line int, cause words.Phrase) *words.Problem {
	return &words.Problem{Option: "catalogue", Line: line, Cause: cause}
}

// ReadCatalogue reads a sheet as spreadsheets save it.
func ReadCatalogue(input string) (sheet Sheet, problem *words.Problem) {
	lines := text.Scan(input)
	for line, more := lines.Next(); more; line, more = lines.Next() {
		if len(line.Text) > text.MaxLine {
			return sheet, badSheet(line.Number, words.LongLine)
		}
	}
	var r row
	rows := text.FindHeading(input, r.findPlain)
	if rows == nil {
		rows = text.FindHeading(input, r.findFields)
	}
	if rows == nil {
		return sheet, badSheet(0, noHeading)
	}
	sheet.Skipped = rows.Above
	width := len(r.headings)
	headingLine := rows.Line
	filled := make([]bool, width)
	clean := r.cleanLine(column.name)
	for cells := rows.Next(); cells != nil; cells = rows.Next() {
		r.cells = cells
		if r.isTool() && !rows.Unclosed {
			sheet.Skipped = append(sheet.Skipped, rows.Line)
			continue
		}
		piece := r.piece()
		switch {
		case rows.Unclosed:
			return sheet, badSheet(rows.Line, openQuote)
		case strings.Join(r.cells[min(width, len(r.cells)):], "") != "":
			return sheet, badSheet(rows.Line, tooManyCells.With(len(r.cells), width))
		case r.fault != "":
			return sheet, badSheet(rows.Line, r.fault)
		case sheet.Find(piece.Name) != nil || slices.Contains(Tools, piece.Name):
			return sheet, badSheet(rows.Line, nameTaken.With(words.Quote(piece.Name)))
		case len(sheet.Catalogue) == MaxPieces:
			return sheet, badSheet(rows.Line, tooManyPieces.With(MaxPieces))
		}
		sheet.Catalogue = append(sheet.Catalogue, piece)
		clean += r.cleanLine(r.text)
		for i, cell := range r.cells[:min(width, len(r.cells))] {
			filled[i] = filled[i] || cell != ""
		}
	}
	if sheet.Catalogue == nil {
		return sheet, badSheet(headingLine, noPieces)
	}
	sheet.Remarks = r.remarks(filled)
	if len(sheet.Remarks)+len(sheet.Skipped) > 0 {
		sheet.Clean = clean
	}
	return sheet, nil
}

// cleanLine is a line of CSV with a cell for each column that the sheet has.
func (r *row) cleanLine(cellOf func(column) string) string {
	var cells []string
	for c := range columnCount {
		if r.places[c] == 0 {
			continue
		}
		cell := cellOf(c)
		if strings.ContainsAny(cell, `,"`) || text.IsFence(cell) {
			cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
		}
		cells = append(cells, cell)
	}
	return strings.Join(cells, ",") + "\n"
}
