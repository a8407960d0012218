package table

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
)

// Reading is a table, and how it was found in a text.
type Reading struct {
	Table   []rules.Rotations
	Remarks []words.Phrase // on how it was read, and on what was skipped within its lines
	Skipped []int          // the other lines that hold any text
	Bare    bool           // the text holds the table and nothing else

	doubtsAxes bool
}

// reader reads one text.
type reader struct {
	*scanner
	literals []*node
	answers  []string
	layout   *layout // if the text is a file that Source wrote
}

// Read finds the table in a text, however that writes it. Where it can be read in two ways, the problem has a
// Question, and the value of an answer is what to give as answers. Other problems name the brick and the rotation.
func Read(input, answers string) (Reading, *words.Problem) {
	s, problem := scan(input)
	if problem != nil {
		return Reading{}, problem
	}
	if strings.TrimSpace(s.source) == "" {
		return Reading{}, words.BadLine(0, emptyText)
	}
	r := &reader{
		scanner:  s,
		literals: s.literals(),
		answers:  strings.Fields(strings.ReplaceAll(answers, ",", " ")),
		layout:   layoutOf(s.source),
	}
	if own := slices.IndexFunc(r.literals, isOwnTable); r.layout != nil && own >= 0 {
		return r.readParts(partsIn(r.layout.form(), nil, r.literals[own:own+1]))
	}
	r.layout = nil
	forms := allForms()
	for _, f := range append(forms, asRowsFirst, asYUp) {
		if slices.Contains(r.answers, f.name) {
			return r.readParts(partsIn(f, nil, r.literals))
		}
	}
	var choices []choice
	for _, f := range likelyForms(forms, r.literals) {
		choices = append(choices, r.choiceOfForm(f, forms))
	}
	if slices.ContainsFunc(choices, func(c choice) bool { return c.reading.doubtsAxes }) {
		return r.choose(whichAxis, append(choices, r.choiceOfForm(asRowsFirst, forms), r.choiceOfForm(asYUp, forms)))
	}
	return r.choose(whichForm, choices)
}

func (r *reader) choiceOfForm(main *form, others []*form) choice {
	reading, problem := r.readParts(partsIn(main, others, r.literals))
	return choice{main.name, main.label, reading, problem}
}

// literals takes a text without statements for one list, which has lost its outer brackets.
func (s *scanner) literals() []*node {
	whole := s.path[0]
	if whole.program {
		return joinRows(whole.literals(nil), s.source)
	}
	members := slices.DeleteFunc(whole.members, func(n *node) bool { return n.isLabel() })
	if slices.ContainsFunc(members, func(n *node) bool { return n.kind == list }) {
		members = slices.DeleteFunc(members, func(n *node) bool { return n.kind != list })
	}
	if len(members) > 1 {
		return []*node{listOf(members)}
	}
	return members
}

// readParts chooses among the tables of a text.
func (r *reader) readParts(parts []part) (Reading, *words.Problem) {
	kept, doubtful := withoutNoise(parts)
	candidates := new(grouping).candidatesOf(kept)
	if len(candidates)+len(doubtful) > 1 {
		all := slices.Concat(kept, doubtful)
		slices.SortFunc(all, func(a, b part) int { return a.literal.from - b.literal.from })
		new(grouping).candidatesOf(all)
		candidates = append(candidates, candidate{allTables, all})
	}
	var choices []choice
	for _, c := range candidates[:min(len(candidates), mostChoices)] {
		reading, problem := r.readCandidate(c)
		choices = append(choices, choice{c.name, c.label(), reading, problem})
	}
	return r.choose(whichTable, choices)
}

// readCandidate chooses how its rotations are parted into bricks, and what a brick of zeros is.
func (r *reader) readCandidate(c candidate) (Reading, *words.Problem) {
	var g grouping
	bricks := r.bricksIn(&g, c)
	if g.doubted && r.layout == nil {
		return r.choose(whichBricks, []choice{
			r.choiceOf(partByShape, byShapeLabel, c, bricks),
			r.choiceOf(partInFours, inFoursLabel, c, r.bricksIn(&grouping{inFours: true}, c)),
		})
	}
	others := slices.DeleteFunc(slices.Clone(bricks), func(b brick) bool { return b.isDot() })
	if len(others) > 0 && len(others) < len(bricks) && r.layout == nil {
		return r.choose(whichZeros, []choice{
			r.choiceOf(withoutDot, noDotLabel, c, others),
			r.choiceOf(withDot, dotLabel, c, bricks),
		})
	}
	return r.readBricks(c, bricks)
}

func (r *reader) choiceOf(name string, label words.Phrase, c candidate, bricks []brick) choice {
	reading, problem := r.readBricks(c, bricks)
	return choice{name, label, reading, problem}
}

