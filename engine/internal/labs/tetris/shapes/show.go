package shapes

import (
	"math"
	"slices"
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/bricks"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/table"
)

const gap = 8

var (
	litPaint     = draw.Stroke(draw.Accent, 2.5)
	writtenPaint = draw.Paint{Stroke: draw.Warm, Width: 1.6, Dash: 3}
	pivotKey     = lab.Item{Label: pivotName, Picture: bricks.PivotIcon()}
	litKey       = lab.Item{Label: litName, Picture: draw.Square(litPaint)}
	writtenKey   = lab.Item{Label: writtenName, Picture: draw.Square(writtenPaint)}
	storedKey    = lab.Item{Label: storedName, Picture: draw.Square(writtenPaint)}
	crossIcon    = draw.Icon(func(l *draw.List, box draw.Rect) { l.Verdict(box.Inset(3), false) })
	wrongTurnKey = lab.Item{Label: wrongTurnName, Picture: crossIcon}
)

// legend names the marks of a fault only if this table has one.
func (r *run) legend(mode lab.Mode) []lab.Item {
	items := []lab.Item{pivotKey, litKey}
	switch {
	case r.leftOut != "" && mode == lab.Play:
		items = append(items, storedKey)
	case r.leftOut != "":
		items = append(items, writtenKey)
	}
	if r.warnings() != nil {
		items = append(items, wrongTurnKey)
	}
	return items
}

func (r *run) Show(f *lab.Frame) {
	lit := place{r.brick, r.rot(), r.printed() - 1}
	if r.step == lastStep {
		lit.block = -1
	}
	if r.isPointing && !f.Still {
		lit = r.pointed
	}
	r.paintParts(f, lit)
	f.Legend = r.legend(f.Mode)
	f.Gestures = lab.Hovers
	r.explain(f)
	r.explainParts(f)
	r.offerControls(f)
}

// wide is how many times its height a picture needs, to have the table beside the rest.
const wide = 1.5

// divide parts the picture. The card has no width where there is no room for it.
func divide(all draw.Rect, isDrawing bool) (overview, stage, card draw.Rect) {
	overview, stage = all, all
	switch {
	case all.W > wide*all.H:
		overview.W = all.W * 0.54
		stage.X = all.X + overview.W + gap
		stage.W = all.W - overview.W - gap
		card = draw.Rect{X: stage.X, W: stage.W, H: min(all.H*0.42, 150)}
		stage.H -= card.H + gap
		card.Y = stage.Y + stage.H + gap
	case isDrawing: // a finger needs the room more than the numbers do
		stage.H = min(all.H*0.66, all.W)
		overview.H = all.H - stage.H - gap
		stage.Y = all.Y + overview.H + gap
	default:
		stage.W = min(all.W*0.44, all.H*0.5)
		stage.H = stage.W
		overview.H = all.H - stage.H - gap
		stage.Y = all.Y + overview.H + gap
		card = draw.Rect{X: stage.X + stage.W + gap, Y: stage.Y, W: all.W - stage.W - gap, H: stage.H}
	}
	return overview, stage, card
}

// The room for the table's labels, and the largest of its boxes.
const labelRoom, rotRoom, largestBox = 15, 24, 76

// overviewGrid finds the largest boxes that show every brick, in as many bands as that takes.
func (r *run) overviewGrid(area draw.Rect) (size float64, perBand, bands int) {
	size = math.Inf(-1)
	for n := 1; n <= len(r.decoded); n++ {
		rows := (len(r.decoded) + n - 1) / n
		if s := min((area.W-rotRoom)/float64(n), ((area.H-labelRoom)/float64(rows)-labelRoom)/4, largestBox); s >= size {
			size, perBand, bands = s, n, rows
		}
	}
	return size, perBand, bands
}

// tableReach is how far from its pivot any block of the table lies.
func (r *run) tableReach() (reach int) {
	for brick := range r.decoded {
		reach = max(reach, bricks.Reach(&r.decoded[brick]), bricks.Reach(&r.written[brick]))
	}
	return reach
}

// paintOverview draws the whole table: the bricks go across, and their rotations down.
func (r *run) paintOverview(f *lab.Frame, area draw.Rect, lit place) {
	size, perBand, bands := r.overviewGrid(area)
	bandHeight := 4*size + labelRoom
	left := area.X + (area.W+rotRoom-size*float64(perBand))/2
	top := area.Y + (area.H+labelRoom-bandHeight*float64(bands))/2
	reach := r.tableReach()
	label := draw.Type{Size: min(11, max(size, 1)), Role: draw.Muted, Align: draw.Centre, Font: draw.Mono}
	f.Text(draw.Point{X: left + size*float64(perBand)/2, Y: top - labelRoom/2}, "brick", label)
	f.Text(draw.Point{X: left - rotRoom/2, Y: top + labelRoom/2}, "rot", label)
	for brick := range r.decoded {
		box := draw.Rect{X: left + float64(brick%perBand)*size, Y: top + float64(brick/perBand)*bandHeight + labelRoom, W: size, H: size}
		f.Text(draw.Point{X: box.Centre().X, Y: box.Y - labelRoom/2}, strconv.Itoa(brick), label)
		f.Place(draw.Rect{X: box.X, Y: box.Y, W: size, H: 4 * size}, shapeKind, brick)
		for rot := range 4 {
			if brick%perBand == 0 {
				f.Text(draw.Point{X: left - rotRoom/2, Y: box.Centre().Y}, strconv.Itoa(rot), label)
			}
			r.paintSmall(f, box, place{brick, rot, -1}, reach, lit)
			f.Place(box, shapeKind, brick, rot)
			box.Y += size
		}
	}
}

