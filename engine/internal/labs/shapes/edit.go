package shapes

import (
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/rules/tetris"
	"github.com/stepgrid/stepgrid/engine/internal/rules/tetris/table"
	"github.com/stepgrid/stepgrid/engine/internal/text"
	"github.com/stepgrid/stepgrid/engine/internal/words"
)

// drawingReach lets an I have its pivot at one end.
const drawingReach = 3

// place is an offset of the table, or with block −1 a rotation.
type place struct{ brick, rot, block int }

func (p place) name() string { return words.Fill("{0},{1},{2}", p.brick, p.rot, p.block) }

func tileName(p tetris.Point) string { return words.Fill("{0},{1}", p.X, p.Y) }

// hand is what the reader is doing, which no link keeps.
type hand struct {
	pointed           place
	cursor            tetris.Point
	points, hasCursor bool
	alone             bool // drawing leaves the other rotations as they are
	language          string
}

var (
	browsing = []lab.Action{
		{Name: "turn", Label: turnLabel, Keys: []string{"KeyR"}, Picture: draw.TurnIcon()},
		{Name: "next", Label: nextBrickLabel, Keys: []string{"KeyN"}},
	}
	drawing = append([]lab.Action{
		{Name: "-1,0", Label: leftLabel, Keys: []string{"ArrowLeft"}}, {Name: "1,0", Label: rightLabel, Keys: []string{"ArrowRight"}},
		{Name: "0,-1", Label: upLabel, Keys: []string{"ArrowUp"}}, {Name: "0,1", Label: downLabel, Keys: []string{"ArrowDown"}},
		{Name: "toggle", Label: toggleLabel, Keys: []string{"Space", "Enter"}},
	}, browsing...)
)

func (r *run) offerControls(f *lab.Frame) {
	f.Details, f.Actions, f.Help = r.details(), browsing, browseHelp
	if f.Mode != lab.Play {
		choices := reprChoices()
		for i := range choices {
			choices[i].Label = sizeOfRepr.With(choices[i].Label, r.sizes[i])
		}
		f.Tools = []lab.Widget{{Kind: lab.ChoiceWidget, Name: "repr", Label: reprLabel, Items: choices, Value: table.ReprNames[r.repr]}}
		return
	}
	f.Actions, f.Help = drawing, drawHelp
	f.Tools = []lab.Widget{
		{Kind: lab.ButtonWidget, Name: "add", Label: addLabel, Disabled: len(r.written) == tetris.MostBricks},
		{Kind: lab.ButtonWidget, Name: "remove", Label: removeLabel, Disabled: len(r.written) == 1},
		{Kind: lab.ToggleWidget, Name: "together", Label: togetherLabel, Value: strconv.FormatBool(!r.alone)},
	}
}

func (r *run) Handle(e lab.Event) lab.Reaction {
	target := e.Name
	if e.Kind == lab.Point || e.Kind == lab.Change && strings.Contains(e.Value, ",") {
		target = e.Value
	}
	numbers, _ := text.Integers(target, ",")
	tile := r.cursor
	if len(numbers) == 2 {
		tile = tetris.Point{X: numbers[0], Y: numbers[1]}
	}
	chooses := e.Kind == lab.Tap || e.Kind == lab.Change
	switch r.points = false; {
	case len(numbers) == 3 && uint(numbers[0]) < uint(len(r.written)):
		at := place{numbers[0], numbers[1] & 3, min(numbers[2], 3)}
		if r.pointed, r.points = at, at.block >= 0; chooses && (at.brick != r.brick || at.rot != r.rot()) {
			return r.show(at.brick, at.rot)
		}
	case len(numbers) == 2 && e.Kind == lab.Press:
		if r.hasCursor {
			r.cursor = tetris.Point{X: min(max(r.cursor.X+tile.X, -drawingReach), drawingReach), Y: min(max(r.cursor.Y+tile.Y, -drawingReach), drawingReach)}
		}
		r.hasCursor = true
	case len(numbers) == 2 && chooses && e.Mode == lab.Play:
		r.hasCursor = false
		return r.toggle(tile)
	case len(numbers) == 2 && e.Kind != lab.Release:
		for i := 3; i >= 0; i-- {
			if r.decoded[r.brick][r.rot()][i] == tile {
				r.pointed, r.points = place{r.brick, r.rot(), i}, true
			}
		}
	case e.Kind == lab.Press || e.Kind == lab.Change:
		return r.command(e.Name, e.Value)
	}
	return lab.Reaction{}
}

