package views

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/machine"
)

// canvas is one moment being painted.
type canvas struct {
	*lab.Frame
	fit
	touches []machine.Touch
	step    int32
	asked   *machine.Question
	pointer *draw.Point
	tip     words.Phrase // about what is under the pointer
	tables  []*Cells
	titles  *draw.List // painted last, so that no arrow crosses one
}

func valueSize(unit float64) float64 { return max(unit*0.42, min(unit*0.6, 11)) }

func indexType(unit float64) draw.Type {
	return draw.Type{Size: min(max(unit*0.3, 9), 12), Role: draw.Muted, Align: draw.Centre, Font: draw.Mono}
}

// textWidth is the room for so many characters in a cell.
func textWidth(unit float64, characters int) float64 {
	return float64(int(valueSize(unit)*0.61*float64(characters)) + 9)
}

var (
	nameType  = draw.Type{Size: 13, Role: draw.Ink, Font: draw.Mono | draw.Bold}
	aboutType = draw.Type{Size: 12, Role: draw.Muted}
)

const nameGap = 6

// title writes a name and what it is, as far as they fit. It returns the width used.
func (c *canvas) title(at draw.Point, width float64, name string, about words.Phrase) float64 {
	at.Y += titleHeight/2 - 2
	used, backing := 0.0, len(c.titles.Ops)
	c.titles.Rect(draw.Rect{X: at.X - 1, Y: at.Y - 7, H: 14}, 3, draw.Paint{Fill: draw.Paper, Fade: 0.15})
	if name != "" {
		name = clip(name, nameType, width+gapAcross/2)
		c.titles.Text(at, name, nameType)
		used = nameType.Width(name) + nameGap
	}
	if s := about.In(c.Lang); s != "" && used+aboutType.Width(s) <= width+gapAcross/3 {
		c.titles.Text(draw.Point{X: at.X + used, Y: at.Y}, s, aboutType)
		used += aboutType.Width(s)
	}
	c.titles.Ops[backing].Numbers[2] = used * 0.92 // widths are estimated generously
	return used
}

// clip shortens a text to a width.
func clip(s string, t draw.Type, width float64) string {
	longest := max(int(width/t.Size/0.35), 1)
	clipped := text.Shorten(s, longest)
	for longest = min(longest, len(s)); longest > 1 && t.Width(clipped) > width; {
		longest--
		clipped = text.Shorten(s, longest)
	}
	return clipped
}

// value writes a text within a width: a little smaller, as a power of ten, or else cut short.
func (c *canvas) value(at draw.Point, s string, t draw.Type, width float64) {
	if s == "" {
		return
	}
	smallest := t
	smallest.Size = min(max(t.Size*0.72, 8), t.Size)
	for decimals := 2; decimals >= 0 && smallest.Width(s) > width; decimals-- {
		if short := scientific(s, decimals); decimals == 0 || smallest.Width(short) <= width {
			s = short
		}
	}
	s = clip(s, smallest, width)
	t.Size = max(min(t.Size, t.Size*width/max(t.Width(s), 1)), smallest.Size)
	c.Text(at, s, t)
}

// scientific writes a long number as 1.2e18, by cutting it. Any other text stays.
func scientific(s string, decimals int) string {
	const shortest = 5
	sign := s[:len(s)-len(strings.TrimLeft(s, "+-"))]
	digits, power, isRounded := strings.Cut(s[len(sign):], "e")
	if isRounded {
		digits = strings.Replace(digits, ".", "", 1)
	} else {
		power = strconv.Itoa(len(digits) - 1)
	}
	if len(digits) < shortest || strings.Trim(digits, "0123456789") != "" {
		return s
	}
	return sign + strings.TrimSuffix(digits[:1]+"."+strings.TrimRight(digits[1:1+decimals], "0"), ".") + "e" + power
}

// offer lets a tap on an area go to a step, and says what it is to a pointer there.
func (c *canvas) offer(area draw.Rect, step int, describe func() string) {
	if step > 0 {
		c.Region(strconv.Itoa(step), area)
	}
	if c.pointer == nil || !area.Contains(*c.pointer) {
		return
	}
	if c.tip = words.Phrase(text.Shorten(describe(), 48)); step > 0 {
		c.tip, c.Cursor = goesToStep.With(c.tip, step), "pointer"
	}
}

func (c *canvas) paintTip() {
	const height, padding = 24, 8
	t := draw.Type{Size: 12, Role: draw.OnSolid}
	s := clip(c.tip.In(c.Lang), t, c.W-2*padding)
	width := t.Width(s) + 2*padding
	box := draw.Rect{X: max(min(c.pointer.X-width/2, c.W-width), 0), Y: c.pointer.Y - height - 14, W: width, H: height}
	if box.Y < 0 {
		box.Y = c.pointer.Y + 22
	}
	c.Rect(box, 5, draw.Fill(draw.Solid))
	t.Align = draw.Centre
	c.Text(box.Centre(), s, t)
}

func (c *canvas) paintAll(views []View, area draw.Rect, largestUnit float64) {
	var all []placed
	all, c.fit = arrange(views, area, largestUnit)
	// With more names than any size has room for, those in use come first.
	if overflows(all, area) {
		area.H -= noticeHeight
		all, c.fit = arrange(c.mostNeeded(views, area), area, largestUnit)
		all = slices.DeleteFunc(all, func(p placed) bool { return p.at.Y > area.Y+noticeHeight && overflows([]placed{p}, area) })
		c.paintMissing(views, all, area)
	}
	for _, p := range all {
		p.view.paint(c, draw.Point{X: c.Snap(p.at.X), Y: c.Snap(p.at.Y)}, p.size)
	}
	c.paintArrows()
	c.Ops = append(c.Ops, c.titles.Ops...)
	if c.tip != "" {
		c.paintTip()
	}
}

func overflows(all []placed, area draw.Rect) bool {
	for _, p := range all {
		if p.at.Y+p.h > area.Y+area.H+1 {
			return true
		}
	}
	return false
}

func (c *canvas) mostNeeded(views []View, area draw.Rect) []View {
	legible := fit{unit: 20, lines: 3, wraps: true, prunes: true}
	views = append([]View(nil), views...)
	for i := len(views) - 1; i > 0; i-- {
		if _, height := shelve(views, legible, area); height <= area.H {
			break
		}
		if t, ok := views[i].(*Table); !ok || len(c.wanted(t.Table)) == 0 {
			views = append(views[:i], views[i+1:]...)
		}
	}
	return views
}

// wanted lists the cells of a table that the moment is about. The last matters most.
func (c *canvas) wanted(t *machine.Table) []int {
	var indexes []int
	for _, touch := range c.touches {
		if touch.Table == t && touch.Count < t.End {
			indexes = append(indexes, touch.Index+touch.Count-1)
		} else if touch.Table == t {
			indexes = append(indexes, touch.Index)
		}
	}
	if c.asked != nil && c.asked.Table == t {
		indexes = append(indexes, c.asked.Index)
	}
	return indexes
}
