package house

import "github.com/stepgrid/stepgrid/engine/internal/draw"

// icon draws lines, each given as the x and y of its points in a square of 20.
func icon(lines ...[]float64) *draw.List {
	return draw.Icon(func(l *draw.List, box draw.Rect) {
		for _, xy := range lines {
			var points []draw.Point
			for i := 0; i < len(xy); i += 2 {
				points = append(points, box.At(xy[i]/20, xy[i+1]/20))
			}
			l.Line(draw.IconStroke, points...)
		}
	})
}

var (
	walkIcon = icon(
		[]float64{10.5, 2.6, 11.5, 3.6, 10.5, 4.6, 9.5, 3.6, 10.5, 2.6},
		[]float64{5.5, 10.5, 7.5, 7.5, 10, 7, 12, 9.5, 14.5, 10.5},
		[]float64{10, 7, 9.5, 12, 7, 17.5},
		[]float64{9.5, 12, 12.5, 14, 13, 17.5},
	)
	orbitIcon = icon(
		[]float64{3.5, 6.5, 10, 3, 16.5, 6.5, 16.5, 13.5, 10, 17, 3.5, 13.5, 3.5, 6.5, 10, 10, 16.5, 6.5},
		[]float64{10, 10, 10, 17},
	)
	xrayIcon = icon(
		[]float64{3, 7, 13, 7, 13, 17, 3, 17, 3, 7},
		[]float64{7, 3, 17, 3, 17, 13, 7, 13, 7, 3},
	)
	fitIcon = icon(
		[]float64{3, 7.5, 3, 3, 7.5, 3},
		[]float64{12.5, 3, 17, 3, 17, 7.5},
		[]float64{17, 12.5, 17, 17, 12.5, 17},
		[]float64{7.5, 17, 3, 17, 3, 12.5},
	)
	turnIcon = icon(
		[]float64{10, 10, 17, 13.5, 10, 17, 3, 13.5, 10, 10},
		[]float64{4, 7.5, 7, 4.5, 11, 4, 15.5, 7},
		[]float64{15.8, 3.2, 15.5, 7, 11.8, 7.2},
	)
	doorIcon = icon(
		[]float64{3, 17, 17, 17},
		[]float64{5.5, 17, 5.5, 3, 14.5, 3, 14.5, 17},
		[]float64{11.7, 10, 11.7, 11},
	)
	jumpIcon = icon(
		[]float64{2.5, 16, 4.5, 9, 7.5, 5, 10, 4.2, 12.5, 5, 15.5, 9, 17, 15},
		[]float64{13.5, 13, 17, 15.5, 18.8, 11.8},
		[]float64{8, 17, 8, 13, 11.5, 13, 11.5, 17},
	)
)
