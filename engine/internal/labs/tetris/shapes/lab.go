// Package shapes is the lab of the textbook's shape table: its numbers, its
// bytes and PrintBrick. The ways to store it are in package table.
package shapes

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/table"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/shapeinput"
)

var reprWords = [...]struct{ label, note words.Phrase }{
	table.Int:      {"int", intNote},
	table.Short:    {"short", shortNote},
	table.Char:     {"char", charNote},
	table.Nibble:   {nibbleName, nibbleNote},
	table.Counted:  {countedName, countedNote},
	table.NoPivot:  {noPivotName, noPivotNote},
	table.Bitmap:   {bitmapName, bitmapNote},
	table.Computed: {computedName, computedNote},
}

const ownTable = `{
  {{0,0,1,0,0,-1,0,-1}, {0,0,0,-1,-1,0,-1,0}, {0,0,-1,0,0,1,0,1}, {0,0,0,1,1,0,1,0}},
  {{0,0,-1,0,1,0,1,0}, {0,0,0,1,0,-1,0,-1}, {0,0,-1,0,1,0,1,0}, {0,0,0,1,0,-1,0,-1}},
  {{0,0,-1,0,1,0,0,1}, {0,0,0,1,0,-1,1,0}, {0,0,1,0,-1,0,0,-1}, {0,0,0,-1,0,1,-1,0}},
}`

var input = shapeinput.Options{Text: "input", Reading: "reading"}

func reprChoices() (choices []lab.Item) {
	for i, name := range table.ReprNames {
		choices = append(choices, lab.Item{Value: name, Label: reprWords[i].label})
	}
	return choices
}

// Lab is the declaration.
var Lab = &lab.Lab{
	Name:      "shapes",
	Title:     title,
	Summary:   summary,
	EventName: eventName,
	PlayLabel: playLabel,
	Pace:      450,
	Height:    440,
	Parts:     parts,
	Options: []lab.Option{
		{
			Name:      "brick",
			Type:      lab.Integer,
			Default:   "2",
			Max:       rules.MostBricks - 1,
			Label:     brickLabel,
			Help:      brickHelp,
			DependsOn: []string{input.Text},
			Lasting:   true,
		},
		{
			Name:      "rot",
			Type:      lab.Integer,
			Default:   "0",
			Max:       3,
			Label:     rotLabel,
			Help:      rotHelp,
			DependsOn: []string{input.Text},
			Lasting:   true,
		},
		{
			Name:     "block",
			Type:     lab.Integer,
			Default:  "0",
			Max:      3,
			Label:    blockLabel,
			Help:     blockHelp,
			View:     true,
			Unlisted: true,
		},
		{
			Name:     "member",
			Type:     lab.Choice,
			Default:  "x",
			Choices:  members,
			Label:    memberLabel,
			Help:     memberHelp,
			View:     true,
			Unlisted: true,
		},
		{
			Name:    "repr",
			Type:    lab.Choice,
			Default: "int",
			Choices: reprChoices(),
			Label:   reprLabel,
			Help:    reprHelp,
			View:    true,
		},
		{
			Name:   input.Text,
			Type:   lab.Document,
			Label:  inputLabel,
			Help:   inputHelp,
			Hint:   "{ {0,0,-1,0,0,-1,1,-1}, … }",
			Unwrap: shapeinput.Unwrap,
		},
		input.ReadingOption(),
		{
			Name:     "together",
			Type:     lab.Boolean,
			Default:  "true",
			Label:    togetherLabel,
			Help:     togetherHelp,
			View:     true,
			Unlisted: true,
		},
	},
	Presets: []lab.Preset{
		{Title: tableTitle, Summary: tableSummary},
		{
			Title:    nibbleTitle,
			Summary:  nibbleSummary,
			Settings: []lab.Setting{lab.Set("repr", "nibble"), lab.Set("brick", "5")},
		},
		{
			Title:    bitmapTitle,
			Summary:  bitmapSummary,
			Settings: []lab.Setting{lab.Set("repr", "bitmap"), lab.Set("brick", "6")},
		},
		{
			Title:    wobbleTitle,
			Summary:  wobbleSummary,
			Settings: []lab.Setting{lab.Set("repr", "computed"), lab.Set("brick", "1"), lab.Set("rot", "1")},
		},
		{
			Title:   ownTitle,
			Summary: ownSummary,
			Settings: []lab.Setting{
				lab.Set("mode", "play"),
				lab.Set("brick", "0"),
				lab.Set("input", ownTable),
			},
		},
	},
	Opening: func(lab.Scene) (lab.Mode, bool) { return lab.Watch, true },
	Open:    open,
	Upgrade: input.Upgrade,
}

func open(scene lab.Scene) (lab.Run, *words.Problem) {
	written, reading, problem := input.Read(scene)
	if problem != nil {
		return nil, problem
	}
	r := &run{
		lab:   scene.Lab,
		brick: scene.Int("brick"),
		first: scene.Int("rot"),
		repr:  table.Repr(scene.Index("repr")),
	}
	r.block = scene.Int("block")
	r.member = scene.Index("member")
	r.together = scene.Bool("together")
	r.isPlain = !scene.Given(input.Text) || scene.Text(input.Text) == shapeinput.Plain(written) && !scene.Given(input.Reading)
	if r.brick >= len(written) {
		if scene.Given("brick") {
			return nil, words.BadOption("brick", noSuchBrick.With(r.brick, len(written)-1))
		}
		r.brick = 0
	}
	r.load(written, reading)
	return r, nil
}
