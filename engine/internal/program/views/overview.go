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
		role := &roles[index/o.Columns*rows/o.Rows*columns+index%o.Columns*columns/o.Columns]
		if mark != machine.Unmarked || *role == draw.None {
			*role = [...]draw.Role{draw.AccentMid, draw.Accent, draw.Good, draw.Bad}[mark]
		}
	}
	inUse := area
	inUse.W *= float64(o.InUse().Columns) / float64(o.Columns)
	inUse.H *= float64(o.InUse().Rows) / float64(o.Rows)
	c.Rect(inUse, 0, draw.Fill(draw.Panel))
	c.Grid(area, columns, roles)
	c.Rect(inUse, 0, draw.Stroke(draw.Stone, 1))
	focus := area.At((float64(o.Focus%o.Columns)+0.5)/float64(o.Columns), (float64(o.Focus/o.Columns)+0.5)/float64(o.Rows))
	c.Circle(focus, 4, writtenPaint)
}
