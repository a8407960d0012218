package draw

import "math"

// At is the point at the given fractions of r's width and height.
func (r Rect) At(x, y float64) Point { return Point{r.X + x*r.W, r.Y + y*r.H} }

// Verdict draws a tick or a cross in box. They are lines, as fonts may lack the signs.
func (l *List) Verdict(box Rect, yes bool) {
	width := max(box.W/7, 1.2)
	if yes {
		l.Line(Stroke(Good, width), box.At(0.15, 0.55), box.At(0.4, 0.8), box.At(0.85, 0.22))
		return
	}
	l.Line(Stroke(Bad, width), box.At(0.22, 0.22), box.At(0.78, 0.78))
	l.Line(Stroke(Bad, width), box.At(0.78, 0.22), box.At(0.22, 0.78))
}

// Arrow draws through the points, with a head of the given length at the last.
func (l *List) Arrow(paint Paint, head float64, points ...Point) {
	from, tip := points[len(points)-2], points[len(points)-1]
	length := max(math.Hypot(tip.X-from.X, tip.Y-from.Y), 1e-9)
	dx, dy := (tip.X-from.X)/length*head*0.7, (tip.Y-from.Y)/length*head*0.7
	l.Line(paint, points...)
	paint.Dash = 0
	l.Line(paint, Point{tip.X - dx - dy, tip.Y - dy + dx}, tip, Point{tip.X - dx + dy, tip.Y - dy - dx})
}

// Curve goes from a to b in so many straight pieces, pulled towards a third point.
func Curve(a, pull, b Point, pieces int) []Point {
	points := make([]Point, pieces+1)
	for i := range points {
		t := float64(i) / float64(pieces)
		u := 1 - t
		points[i] = Point{u*u*a.X + 2*u*t*pull.X + t*t*b.X, u*u*a.Y + 2*u*t*pull.Y + t*t*b.Y}
	}
	return points
}

// GraphPaper rules area with lines that are step apart and pass through origin.
func (l *List) GraphPaper(area Rect, origin Point, step float64) {
	const closest = 7
	for step < closest {
		step *= 2
	}
	thickness := max(l.Snap(1), l.Pixel)
	for x := origin.X - math.Floor((origin.X-area.X)/step)*step; x < area.X+area.W; x += step {
		l.Rect(Rect{l.Snap(x), area.Y, thickness, area.H}, 0, Fill(Graph))
	}
	for y := origin.Y - math.Floor((origin.Y-area.Y)/step)*step; y < area.Y+area.H; y += step {
		l.Rect(Rect{area.X, l.Snap(y), area.W, thickness}, 0, Fill(Graph))
	}
}

// Card draws a sheet that lies on the graph paper.
func (l *List) Card(area Rect) {
	area = Rect{l.Snap(area.X), l.Snap(area.Y), l.Snap(area.W), l.Snap(area.H)}
	l.Rect(area.Inset(0.5), 8, Paint{Fill: Paper, Stroke: Border, Width: 1})
}

// Board is a grid of square cells placed in a picture.
type Board struct {
	Rect
	Cell float64
}

// FitBoard centres the largest board that fits in area. Its cells are whole
// device pixels, unless that would waste much of the room.
func (l *List) FitBoard(area Rect, columns, rows int, largestCell float64) Board {
	cell := max(min(area.W/float64(columns), area.H/float64(rows), largestCell), 1e-3)
	if cell >= 4*l.Pixel {
		cell = l.Snap(cell)
	}
	w, h := cell*float64(columns), cell*float64(rows)
	return Board{Rect{l.Snap(area.X + (area.W-w)/2), l.Snap(area.Y + (area.H-h)/2), w, h}, cell}
}

// Square is the area of one cell.
func (b Board) Square(column, row int) Rect {
	return Rect{b.X + float64(column)*b.Cell, b.Y + float64(row)*b.Cell, b.Cell, b.Cell}
}
