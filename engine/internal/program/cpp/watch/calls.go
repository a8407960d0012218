package watch

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// callTree has the calls of the functions that can call themselves.
type callTree struct {
	inspect.Calls
	run       *Run
	texts     []string
	events    []callEvent
	applied   int // of the events, to Calls; −1 if that shows something else
	settled   int // the calls made by the end of the part that was seen whole, if none was open there; else −1
	resumedAt int // the step from which the end of a long run is recorded, or 0
	open      []openCall
	results   map[string]string // by label, of the calls that have made calls
}

type callEvent struct {
	step, text   int32
	isEnd        bool
	isRemembered bool
	startsAfresh bool // the tree is emptied, as the calls before were not seen
}

type openCall struct {
	frame                    *frame
	reads, calls, hasChanged bool
}

func (t *callTree) prepare(r *Run) {
	t.run, t.texts, t.results = r, []string{""}, map[string]string{}
	var names []string
	for _, f := range r.program.Functions {
		if f.IsRecursive && !slices.Contains(names, f.Name) {
			names = append(names, f.Name)
		}
	}
	if len(names) == 1 {
		t.Function = names[0]
	}
	t.Label = t.shortLabel
	t.Result = func(result int) string { return t.texts[result] }
}

func (t *callTree) has(f *frame) bool {
	return f.depth > 0 && t.run.program.Functions[f.call.Function].IsRecursive
}

// label writes a call with its arguments, less the containers. It is "" for one that is not in the tree.
func (t *callTree) label(f *frame) string {
	if !t.has(f) {
		return ""
	}
	var arguments []string
	for _, v := range t.run.program.Functions[f.call.Function].Parameters {
		index, isShown := f.indexes[v]
		if !isShown {
			continue
		}
		switch value := f.At(index); {
		case value.Kind == inspect.Reference && value.Object.Shape() == inspect.Record:
			arguments = append(arguments, inspect.Label(value.Object))
		case value.Kind == inspect.String && v.Type.IsReference() || value.Kind == inspect.Reference || value.Kind == inspect.Opaque:
		default:
			arguments = append(arguments, text.Shorten(inspect.Visible(value.String()), 24))
		}
	}
	return f.function + "(" + strings.Join(arguments, ", ") + ")"
}

// ending is the label that a call began with, as far as the history knows.
func (t *callTree) ending(f *frame) (label string, isRemembered bool) {
	if !t.has(f) {
		return "", false
	}
	if at, isKnown := t.eventAt(int32(t.run.Step())); isKnown {
		isRemembered = t.events[at].isRemembered
	}
	return t.began(f), isRemembered
}

// began is the label of an open call.
func (t *callTree) began(f *frame) string {
	if at, isKnown := t.eventAt(f.call.Began + 1); isKnown && !t.events[at].isEnd && !t.events[at].startsAfresh {
		return t.texts[t.events[at].text]
	}
	return t.label(f)
}

func (t *callTree) eventAt(step int32) (index int, isKnown bool) {
	return slices.BinarySearchFunc(t.events, step, func(e callEvent, step int32) int { return int(e.step - step) })
}

func (t *callTree) addText(s string) int32 {
	t.texts = append(t.texts, s)
	return int32(len(t.texts) - 1)
}

// record is for each step of the first replay.
func (t *callTree) record(step *inspect.Step) {
	number := int32(step.Number)
	if step.Number > t.run.history.whole && (t.resumedAt == 0 || step.Number <= t.resumedAt) {
		return
	}
	for len(t.open) > 0 && !t.open[len(t.open)-1].frame.isOpen() { // an exception has ended it
		t.events = append(t.events, callEvent{step: number - 1, isEnd: true})
		t.open = t.open[:len(t.open)-1]
	}
	if count := len(t.open); count > 0 {
		top := &t.open[count-1]
		top.calls = top.calls || step.Call != ""
		for i := range step.Touches {
			touch := &step.Touches[i]
			top.reads = top.reads || touch.Use == inspect.Reading
			top.hasChanged = top.hasChanged || touch.Use.Changes() && touch.Object.Shape() != inspect.Frame
		}
	}
	if step.Call != "" {
		t.open = append(t.open, openCall{frame: t.run.frames.innermost()})
		t.events = append(t.events, callEvent{step: number, text: t.addText(step.Call)})
	} else if step.Return != "" && len(t.open) > 0 {
		t.recordEnd(step)
	}
}

// pause is for where the run has been seen whole.
func (t *callTree) pause() {
	if t.settled = -1; len(t.open) == 0 {
		t.settled = t.run.machine.RecursiveCalls
	}
}

// resume records again from here, for the closing steps of a long run. So its last picture has its last calls.
func (t *callTree) resume() {
	if t.isAsRecorded() {
		t.resumedAt = t.run.Step()
		return
	}
	frames := t.run.Frames()
	if len(frames) > inspect.RecentCalls {
		return
	}
	t.resumedAt, t.open = t.run.Step(), nil
	now := int32(t.resumedAt)
	t.events = append(t.events, callEvent{step: now, startsAfresh: true})
	for _, o := range frames {
		if f := o.(*frame); t.has(f) {
			t.open = append(t.open, openCall{frame: f, calls: true})
			t.events = append(t.events, callEvent{step: now, text: t.addText(t.began(f))})
		}
	}
}

// recordEnd takes a call that worked before, and now only reads, for one that is answered from a memo.
func (t *callTree) recordEnd(step *inspect.Step) {
	ended := t.open[len(t.open)-1]
	t.open = t.open[:len(t.open)-1]
	event := callEvent{step: int32(step.Number), isEnd: true}
	result := step.Result.String()
	if step.Result.Kind == inspect.Reference && step.Result.Object.Shape() == inspect.Record {
		result = inspect.Label(step.Result.Object)
	}
	if result != "" {
		event.text = t.addText(text.Shorten(result, 24))
	}
	earlier, hasWorked := t.results[step.Return]
	event.isRemembered = hasWorked && result != "" && earlier == result && ended.reads && !ended.calls && !ended.hasChanged
	if step.IsRecalled = event.isRemembered; ended.calls {
		t.results[step.Return] = result
	}
	t.events = append(t.events, event)
}
