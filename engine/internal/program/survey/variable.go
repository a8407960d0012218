// Package survey goes through a run once, and gathers how it used each variable: what the variable held,
// how that changed, and which others its values led to. It draws no conclusion, and knows no language.
package survey

import (
	"math"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// Levels is how deep in a container its use is followed.
const Levels = 3

// Variable is a name in a function's calls, among the globals, or in the record that another variable holds.
type Variable struct {
	Function, Field string
	Owner           *Variable // whose record it is a field of
	Name            string    // what tells it from the others
	number          int

	// What it is given.
	Sets, LastSet int       // how often, and the last step
	Changes       int       // of those, the ones that follow another in the same call
	Copies        int       // of the sets, the ones in which its record came whole
	Lines         []int     // that set it, the first few
	Owns          int       // containers that no other name held at the time
	Handed        int       // of those, the ones that it passed on to another name or into a container
	Into          *Variable // whose cells it points at, if it is a pointer
	From          *Variable // that last passed it a container
	IsConditional bool      // a test has led to its being set
	IsText        bool      // it has held a string
	IsOpaque      bool      // it has held something that cannot be looked into
	IsInput       bool      // it or a cell of it is set as input is read
	Class         string    // of the records that it has referred to
	Scalars       Values

	Use
	Cells [Levels]Values
	Keys  Values

	// Copies of its container: when it was first read, when it was largest, and at the end.
	First, Largest, Last *inspect.Cells

	Indexers []Indexer

	held          inspect.Object // that it owns now
	frame         inspect.ID     // that last set it
	depth         int
	touches, due  int // so far, and before the next copy
	largest       int
	isTakenApart  bool // the code names a member of the pairs that it holds
	isWorkedOn    bool // it has been changed, other than by input, since it was first read
	isOverstepped bool // an index has been outside it
	recent        [4]recentRead
	mentions      [roleCount]int
}

// Use counts what a run does to a variable's cells.
type Use struct {
	Reads, Writes, Pushes [Levels]int
	Pops, FrontPops       int         // of its own ends
	Middles               int         // cells put into or taken from anywhere else
	LastRead, LastChange  int         // the steps
	Longest, Reach        [Levels]int // its greatest length, and how far the touches go
	Room                  [Levels]int // its greatest length before it was cropped to its use
	Given                 [Levels]int // how far it came with more than a filling
	Written               []bool      // its first few hundred cells, if a step has written them
	WritesZero            bool
	UsesZero              bool

	Computed      int    // writes of a number that arithmetic has made
	Moved         int    // writes of a value that was just read from another of its cells
	Leads, Chases int    // reads of a value other than its index, and those after which that value was the index
	Pairs         int    // steps that touch two of its cells
	Families      [2]int // of those, the ones that keep to parent and children, with the root at 0 and at 1
	FarFamilies   int    // of those again, the ones whose cells are no neighbours
	Sweeps        [2]int // how often the next cell read is in the next row, and in the next column
	lastCell      [2]int
}

type recentRead struct {
	index int
	value inspect.Value
	leads bool
}

// Indexer is a variable that the code has in another's subscript.
type Indexer struct {
	*Variable
	Level, Line int
	IsExact     bool      // it is the whole subscript
	Loop        Span      // that it counts, if it does
	Partner     *Variable // the whole of the next subscript, if there is one
}

// Values sums up some scalars.
type Values struct {
	Count, Widest int
	Low, High     float64
	Numbers       int
	NotWhole      int             // values that are no integers
	Distinct      []string        // the first few
	Huge          []inspect.Value // the first few numbers that may stand for infinity, which the range leaves out
}

// ManyValues is more different ones than a map's tiles have.
const ManyValues = 9

// Huge is the least number that Values takes for huge.
const Huge = 9999

func (v *Values) add(value inspect.Value) {
	const mostWritten, mostHuge = 3000, 3
	if value.Kind == inspect.Reference || value.Kind == inspect.Unset {
		return
	}
	v.Count++
	if value.Kind != inspect.Integer {
		v.NotWhole++
	}
	number, isNumber := value.Float()
	if isNumber && math.Abs(number) >= Huge {
		isKnown := slices.ContainsFunc(v.Huge, func(other inspect.Value) bool { return other.Number == value.Number && other.Text == value.Text })
		if isKnown || len(v.Huge) < mostHuge {
			if !isKnown {
				v.Huge = append(v.Huge, value)
			}
			return
		}
	}
	isPastRange := v.Numbers == 0 || number < v.Low || number > v.High
	mayBeWider := v.Count < mostWritten
	if value.Kind == inspect.Integer {
		mayBeWider = isPastRange && digitsOf(value.Number) > v.Widest
	} else if isNumber {
		mayBeWider = isPastRange
	}
	v.Include(value, mayBeWider || len(v.Distinct) < ManyValues && v.Count < mostWritten)
}

func digitsOf(n int) (count int) {
	if n <= 0 {
		count++
	}
	for ; n != 0; n /= 10 {
		count++
	}
	return count
}

// Include takes a value into the range, and if asked into the widths and the distinct values.
func (v *Values) Include(value inspect.Value, writes bool) {
	const longNumber, abbreviated = 8, len("-1.2e9")
	if number, isNumber := value.Float(); isNumber {
		if v.Numbers == 0 {
			v.Low, v.High = number, number
		}
		v.Low, v.High = min(v.Low, number), max(v.High, number)
		v.Numbers++
	}
	if !writes {
		return
	}
	written := views.Spelling(nil).InCell(value)
	width := text.Columns(written)
	if width >= longNumber && (value.Kind == inspect.Integer || value.Kind == inspect.Real) {
		width = abbreviated
	}
	v.Widest = max(v.Widest, width)
	if len(v.Distinct) < ManyValues && !slices.Contains(v.Distinct, written) {
		v.Distinct = append(v.Distinct, written)
	}
}

// Frame is the latest call of a function, open or ended, or for "" the globals. It may be nil.
func Frame(memory inspect.Memory, function string) inspect.Object {
	const mostSearched = 64 // at either end of a deep stack
	frames := memory.Frames()
	if function == "" {
		return frames[0]
	}
	for i := len(frames) - 1; i > 0; i-- {
		if frames[i].Type() == function {
			return frames[i]
		}
		if i == len(frames)-mostSearched {
			i = min(i, mostSearched)
		}
	}
	return memory.Ended(function)
}

// Holder is the frame or the record that has the variable now, or nil.
func (v *Variable) Holder(memory inspect.Memory) inspect.Object {
	if v.Owner != nil {
		return v.Owner.Object(memory)
	}
	return Frame(memory, v.Function)
}

// Value is what it holds now.
func (v *Variable) Value(memory inspect.Memory) inspect.Value { return v.In(v.Holder(memory)) }

// In is what it holds in one frame.
func (v *Variable) In(holder inspect.Object) inspect.Value {
	if index := inspect.Find(holder, v.Field); index >= 0 {
		return holder.At(index)
	}
	if v.Owner != nil && v.Owner.isTakenApart && inspect.Length(holder) == len(PairMembers) {
		return holder.At(max(slices.Index(PairMembers, v.Field), 0))
	}
	return inspect.Value{}
}

// Object is the container or the text that it holds now, or nil.
func (v *Variable) Object(memory inspect.Memory) inspect.Object {
	holder := v.Holder(memory)
	if index := inspect.Find(holder, v.Field); index >= 0 {
		return inspect.Open(holder, index)
	}
	return nil
}

// Path is its name as the code has it.
func (v *Variable) Path() string {
	if v.Owner != nil {
		return v.Owner.Path() + "." + v.Field
	}
	return v.Field
}

// Scope is the function that it lives in.
func (v *Variable) Scope() string {
	if v.Owner != nil {
		return v.Owner.Scope()
	}
	return v.Function
}

// IsWorkedOn reports whether it has been changed, other than by input, since it was first read.
func (v *Variable) IsWorkedOn() bool { return v.isWorkedOn }
