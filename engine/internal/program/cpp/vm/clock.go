package vm

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/console"
)

// What a console program's work takes of virtual time. Stored games depend on these, so they may never change.
// They are about what a Windows console takes, but for a step, which must be slow enough for a phone to keep up with.
const (
	stepTime    = 200
	controlTime = 25 * console.Microsecond // to move the cursor, set a colour and the like
	printTime   = 8 * console.Microsecond
	byteTime    = console.Microsecond // for each that is printed
	cellTime    = stepTime            // for each cell that a call fills or copies
	pollTime    = 40 * console.Microsecond
	commandTime = 20 * console.Millisecond
)

// nanosecondsPerStep is how fast the clock of any other program goes.
const nanosecondsPerStep = 10

// Wait is what a program stands still for. Each wait ends a step, so that a figure can stop there.
type Wait struct {
	IsSet   bool
	ForKey  bool
	ForLine bool
	Until   int64 // or console.Never
	retries bool  // the call is made again afterwards
}

// Moments lists the steps at which a frame that looks new was finished, as far as the run has ever been.
type Moments struct {
	Steps []int32
	Times []int32 // in milliseconds, with a while added for each key that came at once
}

// Clock is the virtual time, in nanoseconds.
func (m *Machine) Clock() int64 {
	if m.Console == nil {
		return max(m.Steps, 0) * nanosecondsPerStep
	}
	return m.consoleClock()
}

func (p *position) consoleClock() int64 { return max(p.Steps, 0)*stepTime + p.passed }

func (m *Machine) now() console.Now { return console.Now{Step: int32(m.Steps + 1), Time: m.Clock()} }

// Deadline is the time at which the script ends a console program's run.
func (m *Machine) Deadline() int64 { return m.Console.Deadline(m.Script) }

func (m *Machine) wakesAt() int64 {
	if m.Wait.ForKey {
		return min(m.Wait.Until, m.Console.NextAt(m.Script, m.Clock()))
	}
	return m.Wait.Until
}

// IsOutOfTime reports whether a console program has come to the end of its script. With a longer one it would go on.
func (m *Machine) IsOutOfTime() bool {
	switch {
	case m.Console == nil || m.Status != Running || m.isMidStep || m.Steps < 0:
		return false
	case m.Wait.IsSet:
		return m.wakesAt() > m.Deadline()
	}
	return m.Clock() >= m.Deadline()
}

// play is run for a console program. It stops at each step that time has a say in.
func (m *Machine) play(steps int64) {
	goal := m.Steps + steps
	for m.Status == Running && m.Steps < goal && m.workLeft > 0 && !m.IsOutOfTime() {
		m.stepsLeft, m.isMidStep = goal-m.Steps, true
		if m.Wait.IsSet {
			m.wake()
		}
		m.spend(0)
		m.run()
		m.isMidStep = m.stepsLeft > 0 && m.Status == Running
		if m.Status != Running || !m.isMidStep && m.Clock() >= m.Console.Due() {
			m.Console.Finish(console.Now{Step: int32(m.Steps), Time: m.Clock()})
			m.noteFrame()
		}
	}
}

// spend lets time pass, and has the run stop at the first step that ends after something falls due.
func (m *Machine) spend(length int64) {
	m.passed += length
	m.noteFrame()
	left := min(m.Deadline(), m.Console.Due()) - m.Clock()
	m.stepsLeft = min(m.stepsLeft, max((left+stepTime-1)/stepTime, 1))
}

func (m *Machine) noteFrame() {
	const lingering = 250 // so that a replay shows what the key answers
	at, all := m.Console.Frame.ChangedAt, &m.Moments
	if count := len(all.Steps); at.Step > 0 && (count == 0 || all.Steps[count-1] < at.Step) {
		all.Steps = append(all.Steps, at.Step)
		all.Times = append(all.Times, int32(at.Time/console.Millisecond)+int32(lingering*m.Console.Lingered))
	}
}

// wait finishes the frame, and ends a step.
func (m *Machine) wait(w Wait) {
	m.Console.Finish(m.now())
	m.noteFrame()
	m.Wait = w
	m.Wait.IsSet = true
	m.Steps++
	m.stepsLeft = 0
}

func (m *Machine) wake() {
	w := m.Wait
	m.passed += max(m.wakesAt()-m.Clock(), 0)
	m.Wait = Wait{}
	if arrived := m.Console.Arrived; w.ForKey {
		m.Console.CatchUp(m.Script, m.Clock())
		if m.Console.Arrived == arrived && m.Console.Ask(m.Script, m.Clock()) {
			m.Console.Lingered++
		}
	}
	if w.retries {
		m.isRetrying = true
		m.execute(&m.code[m.pc-1])
		m.isRetrying = false
	}
}

// poll is for a call that asks for the time or a key. Which says what of.
func (m *Machine) poll(which uint64) {
	const mostCallers, prime = 6, 1099511628211
	place := which
	for depth := len(m.Frames) - 1; depth >= max(len(m.Frames)-mostCallers, 0); depth-- {
		place = (place ^ uint64(m.Place(depth))) * prime
	}
	m.Console.Poll(place, m.now())
	m.spend(pollTime)
}

// Fits reports whether a state is still on the run's way, now that its script has changed after so many strokes.
func (s *Snapshot) Fits(script *console.Script, kept int) bool {
	return s.Steps <= 0 || s.fits(s.console, script, kept)
}

// Fits is that of a snapshot of the machine as it stands.
func (m *Machine) Fits(kept int) bool { return m.fits(m.Console, m.Script, kept) }

// fits needs that the program has seen no stroke that has changed, and could have seen none that is new.
func (p *position) fits(c *console.Console, script *console.Script, kept int) bool {
	return c.Arrived <= kept && p.consoleClock() < min(c.Deadline(script), c.FirstNew(script, kept))
}

// Forget drops what is known of the run past the step that it stands at, as it is to go another way from there.
func (m *Machine) Forget() {
	count, _ := slices.BinarySearch(m.Moments.Steps, int32(m.Steps+1))
	m.Moments = Moments{m.Moments.Steps[:count], m.Moments.Times[:count]}
	m.Output = m.Output[:m.Printed]
	m.Warnings = slices.DeleteFunc(slices.Clone(m.Warnings), func(w Mistake) bool {
		if w.Step > m.Steps {
			delete(m.warned, w.Span)
		}
		return w.Step > m.Steps
	})
}
