package watch

import "github.com/stepgrid/stepgrid/engine/internal/program/inspect"

// A run is away from its step while it is taken past the figure's end, or has given its memory to another.

// mark gives a way back to the current step. Memory could not hold a heavy state twice, so that is run to again.
func (r *Run) mark() (toStep func()) {
	const mostCopied = 96 << 20
	step, account := r.Step(), r.current()
	if r.machine.Weight() > mostCopied {
		return func() { r.seek(step) }
	}
	stood, test, followsReturn := r.machine.Save(), r.watcher.leading, r.watcher.followsReturn
	return func() {
		r.restore(stood)
		r.account, r.watcher.leading, r.watcher.followsReturn = account, test, followsReturn
	}
}

// evict frees a large run, as when its code has been edited. If it is shown again after all, it is run again.
func (r *Run) evict() {
	if r.isEvicted {
		return
	}
	step := r.Step()
	if r.isPastFigure {
		step = r.last
	}
	r.keyframes.Truncate(0)
	r.machine.Drop()
	r.frames.open, r.nodes = []inspect.Object{r.frames.open[0]}, nodeList{}
	r.isEvicted, r.isPastFigure = true, false
	r.toStep = func() { r.seek(step) }
}

// comeBack does nothing unless the run is away. Each way back starts by restoring a snapshot.
func (r *Run) comeBack() {
	if r.toStep != nil {
		r.toStep()
	}
}
