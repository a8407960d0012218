// Package rules reads the lines that a program prints about itself, and plays them, so that the
// program can be inspected at any step. docs/trace-format.md is the format. It knows nothing of drawing.
package rules

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/keyframes"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// The limits.
const (
	MaxEvents  = 5_000_000
	maxNames   = 100
	maxCells   = 10_000_000
	maxObjects = 1_000_000
	maxFilled  = 1_000_000_000
)

// newestFormat is the highest number that may follow @trace.
const newestFormat = 2

// Trace is a trace that has been read, and the program that plays it.
type Trace struct {
	Output   string
	Steps    int
	Ends     []int32 // for each step but the last, the end of its last line in the input
	LastLine int     // the highest that an event names
	Tables   []*Table

	IsAutomatic bool // it has all of a program's variables, and not only those that its author chose

	// How it ends.
	CutAt            int // the number of an unfinished last line; 0 for none
	OpenCalls        int
	Crashed, Stopped bool
	reason           int // for either
	crashLine        int

	initial   events // what the declarations make before the first step
	events    events
	texts     texts
	objects   []*object // by their Block, after the globals
	numbered  []*object // by their number in the trace, from 1
	decoded   map[int]inspect.Value
	bookmarks []int32

	position
	frames    []inspect.Object
	ended     map[string]*object
	calls     inspect.Calls
	account   *inspect.Step // of the step that it stands at
	keyframes keyframes.Store[restorer]
}

// position is how far a trace has been played.
type position struct {
	Printed   int // bytes of the output so far
	PrintedAt int // the step that printed the last of them
	step      int32
	next      int // the offset of an event
	line      int // of the source
	entered   int // frames so far
	test      int // the text of the last one; 0 before any
}

// Complete reports whether the program seems to have run to its end.
func (t *Trace) Complete() bool { return t.CutAt == 0 && t.OpenCalls == 0 && !t.Crashed && !t.Stopped }

// Bookmarks lists the steps that "next event" stops at, as far as they have been played.
func (t *Trace) Bookmarks() []int32 { return t.bookmarks }
