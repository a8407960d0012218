package maze

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

const (
	margin     = 10
	inHandRole = draw.Purple
	trailRole  = draw.Accent
	// Below these sizes a cell gets no lines, no marks and no number: only a colour.
	linedCell, legibleCell, numberedCell = 4, 7, 12
)

// view is a window of the maze, placed in a frame.
type view struct {
	*lab.Frame
	rules.Window
	grid  *rules.Grid
	board draw.Board
	cell  float64 // the length of one move
	pane  int     // from 1; 0 for a maze that has the picture to itself

	covered []rules.Pos              // by a walker, which a badge would show round
	texts   map[rules.Pos]string     // that a mouse has written, which no badge may hide
	written map[rules.Pos]draw.Point // how far each text on a tile reaches from its middle

	colours        []draw.Role // of the tiles, or of samples of them
	stride, across int
}

func (r *run) view(f *lab.Frame, area draw.Rect, g *rules.Grid, pane int) *view {
	if g.Thin {
		area = area.Inset(2)
	}
	c := r.camera
	if c.follows {
		c.lookAt(g, r.where(pane))
	}
	w := c.window(g, area)
	board := f.FitBoard(area, w.Cols, w.Rows, largestCell)
	if pane == 0 {
		f.GraphPaper(board.Rect, board.At(0, 0), board.Cell)
	}
	f.Region(words.Fill("{0} {1} {2} {3} {4}", max(pane-1, 0), w.Top, w.Left, w.Rows, w.Cols), board.Rect)
	v := &view{
		Frame:   f,
		Window:  w,
		grid:    g,
		board:   board,
		cell:    board.Cell,
		pane:    pane,
		written: map[rules.Pos]draw.Point{},
	}
	v.placeCells()
	return v
}

func (v *view) shows(p rules.Pos) bool { return v.Has(v.grid.Cell(p)) }

func (v *view) at(row, col float64) draw.Point {
	return draw.Point{X: v.board.X + (col-float64(v.Left))*v.cell, Y: v.board.Y + (row-float64(v.Top))*v.cell}
}

// centre is the middle of a tile, which with thin walls may be a wall's.
func (v *view) centre(p rules.Pos) draw.Point {
	row, col := v.grid.Tile(p)
	if v.grid.Thin {
		return v.at(float64(row)/2, float64(col)/2)
	}
	return v.at(float64(row)+0.5, float64(col)+0.5)
}

// each visits the open cells on show, if they are at least so large.
func (v *view) each(smallest float64, visit func(rules.Pos)) {
	for i := 0; i < v.Rows*v.Cols && v.cell >= smallest; i++ {
		if p, _ := v.grid.AtCell(v.Top+i/v.Cols, v.Left+i%v.Cols); v.grid.Open(p) {
			visit(p)
		}
	}
}

// write puts a text in a cell, if it can be read there.
func (v *view) write(p rules.Pos, s phrase, role draw.Role) {
	t := draw.Type{Size: min(max(v.cell*0.52, 7), 15), Role: role, Align: draw.Centre}
	room := min(v.cell*0.94, max(v.cell*0.8, 14)) // larger cells keep a gap between their texts
	t = t.Within(string(s), room)
	if t.Size >= 6 && v.cell >= numberedCell && s != "" {
		v.Text(v.centre(p), string(s), t)
		v.written[p] = draw.Point{X: t.Width(string(s)) / 2, Y: t.Size * 0.4}
	}
}

func shifted(p draw.Point, d rules.Dir, by float64) draw.Point {
	rows, cols := d.Front()
	return draw.Point{X: p.X + float64(cols)*by, Y: p.Y + float64(rows)*by}
}
