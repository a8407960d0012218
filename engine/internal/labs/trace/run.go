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
	trace    *trace.Trace
	waiting  words.Phrase // what to do with a solution that has been pasted, while there is no trace
	outdated bool         // the trace is of another solution
}

var markKeys = [...]lab.Item{
	machine.Noted: views.Key(views.Noted, markedName), machine.Good: views.Key(views.Good, goodName), machine.Bad: views.Key(views.Bad, badName),
}

func newRun(t *trace.Trace, input, source string) *run {
	r := &run{Run: views.NewRun(t), trace: t}
	if len(t.Code) > 0 {
		own, squeezed := strings.Join(t.Code, "\n"), func(s string) string { return strings.Join(strings.Fields(s), "") }
		r.outdated, source = source != "" && squeezed(source) != squeezed(own), own
	}
	r.Code = func(line machine.Line) []lab.Listing {
		if source == "" {
			return []lab.Listing{r.excerpt(input)}
		}
		return []lab.Listing{{Text: source, Current: line.Number}}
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

// excerpt stands in for a source: it is the page of the trace that the step is on.
func (r *run) excerpt(input string) lab.Listing {
	const pageLength, longestLine = 2000, 200
	at, listing := 0, lab.Listing{Language: "trace"}
	if step := min(r.Step(), len(r.trace.Ends)); step > 0 {
		at = int(r.trace.Ends[step-1])
	}
	page := max(at-1, 0) / pageLength * pageLength
	start := strings.LastIndexByte(input[:page], '\n') + 1
	var lines []string
	scanner := text.Scan(input[start:])
	for line, more := scanner.Next(); more; line, more = scanner.Next() {
		if lines = append(lines, text.Shorten(line.Text, longestLine)); start+line.End == at && r.Next() != nil {
			listing.Current = len(lines)
		}
		if start+line.End >= page+pageLength {
			break
		}
	}
	listing.Text = strings.Join(lines, "\n")
	return listing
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
			if r.Views = append(r.Views, view); views.IsLarge(t) {
				large = t
			}
			if kind == machine.Grid && unpaired != nil && max(unpaired.Columns-t.Columns, t.Columns-unpaired.Columns) <= 2 {
				view.Half, unpaired.Half, unpaired.NewRow, unpaired = true, true, true, nil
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
		const few, many = 2, 5
		lines := min(strings.Count(output, "\n")+1, many)
		r.Views = append(r.Views, &views.Block{About: outputName, Fewest: min(lines, few), Most: lines, Paint: r.paintOutput})
	}
}

// lookOf fades the values that programs use for nothing, and shades the other value of a table that has only two.
func lookOf(t *machine.Table, index int, twoValued bool) views.Look {
	look, value := views.Resting(t, index), t.Text(index)
	switch nothing := value == "" || value == "false" || value == "False" || value == "." || value == "-1"; {
	case t.Marks[index] != machine.Unmarked:
	case nothing || twoValued && value == "0":
		return views.Faint
	case twoValued && (value == "true" || value == "True" || value == "1" || value == "#"):
		return views.Shaded
	}
	return look
}

// paintOutput shows the last lines so far.
func (r *run) paintOutput(f *lab.Frame, page views.Page) {
	output := strings.TrimRight(r.trace.Output[:r.trace.Printed], " \n")
	var lines []string
	for output != "" && len(lines) < page.Lines {
		start := strings.LastIndexByte(output, '\n') + 1
		lines, output = append(lines, output[start:]), output[:max(start-1, 0)]
	}
	if lines != nil && r.trace.PrintedAt == r.Step() {
		last := page.Line(len(lines) - 1)
		f.Rect(draw.Rect{X: last.X - 4, Y: last.Y - page.Type.Size*0.7, W: page.W + 8, H: page.Type.Size * 1.4}, 3, draw.Fill(draw.WarmSoft))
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
		if r.trace.HasCalls {
			f.Watch(depthName, words.Number(len(r.Machine.Calls.Open)))
			f.Watch(callsName, words.Number(r.Machine.Calls.Count))
		}
		for _, t := range r.Machine.Tables {
			if t.Kind == machine.Variable {
				f.Watch(words.Phrase(text.Shorten(t.Name, 24)), words.Phrase(text.Shorten(t.Text(0), 40)))
			}
		}
	})
	if r.waiting != "" {
		f.Sentence = r.waiting
	}
	if r.outdated && f.Mode == lab.Watch {
		f.Tools = []lab.Widget{{Kind: lab.SpansWidget, Name: "outdated", Items: []lab.Item{{Label: earlierSolution, Tone: lab.Failed}}}}
	}
	if len(r.Views) == 0 {
		notice := draw.Type{Size: 15, Role: draw.Muted, Align: draw.Centre}
		lines := notice.Wrap(f.Sentence.In(f.Lang), min(f.W-4*views.Margin, 380))
		for i, line := range lines {
			f.Text(draw.Point{X: f.W / 2, Y: f.H/2 + 24*(float64(i)-float64(len(lines)-1)/2)}, line, notice)
		}
	}
}
