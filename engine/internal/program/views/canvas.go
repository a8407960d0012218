package views

import (
	"slices"
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// canvas is one step being painted.
type canvas struct {
	*lab.Frame
	fit
	layout  *Layout
	touches []inspect.Touch
	step    int
	asked   *inspect.Question
	pointer *draw.Point
	tip     words.Phrase // about what is under the pointer
	anchors map[cell]anchor
	titles  *draw.List // painted last, so that no arrow crosses one
}

// cell is one of an object's.
type cell struct {
	object inspect.ID
	index  int
}

// anchor is where a view has drawn a cell that arrows may touch.
type anchor struct {
	box    draw.Rect
	view   View
	inGrid bool
}

func newCanvas(f *lab.Frame) *canvas {
	return &canvas{Frame: f, titles: &draw.List{}, anchors: map[cell]anchor{}}
}

// use is the strongest thing that the step does to a cell.
func (c *canvas) use(o inspect.Object, index int) (use inspect.Use) {
	for i := 0; i < len(c.touches) && o != nil; i++ {
		if touch := &c.touches[i]; touch.Use > use && touch.Use != inspect.Popping && touch.Use != inspect.Erasing && touch.Covers(o, index) {
			use = touch.Use
		}
	}
	return use
}

// useOf is the strongest thing that the step does to any of an object's cells.
func (c *canvas) useOf(o inspect.Object) (use inspect.Use) {
	for i := range c.touches {
		if inspect.Is(c.touches[i].Object, o) {
			use = max(use, c.touches[i].Use)
		}
	}
	return use
}

func (c *canvas) isAsked(o inspect.Object, index int) bool {
	return c.asked != nil && c.asked.Index == index && inspect.Is(c.asked.Object, o)
}

// glide is the list's, in a figure that moves.
func (c *canvas) glide(name string, from, to draw.Point, contents func()) {
	if c.Still || name == "" {
		contents()
		return
	}
	c.Glide(name, from, to, contents)
}

// offer lets a tap on an area go to a step, and says what it is to a pointer there.
func (c *canvas) offer(area draw.Rect, step int, describe func() string) {
	if step > 0 {
		c.Region(strconv.Itoa(step), area)
	}
	if c.pointer == nil || !area.Contains(*c.pointer) {
		return
	}
	c.tip = words.Phrase(text.Shorten(describe(), 48))
	if step > 0 {
		c.tip = goesToStep.With(c.tip, step)
		c.Cursor = "pointer"
	}
}

func (c *canvas) paintTip() {
	const height, padding = 24, 8
	t := draw.Type{Size: 12, Role: draw.OnSolid}
	s := clip(c.tip.In(c.Lang), t, c.W-2*padding)
	width := t.Width(s) + 2*padding
	box := draw.Rect{
		X: max(min(c.pointer.X-width/2, c.W-width), 0),
		Y: c.pointer.Y - height - 14,
		W: width,
		H: height,
	}
	if box.Y < 0 {
		box.Y = c.pointer.Y + 22
	}
	c.Rect(box, 5, draw.Fill(draw.Solid))
	t.Align = draw.Centre
	c.Text(box.Centre(), s, t)
}

// place lays the views out. With more names than any size has room for, those in use come first.
func (c *canvas) place(views []View, area draw.Rect, largestUnit float64) (all []placed) {
	all, c.fit = c.layout.of(views, area, largestUnit)
	if !overflows(all, area) {
		return all
	}
	area.H -= noticeHeight
	all, c.fit = arrange(c.mostNeeded(views, area), area, largestUnit)
	all = slices.DeleteFunc(all, func(p placed) bool {
		return p.at.Y > area.Y+noticeHeight && p.overflows(area)
	})
	c.paintMissing(views, all, area)
	return all
}

func (c *canvas) paintAll(views []View, area draw.Rect, largestUnit float64) {
	for _, p := range c.place(views, area, largestUnit) {
		c.Place(draw.Rect{X: p.at.X, Y: p.at.Y, W: p.w, H: p.h}, p.view.Head().PartName())
		c.unit = p.unit
		p.view.paint(c, draw.Point{X: c.Snap(p.at.X), Y: c.Snap(p.at.Y)}, p.size)
	}
	c.paintArrows()
	c.Ops = append(c.Ops, c.titles.Ops...)
	if c.tip != "" {
		c.paintTip()
	}
}

func (p placed) overflows(area draw.Rect) bool { return p.at.Y+p.h > area.Y+area.H+1 }

func overflows(all []placed, area draw.Rect) bool {
	return slices.ContainsFunc(all, func(p placed) bool { return p.overflows(area) })
}

func (c *canvas) mostNeeded(views []View, area draw.Rect) []View {
	legible := fit{unit: 20, lines: 3, wraps: true, prunes: true}
	views = slices.Clone(views)
	for i := len(views) - 1; i > 0; i-- {
		if _, height := shelve(views, legible, area); height <= area.H {
			break
		}
		if !views[i].isTouched(c) {
			views = slices.Delete(views, i, i+1)
		}
	}
	return views
}
