// Package watch shows a run of the VM through package inspect. Going to a step is running at full speed from a
// keyframe, and then watching the last two steps for what they read, write and compare.
package watch

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/keyframes"
	"github.com/stepgrid/stepgrid/engine/internal/program/console"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/compile"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/vm"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// The limits.
const (
	// FigureSteps is how many a figure shows.
	FigureSteps = 10_000_000
	// MaxSteps is how many a run may take.
	MaxSteps = 2_000_000_000

	// The library's work is limited too, as a single step can be a sort. These count turns of its loops.
	figureWork  = 400_000_000
	maxWork     = 2_000_000_000
	openingWork = 20_000_000 // that is done before the figure opens
	sliceWork   = 400_000    // between two chances to cancel
)

// watched is how many steps before a goal are watched, as a step's reason is the test before it.
const watched = 2

// Run is a program that stands at a step.
type Run struct {
	program    *compile.Program
	machine    *vm.Machine
	lacksInput bool
	memory     *vm.View
	keyframes  keyframes.Store[*vm.Snapshot]
	keptAt     int64 // the effort at which a keyframe was last considered
	last       int   // the figure's last step, or −1 while that is not known
	most       int   // steps that the figure may show
	reached    int   // the furthest step so far
	mistakeAt  int   // the first step that is known to have one, or 0
	account    *inspect.Step
	watcher    watcher
	history    history
	layouts    map[*tree.Class]*layout
	arrays     map[*tree.Type]*layout
	heapArrays map[int32]*tree.Type // by the type of their elements
	frames     frames
	calls      callTree
	nodes      nodeList
	outcome    *Outcome

	toStep                  func() // is set while the run is away
	isEvicted, isPastFigure bool
}

// New runs a program as far as a figure shows it, unless that takes long, and stands at step 0.
// A console program is run only to its first frame, and takes its keys from a script.
func New(program *compile.Program, input string, seed int, script *console.Script) *Run {
	const mostKeyframes, mostOfGame, mostBytes = 256, 1024, 56 << 20
	m := vm.New(program.Program, input, seed)
	r := &Run{program: program, machine: m, memory: m.View(), last: -1, layouts: map[*tree.Class]*layout{}}
	r.lacksInput = strings.TrimSpace(input) == "" && !program.IsConsole
	r.heapArrays = map[int32]*tree.Type{}
	r.keyframes = keyframes.Store[*vm.Snapshot]{MaxCount: mostKeyframes, MaxSize: mostBytes, SizeAfter: (*vm.Snapshot).SizeOfNext}
	if r.most = FigureSteps; program.IsConsole {
		m.Script, r.most, r.keyframes.MaxCount = script, MaxSteps, mostOfGame
	}
	r.watcher.Run = r
	m.Evict = r.evict
	r.frames.prepare(r)
	r.calls.prepare(r)
	if m.Run(1, maxWork); m.Steps < 0 {
		m.Limit(tooMuchWork)
	}
	first := m.Save()
	r.keyframes.Add(0, first.Size, first)
	for r.noticeEnd(); r.last < 0 && m.Work < first.Work+openingWork && m.Moments.Steps == nil && r.Step() < FigureSteps; {
		r.hurry(FigureSteps)
	}
	r.Rewind(0)
	return r
}

// Step is where it stands.
func (r *Run) Step() int { return int(r.machine.Steps) }

// hurry runs unwatched towards a step, for a short while.
func (r *Run) hurry(step int) {
	const stepsAtOnce = 1 << 15
	m := r.machine
	m.Watch(nil)
	r.watcher.forget()
	m.Run(int64(min(step-r.Step(), stepsAtOnce)), sliceWork)
	if m.Status == vm.Running && m.IsBetweenSteps() && r.Step() > r.reached {
		r.offerKeyframe()
	}
	r.noticeEnd()
}

func (r *Run) offerKeyframe() {
	const leastEffort = 1 << 16
	m := r.machine
	effort := m.Steps + 4*m.Work
	if effort-r.keptAt < leastEffort || !r.keyframes.Due(r.Step(), 1) {
		return
	}
	// Copying a byte takes far less than a step, so this keeps copying a small share of the time.
	if weight := m.Weight(); effort-r.keptAt >= leastEffort+int64(weight/64) && 2*weight < r.keyframes.MaxSize {
		r.keptAt = effort
		r.keyframes.Add(r.Step(), weight, m.Save())
	}
}

