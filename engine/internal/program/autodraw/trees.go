package autodraw

import (
	"math"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/network"
	"github.com/stepgrid/stepgrid/engine/internal/program/survey"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// asTrie is for maps within maps within maps.
func (f *Figure) asTrie(v *survey.Variable) []reading {
	levels := 0
	for rows := []inspect.Object{v.Largest}; rows != nil; levels++ {
		var maps []inspect.Object
		for _, row := range rows {
			for i := range row.Len() {
				if inner := row.At(i); row.Shape() == inspect.Map && inner.Kind == inspect.Reference && inner.Object.Shape() == inspect.Map {
					maps = append(maps, inner.Object)
				}
			}
		}
		rows = maps
	}
	if levels < 3 {
		return nil
	}
	return []reading{{views.TreeKind, newPlan(network.Nested), true}}
}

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

// asPositions is for a heap or a segment tree: the run pairs cell i with cell 2i, or its code doubles an index.
func (f *Figure) asPositions(v *survey.Variable) []reading {
	if !hasShape(v, inspect.Sequence) {
		return nil
	}
	plan := newPlan(network.Positions)
	plan.End = extentOf(v, 0)
	if v.Largest.Hint == string(views.HeapKind) {
		plan.End = math.MaxInt
		return []reading{{views.HeapKind, plan, true}}
	}
	if v.Families[1] > v.Families[0] || !v.UsesZero && v.Reads[0] > 0 {
		plan.First = 1
	}
	has := f.survey.Source.Has
	isEvident := v.FarFamilies >= 2 && 4*v.Families[plan.First] >= 3*v.Pairs && slices.ContainsFunc([]string{"*2", "2*", "/2", "<<1", ">>1"}, has)
	for _, indexer := range v.Indexers {
		before := "" // a counter may be doubled for another array's sake
		if indexer.Loop.First > 0 || indexer.Level > 0 {
			before = v.Field + "["
		}
		name := indexer.Field
		switch {
		case has(before+name+"*2+2") || has(before+"2*"+name+"+2"):
			plan.First, isEvident = 0, true
		case slices.ContainsFunc([]string{name + "*2+1", "2*" + name + "+1", name + "<<1|1", name + "*2)+1", name + "<<1)+1"}, func(child string) bool { return has(before + child) }):
			plan.First, isEvident = 1, true
		}
	}
	if v.Pushes[0] == 0 && isEvident {
		plan.End = max(min(plan.End, v.Reach[0]), plan.First+1)
	}
	isEvident = isEvident && v.Reach[0] > 3 && v.Longest[1] <= 3
	return []reading{{views.HeapKind, plan, isEvident && v.Moved > 0 && v.Computed == 0}, {views.TreeKind, plan, isEvident}}
}

// pairChildren looks for left[] and right[], which make one tree.
func (f *Figure) pairChildren() {
	var candidates []*part
	for _, p := range f.parts {
		if p.is(views.ArrayKind, views.MapKind) && !p.isExtra && p.Computed == 0 && pointsWithin(p.Variable) && len(candidates) < 8 {
			candidates = append(candidates, p)
		}
	}
	for i, left := range candidates {
		for _, right := range candidates[i+1:] {
			plan := newPlan(network.Children)
			if !left.UsesZero {
				plan.First = 1
			}
			if left.kind == right.kind && left.Longest[0] == right.Longest[0] && isTree(plan.Read(left.Last, right.Last, nil), false) &&
				len(plan.Read(left.Last, nil, nil).Links) > 0 && len(plan.Read(right.Last, nil, nil).Links) > 0 {
				left.readings = []reading{{views.TreeKind, plan, true}}
				left.become(views.TreeKind)
				left.labels[0] = right
				right.on = left
				return
			}
		}
	}
}

// linkedPart is all the records of a class. It goes by the first variable that leads to one.
func (f *Figure) linkedPart(class *survey.Class) *part {
	p := &part{class: class, name: class.Name}
	for _, v := range f.survey.Variables {
		root := v
		for root.Owner != nil {
			root = root.Owner
		}
		if v.Class == class.Name && root.Function == "" && p.name == class.Name {
			p.name = root.Field
		}
	}
	ways := 0
	for i, value := range class.Example.Values {
		if field := class.Example.Key(i).Text; field != class.Back && (value.Kind == inspect.Null && i > 0 || slices.Contains(class.Links, field)) {
			ways++
		}
	}
	plan := newPlan(network.Linked)
	plan.Class, plan.Back = class.Name, class.Back
	sided := plan
	sided.HasSides = !class.HasMany
	isList := ways <= 1 && !class.HasMany && len(class.Links) <= 2
	p.readings = []reading{{views.ListKind, plan, isList}, {views.TreeKind, sided, true}, {views.GraphKind, plan, false}}
	p.kind = views.TreeKind
	if isList {
		p.kind = views.ListKind
	}
	p.become(p.kind)
	return p
}
