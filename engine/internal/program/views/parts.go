package views

import (
	"cmp"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/machine"
)

// The parts that are no table.
var (
	CallsPart    = lab.Part{Name: "calls", Label: callTree}
	OverviewPart = lab.Part{Name: "overview", Label: overviewName}
)

// smallestWholeUnit is the least that a tree is drawn in before it is pruned.
const smallestWholeUnit = 30

// callKind is a node of the call tree, by its depth and its branch.
const callKind = "call"

func (t *Table) part() lab.Part   { return lab.Part{Name: cmp.Or(t.Part, t.Name), Label: t.About} }
func (t *Tree) part() lab.Part    { return CallsPart }
func (o Overview) part() lab.Part { return OverviewPart }
func (b *Block) part() lab.Part   { return lab.Part{Name: b.Name, Label: b.About} }

// Parts has one for each view. A program's table that is named calls shares its part with the tree.
func (r *Run) Parts() (parts []lab.Part) {
	for _, view := range r.Views {
		if part := view.part(); len(lab.PartsNamed(parts, part.Name)) == 0 {
			parts = append(parts, part)
		}
	}
	return parts
}

func (r *Run) shownViews(shown lab.Shown, width float64) []View {
	views := slices.DeleteFunc(slices.Clone(r.Views), func(view View) bool { return !shown.Has(view.part().Name) })
	if len(views) == 0 {
		return r.Views // a mistaken program may lack every part that the right one is cut down to
	}
	if len(views) != 1 {
		return views
	}
	// A tree that is alone has the height to grow down in, where it is too deep for the width.
	if tree, isTree := views[0].(*Tree); isTree {
		turned := *tree
		_, step := tree.pitch(smallestWholeUnit)
		turned.turned = float64(tree.Deepest)*step.X > width
		views[0] = &turned
	}
	return views
}

// Kinds are the cells of each table, and the calls.
func (r *Run) Kinds() (kinds []lab.Kind) {
	for _, view := range r.Views {
		switch view := view.(type) {
		case *Tree:
			kinds = append(kinds, lab.Counted(callKind, view.Deepest, view.Branches))
		case *Table:
			kind := lab.Counted(view.part().Name, max(view.Columns, 1))
			if view.Kind == machine.Grid {
				kind = lab.Counted(view.part().Name, view.Rows, view.Columns)
			}
			kind.Subscripts = true
			if view.Kind != machine.Variable {
				kinds = append(kinds, kind)
			}
		}
	}
	return kinds
}

// placeCell reports a cell by the subscripts that the program would use.
func (c *canvas) placeCell(t *Table, index int, box draw.Rect) {
	switch {
	case t.Kind == machine.Grid:
		c.Place(box, t.part().Name, index/t.Columns, index%t.Columns)
	case t.Kind != machine.Variable && index >= t.First:
		c.Place(box, t.part().Name, index-t.First)
	}
}

// Height is what some views need in a picture, with its margins.
func (r *Run) Height(shown lab.Shown, width float64) float64 {
	return r.HeightWithin(shown, width-2*Margin) + 2*Margin
}

// HeightWithin is that of the first way to fit that shows them whole, in cells of a size for reading,
// or else that of their windows.
func (r *Run) HeightWithin(shown lab.Shown, width float64) float64 {
	const largestUnit, lowest, highest = 40, 60, 420
	area := draw.Rect{W: width, H: highest}
	views := r.shownViews(shown, width)
	for _, f := range wholeFits(1, false) {
		f.unit = min(f.unit, largestUnit)
		all, height := shelve(views, f, area)
		isWhole := !slices.ContainsFunc(all, func(p placed) bool { return p.cropped || p.pruned })
		for _, p := range all {
			height = max(height, p.h)
		}
		if isWhole && height <= highest {
			return max(height, lowest)
		}
	}
	all, _ := arrange(views, area, largestUnit)
	top, bottom := area.H, 0.0
	for _, p := range all {
		top = min(top, p.at.Y)
		bottom = max(bottom, p.at.Y+p.h)
	}
	return min(max(bottom-top, lowest), highest)
}
