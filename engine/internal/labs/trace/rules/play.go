package rules

import "github.com/stepgrid/stepgrid/engine/internal/program/machine"

// Machine is where the trace plays.
func (t *Trace) Machine() *machine.Machine { return &t.m }

// Begin goes to the first event.
func (t *Trace) Begin() {
	t.position = position{}
	sentence := opening.With(t.Steps)
	if len(t.m.Tables) == 0 && !t.HasCalls {
		sentence = noEvents
	}
	t.m.NumberedLine(0, sentence)
}

// Run plays up to n steps.
func (t *Trace) Run(n int) int {
	n = min(n, t.Steps-1-int(t.m.Step))
	for range n {
		t.m.Step++
		var narration narration
		var e event
		for !e.endsStep {
			t.next = t.events.read(t.next, &e)
			if t.m.Watched {
				narration.note(t, &e)
			}
			t.play(&e)
		}
		if t.m.Watched {
			t.m.NumberedLine(t.line, narration.sentence())
		}
	}
	return n
}

// Close says how the trace ends.
func (t *Trace) Close() {
	t.m.Keep(&t.Printed)
	t.Printed = len(t.Output)
	switch {
	case t.Crashed:
		t.m.NumberedLine(t.crashLine, t.crashSentence(t.crash))
	case t.CutAt > 0:
		t.m.NumberedLine(t.line, cutInLine.With(t.CutAt))
	case t.OpenCalls > 0:
		t.m.NumberedLine(t.line, cutInCalls.With(t.OpenCalls))
	case len(t.m.Tables) == 0 && !t.HasCalls:
		t.m.NumberedLine(0, noEvents)
	default:
		t.m.NumberedLine(0, closing)
	}
}

// Save keeps the place in the events.
func (t *Trace) Save() func() {
	kept := t.position
	return func() { t.position = kept }
}

// cell is the table of an event that has one, and the index there.
func (t *Trace) cell(e *event) (*machine.Table, int) {
	if e.verb > mark {
		return nil, 0
	}
	table := t.m.Tables[e.table]
	return table, int(e.row)*table.Columns + int(e.column)
}

func (t *Trace) play(e *event) {
	m := &t.m
	if e.bookmarked {
		m.Bookmark()
	}
	table, index := t.cell(e)
	switch e.verb {
	case declareVariable, declareArray, declareGrid, declareStack, declareQueue:
		size := t.sizes[e.table][e.row].whole()
		length := min(size.Columns, len(table.Cells))
		if e.verb == declareGrid {
			length = table.Length
		}
		m.Fill(table, length, e.value, true)
		table.Size = size
	case read:
		m.Read(table, index)
		m.Follow(table, index)
	case write:
		m.Write(table, index, e.value)
	case fill:
		m.Fill(table, table.End, e.value, false)
	case push:
		m.Push(table, e.value)
	case pop:
		m.Pop(table)
	case insert:
		m.Insert(table, index, e.value)
	case erase:
		m.Erase(table, index)
	case mark:
		m.Mark(table, index, machine.Mark(e.value))
		m.Follow(table, index)
	case call:
		m.Call(e.value)
	case leave:
		m.Return(e.value, e.remembered)
	case sourceLine:
		t.line = e.value
	case output:
		m.Keep(&t.Printed)
		m.Keep(&t.PrintedAt)
		t.Printed = e.value
		t.PrintedAt = int(m.Step)
	}
}
