package maze

import (
	"math"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

// camera is the zoom, and the row and column in the middle of the picture. They
// are in thousandths, as a link holds them. The zero value shows all.
type camera struct {
	zoom, row, col int
	follows        bool // the middle is near the runner, and not at row and col
}

const (
	whole       = 1000
	largestCell = 56
)

func parseCamera(value string) (camera, bool) {
	var numbers []int
	for part := range strings.SplitSeq(value, ",") {
		n, ok := text.Thousandths(strings.TrimSpace(part))
		if !ok || uint(n) > whole*rules.MaxSide || len(numbers) == 3 {
			return camera{}, false
		}
		numbers = append(numbers, n)
	}
	switch len(numbers) {
	case 1:
		return camera{zoom: numbers[0], follows: true}, true
	case 3:
		return camera{zoom: numbers[0], row: numbers[1], col: numbers[2]}, true
	}
	return camera{}, false
}

func checkCamera(value string) (words.Phrase, bool) {
	_, ok := parseCamera(value)
	return badCamera.With(words.Quote(value)), ok
}

func (c *camera) zoomed() bool { return c.zoom > whole }

func (c *camera) cameraText() string {
	if !c.zoomed() {
		return ""
	} else if c.follows {
		return text.Decimal(c.zoom)
	}
	return text.Decimal(c.zoom) + "," + text.Decimal(c.row) + "," + text.Decimal(c.col)
}

// window is the cells that show in an area. They are whole, so nothing needs clipping.
func (c *camera) window(g *rules.Grid, area draw.Rect) rules.Window {
	rows, cols := g.Cells()
	if !c.zoomed() {
		return rules.Window{Rows: rows, Cols: cols}
	}
	fitted := min(area.W/float64(cols), area.H/float64(rows))
	cell := max(min(fitted*float64(c.zoom)/whole, largestCell), 1e-3)
	span := func(length float64, all, middle int) (first, n int) {
		n = max(min(int(math.Round(length/cell)), all), 1)
		if c.follows { // half a picture at a time, so that the walker moves and not the maze
			leap := max(n/2, 1) * whole
			middle = middle/leap*leap + leap/2
		}
		return max(min((middle-(n-1)*whole/2)/whole, all-n), 0), n
	}
	var w rules.Window
	w.Top, w.Rows = span(area.H, rows, c.row)
	w.Left, w.Cols = span(area.W, cols, c.col)
	return w
}

// A spot is where a pointer is in a view, which the view's region spells out in its name.
type spot struct {
	rules.Window
	pane     int
	row, col float64 // in cells
	cell     float64 // in pixels
}

func spotOf(e *lab.Event) *spot {
	n, _ := text.Integers(e.Name, "")
	if len(n) != 5 || e.Area.W <= 0 {
		return nil
	}
	w := rules.Window{Top: n[1], Left: n[2], Rows: n[3], Cols: n[4]}
	cell := e.Area.W / float64(w.Cols)
	return &spot{
		Window: w,
		pane:   n[0],
		row:    float64(w.Top) + (e.At.Y-e.Area.Y)/cell,
		col:    float64(w.Left) + (e.At.X-e.Area.X)/cell,
		cell:   cell,
	}
}

// move zooms about a spot, and pans by some pixels.
func (c *camera) move(g *rules.Grid, at *spot, scale float64, by draw.Point) {
	rows, cols := g.Cells()
	was := max(c.zoom, whole)
	c.zoom = max(int(float64(was)*min(scale, max(largestCell/at.cell, 1))), whole)
	along := func(middle, shown, all int, fixed, pixels float64) int {
		from := float64(max(min(middle, all*whole-shown*whole/2), shown*whole/2)) / whole
		to := fixed + (from-fixed)*float64(was)/float64(c.zoom) - pixels/at.cell
		return max(min(int(to*whole), all*whole), 0)
	}
	c.row = along(c.row, at.Rows, rows, at.row, by.Y)
	c.col = along(c.col, at.Cols, cols, at.col, by.X)
}

// stayAt stops following, with the same cells on show.
func (c *camera) stayAt(w rules.Window) {
	if c.follows {
		c.follows = false
		c.row = (2*w.Top + w.Rows) * whole / 2
		c.col = (2*w.Left + w.Cols) * whole / 2
	}
}

// lookAt puts a tile in the middle.
func (c *camera) lookAt(g *rules.Grid, p rules.Pos) {
	row, col := g.Cell(p)
	c.row, c.col = row*whole+whole/2, col*whole+whole/2
}
