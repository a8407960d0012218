package puzzles

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/puzzles/rules"
	"github.com/stepgrid/stepgrid/engine/internal/labs/puzzles/rules/machine"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// solution is the run of one program.
type solution struct {
	*views.Run
	stepper *machine.Stepper
	solver  rules.Solver
	input   sample
}

func (s *solution) Abilities() lab.Abilities {
	can := s.Run.Abilities()
	can.Events = func() lab.Events { return s.solver.Machine().Bookmarks() }
	can.Progress = s.progress
	can.Readings = s.readings
	return can
}

// start runs the program with a mistake, or with nil the right one, in the figure of the pitfall that is shown.
func (s *subject) start(input sample, mistake *pitfall, shown string) *solution {
	if mistake == nil {
		mistake = &pitfall{}
	}
	solver := input.solverOf(mistake.name)
	sources := s.sources(mistake.edits)
	stepper := machine.NewStepper(solver)
	r := views.NewRun(stepper)
	r.Views = s.views(solver, shown)
	r.Legend = append(r.Legend, s.legend...)
	r.Code = func(line inspect.Line) []lab.Listing {
		listings := make([]lab.Listing, len(sources))
		for i, source := range sources {
			listings[i] = source.At(line.Name)
		}
		return listings
	}
	return &solution{Run: r, stepper: stepper, solver: solver, input: input}
}

func (s *solution) readings() []lab.Reading {
	if s.input.joinedLines < 2 {
		return nil
	}
	return []lab.Reading{{Option: "input", Remarks: []words.Phrase{linesJoined.With(s.input.joinedLines)}}}
}

func (s *solution) progress() words.Phrase { return s.solver.Progress() }

func (s *solution) Result(w *jsonout.Writer) {
	s.writeOutcome(w)
	drawn := slices.DeleteFunc(slices.Clone(s.Views), func(view views.View) bool { return view.Head().Kind == "" })
	w.Key("views").Array(len(drawn), func(i int) { views.WriteView(w, drawn[i].Head().PartName(), drawn[i].Head().Kind) })
}

func (s *solution) writeOutcome(w *jsonout.Writer) {
	if outcome := s.solver.Outcome(); outcome.Failure != "" {
		w.Key("failure").String(outcome.Failure)
	} else {
		w.Key("answer").String(outcome.Answer)
	}
	w.Key("steps").Int(s.Step())
	if calls := s.solver.Machine().Calls.Count; calls > 0 {
		w.Key("calls").Int(calls)
	}
}

func (s *solution) Report() words.Phrase { return words.Phrase(s.solver.Outcome().Answer + "\n") }
