package autodraw

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/survey"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// walker is the variables that say where a program stands in a grid. In a network, row alone names its node.
type walker struct {
	row, column         *survey.Variable
	nextRow, nextColumn *survey.Variable // the neighbour that it looks at, if it keeps one
	direction           *survey.Variable // which is an index of these two tables of steps
	rowSteps            *survey.Variable
	columnSteps         *survey.Variable
	layer               *survey.Variable // of three dimensions
}

func isWhole(v *survey.Variable) bool {
	return v != nil && v.Scalars.Count > 0 && v.Scalars.NotWhole == 0
}

// walkerOf finds the pair that a grid is indexed by at a level, unless loops only sweep over it.
func (f *Figure) walkerOf(grid *survey.Variable, level int) (w walker) {
	for _, row := range grid.Indexers {
		for _, column := range grid.Indexers {
			isPair := row.Level == level && column.Level == level+1 && row.Line == column.Line && row.Variable != column.Variable &&
				(row.Partner == column.Variable || row.Partner == nil && !row.IsExact && !column.IsExact)
			if !isPair || !f.walks(row) || !f.walks(column) {
				continue
			}
			fromRow, rowSteps := f.originOf(row.Variable)
			fromColumn, columnSteps := f.originOf(column.Variable)
			switch {
			case fromRow != nil && fromColumn != nil && w.nextRow == nil:
				w = walker{row: fromRow, column: fromColumn, nextRow: row.Variable, nextColumn: column.Variable, rowSteps: rowSteps, columnSteps: columnSteps}
			case w.row == nil:
				w = walker{row: row.Variable, column: column.Variable, rowSteps: rowSteps, columnSteps: columnSteps}
			}
		}
	}
	if w.row != nil && w.row.Owner != nil && w.row.Owner == w.column.Owner && w.nextRow == nil {
		w = f.walkerOfRecords(w)
	}
	if w.rowSteps != nil && w.columnSteps != nil && w.rowSteps != w.columnSteps {
		for _, indexer := range w.rowSteps.Indexers {
			if indexer.IsExact && indexer.Loop.First == 0 && (w.direction == nil || indexer.Sets < w.direction.Sets) {
				w.direction = indexer.Variable
			}
		}
	}
	return w
}

// walkerOfRecords is for a grid that is indexed by the fields of a place, as in tile[p.y][p.x]. If that is only a
// parameter, the walker is the variable of its class that moves, with the table of steps that moves it.
func (f *Figure) walkerOfRecords(looked walker) walker {
	fieldOf := func(owner, like *survey.Variable) *survey.Variable {
		at := slices.IndexFunc(f.survey.Variables, func(v *survey.Variable) bool { return v.Owner == owner && v.Field == like.Field })
		if at < 0 {
			return nil
		}
		return f.survey.Variables[at]
	}
	w := looked
	for _, v := range f.survey.Variables {
		if v.Class != looked.row.Owner.Class {
			continue
		}
		row, column := fieldOf(v, looked.row), fieldOf(v, looked.column)
		if row != nil && column != nil && row.Changes > w.row.Changes && row.Sets > row.Copies {
			w = walker{row: row, column: column, nextRow: looked.row, nextColumn: looked.column}
		}
	}
	for _, steps := range f.survey.Variables {
		for _, indexer := range steps.Indexers {
			if isSteps(steps) && indexer.IsExact && slices.Contains(w.row.Lines, indexer.Line) {
				w.rowSteps, w.direction = steps, indexer.Variable
			}
		}
	}
	return w
}

func (f *Figure) walks(indexer survey.Indexer) bool {
	source := f.survey.Source
	countsInRange := source.Has("for "+indexer.Field+" in range") || strings.Contains(source.Code(indexer.Loop.First), ";")
	isCounted := indexer.Loop.First > 0 && countsInRange
	return isWhole(indexer.Variable) && indexer.Sets > 1 && !isCounted && indexer.LastSet > f.survey.Start && indexer.Scalars.High > 0
}

// originOf reads nx = x + dx[i]. From is nil if a variable is not worked out from another.
func (f *Figure) originOf(v *survey.Variable) (from, steps *survey.Variable) {
	for _, line := range v.Lines {
		_, value := f.survey.Source.Assignment(line, v.Field)
		if !strings.ContainsAny(value+f.survey.Source.Code(line), "+-") {
			continue
		}
		for _, name := range survey.Names(value) {
			switch other := f.survey.Lookup(v.Function, name); {
			case isSteps(other):
				steps = other
			case from == nil && other != v && isWhole(other) && other.Scalars.Low >= 0 && (other.Sets > 1 || other.Copies > 0) && strings.ContainsAny(value, "+-"):
				from = other
			}
		}
	}
	return from, steps
}

