package layout

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

// The size of a card, in the shape that chat programs give a link's picture. Its shot is a square of its height.
const (
	CardWidth  = 800
	CardHeight = 420
)

// Card is a shot beside a heading and a text.
func Card(s Shot, style Style, heading, text string) *Composition {
	const brand = "Stepgrid"
	p := start(s, style, CardWidth)
	p.H = CardHeight
	p.Pictures = []Picture{{List: s.List}}
	p.Rect(draw.Rect{X: s.W, W: p.W - s.W, H: p.H}, 0, draw.Fill(draw.Panel))
	p.Rect(draw.Rect{X: s.W, W: 1, H: p.H}, 0, draw.Fill(draw.Border))
	c := column{p, s.W + 20, p.W - s.W - 30, 48}
	c.paragraph(heading, draw.Type{Size: 34, Role: draw.Ink, Font: draw.Bold}, 2)
	c.y += 10
	const mostLines = 6
	paragraphs := strings.SplitN(text, "\n", mostLines)
	for _, paragraph := range paragraphs {
		c.paragraph(paragraph, draw.Type{Size: 20, Role: draw.Muted}, mostLines/len(paragraphs))
	}
	button := draw.Rect{X: c.left + margin, Y: p.H - 68, W: 32, H: 32}
	p.Circle(button.Centre(), button.W/2, draw.Fill(draw.Accent))
	p.Polygon(draw.Fill(draw.Paper), button.At(0.39, 0.3), button.At(0.72, 0.5), button.At(0.39, 0.7))
	p.Text(button.At(1.35, 0.5), brand, draw.Type{Size: 20, Role: draw.Accent, Font: draw.Bold})
	return p
}
