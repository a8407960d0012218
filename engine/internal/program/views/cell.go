package views

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/machine"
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

// use is the strongest thing that the moment does to a cell.
func (c *canvas) use(t *machine.Table, index int) (use machine.Use) {
	for _, touch := range c.touches {
		if touch.Table == t && index >= touch.Index && index < touch.Index+touch.Count {
			use = max(use, touch.Use)
		}
	}
	return use
}

func (t *Table) look(index int) Look {
	if t.Look != nil {
		return t.Look(index)
	}
	return Resting(t.Table, index)
}

// Resting is a cell's look by its mark, and by whether it has been written.
func Resting(t *machine.Table, index int) Look {
	switch {
	case t.Input != nil:
		return Plain
	case t.Marks[index] == machine.Unmarked && t.Wrote[index] <= t.Filled:
		return Faint
	}
	return Look(t.Marks[index])
}

func (t *Table) step(index int) int {
	if t.Step != nil {
		return t.Step(index)
	}
	if t.Input != nil {
		return 0
	}
	return int(t.Wrote[index])
}

// paintCell draws one cell. One that is not in use is drawn only as it is popped or asked for.
func (c *canvas) paintCell(t *Table, index int, box draw.Rect) {
	radius := min(box.H/8, 4)
	use := c.use(t.Table, index)
	if t.Round {
		radius = box.H / 2
	}
	ink := draw.Type{Size: valueSize(c.unit), Role: draw.Ink, Align: draw.Centre, Font: draw.Mono}
	if c.asked != nil && c.asked.Table == t.Table && c.asked.Index == index {
		c.Rect(box.Inset(1.5), radius, askedPaint)
		ink.Font |= draw.Bold
		label := "?"
		if index < t.End {
			label = t.Text(index) + "→?"
		}
		c.value(box.Centre(), label, ink, box.W-4)
		return
	}
	if use == machine.Erasing {
		c.titles.Line(draw.Stroke(draw.Warm, 3), box.At(0, 0), box.At(0, 1))
		use = 0
	}
	if index < t.First || index >= t.End {
		if use == machine.Popping {
			paintPopped(c.List, box.Inset(1.5))
			ink.Role = draw.Muted
			c.value(box.Centre(), t.Text(index), ink, box.W-4)
		}
		return
	}
	look := t.look(index)
	switch {
	case use == machine.Writing:
		c.Rect(box.Inset(1.5), radius, writtenPaint)
		ink.Font |= draw.Bold
	case use != 0:
		c.Rect(box.Inset(1.5), radius, restingPaints[look])
		c.Rect(box.Inset(1.5), radius, readPaint)
	default:
		c.Rect(box.Inset(1.5), radius, restingPaints[look])
		if look == Faint {
			ink.Role = draw.Muted
		}
	}
	if !t.Round {
		paintBadge(c.List, box.Inset(1.5), look)
	}
	c.value(box.Centre(), t.Text(index), ink, box.W-5)
	c.offer(box, t.step(index), func() string { return t.Place(index) + " = " + machine.Visible(t.Text(index)) })
}
