package views

import (
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// Entries is the view of a map, a set or a record: each key, with its value beside it.
type Entries struct {
	Heading
	Source           func() inspect.Object // nil while the program has none
	Most             int                   // that it ever holds
	KeyWidth, Widest int                   // characters in its longest key, and in its longest value
	Spell            Spelling
	Focus            func() int
	OnlyScalars      bool // a record whose other fields have views of their own
}

func (e *Entries) things() []lab.Kind {
	kind := lab.Counted(e.PartName(), max(e.Most, 1))
	kind.Subscripts = true
	return []lab.Kind{kind}
}

func (e *Entries) isTouched(c *canvas) bool { return c.useOf(e.Source()) != 0 }

const entryGap = 6

func (e *Entries) keyWidth(unit float64) float64 {
	return max(textWidth(unit, min(e.KeyWidth, 12))+4, unit)
}

func (e *Entries) measure(f fit, width float64) size {
	unit := min(f.unit, 34)
	s := size{cell: draw.Point{X: e.keyWidth(unit), Y: unit}}
	if e.Kind != SetKind {
		s.cell.X = min(s.cell.X+max(textWidth(unit, min(e.Widest, 24)), unit), width)
	}
	slots := max(e.Most, 1)
	s.columns = count(width+entryGap, s.cell.X+entryGap, slots)
	needed := (slots + s.columns - 1) / s.columns
	s.rows = min(needed, max(f.lines*2/3, 1))
	if s.rows == needed {
		s.columns = (slots + s.rows - 1) / s.rows
	}
	s.cropped = s.rows < needed
	s.w = max(float64(s.columns)*(s.cell.X+entryGap)-entryGap, e.titleWidth(width))
	s.h = titleHeight + float64(s.rows)*(unit+2)
	return s
}

// absent is a key that the step has looked for in vain, or taken out.
type absent struct {
	key, value string
	wasThere   bool
}

func (e *Entries) paint(c *canvas, at draw.Point, s size) {
	o := e.Source()
	var held, wanted []int
	for i := range inspect.Length(o) {
		if !e.OnlyScalars || o.At(i).Kind != inspect.Reference {
			held = append(held, i)
		}
	}
	var missed *absent
	for _, touch := range c.touches {
		switch {
		case !inspect.Is(touch.Object, o):
		case touch.Use == inspect.Missing || touch.Use == inspect.Erasing:
			missed = &absent{e.Spell.InCell(touch.Key), e.Spell.InCell(touch.Value), touch.Use == inspect.Erasing}
		default:
			missed = nil
			wanted = append(wanted, touch.Index)
		}
	}
	focus := 0
	if len(wanted) > 0 {
		focus = wanted[len(wanted)-1]
	} else if e.Focus != nil {
		focus = e.Focus()
	}
	slots := s.columns * s.rows
	if missed != nil && len(held) >= slots {
		slots--
	}
	slot := func(i int) draw.Rect {
		x, y := float64(i%s.columns)*(s.cell.X+entryGap), float64(i/s.columns)*(s.cell.Y+2)
		return draw.Rect{X: at.X + x, Y: at.Y + titleHeight + y, W: s.cell.X, H: s.cell.Y}
	}
	shown := window(0, len(held), slots, focus, wanted)
	c.titleWith(at, s.w, e.Name, e.About, cutOf(partOf, withoutGap(shown), len(held)))
	for i, place := range shown {
		if place == gap {
			paintGap(c, slot(i))
		} else {
			e.paintEntry(c, o, held[place], slot(i))
		}
	}
	if missed != nil {
		e.paintAbsent(c, missed, slot(len(shown)))
	} else if len(shown) == 0 {
		c.paintEmpty(slot(0))
	}
}

// halves are the boxes of a key and of its value.
func (e *Entries) halves(box draw.Rect) (key, value draw.Rect) {
	key, value = box, box
	if e.Kind != SetKind {
		key.W = min(e.keyWidth(box.H), box.W*0.7)
		value.X += key.W
		value.W -= key.W
	}
	return key, value
}

func (e *Entries) paintEntry(c *canvas, o inspect.Object, index int, box draw.Rect) {
	keyBox, valueBox := e.halves(box)
	key := e.Spell.InCell(o.Key(index))
	value := e.Spell.InCell(o.At(index))
	ink := valueType(box.H)
	use := c.use(o, index)
	radius := box.H / 2
	if e.Kind != SetKind {
		radius = 4
		c.Rect(box.Inset(1.5), radius, restingPaints[Faint])
		c.value(keyBox.Centre(), key, ink, keyBox.W-6)
		if o.At(index).Kind == inspect.Reference {
			use = max(use, c.useOf(o.At(index).Object))
		}
	}
	if c.isAsked(o, index) {
		c.paintAsked(valueBox, radius, value)
		return
	}
	c.paintUsed(valueBox.Inset(1.5), radius, restingPaints[o.Mark(index)], use, &ink)
	paintBadge(c.List, valueBox.Inset(1.5), Look(o.Mark(index)))
	c.value(valueBox.Centre(), value, ink, valueBox.W-6)
	step, _ := o.Wrote(index)
	c.offer(box, step, func() string { return e.Name + "[" + o.Key(index).String() + "] = " + o.At(index).String() })
	c.Place(box, e.PartName(), index)
}

var missingPaint = draw.Paint{Fill: draw.BadSoft, Stroke: draw.Bad, Width: 1.5, Dash: 3}

// MissingKey is the legend's entry for a key that is not there.
var MissingKey = lab.Item{Label: missingName, Picture: draw.Square(missingPaint)}

func (e *Entries) paintAbsent(c *canvas, missed *absent, box draw.Rect) {
	keyBox, valueBox := e.halves(box)
	ink := valueType(box.H)
	if missed.wasThere {
		paintPopped(c.List, box.Inset(1.5))
		ink.Role = draw.Muted
	} else {
		c.Rect(box.Inset(1.5), 4, missingPaint)
		missed.value = "?"
	}
	c.value(keyBox.Centre(), missed.key, ink, keyBox.W-6)
	if e.Kind != SetKind {
		c.value(valueBox.Centre(), missed.value, ink, valueBox.W-6)
	}
}
