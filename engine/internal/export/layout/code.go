package layout

import (
	"math"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

// code sets a shot's listing, with its current line and the author's marks, in type small enough for its longest line.
func (c *column) code(s Shot) {
	const padding = 8
	if s.Listing.Text == "" {
		return
	}
	lines := strings.Split(strings.ReplaceAll(s.Listing.Text, "\t", "  "), "\n")
	t := draw.Type{Size: 13, Role: draw.Ink, Font: draw.Mono}
	for _, line := range lines {
		t = t.Within(line, c.width-2*margin)
	}
	top, ground := c.y, len(c.Ops)
	c.y += padding
	for i, line := range lines {
		row := draw.Rect{X: c.left, Y: c.y, W: c.width, H: t.Size * 1.55}
		if i+1 == s.Listing.Current {
			c.Rect(row, 0, draw.Fill(draw.AccentSoft))
		}
		c.Text(draw.Point{X: row.X + margin, Y: row.Centre().Y}, line, t)
		c.y += row.H
		for _, mark := range s.LineMarks {
			if mark.Line == s.Listing.Skipped+i+1 {
				c.Rect(draw.Rect{X: row.X + 4, Y: row.Y, W: row.W - 8, H: row.H}, 4, draw.Stroke(draw.Mark, 2))
				c.paragraph(mark.Text, draw.Type{Size: 13, Role: draw.Mark, Font: draw.Bold}, math.MaxInt)
			}
		}
	}
	c.y += padding
	var panel draw.List
	panel.Rect(draw.Rect{X: c.left, Y: top, W: c.width, H: c.y - top}, 0, draw.Fill(draw.Panel))
	c.Ops = slices.Insert(c.Ops, ground, panel.Ops...)
}
