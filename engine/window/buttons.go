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

func onPress(press func()) binding { return binding{press: press} }

const padding = 10

func (p *pane) buttonWidth(b button) float64 {
	if b.label == "" {
		return max(controlHeight+6, pictureWidth(b.picture)+4)
	}
	return math.Ceil(p.width(p.translate(b.label), plainType)) + 2*padding + pictureWidth(b.picture) + 1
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
	p.write(draw.Rect{X: box.X + indent + 4, Y: box.Y, W: box.W - indent - 8, H: box.H}, p.translate(b.label), t)
	if b.dimmed {
		p.Rect(box, 0, draw.Paint{Fill: p.background, Fade: 0.35})
		b.binding = onPress(func() {}) // it keeps its place in the order of Tab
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
