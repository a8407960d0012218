package table

import (
	"slices"
	"strconv"
	"strings"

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
		return b.isBrick() && b.node.cells == turns*asPoints.size && len(b.node.members) == turns && gradeOf(b.rotations()) > unreadable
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
		return p.form != main && agreement(all[:min(len(all), 2*turns)]) == min(len(all), 2*turns) && slices.ContainsFunc(shapes, all[0].blocks.TurnsInto)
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
	return !slices.ContainsFunc(p.outline.rotations(), func(r *rotation) bool { return !r.empty && r.grade() < tetromino })
}

// isOneBlock is true of many a list that is no brick, such as [[0], [1]].
func (p *part) isOneBlock() bool {
	return !slices.ContainsFunc(p.outline.rotations(), func(r *rotation) bool { return r.fault != "" || len(r.blocks.Tiles()) > 1 })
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
		isPeer := slices.ContainsFunc(sure, func(other part) bool { return p.isWrittenLike(other) && p.isSizedLike(other) })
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
	return p.form == other.form && a.height == b.height && a.chunk == b.chunk && p.outline.isDrawn() == other.outline.isDrawn() &&
		p.literal.called == other.literal.called && (p.literal.name == "") == (other.literal.name == "")
}

// isSizedLike reports whether both parts could be one brick each, with as many levels of brackets.
func (p part) isSizedLike(other part) bool {
	return p.literal.height == other.literal.height && 3*p.outline.cellsEach() > other.outline.cellsEach() &&
		len(p.outline.rotations()) <= turns && len(other.outline.rotations()) <= turns
}

func (o *outline) cellsEach() int { return max(o.node.cells, 1) / len(o.rotations()) }

// candidate is the parts of a text that may be its table.
type candidate struct {
	name  string
	parts []part
}

// candidatesOf makes one of each whole table, and one of all the bricks that have a variable of their own.
func (g *grouping) candidatesOf(parts []part) (candidates []candidate) {
	hasLoneBricks := false
	for i := range parts {
		p := &parts[i]
		p.bricks = g.bricksOf(p.outline)
		hasLoneBricks = hasLoneBricks || len(parts) > 1 && len(p.bricks) == 1 && len(p.bricks[0].rotations) > 1
	}
	lone := candidate{name: "variables"}
	for _, p := range parts {
		if hasLoneBricks && p.outline.isBrick() && len(p.outline.members) <= turns && len(p.bricks) < turns {
			p.bricks = []brick{{rotations: p.outline.rotations()}}
		}
		if len(p.bricks) == 1 {
			lone.parts = append(lone.parts, p)
		} else {
			candidates = append(candidates, candidate{"line-" + strconv.Itoa(p.literal.line), []part{p}})
		}
	}
	if lone.parts != nil {
		candidates = append(candidates, lone)
	}
	return candidates
}

// gather lists a candidate's bricks. Variables that hold one rotation each are parted by their shapes.
func (g *grouping) gather(c candidate) (bricks []brick) {
	var run []*rotation
	for _, p := range c.parts {
		if own := p.outline.rotations(); len(own) == 1 && !p.literal.open {
			run = append(run, own[0])
			continue
		}
		bricks, run = slices.Concat(bricks, g.byShape(run), p.bricks), nil
		bricks[len(bricks)-1].cutOff = p.literal.open
	}
	return append(bricks, g.byShape(run)...)
}

// byIndices parts statements such as shapes[2].turns[1] = … by their indices. It gives nil unless all are such.
func byIndices(c candidate, source string) (bricks []brick) {
	previous := ""
	for _, p := range c.parts {
		own := p.outline.rotations()
		owner, index := targetOf(p.literal, source)
		if len(own) != 1 || p.literal.open || !strings.Contains(owner, "]") {
			return nil
		}
		if owner != previous {
			bricks = append(bricks, brick{})
		}
		previous = owner
		b := &bricks[len(bricks)-1]
		if index != strconv.Itoa(len(b.rotations)) || len(b.rotations) == turns {
			return nil
		}
		b.rotations = append(b.rotations, own[0])
	}
	return bricks
}

// targetOf splits the element that a literal is assigned to into its last index and all that comes before that.
func targetOf(literal *node, source string) (owner, index string) {
	before := source[max(literal.from-longestLead, 0):literal.from]
	target := before[:max(strings.LastIndexByte(before, '='), 0)]
	target = strings.TrimSpace(target[strings.LastIndexAny(target, ";\n")+1:])
	at := strings.LastIndexByte(target, '[')
	if at < 0 || !strings.HasSuffix(target, "]") {
		return "", ""
	}
	return target[:at], target[at+1 : len(target)-1]
}
