package autodraw

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/network"
	"github.com/stepgrid/stepgrid/engine/internal/program/survey"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// rehearsal is a second pass through the run, now that the views are known. It finds the moments,
// and what keeps each view still: the size of a tree, and where a window has to be.
type rehearsal struct {
	*Figure
	byVariable map[*survey.Variable][]*drawing
	pointed    map[*survey.Variable][]*drawing
	linked     []*drawing
	calls      *views.Calls
	glance     int // the last step that only looked, since the last moment
	line       int
	joins      int // the links in a forest

	uses          [inspect.Writing + 1]bool
	marks         [inspect.Bad + 1]bool
	hasRemembered bool
}

func (f *Figure) rehearse() {
	r := &rehearsal{Figure: f, byVariable: map[*survey.Variable][]*drawing{}, pointed: map[*survey.Variable][]*drawing{}}
	for _, d := range f.drawings {
		r.enrol(d)
	}
	f.moments = nil
	f.program.Replay(r.see)
	for _, d := range f.drawings {
		if diagram, isDiagram := d.view.(*views.Diagram); isDiagram {
			diagram.Settle()
		}
		if table, isTable := d.view.(*views.Table); isTable && f.HasScreen && d.colours == tiles {
			f.colourBoard(d, table)
		} else if isTable && table.IsMap {
			f.colourMap(d, table)
		} else if isTable && d.tries.cells.values != nil && !d.isNetwork() {
			table.PointerRows = max(table.PointerRows, 1)
		}
	}
	f.Legend = r.legend()
}

func (r *rehearsal) enrol(d *drawing) {
	if calls, isCalls := d.view.(*views.Calls); isCalls {
		r.calls = calls
		calls.NoResults = true
		calls.Whole = []inspect.Returned{}
	}
	if d.class != nil {
		r.linked = append(r.linked, d)
	}
	d.isChanged = true
	for _, p := range r.parts {
		if p.Variable != nil && (p == d.part || p.on == d.part && r.shown.Has(p.name)) {
			r.byVariable[p.Variable] = append(r.byVariable[p.Variable], d)
		}
	}
	for _, v := range [...]*survey.Variable{d.walker.row, d.walker.column, d.walker.direction} {
		if v != nil {
			r.pointed[v] = append(r.pointed[v], d)
		}
	}
	if row := d.walker.row; row != nil && row.Owner != nil && row.Copies == row.Sets { // its fields only come together
		r.pointed[row.Owner] = append(r.pointed[row.Owner], d)
	}
	for _, p := range d.pointers {
		if p.loops == nil && (p.Changes > 0 || d.class != nil) {
			r.pointed[p.Variable] = append(r.pointed[p.Variable], d)
		}
	}
}

func (r *rehearsal) see(step *inspect.Step) {
	isMoment := step.Printed != "" || step.Line.Sentence != "" || step.Number == r.survey.Start && step.Number > 0
	looks := false
	for _, d := range r.drawings {
		d.tries.goOn(r.Figure, step)
	}
	for i := range step.Touches {
		changes, isSeen := r.touch(step, &step.Touches[i])
		isMoment = isMoment || changes
		looks = looks || isSeen
	}
	if r.calls != nil && (step.Call != "" || step.Return != "") {
		r.call(step)
		isMoment = true
	}
	if r.calls != nil && r.calls.Unseen > 0 {
		r.calls.Whole = nil
	}
	for _, d := range r.drawings {
		if d.isChanged || step.IsLast {
			r.learn(d, step)
		}
	}
	// A look is worth seeing if nothing comes of it before the loop turns.
	loopsBack := step.Line.Number < r.line
	loopsInLine := step.Line.Number == r.line && (step.Reason == nil || !isMoment)
	justReturns := step.Leaves && step.Reason == nil
	if r.glance > 0 && !step.Enters && (loopsBack || loopsInLine || justReturns) {
		r.moments.Add(r.glance)
		r.glance = 0
	}
	r.line = step.Line.Number
	switch {
	case isMoment || looks && !r.IsAutomatic:
		if r.glance > 0 && step.Reason == nil && step.Line.Number > 0 && !step.Enters {
			r.moments.Add(r.glance) // this step's sentence will not tell of it
		}
		r.moments.Add(step.Number)
		r.glance = 0
	case looks && (step.Test != nil || r.glance == 0) || r.glance > 0 && step.Test != nil:
		r.glance = step.Number
	}
}

// touch reports whether a touch changes the picture, and whether it lights anything in it.
func (r *rehearsal) touch(step *inspect.Step, touch *inspect.Touch) (changes, looks bool) {
	isChange := touch.Use.Changes()
	isOfNode := r.survey.ClassOf(touch.Object) != nil
	leadsToNode := touch.Value.Kind == inspect.Reference && r.survey.ClassOf(touch.Value.Object) != nil
	if r.linked != nil && (isOfNode || leadsToNode) {
		for _, d := range r.linked {
			d.isChanged = d.isChanged || isChange
		}
		if touch.Object.Shape() != inspect.Frame {
			r.uses[touch.Use] = true
			return isChange && !r.isConstructing(step), isOfNode && !isChange && step.Test != nil && step.Function == ""
		}
	}
	place := r.survey.Locate(touch)
	if place.Level < 0 && isChange && r.pointed[place.Variable] != nil && !r.isCounting(step, place.Variable) {
		r.movePointer(step, place.Variable)
		changes = !r.isConstructing(step) && (!step.Enters || r.survey.Recursive[place.Function])
	}
	for _, d := range r.byVariable[place.Variable] {
		isOnItsWay := place.Level < 0 && touch.Use == inspect.Reading && !d.is(views.VariableKind)
		if !isOnItsWay {
			isArgument := step.Enters && !r.survey.Recursive[place.Function]
			changes = changes || isChange && !isArgument
			looks = looks || !d.is(views.VariableKind)
			r.use(d, step, place, touch)
		}
	}
	return changes, looks
}

