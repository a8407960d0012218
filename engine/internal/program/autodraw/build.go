package autodraw

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/network"
	"github.com/stepgrid/stepgrid/engine/internal/program/survey"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// drawing is a view, with what it has to learn from the whole run.
type drawing struct {
	*part
	view views.View

	focus, layer timeline
	trail        trail
	visited      map[views.Spot]bool
	tries        tries
	work, due    int // that learning a diagram has taken, and the changes before it is done again
	isChanged    bool
}

// build makes the views of the parts that are shown: the main one first, and the scalars last.
func (f *Figure) build() {
	f.drawings = nil
	var main *part
	for rank := 5; rank >= -1; rank-- {
		for _, p := range f.parts {
			if p.rank() != rank || !f.shown.Has(p.name) || p.on != nil {
				continue
			}
			if main == nil && (rank > 0 || p.is(views.CallsKind)) {
				main = p
			}
			p.isMain = p == main || main != nil && p.kind == main.kind && p.is(views.HeapKind)
			if !p.is(views.CallsKind) {
				f.addViews(p)
			}
		}
	}
	if p := f.partNamed(views.CallsPart.Name); p != nil && p.is(views.CallsKind) && f.shown.Has(p.name) {
		calls := views.NewCalls(f.program.Calls())
		calls.Main = p.isMain
		f.drawings = append(f.drawings, &drawing{part: p, view: calls})
	}
	f.Views = nil
	var unpaired *views.Table
	for _, d := range f.drawings {
		f.Views = append(f.Views, d.view)
		d.view.Head().Minor = main != nil && main.rank() > 0 && !d.view.Head().Main && !d.isNetwork() && !d.is(views.GridKind)
		if table, isTable := d.view.(*views.Table); isTable && table.Kind == views.GridKind {
			unpaired = pair(unpaired, table)
			if overview := views.NewOverview(table); overview != nil && d.isMain && f.shown.Has(views.OverviewPart.Name) {
				f.Views = append(f.Views, overview)
			}
		}
	}
	if f.showsOutput() {
		f.Views = append(f.Views, f.output)
	}
}

// pair stands two grids of a width side by side, as a map and its memo. It returns the one that is left alone.
func pair(earlier, later *views.Table) *views.Table {
	if earlier == nil || max(earlier.Columns-later.Columns, later.Columns-earlier.Columns) > 2 {
		return later
	}
	earlier.Half, later.Half = true, true
	earlier.NewRow = true
	return nil
}

func (f *Figure) addViews(p *part) {
	add := func(build func(*drawing) views.View, kind views.Kind) {
		d := &drawing{part: p}
		d.view = build(d)
		d.view.Head().Name = p.name
		d.view.Head().Kind = kind
		d.view.Head().Main = p.isMain && kind == p.kind
		f.drawings = append(f.drawings, d)
	}
	asTable := func(kind views.Kind) {
		add(func(d *drawing) views.View { return f.table(d, kind) }, kind)
	}
	switch {
	case p.isNetwork():
		add(f.diagram, p.kind)
	case p.is(views.MapKind, views.SetKind, views.RecordKind):
		add(f.entries, p.kind)
	default:
		asTable(p.kind)
	}
	// Where the cells are the lesson too, they stand under the picture.
	switch form := p.plan.Form; {
	case form == network.Matrix && f.worksOn(p.Variable) && p.Computed > 0:
		asTable(views.GridKind)
	case (p.is(views.ForestKind) || p.is(views.HeapKind) && p.Largest.Hint == "") && hasShape(p.Variable, inspect.Sequence):
		asTable(views.ArrayKind)
	}
}

func (f *Figure) source(v *survey.Variable) func() inspect.Object {
	return func() inspect.Object { return f.objectOf(v) }
}

// objectOf is a variable's container now, if that is of the shape which it is drawn as.
func (f *Figure) objectOf(v *survey.Variable) inspect.Object {
	o, isKnown := f.objects[v]
	if isKnown {
		return o
	}
	if o = v.Object(f.program); o != nil && v.Largest != nil && o.Shape() != v.Largest.Form {
		o = nil
	}
	if f.objects != nil {
		f.objects[v] = o
	}
	return o
}

// guestsOf lists the parts that are shown on one.
func (f *Figure) guestsOf(host *part) (guests []*part) {
	for _, p := range f.parts {
		if p.on == host && f.shown.Has(p.name) && !slices.Contains(host.labels[:], p) {
			guests = append(guests, p)
		}
	}
	return guests
}

func withNames(guests []*part) words.Phrase {
	var names []string
	for _, guest := range guests {
		names = append(names, guest.name)
	}
	if names == nil {
		return ""
	}
	return withOthers.With(strings.Join(names, ", "))
}
