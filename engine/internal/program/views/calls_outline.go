package views

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// A tree's outline has a dot for each call. Two windows on trees would show as many nodes each, whatever
// the trees' sizes; of two outlines, the one with more calls has more dots.

const narrowestOutline = 56

func (t *Calls) measureOutline(f fit, width float64) size {
	const across, down = 7, 4 // in cells
	height := titleHeight + f.indexHeight() + float64(min(down, f.lines))*f.unit
	return size{w: min(width, across*f.unit), h: height, narrowest: narrowestOutline}
}

func (t *Calls) paintOutline(c *canvas, at draw.Point, s size) {
	calls := slices.Clone(t.Recent())
	const mostOpen = 512
	for depth := max(len(t.Open)-mostOpen, 0); depth < len(t.Open); depth++ {
		calls = append(calls, inspect.Returned{Call: t.Open[depth], Depth: int32(depth), LastBranch: stillOpen})
	}
	c.titleWith(at, s.w, "", callTree, cutOf(someCalls, len(calls), t.Made()))

	// Of a tree that outgrows what is kept of it, the latest branches fill the room.
	firstBranch := t.Branch
	depths := 1
	byDepth := map[int32][]inspect.Returned{}
	for _, call := range calls {
		if call.LastBranch != stillOpen || len(calls) == t.Count {
			firstBranch = min(firstBranch, call.Branch)
		}
		depths = max(depths, int(call.Depth)+1)
		byDepth[call.Depth] = append(byDepth[call.Depth], call)
	}
	area := draw.Rect{X: at.X, Y: at.Y + titleHeight, W: s.w, H: s.h - titleHeight}
	c.paintEdges(area, sides{top: len(calls) < t.Count})
	radius := min(max(c.unit/16, 1.4), 3)
	area = area.Inset(radius + 1)
	levels := max(depths, min(t.Deepest, mostForeseen), 2)
	branches := max(int(t.Branch-firstBranch)+1, min(t.Branches, mostForeseen), 2)
	step := draw.Point{X: area.W / float64(levels-1), Y: min(area.H/float64(branches-1), 2.4*radius)}
	place := func(call inspect.Returned) draw.Point {
		branch := max(call.Branch-firstBranch, 0)
		return draw.Point{X: area.X + float64(call.Depth)*step.X, Y: area.Y + float64(branch)*step.Y}
	}
	for _, call := range calls {
		for _, parent := range byDepth[call.Depth-1] {
			if parent.Branch <= call.Branch && call.Branch <= parent.LastBranch {
				from, to := place(parent), place(call)
				c.Line(draw.Stroke(draw.Stone, 0.8), from, draw.Point{X: from.X, Y: to.Y}, to)
			}
		}
	}
	for _, call := range calls {
		role := draw.Muted
		centre := place(call)
		if call.LastBranch == stillOpen {
			role = draw.Accent
		} else if call.Remembered {
			role = draw.Good
		}
		c.Circle(centre, radius, draw.Fill(role))
		t.offer(c, node{call, draw.Rect{X: centre.X - step.X/2, Y: centre.Y - step.Y/2, W: step.X, H: step.Y}})
	}
}

// mostForeseen is how many levels or branches an outline keeps room for before they come.
const mostForeseen = 40
