package views

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

type quiz struct {
	tried   map[int]bool // steps whose question has counted
	score   int          // right at the first try
	guessAt int          // the step that the last guess was for
	wrong   string       // that guess, unless it was right
}

// The quiz's widgets.
const (
	guessWidget  = "guess"
	revealWidget = "reveal"
)

// AwaitsAnswer reports whether the next move has a question.
func (r *Run) AwaitsAnswer() bool { return r.Next() != nil && r.Next().Question != nil }

func (q *quiz) missedHere(step int) bool { return q.guessAt == step+1 && q.wrong != "" }

// linesShown keeps back the lines of a move that is still in question: a reader may come to the quiz in the middle of one.
func (r *Run) linesShown(f *lab.Frame, lines int) int {
	if f.Mode == lab.Quiz && r.AwaitsAnswer() && !r.tried[r.Step()] {
		return 0
	}
	return lines
}

// readsOf is the hint after a miss: the cells that the answer comes from.
func readsOf(step *inspect.Step) []inspect.Touch {
	var reads []inspect.Touch
	for _, touch := range step.Touches {
		if touch.Use == inspect.Reading {
			reads = append(reads, touch)
		}
	}
	return reads
}

// Quiz adds the question and the score, in that mode. Where there are two programs, whose says which is meant.
func (r *Run) Quiz(f *lab.Frame, whose words.Phrase) {
	if f.Mode != lab.Quiz || f.Still {
		return
	}
	f.Watch(scoreName, words.Phrase("{0} / {1}").With(r.score, len(r.tried)))
	if r.guessAt > 0 && r.guessAt == r.Step() && r.wrong == "" && f.SubStep == 0 {
		f.Sentence = thatIsRight.Then(f.Sentence)
	}
	// The prompt stays between questions, and so does the keyboard's focus.
	prompt := lab.Widget{Kind: lab.PromptWidget, Name: guessWidget, Label: noQuestion}
	reveal := lab.Widget{Kind: lab.ButtonWidget, Name: revealWidget, Label: goOn}
	switch {
	case r.Next() == nil || f.AtEnd:
		prompt = lab.Widget{Kind: lab.SpansWidget, Name: guessWidget, Label: finalScore.With(r.score, len(r.tried))}
		reveal.Label = startAgain
	case r.AwaitsAnswer():
		question := r.Next().Question
		prompt.Label = whose.Then(question.Text)
		reveal.Label = showMe
		for _, choice := range question.Choices {
			prompt.Items = append(prompt.Items, lab.Item{Value: choice, Label: words.Phrase(choice)})
		}
		if r.missedHere(r.Step()) {
			prompt.Label = notThat.With(words.Quote(r.wrong)).Then(prompt.Label)
		}
	}
	f.Tools = []lab.Widget{prompt, reveal}
}

func (r *Run) answer(e lab.Event) lab.Reaction {
	onwards := lab.Reaction{Jump: true, Step: r.Step() + 1, Resume: true}
	ended := r.Next() == nil || e.AtEnd
	switch {
	case ended && e.Name == guessWidget:
		return lab.Reaction{} // it was meant for the last question
	case ended:
		r.quiz = quiz{}
		return lab.Reaction{Jump: true, Resume: true}
	case !r.AwaitsAnswer():
		return onwards
	case e.Name == guessWidget && strings.TrimSpace(e.Value) == "":
		return lab.Reaction{}
	}
	right := e.Name == guessWidget && spelling(e.Value) == spelling(r.Next().Question.Answer)
	if r.tried == nil {
		r.tried = map[int]bool{}
	}
	if right && !r.tried[r.Step()] {
		r.score++
	}
	r.tried[r.Step()] = true
	r.guessAt = r.Step() + 1
	r.wrong = ""
	switch {
	case e.Name == revealWidget:
		r.guessAt = 0
	case !right:
		r.wrong = strings.TrimSpace(e.Value)
		return lab.Reaction{}
	}
	return onwards
}

// spelling is an answer without what does not matter in it.
func spelling(answer string) string {
	line, _ := text.Scan(strings.ToLower(answer)).Next()
	unquoted := strings.Trim(line.Text, ` "'“”‘’`)
	if strings.Contains(unquoted, ",") || strings.Contains(unquoted, " ") {
		unquoted = strings.Trim(unquoted, "()[]")
	}
	answer = strings.Join(strings.Fields(strings.ReplaceAll(unquoted, ",", " ")), " ")
	if answer == "inf" || answer == "infinity" || answer == "무한" || answer == "max" {
		return "∞"
	}
	if answer == "nullptr" || answer == "none" || answer == "nil" || answer == "널" {
		return "null"
	}
	return answer
}
