package maze

import (
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

// route draws a dashed line through the middles of the tiles. It comes after the texts, which it must not cross.
func (v *view) route(route rules.Route) {
	width := min(max(v.cell/8, 1.25), 3)
	paint := draw.Stroke(draw.Warm, width)
	switch {
	case len(v.written) > 0:
		v.dashesBetweenTexts(route, paint)
	case v.cell >= legibleCell:
		paint.Dash = 2.2 * width
		v.line(route, paint, rules.Up, 0)
	case v.cell >= linedCell:
		v.line(route, paint, rules.Up, 0)
	default:
		v.grid.Trace(route, func(p rules.Pos) { v.dot(p, draw.Warm) })
	}
}

// dashesBetweenTexts draws a dash for each move. In small cells little is left of one, so the tiles are tinted too.
func (v *view) dashesBetweenTexts(route rules.Route, paint draw.Paint) {
	if v.cell < 2*numberedCell && !v.grid.Weighted { // or they would look costly
		v.grid.Trace(route, func(p rules.Pos) { v.dot(p, draw.WarmSoft) })
	}
	clearOf := func(p rules.Pos, d rules.Dir) draw.Point {
		reach := v.written[p]
		gap := max(v.cell/6-2, 0)
		switch d {
		case rules.Up, rules.Down:
			gap += reach.Y
		case rules.Left, rules.Right:
			gap += reach.X
		default:
			gap += min(reach.X, reach.Y)
		}
		return shifted(v.centre(p), d, min(gap+paint.Width/2, v.cell*0.48))
	}
	from := v.grid.Start
	for _, d := range route {
		to := v.grid.Next(from, d)
		if v.shows(from) && v.shows(to) {
			v.Line(paint, clearOf(from, d), clearOf(to, d.Back()))
		}
		from = to
	}
}

// trail draws a walk close to one side, so that the way into a dead end and the way out are two lines.
func (v *view) trail(route rules.Route, hand rules.Dir) {
	offset := v.cell * 0.24
	if v.grid.Turn == rules.Eighth {
		offset = 0
	}
	if hand == rules.Up {
		hand = rules.Right
	}
	if v.cell >= legibleCell {
		v.line(route, draw.Stroke(trailRole, min(max(v.cell/11, 1), 2.5)), hand, offset)
	}
}

func (v *view) line(route rules.Route, paint draw.Paint, hand rules.Dir, offset float64) {
	var points []draw.Point
	v.grid.Corners(route, &v.Window, func(row, col int, in, out rules.Dir, leaves bool) {
		at := shifted(v.at(float64(row)+0.5, float64(col)+0.5), in.Plus(hand), offset)
		if out == in.Back() {
			at = shifted(at, in, offset)
			points = append(points, at)
			at = shifted(at, out.Plus(hand), 2*offset)
		} else if out != in {
			at = shifted(at, out.Plus(hand), offset)
		}
		points = append(points, at)
		if leaves {
			v.Line(paint, points...)
			points = points[:0]
		}
	})
}
