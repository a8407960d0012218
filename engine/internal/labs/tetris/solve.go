package tetris

import (
	"cmp"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/srs"
)

// solver looks for a perfect clear after the scene's own moves, before the run makes any step.
type solver struct {
	start   state
	finder  *srs.Finder // nil once the search is over
	pieces  int         // of the solution; 0 for none
	tallest int         // the most lines that the search tries
}

func fitsFinder(board rules.Board) bool {
	const leastRows = 20
	return board.Cols == srs.Width && board.Shown >= leastRows
}

// afterLastLock is the game without the keys of a piece that has not locked.
func (r *run) afterLastLock() (last state) {
	last.copyFrom(&r.now)
	r.eachLock(func(_, after *state, _ *rules.Attempt) bool {
		last.copyFrom(after)
		return true
	})
	return last
}

// startSolving takes the piece in hand from the top again.
func (r *run) startSolving() *words.Problem {
	const mostLines = rules.TallestClear + 1
	s := &solver{start: r.afterLastLock()}
	g := &s.start.game
	lines := r.start.linesLeft(g)
	switch {
	case !fitsFinder(g.Board):
		return words.BadOption("solve", needsUsualWell)
	case g.Board.Height() > rules.TallestClear:
		return words.BadOption("solve", stackTooTall.With(g.Board.Height(), rules.TallestClear))
	case lines > mostLines:
		return words.BadOption("solve", clearTooTall.With(lines, mostLines))
	case !g.Ended():
		s.finder = g.Finder()
		s.finder.Tallest = cmp.Or(lines, s.finder.Tallest)
		s.tallest = s.finder.Tallest
	}
	r.cutMoves(s.start.place)
	r.solver = s
	r.written = len(r.moves)
	r.handOver = append(lab.Unset("solve"), guideline)
	if r.hasBot {
		r.handOver = append(r.handOver, lab.Set("pieces", "0"))
	}
	return nil
}

// solveAfterTextbook plays the moves by their own rules. The finder, which knows only the guideline's,
// starts a game from the board and the pieces that they leave.
func solveAfterTextbook(scene lab.Scene) (*run, *words.Problem) {
	unsolved, _, _ := scene.With([]lab.Setting{{Name: "solve", Unset: true}, lab.Set("pieces", "0")})
	played, problem := openGame(unsolved)
	if problem != nil {
		return nil, problem
	}
	g := played.afterLastLock().game
	if g.Ended() {
		return nil, words.BadOption("solve", nothingLeftToSolve)
	}
	var left []lab.Setting
	if g.Pieces > 0 {
		board := rules.Sketch{Rows: g.Board.Lines(), ClearLines: played.start.linesLeft(&g)}
		if board.Rows == nil {
			board.ClearLines = 0
		}
		left = []lab.Setting{
			lab.Set("input", board.Text()),
			lab.Set("queue", queueLeft(&g)),
			{Name: "page", Unset: true},
			// The new board would outdate these two.
			scene.Setting("rows"),
			scene.Setting("bot"),
		}
	}
	after, _, _ := scene.With(append(lab.Unset("moves"), left...))
	r, problem := openGame(after)
	if problem != nil || g.Pieces == 0 {
		return r, problem
	}
	r.handOver = append(left, r.handOver...)
	r.readings = append(played.readings, lab.Reading{Option: "moves", Remarks: []words.Phrase{solvesAfterTextbook}})
	return r, nil
}

// queueLeft is the falling piece and those to come, as the option queue.
func queueLeft(g *rules.Game) string {
	letters := []byte{g.Falling.Brick.Letter}
	for _, brick := range g.Foreseen() {
		letters = append(letters, brick.Letter)
	}
	if g.Endless {
		return string(letters) + randomPieces
	}
	return string(letters)
}

// opensAt shows a search's verdict and its board, as the end of a solution is an empty well.
func (r *run) opensAt() (step int, mode lab.Mode, ok bool) {
	if r.solver == nil {
		return 0, "", false
	}
	return r.solver.start.step, lab.Watch, true
}

// solve does about as much work as n steps, and reports whether the search is over.
func (r *run) solve(n int) bool {
	const stepsToAPlacement = 16
	s := r.solver
	if s.finder == nil {
		return true
	}
	solution, done := s.finder.Work(1 + n/stepsToAPlacement)
	if done {
		moves, _ := rules.ReadMoves(s.start.game.Replay(solution), rules.Move{}, true)
		r.moves = append(r.moves, moves...)
		s.pieces = len(solution)
		s.finder = nil
	}
	return done
}

func (r *run) progress() words.Phrase {
	if r.solver == nil || r.solver.finder == nil {
		return ""
	}
	return searching.With(r.solver.finder.Rows, r.solver.finder.Tried)
}

// verdict is what the search came to, at the step where it starts.
func (s *solver) verdict(step int) words.Phrase {
	switch {
	case s == nil:
		return ""
	case s.finder != nil:
		return searchStopped
	case step != s.start.step:
		return ""
	case s.start.game.Ended():
		return noPieceLeft
	case s.pieces == 0:
		return noClear.With(s.tallest)
	}
	return foundClear.With(s.pieces)
}
