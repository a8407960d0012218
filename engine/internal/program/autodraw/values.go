package autodraw

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/survey"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

func (f *Figure) isDrawn(v *survey.Variable) bool {
	p := f.partOf(v)
	return p != nil && f.shown.Has(p.name)
}

// listWatched finds the variables that the picture lacks: each function's, and then the globals.
func (f *Figure) listWatched() {
	f.watched = nil
	for _, v := range f.survey.Variables {
		p := f.partOf(v)
		isRecord := p != nil && p.is(views.RecordKind) && f.IsAutomatic
		isAlsoScalar := p != nil && v.Largest != nil && v.Scalars.Count > 0 && v.Owns > 0
		if p != nil && (!f.isDrawn(v) || isAlsoScalar) && !isRecord && !isSteps(v) && !f.isSpent(v) {
			at := slices.IndexFunc(f.watched, func(other *survey.Variable) bool { return other.Scope() == v.Scope() })
			for at >= 0 && at < len(f.watched) && f.watched[at].Scope() == v.Scope() {
				at++
			}
			if at < 0 && v.Scope() == "" {
				at = len(f.watched)
			}
			f.watched = slices.Insert(f.watched, max(at, 0), v)
		}
	}
}

// isSpent reports whether a variable only serves to read the input or to set things up.
func (f *Figure) isSpent(v *survey.Variable) bool {
	start := f.survey.Start
	return f.IsAutomatic && v.LastSet <= start && v.LastRead <= start && (v.Changes > 0 && v.Owns != 1 || isNamedInfinity(v))
}

// watch fills the values panel. It has as many rows at every step, so that the code under it stays put.
func (f *Figure) watch(frame *lab.Frame) {
	const mostRows, longest = 10, 40
	if calls := f.program.Calls(); f.survey.HasCalls && f.shown.Has(views.CallsPart.Name) {
		frame.Watch(depthName, words.Number(len(calls.Open)))
		frame.Watch(callsName, words.Number(calls.Made()))
	}
	spare := len(f.watched) - mostRows
	var rows []lab.Value
	locals := 0
	for _, v := range f.watched {
		value := f.live(v)
		if isTable := v.Largest != nil && v.LastChange == 0; f.HasScreen && (value.Kind == inspect.Unset || isTable) {
			continue // a game has too many for them all to keep a row
		}
		name := v.Path()
		if v.Scope() != "" && (v.Scope() != "main" || v.Name != name) {
			name = v.Scope() + "." + name
		}
		written := inspect.Visible(text.Shorten(value.Brief(f.spell), longest))
		if value.Kind == inspect.Unset || v.Largest != nil && f.isDrawn(v) && f.objectOf(v) != nil {
			written = "–"
			if spare--; spare >= 0 {
				continue
			}
		}
		rows = append(rows, lab.Value{Name: words.Phrase(text.Shorten(name, 24)), Text: words.Phrase(written)})
		if v.Scope() != "" {
			locals = len(rows)
		}
	}
	if more := len(rows) - mostRows; more > 0 {
		if f.HasScreen { // its score stays in sight, however deep in its drawing a game has paused
			rows = slices.Delete(rows, max(locals-more-1, min(locals, mostRows/2)), locals)
		}
		rows = append(rows[:mostRows-1], lab.Value{Name: "…", Text: moreValues.With(more + 1)})
	}
	frame.Values = append(frame.Values, rows...)
}

// EachValue visits the variables with what they last held. One that is no global goes by its
// own name if that is free, and else as function.name.
func (f *Figure) EachValue(visit func(name string, value Value)) {
	for _, v := range f.survey.Variables {
		holder := v.Holder(f.program)
		isPassedRecord := v.Function != "" && v.Class != "" && v.Owns <= v.Handed // such as self
		if v.Owner == nil && inspect.Find(holder, v.Field) >= 0 && !isPassedRecord {
			visit(v.Name, Value{v.In(holder), v})
		}
	}
}

// WriteViews writes a result's list of what is drawn, after any views of the lab's own, which are named for their kinds.
func (f *Figure) WriteViews(w *jsonout.Writer, own ...views.Kind) {
	var names []string
	var kinds []views.Kind
	for _, kind := range own {
		names, kinds = append(names, string(kind)), append(kinds, kind)
	}
	for _, d := range f.drawings {
		if d.view.Head().Kind == d.kind {
			names = append(names, d.name)
			kinds = append(kinds, d.kind)
		}
	}
	for _, p := range f.parts {
		if p.on != nil && f.shown.Has(p.name) {
			names = append(names, p.name)
			kinds = append(kinds, p.kind)
		}
	}
	w.Array(len(names), func(i int) { views.WriteView(w, names[i], kinds[i]) })
}

// Undrawn names the containers that the picture leaves out, and what cannot be looked into.
func (f *Figure) Undrawn() (names []string) {
	for _, v := range f.survey.Variables {
		p := f.partOf(v)
		if v.IsOpaque && !f.isDrawn(v) || p != nil && v.Largest != nil && !f.shown.Has(p.name) && !p.is(views.RecordKind) {
			names = append(names, v.Name)
		}
	}
	return names
}
