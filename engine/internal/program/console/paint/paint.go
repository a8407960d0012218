// Package paint draws a console. Tiles and lines are drawn as shapes, so that they meet whatever fonts the reader has.
package paint

import (
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/program/console"
)

// Picture is what to draw.
type Picture struct {
	Screen *console.Screen
	Before *console.Screen // the last frame, which shows faintly where the screen has yet to be drawn again; or nil
	Used   console.Extent

	ShowsCursor bool
	NeedsCursor bool    // it must be in sight, as the program waits for typing
	Footer      float64 // the height that is kept free under the cells
	Fresh       int32   // the step whose letters are outlined, or 0
}

// Paint draws a picture, and says where its cells went.
func (p Picture) Paint(l *draw.List, area draw.Rect) Layout {
	const corner, faint = 6, 8
	layout := p.Fit(area, l.Pixel)
	s := p.Screen
	l.Rect(area, corner, draw.Fill(console.RoleOf(s.Blank.Paper())))
	for y := layout.top; y < layout.top+layout.rows; y++ {
		layout.paintPaper(l, s, y)
		for x := range max(len(s.Row(y)), lengthOf(p.Before, y)) {
			if cell := s.At(x, y); !cell.IsSpace() {
				paintLetter(l, cell.Letter, layout.roomFor(s, x, y), console.RoleOf(cell.Colours.Ink()))
			} else if p.Before != nil && cell.Letter == 0 && !p.Before.At(x, y).IsSpace() {
				paintLetter(l, p.Before.At(x, y).Letter, layout.roomFor(p.Before, x, y), console.RoleOf(faint))
			}
		}
	}
	if cursor := layout.Box(s.X, s.Y, 1); p.ShowsCursor && cursor.W > 0 {
		cursor.Y, cursor.H = cursor.Y+0.8*cursor.H, 0.15*cursor.H
		l.Rect(cursor, 0, draw.Fill(console.RoleOf(s.Blank.Ink())))
	}
	for y := layout.top; y < layout.top+layout.rows && p.Fresh > 0; y++ {
		layout.outlineFresh(l, s, y, p.Fresh)
	}
	return layout
}

func lengthOf(s *console.Screen, y int) int {
	if s == nil {
		return 0
	}
	return len(s.Row(y))
}

// roomFor is a letter's cells. A narrow tile that was printed with a space after it fills both.
func (layout Layout) roomFor(s *console.Screen, x, y int) draw.Rect {
	if isTile(s.At(x, y).Letter) && s.IsPadded(x, y) {
		if both := layout.Box(x, y, 2); both.W > 0 {
			return both
		}
	}
	return layout.Box(x, y, s.Span(x, y))
}

// eachRun visits the stretches of a row whose cells are alike by some key.
func eachRun(cells []console.Cell, key func(console.Cell) int, visit func(x, length, key int)) {
	for x, end := 0, 0; x < len(cells); x = end {
		for end = x + 1; end < len(cells) && key(cells[end]) == key(cells[x]); {
			end++
		}
		visit(x, end-x, key(cells[x]))
	}
}

func (layout Layout) paintPaper(l *draw.List, s *console.Screen, y int) {
	eachRun(s.Row(y), func(c console.Cell) int { return c.Colours.Paper() }, func(x, length, paper int) {
		if paper != s.Blank.Paper() {
			l.Rect(layout.Box(x, y, length), 0, draw.Fill(console.RoleOf(paper)))
		}
	})
}

func (layout Layout) outlineFresh(l *draw.List, s *console.Screen, y int, fresh int32) {
	eachRun(s.Row(y), func(c console.Cell) int { return int(c.Step) }, func(x, length, step int) {
		if box := layout.Box(x, y, length); step == int(fresh) && box.W > 0 {
			Outline(l, box)
		}
	})
}

// Outline points some cells out.
func Outline(l *draw.List, box draw.Rect) { l.Rect(box.Inset(-1), 2, draw.Stroke(draw.Orange, 2)) }
