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

// watch lists the variables that the picture lacks: those of the latest call, of its callers, and then the globals.
func (f *Figure) watch(frame *lab.Frame) {
	const mostValues, mostFrames, longest = 14, 3, 40
	if calls := f.program.Calls(); f.survey.HasCalls && f.shown.Has(views.CallsPart.Name) {
		frame.Watch(depthName, words.Number(len(calls.Open)))
		frame.Watch(callsName, words.Number(calls.Count))
	}
	frames := f.program.Frames()
	var listed []inspect.Object
	for depth := len(frames) - 1; depth > max(len(frames)-1-mostFrames, 0); depth-- {
		if !slices.ContainsFunc(listed, func(later inspect.Object) bool { return later.Type() == frames[depth].Type() }) {
			listed = append(listed, frames[depth])
		}
	}
	count := 0
	for _, variables := range append(listed, frames[0]) {
		for i := range variables.Len() {
			name, value := variables.Key(i).Text, variables.At(i)
			if f.isShownAs(f.survey.Lookup(variables.Type(), name), value) {
				continue
			}
			if count++; count > mostValues {
				continue
			}
			if variables.Type() != "" {
				name = variables.Type() + "." + name
			}
			frame.Watch(words.Phrase(text.Shorten(name, 24)), words.Phrase(inspect.Visible(text.Shorten(value.Brief(f.spell), longest))))
		}
	}
	if count > mostValues {
		frame.Watch("…", moreValues.With(count-mostValues))
	}
}

// isShownAs reports whether the picture has a variable's value, under any name.
func (f *Figure) isShownAs(v *survey.Variable, value inspect.Value) bool {
	isDrawn := f.isDrawn(v) && (v.Largest == nil || f.objectOf(v) != nil)
	if value.Kind != inspect.Reference {
		return isDrawn || value.Kind == inspect.Unset || value.Kind == inspect.Opaque || isSteps(v)
	}
	place := f.survey.PlaceOf(value.Object)
	hasFields := value.Object.Shape() == inspect.Record && f.survey.ClassOf(value.Object) == nil
	return isDrawn || isSteps(v) || place.Level == 0 && place.Variable != v && (f.isDrawn(place.Variable) || hasFields)
}

// EachValue visits the variables with what they last held. One that is no global goes by its
// own name if that is free, and else as function.name.
func (f *Figure) EachValue(visit func(name string, value inspect.Value)) {
	for _, v := range f.survey.Variables {
		holder := v.Holder(f.program)
		if v.Owner == nil && inspect.Find(holder, v.Field) >= 0 {
			visit(v.Name, v.In(holder))
		}
	}
}

// WriteViews writes a result's list of what is drawn.
func (f *Figure) WriteViews(w *jsonout.Writer) {
	var names []string
	var kinds []views.Kind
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
