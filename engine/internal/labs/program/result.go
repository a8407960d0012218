package program

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/autodraw"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/vm"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/watch"
)

var outcomes = [...]string{vm.Finished: "finished", vm.Failed: "error", vm.Limited: "limit"}

func (r *run) outcome() *watch.Outcome {
	for {
		if outcome := r.watched.Conclude(); outcome != nil {
			return outcome
		}
	}
}

func (r *run) problemAt(line int, sentence words.Phrase) words.Problem {
	problem := words.Problem{Option: "source", Cause: sentence}
	if line > 0 {
		problem.Line = r.source.LinesAbove + line
	}
	if name, inFile := r.program.Files.Locate(line); name != "" && line > 0 {
		problem.File, problem.LineInFile = text.Printable(name), inFile
	}
	return problem
}

func (r *run) mistakes() (warnings []words.Problem, ending *words.Problem) {
	outcome := r.outcome()
	for _, warning := range r.program.Source.Warnings {
		warnings = append(warnings, r.problemAt(warning.Line, warning.Cause))
	}
	for _, warning := range outcome.Warnings {
		warnings = append(warnings, r.problemAt(r.program.Line(warning.Span), warning.Sentence))
	}
	if outcome.Status != vm.Finished {
		problem := r.problemAt(r.program.Line(outcome.Ending.Span), outcome.Ending.Sentence)
		ending = &problem
	}
	return warnings, ending
}

func (r *run) Result(w *jsonout.Writer) {
	warnings, ending := r.mistakes()
	w.Key("output").String(r.output())
	w.Key("outcome").String(outcomes[r.outcome().Status])
	if ending == nil {
		w.Key("error").Raw("null")
	} else {
		r.writeMistake(w.Key("error"), *ending)
	}
	w.Key("warnings").Array(len(warnings), func(i int) { r.writeMistake(w, warnings[i]) })
	w.Key("values").Object(func() {
		r.EachValue(func(name string, value autodraw.Value) { value.Write(w.Key(name)) })
	})
	w.Key("steps").Int(r.outcome().Steps)
	w.Key("moments").Int(len(r.Abilities().Moments()))
	r.WriteViews(w.Key("views"))
	w.Key("undrawn").Strings(r.Undrawn())
}

func (r *run) writeMistake(w *jsonout.Writer, mistake words.Problem) {
	file, line := mistake.File, mistake.LineInFile
	if file == "" {
		file, line = "main.cpp", mistake.Line
		if r.program.Source.IsC {
			file = "main.c"
		}
	}
	w.Object(func() {
		w.Key("message").String(mistake.Cause.In(r.language))
		w.Key("file").String(file)
		w.Key("line").Int(line)
	})
}

func (r *run) output() string { return strings.ToValidUTF8(string(r.outcome().Output), "\ufffd") }

// Report is the program's output, and nothing else.
func (r *run) Report() words.Phrase { return words.Phrase(r.output()) }
