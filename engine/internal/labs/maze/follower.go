package maze

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

// follower is a walker that does the first of its rules that applies.
type follower struct {
	*walker
	own    bool   // the rules are the reader's
	inHand []bool // the wall that its loop follows, once asked for

	undecided bool // a quiz asks for its next move, so the card shows no rule as tried
}

func newFollower(b *board, hand rules.Dir, own []rules.Rule) *follower {
	w := &follower{walker: newWalker(b, rules.WallFollower, hand)}
	w.Rules = rules.ForHand(b.grid, w.hand)
	w.own = own != nil && ruleText(own) != ruleText(w.Rules)
	if w.own {
		w.Rules, w.hand = own, rules.Up
	}
	return w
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

// shown is the moment that the picture has.
func (w *follower) shown(subStep int) moment {
	if w.undecided {
		return w.atRest()
	}
	return w.moment(subStep)
}

func (w *follower) paint(v *view) {
	m := w.shown(v.SubStep)
	inHand := w.wallInHand()
	w.paintWalk(v, func(p rules.Pos) draw.Role {
		if inHand != nil && inHand[p] {
			return inHandRole
		}
		return draw.None
	})
	if m.line == atTest {
		v.probe(m.from, m.facing.Plus(w.Rules[m.tried-1].Side), m.applies)
	}
	v.walker(m.pos, m.dir, w.hand)
}

func (w *follower) explain(f *lab.Frame) {
	m := w.moment(f.SubStep)
	rule := w.Rules[max(m.tried-1, 0)]
	sentence := stepsToSide
	switch {
	case m.line == atSide:
		rule = w.Rules[w.firstSide()]
		sentence = sideIs
	case m.line == atTest:
		sentence = pick(m.applies, sideOpen, sideWall)
	case m.line == atTurn:
		sentence = pick(rule.OnlyTurns, turnsAway, turnsToSide)
	case m.turns > 0:
		sentence = turnsAndSteps
	case rule.Side == rules.Up:
		sentence = stepsAhead
	}
	f.Sentence = sentence.With(
		m.tried, sidePlaces[rule.Side], sideNames[rule.Side], w.sum(rule.Side, m.facing),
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
	w.addShortestKey(f)
	if w.wallInHand() != nil {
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
	case w.Ending != rules.Repeated || !w.shortest.exists:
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
	for d := rules.Up; d < rules.DirCount; d += rules.Quarter {
		if !b.grid.CanGo(p, d) {
			return true
		}
	}
	return false
}
