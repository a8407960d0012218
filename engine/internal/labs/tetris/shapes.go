package tetris

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/shapeinput"
)

// ownShapes are the options of a table that takes the place of the textbook's.
var ownShapes = shapeinput.Options{Text: "shapes", Reading: "shapes-reading"}

func shapesReadingOption() lab.Option {
	option := ownShapes.ReadingOption()
	option.Unlisted = true
	return option
}

// readBricks gives the bricks that a game deals.
func readBricks(scene lab.Scene, isGuideline bool) ([]rules.Brick, lab.Reading, *words.Problem) {
	rows, reading, problem := ownShapes.Read(scene)
	switch {
	case isGuideline && scene.Given(ownShapes.Text):
		return nil, reading, words.BadOption(ownShapes.Text, shapesNeedTextbook)
	case isGuideline:
		return guidelineBricks, reading, nil
	}
	return rules.NewBricks(rows), reading, problem
}
