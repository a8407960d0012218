package maze

import (
	"math"
	"strings"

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
		f.GraphPaper(f.Bounds(), board.At(0, 0), board.Cell)
	}
	f.Region(words.Fill("{0} {1} {2} {3} {4}", max(pane-1, 0), w.Top, w.Left, w.Rows, w.Cols), board.Rect)
	return &view{Frame: f, Window: w, grid: g, board: board, cell: board.Cell, pane: pane, written: map[rules.Pos]draw.Point{}}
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

func around(at draw.Point, side float64) draw.Rect {
	return draw.Rect{X: at.X - side/2, Y: at.Y - side/2, W: side, H: side}
}

// each visits the open cells on show, if they are at least so large.
func (v *view) each(smallest float64, visit func(rules.Pos)) {
	for i := 0; i < v.Rows*v.Cols && v.cell >= smallest; i++ {
		if p, _ := v.grid.AtCell(v.Top+i/v.Cols, v.Left+i%v.Cols); v.grid.Open(p) {
			visit(p)
		}
	}
}

// tiles draws the maze. Tint colours an open tile, and wall a wall's place; either may be nil, or give None for the usual.
func (v *view) tiles(tint, wall func(rules.Pos) draw.Role) {
	g, s := v.grid, v.grid.Stride()
	wallRole := func(p rules.Pos) (role draw.Role) {
		if wall != nil {
			role = wall(p)
		}
		if role == draw.None && !g.Open(p) {
			return draw.Solid
		}
		return role
	}
	lineWalls := g.Thin && v.cell >= legibleCell
	if v.stride = 1; lineWalls {
		v.stride = 2
	} else if perPixel := v.Pixel / v.cell * float64(s); perPixel > 1 {
		v.stride = int(math.Ceil(perPixel/2)) * 2
	}
	rows, odd := max((v.Rows*s+s-1)/v.stride, 1), min(v.stride-1, 1) // a sample is a room, where there are rooms
	v.across = max((v.Cols*s+s-1)/v.stride, 1)
	v.colours = make([]draw.Role, rows*v.across)
	for r := range rows {
		p := g.At((v.Top*s+r*v.stride)|odd, v.Left*s|odd)
		for i := r * v.across; i < (r+1)*v.across; i, p = i+1, p+rules.Pos(v.stride) {
			role, price := draw.None, g.Price(p)
			if price == 0 {
				role = wallRole(p)
			} else if tint != nil {
				role = tint(p)
			}
			if role == draw.None && price > 1 {
				role = draw.WarmSoft
			}
			if odd > 0 && !lineWalls {
				role = fromAfar(role)
			}
			v.colours[i] = role
		}
	}
	rim := max(v.Snap(1), v.Pixel) // outside is wall, even where the input draws none
	v.Rect(v.board.Inset(-rim/2), 0, draw.Paint{Fill: v.ground(), Stroke: draw.Solid, Width: rim})
	v.Grid(v.board.Rect, v.across, v.colours)
	if lineWalls {
		v.thinWalls(wallRole)
	}
	if g.Weighted {
		v.each(legibleCell, v.price)
	}
}

// ground hides graph paper that does not line up with the cells.
func (v *view) ground() draw.Role {
	if v.pane > 0 {
		return draw.Paper
	}
	return draw.None
}

// fromAfar is a tile's colour where walls are finer than pixels, and blur into grey.
func fromAfar(role draw.Role) draw.Role {
	switch role {
	case draw.None:
		return draw.Border
	case draw.AccentSoft:
		return draw.AccentMid
	}
	return role
}

func (v *view) thinWalls(role func(rules.Pos) draw.Role) {
	thickness := max(v.Snap(min(v.cell/7, 4)), v.Pixel)
	half := v.Snap(thickness / 2)
	for _, pale := range [2]bool{true, false} { // first, so that known walls join up
		for r := 2 * v.Top; r <= 2*(v.Top+v.Rows); r++ {
			for c := 2 * v.Left; c <= 2*(v.Left+v.Cols); c++ {
				if colour := role(v.grid.At(r, c)); colour != draw.None && r&c&1 == 0 && pale == (colour == draw.Border) {
					at := v.at(float64(r/2), float64(c/2))
					v.Rect(draw.Rect{X: at.X - half, Y: at.Y - half, W: thickness + float64(c%2)*v.cell, H: thickness + float64(r%2)*v.cell}, 0, draw.Fill(colour))
				}
			}
		}
	}
}

