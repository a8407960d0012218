package machine

import "github.com/stepgrid/stepgrid/engine/internal/program/inspect"

// part is a table, or one row of a grid, as views see it.
type part struct {
	table *Table
	row   int
}

const whole = -1

// Object is the table for a view to read.
func (t *Table) Object() inspect.Object { return part{t, whole} }

// cell finds one among the objects that views see.
func (t *Table) cell(index int) (inspect.Object, int) {
	if t.Kind == Grid {
		return part{t, index / t.Columns}, index % t.Columns
	}
	return t.Object(), index
}

func (t *Table) touch(index int, use inspect.Use) inspect.Touch {
	touch := inspect.Touch{Count: 1, Use: use}
	touch.Object, touch.Index = t.cell(index)
	if use == inspect.Popping {
		touch.Value = touch.Object.At(touch.Index)
	}
	return touch
}

func (p part) holdsRows() bool { return p.table.Kind == Grid && p.row == whole }

func (p part) place(index int) int { return max(p.row, 0)*p.table.Columns + index }

func (p part) ID() inspect.ID        { return inspect.ID{Block: p.table.number, Part: p.row + 1} }
func (p part) Shape() inspect.Shape  { return inspect.Sequence }
func (p part) Type() string          { return "" }
func (p part) Declared() string      { return "" }
func (p part) Key(int) inspect.Value { return inspect.Value{} }

func (p part) Holder() (inspect.Object, int) {
	if p.row == whole {
		return nil, 0
	}
	return p.table.Object(), p.row
}

func (p part) Len() int {
	switch {
	case p.holdsRows():
		return p.table.Rows
	case p.table.Kind == Grid:
		return p.table.Columns
	}
	return p.table.End
}

func (p part) At(index int) inspect.Value {
	if p.holdsRows() {
		return inspect.Value{Kind: inspect.Reference, Object: part{p.table, index}}
	}
	value := inspect.Int(p.table.Value(p.place(index)))
	if p.table.Format != nil {
		value.Kind = inspect.Symbol
		value.Text = p.table.Format(value.Number)
	}
	return value
}

func (p part) Wrote(index int) (step int, isFresh bool) {
	if p.table.Input != nil || p.holdsRows() {
		return 0, false
	}
	step = int(p.table.Steps[p.place(index)])
	return step, step == 0
}

func (p part) Mark(index int) inspect.Mark {
	if p.table.Input != nil || p.holdsRows() {
		return inspect.Unmarked
	}
	return p.table.Marks[p.place(index)]
}
