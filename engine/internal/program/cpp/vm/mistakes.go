package vm

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
)

// Mistake is something that a program should not have done, or a limit that it has reached.
type Mistake struct {
	Sentence words.Phrase
	Span     token.Span
	Array    uint64 // that it has gone outside of, if it has
	Index    int
	Step     int64
}

// MaxWarnings is how many places in the code a run lists.
const MaxWarnings = 100

func (m *Machine) stop(status Status, sentence words.Phrase) {
	if m.Status == Running {
		m.Status = status
		m.Ending = Mistake{Sentence: sentence, Span: m.Span()}
		m.Steps++
	}
}

// Limit ends the run from outside.
func (m *Machine) Limit(sentence words.Phrase) { m.stop(Limited, sentence) }

// tell fills in a sentence whose first hole is the code at fault.
func (m *Machine) tell(template words.Phrase, facts []any) words.Phrase {
	return template.With(append([]any{m.culprit()}, facts...)...)
}

func (m *Machine) culprit() string { return strings.TrimSuffix(m.Spell(m.Span()), ";") }

func (m *Machine) fail(template words.Phrase, facts ...any) {
	if m.Status == Running {
		m.stop(Failed, m.tell(template, facts))
	}
}

func (m *Machine) warn(template words.Phrase, facts ...any) {
	m.warnAbout(outside{}, template, facts...)
}

func (m *Machine) warnAbout(miss outside, template words.Phrase, facts ...any) {
	span := m.Span()
	isNew := len(m.Warnings) < MaxWarnings && !m.warned[span]
	if m.Status != Running || !isNew && m.watcher == nil {
		return
	}
	mistake := Mistake{m.tell(template, facts), span, miss.array, int(miss.index), m.Steps + 1}
	if isNew {
		m.warned[span] = true
		m.Warnings = append(m.Warnings, mistake)
	}
	if m.watcher != nil {
		m.watcher.Warned(mistake)
	}
}
