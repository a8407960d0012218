// Package rules reads the lines that a program prints about itself, and plays
// them on a machine. docs/trace-format.md is the format. It knows nothing of drawing.
package rules

import "github.com/stepgrid/stepgrid/engine/internal/program/machine"

// The limits.
const (
	MaxEvents = 5_000_000
	maxNames  = 100
	maxCells  = 10_000_000
	maxFilled = 1_000_000_000
)

type verb uint8

// The first five are in the order of machine.Kind.
const (
	declareVariable verb = iota
	declareArray
	declareGrid
	declareStack
	declareQueue
	read
	write
	fill
	push
	pop
	insert
	erase
	mark
	call
	leave
	miss
	crash
	sourceLine
	code
	say
	version
	output
)

var verbs = []string{
	declareVariable: "var",
	declareArray:    "array",
	declareGrid:     "grid",
	declareStack:    "stack",
	declareQueue:    "queue",
	read:            "read",
	write:           "write",
	fill:            "fill",
	push:            "push",
	pop:             "pop",
	insert:          "insert",
	erase:           "erase",
	mark:            "mark",
	call:            "call",
	leave:           "return",
	miss:            "miss",
	crash:           "crash",
	sourceLine:      "line",
	code:            "code",
	say:             "say",
	version:         "trace",
}

// newestFormat is the highest number that may follow @trace.
const newestFormat = 2

var marks = []string{machine.Unmarked: "none", machine.Noted: "note", machine.Good: "good", machine.Bad: "bad"}

// Trace is a trace that has been read, and the program that plays it.
type Trace struct {
	Output   string
	Steps    int
	Ends     []int32 // for each step but the last, the end of its last line in the input
	LastLine int     // the highest that an @line names

	// How it ends.
	CutAt            int // the number of an unfinished last line; 0 for none
	OpenCalls        int
	Crashed          bool
	crash, crashLine int // the last one's reason and source line

	// What it uses.
	HasCalls    bool
	HasResults  bool
	HasMemoHits bool
	HasPops     bool
	Marks       [machine.Bad + 1]bool
	Function    string // the one function that is called, if there is only one
	TwoValued   []bool // by table: it holds no more than two different values, as a map of walls does

	m      machine.Machine
	events events
	sizes  [][]size // by table, of each declaration
	texts  texts
	position
}

// position is how far a trace has been played.
type position struct {
	Printed   int // bytes of the output so far
	PrintedAt int // the step that printed the last of them
	next      int // the offset of an event
	line      int // of the source
}

// Complete reports whether the program seems to have run to its end.
func (t *Trace) Complete() bool { return t.CutAt == 0 && t.OpenCalls == 0 && !t.Crashed }
