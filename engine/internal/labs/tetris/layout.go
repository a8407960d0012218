package tetris

import (
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// besideCard fits a well, and a card on its right if there is room.
func besideCard(f *lab.Frame, cols, rows int) (board draw.Board, card draw.Rect) {
	const narrowestCard, widestCard, cardHeight = 112, 176, 330
	all := f.Bounds().Inset(gap)
	if all.H < 230 || all.W < 240 || !f.Shown.Has(cardsPart) {
		return f.FitBoard(all, cols, rows, largestCell), card
	}
	board = f.FitBoard(draw.Rect{Y: all.Y, W: all.W - narrowestCard - gap, H: all.H}, cols, rows, largestCell)
	card.W, card.H = min(all.W-board.W-gap, widestCard), min(all.H, cardHeight, max(board.H, 240))
	board.X = f.Snap(all.X + (all.W-board.W-gap-card.W)/2)
	card.X, card.Y = board.X+board.W+gap, min(board.Y, all.Y+(all.H-card.H)/2)
	card = clearOfCorner(f, card)
	f.Place(card, cardsPart)
	return board, card
}

// clearOfCorner keeps an area from under the full-screen button, which a picture has while it takes drags.
func clearOfCorner(f *lab.Frame, area draw.Rect) draw.Rect {
	const button = 40
	if f.Mode == lab.Play && !f.Still && area.X+area.W > f.W-button && area.Y < button {
		area.Y = button
		area.H = min(area.H, f.H-gap-button)
	}
	return area
}

// betweenColumns fits a well with a column on each side.
func betweenColumns(f *lab.Frame, cols, rows int) (board draw.Board, left, right column) {
	const narrowest, widest, tallest = 58, 104, 360
	all := f.Bounds().Inset(gap)
	if !f.Shown.Has(cardsPart) {
		return f.FitBoard(all, cols, rows, largestCell), column{f: f}, column{f: f}
	}
	margin := min(narrowest+gap, all.W/4)
	board = f.FitBoard(draw.Rect{X: all.X + margin, Y: all.Y, W: all.W - 2*margin, H: all.H}, cols, rows, largestCell)
	width := min((all.W-board.W)/2-gap, widest)
	top := max(all.Y, min(board.Y+spawnRows*board.Cell, all.Y+all.H-tallest))
	left = column{f, draw.Rect{X: board.X - gap - width, Y: top, W: width, H: all.Y + all.H - top}}
	right = left
	right.X = board.X + board.W + gap
	right.Rect = clearOfCorner(f, right.Rect)
	f.Place(right.Rect, cardsPart)
	f.Place(left.Rect, cardsPart)
	return board, left, right
}
