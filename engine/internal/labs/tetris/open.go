package tetris

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
)

const usualBotPieces = 100

var guidelineBricks = rules.GuidelineBricks()

func guidelineBrick(letter byte) *rules.Brick {
	return &guidelineBricks[strings.IndexRune(rules.Letters, rules.Capital(rune(letter)))]
}

func openGame(scene lab.Scene) (*run, *words.Problem) {
	if solves(scene) && scene.Given("moves") && scene.Text("rules") != guideline.Value {
		return solveAfterTextbook(scene)
	}
	setup, shapesReading, problem := readSetup(scene)
	if problem != nil {
		return nil, problem
	}
	begin, problem := readStart(scene, setup)
	if problem != nil {
		return nil, problem
	}
	letters, endless := strings.CutSuffix(begin.queue, randomPieces)
	queue, problem := rules.ReadQueue(letters, setup.Bricks)
	if problem != nil {
		return nil, problem
	}
	setup.Endless = endless || queue == nil
	r := &run{seed: scene.Int("seed"), start: begin, hasBot: hasBot(scene), preferences: preferencesOf(scene)}
	r.readings = []lab.Reading{begin.reading, shapesReading}
	r.moves, problem = rules.ReadMoves(scene.Text("moves"), rules.Move{}, setup.Guideline)
	if problem != nil {
		return nil, problem
	}
	r.written = len(r.moves)
	if pieces := botPieces(scene, queue, setup.Endless); pieces > 0 {
		r.moves = append(r.moves, rules.Move{Key: rules.BotDrop, Count: int32(pieces)})
		r.handOver = []lab.Setting{lab.Set("pieces", "0")}
	}
	setup.BotStarts = len(r.moves) > 0 && r.moves[0].Key == rules.BotDrop
	r.now.game = rules.NewGame(setup, begin.board, queue, r.seed)
	if begin.held != "" {
		r.now.game.Held = guidelineBrick(begin.held[0])
	}
	r.startKeyframes()
	if solves(scene) {
		problem = r.startSolving()
	}
	return r, problem
}

func readSetup(scene lab.Scene) (setup rules.Setup, reading lab.Reading, problem *words.Problem) {
	setup.Bot = &rules.Bot{Weights: rules.Dellacherie}
	if scene.Text("bot") == "bcts" {
		setup.Bot.Weights = rules.BCTS
	}
	setup.Guideline = scene.Text("rules") == "guideline" || solves(scene)
	setup.Bricks, reading, problem = readBricks(scene, setup.Guideline)
	return setup, reading, problem
}

func botPieces(scene lab.Scene, queue []uint8, endless bool) int {
	switch {
	case !hasBot(scene) || solves(scene):
		return 0
	case scene.Given("pieces"):
		return scene.Int("pieces")
	case !endless:
		return len(queue) + 1 // one may wait in hold
	}
	return usualBotPieces
}
