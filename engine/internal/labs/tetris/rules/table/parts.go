package table

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
)

// part is a literal of a text, read in one form.
type part struct {
	literal *node
	form    *form
	outline *outline
	grade   grade
	bricks  []brick
}

func (f *form) partOf(literal *node) (p part, found bool) {
	o := f.find(literal)
	if o == nil || !slices.ContainsFunc(o.rotations(), func(r *rotation) bool { return !r.empty }) {
		return p, false
	}
	return part{literal: literal, form: f, outline: o, grade: gradeOf(o.rotations())}, true
}

// isSlight reports whether a literal is so small that any program may have one like it, such as [0, 1, 2, 3].
func (p *part) isSlight() bool {
	values := p.literal.values(nil)
	if len(values) <= boxSide && len(p.outline.rotations()) == 1 {
		return p.form != asPictures || p.literal.height < 2 || p.literal.called && p.literal.height < 3
	}
	return !slices.ContainsFunc(p.outline.rotations(), func(r *rotation) bool { return !r.doubtful && r.fault == "" })
}

// isFullTable reports whether a literal is laid out as the textbook's table is, which settles that it holds points.
func isFullTable(literal *node) bool {
	o := asPoints.find(literal)
	isFull := func(b *outline) bool {
		hasAllNumbers := b.node.cells == turns*asPoints.size && len(b.node.members) == turns
		return b.isBrick() && hasAllNumbers && gradeOf(b.rotations()) > unreadable
	}
	return o != nil && o.rotation == nil && !slices.ContainsFunc(o.members, func(b *outline) bool { return !isFull(b) })
}

// likelyForms lists the form that the literals bear out best, and those that come close to it.
func likelyForms(forms []*form, literals []*node) (likely []*form) {
	if len(literals) == 1 && slices.Contains(forms, asPoints) && isFullTable(literals[0]) {
		return []*form{asPoints}
	}
	sums := make([]int, len(forms))
	for i, f := range forms {
		for _, literal := range literals {
			if o := f.find(literal); o != nil {
				sums[i] += f.evidence(o)
			}
		}
	}
	best := slices.Max(sums)
	for i, f := range forms {
		if sums[i] > 0 && 10*sums[i] >= 9*best {
			likely = append(likely, f)
		}
	}
	return likely
}

// partsIn reads each literal in the text's main form, unless another makes tetrominoes of it and that does not.
func partsIn(main *form, others []*form, literals []*node) (parts []part) {
	for _, literal := range literals {
		p, found := main.partOf(literal)
		if p.grade < tetromino && len(literals) > 1 && others != nil {
			for _, f := range likelyForms(others, []*node{literal}) {
				if other, _ := f.partOf(literal); other.grade == tetromino && !other.isSlight() && other.isSound() {
					p, found = other, true
					break
				}
			}
		}
		// What a program prints or passes on may be anything, so it must show that it is a brick.
		isPassing := literal.drawn && literal.name == "" || literal.called && literal.height <= 2
		if found && (p.grade == tetromino || len(literals) == 1 || !isPassing) {
			parts = append(parts, p)
		}
	}
	// Nor does a program write a brick again in another form: that is some list that only happens to fit.
	var shapes []rules.Blocks
	for _, p := range parts {
		for _, r := range p.outline.rotations() {
			if p.form == main && r.grade() == tetromino && !slices.ContainsFunc(shapes, r.blocks.TurnsInto) {
				shapes = append(shapes, r.blocks)
			}
		}
	}
	return slices.DeleteFunc(parts, func(p part) bool {
		all := p.outline.rotations()
		first := all[:min(len(all), 2*turns)]
		return p.form != main && agreement(first) == len(first) && slices.ContainsFunc(shapes, all[0].blocks.TurnsInto)
	})
}

// first is the node of an outline's first rotation.
func (o *outline) first() *node {
	for o.rotation == nil {
		o = o.members[0]
	}
	return o.node
}

func (o *outline) isDrawn() bool { return o.first().values(nil)[0].kind == quotation }

func (p *part) isSound() bool {
	return !slices.ContainsFunc(p.outline.rotations(), func(r *rotation) bool {
		return !r.empty && r.grade() < tetromino
	})
}

// isOneBlock is true of many a list that is no brick, such as [[0], [1]].
func (p *part) isOneBlock() bool {
	return !slices.ContainsFunc(p.outline.rotations(), func(r *rotation) bool {
		return r.fault != "" || len(r.blocks.Tiles()) > 1
	})
}

// withoutNoise leaves the parts that are most like bricks, and those that are written like them and so were meant to be.
// Doubtful ones are written like them and can be read, but have one block, or blocks that lie apart as directions do.
func withoutNoise(parts []part) (kept, doubtful []part) {
	isSlight := func(p part) bool { return p.isSlight() }
	sure := slices.DeleteFunc(slices.Clone(parts), isSlight)
	onlySlight := len(sure) == 0
	if onlySlight {
		sure = slices.Clone(parts)
	}
	best := unreadable
	for _, p := range sure {
		best = max(best, p.grade)
	}
	sure = slices.DeleteFunc(sure, func(p part) bool { return p.grade < best })
	sure = sure[:min(len(sure), rules.MostBricks)]
	for _, p := range parts {
		writtenAlike := slices.ContainsFunc(sure, p.isWrittenLike)
		isPeer := slices.ContainsFunc(sure, func(other part) bool {
			return p.isWrittenLike(other) && p.isSizedLike(other)
		})
		switch {
		case p.grade >= best && (onlySlight || isPeer || !p.isSlight()):
			kept = append(kept, p)
		case isPeer && p.isOneBlock():
			doubtful = append(doubtful, p)
		case p.grade == joined && (isPeer || writtenAlike && !p.isSlight()), p.grade == unreadable && isPeer:
			kept = append(kept, p)
		case isPeer:
			doubtful = append(doubtful, p)
		}
	}
	return kept, doubtful
}

// isWrittenLike compares the ways in which two parts write a rotation.
func (p part) isWrittenLike(other part) bool {
	a, b := p.outline.first(), other.outline.first()
	sameBrackets := a.height == b.height && a.chunk == b.chunk
	sameUse := p.literal.called == other.literal.called && (p.literal.name == "") == (other.literal.name == "")
	return p.form == other.form && sameBrackets && sameUse && p.outline.isDrawn() == other.outline.isDrawn()
}

// isSizedLike reports whether both parts could be one brick each, with as many levels of brackets.
func (p part) isSizedLike(other part) bool {
	return p.literal.height == other.literal.height && 3*p.outline.cellsEach() > other.outline.cellsEach() &&
		len(p.outline.rotations()) <= turns && len(other.outline.rotations()) <= turns
}

func (o *outline) cellsEach() int { return max(o.node.cells, 1) / len(o.rotations()) }
