// Package narrate puts a step of any program into words, with its reason and its values, and asks the
// quiz's question about it. It knows the program only through package inspect.
package narrate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// Narrator tells of the step that a memory stands at.
type Narrator struct {
	Memory inspect.Memory
	Spell  func(inspect.Value) string // writes a scalar in its own way, or returns ""
	Names  []string                   // in the code of the step, by which an object goes if it has several
}

// Sentence says what a step does, and why. Jump is the keyword of its line, if that is break or continue.
func (n Narrator) Sentence(step *inspect.Step, jump string) words.Phrase {
	reason := cmp.Or(step.Test, step.Reason)
	if reason != nil && isPlain(subjectOf(reason).Left) && !strings.HasSuffix(reason.Sign, "in") {
		reason = nil // it names nothing, so it explains nothing
	}
	clauses := n.changes(step, reason)
	switch {
	case step.Call != "" || step.Enters:
		clauses = append(clauses, isCalled.With(cmp.Or(text.Shorten(step.Call, 48), n.call())))
	case step.Return != "" || step.Leaves:
		clauses = append(clauses, n.returns(step))
	case clauses == nil && jump == "break":
		clauses = append(clauses, loopEnds)
	case clauses == nil && jump == "continue":
		clauses = append(clauses, loopGoesOn)
	}
	if step.Printed != "" {
		clauses = append(clauses, printing(step.Printed))
	}
	switch {
	case clauses == nil && step.Test != nil:
		clauses = append(clauses, n.fact(step.Test, false))
	case clauses == nil:
		clauses = append(clauses, n.looks(step))
	case reason != nil:
		isAboutIt := strings.HasPrefix(clauses[0].English(), "it ")
		clauses[0] = therefore.With(n.fact(reason, isAboutIt), lowered(clauses[0]))
	}
	var sentence words.Phrase
	for _, clause := range clauses {
		sentence = sentence.Then(words.Phrase("{0}.").With(clause))
	}
	return sentence
}

// lowered is a clause that follows another. One that starts with the program's own name keeps its case.
func lowered(clause words.Phrase) words.Phrase {
	if strings.HasPrefix(string(clause), "The ") || strings.HasPrefix(string(clause), "Now ") {
		return words.Phrase(strings.ToLower(string(clause[:1]))) + clause[1:]
	}
	return clause
}

func printing(printed string) words.Phrase {
	printed = strings.TrimLeft(printed, " \t\n")
	first, _, _ := strings.Cut(printed, "\n")
	if more := strings.Count(printed, "\n"); more > 0 {
		return printsLines.With(words.Quote(first), more)
	}
	if strings.HasPrefix(first, `"`) {
		return prints.With(text.Shorten(first, 40))
	}
	return prints.With(words.Quote(first))
}

// call writes the latest one from its frame, less the containers among its arguments.
func (n Narrator) call() string {
	frames := n.Memory.Frames()
	frame := frames[len(frames)-1]
	var arguments []string
	for i := range frame.Len() {
		if value := frame.At(i); value.Kind == inspect.Unset && value.Text == "" {
			continue // a local that is yet to come
		} else if value.Kind != inspect.Reference {
			arguments = append(arguments, n.value(value))
		} else if name := frame.Key(i).String(); name != "self" && name != "this" {
			arguments = append(arguments, name)
		}
	}
	return text.Shorten(frame.Type()+"("+strings.Join(arguments, ", ")+")", 48)
}

func (n Narrator) returns(step *inspect.Step) words.Phrase {
	call := text.Shorten(cmp.Or(step.Return, step.Function), 48)
	switch {
	case step.Result.Kind == inspect.Unset:
		return ends.With(call)
	case step.IsRecalled:
		return remembers.With(call, n.value(step.Result))
	case n.list(step, inspect.Writing) != "": // the sum has been told with that
		return returns.With(call, n.value(step.Result))
	}
	return returns.With(call, n.worked(step, step.Result))
}

// worked is a value with the sum that made it.
func (n Narrator) worked(step *inspect.Step, value inspect.Value) string {
	written := n.value(value)
	if formula := n.spelt(step.Formula); formula != "" && formula != written && value.IsScalar() && !strings.HasSuffix(formula, "= "+written) {
		return formula + " = " + written
	}
	return written
}

// looks is the clause for a step that changes nothing.
func (n Narrator) looks(step *inspect.Step) words.Phrase {
	for _, touch := range step.Touches {
		if touch.Use == inspect.Missing && touch.Object.Shape() == inspect.Sequence {
			return isOutside.With(n.Place(touch.Object, touch.Index, touch.Key))
		} else if touch.Use == inspect.Missing {
			return isNotIn.With(n.value(touch.Key), n.Name(touch.Object))
		} else if touch.Object.Shape() == inspect.Set {
			return isIn.With(n.value(touch.Key), n.Name(touch.Object))
		}
	}
	if reads := n.list(step, inspect.Reading); reads != "" {
		return readsValues.With(reads)
	}
	if step.ReadsInput {
		return readsInput
	}
	return lineRuns.With(step.Line.Number)
}

// list names the first few cells that a step uses in one way, with their values, and counts the rest.
func (n Narrator) list(step *inspect.Step, use inspect.Use) words.Phrase {
	const mostNamed, longest = 3, 26
	var named []string
	more := 0
	for _, touch := range step.Touches {
		if touch.Use != use || touch.Object.Shape() == inspect.Set || use == inspect.Writing && isSifting(step, &touch) {
			continue
		}
		if written, isText := cText(&touch); isText {
			named = append(named, n.Name(touch.Object)+" = "+words.Quote(written))
			continue
		}
		for i := range touch.Count {
			isFull := len(named) == mostNamed || len(named) > 1 && len(strings.Join(named, ", ")) > longest
			if isFull || more > 0 || i > 0 && touch.Index+i >= touch.Object.Len() {
				more += touch.Count - i
				break
			}
			value := touch.Value
			if i > 0 {
				value = touch.Object.At(touch.Index + i)
			}
			if cell := n.Place(touch.Object, touch.Index+i, touch.Key) + " = " + n.value(value); !slices.Contains(named, cell) {
				named = append(named, cell)
			}
		}
	}
	if more > 0 {
		return andMore.With(strings.Join(named, ", "), more)
	}
	return words.Phrase(strings.Join(named, ", "))
}
