package autodraw

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/network"
	"github.com/stepgrid/stepgrid/engine/internal/program/survey"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// The most that are drawn unasked.
const (
	mostContainers = 6
	mostScalars    = 4
)

// choose decides what is drawn, and as what. Overrule changes the kinds, before the rest is made to go with them.
func (f *Figure) choose(overrule func()) {
	f.parts = nil
	for _, class := range f.survey.Classes {
		f.parts = append(f.parts, f.linkedPart(class))
	}
	// Containers of containers come first: a flat one is read differently beside a graph.
	for _, isNested := range [...]bool{true, false} {
		for _, v := range f.survey.Variables {
			if isNested == (v.Longest[1] > 0) && f.canBeDrawn(v) {
				f.addPart(v)
			}
		}
	}
	f.pairChildren()
	f.preferLists()
	if f.survey.HasCalls && f.partNamed(views.CallsPart.Name) == nil {
		f.parts = append(f.parts, &part{name: views.CallsPart.Name, kind: views.CallsKind, isExtra: f.IsAutomatic && !f.needsCalls()})
	}
	overrule()
	for _, p := range f.parts {
		f.accompany(p)
	}
	if f.HasScreen {
		f.keepBoard()
	} else if f.IsAutomatic {
		f.leaveOutWalkers()
		f.keepBusiest()
		f.keepTellingScalars()
	}
}

func (f *Figure) addPart(v *survey.Variable) {
	p := &part{Variable: v, name: v.Name, readings: f.readingsOf(v), colours: plain}
	p.chooseKind()
	p.isExtra = f.IsAutomatic && (p.is(views.VariableKind) || f.isAside(p))
	f.parts = append(f.parts, p)
}

// canBeDrawn leaves out what is only another name for a container, and what linked records show.
func (f *Figure) canBeDrawn(v *survey.Variable) bool {
	const mostParts = 150
	switch {
	case len(f.parts) >= mostParts || f.survey.ClassNamed(v.Class) != nil || f.partNamed(v.Name) != nil:
		return false
	case f.HasScreen && v.Name == string(views.ConsoleKind):
		return false
	case v.Owner != nil && (f.isPassedOn(v.Owner) || f.survey.ClassNamed(v.Owner.Class) != nil):
		return false
	case v.Largest != nil:
		return !f.isPassedOn(v)
	}
	return v.Owner == nil && (v.Scalars.Count > 0 || !f.IsAutomatic) && !v.IsOpaque
}

// isPassedOn reports whether a variable only builds what others then use, as self does in a constructor.
func (f *Figure) isPassedOn(v *survey.Variable) bool {
	if v.Handed < v.Owns || v.Owns == 0 || f.survey.Recursive[v.Scope()] && activity(v) > 0 && !hasShape(v, inspect.Record) {
		return false
	}
	return !f.worksOn(v) || v.LastRead == 0 || hasShape(v, inspect.Record) ||
		f.anyVariable(func(heir *survey.Variable) bool { return heir.From == v && activity(heir) > activity(v) })
}

// isAside reports whether a container is beside the point of the picture.
func (f *Figure) isAside(p *part) bool {
	const shortLine = 5
	isUnchanged := p.LastChange == 0
	isAnyBusy := f.anyVariable(func(v *survey.Variable) bool { return activity(v) > 0 })
	switch {
	case p.isNetwork():
		return isSteps(p.Variable)
	case p.is(views.StringKind) && p.Largest == nil:
		return p.Sets > 1 && (p.Longest[0] <= shortLine && p.IsInput && p.Reads[0] <= p.Sets || p.LastRead <= f.survey.Start)
	case isSteps(p.Variable) || activity(p.Variable) == 0 && isAnyBusy && (!p.IsInput || p.Owns > 1):
		return true
	case p.is(views.RecordKind):
		isChangingField := func(v *survey.Variable) bool { return v.Owner == p.Variable && f.isChanging(v) }
		return !f.anyVariable(isChangingField)
	case p.Owns > 1 && p.IsInput && isUnchanged && (p.Longest[0] <= shortLine && p.Longest[1] == 0 || p.LastRead <= f.survey.Start):
		return true // one line of the input
	case p.From != nil && p.From.Scope() != p.Scope() && isUnchanged && !f.isPassedOn(p.From) && !f.survey.Recursive[p.Scope()]:
		return true // what a function has returned, and is drawn as that function's
	}
	// Linked records have their own picture.
	entries := rowsOf(p.Largest, false)
	isIndex := p.is(views.MapKind) && f.drawn(views.ListKind) != nil
	return !p.waits() && !isIndex && entries != nil && f.survey.ClassOf(entries[len(entries)-1]) != nil
}

