package watch

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/vm"
)

// A console program's run grows as it is played, and may go another way from any step.

// surveyedOfGame is how many of its first steps are surveyed whole.
const surveyedOfGame = 60_000

// Machine is for reading the console and the clock at the step.
func (r *Run) Machine() *vm.Machine {
	r.comeBack()
	return r.machine
}

// IsAtEnd reports whether it stands at its last step.
func (r *Run) IsAtEnd() bool { return r.Step() == r.last }

// Reroute follows a change to the script after so many of its strokes. It goes back as far as it must, and gives that step.
func (r *Run) Reroute(kept int) int {
	m := r.Machine()
	if !m.Fits(kept) {
		state, _ := r.keyframes.Last(func(s *vm.Snapshot) bool { return s.Fits(m.Script, kept) })
		r.restore(state)
	}
	step := r.Step()
	m.Forget()
	r.keyframes.Truncate(step)
	r.keptAt = min(r.keptAt, m.Steps+4*m.Work)
	r.last, r.reached, r.outcome = -1, step, nil
	if r.mistakeAt > step {
		r.mistakeAt = 0
	}
	if r.history.end > step {
		r.ForgetSurvey()
	}
	r.noticeEnd()
	return step
}

// ForgetSurvey has the next Replay write the history anew.
func (r *Run) ForgetSurvey() {
	r.history, r.calls = history{}, callTree{}
	r.calls.prepare(r)
}

// IsSurveyed reports whether the history is that of the run as it now is.
func (r *Run) IsSurveyed() bool { return r.history.writes != nil && r.history.end == r.SurveyEnd() }

// landmarks are the steps of ever fewer of the frames: the first 32, every second of the next 32, and so on.
// A survey goes by them, so that it depends on the scene alone, and seldom has to be taken again as a game goes on.
func (r *Run) landmarks() (steps []int) {
	frames := r.machine.Moments.Steps
	for count, stride := 1, 1; count <= len(frames); count += stride {
		steps = append(steps, int(frames[count-1]))
		if count == 32*stride {
			stride *= 2
		}
	}
	return steps
}

// SurveyEnd is the step up to which a game is surveyed. Its length must be known.
func (r *Run) SurveyEnd() int {
	if steps := r.landmarks(); steps != nil {
		return steps[len(steps)-1]
	}
	return min(r.reached, surveyedOfGame)
}

// glimpsesOfGame lead up to some of the landmarks, as that is when a game draws its board.
func (r *Run) glimpsesOfGame(end int) (all []stretch) {
	const most, longest = 6, 8000
	steps := slices.DeleteFunc(r.landmarks(), func(step int) bool { return step <= r.Step() })
	if len(steps) == 0 {
		steps = []int{end}
	}
	from := r.Step()
	for i, step := range steps {
		if left := len(steps) - 1 - i; left%((len(steps)+most-1)/most) == 0 {
			all = append(all, stretch{max(step-longest, from), step})
			from = step
		}
	}
	return all
}
