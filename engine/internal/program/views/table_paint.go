package views

import (
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// sheet is a table at one step.
type sheet struct {
	*Table
	*Cells
	c      *canvas
	size   size
	object inspect.Object // nil if the program has none now
	length int            // of a sequence, as far as there is room
	wanted []int          // the cells that the step is about; the last matters most
	gone   map[int]string // the values that it has taken from the ends, by where they were
}

func (t *Table) sheet(c *canvas) *sheet {
	s := &sheet{Table: t, c: c, object: t.Source(), gone: map[int]string{}}
	s.length = inspect.Length(s.object)
	if t.Kind != QueueKind && t.Kind != StackKind {
		s.length = min(s.length, t.Columns)
	}
	const mostFollowed = 12
	for _, touch := range c.touches[max(len(c.touches)-mostFollowed, 0):] {
		s.follow(touch)
	}
	if c.asked != nil && c.asked.Object != nil {
		s.follow(inspect.Touch{Object: c.asked.Object, Index: c.asked.Index, Count: 1, Use: inspect.Reading})
	}
	return s
}

func (s *sheet) follow(touch inspect.Touch) {
	index, isOwn := s.indexOf(touch.Object, touch.Index)
	switch {
	case !isOwn || touch.Use == inspect.Missing:
		return
	case s.Kind == GridKind || s.Kind == VariableKind:
	case touch.Use == inspect.Popping && index >= s.length:
		s.gone[index] = s.Spell.InCell(touch.Value)
	case touch.Use == inspect.Erasing && index == 0 && s.Kind == QueueKind:
		index = -1
		s.gone[index] = s.Spell.InCell(touch.Value)
	case touch.Use == inspect.Erasing:
		index = min(index, s.length-1)
	case touch.Count < s.length:
		index += touch.Count - 1
	}
	s.wanted = append(s.wanted, index)
}

// indexOf finds an object's cell among the table's.
func (s *sheet) indexOf(o inspect.Object, index int) (int, bool) {
	switch s.Kind {
	case GridKind:
		return s.gridIndexOf(s.object, o, index)
	case VariableKind:
		holder, slot := s.cell(0)
		return 0, slot == index && inspect.Is(holder, o)
	}
	return index, inspect.Is(s.object, o)
}

// cell is the other way round. The holder is nil if there is no such cell now.
func (s *sheet) cell(index int) (holder inspect.Object, at int) {
	switch {
	case s.Kind == GridKind:
		return s.GridCell(s.object, index/s.Columns, index%s.Columns)
	case s.Slot != nil && s.object != nil:
		index = s.Slot(s.object)
	}
	if index < 0 || index >= inspect.Length(s.object) {
		return nil, 0
	}
	return s.object, index
}

func (t *Table) isTouched(c *canvas) bool { return len(t.sheet(c).wanted) > 0 }

func (t *Table) paint(c *canvas, at draw.Point, size size) {
	s := t.sheet(c)
	s.size = size
	s.Cells = &Cells{Indexed: c.indexHeight(), Area: draw.Rect{X: at.X, Y: at.Y + titleHeight, W: size.w, H: size.h - titleHeight}}
	focus := 0
	if len(s.wanted) > 0 {
		focus = s.wanted[len(s.wanted)-1]
	} else if t.Focus != nil {
		focus = t.Focus()
	}
	var left cut
	switch {
	case t.Kind == VariableKind:
		s.add(0, draw.Rect{X: at.X, Y: at.Y + size.h - c.unit, W: size.cell.X, H: c.unit})
	case t.Kind == GridKind:
		left = s.placeGrid(focus)
	case size.stands:
		s.placeStack()
	default:
		left = s.placeLines(focus)
	}
	name := t.Name
	if t.Layer != nil && t.LayerLast {
		name += words.Fill("[·][·][{0}]", t.Layer())
	} else if t.Layer != nil {
		name += words.Fill("[{0}]", t.Layer())
	}
	used := c.titleWith(at, size.w, name, t.About, left)
	if size.cropped && t.Kind != GridKind && left.hidden > 0 {
		paintPosition(c, draw.Rect{X: at.X + used + 10, Y: at.Y + 5, W: size.w - used - 12, H: 4}, s.Indexes, s.length)
	}
	s.paintCells()
	if t.Overlay != nil {
		t.Overlay(c.Frame, s.Cells)
	}
}

func (s *sheet) paintCells() {
	ground := s.ground()
	first, end := s.activeRange()
	alike := map[string]int{}
	for i, index := range s.Indexes {
		box := s.Boxes[i]
		holder, at := s.cell(index)
		value, isGone := s.gone[index]
		switch {
		case holder != nil:
			value = s.Spell.InCell(holder.At(at))
		case s.Kind != GridKind:
			holder, at = s.object, index
		}
		name := ""
		if s.Glides {
			alike[value]++
			name = s.PartName() + " " + strconv.Itoa(alike[value]) + " " + value
		}
		s.anchor(holder, at, box)
		s.c.glide(name, box.Centre(), box.Centre(), func() {
			switch {
			case s.c.isAsked(holder, at):
				s.c.paintAsked(box, s.radius(box), value)
			case isGone:
				s.c.paintGone(box, value)
			case holder != nil && at >= 0 && at < holder.Len() && (s.Slot == nil || s.Slot(holder) >= 0):
				s.paintCell(index, box, value, ground, index < first || index >= end)
			case s.Kind == VariableKind:
				s.c.paintEmpty(box)
			}
		})
	}
	s.paintCuts()
	s.paintPointers()
	s.paintWalk()
}

func (s *sheet) anchor(holder inspect.Object, at int, box draw.Rect) {
	if holder != nil && !s.NoArrows && len(s.c.touches) > 1 {
		s.c.anchors[cell{holder.ID(), at}] = anchor{box, s.Table, s.Kind == GridKind}
	}
}

func (s *sheet) radius(box draw.Rect) float64 {
	if s.Round {
		return box.H / 2
	}
	return min(box.H/8, 4)
}

// smallestWritten is the narrowest cell that has its value in it.
const smallestWritten = 14

func (s *sheet) paintCell(index int, box draw.Rect, value string, ground *ground, isIdle bool) {
	c := s.c
	holder, at := s.cell(index)
	look := restingLook(holder, at)
	if s.Look != nil {
		look = s.Look(index)
	}
	if isIdle && look == Plain {
		look = Faint
	}
	face := face{look: look, paint: restingPaints[look], ink: valueType(box.H), text: value, use: c.use(holder, at)}
	if look == Faint && face.use == 0 {
		face.ink.Role = draw.Muted
	}
	face.step, _ = holder.Wrote(at)
	if s.Step != nil {
		face.step = s.Step(index)
	}
	s.colour(&face, holder.At(at), index, ground)
	if s.Kind == BarsKind {
		s.paintBar(box, holder.At(at), &face)
	}
	inside := box.Inset(min(1.5, box.W/16))
	c.paintUsed(inside, s.radius(box), face.paint, face.use, &face.ink)
	if !s.Round {
		paintBadge(c.List, inside, face.look)
	}
	if box.W >= smallestWritten || s.Kind == StringKind {
		c.value(box.Centre(), face.text, face.ink, box.W-min(5, box.W/6))
	}
	c.offer(box, face.step, func() string { return s.place(index) + " = " + inspect.Visible(holder.At(at).String()) })
	switch s.Kind {
	case GridKind:
		c.Place(box, s.PartName(), index/s.Columns, index%s.Columns)
	case VariableKind:
	default:
		c.Place(box, s.PartName(), index)
	}
}

// place names a cell as a program would: dp[2][3].
func (s *sheet) place(index int) string {
	switch s.Kind {
	case VariableKind:
		return s.Name
	case GridKind:
		return s.Name + s.subscripts(index/s.Columns, index%s.Columns)
	}
	return s.Name + "[" + strconv.Itoa(index) + "]"
}

// paintCuts shows where the step has taken a cell out of the middle.
func (s *sheet) paintCuts() {
	for _, touch := range s.c.touches {
		if touch.Use != inspect.Erasing || s.Kind == GridKind || len(s.gone) > 0 || !inspect.Is(touch.Object, s.object) {
			continue
		}
		side := float64(min(max(touch.Index-s.length+1, 0), 1))
		if box, visible := s.Box(min(touch.Index, s.length-1)); visible {
			s.c.titles.Line(draw.Stroke(draw.Warm, 3), box.At(side, 0), box.At(side, 1))
		}
	}
}
