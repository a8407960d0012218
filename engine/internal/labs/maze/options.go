package maze

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

var options = []lab.Option{
	{
		Name: "algo", Type: lab.Choice, Many: true, Default: "right-hand",
		Label: algoLabel, Help: algoHelp,
		Choices: algorithmChoices,
	},
	{
		Name: "gen", Type: lab.Choice, Default: "binary-tree",
		Label: genLabel, Help: genHelp,
		Choices:   generatorChoices(),
		Generates: true,
	},
	{
		Name: "size", Type: lab.Line, Default: "25",
		Label: sizeLabel, Help: sizeHelp,
		Check:     checkSize,
		Generates: true,
	},
	seed(),
	{
		Name: "braid", Type: lab.Integer, Default: "0",
		Max:   100,
		Label: braidLabel, Help: braidHelp,
		Generates: true,
	},
	{
		Name: "carve", Type: lab.Boolean, Default: "false",
		Label: carveLabel, Help: carveHelp,
		Generates: true,
	},
	{
		Name: "thin", Type: lab.Boolean, Default: "false",
		Label: thinLabel, Help: thinHelp,
		Generates: true,
	},
	{
		Name: "start", Type: lab.Line,
		Label: startLabel, Help: startHelp,
		Hint:      "y,x",
		Check:     checkCell,
		DependsOn: theMaze, Lasting: true,
	},
	{
		Name: "goal", Type: lab.Line,
		Label: goalLabel, Help: goalHelp,
		Hint:      "y,x",
		Check:     checkCell,
		DependsOn: theMaze, Lasting: true,
	},
	{
		Name: "heading", Type: lab.Choice, Default: "up",
		Label: headingLabel, Help: headingHelp,
		Choices: []lab.Item{
			{Value: "up", Label: upName},
			{Value: "left", Label: leftName},
			{Value: "down", Label: downName},
			{Value: "right", Label: rightName},
		},
		DependsOn: theMaze, Lasting: true,
	},
	{
		Name: "directions", Type: lab.Choice, Default: "4",
		Label: directionsLabel, Help: directionsHelp,
		Choices: directionChoices,
	},
	{
		Name: "rule", Type: lab.Line,
		Label: ruleLabel, Help: ruleHelp,
		Hint:      "right,ahead,turn-left",
		DependsOn: []string{"algo", "directions", "input"}, Lasting: true,
	},
	{
		Name: "input", Type: lab.Document,
		Label: inputLabel, Help: inputHelp,
		Hint:   "#######\n#S..#.#\n#.#...#\n#.#.#G#\n#######",
		Unwrap: lab.InProse(rules.IsLine),
	},
	{
		Name: "wall", Type: lab.Line,
		Label: wallLabel, Help: wallHelp,
		Hint:      "1",
		DependsOn: []string{"input"}, Lasting: true,
	},
	readingOption,
	{
		Name: "questions", Type: lab.Integer, Default: "10",
		Min: 1, Max: 100,
		Label: questionsLabel, Help: questionsHelp,
		View: true,
	},
	{
		Name: "exam", Type: lab.Boolean, Default: "false",
		Label: examLabel, Help: examHelp,
		Outputs: studentsLink,
		View:    true,
	},
	{
		Name: "student", Type: lab.Line, Many: true,
		Label: studentLabel, Help: studentHelp,
		Hint:  "1-30",
		Check: checkClass,
	},
	{
		Name: "teacher", Type: lab.Boolean, Default: "false",
		Label: teacherLabel, Help: teacherHelp,
		View: true, Unlisted: true,
	},
	{
		Name: "answers", Type: lab.Line,
		Label: answersLabel, Help: answersHelp,
		DependsOn: []string{lab.TheSteps},
		View:      true, Unlisted: true,
	},
	{
		Name: "walk", Type: lab.Line,
		Label: walkToolLabel, Help: walkHelp,
		DependsOn: theCourse,
		Unlisted:  true,
	},
	{
		Name: "mouse", Type: lab.Document,
		Label: mouseName, Help: mouseHelp,
		Unwrap:    lab.InProse(rules.IsCommand),
		DependsOn: theCourse,
		File:      true, Unlisted: true,
	},
	mouseEnds,
	{
		Name: "tool", Type: lab.Choice, Many: true, Default: "wall",
		Label: toolLabel, Help: toolHelp,
		Choices:   drawingTools,
		DependsOn: []string{"input", "thin"}, Lasting: true,
		View: true, Unlisted: true,
	},
	{
		Name: "camera", Type: lab.Line,
		Label: cameraLabel, Help: cameraHelp,
		Check:     checkCamera,
		DependsOn: []string{"input", "size", "thin"}, Lasting: true,
		View: true, Unlisted: true,
	},
	{
		Name: "focus", Type: lab.Integer, Default: "1",
		Min: 1, Max: len(algorithms),
		Label: focusLabel, Help: focusHelp,
		DependsOn: []string{"algo", "input"}, Lasting: true,
		View: true, Unlisted: true,
	},
	{
		Name: "facing", Type: lab.Integer, Default: "0",
		Max:   int(rules.DirCount) - 1,
		Label: compassName, Help: facingHelp,
		View: true, Unlisted: true,
	},
}

var directionChoices = []lab.Item{{Value: "4", Label: fourWays}, {Value: "8", Label: eightWays}}

// settings takes names and values in turn. An empty value is the default.
func settings(pairs ...string) (all []lab.Setting) {
	for i := 0; i < len(pairs); i += 2 {
		all = append(all, lab.Set(pairs[i], pairs[i+1]))
	}
	return all
}

func change(pairs ...string) lab.Reaction { return lab.Reaction{Settings: settings(pairs...)} }

var (
	// theMaze names the options that say which maze it is.
	theMaze = []string{"input", "wall", "reading", "gen", "size", "seed", "braid", "thin"}

	// theCourse names those that a walk or a mouse's run was made for, and those that it stands in place of.
	theCourse = append([]string{"student", "start", "goal", "directions", "algo", "rule"}, theMaze...)
)

func seed() lab.Option {
	option := lab.Seed()
	option.Generates = true
	return option
}

func parseSize(value string) (rows, cols int, ok bool) {
	const smallest = 3
	sides, _ := text.Integers(value, "xX×*")
	if len(sides) != 1 && len(sides) != 2 {
		return 0, 0, false
	}
	cols, rows = sides[0], sides[len(sides)-1]
	return rows, cols, min(rows, cols) >= smallest && max(rows, cols) <= rules.MaxSide
}

func checkSize(value string) (words.Phrase, bool) {
	_, _, ok := parseSize(value)
	return badSize.With(words.Quote(value), rules.MaxSide), ok
}

func parseCell(value string) []int {
	numbers, _ := text.Integers(value, ",()")
	return numbers
}

func checkCell(value string) (words.Phrase, bool) {
	if len(parseCell(value)) == 2 {
		return "", true
	}
	return badCell.With(words.Quote(value)), false
}
