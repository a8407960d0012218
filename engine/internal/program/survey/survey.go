package survey

import (
	"cmp"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// Survey is what one pass through a run has found.
type Survey struct {
	Source    *Source
	Variables []*Variable
	Classes   []*Class
	Bounds    []Bounds
	Recursive map[string]bool // the functions that have been open twice at once
	LastStep  map[int]int     // by line
	Steps     int
	Start     int // the step at which the input has been read

	HasInput, HasCalls bool

	memory   inspect.Memory
	named    map[name]*Variable
	places   map[inspect.ID]Place
	fields   map[inspect.ID]string // the class of the record that has a container
	looked   inspect.ID            // the last that was looked up, with its place
	found    Place
	open     map[string]int // calls, by function
	runs     map[int]int    // by line
	looks    int            // cells that may still be looked at, in new containers
	mentions mentions
	outline  outline
}

type name struct {
	owner           *Variable
	function, field string
}

// Place is where an object lies in a variable's container.
type Place struct {
	*Variable     // nil if no variable leads to it
	Level     int // 0 for the container itself, and −1 for the frame or record that has the variable
	Path      [2]int
	row       token // the key that leads from the container
}

// Class is a type of record that refers to others of its type.
type Class struct {
	Name      string
	Links     []string // the fields that do so directly
	Back      string   // the one of them that only leads back
	HasMany   bool     // it has them in a container
	HasKeys   bool     // which is a map
	Example   *inspect.Cells
	LastTouch int
}

// Bounds is two variables that a line compares, with the one that was lower first.
type Bounds struct{ Low, High *Variable }

// Take surveys a run.
func Take(program inspect.Subject, source *Source) *Survey {
	const mostLooks = 3_000_000
	s := &Survey{
		Source:    source,
		Recursive: map[string]bool{},
		LastStep:  map[int]int{},
		memory:    program,
		named:     map[name]*Variable{},
		places:    map[inspect.ID]Place{},
		open:      map[string]int{},
		fields:    map[inspect.ID]string{},
		runs:      map[int]int{},
		looks:     mostLooks,
	}
	s.mentions.votes = map[pairing]int{}
	program.Replay(func(step *inspect.Step) {
		s.see(step)
		if step.IsLast {
			s.finish()
		}
	})
	return s
}

func (s *Survey) see(step *inspect.Step) {
	s.Steps = step.Number
	s.HasInput = s.HasInput || step.ReadsInput
	s.HasCalls = s.HasCalls || step.Call != ""
	s.outline.begin(step)
	frames := s.memory.Frames()
	if step.Number == 0 {
		for i := range frames[0].Len() {
			s.set(step, &inspect.Touch{Object: frames[0], Index: i, Key: frames[0].Key(i), Value: frames[0].At(i)})
		}
	}
	if step.Enters {
		function := frames[len(frames)-1].Type()
		s.open[function]++
		s.Recursive[function] = s.Recursive[function] || s.open[function] > 1
	}
	if step.Leaves {
		s.open[step.Function]--
	}
	for i := range step.Touches {
		touch := &step.Touches[i]
		if touch.Object.Shape() != inspect.Frame {
			s.use(step, touch)
		} else if touch.Use == inspect.Writing {
			s.set(step, touch)
		}
	}
	s.relate(step)
	if line := step.Line.Number; line > 0 {
		s.LastStep[line] = step.Number
		s.readLine(line)
	}
}

func (s *Survey) variable(key name) *Variable {
	v := s.named[key]
	if v == nil {
		v = &Variable{Owner: key.owner, Function: key.function, Field: key.field, number: len(s.Variables)}
		s.named[key] = v
		s.Variables = append(s.Variables, v)
	}
	return v
}

// Lookup finds a function's variable, or else the global of that name.
func (s *Survey) Lookup(function, field string) *Variable {
	return cmp.Or(s.named[name{function: function, field: field}], s.named[name{field: field}])
}

// PlaceOf finds an object.
func (s *Survey) PlaceOf(o inspect.Object) Place {
	id := o.ID()
	if id == s.looked && s.found.Variable != nil {
		return s.found
	}
	place := s.places[id]
	if holder, index := o.Holder(); holder != nil && place.Variable == nil {
		if holder.Shape() == inspect.Frame {
			place = Place{Variable: s.named[name{function: holder.Type(), field: holder.Key(index).Text}]}
		} else {
			place = s.within(s.PlaceOf(holder), holder, index)
		}
	}
	s.looked, s.found = id, place
	return place
}

// Locate finds the variable that a touch is about.
func (s *Survey) Locate(touch *inspect.Touch) Place {
	if touch.Object.Shape() == inspect.Frame {
		return Place{Variable: s.named[name{function: touch.Object.Type(), field: touch.Key.Text}], Level: -1}
	}
	place := s.PlaceOf(touch.Object)
	if place.Level == 0 && touch.Object.Shape() == inspect.Record {
		if field := s.named[name{owner: place.Variable, field: touch.Key.Text}]; field != nil && place.Variable != nil {
			return Place{Variable: field, Level: -1}
		}
	}
	return place
}

// within is the place of what lies in a cell. A field of a variable's own record is a variable too.
func (s *Survey) within(outer Place, holder inspect.Object, index int) Place {
	switch {
	case outer.Variable == nil:
		return outer
	case outer.Level == 0 && holder.Shape() == inspect.Record && s.ClassOf(holder) == nil && !outer.isDeepField():
		return Place{Variable: s.variable(name{owner: outer.Variable, field: holder.Key(index).Text})}
	case outer.Level == 0:
		outer.row = keyAt(holder, index)
	}
	if outer.Level < len(outer.Path) {
		outer.Path[outer.Level] = index
	}
	outer.Level++
	return outer
}

func (v *Variable) isDeepField() bool { return v.Owner != nil && v.Owner.Owner != nil }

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
		v.Longest[0] = max(v.Longest[0], len(value.Text))
	}
	if value.Kind == inspect.Pointer {
		v.Into = s.PlaceOf(value.Object).Variable
	}
	if v.Owns == 0 {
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

// isAlias reports whether an object that a variable is given still belongs to another.
func (s *Survey) isAlias(v *Variable, o inspect.Object) bool {
	place := s.PlaceOf(o)
	owner := place.Variable
	switch {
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
		if !isApart && i >= mostScanned>>(3*place.Level) || value.Kind == inspect.Reference && !isApart && i > 2*ManyValues {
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
		if value.Kind == inspect.String && level+1 < Levels {
			v.Given[level+1] = max(v.Given[level+1], len(value.Text))
		}
		if value.Kind == inspect.Reference && level+1 < Levels && value.Object.Shape() != inspect.Record {
			isFresh = s.measureGiven(value.Object, v, level+1)
		} else if !isFresh && value.Kind != inspect.String {
			end = max(end, i+1)
			break
		}
		if !isFresh {
			end = max(end, i+1)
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
		place.Longest[place.Level+1] = max(place.Longest[place.Level+1], len(value.Text))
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

// sample copies a variable's container, ever more seldom.
func (s *Survey) sample(v *Variable, now bool) {
	const cells = 4000
	v.touches++
	if v.held == nil || !now && v.touches < v.due {
		return
	}
	if v.Largest != nil && v.Largest.Form != v.held.Shape() {
		if v.Reads[0]+v.Writes[0]+v.Middles > 0 {
			return // as in names = sorted(names): the one that was worked on is the variable's
		}
		v.First, v.largest = nil, 0
	}
	v.due = v.touches + 1 + v.touches/3
	if v.Largest != nil && v.largest > cells/8 {
		v.due += v.touches + v.largest/8
	}
	v.Last = inspect.Copy(v.held, cells)
	if size := sizeOf(v.Last); size >= v.largest {
		v.Largest, v.largest = v.Last, size
	}
}

func sizeOf(c *inspect.Cells) int {
	size := len(c.Values)
	for _, value := range c.Values {
		if inner, isCopy := value.Object.(*inspect.Cells); isCopy && value.Kind == inspect.Reference {
			size += sizeOf(inner)
		}
	}
	return size
}

func (s *Survey) finish() {
	for _, v := range s.Variables {
		s.sample(v, true)
	}
	s.giveNames()
	s.Start = s.outline.start()
}

// giveNames names the variables by their own, unless that is a global's, a container's or an earlier one's.
// Links and results hold these names, so the rule must not change.
func (s *Survey) giveNames() {
	taken := map[string]bool{}
	for pass := range 3 {
		for _, v := range s.Variables {
			if v.Name != "" || pass == 0 && v.Scope() != "" || pass == 1 && v.Owns == 0 {
				continue
			}
			v.Name = v.Path()
			if taken[v.Name] {
				v.Name = v.Scope() + "." + v.Name
			}
			taken[v.Name] = true
		}
	}
}
