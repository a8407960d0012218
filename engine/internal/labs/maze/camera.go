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
	var n [3]int
	parts := strings.Split(value, ",")
	follows := len(parts) == 1
	for i := range parts {
		ok := follows || len(parts) == len(n)
		if ok {
			n[i], ok = text.Thousandths(strings.TrimSpace(parts[i]))
		}
		if !ok || uint(n[i]) > whole*rules.MaxSide {
			return camera{}, false
		}
	}
	return camera{n[0], n[1], n[2], follows}, true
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
	cell := max(min(min(area.W/float64(cols), area.H/float64(rows))*float64(c.zoom)/whole, largestCell), 1e-3)
	span := func(length float64, all, middle int) (first, n int) {
		n = max(min(int(math.Round(length/cell)), all), 1)
		if leap := max(n/2, 1) * whole; c.follows { // half a picture at a time, so that the walker moves and not the maze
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
	cell := e.Area.W / float64(n[4])
	return &spot{
		rules.Window{Top: n[1], Left: n[2], Rows: n[3], Cols: n[4]}, n[0],
		float64(n[1]) + (e.At.Y-e.Area.Y)/cell, float64(n[2]) + (e.At.X-e.Area.X)/cell, cell,
	}
}

// move zooms about a spot, and pans by some pixels.
func (c *camera) move(g *rules.Grid, at *spot, scale float64, by draw.Point) {
	rows, cols := g.Cells()
	was := max(c.zoom, whole)
	c.zoom = max(int(float64(was)*min(scale, max(largestCell/at.cell, 1))), whole)
	along := func(middle, shown, all int, fixed, pixels float64) int {
		from := float64(max(min(middle, all*whole-shown*whole/2), shown*whole/2)) / whole
		return max(min(int((fixed+(from-fixed)*float64(was)/float64(c.zoom)-pixels/at.cell)*whole), all*whole), 0)
	}
	c.row, c.col = along(c.row, at.Rows, rows, at.row, by.Y), along(c.col, at.Cols, cols, at.col, by.X)
}

// stayAt stops following, with the same cells on show.
func (c *camera) stayAt(w rules.Window) {
	if c.follows {
		c.follows, c.row, c.col = false, (2*w.Top+w.Rows)*whole/2, (2*w.Left+w.Cols)*whole/2
	}
}

// lookAt puts a tile in the middle.
func (c *camera) lookAt(g *rules.Grid, p rules.Pos) {
	row, col := g.Cell(p)
	c.row, c.col = row*whole+whole/2, col*whole+whole/2
}
