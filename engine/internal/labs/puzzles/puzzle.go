// Package puzzles is the five labs of the puzzle post: each a solver from
// rules/puzzle, its views, its code in three languages, and its pitfalls.
package puzzles

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/puzzles/rules"
	"github.com/stepgrid/stepgrid/engine/internal/program/machine"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// Labs are in the post's order.
var Labs = []*lab.Lab{parens.lab(), minMax.lab(), downhill.lab(), pinary.lab(), coins.lab()}

// subject is what one puzzle's lab has of its own.
type subject struct {
	name                                 string
	title, summary, eventName, inputHelp words.Phrase
	example                              string
	pace                                 int
	presets                              []lab.Preset // before those of the pitfalls
	pitfalls                             []pitfall
	code                                 [3]string // whole programs, in the order of languages
	legend                               []lab.Item

	// isData reports whether a line could be one of the input's, even with a slip in it.
	isData func(line string) bool

	read func(input string) (sample, *words.Problem)

	// views are of a solver that has the picture to itself, or else shares it to show a pitfall.
	views func(solver rules.Solver, pitfall string) []views.View
}

// sample is an input that has been read.
type sample struct {
	solverOf    func(pitfall string) rules.Solver
	joinedLines int // that were read as one string
}

// pitfall is a mistake that can be run.
type pitfall struct {
	name           string
	title, summary words.Phrase
	input          string // that shows it

	// edits make the mistaken code of the right: pairs of old and new text, for any of the languages.
	edits []string
}

var languages = [3]string{"C++", "Python", "Go"}

func preset(title, summary words.Phrase, input string) lab.Preset {
	p := lab.Preset{Title: title, Summary: summary}
	if input != "" {
		p.Settings = []lab.Setting{lab.Set("input", input)}
	}
	return p
}

func (s *subject) lab() *lab.Lab {
	l := &lab.Lab{
		Name: s.name, Title: s.title, Summary: s.summary, EventName: s.eventName, Pace: s.pace, HasQuiz: true,
		Presets: s.presets, Open: s.open, Upgrade: s.upgrade,
	}
	choices := []lab.Item{{Value: "none", Label: noPitfall}}
	for _, p := range s.pitfalls {
		choices = append(choices, lab.Item{Value: p.name, Label: p.title})
		shown := preset(pitfallTitle.With(p.title), p.summary, p.input)
		shown.Settings = append(shown.Settings, lab.Set("pitfall", p.name))
		l.Presets = append(l.Presets, shown)
	}
	l.Options = []lab.Option{
		{Name: "pitfall", Type: lab.Choice, Default: "none", Label: pitfallLabel, Help: pitfallHelp, Choices: choices},
		{Name: "input", Type: lab.Document, Default: s.example, Label: inputLabel, Help: s.inputHelp, Hint: s.example, Unwrap: s.unwrap},
	}
	return l
}

func (s *subject) open(scene lab.Scene) (lab.Run, *words.Problem) {
	input, problem := s.read(scene.Text("input"))
	if problem != nil {
		return nil, problem
	}
	at := scene.Index("pitfall") - 1
	if at < 0 {
		return s.start(input, "", "", nil), nil
	}
	p := &s.pitfalls[at]
	right, wrong := s.start(input, "", p.name, nil), s.start(input, p.name, p.name, p.edits)
	wrong.Reader = right.Reader
	return newDuel(p.name, right, wrong), nil
}

// sources is the code with a pitfall's edits, if any.
func (s *subject) sources(edits []string) []lab.Source {
	sources := make([]lab.Source, len(languages))
	for i, code := range s.code {
		for e := 0; e < len(edits); e += 2 {
			code = strings.ReplaceAll(code, edits[e], edits[e+1])
		}
		sources[i] = lab.Source{Language: languages[i], Text: code}
	}
	return sources
}

// solution is the run of one program.
type solution struct {
	*views.Run
	solver rules.Solver
	input  sample
}

func (s *solution) Abilities() lab.Abilities {
	can := s.Run.Abilities()
	can.Progress = s.Progress
	can.Readings = s.Readings
	return can
}

// start runs the program with a mistake, or with none, in the figure of a pitfall.
func (s *subject) start(input sample, mistake, pitfall string, edits []string) *solution {
	solver := input.solverOf(mistake)
	r, sources := views.NewRun(solver), s.sources(edits)
	r.Views, r.Legend = s.views(solver, pitfall), append(r.Legend, s.legend...)
	r.Code = func(line machine.Line) []lab.Listing {
		listings := make([]lab.Listing, len(sources))
		for i, source := range sources {
			listings[i] = source.At(line.Name)
		}
		return listings
	}
	return &solution{r, solver, input}
}

func (s *solution) Readings() []lab.Reading {
	if s.input.joinedLines < 2 {
		return nil
	}
	return []lab.Reading{{Option: "input", Remarks: []words.Phrase{linesJoined.With(s.input.joinedLines)}}}
}

func (s *solution) Progress() words.Phrase { return s.solver.Progress() }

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
