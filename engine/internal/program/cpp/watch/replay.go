package watch

import (
	"cmp"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// A run is surveyed whole if it is short. Of a longer one the survey sees the start, a glimpse at each keyframe, and the end.
const (
	surveyedSteps = 120_000
	surveyedWork  = 2_000_000
	glimpsedSteps = 100
	closingSteps  = 400
)

// Surveyed is the step up to which the run has been seen whole.
func (r *Run) Surveyed() int { return r.history.whole }

// Replay also writes the history, the first time.
func (r *Run) Replay(visit func(*inspect.Step)) {
	r.comeBack()
	stood, end := r.Step(), cmp.Or(r.history.end, r.reached)
	isFirst := r.history.writes == nil
	see := func(step *inspect.Step) {
		if step.IsLast = step.Number == end; isFirst {
			r.record(step)
		}
		r.Calls() // views keep the tree, and measure it as the run goes
		visit(step)
	}
	if isFirst {
		r.history.begin(end)
	}
	r.Rewind(0)
	see(r.watcher.opening())
	if isFirst {
		r.replay(min(surveyedSteps, end), surveyedWork, see)
		r.history.whole = r.Step()
		r.calls.pause()
		r.history.glimpses = r.glimpses(end)
	} else {
		r.replay(r.history.whole, maxWork, see)
	}
	for _, from := range r.history.glimpses {
		r.glimpse(from, end, isFirst, see)
	}
	r.Rewind(0)
	r.seek(stood)
}

func (r *Run) replay(to int, work int64, see func(*inspect.Step)) {
	for limit := r.machine.Work + work; r.Step() < to && r.machine.Work < limit; {
		for !r.watch(false) {
			continue
		}
		see(r.account)
	}
}

// glimpses lists the steps after which the survey looks again.
func (r *Run) glimpses(end int) (steps []int) {
	if end == r.Step() {
		return nil
	}
	steps = []int{max(end-closingSteps, r.Step())}
	for {
		kept, _ := r.keyframes.Before(max(steps[len(steps)-1]-glimpsedSteps, 0))
		if int(kept.Steps) <= r.Step() {
			slices.Reverse(steps)
			return steps
		}
		steps = append(steps, int(kept.Steps))
	}
}

func (r *Run) glimpse(from, end int, isRecording bool, see func(*inspect.Step)) {
	isClosing := from == r.history.glimpses[len(r.history.glimpses)-1]
	r.Leap(from + watched) // nothing before it need be watched
	for r.Step() < from {
		r.hurry(from)
	}
	isFirst := true
	catchUp := func(step *inspect.Step) {
		if isFirst && isClosing && isRecording {
			r.calls.resume()
		}
		if isFirst { // on what has been declared in between
			step.Touches = append(r.watcher.everyVariable(), step.Touches...)
		}
		isFirst = false
		see(step)
	}
	if isClosing {
		r.replay(end, maxWork, catchUp)
	} else {
		r.replay(from+glimpsedSteps, surveyedWork/glimpsedSteps, catchUp)
	}
}