func (r *run) paintSmall(f *lab.Frame, box draw.Rect, at place, reach int, lit place) {
	paint := draw.Fill(draw.Panel)
	if at.brick == r.brick && at.rot == r.rot() {
		paint = draw.Paint{Fill: draw.AccentSoft, Stroke: draw.Accent, Width: 1.5}
	}
	f.Rect(box.Inset(1.5), 4, paint)
	f.Region(at.name(), box)
	grid := f.FitBoard(box.Inset(2), 2*reach+1, 2*reach+1, 26)
	square := func(p rules.Point) draw.Rect { return grid.Square(reach+p.X, reach+p.Y) }
	for _, p := range r.shown(f.Mode, at.brick, at.rot) {
		bricks.Block(f.List, square(p), r.named[at.brick].Letter, false)
	}
	f.Circle(square(rules.Point{}).Centre(), grid.Cell/5, draw.Fill(draw.Ink))
	if r.wobbles(at.brick, at.rot) {
		f.Rect(box.Inset(2.5), 4, writtenPaint)
	}
	if r.warning(at.brick, at.rot) != "" {
		f.Verdict(draw.Rect{X: box.X + 2, Y: box.Y + 2, W: 11, H: 11}, false)
	}
	at.block = lit.block
	if at == lit && lit.block >= 0 {
		f.Rect(square(r.decoded[at.brick][at.rot][lit.block]).Inset(-0.5), 1, draw.Stroke(draw.Accent, 2))
	}
}

// reach is how far from the pivot the stage goes.
func (r *run) reach(mode lab.Mode) int {
	reach := max(bricks.Reach(&r.decoded[r.brick]), bricks.Reach(&r.written[r.brick]))
	if r.repr == table.Bitmap {
		first, last := r.stored.Cell(0), r.stored.Cell(r.stored.Side*r.stored.Side-1)
		reach = max(reach, -first.X, -first.Y, last.X, last.Y)
	}
	if mode == lab.Play {
		reach = max(reach, drawingReach)
	}
	return reach
}

// paintStage is the screen that PrintBrick prints on, around the pivot.
func (r *run) paintStage(f *lab.Frame, area draw.Rect, lit place) {
	const axisRoom = 14
	rot := r.rot()
	reach := r.reach(f.Mode)
	inside := draw.Rect{X: area.X + axisRoom, Y: area.Y + axisRoom, W: area.W - 2*axisRoom, H: area.H - 2*axisRoom}
	pivot := bricks.Axes(f.List, inside, reach, 56)
	square := func(p rules.Point) draw.Rect { return pivot.Square(p.X, p.Y) }
	number := draw.Type{Size: 10.5, Role: draw.Muted, Align: draw.Centre, Font: draw.Mono}
	corner := pivot.Square(-reach, -reach)
	end := pivot.Square(reach+1, reach+1)
	axis := draw.Type{Size: 12, Role: draw.Ink, Align: draw.Centre, Font: draw.Mono | draw.Bold}
	f.Text(draw.Point{X: end.X + axisRoom/2, Y: corner.Y - axisRoom/2}, "x", axis)
	f.Text(draw.Point{X: corner.X - axisRoom/2 - 1, Y: end.Y + axisRoom/2 - 1}, "y", axis)
	for n := -reach; n <= reach; n++ {
		above := draw.Point{X: pivot.Square(n, 0).Centre().X, Y: pivot.Square(0, -reach).Y - axisRoom/2}
		beside := draw.Point{X: pivot.Square(-reach, 0).X - axisRoom/2 - 1, Y: pivot.Square(0, n).Centre().Y}
		f.Text(above, strconv.Itoa(n), number)
		f.Text(beside, strconv.Itoa(n), number)
		for m := -reach; m <= reach; m++ {
			f.Region(tileName(rules.Point{X: n, Y: m}), pivot.Square(n, m))
			f.Place(pivot.Square(n, m), cellKind, n, m)
		}
	}
	blocks := r.shown(f.Mode, r.brick, rot)
	letter := r.named[r.brick].Letter
	for i, p := range blocks {
		f.Place(square(p), blockKind, i)
	}
	dashed := r.written[r.brick][rot]
	if f.Mode == lab.Play {
		dashed = r.decoded[r.brick][rot]
		for _, p := range blocks[r.printed():] { // not printed yet, but a tap would take it off
			f.Rect(square(p).Inset(pivot.Cell/12), pivot.Cell/7, draw.Stroke(bricks.Hue(letter), 2))
		}
	}
	if r.repr == table.Bitmap {
		for _, p := range blocks[:r.printed()] {
			bricks.Block(f.List, square(p), letter, false)
		}
		r.paintBitmap(f, pivot)
	} else {
		bricks.Rotation(f.List, pivot, blocks[:r.printed()], letter)
	}
	if r.repr == table.Bitmap || !slices.Contains(blocks[:r.printed()], rules.Point{}) {
		f.Circle(square(rules.Point{}).Centre(), pivot.Cell*0.36, draw.Stroke(draw.Ink, 1))
	}
	for _, p := range dashed {
		if r.wobbles(r.brick, rot) {
			f.Rect(square(p).Inset(pivot.Cell/12), pivot.Cell/7, writtenPaint)
		}
	}
	if lit.brick == r.brick && lit.rot == rot && lit.block >= 0 {
		f.Rect(square(r.decoded[r.brick][rot][lit.block]), pivot.Cell/6, litPaint)
	}
	if r.hasCursor && f.Mode == lab.Play && !f.Still {
		f.Rect(square(r.cursor).Inset(2), pivot.Cell/6, draw.Stroke(draw.Ink, 2))
	}
}

