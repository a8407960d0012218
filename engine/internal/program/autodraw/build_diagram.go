package autodraw

import (
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/network"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

func (f *Figure) diagram(d *drawing) views.View {
	g := &views.Diagram{Spell: f.spell, IsUndirected: d.plan.IsTwoWay, Read: f.reader(d.part)}
	if d.Variable != nil && f.isUnchanging(d.Variable) && d.labels[0] == nil {
		g.Read = f.readOnce(d.part)
	}
	g.Shape.IsGrowing = d.Variable != nil && f.worksOn(d.Variable)
	g.Shape.IsMixed = d.Variable != nil && d.Largest.Hint == string(views.GraphKind)
	g.Shape.IsTwoWay = d.plan.Back != ""
	g.Shares = d.isMain && d.is(views.GraphKind, views.HeapKind) && f.find(func(p *part) bool {
		return p != d.part && f.shown.Has(p.name) && p.on == nil && (p.isNetwork() || p.is(views.CallsKind, views.GridKind))
	}) != nil
	g.About = withNames(f.guestsOf(d.part))
	for _, guest := range f.guestsOf(d.part) {
		tag := views.Tag{Source: f.source(guest.Variable), Since: f.survey.Start, Numbered: !isFlags(guest.Variable, 0)}
		if f.holdsInfinity(guest.Variable) || guest.Cells[0].Low == -1 {
			tag.Since = 0 // any value but that of "not yet" has been found, the start's too
		}
		if tag.Numbered {
			g.Widest = max(g.Widest, f.widest(guest.Variable, 0))
		}
		g.Tags = append(g.Tags, tag)
	}
	if hasShape(d.Variable, inspect.Sequence) {
		g.Focus = func() string { return strconv.Itoa(d.focus.at(f.now.Number)) }
	}
	if d.canHost() && f.IsAutomatic {
		g.Link = f.linkLook(d)
	}
	if d.pointers != nil && (!d.is(views.HeapKind) || d.Largest.Hint != "") {
		g.Pointers = func() []views.Pointer { return f.pointing(d) }
	}
	if d.with != nil {
		g.Waiting = f.waitingIn(d.part)
	}
	if current := d.walker.row; current != nil {
		g.Path = func() (keys []string) {
			f.inEachCall(current, func(frame inspect.Object) { keys = append(keys, network.KeyOf(current.In(frame))) })
			return keys
		}
	} else if d.class != nil {
		g.Path = f.pathThrough(d.part)
	}
	return g
}

func (f *Figure) reader(p *part) func() *network.Network {
	if p.class != nil {
		scope := ""
		if p.pointers != nil {
			scope = p.pointers[len(p.pointers)-1].Scope()
		}
		return func() *network.Network { return p.plan.ReadLinked(f.program, scope) }
	}
	if size, spare := f.sizeOfHeap(p); size != nil {
		return func() *network.Network {
			plan := p.plan
			plan.End = min(plan.End, size.Value(f.program).Number+spare)
			return plan.Read(f.objectOf(p.Variable), nil, f.spell)
		}
	}
	return func() *network.Network {
		var second inspect.Object
		if p.labels[0] != nil {
			second = f.objectOf(p.labels[0].Variable)
		}
		return p.plan.Read(f.objectOf(p.Variable), second, f.spell)
	}
}

// readOnce is reader for a network that stays as the input has left it.
func (f *Figure) readOnce(p *part) func() *network.Network {
	read := f.reader(p)
	var kept *network.Network
	var source inspect.Object
	return func() *network.Network {
		isOnShow := f.objects != nil
		if !isOnShow || f.now.Number < f.survey.Start {
			return read()
		}
		if now := f.objectOf(p.Variable); !inspect.Is(now, source) {
			kept, source = read(), now
		}
		return kept
	}
}

func (f *Figure) waitingIn(p *part) func() []string {
	place := max(f.placeOfNode(p.with, p), network.None)
	return func() (keys []string) {
		f.eachWaiting(p, func(entry inspect.Value) {
			if place >= 0 && !entry.IsScalar() && place < entry.Object.Len() {
				entry = entry.Object.At(place)
			}
			keys = append(keys, network.KeyOf(entry))
		})
		return keys
	}
}

// pathThrough lists the records that the open calls of a recursion stand at.
func (f *Figure) pathThrough(p *part) func() []string {
	return func() (keys []string) {
		frames := f.program.Frames()
		for _, pointer := range p.pointers {
			if keys == nil && f.survey.Recursive[pointer.Function] && frames[len(frames)-1].Type() == pointer.Function {
				f.inEachCall(pointer.Variable, func(frame inspect.Object) {
					if value := pointer.In(frame); value.Kind == inspect.Reference {
						keys = append(keys, network.KeyOf(value))
					}
				})
			}
		}
		return keys
	}
}
