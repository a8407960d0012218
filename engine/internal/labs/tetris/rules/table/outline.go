package table

import (
	"slices"
)

// outline is the rotations that one form finds in a node, in the brackets that they stand in.
type outline struct {
	rotation *rotation // or else members
	members  []*outline
	node     *node
	extras   []*node // what stands among them and is no rotation, such as a colour
	count    int     // of the rotations in use, if a number beside them may be that
}

// each visits the outline and all those in it.
func (o *outline) each(visit func(*outline)) {
	visit(o)
	for _, member := range o.members {
		member.each(visit)
	}
}

func (o *outline) rotations() (all []*rotation) {
	o.each(func(inner *outline) {
		if inner.rotation != nil {
			all = append(all, inner.rotation)
		}
	})
	return all
}

// find gives nil for a node that has nothing like a rotation in it.
func (f *form) find(n *node) *outline {
	if r := f.read(f, n); r != nil {
		return &outline{rotation: r, node: n}
	}
	members, isRun := f.partsOf(n)
	o := &outline{node: n}
	found := make([]*outline, len(members))
	for i, member := range members {
		found[i] = f.find(member)
	}
	dropOtherFields(found)
	good := slices.DeleteFunc(slices.Clone(found), func(o *outline) bool { return o == nil })
	if len(good) == 0 {
		return nil
	}
	for i, member := range members {
		switch {
		case found[i] != nil:
			o.members = append(o.members, found[i])
		case isRun || isSlip(member, good):
			o.members = append(o.members, &outline{rotation: f.misfit(member), node: member})
		default:
			o.extras = append(o.extras, member)
		}
	}
	// A record or a call round one list is no further level of brackets.
	only := o.members[0]
	onlyWraps := o.extras != nil || only.node.keyed || n.called || n.from == only.node.from
	if len(o.members) == 1 && onlyWraps {
		only.extras = append(only.extras, o.extras...)
		if i := slices.IndexFunc(o.extras, (*node).isNumber); i >= 0 {
			only.count = o.extras[i].value
		}
		return only
	}
	return o
}

// partsOf is a list's members, or the rotations of a run of values or pairs that no brackets part.
func (f *form) partsOf(n *node) (parts []*node, isRun bool) {
	switch {
	case f.size == 1:
		// Beside lists or numbers in hex, a decimal number is a size or a colour.
		isPlain := n.height == 1 && !slices.ContainsFunc(n.members, (*node).isBitPattern)
		isNoMask := func(m *node) bool { return !isPlain && m.kind == decimal && m.value != 0 && m.value <= 0xff }
		return slices.DeleteFunc(slices.Clone(n.members), isNoMask), false
	case 2*n.cells < 3*f.size:
	case n.height == 1:
		return chunks(n.members, f.size), true
	case holdsPairs(n) && (f == asPoints || f == asArms || f == asRowsFirst || f == asYUp):
		return chunks(n.members, f.size/2), true
	case f == asPictures && n.holdsRows() && len(n.members)%boxSide == 0 && n.cells == boxSide*len(n.members):
		return chunks(n.members, boxSide), true
	}
	return n.members, false
}

// dropOtherFields leaves only the shape of a record that has other lists like it, such as kicks.
func dropOtherFields(found []*outline) {
	isField := func(o *outline) bool { return o != nil && o.node.keyed && len(o.node.name) > 1 }
	if !slices.ContainsFunc(found, isField) {
		return
	}
	grades := make([]grade, len(found))
	shapes := 0
	for i, o := range found {
		if o != nil {
			grades[i] = gradeOf(o.rotations())
		}
		if grades[i] == tetromino {
			shapes++
		}
	}
	for i, o := range found {
		if shapes == 1 && isField(o) && grades[i] < joined {
			found[i] = nil
		}
	}
}

// isSlip reports whether a node was meant as one more of the rotations or bricks beside it.
func isSlip(n *node, beside []*outline) bool {
	other := beside[0].node
	several := len(beside) > 1
	isColour := n.cells == 3 && n.height == 1 && !several
	mayBeCell := func(value *node) bool { return !value.isLabel() || n.height > 1 }
	if n.kind != list || isColour || !slices.ContainsFunc(n.values(nil), mayBeCell) {
		return n.drawn && other.drawn && several
	}
	return n.height == other.height && (several || !n.keyed) || several && 2*n.cells >= other.cells
}

// misfit is the rotation for a node that stands where one should.
func (f *form) misfit(n *node) *rotation {
	if _, wrong := numbersOf(n, f.size); wrong != nil && f != asPictures {
		return wrong
	}
	return broken(n, unlikeTheRest.With(f.label))
}
