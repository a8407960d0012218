// Package keyframes keeps some of a run's states, so that going back is a short
// replay. It does not know what a state holds, or how one is saved and restored.
package keyframes

import (
	"math"
	"slices"
)

// Store holds states by step, within its limits. They are spread evenly over the
// run, however long it grows. The one at step 0, if there is one, is always kept.
type Store[State any] struct {
	MaxCount int
	MaxSize  int // of all the states together, in the unit that Add is given; 0 for no limit

	// NearReader keeps the states close together round the one added last, and far apart elsewhere.
	// It is for a run so long that an even spread would make each step back a wait.
	NearReader bool

	// SizeAfter is for states that share their parts. It gives what one adds to the state before it.
	SizeAfter func(before, state State) int

	frames []frame[State] // by step
	size   int
	next   int // the first step at which an even spread wants another
}

type frame[State any] struct {
	step, size int
	state      State
}

// Due reports whether a state is wanted at a step. None is within minGap steps after another.
func (s *Store[State]) Due(step, minGap int) bool {
	if !s.NearReader && step < s.next {
		return false
	}
	return step-s.stepBefore(s.countUpTo(step)) >= minGap
}

// Add keeps the state at a step that has none, and drops others to make room.
// A state that could never fit is not kept.
func (s *Store[State]) Add(step, size int, state State) {
	if step > 0 && !s.hasRoomFor(size) {
		return
	}
	at := s.countUpTo(step)
	s.frames = slices.Insert(s.frames, at, frame[State]{step, size, state})
	s.size += size
	s.resize(at)
	s.resize(at + 1)
	for len(s.frames) > 1 && s.isOverfull() {
		s.thin(step)
	}
	s.planNext()
}

// Before is the last state at or before a step.
func (s *Store[State]) Before(step int) (state State, ok bool) {
	count := s.countUpTo(step)
	if count == 0 {
		return state, false
	}
	return s.frames[count-1].state, true
}

// Last is the last state that passes a test.
func (s *Store[State]) Last(passes func(State) bool) (state State, ok bool) {
	for i := len(s.frames) - 1; i >= 0; i-- {
		if passes(s.frames[i].state) {
			return s.frames[i].state, true
		}
	}
	return state, false
}

// Truncate drops the states after a step, for when the run is to go another way from there.
func (s *Store[State]) Truncate(step int) {
	s.remove(s.countUpTo(step), len(s.frames))
	s.planNext()
}

// countUpTo counts the states at or before a step.
func (s *Store[State]) countUpTo(step int) int {
	count := len(s.frames)
	for count > 0 && s.frames[count-1].step > step {
		count--
	}
	return count
}

// stepBefore is where a replay would start without the state at an index.
func (s *Store[State]) stepBefore(index int) int {
	if index == 0 {
		return 0
	}
	return s.frames[index-1].step
}

func (s *Store[State]) isOverfull() bool {
	return len(s.frames) > s.MaxCount || s.MaxSize > 0 && s.size > s.MaxSize
}

// hasRoomFor reports whether a state would fit, with all dropped that may be.
func (s *Store[State]) hasRoomFor(size int) bool {
	count := 1
	if len(s.frames) > 0 && s.frames[0].step == 0 {
		count++
		size += s.frames[0].size
	}
	return count <= s.MaxCount && (s.MaxSize == 0 || size <= s.MaxSize)
}

func (s *Store[State]) remove(from, to int) {
	for _, f := range s.frames[from:to] {
		s.size -= f.size
	}
	s.frames = slices.Delete(s.frames, from, to)
	s.resize(from)
}

// resize is for a state that has come to follow another.
func (s *Store[State]) resize(index int) {
	if s.SizeAfter != nil && index > 0 && index < len(s.frames) {
		f := &s.frames[index]
		s.size -= f.size
		f.size = s.SizeAfter(s.frames[index-1].state, f.state)
		s.size += f.size
	}
}

// planNext spaces the coming states as a full store would have them. Any closer, they would only be dropped again.
func (s *Store[State]) planNext() {
	s.next = 0
	if len(s.frames) == 0 {
		return
	}
	last := s.frames[len(s.frames)-1]
	room := s.MaxCount
	if s.MaxSize > 0 && last.size > 0 {
		room = min(room, s.MaxSize/last.size)
	}
	s.next = last.step + last.step/max(room, 1)
}

// thin drops the state that is least missed. In an even stretch that is as true of every second one
// from there on, and they go too, which spares a search for each.
func (s *Store[State]) thin(newest int) {
	at := s.leastMissed(newest)
	least := s.holeWithout(at)
	s.remove(at, at+1)
	if s.NearReader {
		return
	}
	for i := at + 1; i < len(s.frames) && s.frames[i].step != newest && s.holeWithout(i) == least; i++ {
		s.remove(i, i+1)
	}
}

func (s *Store[State]) holeWithout(index int) int {
	return s.frames[min(index+1, len(s.frames)-1)].step - s.stepBefore(index)
}

// leastMissed finds the state that leaves the smallest hole; near the reader, for its distance from the newest.
func (s *Store[State]) leastMissed(newest int) (best int) {
	bestCost := math.Inf(1)
	for i, f := range s.frames {
		cost := float64(s.holeWithout(i))
		if s.NearReader {
			cost /= float64(max(f.step-newest, newest-f.step, 1))
		}
		if cost < bestCost && f.step != 0 && f.step != newest {
			best = i
			bestCost = cost
		}
	}
	return best
}
