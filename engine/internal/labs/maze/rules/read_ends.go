package rules

import "github.com/stepgrid/stepgrid/engine/internal/base/words"

// ends gathers the start and goals that a text marks.
type ends struct {
	start     Pos
	startLine int
	goals     []Pos
}

func (e *ends) note(isStart bool, p Pos, line int) *words.Problem {
	switch {
	case !isStart:
		e.goals = append(e.goals, p)
	case e.startLine > 0:
		return words.BadLine(line, secondStart.With(e.startLine))
	default:
		e.start, e.startLine = p, line
	}
	return nil
}

// place sets the start and goals, taking the format's own where none are marked, and gives the account.
func (e *ends) place(g *Grid, format words.Phrase, start Pos, goals ...Pos) *Reading {
	rows, cols := g.Cells()
	g.Start = e.start
	if e.startLine == 0 {
		g.Start = start
	}
	if e.goals != nil {
		goals = e.goals
	}
	g.SetGoals(goals...)
	return &Reading{Grid: g, Account: format.With(cols, rows), MarksStart: e.startLine > 0, MarksGoal: e.goals != nil}
}

// keepEndsApart says which end the text lacks, and moves that one if it fell on the other.
func (r *Reading) keepEndsApart() {
	g := r.Grid
	if r.MarksStart == r.MarksGoal {
		return
	}
	var other Pos
	if g.IsGoal(g.Start) && !g.Thin {
		first, last := g.usualEnds(false)
		other = last
		if last == g.Start {
			other = first
		}
	}
	if r.MarksStart {
		r.Account = r.Account.Then(assumedGoal)
		if other != 0 {
			g.SetGoals(other)
		}
		return
	}
	r.Account = r.Account.Then(assumedStart)
	if other != 0 {
		g.Start = other
	}
}

// gaps lists up to three open tiles of the border, in reading order.
func (g *Grid) gaps() (gaps []Pos) {
	for row := range g.Rows {
		step := max(g.Cols-1, 1)
		if row == 0 || row == g.Rows-1 {
			step = 1
		}
		for col := 0; col < g.Cols && len(gaps) < 3; col += step {
			if g.Open(g.At(row, col)) {
				gaps = append(gaps, g.At(row, col))
			}
		}
	}
	return gaps
}

// walledIn reports whether wall fills the border, but for a gap or two.
func (g *Grid) walledIn() bool { return len(g.gaps()) <= 2 && min(g.Rows, g.Cols) > 2 }

// usualEnds are the first and last open tile, or with byGaps the gaps in the border. Both are 0 if all is wall.
func (g *Grid) usualEnds(byGaps bool) (start, goal Pos) {
	goal = Pos(g.Size() - 1)
	for goal > 0 && !g.Open(goal) {
		goal--
	}
	for start < goal && !g.Open(start) {
		start++
	}
	switch gaps := g.gaps(); {
	case !byGaps || !g.walledIn():
	case len(gaps) == 2:
		return gaps[0], gaps[1]
	case len(gaps) == 1 && gaps[0] != goal:
		return gaps[0], goal
	}
	return start, goal
}
