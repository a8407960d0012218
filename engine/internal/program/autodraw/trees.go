package autodraw

import (
	"math"
	"slices"
	"strings"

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

// rightChildren is how code writes that of node i, with the root's index.
var rightChildren = [...]struct {
	code string
	root int
}{{"i*2+1", 1}, {"2*i+1", 1}, {"i<<1|1", 1}, {"i*2)+1", 1}, {"i<<1)+1", 1}, {"i*2+2", 0}, {"2*i+2", 0}}

// asPositions is for a heap or a segment tree: the run pairs cell i with cell 2i, or its code doubles an index.
func (f *Figure) asPositions(v *survey.Variable) []reading {
	if !hasShape(v, inspect.Sequence) {
		return nil
	}
	plan := newPlan(network.Positions)
	plan.End = v.Extent(0)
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
		for _, child := range rightChildren {
			if has(before + strings.Replace(child.code, "i", indexer.Field, 1)) {
				plan.First = child.root
				isEvident = true
			}
		}
	}
	if v.WritesZero && v.UsesZero && v.Families[0] >= v.Families[1] {
		plan.First = 0 // whose left child is 2i + 1
	}
	if v.Pushes[0] == 0 && isEvident {
		plan.End = max(min(plan.End, v.Reach[0]), plan.First+1)
	}
	isEvident = isEvident && v.Reach[0] > 3 && v.Longest[1] <= 3
	isSifted := v.Moved > 0 && v.Computed == 0 && (v.Longest[1] == 0 || v.Pops > 0)
	sparse := plan
	if isEvident && v.Pushes[0] == 0 && v.Given[0] == 0 && plan.End <= survey.MostWritten && isBuiltFromRoot(v.Written, plan.First) {
		sparse.Used = v.Written // a segment tree's leaves are not all on its last level
	}
	return []reading{{views.HeapKind, plan, isEvident && isSifted}, {views.TreeKind, sparse, isEvident}}
}

// isBuiltFromRoot reports whether the parent and the sibling of each cell that is written are written too.
func isBuiltFromRoot(written []bool, root int) bool {
	has := func(place int) bool { return place+root < len(written) && written[place+root] }
	for place := 1; place+root < len(written); place++ {
		parent, sibling := (place-1)/2, ((place-1)^1)+1
		if has(place) && (!has(parent) || !has(sibling)) {
			return false
		}
	}
	return has(0)
}

// sizeOfHeap finds the variable that counts up and down with a heap in a fixed array, or gives nil.
// Spare is what the end of its cells in use lies past that number.
func (f *Figure) sizeOfHeap(p *part) (size *survey.Variable, spare int) {
	if !p.is(views.HeapKind) || p.Pushes[0] > 0 {
		return nil, 0
	}
	has := f.survey.Source.Has
	for _, v := range f.survey.Variables {
		if !isWhole(v) || v.Scope() != p.Scope() || v.Owner != p.Owner || v.IsInput {
			continue
		}
		counts := (has("++"+v.Field) || has(v.Field+"++")) && (has("--"+v.Field) || has(v.Field+"--"))
		if spare = p.Reach[0] - int(v.Scalars.High); counts && (spare == 0 || spare == 1) && v.Scalars.Low <= 1 {
			return v, spare
		}
	}
	return nil, 0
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
