//go:build !lean

package trace

import (
	"github.com/stepgrid/stepgrid/engine/internal/program/pasted"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/trace/helpers"
	"github.com/stepgrid/stepgrid/engine/internal/labs/trace/instrument"
)

const lacksTools = false

// nextStep tells the author of a solution that has no trace yet what to do.
func nextStep(source string) words.Phrase {
	if _, problem := instrument.Rewrite(source); problem != nil {
		return cannotRewrite.With(problem.Cause)
	}
	return runItNow
}

// authorsFiles are the solution with the helper inside, and the helpers alone.
// A source that cannot be rewritten is no error: it is still the code on show.
func authorsFiles(pasted string) []lab.Widget {
	rewritten := lab.Widget{
		Kind:     lab.CopyWidget,
		Name:     "rewritten",
		Label:    rewrittenLabel,
		Help:     pasteFirst,
		Disabled: true,
	}
	if strings.TrimSpace(pasted) == "" {
		return []lab.Widget{
			rewritten,
			{
				Kind:     lab.DownloadWidget,
				Name:     "cpp-helper",
				Label:    "stepgrid.h",
				FileName: "stepgrid.h",
				Value:    helpers.Cpp,
			},
			{
				Kind:     lab.DownloadWidget,
				Name:     "python-helper",
				Label:    "stepgrid.py",
				FileName: "stepgrid.py",
				Value:    helpers.Python,
			},
		}
	}
	file, problem := rewrite(pasted)
	if problem != nil {
		problem.Option = ""
		rewritten.Help = problem.Message()
		return []lab.Widget{rewritten}
	}
	rewritten.Value = file.Text
	rewritten.FileName = file.FileName
	rewritten.Disabled = false
	rewritten.Help = runItThere
	if len(file.Skipped) > 0 {
		rewritten.Help = leavesOut.With(strings.Join(file.Skipped, ", ")).Then(rewritten.Help)
	}
	if len(file.Traced) > 0 {
		rewritten.Help = follows.With(strings.Join(file.Traced, ", ")).Then(rewritten.Help)
	}
	return []lab.Widget{rewritten}
}

// rewrite names a line as it is in the pasted text.
func rewrite(given string) (instrument.Rewritten, *words.Problem) {
	source, problem := pasted.Read(given)
	if problem != nil {
		return instrument.Rewritten{}, problem
	}
	file, problem := instrument.Rewrite(source.Code)
	if problem != nil && problem.Line > 0 {
		problem.Line += source.LinesAbove
	}
	return file, problem
}
