package puzzles

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/puzzles/rules"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

var downhill = &subject{
	name:      "downhill",
	title:     downhillTitle,
	summary:   downhillSummary,
	eventName: downhillEvent,
	inputHelp: downhillHelp,
	example:   "4 5\n50 45 37 32 30\n35 50 40 20 25\n30 30 25 17 28\n27 24 22 15 10",
	pace:      900,
	height:    440,
	parts:     []lab.Part{{Name: "h"}, {Name: "dp"}, views.OverviewPart, views.CallsPart},
	code:      inThreeLanguages(downhillCpp, downhillPython, downhillGo),
	presets: []lab.Preset{
		preset(postsExample, downhillExample, ""),
		preset(slopeTitle, slopeSummary, slopeWithRocks),
	},
	pitfalls: []pitfall{
		{
			name:    rules.NoMemo,
			title:   noMemoTitle,
			summary: noMemoSummary,
			input:   "4 5\n9 8 7 6 5\n8 7 6 5 4\n7 6 5 4 3\n6 5 4 3 2",
			edits: append([]edit{
				{"  if (dp[y][x] != -1)\n    return dp[y][x]; @memo\n", ""},
				{"  if dp[y][x] != -1:\n    return dp[y][x] @memo\n", ""},
				{"  if dp[y][x] != -1 {\n    return dp[y][x] @memo\n  }\n", ""},
			}, memoLeftAtZero...),
		},
		{
			name:    rules.ZeroAsUnvisited,
			title:   zeroTitle,
			summary: zeroSummary,
			input:   "4 5\n9 8 7 6 5\n8 7 6 5 4\n7 6 5 4 3\n6 5 4 3 9",
			edits: append([]edit{
				{"!= -1", "!= 0"},
			}, memoLeftAtZero...),
		},
		{
			name:    rules.Bound,
			title:   boundTitle,
			summary: boundSummary,
			input:   "3 3\n9 8 7\n8 9 4\n5 3 1",
			edits: []edit{
				{"nx >= C", "nx > C"},
			},
		},
		{
			name:    rules.WrongCell,
			title:   wrongCellTitle,
			summary: wrongCellSummary,
			edits: []edit{
				{
					"printf(\"%lld\\n\", dfs(0, 0)); @print",
					"dfs(0, 0); @first\n  printf(\"%lld\\n\", dp[R - 1][C - 1]); @print",
				},
				{"print(dfs(0, 0)) @print", "dfs(0, 0) @first\nprint(dp[R - 1][C - 1]) @print"},
				{"fmt.Println(dfs(0, 0)) @print", "dfs(0, 0) @first\n  fmt.Println(dp[R-1][C-1]) @print"},
				{"@print @first", "@print"},
			},
		},
	},
	legend: []lab.Item{views.Key(views.Noted, onPathName), views.RememberedKey},
	isData: hasNumbers,
	read: func(input string) (sample, *words.Problem) {
		terrain, problem := rules.ReadTerrain(input)
		return sample{solverOf: func(pitfall string) rules.Solver {
			return rules.NewDownhill(terrain, pitfall)
		}}, problem
	},
	views: downhillViews,
}

const slopeWithRocks = `6 6
20 19 18 17 16 15
19 18 17 16 15 14
18 17 25 15 14 13
17 16 15 14 22 12
16 15 14 13 12 11
15 14 13 12 11 10`

var memoLeftAtZero = []edit{
	{"memset(dp, -1,", "memset(dp, 0,"},
	{"[[-1] * 501", "[[0] * 501"},
	{"dp[y][x] = -1", "dp[y][x] = 0"},
}

func downhillViews(solver rules.Solver, pitfall string) []views.View {
	p := solver.(*rules.Downhill)
	heights := viewOf(p.Map, views.Table{
		Heading:  views.Heading{About: heightsName},
		Half:     true,
		NoArrows: true,
		Look:     func(cell int) views.Look { return heightLook(p, cell) },
		Step:     func(cell int) int { return int(p.Memo.Steps[cell]) },
		Overlay:  func(f *lab.Frame, cells *views.Cells) { paintPath(f, cells, p) },
	})
	memo := viewOf(p.Memo, views.Table{Heading: views.Heading{About: memoName}, Half: true})
	tree := views.NewCalls(&p.Machine().Calls)
	tree.Deepest, tree.Branches, tree.Widest = p.Tree.Deepest, p.Tree.Branches, p.Tree.Widest
	overview := views.NewOverview(memo)
	switch {
	case pitfall == rules.NoMemo || pitfall == rules.ZeroAsUnvisited:
		tree.Outline = true
		return []views.View{heights, memo, tree}
	case pitfall != "":
		return []views.View{heights, memo}
	case overview != nil:
		return []views.View{heights, memo, overview, tree}
	}
	return []views.View{heights, memo, tree}
}

func heightLook(p *rules.Downhill, cell int) views.Look {
	switch {
	case p.IsPadding(cell) && p.Memo.Steps[cell] > 0:
		return views.Bad
	case p.IsPadding(cell):
		return views.Faint
	case p.Memo.Marks[cell] == inspect.Noted:
		return views.Noted
	}
	return views.Plain
}

// paintPath rings the goal, and points from each open call to the next.
func paintPath(f *lab.Frame, cells *views.Cells, p *rules.Downhill) {
	if goal, visible := cells.Box(p.Goal); visible {
		f.Rect(goal.Inset(1.5), min(goal.H/8, 4), draw.Stroke(draw.Ink, 2))
	}
	open := p.Machine().Calls.Open
	boxes := make(map[int]draw.Rect, len(cells.Indexes))
	for i, cell := range cells.Indexes {
		boxes[cell] = cells.Boxes[i]
	}
	const latest = 20_000 // of a longer path, the rest is only tinted
	for i := max(len(open)-latest, 1); i < len(open); i++ {
		from, visible := boxes[int(open[i-1].Label)]
		if to, alsoVisible := boxes[int(open[i].Label)]; visible && alsoVisible {
			views.PaintPointer(f.List, draw.Accent, from.Centre(), to.Centre(), max(from.H/7, 3.5))
		}
	}
}
