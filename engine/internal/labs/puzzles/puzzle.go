// Package puzzles is the five labs of the puzzle post: each a solver from
// package rules, its views, its code in three languages, and its pitfalls.
package puzzles

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/puzzles/rules"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// Labs are in the post's order.
var Labs = []*lab.Lab{parens.lab(), minMax.lab(), downhill.lab(), pinary.lab(), coins.lab()}

// subject is what one puzzle's lab has of its own.
type subject struct {
	name           string
	title, summary words.Phrase
	eventName      words.Phrase
	inputHelp      words.Phrase
	example        string
	pace           int
	height         int
	parts          []lab.Part   // all that views can give
	presets        []lab.Preset // before those of the pitfalls
	pitfalls       []pitfall
	code           []lab.Source // whole programs
	legend         []lab.Item

	// isData reports whether a line could be one of the input's, even with a slip in it.
	isData func(line string) bool

	read func(input string) (sample, *words.Problem)

	// oneLine is set where the code reads one line. It makes that of the input's tokens, which have spaces between.
	oneLine func(tokens string) string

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

	edits []edit // that make the mistaken code of the right
}

// edit replaces a text wherever it stands, in any of the languages.
type edit struct{ old, new string }

func inThreeLanguages(cpp, python, golang string) []lab.Source {
	return []lab.Source{
		{Language: "C++", Text: cpp},
		{Language: "Python", Text: python},
		{Language: "Go", Text: golang},
	}
}

func preset(title, summary words.Phrase, input string) lab.Preset {
	p := lab.Preset{Title: title, Summary: summary}
	if input != "" {
		p.Settings = []lab.Setting{lab.Set("input", input)}
	}
	return p
}

func (s *subject) lab() *lab.Lab {
	l := &lab.Lab{
		Name:      s.name,
		Title:     s.title,
		Summary:   s.summary,
		EventName: s.eventName,
		Pace:      s.pace,
		Height:    s.height,
		Parts:     s.parts,
		HasQuiz:   true,
		Presets:   s.presets,
		Open:      s.open,
		Upgrade:   s.upgrade,
		CodeLink:  s.editLink,
	}
	choices := []lab.Item{{Value: "none", Label: noPitfall}}
	for _, p := range s.pitfalls {
		choices = append(choices, lab.Item{Value: p.name, Label: p.title})
		shown := preset(pitfallTitle.With(p.title), p.summary, p.input)
		shown.Settings = append(shown.Settings, lab.Set("pitfall", p.name))
		l.Presets = append(l.Presets, shown)
	}
	l.Options = []lab.Option{
		{
			Name:    "pitfall",
			Type:    lab.Choice,
			Default: "none",
			Label:   pitfallLabel,
			Help:    pitfallHelp,
			Choices: choices,
		},
		{
			Name:    "input",
			Type:    lab.Document,
			Default: s.example,
			Label:   inputLabel,
			Help:    s.inputHelp,
			Hint:    s.example,
			Unwrap:  s.unwrap,
		},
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
		return s.start(input, nil, ""), nil
	}
	p := &s.pitfalls[at]
	right := s.start(input, nil, p.name)
	wrong := s.start(input, p, p.name)
	wrong.Interaction = right.Interaction
	return newComparison(p.name, right, wrong), nil
}

// sources is the code with a pitfall's edits, if any.
func (s *subject) sources(edits []edit) []lab.Source {
	sources := slices.Clone(s.code)
	for i := range sources {
		for _, e := range edits {
			sources[i].Text = strings.ReplaceAll(sources[i].Text, e.old, e.new)
		}
	}
	return sources
}
