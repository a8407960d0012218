// Package trace reads the lines that a program prints about itself, and plays
// them on a machine. docs/trace-format.md is the format. It knows nothing of drawing.
package trace

import (
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/machine"
	"github.com/stepgrid/stepgrid/engine/internal/text"
)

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
	"var", "array", "grid", "stack", "queue", "read", "write", "fill", "push", "pop", "mark", "call", "return",
	"miss", "crash", "line", "code", "say", "trace",
}

// In the order of machine.Mark.
var marks = []string{"none", "note", "good", "bad"}

// event is a line of a trace, ready to play.
type event struct {
	value       int
	row, column int32
	verb        verb
	table       uint8
	endsStep    bool
	notable     bool
	remembered  bool // a return that looks like a memo's answer
}

// Trace is a trace that has been read, and the program that plays it.
type Trace struct {
	Code                              []string
	Output                            string
	Steps                             int
	Ends                              []int32 // for each step but the last, the end of its last line in the input
	CutAt                             int     // the number of an unfinished last line; 0 for none
	Crashed                           bool
	OpenCalls                         int // at the end
	HasCalls, HasResults, HasMemoHits bool
	Marks                             [4]bool // by machine.Mark, those that it uses
	Function                          string  // the one function that is called, if there is only one

	TwoValued []bool // by table: it holds no more than two different values, as a map of walls does
	HasPops   bool

	crash, crashLine int // the last one's reason and source line

	Printed   int // bytes of the output so far
	PrintedAt int // the step that printed the last of them

	m      machine.Machine
	events []event
	texts  texts
	next   int // event
	line   int // of the source
}

// Complete reports whether the program seems to have run to its end.
func (t *Trace) Complete() bool { return t.CutAt == 0 && t.OpenCalls == 0 && !t.Crashed }

// texts packs any value in a number: a whole number is itself, doubled, and
// any other text is its place in a list, doubled, plus one.
type texts struct {
	list  []string
	index map[string]int
}

const blank = 1 // the empty text

func (t *texts) pack(s string) int {
	const longestNumber = 18
	if n, ok := text.Integer(s); ok && len(s) <= longestNumber && s[0] != '+' && (s == "0" || s[0] != '0' && s[:min(2, len(s))] != "-0") {
		return 2 * n
	}
	at, known := t.index[s]
	if !known {
		at, t.list = len(t.list), append(t.list, s)
		t.index[s] = at
	}
	return 2*at + 1
}

func (t *texts) unpack(value int) string {
	if value&1 == 0 {
		return strconv.Itoa(value / 2)
	}
	return t.list[value/2]
}