// bricksIn leaves out the entries that have no block, and gives the others their counts.
func (r *reader) bricksIn(g *grouping, c candidate) (bricks []brick) {
	if r.layout != nil && r.layout.repr == Computed {
		for _, only := range c.parts[0].outline.rotations() {
			bricks = append(bricks, brick{rotations: []*rotation{only}})
		}
		return bricks
	}
	if len(c.parts) == 1 {
		c.parts[0].bricks = g.bricksOf(c.parts[0].outline)
	}
	bricks = byIndices(c, r.source)
	if bricks == nil {
		bricks = g.gather(c)
	}
	bricks = slices.DeleteFunc(bricks, func(b brick) bool {
		used, _ := b.inUse()
		return len(used) == 0
	})
	for _, counts := range r.literals {
		isNoCount := func(n *node) bool { return n.kind != decimal || n.value < 1 || n.value > turns }
		if counts.height == 1 && counts.cells == len(bricks) && !slices.ContainsFunc(counts.members, isNoCount) {
			for i := range bricks {
				bricks[i].count = counts.members[i].value
			}
		}
	}
	return bricks
}

func (r *reader) readBricks(c candidate, bricks []brick) (reading Reading, problem *words.Problem) {
	if len(bricks) == 0 || r.layout == nil && !r.isBelievable(c, bricks) {
		return reading, r.noTable(c)
	}
	for number := range bricks {
		b := &bricks[number]
		if number == rules.MostBricks {
			return reading, words.BadLine(b.rotations[0].line, tooManyBricks.With(rules.MostBricks))
		}
		rotations, problem := r.placed(b, bricks).read(number, r.layout != nil && r.layout.repr == Computed)
		if problem != nil {
			return reading, problem
		}
		reading.Table = append(reading.Table, rotations)
	}
	reading.doubtsAxes = r.doubtsAxes(bricks)
	r.addRemarks(&reading, c, bricks)
	return reading, nil
}

// placed is a brick with its pivot where the whole table has it.
func (r *reader) placed(b *brick, all []brick) *brick {
	isMixed := slices.ContainsFunc(all, func(other brick) bool {
		return slices.ContainsFunc(other.rotations, func(r *rotation) bool {
			return r.side != boxSide && r.fault == ""
		})
	})
	moved := *b
	moved.rotations = nil
	for _, written := range b.rotations {
		copied := *written
		switch from := originIn(written.side); {
		case written.fault != "" || written.side == 0:
		case r.layout != nil:
			to := r.layout.origin
			copied.blocks = Arrange(written.blocks.Moved(from.X-to.X, from.Y-to.Y).InReadingOrder())
			copied.fault = Check(copied.blocks)
		case isMixed && written.side == boxSide: // among pictures of other sizes, its pivot is where theirs is
			copied.blocks = Arrange(written.blocks.Moved(0, 1).InReadingOrder())
		}
		moved.rotations = append(moved.rotations, &copied)
	}
	return &moved
}

// isBelievable guards against taking some small list for the table, where the real one is in no form that we know.
func (r *reader) isBelievable(c candidate, bricks []brick) bool {
	var shapes []rules.Blocks
	for _, b := range bricks {
		if first := b.rotations[0]; first.grade() == tetromino && !slices.ContainsFunc(shapes, first.blocks.TurnsInto) {
			shapes = append(shapes, first.blocks)
		}
	}
	const fewestShapes = 3
	hasTurns := slices.ContainsFunc(c.parts, func(p part) bool {
		return p.grade >= joined && len(p.outline.rotations()) > 1 && !p.isSlight()
	})
	// Among other lists, blocks that lie apart are no sign of a brick: a matrix that turns a point has them too.
	resembles := slices.ContainsFunc(bricks, func(b brick) bool {
		return slices.ContainsFunc(b.rotations, func(r *rotation) bool { return r.grade() >= joined || r.overfull })
	})
	onlyArguments := !slices.ContainsFunc(c.parts, func(p part) bool { return !p.literal.called || !p.isSlight() })
	standsOut := r.largestBeside(c) == nil && (resembles && !onlyArguments || len(r.literals) == 1)
	return len(shapes) >= fewestShapes || hasTurns || standsOut
}

// largestBeside is a literal that is no part of a candidate, and has more that is not blank than that has.
func (r *reader) largestBeside(c candidate) (largest *node) {
	most := 0
	for _, p := range c.parts {
		most += p.literal.cells + 1
	}
	for _, literal := range r.literals {
		numbers := slices.DeleteFunc(literal.values(nil), func(n *node) bool {
			return isBlank(n.symbol) || n.kind == quotation
		})
		if len(numbers) > most && !c.has(literal) && !slices.Contains(r.answers, c.name) {
			largest = literal
			most = len(numbers)
		}
	}
	return largest
}

func (c candidate) has(literal *node) bool {
	return slices.ContainsFunc(c.parts, func(p part) bool { return p.literal == literal })
}

func (r *reader) noTable(c candidate) *words.Problem {
	if largest := r.largestBeside(c); largest != nil && largest.isNumeric() {
		return words.BadLine(largest.line, unknownForm)
	}
	return words.BadLine(0, noTable)
}
