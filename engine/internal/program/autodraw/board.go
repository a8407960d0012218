package autodraw

import (
	"math"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/survey"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// keepBoard draws only the table that a game is played on: of the grids, the one with the best claim.
func (f *Figure) keepBoard() {
	var board *part
	best := 0
	for _, p := range f.parts {
		if claim := f.claimAsBoard(p); claim > best {
			board, best = p, claim
		}
	}
	for _, p := range f.parts {
		if !p.isApart {
			p.isExtra, p.on = p != board, nil
		}
	}
	if board != nil && !board.isApart {
		board.become(views.GridKind)
		board.labels, board.with, board.walker = [2]*part{}, nil, walker{}
		board.colours = tiles
		board.transposed = board.transposed || f.isIndexedAcross(board)
	}
}

// claimAsBoard is 0 for what is no board. A board lasts, is written to and is much read, where a table of shapes is only read.
func (f *Figure) claimAsBoard(p *part) int {
	const leastSide, longestSide, mostCounted = 3, 64, 1000
	if p.Variable == nil || p.Largest == nil || !slices.Contains(p.kinds(), views.GridKind) || p.Longest[2] > 0 && !hasLayers(p.Variable) {
		return 0
	}
	rows, columns := p.Extent(p.levelOfRows()), p.Extent(p.levelOfRows()+1)
	shortest, longest := lengthsOf(rowsOf(p.Largest, true))
	isListOfWords := holdsTexts(p.Largest) && (shortest < longest || len(f.valuesIn(p.Largest)) == survey.ManyValues && p.LastChange == 0)
	hasRecords := slices.ContainsFunc(p.Cells[p.levelOfCells()].Distinct, func(value string) bool { return strings.HasPrefix(value, "(") })
	if min(rows, columns) < leastSide || max(rows, columns) > longestSide || isListOfWords || hasRecords {
		return 0
	}
	isLately := max(p.LastRead, p.LastChange) > f.survey.Steps/2
	isNamed := func(part string) bool { return strings.Contains(strings.ToLower(p.Field), part) }
	if !isLately && !p.IsWorkedOn() || slices.ContainsFunc([]string{"next", "menu", "title", "logo"}, isNamed) { // a preview, or a title's picture
		return 0
	}
	claim := min(rows*columns, mostCounted) + min(activity(p.Variable), mostCounted)
	if p.LastChange > 0 {
		claim *= 2
	}
	if len(f.valuesIn(p.Last)) > 1 {
		claim *= 2
	}
	if p.Scope() == "" || p.Scope() == "main" || isLately {
		claim *= 4
	}
	return claim
}

// isIndexedAcross reports whether a board is board[x][y]. A game's x is always the screen's column.
func (f *Figure) isIndexedAcross(p *part) bool {
	votes := 0
	for _, indexer := range p.Indexers {
		name := strings.ToLower(indexer.Field)
		isX, isY := strings.HasSuffix(name, "x") && !strings.HasSuffix(name, "dex"), strings.HasSuffix(name, "y")
		switch {
		case isX && indexer.Level == p.levelOfRows() || isY && indexer.Level == p.levelOfRows()+1:
			votes++
		case isX || isY:
			votes--
		}
	}
	return votes > 0
}

// HasBoardNow reports whether any variable that is drawn is there at the step, as a game's board is not while its menu shows.
func (f *Figure) HasBoardNow() bool {
	return slices.ContainsFunc(f.drawings, func(d *drawing) bool { return d.Variable == nil || d.Value(f.program).Kind != inspect.Unset })
}

// colourBoard gives a hue to each value but the one for an empty cell. Every cell of a board is written sooner or later, so that is not shown.
func (f *Figure) colourBoard(d *drawing, t *views.Table) {
	values := slices.Concat(f.valuesIn(d.Last), f.valuesIn(d.Largest), d.Cells[d.levelOfCells()].Distinct)
	slices.Sort(values)
	values = slices.Compact(values)
	isNamed := func(part string) func(string) bool {
		return func(value string) bool { return strings.Contains(strings.ToLower(value), part) }
	}
	values = slices.DeleteFunc(values, func(value string) bool { return value == "" || isNamed("none")(value) })
	t.Since, t.Wall, t.IsBoard = math.MaxInt, "", true
	if at := slices.IndexFunc(values, isNamed("wall")); at >= 0 && d.Cells[d.levelOfCells()].Numbers == 0 {
		t.Wall = values[at]
		values = f.abbreviate(t, values)
	} else if slices.Contains(values, "#") {
		t.Wall = "#"
	}
	zero := "" // as a cell shows it, which for a char is no digit
	eachLeaf(d.Last, func(value inspect.Value) {
		if value.Number == 0 && value.Kind != inspect.String {
			zero = views.Spelling(f.spell).InCell(value)
		}
	})
	t.Tiles = slices.DeleteFunc(values, func(value string) bool {
		return slices.Contains([]string{"0", ".", "F", zero, t.Wall}, value) || strings.TrimSpace(value) == "" || isNamed("empty")(value)
	})
}

// BoardSize is about how many cells the views that are drawn need, across and down.
func (f *Figure) BoardSize() (columns, rows int) {
	const usualColumns, usualRows = 16, 4
	for _, view := range f.Views {
		across, down := usualColumns, usualRows
		if t, isTable := view.(*views.Table); isTable && t.Kind == views.GridKind {
			if across, down = t.Columns, t.Rows; t.Transposed {
				across, down = down, across
			}
		}
		columns, rows = max(columns, across), rows+down
	}
	return columns, rows
}
