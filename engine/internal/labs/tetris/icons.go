package tetris

import "github.com/stepgrid/stepgrid/engine/internal/draw"

func arrowIcon(fromX, fromY, toX, toY float64) *draw.List {
	return draw.Icon(func(l *draw.List, box draw.Rect) {
		l.Arrow(draw.IconStroke, 7, box.At(fromX, fromY), box.At(toX, toY))
	})
}

func dropIcon() *draw.List {
	l := arrowIcon(0.5, 0.1, 0.5, 0.68)
	l.Line(draw.IconStroke, l.Bounds().At(0.18, 0.9), l.Bounds().At(0.82, 0.9))
	return l
}

func letterIcon(letters string) *draw.List {
	return draw.Icon(func(l *draw.List, box draw.Rect) {
		size := 17 - 2.3*float64(len(letters))
		l.Text(box.Centre(), letters, draw.Type{Size: size, Role: draw.Ink, Align: draw.Centre, Font: draw.Bold})
	})
}

func mirrored(lines *draw.List) *draw.List {
	for _, op := range lines.Ops {
		for i := 0; i < len(op.Numbers); i += 2 {
			op.Numbers[i] = lines.W - op.Numbers[i]
		}
	}
	return lines
}
