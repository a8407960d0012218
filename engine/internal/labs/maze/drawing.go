package maze

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

// edit uses a tool for a tap, or along a drag. Drawing makes the maze the scene's input.
func (r *run) edit(tool tool, at *spot, e *lab.Event) lab.Reaction {
	const draggedCost = 5
	g, changed := r.grid, false
	if tool == startTool || tool == goalTool {
		if p, _ := g.AtCell(int(at.row), int(at.col)); g.Open(p) && p != g.Start && !g.IsGoal(p) {
			return change(string(tool), words.Fill("{0},{1}", int(at.row), int(at.col)))
		}
		return lab.Reaction{}
	}
	g = g.Copy()
	samples := int(4 * (math.Abs(e.By.X) + math.Abs(e.By.Y)) / at.cell)
	for i := range samples + 1 {
		back := float64(i) / float64(max(samples, 1)) / at.cell
		p, ok := tileAt(g, at.row-e.By.Y*back, at.col-e.By.X*back, e.Kind == lab.Tap)
		if !ok || p == g.Start || g.IsGoal(p) {
			continue
		}
		was, price := g.Price(p), 1
		switch {
		case tool == wallTool && (e.Kind == lab.Drag || was > 0):
			price = 0
		case tool == costTool && (was == 0 || g.Thin):
			price = was
		case tool == costTool && e.Kind == lab.Tap:
			price = was%9 + 1
		case tool == costTool:
			price = draggedCost
		}
		g.SetPrice(p, price)
		changed = changed || price != was
	}
	if !changed {
		return lab.Reaction{}
	}
	return change(asInput(g)...)
}

// asInput is the options that give a maze as it stands, as names and values in turn.
func asInput(g *rules.Grid) []string {
	format, heading := "txt", ""
	if g.Thin {
		format = "mouse"
	}
	if g.Heading != rules.Up {
		heading = dirNames[g.Heading].English()
	}
	drawn := *g
	drawn.Heading = rules.Up // which the option says, so that the text needs no comment
	return []string{
		"input", string(drawn.Write(format)),
		"wall", "", "reading", "", "start", "", "goal", "",
		"heading", heading,
	}
}

// tileAt is the tile under a point, in cells.
// With thin walls it is the nearest wall's place: for a drag, only if that is clear.
func tileAt(g *rules.Grid, row, col float64, tapped bool) (rules.Pos, bool) {
	p, inside := g.AtCell(int(math.Floor(row)), int(math.Floor(col)))
	if !g.Thin {
		return p, inside
	}
	down, right := row-math.Floor(row)-0.5, col-math.Floor(col)-0.5
	d := rules.Up
	offset := down
	along := right
	if math.Abs(right) > math.Abs(down) {
		d = rules.Left
		offset, along = right, down
	}
	if offset > 0 {
		d = d.Back()
	}
	isClear := math.Abs(offset) > 0.25 && math.Abs(along) < 0.2
	return g.Beside(p, d), inside && (tapped || isClear)
}
