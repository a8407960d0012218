package random

import "testing"

// The published test vector of SplitMix64.
func TestSequenceIsSplitMix64(t *testing.T) {
	s := New(1234567)
	for i, want := range []uint64{6457827717110365317, 3203168211198807973, 9817491932198370423, 4593380528125082431} {
		if got := s.next(); got != want {
			t.Fatalf("draw %d is %d, want %d", i, got, want)
		}
	}
}

func TestBelowScalesTheDraw(t *testing.T) {
	s := New(1234567)
	// Each is the draw above, as a fraction of 2^64, times 1000.
	for i, want := range []int{350, 173, 532, 249} {
		if got := s.Below(1000); got != want {
			t.Fatalf("draw %d is %d, want %d", i, got, want)
		}
	}
}