func (r *Run) noticeEnd() {
	m := r.machine
	r.reached = max(r.reached, r.Step())
	if m.Console != nil && r.Step() >= MaxSteps {
		m.Limit(tooManySteps)
	}
	isTooLong := m.Console == nil && (r.Step() == FigureSteps || m.Work > figureWork && m.IsBetweenSteps())
	if r.last < 0 && (m.Status != vm.Running || isTooLong || m.IsOutOfTime()) {
		r.last = r.Step()
	}
	if r.last < 0 && m.Work > maxWork {
		m.Limit(tooMuchWork)
		r.last, r.reached = r.Step(), r.Step()
	}
	if m.Status == vm.Failed || m.Status == vm.Limited {
		r.noteMistake()
	}
}

// Leap goes to the last keyframe before a step, if that lies ahead, and gives the step that it then stands at.
func (r *Run) Leap(step int) int {
	r.comeBack()
	if kept, has := r.keyframes.Before(step - watched); has && kept.Steps > r.machine.Steps {
		r.restore(kept)
	}
	return r.Step()
}

// Advance may stop in the middle of a step if the library works long.
func (r *Run) Advance(n int) (made int, ended bool) {
	r.comeBack()
	from := r.Step()
	goal := min(from+min(n, FigureSteps), r.most)
	if r.last >= 0 {
		goal = min(goal, r.last)
	}
	work := r.machine.Work
	for r.Step() < goal && r.machine.Work < work+sliceWork && r.Step() != r.last {
		if r.Step() < goal-watched {
			r.hurry(goal - watched)
		} else {
			r.watch(true)
		}
	}
	return r.Step() - from, r.Step() == r.last
}

func (r *Run) restore(snapshot *vm.Snapshot) {
	r.toStep, r.isEvicted, r.isPastFigure = nil, false, false
	r.machine.Restore(snapshot)
	r.watcher.forget()
}

// Rewind goes to a keyframe.
func (r *Run) Rewind(step int) int {
	kept, _ := r.keyframes.Before(max(step-watched, 0))
	r.restore(kept)
	return r.Step()
}

// seek goes to a step that has been reached before, however long that takes.
func (r *Run) seek(step int) {
	if step <= r.Step() {
		r.Rewind(step)
	}
	r.Leap(step)
	for r.Step() < step && r.Step() != r.last {
		r.Advance(step - r.Step())
	}
}

// watch runs the coming step, or a part of it, and reports whether it has ended.
func (r *Run) watch(inFull bool) bool {
	before := r.Step()
	r.watcher.begin(inFull)
	r.machine.Watch(&r.watcher)
	r.machine.Run(1, sliceWork)
	if r.noticeEnd(); r.Step() == before {
		return false
	}
	r.account = r.watcher.end()
	return true
}

// At shows the step. Each is one line.
func (r *Run) At(_ int, show func(*inspect.Step)) {
	step := r.current()
	r.Calls() // views keep the tree, so it must be brought to the step
	show(step)
}

// current is the account of the step that it stands at.
func (r *Run) current() *inspect.Step {
	switch r.comeBack(); {
	case r.account != nil && r.account.Number == r.Step():
	case r.Step() == 0:
		r.account = r.watcher.opening()
	default: // it has come here in a hurry, as to an end that it did not know of
		r.seek(r.Step())
	}
	return r.account
}

// Next watches the coming step, and comes back.
func (r *Run) Next() *inspect.Step {
	if r.comeBack(); r.Step() == r.last {
		return nil
	}
	toStep := r.mark()
	next := &inspect.Step{Number: r.Step() + 1, Lines: 1}
	if r.watch(true) {
		next = r.account
	}
	toStep()
	return next
}

// Output is what has been printed up to the step.
func (r *Run) Output() []byte { return r.machine.Output[:r.machine.Printed] }

// KnownOutput is what has been printed as far as the run has ever been.
func (r *Run) KnownOutput() []byte { return r.machine.Output }
