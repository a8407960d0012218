package rules

import (
	"maps"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/keyframes"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// restorer puts a trace back at a step.
type restorer func()

// The keyframes' limits.
const (
	maxKeyframes = 48
	maxKeptCells = 8 << 20
)

// Frames lists the globals, with the declared names among them, and then each open frame.
func (t *Trace) Frames() []inspect.Object { return t.frames }

// Calls is the call tree.
func (t *Trace) Calls() *inspect.Calls { return &t.calls }

// Ended is the frame that a function left last.
func (t *Trace) Ended(function string) inspect.Object {
	if frame := t.ended[function]; frame != nil {
		return frame
	}
	return nil
}

// Step is where the trace stands.
func (t *Trace) Step() int { return int(t.step) }

// At shows the step. Each is one line.
func (t *Trace) At(_ int, show func(*inspect.Step)) { show(t.account) }

func (t *Trace) open() {
	t.decoded = map[int]inspect.Value{}
	t.keyframes = keyframes.Store[restorer]{MaxCount: maxKeyframes, MaxSize: maxKeptCells}
	t.restart()
}

func (t *Trace) restart() {
	for _, o := range t.objects {
		o.begin(0, blank, 0)
	}
	t.position = position{}
	t.frames = []inspect.Object{t.objects[0]}
	t.ended = map[string]*object{}
	t.calls.Reset()
	var e event
	for at := 0; at < len(t.initial); {
		at = t.initial.read(at, &e)
		t.play(&e)
	}
	t.account = &inspect.Step{Lines: 1}
}

// playStep gives an account of the step, unless that is nil.
func (t *Trace) playStep(account *inspect.Step, inFull bool) {
	t.step++
	if t.Step() == t.Steps {
		t.close(account)
		return
	}
	var e event
	for !e.has(endsStep) {
		t.next = t.events.read(t.next, &e)
		if account != nil {
			t.watch(&e, account, inFull)
		}
		t.play(&e)
	}
	if account != nil {
		account.Number = t.Step()
		account.Lines = 1
		account.Line.Number = t.line
	}
}

// close says how the trace ends.
func (t *Trace) close(account *inspect.Step) {
	t.Printed = len(t.Output)
	line := inspect.Line{Number: t.line}
	switch {
	case t.Crashed:
		line = inspect.Line{Number: t.crashLine, Sentence: t.withReason(crashes, t.reason)}
	case t.Stopped && t.reason != blank:
		line.Sentence = t.withReason(stopsEarly, t.reason)
	case t.Stopped:
		line.Sentence = stopsAtLimit
	case t.CutAt > 0:
		line.Sentence = cutInLine.With(t.CutAt)
	case t.OpenCalls > 0:
		line.Sentence = cutInCalls.With(t.OpenCalls)
	default:
		line = inspect.Line{Sentence: closing}
	}
	*account = inspect.Step{Number: t.Steps, IsLast: true, Lines: 1, Line: line}
}

// Advance plays up to n steps, and gives an account of only the last.
func (t *Trace) Advance(n int) (made int, ended bool) {
	made = max(min(n, t.Steps-t.Step()), 0)
	if made > 0 {
		t.offerKeyframe()
		for range made - 1 {
			t.playStep(nil, false)
		}
		t.account = &inspect.Step{}
		t.playStep(t.account, true)
	}
	return made, t.Step() == t.Steps
}

// Rewind goes back to step or before it, and returns where it got to.
func (t *Trace) Rewind(step int) int {
	t.keyframes.NearReader = true
	if restore, ok := t.keyframes.Before(step - 1); ok {
		restore()
		t.Advance(1)
	} else {
		t.restart()
	}
	return t.Step()
}

// Replay goes through every step.
func (t *Trace) Replay(visit func(*inspect.Step)) {
	stood := t.Step()
	t.restart()
	step := &inspect.Step{}
	visit(step)
	for t.Step() < t.Steps {
		*step = inspect.Step{Touches: step.Touches[:0]}
		t.playStep(step, false)
		visit(step)
	}
	t.account = step
	if stood < t.Steps {
		t.restart()
		t.Advance(stood)
	}
}

// Next tells of the coming step as far as its first change, which is what a quiz asks about.
func (t *Trace) Next() *inspect.Step {
	if t.Step() == t.Steps {
		return nil
	}
	step := &inspect.Step{Number: t.Step() + 1, Lines: 1}
	t.step++
	var e event
	for at := t.next; step.Number < t.Steps && !e.has(endsStep); {
		at = t.events.read(at, &e)
		t.watch(&e, step, false)
		if e.verb == sourceLine {
			step.Line.Number = e.value
		}
		if isFact := e.verb == sourceLine || e.verb == say || e.verb >= readInput && e.verb <= formula; !isFact && e.verb != read {
			break
		}
	}
	t.step--
	return step
}

func (t *Trace) offerKeyframe() {
	const minGap, objectSize = 1 << 16, 12
	if !t.keyframes.NearReader || !t.keyframes.Due(t.Step(), minGap) {
		return // most runs only ever go to their end
	}
	all := slices.Clone(t.objects)
	for _, frame := range t.frames[1:] {
		all = append(all, frame.(*object))
	}
	for _, frame := range t.ended {
		all = append(all, frame)
	}
	size := len(t.calls.Open)
	for _, o := range all {
		size += objectSize + len(o.cells) - o.first
	}
	// A gap as long as the copy keeps copying a small share of the work.
	if 2*size <= maxKeptCells && t.keyframes.Due(t.Step(), size) {
		t.keyframes.Add(t.Step(), size, t.save(all))
	}
}

func (t *Trace) save(all []*object) restorer {
	kept := make([]contents, len(all))
	for i, o := range all {
		kept[i] = o.clone()
	}
	position := t.position
	frames := slices.Clone(t.frames)
	ended := maps.Clone(t.ended)
	restoreCalls := t.calls.Save()
	return func() {
		for i, o := range all {
			o.contents = kept[i].clone()
		}
		t.position = position
		t.frames = slices.Clone(frames)
		t.ended = maps.Clone(ended)
		restoreCalls()
	}
}
