package table

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
)

const turns = len(rules.Rotations{})

// brick is one as it is written.
type brick struct {
	rotations []*rotation
	count     int  // as in its outline
	cutOff    bool // the text ends in it
}

// grouping parts rotations into bricks.
type grouping struct {
	inFours bool // what to do where the shapes leave it open
	doubted bool // they have left it open
}

// bricksOf goes by the brackets where they part bricks, and else by the shapes.
func (g *grouping) bricksOf(o *outline) (bricks []brick) {
	if o.rotation != nil {
		return []brick{{rotations: []*rotation{o.rotation}}}
	}
	if o.count > 0 && o.isBrick() && len(o.members) == turns && o.members[turns-1].rotation.zeros {
		return []brick{{rotations: o.rotations(), count: o.count}}
	}
	var run []*rotation
	for _, member := range o.members {
		if member.rotation != nil {
			run = append(run, member.rotation)
			continue
		}
		bricks = append(bricks, g.byShape(run)...)
		run = nil
		if member.isBrick() && (len(o.members) > 1 || len(member.members) <= turns) {
			bricks = append(bricks, brick{rotations: member.rotations(), count: member.count})
		} else {
			bricks = append(bricks, g.bricksOf(member)...)
		}
	}
	return byColumns(append(bricks, g.byShape(run)...))
}

// isBrick reports whether an outline holds rotations and no further lists.
func (o *outline) isBrick() bool {
	isList := func(o *outline) bool { return o.rotation == nil }
	return isList(o) && !slices.ContainsFunc(o.members, isList)
}

// alike reports whether two rotations could be of one brick.
func alike(a, b *rotation) bool {
	return a.fault == "" && b.fault == "" && a.blocks.TurnsInto(b.blocks)
}

// agreement is the most rotations among some that could be of one brick. One that cannot be read may be of any.
func agreement(rotations []*rotation) (most int) {
	for _, a := range rotations {
		count := 0
		for _, b := range rotations {
			if alike(a, b) || b.fault != "" {
				count++
			}
		}
		most = max(most, count)
	}
	return most
}

// byShape parts a run of rotations: in fours if those agree, and else wherever the shape changes.
func (g *grouping) byShape(run []*rotation) (bricks []brick) {
	agreeing := 0
	whole := true
	for four := range slices.Chunk(run, turns) {
		bricks = append(bricks, brick{rotations: four})
		agreeing += agreement(four)
		whole = whole && len(four) == turns
	}
	if whole && 4*agreeing >= 3*len(run) {
		return bricks
	}
	var parts []brick
	for _, r := range run {
		last := len(parts) - 1
		switch {
		case last >= 0 && (r.empty && len(parts[last].rotations) < turns || parts[last].goesOnWith(r)):
			parts[last].rotations = append(parts[last].rotations, r)
		default:
			parts = append(parts, brick{rotations: []*rotation{r}})
		}
	}
	if whole && 2*agreeing >= len(run) && len(run) <= 2*turns && len(parts) != len(bricks) {
		g.doubted = true
		if g.inFours {
			return bricks
		}
	}
	return parts
}

// goesOnWith reports whether a rotation is the brick's next. The same one again is another brick, unless turns leave it so.
func (b *brick) goesOnWith(r *rotation) bool {
	last := b.rotations[len(b.rotations)-1]
	turned := !last.blocks.Resembles(r.blocks) || r.blocks.Turned().Resembles(r.blocks)
	return len(b.rotations) < turns && (alike(last, r) && turned || r.fault != "" && len(b.rotations) > 1)
}

// byColumns turns a table round if it has a row for each rotation, and a column for each brick.
func byColumns(rows []brick) []brick {
	if len(rows) != turns || len(rows[0].rotations) <= turns {
		return rows
	}
	columns := make([]brick, len(rows[0].rotations))
	for _, row := range rows {
		if len(row.rotations) != len(columns) {
			return rows
		}
		for i, r := range row.rotations {
			columns[i].rotations = append(columns[i].rotations, r)
		}
	}
	return columns
}

// inUse drops the room that follows a brick's last rotation.
func (b *brick) inUse() (used []*rotation, isCounted bool) {
	used = b.rotations
	for len(used) > 0 {
		last := used[len(used)-1]
		isPastCount := last.zeros && b.count > 0 && len(used) > b.count
		if !last.empty && !isPastCount {
			break
		}
		used = used[:len(used)-1]
	}
	return used, len(used) == b.count && len(used) < len(b.rotations)
}

// isDot reports whether a brick is written as one rotation of zeros: one block, or a stand-in for no brick.
func (b *brick) isDot() bool { return len(b.rotations) == 1 && b.rotations[0].zeros }

// read repeats two rotations to make four. One alone is turned about its pivot, but a square only if allTurn.
func (b *brick) read(number int, allTurn bool) (r rules.Rotations, problem *words.Problem) {
	used, isCounted := b.inUse()
	refuse := func(rot int, cause words.Phrase) *words.Problem {
		return words.BadLine(used[min(rot, len(used)-1)].line, atRotation.With(number, rot, cause))
	}
	if b.cutOff {
		return r, refuse(len(used)-1, cutOff)
	}
	for rot, written := range used {
		switch {
		case rot == turns:
			return r, refuse(rot, fifthRotation)
		case written.fault != "":
			return r, refuse(rot, written.fault)
		case written.cells < used[0].cells && written.paired:
			return r, refuse(rot, wrongCount.With(written.cells, used[0].cells))
		case written.cells > used[0].cells && written.paired:
			return r, refuse(0, wrongCount.With(used[0].cells, written.cells))
		}
		r[rot] = written.blocks
	}
	if len(used) == turns-1 {
		return r, refuse(len(used), missingRotation)
	}
	isTurned := len(used) == 1 && !isCounted && (allTurn || !r[0].Turned().Resembles(r[0]))
	for rot := len(used); rot < turns; rot++ {
		r[rot] = r[rot-len(used)]
		if isTurned {
			r[rot] = r[rot].Turned()
		}
	}
	return r, nil
}
