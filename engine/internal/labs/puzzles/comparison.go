package puzzles

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/puzzles/rules"
	"github.com/stepgrid/stepgrid/engine/internal/labs/puzzles/rules/machine"
)

// comparison runs a mistaken program beside the right one, move for move. Its last step compares their outcomes.
type comparison struct {
	pitfall      string
	right, wrong *solution
	step         int

	ahead   *lookahead // nil once it has ended, or where only the closing moves can differ
	parting int        // the step at which they first differ; 0 if they have not
}

// lookahead is the same two programs. They run ahead of those on show, unwatched, until they part or end.
type lookahead struct {
	right, wrong rules.Solver
	step         int
	safe         int // the moves that need no comparing
}

func (c *comparison) Abilities() lab.Abilities {
	return lab.Abilities{
		Lines:          c.lines,
		Events:         c.events,
		StopsAt:        c.stopsAt,
		Progress:       c.progress,
		Handle:         c.handle,
		AwaitsAnswer:   c.awaitsAnswer,
		Readings:       c.readings,
		QuizzesInRange: true,
		Parts:          c.right.Parts,
		Kinds:          c.right.Kinds,
		Height:         c.height,
	}
}

func newComparison(pitfall string, right, wrong *solution) *comparison {
	c := &comparison{pitfall: pitfall, right: right, wrong: wrong}
	if safe := wrong.solver.SafeMoves(); safe != rules.AllMoves {
		c.ahead = &lookahead{right: right.input.solverOf(""), wrong: right.input.solverOf(pitfall), safe: safe}
		machine.Begin(c.ahead.right)
		machine.Begin(c.ahead.wrong)
	}
	return c
}

func (c *comparison) findParting(upTo int) {
	for c.ahead != nil && c.ahead.step < upTo {
		a := c.ahead
		moves := max(min(a.safe, upTo)-a.step, 1)
		a.step += moves
		made := a.right.Run(moves)
		if made != a.wrong.Run(moves) || a.right.Fingerprint() != a.wrong.Fingerprint() {
			c.parting = a.step
		}
		if c.parting > 0 || made == 0 {
			c.ahead = nil
		}
	}
}

// length is the step of the verdict, once both programs have ended; until then, lab.End.
func (c *comparison) length() int {
	if c.right.Next() != nil || c.wrong.Next() != nil {
		return lab.End
	}
	return max(c.right.Step(), c.wrong.Step()) + 1
}

func (c *comparison) Advance(n int) (made int, ended bool) {
	from, to := c.step, c.step+n
	c.findParting(to)
	c.right.Advance(to - c.right.Step())
	c.wrong.Advance(to - c.wrong.Step())
	c.step = min(to, c.length())
	if c.parting == 0 && c.length() != lab.End && c.right.solver.Outcome() != c.wrong.solver.Outcome() {
		c.parting = c.right.Step()
	}
	return c.step - from, c.step == c.length()
}

// Rewind brings both to the later of the steps that they can go back to.
func (c *comparison) Rewind(step int) int {
	c.step = 0
	for _, s := range [2]*solution{c.right, c.wrong} {
		if s.Step() > step {
			c.step = max(c.step, s.Rewind(step))
		} else {
			c.step = max(c.step, s.Step())
		}
	}
	c.right.Advance(c.step - c.right.Step())
	c.wrong.Advance(c.step - c.wrong.Step())
	return c.step
}

// leader is the program whose move from a step is told: the mistaken one, while it has anything to do.
func (c *comparison) leader(from int) *solution {
	next := c.wrong.Next()
	willRunLines := c.wrong.Step() == from && next != nil && next.Lines > 0
	hasRunLines := c.wrong.Step() > from && c.wrong.stepper.RanLines()
	if willRunLines || hasRunLines {
		return c.wrong
	}
	return c.right
}

func (c *comparison) lines() (count int, beats []int) { return c.leader(c.step).Lines() }

func (c *comparison) awaitsAnswer() bool { return c.leader(c.step).AwaitsAnswer() }

func (c *comparison) handle(e lab.Event) lab.Reaction {
	if e.Kind == lab.Change && c.step+1 == c.length() && !e.AtEnd {
		return lab.Reaction{Jump: true, Step: c.length()}
	}
	return c.leader(c.step).Handle(e)
}

func (c *comparison) events() lab.Events {
	if c.parting == 0 {
		return nil
	}
	return lab.Events{int32(c.parting)}
}

func (c *comparison) readings() []lab.Reading { return c.right.readings() }

// progress is that of the program that is still running.
func (c *comparison) progress() words.Phrase {
	if c.right.Next() == nil {
		return c.wrong.progress()
	}
	return c.right.progress()
}

func (c *comparison) stopsAt() int { return c.parting }

func (c *comparison) Result(w *jsonout.Writer) {
	c.right.Result(w)
	w.Key("pitfall").Object(func() {
		w.Key("name").String(c.pitfall)
		c.wrong.writeOutcome(w)
		if c.parting > 0 {
			w.Key("partsAt").Int(c.parting)
		}
	})
}

// Report is the judge's answer, and a line about the mistake.
func (c *comparison) Report() words.Phrase {
	verdict := c.verdict()
	if c.parting > 0 {
		verdict = partAt.With(c.parting).Then(verdict)
	}
	return words.Phrase("{0}{1}\n").With(c.right.Report(), verdict)
}
