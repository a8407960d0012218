package watch

import (
	"bytes"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/compile"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/vm"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// watcher gives an account of a step, from the notes that the program passes.
type watcher struct {
	*Run
	step          *inspect.Step // nil between steps
	spare         inspect.Step  // for a survey, which keeps none
	inFull        bool
	ending        *compile.Note
	leading       *inspect.Test // that has led to the step
	followsReturn bool
	noted         map[token.Span]noted
	update        *compile.Note // whose formula waits for its operand
	looked        token.Span    // the container that a test looks in
	library       libraryUses
	warnings      []vm.Mistake
	printed       int
	reads         int
	failedReads   int
	changes       int64
}

// stamp changes whenever memory may have.
func (w *watcher) stamp() int64 { return w.changes }

func (w *watcher) isSurveying() bool { return w.step != nil && !w.inFull }

// forget is for when the run has moved unwatched.
func (w *watcher) forget() {
	w.step, w.leading, w.account, w.followsReturn = nil, nil, nil, false
	w.changes++
}

func (w *watcher) begin(inFull bool) {
	if w.step != nil {
		return // it goes on with a long one
	}
	if w.inFull = inFull; inFull {
		w.step, w.noted = &inspect.Step{}, map[token.Span]noted{}
	} else {
		w.spare = inspect.Step{Touches: w.spare.Touches[:0]}
		w.step = &w.spare
	}
	w.account, w.ending, w.warnings = nil, nil, w.warnings[:0]
	w.library.reset()
	w.looked = token.Span{}
	w.printed, w.reads, w.failedReads = w.machine.Printed, w.machine.Reads, w.machine.FailedReads
}

// Note is called by the VM.
func (w *watcher) Note(index int32, registers *[vm.MaxRegisters]uint64) {
	n := &w.program.Notes[index]
	w.changes++
	switch value := registers[n.Register]; n.Kind {
	case compile.Ends:
		w.ending = n
	case compile.Reads:
		w.access(n, value, inspect.Reading)
	case compile.Writes:
		w.access(n, value, inspect.Writing)
	case compile.Sets:
		w.set(n.Variable)
	case compile.Container:
		w.container(n, registers[n.Other], value)
	case compile.Looks:
		w.looked = n.Span
	case compile.Gives:
		w.step.Formula = w.formula(n, value)
	case compile.Tests:
		w.step.Test = w.test(n, value)
	default:
		if w.inFull {
			w.noted[n.Span] = noted{n, w.valueFor(n, value)}
		}
	}
}

// Warned is called by the VM.
func (w *watcher) Warned(mistake vm.Mistake) {
	const mostTold = 2
	if len(w.warnings) < mostTold && !slices.ContainsFunc(w.warnings, func(told vm.Mistake) bool { return told.Span == mistake.Span }) {
		w.warnings = append(w.warnings, mistake)
	}
}

func (w *watcher) valueFor(n *compile.Note, bits uint64) inspect.Value {
	switch {
	case n.Constant != nil && n.Span.To == n.Span.From+1 && strings.HasPrefix(w.program.Spell(n.Span), "'"):
		return w.view().valueOf(uint64(n.Constant.Int), tree.Char.Type(), slot{}) // as it was before it was promoted
	case n.Constant != nil:
		return w.view().valueOf(uint64(n.Constant.Int), n.Type, slot{})
	case n.IsAddress && n.Type.IsLarge():
		return w.view().lasting(bits, n.Type)
	case n.IsAddress:
		return w.view().valueAt(bits, n.Type, slot{})
	}
	return w.view().valueOf(bits, n.Type, slot{})
}

// lasting is a value that can still be written when its object has changed or gone.
func (v view) lasting(address uint64, t *tree.Type) inspect.Value {
	if at, isFound := v.locate(address, t, t.Size()); isFound && at.isExact {
		return inspect.Settled(at.value())
	}
	value := v.valueAt(address, t, slot{})
	if value.Kind == inspect.Reference {
		value.Object = inspect.Copy(value.Object, fewCells)
	}
	return inspect.Settled(value)
}

const fewCells = 32

func (w *watcher) end() *inspect.Step {
	m, step := w.machine, w.step
	w.changes++
	w.flushLibrary()
	w.finishFormula(step)
	w.step = nil
	step.Number, step.Lines = w.Step(), 1
	step.IsLast = step.Number == w.last
	step.ReadsInput = m.Reads > w.reads
	if m.Printed > w.printed {
		const longest = 1 << 12
		printed := bytes.TrimRight(m.Output[w.printed:min(m.Printed, w.printed+longest)], " \n")
		step.Printed = w.program.Text(printed)
	}
	step.Reason, w.leading = w.leading, nil
	if m.Wait.IsSet {
		step.Line.Number = w.program.Line(m.Span())
	} else if m.Status == vm.Running {
		w.close(step, w.ending)
	}
	w.followsReturn = step.Leaves
	step.IsMistake = len(w.warnings) > 0 || m.Status == vm.Failed || m.Status == vm.Limited
	w.tellOfInput(step)
	for _, warning := range w.warnings {
		step.Line.Sentence = step.Line.Sentence.Then(w.tell(step, warning))
	}
	switch {
	case m.Status == vm.Finished:
		step.Line.Sentence = step.Line.Sentence.Then(finishes)
	case m.Status != vm.Running:
		step.Line = inspect.Line{Number: w.program.Line(m.Ending.Span), Sentence: w.tell(step, m.Ending).Then(stopsHere)}
	case m.Console != nil:
	case step.IsLast && step.Number == FigureSteps:
		step.Line.Sentence = figureEnds
	case step.IsLast:
		step.Line.Sentence = figureTakesLong
	}
	return step
}

func (w *watcher) close(step *inspect.Step, n *compile.Note) {
	if n == nil { // its first part went unwatched
		return
	}
	step.Line.Number = w.program.Line(n.Span)
	switch n.Ending {
	case compile.Enters:
		step.Enters = true
		step.Touches = append(step.Touches, w.variablesOf(w.frames.innermost())...)
		step.Formula = ""
		step.Call = w.calls.label(w.frames.innermost())
	case compile.Leaves:
		f := w.frames.innermost()
		step.Leaves, step.Function = true, f.function
		if n.Type != nil {
			step.Result = w.valueFor(n, f.register(n.Register))
		}
		step.Return, step.IsRecalled = w.calls.ending(f)
	case compile.Leads:
		w.leading = step.Test
	}
}

// tell writes a mistake with the values of its subscripts, and marks the cell that is not there.
func (w *watcher) tell(step *inspect.Step, mistake vm.Mistake) words.Phrase {
	if o := w.view().arrayAt(mistake.Array); o != nil {
		step.Touches = append(step.Touches, inspect.Touch{Object: o, Index: -1, Count: 1, Use: inspect.Missing, Key: inspect.Int(mistake.Index)})
	}
	code := w.program.Spell(mistake.Span)
	if !w.inFull || !strings.Contains(code, "[") {
		return mistake.Sentence
	}
	return words.Phrase(strings.ReplaceAll(string(mistake.Sentence), code, w.spell(mistake.Span, nothingElse)))
}

// arrayAt is the innermost that starts at an address, or nil.
func (v view) arrayAt(address uint64) inspect.Object {
	if at, isFound := v.locate(address, tree.Char.Type(), 1); isFound && at.holder != nil && at.holder.Shape() == inspect.Sequence {
		return at.holder
	}
	return nil
}

// opening is the account of step 0.
func (w *watcher) opening() *inspect.Step {
	m := w.machine
	step := &inspect.Step{Lines: 1, IsLast: w.last == 0}
	if m.Status != vm.Running {
		step.Line = inspect.Line{Number: w.program.Line(m.Ending.Span), Sentence: m.Ending.Sentence.Then(stopsHere)}
		return step
	}
	f := w.frames.innermost()
	step.Line.Number = w.program.Line(m.Span())
	step.Touches = w.variablesOf(f)
	step.Call = w.calls.label(f)
	return step
}

func (w *watcher) variablesOf(f *frame) (touches []inspect.Touch) {
	for index := range f.keys {
		if touch := touchOf(f, index, inspect.Writing); touch.Value.Kind != inspect.Unset {
			touches = append(touches, touch)
		}
	}
	return touches
}

// everyVariable is those of the globals and of the outermost and innermost calls, as if they had just been set.
func (w *watcher) everyVariable() (touches []inspect.Touch) {
	const few = 4
	all := w.Frames()
	for i, f := range all {
		if i < few || i >= len(all)-few {
			touches = append(touches, w.variablesOf(f.(*frame))...)
		}
	}
	return touches
}
