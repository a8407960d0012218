package layout

import "github.com/stepgrid/stepgrid/engine/internal/draw"

// Film lays out the frames of an animation. They are all of one height, and
// nothing in them jumps when a sentence grows by a line.
type Film struct {
	Style
	band                                  band
	codeHeight, wordsHeight, footerHeight float64
}

// NewFilm starts a film with no shots.
func NewFilm(style Style) *Film { return &Film{Style: style, band: noBand} }

// Fit makes room for a shot. Every shot must be fitted before the first is laid out.
func (f *Film) Fit(s Shot) {
	f.band = f.band.around(s.List)
	c := &column{Composition: start(s, f.Style, s.W), width: s.W}
	c.code(s)
	f.codeHeight = max(f.codeHeight, c.y)
	c.y = 0
	c.progress(s)
	f.wordsHeight = max(f.wordsHeight, c.y)
	c.y = 0
	c.footer(s)
	f.footerHeight = max(f.footerHeight, c.y)
}

// Compose lays a shot out.
func (f *Film) Compose(s Shot) *Composition {
	c := &column{Composition: start(s, f.Style, s.W), width: s.W}
	c.picture(f.band.cut(s.List))
	codeEnd := c.y + f.codeHeight
	c.code(s)
	c.y = codeEnd
	wordsEnd := c.y + f.wordsHeight
	c.progress(s)
	c.y = wordsEnd
	c.footer(s)
	c.y = wordsEnd + f.footerHeight + 8
	return c.finish()
}

// progress sets a bar that shows how far the run has come, and the words under it.
func (c *column) progress(s Shot) {
	const mostLines, barHeight = 6, 4
	if c.Bare {
		c.section(func() { c.words(s, mostLines) })
		return
	}
	top := c.y
	c.rule()
	c.y += 16
	counter := draw.Type{Size: 12, Role: draw.Muted, Align: draw.Right}
	c.Text(draw.Point{X: s.W - margin, Y: c.y}, s.counter(), counter)
	widest := counter.Width(Shot{Step: s.Steps, Steps: s.Steps, Paged: s.Paged}.counter())
	bar := draw.Rect{X: margin, Y: c.Snap(c.y - barHeight/2), W: s.W - 2*margin - widest - 10, H: c.Snap(barHeight)}
	c.Rect(bar, barHeight/2, draw.Fill(draw.Border))
	bar.W *= float64(s.Step-s.First) / float64(max(s.Steps-s.First, 1))
	c.Rect(bar, barHeight/2, draw.Fill(draw.Accent))
	c.y += 4
	c.section(func() { c.words(s, mostLines) })
	c.y = max(c.y, top+24)
}
