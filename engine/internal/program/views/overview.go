package views

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/program/machine"
)

// Overview is a large grid in small: what has been written, and where the window is.
type Overview struct{ *machine.Table }

// IsLarge reports whether a table is worth an Overview.
func IsLarge(t *machine.Table) bool {
	const mostSeen = 30
	return t.Kind == machine.Grid && max(t.Rows, t.Columns) > mostSeen
}

var markRoles = [...]draw.Role{
	machine.Unmarked: draw.AccentMid,
	machine.Noted:    draw.Accent,
	machine.Good:     draw.Good,
	machine.Bad:      draw.Bad,
}

func (o Overview) name() words.Phrase { return overviewName }

func (o Overview) measure(f fit, width float64) size {
	side := min(math.Floor(f.unit*3.6), width)
	longer := float64(max(o.Rows, o.Columns))
	return size{w: max(side*float64(o.Columns)/longer, 56), h: titleHeight + max(side*float64(o.Rows)/longer, 12)}
}

func (o Overview) paint(c *canvas, at draw.Point, s size) {
	const finest = 100
	c.title(at, s.w, "", wholeGrid)
	area := draw.Rect{X: at.X, Y: at.Y + titleHeight, W: c.Snap(s.w), H: c.Snap(s.h - titleHeight)}
	rows, columns := min(o.Rows, finest), min(o.Columns, finest)
	roles := make([]draw.Role, rows*columns)
	// Every cell is looked at, as a sample would miss a thin path.
	for index, mark := range o.Marks {
		if mark == machine.Unmarked && o.Wrote[index] <= o.Filled {
			continue
		}
		row := index / o.Columns * rows / o.Rows
		column := index % o.Columns * columns / o.Columns
		role := &roles[row*columns+column]
		if mark != machine.Unmarked || *role == draw.None {
			*role = markRoles[mark]
		}
	}
	inUse := area
	inUse.W *= float64(o.InUse().Columns) / float64(o.Columns)
	inUse.H *= float64(o.InUse().Rows) / float64(o.Rows)
	c.Rect(inUse, 0, draw.Fill(draw.Panel))
	c.Grid(area, columns, roles)
	c.Rect(inUse, 0, draw.Stroke(draw.Stone, 1))
	across := (float64(o.Focus%o.Columns) + 0.5) / float64(o.Columns)
	down := (float64(o.Focus/o.Columns) + 0.5) / float64(o.Rows)
	focus := area.At(across, down)
	c.Circle(focus, 4, writtenPaint)
}
