package machine

import (
	"slices"
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// Kind is how a table is used.
type Kind uint8

// The kinds.
const (
	Variable Kind = iota
	Array
	Grid
	Stack
)

// Table is a named run of cells, row by row. A cell is a number that Format gives a meaning to.
type Table struct {
	Name          string
	Kind          Kind
	Rows, Columns int // the most that are ever in use at once
	Widest        int // characters in its longest value
	Format        func(value int) string
	Blank         int // what every cell holds at first
	Length        int // the cells in use at first

	// Input makes a table that never changes, and has no cells of its own.
	Input func(index int) int

	// Grows says that the cells of an Input come into use one by one, by Extend, as if they were pushed.
	Grows bool

	Extent
	Cells []int
	Steps []int32 // the step that last wrote each cell; 0 for none
	Marks []inspect.Mark

	number int
}

// Extent is the part of a table that is in use, and where the action last was.
type Extent struct{ End, Focus int }

// Value is what a cell holds.
func (t *Table) Value(index int) int {
	if t.Input != nil {
		return t.Input(index)
	}
	return t.Cells[index]
}

// Text is a cell's value, written out.
func (t *Table) Text(index int) string {
	if t.Format == nil {
		return strconv.Itoa(t.Value(index))
	}
	return t.Format(t.Value(index))
}

// Place names a cell as a program would: dp[2][3].
func (t *Table) Place(index int) string {
	switch t.Kind {
	case Variable:
		return t.Name
	case Grid:
		return t.Name + "[" + strconv.Itoa(index/t.Columns) + "][" + strconv.Itoa(index%t.Columns) + "]"
	}
	return t.Name + "[" + strconv.Itoa(index) + "]"
}

func (t *Table) reset() {
	t.Extent = Extent{End: t.Length}
	for i := range t.Cells {
		t.Cells[i] = t.Blank
	}
	clear(t.Steps)
	clear(t.Marks)
}

func (t *Table) save() (restore func()) {
	extent := t.Extent
	cells := slices.Clone(t.Cells)
	steps := slices.Clone(t.Steps)
	marks := slices.Clone(t.Marks)
	return func() {
		t.Extent = extent
		copy(t.Cells, cells)
		copy(t.Steps, steps)
		copy(t.Marks, marks)
	}
}
