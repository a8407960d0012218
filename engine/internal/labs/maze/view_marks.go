package maze

import (
	"slices"
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

func (v *view) badge(p rules.Pos, letter string, role draw.Role) {
	_, isWritten := v.written[p]
	isTaken := v.texts[p] != "" || slices.Contains(v.covered, p)
	if isWritten || isTaken && v.shows(p) && v.cell >= numberedCell {
		v.Rect(draw.Around(v.centre(p), v.cell*0.8), v.cell/5, draw.Stroke(role, 1.5))
	} else if v.shows(p) {
		paintBadge(v.List, v.centre(p), min(max(v.cell*0.86, 11), 26), letter, role)
	}
}

func paintBadge(l *draw.List, at draw.Point, size float64, letter string, role draw.Role) {
	l.Rect(draw.Around(at, size), size/4, draw.Fill(role))
	l.Text(at, letter, draw.Type{Size: size * 0.72, Role: draw.Paper, Align: draw.Centre, Font: draw.Bold})
}

// ends marks the start and the goals.
func (v *view) ends() {
	const mostBadges = 500
	for i, p := range v.grid.Goals {
		if i < mostBadges {
			v.badge(p, "G", draw.Good)
		} else {
			v.dot(p, draw.Good)
		}
	}
	v.badge(v.grid.Start, "S", draw.Muted)
}

// ring marks the tile that a step is about.
func (v *view) ring(p rules.Pos) {
	if v.shows(p) {
		v.Circle(v.centre(p), max(v.cell*0.5, 6), draw.Stroke(draw.Accent, 2))
		v.Place(draw.Around(v.centre(p), v.cell), walkerThing)
	}
}

// probe marks a tile that is being tested from its neighbour.
func (v *view) probe(from rules.Pos, d rules.Dir, passes bool) {
	if radius := max(min(v.cell*0.42, 14), 6); v.shows(from) {
		at := shifted(v.centre(from), d, max(v.cell, 2*radius))
		v.Circle(at, radius, draw.Paint{Fill: draw.Paper, Stroke: draw.Border, Width: 1})
		v.Verdict(draw.Around(at, 1.5*radius), passes)
	}
}

func (v *view) walker(p rules.Pos, d, hand rules.Dir) {
	if v.shows(p) {
		radius := min(max(v.cell, 12), 40) * 0.5
		v.Place(draw.Around(v.centre(p), 2*radius), walkerThing)
		v.Sprite("walker"+strconv.Itoa(v.pane), v.centre(p), degrees(d), func() { paintWalker(v.List, radius, hand) })
	}
}

func degrees(d rules.Dir) float64 { return -45 * float64(d) }

// paintWalker draws an arrowhead about the origin, facing up, with a dot for its hand unless that is Up.
func paintWalker(l *draw.List, radius float64, hand rules.Dir) {
	paint := draw.Paint{Fill: draw.Accent, Stroke: draw.Paper, Width: max(radius/6, 1)}
	l.Polygon(paint, draw.Point{Y: -radius}, draw.Point{X: 0.8 * radius, Y: 0.85 * radius},
		draw.Point{Y: 0.4 * radius}, draw.Point{X: -0.8 * radius, Y: 0.85 * radius})
	paint.Width = max(radius/12, 0.75)
	if hand != rules.Up {
		l.Circle(shifted(draw.Point{Y: -0.2 * radius}, hand, 0.85*radius), radius/4, paint)
	}
}
