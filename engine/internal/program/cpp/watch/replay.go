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
	stood, end, whole := r.Step(), r.reached, surveyedSteps
	if r.machine.Console != nil {
		end, whole = r.SurveyEnd(), surveyedOfGame
	}
	end = cmp.Or(r.history.end, end)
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
		r.replay(min(whole, end), surveyedWork, see)
		r.history.whole = r.Step()
		r.calls.pause()
		r.history.glimpses = r.glimpses(end)
	} else {
		r.replay(r.history.whole, maxWork, see)
	}
	for _, glimpse := range r.history.glimpses {
		r.glimpse(glimpse, isFirst, see)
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

// A stretch is the steps after one, up to another.
type stretch struct{ from, to int }

// glimpses lists where the survey looks again.
func (r *Run) glimpses(end int) (all []stretch) {
	switch {
	case end == r.Step():
		return nil
	case r.machine.Console != nil:
		return r.glimpsesOfGame(end)
	}
	all = []stretch{{max(end-closingSteps, r.Step()), end}}
	for {
		kept, _ := r.keyframes.Before(max(all[len(all)-1].from-glimpsedSteps, 0))
		if int(kept.Steps) <= r.Step() {
			slices.Reverse(all)
			return all
		}
		all = append(all, stretch{int(kept.Steps), int(kept.Steps) + glimpsedSteps})
	}
}

func (r *Run) glimpse(s stretch, isRecording bool, see func(*inspect.Step)) {
	from, isClosing := s.from, s == r.history.glimpses[len(r.history.glimpses)-1]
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
		r.replay(s.to, maxWork, catchUp)
	} else {
		r.replay(s.to, surveyedWork/glimpsedSteps, catchUp)
	}
}
