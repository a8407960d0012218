// Package trace is the lab that draws anyone's own program, from the lines it
// prints. Package rules has the format, and package instrument makes a solution print them.
package trace

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/trace/printed"
	"github.com/stepgrid/stepgrid/engine/internal/labs/trace/rules"
	"github.com/stepgrid/stepgrid/engine/internal/program/pasted"
)

// Labs are this subject's.
var Labs = []*lab.Lab{Lab}

// Lab is the declaration. Its documents have no Unwrap, as the lines of both count from where they are found.
var Lab = &lab.Lab{
	Name:       "trace",
	Title:      title,
	Summary:    summary,
	EventName:  eventName,
	Pace:       600,
	Height:     540,
	HasQuiz:    true,
	LacksTools: lacksTools,
	Options: []lab.Option{
		{
			Name:    "source",
			Type:    lab.Document,
			File:    true,
			Label:   sourceLabel,
			Help:    sourceHelp,
			Hint:    "#include <cstdio>\nint dp[501][501];\n…",
			Outputs: authorsFiles,
		},
		{
			Name:      "input",
			Type:      lab.Document,
			Label:     inputLabel,
			Help:      inputHelp,
			Hint:      "@array a 3\n@write a 0 5\n@read a 0\n@write a 1 6",
			DependsOn: []string{"source"},
			Lasting:   true,
		},
		{
			Name:      "verbatim",
			Type:      lab.Boolean,
			Default:   "false",
			Label:     verbatimLabel,
			Help:      verbatimHelp,
			DependsOn: []string{"input"},
			Lasting:   true,
		},
	},
	Presets: append([]lab.Preset{
		{Title: knapsackTitle, Summary: knapsackSummary},
		{Title: queensTitle, Summary: queensSummary, Settings: []lab.Setting{lab.Set("input", printed.Queens)}},
	}, moreExamples...),
	Open:       open,
	Share:      share,
	Upgrade:    upgrade,
	Recognises: rules.HasEvent,
}

func open(scene lab.Scene) (lab.Run, *words.Problem) {
	code, input := scene.Text("source"), scene.Text("input")
	isMisplaced := !scene.Given("input") && strings.HasPrefix(code, "@trace 2")
	if isMisplaced {
		code, input = "", code // a trace's file, opened in the editor's first field
	}
	source, problem := pasted.Read(code)
	if problem != nil {
		return nil, problem
	}
	if !scene.Given("input") && source.Shown == "" && !isMisplaced {
		input = printed.Knapsack
	}
	found, problem := rules.Find(input, scene.Bool("verbatim"))
	if problem != nil {
		return nil, problem
	}
	t, problem := rules.Read(found)
	if problem != nil {
		return nil, problem
	}
	r := newRun(t, found, source.Shown)
	r.readings = []lab.Reading{readingOfSource(source, t, found.Code), readingOf(input, found)}
	if isMisplaced {
		r.readings = []lab.Reading{{Option: "source", Remarks: []words.Phrase{takenAsOutput}, Clean: func() []lab.Setting {
			return append(lab.Unset("source"), lab.Set("input", found.Text))
		}}}
	}
	if source.Shown != "" && input == "" {
		r.waiting = nextStep(source.Code)
	}
	return r, nil
}

// readingOf says what was left out of a pasted trace.
func readingOf(output string, found rules.Found) lab.Reading {
	reading := lab.Reading{Option: "input", Remarks: pasted.Remarks(output, found.Skipped, found.Shortened)}
	if found.Text == output {
		return reading
	}
	reading.Clean = func() []lab.Setting {
		if found.Text == "" {
			return []lab.Setting{lab.Set("input", "\n")} // no text at all would bring up the example
		}
		settings := []lab.Setting{lab.Set("input", found.Text)}
		if !isTakenWhole(found.Text) {
			settings = append(settings, lab.Set("verbatim", "true"))
		}
		return settings
	}
	return reading
}

// isTakenWhole reports whether a trace is the same whether or not it is read verbatim.
func isTakenWhole(input string) bool {
	found, problem := rules.Find(input, false)
	whole, _ := rules.Find(input, true)
	return problem == nil && found.Text == whole.Text
}

// share leaves out a source that the figure does not show, since the trace carries another.
func share(scene lab.Scene) []lab.Setting {
	if !scene.Given("source") {
		return nil
	}
	source, _ := pasted.Read(scene.Text("source"))
	found, _ := rules.Find(scene.Text("input"), scene.Bool("verbatim"))
	if found.Code == "" || isSameProgram(source.Shown, found.Code) {
		return nil
	}
	return lab.Unset("source")
}
