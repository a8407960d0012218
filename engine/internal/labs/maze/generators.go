package maze

import (
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

// A generator is a way to make a maze, with the code and the words that show it at work.
type generator struct {
	name  string // as the option gen has it
	label phrase
	carve rules.Generator
	code  string

	opening phrase
	holds   phrase // its name for Carver.Pending, if it shows any
	byRows  bool   // it has no sets below the row in hand

	actions ownActions
}

// ownActions are a generator's ways to say what it did, where usualActions will not do.
type ownActions [rules.Passed + 1]phrase

var generators = []generator{
	{
		name:    "binary-tree",
		label:   binaryTree,
		carve:   rules.BinaryTree,
		code:    binaryTreeCode,
		opening: binaryTreeOpening,
	},
	{
		name:    "sidewinder",
		label:   sidewinder,
		carve:   rules.Sidewinder,
		code:    sidewinderCode,
		opening: sidewinderOpening,
		holds:   runName,
		actions: ownActions{rules.WentDown: runEnds},
	},
	{
		name:    "backtracker",
		label:   backtracker,
		carve:   rules.Backtracker,
		code:    backtrackerCode,
		opening: backtrackerOpening,
		holds:   stackName,
		actions: ownActions{rules.Joined: digsOn},
	},
	{
		name:    "prim",
		label:   primName,
		carve:   rules.Prim,
		code:    primCode,
		opening: primOpening,
		holds:   frontierName,
		actions: ownActions{rules.Joined: leavesFrontier},
	},
	{
		name:    "kruskal",
		label:   kruskalName,
		carve:   rules.Kruskal,
		code:    kruskalCode,
		opening: kruskalOpening,
		actions: ownActions{rules.Joined: setsJoin, rules.Passed: wallStays},
	},
	{
		name:    "wilson",
		label:   wilsonName,
		carve:   rules.Wilson,
		code:    wilsonCode,
		opening: wilsonOpening,
		holds:   randomWalkName,
		actions: ownActions{rules.Joined: walkIsCarved},
	},
	{
		name:    "eller",
		label:   ellerName,
		carve:   rules.Eller,
		code:    ellerCode,
		opening: ellerOpening,
		byRows:  true,
	},
	{
		name:    "division",
		label:   divisionName,
		carve:   rules.Division,
		code:    divisionCode,
		opening: divisionOpening,
	},
}

func generatorChoices() (choices []lab.Item) {
	for _, g := range generators {
		choices = append(choices, lab.Item{Value: g.name, Label: g.label})
	}
	return choices
}

func generatorOf(scene lab.Scene) *generator { return &generators[scene.Index("gen")] }

func (g *generator) sentence(action rules.Action) phrase {
	if int(action) < len(g.actions) && g.actions[action] != "" {
		return g.actions[action]
	}
	return usualActions[action]
}
