package program

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/program/examples"
)

func preset(title, summary words.Phrase, example examples.Example) lab.Preset {
	p := lab.Preset{Title: title, Summary: summary, Settings: []lab.Setting{lab.Set("source", example.Source)}}
	if example.IsC {
		p.Settings = append(p.Settings, lab.Set("language", "c"))
	}
	if example.Input != "" {
		p.Settings = append(p.Settings, lab.Set("input", example.Input))
	}
	return p
}

func played(p lab.Preset) lab.Preset {
	p.Settings = append(p.Settings, lab.Set("mode", string(lab.Play)))
	return p
}

var presets = []lab.Preset{
	{Title: quicksortTitle, Summary: quicksortSummary},
	preset(dijkstraTitle, dijkstraSummary, examples.Dijkstra),
	preset(tomatoTitle, tomatoSummary, examples.Tomato),
	preset(unionFindTitle, unionFindSummary, examples.UnionFind),
	preset(treeTitle, treeSummary, examples.Tree),
	preset(lcsTitle, lcsSummary, examples.LCS),
	preset(fibonacciTitle, fibonacciSummary, examples.Fibonacci),
	preset(listTitle, listSummary, examples.List),
	preset(bracketsTitle, bracketsSummary, examples.Brackets),
	preset(consoleMazeTitle, consoleMazeSummary, examples.ConsoleMaze),
	played(preset(consoleTetrisTitle, consoleTetrisSummary, examples.ConsoleTetris)),
}
