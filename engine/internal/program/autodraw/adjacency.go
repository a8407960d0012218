package autodraw

import (
	"slices"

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
	isEvident := len(net.Links) > 1 && v.Reads[0]+v.Reads[1] > 0 && v.Computed == 0 && f.isReadByNode(v)
	follows := f.survey.Share(v, roleOf(plan.To), v, survey.Index) >= someLead
	leads := follows || f.leads(v, roleOf(plan.To)) >= mostLead || f.readAsNode(v, plan.To) > 0 || f.isLoopedInto(v)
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
