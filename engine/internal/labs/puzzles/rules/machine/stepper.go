package machine

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/keyframes"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// Program is something that makes moves on a machine.
type Program interface {
	Machine() *Machine

	// Begin puts the program at its start, on a machine that has been reset.
	// It is watched, as the move that step 0 shows, and changes no table.
	Begin()

	// Run makes up to n moves: fewer only when just the closing move is left.
	Run(n int) (made int)

	// Close makes the closing move. It is always watched.
	Close()

	// Save keeps what the program holds outside its machine.
	Save() (restore func())
}

// Stepper takes a program to any step. It runs one move ahead, so that the
// lines and the question of the next move are known, and takes that move back
// for as long as a step is being drawn.
type Stepper struct {
	program    Program
	m          *Machine
	last, next *move // next is nil at the end
	closed     bool
	keyframes  keyframes.Store[restorer]
}

// restorer puts a program and its machine back as they were.
type restorer func()

// The keyframes' limits.
const (
	maxKeyframes = 48
	maxKeptCells = 8 << 20
)

// NewStepper stands at step 0.
func NewStepper(p Program) *Stepper {
	s := &Stepper{program: p, m: p.Machine()}
	s.keyframes = keyframes.Store[restorer]{MaxCount: maxKeyframes, MaxSize: maxKeptCells}
	s.restart()
	return s
}

func (s *Stepper) restart() {
	s.closed = false
	s.last = begin(s.program)
	s.next = s.watch()
}

// Begin puts a program at step 0.
func Begin(p Program) { begin(p) }

func begin(p Program) *move {
	p.Machine().Reset()
	return p.Machine().record(p.Begin)
}

// Close makes a program's closing move.
func Close(p Program) { closeMove(p) }

func closeMove(p Program) *move {
	p.Machine().Step++
	return p.Machine().record(p.Close)
}

func (m *Machine) record(act func()) *move {
	made := &move{}
	m.Watched = true
	m.move = made
	act()
	m.Watched = false
	m.move = nil
	made.Number = int(m.Step)
	return made
}

func (s *Stepper) watch() *move {
	if s.closed {
		return nil
	}
	made := s.m.record(func() { s.closed = s.program.Run(1) == 0 })
	if s.closed {
		return closeMove(s.program)
	}
	return made
}

func (s *Stepper) watchNext() {
	s.last.changes = nil // only the next move is ever taken back
	s.next = nil
	s.next = s.watch()
}

// Step is where the stepper stands.
func (s *Stepper) Step() int { return s.last.Number }

// RanLines reports whether the last move ran any line.
func (s *Stepper) RanLines() bool { return s.last.Lines > 0 }

// Next is the coming move, or nil at the end.
func (s *Stepper) Next() *inspect.Step {
	if s.next == nil {
		return nil
	}
	return &s.next.Step
}

// Advance makes up to n moves, and watches only the last.
func (s *Stepper) Advance(n int) (made int, ended bool) {
	from := s.Step()
	if s.next != nil && n > 0 {
		s.last = s.next
		s.last.changes = nil
		if n > 1 && !s.closed {
			s.offerKeyframe()
			s.program.Run(n - 2)
			s.last = s.watch()
		}
		s.watchNext()
	}
	return s.Step() - from, s.next == nil
}

func (s *Stepper) offerKeyframe() {
	const minGap, longRun = 1 << 16, 1 << 26
	step := int(s.m.Step)
	if step < longRun && !s.keyframes.NearReader {
		return // a short run takes none until it first goes back: most only ever go to their end
	}
	size := s.m.size()
	// A gap as long as the copy keeps copying a small share of the work.
	if 2*size > maxKeptCells || !s.keyframes.Due(step, max(minGap, size)) {
		return
	}
	restoreMachine := s.m.save()
	restoreProgram := s.program.Save()
	s.keyframes.Add(step, size, func() {
		restoreMachine()
		restoreProgram()
	})
}

// Rewind goes back to step or before it, and returns where it got to.
func (s *Stepper) Rewind(step int) int {
	s.keyframes.NearReader = true
	restore, ok := s.keyframes.Before(step - 1)
	if !ok {
		s.restart()
		return s.Step()
	}
	restore()
	s.closed = false
	s.last = s.watch()
	s.watchNext()
	return s.Step()
}

// At calls show while the machine stands so many lines past the step.
func (s *Stepper) At(lines int, show func(*inspect.Step)) {
	step := s.last.Step
	kept := 0
	var changes []func()
	if s.next != nil {
		lines = min(lines, s.next.Lines)
		if lines > 0 {
			line := s.next.lines[lines-1]
			step = s.next.Step
			step.Line = line.Line
			step.Touches = slices.Clip(step.Touches[:line.touches])
			kept = line.changes
			if line.lineRead.Object != nil {
				step.Touches = append(step.Touches, line.lineRead)
			}
		}
		changes = s.next.changes[kept:]
	}
	for i := len(changes) - 1; i >= 0; i-- {
		changes[i]()
	}
	show(&step)
	for _, change := range changes {
		change()
	}
}
