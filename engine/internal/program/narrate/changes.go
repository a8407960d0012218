package narrate

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// isSifting reports whether a write only keeps a heap in order, after a push or a pop. A new call's arguments go unsaid too,
// and so does a part of a pair that is written whole.
func isSifting(step *inspect.Step, write *inspect.Touch) bool {
	if write.Object.Shape() == inspect.Frame {
		return step.Enters
	}
	if holder, index := write.Object.Holder(); holder != nil && holder.At(index).Kind == inspect.Inline {
		return slices.ContainsFunc(step.Touches, func(touch inspect.Touch) bool { return touch.Use == inspect.Writing && touch.Covers(holder, index) })
	}
	return write.Object.Declared() == "heap" && slices.ContainsFunc(step.Touches, func(touch inspect.Touch) bool {
		return (touch.Use == inspect.Pushing || touch.Use == inspect.Popping) && inspect.Is(touch.Object, write.Object)
	})
}

// isPutBack reports whether two touches take a key out of a map, and add it again as it was.
func isPutBack(out, in *inspect.Touch) bool {
	isSameKey := out.Object.Shape() == inspect.Map && inspect.Is(out.Object, in.Object) && out.Key.String() == in.Key.String()
	return out.Use == inspect.Erasing && in.Use == inspect.Writing && isSameKey && out.Value.String() == in.Value.String()
}

// changes has a clause for each of the first few, and one for all the writes.
func (n Narrator) changes(step *inspect.Step, reason *inspect.Test) (clauses []words.Phrase) {
	const mostClauses = 3
	more := 0
	var writes []*inspect.Touch
	written := -1 // the place of their clause
	for i := range step.Touches {
		switch touch := &step.Touches[i]; {
		case !touch.Use.Changes():
		case i > 0 && isPutBack(&step.Touches[i-1], touch):
		case i+1 < len(step.Touches) && isPutBack(touch, &step.Touches[i+1]):
			clauses = append(clauses, movesToEnd.With(n.value(touch.Key), n.Name(touch.Object)))
		case touch.Use != inspect.Writing && len(clauses) >= mostClauses:
			more++
		case touch.Use != inspect.Writing:
			clauses = append(clauses, n.change(touch))
		case len(writes) <= mostClauses && !isSifting(step, touch):
			writes = append(writes, touch)
			if written < 0 {
				written = len(clauses)
			}
		}
	}
	if writes != nil {
		clauses = slices.Insert(clauses, written, n.writes(step, writes, reason))
	}
	if more > 0 {
		clauses = append(clauses, moreChanges.With(more))
	}
	return clauses
}

var markClauses = [...]words.Phrase{
	inspect.Unmarked: isUnmarked,
	inspect.Noted:    isNoted,
	inspect.Good:     isGood,
	inspect.Bad:      isBad,
}

func (n Narrator) change(touch *inspect.Touch) words.Phrase {
	o := touch.Object
	name := text.Shorten(n.Name(o), 28)
	place := n.Place(o, touch.Index, touch.Key)
	switch isSequence := o.Shape() == inspect.Sequence; {
	case touch.Use == inspect.Marking:
		return markClauses[touch.Value.Number].With(place)
	case touch.Use == inspect.Filling && (touch.Value.Kind == inspect.Unset || o.Len() == 0):
		return startsAfresh.With(name)
	case touch.Use == inspect.Filling:
		return isFilled.With(name, n.value(touch.Value))
	case o.Shape() == inspect.Frame:
		return isDeleted.With(place)
	case touch.Shifts:
		return goesInAs.With(n.value(touch.Value), place)
	case touch.Use == inspect.Pushing:
		return joins.With(n.value(touch.Value), name)
	case isSequence:
		return leaves.With(n.value(touch.Value), name)
	}
	return leaves.With(n.value(touch.Key), name)
}

func (n Narrator) writes(step *inspect.Step, writes []*inspect.Touch, reason *inspect.Test) words.Phrase {
	first := writes[0]
	place := n.Place(first.Object, first.Index, first.Key)
	reads := n.list(step, inspect.Reading)
	switch {
	case step.ReadsInput:
		return readsFromInput.With(n.list(step, inspect.Writing))
	case len(writes) == 2 && writes[1].Covers(first.Object, first.Index) && isSwap(step, writes):
		return staysPut.With(place)
	case isSwap(step, writes):
		last := writes[len(writes)-1]
		return changePlaces.With(place, n.Place(last.Object, last.Index+last.Count-1, last.Key))
	case len(writes) > 1 || first.Count > 1:
		return nowAre.With(n.list(step, inspect.Writing))
	case first.Value.Kind == inspect.Reference && first.Value.Object.Shape() == inspect.Record:
		return pointsTo.With(place, n.value(first.Value))
	case reason != nil && subjectOf(reason).Left.Spelling == place && strings.HasSuffix(step.Formula, subjectOf(reason).Right.Spelling):
		return itBecomes.With(n.value(first.Value))
	case reason != nil && subjectOf(reason).Left.Spelling == place:
		return itBecomes.With(n.worked(step, first.Value))
	case step.Formula == "" && reads != "" && reason == nil && first.Value.IsScalar():
		return becomesFrom.With(place, n.value(first.Value), reads)
	}
	return becomes.With(place, n.worked(step, first.Value))
}

// isSwap reports whether a step writes two cells, each with what it has read from the other.
func isSwap(step *inspect.Step, writes []*inspect.Touch) bool {
	first, last := writes[0], writes[len(writes)-1]
	if len(writes) > 2 || len(writes) == 1 && first.Count != 2 || len(writes) == 2 && first.Count+last.Count != 2 {
		return false
	}
	cameFrom := func(to inspect.Object, at int, from inspect.Object, index int) bool {
		return at < to.Len() && slices.ContainsFunc(step.Touches, func(read inspect.Touch) bool {
			return read.Use == inspect.Reading && read.Covers(from, index) && read.Value.String() == to.At(at).String()
		})
	}
	second := last.Index + last.Count - 1
	return cameFrom(first.Object, first.Index, last.Object, second) && cameFrom(last.Object, second, first.Object, first.Index)
}