func (f *Figure) accompanyGrid(p *part) {
	level := p.levelOfRows()
	p.walker = f.walkerOf(p.Variable, level)
	for _, other := range f.parts {
		if other.isFree() && !p.isExtra && f.covers(other, p) {
			other.on = p
			if p.walker.nextRow == nil && other.is(views.GridKind) && f.walkerOf(other.Variable, level).row != nil {
				p.walker = f.walkerOf(other.Variable, level)
			}
		}
	}
	if hasLayers(p.Variable) {
		p.walker.layer = f.layerOf(p)
	}
	isTable := p.walker.row == nil || p.walker.nextRow == nil && p.Computed > 0 // which may be walked back through
	for _, other := range f.parts {
		if row, _ := f.placesOfCell(other, p); other.waits() && p.with == nil && row >= 0 && f.tellsLayer(other, p) {
			p.with = other
		}
		for axis := range p.labels {
			if p.labels[axis] == nil && other.on == nil && !other.isApart && isTable && canLabel(other, p, axis) &&
				other.is(views.StringKind) && sharesIndexes(other.Variable, 0, p.Variable, level+axis) {
				p.labels[axis] = other
				other.on = p
			}
		}
	}
	p.colours = f.coloursOf(p)
	p.transposed = f.runsAcross(p, level)
}

// runsAcross reports whether a grid's first index is its column, as in board[x][y]. People call a row x as well,
// so the run must also go along that index, as when it prints a line, or else the grid must be as long as its "width".
func (f *Figure) runsAcross(p *part, level int) bool {
	isCalled := func(v *survey.Variable, names ...string) bool {
		return slices.Contains(names, strings.ToLower(v.Field))
	}
	isX := func(indexer survey.Indexer) bool {
		return indexer.Level == level && isCalled(indexer.Variable, "x", "nx", "col", "c")
	}
	isItsWidth := func(v *survey.Variable) bool {
		return isCalled(v, "w", "width", "cols", "columns") && int(v.Scalars.High) == p.Longest[level] && p.Longest[level] != p.Longest[level+1]
	}
	sweepsAcross := p.Sweeps[0] > 3*p.Sweeps[1] && p.Sweeps[0] > 8
	return !p.IsInput && slices.ContainsFunc(p.Indexers, isX) && (sweepsAcross || f.anyVariable(isItsWidth))
}

// layerOf is the variable that says in which of a grid's layers its walker stands, or nil.
func (f *Figure) layerOf(p *part) (layer *survey.Variable) {
	level := 0
	if layersComeLast(p.Variable) {
		level = 2
	}
	for _, indexer := range p.Indexers {
		if indexer.Level == level && f.walks(indexer) && p.walker.row != nil {
			from, _ := f.originOf(indexer.Variable)
			if found := cmp.Or(from, indexer.Variable); layer == nil || slices.Equal(found.Lines, p.walker.row.Lines) {
				layer = found
			}
		}
	}
	return layer
}

// tellsLayer reports whether it is known in which layer of a grid each entry of a queue lies.
func (f *Figure) tellsLayer(queue, grid *part) bool {
	return !hasLayers(grid.Variable) || grid.walker.layer != nil && f.takenFrom(grid.walker.layer, queue.Variable) >= 0
}

// canLabel reports whether a sequence has a value for each row or column of a grid, or for all but the first.
func canLabel(labels, grid *part, axis int) bool {
	if labels.Variable == nil || !labels.isRow() {
		return false
	}
	spare := grid.Longest[grid.levelOfRows()+axis] - labels.Longest[0]
	return spare == 0 || spare == 1
}

// canCover reports whether a grid or a set of places fits on another grid.
func canCover(cover, grid *part) bool {
	if cover.Variable == nil || cover.Largest == nil || cover == grid {
		return false
	}
	if hasShape(cover.Variable, inspect.Set) {
		shortest, _ := lengthsOf(rowsOf(cover.Largest, false))
		return shortest == 2
	}
	fits := func(level int) bool {
		isCropped := cover.Longest[level] < cover.Room[level]
		return cover.Room[level] == grid.Room[level] || isCropped && cover.Longest[level] <= grid.Longest[level]+1
	}
	return fits(0) && fits(1) && hasLayers(cover.Variable) == hasLayers(grid.Variable) &&
		slices.Contains(cover.kinds(), views.GridKind)
}

