package puzzles

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/puzzles/rules"
	"github.com/stepgrid/stepgrid/engine/internal/program/machine"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// solution is the run of one program.
type solution struct {
	*views.Run
	solver rules.Solver
	input  sample
}

func (s *solution) Abilities() lab.Abilities {
	can := s.Run.Abilities()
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
	r := views.NewRun(solver)
	r.Views = s.views(solver, shown)
	r.Legend = append(r.Legend, s.legend...)
	r.Code = func(line machine.Line) []lab.Listing {
		listings := make([]lab.Listing, len(sources))
		for i, source := range sources {
			listings[i] = source.At(line.Name)
		}
		return listings
	}
	return &solution{Run: r, solver: solver, input: input}
}

func (s *solution) readings() []lab.Reading {
	if s.input.joinedLines < 2 {
		return nil
	}
	return []lab.Reading{{Option: "input", Remarks: []words.Phrase{linesJoined.With(s.input.joinedLines)}}}
}

func (s *solution) progress() words.Phrase { return s.solver.Progress() }

func (s *solution) Result(w *jsonout.Writer) {
	if outcome := s.solver.Outcome(); outcome.Failure != "" {
		w.Key("failure").String(outcome.Failure)
	} else {
		w.Key("answer").String(outcome.Answer)
	}
	w.Key("steps").Int(s.Step())
	if calls := s.Machine.Calls.Count; calls > 0 {
		w.Key("calls").Int(calls)
	}
}

func (s *solution) Report() words.Phrase { return words.Phrase(s.solver.Outcome().Answer + "\n") }
