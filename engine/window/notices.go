package window

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

const briefNotice = 1800 // milliseconds

// A notice lies over the stage. One that tells of a failure stays until it is closed.
type notice struct {
	text   words.Phrase
	failed bool
	left   float64
}

// age reports whether the notice has just gone.
func (n *notice) age(milliseconds float64) bool {
	n.left -= milliseconds
	if n.text == "" || n.failed || n.left > 0 {
		return false
	}
	*n = notice{}
	return true
}

// Report shows an error to the reader, if there is one.
func (w *Window) Report(err error) {
	if err != nil {
		w.notice = notice{text: words.Phrase(strings.ToValidUTF8(err.Error(), "?")), failed: true}
		w.stale = true
	}
}

func (w *Window) toggleHelp() {
	w.suspendPlay()
	w.showsHelp = !w.showsHelp
}

func (p *pane) drawNotices() {
	w := p.w
	if w.player.Busy() {
		p.card("working", draw.Border, func() {
			p.paragraph(p.translate(cmp.Or(w.player.Progress(), working.With(w.player.Reached()))), plainType)
			p.paragraph(p.translate(escapeCancels), smallType)
		})
	}
	if w.notice.text != "" {
		edge := draw.Good
		if w.notice.failed {
			edge = draw.Bad
		}
		p.card("notice", edge, func() { p.paragraph(p.translate(w.notice.text), plainType) })
	}
	if remarks := w.remarksOnShow(); len(remarks) > 0 {
		p.card("remarks", draw.Border, func() { p.remarks(remarks, plainType) })
	}
	if w.dialog.choices != nil {
		p.card("dialog", draw.Accent, p.drawDialog)
	}
	if w.showsHelp {
		p.card("keys", draw.Border, p.help)
	}
	p.finish(p.H)
}

// card puts contents on a sheet of their own, with a button that does what Escape does.
func (p *pane) card(id string, edge draw.Role, contents func()) {
	const widest = 560
	w := p.w
	box := draw.Rect{W: min(p.W-2*margin, widest), Y: p.at.Y}
	box.X = math.Floor((p.W - box.W) / 2)
	p.left = box.X + margin
	p.right = box.X + box.W - margin - controlHeight
	p.at = draw.Point{X: box.X + margin, Y: box.Y + padding}
	ops := len(p.Ops)
	controls := len(w.controls)
	contents()
	box.H = p.line(padding).Y + padding - box.Y
	p.line(gap)
	var sheet draw.List
	sheet.Rect(box.Inset(0.5), 10, draw.Paint{Fill: draw.Paper, Stroke: edge, Width: 1})
	p.Ops = slices.Insert(p.Ops, ops, sheet.Ops...)
	w.controls = slices.Insert(w.controls, controls, control{id: id, pane: p.id, area: box}) // keeps clicks from the picture
	corner := draw.Rect{X: box.X + box.W - controlHeight - gap, Y: box.Y + gap, W: controlHeight, H: controlHeight}
	p.buttonAt(corner, button{id: id + "/close", picture: closeIcon, bare: true, binding: onPress(w.escape)})
}

func (p *pane) help() {
	if own := p.translate(p.w.frame.Help); own != "" {
		p.write(p.line(22), p.translate(p.w.lab().Title), labelType)
		p.keys(own)
	}
	p.heading(everyFigure)
	p.keys(p.translate(commonKeys))
	p.heading(gamepad)
	p.keys(p.ownButtons())
	p.keys(p.translate(commonButtons))
}

func (p *pane) ownButtons() string {
	var entries []string
	for _, a := range p.w.frame.Actions {
		marks := ""
		for _, button := range a.Pad {
			marks += "`" + padMarks[button] + "` "
		}
		switch {
		case marks != "" && a.Label != "":
			entries = append(entries, marks+p.translate(a.Label))
		case marks != "" && len(a.Keys) > 0:
			entries = append(entries, marks+"= `"+p.translate(keyNames(a.Keys[:1]))+"`")
		}
	}
	return strings.Join(entries, " · ")
}

// keys sets a text whose keys are in backquotes.
func (p *pane) keys(text string) {
	const height = 19
	key := draw.Type{Size: 11, Role: draw.Ink, Font: draw.Mono, Align: draw.Centre}
	space := p.width(" ", plainType)
	for i, part := range strings.Split(text, "`") {
		if i%2 == 1 {
			box := p.take(math.Ceil(p.width(part, key))+10, height)
			p.Rect(box.Inset(0.5), 4, draw.Paint{Fill: draw.Panel, Stroke: draw.Border, Width: 1})
			p.write(box, part, key)
			p.at.X -= gap - 1
			continue
		}
		for n, word := range strings.Split(part, " ") {
			if n > 0 && p.at.X > p.left {
				p.at.X += space
			}
			if word != "" {
				p.write(p.take(math.Ceil(p.width(word, plainType)), height), word, plainType)
				p.at.X -= gap
			}
		}
	}
	p.newRow()
}

func tipOf(name, more words.Phrase) words.Phrase {
	if name == "" || more == "" {
		return name + more
	}
	return name.Then("·").Then(more)
}

// drawTip explains the control with the focus, or under the pointer, at the nearest place on the stage.
func (w *Window) drawTip(panes [paneCount]*pane) {
	i := w.controlIndex(cmp.Or(w.focus, w.hovered.id))
	if i < 0 || w.controls[i].tip == "" {
		return
	}
	const lineHeight = 18
	p := panes[stagePane]
	c := w.controls[i]
	t := draw.Type{Size: 12, Role: draw.Paper}
	lines := p.wrap(p.translate(c.tip), t, min(p.W-4*margin, 360))
	width := 0.0
	for _, line := range lines {
		width = max(width, p.width(line, t))
	}
	box := draw.Rect{W: math.Ceil(width) + 2*padding, H: lineHeight*float64(len(lines)) + padding}
	of := panes[c.pane].area
	near := p.local(of.X+c.area.Centre().X, of.Y+c.area.Centre().Y)
	box.X = math.Round(min(max(near.X-box.W/2, gap), p.W-gap-box.W))
	box.Y = math.Round(min(max(near.Y-box.H/2, gap), p.H-gap-box.H))
	p.Rect(box, 6, draw.Fill(draw.Ink))
	for n, line := range lines {
		p.Text(draw.Point{X: box.X + padding, Y: box.Y + padding/2 + (float64(n)+0.5)*lineHeight}, line, t)
	}
}
