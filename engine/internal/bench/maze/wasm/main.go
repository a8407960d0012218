//go:build js

// Gives bench/maze.spec.js the searches that the figures step through, to time one query at a time.
package main

import (
	"syscall/js"

	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

var (
	grid     *rules.Grid
	searches [2]*rules.Search
	path     []rules.Pos
)

func main() {
	js.Global().Set("readMap", js.FuncOf(func(_ js.Value, args []js.Value) any {
		reading, _ := rules.Read(args[0].String(), rules.Hints{})
		grid = reading.Grid
		searches = [2]*rules.Search{rules.NewSearch(grid, rules.AStar), rules.NewSearch(grid, rules.BreadthFirst)}
		return nil
	}))
	_ = find // the page calls it, which linters cannot see
	select {}
}

// find builds a path with one of the searches, and returns its number of moves, or −1.
//
//go:wasmexport find
func find(which, x, y, toX, toY int32) int32 {
	search := searches[which]
	grid.Start = grid.At(int(y), int(x))
	grid.SetGoals(grid.At(int(toY), int(toX)))
	search.Reset()
	search.Advance(lab.End)
	if !search.Found {
		return -1
	}
	path = path[:0]
	grid.Trace(search.Route(), func(p rules.Pos) { path = append(path, p) })
	return int32(len(path) - 1)
}
