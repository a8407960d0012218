package labs

import (
	"github.com/stepgrid/stepgrid/engine/internal/labs/house"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze"
	"github.com/stepgrid/stepgrid/engine/internal/labs/program"
	"github.com/stepgrid/stepgrid/engine/internal/labs/puzzles"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris"
	"github.com/stepgrid/stepgrid/engine/internal/labs/trace"
)

// To make one subject's module, the site's builder replaces this file with one that lists that subject alone.
var subjects = []Subject{
	{Name: "maze", Labs: maze.Labs},
	{Name: "tetris", Labs: tetris.Labs},
	{Name: "house", Labs: house.Labs},
	{Name: "puzzles", Labs: puzzles.Labs},
	{Name: "program", Labs: program.Labs, StandsAlone: true},
	{Name: "trace", Labs: trace.Labs, HasTools: true},
}
