package views

import (
	"math"
	"slices"
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// Overview is a large grid in small: what has been written, and where its window is.
type Overview struct {
	Heading
	grid *Table

	// The dots of a grid that is Unchanging, before anything covers them.
	ground   []draw.Role
	groundOf inspect.ID
}

// MostSeen is the longest side of a grid that needs no overview.
const MostSeen = 30

// NewOverview makes one, or gives nil for a grid that is too small to need it.
func NewOverview(grid *Table) *Overview {
	if grid.Kind != GridKind || max(grid.Rows, grid.Columns) <= MostSeen {
		return nil
	}
	return &Overview{Heading: Heading{Part: OverviewPart.Name, About: overviewName}, grid: grid}
}

var markRoles = [...]draw.Role{
	inspect.Unmarked: draw.AccentMid,
	inspect.Noted:    draw.Accent,
	inspect.Good:     draw.Good,
	inspect.Bad:      draw.Bad,
}

func (o *Overview) measure(f fit, width float64) size {
	side := min(math.Floor(f.unit*3.6+min(f.extra, 2*f.unit)), width)
	down, across := o.grid.turned(o.grid.Rows, o.grid.Columns)
	longer := float64(max(down, across))
	return size{w: max(side*float64(across)/longer, 56), h: titleHeight + max(side*float64(down)/longer, 12)}
}

func (o *Overview) paint(c *canvas, at draw.Point, s size) {
	const finest = 100
	c.title(at, s.w, "", wholeGrid)
	area := draw.Rect{X: at.X, Y: at.Y + titleHeight, W: c.Snap(s.w), H: c.Snap(s.h - titleHeight)}
	t := o.grid
	rows, columns := min(t.Rows, finest), min(t.Columns, finest)
	_, across := t.turned(rows, columns)
	roles := make([]draw.Role, rows*columns)
	dot := func(row, column int, role draw.Role) {
		y, x := t.turned(row*rows/t.Rows, column*columns/t.Columns)
		if dot := &roles[y*across+x]; *dot == draw.None || *dot == draw.Solid || role != draw.AccentMid && role != draw.Solid {
			*dot = role
		}
	}
	grid := t.Source()
	isSettled := grid != nil && t.Unchanging && t.Layer == nil && c.step >= t.Since
	if isSettled && o.ground != nil && o.groundOf == grid.ID() {
		copy(roles, o.ground)
	} else {
		o.scan(grid, t.Wall, dot)
		if isSettled {
			o.ground, o.groundOf = slices.Clone(roles), grid.ID()
		}
	}
	for _, cover := range t.Covers {
		o.scan(cover.Source(), "", dot)
	}
	c.Rect(area, 0, draw.Fill(draw.Panel))
	c.Grid(area, across, roles)
	c.Rect(area, 0, draw.Stroke(draw.Stone, 1))
	if t.Focus != nil {
		down, wide := t.turned(t.Rows, t.Columns)
		y, x := t.turned(t.Focus()/t.Columns, t.Focus()%t.Columns)
		c.Circle(area.At((float64(x)+0.5)/float64(wide), (float64(y)+0.5)/float64(down)), 4, writtenPaint)
	}
}

// scan visits the cells that have a colour. It looks at each, as a sample would miss a thin path, unless they are too many.
func (o *Overview) scan(grid inspect.Object, wall string, visit func(row, column int, role draw.Role)) {
	t := o.grid
	longestSide := 1001.0
	if _, isLive := grid.(inspect.Live); isLive {
		longestSide = 201 // a cell that is read out of a VM's memory costs far more
	}
	stride := int(math.Sqrt(float64(t.Rows*t.Columns))/longestSide) + 1
	wallNumber, err := strconv.Atoi(wall)
	isWall := func(value inspect.Value) bool {
		if value.Kind == inspect.Integer {
			return err == nil && value.Number == wallNumber // without writing ten thousand numbers
		}
		return t.Spell.InCell(value) == wall
	}
	for row := 0; row < t.Rows && grid != nil && grid.Shape() == inspect.Sequence; row += stride {
		holder, _ := t.GridCell(grid, row, 0)
		length := inspect.Length(holder)
		for column := 0; column < t.Columns; column += stride {
			at := column
			if t.LayerLast {
				holder, at = t.GridCell(grid, row, column)
				length = inspect.Length(holder)
			}
			if at >= length {
				break
			}
			step, isFresh := holder.Wrote(at)
			if mark := holder.Mark(at); mark != inspect.Unmarked || !isFresh && step > t.Since {
				visit(row, column, markRoles[mark])
			} else if wall != "" && isWall(holder.At(at)) {
				visit(row, column, draw.Solid)
			}
		}
	}
}
