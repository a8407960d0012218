package maze

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

// follower is a walker that does the first of its rules that applies.
type follower struct {
	*walker
	own    bool      // the rules are the reader's
	card   draw.Rect // where to draw them
	inHand []bool    // the wall that its loop follows, once asked for

	undecided bool // a quiz asks for its next move, so the card shows no rule as tried
}

func newFollower(b *board, place int, own []rules.Rule) *follower {
	w := &follower{walker: newWalker(b, rules.ByRules, [2]rules.Dir{rules.Right, rules.Left}[place])}
	w.Rules = rules.HandRules(b.grid, w.hand)
	if w.own = own != nil && ruleText(own) != ruleText(w.Rules); w.own {
		w.Rules, w.hand = own, rules.Up
	}
	return w
}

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
func (w *follower) looped() bool { return !w.own && w.grid.Turn == 1 }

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
		if m.facing, m.tried, m.applies = m.dir, 0, false; w.firstSide() >= 0 {
			add(atSide)
		}
		first := w.grid.FirstRule(w.Rules, pos, m.dir)
		for m.tried <= first {
			m.applies = m.tried == first
			if m.tried++; !w.Rules[m.tried-1].OnlyTurns {
				add(atTest)
			}
		}
		rule := w.Rules[first]
		if m.dir = m.dir.Plus(rule.Side); rule.Side != rules.Up {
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
	step, before := len(w.Route), w.grid.Heading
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
	template, n := "({0} + {1}) % {2}", w.number(side)
	if side == rules.Up {
		return dir
	} else if side > rules.Down {
		template, n = "({0} - {1} + {2}) % {2}", w.number(rules.DirCount-side)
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
		return strings.Replace(eightWayCode, "SIDE", string(pick(w.hand == rules.Right, "dir - 2 + i", "dir + 2 - i")), 1)
	}
	sides, tests, otherwise, dead := "", "", "", false
	for i, rule := range w.Rules {
		name, template := strings.ReplaceAll(rules.RuleNames[rule.Index()], "-", "_"), sideRuleCode
		switch {
		case dead:
			template = "  // {1}: never reached\n"
		case rule.OnlyTurns:
			template, dead = string(pick(i > 0, "  else\n  ", ""))+"  dir = {2}; @3.{3}\n", true
		case rule.Side == rules.Up:
			template = aheadRuleCode
		case !strings.Contains(sides, " "+name+" "):
			sides += "  int " + name + " = " + string(w.formula(rule.Side, "dir")+pick(sides == "", "; @1.0\n", ";\n"))
		}
		tests += strings.ReplaceAll(strings.ReplaceAll(words.Fill(template, otherwise, name, w.formula(rule.Side, "dir"), i+1), "<", "{"), ">", "}")
		otherwise = "else "
	}
	return "while (pos != goal) { @0.0\n" + sides + tests + "}"
}

// wallInHand is nil unless the walk has ended in a loop along a wall.
func (w *follower) wallInHand() []bool {
	if w.Ending != rules.Repeated || w.own {
		return nil
	}
	if w.inHand == nil {
		w.inHand = w.WallInHand(w.hand)
	}
	return w.inHand
}

func (w *follower) paint(v *view) {
	m, inHand := w.moment(v.SubStep), w.wallInHand()
	if w.undecided {
		m = w.atRest()
	}
	w.paintWalk(v, func(p rules.Pos) draw.Role {
		if inHand != nil && inHand[p] {
			return inHandRole
		}
		return draw.None
	})
	if m.line == atTest {
		v.probe(m.from, m.facing.Plus(w.Rules[m.tried-1].Side), m.applies)
	}
	if v.walker(m.pos, m.dir, w.hand); w.card.W > 0 {
		w.paintCard(v.Frame, &m)
	}
}

func (w *follower) explain(f *lab.Frame) {
	m := w.moment(f.SubStep)
	rule, sentence := w.Rules[max(m.tried-1, 0)], stepsToSide
	switch {
	case m.line == atSide:
		rule, sentence = w.Rules[w.firstSide()], sideIs
	case m.line == atTest:
		sentence = pick(m.applies, sideOpen, sideWall)
	case m.line == atTurn:
		sentence = pick(rule.OnlyTurns, turnsAway, turnsToSide)
	case m.turns > 0:
		sentence = turnsAndSteps
	case rule.Side == rules.Up:
		sentence = stepsAhead
	}
	f.Sentence = sentence.With(m.tried, sidePlaces[rule.Side], sideNames[rule.Side], w.sum(rule.Side, m.facing),
		dirNames[m.facing.Plus(rule.Side)], w.cellText(m.pos), m.turns)
	if w.undecided {
		m = w.atRest()
	}
	line := words.Number(m.line)
	if !w.looped() {
		line += "." + words.Number(m.tried)
	}
	addCode(f, w.code(), string(line))
	w.watch(f, m.pos, m.dir)
	if w.addShortestKey(f); w.wallInHand() != nil {
		addKey(f, inHandName, tileIcons[inHandRole])
	}
}

func (w *follower) opening() phrase {
	if w.own {
		return ownRulesStart.With(w.cellText(w.Pos), dirNames[w.Last.Dir])
	}
	return w.walker.opening()
}

func (w *follower) ending() phrase {
	sentence := circles
	switch inHand := w.wallInHand(); {
	case w.Ending == rules.Stuck && w.grid.Exits(w.Pos) != 0:
		sentence = rulesAreStuck
	case w.Ending != rules.Repeated || !w.solvable:
		return w.walker.ending()
	case w.own:
		sentence = rulesLoop
	case inHand == nil:
	case !inHand[w.grid.At(-1, -1)]:
		sentence = followsIsland
	default:
		sentence = pick(slices.ContainsFunc(w.grid.Goals, w.besideWall), goalOnIsland, goalInTheOpen)
	}
	return sentence.With(w.Period(), sideNames[w.hand], w.cellText(w.Pos))
}

func (b *board) besideWall(p rules.Pos) bool {
	for d := rules.Up; d < rules.DirCount; d += 2 {
		if !b.grid.CanGo(p, d) {
			return true
		}
	}
	return false
}
