package rules

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// Rule is one case of a wall follower: if the tile to a Side is open, turn there
// and step; or with OnlyTurns, turn there whatever it is. Up is ahead.
type Rule struct {
	Side      Dir
	OnlyTurns bool
}

// MaxRules is the length of the longest list of rules.
const MaxRules = 12

// RuleNames are the rules as users write them: those that step, by Side, and then those that turn.
var RuleNames = strings.Fields("ahead ahead-left left back-left back back-right right ahead-right turn-left turn-back turn-right")

// Index is the rule's place in RuleNames.
func (r Rule) Index() int {
	if r.OnlyTurns {
		return int(DirCount + r.Side/2 - 1)
	}
	return int(r.Side)
}

// RuleAt is the inverse of Index.
func RuleAt(i int) Rule {
	if d := Dir(i); d >= DirCount {
		return Rule{2 * (d - DirCount + 1), true}
	}
	return Rule{Side: Dir(i)}
}

// HandRules keep the wall on one side. With eight directions they try each from that side round to the other.
func HandRules(g *Grid, hand Dir) (rules []Rule) {
	if g.Turn == 2 {
		return []Rule{{Side: hand}, {Side: Up}, {hand.Back(), true}}
	}
	for i := range DirCount {
		if hand == Left {
			i = -i
		}
		rules = append(rules, Rule{Side: hand.Plus(i)})
	}
	return rules
}

// ReadRules reads names parted by commas or spaces. A diagonal needs eight directions.
func ReadRules(list string, turn Dir) (rules []Rule, problem *words.Problem) {
	for _, name := range strings.Fields(strings.ReplaceAll(text.Lower(list), ",", " ")) {
		i := 0
		for i < len(RuleNames) && RuleNames[i] != name {
			i++
		}
		switch d := RuleAt(i).Side; {
		case i == len(RuleNames):
			return nil, words.BadOption("rule", unknownRule.With(words.Quote(name), words.Advise(name, RuleNames)))
		case len(rules) == MaxRules:
			return nil, words.BadOption("rule", tooManyRules.With(MaxRules))
		case d%turn != 0:
			return nil, words.BadOption("rule", needsDiagonals.With(words.Quote(name)))
		default:
			rules = append(rules, RuleAt(i))
		}
	}
	return rules, nil
}

// FirstRule is the index of the first rule that applies, or −1.
func (g *Grid) FirstRule(rules []Rule, p Pos, facing Dir) int {
	for i, rule := range rules {
		if rule.OnlyTurns || g.CanGo(p, facing.Plus(rule.Side)) {
			return i
		}
	}
	return -1
}

// MoveLetters spell a reader's moves, by Dir. The diagonals are the keys at the corners of a keyboard's WASD.
const MoveLetters = "UQLZDCRE"

// ReadMoves reads letters. Dots, commas and white space say nothing.
func ReadMoves(letters string) (route Route, problem *words.Problem) {
	for i, letter := range []rune(text.Lower(letters)) {
		if d := strings.IndexRune("uqlzdcre", letter); d >= 0 {
			route = append(route, Dir(d))
		} else if !strings.ContainsRune("., \t\r\n", letter) {
			return nil, words.BadOption("walk", unknownMove.With(words.Quote(string(letter)), i+1))
		}
	}
	return route, nil
}
