package rules

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// MaxPieces is the most rows in a catalogue.
const MaxPieces = 200

// Tools are what can be in hand besides a piece, so no piece may be named so.
var Tools = []string{"remove", "repair", "damage"}

// Sheet is a catalogue, and how it was read.
type Sheet struct {
	Catalogue
	Skipped []int          // the lines above the headings, and the rows of tools
	Remarks []words.Phrase // on its columns

	// Clean is the sheet with only what was used, under the usual headings; "" if it holds no more than that.
	Clean string
}

// row is one piece being read.
type row struct {
	columns
	cells []string
	fault words.Phrase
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
	width, headingLine := len(r.headings), rows.Line
	filled := make([]bool, width)
	clean := r.cleanLine(column.name)
	for r.cells = rows.Next(); r.cells != nil; r.cells = rows.Next() {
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

// text is a cell on one line, and for a type or a group in the usual words.
func (r *row) text(c column) string {
	at := r.places[c]
	if at == 0 || at > len(r.cells) {
		return ""
	}
	cell := strings.Join(strings.Fields(r.cells[at-1]), " ")
	if n, ok := wholeNumber(cell); c == typeColumn && r.typeNumbers && ok && n >= 0 && n < len(postsTypes) {
		return postsTypes[n]
	}
	if c == typeColumn || c == groupColumn {
		return withoutEnum(cell)
	}
	return cell
}

// isTool reports whether the row is one of the post's tools, which here are always at hand.
func (r *row) isTool() bool { return r.text(typeColumn) == toolsType }

func (r *row) fail(c column, cause words.Phrase) {
	if r.fault == "" {
		r.fault = inColumn.With(c.name(), cause)
	}
}

// choice is the place of a cell among some names, or of the usual one if the cell is empty.
func (r *row) choice(c column, names []string, usual string) int {
	cell := r.text(c)
	if cell == "" {
		cell = usual
	}
	for i, name := range names {
		if heading(name) == heading(cell) {
			return i
		}
	}
	r.fail(c, notAllowed.With(words.Quote(cell), words.Advise(cell, names)))
	return 0
}

func (r *row) number(c column, least, most, usual int) int {
	cell := r.text(c)
	if cell == "" {
		return usual
	}
	n, ok := wholeNumber(cell)
	if !ok || n < least || n > most {
		r.fail(c, notInRange.With(words.Quote(cell), least, most))
		return usual
	}
	return n
}

// wholeNumber takes 3 as a sheet may write it: 3.0, 3,0 or 3E+00. But 1,000 could be either of two numbers.
func wholeNumber(cell string) (int, bool) {
	digits, exponent, _ := strings.Cut(text.Lower(cell), "e+")
	n, ok := text.Thousandths(strings.Replace(digits, ",", ".", 1))
	power, whole := text.Integer("0" + exponent)
	for range min(power, 3) {
		n *= 10
	}
	return n / 1000, ok && whole && power <= 3 && n%1000 == 0 && !strings.HasSuffix(cell, ",000")
}

// phrase is a text that may have a Korean one beside it.
func (r *row) phrase(c column, usual string, longest int) words.Phrase {
	tidy := func(c column) string { return text.Shorten(r.text(c), longest) }
	english, korean := tidy(c), tidy(c+1)
	if english == "" {
		english = usual
	}
	if korean == "" {
		return words.Phrase(english)
	}
	return words.Phrase(english) + words.Ko + words.Phrase(korean)
}

func (r *row) piece() *Piece {
	const longestName, longestTooltip, usualHP, dearest = 40, 160, 3, 1000
	p := &Piece{Name: strings.Join(strings.Fields(text.Lower(r.text(nameColumn))), "-")}
	if p.Name == "" || strings.Contains(p.Name, "//") || text.Shorten(p.Name, longestName) != p.Name {
		r.fail(nameColumn, badName.With(words.Quote(p.Name), longestName))
	}
	p.Label, p.Tooltip = r.phrase(labelColumn, r.text(nameColumn), longestName), r.phrase(tooltipColumn, "", longestTooltip)
	for p.Type < TypeCount && typeLabels[p.Type].In(words.Korean) != r.text(typeColumn) {
		p.Type++
	}
	if p.Type == TypeCount {
		p.Type = Type(r.choice(typeColumn, typeNames, ""))
	}
	p.Layer = typeLayers[p.Type]

	shape, groups, turn, cost := FloorType, []string{"none", "floor", "ceiling"}, 90, 2
	model, group := typeNames[p.Type], typeNames[p.Type]
	if p.Layer == WallLayer {
		// The post has a group for each way that a wall can run. Here the slot decides that.
		shape, groups, group, turn, cost = WallType, []string{"none", "wall", "basic wall", "rotated wall"}, "wall", 180, 4
	} else if p.Type == FurnitureType {
		shape, groups, group, model = FurnitureType, groups[:1], "none", "chest"
	}
	if at := r.choice(groupColumn, groups, group); at > 0 && shape == WallType {
		p.Group = WallLayer
	} else if at > 0 {
		p.Group = typeLayers[at-1]
	}
	p.Model, p.Turn = r.model(shape, model), r.turn(turn, shape == WallType)
	p.MaxHP = uint8(r.number(maxHPColumn, 1, 255, r.number(hpColumn, 1, 255, usualHP)))
	p.HP = uint8(r.number(hpColumn, 1, int(p.MaxHP), int(p.MaxHP)))
	p.Cost = Stock{int32(r.number(plasticColumn, 0, dearest, cost)), int32(r.number(scrapColumn, 0, dearest, cost))}
	p.Material = Material(r.choice(materialColumn, materialNames, "wood"))
	return p
}

func (r *row) model(shape Type, usual string) *Model {
	var names []string
	var models []*Model
	for i := range Models {
		if Models[i].Type == shape {
			names, models = append(names, Models[i].Name), append(models, &Models[i])
		}
	}
	return models[r.choice(modelColumn, names, usual)]
}

// turn reads a rotation, as 90, as the post's 0_90_0, or as (0, 90, 0).
func (r *row) turn(degrees int, upright bool) uint8 {
	if cell := r.text(rotationColumn); cell != "" {
		angles, _ := text.Integers(cell, "_,()")
		if len(angles) == 3 && angles[0] == 0 && angles[2] == 0 {
			angles = angles[1:2]
		} else if n, ok := wholeNumber(cell); ok {
			angles = []int{n}
		}
		if len(angles) != 1 || angles[0]%90 != 0 {
			r.fail(rotationColumn, badRotation.With(words.Quote(cell)))
			return 0
		}
		if degrees = angles[0]; upright && degrees%180 != 0 {
			degrees = 180 // its slot turns a wall, so R can only flip it
		}
	}
	return uint8(degrees / 90 & 3)
}
