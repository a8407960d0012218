package machine

import (
	"slices"
	"strconv"
	"strings"
)

// Kind is how a table is used, and so how it is drawn.
type Kind uint8

// The kinds.
const (
	Variable Kind = iota
	Array
	Grid
	Stack
	Queue
)

// Mark is a lasting highlight on a cell.
type Mark uint8

// The marks.
const (
	Unmarked Mark = iota
	Noted
	Good
	Bad
)

// Table is a named run of cells, row by row. A cell is a number that Format
// gives a meaning to.
type Table struct {
	Name          string
	Kind          Kind
	Rows, Columns int // the most that are ever in use at once, which the layout makes room for
	Widest        int // characters in its longest value
	Format        func(value int) string
	Blank         int // what every cell holds at first
	Length        int // the cells in use at first
	FirstSize     Size

	// Input makes a table that never changes, and has no cells of its own.
	Input func(index int) int

	// Grows says that the cells of an Input come into use one by one, by Extend, as if they were pushed.
	Grows bool

	Extent
	Cells []int
	Wrote []int32 // the step that last wrote each cell; 0 for none
	Marks []Mark
}

// Size is that of a grid, or with one row of an array.
type Size struct{ Rows, Columns int }

// Extent is the part of a table that is in use, and where the action last was.
type Extent struct {
	First, End, Focus int
	Filled            int32 // the step that last set every cell at once
	Size              Size  // as last declared, which may be more or less than there is room for
}

// InUse is the part of a grid that it now has, and that there is room for.
func (t *Table) InUse() Size {
	return Size{Rows: min(t.Size.Rows, t.Rows), Columns: min(t.Size.Columns, t.Columns)}
}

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

// Visible is a value for a sentence: in quotes if it is empty, or if a space at its edge would be lost.
func Visible(value string) string {
	if value == "" || strings.TrimSpace(value) != value {
		return `"` + value + `"`
	}
	return value
}

// Place names a cell as a program would: dp[2][3].
func (t *Table) Place(index int) string {
	switch t.Kind {
	case Variable:
		return t.Name
	case Grid:
		return t.Name + "[" + strconv.Itoa(index/t.Columns) + "][" + strconv.Itoa(index%t.Columns) + "]"
	}
	return t.Name + "[" + strconv.Itoa(max(index-t.First, 0)) + "]"
}

func (t *Table) reset() {
	t.Extent = Extent{End: t.Length, Size: t.FirstSize}
	fill(t.Cells, t.Blank)
	clear(t.Wrote)
	clear(t.Marks)
}

// shift moves the cells from one index to the end, so that they start at another.
func (t *Table) shift(from, to int) {
	copy(t.Cells[to:], t.Cells[from:t.End])
	copy(t.Wrote[to:], t.Wrote[from:t.End])
	copy(t.Marks[to:], t.Marks[from:t.End])
	t.End += to - from
}

func fill[T any](cells []T, value T) {
	for i := range cells {
		cells[i] = value
	}
}

func (t *Table) save() (restore func()) {
	extent := t.Extent
	cells := slices.Clone(t.Cells)
	wrote := slices.Clone(t.Wrote)
	marks := slices.Clone(t.Marks)
	return func() {
		t.Extent = extent
		copy(t.Cells, cells)
		copy(t.Wrote, wrote)
		copy(t.Marks, marks)
	}
}
