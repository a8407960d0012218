package machine

import "slices"

// A watched move keeps what it changes, so that it can be taken back. One that changes very much
// keeps whole copies instead, which bounds its record by the size of the machine.

const mostSingleChanges = 1 << 14

func keep[T any](m *Machine, at *T) {
	other := *at
	m.move.changes = append(m.move.changes, func() { other, *at = *at, other })
}

// keepsSingly reports whether a change to a table has yet to be kept.
func (m *Machine) keepsSingly(t *Table) bool {
	if len(m.move.changes) >= mostSingleChanges {
		m.keepWhole(t)
	}
	return !slices.Contains(m.move.wholeTables, t)
}

func (m *Machine) keepWhole(t *Table) {
	if slices.Contains(m.move.wholeTables, t) {
		return
	}
	m.move.wholeTables = append(m.move.wholeTables, t)
	keep(m, &t.Extent)
	keep(m, &t.Cells)
	keep(m, &t.Wrote)
	keep(m, &t.Marks)
	t.Cells = slices.Clone(t.Cells)
	t.Wrote = slices.Clone(t.Wrote)
	t.Marks = slices.Clone(t.Marks)
}

// keepsCallsSingly is keepsSingly for the calls.
func (m *Machine) keepsCallsSingly() bool {
	c := &m.Calls
	if len(m.move.changes) >= mostSingleChanges && !m.move.wholeCalls {
		m.move.wholeCalls = true
		keep(m, &c.place)
		keep(m, &c.recent)
		c.Open = append(make([]Call, 0, cap(c.Open)), c.Open...)
	}
	return !m.move.wholeCalls
}
