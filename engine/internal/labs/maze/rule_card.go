package maze

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

// The card of the rules is a strip under the maze, or a column beside it.
const (
	compassHeight, tallRow  = 122, 42
	stripWidth, stripHeight = 440, 88
	columnWidth             = 230
	columnFrame             = 14 + compassHeight // all of the column's height that is not rules
)

// splitStage makes room for the card of the rules: beside the maze on a wide
// picture, under it on others, and nowhere on a thumbnail.
func splitStage(stage draw.Rect, ruleCount int) (mazeArea, card draw.Rect) {
	const narrowest, lowest = 255, 175
	all := stage.Inset(margin)
	switch {
	case stage.W < narrowest || stage.H < lowest:
		return all, draw.Rect{}
	case all.W-columnWidth-margin > all.H-stripHeight && all.H > columnFrame+3*tallRow:
		side := min(all.W-columnWidth-margin, all.H*1.5)
		left := all.X + (all.W-side-margin-columnWidth)/2
		rows := min(max(ruleCount, 3), int(all.H-columnFrame)/tallRow)
		height := float64(columnFrame + tallRow*rows)
		mazeArea = draw.Rect{X: left, Y: all.Y, W: side, H: all.H}
		card = draw.Rect{X: left + side + margin, Y: all.Y + (all.H-height)/2, W: columnWidth, H: height}
		return mazeArea, card
	}
	width := min(all.W, stripWidth)
	mazeArea = draw.Rect{X: all.X, Y: all.Y, W: all.W, H: all.H - stripHeight - margin}
	card = draw.Rect{X: all.X + (all.W-width)/2, Y: all.Y + all.H - stripHeight, W: width, H: stripHeight}
	return mazeArea, card
}

// paintCard draws the walker's surroundings, and the rules lighting up in turn. Where not all fit, it scrolls.
func (w *follower) paintCard(f *lab.Frame, card draw.Rect) {
	now := w.shown(f.SubStep)
	m := &now
	f.Card(card)
	inner := card.Inset(7)
	compass := draw.Rect{X: inner.X, Y: inner.Y, W: inner.H, H: inner.H}
	fitting := 3
	row := draw.Rect{X: inner.X + inner.H + 6, Y: inner.Y, W: inner.W - inner.H - 6, H: inner.H/3 - 2}
	if card.H > card.W {
		compass.W = inner.W
		compass.H = compassHeight - 8
		fitting = int(inner.H-compassHeight+1) / tallRow
		row = draw.Rect{X: inner.X, Y: inner.Y + compassHeight, W: inner.W, H: tallRow - 2}
	}
	w.paintNeighbours(f, f.FitBoard(compass, 3, 3, 38), m)
	first := max(m.tried-fitting, 0)
	for i := first; i < min(first+fitting, len(w.Rules)); i++ {
		const roomForQuestions = 196
		rule := w.Rules[i]
		name := ruleName(rule)
		if row.W < roomForQuestions || rule.Side%2 == 1 && row.H < tallRow-2 { // the arithmetic matters more
			name = pick(rule.OnlyTurns, turnName, sideNames[rule.Side])
		}
		paintRule(f, row, i, name.In(f.Lang), w.sum(rule.Side, m.facing), m)
		if rule.OnlyTurns && i >= m.tried && m.turns > 0 {
			style := draw.Type{Size: 11, Role: draw.Good, Align: draw.Centre, Font: draw.Bold}
			f.Text(draw.Point{X: row.X + row.W - 11, Y: row.Centre().Y}, words.Fill("×{0}", m.turns), style)
		}
		row.Y += row.H + 2
	}
}

func ruleName(rule rules.Rule) phrase {
	name := pick(rule.OnlyTurns, turnOrder, sideQuestion).With(sideNames[rule.Side])
	return phrase(strings.ToUpper(string(name[:1]))) + name[1:]
}

// verdictRoles are the strong and soft colours of a rule at a moment.
func (m *moment) verdictRoles(rule int) (strong, soft draw.Role) {
	switch {
	case rule >= m.tried:
		return draw.Muted, draw.None
	case rule == m.tried-1 && m.applies:
		return draw.Good, draw.GoodSoft
	}
	return draw.Bad, draw.BadSoft
}

func paintRule(f *lab.Frame, row draw.Rect, rule int, name string, sum phrase, m *moment) {
	strong, soft := m.verdictRoles(rule)
	ink := draw.Ink
	if soft == draw.None {
		ink = draw.Muted
	}
	f.Rect(row, 5, draw.Fill(soft))
	f.Place(row, ruleKind, rule+1)
	middle := row.Centre().Y
	numberType := draw.Type{Size: 12, Role: strong, Align: draw.Centre, Font: draw.Bold}
	f.Label(draw.Point{X: row.X + 10, Y: middle}, words.Number(rule+1), numberType)
	nameType := draw.Type{Size: 12, Role: ink}
	sumType := draw.Type{Size: 12, Role: ink, Font: draw.Mono}
	const nameWidth = 88
	left, room := row.X+21, row.W-41
	nameAt := draw.Point{X: left, Y: middle}
	sumAt := draw.Point{X: left + nameWidth, Y: middle}
	switch {
	case row.H >= tallRow-2:
		nameAt.Y = middle - 8
		sumAt = draw.Point{X: left, Y: middle + 9}
	case room < nameWidth+sumType.Width("(0 - 1 + 4) % 4 = 3"):
		nameType.Size = 11.5
		sumType.Size = 11
		sumType.Align = draw.Right
		sum = phrase(withoutSpaces(sum))
		sumAt.X = left + room
	}
	f.Text(nameAt, name, nameType)
	f.Label(sumAt, sum, sumType)
	if rule < m.tried {
		f.Verdict(draw.Rect{X: row.X + row.W - 17, Y: middle - 6, W: 12, H: 12}, strong == draw.Good)
	}
}

// paintNeighbours draws the tile where the rules were tried, and its neighbours with their numbers.
func (w *follower) paintNeighbours(f *lab.Frame, b draw.Board, m *moment) {
	walkerAt := b.Square(1, 1)
	f.Rect(walkerAt.Inset(1), 3, draw.Fill(draw.AccentSoft))
	for d := rules.Up; d < rules.DirCount; d += w.grid.Turn {
		rows, cols := d.Front()
		square := b.Square(1+cols, 1+rows)
		paint := draw.Paint{Fill: draw.Panel, Stroke: draw.Border, Width: 1}
		ink := draw.Ink
		if !w.grid.CanGo(m.from, d) {
			paint = draw.Fill(draw.Solid)
			ink = draw.OnSolid
		}
		for i, rule := range w.Rules[:m.tried] {
			if !rule.OnlyTurns && m.facing.Plus(rule.Side) == d {
				paint.Stroke, _ = m.verdictRoles(i)
				paint.Width = 2
			}
		}
		f.Rect(square.Inset(1.5), 3, paint)
		f.Place(square, directionKind, w.number(d))
		style := draw.Type{Size: b.Cell * 0.48, Role: ink, Align: draw.Centre, Font: draw.Mono}
		f.Label(square.Centre(), words.Number(w.number(d)), style)
	}
	f.Sprite("compass", walkerAt.Centre(), degrees(m.dir), func() { paintWalker(f.List, b.Cell*0.4, w.hand) })
}
