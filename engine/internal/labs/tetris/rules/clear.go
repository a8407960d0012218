package rules

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/srs"
)

// TallestClear is the limit on a stack for which a perfect clear is sought.
const TallestClear = 14

// Height is that of the stack.
func (b Board) Height() int { return len(b.Lines()) }

// Finder starts the search for a perfect clear, in a guideline game on the usual well whose piece
// has not moved.
func (g *Game) Finder() *srs.Finder {
	var pieces []srs.Piece
	for _, brick := range append([]*Brick{g.Held, g.Falling.Brick}, g.Foreseen()...) {
		if brick != nil {
			pieces = append(pieces, srs.Piece(brick.Number))
		}
	}
	return srs.NewFinder(srs.Field(g.Board.columns[2:]), pieces)
}

// Replay writes the keys that make the placements from this game.
func (g *Game) Replay(placements []srs.Placement) (replay string) {
	var game Game
	var a Attempt
	game.CopyFrom(g)
	for _, p := range placements {
		var keys []Key
		if game.Falling.Brick.Number != int(p.Piece) {
			keys = append(keys, Hold)
			game.Press(Hold, &a)
		}
		var goal Blocks
		for i, cell := range p.Cells() {
			goal[i] = Point{cell.X + 1, game.Board.Rows - cell.Y}
		}
		route := game.Board.route(game.Falling, goal)
		for _, key := range route {
			game.Press(key, &a)
		}
		replay += " " + Write(append(keys, route...))
	}
	return replay
}

// route finds the fewest keys that bring a pose onto the goal and lock it. Going all the way down counts as one.
func (b Board) route(from Pose, goal Blocks) []Key {
	type way struct {
		pose Pose
		keys []Key
	}
	seen := make([]bool, 4*(b.Cols+4)*(b.Rows+4))
	ways := []way{{pose: from}}
	try := func(w way, to Pose, key Key, times int) {
		if at := &seen[(to.Y*(b.Cols+4)+to.X+1)*4+to.Rot]; !*at {
			*at = true
			ways = append(ways, way{to, slices.Concat(w.keys, slices.Repeat([]Key{key}, times))})
		}
	}
	for i := 0; i < len(ways); i++ {
		w := ways[i]
		landing := b.Landing(w.pose)
		if landing.Blocks().Covers(goal) {
			return append(w.keys, Drop)
		}
		try(w, landing, Down, landing.Y-w.pose.Y)
		for _, key := range [...]Key{Clockwise, Anticlockwise, ShiftLeft, ShiftRight, Down} {
			for _, to := range Tests(w.pose, key) {
				if b.GetAround(to) == Empty {
					try(w, to, key, 1)
					break
				}
			}
		}
	}
	panic("tetris: the finder placed a piece where no keys lead")
}

// Write is keys as a replay, with repeats counted.
func Write(keys []Key) (replay string) {
	for len(keys) > 0 {
		count := 1
		for count < len(keys) && keys[count] == keys[0] {
			count++
		}
		replay += keys[0].Text(count)
		keys = keys[count:]
	}
	return replay
}
