package rules

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// anyTest stands for a test where only its presence matters.
var anyTest = &inspect.Test{}

// watch adds an event to the account of its step. It comes before the event is played.
func (t *Trace) watch(e *event, step *inspect.Step, inFull bool) {
	if e.verb <= cut {
		t.watchUse(e, step, inFull)
		return
	}
	testOf := func(packed int) *inspect.Test {
		if inFull {
			return t.parseTest(packed)
		}
		return anyTest
	}
	switch e.verb {
	case test:
		step.Test = testOf(e.value)
	case because:
		if t.test != 0 {
			step.Reason = testOf(t.test)
		}
	case formula:
		step.Formula = t.texts.unpack(e.value)
	case readInput:
		step.ReadsInput = true
	case output:
		step.Printed = t.Output[t.Printed-len(step.Printed) : e.value]
	case call:
		step.Call = strings.TrimSpace(t.texts.unpack(e.value))
	case leave:
		step.Return = strings.TrimSpace(t.texts.unpack(int(t.calls.Open[len(t.calls.Open)-1].Label)))
		step.Result = t.decode(e.value)
		step.IsRecalled = e.has(remembered)
	case enterFrame:
		step.Enters = true
	case leaveFrame:
		step.Leaves = true
		step.Function = t.frames[len(t.frames)-1].Type()
		if step.Return == "" {
			step.Result = t.decode(e.value)
		}
	case say, miss, crash:
		const longestSaid = 2000
		if len(step.Line.Sentence) < longestSaid {
			step.Line.Sentence = step.Line.Sentence.Then(t.sentenceOf(e, longestSaid))
		}
	}
}

func (t *Trace) sentenceOf(e *event, longest int) words.Phrase {
	const longestPlace = 24
	value := t.texts.unpack(e.value)
	switch {
	case e.verb == say:
		return words.Phrase(text.Shorten(value, longest))
	case e.verb == crash:
		return t.withReason(crashes, e.value)
	case strings.HasSuffix(value, "]"):
		return usesOutside.With(text.Shorten(value, longestPlace))
	}
	return usesEmpty.With(text.Shorten(value, longestPlace))
}

func (t *Trace) withReason(sentence words.Phrase, reason int) words.Phrase {
	return sentence.Then(words.Phrase(text.Shorten(t.texts.unpack(reason), 100)))
}

var uses = [...]inspect.Use{
	declareVariable: inspect.Writing,
	declareArray:    inspect.Filling,
	declareGrid:     inspect.Filling,
	declareStack:    inspect.Filling,
	declareQueue:    inspect.Filling,
	read:            inspect.Reading,
	write:           inspect.Writing,
	fill:            inspect.Filling,
	push:            inspect.Pushing,
	pop:             inspect.Popping,
	mark:            inspect.Marking,
	insert:          inspect.Pushing,
	erase:           inspect.Erasing,
	cut:             inspect.Filling,
}

func (t *Trace) watchUse(e *event, step *inspect.Step, inFull bool) {
	const mostTouches = 1 << 14 // many times the cells that a picture has room for
	o := t.targetOf(e)
	isBeingMade := o.made == t.step && o.shape != inspect.Frame
	if isBeingMade || len(step.Touches) == mostTouches {
		return
	}
	step.Touches = append(step.Touches, inspect.Touch{Object: o, Count: 1, Use: uses[e.verb]})
	n := len(step.Touches)
	touch := &step.Touches[n-1]
	t.locate(e, o, touch)
	switch {
	case e.verb == mark:
		touch.Value = inspect.Int(e.value)
	case e.verb == cut:
	case touch.Use >= inspect.Filling && touch.Use != inspect.Missing:
		touch.Value = t.decode(e.value)
	case touch.Use != inspect.Missing:
		touch.Value = touch.Object.At(touch.Index)
	}
	touch.Shifts = e.verb == insert && touch.Index < o.length
	// A sentence names the first few writes, by values that a later change of the step may move.
	const named = 3
	isNamed := inFull && (n <= named || step.Touches[n-1-named].Use != inspect.Writing)
	if e.verb == write && n > 1 && o.shape == inspect.Sequence && !isNamed {
		before := &step.Touches[n-2]
		if before.Use == inspect.Writing && before.Index+before.Count == touch.Index && inspect.Is(before.Object, touch.Object) {
			before.Count++
			step.Touches = step.Touches[:n-1]
		}
	}
}

// locate finds the cell that an event is about.
func (t *Trace) locate(e *event, o *object, touch *inspect.Touch) {
	key := e.key
	switch {
	case touch.Use == inspect.Filling:
		touch.Count = 1 << 31
		return
	case e.verb == pop && !o.isHeap:
		key = 2 * (o.length - 1)
	case e.verb == push && o.shape == inspect.Sequence:
		key = 2 * o.length
	case e.has(hasInner):
		if holder, inner := t.holderOf(e); holder != nil && !o.isGrid() {
			o, key = holder, inner
			touch.Object = o
		} else if t.locateInside(e, o, touch) {
			return
		}
	}
	touch.Key = t.decode(key)
	touch.Index = o.find(key)
	switch {
	case touch.Index >= 0:
	case touch.Use < inspect.Filling && (e.verb != mark || o.table == nil):
		touch.Use = inspect.Missing
	case o.shape == inspect.Sequence:
		touch.Index = key / 2
	default:
		touch.Index = o.length
	}
}

// locateInside is locate for a cell of a grid's row, a string or a tuple. It reports whether there is such a thing.
func (t *Trace) locateInside(e *event, o *object, touch *inspect.Touch) bool {
	outer := o.find(e.key)
	if outer < 0 {
		return false
	}
	inside := inspect.Open(o, outer)
	if inside == nil {
		return false
	}
	touch.Object = inside
	touch.Key = t.decode(e.inner)
	touch.Index = e.inner / 2
	if e.inner&1 == 1 || touch.Index < 0 || touch.Index >= inside.Len() {
		touch.Use = inspect.Missing
		touch.Index = -1
	}
	return true
}
