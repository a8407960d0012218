// Package maze is the maze lab: generators, walkers and searches as steps,
// pictures and words. The rules are in rules/maze.
package maze

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

// Labs are this subject's.
var Labs = []*lab.Lab{Lab}

// Lab is the declaration.
var Lab = &lab.Lab{
	Name: "maze", Title: title, Summary: summary, EventName: eventName, Pace: 200, PlayLabel: playLabel, HasQuiz: true,
	Formats: []string{"txt", "csv", "c", "mouse", "map", sheetFormat},
	Options: []lab.Option{
		{Name: "algo", Type: lab.Choice, Many: true, Default: "right-hand", Label: algoLabel, Help: algoHelp, Choices: algos},
		{Name: "gen", Type: lab.Choice, Default: "binary-tree", Label: genLabel, Help: genHelp, Generates: true, Choices: gens},
		{Name: "size", Type: lab.Line, Default: "25", Label: sizeLabel, Help: sizeHelp, Check: checkSize, Generates: true},
		seed(),
		{Name: "braid", Type: lab.Integer, Default: "0", Max: 100, Label: braidLabel, Help: braidHelp, Generates: true},
		{Name: "carve", Type: lab.Boolean, Default: "false", Label: carveLabel, Help: carveHelp, Generates: true},
		{Name: "thin", Type: lab.Boolean, Default: "false", Label: thinLabel, Help: thinHelp, Generates: true},
		{Name: "start", Type: lab.Line, Label: startLabel, Help: startHelp, Hint: "y,x", Check: checkCell, DependsOn: theMaze, Lasting: true},
		{Name: "goal", Type: lab.Line, Label: goalLabel, Help: goalHelp, Hint: "y,x", Check: checkCell, DependsOn: theMaze, Lasting: true},
		{Name: "heading", Type: lab.Choice, Default: "up", Label: headingLabel, Help: headingHelp, DependsOn: theMaze, Lasting: true, Choices: []lab.Item{
			{Value: "up", Label: upName}, {Value: "left", Label: leftName}, {Value: "down", Label: downName}, {Value: "right", Label: rightName},
		}},
		{Name: "directions", Type: lab.Choice, Default: "4", Label: directionsLabel, Help: directionsHelp, Choices: []lab.Item{
			{Value: "4", Label: fourWays}, {Value: "8", Label: eightWays},
		}},
		{Name: "rule", Type: lab.Line, Label: ruleLabel, Help: ruleHelp, Hint: "right,ahead,turn-left", DependsOn: []string{"algo", "directions", "input"}, Lasting: true},
		{Name: "input", Type: lab.Document, Label: inputLabel, Help: inputHelp, Hint: "#######\n#S..#.#\n#.#...#\n#.#.#G#\n#######", Unwrap: lab.InProse(rules.IsLine)},
		{Name: "wall", Type: lab.Line, Label: wallLabel, Help: wallHelp, DependsOn: []string{"input"}, Lasting: true, Hint: "1"},
		readingOption,
		{Name: "questions", Type: lab.Integer, Default: "10", Min: 1, Max: 100, Label: questionsLabel, Help: questionsHelp, View: true},
		{Name: "exam", Type: lab.Boolean, Default: "false", Label: examLabel, Help: examHelp, Makes: studentsLink, View: true},
		{Name: "student", Type: lab.Line, Many: true, Label: studentLabel, Help: studentHelp, Hint: "1-30", Check: checkClass},
		{Name: "teacher", Type: lab.Boolean, Default: "false", Label: teacherLabel, Help: teacherHelp, View: true, Unlisted: true},
		{Name: "answers", Type: lab.Line, Label: answersLabel, Help: answersHelp, DependsOn: []string{lab.TheSteps}, View: true, Unlisted: true},
		{Name: "walk", Type: lab.Line, Label: walkTool, Help: walkHelp, DependsOn: theCourse, Unlisted: true},
		{Name: "mouse", Type: lab.Document, Label: mouseName, Help: mouseHelp, DependsOn: theCourse, File: true, Unwrap: lab.InProse(rules.IsCommand), Unlisted: true},
		mouseEnds,
		{Name: "tool", Type: lab.Choice, Many: true, Default: "wall", Label: toolLabel, Help: toolHelp, Choices: tools[:len(tools)-1], DependsOn: []string{"input", "thin"}, Lasting: true, View: true, Unlisted: true},
		{Name: "camera", Type: lab.Line, Label: cameraLabel, Help: cameraHelp, Check: checkCamera, DependsOn: []string{"input", "size", "thin"}, Lasting: true, View: true, Unlisted: true},
		{Name: "focus", Type: lab.Integer, Default: "1", Min: 1, Max: byHand, Label: focusLabel, Help: focusHelp, DependsOn: []string{"algo", "input"}, Lasting: true, View: true, Unlisted: true},
	},
	Presets: presets,
	Opening: opening,
	Open:    open,
	Share:   share,
	Locked:  isSitting,
	Unlock:  settings("teacher", "true"),
	Upgrade: upgrade,
}

var (
	// theMaze names the options that say which maze it is.
	theMaze = []string{"input", "wall", "reading", "gen", "size", "seed", "braid", "thin"}

	// theCourse names those that a walk or a mouse's run was made for, and those that it stands in place of.
	theCourse = append([]string{"student", "start", "goal", "directions", "algo", "rule"}, theMaze...)
)

// Places in algos. The walkers are in the order of maze.Gait, and the searches of maze.Method.
const (
	leftHand    = 1
	floodFill   = 4
	firstSearch = 5
	byHand      = 13
	byMouse     = 14
)

var algos = []lab.Item{
	{Value: "right-hand", Label: rightHandRule}, {Value: "left-hand", Label: leftHandRule}, {Value: "pledge", Label: pledgeName},
	{Value: "tremaux", Label: tremauxName}, {Value: "flood-fill", Label: floodName}, {Value: "dead-end", Label: deadEndName},
	{Value: "dfs", Label: depthFirst}, {Value: "bfs", Label: breadthFirst}, {Value: "bidirectional", Label: bothEnds},
	{Value: "dijkstra", Label: dijkstraName}, {Value: "greedy", Label: greedyName}, {Value: "astar", Label: "A*"}, {Value: "jps", Label: jumpName},
}

// gens is in the order of maze.Generators.
var gens = []lab.Item{
	{Value: "binary-tree", Label: binaryTree}, {Value: "sidewinder", Label: sidewinder}, {Value: "backtracker", Label: backtracker},
	{Value: "prim", Label: primName}, {Value: "kruskal", Label: kruskalName}, {Value: "wilson", Label: wilsonName},
	{Value: "eller", Label: ellerName}, {Value: "division", Label: divisionName},
}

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
	return badCell.With(words.Quote(value)), len(parseCell(value)) == 2
}

// chosen lists the places of what runs in a scene.
func chosen(scene lab.Scene) []int {
	switch {
	case isSitting(scene): // only an algorithm can be asked about
	case scene.Given("walk"):
		return []int{byHand}
	case scene.Given("mouse"):
		return []int{byMouse}
	}
	return listed(scene)
}

// listed lists the places of a scene's algorithms, each once.
func listed(scene lab.Scene) (places []int) {
	for name := range strings.SplitSeq(scene.Text("algo"), ",") {
		if i := lab.IndexOf(algos, name); !slices.Contains(places, i) {
			places = append(places, i)
		}
	}
	return places
}

// Method is the search that a value of the option algo names; ok is false for a walker.
func Method(name string) (method rules.Method, ok bool) {
	place := lab.IndexOf(algos, name)
	return rules.Method(place - firstSearch), place >= firstSearch
}
