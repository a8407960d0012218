package watch

import (
	"math"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// history is what the first replay has seen. With it, any step can be shown without having watched those before.
type history struct {
	whole, end int
	glimpses   []stretch
	writes     map[cell][]int32
	sweeps     map[inspect.ID][]sweep
	ended      map[string][]endedFrame
	bookmarks  []int32
	isRun      map[int]bool // by line
	kept       int          // bytes of the frames that have ended
	looked     int          // cells, of all that were filled
}

// cell tells one from all others of a run.
type cell struct {
	inspect.ID
	index int
}

// sweep is a step that has written many cells of an object.
type sweep struct {
	step, from, to int
	isFill         bool // from the index given on, they are all the same
	given          int
	filling        inspect.Value
}

type endedFrame struct {
	step  int
	frame *frame
}

func (h *history) begin(end int) {
	*h = history{end: end, whole: end, writes: map[cell][]int32{}, sweeps: map[inspect.ID][]sweep{}, ended: map[string][]endedFrame{}}
	h.isRun = map[int]bool{}
}

// cellOf goes by the address where an element's index can change.
func cellOf(o inspect.Object, index int) cell {
	if own, isOwn := o.(*object); isOwn && own.form.shifts() {
		address, _ := own.cell(index)
		return cell{own.view.idOf(address), 0}
	}
	return cell{o.ID(), index}
}

func (r *Run) record(step *inspect.Step) {
	const fewCells = 8
	h := &r.history
	if step.Number == 0 {
		globals := r.Frames()[0]
		for i := range globals.Len() {
			h.noteFill(0, globals.At(i).Object, 0, math.MaxInt)
		}
	}
	for i := range step.Touches {
		switch t := &step.Touches[i]; {
		case t.Use == inspect.Filling:
			h.noteFill(step.Number, t.Object, t.Index, t.Index+t.Count)
		case t.Use < inspect.Pushing:
		case t.Count > fewCells:
			h.sweeps[t.Object.ID()] = append(h.sweeps[t.Object.ID()], sweep{step: step.Number, from: t.Index, to: t.Index + t.Count})
		default:
			for index := t.Index; index < min(t.Index+t.Count, t.Object.Len()); index++ {
				key := cellOf(t.Object, index)
				h.writes[key] = append(h.writes[key], int32(step.Number))
			}
			if own, isOwn := t.Value.Object.(*object); isOwn && t.Value.Kind == inspect.Reference && inspect.Is(own.holder, t.Object) && h.isNew(step, own) {
				h.noteFill(step.Number, own, 0, math.MaxInt)
			}
		}
	}
	if !h.isRun[step.Line.Number] || step.Printed != "" || step.Line.Sentence != "" {
		h.isRun[step.Line.Number] = true
		h.bookmarks = append(h.bookmarks, int32(step.Number))
	}
	if step.IsMistake {
		r.noteMistake()
	}
	r.calls.record(step)
	if step.Leaves {
		r.keepFrame(step)
	}
}

// isNew reports whether an object has just been declared, and is not only being caught up on.
func (h *history) isNew(step *inspect.Step, o *object) bool {
	return step.Number <= h.whole || h.sweeps[o.id] == nil
}

// noteFill finds how much of a sequence holds only what it was filled with.
func (h *history) noteFill(step int, o inspect.Object, from, to int) {
	const mostLooked, fewestLooked, longTail = 4096, 16, 6
	const lookedInAll = 1 << 20 // as a function may fill an array in each of its calls
	if o == nil || o.Shape() != inspect.Sequence || o.Len() == 0 {
		return
	}
	to = min(to, o.Len())
	s := sweep{step: step, from: from, to: to, isFill: true, filling: lastScalar(o, to-1)}
	allowed := min(max(lookedInAll-h.looked, fewestLooked), mostLooked)
	looks := allowed
	for i := from; i < to && looks > 0; i++ {
		if !isAll(o.At(i), s.filling, &looks) {
			s.given = i + 1
		}
	}
	h.looked += allowed - looks
	if isBlank := s.filling.Kind == inspect.Unset || s.filling.Kind != inspect.Real && s.filling.Number == 0; s.given > 0 && (!isBlank || to-s.given < longTail) {
		s.given = to
	}
	h.sweeps[o.ID()] = append(h.sweeps[o.ID()], s)
}

func lastScalar(o inspect.Object, index int) inspect.Value {
	value := o.At(index)
	if inner, isOwn := value.Object.(*object); isOwn && value.Kind == inspect.Reference && inner.Shape() == inspect.Sequence && inner.Len() > 0 && inspect.Is(inner.holder, o) {
		return lastScalar(inner, inner.Len()-1)
	}
	return value
}

func isSameValue(a, b inspect.Value) bool {
	if a.Kind == inspect.Inline && b.Kind == inspect.Inline {
		return a.String() == b.String()
	}
	return a.Kind == b.Kind && a.Number == b.Number && a.Text == b.Text && (a.Kind != inspect.Reference || a.Object.Len()+b.Object.Len() == 0)
}

func isAll(value, filling inspect.Value, looks *int) bool {
	*looks--
	if value.Kind != inspect.Reference || value.Object.Shape() != inspect.Sequence || value.Object.Len() == 0 {
		return isSameValue(value, filling)
	}
	for i := 0; i < value.Object.Len() && *looks > 0; i++ {
		if !isAll(value.Object.At(i), filling, looks) {
			return false
		}
	}
	return true
}

// wrote answers Object.Wrote. Past the part of the run that was seen whole, it knows only of what was glimpsed.
func (r *Run) wrote(o inspect.Object, index int) (step int, isFresh bool) {
	const mostLevels, mostSweeps = 3, 64
	now := r.Step()
	steps := r.history.writes[cellOf(o, index)]
	if count, _ := slices.BinarySearch(steps, int32(now+1)); count > 0 {
		step = int(steps[count-1])
	}
	var latest *sweep
	latestIndex := 0
	for outer, at, level := o, index, 0; outer != nil && outer.Shape() == inspect.Sequence && level < mostLevels; level++ {
		sweeps := r.history.sweeps[outer.ID()]
		count, _ := slices.BinarySearchFunc(sweeps, now+1, func(s sweep, step int) int { return s.step - step })
		for i := count - 1; i >= max(count-mostSweeps, 0); i-- {
			if s := &sweeps[i]; at >= s.from && at < s.to && (latest == nil || s.step > latest.step) {
				latest, latestIndex = s, at
			}
		}
		outer, at = outer.Holder()
	}
	wasFilled := false
	switch {
	case latest != nil && (step == 0 || latest.step > step):
		step, wasFilled = latest.step, latest.isFill && latestIndex >= latest.given
		isFresh = wasFilled && isSameValue(o.At(index), latest.filling)
	case step == 0 && o.Shape() == inspect.Sequence:
		value := o.At(index)
		wasFilled, isFresh = true, value.Kind == inspect.Unset || isZero(value)
	}
	if wasFilled && !isFresh && now > r.history.whole {
		step = max(step, r.history.whole) // a step that was not seen has written it
	}
	return step, isFresh
}

// keepFrame copies a call's variables as it ends.
func (r *Run) keepFrame(step *inspect.Step) {
	const usualBudget, closingBudget = 24 << 20, 72 << 20
	h := &r.history
	budget := usualBudget
	if step.Number > h.end-closingSteps {
		budget = closingBudget
	}
	kept := r.frames.innermost().frozen(budget - h.kept)
	h.kept += kept.view.Size
	h.ended[step.Function] = append(h.ended[step.Function], endedFrame{step.Number, kept})
}

// Ended is nil if the call's end was not seen.
func (r *Run) Ended(function string) inspect.Object {
	r.comeBack()
	h := &r.history
	if step := r.account; step != nil && step.Number == r.Step() && step.Leaves && step.Function == function {
		return r.frames.innermost()
	}
	frames := h.ended[function]
	count, _ := slices.BinarySearchFunc(frames, r.Step()+1, func(e endedFrame, step int) int { return e.step - step })
	if count == 0 || r.Step() > h.whole && frames[count-1].step < h.end-closingSteps && len(frames) > 1 {
		return nil
	}
	return frames[count-1].frame
}

// Bookmarks are the steps that run a line for the first time, print or go wrong. Of many, they are an even choice.
func (r *Run) Bookmarks() []int32 {
	const most = 1000
	all := r.history.bookmarks[min(1, len(r.history.bookmarks)):]
	var chosen []int32
	for i := 0; i < len(all); i += len(all)/most + 1 {
		chosen = append(chosen, all[i])
	}
	return chosen
}

// isZero reports whether a value is what a global starts with.
func isZero(value inspect.Value) bool {
	switch value.Kind {
	case inspect.Real:
		number, _ := value.Float()
		return number == 0
	case inspect.Null, inspect.Bool, inspect.Integer, inspect.Symbol:
		return value.Number == 0
	}
	return false
}
