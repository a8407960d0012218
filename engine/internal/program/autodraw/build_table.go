package autodraw

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/survey"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// widest is the room for a container's values at a level. Those that are containers themselves are measured in a copy.
func (f *Figure) widest(v *survey.Variable, level int) int {
	widest := f.finite(v.Cells[level]).Widest
	holders := []inspect.Object{v.Largest, v.Last}
	for range level {
		var inner []inspect.Object
		for _, holder := range holders {
			inner = append(inner, rowsOf(holder, true)...)
		}
		holders = inner
	}
	for _, holder := range holders {
		for i := range holder.Len() {
			if value := holder.At(i); !value.IsScalar() || value.Kind == inspect.Symbol {
				widest = max(widest, text.Columns(views.Spelling(f.spell).InCell(value)))
			}
		}
	}
	return max(widest, 1)
}

func (f *Figure) entries(d *drawing) views.View {
	return &views.Entries{
		Source:      f.source(d.Variable),
		Most:        d.Longest[0],
		KeyWidth:    f.finite(d.Keys).Widest,
		Widest:      f.widest(d.Variable, 0),
		Spell:       f.spell,
		Focus:       func() int { return d.focus.at(f.now.Number) },
		OnlyScalars: d.is(views.RecordKind),
	}
}

func (f *Figure) table(d *drawing, kind views.Kind) views.View {
	v := d.Variable
	t := &views.Table{Source: f.source(v), Rows: 1, Columns: v.Extent(0), Widest: 1, Spell: f.spell}
	t.Focus = func() int { return d.focus.at(f.now.Number) }
	t.Flat = v.Writes[0] == 0 && v.Pushes[0] == 0 || kind == views.QueueKind || kind == views.StackKind
	switch {
	case kind == views.VariableKind:
		t.Source = func() inspect.Object { return v.Holder(f.program) }
		t.Slot = func(holder inspect.Object) int { return inspect.Find(holder, v.Field) }
		t.Columns = 1
		t.Widest = f.finite(v.Scalars).Widest
		t.Flat = true
		t.Look = func(int) views.Look { return f.markOf(v) }
		return t
	case kind == views.GridKind:
		f.styleGrid(d, t)
	case v.Largest != nil:
		t.Widest = f.widest(v, 0)
	case v.Scalars.Widest > v.Longest[0]:
		t.Widest = 2 // wide letters
	}
	cells := f.finite(v.Cells[d.levelOfCells()])
	t.Low, t.High = cells.Low, cells.High
	t.Heat = d.colours == heat || d.colours == asMap && v.Computed > 0
	t.Glides = kind == views.BarsKind || kind == views.QueueKind || v.Moved > 0 && kind == views.ArrayKind && !d.isNetwork()
	t.Lying = f.shown.Has(views.CallsPart.Name) && f.partNamed(views.CallsPart.Name) != nil || t.Widest > 3 || f.drawn(views.StackKind) != d.part
	t.Since = f.survey.Start
	if d.colours == tiles {
		t.Tiles = slices.DeleteFunc(f.valuesIn(v.Largest), func(value string) bool { return value == "." || value == "0" || value == "" })
	}
	if d.isRow() || kind == views.ArrayKind {
		t.PointerRows = min(len(d.pointers), 2)
		t.Pointers = func() []views.Pointer { return append(f.pointing(d), f.loopPointer(d)...) }
		t.Active = f.activeRange(d.part)
	}
	return t
}

func (f *Figure) markOf(v *survey.Variable) views.Look {
	holder := v.Holder(f.program)
	return views.Look(holder.Mark(inspect.Find(holder, v.Field)))
}
