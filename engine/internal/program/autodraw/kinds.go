package autodraw

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/network"
	"github.com/stepgrid/stepgrid/engine/internal/program/survey"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// kindsOf lists the ways in which a variable can be drawn as cells. The first suits its use best.
func kindsOf(v *survey.Variable) []views.Kind {
	switch {
	case v.Largest == nil && v.IsText && v.Longest[0] > 1 && v.Reads[0] > 0:
		return []views.Kind{views.StringKind, views.VariableKind}
	case v.Largest == nil && v.IsText:
		return []views.Kind{views.VariableKind, views.StringKind}
	case v.Largest == nil:
		return []views.Kind{views.VariableKind}
	case hasShape(v, inspect.Map):
		return []views.Kind{views.MapKind}
	case hasShape(v, inspect.Set):
		return []views.Kind{views.SetKind}
	case hasShape(v, inspect.Record):
		return []views.Kind{views.RecordKind}
	}
	kinds := []views.Kind{sequenceKind(v), views.ArrayKind, views.StackKind, views.QueueKind}
	switch rows := rowsOf(v.Largest, true); {
	case v.Cells[0].Numbers > 0 && rows == nil:
		kinds = append(kinds, views.BarsKind, views.StringKind)
	case rows != nil && isSequence(rows[0]) && v.Cells[0].Widest != 1:
		kinds = append(kinds, views.GridKind)
	default:
		kinds = append(kinds, views.StringKind)
	}
	return kinds
}

func sequenceKind(v *survey.Variable) views.Kind {
	cells := &v.Cells[0]
	switch {
	case v.Writes[1] > 0 && isGrid(v):
		return views.GridKind
	case v.FrontPops > 0 && v.Middles <= v.FrontPops:
		return views.QueueKind
	case v.Pops > 0 && v.Pushes[0] > 0 && v.Middles == 0 && 8*v.Pops > v.Pushes[0]:
		return views.StackKind
	case isGrid(v):
		return views.GridKind
	case cells.Numbers == cells.Count && v.Moved >= 2 && 3*v.Moved > v.Writes[0] && v.Computed == 0 && startsMixed(v):
		return views.BarsKind
	case cells.Numbers == 0 && cells.Widest == 1 && cells.NotWhole > 0 && !isFlags(v, 0) && v.Longest[0] > 2:
		return views.StringKind
	}
	return views.ArrayKind
}

// startsMixed reports whether a sequence has something to sort: it does not start as one value throughout.
func startsMixed(v *survey.Variable) bool {
	values := map[string]bool{}
	for _, value := range firstOf(v).Values {
		values[value.String()] = true
	}
	return len(values) > 2
}

// isGrid tells a table from a list of words, or of pairs that are each taken whole.
func isGrid(v *survey.Variable) bool {
	const longestEntry = 3
	rows := rowsOf(v.Largest, v.Reads[1] > 0)
	if rows == nil || !isSequence(rows[0]) {
		return false
	}
	shortest, longest := lengthsOf(rows)
	_, isList := rows[0].(*inspect.Cells)
	isList = isList && rows[0].ID() != inspect.ID{}
	switch {
	case isList && (v.Writes[1] > 0 || v.Pushes[1] > 0 || v.Writes[2] > 0):
		return true
	case !isList && v.Largest.At(v.Largest.Len()-1).Kind == inspect.String:
		return shortest == longest && longest > 1
	}
	return longest > longestEntry && (isList || v.Reads[1] > 0) || isList && v.Reads[1] > v.Reads[0]
}

// hasLayers reports whether a grid has a third dimension, and not just a short list in each cell.
func hasLayers(v *survey.Variable) bool {
	return v.Longest[2] > 0 && v.Pushes[2] == 0 && v.Reads[2]+v.Writes[2] > v.Writes[1] && v.Cells[1].Count == 0
}

// layersComeLast is for visited[y][x][hasKey], where box[z][y][x] has them first.
func layersComeLast(v *survey.Variable) bool {
	return hasLayers(v) && v.Longest[2] < v.Longest[0] && v.Longest[2] <= v.Longest[1]
}

// levelOfCells is where a part has the values that its cells show.
func (p *part) levelOfCells() int {
	switch {
	case !p.is(views.GridKind):
		return 0
	case hasLayers(p.Variable):
		return 2
	}
	return 1
}

// levelOfRows is that of the index that chooses a grid's row.
func (p *part) levelOfRows() int {
	if hasLayers(p.Variable) && !layersComeLast(p.Variable) {
		return 1
	}
	return 0
}

// kinds lists every way to draw a part.
func (p *part) kinds() (kinds []views.Kind) {
	all := []views.Kind{p.kind}
	if p.Variable != nil {
		all = append(all, kindsOf(p.Variable)...)
	}
	for _, r := range p.readings {
		all = append(all, r.kind)
	}
	for _, kind := range all {
		if !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// become makes a part of a kind, if it can be.
func (p *part) become(kind views.Kind) bool {
	if !slices.Contains(p.kinds(), kind) {
		return false
	}
	p.kind = kind
	p.plan = network.Plan{}
	for _, mustBeEvident := range [...]bool{true, false} {
		for _, r := range p.readings {
			if r.kind == kind && (r.isEvident || !mustBeEvident) {
				p.plan = r.plan
				return true
			}
		}
	}
	return true
}

// chooseKind takes what the program declares, or else the first network that its use bears out, or else cells.
func (p *part) chooseKind() {
	p.kind = kindsOf(p.Variable)[0]
	if p.Largest != nil && p.Largest.Hint != "" {
		// A helper can declare a graph's lists only as a grid, with the ends of its rows unset.
		shortest, longest := lengthsOf(rowsOf(p.Largest, false))
		isLoose := p.Largest.Hint == string(views.GridKind) && shortest < longest && longest <= p.Longest[1] && p.Cells[1].Count > 0
		if p.become(views.Kind(p.Largest.Hint)) && !isLoose {
			return
		}
	}
	for _, r := range p.readings {
		if r.isEvident {
			p.become(r.kind)
			return
		}
	}
}
