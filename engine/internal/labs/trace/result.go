package trace

import (
	"math"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/labs/trace/rules"
	"github.com/stepgrid/stepgrid/engine/internal/program/autodraw"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

func (r *run) Result(w *jsonout.Writer) {
	w.Key("output").String(r.trace.Output)
	w.Key("values").Object(func() {
		r.EachValue(func(name string, value autodraw.Value) { r.writeValue(w.Key(name), name, value) })
	})
	w.Key("steps").Int(r.trace.Steps)
	w.Key("complete").Bool(r.trace.Complete())
	w.Key("moments").Int(len(r.Abilities().Moments()))
	r.WriteViews(w.Key("views"))
	w.Key("undrawn").Strings(r.Undrawn())
}

func (r *run) writeValue(w *jsonout.Writer, name string, value autodraw.Value) {
	at := slices.IndexFunc(r.trace.Tables, func(t *rules.Table) bool { return t.Name == name })
	if at < 0 {
		value.Write(w, math.MaxInt)
		return
	}
	// A declared table is cropped to what the trace uses of it.
	t := r.trace.Tables[at]
	row := func(o inspect.Object) {
		w.Array(min(o.Len(), t.Columns), func(i int) { writeText(w, o.At(i)) })
	}
	switch {
	case t.Kind == rules.Variable || value.Kind != inspect.Reference:
		writeText(w, value.Value)
	case t.Kind == rules.Grid:
		w.Array(min(value.Object.Len(), t.Rows), func(i int) { row(value.Object.At(i).Object) })
	default:
		row(value.Object)
	}
}

// writeText writes a table's value, which is any text: only a number, true and false are more than that.
func writeText(w *jsonout.Writer, value inspect.Value) {
	if value.Kind == inspect.Inline || value.Kind == inspect.Null || value.Kind == inspect.Bool && value.Text[0] < 'a' {
		w.String(value.Text)
	} else {
		autodraw.WriteScalar(w, value)
	}
}

// Report is the program's output, and then the final values.
func (r *run) Report() words.Phrase {
	var report strings.Builder
	if output := strings.TrimSuffix(r.trace.Output, "\n"); output != "" {
		report.WriteString(output + "\n\n")
	}
	r.EachValue(func(name string, value autodraw.Value) {
		var w jsonout.Writer
		r.writeValue(&w, name, value)
		report.WriteString(name + " = " + string(w.Bytes()) + "\n")
	})
	ending := wholeTrace
	if !r.trace.Complete() {
		ending = cutTrace
	}
	return words.Phrase("{0}{1}\n").With(text.Printable(report.String()), ending.With(r.trace.Steps))
}