func (v *view) price(p rules.Pos) {
	if price := v.grid.Price(p); price > 1 {
		v.Rect(around(v.centre(p), v.cell), 0, draw.Paint{Fill: draw.Warm, Fade: 1 - float64(price)/30})
		v.write(p, words.Number(price), draw.Ink)
	}
}

// write puts a text in a cell, if it can be read there.
func (v *view) write(p rules.Pos, s phrase, role draw.Role) {
	t := draw.Type{Size: min(max(v.cell*0.52, 7), 15), Role: role, Align: draw.Centre}
	room := min(v.cell*0.94, max(v.cell*0.8, 14)) // larger cells keep a gap between their texts
	t.Size *= min(1, room/t.Width(string(s)))
	if t.Size >= 6 && v.cell >= numberedCell && s != "" {
		v.Text(v.centre(p), string(s), t)
		v.written[p] = draw.Point{X: t.Width(string(s)) / 2, Y: t.Size * 0.4}
	}
}

// dot colours one tile, or its sample.
func (v *view) dot(p rules.Pos, role draw.Role) {
	row, col := v.grid.Tile(p)
	s := v.grid.Stride()
	if row, col = row-v.Top*s, col-v.Left*s; min(row, col) >= 0 && col/v.stride < v.across && row/v.stride*v.across < len(v.colours) {
		v.colours[row/v.stride*v.across+col/v.stride] = role
	}
}

// route draws a dashed line through the middles of the tiles. It comes after the texts, which it must not cross.
func (v *view) route(route rules.Route) {
	width := min(max(v.cell/8, 1.25), 3)
	paint := draw.Stroke(draw.Warm, width)
	switch {
	case len(v.written) > 0:
		v.dashesBetweenTexts(route, paint)
	case v.cell >= legibleCell:
		paint.Dash = 2.2 * width
		v.line(route, paint, rules.Up, 0)
	case v.cell >= linedCell:
		v.line(route, paint, rules.Up, 0)
	default:
		v.grid.Trace(route, func(p rules.Pos) { v.dot(p, draw.Warm) })
	}
}

// dashesBetweenTexts draws a dash for each move. In small cells little is left of one, so the tiles are tinted too.
func (v *view) dashesBetweenTexts(route rules.Route, paint draw.Paint) {
	if v.cell < 2*numberedCell && !v.grid.Weighted { // or they would look costly
		v.grid.Trace(route, func(p rules.Pos) { v.dot(p, draw.WarmSoft) })
	}
	clearOf := func(p rules.Pos, d rules.Dir) draw.Point {
		text, gap := v.written[p], max(v.cell/6-2, 0)
		switch d {
		case rules.Up, rules.Down:
			gap += text.Y
		case rules.Left, rules.Right:
			gap += text.X
		default:
			gap += min(text.X, text.Y)
		}
		return shifted(v.centre(p), d, min(gap+paint.Width/2, v.cell*0.48))
	}
	from := v.grid.Start
	for _, d := range route {
		to := v.grid.Next(from, d)
		if v.shows(from) && v.shows(to) {
			v.Line(paint, clearOf(from, d), clearOf(to, d.Back()))
		}
		from = to
	}
}

func shifted(p draw.Point, d rules.Dir, by float64) draw.Point {
	rows, cols := d.Front()
	return draw.Point{X: p.X + float64(cols)*by, Y: p.Y + float64(rows)*by}
}

