package survey

import (
	"cmp"
	"strings"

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

	LastInput int // the last step that reads any, or 0
	HasCalls  bool

	memory   inspect.Memory
	named    map[name]*Variable
	places   map[inspect.ID]Place
	fields   map[inspect.ID]string // the class of the record that has a container
	looked   inspect.ID            // the last that was looked up, with its place
	found    Place
	open     map[string]int // calls, by function
	ends     map[string]int // of calls, likewise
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
	Name    string
	Links   []string // the fields that do so directly
	Back    string   // the one of them that only leads back
	HasMany bool     // it has them in a container
	Example *inspect.Cells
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
		ends:      map[string]int{},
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
	if step.ReadsInput {
		s.LastInput = step.Number
	}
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
		s.sampleLeaving(step.Function)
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
// A name such as cur.y is that of a field.
func (s *Survey) Lookup(function, field string) *Variable {
	if outer, inner, isField := strings.Cut(field, "."); isField {
		if owner := s.Lookup(function, outer); owner != nil {
			return s.named[name{owner: owner, field: inner}]
		}
	}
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

func (s *Survey) finish() {
	for _, v := range s.Variables {
		s.sample(v, true)
	}
	for _, v := range s.Variables {
		s.reachNamedRows(v)
	}
	for _, v := range s.Variables {
		v.crop()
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
