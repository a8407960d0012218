package survey

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// use notes a touch of a container's cell.
func (s *Survey) use(step *inspect.Step, touch *inspect.Touch) {
	o := touch.Object
	place := s.PlaceOf(o)
	if touch.Use >= inspect.Pushing && touch.Value.Kind == inspect.Reference {
		s.noteLink(o, touch)
	}
	s.outline.noteUse(touch, place)
	if place.Variable == nil || place.Level >= Levels {
		return
	}
	v, level := place.Variable, place.Level
	if touch.Use.Changes() {
		v.LastChange = step.Number
		v.IsInput = v.IsInput || step.ReadsInput
		if v.isWorkedOn = v.isWorkedOn || v.First != nil && !step.ReadsInput; !v.isWorkedOn && v.Owns == 1 {
			v.First = nil // a loop may look at each cell as it reads it, and the rest is yet to come
		}
	} else {
		v.LastRead = step.Number
	}
	length := o.Len()
	v.Longest[level] = max(v.Longest[level], length)
	v.isOverstepped = v.isOverstepped || touch.Use == inspect.Missing
	if touch.Use != inspect.Filling && touch.Use != inspect.Missing {
		v.Reach[level] = max(v.Reach[level], s.endOf(touch))
		for outer := range min(level, len(place.Path)) {
			v.Reach[outer] = max(v.Reach[outer], place.Path[outer]+1)
		}
		s.mention(touch, place)
	}
	switch touch.Use {
	case inspect.Reading, inspect.Missing:
		s.noteRead(touch, place)
	case inspect.Writing, inspect.Pushing:
		s.noteWrite(step, touch, place)
	case inspect.Filling:
		if length > 0 && level == 0 {
			v.Longest[1] = max(v.Longest[1], inspect.Length(o.At(0).Object))
		}
		v.Cells[min(v.depthOfCells(), Levels-1)].add(touch.Value)
	case inspect.Popping, inspect.Erasing:
		v.noteTaken(touch, level)
	}
	if touch.Use.Changes() {
		s.sample(v, false)
	}
}

// endOf is how far a touch goes, less the blank end of a text or of an array that is copied whole.
func (s *Survey) endOf(touch *inspect.Touch) int {
	end := touch.Index + touch.Count
	if _, isLive := touch.Object.(inspect.Live); isLive && touch.Object.Shape() == inspect.Sequence && touch.Count > 1 {
		isWhole := touch.Count >= touch.Object.Len()
		for end = min(end, touch.Object.Len()); end > touch.Index+1 && s.isBlank(touch.Object.At(end-1), isWhole); {
			end--
		}
	}
	return end
}

func (s *Survey) isBlank(value inspect.Value, zeroIs bool) bool {
	if s.looks--; s.looks < 0 {
		return false
	}
	if value.Kind != inspect.Reference || value.Object.Shape() != inspect.Sequence {
		return value.Kind == inspect.Unset || zeroIs && value.Kind == inspect.Integer && value.Number == 0
	}
	if holder, _ := value.Object.Holder(); holder == nil {
		return false
	}
	for i := range value.Object.Len() {
		if !s.isBlank(value.Object.At(i), zeroIs) {
			return false
		}
	}
	return true
}

// depthOfCells is the level at which a container has its scalars.
func (v *Variable) depthOfCells() (level int) {
	for level+1 < Levels && v.Longest[level+1] > 0 {
		level++
	}
	return level
}

func (v *Variable) noteTaken(touch *inspect.Touch, level int) {
	switch {
	case level > 0:
		v.Pushes[level]++
	case touch.Use == inspect.Popping:
		v.Pops++
	case touch.Index == 0 && touch.Object.Shape() == inspect.Sequence:
		v.FrontPops++
	default:
		v.Middles++
	}
}

