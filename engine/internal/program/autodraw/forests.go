package autodraw

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/network"
	"github.com/stepgrid/stepgrid/engine/internal/program/survey"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// ownIndexes counts the cells that name themselves or no node, as the roots of a forest do.
func ownIndexes(o *inspect.Cells) (own, none int) {
	for i, value := range o.Values {
		key := inspect.Int(i)
		if o.Form == inspect.Map {
			key = o.Key(i)
		}
		switch {
		case key.Kind == value.Kind && key.String() == value.String():
			own++
		case value.Kind == inspect.Null || value.Kind == inspect.Integer && value.Number < 0:
			none++
		}
	}
	return own, none
}

// hasStrays reports whether some cell of an array holds neither its own index, nor what an unused one would.
func hasStrays(o *inspect.Cells) bool {
	for i, value := range o.Values {
		if o.Form == inspect.Sequence && value.Number != i && value.Number > 0 {
			return true
		}
	}
	return false
}

// pointsWithin reports whether each of a container's values could be one of its own indexes.
func pointsWithin(v *survey.Variable) bool {
	cells := &v.Cells[0]
	if hasShape(v, inspect.Map) {
		isOther := func(value inspect.Value) bool { return value.Kind != inspect.Null && !canBeNode(v, value) }
		return v.Last.Len() > 0 && !slices.ContainsFunc(v.Last.Values, isOther)
	}
	return cells.Numbers > 0 && int(cells.High) <= v.Longest[0] && cells.NotWhole < cells.Count && v.Longest[1] == 0
}

func isChased(v *survey.Variable) bool {
	const share = 0.45
	return v.Chases >= 2 && float64(v.Chases) >= share*float64(v.Leads)
}

// isForest reports whether a container starts with every node alone, and then joins them.
func (f *Figure) isForest(v *survey.Variable) bool {
	if !hasShape(v, inspect.Sequence) && !hasShape(v, inspect.Map) || !pointsWithin(v) || v.Writes[0] == 0 || v.Reads[0] == 0 {
		return false
	}
	halves := func(indexer survey.Indexer) bool { return f.survey.Source.Has(v.Field + "[" + indexer.Field + "/2]") }
	if slices.ContainsFunc(v.Indexers, halves) {
		return false // it is a heap, whose few small values only look like parents
	}
	first := firstOf(v)
	own, none := ownIndexes(first)
	net := newPlan(network.Parents).Read(v.Last, nil, nil)
	forest := net.Hang(false)
	if !forest.IsExact || len(net.Links) == 0 && v.Owns == 1 {
		return false
	}
	// A large array may be set up only as far as it is used.
	if own >= min(first.Len(), max(v.Reach[0], 2))-1 && own > 0 && !hasStrays(first) {
		return v.Computed == 0 || isChased(v)
	}
	return none >= first.Len()-1 && v.Computed == 0 && (isChased(v) || v.Cells[0].Low < -1)
}

// leadsToOwnIndex reports whether the code takes a container's value for its next index, as cur = next[cur] does.
func (f *Figure) leadsToOwnIndex(v *survey.Variable) bool {
	has := f.survey.Source.Has
	cell := v.Path() + "["
	return slices.ContainsFunc(v.Indexers, func(indexer survey.Indexer) bool {
		isGiven := func(value string) bool {
			return has(indexer.Field+"="+value) || indexer.Function != "" && has(indexer.Function+"("+value)
		}
		carries := func(between *survey.Variable) bool { return has(between.Field+"="+cell) && isGiven(between.Field) }
		return indexer.IsExact && indexer.Loop.First == 0 && (isGiven(cell) || f.anyVariable(carries))
	})
}

// numberParents finds which indexes are nodes. Cell 0 is none if nothing reads it, or if the nodes count from 1.
func (f *Figure) numberParents(v *survey.Variable, isForest bool) network.Plan {
	plan := newPlan(network.Parents)
	own, none := ownIndexes(v.Last)
	countsFromOne := f.isCount(v.Longest[0] - 1)
	isZeroUnread := !v.UsesZero && hasShape(v, inspect.Sequence) && v.Largest.Hint == ""
	zeroMeansNone := !isForest && none == 0 && own <= 1 && v.Last.Len() > 0 && v.Last.At(0).Number == 0
	if isZeroUnread || zeroMeansNone && countsFromOne {
		plan.First = 1
	}
	numbered := f.number(v, plan)
	plan.End = numbered.End
	if v.Longest[0] <= survey.NeverCropped {
		plan.End = v.Longest[0]
	}
	if isForest && countsFromOne {
		plan.First = numbered.First
	}
	return plan
}

// asParents is for one node in each cell: a forest that the program joins, a tree that it is given or climbs, or the next of each.
func (f *Figure) asParents(v *survey.Variable) []reading {
	if !pointsWithin(v) {
		return nil
	}
	isForest := f.isForest(v)
	plan := f.numberParents(v, isForest)
	next := plan
	next.Form = network.Successors
	net := plan.Read(v.Largest, nil, nil)
	_, roots := ownIndexes(firstOf(v))
	isGiven := roots == 1 && v.IsInput && isTree(plan.Read(firstOf(v), nil, nil), false)
	isFollowed := isChased(v) && v.Computed == 0 && v.Moved == 0 && f.leadsToOwnIndex(v)
	isClimbed := isFollowed && net.Hang(false).IsExact && len(net.Links) > 2
	isCycled := isFollowed && v.Writes[0] <= v.Longest[0] && v.Chases > 3 && len(v.Cells[0].Distinct) > 2
	isAlone := !slices.ContainsFunc(f.parts, (*part).isNetwork)
	return []reading{
		{views.ForestKind, plan, isForest},
		{views.TreeKind, plan, isAlone && (isGiven || isClimbed)},
		{views.GraphKind, next, isAlone && isCycled},
	}
}
