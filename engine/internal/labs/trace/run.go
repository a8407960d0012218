package trace

import (
	"cmp"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/trace/rules"
	"github.com/stepgrid/stepgrid/engine/internal/program/autodraw"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/pasted"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

type run struct {
	*autodraw.Figure
	trace    *rules.Trace
	text     string       // of the trace
	code     string       // on show; "" for none
	waiting  words.Phrase // what to do, while there is nothing to draw
	readings []lab.Reading
}

func (r *run) Abilities() lab.Abilities {
	can := r.Figure.Abilities()
	can.Events = func() lab.Events { return r.trace.Bookmarks() }
	can.Readings = func() []lab.Reading { return r.readings }
	return can
}

func newRun(t *rules.Trace, found rules.Found, source string) *run {
	r := &run{trace: t, text: found.Text, code: pasted.FirstLines(cmp.Or(found.Code, source))}
	r.Figure = autodraw.New(t, autodraw.Options{Code: r.code, IsAutomatic: t.IsAutomatic, Output: r.printing()})
	r.Run.Code = func(line inspect.Line) []lab.Listing {
		return []lab.Listing{{Text: r.code, Current: line.Number}}
	}
	if t.Steps == 1 && len(r.Abilities().Parts()) == 0 {
		r.waiting = noEvents
	}
	return r
}

func (r *run) Show(f *lab.Frame) {
	r.Figure.Show(f)
	if r.waiting != "" {
		f.Sentence = r.waiting
	}
	if r.code == "" {
		f.Code = []lab.Listing{r.excerpt(f.Mode == lab.Quiz)}
	}
	if len(r.Views) == 0 {
		views.PaintSentence(f)
	}
}

func (r *run) printing() views.Output {
	return views.Output{All: r.trace.Output, Now: func() (string, int, bool) {
		printed := strings.TrimRight(r.trace.Output[:r.trace.Printed], " \n")
		return printed, strings.Count(printed, "\n") + 1, r.trace.PrintedAt == r.Step()
	}}
}
