package trace

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/machine"
	"github.com/stepgrid/stepgrid/engine/internal/text"
	"github.com/stepgrid/stepgrid/engine/internal/words"
)

// story puts a step's events into words, and asks the quiz's question about them.
type story struct {
	said          string
	reads, writes []string
	unnamed       [2]int // reads and writes past those that are named
	change        words.Phrase
	hasHadAChange bool
}

const longestValue = 24

func (s *story) name(list *[]string, unnamed *int, table *machine.Table, index int, value string) {
	const mostNamed = 3
	if len(*list) == mostNamed {
		*unnamed++
		return
	}
	*list = append(*list, text.Shorten(table.Place(index), longestValue)+" = "+shown(value))
}

func shown(value string) string {
	if value == "" {
		return `""`
	}
	return text.Shorten(value, longestValue)
}

// tell comes before the event is played.
func (s *story) tell(t *Trace, e *event) {
	table, index := t.cell(e)
	name, value := "", ""
	if table != nil {
		name = text.Shorten(table.Name, longestValue)
	}
	if e.verb != mark && e.verb != sourceLine && e.verb != output {
		value = t.texts.unpack(e.value)
	}
	question := machine.Question{Answer: value, Table: table, Index: index}
	switch e.verb {
	case sourceLine:
		return
	case say:
		s.said = text.Shorten(value, 2000)
		return
	case read:
		s.name(&s.reads, &s.unnamed[0], table, index, table.Text(index))
		return
	case write:
		s.name(&s.writes, &s.unnamed[1], table, index, value)
		question.Text = askWrite.With(text.Shorten(table.Place(index), longestValue))
	case fill:
		s.change = fills.With(name, shown(value))
	case push:
		s.change, question.Text, question.Index = pushes.With(name, shown(value)), askPush.With(name), table.End
	case pop:
		if index = table.End - 1; table.Kind == machine.Queue {
			index = table.First
		}
		s.change = pops.With(name, shown(table.Text(index)))
	case mark:
		s.change = [...]words.Phrase{unmarks, marksNoted, marksGood, marksBad}[e.value].With(text.Shorten(table.Place(index), longestValue))
	case call:
		s.change = calls.With(shown(strings.TrimSpace(value)))
	case leave:
		label := shown(strings.TrimSpace(t.texts.unpack(int(t.m.Calls.Open[len(t.m.Calls.Open)-1].Label))))
		s.change, question.Text = returns.With(label, shown(value)), askReturn.With(label)
		if value == "" {
			s.change = ends.With(label)
		} else if e.remembered {
			s.change = remembers.With(label, shown(value))
		}
	case miss:
		if s.change = usesEmpty; strings.HasSuffix(value, "]") {
			s.change = usesOutside
		}
		s.change = s.change.With(shown(value))
	case crash:
		s.change = t.crashSentence(e.value)
	case output:
		printed, _, _ := strings.Cut(strings.TrimSpace(t.Output[t.Printed:e.value]), "\n")
		s.change = prints.With(words.Quote(printed))
	default:
		s.change = redeclares.With(name)
	}
	// A value that comes from nothing, such as input, cannot be foreseen.
	if !s.hasHadAChange && question.Text != "" && value != "" && (len(s.reads) > 0 || e.verb == leave) {
		t.m.Ask(question)
	}
	s.hasHadAChange = true
}

func (s *story) sentence() words.Phrase {
	if s.said != "" {
		return words.Phrase(s.said)
	}
	return listed(reads, s.reads, s.unnamed[0]).Then(listed(writes, s.writes, s.unnamed[1])).Then(s.change)
}

func listed(sentence words.Phrase, named []string, unnamed int) words.Phrase {
	list := words.Phrase(strings.Join(named, ", "))
	switch {
	case list == "":
		return ""
	case unnamed > 0:
		list = andMore.With(list, unnamed)
	}
	return sentence.With(list)
}

func (t *Trace) crashSentence(reason int) words.Phrase {
	return crashes.Then(words.Phrase(text.Shorten(t.texts.unpack(reason), 100)))
}
