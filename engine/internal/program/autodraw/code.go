package autodraw

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/survey"
)

// What the code says of a variable, where its run leaves a doubt.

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

// isReadByNode reports whether the program ever asks for one row, and does not just go through them all. Without its code, it may.
func (f *Figure) isReadByNode(v *survey.Variable) bool {
	return !f.IsAutomatic || v.Indexers != nil || f.survey.Source.Has(v.Field+".get(") || v.Pushes[1] > 0
}

// isLoopedInto reports whether a loop over one of a container's rows takes each entry for an index, as in: for b in graph[a]: seen[b].
func (f *Figure) isLoopedInto(graph *survey.Variable) bool {
	return f.anyVariable(func(v *survey.Variable) bool { return f.isIndexedByEntries(v, graph) })
}

func (f *Figure) isIndexedByEntries(v, graph *survey.Variable) bool {
	return slices.ContainsFunc(v.Indexers, func(indexer survey.Indexer) bool {
		return indexer.IsExact && (f.survey.Source.Has(indexer.Field+" in "+graph.Path()+"[") || f.survey.Source.Has(indexer.Field+":"+graph.Field+"["))
	})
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
	if owner := v.Owner; owner != nil && f.isTakenWhole(owner, container) {
		if owner.Largest != nil && hasShape(owner, inspect.Record) {
			return inspect.Find(owner.Largest, v.Field)
		}
		return slices.Index(survey.PairMembers, v.Field)
	}
	for _, line := range v.Lines {
		place, value := f.survey.Source.Assignment(line, v.Field)
		targets, _, _ := strings.Cut(f.survey.Source.Code(line), strings.TrimSpace(value))
		isPart := strings.Contains(targets, ",")
		if at := slices.IndexFunc([]string{".first", ".second"}, func(field string) bool { return strings.HasSuffix(value, field) }); at >= 0 {
			place, isPart = at, true
		} else if strings.Count(targets, "=") > 1 {
			isPart = false // it is one of several declarations
		}
		if place >= 0 && isPart && slices.ContainsFunc(survey.Names(value), func(name string) bool {
			return strings.HasPrefix(name+".", container.Field+".")
		}) {
			return place
		}
	}
	return -1
}

// isTakenWhole is for cur = q.front() and its like.
func (f *Figure) isTakenWhole(v, container *survey.Variable) bool {
	return slices.ContainsFunc(v.Lines, func(line int) bool {
		_, value := f.survey.Source.Assignment(line, v.Field)
		value = strings.TrimSpace(value)
		return strings.HasPrefix(value, container.Field+".") && strings.HasSuffix(value, "()")
	})
}
