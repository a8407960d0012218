package maze

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

// The kinds of line in a follower's code.
const (
	atLoop = iota
	atSide
	atTest
	atTurn
	atStep
)

// A moment is the walker just after one line of the shown code.
type moment struct {
	line        int
	from, pos   rules.Pos
	facing, dir rules.Dir // facing is at the top of the loop
	tried       int       // how many of the rules have been tried
	applies     bool      // whether the last of them does
	turns       int       // turns on the spot earlier in this move
}

// looped reports whether the code is a loop over the eight directions, and not a test for each rule.
func (w *follower) looped() bool { return !w.own && w.grid.Turn == rules.Eighth }

// firstSide is the first rule that needs a direction worked out before the tests, or −1.
func (w *follower) firstSide() int {
	for i, rule := range w.Rules {
		if rule.OnlyTurns || w.looped() {
			break
		} else if rule.Side != rules.Up {
			return i
		}
	}
	return -1
}

// moments follows line by line a move that can be made.
func (w *follower) moments(pos rules.Pos, dir rules.Dir) (all []moment) {
	m := moment{from: pos, pos: pos, dir: dir}
	add := func(line int) {
		m.line = line
		all = append(all, m)
	}
	for ; ; m.turns++ {
		m.facing = m.dir
		m.tried = 0
		m.applies = false
		if w.firstSide() >= 0 {
			add(atSide)
		}
		first := w.grid.FirstRule(w.Rules, pos, m.dir)
		for m.tried <= first {
			m.applies = m.tried == first
			m.tried++
			if !w.Rules[m.tried-1].OnlyTurns {
				add(atTest)
			}
		}
		rule := w.Rules[first]
		m.dir = m.dir.Plus(rule.Side)
		if rule.Side != rules.Up {
			add(atTurn)
		}
		if !rule.OnlyTurns {
			m.pos = w.grid.Next(pos, m.dir)
			add(atStep)
			return all
		}
	}
}

func (w *follower) lines() (count int, beats []int) {
	moments := w.moments(w.Pos, w.Last.Dir)
	for i, m := range moments {
		if m.line == atTurn && w.Rules[m.tried-1].OnlyTurns {
			beats = append(beats, i+1)
		}
	}
	return len(moments), beats
}

// moment is the line to show: one of the next move, or else the last of the move just made.
func (w *follower) moment(subStep int) moment {
	step := len(w.Route)
	before := w.grid.Heading
	switch {
	case subStep > 0:
		return w.moments(w.Pos, w.Last.Dir)[subStep-1]
	case step == 0:
		return w.atRest()
	case step > 1:
		before = w.Route[step-2]
	}
	moments := w.moments(w.grid.Next(w.Pos, w.Last.Dir.Back()), before)
	return moments[len(moments)-1]
}

// atRest is the top of the loop, before any test of the next move.
func (w *follower) atRest() moment {
	return moment{from: w.Pos, pos: w.Pos, facing: w.Last.Dir, dir: w.Last.Dir}
}

// formula is the arithmetic of a turn, on a name or a number.
func (w *follower) formula(side rules.Dir, dir phrase) phrase {
	template := "({0} + {1}) % {2}"
	n := w.number(side)
	if side == rules.Up {
		return dir
	} else if side > rules.Down {
		template = "({0} - {1} + {2}) % {2}"
		n = w.number(rules.DirCount - side)
	}
	return phrase(words.Fill(template, dir, n, w.number(rules.DirCount)))
}

// sum is the formula with a number in it, and what it comes to.
func (w *follower) sum(side, facing rules.Dir) phrase {
	formula := w.formula(side, words.Number(w.number(facing)))
	if side == rules.Up {
		formula = "dir"
	}
	return formula + " = " + words.Number(w.number(facing.Plus(side)))
}

// code writes the rules out. A line's name is its kind, and its rule's number.
func (w *follower) code() string {
	if w.looped() {
		side := pick(w.hand == rules.Right, "dir - 2 + i", "dir + 2 - i")
		return strings.Replace(eightWayCode, "SIDE", string(side), 1)
	}
	var sides, tests, otherwise string
	unreachable := false
	for i, rule := range w.Rules {
		name := strings.ReplaceAll(rules.Names[rule.Index()], "-", "_")
		formula := w.formula(rule.Side, "dir")
		template := sideRuleCode
		switch {
		case unreachable:
			template = "  // {1}: never reached\n"
		case rule.OnlyTurns:
			template = string(pick(i > 0, "  else\n  ", "")) + "  dir = {2}; @3.{3}\n"
			unreachable = true
		case rule.Side == rules.Up:
			template = aheadRuleCode
		case !strings.Contains(sides, " "+name+" "):
			sides += "  int " + name + " = " + string(formula+pick(sides == "", "; @1.0\n", ";\n"))
		}
		tests += withBraces(words.Fill(template, otherwise, name, formula, i+1))
		otherwise = "else "
	}
	return "while (pos != goal) { @0.0\n" + sides + tests + "}"
}

func withBraces(code string) string {
	return strings.ReplaceAll(strings.ReplaceAll(code, "<", "{"), ">", "}")
}
