package shapes

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/table"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/shapeinput"
)

// toggle puts a block on a tile of the rotation on screen, or takes it off.
func (r *run) toggle(tile rules.Point) lab.Reaction {
	rows := slices.Clone(r.written)
	rot := r.rot()
	blocks, cause := toggled(rows[r.brick][rot], tile)
	if cause != "" {
		r.refusal = cause
		r.refusedAt = r.step
		return lab.Reaction{}
	}
	rows[r.brick][rot] = blocks
	if r.together {
		rows[r.brick] = turnsOf(blocks, rot, turnsClockwise(r.written))
	}
	if !r.isPlain || rot != r.first {
		return r.rewrite(rows, r.brick, rot)
	}
	return lab.Reaction{Move: &lab.Move{Option: input.Text, Add: shapeinput.Plain(rows)}}
}

// toggled changes one tile, or gives the cause why it cannot.
func toggled(blocks rules.Blocks, tile rules.Point) (rules.Blocks, words.Phrase) {
	tiles := blocks.Tiles()
	switch at := slices.Index(tiles, tile); {
	case at >= 0 && len(tiles) == 1:
		return blocks, lastBlock
	case at >= 0:
		tiles = slices.Delete(tiles, at, at+1)
	case len(tiles) == len(blocks):
		return blocks, fifthBlock
	default:
		tiles = append(tiles, tile)
	}
	if table.Check(table.Arrange(tiles)) != "" {
		return blocks, outsideBox
	}
	return table.Arrange(tiles), ""
}

// turnsOf makes a brick of one of its rotations. A shape that comes again stays on its tiles, as in the textbook.
func turnsOf(blocks rules.Blocks, first int, clockwise bool) (r rules.Rotations) {
	made := []rules.Blocks{blocks}
	for len(made) < len(r) {
		next := made[len(made)-1].Turned()
		if clockwise {
			next = next.Turned().Turned()
		}
		if earlier := slices.IndexFunc(made, next.Resembles); earlier >= 0 {
			next = made[earlier]
		}
		made = append(made, next)
	}
	for turns, blocks := range made {
		r[(first+turns)%len(r)] = blocks
	}
	return r
}

// turnsClockwise reports whether more of a table's bricks do so than turn the textbook's way.
func turnsClockwise(rows []rules.Rotations) bool {
	lead := 0
	for _, r := range rows {
		if r[1].Turned().Resembles(r[0]) {
			lead++
		}
		if r[0].Turned().Resembles(r[1]) {
			lead--
		}
	}
	return lead > 0
}

// rewrite gives the scene another table. A text of the user's own is set aside, since that is written over.
func (r *run) rewrite(rows []rules.Rotations, brick, rot int) lab.Reaction {
	reaction := r.show(brick, rot)
	reaction.Settings = append(reaction.Settings, input.Settings(rows)...)
	reaction.Replaces = !r.isPlain
	return reaction
}

// splice keeps the cursor where it is as they draw. A move's text is a plain table, or none.
func (r *run) splice(m lab.Move) (int, *words.Problem) {
	scene, _, _ := lab.Scene{Lab: r.lab}.With([]lab.Setting{lab.Set(input.Text, m.Add)})
	rows, reading, problem := input.Read(scene)
	if problem == nil {
		r.load(rows, reading)
	}
	return r.step, problem
}
