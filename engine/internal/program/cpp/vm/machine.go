package vm

import (
	"github.com/stepgrid/stepgrid/engine/internal/program/console"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
)

// The limits of a run.
const (
	MaxMemory = 256 << 20
	MaxCalls  = 1_000_000
	MaxOutput = 16 << 20
)

// Status says whether a run goes on, and else how it has ended.
type Status uint8

// The statuses.
const (
	Running Status = iota
	Finished
	Failed
	Limited
)

// Frame is an open call.
type Frame struct {
	resume   int32 // in the caller
	Base     int32 // its first register
	Function int32
	Began    int32 // the step before its first
}

// Watcher is told what a run does, at the cost of speed.
type Watcher interface {
	Note(index int32, registers *[MaxRegisters]uint64)
	Wrote(pointer uint64, size int) // by a native
	Warned(Mistake)
}

// position is the part of a machine's state that is copied as it is.
type position struct {
	Steps   int64 // that have ended. Step 0 is the start of the author's first function
	Work    int64 // done by the library, in turns of a loop or their like
	Status  Status
	Ending  Mistake // if it has Failed or been Limited
	Printed int     // bytes of Output so far
	Reads   int     // how often it has read standard input

	FailedReads, Misreads int // of numbers there; and of those, the ones that found something else

	RecursiveCalls int // of functions that can reach themselves

	pc         int32
	callsLimit int // frames at which the author's open calls must be counted again
	top        int // of the arena
	used       int // bytes, as the limit counts them
	serial     uint32
	outside    outside
	throwsOn   uint64 // the states of cin
	thrown     exception

	// Of a console program.
	Wait         Wait
	passed       int64 // time, besides that of the steps
	inputTyped   int   // bytes
	commandsDone int   // of the line that system has been given
	isMidStep    bool
}

// Machine is a run of a program.
type Machine struct {
	*Program
	position
	memory
	Frames   []Frame
	Output   []byte    // as far as the run has ever been
	Warnings []Mistake // the first for each place in the code, likewise

	Console *console.Console // nil unless it is a console program
	Script  *console.Script
	Moments Moments

	// Evict is called when another machine needs the room. It may Drop this one.
	Evict func()

	stack   []uint64
	files   []file
	disk    []stored
	caught  []exception
	input   []byte
	seed    int64
	watcher Watcher
	code    []Instruction
	warned  map[token.Span]bool
	buffer  []byte // for natives
	dropped capacities
	spare   spare

	stepsLeft, workLeft int64
	isRetrying          bool // a native is called again, after it has waited
}

// New stands before the program's first instruction.
func New(p *Program, input string, seed int) *Machine {
	evictLarge()
	m := &Machine{Program: p, code: p.fast, input: []byte(p.Source.Encoding.Encode(input)), seed: int64(seed), warned: map[token.Span]bool{}}
	if p.IsConsole {
		m.Console, m.Script = console.New(p.Source.IsWindows, p.Source.Encoding), &console.Script{}
	}
	m.Steps = -1
	m.callsLimit = MaxCalls
	m.stack = make([]uint64, 2*MaxRegisters)
	m.Frames = append(make([]Frame, 0, 256), Frame{})
	m.openStandardFiles()
	m.allocateStatics()
	return m
}

// Run goes on until so many steps have ended, or the library has done so much work, or the program ends.
// Its end, however it comes, is a step too.
func (m *Machine) Run(steps, work int64) {
	m.stepsLeft, m.workLeft = steps, work
	if m.Console == nil {
		m.run()
	} else {
		m.play(steps)
	}
	m.Work += work - m.workLeft
}

func (m *Machine) run() {
	for m.Status == Running && m.stepsLeft > 0 && m.workLeft > 0 {
		m.Steps += m.stepsLeft
		in := m.dispatch()
		m.Steps -= m.stepsLeft
		if in != nil {
			m.execute(in)
		}
	}
}

// IsBetweenSteps reports whether a run has stopped at the end of a step, and not within the library's work.
func (m *Machine) IsBetweenSteps() bool { return m.Wait.IsSet || m.pc > 0 && m.code[m.pc-1].Op == Step }

// Watch starts telling a watcher, or for nil stops.
func (m *Machine) Watch(w Watcher) {
	if (w == nil) != (m.watcher == nil) {
		m.pc = m.translated(m.pc)
		for i := range m.Frames {
			m.Frames[i].resume = m.translated(m.Frames[i].resume)
		}
	}
	m.watcher = w
	if m.code = m.fast; w != nil {
		m.code = m.Watched
	}
}

// translated is the place after the same instruction in the other code.
func (m *Machine) translated(pc int32) int32 {
	switch {
	case pc == 0:
		return 0
	case m.watcher == nil:
		return m.toWatched[pc-1] + 1
	}
	return m.toFast[pc]
}

// jumpTo takes a place in the watched code.
func (m *Machine) jumpTo(pc int32) {
	if m.pc = pc; m.watcher == nil {
		m.pc = m.toFast[pc]
	}
}

// Place is the instruction of the watched code that an open call has come to.
func (m *Machine) Place(depth int) int32 {
	pc := m.pc
	if depth+1 < len(m.Frames) {
		pc = m.Frames[depth+1].resume
	}
	if m.watcher == nil {
		return m.toWatched[max(pc-1, 0)]
	}
	return max(pc-1, 0)
}

// Registers are those of an open call.
func (m *Machine) Registers(depth int) *[MaxRegisters]uint64 {
	return (*[MaxRegisters]uint64)(m.stack[m.Frames[depth].Base:])
}

func (m *Machine) site() *Site { return &m.Sites[m.Place(len(m.Frames)-1)] }

// Span is the author's code that is being run, or that has called the library.
func (m *Machine) Span() token.Span {
	for depth := len(m.Frames) - 1; depth >= 0; depth-- {
		if span := m.Sites[m.Place(depth)].Span; span.To > 0 {
			return span
		}
	}
	return token.Span{}
}

// charge counts work on so many bytes.
func (m *Machine) charge(bytes int) {
	const bytesPerTurn = 64
	m.workLeft -= int64(bytes / bytesPerTurn)
}
