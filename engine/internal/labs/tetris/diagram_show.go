package tetris

import (
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/bricks"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/fumen"
)

var (
	pieceIcon     = draw.Icon(func(l *draw.List, box draw.Rect) { paintPieceBlock(l, box.Inset(2), 'T', false) })
	diagramLegend = []lab.Item{{Label: pagePieceName, Picture: pieceIcon}, fullRowKey}
)

func paintPieceBlock(l *draw.List, square draw.Rect, letter byte, patterned bool) {
	bricks.Block(l, square, letter, patterned)
	l.Rect(square.Inset(square.W/14), square.W/7, draw.Stroke(draw.Ink, max(square.W/12, 1.4)))
}

// shownRows crops the field, the same on every page. An editor's grows in large steps, and not under a stroke.
func (d *diagram) shownRows(editing bool) int {
	const least, roomToDraw, growth = 6, 4, 6
	switch {
	case !editing:
		return min(max(d.tallest+2, least), fumen.Height)
	case d.stroking:
		return d.rows
	}
	return min(max((d.tallest+roomToDraw+growth-1)/growth, 2)*growth, fumen.Height)
}

func (d *diagram) Show(f *lab.Frame) {
	page := &d.pages[d.step]
	editing := f.Mode == lab.Play && !f.Still
	rows := d.shownRows(editing)
	floor := 0
	if editing || d.garbage {
		floor = -1
	}
	quiz, isQuiz := fumen.ReadQuiz(page.Comment)
	w := well{patterns: d.patterns()}
	var left, right column
	hasCards := isQuiz && f.Shown.Has(cardsPart)
	if hasCards {
		w.Board, left, right = betweenColumns(f, fumen.Width, rows-floor)
	} else {
		w.Board = f.FitBoard(f.Bounds().Inset(gap), fumen.Width, rows-floor, largestCell*1.2)
	}
	square := func(c fumen.Cell) draw.Rect { return w.Square(c.X, rows-1-c.Y) }
	f.GraphPaper(w.Rect, w.At(0, 0), w.Cell)
	w.placeCells(f, fumen.Width, rows, func(x, y int) draw.Rect { return square(fumen.Cell{X: x - 1, Y: y - 1}) })
	paintPage(f, page, w, rows, floor, square)
	if page.Piece.Kind != 0 {
		var blocks rules.Blocks
		for i, c := range page.Piece.Cells() {
			blocks[i] = rules.Point{X: c.X, Y: rows - 1 - c.Y}
		}
		w.placeBrick(f, blocks)
	}
	if hasCards {
		left.pieces(holdName, quiz.Hold, 1, w)
		right.pieces(nextName, quiz.Current+quiz.Next(), rules.Previews+1, w)
	}

	stamped := page.Stamped()
	f.Code = []lab.Listing{{Language: "text", Text: strings.TrimSpace(boardText(stamped.Rows(), fumen.Width))}}
	f.Sentence = d.narrate(isQuiz)
	f.Legend = diagramLegend
	f.Watch(pageName, words.Phrase(words.Fill("{0} / {1}", d.step+1, len(d.pages))))
	if editing {
		d.rows = rows
		f.Region("field", w.Rect)
		d.offerEditor(f, square)
	}
	f.Details = append(f.Details, lab.Widget{Kind: lab.ButtonWidget, Name: "game", Label: toGameLabel})
	f.Details = append(append(f.Details, fumenWidgets(d.code, "")...), d.patternsToggle(""))
}

func paintPage(f *lab.Frame, page *fumen.Page, w well, rows, floor int, square func(fumen.Cell) draw.Rect) {
	if floor < 0 {
		garbageRow := draw.Rect{X: w.X, Y: square(fumen.Cell{Y: floor}).Y, W: w.W, H: w.Cell}
		f.Rect(garbageRow, 0, draw.Paint{Fill: draw.Stone, Fade: 0.75})
	}
	stamped := page.Stamped()
	for y := floor; y < rows; y++ {
		for x := range fumen.Width {
			if c := (fumen.Cell{X: x, Y: y}); *stamped.At(c) != 0 {
				bricks.Block(f.List, square(c), fumen.Symbols[*stamped.At(c)], w.patterns)
			}
		}
		if y >= 0 && stamped.IsFull(y) && !page.Floats {
			strike(f, square(fumen.Cell{Y: y}), fumen.Width)
		}
	}
	for _, c := range page.Piece.Cells() {
		if page.Piece.Kind != 0 {
			paintPieceBlock(f.List, square(c), fumen.Symbols[page.Piece.Kind], w.patterns)
		}
	}
	w.paintRim(f, 0, rows)
}

