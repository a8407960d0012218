package window

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

// lineIcon is an icon of lines on a square of 20, each a list of x and y.
func lineIcon(lines ...[]float64) *draw.List {
	return draw.Icon(func(l *draw.List, _ draw.Rect) {
		for _, xy := range lines {
			l.Ops = append(l.Ops, draw.Op{Kind: draw.LineOp, Paint: draw.IconStroke, Numbers: xy})
		}
	})
}

var (
	toStartIcon   = lineIcon([]float64{5, 5, 5, 15}, []float64{15, 5, 8, 10, 15, 15, 15, 5})
	backIcon      = lineIcon([]float64{12.5, 4.5, 7, 10, 12.5, 15.5})
	forwardIcon   = lineIcon([]float64{7.5, 4.5, 13, 10, 7.5, 15.5})
	downIcon      = lineIcon([]float64{4.5, 7.5, 10, 13, 15.5, 7.5})
	nextEventIcon = lineIcon([]float64{2.5, 5.5, 7, 10, 2.5, 14.5}, []float64{14, 6, 17.5, 10, 14, 14, 10.5, 10, 14, 6})
	byLineIcon    = lineIcon([]float64{2.5, 7.5, 5, 10, 2.5, 12.5}, []float64{9, 5, 17, 5}, []float64{9, 10, 17, 10}, []float64{9, 15, 14, 15})
	lessIcon      = lineIcon([]float64{6, 10, 14, 10})
	moreIcon      = lineIcon([]float64{6, 10, 14, 10}, []float64{10, 6, 10, 14})
	closeIcon     = lineIcon([]float64{5.5, 5.5, 14.5, 14.5}, []float64{14.5, 5.5, 5.5, 14.5})
	sidebarIcon   = lineIcon([]float64{3, 4, 17, 4, 17, 16, 3, 16, 3, 4}, []float64{8, 4, 8, 16})
	undoIcon      = lineIcon([]float64{7.5, 4, 4, 7.5, 7.5, 11}, []float64{4, 7.5, 12, 7.5, 14.8, 8.7, 16, 11.5, 14.8, 14.3, 12, 15.5, 9, 15.5})
	redoIcon      = lineIcon([]float64{12.5, 4, 16, 7.5, 12.5, 11}, []float64{16, 7.5, 8, 7.5, 5.2, 8.7, 4, 11.5, 5.2, 14.3, 8, 15.5, 11, 15.5})
	emptyBoxIcon  = draw.Square(draw.Paint{Fill: draw.Paper, Stroke: draw.Muted, Width: 1})
	tickedBoxIcon = draw.Icon(func(l *draw.List, box draw.Rect) {
		l.Rect(box.Inset(2.5), 3, draw.Fill(draw.Accent))
		l.Line(draw.Stroke(draw.Paper, 2), box.At(0.3, 0.52), box.At(0.45, 0.66), box.At(0.7, 0.35))
	})
	themeIcon = draw.Icon(func(l *draw.List, box draw.Rect) {
		var half []draw.Point
		for i := range 13 {
			sin, cos := math.Sincos(float64(i) * math.Pi / 12)
			half = append(half, box.At(0.5-0.35*sin, 0.5+0.35*cos))
		}
		l.Circle(box.Centre(), 7, draw.IconStroke)
		l.Polygon(draw.Fill(draw.Ink), half...)
	})
	logo = draw.Icon(func(l *draw.List, box draw.Rect) {
		l.Rect(box.Inset(-2), 5, draw.Fill(draw.Accent))
		l.Line(draw.Stroke(draw.Paper, 2.2), box.At(0.12, 0.84), box.At(0.35, 0.84), box.At(0.35, 0.64), box.At(0.65, 0.64), box.At(0.65, 0.34), box.At(0.88, 0.34))
	})
)
