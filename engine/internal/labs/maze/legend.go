package maze

import (
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

var queuedPaint = draw.Paint{Fill: draw.AccentMid, Stroke: draw.Accent, Width: 1}

// The icons are made once: one is encoded for the page again only if it is a new one.
var (
	walkerIcons = [rules.DirCount]*draw.List{ // by the hand that it keeps on the wall
		rules.Up:    walkerIcon(rules.Up),
		rules.Left:  walkerIcon(rules.Left),
		rules.Right: walkerIcon(rules.Right),
	}
	trailIcon    = draw.Rule(draw.Stroke(trailRole, 2))
	shortestIcon = draw.Rule(draw.Paint{Stroke: draw.Warm, Width: 2, Dash: 4})
	queuedIcon   = draw.Icon(func(l *draw.List, box draw.Rect) { l.Circle(box.Centre(), 5, queuedPaint) })
	keyIcon      = draw.Icon(func(l *draw.List, box draw.Rect) {
		l.Text(box.Centre(), "12", draw.Type{Size: 11, Role: draw.Ink, Align: draw.Centre})
	})
	oneMarkIcon  = markIcon(1)
	twoMarksIcon = markIcon(2)
	plusIcon     = zoomIcon(rules.Up)
	minusIcon    = zoomIcon(rules.Left)
	tileIcons    [draw.RoleCount]*draw.List
	arrowIcons   [rules.DirCount]*draw.List
)

func init() {
	for role := range tileIcons {
		tileIcons[role] = draw.Square(draw.Paint{Fill: draw.Role(role), Stroke: draw.Stone, Width: 1})
	}
	for d := range rules.DirCount {
		arrowIcons[d] = draw.Icon(func(l *draw.List, box draw.Rect) {
			reach := 7 - 2*float64(d%2)
			l.Arrow(draw.IconStroke, 6, shifted(box.Centre(), d, -reach), shifted(box.Centre(), d, reach))
		})
	}
}

func walkerIcon(hand rules.Dir) *draw.List {
	return draw.Icon(func(l *draw.List, box draw.Rect) {
		l.Sprite("", box.Centre(), 0, func() { paintWalker(l, 8, hand) })
	})
}

// zoomIcon is a minus, with a second bar that makes it a plus or lies on the first.
func zoomIcon(bar rules.Dir) *draw.List {
	return draw.Icon(func(l *draw.List, box draw.Rect) {
		for _, d := range [2]rules.Dir{rules.Left, bar} {
			l.Line(draw.IconStroke, shifted(box.Centre(), d, -6), shifted(box.Centre(), d, 6))
		}
	})
}

func markIcon(n int) *draw.List {
	return draw.Icon(func(l *draw.List, box draw.Rect) { paintMarks(l, box.Centre(), rules.Right, n, 22) })
}

func badgeIcon(letter string, role draw.Role) *draw.List {
	return draw.Icon(func(l *draw.List, box draw.Rect) { paintBadge(l, box.Centre(), 15, letter, role) })
}

func addKey(f *lab.Frame, name phrase, icon *draw.List) {
	f.Legend = append(f.Legend, lab.Item{Label: name, Picture: icon})
}

func addCode(f *lab.Frame, code, line string) {
	f.Code = []lab.Listing{lab.Source{Language: "C++", Text: code}.At(line)}
}
