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
	if v.Largest == nil || v.Longest[level] <= NeverCropped || v.Pushes[level] > 0 {
		return max(v.Longest[level], 1)
	}
	return min(max(v.Given[level], v.Reach[level], 1), v.Longest[level])
}

// isOversized reports whether a container may be far larger than its use, as C's arrays are made for the largest input.
func (v *Variable) isOversized(level int) bool {
	_, isLive := v.held.(inspect.Live)
	return isLive && v.Longest[level] > NeverCropped && v.Pushes[level] == 0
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
	if lengths[0] != math.MaxInt && c.Whole >= NeverCropped {
		c.Whole = lengths[0]
	}
	for _, value := range c.Values {
		if inner, isCopy := value.Object.(*inspect.Cells); isCopy && value.Kind == inspect.Reference {
			restoreLengths(inner, lengths[1:])
		}
	}
}
