package views

import (
	"slices"
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/program/machine"
)

func (t *Table) paint(c *canvas, at draw.Point, s size) {
	cells := &Cells{
		view:    t,
		Indexed: c.indexHeight(),
		Area:    draw.Rect{X: at.X, Y: at.Y + titleHeight, W: s.w, H: s.h - titleHeight},
	}
	c.tables = append(c.tables, cells)
	focus := t.Focus
	wanted := c.wanted(t.Table)
	if len(wanted) > 0 {
		focus = wanted[len(wanted)-1]
	}
	var left cut
	switch {
	case t.Kind == machine.Variable:
		cells.add(0, draw.Rect{X: at.X, Y: at.Y + s.h - c.unit, W: t.cellWidth(c.unit), H: c.unit})
	case t.Kind == machine.Grid:
		left = t.placeGrid(c, cells, s, focus, wanted)
	case s.columns == 0:
		t.placeStack(c, cells, s, wanted)
	default:
		left = t.placeLines(c, cells, s, focus, wanted)
	}
	used := c.titleWith(at, s.w, t.Name, t.About, left)
	if s.cropped && t.Kind == machine.Array && left.hidden > 0 {
		paintPosition(c, draw.Rect{X: at.X + used + 10, Y: at.Y + 5, W: s.w - used - 12, H: 4}, cells.Indexes, t.End)
	}
	for i, index := range cells.Indexes {
		c.paintCell(t, index, cells.Boxes[i])
		c.placeCell(t, index, cells.Boxes[i])
	}
	if t.Overlay != nil {
		t.Overlay(c.Frame, cells)
	}
}

func (c *Cells) add(index int, box draw.Rect) {
	c.Indexes = append(c.Indexes, index)
	c.Boxes = append(c.Boxes, box)
}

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

// extent is the cells in use, and those just outside that the moment is about.
func (t *Table) extent(wanted []int) (first, end int) {
	first, end = t.First, t.End
	for _, index := range wanted {
		first, end = min(first, index), max(end, index+1)
	}
	return first, end
}

func (t *Table) placeLines(c *canvas, cells *Cells, s size, focus int, wanted []int) cut {
	width := t.cellWidth(c.unit)
	above, line := t.lineHeight(c.fit)
	slot := func(i int) draw.Rect {
		return draw.Rect{
			X: cells.Area.X + float64(i%s.columns)*width,
			Y: cells.Area.Y + above + float64(i/s.columns)*line,
			W: width,
			H: c.unit,
		}
	}
	first, end := t.extent(wanted)
	if t.Kind == machine.Queue && end > first {
		focus = end - 1
		wanted = []int{first}
	} else if t.MaxLines == 1 && t.Below > 0 {
		wanted = nil // an overlay joins its cells, which a split would confuse
	}
	indexes := window(first, end, s.columns*s.rows, focus, wanted)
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
		cells.add(index, box)
		c.paintEdges(box, sides{left: i == 0 && index > t.First, right: i == len(indexes)-1 && index < t.End-1})
		if index >= t.First && index < t.End {
			shown++
		}
		under := draw.Point{X: box.Centre().X, Y: box.Y + box.H + c.indexHeight()/2}
		switch {
		case c.tight:
		case t.Kind == machine.Array && !t.Round:
			paintIndex(c, under, index, indexes[len(indexes)-1], width)
		case t.Kind == machine.Queue && index == t.First && index < t.End:
			c.Label(under, frontName, indexType(c.unit))
		case t.Kind == machine.Stack && index == t.End-1:
			c.Label(under, topName, indexType(c.unit))
		}
	}
	length := t.End - t.First
	if t.Kind == machine.Array && t.Size.Columns > t.Columns {
		length = t.Size.Columns // the rest is never used
	}
	return cutOf(partOf, shown, length)
}

func sizeText(rows, columns int) string { return strconv.Itoa(rows) + "×" + strconv.Itoa(columns) }

func withoutGap(indexes []int) int {
	if slices.Contains(indexes, gap) {
		return len(indexes) - 1
	}
	return len(indexes)
}

