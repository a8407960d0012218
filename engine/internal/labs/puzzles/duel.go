package puzzles

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/puzzles/rules"
	"github.com/stepgrid/stepgrid/engine/internal/program/machine"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// duel runs a mistaken program beside the right one, move for move. Its last step compares their outcomes.
type duel struct {
	pitfall      string
	right, wrong *solution
	step         int

	// The scouts are the same two programs. They run ahead, unwatched, until they part or end.
	// There are none where only the closing moves can differ.
	scouts  [2]rules.Solver
	scouted int
	safe    int // the moves that need no comparing
	parting int // 0 if they have not parted
}

func (d *duel) Abilities() lab.Abilities {
	return lab.Abilities{
		Lines:    d.Lines,
		Events:   d.Events,
		StopsAt:  d.StopsAt,
		Progress: d.Progress,
		Handle:   d.Handle,
		Holds:    d.Holds,
		Readings: d.Readings,
	}
}

func newDuel(pitfall string, right, wrong *solution) *duel {
	d := &duel{pitfall: pitfall, right: right, wrong: wrong, safe: wrong.solver.SafeMoves()}
	if d.safe != rules.AllMoves {
		d.scouts = [2]rules.Solver{right.input.solverOf(""), right.input.solverOf(pitfall)}
		machine.Begin(d.scouts[0])
		machine.Begin(d.scouts[1])
	}
	return d
}

func (d *duel) scout(upTo int) {
	right, wrong := d.scouts[0], d.scouts[1]
	for right != nil && d.scouted < upTo {
		moves := max(min(d.safe, upTo)-d.scouted, 1)
		d.scouted += moves
		made, alsoMade := right.Run(moves), wrong.Run(moves)
		if made != alsoMade || right.Stance() != wrong.Stance() {
			d.parting = d.scouted
		}
		if d.parting > 0 || made == 0 {
			d.scouts, right = [2]rules.Solver{}, nil
		}
	}
}

// length is the step of the verdict, once both programs have ended; until then, lab.End.
func (d *duel) length() int {
	if d.right.Next() != nil || d.wrong.Next() != nil {
		return lab.End
	}
	return max(d.right.Step(), d.wrong.Step()) + 1
}

func (d *duel) Advance(n int) (made int, ended bool) {
	from, to := d.step, d.step+n
	d.scout(to)
	d.right.Advance(to - d.right.Step())
	d.wrong.Advance(to - d.wrong.Step())
	d.step = min(to, d.length())
	if d.parting == 0 && d.length() != lab.End && d.right.solver.Outcome() != d.wrong.solver.Outcome() {
		d.parting = d.right.Step()
	}
	return d.step - from, d.step == d.length()
}

// Rewind brings both to the later of the steps that they can go back to.
func (d *duel) Rewind(step int) int {
	d.step = 0
	for _, s := range [2]*solution{d.right, d.wrong} {
		if s.Step() > step {
			d.step = max(d.step, s.Rewind(step))
		} else {
			d.step = max(d.step, s.Step())
		}
	}
	d.right.Advance(d.step - d.right.Step())
	d.wrong.Advance(d.step - d.wrong.Step())
	return d.step
}

// leader is the program whose move from a step is told: the mistaken one, while it has anything to do.
func (d *duel) leader(from int) *solution {
	if d.wrong.Step() == from && d.wrong.Next() != nil && len(d.wrong.Next().Lines) > 0 || d.wrong.Step() > from && d.wrong.Told() {
		return d.wrong
	}
	return d.right
}

func (d *duel) Lines() (count int, beats []int) { return d.leader(d.step).Lines() }

func (d *duel) Holds() bool { return d.leader(d.step).Holds() }

func (d *duel) Handle(e lab.Event) lab.Reaction {
	if e.Kind == lab.Change && d.step+1 == d.length() {
		return lab.Reaction{Jump: true, Step: d.length()}
	}
	return d.leader(d.step).Handle(e)
}

func (d *duel) Events() lab.Events {
	if d.parting == 0 {
		return nil
	}
	return lab.Events{int32(d.parting)}
}

func (d *duel) Readings() []lab.Reading { return d.right.Readings() }

// Progress is that of the program that is still running.
func (d *duel) Progress() words.Phrase {
	if d.right.Next() == nil {
		return d.wrong.Progress()
	}
	return d.right.Progress()
}

func (d *duel) StopsAt() int { return d.parting }

