package views

import (
	"math"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// paintArrows joins each cell that is written to those that were read for it.
func (c *canvas) paintArrows() {
	const mostReads = 8
	first := 0 // of the reads that no write has used
	for i, written := range c.touches {
		if written.Use < inspect.Pushing {
			continue
		}
		to, visible := c.anchors[cell{written.Object.ID(), written.Index}]
		if !visible && written.Object.Shape() == inspect.Frame {
			continue // as top is, in r[stack[top--]] = a[i]
		}
		reads := c.touches[max(first, i-mostReads):i]
		for _, read := range reads {
			if isSubscript(read, written, reads) {
				continue
			}
			from, alsoVisible := c.anchors[cell{read.Object.ID(), read.Index}]
			if read.Use != inspect.Reading && read.Use != inspect.Popping || !visible || !alsoVisible || from.box == to.box || written.Count > 1 {
				continue
			}
			paint := draw.Stroke(draw.Accent, 1.8)
			if from.view != to.view {
				paint.Width = 1.4
				paint.Fade = 0.35
			}
			Join(c.List, paint, from.box, to.box, to.inGrid)
		}
		first = i + 1
	}
}

// isSubscript reports whether a read only says where a value goes, which another has brought.
func isSubscript(read, written inspect.Touch, reads []inspect.Touch) bool {
	brings := func(other inspect.Touch) bool {
		return other.Use == inspect.Reading && other.Value.IsScalar() && other.Value.String() == written.Value.String()
	}
	isItsIndex := read.Value.Kind == inspect.Integer && read.Value.Number == written.Index && written.Object.Shape() == inspect.Sequence
	return isItsIndex && !brings(read) && slices.ContainsFunc(reads, brings)
}

// Join draws an arrow from one cell to another.
func Join(l *draw.List, paint draw.Paint, from, to draw.Rect, inGrid bool) {
	const pieces = 14
	unit := to.H
	head := min(unit/5+1, 7)
	a, b := from.Centre(), to.Centre()
	dx, dy := b.X-a.X, b.Y-a.Y
	if dy == 0 && (!inGrid || math.Abs(dx) > 1.5*from.W) {
		// Over the cells between, so that their values can still be read.
		rise := min(unit*0.3+math.Abs(dx)*0.12, unit*0.95)
		if inGrid {
			a.Y, b.Y = from.Y+unit/5, to.Y+unit/5
			rise = unit * 0.45
		} else {
			a.Y, b.Y = from.Y+1, to.Y
		}
		b.X -= math.Copysign(to.W/6, dx)
		l.Arrow(paint, head, draw.Curve(a, draw.Point{X: (a.X + b.X) / 2, Y: a.Y - rise}, b, pieces)...)
		return
	}
	a, b = towards(from, dx, dy), towards(to, -dx, -dy)
	bend := 0.0
	if math.Hypot(dx, dy) > 2*unit {
		bend = 0.07
	}
	pull := draw.Point{X: (a.X+b.X)/2 + dy*bend, Y: (a.Y+b.Y)/2 - dx*bend}
	l.Arrow(paint, head, draw.Curve(a, pull, b, pieces)...)
}

// towards is the point between a cell's text and its edge, in a direction.
func towards(box draw.Rect, dx, dy float64) draw.Point {
	inset := box.H / 5
	part := min((box.W/2-inset)/max(math.Abs(dx), 1e-9), (box.H/2-inset)/max(math.Abs(dy), 1e-9))
	return draw.Point{X: box.Centre().X + dx*part, Y: box.Centre().Y + dy*part}
}