func (t *Table) placeGrid(c *canvas, cells *Cells, s size, focus int, wanted []int) cut {
	var wantedRows, wantedColumns []int
	for _, index := range wanted {
		wantedRows = append(wantedRows, index/t.Columns)
		wantedColumns = append(wantedColumns, index%t.Columns)
	}
	inUse := t.InUse()
	rows := window(0, inUse.Rows, s.rows, focus/t.Columns, wantedRows)
	columns := window(0, inUse.Columns, s.columns, focus%t.Columns, wantedColumns)
	width := t.cellWidth(c.unit)
	left := cells.Area.X + t.rowLabelWidth(c.fit)
	top := cells.Area.Y + c.indexHeight()
	if len(rows) == 0 || len(columns) == 0 {
		c.paintEmpty(draw.Rect{X: left, Y: top, W: width, H: c.unit})
		return cut{}
	}
	whole := draw.Rect{X: left, Y: top, W: float64(len(columns)) * width, H: float64(len(rows)) * c.unit}
	c.paintEdges(whole.Inset(1), sides{
		left:   columns[0] > 0,
		right:  columns[len(columns)-1] < inUse.Columns-1,
		top:    rows[0] > 0,
		bottom: rows[len(rows)-1] < inUse.Rows-1,
	})
	rowLabel := indexType(c.unit)
	rowLabel.Align = draw.Right
	for y, row := range rows {
		for x, column := range columns {
			box := draw.Rect{X: left + float64(x)*width, Y: top + float64(y)*c.unit, W: width, H: c.unit}
			if y == 0 && column != gap && !c.tight {
				above := draw.Point{X: box.Centre().X, Y: top - c.indexHeight()/2}
				paintIndex(c, above, column, columns[len(columns)-1], width)
			}
			if x == 0 && row != gap && !c.tight {
				c.Text(draw.Point{X: left - 3, Y: box.Centre().Y}, strconv.Itoa(row), rowLabel)
			}
			if row == gap || column == gap {
				paintGap(c, box)
			} else {
				cells.add(row*t.Columns+column, box)
			}
		}
	}
	shown := sizeText(withoutGap(rows), withoutGap(columns))
	return cut{
		label:  partOf.With(shown, sizeText(t.Size.Rows, t.Size.Columns)),
		hidden: t.Size.Rows*t.Size.Columns - len(cells.Indexes),
	}
}

// placeStack stands a stack in an open box. Of a tall one, the top is seen, and how many lie under it.
func (t *Table) placeStack(c *canvas, cells *Cells, s size, wanted []int) {
	width := t.cellWidth(c.unit)
	area := cells.Area
	bottom := area.Y + area.H - 4
	c.Line(draw.Stroke(draw.Muted, 1.5), draw.Point{X: area.X, Y: area.Y}, draw.Point{X: area.X, Y: bottom + 3},
		draw.Point{X: area.X + width + 6, Y: bottom + 3}, draw.Point{X: area.X + width + 6, Y: area.Y})
	_, end := t.extent(wanted)
	first := 0
	label := indexType(c.unit)
	slot := func(i int) draw.Rect {
		return draw.Rect{X: area.X + 3, Y: bottom - float64(i+1)*c.unit, W: width, H: c.unit}
	}
	if end > s.rows {
		stride := max(s.rows/2, 1)
		first = (end - s.rows + stride - 1) / stride * stride
		c.value(slot(0).Centre(), "+"+strconv.Itoa(first+1), label, width)
	}
	label.Align = draw.Left
	for index := first + min(first, 1); index < end; index++ {
		box := slot(index - first)
		cells.add(index, box)
		beside := draw.Point{X: box.X + box.W + 7, Y: box.Centre().Y}
		if t.Label != nil {
			s := t.Label(index)
			if len(s) > 5 {
				s = "…" + s[len(s)-4:] // the end is what differs from cell to cell
			}
			c.value(beside, s, label, stackLabelWidth+4)
		} else if index == t.End-1 {
			c.Label(beside, topName, label)
		}
	}
}
