package puzzles

import (
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/rules/puzzle"
	"github.com/stepgrid/stepgrid/engine/internal/views"
	"github.com/stepgrid/stepgrid/engine/internal/words"
)

var minMax = &subject{
	name: "minmax", title: minMaxTitle, summary: minMaxSummary, eventName: minMaxEvent, inputHelp: minMaxHelp,
	example: "1 2 3 4", pace: 700, code: [3]string{minMaxCpp, minMaxPython, minMaxGo},
	presets: []lab.Preset{
		preset(postsExample, minMaxExample, ""),
		preset(signsTitle, signsSummary, "42 -7 305 0 -18"),
	},
	pitfalls: []pitfall{
		{puzzle.SingleDigit, singleDigitTitle, singleDigitSummary, "10 9 -2", []string{
			"    } else {\n      nums.push", "    }\n    if (isdigit(c)) {\n      nums.push",
			"  else:\n", "  if c.isdigit():\n",
			"    } else {\n      n,", "    }\n    if c >= '0' && c <= '9' {\n      n,",
		}},
		{puzzle.StringSort, stringSortTitle, stringSortSummary, "10 9 -2", []string{
			"vector<long long>", "vector<string>", "stoll(temp)", "temp",
			"int(temp)", "temp",
			"[]int", "[]string", "n, _ := strconv.Atoi(temp)\n      ", "", "(nums, n)", "(nums, temp)", "  \"strconv\"\n", "",
		}},
	},
	legend: []lab.Item{views.Key(views.Noted, placedName), views.Key(views.Good, answerName)},
	read: func(input string) (func(string) puzzle.Solver, *words.Problem) {
		numerals, problem := puzzle.ReadNumerals(input)
		return func(pitfall string) puzzle.Solver { return puzzle.NewMinMax(numerals, pitfall) }, problem
	},
	views: func(solver puzzle.Solver, pitfall string) []views.View {
		p := solver.(*puzzle.MinMax)
		text := &views.Table{
			Table: p.Text, Narrow: true, MaxLines: 3, Step: func(at int) int { return at + 1 },
			Look: func(at int) views.Look {
				if at >= p.Done {
					return views.Faint
				}
				return views.Plain
			},
		}
		shared := pitfall != ""
		numbers := &views.Table{Table: p.Numbers, About: asRead, MaxLines: 3, Half: shared, NewRow: true}
		sorted := &views.Table{Table: p.Sorted, About: asSorted, MaxLines: 3, Half: shared, NewRow: !shared}
		return []views.View{text, &views.Table{Table: p.Temp, NewRow: !shared}, numbers, sorted}
	},
}
