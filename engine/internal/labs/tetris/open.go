package tetris

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/rules/tetris"
	"github.com/stepgrid/stepgrid/engine/internal/rules/tetris/fumen"
	"github.com/stepgrid/stepgrid/engine/internal/rules/tetris/table"
	"github.com/stepgrid/stepgrid/engine/internal/words"
)

const usualBotPieces = 100

var guidelineBricks = tetris.GuidelineBricks()

func guidelineBrick(letter byte) *tetris.Brick {
	return &guidelineBricks[strings.IndexByte(tetris.Letters, letter&^0x20)]
}

func openGame(scene lab.Scene) (lab.Run, *words.Problem) {
	setup, problem := readSetup(scene)
	if problem != nil {
		return nil, problem
	}
	board, quiz, problem := readBoard(scene, setup.Guideline)
	if problem != nil {
		return nil, problem
	}
	letters := scene.Text("queue")
	if letters != "" {
		quiz.Hold = ""
	} else if letters = quiz.Current + quiz.Next(); letters == "" {
		letters, quiz.Hold = quiz.Hold, ""
	}
	queue, problem := tetris.ReadQueue(letters, setup.Bricks)
	if problem != nil {
		return nil, problem
	}
	r := &run{seed: scene.Int("seed"), hasBot: hasBot(scene), hasQueue: queue != nil, preferences: preferencesOf(scene)}
	if r.moves, problem = tetris.ReadMoves(scene.Text("moves"), tetris.Move{}, setup.Guideline); problem != nil {
		return nil, problem
	}
	if pieces := botPieces(scene, queue); pieces > 0 {
		r.moves = append(r.moves, tetris.Move{Key: tetris.BotDrop, Count: int32(pieces)})
		r.handOver = []lab.Setting{lab.Set("pieces", "0")}
	}
	setup.BotStarts = len(r.moves) > 0 && r.moves[0].Key == tetris.BotDrop
	r.now.game = tetris.NewGame(setup, board, queue, r.seed)
	if quiz.Hold != "" && setup.Guideline {
		r.now.game.Held = guidelineBrick(quiz.Hold[0])
	}
	if r.offerKeyframe(); solves(scene) {
		problem = r.startSolving()
	}
	return r, problem
}

func readSetup(scene lab.Scene) (setup tetris.Setup, problem *words.Problem) {
	setup.Bot = &tetris.Bot{Weights: tetris.Dellacherie}
	if scene.Text("bot") == "bcts" {
		setup.Bot.Weights = tetris.BCTS
	}
	setup.Guideline = scene.Text("rules") == "guideline" || solves(scene)
	switch shapes := scene.Text("shapes"); {
	case strings.TrimSpace(shapes) == "" && setup.Guideline:
		setup.Bricks = guidelineBricks
	case strings.TrimSpace(shapes) == "":
		setup.Bricks = tetris.NewBricks(tetris.Shape)
	case setup.Guideline:
		return setup, words.BadOption("shapes", shapesNeedTextbook)
	default:
		rows, problem := table.Read(shapes)
		if problem != nil {
			problem.Option = "shapes"
			return setup, problem
		}
		setup.Bricks = tetris.NewBricks(rows)
	}
	return setup, nil
}

func readBoard(scene lab.Scene, guideline bool) (board tetris.Board, quiz fumen.Quiz, problem *words.Problem) {
	input, hidden := scene.Text("input"), 0
	if guideline {
		hidden = tetris.HiddenRows
	}
	board = tetris.NewBoard(scene.Int("cols"), scene.Int("rows"), hidden)
	if !fumen.Found(input) {
		return board, quiz, board.Read(input)
	}
	pages, problem := fumen.Decode(input)
	if problem != nil {
		return board, quiz, problem
	}
	if read, ok := fumen.ReadQuiz(pages[0].Comment); ok {
		quiz = read
	}
	if problem = board.Read(strings.Join(pages[0].Field.Rows(), "\n")); problem != nil {
		problem.Line = 0 // it counts the field's rows, not the text's lines
	}
	return board, quiz, problem
}

func botPieces(scene lab.Scene, queue []uint8) int {
	switch {
	case !hasBot(scene) || solves(scene):
		return 0
	case scene.Given("pieces"):
		return scene.Int("pieces")
	case queue != nil:
		return len(queue) + 1 // one may wait in hold
	}
	return usualBotPieces
}