func (d *duel) Show(f *lab.Frame) {
	area, next, told := views.Paper(f), d.leader(d.step), d.leader(d.step-1)
	if f.SubStep > 0 {
		told = next
	}
	for i, s := range [2]*solution{d.right, d.wrong} {
		half := draw.Rect{X: area.X, Y: area.Y + float64(i)*(area.H+views.Margin)/2, W: area.W, H: (area.H - views.Margin) / 2}
		if area.W > 1.9*area.H {
			half = draw.Rect{X: area.X + float64(i)*(area.W+views.Margin)/2, Y: area.Y, W: (area.W - views.Margin) / 2, H: area.H}
		}
		lines := 0
		if s == next {
			lines = f.SubStep
		}
		inside := d.paintCard(f, half, s)
		s.Paint(f, inside, min(d.right.Unit(inside), d.wrong.Unit(inside)), lines, s == next)
	}
	switch told.Explain(f, f.SubStep); {
	case d.step == d.length():
		f.Sentence, f.Code = d.verdict(), d.wrong.Code(machine.Line{})
	case f.SubStep == 0 && d.step > 0 && d.step == d.parting:
		f.Sentence = theyPart.Then(f.Sentence)
	case told == d.right:
		f.Sentence = rightOne.Then(f.Sentence)
	}
	if next == d.wrong {
		next.Quiz(f, wrongOne)
	} else {
		next.Quiz(f, rightOne)
	}
}

// paintCard heads one program's half of the picture, and returns the rest of it.
func (d *duel) paintCard(f *lab.Frame, half draw.Rect, s *solution) draw.Rect {
	const heading, padding = 22, 6
	name, role := rightName, draw.Good
	if s == d.wrong {
		name, role = wrongName, draw.Bad
	}
	f.Card(half)
	if s == d.wrong && d.parting > 0 && d.step >= d.parting {
		f.Rect(half.Inset(1), 8, draw.Stroke(draw.Bad, 1.5))
	}
	f.Verdict(draw.Rect{X: half.X + padding, Y: half.Y + padding, W: 14, H: 14}, s == d.right)
	f.Label(draw.Point{X: half.X + padding + 18, Y: half.Y + padding + 7}, name, draw.Type{Size: 13, Role: role, Font: draw.Bold})
	status, ink := words.Phrase(""), draw.Type{Size: 12, Role: draw.Muted, Align: draw.Right}
	s.At(0, func(machine.Moment) {
		if calls := s.Machine.Calls.Count; calls > 0 {
			status = callCount.With(calls)
		}
	})
	if s.Next() == nil && (d.step > s.Step() || status == "") {
		status = outcome(s, 14).Then(status)
	}
	if d.step == d.length() {
		ink.Role, ink.Font = role, draw.Bold
	}
	f.Label(draw.Point{X: half.X + half.W - padding - 2, Y: half.Y + padding + 7}, status, ink)
	return draw.Rect{X: half.X + padding, Y: half.Y + heading + 2, W: half.W - 2*padding, H: half.H - heading - padding}
}

func outcome(s *solution, longest int) words.Phrase {
	switch o := s.solver.Outcome(); {
	case o.Failure == rules.Crashed:
		return crashes
	case o.Failure == rules.GaveUp:
		return isStopped
	case len(o.Answer) > longest:
		return prints.With(o.Answer[:longest-1] + "…")
	default:
		return prints.With(o.Answer)
	}
}

func (d *duel) verdict() words.Phrase {
	const longest = 22
	right, wrong := outcome(d.right, longest), outcome(d.wrong, longest)
	calls, wrongCalls := d.right.Machine.Calls.Count, d.wrong.Machine.Calls.Count
	switch {
	case d.parting == 0:
		return neverPart.With(right)
	case d.right.solver.Outcome() != d.wrong.solver.Outcome():
		return outcomesDiffer.With(right, wrong)
	case calls != wrongCalls:
		return costsMore.With(right, calls, wrongCalls)
	}
	return luckyThisTime.With(right)
}

func (d *duel) Result(w *jsonout.Writer) {
	d.right.Result(w)
	w.Key("pitfall").Object(func() {
		w.Key("name").String(d.pitfall)
		if d.wrong.Result(w); d.parting > 0 {
			w.Key("partsAt").Int(d.parting)
		}
	})
}

// Report is the judge's answer, and a line about the mistake.
func (d *duel) Report() words.Phrase {
	verdict := d.verdict()
	if d.parting > 0 {
		verdict = partAt.With(d.parting).Then(verdict)
	}
	return words.Phrase("{0}{1}\n").With(d.right.Report(), verdict)
}
