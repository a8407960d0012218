package views

import (
	"slices"
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// paintPosition shows where a window lies in its array.
func paintPosition(c *canvas, track draw.Rect, indexes []int, length int) {
	const shortest, longest, thumb = 24, 120, 5
	if track.W < shortest || len(indexes) == 0 || length == 0 {
		return
	}
	track.X += max(track.W-longest, 0)
	track.W = min(track.W, longest)
	c.Rect(track, 2, draw.Fill(draw.Border))
	from := float64(indexes[0]) / float64(length)
	to := min(float64(indexes[len(indexes)-1]+1)/float64(length), 1)
	room := track.W - thumb
	c.Rect(draw.Rect{
		X: track.X + from*room,
		Y: track.Y,
		W: (to-from)*room + thumb,
		H: track.H,
	}, 2, draw.Fill(draw.Muted))
}

// paintIndex labels every index that there is room for.
func paintIndex(c *canvas, at draw.Point, index, largest int, cellWidth float64) {
	t := indexType(c.unit)
	if every := int((t.Width(strconv.Itoa(largest))+3)/cellWidth) + 1; index%every == 0 {
		c.Text(at, strconv.Itoa(index), t)
	}
}

func paintGap(c *canvas, box draw.Rect) {
	for _, x := range [...]float64{-5, 0, 5} {
		c.Circle(draw.Point{X: box.Centre().X + x, Y: box.Centre().Y}, 1.2, draw.Fill(draw.Muted))
	}
}

func (c *canvas) paintEmpty(box draw.Rect) {
	c.Rect(box.Inset(1.5), min(c.unit/8, 4), draw.Paint{Stroke: draw.Stone, Width: 1, Dash: 2})
}

// extent is the cells in use, and those just outside that the step is about.
func (s *sheet) extent() (first, end int) {
	end = s.length
	for _, index := range s.wanted {
		first, end = min(first, index), max(end, index+1)
	}
	return first, end
}

func (s *sheet) placeLines(focus int) cut {
	c := s.c
	width := s.size.cell.X
	line := s.Area.H / float64(s.size.rows)
	above, least := s.lineHeight(c.fit)
	above += line - least // bars have grown into any spare height
	slot := func(i int) draw.Rect {
		return draw.Rect{
			X: s.Area.X + float64(i%s.size.columns)*width,
			Y: s.Area.Y + above + float64(i/s.size.columns)*line,
			W: width,
			H: c.unit,
		}
	}
	first, end := s.extent()
	wanted := slices.Clone(s.wanted)
	switch {
	case s.Kind == QueueKind && end > first:
		focus = end - 1
		wanted = []int{first}
	case s.Kind == StackKind:
		focus = end - 1
	case s.MaxLines == 1 && s.Below > 0:
		wanted = nil // an overlay joins its cells, which a split would confuse
	}
	// A window counts from 0, and what has just left a queue lies before that.
	for i := range wanted {
		wanted[i] -= first
	}
	indexes := window(0, end-first, s.size.columns*s.size.rows, focus-first, wanted)
	if len(indexes) == 0 {
		c.paintEmpty(slot(0))
	}
	shown := 0
	for i, index := range indexes {
		box := slot(i)
		if index == gap {
			paintGap(c, box)
			continue
		}
		index += first
		s.add(index, box)
		c.paintEdges(box, sides{left: i == 0 && index > 0, right: i == len(indexes)-1 && index < s.length-1})
		if index >= 0 && index < s.length {
			shown++
		}
		under := draw.Point{X: box.Centre().X, Y: box.Y + box.H + c.indexHeight()/2}
		switch {
		case c.tight || s.Round:
		case s.Kind == QueueKind && index == 0 && index < s.length:
			c.Label(under, frontName, indexType(c.unit))
		case s.Kind == StackKind && index == s.length-1:
			c.Label(under, topName, indexType(c.unit))
		case s.Kind != QueueKind && s.Kind != StackKind:
			paintIndex(c, under, index, indexes[len(indexes)-1], width)
		}
	}
	return cutOf(partOf, shown, inspect.Length(s.object))
}

// placeStack stands a stack in an open box. Of a tall one, the top is seen, and how many lie under it.
func (s *sheet) placeStack() {
	c := s.c
	width := s.size.cell.X
	area := s.Area
	bottom := area.Y + area.H - 4
	c.Line(draw.Stroke(draw.Muted, 1.5), draw.Point{X: area.X, Y: area.Y}, draw.Point{X: area.X, Y: bottom + 3},
		draw.Point{X: area.X + width + 6, Y: bottom + 3}, draw.Point{X: area.X + width + 6, Y: area.Y})
	_, end := s.extent()
	first := 0
	label := indexType(c.unit)
	slot := func(i int) draw.Rect {
		return draw.Rect{X: area.X + 3, Y: bottom - float64(i+1)*c.unit, W: width, H: c.unit}
	}
	if rows := s.size.rows; end > rows {
		stride := max(rows/2, 1)
		first = (end - rows + stride - 1) / stride * stride
		c.value(slot(0).Centre(), "+"+strconv.Itoa(first+1), label, width)
	}
	label.Align = draw.Left
	for index := first + min(first, 1); index < end; index++ {
		box := slot(index - first)
		s.add(index, box)
		beside := draw.Point{X: box.X + box.W + 7, Y: box.Centre().Y}
		if s.Label != nil {
			note := s.Label(index)
			if len(note) > 5 {
				note = "…" + note[len(note)-4:] // the end is what differs from cell to cell
			}
			c.value(beside, note, label, stackLabelWidth+4)
		} else if index == s.length-1 {
			c.Label(beside, topName, label)
		}
	}
}

// paintBar stands a cell's bar on it.
func (s *sheet) paintBar(box draw.Rect, value inspect.Value, face *face) {
	number, isNumber := value.Float()
	if !isNumber {
		return
	}
	low := min(s.Low, 0)
	share := min(max((number-low)/max(s.High-low, 1e-9), 0), 1)
	height := 3 + share*(box.Y-s.Area.Y-5)
	paint := draw.Fill(draw.AccentMid)
	switch {
	case face.use >= inspect.Filling:
		paint.Fill = draw.Orange
	case face.use == inspect.Reading:
		paint.Fill = draw.Accent
	case face.look == Faint:
		paint.Fill = draw.Border
	case face.look != Plain:
		paint.Fill = restingPaints[face.look].Stroke
	}
	margin := max(box.W/8, 0.5)
	bar := draw.Rect{X: box.X + margin, Y: box.Y - height, W: box.W - 2*margin, H: height}
	s.c.Rect(bar, min(margin, 3), paint)
	s.c.offer(bar, face.step, func() string { return value.String() })
}
