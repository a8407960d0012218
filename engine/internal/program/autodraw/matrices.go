package autodraw

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/network"
	"github.com/stepgrid/stepgrid/engine/internal/program/survey"
)

func isSquare(v *survey.Variable, rows []inspect.Object) bool {
	shortest, longest := lengthsOf(rows)
	size := v.Longest[0]
	hasAllRows := hasShape(v, inspect.Sequence) && size >= 2 && len(rows) == v.Largest.Len()
	return hasAllRows && shortest == size && longest == size && v.Longest[2] == 0 && isSequence(rows[0])
}

// hasEvenDiagonal reports whether every node starts with the same value for the way to itself.
func hasEvenDiagonal(matrix *inspect.Cells, plan network.Plan) bool {
	values := map[string]bool{}
	for i := plan.First; i < min(plan.End, matrix.Len()); i++ {
		if row := inspect.Open(matrix, i); i < inspect.Length(row) {
			values[row.At(i).String()] = true
		}
	}
	return len(values) == 1
}

// asMatrix is for a square table whose rows and columns both stand for nodes.
func (f *Figure) asMatrix(v *survey.Variable, rows []inspect.Object) []reading {
	if !isSquare(v, rows) {
		return nil
	}
	plan := newPlan(network.Matrix)
	isWeighted := !isFlags(v, 1)
	if isWeighted {
		plan.Weight = 0
	}
	plan = f.number(v, plan)
	net := plan.Read(v.Largest, nil, f.spell)
	hasEdges := len(net.Links) > 0 && (v.Cells[1].Numbers > 0 || !isWeighted)
	isEvident := hasEdges && hasEvenDiagonal(firstOf(v), plan) && !f.looksAround(v)
	isWorkedOn := f.worksOn(v) && v.Writes[1] > 0
	switch {
	case isWorkedOn && len(indexNames(v)) >= 3 && f.goesThrough(v):
	case isWorkedOn && v.Computed > 0:
		isEvident = false // a table of dynamic programming
	default:
		isEvident = isEvident && (net.IsMutual() && len(net.Links) > 4 && !isWeighted || f.hasNodeValues(v))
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
	return f.anyVariable(func(v *survey.Variable) bool {
		if v.Largest == nil || v.Longest[1] > 0 || !f.worksOn(v) {
			return false
		}
		return sharesIndexes(matrix, 1, v, 0) || f.survey.Share(v, survey.Item, matrix, survey.Index) >= mostLead && v.Pushes[0] > 0 && f.searches()
	})
}

// looksAround reports whether a table is a map: the program steps from cell to cell by a table of directions, or by ±1.
func (f *Figure) looksAround(v *survey.Variable) bool {
	return f.anyVariable(isSteps) || f.walkerOf(v, 0).nextRow != nil
}
