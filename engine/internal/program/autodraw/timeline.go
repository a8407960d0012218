package autodraw

import (
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// timeline is a number that changes as the run goes on.
type timeline struct {
	steps  lab.Events
	values []int32
}

func (t *timeline) set(step, value int) {
	n := len(t.values)
	switch {
	case n > 0 && int(t.values[n-1]) == value:
	case n > 0 && int(t.steps[n-1]) == step:
		t.values[n-1] = int32(value)
	default:
		t.steps = append(t.steps, int32(step))
		t.values = append(t.values, int32(value))
	}
}

func (t *timeline) at(step int) int {
	if n := len(t.steps.UpTo(step)); n > 0 {
		return int(t.values[n-1])
	}
	return 0
}

// trail is where a cursor has been.
type trail struct {
	steps lab.Events
	spots []views.Spot
	jumps int
}

func (t *trail) add(step int, spot views.Spot) {
	const longest = 1 << 16
	n := len(t.spots)
	if n == longest || n > 0 && t.spots[n-1] == spot {
		return
	}
	if n > 0 && !isBeside(t.spots[n-1], spot) {
		t.jumps++
	}
	t.steps = append(t.steps, int32(step))
	t.spots = append(t.spots, spot)
}

// upTo is the walk since the last jump. A cursor that mostly jumps, as one that a queue moves, leaves none.
func (t *trail) upTo(step int) []views.Spot {
	const longest = 600
	if 8*t.jumps > len(t.spots) {
		return nil
	}
	end := len(t.steps.UpTo(step))
	first := max(end-1, 0)
	for first > max(end-longest, 0) && isBeside(t.spots[first-1], t.spots[first]) {
		first--
	}
	return t.spots[first:end]
}
