package views

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/machine"
)

func (c *canvas) box(t *machine.Table, index int) (draw.Rect, bool) {
	for _, cells := range c.tables {
		if cells.table == t {
			return cells.Box(index)
		}
	}
	return draw.Rect{}, false
}

// paintArrows joins each cell that is written to those that were read for it.
func (c *canvas) paintArrows() {
	first := 0 // of the reads that no write has used
	for i, written := range c.touches {
		if written.Use != machine.Writing {
			continue
		}
		to, visible := c.box(written.Table, written.Index)
		for _, read := range c.touches[first:i] {
			from, alsoVisible := c.box(read.Table, read.Index)
			if visible && alsoVisible && from != to && written.Count == 1 {
				c.paintArrow(from, to, read.Table == written.Table, written.Table.Kind == machine.Grid)
			}
		}
		first = i + 1
	}
}

func (c *canvas) paintArrow(from, to draw.Rect, sameTable, inGrid bool) {
	paint, head := draw.Stroke(draw.Accent, 1.8), min(c.unit/5, 7)
	a, b := from.Centre(), to.Centre()
	dx, dy := b.X-a.X, b.Y-a.Y
	if sameTable && dy == 0 && (!inGrid || math.Abs(dx) > 1.5*from.W) {
		// Over the cells between, so that their values can still be read.
		rise := min(c.unit*0.3+math.Abs(dx)*0.12, c.unit*0.95)
		if a.Y, b.Y = from.Y+1, to.Y; inGrid {
			a.Y, b.Y, rise = from.Y+c.unit/5, to.Y+c.unit/5, c.unit*0.45
		}
		b.X -= math.Copysign(to.W/6, dx)
		c.Arrow(paint, head, Curve(a, draw.Point{X: (a.X + b.X) / 2, Y: a.Y - rise}, b)...)
		return
	}
	if !sameTable {
		paint.Width, paint.Fade = 1.4, 0.35
	}
	a, b = towards(from, dx, dy), towards(to, -dx, -dy)
	bend := 0.0
	if math.Hypot(dx, dy) > 2*c.unit {
		bend = 0.07
	}
	c.Arrow(paint, head, Curve(a, draw.Point{X: (a.X+b.X)/2 + dy*bend, Y: (a.Y+b.Y)/2 - dx*bend}, b)...)
}

// towards is the point between a cell's text and its edge, in a direction.
func towards(box draw.Rect, dx, dy float64) draw.Point {
	inset := box.H / 5
	part := min((box.W/2-inset)/max(math.Abs(dx), 1e-9), (box.H/2-inset)/max(math.Abs(dy), 1e-9))
	return draw.Point{X: box.Centre().X + dx*part, Y: box.Centre().Y + dy*part}
}

// Curve goes from a to b, pulled towards a third point.
func Curve(a, pull, b draw.Point) []draw.Point {
	const pieces = 14
	points := make([]draw.Point, pieces+1)
	for i := range points {
		t := float64(i) / pieces
		u := 1 - t
		points[i] = draw.Point{X: u*u*a.X + 2*u*t*pull.X + t*t*b.X, Y: u*u*a.Y + 2*u*t*pull.Y + t*t*b.Y}
	}
	return points
}
