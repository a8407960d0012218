package keyframes

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/stepgrid/stepgrid/engine/internal/base/proptest"
)

const minGap = 16

// play goes through some steps, where each state is its step's number. It returns how many were saved.
func play(s *Store[int], from, to, size int) (saved int) {
	for step := from; step <= to; step++ {
		if s.Due(step, minGap) {
			s.Add(step, size, step)
			saved++
		}
	}
	return saved
}

// replay is how many steps it takes to get to one.
func replay(s *Store[int], step int) int {
	start, _ := s.Before(step)
	return step - start
}

func longestReplay(s *Store[int], length int) (longest int) {
	for step := range length + 1 {
		longest = max(longest, replay(s, step))
	}
	return longest
}

func TestALongRunIsCoveredEvenly(t *testing.T) {
	for name, limits := range map[string]Store[int]{
		"by count": {MaxCount: 64},
		"by size":  {MaxCount: 1000, MaxSize: 640},
	} {
		for _, length := range []int{1000, 5000, 70_000, 300_000} {
			s := limits
			saved := play(&s, 0, length, 10)
			if got := longestReplay(&s, length); got > 2*length/64 {
				t.Errorf("%s: a replay in %d steps takes %d", name, length, got)
			}
			if len(s.frames) > 64 || saved > 8*64 {
				t.Errorf("%s: %d states were saved in %d steps, and %d kept", name, saved, length, len(s.frames))
			}
		}
	}
}

func TestGoingOverOldGroundSavesNothing(t *testing.T) {
	s := Store[int]{MaxCount: 64}
	play(&s, 0, 100_000, 1)
	if saved := play(&s, 0, 100_000, 1); saved > 0 {
		t.Errorf("%d more were saved", saved)
	}
}

func TestStatesGatherBehindTheReader(t *testing.T) {
	const length, reader = 1_000_000, 400_000
	s := Store[int]{MaxCount: 48}
	play(&s, 0, length, 1)
	s.NearReader = true
	play(&s, reader-replay(&s, reader), reader, 1)
	for back := 1; back < 10_000; back *= 3 {
		if got := replay(&s, reader-back); got > back+minGap {
			t.Errorf("going %d back replays %d", back, got)
		}
	}
	if got := longestReplay(&s, reader); got > reader/3 {
		t.Errorf("a seek far back replays %d", got)
	}
}

func TestASpliceDropsWhatFollowsAndIsCoveredAfresh(t *testing.T) {
	s := Store[int]{MaxCount: 64}
	play(&s, 0, 100_000, 1)
	kept, _ := s.Last(func(step int) bool { return step <= 5000 })
	s.Truncate(kept)
	if got, _ := s.Before(100_000); got != kept || kept == 0 || kept > 5000 {
		t.Errorf("the last state is %d, after a cut at %d", got, kept)
	}
	play(&s, kept, 6000, 1)
	if got := replay(&s, 6000); got > 6000/64 {
		t.Errorf("the end is %d steps from a state", got)
	}
}

func TestTheLimitsHoldWhateverIsDone(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		s := Store[int]{MaxCount: rapid.IntRange(1, 8).Draw(t, "count"), MaxSize: 100}
		startSize := rapid.IntRange(0, 40).Draw(t, "start")
		s.Add(0, startSize, 0)
		for range 60 {
			step := rapid.IntRange(0, 2000).Draw(t, "step")
			size := rapid.IntRange(0, 120).Draw(t, "size")
			s.NearReader = rapid.Bool().Draw(t, "near")
			switch {
			case size%10 == 9:
				s.Truncate(step)
				if last, _ := s.Before(2000); last > step {
					t.Fatalf("%d outlives a cut at %d", last, step)
				}
			case s.Due(step, minGap):
				s.Add(step, size, step)
				fits := s.MaxCount > 1 && startSize+size <= s.MaxSize
				if isKept := replay(&s, step) == 0; isKept != fits {
					t.Fatalf("a state of size %d is kept: %v", size, isKept)
				}
			}
			checkLimits(t, &s)
		}
	})
}

func checkLimits(t *rapid.T, s *Store[int]) {
	total := 0
	for _, f := range s.frames {
		total += f.size
		if replay(s, f.step) != 0 {
			t.Fatalf("step %d is not found in %v", f.step, s.frames)
		}
	}
	if _, hasStart := s.Before(0); !hasStart || total > s.MaxSize || len(s.frames) > s.MaxCount {
		t.Fatalf("it holds %v", s.frames)
	}
}

func TestStatesThatShareTheirPartsAreCountedOnce(t *testing.T) {
	// Each state has all of the one before it, and as much more as it is later.
	s := Store[int]{MaxCount: 20, MaxSize: 1000, SizeAfter: func(before, state int) int { return state - before }}
	for step := 0; step <= 900; step += 10 {
		s.Add(step, step, step)
	}
	if len(s.frames) < 10 || s.size != 900 {
		t.Errorf("%d states are kept, with a size of %d", len(s.frames), s.size)
	}
}
