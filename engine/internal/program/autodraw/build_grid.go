package autodraw

import (
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

func (f *Figure) styleGrid(d *drawing, t *views.Table) {
	level := 0
	if d.is(views.GridKind) {
		level = d.levelOfRows()
	}
	t.Rows, t.Columns = d.Extent(level), d.Extent(level+1)
	t.Widest = f.widest(d.Variable, max(d.levelOfCells(), 1))
	t.Unchanging = f.isUnchanging(d.Variable)
	t.Transposed = d.transposed
	t.IsMap = d.colours == asMap || d.colours == tiles
	if hasLayers(d.Variable) {
		t.Layer = func() int { return d.layer.at(f.now.Number) }
		t.LayerLast = layersComeLast(d.Variable)
	}
	for axis, labels := range d.labels {
		if labels != nil && f.shown.Has(labels.name) {
			t.Headings[axis] = f.source(labels.Variable)
		}
	}
	if !d.is(views.GridKind) {
		return
	}
	t.About = withNames(f.guestsOf(d.part))
	for _, guest := range f.guestsOf(d.part) {
		cells := f.finite(guest.Cells[max(d.levelOfCells(), 1)])
		cover := views.Cover{Source: f.source(guest.Variable), Numbered: !isFlags(guest.Variable, d.levelOfCells())}
		cover.Low, cover.High = cells.Low, cells.High
		cover.Swapped = f.leadsToCell(guest, d.part, 1, 0) > f.leadsToCell(guest, d.part, 0, 1)
		if cover.Numbered {
			t.Widest = max(t.Widest, cells.Widest)
		}
		t.Covers = append(t.Covers, cover)
	}
	if d.with != nil && f.tellsLayer(d.with, d.part) {
		t.Queued = f.queuedIn(d)
	}
	if d.walker.row != nil {
		t.Cursor = func() (views.Cursor, bool) { return f.cursor(d) }
	}
}

// eachWaiting visits the first entries of a part's queue.
func (f *Figure) eachWaiting(p *part, visit func(inspect.Value)) {
	const most = 2000
	queue := p.with.Object(f.program)
	for i := range min(inspect.Length(queue), most) {
		visit(queue.At(i))
	}
}

func (f *Figure) queuedIn(d *drawing) func() []views.Spot {
	row, column := f.placesOfCell(d.with, d.part)
	if row < 0 {
		row, column = 0, 1
	}
	layer := -1
	if d.walker.layer != nil {
		layer = f.takenFrom(d.walker.layer, d.with.Variable)
	}
	return func() (spots []views.Spot) {
		f.eachWaiting(d.part, func(entry inspect.Value) {
			place := entry.Object
			if inspect.Length(place) > max(row, column, layer) && (layer < 0 || place.At(layer).Number == d.layer.at(f.now.Number)) {
				spots = append(spots, views.Spot{Row: place.At(row).Number, Column: place.At(column).Number})
			}
		})
		return spots
	}
}

func spotOf(row, column inspect.Value) (spot views.Spot, ok bool) {
	return views.Spot{Row: row.Number, Column: column.Number}, row.Kind == inspect.Integer && column.Kind == inspect.Integer
}

func isBeside(a, b views.Spot) bool {
	return a != b && max(a.Row-b.Row, b.Row-a.Row, a.Column-b.Column, b.Column-a.Column) == 1
}

func (f *Figure) cursor(d *drawing) (cursor views.Cursor, stands bool) {
	w := d.walker
	cursor.Spot, stands = spotOf(f.live(w.row), f.live(w.column))
	if layer := f.live(w.layer); hasLayers(d.Variable) {
		return cursor, stands && layer.Kind == inspect.Integer && layer.Number == d.layer.at(f.now.Number)
	}
	if next, looks := spotOf(f.live(w.nextRow), f.live(w.nextColumn)); looks && isBeside(next, cursor.Spot) && d.with == nil {
		cursor.Heading = views.Spot{Row: next.Row - cursor.Row, Column: next.Column - cursor.Column}
	}
	if heading, isKnown := f.heading(w); isKnown {
		cursor.Heading = heading
	}
	if d.with != nil {
		return cursor, stands
	}
	if !f.survey.Recursive[w.row.Function] {
		cursor.Trail = d.trail.upTo(f.now.Number)
		return cursor, stands
	}
	f.inEachCall(w.row, func(frame inspect.Object) {
		spot, _ := spotOf(w.row.In(frame), w.column.In(frame))
		if n := len(cursor.Trail); n > 0 && !isBeside(cursor.Trail[n-1], spot) {
			cursor.Trail = nil
		}
		cursor.Trail = append(cursor.Trail, spot)
	})
	return cursor, stands
}

// heading reads a walker's tables of steps, or its one table of places.
func (f *Figure) heading(w walker) (heading views.Spot, isKnown bool) {
	direction := f.live(w.direction)
	if direction.Kind != inspect.Integer && direction.Kind != inspect.Symbol {
		return heading, false
	}
	rows, i := w.rowSteps.Object(f.program), direction.Number
	if i < 0 || i >= inspect.Length(rows) {
		return heading, false
	}
	if w.columnSteps != nil {
		if columns := w.columnSteps.Object(f.program); i < inspect.Length(columns) {
			return spotOf(rows.At(i), columns.At(i))
		}
	} else if step := inspect.Open(rows, i); step != nil {
		return spotOf(w.row.In(step), w.column.In(step))
	}
	return heading, false
}
