package autodraw

import (
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/network"
	"github.com/stepgrid/stepgrid/engine/internal/program/survey"
)

// tries is when a program is busy with each edge, or each cell of a sequence that a loop takes:
// from reading it until the code that deals with it is left.
type tries struct {
	rows, cells timeline       // of the edge, each counted from 1; the row is 0 in a list of edges, and for a sequence its loop's line
	taken       map[[2]int]int // by a round and an edge's cell, the step at which that joined two sets
	rounds      timeline       // a new one starts whenever the list of edges changes

	cell, depth int // of the present one
	lines       survey.Span
	isInCall    bool // the last step was in a call that it has made
}

func (t *tries) begin(f *Figure, step *inspect.Step, row, cell int) {
	t.cell = cell + 1
	t.depth = len(f.program.Frames())
	t.lines = survey.Span{First: step.Line.Number, Last: f.survey.Source.Reach(step.Line.Number)}
	if step.Enters { // it was read for an argument, in a line that is known once the call is over
		t.depth, t.lines = t.depth-1, survey.Span{}
	}
	t.rows.set(step.Number, row+1)
	t.cells.set(step.Number, t.cell)
}

// goOn comes before a step's touches.
func (t *tries) goOn(f *Figure, step *inspect.Step) {
	depth, line := len(f.program.Frames()), step.Line.Number
	if t.lines.First == 0 && depth == t.depth && !step.Leaves {
		t.lines = survey.Span{First: line, Last: f.survey.Source.Reach(line)}
	}
	// Its own line goes on after a call, or with the body of an if. Only a loop's header comes again for another edge.
	turns := line == t.lines.First && !t.isInCall && (f.survey.Source.Starts(line, "for") || f.survey.Source.Starts(line, "while"))
	isOutside := depth == t.depth && !step.Leaves && (turns || line < t.lines.First || line > t.lines.Last)
	t.isInCall = depth > t.depth || step.Leaves
	if t.cell > 0 && (isOutside || depth < t.depth) {
		t.cell = 0
		t.cells.set(step.Number, 0)
	}
}

// take notes that the present edge is one that Kruskal's method keeps.
func (t *tries) take(step int) {
	if t.taken == nil {
		t.taken = map[[2]int]int{}
	}
	if edge := [2]int{t.rounds.at(step), t.cell}; t.taken[edge] == 0 {
		t.taken[edge] = step
	}
}

// isEdge reports whether a touch reads one of a network's edges, and in which row.
func (p *part) isEdge(place survey.Place, touch *inspect.Touch) (row, cell int, is bool) {
	switch form := p.plan.Form; {
	case place.Variable != p.Variable:
	case form == network.Edges && place.Level == 0:
		return -1, touch.Index, true
	case form == network.Edges && place.Level == 1:
		return -1, place.Path[0], true
	case (form == network.Lists || form == network.Matrix && p.Computed == 0) && place.Level == 1:
		return place.Path[0], touch.Index, true
	}
	return 0, 0, false
}

// linkLook is how the edges of a diagram look at the step.
func (f *Figure) linkLook(d *drawing) func(*network.Link) (isTried, isTaken bool) {
	return func(link *network.Link) (isTried, isTaken bool) {
		now := f.now.Number
		if link.Index == d.tries.cells.at(now)-1 {
			holder := f.objectOf(d.Variable)
			if row := d.tries.rows.at(now) - 1; row >= 0 && row < inspect.Length(holder) {
				holder = inspect.Open(holder, row)
			}
			isTried = inspect.Is(link.Holder, holder)
		}
		takenAt := d.tries.taken[[2]int{d.tries.rounds.at(now), link.Index + 1}]
		return isTried, takenAt > 0 && takenAt <= now
	}
}
