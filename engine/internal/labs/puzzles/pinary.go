package puzzles

import (
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/puzzles/rules"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

var pinary = &subject{
	name:      "pinary",
	title:     pinaryTitle,
	summary:   pinarySummary,
	eventName: pinaryEvent,
	inputHelp: pinaryHelp,
	example:   "3",
	pace:      1100,
	height:    340,
	parts:     []lab.Part{{Name: "dp"}, {Name: "groups"}},
	code:      inThreeLanguages(pinaryCpp, pinaryPython, pinaryGo),
	presets: []lab.Preset{
		preset(postsExample, pinaryExample, ""),
		preset(sevenTitle, sevenSummary, "7"),
		preset(ninetyTitle, ninetySummary, "90"),
	},
	pitfalls: []pitfall{
		{
			name:    rules.Int32,
			title:   int32Title,
			summary: int32Summary,
			input:   "48",
			edits: []edit{
				{"long long dp", "int dp"},
				{"%lld", "%d"},
				{"n = int(", "from ctypes import c_int32\nn = int("},
				{"= dp[i - 1] + dp[i - 2] @add", "= c_int32( @add\n    dp[i - 1] + dp[i - 2]).value"},
				{"int64", "int32"},
			},
		},
	},
	legend: []lab.Item{views.Key(views.Good, answerName)},
	isData: hasNumbers,
	read: func(input string) (sample, *words.Problem) {
		digits, problem := rules.ReadPinary(input)
		return sample{solverOf: func(pitfall string) rules.Solver { return rules.NewPinary(digits, pitfall) }}, problem
	},
	views: func(solver rules.Solver, pitfall string) []views.View {
		p := solver.(*rules.Pinary)
		table := viewOf(p.Table, views.Table{MaxLines: 3})
		if pitfall != "" {
			return []views.View{table}
		}
		most := linesOfGroups(p.Table.Columns - 1)
		return []views.View{table, &views.Block{
			Heading: views.Heading{Part: "groups", About: groupsName},
			Fewest:  min(most, 7),
			Most:    most,
			Paint:   func(f *lab.Frame, page views.Page) { paintGroups(f, page, p) },
		}}
	},
}

// linesOfGroups has room for a heading, the larger group of the last length, and a line to spare.
func linesOfGroups(digits int) int {
	const most = 16
	smaller := 0
	larger := 1
	for length := 2; length < digits && larger+2 < most; length++ {
		smaller, larger = larger, smaller+larger
	}
	return min(larger+2, most)
}

// paintGroups lists the numbers of the current length in two columns, by how they end.
func paintGroups(f *lab.Frame, page views.Page, p *rules.Pinary) {
	note := draw.Type{Size: min(page.Type.Size, 14), Role: draw.Muted}
	switch p.Length {
	case 0:
		f.Label(page.Line(0), noNumbersYet, note)
	case 1, 2:
		f.Label(page.Line(0), onlyNumber.With(p.Length), note)
		f.Text(page.Line(2), rules.PinaryNumber(p.Length, 0), page.Type)
	default:
		page.W /= 2
		paintGroup(f, page, p, "0", note)
		page.X += page.W
		paintGroup(f, page, p, "01", note)
	}
}

// paintGroup lists the shorter numbers, each with an ending that makes it one of the current length.
func paintGroup(f *lab.Frame, page views.Page, p *rules.Pinary, ending string, note draw.Type) {
	length := p.Length - len(ending)
	f.Label(page.Line(0), endsIn.With(ending), draw.Type{Size: note.Size, Role: draw.Ink, Font: draw.Bold})
	count := p.Table.Place(length) + " = " + p.Table.Text(length)
	note.Font = draw.Mono
	note.Role = draw.Accent
	if note.Width(count) > page.W-6 {
		count = p.Table.Place(length)
	}
	f.Text(page.Line(1), count, note)
	shown := page.Lines - 2
	total := p.Table.Cells[length]
	if total < 0 || total > shown {
		shown--
		more := andSoOn
		if total > 0 && total < 1e9 {
			more = andMore.With(strconv.Itoa(total - shown))
		}
		f.Label(page.Line(page.Lines-1), more, draw.Type{Size: note.Size, Role: draw.Muted}.Within(more.In(f.Lang), page.W-6))
	} else {
		shown = total
	}
	room := max(int(page.W/page.Type.Width("0"))-5, 4)
	for i := range shown {
		start := rules.PinaryNumber(length, i)
		if len(start) > room {
			start = start[:2] + "…" + start[len(start)-room+3:]
		}
		// From the right, so that the gap before the ending does not depend on the font.
		at := page.Line(2 + i)
		digits := page.Type
		at.X += digits.Width(start)
		digits.Align = draw.Right
		f.Text(at, start, digits)
		digits.Align = draw.Centre
		digits.Font = draw.Mono | draw.Bold
		box := draw.Rect{X: at.X + 2, Y: at.Y - digits.Size*0.62, W: digits.Width(ending) + 5, H: digits.Size * 1.2}
		f.Rect(box, 3, draw.Fill(draw.WarmSoft))
		f.Text(draw.Point{X: box.Centre().X, Y: at.Y}, ending, digits)
	}
}
