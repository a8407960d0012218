package tetris

import (
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/fumen"
)

// The parts, and the kinds of things.
const (
	wellPart   = "well"
	cardsPart  = "cards"
	cellKind   = "cell"
	brickThing = "brick"
)

var parts = []lab.Part{
	{Name: wellPart, Label: wellName},
	{Name: cardsPart, Label: cardsName, On: wellPart},
}

// kindsOf counts a well's cells from 1, as its sentences do.
func kindsOf(cols, rows int) []lab.Kind {
	return []lab.Kind{lab.Numbered(cellKind, cols, rows), {Name: brickThing}}
}

func (r *run) kinds() []lab.Kind {
	if g := &r.now.game; g.Guideline {
		return kindsOf(g.Board.Cols, g.Board.Shown+spawnRows)
	}
	return kindsOf(r.now.game.Board.Cols, r.now.game.Board.Rows)
}

// heightOf is what a well needs. The cards beside it need a height of their own.
func heightOf(cols, rows int, hasCards bool, width float64) float64 {
	const roomyCell, highest, cardsWidth, cardsHeight = 26, 440, 132, 260
	lowest := 0.0
	if hasCards {
		width -= cardsWidth
		lowest = cardsHeight
	}
	cell := min(roomyCell, (width-2*gap)/float64(cols))
	return max(min(cell*float64(rows), highest), lowest) + 2*gap
}

func (r *run) height(shown lab.Shown, width float64) float64 {
	_, cols, rows := extent(&r.now.game)
	return heightOf(cols, rows, shown.Has(cardsPart), width)
}

func (d *diagram) kinds() []lab.Kind { return kindsOf(fumen.Width, d.shownRows(false)) }

func (d *diagram) height(_ lab.Shown, width float64) float64 {
	return heightOf(fumen.Width, d.shownRows(false), false, width)
}

// placeCells reports a well's. The textbook counts rows from the top, and the guideline from the floor.
func (w well) placeCells(f *lab.Frame, cols, rows int, square func(x, y int) draw.Rect) {
	f.Place(w.Rect, wellPart)
	for i := range cols * rows {
		x, y := 1+i%cols, 1+i/cols
		f.Place(square(x, y), cellKind, x, y)
	}
}

func (w well) placeBoard(f *lab.Frame, g *rules.Game) {
	b := &g.Board
	if g.Guideline {
		w.placeCells(f, b.Cols, b.Shown+spawnRows, func(x, y int) draw.Rect { return w.square(rules.Point{X: x, Y: b.Rows + 1 - y}) })
	} else {
		w.placeCells(f, b.Cols, b.Rows, func(x, y int) draw.Rect { return w.square(rules.Point{X: x, Y: y}) })
	}
}

// placeBrick reports the box round some blocks.
func (w well) placeBrick(f *lab.Frame, blocks rules.Blocks) {
	least, most := blocks.Bounds()
	box := w.square(least)
	box.W *= float64(most.X - least.X + 1)
	box.H *= float64(most.Y - least.Y + 1)
	f.Place(box, brickThing)
}
