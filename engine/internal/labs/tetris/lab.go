// Package tetris is the Tetris lab: games, bots and diagrams as steps, pictures
// and words. It leaves the play itself to package rules.
package tetris

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/fumen"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/shapeinput"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/shapes"
)

// theInput is what the well, its pieces and whoever plays them were chosen for. They last while it is only amended.
var theInput = []string{"input"}

// Labs are this subject's: the game, and its table of shapes.
var Labs = []*lab.Lab{Lab, shapes.Lab}

// Lab is the declaration.
var Lab = &lab.Lab{
	Name:      "tetris",
	Title:     title,
	Summary:   summary,
	EventName: eventName,
	PlayLabel: playLabel,
	Pace:      380,
	Height:    460,
	Parts:     parts,
	Options: []lab.Option{
		{
			Name:   "input",
			Type:   lab.Document,
			Label:  inputLabel,
			Help:   inputHelp,
			Hint:   "XXX____XXX\nXXXX__XXXX",
			Unwrap: unwrapInput,
		},
		{
			Name:      "page",
			Type:      lab.Integer,
			Default:   "1",
			Min:       1,
			Max:       fumen.MostPages,
			Label:     pageLabel,
			Help:      pageHelp,
			DependsOn: theInput,
			View:      true,
			Unlisted:  true,
		},
		{
			Name:    "rules",
			Type:    lab.Choice,
			Default: "textbook",
			Label:   rulesLabel,
			Help:    rulesHelp,
			Choices: []lab.Item{
				{Value: "textbook", Label: textbookName},
				{Value: "guideline", Label: guidelineName},
			},
		},
		lab.Seed(),
		{
			Name:      "queue",
			Type:      lab.Line,
			Label:     queueLabel,
			Help:      queueHelp,
			Hint:      "IOLJ",
			DependsOn: []string{"input", "shapes", "shapes-reading"},
			Lasting:   true,
		},
		{
			Name:      "cols",
			Type:      lab.Integer,
			Default:   "10",
			Min:       rules.LeastSide,
			Max:       rules.MostCols,
			Label:     colsLabel,
			Help:      colsHelp,
			DependsOn: theInput,
			Lasting:   true,
		},
		{
			Name:      "rows",
			Type:      lab.Integer,
			Default:   "20",
			Min:       rules.LeastSide,
			Max:       rules.MostRows,
			Label:     rowsLabel,
			Help:      rowsHelp,
			DependsOn: theInput,
			Lasting:   true,
		},
		{
			Name:      "bot",
			Type:      lab.Choice,
			Default:   "none",
			Label:     botLabel,
			Help:      botHelp,
			DependsOn: theInput,
			Lasting:   true,
			Choices: []lab.Item{
				{Value: "none", Label: noneName},
				{Value: "dellacherie", Label: "Dellacherie"},
				{Value: "bcts", Label: "BCTS"},
			},
		},
		{
			Name:      "pieces",
			Type:      lab.Integer,
			Max:       rules.MaxMoves,
			Label:     piecesLabel,
			Help:      piecesHelp,
			Hint:      "100",
			DependsOn: theInput,
			Lasting:   true,
		},
		{
			Name:      "solve",
			Type:      lab.Choice,
			Default:   "none",
			Label:     solveLabel,
			Help:      solveHelp,
			DependsOn: theInput,
			Lasting:   true,
			Choices:   []lab.Item{{Value: "none", Label: noneName}, {Value: "pc", Label: perfectClear}},
		},
		{
			Name:    "clearing",
			Type:    lab.Choice,
			Default: "at-once",
			Label:   clearingLabel,
			Help:    clearingHelp,
			Choices: []lab.Item{{Value: "at-once", Label: atOnceName}, {Value: "by-row", Label: byRowName}},
		},
		{
			Name:     "patterns",
			Type:     lab.Boolean,
			Default:  "true",
			Label:    patternsLabel,
			Help:     patternsHelp,
			View:     true,
			Unlisted: true,
		},
		{
			Name:      "moves",
			Type:      lab.Document,
			Label:     movesLabel,
			Help:      movesHelp,
			Hint:      "3LAX 2RX",
			Unwrap:    lab.InProse(rules.CouldBeMoves),
			DependsOn: []string{"input", "page", "rules", "seed", "queue", "cols", "rows", "shapes", "shapes-reading"},
		},
		{
			Name:   "shapes",
			Type:   lab.Document,
			File:   true,
			Label:  shapesLabel,
			Help:   shapesHelp,
			Unwrap: shapeinput.Unwrap,
		},
		shapesReadingOption(),
	},
	Presets:        presets,
	Opening:        opening,
	OtherPlayLabel: otherPlayLabel,
	Open:           openRun,
	Share:          share,
	Upgrade:        upgrade,
}

func opening(scene lab.Scene) (lab.Mode, bool) {
	if playsItself(scene) || isDiagram(scene) || clearsByRow(scene) {
		return lab.Watch, false
	}
	return lab.Play, true
}

func otherPlayLabel(scene lab.Scene) words.Phrase {
	if isDiagram(scene) {
		return editLabel
	}
	return ""
}

func openRun(scene lab.Scene) (lab.Run, *words.Problem) {
	if isDiagram(scene) {
		return openDiagram(scene)
	}
	r, problem := openGame(scene)
	if problem != nil {
		return nil, problem
	}
	if clearsByRow(scene) {
		return newRowByRow(r)
	}
	return r, nil
}

func share(scene lab.Scene) []lab.Setting {
	if isDiagram(scene) {
		return lab.Unset("page") // the step says it
	}
	return nil
}

func hasBot(scene lab.Scene) bool { return scene.Text("bot") != "none" }

func solves(scene lab.Scene) bool { return scene.Text("solve") != "none" }

func playsItself(scene lab.Scene) bool { return scene.Given("moves") || hasBot(scene) || solves(scene) }

// isDiagram reports whether a fumen's pages are the steps. With anything to play, one page is the board.
func isDiagram(scene lab.Scene) bool {
	return !playsItself(scene) && !scene.Given("queue") && fumen.Found(scene.Text("input"))
}
