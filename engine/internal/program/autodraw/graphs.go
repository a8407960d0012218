package autodraw

import (
	"math"
	"slices"
	"strconv"
	"strings"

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
	return slices.ContainsFunc(f.survey.Variables, func(v *survey.Variable) bool {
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
	seeksPaths := slices.ContainsFunc(f.survey.Variables, func(v *survey.Variable) bool {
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

// entriesOf gives the length of the pairs in a graph's rows, or 0 where these hold nodes alone.
func entriesOf(rows []inspect.Object) (length int) {
	for _, row := range rows {
		if entries := rowsOf(row, false); entries != nil && row.Shape() != inspect.Map {
			length, _ = lengthsOf(entries)
		}
	}
	return min(length, survey.MostParts)
}

// namesNodes is the share of the rows' entries that name a node, once each in their row.
func namesNodes(v *survey.Variable, rows []inspect.Object, place int) float64 {
	good, all := 0, 0
	for _, row := range rows {
		var seen []string
		for i := range row.Len() {
			value := row.At(i)
			switch {
			case row.Shape() == inspect.Map:
				value = row.Key(i)
			case place != network.None && inspect.Length(value.Object) > place:
				value = value.Object.At(place)
			}
			key := value.String()
			if value.Kind <= inspect.Null || key == "." || key == "-1" {
				continue
			}
			all++
			if canBeNode(v, value) && (!slices.Contains(seen, key) || place != network.None || key == "0" && row.Len() == 2) {
				good++
			}
			seen = append(seen, key)
		}
	}
	return float64(good) / float64(max(all, 1))
}

func canBeNode(v *survey.Variable, value inspect.Value) bool {
	if hasShape(v, inspect.Sequence) {
		return value.Kind == inspect.Integer && value.Number >= 0 && value.Number < v.Longest[0]
	}
	return value.Kind == v.Largest.Key(0).Kind
}

func (f *Figure) asLists(v *survey.Variable, rows []inspect.Object) []reading {
	const mostNamed = 0.8
	if rows == nil {
		return nil
	}
	plan := newPlan(network.Lists)
	parts := entriesOf(rows)
	best := 0.0
	for place := min(parts-1, 0); place < parts; place++ {
		named := namesNodes(v, rows, place)
		score := named + f.survey.Share(v, roleOf(place), v, survey.Index) + f.leads(v, roleOf(place)) + f.readAsNode(v, place)
		if named >= mostNamed && score > best {
			best, plan.To = score, place
		}
	}
	if best == 0 {
		return nil
	}
	if parts > 1 {
		plan.Weight = parts - 1
		if plan.To == plan.Weight {
			plan.Weight = 0
		}
	}
	shortest, longest := lengthsOf(rows)
	isRegular := shortest == longest && v.Pushes[1] == 0
	plan.HasSides = parts == 0 && v.Pushes[1] == 0 && longest >= 2 && longest <= 3 && (shortest == longest || shortest == 0) && rows[0].Shape() != inspect.Map
	if plan.HasSides && hasShape(v, inspect.Sequence) && !v.UsesZero {
		plan.First = 1
	}
	plan = f.number(v, plan)
	net := plan.Read(v.Largest, nil, f.spell)
	isEvident := len(net.Links) > 1 && v.Reads[0]+v.Reads[1] > 0 && v.Computed == 0
	follows := f.survey.Share(v, roleOf(plan.To), v, survey.Index) >= someLead
	leads := follows || f.leads(v, roleOf(plan.To)) >= mostLead || f.readAsNode(v, plan.To) > 0
	switch {
	case isTree(net, false) && (follows || !isRegular || hasShape(v, inspect.Map)) || net.IsMutual():
	case isRegular && hasShape(v, inspect.Sequence) && parts == 0:
		isEvident = false
	case hasShape(v, inspect.Map):
		leads = leads || rows[0].Shape() == inspect.Map && f.survey.Share(v, survey.Index+1, v, survey.Index) >= someLead
		isEvident = isEvident && leads && f.searches() && 2*v.Largest.Len() >= len(net.Nodes)
	default:
		isEvident = isEvident && leads
	}
	if !net.Hang(false).IsExact {
		plan.HasSides = false
	}
	return f.asGraphAndTree(v, plan, isEvident)
}

// readAsNode is 1 if a loop over a graph's pairs takes the one at a place into a variable that is then some container's index.
func (f *Figure) readAsNode(graph *survey.Variable, place int) float64 {
	for _, other := range f.survey.Variables {
		for _, indexer := range other.Indexers {
			if indexer.IsExact && indexer.Level == 0 && place >= 0 && f.takenFrom(indexer.Variable, graph) == place {
				return 1
			}
		}
	}
	return 0
}

// takenFrom is a variable's place among those that a line takes together from a container, or −1.
func (f *Figure) takenFrom(v, container *survey.Variable) int {
	for _, line := range v.Lines {
		place, value := f.survey.Source.Assignment(line, v.Field)
		targets, _, _ := strings.Cut(f.survey.Source.Code(line), strings.TrimSpace(value))
		if place >= 0 && strings.Contains(targets, ",") && slices.ContainsFunc(survey.Names(value), func(name string) bool {
			return strings.HasPrefix(name+".", container.Field+".")
		}) {
			return place
		}
	}
	return -1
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

func (f *Figure) asMatrix(v *survey.Variable, rows []inspect.Object) []reading {
	shortest, longest := lengthsOf(rows)
	size := v.Longest[0]
	if !hasShape(v, inspect.Sequence) || size < 2 || shortest != size || longest != size || v.Longest[2] > 0 || len(rows) != v.Largest.Len() || !isSequence(rows[0]) {
		return nil
	}
	plan := newPlan(network.Matrix)
	if !isFlags(v, 1) {
		plan.Weight = 0
	}
	plan = f.number(v, plan)
	first := firstOf(v)
	diagonal := map[string]bool{}
	for i := plan.First; i < min(plan.End, first.Len()); i++ {
		if row := inspect.Open(first, i); i < inspect.Length(row) {
			diagonal[row.At(i).String()] = true
		}
	}
	net := plan.Read(first, nil, f.spell)
	isEvident := len(diagonal) == 1 && len(net.Links) > 0 && !f.looksAround(v) && v.Cells[1].Numbers+len(v.Cells[1].Huge) > 0 == (v.Cells[1].NotWhole == 0 || plan.Weight == 0)
	isWorkedOn := v.LastChange > f.survey.Start && v.Writes[1] > 0
	switch {
	case isWorkedOn && sharesIndexes(v, 0, v, 1) && len(indexNames(v)) >= 3 && f.goesThrough(v):
	case isWorkedOn && v.Computed > 0:
		isEvident = false
	default:
		isEvident = isEvident && (net.IsMutual() && len(net.Links) > 4 && plan.Weight == network.None || f.hasNodeValues(v))
	}
	return f.asGraphAndTree(v, plan, isEvident)
}

// goesThrough reports whether a line reads a[i][k] and a[k][j], as one that looks for paths through k does.
func (f *Figure) goesThrough(v *survey.Variable) bool {
	return slices.ContainsFunc(v.Indexers, func(a survey.Indexer) bool {
		return a.Level == 1 && a.IsExact && slices.ContainsFunc(v.Indexers, func(b survey.Indexer) bool {
			return b.Level == 0 && b.IsExact && b.Variable == a.Variable && b.Partner != a.Variable
		})
	})
}

// hasNodeValues reports whether a matrix's columns also index a flat container that changes, as visited[] does.
func (f *Figure) hasNodeValues(matrix *survey.Variable) bool {
	return slices.ContainsFunc(f.survey.Variables, func(v *survey.Variable) bool {
		if v.Largest == nil || v.Longest[1] > 0 || v.LastChange <= f.survey.Start {
			return false
		}
		return sharesIndexes(matrix, 1, v, 0) || f.survey.Share(v, survey.Item, matrix, survey.Index) >= mostLead && v.Pushes[0] > 0 && f.searches()
	})
}

// looksAround reports whether a table is a map: the program steps from cell to cell by a table of directions, or by ±1.
func (f *Figure) looksAround(v *survey.Variable) bool {
	return slices.ContainsFunc(f.survey.Variables, isSteps) || f.walkerOf(v, 0).nextRow != nil
}

func indexNames(v *survey.Variable) (names []string) {
	for _, indexer := range v.Indexers {
		if !slices.Contains(names, indexer.Field) {
			names = append(names, indexer.Field)
		}
	}
	return names
}

// sharesIndexes reports whether the code has one variable in the subscripts of two containers.
func sharesIndexes(a *survey.Variable, level int, b *survey.Variable, itsLevel int) bool {
	return slices.ContainsFunc(a.Indexers, func(one survey.Indexer) bool {
		return one.Level == level && slices.ContainsFunc(b.Indexers, func(other survey.Indexer) bool {
			return other.Level == itsLevel && other.Variable == one.Variable
		})
	})
}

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
		if other == v || other.Largest == nil || other.Longest[1] > 0 && hasShape(other, inspect.Sequence) || !f.holdsInfinity(other) && !f.isForest(other) {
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
	plan = f.number(v, plan)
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
	for _, row := range rows {
		if place+1 < row.Len() && row.At(place).String() == row.At(place+1).String() {
			return score - 0.1 // edges seldom loop, but a weight is often the same as an end
		}
	}
	return score
}
