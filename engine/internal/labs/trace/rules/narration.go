package rules

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/machine"
)

// narration puts a step's events into words, and asks the quiz's question about them.
type narration struct {
	said                   words.Phrase
	reads, writes, changes tally

	changedFirst  bool // before any write
	hasHadAChange bool
}

// tally names the first few things of a kind, and counts the rest.
type tally struct {
	named []words.Phrase
	more  int
}

// takes reports whether there is room to name one more, and else counts it.
func (l *tally) takes() bool {
	const mostNamed = 3
	if len(l.named) == mostNamed {
		l.more++
	}
	return l.more == 0
}

func (l *tally) addCell(table *machine.Table, index int, value string) {
	l.named = append(l.named, words.Phrase(placeOf(table, index)+" = "+shown(value)))
}

const longestValue = 24

func placeOf(table *machine.Table, index int) string {
	return text.Shorten(table.Place(index), longestValue)
}

func shown(value string) string { return machine.Visible(text.Shorten(value, longestValue)) }

// note comes before the event is played.
func (s *narration) note(t *Trace, e *event) {
	const longestSaid = 2000
	table, index := t.cell(e)
	switch e.verb {
	case sourceLine:
		return
	case say:
		if len(s.said) < longestSaid {
			s.said = s.said.Then(words.Phrase(text.Shorten(t.texts.unpack(e.value), longestSaid)))
		}
		return
	case read:
		if s.reads.takes() {
			s.reads.addCell(table, index, table.Text(index))
		}
		return
	case write:
		if s.writes.takes() {
			s.writes.addCell(table, index, t.texts.unpack(e.value))
		}
	default:
		s.changedFirst = s.changedFirst || !s.hasHadAChange
		if s.changes.takes() {
			s.changes.named = append(s.changes.named, t.describe(e))
		}
	}
	// A value that comes from nothing, such as input, cannot be foreseen.
	if !s.hasHadAChange && (len(s.reads.named) > 0 || e.verb == leave) {
		t.ask(e)
	}
	s.hasHadAChange = true
}

func (t *Trace) ask(e *event) {
	table, index := t.cell(e)
	question := machine.Question{Table: table, Index: index}
	switch e.verb {
	case write:
		question.Text = askWrite.With(placeOf(table, index))
	case push:
		question.Text = askPush.With(text.Shorten(table.Name, longestValue))
		question.Index = table.End
	case leave:
		question.Text = askReturn.With(t.openLabel())
	default:
		return
	}
	question.Answer = t.texts.unpack(e.value)
	if strings.TrimSpace(question.Answer) != "" {
		t.m.Ask(question)
	}
}

func (t *Trace) openLabel() string {
	open := t.m.Calls.Open
	return shown(strings.TrimSpace(t.texts.unpack(int(open[len(open)-1].Label))))
}

// describe is the sentence for any change but a write.
func (t *Trace) describe(e *event) words.Phrase {
	if e.verb <= mark {
		return t.describeUse(e)
	}
	if e.verb == output {
		printed := strings.TrimLeft(t.Output[t.Printed:e.value], " \t\n")
		first, _, _ := strings.Cut(printed, "\n")
		if more := strings.Count(printed, "\n"); more > 0 {
			return printsLines.With(words.Quote(first), more)
		}
		return prints.With(words.Quote(first))
	}
	value := t.texts.unpack(e.value)
	switch {
	case e.verb == call:
		return calls.With(shown(strings.TrimSpace(value)))
	case e.verb == crash:
		return t.crashSentence(e.value)
	case e.verb == miss && strings.HasSuffix(value, "]"):
		return usesOutside.With(shown(value))
	case e.verb == miss:
		return usesEmpty.With(shown(value))
	case value == "":
		return ends.With(t.openLabel())
	case e.remembered:
		return remembers.With(t.openLabel(), shown(value))
	}
	return returns.With(t.openLabel(), shown(value))
}

var markSentences = [...]words.Phrase{
	machine.Unmarked: unmarks,
	machine.Noted:    marksNoted,
	machine.Good:     marksGood,
	machine.Bad:      marksBad,
}

func (t *Trace) describeUse(e *event) words.Phrase {
	table, index := t.cell(e)
	name := text.Shorten(table.Name, longestValue)
	switch e.verb {
	case fill:
		return fills.With(name, shown(t.texts.unpack(e.value)))
	case push:
		return pushes.With(name, shown(t.texts.unpack(e.value)))
	case pop:
		index = table.End - 1
		if table.Kind == machine.Queue {
			index = table.First
		}
		return pops.With(name, shown(table.Text(index)))
	case insert:
		return inserts.With(placeOf(table, index), shown(t.texts.unpack(e.value)))
	case erase:
		return erases.With(placeOf(table, index), shown(table.Text(index)))
	case mark:
		return markSentences[e.value].With(placeOf(table, index))
	}
	return redeclares.With(name)
}

func (s *narration) sentence() words.Phrase {
	if s.said != "" {
		return s.said
	}
	var changes words.Phrase
	for _, change := range s.changes.named {
		changes = changes.Then(change)
	}
	if s.changes.more > 0 {
		changes = changes.Then(moreChanges.With(s.changes.more))
	}
	if s.changedFirst {
		return s.reads.in(reads).Then(changes).Then(s.writes.in(writes))
	}
	return s.reads.in(reads).Then(s.writes.in(writes)).Then(changes)
}

// in is a sentence with the list in it, or nothing if the list is empty.
func (l *tally) in(sentence words.Phrase) words.Phrase {
	if len(l.named) == 0 {
		return ""
	}
	list := l.named[0]
	for _, next := range l.named[1:] {
		list += ", " + next
	}
	if l.more > 0 {
		list = andMore.With(list, l.more)
	}
	return sentence.With(list)
}

func (t *Trace) crashSentence(reason int) words.Phrase {
	return crashes.Then(words.Phrase(text.Shorten(t.texts.unpack(reason), 100)))
}
