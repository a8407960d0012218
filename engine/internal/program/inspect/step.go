package inspect

import "github.com/stepgrid/stepgrid/engine/internal/base/words"

// Program is a run that can be taken to any step. Advance and Rewind are those of a lab's run.
type Program interface {
	Advance(n int) (made int, ended bool)
	Rewind(step int) int

	// Step is where it stands.
	Step() int

	// Next is the coming step, as far as a quiz and "by line" need it, or nil at the end.
	Next() *Step

	// At calls show while the memory stands so many lines past the step.
	At(lines int, show func(*Step))
}

// Subject is a Program that is drawn with no drawing code of its own.
type Subject interface {
	Program
	Memory

	// Replay goes through the run from its start, or through as much as it allows of an endless one, and comes back.
	// The step is valid only during the visit, and its tests may be empty ones.
	Replay(visit func(*Step))
}

// Use is what a step does to a cell. Of two uses of one cell, the later in this list is drawn.
type Use uint8

// The uses.
const (
	Missing Use = iota + 1 // it looks for a key or an index that is not there
	Marking
	Erasing // it takes out the cell that was at the index
	Reading
	Popping // it takes the last cell, or a heap's first
	Filling // it sets or drops many cells at once
	Pushing // it adds a cell
	Writing
)

// Changes reports whether a use leaves the object other than it was.
func (u Use) Changes() bool { return u != Missing && u != Reading }

// Touch is one use of some cells in a row.
type Touch struct {
	Object       Object
	Index, Count int
	Use          Use
	Shifts       bool  // it pushes in before other cells
	Key, Value   Value // of the first cell: what was read, written or taken
}

// Covers reports whether a touch is of a cell.
func (t *Touch) Covers(o Object, index int) bool {
	return index >= t.Index && index < t.Index+t.Count && t.Object.ID() == o.ID()
}

// Line is a line of code that a step runs, by name or by number.
type Line struct {
	Name     string
	Number   int
	Sentence words.Phrase // the program's own; "" to have one made
}

// Watch is a value that is shown beside the code.
type Watch struct{ Name, Text words.Phrase }

// Question is what a quiz asks before a step.
type Question struct {
	Text    words.Phrase
	Answer  string
	Choices []string // none for an answer that is typed
	Object  Object   // with Index, the cell that it is about, if any
	Index   int
}

// Step is what one step does.
type Step struct {
	Number   int
	IsLast   bool
	Lines    int  // how many it runs
	Line     Line // the last of them so far
	Touches  []Touch
	Watches  []Watch
	Question *Question
	Facts
}

// Facts are what a sentence is made of, besides the touches.
type Facts struct {
	Test    *Test  // the comparison that decided a condition
	Reason  *Test  // the one that led to this step
	Formula string // of the value that is assigned or returned, as in "dp[2] + 1 = 4 + 1"

	IsMistake  bool // the program does what it must not
	ReadsInput bool
	Printed    string

	Enters, Leaves bool   // a frame opens or closes
	Call, Return   string // the label of a call that starts or ends in the call tree
	Function       string // that is left
	Result         Value
	IsRecalled     bool // the result came from a memo
}

// Operand is one side of a test.
type Operand struct {
	Spelling string // as the code has it, with its indexes filled in: "dist[4]", "2 + 5"
	Value    Value
}

// Test is a comparison, turned so that it is true. With no sign, Left alone was tested.
type Test struct {
	Left, Right Operand
	Sign        string // <, <=, >, >=, ==, !=, in or !in
}
