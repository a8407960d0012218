package views

import (
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// Run is all of a lab's run but its result, for any program.
type Run struct {
	inspect.Program
	*Interaction
	Views   []View
	Legend  []lab.Item
	Code    func(inspect.Line) []lab.Listing
	Layout  *Layout // if set, it is kept from frame to frame, so the views must be complete
	Highest float64 // that its picture may be, in a figure that is fitted to it; 0 for the usual
}

// Abilities are those of any program on show.
func (r *Run) Abilities() lab.Abilities {
	return lab.Abilities{
		Lines:          r.Lines,
		Handle:         r.Handle,
		AwaitsAnswer:   r.AwaitsAnswer,
		QuizzesInRange: true,
		Parts:          r.Parts,
		Kinds:          r.Kinds,
		Height:         r.Height,
	}
}

// Interaction is what the reader is doing, which no link carries. Runs in one picture share one.
type Interaction struct {
	quiz
	pointer *draw.Point
}

// NewRun stands at step 0, with no views yet.
func NewRun(p inspect.Program) *Run {
	return &Run{Program: p, Interaction: &Interaction{}, Legend: []lab.Item{ReadKey, WrittenKey}}
}

// Lines counts the lines of the next move.
func (r *Run) Lines() (count int, beats []int) {
	if next := r.Next(); next != nil {
		count = next.Lines
	}
	return count, nil
}

// Margin is the paper left round a picture's views.
const Margin = 10

// Paper prepares a frame, and returns the area to paint in.
func Paper(f *lab.Frame) draw.Rect {
	f.Gestures = lab.Hovers
	f.Help = tapHelp
	return f.Bounds().Inset(Margin)
}

// Show draws and explains the step.
func (r *Run) Show(f *lab.Frame) {
	r.Paint(f, Paper(f), AnyUnit, f.SubStep, true)
	r.Explain(f, f.SubStep)
	r.Quiz(f, "")
}

// AnyUnit sets no limit to the size of cells.
const AnyUnit = 1000

// Unit is the height of the cells that would be drawn in an area.
func (r *Run) Unit(shown lab.Shown, area draw.Rect) float64 {
	_, fit := arrange(r.shownViews(shown), area, AnyUnit)
	return fit.unit
}

// Paint draws the program so many lines past the step. Only one that asks shows a quiz's question.
func (r *Run) Paint(f *lab.Frame, area draw.Rect, largestUnit float64, lines int, asks bool) {
	lines = r.linesShown(f, lines)
	r.At(lines, func(step *inspect.Step) {
		c := newCanvas(f)
		c.layout = r.Layout
		c.touches = step.Touches
		c.step = step.Number
		if !f.Still {
			c.pointer = r.pointer
		}
		if asks && f.Mode == lab.Quiz && lines == 0 && !f.AtEnd && r.AwaitsAnswer() {
			c.asked = r.Next().Question
			if r.missedHere(r.Step()) {
				c.touches = readsOf(r.Next())
			}
		}
		c.paintAll(r.shownViews(f.Shown), area, largestUnit)
	})
}

// Explain fills in the sentence, the code, the values and the legend.
func (r *Run) Explain(f *lab.Frame, lines int) {
	r.At(r.linesShown(f, lines), func(step *inspect.Step) {
		f.Sentence = step.Line.Sentence
		f.Code = r.Code(step.Line)
		f.Legend = r.Legend
		for _, watch := range step.Watches {
			if watch.Text == "" {
				watch.Text = "–"
			}
			f.Watch(watch.Name, watch.Text)
		}
	})
}

// Handle takes a tap on a cell to the step that wrote it, and an answer to the quiz.
func (r *Run) Handle(e lab.Event) lab.Reaction {
	switch e.Kind {
	case lab.Hover:
		r.pointer = &e.At
	case lab.Leave:
		r.pointer = nil
	case lab.Tap:
		if step, err := strconv.Atoi(e.Name); err == nil {
			return lab.Reaction{Jump: true, Step: step}
		}
	case lab.Change:
		return r.answer(e)
	}
	return lab.Reaction{}
}
