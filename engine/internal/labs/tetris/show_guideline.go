package tetris

import (
	"cmp"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/bricks"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
)

var guidelineLegend = []lab.Item{
	{Label: ghostName, Picture: ghostIcon},
	triedKey,
	blockedKey,
	{Label: cornerName, Picture: draw.Icon(func(l *draw.List, box draw.Rect) { paintCorner(l, box, true) })},
}

func showGuideline(f *lab.Frame, m *moment, w well, left, right *column) {
	g := &m.game
	held, coming := "", ""
	if g.Held != nil {
		held = g.Held.Name()
	}
	for _, brick := range g.Coming(rules.Previews) {
		coming += brick.Name()
	}
	place := left.pieces(holdName, held, 1, w)
	if g.HoldUsed {
		f.Rect(place, 0, draw.Paint{Fill: draw.Paper, Fade: 0.4})
	}
	left.stat(scoreName, words.Number(g.Score))
	left.stat(linesName, words.Number(g.Lines))
	left.stat(levelName, words.Number(g.Level()))
	right.pieces(nextName, coming, rules.Previews, w)
	if m.turn.Key != 0 {
		m.paintTests(right)
	}
	if m.showsBrick() {
		m.paintPiece(f, w)
		f.Watch(pieceName, words.Phrase(g.Falling.Brick.Name()+" "+g.Falling.TurnName()))
	}
	f.Watch(heldName, words.Phrase(cmp.Or(held, "–")))
	f.Watch(comingName, words.Phrase(cmp.Or(coming, "–")))
	f.Watch(lockDelayName, outOfTicks.With(g.Rested, rules.LockTicks, g.Resets, rules.MostResets))
	f.Legend = guidelineLegend
	if m.ghost != nil {
		f.Legend = append([]lab.Item{{Label: destinationName, Picture: ghostIcon}}, guidelineLegend[1:]...)
	}
}

func (m *moment) paintPiece(f *lab.Frame, w well) {
	g := &m.game
	if m.ghost != nil {
		w.paintGhost(f, *m.ghost)
	} else if !g.Over {
		w.paintGhost(f, g.Board.Landing(g.Falling))
	}
	w.paintFalling(f, g)
	if g.Rested > 0 && !m.Locked {
		lockDelay := draw.Rect{X: w.X, Y: w.Y + w.H + 4, W: w.W * float64(g.Rested) / rules.LockTicks, H: 3}
		f.Rect(lockDelay, 1, draw.Fill(draw.Warm))
	}
	switch {
	case f.Live: // a player has no eyes for explanations
	case m.Spin != rules.NoSpin && m.phase == decided:
		corners := g.Falling.Corners()
		w.each(corners, func(i int, square draw.Rect) {
			paintCorner(f.List, square, g.Board.Tile(corners[i]) != rules.Empty)
		})
	case isTurn(m.Key):
		tests := rules.Tests(m.From, m.Key)
		tried := tests[m.testsSeen()-1]
		if m.phase == looking || m.Found != rules.Empty {
			w.paintTried(f, g.Board, tried, allBlocks)
		}
		if tried != tests[0] {
			f.Arrow(draw.Stroke(draw.Ink, 2), w.Cell/3, w.square(tests[0].Point).Centre(), w.square(tried.Point).Centre())
		}
	case m.Found != rules.Empty && (m.Tests > 0 || m.phase == spawned):
		w.paintTried(f, g.Board, m.To, allBlocks)
	}
}

func paintCorner(l *draw.List, square draw.Rect, filled bool) {
	paint := draw.Paint{Fill: draw.Paper, Stroke: draw.Accent, Width: 1.5}
	if filled {
		paint.Fill = draw.Accent
		paint.Stroke = draw.Paper
	}
	l.Circle(square.Centre(), square.W/4, paint)
}

// testsSeen counts the tests of the last turn that have been tried by this moment.
func (m *moment) testsSeen() int {
	if m.phase == looking {
		return m.looked
	}
	return m.turn.Tests
}

func turnText(a rules.Attempt) string { return a.From.TurnName() + "→" + a.To.TurnName() }

// kickText is a test's offset as SRS tables have it: from the first test, with y up.
func kickText(tests []rules.Pose, i int) string {
	return bricks.PointText(rules.Point{X: tests[i].X - tests[0].X, Y: tests[0].Y - tests[i].Y})
}

// paintTests lists the last turn's tests, with what came of each.
func (m *moment) paintTests(c *column) {
	tests := rules.Tests(m.turn.From, m.turn.Key)
	seen := m.testsSeen()
	line := c.lineHeight()
	inner, ok := c.card(words.Phrase(turnText(m.turn)), line*float64(len(tests)))
	for i := 0; ok && i < len(tests); i++ {
		row := draw.Rect{X: inner.X, Y: inner.Y + float64(i)*line, W: inner.W, H: line}
		style := draw.Type{Size: c.textSize(), Role: draw.Muted, Align: draw.Right}
		if i == seen-1 {
			c.f.Rect(row, 3, draw.Fill(draw.AccentSoft))
		}
		if i < seen {
			style.Role = draw.Ink
			fits := m.game.Board.GetAround(tests[i]) == rules.Empty
			c.f.Verdict(draw.Rect{X: row.X, Y: row.Y, W: line, H: line}.Inset(1.5), fits)
		}
		c.f.Text(draw.Point{X: row.X + row.W - 2, Y: row.Centre().Y}, kickText(tests, i), style)
	}
}
