package autodraw

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/network"
	"github.com/stepgrid/stepgrid/engine/internal/program/survey"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// accompany finds what goes with a part: values on its nodes or cells, its queue, its pointers and its colours.
func (f *Figure) accompany(p *part) {
	switch {
	case p.isExtra && p.Variable != nil && p.Largest == nil || p.on != nil:
	case p.class != nil:
		p.pointers = f.referencesTo(p.class)
	case p.is(views.GridKind):
		f.accompanyGrid(p)
	case p.canHost():
		f.accompanyNetwork(p)
	case p.plan.Form == network.Positions && p.is(views.TreeKind):
		p.walker.row = f.currentNode(p)
	case p.isRow() || p.hasRootIndex():
		p.pointers = f.pointersInto(p.Variable)
	}
}

// isFree reports whether a part can still be drawn on another.
func (p *part) isFree() bool {
	return p.Variable != nil && p.Largest != nil && !p.isExtra && !p.isApart && p.on == nil && !p.isNetwork()
}

func (f *Figure) accompanyNetwork(p *part) {
	p.walker.row = f.currentNode(p)
	if p.is(views.ForestKind) || p.plan.Form == network.Edges || p.plan.Form == network.Matrix && p.Computed > 0 {
		p.walker.row = nil
	}
	hasTag := map[bool]bool{}
	for _, other := range f.parts {
		if other.isFree() && f.worksOn(other.Variable) && f.goesByNodes(other, p) && !hasTag[isFlags(other.Variable, 0)] {
			hasTag[isFlags(other.Variable, 0)] = true
			other.on = p
		}
		if other.waits() && other != p && p.with == nil && !p.is(views.ForestKind) && f.placeOfNode(other, p) >= network.None {
			p.with = other
		}
	}
}

// currentNode is the variable that says whose neighbours the program is looking at.
func (f *Figure) currentNode(p *part) (current *survey.Variable) {
	latest := f.survey.Start
	for _, indexer := range p.Indexers {
		last := f.survey.LastStep[indexer.Line]
		isPastBuilding := !indexer.IsInput && (last > p.LastChange || f.survey.Recursive[indexer.Function])
		if indexer.Level == 0 && indexer.IsExact && isPastBuilding && last > latest {
			current, latest = indexer.Variable, last
		}
	}
	return current
}

// canTag reports whether a part has a cell, or may have one, for each node of a network.
func canTag(tag, host *part) bool {
	switch {
	case tag == host || !isFlat(tag.Variable):
		return false
	case hasShape(tag.Variable, inspect.Sequence):
		return tag.Longest[0] >= host.plan.End && host.plan.End > 0 || host.plan.End == 0 && host.Keys.NotWhole == 0
	}
	return !hasShape(tag.Variable, inspect.Record) && rowsOf(tag.Largest, false) == nil
}

func (f *Figure) goesByNodes(tag, host *part) bool {
	const widestTag = 5
	isListOfNodes := tag.waits() || hasShape(tag.Variable, inspect.Sequence) && (tag.Pushes[0] > 0 || tag.Writes[0] == 0)
	if !canTag(tag, host) || isListOfNodes || tag.Cells[0].Widest > widestTag {
		return false
	}
	// An array of n cells beside nodes that count from 1 is indexed one lower.
	if slices.ContainsFunc(tag.Indexers, func(indexer survey.Indexer) bool {
		return !indexer.IsExact && f.survey.Source.Has(tag.Field+"["+indexer.Field+"-1]")
	}) {
		return false
	}
	share := 0.0
	for _, role := range [...]survey.Role{survey.Index, survey.Index + 1, roleOf(host.plan.To)} {
		share = max(share, f.survey.Share(tag.Variable, survey.Index, host.Variable, role))
	}
	return share >= mostLead || sharesIndexes(tag.Variable, 0, host.Variable, 0) || f.isIndexedByEntries(tag.Variable, host.Variable)
}

// placeOfNode finds where a queue's entries have a network's node: None if they are nodes, and less if they have none.
func (f *Figure) placeOfNode(queue, host *part) int {
	if current := host.walker.row; current != nil && f.takenFrom(current, queue.Variable) >= 0 {
		return f.takenFrom(current, queue.Variable)
	}
	found, best := network.None-1, mostLead-0.15
	for place := network.None; place < survey.MostParts; place++ {
		if share := f.survey.Share(queue.Variable, roleOf(place), host.Variable, survey.Index); share > best {
			found, best = place, share
		}
	}
	return found
}
