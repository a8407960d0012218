package puzzles

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/puzzles/rules"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

var minMax = &subject{
	name:      "minmax",
	title:     minMaxTitle,
	summary:   minMaxSummary,
	eventName: minMaxEvent,
	inputHelp: minMaxHelp,
	example:   "1 2 3 4",
	pace:      700,
	height:    320,
	parts:     []lab.Part{{Name: "s"}, {Name: "temp"}, {Name: "nums"}, {Name: "sorted"}},
	code:      inThreeLanguages(minMaxCpp, minMaxPython, minMaxGo),
	presets: []lab.Preset{
		preset(postsExample, minMaxExample, ""),
		preset(signsTitle, signsSummary, "42 -7 305 0 -18"),
	},
	pitfalls: []pitfall{
		{
			name:    rules.SingleDigit,
			title:   singleDigitTitle,
			summary: singleDigitSummary,
			input:   "10 9 -2",
			edits: []edit{
				{"    } else {\n      nums.push", "    }\n    if (isdigit(c)) {\n      nums.push"},
				{"  else:\n", "  if c.isdigit():\n"},
				{"    } else {\n      n,", "    }\n    if c >= '0' && c <= '9' {\n      n,"},
			},
		},
		{
			name:    rules.StringSort,
			title:   stringSortTitle,
			summary: stringSortSummary,
			input:   "10 9 -2",
			edits: []edit{
				{"vector<long long>", "vector<string>"},
				{"stoll(temp)", "temp"},
				{"int(temp)", "temp"},
				{"[]int", "[]string"},
				{"n, _ := strconv.Atoi(temp)\n      ", ""},
				{"(nums, n)", "(nums, temp)"},
				{"  \"strconv\"\n", ""},
			},
		},
	},
	legend: []lab.Item{views.Key(views.Noted, placedName), views.Key(views.Good, answerName)},
	isData: hasNumbers,
	read: func(input string) (sample, *words.Problem) {
		numerals, problem := rules.ReadNumerals(input)
		read := sample{solverOf: func(pitfall string) rules.Solver { return rules.NewMinMax(numerals, pitfall) }}
		if numerals.Count > numerals.Lines { // a number a line is plainly one list
			read.joinedLines = numerals.Lines
		}
		return read, problem
	},
	oneLine: func(tokens string) string { return tokens },
	views: func(solver rules.Solver, pitfall string) []views.View {
		p := solver.(*rules.MinMax)
		text := viewOf(p.Text, views.Table{
			Heading:  views.Heading{Kind: views.StringKind},
			MaxLines: 3,
			Step:     func(at int) int { return at + 1 },
			Look: func(at int) views.Look {
				if at >= p.Done {
					return views.Faint
				}
				return views.Plain
			},
		})
		shared := pitfall != ""
		numbers := viewOf(p.Numbers, views.Table{Heading: views.Heading{About: asRead, NewRow: true}, MaxLines: 3, Half: shared})
		sorted := viewOf(p.Sorted, views.Table{Heading: views.Heading{About: asSorted, Part: "sorted", NewRow: !shared}, MaxLines: 3, Half: shared})
		numbers.Step = p.KeptAt
		numbers.Look = func(index int) views.Look { return numberLook(p, index) }
		sorted.Step = p.PlacedAt
		sorted.Look = func(rank int) views.Look { return sortedLook(p, rank) }
		return []views.View{text, viewOf(p.Temp, views.Table{Heading: views.Heading{NewRow: !shared}}), numbers, sorted}
	},
}

func numberLook(p *rules.MinMax, index int) views.Look {
	switch {
	case index >= p.Numbers.End:
		return views.Faint
	case p.IsPlaced(index):
		return views.Noted
	}
	return views.Plain
}

func sortedLook(p *rules.MinMax, rank int) views.Look {
	switch {
	case rank >= p.Sorted.End:
		return views.Faint
	case p.Printed && (rank == 0 || rank == p.Sorted.End-1):
		return views.Good
	}
	return views.Plain
}
