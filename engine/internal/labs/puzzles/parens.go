package puzzles

import (
	"strings"

	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/puzzles/rules"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

var parens = &subject{
	name:      "parens",
	title:     parensTitle,
	summary:   parensSummary,
	eventName: parensEvent,
	inputHelp: parensHelp,
	example:   "(())()",
	pace:      800,
	height:    320,
	parts:     []lab.Part{{Name: "s"}, {Name: "st"}},
	code:      inThreeLanguages(parensCpp, parensPython, parensGo),
	presets: []lab.Preset{
		preset(postsExample, parensExample, ""),
		preset(nestedTitle, nestedSummary, "((()(()))(()())())(()"),
	},
	pitfalls: []pitfall{
		{
			name:    rules.NoEmptyCheck,
			title:   noEmptyCheckTitle,
			summary: noEmptyCheckSummary,
			input:   "())(()",
			edits: []edit{
				{"!st.empty() && @size\n             ", ""},
				{"len(st) > 0 and @size\n          ", ""},
				{"len(st) > 0 && @size\n      ", ""},
			},
		},
		{
			name:    rules.SwappedAnd,
			title:   swappedAndTitle,
			summary: swappedAndSummary,
			input:   "())(()",
			edits: []edit{
				{
					"!st.empty() && @size\n             st.top() == '(') @top",
					"st.top() == '(' && @top\n             !st.empty()) @size",
				},
				{
					"len(st) > 0 and @size\n          st[-1] == \"(\"): @top",
					"st[-1] == \"(\" and @top\n          len(st) > 0): @size",
				},
				{
					"len(st) > 0 && @size\n      st[len(st)-1] == '(' { @top",
					"st[len(st)-1] == '(' && @top\n      len(st) > 0 { @size",
				},
			},
		},
		{
			name:    rules.NoFinalCheck,
			title:   noFinalCheckTitle,
			summary: noFinalCheckSummary,
			input:   "(()",
			edits: []edit{
				{"return st.empty();", "return true;"},
				{"return not st", "return True"},
				{"return len(st) == 0", "return true"},
			},
		},
	},
	legend: []lab.Item{
		views.PoppedKey,
		views.Key(views.Noted, waitingName),
		{Label: pairName, Picture: draw.Icon(paintPairIcon)},
	},
	isData: hasBrackets,
	read: func(input string) (sample, *words.Problem) {
		brackets, lines, problem := rules.ReadParens(input)
		solverOf := func(pitfall string) rules.Solver { return rules.NewParens(brackets, pitfall) }
		return sample{solverOf: solverOf, joinedLines: lines}, problem
	},
	oneLine: func(tokens string) string { return strings.ReplaceAll(tokens, " ", "") },
	views: func(solver rules.Solver, pitfall string) []views.View {
		p := solver.(*rules.Parens)
		brackets := viewOf(p.Text, views.Table{
			Heading:  views.Heading{Kind: views.StringKind},
			MaxLines: 1,
			Below:    2,
			Look:     func(at int) views.Look { return bracketLook(p, at) },
			Step:     func(at int) int { return at + 1 },
			Overlay:  func(f *lab.Frame, cells *views.Cells) { joinPairs(f, cells, p) },
		})
		if pitfall != "" {
			brackets.Below = 1
		}
		stack := viewOf(p.Stack, views.Table{
			Heading: views.Heading{About: stackName},
			Label:   func(i int) string { return strconv.Itoa(p.Stack.Cells[i]) },
		})
		stack.Overlay = func(f *lab.Frame, cells *views.Cells) {
			if p.Refused && p.Outcome().Failure == rules.Crashed {
				paintMissingTop(f, cells.Area)
			}
		}
		return []views.View{brackets, stack}
	},
}

var pairPaint = draw.Stroke(draw.Good, 2)

func paintPairIcon(l *draw.List, box draw.Rect) {
	l.Line(pairPaint, box.At(0.15, 0.3), box.At(0.15, 0.7), box.At(0.85, 0.7), box.At(0.85, 0.3))
}

// paintMissingTop marks the place in an empty stack that a program has read.
func paintMissingTop(f *lab.Frame, stack draw.Rect) {
	side := stack.W - views.StackMargins
	box := draw.Rect{X: stack.X + 3, Y: stack.Y + stack.H - 4 - side, W: side, H: side}.Inset(1.5)
	f.Rect(box, 3, draw.Paint{Fill: draw.BadSoft, Stroke: draw.Bad, Width: 2, Dash: 4})
	f.Text(box.Centre(), "?", draw.Type{Size: side / 2, Role: draw.Bad, Align: draw.Centre, Font: draw.Bold})
}

func bracketLook(p *rules.Parens, at int) views.Look {
	switch {
	case at == p.Done && p.Refused:
		return views.Bad
	case at >= p.Done:
		return views.Faint
	case p.IsWaiting(at):
		return views.Noted
	}
	return views.Plain
}

// joinPairs hangs a link under each closed pair, below those inside it. A link to a bracket outside the window runs off its edge.
func joinPairs(f *lab.Frame, cells *views.Cells, p *rules.Parens) {
	type link struct{ from, to, level int } // places in the window
	var links []link
	open := []link{{from: -1}} // each with the deepest level inside it so far
	deepest := 1
	for i, at := range cells.Indexes {
		if at >= p.Done {
			break
		}
		if p.Brackets[at] == '(' {
			open = append(open, link{from: i})
			continue
		}
		closed := open[len(open)-1]
		closed.to = i
		closed.level++
		open = open[:max(len(open)-1, 1)]
		outer := &open[len(open)-1]
		links = append(links, closed)
		outer.level = max(outer.level, closed.level)
		deepest = max(deepest, closed.level)
	}
	for _, l := range links {
		to := cells.Boxes[l.to]
		top := to.Y + to.H + cells.Indexed + 2
		y := top + float64(l.level)*min(to.H*0.36, (cells.Area.Y+cells.Area.H-top)/float64(deepest))
		points := []draw.Point{{X: to.Centre().X, Y: top}, {X: to.Centre().X, Y: y}, {X: cells.Area.X, Y: y}}
		if l.from >= 0 {
			points[2].X = cells.Boxes[l.from].Centre().X
			points = append(points, draw.Point{X: points[2].X, Y: top})
		}
		paint := pairPaint
		if cells.Indexes[l.to] != p.Done-1 {
			paint.Width = 1.4
			paint.Fade = 0.3
		}
		f.Line(paint, points...)
	}
}
