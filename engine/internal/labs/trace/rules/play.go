package rules

import (
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// mostBookmarks is more than anybody goes through.
const mostBookmarks = 1 << 14

func (t *Trace) targetOf(e *event) *object {
	if e.target > 0 {
		return t.objects[e.target]
	}
	return t.frames[-e.target].(*object)
}

// holderOf follows an event's first key, where that leads to another object. It may be nil.
func (t *Trace) holderOf(e *event) (o *object, key int) {
	o = t.targetOf(e)
	if !e.has(hasInner) || o.isGrid() {
		return o, e.key
	}
	if index := o.find(e.key); index >= 0 {
		if packed := o.look(index).value; packed < 0 && packed&1 == 1 {
			return t.objects[-packed/2], e.inner
		}
	}
	return nil, 0
}

func (t *Trace) play(e *event) {
	if n := len(t.bookmarks); e.has(bookmarked) && (n == 0 || n < mostBookmarks && t.bookmarks[n-1] < t.step) {
		t.bookmarks = append(t.bookmarks, t.step)
	}
	switch e.verb {
	case declareArray, declareGrid, declareStack, declareQueue:
		o := t.targetOf(e)
		o.begin(o.table.sizes[e.key].columns, e.value, t.step)
		o.declaration = int32(e.key)
		o.isFilled = true
		o.made = -1 // writes that follow it are the program's own
	case declareVariable:
		e.verb = write
		t.change(e)
		e.verb = mark
		e.value = int(inspect.Unmarked)
		t.change(e)
	case write, fill, push, pop, mark, insert, erase, cut:
		t.change(e)
	case newObject:
		t.targetOf(e).begin(0, blank, t.step)
	case drawAs:
		t.targetOf(e).isHeap = true
	case call:
		t.calls.Begin(e.value, t.step)
	case leave:
		t.calls.End(e.value, e.has(remembered), t.step)
	case enterFrame:
		t.entered++
		frame := &object{trace: t, block: -t.entered, shape: inspect.Frame, typeName: t.texts.unpack(e.value)}
		t.frames = append(t.frames, frame)
	case leaveFrame:
		frame := t.frames[len(t.frames)-1].(*object)
		t.frames = t.frames[:len(t.frames)-1]
		t.ended[frame.typeName] = frame
	case sourceLine:
		t.line = e.value
	case test:
		t.test = e.value
	case output:
		t.Printed = e.value
		t.PrintedAt = int(t.step)
	}
}

func (t *Trace) change(e *event) {
	o, key := t.holderOf(e)
	switch {
	case o == nil:
	case e.verb == fill:
		o.fill(e.value, t.step)
		o.length = max(o.length, e.key)
	case o.isGrid():
		t.changeCell(o, e.key/2*o.table.Columns+e.inner/2, e)
	case o.shape == inspect.Sequence:
		t.changeCell(o, key/2, e)
	default:
		t.changeEntry(o, key, e)
	}
}

func (t *Trace) changeCell(o *object, index int, e *event) {
	switch e.verb {
	case write:
		o.set(index, e.value, t.step)
	case mark:
		o.cell(index).mark = inspect.Mark(e.value)
	case push:
		o.insert(o.length, e.value, t.step)
	case insert:
		o.insert(index, e.value, t.step)
	case erase:
		o.erase(index)
	case cut:
		o.length = index
	case pop:
		if o.isHeap {
			o.set(0, o.look(o.length-1).value, t.step)
		}
		o.length--
	}
}

func (t *Trace) changeEntry(o *object, key int, e *event) {
	index := o.find(key)
	if index < 0 && (e.verb == write || e.verb == push) {
		index = o.addKey(key)
	}
	switch {
	case index < 0:
	case e.verb == erase:
		o.eraseKey(index)
	case e.verb == mark:
		o.cell(index).mark = inspect.Mark(e.value)
	default:
		o.set(index, e.value, t.step)
	}
}
