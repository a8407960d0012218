package maze

import (
	"strings"
	"unicode/utf8"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

const costPlaces = 6

func (r *run) outcome(one runner) string {
	switch {
	case one.status().reached:
		return "reached"
	case !r.shortest.exists:
		return "unreachable"
	case r.algorithms[0].isRecorded():
		return "stopped"
	}
	return "loops"
}

func (r *run) Result(w *jsonout.Writer) {
	if len(r.runners) == 1 {
		r.writeRunner(w, r.runners[0])
	} else {
		w.Key("runs").Array(len(r.runners), func(i int) {
			w.Object(func() {
				w.Key("algo").String(r.algo(i).Value)
				w.Key("steps").Int(r.runners[i].status().steps)
				w.Key("seen").Int(r.runners[i].status().seen)
				r.writeRunner(w, r.runners[i])
			})
		})
	}
	if m, ok := r.runners[0].(*mouse); ok {
		w.Key("crashes").Int(m.Crashes)
		w.Key("stats").Object(func() {
			for _, stat := range m.Stats() {
				w.Key(stat.Name).Thousandths(stat.Thousandths)
			}
		})
	}
	if r.answers != "" {
		w.Key("quiz").Object(func() {
			w.Key("questions").Int(len(r.asked()))
			w.Key("answered").Int(r.answered())
			w.Key("right").Int(r.score())
		})
	}
}

func (r *run) writeRunner(w *jsonout.Writer, one runner) {
	g := r.grid
	route := one.route()
	shortest := "null"
	if r.shortest.exists {
		shortest = r.shortest.cost.Decimal(costPlaces)
	}
	w.Key("outcome").String(r.outcome(one))
	w.Key("moves").Int(len(route))
	w.Key("cost").Raw(g.RouteCost(route).Decimal(costPlaces))
	w.Key("shortest").Raw(shortest)
	w.Key("path").Append(func(out []byte) []byte { return g.AppendPath(out, route) })
	w.Key("maze").Rows(jsonout.Rows{Count: g.Rows, Length: g.Cols, Append: g.AppendPlainRow})
}

// Report is the maze with the route as stars and a summary under it, or a race's table.
func (r *run) Report() words.Phrase {
	one := r.runners[0]
	picture := string(r.grid.Picture(rules.Plain, one.route()))
	ending := r.account.Then(one.ending())
	report := reportText.With(picture, ending, r.outcome(one), len(one.route()), r.shortestText())
	if len(r.runners) > 1 {
		table := columns("algo", "outcome", "seen", "moves", "cost")
		for i, one := range r.runners {
			seen, moves, cost := r.scores(one)
			table += columns(phrase(r.algo(i).Value), phrase(r.outcome(one)), seen, moves, cost)
		}
		report = raceText.With(string(r.grid.Picture(rules.Plain, r.shortest.route)), table, r.shortestText())
	}
	if len(r.runners) == 1 && r.ownRules(0) != nil {
		report = joined(report, ruleReport.With(ruleText(r.ownRules(0))))
	}
	if m, ok := one.(*mouse); ok {
		report = joined(report, phrase(m.statsText()))
	}
	if r.answers != "" {
		report = joined(report, joined(r.finalScore(), "\n"))
	}
	return report
}

func columns(cells ...phrase) (line string) {
	const width = 14
	for i, cell := range cells {
		gap := max(i*width-utf8.RuneCountInString(line), min(i, 1))
		line += strings.Repeat(" ", gap) + string(cell)
	}
	return line + "\n"
}

// export saves the maze, whatever the step.
func (r *run) export(format string, _ int) (lab.File, *words.Problem) {
	if format == sheetFormat {
		page, problem := r.sheets()
		return lab.File{Bytes: page}, problem
	}
	r.carve(lab.End)
	leftOut, problem := r.grid.LeftOut(format)
	if problem != nil {
		return lab.File{}, problem
	}
	return lab.File{Bytes: r.grid.Write(format), LeftOut: leftOut}, nil
}
