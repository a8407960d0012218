package rules

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/stepgrid/stepgrid/engine/internal/base/proptest"
)

func carved(generator Generator, rows, cols, seed, braid int) *Grid {
	c := NewCarver(generator, rows, cols, seed, braid)
	c.Advance(1 << 30)
	return c.Grid
}

// survey counts in the picture: the open tiles, those joined to the first room, and the dead ends.
func survey(g *Grid) (tiles, joined, deadEnds int) {
	rows := strings.Fields(string(g.Picture(Plain, nil)))
	seen := map[[2]int]bool{}
	var visit func(r, c int) int
	visit = func(r, c int) int {
		if rows[r][c] == '#' {
			return 0
		}
		if !seen[[2]int{r, c}] {
			seen[[2]int{r, c}] = true
			if visit(r-1, c)+visit(r+1, c)+visit(r, c-1)+visit(r, c+1) == 1 {
				deadEnds++
			}
		}
		return 1
	}
	visit(1, 1)
	return g.Rows*g.Cols - strings.Count(strings.Join(rows, ""), "#"), len(seen), deadEnds
}

var generators = []Generator{BinaryTree, Sidewinder, Backtracker, Prim, Kruskal, Wilson, Eller, Division}

func TestGeneratorsMakePerfectMazes(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		rows := rapid.IntRange(3, 31).Draw(t, "rows")
		cols := rapid.IntRange(3, 31).Draw(t, "cols")
		seed := rapid.Int().Draw(t, "seed")
		for i, generator := range generators {
			g := carved(generator, rows, cols, seed, 0)
			// A tree of n rooms has n−1 doors.
			tiles, joined, deadEnds := survey(g)
			if rooms := (g.Rows / 2) * (g.Cols / 2); tiles != 2*rooms-1 || joined != tiles || g.thinned() != g {
				t.Fatalf("generator %d: %d rooms, %d open tiles, %d joined\n%s", i, rooms, tiles, joined, g.Write("txt"))
			}
			if followed(g, Right).Ending != Arrived || followed(g, Left).Ending != Arrived {
				t.Fatal("a wall follower must get through a perfect maze")
			}
			percent := rapid.SampledFrom([]int{25, 50, 100}).Draw(t, "braid")
			_, _, left := survey(carved(generator, rows, cols, seed, percent))
			if over := deadEnds - left - (deadEnds*percent+50)/100; min(rows, cols) > 3 && over != 0 && over != 1 {
				t.Fatalf("generator %d: braiding %d%% leaves %d of %d dead ends", i, percent, left, deadEnds)
			}
		}
	})
}

// A grid of 2×3 rooms has 15 spanning trees.
func TestWilsonMakesEveryMazeEquallyOften(t *testing.T) {
	counts := map[string]int{}
	for seed := range 15_000 {
		counts[string(carved(Wilson, 5, 7, seed, 0).Write("txt"))]++
	}
	for maze, n := range counts {
		if len(counts) != 15 || n < 900 || n > 1100 {
			t.Errorf("%d times, among %d mazes:\n%s", n, len(counts), maze)
		}
	}
}
