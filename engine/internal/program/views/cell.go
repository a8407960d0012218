package views

import (
	"cmp"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// Look is how a cell rests between the moves that use it. The first four are the marks.
type Look uint8

// The looks.
const (
	Plain Look = iota
	Noted
	Good
	Bad
	Faint  // not written since its table was filled, or not reached
	Shaded // a wall among open cells, or true among false
)

var (
	restingPaints = [...]draw.Paint{
		Plain:  {Fill: draw.Paper, Stroke: draw.Stone, Width: 1},
		Noted:  {Fill: draw.AccentSoft, Stroke: draw.AccentMid, Width: 1},
		Good:   {Fill: draw.GoodSoft, Stroke: draw.Good, Width: 1},
		Bad:    {Fill: draw.BadSoft, Stroke: draw.Bad, Width: 1},
		Shaded: {Fill: draw.Border, Stroke: draw.Muted, Width: 1},
		Faint:  {Fill: draw.Panel, Stroke: draw.Border, Width: 1},
	}
	readPaint    = draw.Paint{Stroke: draw.Accent, Width: 2, Dash: 4}
	writtenPaint = draw.Paint{Fill: draw.WarmSoft, Stroke: draw.Warm, Width: 2.5}
	poppedPaint  = draw.Paint{Stroke: draw.Muted, Width: 1.2, Dash: 3}
	askedPaint   = draw.Paint{Fill: draw.Paper, Stroke: draw.Ink, Width: 2.5}
)

// paintBadge tells the marks apart by shape.
func paintBadge(l *draw.List, box draw.Rect, look Look) {
	const smallestBadged = 16
	if box.H < smallestBadged {
		return // it would hide the value
	}
	side := min(max(box.H*0.3, 7), 12)
	corner := draw.Rect{X: box.X + box.W - side - 0.5, Y: box.Y + 0.5, W: side, H: side}
	switch look {
	case Noted:
		l.Circle(corner.Centre(), side/5, draw.Fill(draw.Accent))
	case Good, Bad:
		l.Verdict(corner, look == Good)
	}
}

func paintPopped(l *draw.List, box draw.Rect) {
	l.Rect(box, 3, poppedPaint)
	l.Line(draw.Paint{Stroke: draw.Muted, Width: 1.2, Fade: 0.4}, box.At(0.1, 0.9), box.At(0.9, 0.1))
}

func paintPoppedIcon(l *draw.List, box draw.Rect) { paintPopped(l, box.Inset(3)) }

// Key is the legend's entry for a look. Make it once.
func Key(look Look, label words.Phrase) lab.Item {
	return lab.Item{
		Label: label,
		Picture: draw.Icon(func(l *draw.List, box draw.Rect) {
			l.Rect(box.Inset(2), 3, restingPaints[look])
			paintBadge(l, box.Inset(2), look)
		}),
	}
}

// The legend's entries for what a move does.
var (
	ReadKey       = lab.Item{Label: readName, Picture: draw.Square(readPaint)}
	WrittenKey    = lab.Item{Label: writtenName, Picture: draw.Square(writtenPaint)}
	PoppedKey     = lab.Item{Label: poppedName, Picture: draw.Icon(paintPoppedIcon)}
	RememberedKey = lab.Item{Label: rememberedName, Picture: draw.Square(rememberedPaint)}
)

// restingLook is a cell's look by its mark, and by whether it has been written.
func restingLook(o inspect.Object, index int) Look {
	if _, isFresh := o.Wrote(index); isFresh && o.Mark(index) == inspect.Unmarked {
		return Faint
	}
	return Look(o.Mark(index))
}

func valueType(unit float64) draw.Type {
	return draw.Type{Size: valueSize(unit), Role: draw.Ink, Align: draw.Centre, Font: draw.Mono}
}

// Spelling writes a scalar in its own way, as ∞ for one that stands for it, or else returns "". It may be nil.
type Spelling func(inspect.Value) string

// InCell is a value as a cell has it.
func (spell Spelling) InCell(value inspect.Value) string {
	switch {
	case value.Kind == inspect.Bool:
		return strings.ToUpper(value.Text[:1])
	case value.Kind == inspect.Null:
		return "∅"
	case value.Kind == inspect.Reference && value.Object.Shape() == inspect.Record:
		return cmp.Or(inspect.Label(value.Object), value.Object.Type())
	case !value.IsScalar():
		return strings.ReplaceAll(value.Brief(spell), ", ", ",")
	}
	return text.Shorten(strings.ReplaceAll(value.Brief(spell), "\n", "↵"), 64)
}

// paintAsked draws the cell that a question is about, with what it holds until then.
func (c *canvas) paintAsked(box draw.Rect, radius float64, before string) {
	ink := valueType(box.H)
	ink.Font |= draw.Bold
	if before != "" {
		before += "→"
	}
	c.Rect(box.Inset(1.5), radius, askedPaint)
	c.value(box.Centre(), before+"?", ink, box.W-4)
}

// paintGone draws a value that has just been taken out.
func (c *canvas) paintGone(box draw.Rect, value string) {
	ink := valueType(box.H)
	ink.Role = draw.Muted
	paintPopped(c.List, box.Inset(1.5))
	c.value(box.Centre(), value, ink, box.W-4)
}

// paintUsed draws a cell's box, as it rests or as the step uses it, and adapts the ink for its value.
func (c *canvas) paintUsed(box draw.Rect, radius float64, resting draw.Paint, use inspect.Use, ink *draw.Type) {
	if use >= inspect.Filling {
		c.Rect(box, radius, writtenPaint)
		ink.Font |= draw.Bold
		ink.Role = draw.Ink
		return
	}
	c.Rect(box, radius, resting)
	if use == inspect.Reading {
		c.Rect(box, radius, readPaint)
	}
}
