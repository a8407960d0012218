// Package labs is the list of labs. A new lab is a folder here and a line in All.
package labs

import (
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze"
	"github.com/stepgrid/stepgrid/engine/internal/labs/puzzles"
	"github.com/stepgrid/stepgrid/engine/internal/labs/shapes"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris"
	"github.com/stepgrid/stepgrid/engine/internal/labs/trace"
)

// All lists the labs in the gallery's order.
func All() []*lab.Lab {
	all := append([]*lab.Lab{maze.Lab, tetris.Lab, shapes.Lab, house.Lab}, puzzles.Labs...)
	return append(append(all, trace.Lab), testLabs...)
}
