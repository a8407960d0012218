package survey

import (
	"slices"
	"unicode/utf8"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// set notes that a frame's variable is given a value.
func (s *Survey) set(step *inspect.Step, touch *inspect.Touch) {
	v := s.variable(name{function: touch.Object.Type(), field: touch.Key.Text})
	depth := len(s.memory.Frames())
	if v.Function == "" {
		depth = 1
	}
	s.give(v, step, touch, depth)
}

func (s *Survey) give(v *Variable, step *inspect.Step, touch *inspect.Touch, depth int) {
	const mostLines = 6
	value := touch.Value
	if v.Sets > 0 && v.frame == touch.Object.ID() {
		v.Changes++
	}
	v.Sets++
	v.LastSet = step.Number
	v.frame = touch.Object.ID()
	v.IsConditional = v.IsConditional || step.Reason != nil && !step.Enters
	v.IsOpaque = v.IsOpaque || value.Kind == inspect.Opaque
	v.IsInput = v.IsInput || step.ReadsInput
	if len(v.Lines) < mostLines && !slices.Contains(v.Lines, step.Line.Number) {
		v.Lines = append(v.Lines, step.Line.Number)
	}
	v.Scalars.add(value)
	v.held = nil
	v.depth = depth
	if value.Kind == inspect.String {
		v.IsText = true
		v.Longest[0] = max(v.Longest[0], utf8.RuneCountInString(value.Text))
	}
	if value.Kind == inspect.Pointer {
		v.Into = s.PlaceOf(value.Object).Variable
	}
	if value.Kind == inspect.Inline && s.takesApart(v) {
		s.giveMembers(v, step, touch)
	} else if v.Owns == 0 {
		v.keepTuple(value)
	}
	if value.Kind != inspect.Reference {
		return
	}
	if value.Object.Shape() == inspect.Record {
		v.Class = value.Object.Type()
	}
	if !s.isAlias(v, value.Object) {
		v.Owns++
		v.held = value.Object
		s.adopt(value.Object, Place{Variable: v})
		s.measureGiven(value.Object, v, 0)
		s.outline.note(makes)
		s.sample(v, v.Largest == nil)
		s.giveFields(v, step, value.Object)
	}
}

// giveFields is for a struct that comes whole, as an argument or a copy does.
func (s *Survey) giveFields(v *Variable, step *inspect.Step, record inspect.Object) {
	if _, isLive := record.(inspect.Live); !isLive || record.Shape() != inspect.Record || s.ClassOf(record) != nil || v.Owner != nil {
		return
	}
	for i := range record.Len() {
		if value := record.At(i); value.Kind == inspect.Integer {
			s.givePart(v, record.Key(i).Text, step, &inspect.Touch{Object: record, Index: i, Value: value})
		}
	}
}

// givePart sets a number that has come inside its owner's value.
func (s *Survey) givePart(owner *Variable, field string, step *inspect.Step, touch *inspect.Touch) {
	part := s.variable(name{owner: owner, field: field})
	part.Copies++
	s.give(part, step, touch, owner.depth)
}

// PairMembers are the names of a pair's two values, in C++.
var PairMembers = []string{"first", "second"}

func (s *Survey) takesApart(v *Variable) bool {
	if v.Sets == 1 {
		v.isTakenApart = s.Source.Has(v.Field + "." + PairMembers[0])
	}
	return v.isTakenApart
}

// giveMembers makes a pair's numbers variables too, since cur.first and cur.second may be a place in a grid.
func (s *Survey) giveMembers(v *Variable, step *inspect.Step, touch *inspect.Touch) {
	pair := touch.Value.Object
	if v.Owner != nil || pair.Len() != len(PairMembers) {
		return
	}
	for i, member := range PairMembers {
		if value := pair.At(i); value.Kind == inspect.Integer {
			s.givePart(v, member, step, &inspect.Touch{Object: touch.Object, Index: i, Value: value})
		}
	}
}

// keepTuple takes a variable for a container as long as it has had one value, and that is a tuple.
func (v *Variable) keepTuple(value inspect.Value) {
	v.First, v.Largest, v.Last = nil, nil, nil
	if value.Kind != inspect.Inline || v.Sets > 1 {
		return
	}
	v.Last = inspect.Copy(value.Object, 100)
	v.Largest = v.Last
	v.Longest[0] = v.Last.Len()
	for _, item := range v.Last.Values {
		v.Cells[0].add(item)
	}
}
