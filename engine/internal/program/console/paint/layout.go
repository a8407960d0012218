package paint

import (
	"math"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/program/console"
)

// Layout is where a picture's cells lie. It shows only the part of the console that the program uses.
type Layout struct {
	Cell      draw.Point // its size
	origin    draw.Point
	pixel     float64
	columns   []int // of the console, from the left
	top, rows int
}

// The sizes of a cell, which is twice as high as it is wide.
const (
	largestCell = 13
	legibleCell = 7
	margin      = 6
)

// window is the columns and rows to show. It grows in jumps, so that the picture does not shift with each letter.
func (p Picture) window() (used console.Extent, left, right, top, bottom int) {
	const leastColumns, leastRows, jump = 28, 10, 4
	used = p.Used
	if p.NeedsCursor {
		used.Columns.Add(min(p.Screen.X, console.MostColumns-1))
		used.Rows.Add(p.Screen.Y)
	}
	left, right = used.Columns.Bounds()
	top, bottom = used.Rows.Bounds()
	right = left + max((right-left+jump-1)/jump*jump, leastColumns)
	return used, left, right, top, top + max(bottom-top, leastRows)
}

// Fit makes the cells as large as an area allows. If they would be hard to read, it closes up columns that are always empty.
func (p Picture) Fit(area draw.Rect, pixel float64) Layout {
	used, left, right, top, bottom := p.window()
	layout := Layout{pixel: pixel, top: top, rows: bottom - top}
	for x := left; x < right; x++ {
		layout.columns = append(layout.columns, x)
	}
	area.H -= p.Footer
	room := area.Inset(margin)
	byHeight := min(room.H/float64(2*layout.rows), largestCell*max(min(area.W, area.H)/520, 1))
	if room.W/float64(len(layout.columns)) < min(byHeight, legibleCell) {
		layout.columns = slices.DeleteFunc(layout.columns, func(x int) bool {
			return !used.Columns.Has(x) && !used.Columns.Has(x-1) && !used.Columns.Has(x+1)
		})
	}
	width := max(min(room.W/float64(len(layout.columns)), byHeight), 0)
	if whole := math.Floor(width/pixel) * pixel; whole > 0.92*width { // tiles look more even in whole pixels
		width = whole
	}
	layout.Cell = draw.Point{X: width, Y: 2 * width}
	size := layout.Size()
	layout.origin = draw.Point{X: area.X + (area.W-size.X)/2 + margin, Y: area.Y + (area.H-size.Y)/2 + margin}
	return layout
}

// Size is what the cells take, with their margin.
func (layout Layout) Size() draw.Point {
	return draw.Point{X: layout.Cell.X*float64(len(layout.columns)) + 2*margin, Y: layout.Cell.Y*float64(layout.rows) + 2*margin}
}

// Box is the place of so many cells in a row. It is empty if they are out of sight.
func (layout Layout) Box(x, y, count int) draw.Rect {
	first, _ := slices.BinarySearch(layout.columns, x)
	end, _ := slices.BinarySearch(layout.columns, x+count)
	if first == end || y < layout.top || y >= layout.top+layout.rows {
		return draw.Rect{}
	}
	corner := func(column, row int) draw.Point {
		at := draw.Point{X: layout.origin.X + float64(column)*layout.Cell.X, Y: layout.origin.Y + float64(row-layout.top)*layout.Cell.Y}
		return draw.Point{X: math.Round(at.X/layout.pixel) * layout.pixel, Y: math.Round(at.Y/layout.pixel) * layout.pixel}
	}
	from, to := corner(first, y), corner(end, y+1)
	return draw.Rect{X: from.X, Y: from.Y, W: to.X - from.X, H: to.Y - from.Y}
}

// CellAt finds the cell under a point.
func (layout Layout) CellAt(at draw.Point) (x, y int, ok bool) {
	if layout.Cell.X == 0 {
		return 0, 0, false
	}
	column := int(math.Floor((at.X - layout.origin.X) / layout.Cell.X))
	row := int(math.Floor((at.Y - layout.origin.Y) / layout.Cell.Y))
	if column < 0 || column >= len(layout.columns) || row < 0 || row >= layout.rows {
		return 0, 0, false
	}
	return layout.columns[column], layout.top + row, true
}
