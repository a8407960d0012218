package trace

import (
	"cmp"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/trace/rules"
	"github.com/stepgrid/stepgrid/engine/internal/program/machine"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

type run struct {
	*views.Run
	trace    *rules.Trace
	text     string       // of the trace
	code     string       // on show; "" for none
	waiting  words.Phrase // what to do with a solution that has been pasted, while there is no trace
	readings []lab.Reading
}

func (r *run) Abilities() lab.Abilities {
	can := r.Run.Abilities()
	can.Readings = func() []lab.Reading { return r.readings }
	return can
}

var markKeys = [...]lab.Item{
	machine.Noted: views.Key(views.Noted, markedName),
	machine.Good:  views.Key(views.Good, goodName),
	machine.Bad:   views.Key(views.Bad, badName),
}

func newRun(t *rules.Trace, found rules.Found, source string) *run {
	r := &run{Run: views.NewRun(t), trace: t, text: found.Text, code: firstLines(cmp.Or(found.Code, source))}
	r.Code = func(line machine.Line) []lab.Listing {
		return []lab.Listing{{Text: r.code, Current: line.Number}}
	}
	r.chooseViews()
	for mark, used := range t.Marks {
		if used && mark != int(machine.Unmarked) {
			r.Legend = append(r.Legend, markKeys[mark])
		}
	}
	if t.HasPops {
		r.Legend = append(r.Legend, views.PoppedKey)
	}
	if t.HasMemoHits {
		r.Legend = append(r.Legend, views.RememberedKey)
	}
	return r
}

// chooseViews goes from the small to the large. Two grids of a width stand side by side, as a map and its memo.
func (r *run) chooseViews() {
	var large *machine.Table
	var unpaired *views.Table
	for _, kind := range [...]machine.Kind{machine.Variable, machine.Array, machine.Queue, machine.Grid, machine.Stack} {
		for i, t := range r.Machine.Tables {
			if t.Kind != kind {
				continue
			}
			view := &views.Table{Table: t}
			if kind == machine.Grid || kind == machine.Array {
				view.Look = func(index int) views.Look { return lookOf(t, index, r.trace.TwoValued[i]) }
			}
			r.Views = append(r.Views, view)
			if views.IsLarge(t) {
				large = t
			}
			if kind == machine.Grid && unpaired != nil && max(unpaired.Columns-t.Columns, t.Columns-unpaired.Columns) <= 2 {
				view.Half, unpaired.Half = true, true
				unpaired.NewRow = true
				unpaired = nil
			} else if kind == machine.Grid {
				unpaired = view
			}
		}
	}
	if large != nil {
		r.Views = append(r.Views, views.Overview{Table: large})
	}
	if r.trace.HasCalls {
		tree := &views.Tree{Calls: &r.Machine.Calls, Function: r.trace.Function, NoResults: !r.trace.HasResults}
		r.Views = append(r.Views, tree)
	}
	if output := strings.TrimSpace(r.trace.Output); output != "" {
		const few, many = 2, 5
		lines := min(strings.Count(output, "\n")+1, many)
		r.Views = append(r.Views, &views.Block{
			Name:   "output",
			About:  outputName,
			Fewest: min(lines, few),
			Most:   lines,
			Paint:  r.paintOutput,
			Lines:  r.outputLines,
		})
	}
}

// lookOf fades the values that programs use for nothing, and shades the other value of a table that has only two.
func lookOf(t *machine.Table, index int, twoValued bool) views.Look {
	look := views.Resting(t, index)
	value := t.Text(index)
	nothing := value == "" || value == "false" || value == "False" || value == "." || value == "-1"
	switch {
	case t.Marks[index] != machine.Unmarked:
	case nothing || twoValued && value == "0":
		return views.Faint
	case twoValued && (value == "true" || value == "True" || value == "1" || value == "#"):
		return views.Shaded
	}
	return look
}

func watched(value string) words.Phrase {
	if value == "" {
		return ""
	}
	return words.Phrase(machine.Visible(text.Shorten(value, 40)))
}

func (r *run) Show(f *lab.Frame) {
	r.Run.Show(f)
	r.At(0, func(machine.Moment) {
		if r.trace.HasCalls {
			f.Watch(depthName, words.Number(len(r.Machine.Calls.Open)))
			f.Watch(callsName, words.Number(r.Machine.Calls.Count))
		}
		for _, t := range r.Machine.Tables {
			if t.Kind == machine.Variable {
				f.Watch(words.Phrase(text.Shorten(t.Name, 24)), watched(t.Text(0)))
			}
		}
	})
	if r.waiting != "" {
		f.Sentence = r.waiting
	}
	if r.code == "" {
		f.Code = []lab.Listing{r.excerpt(f.Mode == lab.Quiz)}
	}
	if len(r.Views) == 0 {
		notice := draw.Type{Size: 15, Role: draw.Muted, Align: draw.Centre}
		lines := notice.Wrap(f.Sentence.In(f.Lang), min(f.W-4*views.Margin, 380))
		for i, line := range lines {
			f.Text(draw.Point{X: f.W / 2, Y: f.H/2 + 24*(float64(i)-float64(len(lines)-1)/2)}, line, notice)
		}
	}
}