func (r *run) command(name, value string) lab.Reaction {
	switch name {
	case "turn":
		return r.show(r.brick, (r.rot()+1)%4)
	case "next":
		return r.show((r.brick+1)%len(r.written), r.rot())
	case "repr":
		return lab.Reaction{Settings: []lab.Setting{lab.Set(name, value)}}
	case "language":
		r.language = value
	case "together":
		r.alone = value != "true"
	case "toggle":
		r.hasCursor = true
		return r.toggle(r.cursor)
	case "add":
		return r.rewrite(append(r.copyOfTable(), tetris.Rotations{}), len(r.written), 0)
	case "remove":
		return r.rewrite(append(r.copyOfTable()[:r.brick], r.written[r.brick+1:]...), max(r.brick-1, 0), r.rot())
	}
	return lab.Reaction{}
}

func (r *run) show(brick, rot int) lab.Reaction {
	settings := []lab.Setting{lab.Set("brick", strconv.Itoa(brick)), lab.Set("rot", strconv.Itoa(rot))}
	return lab.Reaction{Settings: settings, Jump: true, Step: lastStep}
}

func (r *run) copyOfTable() []tetris.Rotations { return append([]tetris.Rotations(nil), r.written...) }

func sourceOf(rows []tetris.Rotations) string {
	return table.Store(rows, table.Int).Declaration(table.C)
}

func (r *run) rewrite(rows []tetris.Rotations, brick, rot int) lab.Reaction {
	reaction := r.show(brick, rot)
	reaction.Settings = append(reaction.Settings, lab.Set("input", sourceOf(rows)))
	return reaction
}

// Splice keeps the reader's hand where it is as they draw.
func (r *run) Splice(m lab.Move) (int, *words.Problem) {
	rows, problem := readTable(m.Add)
	if problem == nil {
		r.load(rows)
	}
	return r.step, problem
}

func (r *run) toggle(tile tetris.Point) lab.Reaction {
	if r.rot() != r.first {
		return r.show(r.brick, r.rot()) // an edit ends the run, which must end on this rotation
	}
	rows := r.copyOfTable()
	rotations := &rows[r.brick]
	rotations[r.first] = toggled(rotations[r.first], tile)
	for turns := 1; turns < 4 && !r.alone; turns++ {
		rot := (r.first + turns) % 4
		rotations[rot] = rotations[(rot+3)%4].Turned()
		// A shape that comes again stays on its tiles, as in the textbook.
		for earlier := range turns {
			if same := rotations[(r.first+earlier)%4]; same.Resembles(rotations[rot]) {
				rotations[rot] = same
			}
		}
	}
	return lab.Reaction{Move: &lab.Move{Option: "input", Add: sourceOf(rows)}}
}

// toggled takes a block off a tile, or puts one there. The oldest but the pivot make room for it.
func toggled(blocks tetris.Blocks, tile tetris.Point) tetris.Blocks {
	var kept []tetris.Point
	for i, p := range blocks {
		if p != tile && (i == 0 || !table.Arrange(blocks[:i]).Has(p)) {
			kept = append(kept, p)
		}
	}
	if !blocks.Has(tile) || kept == nil {
		kept = append(kept, tile)
	}
	for len(kept) > 4 || table.Check(table.Arrange(kept)) != "" {
		if kept[0] == (tetris.Point{}) && len(kept) > 2 {
			kept[1] = kept[0]
		}
		kept = kept[1:]
	}
	return table.Arrange(kept)
}
