package tetris

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
)

// rowByRow is a replay in which clearing lines takes steps of its own, between a brick's lock and the next brick.
type rowByRow struct {
	game   *run
	step   int
	scan   *rules.RowScan // while the game's next step is being cleared
	clears lab.Events
}

func clearsByRow(scene lab.Scene) bool { return scene.Text("clearing") == "by-row" }

func newRowByRow(game *run) (lab.Run, *words.Problem) {
	if game.now.game.Guideline {
		return nil, words.BadOption("clearing", byRowNeedsTextbook)
	}
	return &rowByRow{game: game}, nil
}

func (r *rowByRow) Abilities() lab.Abilities {
	return lab.Abilities{
		Lines:    r.lines,
		Events:   func() lab.Events { return r.clears },
		Progress: r.game.progress,
		SwitchTo: func(lab.Mode) lab.Reaction { return lab.Reaction{Settings: lab.Unset("clearing")} },
		Readings: r.game.allReadings,
		Kinds:    r.game.kinds,
		Height:   r.game.height,
	}
}

// nextScan starts on the game's next step, if that clears anything.
func (r *rowByRow) nextScan() *rules.RowScan {
	var scratch state
	var a rules.Attempt
	scratch.copyFrom(&r.game.now)
	r.game.playBrick(&scratch, &a, nil)
	if !a.Locked || a.Cleared == 0 {
		return nil
	}
	return rules.NewRowScan(&r.game.now.game.Board, a.From)
}

func (r *rowByRow) Advance(n int) (made int, ended bool) {
	game := r.game
	if game.solver != nil && !game.solve(n) {
		return 0, false
	}
	for ; made < n && !game.isLast(&game.now); made++ {
		r.step++
		if r.scan == nil {
			r.scan = r.nextScan()
			if r.scan != nil {
				r.clears.Add(r.step)
			}
		} else if !r.scan.Next() {
			r.scan = nil
		}
		if r.scan == nil {
			game.Advance(1)
		}
	}
	return made, game.isLast(&game.now)
}

func (r *rowByRow) Rewind(int) int {
	r.scan = nil
	r.step = r.game.Rewind(0)
	return r.step
}

// lines are the game's, but for the one that clears all rows at once.
func (r *rowByRow) lines() (count int, beats []int) {
	if r.scan != nil {
		return 1, nil
	}
	count, beats = r.game.lines()
	if r.nextScan() != nil {
		count--
	}
	return count, beats
}

func (r *rowByRow) Result(w *jsonout.Writer) { r.game.Result(w) }
func (r *rowByRow) Report() words.Phrase     { return r.game.Report() }

const clearingCode = `
void ClearFullRows(void) { @start
  for (int y = 1; y <= BH; y++) {
    int x = 1;
    while (x <= BW && board[x][y] != EMPTY)
      x++; @full
    if (x <= BW) continue; @gap
    for (int up = y; up > 1; up--)
      CopyRow(up - 1, up); @move
    EmptyRow(1);
  }
}`

var scannedPaint = draw.Stroke(draw.Accent, 2.5)

var scanLegend = []lab.Item{
	{Label: scannedName, Picture: draw.Square(scannedPaint)},
	{Label: gapName, Picture: blockedIcon},
	fullRowKey,
}

func (r *rowByRow) Show(f *lab.Frame) {
	f.Mode = lab.Watch // there is no game to play until the reader switches
	line := ""
	if r.scan == nil {
		r.game.Show(f)
		f.Details = nil // their events need a game
	} else {
		r.paintScan(f)
		f.Sentence, line = narrateScan(r.scan)
		f.Code = []lab.Listing{r.game.moment(0).listing()}
	}
	listing := &f.Code[0]
	clearing := lab.Source{Text: clearingCode}.At(line)
	if r.scan != nil {
		listing.Current = strings.Count(listing.Text, "\n") + 1 + clearing.Current
	}
	listing.Text += "\n" + clearing.Text
}

func (r *rowByRow) paintScan(f *lab.Frame) {
	s := r.scan
	g := r.game.now.game
	g.Board = s.Board
	g.Lines += s.Lines
	_, cols, rows := extent(&g)
	w := well{patterns: r.game.patterns()}
	var card draw.Rect
	w.Board, card = besideCard(f, cols, rows)
	w.paintStack(f, &g)
	if card.W > 0 {
		startCard(f, card, &g)
	}
	f.Legend = scanLegend
	f.Watch("y", words.Number(s.Row))
	f.Watch(linesName, words.Number(g.Lines))
	if s.Row == 0 {
		return
	}
	row := w.square(rules.Point{X: 1, Y: s.Row})
	if s.Gap > 0 {
		paintBlocked(f.List, w.square(rules.Point{X: s.Gap, Y: s.Row}))
	} else if !s.Moved {
		strike(f, row, g.Board.Cols)
	}
	row.W *= float64(g.Board.Cols)
	f.Rect(row, 3, scannedPaint)
}

func narrateScan(s *rules.RowScan) (sentence words.Phrase, line string) {
	switch {
	case s.Row == 0:
		return scanStarts, "start"
	case s.Moved:
		return rowsMoveDown.With(s.Row), "move"
	case s.Gap > 0:
		return rowHasGap.With(s.Row, s.Gap), "gap"
	}
	return rowIsFull.With(s.Row), "full"
}