// isCounting is for a name that walks in one part of a function, and only counts a loop in another.
func (r *rehearsal) isCounting(step *inspect.Step, v *survey.Variable) bool {
	source := r.survey.Source
	counts := func(line int) bool { return source.Starts(line, "for") && strings.Contains(source.Code(line), ";") }
	return counts(step.Line.Number) && slices.ContainsFunc(v.Lines, func(line int) bool { return !counts(line) }) && r.linked == nil
}

func (r *rehearsal) movePointer(step *inspect.Step, v *survey.Variable) {
	for _, d := range r.pointed[v] {
		spot, stands := spotOf(r.live(d.walker.row), r.live(d.walker.column))
		if stands && !r.survey.Recursive[v.Function] {
			d.trail.add(step.Number, spot)
			d.visit(spot)
		}
	}
}

// use notes a touch of something that a view draws.
func (r *rehearsal) use(d *drawing, step *inspect.Step, place survey.Place, touch *inspect.Touch) {
	isOwn := place.Variable == d.Variable
	d.isChanged = d.isChanged || isOwn && touch.Use.Changes()
	r.uses[touch.Use] = r.uses[touch.Use] || touch.Use != inspect.Missing || d.is(views.MapKind, views.SetKind)
	switch touch.Use {
	case inspect.Marking:
		r.marks[touch.Value.Number] = true
	case inspect.Reading:
		r.read(d, step, place, touch)
	case inspect.Writing:
		if place.Level == 1 && step.Number > r.survey.Start && d.colours != plain {
			d.visit(views.Spot{Row: place.Path[0], Column: touch.Index})
		}
	}
	if isOwn && touch.Use.Changes() && d.is(views.ForestKind) {
		r.join(d, step)
	}
	if isOwn && touch.Use.Changes() && d.tries.taken != nil {
		d.tries.rounds.set(step.Number, step.Number)
	}
	if touch.Index >= 0 && touch.Use != inspect.Filling {
		d.follow(step.Number, place, touch.Index)
	}
}

// read notes that the program takes up an edge, or the next item of a loop.
func (r *rehearsal) read(d *drawing, step *inspect.Step, place survey.Place, touch *inspect.Touch) {
	if row, cell, isEdge := d.isEdge(place, touch); isEdge {
		d.tries.begin(r.Figure, step, row, cell)
	}
	takesPointers := d.isRow() && (d.pointers != nil || !d.overrules(pointersWord))
	if takesPointers && place.Level == 0 && r.survey.Source.Takes(step.Line.Number, d.Field) != "" {
		d.tries.begin(r.Figure, step, step.Line.Number-1, touch.Index)
	}
}

// join is for a change to a forest. If that leaves it with one tree fewer, the edge that is being tried has joined two.
func (r *rehearsal) join(forest *drawing, step *inspect.Step) {
	for _, d := range r.drawings {
		if d.plan.Form != network.Edges || forest.Longest[0] > network.MostNodes {
			continue
		}
		links := len(r.reader(forest.part)().Links)
		if links > r.joins && d.tries.cell > 0 {
			d.tries.take(step.Number)
		}
		r.joins = links
	}
}

// isConstructing reports whether the program is setting up a record, field by field.
func (r *rehearsal) isConstructing(step *inspect.Step) bool {
	frames := r.program.Frames()
	return r.isConstructor(cmp.Or(step.Function, frames[len(frames)-1].Type()))
}

// follow keeps a window, and the layer on show, where the program last was.
func (d *drawing) follow(step int, place survey.Place, index int) {
	const alwaysWhole = 6
	t, isTable := d.view.(*views.Table)
	switch {
	case place.Level == 0 && d.Longest[0] > alwaysWhole && (!isTable || t.Kind != views.GridKind):
		d.focus.set(step, index)
	case !isTable || t.Kind != views.GridKind || place.Level < 1:
	case t.Layer == nil && place.Level == 1:
		d.focus.set(step, place.Path[0]*t.Columns+min(index, t.Columns-1))
	case place.Level == 2 && t.LayerLast:
		d.focus.set(step, place.Path[0]*t.Columns+place.Path[1])
		d.layer.set(step, index)
	case place.Level == 2 && t.Layer != nil:
		d.focus.set(step, place.Path[1]*t.Columns+index)
		d.layer.set(step, place.Path[0])
	}
}

// learn shows a diagram its network after each change, and ever more seldom once that has taken much work.
func (r *rehearsal) learn(d *drawing, step *inspect.Step) {
	const freeWork = 100_000
	d.isChanged = false
	diagram, isDiagram := d.view.(*views.Diagram)
	if !isDiagram {
		return
	}
	if d.due--; d.due <= 0 || step.IsLast {
		d.work += diagram.Learn()
		d.due = 1 << min(3*(d.work/freeWork), 30)
	}
}
