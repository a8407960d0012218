package tetris

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/fumen"
)

// outcome is what games and diagrams both end with.
type outcome struct {
	board                []string
	cols                 int
	lines, pieces, score int
	over                 bool
	fumen                string // "" for a board that the format cannot hold
}

func (o outcome) write(w *jsonout.Writer) {
	w.Key("board").Strings(o.board)
	w.Key("lines").Int(o.lines)
	w.Key("pieces").Int(o.pieces)
	w.Key("score").Int(o.score)
	w.Key("over").Bool(o.over)
	w.Key("fumen")
	if o.fumen == "" {
		w.Raw("null")
	} else {
		w.String(o.fumen)
	}
}

func (o outcome) report() words.Phrase {
	report := reportText.With(boardText(o.board, o.cols), o.pieces, o.lines, o.score, yesOrNo(o.over))
	if o.fumen == "" {
		return report
	}
	return words.Phrase("{0}fumen:  {1}\n").With(report, o.fumen)
}

func boardText(rows []string, cols int) (picture string) {
	for _, row := range rows {
		picture += "|" + row + "|\n"
	}
	return picture + "+" + strings.Repeat("-", cols) + "+\n"
}

func yesOrNo(b bool) words.Phrase {
	if b {
		return yes
	}
	return no
}

func pageOf(board rules.Board) (page fumen.Page, ok bool) {
	page.Field, ok = fumen.FieldOf(board.Lines())
	page.Colours = true
	return page, ok && board.Cols == fumen.Width
}

func fumenOf(board rules.Board) string {
	if page, ok := pageOf(board); ok {
		return fumen.Encode([]fumen.Page{page})
	}
	return ""
}

func (r *run) outcome() outcome {
	g := &r.now.game
	return outcome{
		board:  g.Board.Lines(),
		cols:   g.Board.Cols,
		lines:  g.Lines,
		pieces: g.Pieces,
		score:  g.Score,
		over:   g.Over,
		fumen:  fumenOf(g.Board),
	}
}

func (r *run) Result(w *jsonout.Writer) {
	r.outcome().write(w)
	if r.solver != nil {
		w.Key("solved").Bool(r.solver.pieces > 0)
		w.Key("moves").String(replayText(r.moves))
	}
}

func (r *run) Report() words.Phrase {
	if r.solver == nil {
		return r.outcome().report()
	}
	return solvedText.With(r.outcome().report(), yesOrNo(r.solver.pieces > 0), replayText(r.moves))
}

// replayText writes moves, with a space after each drop.
func replayText(moves []rules.Move) string {
	var text []byte
	for _, move := range moves {
		text = append(text, move.Key.Text(int(move.Count))...)
		if move.Key == rules.Drop || move.Key == rules.BotDrop {
			text = append(text, ' ')
		}
	}
	return strings.TrimSpace(string(text))
}

// pages is the game as a diagram: a page for each piece and one for the end. If the format cannot hold it, cause says why.
func (r *run) pages() (pages []fumen.Page, cause words.Phrase) {
	first, fits := pageOf(r.keyframeBefore(0).game.Board)
	pages = []fumen.Page{first}
	r.eachLock(func(before, after *state, a *rules.Attempt) bool {
		var cells [4]fumen.Cell
		for i, block := range a.From.Blocks() {
			cells[i] = fumen.Cell{X: block.X - 1, Y: before.game.Board.Rows - block.Y}
		}
		if piece := fumen.PieceOn(cells); piece.Fits() {
			pages[len(pages)-1].Piece = piece
		}
		next, ok := pageOf(after.game.Board)
		pages = append(pages, next)
		fits = fits && ok
		return fits && len(pages) <= fumen.MostPages
	})
	switch {
	case !fits:
		return nil, tooTallForFumen.With(fumen.Height)
	case len(pages) > fumen.MostPages:
		return nil, tooLongForFumen.With(fumen.MostPages)
	}
	return pages, ""
}
