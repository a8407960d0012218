package program

import (
	"embed"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

//go:embed examples
var examples embed.FS

func example(name string) string {
	bytes, _ := examples.ReadFile("examples/" + name)
	return string(bytes)
}

// preset takes a program's file, and the input that lies beside it if there is one.
func preset(title, summary words.Phrase, file string) lab.Preset {
	stem, language, _ := strings.Cut(file, ".")
	p := lab.Preset{Title: title, Summary: summary, Settings: []lab.Setting{lab.Set("source", example(file))}}
	if language == "c" {
		p.Settings = append(p.Settings, lab.Set("language", language))
	}
	if input := example(stem + ".in"); input != "" {
		p.Settings = append(p.Settings, lab.Set("input", input))
	}
	return p
}

var presets = []lab.Preset{
	{Title: quicksortTitle, Summary: quicksortSummary},
	preset(dijkstraTitle, dijkstraSummary, "dijkstra.cpp"),
	preset(tomatoTitle, tomatoSummary, "tomato.cpp"),
	preset(unionFindTitle, unionFindSummary, "unionfind.cpp"),
	preset(treeTitle, treeSummary, "tree.cpp"),
	preset(lcsTitle, lcsSummary, "lcs.cpp"),
	preset(fibonacciTitle, fibonacciSummary, "fibonacci.cpp"),
	preset(listTitle, listSummary, "list.c"),
	preset(bracketsTitle, bracketsSummary, "brackets.cpp"),
}
