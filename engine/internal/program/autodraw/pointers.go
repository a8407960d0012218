package autodraw

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/network"
	"github.com/stepgrid/stepgrid/engine/internal/program/survey"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// pointer is a variable that holds a place in a part.
type pointer struct {
	*survey.Variable
	loops  []survey.Span // outside which it means nothing; nil if it always does
	offset int           // from its value to the cell that the code uses, as in a[i - 1]
	until  int           // the last step at which it does
}

const mostPointers = 5

func (f *Figure) lasting(v *survey.Variable) pointer {
	return pointer{Variable: v, until: f.survey.Steps}
}

// pointersInto lists a sequence's index variables, and the bounds that those are worked out from.
func (f *Figure) pointersInto(v *survey.Variable) (all []pointer) {
	for _, indexer := range v.Indexers {
		isCounter := indexer.Loop.First > 0
		if indexer.Level > 0 || !isWhole(indexer.Variable) || indexer.Sets < 2 || !indexer.IsExact && (!isCounter || f.offsetOf(v, indexer) == 0) {
			continue
		}
		at := slices.IndexFunc(all, func(p pointer) bool { return p.Variable == indexer.Variable })
		if at < 0 {
			at = len(all)
			all = append(all, pointer{Variable: indexer.Variable, offset: f.offsetOf(v, indexer)})
		}
		if indexer.IsExact {
			all[at].offset = 0
		}
		if isCounter {
			all[at].loops = append(all[at].loops, indexer.Loop)
		}
		all[at].until = max(all[at].until, f.survey.LastStep[indexer.Line]+4, indexer.LastSet)
	}
	for _, other := range f.survey.Variables {
		if other.Into == v {
			all = append(all, f.lasting(other))
		}
		isKnown := slices.ContainsFunc(all, func(p pointer) bool { return p.Variable == other })
		if loop, numbers := f.numbers(other, v); numbers && !isKnown {
			all = append(all, pointer{Variable: other, loops: []survey.Span{loop}, until: f.survey.Steps})
		}
	}
	if bounds, has := f.boundsOf(all); has {
		for _, end := range [...]*survey.Variable{bounds.High, bounds.Low} {
			if !slices.ContainsFunc(all, func(p pointer) bool { return p.Variable == end }) {
				all = slices.Insert(all, 0, f.lasting(end))
			}
		}
	}
	return all[:min(len(all), mostPointers)]
}

// offsetOf is −1 for a[i - 1], 1 for a[i + 1], and else 0.
func (f *Figure) offsetOf(v *survey.Variable, indexer survey.Indexer) int {
	switch start := v.Field + "[" + indexer.Field; {
	case f.survey.Source.Has(start + "-1]"):
		return -1
	case f.survey.Source.Has(start + "+1]"):
		return 1
	}
	return 0
}

// numbers reports whether a variable counts a sequence's items as a loop takes them, and gives that loop.
func (f *Figure) numbers(counter, v *survey.Variable) (loop survey.Span, does bool) {
	source := f.survey.Source
	for _, line := range counter.Lines {
		if place, _ := source.Assignment(line, counter.Field); place == 0 && strings.Contains(source.Code(line), "enumerate("+v.Field+")") {
			return survey.Span{First: line, Last: source.Reach(line)}, true
		}
	}
	return loop, false
}

// boundsOf finds two variables that close in on each other, and that some pointers are or come from.
func (f *Figure) boundsOf(pointers []pointer) (bounds survey.Bounds, has bool) {
	leadsToPointer := func(v *survey.Variable) bool {
		return isWhole(v) && slices.ContainsFunc(pointers, func(p pointer) bool {
			moves := v.Sets > 1 || f.survey.Source.Has(v.Field+"="+p.Field) // or would, with other input
			return p.Variable == v || moves && p.Function == v.Function && slices.ContainsFunc(p.Lines, func(line int) bool {
				_, value := f.survey.Source.Assignment(line, p.Field)
				return slices.Contains(survey.Names(value), v.Field)
			})
		})
	}
	for _, bounds := range f.survey.Bounds {
		if f.survey.Recursive[bounds.Low.Function] && bounds.Low.Changes > 0 && bounds.High.Changes == 0 {
			continue // one only runs up to the other, as in a merge
		}
		isHandedOn := f.survey.Recursive[bounds.Low.Function] && isWhole(bounds.Low) && isWhole(bounds.High) && bounds.High.Changes == 0 &&
			bounds.High.Scalars.Low < bounds.High.Scalars.High && pointers != nil
		if isHandedOn || leadsToPointer(bounds.Low) && leadsToPointer(bounds.High) && !bounds.Low.IsInput {
			return bounds, true
		}
	}
	for _, right := range pointers {
		for _, left := range f.survey.Variables {
			if isWhole(left) && left.Changes > 0 && left.Function == right.Function && f.isWindow(left, right.Variable, pointers) {
				return survey.Bounds{Low: left, High: right.Variable}, true
			}
		}
	}
	return bounds, false
}

