package autodraw

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/narrate"
	"github.com/stepgrid/stepgrid/engine/internal/program/survey"
)

// told is the program with a sentence for each step, and a question for each moment.
type told struct {
	inspect.Program
	figure *Figure
}

func (f *Figure) narrator(step *inspect.Step) narrate.Narrator {
	return narrate.Narrator{Memory: f.program, Spell: f.spell, Names: survey.Names(f.survey.Source.Code(step.Line.Number))}
}

func (t told) At(lines int, show func(*inspect.Step)) {
	t.Program.At(lines, func(step *inspect.Step) {
		f := t.figure
		f.now = *step
		if step.Line.Sentence == "" {
			f.now.Line.Sentence = f.sentence(step)
		}
		f.objects = map[*survey.Variable]inspect.Object{}
		show(&f.now)
		f.objects = nil
	})
}

func (f *Figure) sentence(step *inspect.Step) words.Phrase {
	switch {
	case step.Number == 0:
		return opening
	case step.Number == f.survey.Start && f.survey.LastInput > step.Number:
		return inputGoesOn
	case step.Number == f.survey.Start && f.survey.LastInput > 0:
		return inputIsRead
	}
	source := f.survey.Source
	line := step.Line.Number
	jump := ""
	for _, keyword := range [...]string{"break", "continue"} {
		if source.Starts(line, keyword) || strings.HasSuffix(strings.TrimSuffix(source.Code(line), ";"), " "+keyword) && step.Test == nil {
			jump = keyword
		}
	}
	sentence := f.narrator(step).Sentence(step, jump)
	comment := source.Comment(line)
	if f.isCommentAside(step, jump) {
		comment = ""
	}
	if comment == "" && step.Reason != nil && opensBranch(source, line-1) {
		comment = source.Comment(line - 1)
	}
	if comment == "" {
		return sentence
	}
	const longest = 120
	comment = text.Shorten(comment, longest)
	if !strings.ContainsAny(comment[len(comment)-1:], ".!?:") {
		comment += "."
	}
	return words.Phrase(comment).Then(sentence)
}

// isCommentAside reports whether a line's comment is not about a step. One at the end of a test tells of the branch,
// which may not be taken. One on a function is said at the first of its open calls.
func (f *Figure) isCommentAside(step *inspect.Step, jump string) bool {
	if step.Call != "" {
		return len(f.program.Calls().Open) > 1 && step.Enters
	}
	acts := step.Printed != "" || step.Leaves || step.Enters || jump != "" || slices.ContainsFunc(step.Touches, func(touch inspect.Touch) bool { return touch.Use.Changes() })
	source, line := f.survey.Source, step.Line.Number
	isBranch := source.Starts(line, "if") || source.Starts(line, "elif") || source.Starts(line, "else")
	return step.Test != nil && !acts && isBranch && source.HasCommentAtEnd(line)
}

// opensBranch reports whether a line is a test whose body starts on the next.
func opensBranch(source *survey.Source, line int) bool {
	code := strings.TrimLeft(source.Code(line), "} ")
	isTest := source.Starts(line, "if") || source.Starts(line, "elif") || strings.HasPrefix(code, "else")
	return isTest && !strings.HasSuffix(code, ";") && !strings.HasSuffix(code, "}")
}

func (t told) Next() *inspect.Step {
	f := t.figure
	if f.next != nil && f.next.Number == t.Step()+1 {
		return f.next
	}
	f.next = t.Program.Next()
	if f.next != nil && f.next.Question == nil && f.isWorthAsking(f.next) {
		f.next.Question = f.narrator(f.next).Question(f.next)
	}
	return f.next
}

// isWorthAsking reports whether a step is a moment whose change the reader will see.
func (f *Figure) isWorthAsking(step *inspect.Step) bool {
	passed := f.moments.UpTo(step.Number)
	if len(passed) == 0 || int(passed[len(passed)-1]) != step.Number || step.Number <= f.survey.Start {
		return false
	}
	for i := range step.Touches {
		if touch := &step.Touches[i]; touch.Use.Changes() {
			v := f.survey.Locate(touch).Variable
			return f.isDrawn(v) || f.isPointing(v) || f.survey.ClassOf(touch.Object) != nil
		}
	}
	return true
}
