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
	game     rules.Game
	step     int
	lastLock lockResult
}

func (s *state) copyFrom(other *state) {
	s.game.CopyFrom(&other.game)
	s.place = other.place
	s.step = other.step
	s.lastLock = other.lastLock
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
	now, before state         // before is an earlier one, near enough for splice
	last, turn  rules.Attempt // the last of the step just made, and its last turn; Key is 0 for none
	keyframes   keyframes.Store[*state]
	clears      lab.Events

	preferences
	controls
	pointed int // a bot's candidate, from 1
}

func (r *run) Abilities() lab.Abilities {
	return lab.Abilities{
		Lines:    r.lines,
		Events:   r.events,
		Progress: r.progress,
		Handle:   r.handle,
		Splice:   r.splice,
		OpensAt:  r.opensAt,
		Game:     &lab.Game{TickLength: r.tickLength, FrameKey: r.frameKey},
		View:     r.view,
		Readings: r.allReadings,
		Kinds:    r.kinds,
		Height:   r.height,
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
	a.Key = 0
	a.Locked = false
	for !a.Locked && !r.isLast(s) {
		move := &r.moves[s.move]
		s.used++
		if s.used == int(move.Count) {
			s.move++
			s.used = 0
		}
		if s.game.Press(move.Key, a) && watch != nil {
			watch()
		}
	}
	if a.Locked {
		s.lastLock.note(a, &s.game)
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
	r.pointed = 0
	for ; made < n && !r.isLast(&r.now); made++ {
		r.turn.Key = 0
		if r.moves[r.now.move].Key == rules.BotDrop {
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

func (r *run) allReadings() []lab.Reading {
	if r.unplayed == 0 {
		return r.readings
	}
	unplayed := lab.Reading{Option: "moves", Remarks: []words.Phrase{movesAfterEnd.With(r.unplayed)}}
	return append(slices.Clip(r.readings), unplayed)
}

// Rewind stops short of the step, as it is the step's own move that leaves its explanation behind.
func (r *run) Rewind(step int) int {
	r.restore(r.keyframeBefore(max(step-1, 0)))
	return r.now.step
}

func (r *run) restore(s *state) {
	r.now.copyFrom(s)
	r.last = rules.Attempt{}
	r.turn = rules.Attempt{}
	r.pointed = 0
}

func (r *run) events() lab.Events { return r.clears }

// eachLock replays a copy from the start, until visit returns false. It gets the states before and after each lock.
func (r *run) eachLock(visit func(before, after *state, a *rules.Attempt) bool) {
	var before, after state
	var a rules.Attempt
	after.copyFrom(r.keyframeBefore(0))
	for !r.isLast(&after) {
		before.copyFrom(&after)
		r.playBrick(&after, &a, nil)
		if !a.Locked || !visit(&before, &after, &a) {
			return
		}
	}
}
