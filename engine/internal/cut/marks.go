package cut

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// A mark is an author's highlight of a thing, or an arrow between two, over some steps.
type mark struct {
	line   int // of the option
	steps  Span
	things []lab.Thing
	text   string
	lit    bool // it is no mark of the author's, but what is being pointed at
}

const mostMarks, longestLabel = 200, 200

func (c *Cut) readMarks(value string) {
	lines := text.Scan(value)
	for line, more := lines.Next(); more; line, more = lines.Next() {
		if line.Blank() || text.IsFence(line.Text) {
			continue
		}
		if len(c.marks)+len(c.faults) >= mostMarks {
			c.faults = append(c.faults, &words.Problem{Option: "marks", Line: line.Number, Cause: tooManyMarks.With(mostMarks)})
			return
		}
		m, cause := c.parseMark(line.Text)
		m.line = line.Number
		if cause == "" {
			c.marks = append(c.marks, m)
		} else {
			c.faults = append(c.faults, &words.Problem{Option: "marks", Line: line.Number, Cause: cause})
		}
	}
}

// parseMark reads "16-26: dp[0] -> dp[5]: a text". Only the thing is needed.
func (c *Cut) parseMark(line string) (m mark, cause words.Phrase) {
	first, rest, _ := strings.Cut(strings.TrimSpace(line), ":")
	steps, hasSteps := ParseSpan(first)
	if !hasSteps && first != "" && first[0] >= '0' && first[0] <= '9' {
		return m, notMark.With(words.Quote(first))
	}
	if hasSteps {
		first, rest, _ = strings.Cut(rest, ":")
	}
	m = mark{steps: steps, text: strings.TrimSpace(rest)}
	if len([]rune(m.text)) > longestLabel {
		return m, labelTooLong.With(longestLabel)
	}
	for _, name := range strings.SplitN(strings.ReplaceAll(first, "→", "->"), "->", 2) {
		thing, cause := c.ParseThing(name)
		if cause != "" {
			return m, cause
		}
		m.things = append(m.things, thing)
	}
	if len(m.things) > 1 && slices.ContainsFunc(m.things, isLine) {
		return m, arrowToCode
	}
	return m, ""
}

func (m *mark) showsAt(step, last int) bool {
	return m.steps.Has(step) || m.steps.First == lab.End && step == last
}

func (c *Cut) marksAt(now Moment) (marks []mark) {
	if now.Lit != nil {
		marks = append(marks, mark{things: []lab.Thing{*now.Lit}, lit: true})
	}
	for _, m := range c.marks {
		if m.showsAt(now.Step, now.Last) {
			marks = append(marks, m)
		}
	}
	return marks
}

// MarkedSteps lists the steps at which a mark comes, where the last step is given.
func (c *Cut) MarkedSteps(last int) (steps []int) {
	for _, m := range c.marks {
		if m.steps != Whole {
			steps = append(steps, min(m.steps.First, last))
		}
	}
	return steps
}

// checkMark finds what only the whole run can tell.
func (c *Cut) checkMark(m mark, samples []Sample, length int) words.Phrase {
	if m.steps.passes(length) {
		return markOutsideRun.With(length)
	}
	if !isLine(m.things[0]) {
		return ""
	}
	line := m.things[0].At[0]
	if last := c.lastLine(samples); line < 1 || line > last {
		return noSuchLine.With(line, last)
	}
	return ""
}
