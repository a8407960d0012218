package tetris

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/keyframes"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
)

const (
	maxKeyframes = 512
	keyframeGap  = 16 // the fewest steps between two
)

// place is how much of a replay has been used.
type place struct {
	move int // the index of the next move
	used int // how many of that move's repeats are done
}

// state is the game at a step.
type state struct {
	place
	game rules.Game
	step int
	feat feat // of the last piece to lock
}

func (s *state) copyFrom(other *state) {
	s.game.CopyFrom(&other.game)
	s.place, s.step, s.feat = other.place, other.step, other.feat
}

// within reports whether the state has used nothing past the first n moves.
func (s *state) within(n int) bool { return s.move < n || s.move == n && s.used == 0 }

// run replays moves. A step is one brick: its keys until it locks, or until the moves end.
type run struct {
	seed     int
	start    start
	readings []lab.Reading

	moves    []rules.Move
	written  int // how many of them are in the text
	unplayed int // the keys there that come after the end of the game

	// handOver is set while the last of the moves are a bot's or the solver's, which have no text. It stops them.
	handOver []lab.Setting
	solver   *solver

	hasBot      bool
	now, before state         // before is an earlier one, near enough for Splice
	last, turn  rules.Attempt // the last of the step just made, and its last turn; Key is 0 for none
	keyframes   keyframes.Store[*state]
	clears      lab.Events

	preferences
	hands
	pointed int // a bot's candidate, from 1
}

func (r *run) Abilities() lab.Abilities {
	return lab.Abilities{
		Lines:    r.Lines,
		Events:   r.Events,
		Progress: r.Progress,
		Handle:   r.Handle,
		Splice:   r.Splice,
		OpensAt:  r.OpensAt,
		Game:     &lab.Game{TickLength: r.TickLength, FrameKey: r.frameKey},
		View:     func() []lab.Setting { return r.View() },
		Readings: r.Readings,
	}
}

// startKeyframes keeps the state at step 0, so that every step has one before it.
func (r *run) startKeyframes() {
	r.keyframes = keyframes.Store[*state]{MaxCount: maxKeyframes}
	r.addKeyframe()
}

func (r *run) addKeyframe() {
	saved := &state{}
	saved.copyFrom(&r.now)
	r.keyframes.Add(saved.step, 0, saved)
}

func (r *run) keyframeBefore(step int) *state {
	saved, _ := r.keyframes.Before(step)
	return saved
}

// keyframeWithin is the last that has used nothing past the first n moves.
func (r *run) keyframeWithin(n int) *state {
	saved, _ := r.keyframes.Last(func(s *state) bool { return s.within(n) })
	return saved
}

func (r *run) isLast(s *state) bool { return s.move == len(r.moves) || s.game.Ended() }

// playBrick makes one step. It leaves each attempt in a, and calls watch.
func (r *run) playBrick(s *state, a *rules.Attempt, watch func()) {
	s.step++
	for a.Key, a.Locked = 0, false; !a.Locked && !r.isLast(s); {
		move := &r.moves[s.move]
		if s.used++; s.used == int(move.Count) {
			s.move, s.used = s.move+1, 0
		}
		if s.game.Press(move.Key, a) && watch != nil {
			watch()
		}
	}
	if a.Locked {
		s.feat.note(a, &s.game)
	}
}

func (r *run) Advance(n int) (made int, ended bool) {
	if r.solver != nil && !r.solve(n) {
		return 0, false
	}
	noteTurn := func() {
		if isTurn(r.last.Key) {
			r.turn = r.last
		}
	}
	for r.pointed = 0; made < n && !r.isLast(&r.now); made++ {
		if r.turn.Key = 0; r.moves[r.now.move].Key == rules.BotDrop {
			r.playBrick(&r.now, &r.last, nil)
		} else {
			r.before.copyFrom(&r.now)
			r.playBrick(&r.now, &r.last, noteTurn)
		}
		if r.last.Locked && r.keyframes.Due(r.now.step, keyframeGap) {
			r.addKeyframe()
		}
		if r.last.Locked && r.last.Cleared != 0 {
			r.clears.Add(r.now.step)
		}
	}
	ended = r.isLast(&r.now)
	if ended && r.now.move < r.written {
		r.unplayed = int(r.lastOf(r.written).Total-r.lastOf(r.now.move).Total) - r.now.used
	}
	return made, ended
}

func (r *run) Readings() []lab.Reading {
	if r.unplayed == 0 {
		return r.readings
	}
	return append(slices.Clip(r.readings), lab.Reading{Option: "moves", Remarks: []words.Phrase{movesAfterEnd.With(r.unplayed)}})
}

// Rewind stops short of the step, as it is the step's own move that leaves its explanation behind.
func (r *run) Rewind(step int) int {
	r.restore(r.keyframeBefore(max(step-1, 0)))
	return r.now.step
}

func (r *run) restore(s *state) {
	r.now.copyFrom(s)
	r.last, r.turn, r.pointed = rules.Attempt{}, rules.Attempt{}, 0
}

func (r *run) Events() lab.Events { return r.clears }

// eachLock replays a copy from the start, until visit returns false. It gets the states before and after each lock.
func (r *run) eachLock(visit func(before, after *state, a *rules.Attempt) bool) {
	var before, after state
	var a rules.Attempt
	for after.copyFrom(r.keyframeBefore(0)); !r.isLast(&after); {
		before.copyFrom(&after)
		if r.playBrick(&after, &a, nil); !a.Locked || !visit(&before, &after, &a) {
			return
		}
	}
}

// movesUpTo is a copy of the moves before a place.
func (r *run) movesUpTo(s place) []rules.Move {
	moves := append([]rules.Move(nil), r.moves[:s.move]...)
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
		move.Count, move.Total = int32(at.used), r.lastOf(kept).Total+int32(at.used)
		kept++
	}
	r.moves = r.moves[:kept]
}

// keyBefore is the place one key earlier.
func (r *run) keyBefore(p place) place {
	if p.used == 0 {
		p = place{p.move - 1, int(r.moves[p.move-1].Count)}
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

// Splice goes back only to the start of the brick that the change touches.
func (r *run) Splice(m lab.Move) (int, *words.Problem) {
	kept := len(r.moves)
	for kept > 0 && int(r.moves[kept-1].End) > m.Keep {
		kept--
	}
	added, problem := rules.ReadMoves(m.Add, r.lastOf(kept), r.now.game.Guideline)
	if problem != nil {
		return 0, problem
	}
	r.moves = append(r.moves[:kept], added...)
	r.written, r.unplayed = len(r.moves), 0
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
