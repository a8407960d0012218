package autodraw

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/network"
	"github.com/stepgrid/stepgrid/engine/internal/program/survey"
)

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
	net := plan.Read(v.Largest, nil, f.spell)
	isEvident := len(diagonal) == 1 && len(net.Links) > 0 && !f.looksAround(v) && (v.Cells[1].Numbers > 0 || plan.Weight == network.None)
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