// trail draws a walk close to one side, so that the way into a dead end and the way out are two lines.
func (v *view) trail(route rules.Route, hand rules.Dir) {
	offset := v.cell * 0.24
	if v.grid.Turn == 1 {
		offset = 0
	}
	if hand == rules.Up {
		hand = rules.Right
	}
	if v.cell >= legibleCell {
		v.line(route, draw.Stroke(trailRole, min(max(v.cell/11, 1), 2.5)), hand, offset)
	}
}

func (v *view) line(route rules.Route, paint draw.Paint, hand rules.Dir, offset float64) {
	var points []draw.Point
	v.grid.Corners(route, &v.Window, func(row, col int, in, out rules.Dir, leaves bool) {
		at := shifted(v.at(float64(row)+0.5, float64(col)+0.5), in.Plus(hand), offset)
		if out == in.Back() {
			at = shifted(at, in, offset)
			points = append(points, at)
			at = shifted(at, out.Plus(hand), 2*offset)
		} else if out != in {
			at = shifted(at, out.Plus(hand), offset)
		}
		if points = append(points, at); leaves {
			v.Line(paint, points...)
			points = points[:0]
		}
	})
}

func (v *view) badge(p rules.Pos, letter string, role draw.Role) {
	if v.shows(p) && v.texts[p] != "" && v.cell >= numberedCell {
		v.Rect(around(v.centre(p), v.cell*0.8), v.cell/5, draw.Stroke(role, 1.5))
	} else if v.shows(p) {
		paintBadge(v.List, v.centre(p), min(max(v.cell*0.86, 11), 26), letter, role)
	}
}

func paintBadge(l *draw.List, at draw.Point, size float64, letter string, role draw.Role) {
	l.Rect(around(at, size), size/4, draw.Fill(role))
	l.Text(at, letter, draw.Type{Size: size * 0.72, Role: draw.Paper, Align: draw.Centre, Font: draw.Bold})
}

// ends marks the start and the goals.
func (v *view) ends() {
	const mostBadges = 500
	for i, p := range v.grid.Goals {
		if i < mostBadges {
			v.badge(p, "G", draw.Good)
		} else {
			v.dot(p, draw.Good)
		}
	}
	v.badge(v.grid.Start, "S", draw.Muted)
}

// ring marks the tile that a step is about.
func (v *view) ring(p rules.Pos) {
	if v.shows(p) {
		v.Circle(v.centre(p), max(v.cell*0.5, 6), draw.Stroke(draw.Accent, 2))
	}
}

// probe marks a tile that is being tested from its neighbour.
func (v *view) probe(from rules.Pos, d rules.Dir, passes bool) {
	if radius := max(min(v.cell*0.42, 14), 6); v.shows(from) {
		at := shifted(v.centre(from), d, max(v.cell, 2*radius))
		v.Circle(at, radius, draw.Paint{Fill: draw.Paper, Stroke: draw.Border, Width: 1})
		v.Verdict(around(at, 1.5*radius), passes)
	}
}

func (v *view) walker(p rules.Pos, d, hand rules.Dir) {
	if v.shows(p) {
		v.Sprite("walker"+string(words.Number(v.pane)), v.centre(p), degrees(d), func() { paintWalker(v.List, min(max(v.cell, 12), 40)*0.5, hand) })
	}
}

func degrees(d rules.Dir) float64 { return -45 * float64(d) }

// paintWalker draws an arrowhead about the origin, facing up, with a dot for its hand unless that is Up.
func paintWalker(l *draw.List, radius float64, hand rules.Dir) {
	paint := draw.Paint{Fill: draw.Accent, Stroke: draw.Paper, Width: max(radius/6, 1)}
	l.Polygon(paint, draw.Point{Y: -radius}, draw.Point{X: 0.8 * radius, Y: 0.85 * radius},
		draw.Point{Y: 0.4 * radius}, draw.Point{X: -0.8 * radius, Y: 0.85 * radius})
	if paint.Width = max(radius/12, 0.75); hand != rules.Up {
		l.Circle(shifted(draw.Point{Y: -0.2 * radius}, hand, 0.85*radius), radius/4, paint)
	}
}

func withoutSpaces(s phrase) string { return strings.ReplaceAll(string(s), " ", "") }
