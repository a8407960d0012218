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
		switch {
		case o.Form == inspect.Map && o.Key(i).String() == value.String() || o.Form == inspect.Sequence && value.Kind == inspect.Integer && value.Number == i:
			own++
		case value.Kind == inspect.Null || value.Kind == inspect.Integer && value.Number < 0:
			none++
		}
	}
	return own, none
}

// pointsWithin reports whether each of a container's values could be one of its own indexes.
func pointsWithin(v *survey.Variable) bool {
	cells := &v.Cells[0]
	if hasShape(v, inspect.Map) {
		return v.Last.Len() > 0 && !slices.ContainsFunc(v.Last.Values, func(value inspect.Value) bool { return !canBeNode(v, value) && value.Kind != inspect.Null })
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
	first := firstOf(v)
	own, none := ownIndexes(first)
	net := newPlan(network.Parents).Read(v.Last, nil, nil)
	forest := net.Hang(false)
	if !forest.IsExact || len(net.Links) == 0 && v.Owns == 1 {
		return false
	}
	// A large array may be set up only as far as it is used.
	if own >= min(first.Len(), max(v.Reach[0], 2))-1 && own > 0 {
		return v.Computed == 0 || isChased(v)
	}
	return none >= first.Len()-1 && v.Computed == 0 && (isChased(v) || v.Cells[0].Low < -1)
}

// leadsToOwnIndex reports whether the code takes a container's value for its next index, as cur = next[cur] does.
func (f *Figure) leadsToOwnIndex(v *survey.Variable) bool {
	has := f.survey.Source.Has
	return slices.ContainsFunc(v.Indexers, func(indexer survey.Indexer) bool {
		passedOn := func(value string) bool {
			return has(indexer.Field+"="+value) || indexer.Function != "" && has(indexer.Function+"("+value)
		}
		return indexer.IsExact && indexer.Loop.First == 0 && (passedOn(v.Path()+"[") || slices.ContainsFunc(f.survey.Variables, func(between *survey.Variable) bool {
			return has(between.Field+"="+v.Path()+"[") && passedOn(between.Field)
		}))
	})
}

func (f *Figure) asParents(v *survey.Variable) []reading {
	if !pointsWithin(v) {
		return nil
	}
	plan := newPlan(network.Parents)
	own, none := ownIndexes(v.Last)
	isForest := f.isForest(v)
	if !v.UsesZero && hasShape(v, inspect.Sequence) && v.Largest.Hint == "" || !isForest && none == 0 && own <= 1 && v.Last.Len() > 0 && v.Last.At(0).Number == 0 && f.isCount(v.Longest[0]-1) {
		plan.First = 1
	}
	numbered := f.number(v, plan)
	plan.End = numbered.End
	if v.Longest[0] <= neverCropped {
		plan.End = v.Longest[0]
	}
	if isForest && numbered.First == 1 && v.Reads[0] > 0 && f.isCount(v.Longest[0]-1) {
		plan.First = 1
	}
	net := plan.Read(v.Largest, nil, nil)
	isFollowed := isChased(v) && v.Computed == 0 && v.Moved == 0 && f.leadsToOwnIndex(v)
	_, roots := ownIndexes(firstOf(v))
	isGiven := roots == 1 && v.IsInput && isTree(plan.Read(firstOf(v), nil, nil), false)
	isOnlyTree := !slices.ContainsFunc(f.parts, (*part).isNetwork)
	next := plan
	next.Form = network.Successors
	return []reading{
		{views.ForestKind, plan, isForest},
		{views.TreeKind, plan, isOnlyTree && (isGiven || isFollowed && net.Hang(false).IsExact && len(net.Links) > 2)},
		{views.GraphKind, next, isOnlyTree && isFollowed && v.Writes[0] <= v.Longest[0] && v.Chases > 3 && len(v.Cells[0].Distinct) > 2},
	}
}
