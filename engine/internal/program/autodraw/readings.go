package autodraw

import (
	"math"
	"slices"
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/network"
	"github.com/stepgrid/stepgrid/engine/internal/program/survey"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// reading is a network that a container can be taken for.
type reading struct {
	kind      views.Kind
	plan      network.Plan
	isEvident bool // the run uses it so
}

// Shares of a container's values that must turn up as indexes, for it to be said that they lead there.
const (
	someLead = 0.3
	mostLead = 0.6
)

func (f *Figure) readingsOf(v *survey.Variable) []reading {
	if v.Largest == nil || hasShape(v, inspect.Set) || hasShape(v, inspect.Record) {
		return nil
	}
	if rows := rowsOf(v.Largest, false); rows != nil || v.Largest.Hint == string(views.GraphKind) {
		return slices.Concat(f.asTyped(v), f.asTrie(v), f.asMatrix(v, rows), f.asLists(v, rows), f.asEdges(v, rows), f.asPositions(v))
	}
	return slices.Concat(f.asTrie(v), f.asParents(v), f.asPositions(v))
}

func newPlan(form network.Form) network.Plan {
	return network.Plan{Form: form, From: network.None, To: network.None, Weight: network.None}
}

// asTyped is for a map of maps that has been declared as a network.
func (f *Figure) asTyped(v *survey.Variable) (all []reading) {
	kinds := []views.Kind{views.GraphKind, views.TreeKind, views.ListKind}
	rows := rowsOf(v.Largest, false)
	if !hasShape(v, inspect.Map) || !slices.Contains(kinds, views.Kind(v.Largest.Hint)) || rows != nil && rows[0].Shape() != inspect.Map {
		return nil
	}
	for _, kind := range kinds {
		all = append(all, reading{kind, newPlan(network.Lists), true})
	}
	return all
}

// isCount reports whether the program keeps a number in a variable of its own, as it does that of its nodes.
func (f *Figure) isCount(n int) bool {
	return f.anyVariable(func(v *survey.Variable) bool {
		return v.Scalars.Numbers > 0 && int(v.Scalars.High) == n && (v.IsInput || v.Changes == 0 && v.Scalars.Low == v.Scalars.High)
	})
}

// number finds which indexes are nodes: index 0 is often left unused, and so is the end of a large array.
func (f *Figure) number(v *survey.Variable, plan network.Plan) network.Plan {
	const mostUnlinked = 8
	lowest := math.MaxInt
	for _, node := range plan.Read(v.Largest, nil, f.spell).Nodes {
		if n, err := strconv.Atoi(node.Key); err == nil {
			lowest = min(lowest, n)
			plan.End = max(plan.End, n+1)
		}
	}
	if length := v.Longest[0]; plan.Form != network.Edges {
		if length-plan.End <= mostUnlinked && (f.isCount(length) || f.isCount(length-1)) {
			plan.End = length
		} else if v.Reach[0]-plan.End <= mostUnlinked {
			plan.End = max(plan.End, v.Reach[0])
		}
	}
	if lowest > 0 && (f.isCount(plan.End-1) || !f.isCount(plan.End) || plan.Form == network.Edges) {
		plan.First = 1
	}
	return plan
}

// asGraphAndTree offers both, with the tree first if the links make one.
func (f *Figure) asGraphAndTree(v *survey.Variable, plan network.Plan, isEvident bool) []reading {
	graph, tree := reading{views.GraphKind, plan, isEvident}, reading{views.TreeKind, plan, false}
	seeksPaths := f.anyVariable(func(v *survey.Variable) bool {
		return v.Largest != nil && v.Largest.Hint == string(views.HeapKind)
	})
	tree.isEvident = isEvident && !seeksPaths && isTree(plan.Read(v.Largest, nil, f.spell), plan.IsTwoWay)
	return []reading{tree, graph}
}

// isTree wants enough links that it is no accident. One with a direction may have lost a branch.
func isTree(net *network.Network, isTwoWay bool) bool {
	const fewest, fewestInForest = 3, 5
	if isTwoWay {
		for _, link := range net.Links {
			net.Links = append(net.Links, network.Link{From: link.To, To: link.From})
		}
	}
	isMutual := isTwoWay || net.IsMutual()
	forest := net.Hang(isMutual)
	trees := map[int]bool{}
	links, isDeep := 0, false
	for _, parent := range forest.Parents {
		switch {
		case parent < 0:
			continue
		case forest.Parents[parent] < 0:
			trees[parent] = true
		default:
			isDeep = true
		}
		links++
	}
	isWhole := len(trees) == 1 && forest.Roots <= 2 && links >= fewest
	return forest.IsExact && (isDeep || isMutual) && (isWhole || !isMutual && links >= fewestInForest && 2*forest.Roots < links)
}

// leads is the largest share of a container's values, in a role, that turn up as an index of any container.
func (f *Figure) leads(v *survey.Variable, role survey.Role) (share float64) {
	for _, other := range f.survey.Variables {
		if other.Largest != nil {
			share = max(share, f.survey.Share(v, role, other, survey.Index))
		}
	}
	return share
}

func roleOf(place int) survey.Role {
	if place == network.None {
		return survey.Item
	}
	return survey.Part + survey.Role(place)
}

// searches reports whether the program recurses, or keeps things for later, as a search of a graph does.
func (f *Figure) searches() bool {
	for _, v := range f.survey.Variables {
		if f.survey.Recursive[v.Function] || v.Pops+v.FrontPops > 0 {
			return true
		}
	}
	return false
}
