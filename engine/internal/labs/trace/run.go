package trace

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/machine"
	"github.com/stepgrid/stepgrid/engine/internal/rules/trace"
	"github.com/stepgrid/stepgrid/engine/internal/text"
	"github.com/stepgrid/stepgrid/engine/internal/views"
	"github.com/stepgrid/stepgrid/engine/internal/words"
)

type run struct {
	*views.Run
	trace   *trace.Trace
	waiting bool // for the output of a solution that has been pasted
}

var markKeys = [...]lab.Item{
	machine.Noted: views.Key(views.Noted, markedName), machine.Good: views.Key(views.Good, goodName), machine.Bad: views.Key(views.Bad, badName),
}

func newRun(t *trace.Trace, source string) *run {
	r := &run{Run: views.NewRun(t), trace: t}
	if len(t.Code) > 0 {
		source = strings.Join(t.Code, "\n")
	}
	r.Code = func(line machine.Line) []lab.Listing {
		if source == "" {
			return nil
		}
		return []lab.Listing{{Text: source, Current: line.Number}}
	}
	r.chooseViews()
	for mark, used := range t.Marks {
		if used && mark != int(machine.Unmarked) {
			r.Legend = append(r.Legend, markKeys[mark])
		}
	}
	if t.HasMemoHits {
		r.Legend = append(r.Legend, views.RememberedKey)
	}
	return r
}

// chooseViews goes from the small to the large. Two grids of one size stand side by side, as a map and its memo.
func (r *run) chooseViews() {
	var large *machine.Table
	var unpaired *views.Table
	for _, kind := range [...]machine.Kind{machine.Variable, machine.Array, machine.Queue, machine.Grid, machine.Stack} {
		for _, t := range r.Machine.Tables {
			if t.Kind != kind {
				continue
			}
			view := &views.Table{Table: t}
			if r.Views = append(r.Views, view); views.IsLarge(t) {
				large = t
			}
			if kind == machine.Grid && unpaired != nil && unpaired.Rows == t.Rows && unpaired.Columns == t.Columns {
				view.Half, unpaired.Half, unpaired = true, true, nil
			} else if kind == machine.Grid {
				unpaired = view
			}
		}
	}
	if large != nil {
		r.Views = append(r.Views, views.Overview{Table: large})
	}
	if r.trace.HasCalls {
		r.Views = append(r.Views, &views.Tree{Calls: &r.Machine.Calls, Function: r.trace.Function, Silent: !r.trace.HasResults})
	}
	if output := strings.TrimSpace(r.trace.Output); output != "" {
		const few, many = 2, 12
		lines := min(strings.Count(output, "\n")+1, many)
		r.Views = append(r.Views, &views.Block{About: outputName, Fewest: min(lines, few), Most: lines, Paint: r.paintOutput})
	}
}

// paintOutput shows the last lines so far.
func (r *run) paintOutput(f *lab.Frame, page views.Page) {
	output := strings.TrimRight(r.trace.Output[:r.trace.Printed], " \n")
	var lines []string
	for output != "" && len(lines) < page.Lines {
		start := strings.LastIndexByte(output, '\n') + 1
		lines, output = append(lines, output[start:]), output[:max(start-1, 0)]
	}
	for i, line := range lines {
		// No-break spaces, as a painter may close up ordinary ones.
		line = strings.ReplaceAll(strings.ReplaceAll(page.Clip(line), "\t", " "), " ", "\u00a0")
		f.Text(page.Line(len(lines)-1-i), line, page.Type)
	}
}

func (r *run) Show(f *lab.Frame) {
	r.Run.Show(f)
	r.At(0, func(machine.Moment) {
		for _, t := range r.Machine.Tables {
			if t.Kind == machine.Variable {
				f.Watch(words.Phrase(text.Shorten(t.Name, 24)), words.Phrase(text.Shorten(t.Text(0), 40)))
			}
		}
	})
	if r.waiting {
		f.Sentence = runItNow
	}
	if len(r.Views) == 0 {
		notice := draw.Type{Size: 15, Role: draw.Muted, Align: draw.Centre}
		lines := notice.Wrap(f.Sentence.In(f.Lang), min(f.W-4*views.Margin, 380))
		for i, line := range lines {
			f.Text(draw.Point{X: f.W / 2, Y: f.H/2 + 24*(float64(i)-float64(len(lines)-1)/2)}, line, notice)
		}
	}
}
