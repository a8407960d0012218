package maze

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

// noMoves is the option walk before the first move: an empty one would be no walk at all.
const noMoves = "."

// here is the walk on show, and where it has got to. Once an algorithm's is over, the reader's starts afresh.
func (r *run) here() (rules.Route, rules.Pos) {
	one := r.runners[r.focus]
	switch one.(type) {
	case *walker, *follower:
		if r.walking() || !one.status().done {
			return one.route(), one.tile()
		}
	}
	return nil, r.grid.Start
}

func (r *run) hasWalked() bool { return strings.Trim(r.walked, noMoves) != "" }

// endWalk brings back what the walk stood in place of.
func (r *run) endWalk() lab.Reaction {
	if !r.walking() {
		return lab.Reaction{}
	}
	return lab.Reaction{Settings: lab.Unset("walk"), Replaces: r.hasWalked()}
}

// switchTo watches a walk that stands in place of one algorithm. A race or a mouse's run comes back instead.
func (r *run) switchTo(mode lab.Mode) lab.Reaction {
	if mode == lab.Play || r.hasWalked() && len(listed(r.scene)) == 1 && !r.scene.Given("mouse") {
		return lab.Reaction{}
	}
	return r.endWalk()
}

// walk makes up to n moves in one direction. From an earlier step, it takes over there.
func (r *run) walk(d rules.Dir, n int) lab.Reaction {
	route, p := r.here()
	blocked := n > 0 && (r.grid.Exits(p)>>d&1 == 0 || r.grid.IsGoal(p))
	if blocked {
		return lab.Reaction{}
	}
	letters := make([]byte, len(route))
	for i, made := range route {
		letters[i] = rules.MoveLetters[made]
	}
	for ; n > 0 && r.grid.Exits(p)>>d&1 != 0 && !r.grid.IsGoal(p); n-- {
		letters = append(letters, rules.MoveLetters[d])
		p = r.grid.Next(p, d)
	}
	r.lookAt(r.grid, p)
	switch {
	case !r.walking():
		return change("walk", string(pick(len(letters) > 0, phrase(letters), noMoves)))
	case len(letters) == len(route):
		return lab.Reaction{}
	}
	keep := 0
	for keep < min(len(r.walked), len(route)) && r.walked[keep] == letters[keep] {
		keep++
	}
	return lab.Reaction{Move: &lab.Move{Option: "walk", Keep: keep, Add: string(letters[keep:])}}
}

// walkTowards goes in a straight line towards a tapped tile.
func (r *run) walkTowards(to rules.Pos) lab.Reaction {
	_, from := r.here()
	row, col := r.grid.Cell(from)
	toRow, toCol := r.grid.Cell(to)
	best, most := rules.Up, 0
	for d := rules.Up; d < rules.DirCount; d += r.grid.Turn {
		rows, cols := d.Front()
		// How far the tile lies that way, in tenths: a diagonal's length is about 1.4.
		if reach := (rows*(toRow-row) + cols*(toCol-col)) * (10 - 3*int(d%2)); reach > most {
			best, most = d, reach
		}
	}
	return r.walk(best, max(toRow-row, row-toRow, toCol-col, col-toCol))
}
