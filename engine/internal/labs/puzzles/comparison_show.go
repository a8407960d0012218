package puzzles

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/puzzles/rules"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

func (c *comparison) Show(f *lab.Frame) {
	area := views.Paper(f)
	next := c.leader(c.step)
	told := c.leader(c.step - 1)
	if f.SubStep > 0 {
		told = next
	}
	for i, s := range [2]*solution{c.right, c.wrong} {
		lines := 0
		if s == next {
			lines = f.SubStep
		}
		inside := c.paintCard(f, halfOf(area, i), s)
		s.Paint(f, inside, min(c.right.Unit(f.Shown, inside), c.wrong.Unit(f.Shown, inside)), lines, s == next)
	}
	told.Explain(f, f.SubStep)
	switch {
	case c.step == c.length():
		f.Sentence = c.verdict()
		f.Code = c.wrong.Code(inspect.Line{})
	case f.SubStep == 0 && c.step > 0 && c.step == c.parting:
		f.Sentence = theyPart.Then(f.Sentence)
	case told == c.right:
		f.Sentence = rightOne.Then(f.Sentence)
	}
	if next == c.wrong {
		next.Quiz(f, wrongOne)
	} else {
		next.Quiz(f, rightOne)
	}
}

// The measures of the two programs' cards.
const (
	sideBySide  = 1.9 // in a picture that is so many times as wide as it is high
	cardHeading = 22
	cardPadding = 6
)

// height is what both cards need.
func (c *comparison) height(shown lab.Shown, width float64) float64 {
	const narrowestHalf, highest = 260, 480
	card := func(width float64) float64 {
		width -= 2 * cardPadding
		return max(c.right.HeightWithin(shown, width), c.wrong.HeightWithin(shown, width)) + cardHeading + cardPadding
	}
	width -= 2 * views.Margin
	if half := (width - views.Margin) / 2; half >= narrowestHalf {
		return min(card(half), width/sideBySide-1) + 2*views.Margin
	}
	return min(2*card(width)+3*views.Margin, highest)
}

// halfOf is the first or the second half of an area: side by side if it is wide, and else one above the other.
func halfOf(area draw.Rect, i int) draw.Rect {
	if area.W > sideBySide*area.H {
		area.X += float64(i) * (area.W + views.Margin) / 2
		area.W = (area.W - views.Margin) / 2
	} else {
		area.Y += float64(i) * (area.H + views.Margin) / 2
		area.H = (area.H - views.Margin) / 2
	}
	return area
}

// paintCard heads one program's half of the picture, and returns the rest of it.
func (c *comparison) paintCard(f *lab.Frame, half draw.Rect, s *solution) draw.Rect {
	name := rightName
	role := draw.Good
	if s == c.wrong {
		name = wrongName
		role = draw.Bad
	}
	f.Card(half)
	if s == c.wrong && c.parting > 0 && c.step >= c.parting {
		f.Rect(half.Inset(1), 8, draw.Stroke(draw.Bad, 1.5))
	}
	f.Verdict(draw.Rect{X: half.X + cardPadding, Y: half.Y + cardPadding, W: 14, H: 14}, s == c.right)
	middle := half.Y + cardPadding + 7
	f.Label(draw.Point{X: half.X + cardPadding + 18, Y: middle}, name, draw.Type{Size: 13, Role: role, Font: draw.Bold})
	status := words.Phrase("")
	ink := draw.Type{Size: 12, Role: draw.Muted, Align: draw.Right}
	s.At(0, func(*inspect.Step) {
		if calls := s.solver.Machine().Calls.Count; calls > 0 {
			status = callCount.With(calls)
		}
	})
	if s.Next() == nil && (c.step > s.Step() || status == "") {
		status = outcome(s, 14).Then(status)
	}
	if c.step == c.length() {
		ink.Role = role
		ink.Font = draw.Bold
	}
	f.Label(draw.Point{X: half.X + half.W - cardPadding - 2, Y: middle}, status, ink)
	return draw.Rect{
		X: half.X + cardPadding,
		Y: half.Y + cardHeading + 2,
		W: half.W - 2*cardPadding,
		H: half.H - cardHeading - cardPadding,
	}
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

func (c *comparison) verdict() words.Phrase {
	const longest = 22
	right, wrong := outcome(c.right, longest), outcome(c.wrong, longest)
	calls := c.right.solver.Machine().Calls.Count
	wrongCalls := c.wrong.solver.Machine().Calls.Count
	switch {
	case c.parting == 0:
		return neverPart.With(right)
	case c.right.solver.Outcome() != c.wrong.solver.Outcome():
		return outcomesDiffer.With(right, wrong)
	case calls != wrongCalls:
		return costsMore.With(right, calls, wrongCalls)
	}
	return luckyThisTime.With(right)
}
