package autodraw

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/survey"
)

// The survey's copies of a container tell what form it has.

func isSequence(o inspect.Object) bool { return o != nil && o.Shape() == inspect.Sequence }

func hasShape(v *survey.Variable, shape inspect.Shape) bool {
	return v != nil && v.Largest != nil && v.Largest.Form == shape
}

// firstOf is the container as the program's work found it.
func firstOf(v *survey.Variable) *inspect.Cells { return cmp.Or(v.First, v.Largest) }

// rowsOf lists the containers and tuples that lie in one. It gives nil if a number or a word is among them.
func rowsOf(o inspect.Object, takesTexts bool) (rows []inspect.Object) {
	for i := range inspect.Length(o) {
		switch value := o.At(i); {
		case !value.IsScalar() || takesTexts && value.Kind == inspect.String:
			rows = append(rows, value.Object)
		case value.Kind > inspect.Null && value.Number != 0 || value.Text != "" && value.Kind != inspect.Null:
			return nil
		}
	}
	return rows
}

// lengthsOf gives those of the shortest and the longest row. A declared grid's rows end in cells that were never set.
func lengthsOf(rows []inspect.Object) (shortest, longest int) {
	for i, row := range rows {
		length := wholeLength(row)
		for length > 0 && length <= row.Len() && row.At(length-1).Kind == inspect.Unset && row.Shape() == inspect.Sequence {
			length--
		}
		if i == 0 || length < shortest {
			shortest = length
		}
		longest = max(longest, length)
	}
	return shortest, longest
}

func wholeLength(o inspect.Object) int {
	if copied, isCopy := o.(*inspect.Cells); isCopy {
		return max(copied.Whole, o.Len())
	}
	return o.Len()
}

// eachLeaf visits the scalars in a container, at any depth.
func eachLeaf(o inspect.Object, visit func(inspect.Value)) { eachLeafWithin(o, survey.Levels, visit) }

func eachLeafWithin(o inspect.Object, levels int, visit func(inspect.Value)) {
	for i := range o.Len() {
		if value := o.At(i); value.IsScalar() {
			visit(value)
		} else if levels > 1 {
			eachLeafWithin(value.Object, levels-1, visit)
		}
	}
}

// activity is how often the run uses a variable's cells.
func activity(v *survey.Variable) (count int) {
	for level := range survey.Levels {
		count += v.Reads[level] + v.Writes[level] + v.Pushes[level]
	}
	return count + v.Pops + v.FrontPops + v.Middles
}

// isSteps reports whether a container is a table of directions, such as dx = [1, -1, 0, 0].
func isSteps(v *survey.Variable) bool {
	if v == nil || v.Largest == nil || v.LastChange > 0 || v.IsInput || v.Longest[0] > 13 {
		return false
	}
	isSmall, goesBack := true, false
	eachLeaf(v.Largest, func(value inspect.Value) {
		isSmall = isSmall && value.Kind == inspect.Integer && value.Number >= -2 && value.Number <= 2
		goesBack = goesBack || value.Number < 0
	})
	return isSmall && v.Longest[1] <= 4 && (goesBack && v.Longest[1] <= 3 || v.Longest[0] <= 3 && v.Longest[1] <= 2 && v.Reads[0] > v.Longest[0])
}

// isFlags reports whether a container only tells yes from no.
func isFlags(v *survey.Variable, level int) bool {
	return hasShape(v, inspect.Set) || !slices.ContainsFunc(v.Cells[level].Distinct, func(value string) bool {
		return len(value) != 1 || !strings.Contains("01TF", value)
	}) && v.Cells[level].Huge == nil && v.Computed == 0
}

// isFlat reports whether a variable has a container with one value for each index or key.
func isFlat(v *survey.Variable) bool {
	return v != nil && v.Largest != nil && (v.Longest[1] == 0 || !hasShape(v, inspect.Sequence))
}

// holdsTexts reports whether a grid's rows are strings.
func holdsTexts(grid *inspect.Cells) bool { return grid.Len() > 0 && grid.At(0).Kind == inspect.String }