// paintBitmap writes the numbers on the tiles that they stand for.
func (r *run) paintBitmap(f *lab.Frame, pivot draw.Board) {
	all := r.stored.Rotation(r.brick, r.rot())
	size := r.stored.NumberSize()
	side := r.stored.Side
	first := r.stored.Cell(0)
	ones := 0
	corner := pivot.Square(first.X, first.Y)
	length := float64(side) * pivot.Cell
	box := draw.Board{Rect: draw.Rect{X: corner.X, Y: corner.Y, W: length, H: length}, Cell: pivot.Cell}
	f.Rect(box.Rect, 3, draw.Stroke(draw.Muted, 1))
	for i := range side * side {
		digit := int(r.stored.Bytes[all.From+i*size])
		style := draw.Type{Size: pivot.Cell * 0.45, Role: draw.Muted, Align: draw.Centre, Font: draw.Mono}
		ones += digit
		if digit == 1 && ones <= r.printed() {
			style.Role = draw.OnHue
			style.Font = draw.Mono | draw.Bold
		}
		f.Text(box.Square(i%side, i/side).Centre(), strconv.Itoa(digit), style)
	}
}

func (r *run) hex(span table.Span) (text string) {
	for at := span.From; at < span.To; at++ {
		if at > span.From && at%r.stored.NumberSize() == 0 {
			text += " "
		}
		text += table.Hex(r.stored.Bytes[at])
	}
	return text
}

// paintEntry lists the rotation's offsets beside the bytes that they were read from.
func (r *run) paintEntry(f *lab.Frame, card draw.Rect, lit place) {
	const lines, longestLine = 6, 27
	f.Card(card)
	inner := card.Inset(6)
	line := inner.H / lines
	style := draw.Type{Size: min(14, line*0.75, inner.W/longestLine/0.61), Role: draw.Ink, Font: draw.Mono}
	faint := draw.Type{Size: style.Size, Role: draw.Muted, Align: draw.Right, Font: draw.Mono}
	row := func(n int) draw.Rect { return draw.Rect{X: inner.X, Y: inner.Y + float64(n)*line, W: inner.W, H: line} }
	f.Text(row(0).At(0, 0.5), r.entryName(), draw.Type{Size: style.Size, Role: draw.Ink, Font: draw.Mono | draw.Bold})
	f.Label(row(0).At(1, 0.5), bytesName, faint.Within(bytesName.In(f.Lang), inner.W-style.Width(r.entryName()+" ")))
	for i := range 4 {
		at := place{r.brick, r.rot(), i}
		box := row(i + 1)
		f.Region(at.name(), box)
		f.Place(box, offsetKind, i)
		if at == lit {
			f.Rect(draw.Rect{X: box.X - 3, Y: box.Y, W: box.W + 6, H: box.H}, 4, draw.Fill(draw.AccentSoft))
		}
		p, held := r.stored.Block(r.brick, r.rot(), i)
		f.Text(box.At(0, 0.5), words.Fill("{0}: {1},{2}", i, p.X, p.Y), style)
		if held.From == held.To {
			f.Label(box.At(1, 0.5), notStored, faint)
		} else {
			f.Text(box.At(1, 0.5), r.hex(held), faint)
		}
	}
	size := sizeOfRepr.With(reprWords[r.repr].label, r.sizes[r.repr])
	f.Label(row(5).At(0, 0.5), size, draw.Type{Size: style.Size + 1, Role: draw.Accent, Font: draw.Bold})
}
