package shapes

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/table"
)

// drawingReach lets an I have its pivot at one end.
const drawingReach = 3

// place is an offset of the table, or with block −1 a rotation.
type place struct{ brick, rot, block int }

func (p place) name() string { return words.Fill("{0},{1},{2}", p.brick, p.rot, p.block) }

func tileName(p rules.Point) string { return words.Fill("{0},{1}", p.X, p.Y) }

// editor is what the reader is doing.
type editor struct {
	pointed    place
	isPointing bool
	cursor     rules.Point
	hasCursor  bool

	together  bool         // the other rotations follow what is drawn
	refusal   words.Phrase // why the last tap changed nothing
	refusedAt int          // the step at which it did
	language  string
}

var (
	browsing = []lab.Action{
		{Name: "turn", Label: turnLabel, Keys: []string{"KeyR"}, Picture: draw.TurnIcon()},
		{Name: "next", Label: nextBrickLabel, Keys: []string{"KeyN"}},
	}
	subscripting = append([]lab.Action{
		{Name: "next-block", Label: blockLabel, Keys: []string{"KeyB"}},
		{Name: "next-member", Label: memberLabel, Keys: []string{"KeyM"}},
	}, browsing...)
	drawing = append([]lab.Action{
		{Name: "-1,0", Label: leftLabel, Keys: []string{"ArrowLeft"}},
		{Name: "1,0", Label: rightLabel, Keys: []string{"ArrowRight"}},
		{Name: "0,-1", Label: upLabel, Keys: []string{"ArrowUp"}},
		{Name: "0,1", Label: downLabel, Keys: []string{"ArrowDown"}},
		{Name: "toggle", Label: toggleLabel, Keys: []string{"Space", "Enter"}},
	}, browsing...)
)

func (r *run) offerControls(f *lab.Frame) {
	f.Details = r.details(f.Mode)
	f.Actions = browsing
	f.Help = browseHelp
	if f.Shown.Has(subscriptsPart) {
		f.Actions = subscripting
	}
	if f.Mode != lab.Play {
		choices := reprChoices()
		for i := range choices {
			choices[i].Label = sizeOfRepr.With(choices[i].Label, r.sizes[i])
		}
		f.Tools = []lab.Widget{{
			Kind:  lab.ChoiceWidget,
			Name:  "repr",
			Label: reprLabel,
			Items: choices,
			Value: table.ReprNames[r.repr],
		}}
		return
	}
	f.Actions = drawing
	f.Help = drawHelp
	f.Tools = []lab.Widget{
		{Kind: lab.ButtonWidget, Name: "add", Label: addLabel, Disabled: len(r.written) == rules.MostBricks},
		{Kind: lab.ButtonWidget, Name: "remove", Label: removeLabel, Disabled: len(r.written) == 1},
		{Kind: lab.ToggleWidget, Name: "together", Label: togetherLabel, Value: strconv.FormatBool(r.together)},
	}
}

func (r *run) handle(e lab.Event) lab.Reaction {
	if name, value, isChoice := strings.Cut(e.Name, "="); isChoice && e.Kind == lab.Tap {
		return r.command(name, value)
	}
	target := e.Name
	if e.Kind == lab.Point || e.Kind == lab.Change && strings.Contains(e.Value, ",") {
		target = e.Value
	}
	numbers, _ := text.Integers(target, ",")
	namesPlace := len(numbers) == 3 && numbers[0] >= 0 && numbers[0] < len(r.written)
	namesTile := len(numbers) == 2
	var tile rules.Point
	if namesTile {
		tile = rules.Point{X: numbers[0], Y: numbers[1]}
	}
	chooses := e.Kind == lab.Tap || e.Kind == lab.Change
	if chooses || e.Kind == lab.Press || e.Kind == lab.Leave {
		r.refusal = ""
	}
	r.isPointing = false
	switch {
	case e.Kind == lab.Blur:
		r.hasCursor = false
	case namesPlace:
		at := place{brick: numbers[0], rot: numbers[1] & 3, block: min(numbers[2], 3)}
		r.pointed = at
		r.isPointing = at.block >= 0
		if chooses && (at.brick != r.brick || at.rot != r.rot()) {
			return r.show(at.brick, at.rot)
		}
	case namesTile && e.Kind == lab.Press:
		if r.hasCursor {
			reach := r.reach(e.Mode)
			r.cursor.X = min(max(r.cursor.X+tile.X, -reach), reach)
			r.cursor.Y = min(max(r.cursor.Y+tile.Y, -reach), reach)
		}
		r.hasCursor = true
	case namesTile && chooses && e.Mode == lab.Play:
		r.hasCursor = false
		return r.toggle(tile)
	case namesTile && e.Kind != lab.Release:
		if i := slices.Index(r.decoded[r.brick][r.rot()][:], tile); i >= 0 {
			r.pointed = place{r.brick, r.rot(), i}
			r.isPointing = true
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
	case "block":
		r.block, _ = strconv.Atoi(value)
	case "member":
		r.member = lab.IndexOf(members, value)
	case "next-block":
		r.block = (r.block + 1) % 4
	case "next-member":
		r.member = 1 - r.member
	case "language":
		r.language = value
	case "together":
		r.together = value == "true"
	case "toggle":
		if r.hasCursor {
			return r.toggle(r.cursor)
		}
		r.hasCursor = true // the first press only shows which tile the next will change
	case "add":
		if len(r.written) < rules.MostBricks {
			return r.rewrite(append(slices.Clone(r.written), rules.Rotations{}), len(r.written), 0)
		}
	case "remove":
		if len(r.written) > 1 {
			return r.rewrite(slices.Delete(slices.Clone(r.written), r.brick, r.brick+1), max(r.brick-1, 0), r.rot())
		}
	}
	return lab.Reaction{}
}

func (r *run) show(brick, rot int) lab.Reaction {
	settings := []lab.Setting{lab.Set("brick", strconv.Itoa(brick)), lab.Set("rot", strconv.Itoa(rot))}
	return lab.Reaction{Settings: settings, Jump: true, Step: lastStep}
}

// view keeps the subscripts and the tick of "All rotations" when the scene is opened again, as it is for each turn.
func (r *run) view() []lab.Setting {
	return []lab.Setting{
		{Name: "together", Value: "false", Unset: r.together},
		{Name: "block", Value: strconv.Itoa(r.block), Unset: r.block == 0},
		{Name: "member", Value: "y", Unset: r.member == 0},
	}
}
