package narrate

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// Question is what a quiz asks before a step, of which it needs the touches as far as the first change. It may be nil.
func (n Narrator) Question(next *inspect.Step) *inspect.Question {
	// A value that comes from nothing, such as input, cannot be foreseen.
	hasGrounds := next.Reason != nil || next.Formula != ""
	for _, touch := range next.Touches {
		q := &inspect.Question{Answer: touch.Value.Brief(n.Spell), Object: touch.Object, Index: touch.Index}
		switch touch.Use {
		case inspect.Reading, inspect.Missing:
			hasGrounds = true
			continue
		case inspect.Writing:
			q.Text = askWrite.With(n.Place(touch.Object, touch.Index, touch.Key))
			if next.Enters && touch.Object.Shape() == inspect.Frame {
				q.Text = askArgument.With(touch.Key.String())
			}
		case inspect.Pushing:
			q.Text = askPush.With(n.Name(touch.Object))
		case inspect.Popping, inspect.Erasing:
			hasGrounds = touch.Object.Shape() == inspect.Sequence && touch.Object.Len() > 1 && (touch.Use == inspect.Popping || touch.Index == 0)
			q.Text = askPop.With(n.Name(touch.Object))
			q.Object = nil
		}
		if q.Text == "" || !hasGrounds || next.ReadsInput {
			return nil
		}
		return n.answerable(q, touch.Value)
	}
	if next.Return == "" {
		return nil
	}
	return n.answerable(&inspect.Question{Text: askReturn.With(text.Shorten(next.Return, 32)), Answer: next.Result.Brief(n.Spell)}, next.Result)
}

// answerable is the question, if a reader could type its answer.
func (n Narrator) answerable(q *inspect.Question, value inspect.Value) *inspect.Question {
	const longest = 24
	switch {
	case value.Kind == inspect.Reference && value.Object.Shape() == inspect.Record:
		q.Answer = inspect.Label(value.Object)
	case value.Kind == inspect.Bool && value.Text[0] < 'a':
		q.Choices = []string{"True", "False"}
	case value.Kind == inspect.Bool:
		q.Choices = []string{"true", "false"}
	}
	if strings.TrimSpace(q.Answer) == "" || len(q.Answer) > longest || value.Kind == inspect.Opaque || strings.Contains(q.Answer, "…") {
		return nil
	}
	return q
}
