package tetris

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/bricks"
)

// column is the room left beside a well. Cards take it from the top.
type column struct {
	f *lab.Frame
	draw.Rect
}

func (c *column) textSize() float64 { return min(max(c.W/6.2, 9), 13) }

func (c *column) lineHeight() float64 { return c.textSize() * 1.35 }

// card draws one with a heading, and returns the room under that. It fails if there is none.
func (c *column) card(heading words.Phrase, height float64) (inner draw.Rect, ok bool) {
	const padding, apart = 4, 6
	box := draw.Rect{X: c.X, Y: c.Y, W: c.W, H: c.lineHeight() + height + 2*padding}
	if box.H > c.H+gap/2 || c.W < 24 {
		return inner, false
	}
	c.Y = c.Y + box.H + apart
	c.H = c.H - box.H - apart
	c.f.Card(box)
	inner = box.Inset(padding)
	style := draw.Type{Size: c.textSize(), Role: draw.Muted, Align: draw.Centre}
	c.f.Label(draw.Point{X: inner.Centre().X, Y: inner.Y + c.lineHeight()/2}, heading, style)
	inner.Y += c.lineHeight()
	inner.H = height
	return inner, true
}

// pieces draws guideline pieces by their letters, in a card with so many places.
func (c *column) pieces(heading words.Phrase, letters string, places int, w well) (inner draw.Rect) {
	const rowsToAPlace = 2.6
	cell := min((c.W-14)/4, w.Cell*0.75, 16, (c.H-c.lineHeight()-8)/rowsToAPlace/float64(places))
	inner, ok := c.card(heading, cell*rowsToAPlace*float64(places))
	for i := 0; ok && i < min(places, len(letters)); i++ {
		place := draw.Rect{X: inner.X, Y: inner.Y + float64(i)*cell*rowsToAPlace, W: inner.W, H: cell * rowsToAPlace}
		brick := guidelineBrick(letters[i])
		bricks.Centred(c.f.List, place, cell, brick.Rotations[0], brick.Letter, w.patterns)
	}
	return inner
}

func (c *column) stat(name, value words.Phrase) {
	if inner, ok := c.card(name, c.lineHeight()); ok {
		style := draw.Type{Size: c.textSize() + 2, Role: draw.Ink, Align: draw.Centre, Font: draw.Bold}
		style.Size *= min(1, inner.W/style.Width(value.In(c.f.Lang)))
		c.f.Label(inner.Centre(), value, style)
	}
}

// caption writes a lock's name under the cards.
func (c *column) caption(message words.Phrase) {
	style := draw.Type{Size: c.textSize(), Role: draw.Accent, Align: draw.Centre, Font: draw.Bold}
	for i, line := range style.Wrap(message.In(c.f.Lang), c.W+gap) {
		if y := (float64(i) + 0.6) * c.lineHeight(); y < c.H {
			c.f.Text(draw.Point{X: c.Centre().X, Y: c.Y + y}, line, style)
		}
	}
}

// statsCard fills a wide card with lines that have a name on the left and a number on the right.
type statsCard struct {
	f *lab.Frame
	draw.Rect
	size, line float64
}

func newStatsCard(f *lab.Frame, card draw.Rect) statsCard {
	f.Card(card)
	inner := card.Inset(8)
	return statsCard{f: f, Rect: inner, size: min(12, inner.W/8.6), line: min(20, inner.H/14)}
}

func (l *statsCard) row(name, value words.Phrase, role draw.Role) {
	middle := l.Y + l.line/2
	bold := draw.Type{Size: l.size + 1, Role: role, Align: draw.Right, Font: draw.Bold}
	l.f.Label(draw.Point{X: l.X, Y: middle}, name, draw.Type{Size: l.size, Role: draw.Muted})
	l.f.Label(draw.Point{X: l.X + l.W, Y: middle}, value, bold)
	l.skip(1)
}

func (l *statsCard) rule() {
	l.f.Rect(draw.Rect{X: l.X, Y: l.f.Snap(l.Y + l.line/4), W: l.W, H: 1}, 0, draw.Fill(draw.Border))
	l.skip(0.5)
}

func (l *statsCard) skip(lines float64) {
	l.Y += lines * l.line
	l.H -= lines * l.line
}
