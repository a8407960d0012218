package window

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

type paneID int

// The panes, which tile the window.
const (
	headerPane paneID = iota
	sidebarPane
	stagePane
	toolsPane
	valuesPane
	codePane
	narrationPane
	transportPane
	paneCount
)

const (
	margin        = 14
	gap           = 6
	controlHeight = 28
)

var (
	plainType = draw.Type{Size: 13, Role: draw.Ink}
	smallType = draw.Type{Size: 12, Role: draw.Muted}
	labelType = draw.Type{Size: 12, Role: draw.Muted, Font: draw.Bold}
)

// A pane is a part of the window, drawn anew whenever anything has happened.
// What is put on it flows in rows, as words do.
type pane struct {
	*draw.List
	picture    *draw.List // under the list
	area       draw.Rect
	background draw.Role

	w           *Window
	id          paneID
	scroll      float64
	left, right float64    // of the rows
	at          draw.Point // where the next thing goes
	rowHeight   float64
}

func (w *Window) newPane(id paneID, area draw.Rect, background draw.Role) *pane {
	if old := w.panes[id]; old != nil {
		w.scrolls[id] = old.within(w.scrolls[id])
	}
	p := &pane{
		List:       draw.NewList(area.W, area.H, 1/w.input.Scale),
		area:       area,
		background: background,
		w:          w,
		id:         id,
		scroll:     w.scrolls[id],
	}
	p.left = margin
	p.right = area.W - margin
	p.at = draw.Point{X: margin, Y: margin - 4 - p.scroll}
	return p
}

// height is that of all that has been put on the pane.
func (p *pane) height() float64 { return p.at.Y + p.rowHeight + p.scroll + gap }

// within is the nearest that the pane can be scrolled to.
func (p *pane) within(scroll float64) float64 { return max(min(scroll, p.height()-p.area.H), 0) }

func (p *pane) newRow() {
	if p.at.X > p.left {
		p.at = draw.Point{X: p.left, Y: p.at.Y + p.rowHeight + gap}
		p.rowHeight = 0
	}
}

// take finds room for a box.
func (p *pane) take(width, height float64) draw.Rect {
	width = p.Snap(min(width, p.right-p.left))
	if p.at.X+width > p.right {
		p.newRow()
	}
	box := draw.Rect{X: p.at.X, Y: p.at.Y, W: width, H: height}
	p.at.X = p.at.X + width + gap
	p.rowHeight = max(p.rowHeight, height)
	return box
}

// line takes a whole row, with no gap after it.
func (p *pane) line(height float64) draw.Rect {
	p.newRow()
	p.at.Y += height
	return draw.Rect{X: p.left, Y: p.at.Y - height, W: p.right - p.left, H: height}
}

func (p *pane) translate(phrase words.Phrase) string { return phrase.In(p.w.lang) }

func (p *pane) width(text string, t draw.Type) float64 { return p.w.painter2D.Width(text, t) }

// fitting is the length of the longest start of text that fits, which is at least one letter.
func (p *pane) fitting(text string, t draw.Type, room float64) int {
	for i, r := range text {
		room -= p.width(string(r), t)
		if room < -0.01 && i > 0 {
			return i
		}
	}
	return len(text)
}

// write puts one line in a box, cut short if need be.
func (p *pane) write(box draw.Rect, text string, t draw.Type) {
	if p.fitting(text, t, box.W) < len(text) {
		text = text[:p.fitting(text, t, box.W-p.width("…", t))] + "…"
	}
	p.Text(box.At(float64(t.Align)/2, 0.5), text, t)
}

func (p *pane) wrap(text string, t draw.Type, room float64) (lines []string) {
	for text != "" {
		end := p.fitting(text, t, room)
		if space := strings.LastIndexByte(text[:min(end+1, len(text))], ' '); end < len(text) && space > 0 {
			end = space
		}
		lines = append(lines, text[:end])
		text = strings.TrimLeft(text[end:], " ")
	}
	return lines
}

func (p *pane) paragraph(text string, t draw.Type) {
	for _, line := range p.wrap(text, t, p.right-p.left) {
		p.write(p.line(t.Size+7), line, t)
	}
}

// icon draws a small picture about a point.
func (p *pane) icon(picture *draw.List, centre draw.Point) {
	corner := draw.Point{X: p.Snap(centre.X - picture.W/2), Y: p.Snap(centre.Y - picture.H/2)}
	p.Sprite("", corner, 0, func() { p.Ops = append(p.Ops, picture.Ops...) })
}

// rule draws a hairline.
func (p *pane) rule(r draw.Rect) { p.Rect(r, 0, draw.Fill(draw.Border)) }

// finish gives the pane its last height, and shows how far it is scrolled.
func (p *pane) finish(height float64) *pane {
	p.area.H, p.H = height, height
	if all := p.height(); all > height+1 {
		thumb := max(height*height/all, 24)
		p.Rect(draw.Rect{
			X: p.W - 7,
			Y: (height - thumb) * p.scroll / (all - height),
			W: 4,
			H: thumb,
		}, 2, draw.Paint{Fill: draw.Muted, Fade: 0.6})
	}
	return p
}
