package house

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/text"
	"github.com/stepgrid/stepgrid/engine/internal/words"
)

// MaxPieces is the most rows in a catalogue.
const MaxPieces = 200

// Tools are what can be in hand besides a piece, so no piece may be named so.
var Tools = []string{"remove", "repair", "damage"}

type column uint8

const (
	nameColumn column = iota
	typeColumn
	groupColumn
	modelColumn
	rotationColumn
	hpColumn
	maxHPColumn
	plasticColumn
	scrapColumn
	materialColumn
	labelColumn
	koreanLabelColumn
	tooltipColumn
	koreanTooltipColumn
	columnCount
)

// headings lists each column's spellings, as heading gives them.
var headings = [columnCount]string{
	"name 이름", "type 종류 타입", "group connectorgroup 그룹", "model picture 모델", "rotation 회전", "hp 체력", "maxhp 최대체력",
	"plastic 플라스틱", "scrap 고철", "material 재질", "label", "labelko", "tooltip 설명 툴팁", "tooltipko",
}

func heading(cell string) string {
	return strings.Map(func(r rune) rune {
		if r == ' ' || r == '_' || r == '-' {
			return -1
		}
		return r
	}, text.Lower(cell))
}

// row is one piece being read.
type row struct {
	cells  []string
	places [columnCount]int // from 1; 0 for a column that the sheet lacks
	fault  words.Phrase
}

// findColumns reports whether the cells are the heading row.
func (r *row) findColumns() bool {
	r.places = [columnCount]int{}
	for i, cell := range r.cells {
		for c, spellings := range headings {
			if r.places[c] == 0 && slices.Contains(strings.Fields(spellings), heading(cell)) {
				r.places[c] = i + 1
			}
		}
	}
	return r.places[nameColumn] > 0 && r.places[typeColumn] > 0
}

// ReadCatalogue reads a sheet as spreadsheets save it. Whatever stands above its heading row is skipped.
func ReadCatalogue(sheet string) (Catalogue, *words.Problem) {
	var r row
	fail := func(line int, cause words.Phrase) (Catalogue, *words.Problem) {
		return nil, &words.Problem{Option: "catalogue", Line: line, Cause: cause}
	}
	lines := text.Scan(sheet)
	for line, more := lines.Next(); more; line, more = lines.Next() {
		if len(line.Text) > text.MaxLine {
			return fail(line.Number, words.LongLine)
		}
	}
	rows := text.FindHeading(sheet, func(cells []string) bool {
		r.cells = cells
		return r.findColumns()
	})
	if rows == nil {
		return fail(0, noHeading)
	}
	width, headingLine := len(r.cells), rows.Line
	var catalogue Catalogue
	for r.cells = rows.Next(); r.cells != nil; r.cells = rows.Next() {
		piece := r.piece()
		switch {
		case rows.Unclosed:
			return fail(rows.Line, openQuote)
		case strings.Join(r.cells[min(width, len(r.cells)):], "") != "":
			return fail(rows.Line, tooManyCells.With(len(r.cells), width))
		case r.fault != "":
			return fail(rows.Line, r.fault)
		case catalogue.Find(piece.Name) != nil || slices.Contains(Tools, piece.Name):
			return fail(rows.Line, nameTaken.With(words.Quote(piece.Name)))
		case len(catalogue) == MaxPieces:
			return fail(rows.Line, tooManyPieces.With(MaxPieces))
		}
		catalogue = append(catalogue, piece)
	}
	if catalogue == nil {
		return fail(headingLine, noPieces)
	}
	return catalogue, nil
}

func (r *row) text(c column) string {
	if at := r.places[c]; at > 0 && at <= len(r.cells) {
		return r.cells[at-1]
	}
	return ""
}

func (r *row) fail(c column, cause words.Phrase) {
	if name, _, _ := strings.Cut(headings[c], " "); r.fault == "" {
		r.fault = inColumn.With(name, cause)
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
	tidy := func(c column) string { return text.Shorten(strings.Join(strings.Fields(r.text(c)), " "), longest) }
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

// turn reads a rotation, as 90 or as the post's 0_90_0.
func (r *row) turn(degrees int, upright bool) uint8 {
	if cell := r.text(rotationColumn); cell != "" {
		angles, _ := text.Integers(cell, "_")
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
