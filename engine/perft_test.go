package engine

import (
	"context"
	"errors"
	"math"
	"testing"
)

func TestPerftReportsProgressAndCanBeCancelled(t *testing.T) {
	last := 0.0
	if count, err := Perft(t.Context(), "IIIII", func(share float64) { last = share }); count != 1_725_571 || err != nil || math.Abs(last-1) > 1e-9 {
		t.Errorf("got %d, %v, at %v of the work", count, err, last)
	}
	// This one would take days.
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := Perft(ctx, "TTTTTTTTTT", func(float64) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
