package survey

import (
	"unicode/utf8"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// isAlias reports whether an object that a variable is given still belongs to another.
func (s *Survey) isAlias(v *Variable, o inspect.Object) bool {
	place := s.PlaceOf(o)
	owner := place.Variable
	switch {
	case owner != nil && owner != v && v.Field == "this":
		return true
	case owner == nil || owner == v && place.Level == 0:
		return false
	case place.Level > 0:
		return true
	}
	root := owner
	for root.Owner != nil {
		root = root.Owner
	}
	frames := s.memory.Frames()
	isOpen := root.depth <= len(frames) && frames[max(root.depth-1, 0)].ID() == root.frame
	stillHolds := isOpen && inspect.Is(owner.held, o)
	return stillHolds && (v.Owns == 0 || v.depth > owner.depth)
}

// adopt gives an object a place, with all that it holds.
func (s *Survey) adopt(o inspect.Object, place Place) {
	const mostScanned = 2000
	if old := s.places[o.ID()]; old.Variable != nil && old.Variable != place.Variable && old.Level == 0 {
		old.Handed++
		if place.Level == 0 {
			place.From = old.Variable
		}
	}
	s.places[o.ID()] = place
	s.found = Place{}
	length := o.Len()
	if place.Level >= Levels {
		return
	}
	place.Longest[place.Level] = max(place.Longest[place.Level], length)
	for i := 0; i < length && s.looks > 0; i++ {
		s.looks--
		value := o.At(i)
		isApart := false
		if value.Kind == inspect.Reference {
			holder, _ := value.Object.Holder()
			isApart = holder == nil
		}
		if !isApart && i >= mostScanned>>(3*place.Level) || value.Kind == inspect.Reference && !isApart && i > 2*ManyValues && o.Shape() != inspect.Record {
			break
		}
		s.hold(o, i, value, place)
	}
}

// measureGiven finds how far a container goes before it has only what it was filled with, and reports whether that is all.
func (s *Survey) measureGiven(o inspect.Object, v *Variable, level int) (isBlank bool) {
	end := 0
	for i := o.Len() - 1; i >= 0 && s.looks > 0; i-- {
		s.looks--
		_, isFresh := o.Wrote(i)
		value := o.At(i)
		isFresh = isFresh || isDeclaredArray(o) && value.IsScalar() && s.isBlank(value, true) // as after a memcpy
		if value.Kind == inspect.String && level+1 < Levels {
			v.Given[level+1] = max(v.Given[level+1], utf8.RuneCountInString(value.Text))
		}
		if value.Kind == inspect.Reference && level+1 < Levels && value.Object.Shape() != inspect.Record {
			isFresh = s.measureGiven(value.Object, v, level+1)
		} else if !isFresh && value.Kind != inspect.String {
			end = max(end, i+1)
			break
		}
		if !isFresh {
			end = max(end, i+1)
		} else if i == o.Len()-1 {
			i = min(i, inspect.BeforeTail(o))
		}
	}
	v.Given[level] = max(v.Given[level], end)
	return end == 0
}

// hold notes a value that has come into a cell.
func (s *Survey) hold(o inspect.Object, index int, value inspect.Value, place Place) {
	if place.Level == 0 && o.Shape() != inspect.Sequence {
		place.Keys.add(o.Key(index))
	}
	place.Cells[place.Level].add(value)
	if value.Kind == inspect.String && place.Level+1 < Levels {
		place.Longest[place.Level+1] = max(place.Longest[place.Level+1], utf8.RuneCountInString(value.Text))
	}
	if value.Kind != inspect.Reference {
		return
	}
	if o.Shape() == inspect.Record {
		s.noteLinks(o, index, value.Object)
	}
	if s.ClassOf(value.Object) != nil && place.Level+1 >= Levels {
		return
	}
	inner := s.within(place, o, index)
	if holder, _ := value.Object.Holder(); holder != nil && holder.Shape() == inspect.Frame && o.Shape() == inspect.Record {
		return // a field that only points to a variable
	}
	if inner.Level == 0 {
		if old := s.PlaceOf(value.Object); old.Variable != nil && old.Scope() == "" && inspect.Is(old.held, value.Object) && old.Owner == nil {
			return // a record that only refers to a global's container
		}
		inner.Owns++
		inner.held = value.Object
		inner.depth = place.depth
		if value.Object.Shape() == inspect.Record {
			inner.Class = value.Object.Type()
		}
	}
	s.adopt(value.Object, inner)
	if inner.Level == 0 || o.Shape() == inspect.Sequence && inner.Level < Levels && place.Reach[place.Level] > index {
		s.measureGiven(value.Object, inner.Variable, inner.Level)
	}
	if inner.Level == 0 {
		s.sample(inner.Variable, inner.Largest == nil)
	}
}