// isWindow looks for the length of a sliding window: right - left + 1, or right - left if both are pointers.
func (f *Figure) isWindow(left, right *survey.Variable, pointers []pointer) bool {
	length := right.Field + "-" + left.Field
	points := slices.ContainsFunc(pointers, func(p pointer) bool { return p.Variable == left && p.loops == nil })
	return f.survey.Source.Has(length+"+1") || points && f.survey.Source.Has(length)
}

// referencesTo lists the variables that point at records of a class.
func (f *Figure) referencesTo(class *survey.Class) (all []pointer) {
	for _, v := range f.survey.Variables {
		if v.Class == class.Name && !f.isConstructor(v.Scope()) && (v.Owner == nil || !f.isPassedOn(v.Owner)) {
			all = append(all, f.lasting(v))
		}
	}
	return all
}

func (f *Figure) isConstructor(function string) bool {
	return function == "__init__" || f.survey.ClassNamed(function) != nil
}

// isPointing reports whether a variable is drawn as a place in some part.
func (f *Figure) isPointing(v *survey.Variable) bool {
	return f.find(func(p *part) bool {
		w := p.walker
		isPointer := slices.ContainsFunc(p.pointers, func(other pointer) bool { return other.Variable == v })
		return !p.isExtra && (isPointer || slices.Contains([]*survey.Variable{w.row, w.column, w.nextRow, w.nextColumn, w.direction}, v))
	}) != nil
}

// live is a variable's value while its call is open, and else none.
func (f *Figure) live(v *survey.Variable) inspect.Value {
	if v == nil || v.Scope() != "" && inspect.Is(survey.Frame(f.program, v.Scope()), f.program.Ended(v.Scope())) {
		return inspect.Value{}
	}
	return v.Value(f.program)
}

// pointing lists those that mean something at the step. Of two with one name, the later call's is seen.
func (f *Figure) pointing(d *drawing) (all []views.Pointer) {
	hasLine := func(loop survey.Span) bool { return f.now.Line.Number >= loop.First && f.now.Line.Number <= loop.Last }
	frames := f.program.Frames()
	for _, p := range d.pointers {
		value := f.live(p.Variable)
		if used, isUsed := f.usedByEndingCall(p, d); isUsed {
			value = used
		}
		if p.Into != nil && d.Variable != nil && (value.Kind != inspect.Pointer || !inspect.Is(value.Object, f.objectOf(d.Variable))) {
			continue // it points somewhere else just now
		}
		isInCall := frames[len(frames)-1].Type() != p.Function // whose caller's line is not known
		isInLoop := p.loops == nil || isInCall || slices.ContainsFunc(p.loops, hasLine)
		if !isInLoop || f.now.Number > p.until || value.Kind < inspect.Integer {
			continue
		}
		name := p.Field + [...]string{"-1", "", "+1"}[p.offset+1]
		all = slices.DeleteFunc(all, func(other views.Pointer) bool { return other.Name == name })
		all = append(all, views.Pointer{Name: name, Index: value.Number + p.offset, Key: network.KeyOf(value)})
	}
	return all
}

// usedByEndingCall is for a step such as return memo[n], which is about the n of the call that ends, and not its caller's.
func (f *Figure) usedByEndingCall(p pointer, d *drawing) (value inspect.Value, isUsed bool) {
	if !f.now.Leaves || f.now.Function != p.Function || d.Variable == nil || !d.isRow() {
		return value, false
	}
	value, row := p.In(f.program.Ended(p.Function)), f.objectOf(d.Variable)
	return value, row != nil && value.Kind == inspect.Integer && slices.ContainsFunc(f.now.Touches, func(touch inspect.Touch) bool {
		return touch.Covers(row, value.Number+p.offset)
	})
}

// loopPointer stands under the item that a loop over a sequence has come to.
func (f *Figure) loopPointer(d *drawing) []views.Pointer {
	cell := d.tries.cells.at(f.now.Number) - 1
	if cell < 0 {
		return nil
	}
	return []views.Pointer{{Name: f.survey.Source.Takes(d.tries.rows.at(f.now.Number), d.Field), Index: cell}}
}

// activeRange is that between a part's bounds. One that has been as high as the length stands past the range.
func (f *Figure) activeRange(p *part) func() (first, end int, ok bool) {
	bounds, has := f.boundsOf(p.pointers)
	if !has || int(bounds.High.Scalars.High) > p.Longest[0] {
		return nil
	}
	// A loop's counter only ends there.
	isCounter := slices.ContainsFunc(p.pointers, func(other pointer) bool { return other.Variable == bounds.High && other.loops != nil })
	return func() (first, end int, ok bool) {
		low, high := f.live(bounds.Low), f.live(bounds.High)
		if isCounter || int(bounds.High.Scalars.High) < p.Longest[0] {
			high.Number++
		}
		return low.Number, high.Number, low.Kind == inspect.Integer && high.Kind == inspect.Integer
	}
}

// inEachCall visits the latest open calls of a variable's function, the outermost first. A global has one frame.
func (f *Figure) inEachCall(v *survey.Variable, visit func(frame inspect.Object)) {
	const most = 400
	frames := f.program.Frames()
	if v.Function == "" {
		frames = frames[:1]
	}
	for _, frame := range frames[max(len(frames)-most, 0):] {
		if frame.Type() == v.Function {
			visit(frame)
		}
	}
}
