package tetris

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
)

var (
	triedKey    = lab.Item{Label: triedName, Picture: draw.Square(triedPaint)}
	blockedIcon = draw.Icon(func(l *draw.List, box draw.Rect) { paintBlocked(l, box.Inset(1)) })
	blockedKey  = lab.Item{Label: blockedName, Picture: blockedIcon}
	ghostIcon   = draw.Icon(func(l *draw.List, box draw.Rect) { paintGhostBlock(l, box.Inset(1), draw.Purple) })
	fullRowKey  = lab.Item{Label: fullRowName, Picture: draw.Rule(draw.Stroke(draw.Accent, 2))}
)

func (r *run) Show(f *lab.Frame) {
	m := r.moment(f.SubStep)
	g := &m.game
	w := well{patterns: r.patterns()}
	var cols, rows int
	w.corner, cols, rows = extent(g)
	var card draw.Rect
	var left, right column
	if g.Guideline && !m.byBot {
		w.Board, left, right = betweenColumns(f, cols, rows)
	} else {
		w.Board, card = besideCard(f, cols, rows)
	}
	w.paintStack(f, g)
	switch {
	case m.byBot:
		r.showBot(f, m, w, card)
	case g.Guideline:
		// A replay knows where its piece will go, which is what a picture of it must tell.
		if isReplayed(f) {
			m.ghost = r.destination()
		}
		showGuideline(f, m, w, &left, &right)
		left.caption(r.now.lastLock.name())
	default:
		showTextbook(f, m, w, card)
	}
	for row := 0; m.phase == clearing && row < g.Board.Shown; row++ {
		if m.Cleared>>row&1 == 1 {
			strike(f, w.square(rules.Point{X: 1, Y: g.Board.Rows - row}), g.Board.Cols)
		}
	}
	switch {
	case g.Over:
		w.paintBanner(f, overBanner)
	case f.Waiting && r.now.step == 0:
		w.paintBanner(f, startBanner)
	case f.Waiting:
		w.paintBanner(f, pausedBanner)
	case r.handOver != nil && !isReplayed(f) && !g.Ended():
		w.paintBanner(f, takeOverBanner)
	}
	f.Sentence = r.narrate(m)
	f.Code = []lab.Listing{m.listing()}
	f.Watch(linesName, words.Number(g.Lines))
	f.Watch(scoreName, words.Number(g.Score))
	r.offerControls(f)
	if !f.Still {
		r.cell = w.Cell
	}
}

func isReplayed(f *lab.Frame) bool { return f.Mode != lab.Play || f.Still }

// startCard draws the card of a textbook game or a bot as far as they share it.
func startCard(f *lab.Frame, card draw.Rect, g *rules.Game) statsCard {
	l := newStatsCard(f, card)
	l.row(scoreName, words.Number(g.Score), draw.Ink)
	l.row(linesName, words.Number(g.Lines), draw.Ink)
	l.row(piecesName, words.Number(g.Pieces), draw.Ink)
	l.rule()
	if g.Spent {
		l.row(noBrick, "", draw.Ink)
	}
	return l
}
