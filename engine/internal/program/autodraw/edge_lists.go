package autodraw

import (
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/network"
	"github.com/stepgrid/stepgrid/engine/internal/program/survey"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// asEdges is evident where both ends of an edge lead into distances or a forest.
func (f *Figure) asEdges(v *survey.Variable, rows []inspect.Object) []reading {
	shortest, longest := lengthsOf(rows)
	if !hasShape(v, inspect.Sequence) || shortest != longest || longest < 2 || longest > 4 || v.Longest[2] > 0 {
		return nil
	}
	var ofNodes *survey.Variable
	plan := newPlan(network.Edges)
	plan.From, plan.To = 0, 1
	best := 0.0
	for _, other := range f.survey.Variables {
		if other == v || !isFlat(other) || !f.holdsInfinity(other) && !f.isForest(other) {
			continue
		}
		for from := range longest - 1 {
			score := f.endScore(v, rows, from, other) + f.endScore(v, rows, from+1, other)
			if score > best && (score >= 1+2*someLead || f.isForest(other)) {
				best, ofNodes = score, other
				plan.From, plan.To = from, from+1
			}
		}
	}
	if longest > 2 {
		plan.Weight = (plan.To + 1) % longest
	}
	plan.IsTwoWay = ofNodes != nil && f.isForest(ofNodes)
	if plan = f.number(v, plan); v.Owns > 1 {
		plan.End = 0 // each case has its own nodes
	}
	isEvident := ofNodes != nil && len(rows) > 2 && v.Pops+v.FrontPops == 0 && (longest > 2 || best >= 1+2*someLead)
	return []reading{{views.GraphKind, plan, isEvident}, {views.TreeKind, plan, false}}
}

func (f *Figure) endScore(edges *survey.Variable, rows []inspect.Object, place int, ofNodes *survey.Variable) float64 {
	for _, row := range rows {
		if value := row.At(place); ofNodes.Largest.Len() == 0 || !canBeNode(ofNodes, value) {
			return -2
		}
	}
	score := 0.5 + f.survey.Share(edges, roleOf(place), ofNodes, survey.Index)
	if f.isSummed(rows[0], place) {
		score-- // on a small input, weights turn up as indexes by chance
	}
	for _, row := range rows {
		if place+1 < row.Len() && row.At(place).String() == row.At(place+1).String() {
			return score - 0.1 // edges seldom loop, but a weight is often the same as an end
		}
	}
	return score
}

// isSummed reports whether the code adds up a place of some entries, as in total += edges[i][2] or d[u] + e.cost.
func (f *Figure) isSummed(entry inspect.Object, place int) bool {
	ending := "[" + strconv.Itoa(place) + "]"
	if entry.Shape() == inspect.Record {
		ending = "." + entry.Key(place).String()
	}
	return f.survey.Source.HasTerm(ending)
}
