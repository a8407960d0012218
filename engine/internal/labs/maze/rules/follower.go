package rules

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// Rule is one case of a wall follower: if the tile to a Side is open, turn there
// and step; or with OnlyTurns, turn there whatever it is. Up is ahead.
type Rule struct {
	Side      Dir
	OnlyTurns bool
}

// MaxListLength is the length of the longest list of rules.
const MaxListLength = 12

// Names are the rules as users write them: those that step, by Side, and then those that turn.
var Names = []string{
	"ahead", "ahead-left", "left", "back-left", "back", "back-right", "right", "ahead-right",
	"turn-left", "turn-back", "turn-right",
}

// Index is the rule's place in Names.
func (r Rule) Index() int {
	if r.OnlyTurns {
		return int(DirCount + r.Side/2 - 1)
	}
	return int(r.Side)
}

// ByIndex is the inverse of Index.
func ByIndex(i int) Rule {
	if d := Dir(i); d >= DirCount {
		return Rule{Side: 2 * (d - DirCount + 1), OnlyTurns: true}
	}
	return Rule{Side: Dir(i)}
}

// ForHand keep the wall on one side. With eight directions they try each from that side round to the other.
func ForHand(g *Grid, hand Dir) (rules []Rule) {
	if g.Turn == Quarter {
		return []Rule{{Side: hand}, {Side: Up}, {Side: hand.Back(), OnlyTurns: true}}
	}
	for i := range DirCount {
		if hand == Left {
			i = -i
		}
		rules = append(rules, Rule{Side: hand.Plus(i)})
	}
	return rules
}

// ReadList reads names parted by commas or spaces. A diagonal needs eight directions.
func ReadList(list string, turn Dir) (rules []Rule, problem *words.Problem) {
	for _, name := range strings.Fields(strings.ReplaceAll(strings.ToLower(list), ",", " ")) {
		i := slices.Index(Names, name)
		switch {
		case i < 0:
			return nil, words.BadOption("rule", unknownRule.With(words.Quote(name), words.Advise(name, Names)))
		case len(rules) == MaxListLength:
			return nil, words.BadOption("rule", tooManyRules.With(MaxListLength))
		case ByIndex(i).Side%turn != 0:
			return nil, words.BadOption("rule", needsDiagonals.With(words.Quote(name)))
		}
		rules = append(rules, ByIndex(i))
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
