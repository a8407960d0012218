package tetris

import (
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/rules/tetris"
	"github.com/stepgrid/stepgrid/engine/internal/rules/tetris/srs"
	"github.com/stepgrid/stepgrid/engine/internal/words"
)

// solver looks for a perfect clear after the scene's own moves, before the run makes any step.
type solver struct {
	start  state
	finder *srs.Finder // nil once the search is over
	pieces int         // of the solution; 0 for none
}

func fitsFinder(board tetris.Board) bool {
	const leastRows = 20
	return board.Cols == srs.Width && board.Shown >= leastRows
}

// startSolving drops the keys of a piece that has not locked, as the search takes it from the top.
func (r *run) startSolving() *words.Problem {
	s := &solver{}
	s.start.copyFrom(&r.now)
	r.eachLock(func(_, after *state, _ *tetris.Attempt) bool {
		s.start.copyFrom(after)
		return true
	})
	switch g := &s.start.game; {
	case !fitsFinder(g.Board):
		return words.BadOption("solve", needsUsualWell)
	case g.Board.Height() > tetris.TallestClear:
		return words.BadOption("solve", stackTooTall.With(g.Board.Height(), tetris.TallestClear))
	case !g.Ended():
		s.finder = g.Finder()
	}
	r.moves, r.solver = r.movesUpTo(&s.start), s
	r.handOver = append(unset("solve"), guideline)
	if r.hasBot {
		r.handOver = append(r.handOver, lab.Set("pieces", "0"))
	}
	return nil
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
		moves, _ := tetris.ReadMoves(s.start.game.Replay(solution), tetris.Move{}, true)
		r.moves, s.pieces, s.finder = append(r.moves, moves...), len(solution), nil
	}
	return done
}

func (r *run) Progress() words.Phrase {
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
	case s.pieces == 0:
		return noClear
	}
	return foundClear.With(s.pieces)
}
