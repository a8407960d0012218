package views

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/program/diagram"
)

// tidy lays out every call, each as wide as its own texts. A call's parent is the last one before it that is less deep.
func (t *Calls) tidy(unit float64) (branches []diagram.Branch, points []draw.Point, size draw.Point) {
	const mostCharacters, gap = 26, 4
	var open []int
	for i, call := range t.Whole {
		open = append(open[:call.Depth], i)
		longest := max(text.Columns(Compact(t.Label(int(call.Label)))), text.Columns(Compact(t.Result(call.Result))))
		branch := diagram.Branch{Parent: -1, Width: max(textWidth(unit*0.85, min(longest, mostCharacters)), unit*0.8) + gap}
		if call.Depth > 0 {
			branch.Parent = open[call.Depth-1]
		}
		branches = append(branches, branch)
	}
	points, size = diagram.Tidy(branches)
	return branches, points, size
}

// measureWhole gives, as the size of a cell, the unit and the distance between levels.
func (t *Calls) measureWhole(f fit, width float64) (s size, fits bool) {
	const smallestUnit, levelGap, widestGap = 20, 9, 34
	if t.Whole == nil || t.Deepest > f.lines || !t.Main && t.Deepest > 4 && !f.alone && f.prunes {
		return s, false
	}
	for unit := min(f.unit, 36); unit >= min(smallestUnit, f.unit); unit -= 4 {
		if _, _, whole := t.tidy(unit); whole.X <= width {
			node, _ := t.pitch(unit)
			gap := min(levelGap+f.extra/max(whole.Y-1, 1), widestGap)
			s = size{w: max(whole.X, min(110, width)), h: titleHeight + whole.Y*(node.Y+gap) - gap}
			s.cell = draw.Point{X: unit, Y: node.Y + gap}
			return s, true
		}
	}
	return s, false
}

func (t *Calls) paintWhole(c *canvas, at draw.Point, s size) {
	c.title(at, s.w, t.Function, callTree)
	branches, points, whole := t.tidy(s.cell.X)
	nodeSize, _ := t.pitch(s.cell.X)
	var nodes []node
	for i, call := range t.Whole {
		width := branches[i].Width - 4
		box := draw.Rect{X: at.X + (s.w-whole.X-width)/2 + points[i].X, Y: at.Y + titleHeight + points[i].Y*s.cell.Y, W: width, H: nodeSize.Y}
		if i >= t.Count {
			if i == 0 {
				c.paintEmpty(box)
			}
			break
		}
		paint := draw.Stroke(draw.Stone, 1.2)
		if int(call.Depth) < len(t.Open) && t.Open[call.Depth].Step == call.Step {
			call.LastBranch = stillOpen
			paint = draw.Stroke(draw.Accent, 2)
		}
		if parent := branches[i].Parent; parent >= 0 {
			c.Line(paint, nodes[parent].box.At(0.5, 1), box.At(0.5, 0))
		}
		nodes = append(nodes, node{call, box})
	}
	for _, n := range nodes {
		t.paintNode(c, n, s.cell.X)
	}
}
