package maze

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

const compassHeight, tallRow = 122, 42

// splitStage makes room for the card of the rules: beside the maze on a wide
// picture, under it on others, and nowhere on a thumbnail.
func splitStage(stage draw.Rect, rules int) (mazeArea, card draw.Rect) {
	const smallest, stripHeight, stripWidth, columnWidth, frame = 255, 88, 440, 230, 14 + compassHeight
	all := stage.Inset(margin)
	switch {
	case min(stage.W, stage.H) < smallest:
		return all, draw.Rect{}
	case all.W-columnWidth-margin > all.H-stripHeight && all.H > frame+3*tallRow:
		side := min(all.W-columnWidth-margin, all.H*1.5)
		left, height := all.X+(all.W-side-margin-columnWidth)/2, float64(frame+tallRow*min(max(rules, 3), int(all.H-frame)/tallRow))
		return draw.Rect{X: left, Y: all.Y, W: side, H: all.H},
			draw.Rect{X: left + side + margin, Y: all.Y + (all.H-height)/2, W: columnWidth, H: height}
	}
	width := min(all.W, stripWidth)
	return draw.Rect{X: all.X, Y: all.Y, W: all.W, H: all.H - stripHeight - margin},
		draw.Rect{X: all.X + (all.W-width)/2, Y: all.Y + all.H - stripHeight, W: width, H: stripHeight}
}

// paintCard draws the walker's surroundings, and the rules lighting up in turn. Where not all fit, it scrolls.
func (w *follower) paintCard(f *lab.Frame, m *moment) {
	f.Card(w.card)
	inner := w.card.Inset(7)
	compass, fitting := draw.Rect{X: inner.X, Y: inner.Y, W: inner.H, H: inner.H}, 3
	row := draw.Rect{X: inner.X + inner.H + 6, Y: inner.Y, W: inner.W - inner.H - 6, H: inner.H/3 - 2}
	if w.card.H > w.card.W {
		compass.W, compass.H, fitting = inner.W, compassHeight-8, int(inner.H-compassHeight+1)/tallRow
		row = draw.Rect{X: inner.X, Y: inner.Y + compassHeight, W: inner.W, H: tallRow - 2}
	}
	w.paintCompass(f, f.FitBoard(compass, 3, 3, 38), m)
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
			f.Text(draw.Point{X: row.X + row.W - 11, Y: row.Centre().Y}, words.Fill("×{0}", m.turns), draw.Type{Size: 11, Role: draw.Good, Align: draw.Centre, Font: draw.Bold})
		}
		row.Y += row.H + 2
	}
}

func ruleName(rule rules.Rule) phrase {
	name := pick(rule.OnlyTurns, turnOrder, sideQuestion).With(sideNames[rule.Side])
	return phrase(rune(name[0]&^0x20)) + name[1:]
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
	middle := row.Centre().Y
	f.Label(draw.Point{X: row.X + 10, Y: middle}, words.Number(rule+1), draw.Type{Size: 12, Role: strong, Align: draw.Centre, Font: draw.Bold})
	nameType, sumType := draw.Type{Size: 12, Role: ink}, draw.Type{Size: 12, Role: ink, Font: draw.Mono}
	const nameWidth = 88
	left, room := row.X+21, row.W-41
	nameAt, sumAt := draw.Point{X: left, Y: middle}, draw.Point{X: left + nameWidth, Y: middle}
	switch {
	case row.H >= tallRow-2:
		nameAt.Y, sumAt = middle-8, draw.Point{X: left, Y: middle + 9}
	case room < nameWidth+sumType.Width("(0 - 1 + 4) % 4 = 3"):
		nameType.Size, sumType.Size, sumType.Align = 11.5, 11, draw.Right
		sum, sumAt.X = phrase(withoutSpaces(sum)), left+room
	}
	f.Text(nameAt, name, nameType)
	f.Label(sumAt, sum, sumType)
	if rule < m.tried {
		f.Verdict(draw.Rect{X: row.X + row.W - 17, Y: middle - 6, W: 12, H: 12}, strong == draw.Good)
	}
}

// paintCompass draws the tile where the rules were tried, and its neighbours with their numbers.
func (w *follower) paintCompass(f *lab.Frame, b draw.Board, m *moment) {
	walkerAt := b.Square(1, 1)
	f.Rect(walkerAt.Inset(1), 3, draw.Fill(draw.AccentSoft))
	for d := rules.Up; d < rules.DirCount; d += w.grid.Turn {
		rows, cols := d.Front()
		square := b.Square(1+cols, 1+rows)
		paint, ink := draw.Paint{Fill: draw.Panel, Stroke: draw.Border, Width: 1}, draw.Ink
		if !w.grid.CanGo(m.from, d) {
			paint, ink = draw.Fill(draw.Solid), draw.OnSolid
		}
		for i, rule := range w.Rules[:m.tried] {
			if !rule.OnlyTurns && m.facing.Plus(rule.Side) == d {
				paint.Stroke, _ = m.verdictRoles(i)
				paint.Width = 2
			}
		}
		f.Rect(square.Inset(1.5), 3, paint)
		f.Label(square.Centre(), words.Number(w.number(d)), draw.Type{Size: b.Cell * 0.48, Role: ink, Align: draw.Centre, Font: draw.Mono})
	}
	f.Sprite("compass", walkerAt.Centre(), degrees(m.dir), func() { paintWalker(f.List, b.Cell*0.4, w.hand) })
}
