package window

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

// A button is a control with a label, a picture or both.
type button struct {
	id                   string
	label, tip           words.Phrase
	picture              *draw.List
	chosen, bare, dimmed bool
	binding
	point func(over bool)
}

func does(press func()) binding { return binding{press: press} }

const padding = 10

func (p *pane) buttonWidth(b button) float64 {
	if b.label == "" {
		return max(controlHeight+6, pictureWidth(b.picture)+4)
	}
	return math.Ceil(p.width(p.say(b.label), plainType)) + 2*padding + pictureWidth(b.picture) + 1
}

func pictureWidth(picture *draw.List) float64 {
	if picture == nil {
		return 0
	}
	return picture.W + 4
}

// button puts a button in the flow.
func (p *pane) button(b button) {
	height := float64(controlHeight)
	if b.picture != nil {
		height = max(height, b.picture.H+4)
	}
	p.buttonAt(p.take(p.buttonWidth(b), height), b)
}

func (p *pane) buttonAt(box draw.Rect, b button) {
	paint := draw.Paint{Fill: draw.Paper, Stroke: draw.Border, Width: 1}
	t := plainType
	if b.bare {
		paint = draw.Paint{}
	}
	switch {
	case b.chosen && b.bare:
		paint.Fill = draw.AccentSoft
		t.Role = draw.Accent
	case b.chosen:
		paint.Fill = draw.AccentSoft
		paint.Stroke = draw.Accent
		t.Role = draw.Accent
	case p.w.hovered.id == b.id && !b.dimmed:
		paint.Fill = draw.Graph
	}
	p.Rect(box.Inset(0.5), 7, paint)
	switch {
	case b.label == "" && b.picture != nil:
		p.icon(b.picture, box.Centre())
	case b.picture != nil:
		p.icon(b.picture, draw.Point{X: box.X + padding - 2 + b.picture.W/2, Y: box.Centre().Y})
	}
	indent := pictureWidth(b.picture)
	t.Align = draw.Centre
	p.write(draw.Rect{X: box.X + indent + 4, Y: box.Y, W: box.W - indent - 8, H: box.H}, p.say(b.label), t)
	if b.dimmed {
		p.Rect(box, 0, draw.Paint{Fill: p.ground, Fade: 0.35})
		b.binding = does(func() {}) // it keeps its place in the order of Tab
	}
	p.control(control{id: b.id, area: box, tip: b.tip, binding: b.binding, point: b.point})
}

func (p *pane) control(c control) {
	c.pane = p.id
	if c.id == p.w.focus {
		p.Rect(c.area.Inset(1), 7, draw.Stroke(draw.Accent, 2))
	}
	p.w.controls = append(p.w.controls, c)
}

// sign is an icon of lines on a square of 20, each a list of x and y.
func sign(lines ...[]float64) *draw.List {
	return draw.Icon(func(l *draw.List, _ draw.Rect) {
		for _, xy := range lines {
			l.Ops = append(l.Ops, draw.Op{Kind: draw.LineOp, Paint: draw.IconStroke, Numbers: xy})
		}
	})
}

var (
	toStartSign   = sign([]float64{5, 5, 5, 15}, []float64{15, 5, 8, 10, 15, 15, 15, 5})
	backSign      = sign([]float64{12.5, 4.5, 7, 10, 12.5, 15.5})
	forwardSign   = sign([]float64{7.5, 4.5, 13, 10, 7.5, 15.5})
	downSign      = sign([]float64{4.5, 7.5, 10, 13, 15.5, 7.5})
	nextEventSign = sign([]float64{2.5, 5.5, 7, 10, 2.5, 14.5}, []float64{14, 6, 17.5, 10, 14, 14, 10.5, 10, 14, 6})
	byLineSign    = sign([]float64{2.5, 7.5, 5, 10, 2.5, 12.5}, []float64{9, 5, 17, 5}, []float64{9, 10, 17, 10}, []float64{9, 15, 14, 15})
	lessSign      = sign([]float64{6, 10, 14, 10})
	moreSign      = sign([]float64{6, 10, 14, 10}, []float64{10, 6, 10, 14})
	closeSign     = sign([]float64{5.5, 5.5, 14.5, 14.5}, []float64{14.5, 5.5, 5.5, 14.5})
	sidebarSign   = sign([]float64{3, 4, 17, 4, 17, 16, 3, 16, 3, 4}, []float64{8, 4, 8, 16})
	undoSign      = sign([]float64{7.5, 4, 4, 7.5, 7.5, 11}, []float64{4, 7.5, 12, 7.5, 14.8, 8.7, 16, 11.5, 14.8, 14.3, 12, 15.5, 9, 15.5})
	redoSign      = sign([]float64{12.5, 4, 16, 7.5, 12.5, 11}, []float64{16, 7.5, 8, 7.5, 5.2, 8.7, 4, 11.5, 5.2, 14.3, 8, 15.5, 11, 15.5})
	emptyBoxSign  = draw.Square(draw.Paint{Fill: draw.Paper, Stroke: draw.Muted, Width: 1})
	tickedBoxSign = draw.Icon(func(l *draw.List, box draw.Rect) {
		l.Rect(box.Inset(2.5), 3, draw.Fill(draw.Accent))
		l.Line(draw.Stroke(draw.Paper, 2), box.At(0.3, 0.52), box.At(0.45, 0.66), box.At(0.7, 0.35))
	})
	themeSign = draw.Icon(func(l *draw.List, box draw.Rect) {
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
