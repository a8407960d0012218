package program

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/autodraw"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/vm"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/watch"
	"github.com/stepgrid/stepgrid/engine/internal/program/pasted"
)

// longestValue keeps a result far smaller than the memory that it tells of.
const longestValue = 100_000

var outcomes = [...]string{vm.Running: "waiting", vm.Finished: "finished", vm.Failed: "error", vm.Limited: "limit"}

func (r *run) outcome() *watch.Outcome {
	for {
		if outcome := r.watched.Conclude(); outcome != nil {
			return outcome
		}
	}
}

// problemAt places a sentence at a line of the code, or for 0 nowhere.
func problemAt(source pasted.Source, files cpp.Files, line int, sentence words.Phrase) *words.Problem {
	problem := &words.Problem{Option: "source", Cause: sentence}
	if line == 0 {
		return problem
	}
	problem.Line = source.LinesAbove + line
	if name, inFile := files.Locate(line); name != "" {
		problem.File, problem.LineInFile = text.Printable(name), inFile
	}
	return problem
}

func (r *run) mistakes() (warnings []words.Problem, ending *words.Problem) {
	outcome := r.outcome()
	at := func(line int, sentence words.Phrase) *words.Problem {
		return problemAt(r.source, r.program.Files, line, sentence)
	}
	for _, warning := range r.program.Source.Warnings {
		warnings = append(warnings, *at(warning.Line, warning.Cause))
	}
	for _, warning := range outcome.Warnings {
		warnings = append(warnings, *at(r.program.Line(warning.Span), warning.Sentence))
	}
	if outcome.Status > vm.Finished {
		ending = at(r.program.Line(outcome.Ending.Span), outcome.Ending.Sentence)
	}
	return warnings, ending
}

func (r *run) Result(w *jsonout.Writer) {
	r.writeEnd(w)
	w.Key("moments").Int(len(r.Abilities().Moments()))
	r.WriteViews(w.Key("views"))
	w.Key("undrawn").Strings(r.Undrawn())
}

func (r *run) writeEnd(w *jsonout.Writer) {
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
		r.EachValue(func(name string, value autodraw.Value) { value.Write(w.Key(name), longestValue) })
	})
	w.Key("steps").Int(r.outcome().Steps)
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

func (r *run) output() string { return r.program.Text(r.outcome().Output) }

// Report is the program's output, and nothing else.
func (r *run) Report() words.Phrase { return words.Phrase(r.output()) }
