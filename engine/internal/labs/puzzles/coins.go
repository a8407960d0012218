package puzzles

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/puzzles/rules"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

var coins = &subject{
	name:      "coins",
	title:     coinsTitle,
	summary:   coinsSummary,
	eventName: coinsEvent,
	inputHelp: coinsHelp,
	example:   "3 15\n1 5 12",
	pace:      700,
	height:    320,
	parts:     []lab.Part{{Name: "coins"}, {Name: "dp"}, {Name: "paid"}},
	code:      inThreeLanguages(coinsCpp, coinsPython, coinsGo),
	presets: []lab.Preset{
		preset(postsExample, coinsExample, ""),
		preset(impossibleTitle, impossibleSummary, "3 11\n4 6 20"),
	},
	pitfalls: []pitfall{
		{
			name:    rules.Greedy,
			title:   greedyTitle,
			summary: greedySummary,
			edits: []edit{
				{coinsCppTable, ""},
				{coinsPythonTable, ""},
				{coinsGoTable, ""},
				{" &&\n           dp[k - c] + 1 == dp[k]", ""},
				{" and dp[k - c] + 1 == dp[k]", ""},
				{" && dp[k-c]+1 == dp[k]", ""},
				{"best == INF ? -1 : best", "k ? -1\n    : (int)paid.size()"},
				{"-1 if best == INF else best", "-1 if k else len(paid)"},
				{"if best == INF {", "best := len(paid)\n  if k > 0 {"},
				{"const int INF = 123456789;\n", ""},
				{"INF = 123456789\n", ""},
				{"const INF int32 = 123456789\n\n", ""},
				{"@greedy", "@start"},
			},
		},
		{
			name:    rules.IntMax,
			title:   intMaxTitle,
			summary: intMaxSummary,
			input:   "2 7\n2 5",
			edits: []edit{
				{"INF = 123456789;", "INF = 2147483647;  // INT_MAX"},
				{"INF int32 = 123456789", "INF int32 = 1<<31 - 1"},
				{"INF = 123456789", "from ctypes import c_int32\nINF = 2**31 - 1"},
				{"with_c = dp[j - c] + 1", "with_c = c_int32(dp[j-c] + 1).value"},
			},
		},
	},
	legend: []lab.Item{views.Key(views.Good, tracedName)},
	isData: hasNumbers,
	read: func(input string) (sample, *words.Problem) {
		given, problem := rules.ReadCoins(input)
		return sample{solverOf: func(pitfall string) rules.Solver { return rules.NewCoins(given, pitfall) }}, problem
	},
	views: func(solver rules.Solver, pitfall string) []views.View {
		p := solver.(*rules.Coins)
		list := viewOf(p.List, views.Table{
			Round:    true,
			MaxLines: 1,
			Half:     true,
			NoArrows: true,
			Step:     p.FirstStep,
		})
		paid := viewOf(p.Paid, views.Table{Round: true, MaxLines: 1, Half: true})
		if p.IsGreedy() {
			return []views.View{list, paid}
		}
		table := viewOf(p.Table, views.Table{Heading: views.Heading{About: fewestName, NewRow: true}})
		table.Overlay = func(f *lab.Frame, cells *views.Cells) { traceBack(f, cells, p) }
		if pitfall == "" {
			list.Half = false
			paid.Half = false
			paid.NewRow = true
			paid.About = paidName
			return []views.View{list, table, paid}
		}
		return []views.View{list, paid, table}
	},
}

// traceBack joins the amounts that the answer's coins leave.
func traceBack(f *lab.Frame, cells *views.Cells, p *rules.Coins) {
	last := -1
	for i, amount := range cells.Indexes {
		if p.Table.Marks[amount] != inspect.Good {
			continue
		}
		if last >= 0 && p.Table.Cells[cells.Indexes[last]]+1 == p.Table.Cells[amount] {
			views.Join(f.List, draw.Stroke(draw.Good, 1.8), cells.Boxes[i], cells.Boxes[last], false)
		}
		last = i
	}
}
