package watch

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/vm"
)

// Outcome is how a run ends, which may be long after its figure does.
type Outcome struct {
	Status   vm.Status // Running for a console program that has come to the end of its keys
	Ending   vm.Mistake
	Warnings []vm.Mistake
	Output   []byte
	Steps    int
}

// Conclude takes the run a little further past the figure's last step, at which it must stand.
// It gives nil while the run has not ended.
func (r *Run) Conclude() *Outcome {
	const stepsAtOnce, workAtOnce = 1 << 23, 1 << 21
	m := r.machine
	if r.outcome != nil {
		return r.outcome
	}
	if r.isEvicted {
		r.comeBack()
	}
	if m.Status == vm.Running && m.Console == nil {
		if !r.isPastFigure {
			r.toStep, r.isPastFigure = r.mark(), true
		}
		m.Watch(nil)
		m.Run(min(MaxSteps-m.Steps, stepsAtOnce), workAtOnce)
	}
	switch {
	case m.Console != nil:
	case m.Status == vm.Running && m.Steps == MaxSteps:
		m.Limit(tooManySteps)
	case m.Status == vm.Running && m.Work > maxWork:
		m.Limit(tooMuchWork)
	case m.Status == vm.Running:
		return nil
	}
	r.outcome = &Outcome{m.Status, m.Ending, m.Warnings, r.Output(), min(r.Step(), MaxSteps)}
	r.comeBack()
	return r.outcome
}

// Progress says how far Conclude has come.
func (r *Run) Progress() words.Phrase {
	if !r.isPastFigure {
		return ""
	}
	return pastTheFigure.With(int(r.machine.Steps / 1_000_000))
}
func (r *Run) noteMistake() {
	if r.mistakeAt == 0 || r.Step() < r.mistakeAt {
		r.mistakeAt = r.Step()
	}
}

// MistakeAt is the figure's first step that is known to go wrong, or 0.
func (r *Run) MistakeAt() int { return r.mistakeAt }
