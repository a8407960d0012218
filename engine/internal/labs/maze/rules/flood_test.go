package rules

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/stepgrid/stepgrid/engine/internal/base/proptest"
)

func floodValues(w *Walk) (values []int) {
	for p := range w.grid.Size() {
		values = append(values, w.Value(Pos(p)))
	}
	return values
}

// plainFloodFill floods the whole maze each time. It returns the walk, the number of floods and the last one.
func plainFloodFill(g *Grid) (route Route, floods int, values []int) {
	seen := map[Pos]bool{}
	flood := func() {
		values = slices.Repeat([]int{-1}, g.Size())
		for _, p := range g.Goals {
			values[p] = 0
		}
		for queue := slices.Clone(g.Goals); len(queue) > 0; queue = queue[1:] {
			for _, d := range []Dir{Up, Left, Down, Right} {
				to := g.Next(queue[0], d)
				row, col := g.Tile(to)
				if row >= 0 && col >= 0 && row < g.Rows && col < g.Cols && values[to] < 0 && !seen[g.Beside(queue[0], d)] {
					values[to], queue = values[queue[0]]+1, append(queue, to)
				}
			}
		}
		floods++
	}
	pos, facing := g.Start, g.Heading
	descend := func() bool {
		for _, side := range []Dir{Up, Right, Left, Down} {
			if d := facing.Plus(side); values != nil && g.CanGo(pos, d) && values[pos] > 0 && values[g.Next(pos, d)] == values[pos]-1 {
				pos, facing, route = g.Next(pos, d), d, append(route, d)
				return true
			}
		}
		return false
	}
	for !g.IsGoal(pos) {
		for _, d := range []Dir{Up, Left, Down, Right} {
			seen[g.Beside(pos, d)] = !g.Open(g.Beside(pos, d))
		}
		if descend() {
			continue
		}
		flood()
		if !descend() {
			break
		}
	}
	return route, floods, values
}

func agreesWithPlainFloodFill(t rapid.TB, g *Grid) {
	route, floods, values := plainFloodFill(g)
	w := walked(g, FloodFill)
	if !slices.Equal(w.Route, route) || w.Floods != floods || floods > 0 && !slices.Equal(floodValues(w), values) {
		t.Fatalf("%d moves and %d floods, not %d and %d, in\n%s", len(w.Route), w.Floods, len(route), floods, g.Picture(Plain, nil))
	}
}

func TestMendingAFloodWalksAsFloodingAgainDoes(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) { agreesWithPlainFloodFill(t, anyGrid(t)) })
	for i, generator := range generators {
		for _, braid := range []int{0, 30} {
			g := carved(generator, 41, 61, i, braid)
			agreesWithPlainFloodFill(t, g)
			g.ForContest()
			agreesWithPlainFloodFill(t, g)
		}
	}
}

func TestFloodFillDoesNotFloodTheWholeMazeAtEachWall(t *testing.T) {
	g := carved(Backtracker, 409, 409, 1, 30)
	w, work := NewWalk(g, FloodFill), 0
	w.Reset()
	for ; w.Ending == Walking; work += w.work {
		w.Advance(1 << 20)
	}
	if w.Floods < 100 || work > 10*g.Size() {
		t.Errorf("%d floods visited %d tiles, of %d", w.Floods, work, g.Size())
	}
}
