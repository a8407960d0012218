package watch

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// asksForEnd reports whether a program looks for the end of its input, other than by testing a read itself.
func asksForEnd(tokens []token.Token) bool {
	for i := 1; i < len(tokens); i++ {
		text := tokens[i].Text
		isAsked := slices.Contains([]string{"eof", "feof", "fail", "good"}, text) || text == "cin" && tokens[i-1].Text == "!"
		if isAsked || text == "scanf" && tokens[i-1].Text == "=" {
			return true
		}
	}
	return false
}

// tellOfInput is for the first number that cannot be read. C++ goes on without a word, and the answer is then wrong.
// That is no mistake in a program that tests for it.
func (w *watcher) tellOfInput(step *inspect.Step) {
	m := w.machine
	failsFirst := w.failedReads == 0 && m.FailedReads > 0
	source := w.program.Source
	isUnawares := failsFirst && step.Test == nil && !asksForEnd(source.Tokens[source.AuthorsFirst:])
	switch {
	case step.ReadsInput && w.lacksInput:
		step.Line.Sentence = inputIsEmpty
	case failsFirst && m.Misreads > 0:
		step.Line.Sentence = inputIsNoNumber
	case isUnawares:
		step.Line.Sentence = inputRunsOut
	}
	step.IsMistake = step.IsMistake || isUnawares
}