func (s *Survey) noteRead(touch *inspect.Touch, place Place) {
	v := place.Variable
	if v.First == nil && v.held != nil {
		s.sample(v, true)
		v.First = v.Last
	}
	v.Reads[place.Level]++
	if place.Level == 1 {
		cell := [2]int{place.Path[0], touch.Index}
		for axis := range cell {
			if cell[axis] == v.lastCell[axis]+1 && cell[1-axis] == v.lastCell[1-axis] {
				v.Sweeps[axis]++
			}
		}
		v.lastCell = cell
	}
	if place.Level > 0 {
		v.UsesZero = v.UsesZero || place.Path[0] == 0
		return
	}
	v.UsesZero = v.UsesZero || touch.Index == 0
	key := tokenOf(touch.Key)
	for i := range v.recent {
		if earlier := &v.recent[i]; earlier.leads && tokenOf(earlier.value) == key {
			earlier.leads = false
			v.Chases++
		}
	}
	leads := touch.Value.IsScalar() && touch.Value.Number >= 0 && tokenOf(touch.Value) != key
	if leads {
		v.Leads++
	}
	copy(v.recent[1:], v.recent[:])
	v.recent[0] = recentRead{touch.Index, touch.Value, leads}
}

func (s *Survey) noteWrite(step *inspect.Step, touch *inspect.Touch, place Place) {
	v, level, o := place.Variable, place.Level, touch.Object
	switch {
	case touch.Use == inspect.Writing:
		v.Writes[level] += touch.Count
		v.noteWritten(touch, level)
		v.WritesZero = v.WritesZero || level == 0 && touch.Index == 0
	case level == 0 && touch.Shifts && touch.Index > 0:
		v.Middles++
	default:
		v.Pushes[level]++
	}
	if touch.Use == inspect.Writing && strings.Contains(step.Formula, " ") && touch.Value.Number >= 0 {
		v.Computed++
	} else if touch.Use == inspect.Writing && level == 0 && v.isMoved(touch) {
		v.Moved += touch.Count
	}
	if level == 0 && o.Shape() == inspect.Record && s.ClassOf(o) == nil && !v.isDeepField() {
		field := s.variable(name{owner: v, field: touch.Key.Text})
		if touch.Value.Kind != inspect.Reference {
			s.give(field, step, touch, v.depth)
		}
		field.LastSet = step.Number
	}
	// A later touch of the step may have moved the cell, so the first goes by its own value.
	for i := touch.Index; i < min(touch.Index+touch.Count, o.Len()); i++ {
		value := touch.Value
		if i > touch.Index {
			value = o.At(i)
		}
		s.hold(o, i, value, place)
	}
}

// MostWritten is how many cells Use.Written knows of.
const MostWritten = 512

func (v *Variable) noteWritten(touch *inspect.Touch, level int) {
	for i := touch.Index; level == 0 && i < min(touch.Index+touch.Count, MostWritten); i++ {
		for len(v.Written) <= i {
			v.Written = append(v.Written, false)
		}
		v.Written[i] = true
	}
}

func (v *Variable) isMoved(touch *inspect.Touch) bool {
	for _, read := range v.recent {
		if read.value.Kind != inspect.Unset && read.index != touch.Index && tokenOf(read.value) == tokenOf(touch.Value) {
			return true
		}
	}
	return false
}

// relate looks for steps that touch two cells of one array, as parent and child of a tree in it.
func (s *Survey) relate(step *inspect.Step) {
	const mostTouches = 8
	touches := step.Touches
	if len(touches) < 2 || len(touches) > mostTouches {
		return
	}
	var cells []int
	var array inspect.Object
	for i := range touches {
		touch := &touches[i]
		if touch.Object.Shape() != inspect.Sequence || touch.Use != inspect.Reading && touch.Use != inspect.Writing {
			continue
		}
		if array == nil {
			array = touch.Object
		}
		if inspect.Is(array, touch.Object) && !slices.Contains(cells, touch.Index) {
			cells = append(cells, touch.Index)
		}
	}
	if len(cells) < 2 {
		return
	}
	place := s.PlaceOf(array)
	if place.Variable == nil || place.Level > 0 {
		return
	}
	place.Pairs++
	low, high := slices.Min(cells), slices.Max(cells)
	for root := range place.Families {
		parent := func(i int) int { return (i - 1 + root) / 2 }
		if parent(high) == low && low >= root || parent(high) == parent(low) && low > root {
			place.Families[root]++
			if high-low > 1 {
				place.FarFamilies++
			}
		}
	}
}
