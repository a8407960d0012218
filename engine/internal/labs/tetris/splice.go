package tetris

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
)

// movesUpTo is a copy of the moves before a place.
func (r *run) movesUpTo(s place) []rules.Move {
	moves := slices.Clone(r.moves[:s.move])
	if s.used > 0 {
		moves = append(moves, rules.Move{Key: r.moves[s.move].Key, Count: int32(s.used)})
	}
	return moves
}

// cutMoves drops the moves after a place.
func (r *run) cutMoves(at place) {
	kept := at.move
	if at.used > 0 {
		move := &r.moves[kept]
		move.Count = int32(at.used)
		move.Total = r.lastOf(kept).Total + int32(at.used)
		kept++
	}
	r.moves = r.moves[:kept]
}

// keyBefore is the place one key earlier.
func (r *run) keyBefore(p place) place {
	if p.used == 0 {
		p = place{move: p.move - 1, used: int(r.moves[p.move-1].Count)}
	}
	p.used--
	return p
}

// lastOf is the last of the first n moves, or the zero Move.
func (r *run) lastOf(n int) rules.Move {
	if n == 0 {
		return rules.Move{}
	}
	return r.moves[n-1]
}

// splice goes back only to the start of the brick that the change touches.
func (r *run) splice(m lab.Move) (int, *words.Problem) {
	kept := len(r.moves)
	for kept > 0 && int(r.moves[kept-1].End) > m.Keep {
		kept--
	}
	added, problem := rules.ReadMoves(m.Add, r.lastOf(kept), r.now.game.Guideline)
	if problem != nil {
		return 0, problem
	}
	r.moves = append(r.moves[:kept], added...)
	r.written = len(r.moves)
	r.unplayed = 0
	r.keyframes.Truncate(r.keyframeWithin(kept).step)
	// The last kept move is made again: its brick may go on, and must explain itself if not.
	short := max(kept-1, 0)
	start := r.keyframeWithin(short)
	if r.before.step > start.step && r.before.within(short) {
		start = &r.before
	}
	r.restore(start)
	r.before.step = 0 // it may belong to the moves that are gone
	r.clears = r.clears.UpTo(r.now.step)
	return r.now.step, nil
}
