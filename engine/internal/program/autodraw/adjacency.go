package autodraw

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/network"
	"github.com/stepgrid/stepgrid/engine/internal/program/survey"
)

// entriesOf gives the length of the pairs in a graph's rows, or 0 where these hold nodes alone.
func entriesOf(rows []inspect.Object) (length int) {
	for _, row := range rows {
		if entries := rowsOf(row, false); entries != nil && row.Shape() != inspect.Map {
			length, _ = lengthsOf(entries)
		}
	}
	return min(length, survey.MostParts)
}

// mostNamed is the least share of a graph's entries that name a node.
const mostNamed = 0.8

// namesNodes is the share of the rows' entries that name a node, once each in their row unless they may repeat.
func namesNodes(v *survey.Variable, rows []inspect.Object, place int, mayRepeat bool) float64 {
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
			if canBeNode(v, value) && (!slices.Contains(seen, key) || place != network.None || mayRepeat || key == "0" && row.Len() == 2) {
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

// asLists is for a row of neighbours for each node.
func (f *Figure) asLists(v *survey.Variable, rows []inspect.Object) []reading {
	parts := entriesOf(rows)
	plan := newPlan(network.Lists)
	var namesAny bool
	if plan.To, namesAny = f.placeOfNeighbour(v, rows, parts); !namesAny {
		return nil
	}
	switch {
	case parts > 1 && plan.To == parts-1:
		plan.Weight = 0
	case parts > 1:
		plan.Weight = parts - 1
	}
	shortest, longest := lengthsOf(rows)
	isMadeWhole := v.Pushes[1] == 0
	isRegular := isMadeWhole && shortest == longest
	holdsChildren := isMadeWhole && (longest == 2 || longest == 3) && (shortest == longest || shortest == 0)
	plan.HasSides = holdsChildren && parts == 0 && rows[0].Shape() != inspect.Map
	if plan.HasSides && hasShape(v, inspect.Sequence) && !v.UsesZero {
		plan.First = 1
	}
	plan = f.number(v, plan)
	net := plan.Read(v.Largest, nil, f.spell)
	plan.HasSides = plan.HasSides && net.Hang(false).IsExact
	isRead := (v.Reads[0]+v.Reads[1] > 0 || !isMadeWhole && net.IsMutual()) && f.isReadByNode(v)
	isEvident := len(net.Links) > 1 && isRead && v.Computed == 0 && f.isWalked(v, net, plan, isRegular && parts == 0)
	if namesNodes(v, rows, plan.To, false) < mostNamed { // an input may repeat an edge, but so do the rows of a table
		isEvident = isEvident && (net.IsMutual() || f.isLoopedInto(v))
	}
	return f.asGraphAndTree(v, plan, isEvident)
}

// placeOfNeighbour finds which of the parts of an entry is the node that it leads to.
func (f *Figure) placeOfNeighbour(v *survey.Variable, rows []inspect.Object, parts int) (found int, isFound bool) {
	best := 0.0
	for place := min(parts-1, 0); place < parts && rows != nil; place++ {
		named := namesNodes(v, rows, place, v.Pushes[1] > 0)
		leads := f.survey.Share(v, roleOf(place), v, survey.Index) + f.leads(v, roleOf(place))
		if score := named + leads + f.readAsNode(v, place) + f.writtenAsNode(v, rows, place); named >= mostNamed && score > best {
			found, best = place, score
		}
	}
	return found, best > 0
}

// writtenAsNode outweighs all that a small input shows by chance, if the code takes a member of a graph's entries
// for an index: as d[next.second] does, or d[to] after to = adj[u][i].second.
func (f *Figure) writtenAsNode(graph *survey.Variable, rows []inspect.Object, place int) float64 {
	const weight = 3
	source := f.survey.Source
	member := memberOf(rows, place)
	if member == "" {
		return 0
	}
	isOfGraph := func(code string) bool { return strings.Contains(code, graph.Field+"[") }
	spellings := []string{"]" + member}
	for _, v := range f.survey.Variables {
		if slices.ContainsFunc(v.Lines, func(line int) bool { return isOfGraph(source.Code(line)) }) {
			spellings = append(spellings, v.Field+member)
		}
	}
	isMember := func(code string) bool {
		return slices.ContainsFunc(spellings[1:], func(s string) bool { return code == s }) || isOfGraph(code) && strings.HasSuffix(code, spellings[0])
	}
	for _, spelling := range spellings[1:] {
		if source.Has("[" + spelling + "]") {
			return weight
		}
	}
	for _, v := range f.survey.Variables {
		for _, indexer := range v.Indexers {
			code := source.Code(indexer.Line)
			isTaken := slices.ContainsFunc(indexer.Lines, func(line int) bool {
				_, value := source.Assignment(line, indexer.Field)
				return isMember(strings.TrimSpace(value))
			})
			if indexer.IsExact && isTaken || isOfGraph(code) && strings.Contains(code, spellings[0]+"]") {
				return weight
			}
		}
	}
	return 0
}

// memberOf is how code names a place of the entries in a graph's rows, as in ".second", or "".
func memberOf(rows []inspect.Object, place int) string {
	for _, row := range rows {
		switch entries := rowsOf(row, false); {
		case entries == nil || place < 0 || place >= entries[0].Len():
		case entries[0].Shape() == inspect.Record:
			return "." + entries[0].Key(place).String()
		case entries[0].Len() == 2:
			return "." + survey.PairMembers[place]
		}
	}
	return ""
}

// isWalked reports whether the run goes from rows to the nodes that they name. A table of numbers needs the most to show that.
func (f *Figure) isWalked(v *survey.Variable, net *network.Network, plan network.Plan, isTable bool) bool {
	isMap := hasShape(v, inspect.Map)
	follows := f.survey.Share(v, roleOf(plan.To), v, survey.Index) >= someLead
	leads := follows || f.leads(v, roleOf(plan.To)) >= mostLead || f.readAsNode(v, plan.To)+f.writtenAsNode(v, rowsOf(v.Largest, false), plan.To) > 0 || f.isLoopedInto(v)
	switch {
	case net.IsMutual() || isTree(net, false) && (follows || !isTable || isMap):
		return true
	case isMap:
		// Many maps hold lists. In a graph, most of what is in them is a key too.
		followsKeys := f.survey.Share(v, survey.Index+1, v, survey.Index) >= someLead
		return (leads || followsKeys) && f.searches() && 2*v.Largest.Len() >= len(net.Nodes)
	}
	return leads && !isTable
}
