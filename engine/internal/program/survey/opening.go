package survey

import "github.com/stepgrid/stepgrid/engine/internal/program/inspect"

// outline is what the first steps of a run do, from which its opening is found.
type outline struct {
	lines  []int
	deeds  []deed
	isOver bool
}

type deed uint8

const (
	readsInput deed = 1 << iota
	makes           // a container
	stores          // into a cell
	looks           // at a cell, or calls or says something
	works           // takes a cell out, prints, or recurses: nothing that setting up would do
)

const mostOutlined = 1 << 20

func (o *outline) begin(step *inspect.Step) {
	if step.Number >= mostOutlined || step.Number != len(o.lines) {
		o.isOver = true
		return
	}
	o.lines = append(o.lines, step.Line.Number)
	o.deeds = append(o.deeds, 0)
	if step.ReadsInput {
		o.note(readsInput)
	}
	if step.Printed != "" || step.Call != "" || step.Line.Sentence != "" {
		o.note(works | looks)
	}
}

func (o *outline) note(d deed) {
	if !o.isOver {
		o.deeds[len(o.deeds)-1] |= d
	}
}

func (o *outline) noteUse(touch *inspect.Touch, place Place) {
	switch touch.Use {
	case inspect.Popping, inspect.Erasing, inspect.Marking:
		o.note(works | looks)
	case inspect.Reading, inspect.Missing:
		if touch.Value.Kind != inspect.Reference || place.Level > 0 || touch.Value.Object.Shape() == inspect.Record {
			o.note(looks)
		}
	default:
		o.note(stores)
	}
}

// first is the first step from one on that does a deed, or else the number of steps.
func (o *outline) first(d deed, from int) int {
	for from < len(o.deeds) && o.deeds[from]&d == 0 {
		from++
	}
	return from
}

// leavesWork reports whether enough happens after a step to make a figure.
func (o *outline) leavesWork(step int) bool {
	const fewest = 3
	count := 0
	for _, d := range o.deeds[step+1:] {
		if d&stores != 0 || d&looks != 0 && d&works == 0 || d&works != 0 && count > 0 {
			count++
		}
		if count >= fewest {
			return true
		}
	}
	return false
}

// start is the step at which the input has been read and the tables are set up.
func (o *outline) start() int {
	start := o.afterInput()
	work := o.first(looks, start+1)
	runs := map[int]int{}
	ready := start
	for step := start + 1; step < work; step++ {
		line := o.lines[step]
		runs[line]++
		if line > 0 && (o.deeds[step]&makes != 0 || o.deeds[step]&stores != 0 && runs[line] > 1) {
			ready = step
		}
	}
	if work >= len(o.deeds)-1 || !o.leavesWork(ready) {
		return start
	}
	return ready
}

// afterInput is the end of the last loop that only reads. A loop that reads a query and answers it is the work itself.
func (o *outline) afterInput() int {
	work := o.first(works, 1)
	last := 0
	for step := o.first(readsInput, 0); step < work; step = o.first(readsInput, step+1) {
		last = step
	}
	first := last
	for step := last; step > 0; step-- {
		if o.lines[step] == o.lines[last] && o.deeds[step]&readsInput != 0 {
			first = step
		}
	}
	if last == 0 {
		return 0
	}
	inLoop := map[int]bool{}
	for _, line := range o.lines[first:last] {
		inLoop[line] = true
	}
	end := last
	for end+1 < work && inLoop[o.lines[end+1]] {
		end++
	}
	next := o.first(readsInput, last+1)
	goesOn := next < len(o.deeds) && o.lines[next] == o.lines[last] || inLoop[o.lines[min(work, len(o.lines)-1)]]
	if first < last && (goesOn || !o.leavesWork(end)) {
		return first - 1
	}
	return end
}
