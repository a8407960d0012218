// Package machine is the memory of the puzzles' solvers: tables of numbers, which are quick to run on and
// can be inspected. It keeps no list of events: only a watched move is recorded. It knows no particular puzzle.
package machine

import "github.com/stepgrid/stepgrid/engine/internal/program/inspect"

// Machine is all that a figure can show of a solver.
type Machine struct {
	Tables []*Table
	Calls  inspect.Calls
	Step   int32 // the move being made; a program counts it up as each move starts

	// Watched says that this move is being recorded. At other times a program
	// may leave out whatever changes nothing: reads, lines and sentences.
	Watched bool
	move    *move

	bookmarks []int32
}

// Add gives the machine a table with room for so many cells.
func (m *Machine) Add(t Table, room int) *Table {
	t.Rows = max(t.Rows, 1)
	t.number = len(m.Tables) + 1
	if t.Input == nil {
		t.Cells = make([]int, room)
		t.Steps = make([]int32, room)
		t.Marks = make([]inspect.Mark, room)
	}
	m.Tables = append(m.Tables, &t)
	return &t
}

// keep lets a watched move be taken back, and made again.
func keep[T any](m *Machine, at *T) {
	other := *at
	m.move.changes = append(m.move.changes, func() { other, *at = *at, other })
}

// Read notes that the program looks at a cell.
func (m *Machine) Read(t *Table, index int) {
	if m.Watched {
		m.move.touch(t, index, inspect.Reading)
	}
}

// ReadForLine is a Read that is shown for its own line alone, as it leads to nothing. The move must be watched.
func (m *Machine) ReadForLine(t *Table, index int) {
	m.move.lineRead = t.touch(index, inspect.Reading)
}

// Follow moves a table's window to a cell.
func (m *Machine) Follow(t *Table, index int) {
	m.Keep(&t.Focus)
	t.Focus = index
}

// Write changes a cell, and brings it into use.
func (m *Machine) Write(t *Table, index, value int) {
	if m.Watched {
		m.move.touch(t, index, inspect.Writing)
		keep(m, &t.Extent)
		keep(m, &t.Cells[index])
		keep(m, &t.Steps[index])
	}
	t.Cells[index] = value
	t.Steps[index] = m.Step
	t.Focus = index
	t.End = max(t.End, index+1)
}

// Push adds a cell at the end.
func (m *Machine) Push(t *Table, value int) {
	if t.Marks[t.End] != inspect.Unmarked {
		m.Mark(t, t.End, inspect.Unmarked)
	}
	m.Write(t, t.End, value)
}

// Extend is Push for a table that Grows.
func (m *Machine) Extend(t *Table) {
	if m.Watched {
		m.move.touch(t, t.End, inspect.Writing)
		keep(m, &t.Extent)
	}
	t.Focus = t.End
	t.End++
}

// Pop takes the last cell.
func (m *Machine) Pop(t *Table) {
	if m.Watched {
		m.move.touch(t, t.End-1, inspect.Popping)
		keep(m, &t.Extent)
	}
	t.End--
	t.Focus = t.End
}

// Mark highlights a cell until it is marked again.
func (m *Machine) Mark(t *Table, index int, mark inspect.Mark) {
	if m.Watched {
		keep(m, &t.Marks[index])
	}
	t.Marks[index] = mark
}

// Call opens a call.
func (m *Machine) Call(label int) {
	c := &m.Calls
	if m.Watched {
		keep(m, &c.Path)
		if depth := len(c.Open); depth < cap(c.Open) {
			keep(m, &c.Open[:depth+1][depth])
		}
	}
	c.Begin(label, m.Step)
}

// Return ends the latest open call.
func (m *Machine) Return(result int, remembered bool) {
	if m.Watched {
		keep(m, &m.Calls.Path)
		keep(m, m.Calls.NextEnded())
	}
	m.Calls.End(result, remembered, m.Step)
}

// Keep comes before a change to a number of the program's own that its figure shows.
func (m *Machine) Keep(number *int) {
	if m.Watched {
		keep(m, number)
	}
}

// KeepFlag is Keep for a flag.
func (m *Machine) KeepFlag(flag *bool) {
	if m.Watched {
		keep(m, flag)
	}
}

// Bookmark makes this step one that "next event" stops at. Past a few thousand,
// nobody is going through them, and no more are kept.
func (m *Machine) Bookmark() {
	const most = 1 << 14
	if n := len(m.bookmarks); n == 0 || n < most && m.bookmarks[n-1] < m.Step {
		m.bookmarks = append(m.bookmarks, m.Step)
	}
}

// Bookmarks lists the bookmarked steps so far.
func (m *Machine) Bookmarks() []int32 { return m.bookmarks }

// Reset goes back to before the first move.
func (m *Machine) Reset() {
	m.Step = 0
	m.Calls.Reset()
	for _, t := range m.Tables {
		t.reset()
	}
}

// size is how many cells a keyframe would copy.
func (m *Machine) size() int {
	cells := len(m.Calls.Open)
	for _, t := range m.Tables {
		cells += len(t.Cells)
	}
	return cells
}

func (m *Machine) save() (restore func()) {
	step := m.Step
	restores := []func(){m.Calls.Save()}
	for _, t := range m.Tables {
		restores = append(restores, t.save())
	}
	return func() {
		m.Step = step
		for _, restore := range restores {
			restore()
		}
	}
}