func (f *Figure) isChanging(field *survey.Variable) bool {
	return field.LastSet > f.survey.Start && field.Scalars.Count > max(field.Copies, 1) && field.Class == ""
}

// preferLists draws a graph once: not also as the edges or the parents that its lists were made from.
func (f *Figure) preferLists() {
	lists := f.find(func(p *part) bool { return p.plan.Form == network.Lists || p.plan.Form == network.Matrix })
	for _, p := range f.parts {
		if lists != nil && p.plan.Form == network.Edges {
			p.become(views.ArrayKind)
		}
		if lists != nil && p.is(views.ArrayKind, views.GridKind) && p.Longest[1] <= 3 && p.LastChange == 0 && p.LastRead <= lists.LastChange {
			p.isExtra = f.IsAutomatic
		}
	}
}

// needsCalls says no where a tree's own picture shows how far down the calls are.
func (f *Figure) needsCalls() bool {
	recurses := false
	for _, isRecursive := range f.survey.Recursive {
		recurses = recurses || isRecursive
	}
	isTree := func(p *part) bool { return p.is(views.ForestKind, views.TreeKind) }
	return recurses && f.find(isTree) == nil || f.find(func(p *part) bool { return !p.isExtra }) == nil
}

// rank orders the parts by their claim to be the picture.
func (p *part) rank() int {
	switch {
	case p.is(views.GraphKind, views.TreeKind, views.ListKind):
		return 5
	case p.is(views.ForestKind):
		return 4
	case p.is(views.GridKind):
		return 3
	case p.is(views.BarsKind, views.HeapKind):
		return 2
	case p.is(views.VariableKind):
		return -1
	}
	return 0
}

// leaveOutWalkers is for a record whose fields a grid shows already, as a place or a heading.
func (f *Figure) leaveOutWalkers() {
	for _, p := range f.parts {
		isUnshown := func(v *survey.Variable) bool {
			return v.Owner == p.Variable && f.isChanging(v) && !f.isPointing(v)
		}
		if p.is(views.RecordKind) && !f.anyVariable(isUnshown) || f.isTrail(p) {
			p.isExtra = true
		}
	}
}

// isTrail reports whether a container only collects the places where a walker has stood.
func (f *Figure) isTrail(p *part) bool {
	if !p.is(views.ArrayKind) || p.Largest == nil || p.Reads[0] > 0 || p.Pops > 0 {
		return false
	}
	entries := rowsOf(p.Largest, false)
	return entries != nil && f.find(func(grid *part) bool {
		return grid.walker.column != nil && grid.walker.column.Owner != nil && grid.walker.column.Owner.Class == entries[0].Type()
	}) != nil
}

func (f *Figure) keepBusiest() {
	for {
		var idlest *part
		count := 0
		claim := func(p *part) int { return 1000*p.rank() + activity(p.Variable) + 20*min(p.LastChange, 1) }
		for _, p := range f.parts {
			if !p.isExtra && p.on == nil && p.Variable != nil {
				count++
				if idlest == nil || claim(p) <= claim(idlest) {
					idlest = p
				}
			}
		}
		if count <= mostContainers {
			return
		}
		idlest.isExtra = true
	}
}

// keepTellingScalars draws those that carry a result along. A program that has nothing else shows all.
func (f *Figure) keepTellingScalars() {
	hasPicture := f.find(func(p *part) bool { return !p.isExtra }) != nil
	room := mostScalars
	if !hasPicture {
		room *= 2
	}
	for _, mustTell := range [...]bool{true, false} {
		for _, p := range f.parts {
			if p.is(views.VariableKind) && p.isExtra && room > 0 && (f.tells(p.Variable) || !mustTell && !hasPicture) {
				p.isExtra = false
				room--
			}
		}
	}
}

// tells reports whether a variable builds on its own value, or is set when a test says so, and shows nowhere else.
func (f *Figure) tells(v *survey.Variable) bool {
	if v.Changes == 0 || v.IsInput || v.LastSet <= f.survey.Start || v.Sets-v.Changes > 2 || f.isPointing(v) {
		return false
	}
	return slices.ContainsFunc(v.Lines, func(line int) bool {
		source := f.survey.Source
		code := source.Code(line)
		_, value := source.Assignment(line, v.Field)
		targets, _, _ := strings.Cut(code, "=")
		isAugmented := strings.ContainsAny(targets, "+-*/%^|&")
		combines := strings.ContainsAny(value, "+-*/") || strings.Contains(value, "max(") || strings.Contains(value, "min(")
		buildsOn := isAugmented || combines && slices.Contains(survey.Names(value), v.Field)
		return !source.Starts(line, "for") && (buildsOn || v.IsConditional && len(v.Lines) > 1)
	})
}
