package views

import (
	"cmp"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// The parts that are no table.
var (
	CallsPart    = lab.Part{Name: "calls", Label: callTree}
	OverviewPart = lab.Part{Name: "overview", Label: overviewName}
)

// Parts has one for each view. A program's table that is named calls shares its part with the tree.
func (r *Run) Parts() (parts []lab.Part) {
	for _, view := range r.Views {
		if head := view.Head(); len(lab.PartsNamed(parts, head.PartName())) == 0 {
			parts = append(parts, lab.Part{Name: head.PartName(), Label: head.About})
		}
	}
	return parts
}

func (r *Run) shownViews(shown lab.Shown) []View {
	views := slices.DeleteFunc(slices.Clone(r.Views), func(view View) bool { return !shown.Has(view.Head().PartName()) })
	if len(views) == 0 {
		return r.Views // a mistaken program may lack every part that the right one is cut down to
	}
	return views
}

// Kinds are the cells of each table, the nodes of each diagram, and the calls.
func (r *Run) Kinds() (kinds []lab.Kind) {
	for _, view := range r.Views {
		kinds = append(kinds, view.things()...)
	}
	return kinds
}

// WriteView writes one entry of a result's views.
func WriteView(w *jsonout.Writer, name string, kind Kind) {
	w.Object(func() {
		w.Key("name").String(name)
		w.Key("kind").String(string(kind))
	})
}

// Height is what some views need in a picture, with its margins.
func (r *Run) Height(shown lab.Shown, width float64) float64 {
	return r.HeightWithin(shown, width-2*Margin) + 2*Margin
}

// HeightWithin is that of the first way to fit that shows them whole, in cells of a size for reading,
// or else that of their windows.
func (r *Run) HeightWithin(shown lab.Shown, width float64) float64 {
	const largestUnit, lowest, usualHighest = 40, 60, 420
	highest := cmp.Or(r.Highest, usualHighest)
	area := draw.Rect{W: width, H: highest}
	views := r.shownViews(shown)
	for _, f := range wholeFits(1, false) {
		f.unit = min(f.unit, largestUnit)
		all, height := shelve(views, f, area)
		isWhole := !slices.ContainsFunc(all, func(p placed) bool { return p.cropped || p.pruned })
		for _, p := range all {
			height = max(height, p.h)
		}
		if isWhole && height <= highest {
			// A view that can use more is given some.
			f.mainExtra = min(highest-height, height/2)
			if _, grown := shelve(views, f, area); grown <= highest {
				height = max(height, grown)
			}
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