func (d *diagram) narrate(isQuiz bool) words.Phrase {
	page := &d.pages[d.step]
	sentence := pageOfPages.With(d.step+1, len(d.pages))
	if page.Comment != "" && !isQuiz {
		return sentence.Then(words.Phrase(page.Comment))
	}
	if page.Piece.Kind != 0 {
		sentence = sentence.Then(pageHasPiece.With(page.Piece.Letter()))
	}
	if _, cleared := page.After(); cleared > 0 {
		sentence = sentence.Then(clearsRows.With(cleared))
	}
	return sentence
}

func fumenWidgets(code string, group words.Phrase) []lab.Widget {
	const longestURL = 2 << 20 // that a browser opens
	widgets := []lab.Widget{{
		Kind:     lab.CopyWidget,
		Name:     "fumen",
		Label:    fumenLabel,
		Value:    code,
		FileName: "fumen.txt",
		Group:    group,
	}}
	if len(code) > longestURL {
		return widgets
	}
	return append(widgets, lab.Widget{
		Kind:     lab.CopyWidget,
		Name:     "fumen-url",
		Label:    fumenURLLabel,
		Value:    fumen.Viewer + code,
		FileName: "fumen-url.txt",
		Group:    group,
	})
}

var brushes = func() (items []lab.Item) {
	for _, letter := range []byte("X" + rules.Letters) {
		icon := draw.Icon(func(l *draw.List, box draw.Rect) { bricks.Block(l, box, letter, true) })
		items = append(items, lab.Item{Value: string(rune(letter)), Label: words.Phrase(rune(letter)), Picture: icon})
	}
	items[0].Label = greyName
	return append([]lab.Item{
		{Value: pieceBrush, Label: pieceName, Help: pieceBrushHelp, Picture: pieceIcon},
		{Value: "_", Label: eraseName, Picture: triedKey.Picture},
	}, items...)
}()

var cursorActions = []lab.Action{
	{Name: "left", Label: leftName, Keys: []string{"ArrowLeft"}, Repeats: true},
	{Name: "right", Label: rightName, Keys: []string{"ArrowRight"}, Repeats: true},
	{Name: "up", Label: upName, Keys: []string{"ArrowUp"}, Repeats: true},
	{Name: "down", Label: downName, Keys: []string{"ArrowDown"}, Repeats: true},
	{Name: "paint", Label: paintName, Keys: []string{"Space", "Enter"}},
	{Name: "add", Label: addPageLabel, Keys: []string{"KeyN"}, Picture: pageIcon(true)},
	{Name: "remove", Label: removePageLabel, Keys: []string{"Delete"}, Picture: pageIcon(false)},
}

func pageIcon(adds bool) *draw.List {
	return draw.Icon(func(l *draw.List, box draw.Rect) {
		l.Rect(draw.Rect{X: 3, Y: 1.5, W: box.W - 6, H: box.H - 3}, 2, draw.Stroke(draw.Ink, 1.4))
		l.Line(draw.IconStroke, box.At(0.33, 0.5), box.At(0.67, 0.5))
		if adds {
			l.Line(draw.IconStroke, box.At(0.5, 0.33), box.At(0.5, 0.67))
		}
	})
}

func (d *diagram) offerEditor(f *lab.Frame, square func(fumen.Cell) draw.Rect) {
	page := &d.pages[d.step]
	for _, c := range d.outlined {
		f.Rect(square(c).Inset(2), 3, draw.Paint{Fill: draw.AccentMid, Stroke: draw.Accent, Width: 1.5})
	}
	if d.hasCursor {
		f.Rect(square(d.cursor), 3, draw.Stroke(draw.Accent, 2.5))
	}
	f.Gestures = lab.Drags
	f.Cursor = "crosshair"
	f.Help = editHelp
	f.Actions = cursorActions
	f.Tools = []lab.Widget{
		{Kind: lab.PaletteWidget, Name: "brush", Label: brushLabel, Items: brushes, Value: d.brush},
		{Kind: lab.TextWidget, Name: d.commentField(), Label: commentLabel, Value: page.Comment},
	}
	toggle := func(name string, label words.Phrase, on bool) lab.Widget {
		return lab.Widget{
			Kind:  lab.ToggleWidget,
			Name:  name,
			Label: label,
			Value: strconv.FormatBool(on),
			Group: pageGroup,
		}
	}
	f.Details = []lab.Widget{
		toggle("lock", lockLabel, !page.Floats),
		toggle("rise", riseLabel, page.Rise),
		toggle("mirror", mirrorLabel, page.Mirror),
		{Kind: lab.ButtonWidget, Name: "clear", Label: clearPageLabel, Group: pageGroup},
	}
}