// covers reports whether a part tells where the program has been on a map. Numbers may only hide a map's few values.
func (f *Figure) covers(cover, grid *part) bool {
	if !canCover(cover, grid) || !f.worksOn(cover.Variable) || cover.IsInput || !cover.is(views.GridKind, views.SetKind) {
		return false
	}
	isFlagged := isFlags(cover.Variable, cover.levelOfCells())
	holdsWords := !isFlagged && cover.Cells[cover.levelOfCells()].Numbers == 0
	if cover.is(views.GridKind) && (holdsWords || len(f.valuesIn(firstOf(cover.Variable))) > 3) {
		return false // it is a map itself
	}
	for _, other := range f.parts {
		if other.on == cover || other.on == grid && other.Largest != nil && (isFlagged == isFlags(other.Variable, other.levelOfCells())) {
			return false
		}
	}
	isWalked := grid.walker.row != nil || cover.is(views.GridKind) && f.walkerOf(cover.Variable, cover.levelOfRows()).row != nil
	return isWalked && len(f.valuesIn(firstOf(grid.Variable))) > 1 && (isFlagged || len(f.valuesIn(firstOf(grid.Variable))) <= 4 && grid.Computed == 0)
}

// placesOfCell finds where a queue's entries have a grid's row and column, or gives −1.
func (f *Figure) placesOfCell(queue, grid *part) (row, column int) {
	w := grid.walker
	if queue.Variable == nil || queue.Largest == nil {
		return -1, -1
	}
	length, _ := lengthsOf(rowsOf(queue.Largest, false))
	if length < 2 {
		return -1, -1
	}
	if w.row != nil && w.column != nil && min(f.takenFrom(w.row, queue.Variable), f.takenFrom(w.column, queue.Variable)) >= 0 {
		return f.takenFrom(w.row, queue.Variable), f.takenFrom(w.column, queue.Variable)
	}
	row, column = -1, -1
	best := 2 * mostLead
	length = min(length, survey.MostParts)
	for i := range length * length {
		r, c := i/length, i%length
		share := f.leadsToCell(queue, grid, r, c)
		if r != c && share > best && !hasLayers(grid.Variable) {
			row, column, best = r, c, share
		}
	}
	return row, column
}

// leadsToCell is how well two places of a container's entries go with a grid's row and column, from 0 to 2.
func (f *Figure) leadsToCell(from, grid *part, row, column int) float64 {
	share := f.survey.Share
	return share(from.Variable, roleOf(row), grid.Variable, survey.Index) + share(from.Variable, roleOf(column), grid.Variable, survey.Index+1)
}

// valuesIn lists the first few different values of a grid.
func (f *Figure) valuesIn(grid *inspect.Cells) (values []string) {
	add := func(value inspect.Value) {
		if written := views.Spelling(f.spell).InCell(value); len(values) < survey.ManyValues && !slices.Contains(values, written) {
			values = append(values, written)
		}
	}
	eachLeaf(grid, func(value inspect.Value) {
		if value.Kind == inspect.String && holdsTexts(grid) {
			eachLeaf(value.Object, add)
		} else {
			add(value)
		}
	})
	return values
}

func (f *Figure) coloursOf(p *part) colouring {
	values := f.valuesIn(firstOf(p.Variable))
	cells := &p.Cells[p.levelOfCells()]
	isFew := len(values) > 1 && len(values) < survey.ManyValues
	isWords := cells.Numbers == 0 && cells.Huge == nil && !isFlags(p.Variable, p.levelOfCells()) || holdsTexts(p.Largest)
	isCovered := f.find(func(other *part) bool { return other.on == p && other.Largest != nil }) != nil
	switch {
	case isFew && isWords && len(values) > 2 && !slices.Contains(values, "#"):
		return tiles
	case isFew && (isWords || len(values) <= 4 && (p.walker.row != nil || p.with != nil || p.Computed == 0)):
		return asMap
	case cells.Numbers > 0 && cells.High > cells.Low && f.IsAutomatic && !isCovered:
		return heat
	}
	return plain
}
