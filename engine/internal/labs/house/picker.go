package house

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

// picker is the sheet of all pieces that the right button holds open.
type picker struct {
	open   bool
	cursor draw.Point // its own, as a locked pointer has no place
	origin draw.Point
	moved  bool // until then it points at nothing, so that a plain click takes nothing
}

const (
	pickerPadding = 10
	pickerLabels  = 66
	pickerTip     = 52
	pickerRows    = rules.TypeCount + 1 // and the tools
)

// pickerLayout gives each choice of the palette its square: a row for each type, and the tools last.
func (r *run) pickerLayout(picture draw.Rect) (sheet draw.Rect, squares []draw.Rect, rowStarts [pickerRows]float64) {
	var counts [pickerRows]int
	typeOf := func(choice int) rules.Type {
		if choice < len(rules.Tools) {
			return rules.TypeCount
		}
		return r.catalogue[choice-len(rules.Tools)].Type
	}
	longest := 0
	for i := range r.palette() {
		counts[typeOf(i)]++
		longest = max(longest, counts[typeOf(i)])
	}
	side := 58.0
	var columns, rows int
	for side > 8 { // shrink the squares until they fit
		side -= 2
		columns = min(max(int((picture.W-pickerLabels-3*pickerPadding)/side), 1), longest)
		rows = 0
		for t, count := range counts {
			rowStarts[t] = float64(rows) * side
			rows += (count + columns - 1) / columns
		}
		if float64(rows)*side <= picture.H-pickerTip-3*pickerPadding {
			break
		}
	}
	sheet.W = min(max(pickerLabels+float64(columns)*side+2*pickerPadding, 300), picture.W)
	sheet.H = float64(rows)*side + pickerTip + 2*pickerPadding
	sheet.X, sheet.Y = math.Floor((picture.W-sheet.W)/2), math.Floor((picture.H-sheet.H)/2)
	for t := range rowStarts {
		rowStarts[t] += sheet.Y + pickerPadding + side/2
		if counts[t] == 0 {
			rowStarts[t] = -1
		}
	}
	clear(counts[:])
	for i := range r.palette() {
		n := counts[typeOf(i)]
		counts[typeOf(i)]++
		x := sheet.X + pickerPadding + pickerLabels + float64(n%columns)*side
		y := rowStarts[typeOf(i)] + (float64(n/columns)-0.5)*side
		squares = append(squares, draw.Rect{X: x, Y: y, W: side, H: side})
	}
	return sheet, squares, rowStarts
}

func (p *picker) move(by draw.Point, picture draw.Rect) {
	const tremor = 8
	p.cursor = draw.Point{X: min(max(p.cursor.X+by.X, 0), picture.W), Y: min(max(p.cursor.Y+by.Y, 0), picture.H)}
	p.moved = p.moved || math.Hypot(p.cursor.X-p.origin.X, p.cursor.Y-p.origin.Y) > tremor
}

func (p *picker) pointsAt(square draw.Rect) bool { return p.moved && square.Contains(p.cursor) }

// closePicker takes what the cursor is over, if anything.
func (r *run) closePicker(picture draw.Rect) {
	_, squares, _ := r.pickerLayout(picture)
	for i, square := range squares {
		if r.picker.pointsAt(square) {
			r.take(r.palette()[i].Value)
		}
	}
	r.picker.open = false
}

func (r *run) paintPicker(f *lab.Frame) {
	sheet, squares, rowStarts := r.pickerLayout(f.Bounds())
	f.Rect(f.Bounds(), 0, draw.Paint{Fill: draw.Solid, Fade: 0.7})
	f.Card(sheet)
	small := draw.Type{Size: 12, Role: draw.Muted}
	for t, y := range rowStarts {
		if y >= 0 {
			f.Label(draw.Point{X: sheet.X + pickerPadding, Y: y}, typeLabels[t], small)
		}
	}
	name, tip := pickerPrompt, pickerHow
	for i, square := range squares {
		choice := r.palette()[i]
		paint := draw.Fill(draw.Panel)
		if choice.Value == r.tool {
			paint.Stroke, paint.Width = draw.Ink, 1
		}
		if r.picker.pointsAt(square) {
			name = choice.Label
			tip = choice.Help
			paint = draw.Paint{Fill: draw.AccentSoft, Stroke: draw.Accent, Width: 2}
			f.Watch(pickName, choice.Label)
		}
		f.Rect(square.Inset(1.5), 6, paint)
		f.Stamp(choice.Picture, square.Inset(square.W/12))
	}
	at := draw.Point{X: sheet.X + pickerPadding, Y: sheet.Y + sheet.H - pickerTip + 2}
	f.Label(at, name, draw.Type{Size: 13, Role: draw.Ink, Font: draw.Bold})
	lines := small.Wrap(tip.In(f.Lang), sheet.W-2*pickerPadding)
	for _, line := range lines[:min(len(lines), 2)] {
		at.Y += 17
		f.Text(at, line, small)
	}
	if f.Pointer == lab.Locked {
		f.Circle(r.picker.cursor, 4, draw.Paint{Fill: draw.Ink, Stroke: draw.Paper, Width: 1.5})
	}
}
