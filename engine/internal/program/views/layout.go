package views

import (
	"cmp"
	"math"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

// fit is one way to size all the views.
type fit struct {
	unit     float64 // the height of a cell
	lines    int     // the most rows of cells in a view
	wraps    bool    // an array may take several lines
	tight    bool    // the picture is so low that indexes must go
	prunes   bool    // a tree may show only a few branches
	stacks   bool    // a grid takes the whole width, even if it would leave room for another
	alone    bool    // the view has the picture to itself
	height   float64 // of the picture
	mayStand bool    // there is room for one more at the right

	// Spare height, for a view that can use it. A Main one is given its own.
	extra, mainExtra float64
}

type placed struct {
	view View
	at   draw.Point
	unit float64
	size
}

// of is the fit as one view gets it.
func (f fit) of(view View) fit {
	const minorShare, smallestMinor = 0.72, 24
	if view.Head().Main {
		f.extra = f.mainExtra
	}
	if view.Head().Minor {
		f.unit = max(math.Floor(f.unit*minorShare), min(f.unit, smallestMinor))
	}
	return f
}

const (
	titleHeight = 19
	gapAcross   = 18
	gapDown     = 9
	mostSpacing = 20 // added between rows, where there is room
	allLines    = 40
)

// ways to fit are tried in order, each from its largest unit down.
var ways = [...]struct {
	largest, smallest float64
	fit
}{
	{54, 30, fit{}},
	{36, 26, fit{wraps: true}},
	{42, 28, fit{prunes: true}},
	{36, 22, fit{wraps: true, prunes: true}},
	{36, 22, fit{wraps: true, prunes: true, stacks: true}},
	{20, 20, fit{wraps: true, prunes: true}},
	{30, 16, fit{wraps: true, prunes: true, tight: true}},
	{18, 18, fit{wraps: true, prunes: true}},
	{20, 18, fit{wraps: true, prunes: true, stacks: true}},
}

// wholeFits lists those that may show every table whole. Only a low picture does without indexes.
func wholeFits(scale float64, isLow bool) (fits []fit) {
	for _, way := range ways {
		for unit := way.largest; unit >= way.smallest && (isLow || !way.tight); unit -= 2 {
			f := way.fit
			f.unit = math.Floor(unit * scale)
			f.lines = allLines
			fits = append(fits, f)
		}
	}
	return fits
}

// Layout is the last arrangement of some views.
type Layout struct {
	views       []View
	area        draw.Rect
	largestUnit float64
	all         []placed
	fit         fit
}

// of is arrange, unless that has just been done. The layout may be nil.
func (l *Layout) of(views []View, area draw.Rect, largestUnit float64) ([]placed, fit) {
	if l == nil {
		return arrange(views, area, largestUnit)
	}
	if !slices.Equal(l.views, views) || l.area != area || l.largestUnit != largestUnit {
		*l = Layout{views: views, area: area, largestUnit: largestUnit}
		l.all, l.fit = arrange(views, area, largestUnit)
	}
	return l.all, l.fit
}

// arrange finds the largest way to show everything, or else the largest windows.
func arrange(views []View, area draw.Rect, largestUnit float64) ([]placed, fit) {
	try := func(f fit, mayCrop bool) ([]placed, bool) {
		all, height := shelve(views, f, area)
		for _, p := range all {
			if p.cropped && !mayCrop || p.pruned && !f.prunes {
				return nil, false
			}
		}
		if grown := grow(views, f, area, height); grown != nil {
			all = grown
		}
		return all, height <= area.H
	}
	scale := max(min(area.W, area.H)/520, 1) // for a large screen or export
	const lowPicture = 300
	tight := area.H < lowPicture
	for _, f := range wholeFits(scale, tight) {
		f.unit = min(f.unit, largestUnit)
		if all, ok := try(f, false); ok {
			return all, f
		}
	}
	const smallestUnit, fewLines = 12, 4
	f := fit{unit: min(math.Floor(32*scale), largestUnit), lines: allLines, wraps: true, prunes: true}
	for _, view := range views {
		f.unit = min(f.unit, cmp.Or(view.measure(f, area.W).largestUnit, f.unit))
	}
	stacked := f
	stacked.stacks = true
	if all, ok := try(stacked, true); ok {
		return all, stacked
	}
	for {
		all, ok := try(f, true)
		switch {
		case ok || f.unit <= smallestUnit:
			return all, f
		case tight && !f.tight && f.lines <= 2:
			f.tight = true
		case f.lines > fewLines || f.lines > 1 && f.unit <= 24:
			f.lines--
		default:
			f.unit -= 2
		}
	}
}

// grow hands spare height to the Main views, and then to the rest. It gives nothing if none can use it.
func grow(views []View, f fit, area draw.Rect, height float64) (grown []placed) {
	for _, extra := range [...]*float64{&f.mainExtra, &f.extra} {
		spare := area.H - height
		for _, share := range [...]float64{1, 0.5, 0} {
			*extra = max(spare*share, 0)
			if all, taller := shelve(views, f, area); *extra > 0 && taller <= area.H+0.5 {
				grown, height = all, taller
				break
			}
		}
	}
	return grown
}

// shelve puts the views in rows, with those that stand at the right, and centres them.
func shelve(views []View, f fit, area draw.Rect) (all []placed, height float64) {
	const mostStanding = 2
	var standing []placed
	var flowing []View
	width := area.W
	f.alone = len(views) == 1
	f.height = area.H
	for _, view := range views {
		f.mayStand = len(standing) < mostStanding
		if s := view.measure(f.of(view), width); s.stands {
			standing = append(standing, placed{view: view, unit: f.of(view).unit, size: s})
			width = width - s.w - gapAcross
		} else {
			flowing = append(flowing, view)
		}
	}
	f.mayStand = false
	var x, top, widest, shelves float64
	var shelfOf []float64
	for _, view := range flowing {
		own := f.of(view)
		s := view.measure(own, width)
		wantsNewRow := view.Head().NewRow && !f.tight
		if x > 0 && x+s.w > width && s.narrowest > 0 && width-x >= s.narrowest && !wantsNewRow {
			s = view.measure(own, width-x)
		}
		if x > 0 && (x+s.w > width+0.5 || wantsNewRow) {
			x = 0
			top = height + gapDown
			shelves++
		}
		all = append(all, placed{view, draw.Point{X: x, Y: top}, own.unit, s})
		shelfOf = append(shelfOf, shelves)
		height = max(height, top+s.h)
		widest = max(widest, x+s.w)
		x = x + s.w + gapAcross
	}
	spare := max(area.H-height, 0)
	spacing := min(spare/(shelves+2), mostSpacing)
	for i := range all {
		all[i].at.Y += (spare-spacing*shelves)/2 + spacing*shelfOf[i]
	}
	for _, p := range standing {
		p.at = draw.Point{X: widest + gapAcross*min(widest, 1), Y: max(area.H-p.h, 0) / 2}
		all = append(all, p)
		widest = p.at.X + p.w
	}
	for i := range all {
		all[i].at.X += area.X + max(area.W-widest, 0)/2
		all[i].at.Y += area.Y
	}
	return all, height
}

// count is how many things of a size fit in a length: at least one, and no more than there are.
func count(length, each float64, most int) int { return max(min(int(length/each+1e-6), most), 1) }
