package private

import "github.com/stepgrid/stepgrid/engine/internal/labs/program/examples"

// PostPrograms are the files that the sample posts take their programs from, by name.
func PostPrograms() map[string]string {
	return map[string]string{"console-maze.cpp": examples.ConsoleMaze.Source, "console-blocks.c": examples.ConsoleTetris.Source}
}
