package puzzles

import (
	"cmp"

	"github.com/stepgrid/stepgrid/engine/internal/labs/puzzles/rules/machine"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

var kinds = [...]views.Kind{
	machine.Variable: views.VariableKind,
	machine.Array:    views.ArrayKind,
	machine.Grid:     views.GridKind,
	machine.Stack:    views.StackKind,
}

// viewOf completes the view of a solver's table.
func viewOf(t *machine.Table, view views.Table) *views.Table {
	view.Name = t.Name
	view.Kind = cmp.Or(view.Kind, kinds[t.Kind])
	view.Source = t.Object
	view.Rows, view.Columns, view.Widest = t.Rows, t.Columns, t.Widest
	view.Flat = t.Input != nil && !t.Grows
	view.Focus = func() int { return t.Focus }
	return &view
}
