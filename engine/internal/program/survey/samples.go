package survey

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// sample copies a variable's container, ever more seldom.
func (s *Survey) sample(v *Variable, now bool) {
	const cells = 4000
	v.touches++
	if v.held == nil || v.isGone() || !now && v.touches < v.due {
		return
	}
	if v.Largest != nil && v.Largest.Form != v.held.Shape() {
		if v.Reads[0]+v.Writes[0]+v.Middles > 0 {
			return // as in names = sorted(names): the one that was worked on is the variable's
		}
		v.First, v.largest = nil, 0
	}
	v.due = v.touches + 1 + v.touches/3
	if v.Largest != nil && v.largest > cells/8 {
		v.due += v.touches + v.largest/8
	}
	v.Last = inspect.Copy(v.held, cells, v.usefulLengths()...)
	if size := sizeOf(v.Last); size >= v.largest {
		v.Largest, v.largest = v.Last, size
	}
}

func sizeOf(c *inspect.Cells) int {
	size := len(c.Values)
	for _, value := range c.Values {
		if inner, isCopy := value.Object.(*inspect.Cells); isCopy && value.Kind == inspect.Reference {
			size += sizeOf(inner)
		}
	}
	return size
}

// isGone reports whether a variable has ended with its block, as one of C's does.
func (v *Variable) isGone() bool {
	_, isLive := v.held.(inspect.Live)
	return isLive && v.Last != nil && v.held.Len() == 0
}

// sampleLeaving takes a last look at a function's containers.
func (s *Survey) sampleLeaving(function string) {
	const mostEnds = 20
	if s.ends[function]++; s.ends[function] > mostEnds {
		return
	}
	for _, v := range s.Variables {
		if _, isLive := v.held.(inspect.Live); isLive && v.Scope() == function {
			s.sample(v, true)
		}
	}
}

// NeverCropped is the longest side that is drawn whole, however little of it is used.
const NeverCropped = 20

// Extent is how much of a container is in use, at a level: a long one ends where its use does.
func (v *Variable) Extent(level int) int {
	if v.Largest == nil || v.Longest[level] <= NeverCropped && !v.isMostlyUnused(level) || v.Pushes[level] > 0 {
		return max(v.Longest[level], 1)
	}
	return min(max(v.Given[level], v.Reach[level], 1), v.Longest[level])
}

// isOversized reports whether a container may be far larger than its use, as C's arrays are made for the largest input.
func (v *Variable) isOversized(level int) bool {
	_, isLive := v.held.(inspect.Live)
	return isLive && (v.Longest[level] > NeverCropped || v.isMostlyUnused(level)) && v.Pushes[level] == 0
}

// isMostlyUnused is for a short array of C's, such as col[15] for four queens. One whose end is overstepped is seen whole.
func (v *Variable) isMostlyUnused(level int) bool {
	const shortest = 10
	used := max(v.Given[level], v.Reach[level])
	return isDeclaredArray(v.held) && !v.isOverstepped && v.Longest[level] >= shortest && used > 0 && 2*used <= v.Longest[level]
}

func isDeclaredArray(o inspect.Object) bool {
	array, canTell := o.(interface{ IsDeclaredArray() bool })
	return canTell && array.IsDeclaredArray()
}

// reachNamedRows is for an array of lists, such as a graph's. An empty row is never touched, but is in use if an array
// that was made for the same input is used that far, and it is near the others or an entry names it.
func (s *Survey) reachNamedRows(v *Variable) {
	if v.Largest == nil || v.Pushes[1] == 0 || !v.isOversized(0) {
		return
	}
	end := 0
	for _, other := range s.Variables {
		if other.Largest != nil && other.Longest[0] < 2*v.Longest[0] && v.Longest[0] < 2*other.Longest[0] {
			end = max(end, min(other.Reach[0], v.Longest[0]))
		}
	}
	const fewUnlinked = 8
	if end-v.Reach[0] <= fewUnlinked {
		v.Reach[0] = max(v.Reach[0], end)
	}
	var visit func(value inspect.Value, depth int)
	visit = func(value inspect.Value, depth int) {
		if value.Kind == inspect.Integer && value.Number < end {
			v.Reach[0] = max(v.Reach[0], value.Number+1)
		}
		for i := 0; depth < Levels && !value.IsScalar() && i < value.Object.Len(); i++ {
			visit(value.Object.At(i), depth+1)
		}
	}
	visit(inspect.Value{Kind: inspect.Reference, Object: v.Largest}, 0)
}

func (v *Variable) usefulLengths() (lengths []int) {
	for level := range Levels {
		lengths = append(lengths, math.MaxInt)
		if v.isOversized(level) {
			lengths[level] = max(v.Given[level], v.Reach[level], NeverCropped)
		}
	}
	return lengths
}

// crop makes such a container look as if it had been made to measure.
func (v *Variable) crop() {
	v.Room = v.Longest
	if v.Largest == nil {
		return
	}
	lengths := v.usefulLengths()
	isCropped := false
	for level := range Levels {
		if v.isOversized(level) {
			lengths[level], isCropped = v.Extent(level), true
			v.Longest[level] = lengths[level]
		}
	}
	for _, sample := range [...]**inspect.Cells{&v.First, &v.Largest, &v.Last} {
		if *sample != nil && isCropped {
			*sample = inspect.Copy(*sample, math.MaxInt, lengths...)
			restoreLengths(*sample, lengths)
		}
	}
}

// restoreLengths is for a sample that was taken before the use had come so far.
func restoreLengths(c *inspect.Cells, lengths []int) {
	if len(lengths) == 0 || c.Form != inspect.Sequence {
		return
	}
	if lengths[0] != math.MaxInt && (c.Whole >= NeverCropped || c.Whole > lengths[0]) {
		c.Whole = lengths[0]
	}
	for _, value := range c.Values {
		if inner, isCopy := value.Object.(*inspect.Cells); isCopy && value.Kind == inspect.Reference {
			restoreLengths(inner, lengths[1:])
		}
	}
}
