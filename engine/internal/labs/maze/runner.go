package maze

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

// A runner is one algorithm in the maze. It keeps no history: to go back it starts again.
type runner interface {
	reset()
	// advance makes up to n steps, and adds those worth jumping to, counted from offset.
	advance(n, offset int, events *lab.Events)
	status() status
	route() rules.Route
	// tile is where it stands, or the one in hand.
	tile() rules.Pos
	// firstAt is the step that first reaches a tile, or −1. It may leave the runner at any step.
	firstAt(p rules.Pos) int
	// question is about what follows the step that the figure is at, and nil if there is nothing to ask.
	question(step int) *question

	lines() (count int, beats []int)
	paint(v *view)
	// explain fills in the panels. The run itself narrates the first and last step.
	explain(f *lab.Frame)
	opening() phrase
	ending() phrase
}

// status is how far a runner has got.
type status struct {
	steps, seen   int
	done, reached bool
}

func (r *run) newRunner(i int) runner {
	var made runner
	switch a := r.algorithms[i]; a.kind {
	case searchKind:
		return &searcher{board: r.board, Search: rules.NewSearch(r.grid, a.method)} // which starts reset
	case followerKind:
		var own []rules.Rule
		if i == r.firstFollower() {
			own = r.rule
		}
		made = newFollower(r.board, a.hand, own)
	case walkerKind:
		made = newWalker(r.board, a.strategy, a.hand)
	case manualKind:
		w := newWalker(r.board, rules.ByHand, rules.Up)
		w.Orders, _ = rules.ReadMoves(r.walked)
		made = w
	case mouseKind:
		made = &mouse{board: r.board, log: r.log}
	}
	made.reset()
	return made
}

// firstFollower is the runner that the option rule is for, or −1.
func (r *run) firstFollower() int {
	return slices.IndexFunc(r.algorithms, func(a *algorithm) bool { return a.kind == followerKind })
}

// ownRules are those that a runner follows in place of its algorithm's, or nil.
func (r *run) ownRules(i int) []rules.Rule {
	if w, ok := r.runners[i].(*follower); ok && w.own {
		return w.Rules
	}
	return nil
}

// algo is what a runner runs. With the reader's own rules it is no longer the algorithm that they replace.
func (r *run) algo(i int) lab.Item {
	if r.ownRules(i) != nil {
		return lab.Item{Value: "rule", Label: ruleLabel}
	}
	return r.algorithms[i].item()
}

func (r *run) name(i int) phrase { return r.algo(i).Label }

// where is the tile that the step is about, in a pane as a view counts them.
func (r *run) where(pane int) rules.Pos {
	switch {
	case !r.ready():
		return r.grid.Start
	case r.phase == carving:
		return r.replay.At
	case pane == 0:
		return r.runners[r.focus].tile()
	}
	return r.runners[pane-1].tile()
}

// jumpTo goes to the step at which a runner first reaches a tile.
func (r *run) jumpTo(i int, p rules.Pos) lab.Reaction {
	one := r.runners[i]
	was := one.status().steps
	first := one.firstAt(p)
	if one.status().steps != was {
		one.reset()
		one.advance(was, 0, new(lab.Events))
	}
	return lab.Reaction{Jump: first >= 0, Step: r.prelude + first}
}
