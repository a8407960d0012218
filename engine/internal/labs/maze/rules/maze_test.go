package rules

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/stepgrid/stepgrid/engine/internal/base/proptest"
)

func mustRead(t rapid.TB, input string) *Grid {
	t.Helper()
	r, problem := Read(input, Hints{})
	if problem != nil {
		t.Fatalf("%s\n%s", problem.Message().English(), input)
	}
	return r.Grid
}

func walked(g *Grid, strategy Strategy, rules ...Rule) *Walk {
	w := NewWalk(g, strategy)
	w.Rules = rules
	w.Reset()
	w.Advance(100 * g.Size())
	return w
}

func followed(g *Grid, hand Dir) *Walk { return walked(g, WallFollower, ForHand(g, hand)...) }

func TestWalks(t *testing.T) {
	for _, c := range []struct {
		name, maze string
		hand       Dir
		want       Ending
		moves      int
		wallInHand bool
	}{
		{name: "the left hand goes into the dead end", hand: Left, want: Arrived, moves: 6, maze: `
			S..
			#.#
			#.G`},
		{name: "the right hand passes it by", want: Arrived, moves: 4, maze: `
			S..
			#.#
			#.G`},
		{name: "circles an island for ever", want: Repeated, moves: 8, wallInHand: true, maze: `
			.....
			.S#..
			.....
			....G`},
		{name: "circles with no wall at hand", want: Repeated, moves: 4, maze: `
			.....
			.S...
			.....
			....G`},
		{name: "cannot move", want: Stuck, maze: `S#G`},
		{name: "starts on the goal", want: Arrived, maze: `.`},
	} {
		t.Run(c.name, func(t *testing.T) {
			w := followed(mustRead(t, c.maze), cmp.Or(c.hand, Right))
			if w.Ending != c.want || len(w.Route) != c.moves {
				t.Fatalf("ending %d after %d moves, want %d after %d", w.Ending, len(w.Route), c.want, c.moves)
			}
			if c.want == Repeated && (w.WallInHand(Right) != nil) != c.wallInHand {
				t.Errorf("wall in hand: %v", !c.wallInHand)
			}
		})
	}
}

func randomPicture(t *rapid.T, symbols string) []string {
	rows := make([]string, rapid.IntRange(1, 9).Draw(t, "rows"))
	cols := rapid.IntRange(2, 9).Draw(t, "cols")
	for r := range rows {
		rows[r] = rapid.StringOfN(rapid.RuneFrom([]rune(symbols)), cols, cols, -1).Draw(t, "row")
	}
	rows[0] = "S" + rows[0][1:]
	rows[len(rows)-1] = rows[len(rows)-1][:cols-1] + "G"
	return rows
}

func symbolAt(rows []string, r, c int) byte {
	if r < 0 || c < 0 || r >= len(rows) || c >= len(rows[0]) {
		return '#'
	}
	return rows[r][c]
}

// plainWalk turns vectors, not numbers, and gives up by counting, not by remembering.
func plainWalk(rows []string, hand Dir) (moves int, arrives bool) {
	r, c := 0, 0
	dr, dc := -1, 0
	sign := int(hand)/2 - 2
	for range 16 * len(rows) * len(rows[0]) {
		switch sr, sc := sign*dc, -sign*dr; {
		case rows[r][c] == 'G':
			return moves, true
		case symbolAt(rows, r+sr, c+sc) != '#':
			r, c = r+sr, c+sc
			dr, dc = sr, sc
			moves++
		case symbolAt(rows, r+dr, c+dc) != '#':
			r, c = r+dr, c+dc
			moves++
		default:
			dr, dc = -sr, -sc
		}
	}
	return moves, false
}

func TestWalkAgreesWithAPlainOne(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		rows := randomPicture(t, "...#")
		for _, hand := range []Dir{Right, Left} {
			w := followed(mustRead(t, strings.Join(rows, "\n")), hand)
			moves, arrives := plainWalk(rows, hand)
			if w.Ending == Walking || arrives != (w.Ending == Arrived) || arrives && moves != len(w.Route) {
				t.Fatalf("ending %d after %d moves; the plain walk: %v after %d", w.Ending, len(w.Route), arrives, moves)
			}
		}
	})
}

func TestRulesOfOnesOwn(t *testing.T) {
	for list, want := range map[string]Ending{
		"right, ahead, turn-left": Arrived,
		"RIGHT ahead left back":   Arrived,
		"ahead,right,turn-left":   Repeated, // walks past the side passage, to and fro
		"right,ahead":             Stuck,
		"turn-left,right,ahead":   Stuck, // spins
	} {
		g := mustRead(t, "S...\n#.##\n#G##")
		g.Heading = Left
		rules, problem := ReadList(list, g.Turn)
		if got := walked(g, WallFollower, rules...).Ending; problem != nil || got != want {
			t.Errorf("%s: ending %d, want %d (%v)", list, got, want, problem)
		}
	}
}

// Pledge's rule gets out of any maze, from anywhere: here the way out is the whole top row.
func TestPledgeEscapes(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		rows := randomPicture(t, "..#")
		picture := strings.Repeat("G", len(rows[0])+2) + "\n"
		for _, row := range append(rows, strings.Repeat(".", len(rows[0]))) {
			picture += "." + strings.NewReplacer("S", ".", "G", ".").Replace(row) + ".\n"
		}
		g := mustRead(t, picture)
		g.Start = g.At(rapid.IntRange(1, len(rows)).Draw(t, "row"), rapid.IntRange(0, len(rows[0])).Draw(t, "col"))
		g.SetPrice(g.Start, 1)
		if w := walked(g, Pledge); (w.Ending == Arrived) != (leastCost(g, false) >= 0) || w.Ending == Walking {
			t.Fatalf("ending %d in\n%s", w.Ending, g.Picture(Plain, w.Route))
		}
	})
}

func TestAFloodThatIsSkippedLeavesTheSameValues(t *testing.T) {
	g := carved(Backtracker, 31, 31, 3, 30)
	again := walked(g, FloodFill)
	first := NewWalk(g, FloodFill)
	first.Reset()
	for first.Ending == Walking {
		first.Advance(1)
		again.Reset()
		again.Advance(len(first.Route) / 3)
		again.Advance(len(first.Route) - len(again.Route))
		if !slices.Equal(floodValues(first), floodValues(again)) || first.Floods != again.Floods || first.Next != again.Next {
			t.Fatalf("move %d differs", len(first.Route))
		}
	}
	if first.Floods < 10 {
		t.Errorf("only %d floods", first.Floods)
	}
}
