// Package machine is the memory of a program that is being shown: tables and
// calls, and the events that change them. The puzzles and pasted traces both
// drive one. It keeps no list of events: only a watched move is recorded. It
// knows no particular program, and nothing of drawing.
package machine

// Machine is all that a figure can show of a program.
type Machine struct {
	Tables []*Table
	Calls  Calls
	Step   int32 // the move being made; a program counts it up as each move starts

	// Watched says that this move is being recorded. At other times a program
	// may leave out whatever changes nothing: reads, lines and sentences.
	Watched bool
	move    *Move

	bookmarks []int32
}

// Add gives the machine a table with room for so many cells.
func (m *Machine) Add(t Table, room int) *Table {
	t.Rows = max(t.Rows, 1)
	if t.Kind == Grid {
		t.FirstSize = Size{t.Rows, t.Columns}
	}
	if t.Input == nil {
		t.Cells = make([]int, room)
		t.Wrote = make([]int32, room)
		t.Marks = make([]Mark, room)
	}
	m.Tables = append(m.Tables, &t)
	return &t
}

// Read notes that the program looks at a cell.
func (m *Machine) Read(t *Table, index int) {
	if m.Watched {
		m.move.touch(t, index, Reading)
	}
}

// ReadForLine is a Read that is shown for its own line alone, as it leads to nothing. The move must be watched.
func (m *Machine) ReadForLine(t *Table, index int) {
	m.move.lineRead = Touch{Table: t, Index: index, Count: 1, Use: Reading}
}

// Follow moves a table's window to a cell.
func (m *Machine) Follow(t *Table, index int) {
	if m.Watched && m.keepsSingly(t) {
		keep(m, &t.Focus)
	}
	t.Focus = index
}

// Write changes a cell, and brings it into use.
func (m *Machine) Write(t *Table, index, value int) {
	if m.Watched {
		m.move.touch(t, index, Writing)
	}
	if m.Watched && m.keepsSingly(t) {
		keep(m, &t.Extent)
		keep(m, &t.Cells[index])
		keep(m, &t.Wrote[index])
	}
	t.Cells[index] = value
	t.Wrote[index] = m.Step
	t.Focus = index
	t.End = max(t.End, index+1)
}

// Fill puts one value in every cell, of which so many are then in use. Afresh
// is for a table that is declared again: it also loses its marks.
func (m *Machine) Fill(t *Table, length, value int, afresh bool) {
	if m.Watched {
		m.move.add(Touch{Table: t, Count: length, Use: Writing})
		m.keepWhole(t)
	}
	t.Extent = Extent{End: length, Filled: m.Step, Size: t.Size}
	if t.Kind == Stack || t.Kind == Queue {
		return // cells that are not in use are never seen
	}
	fill(t.Cells, value)
	fill(t.Wrote, m.Step)
	if afresh {
		clear(t.Marks)
	}
}

// Push adds a cell at the end.
func (m *Machine) Push(t *Table, value int) {
	if t.Marks[t.End] != Unmarked {
		m.Mark(t, t.End, Unmarked)
	}
	m.Write(t, t.End, value)
}

// Extend is Push for a table that Grows.
func (m *Machine) Extend(t *Table) {
	if m.Watched {
		m.move.touch(t, t.End, Writing)
		keep(m, &t.Extent)
	}
	t.Focus = t.End
	t.End++
}

// Pop takes the front of a queue, or the end of any other table.
func (m *Machine) Pop(t *Table) {
	index := t.End - 1
	if t.Kind == Queue {
		index = t.First
	}
	if m.Watched {
		m.move.touch(t, index, Popping)
	}
	if m.Watched && m.keepsSingly(t) {
		keep(m, &t.Extent)
	}
	t.Focus = index
	if t.Kind == Queue {
		t.First++
	} else {
		t.End--
	}
}

// Insert adds a cell to an array, and moves those from there on back.
func (m *Machine) Insert(t *Table, index, value int) {
	if m.Watched {
		m.keepWhole(t)
	}
	t.shift(index, index+1)
	t.Marks[index] = Unmarked
	m.Write(t, index, value)
}

// Erase takes a cell out of an array, and closes the gap.
func (m *Machine) Erase(t *Table, index int) {
	if m.Watched {
		m.move.touch(t, index, Erasing)
		m.keepWhole(t)
	}
	t.shift(index+1, index)
	t.Focus = index
}

// Mark highlights a cell until it is marked again.
func (m *Machine) Mark(t *Table, index int, mark Mark) {
	if m.Watched && m.keepsSingly(t) {
		keep(m, &t.Marks[index])
	}
	t.Marks[index] = mark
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
	m.Calls.place = place{Open: m.Calls.Open[:0]}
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
	restores := []func(){m.Calls.save()}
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
