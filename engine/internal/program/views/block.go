package views

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// Block is a card for lines of text that a lab paints itself.
type Block struct {
	Heading
	Fewest, Most int // lines
	Widest       int // characters in a line; 0 if it takes the whole width
	Paint        func(f *lab.Frame, page Page)
	Lines        func() int // if set, how many there are now, of which Paint shows the last
}

// Page is the inside of a Block.
type Page struct {
	draw.Rect
	Lines int
	Type  draw.Type
}

// Line is where a line starts, at its middle height.
func (p Page) Line(n int) draw.Point {
	return draw.Point{X: p.X, Y: p.Y + (float64(n)+0.5)*p.H/float64(p.Lines)}
}

// Clip shortens a text to the page's width.
func (p Page) Clip(s string) string { return clip(s, p.Type, p.W) }

const blockPadding = 6

func blockLine(unit float64) float64 { return math.Floor(min(max(unit*0.55, 15), 24)) }

func (b *Block) measure(f fit, width float64) size {
	const widest, narrowest = 520, 130
	line := blockLine(f.unit)
	lines := min(min(b.Fewest, max(f.lines, 2))+int(f.extra/line), b.Most)
	s := size{w: min(width, widest), h: titleHeight + float64(lines)*line + 2*blockPadding, rows: lines}
	if b.Widest > 0 {
		s.w = min(s.w, max(float64(b.Widest)*line*0.72*0.61+2*blockPadding+10, 72))
		s.narrowest = narrowest
	}
	return s
}

func (b *Block) paint(c *canvas, at draw.Point, s size) {
	var left cut
	if b.Lines != nil {
		left = cutOf(lastLines, s.rows, b.Lines())
	}
	c.titleWith(at, s.w, "", b.About, left)
	card := draw.Rect{X: at.X, Y: at.Y + titleHeight, W: s.w, H: s.h - titleHeight}
	c.Card(card)
	c.paintEdges(card.Inset(1.5), sides{top: left.hidden > 0})
	inside := card.Inset(blockPadding)
	inside.X += 4
	inside.W -= 8
	style := draw.Type{Size: blockLine(c.unit) * 0.72, Role: draw.Ink, Font: draw.Mono}
	b.Paint(c.Frame, Page{Rect: inside, Lines: s.rows, Type: style})
}
