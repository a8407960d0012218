package rules

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/stepgrid/stepgrid/engine/internal/base/proptest"
)

// legal judges a move between cells from the tiles alone: all of the rectangle that it spans must be open, but for a post.
func legal(g *Grid, row, col, dr, dc int) bool {
	s := g.Stride()
	for i := range s + 1 {
		for j := range s + 1 {
			r, c := row*s+s-1+i*dr, col*s+s-1+j*dc
			isPost := g.Thin && r%2 == 0 && c%2 == 0
			if r < 0 || c < 0 || r >= g.Rows || c >= g.Cols || !isPost && !g.Open(g.At(r, c)) {
				return false
			}
		}
	}
	return g.Turn == 1 || dr*dc == 0
}

func priceOf(g *Grid, row, col, dr, dc int, priced bool) float64 {
	if p, _ := g.AtCell(row+dr, col+dc); priced {
		return float64(g.Price(p)) * math.Hypot(float64(dr), float64(dc))
	}
	return 1
}

// leastCost is Bellman and Ford's, in floating point, or −1. Unpriced, it counts moves.
func leastCost(g *Grid, priced bool) float64 {
	row, col := g.Cell(g.Start)
	best, least := map[[2]int]float64{{row, col}: 0}, -1.0
	for changed := true; changed; {
		changed = false
		for at, cost := range best {
			if p, _ := g.AtCell(at[0], at[1]); g.IsGoal(p) && (least < 0 || cost < least) {
				least = cost
			}
			for i := range 9 {
				dr, dc := i/3-1, i%3-1
				if next := [2]int{at[0] + dr, at[1] + dc}; legal(g, at[0], at[1], dr, dc) {
					if old, seen := best[next]; !seen || cost+priceOf(g, at[0], at[1], dr, dc, priced) < old-1e-9 {
						best[next], changed = cost+priceOf(g, at[0], at[1], dr, dc, priced), true
					}
				}
			}
		}
	}
	return least
}

// follow checks that a route is legal and ends at a goal, and returns its cost.
func follow(t *rapid.T, g *Grid, route Route) (cost float64) {
	row, col := g.Cell(g.Start)
	for _, d := range route {
		dr, dc := d.Front()
		if !legal(g, row, col, dr, dc) {
			t.Fatalf("%v goes through a wall", route)
		}
		cost += priceOf(g, row, col, dr, dc, true)
		row, col = row+dr, col+dc
	}
	if p, _ := g.AtCell(row, col); !g.IsGoal(p) {
		t.Fatalf("%v stops short", route)
	}
	return cost
}

// anyGrid has thick or thin walls, perhaps costs, four or eight directions, and one goal or more.
func anyGrid(t *rapid.T) *Grid {
	thin := rapid.IntRange(0, 3).Draw(t, "thin") == 0
	rows := rapid.IntRange(1, 11).Draw(t, "rows")
	cols := rapid.IntRange(1, 11).Draw(t, "cols")
	g := newGrid(rows, cols, false)
	prices := rapid.SampledFrom([][]int{{1, 1, 0}, {1, 1, 1, 1, 1, 1, 0}, {1, 1, 2, 5, 9, 0}}).Draw(t, "prices")
	if thin {
		g, prices = newGrid(2*rows+1, 2*cols+1, true), []int{1, 1, 1, 0}
	}
	for r := range g.Rows {
		for c := range g.Cols {
			if price := rapid.SampledFrom(prices).Draw(t, "tile"); !thin || (r+c)%2 == 1 {
				g.SetPrice(g.At(r, c), price)
			} else {
				g.SetPrice(g.At(r, c), r%2)
			}
		}
	}
	var ends []Pos
	for i := range rapid.SampledFrom([]int{2, 2, 4}).Draw(t, "ends") {
		p, _ := g.AtCell(rapid.IntRange(0, rows-1).Draw(t, "row"), rapid.IntRange(0, cols-1).Draw(t, "col"))
		g.SetPrice(p, 1)
		if i == 0 || !slices.Contains(ends[1:], p) {
			ends = append(ends, p)
		}
	}
	g.Start = ends[0]
	g.Turn = Dir(rapid.IntRange(1, 2).Draw(t, "turn"))
	g.Heading = Dir(2 * rapid.IntRange(0, 3).Draw(t, "heading"))
	g.SetGoals(ends[1:]...)
	return g
}

func TestEveryAlgorithmAgainstBellmanFord(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		for range 10 {
			g := anyGrid(t)
			cheapest, fewest := leastCost(g, true), leastCost(g, false)
			for method := range JumpPoint + 1 {
				s := NewSearch(g, method)
				s.Advance(g.Size())
				if !s.Done || s.Found != (cheapest >= 0) {
					t.Fatalf("method %d: found is %v in\n%s", method, s.Found, g.Write("txt"))
				}
				if !s.Found {
					continue
				}
				route := s.Route()
				cost := follow(t, g, route)
				if math.Abs(float64(g.RouteCost(route))/float64(Unit)-cost) > 1e-9 || s.relaxes() && math.Abs(cost-cheapest) > 1e-9 ||
					method < Dijkstra && method != DepthFirst && len(route) != int(fewest) {
					t.Fatalf("method %d: %d moves cost %g; the best are %g and %g in\n%s", method, len(route), cost, fewest, cheapest, g.Write("txt"))
				}
			}
			for _, strategy := range []Strategy{WallFollower, Pledge, Tremaux, FloodFill} {
				w := walked(g, strategy, ForHand(g, Left)...)
				if w.Ending == Walking || strategy >= Tremaux && (w.Ending == Arrived) != (cheapest >= 0) {
					t.Fatalf("gait %d: ending %d in\n%s", strategy, w.Ending, g.Write("txt"))
				}
				if w.Ending == Arrived {
					follow(t, g, w.Route)
				}
			}
		}
	})
}

func TestThePlainLoopsTakeTheSameSteps(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		g := mustRead(t, strings.Join(randomPicture(t, "....#"), "\n"))
		g.Start = g.At(rapid.IntRange(0, g.Rows-1).Draw(t, "row"), rapid.IntRange(0, g.Cols-1).Draw(t, "col"))
		g.SetGoals(g.At(rapid.IntRange(0, g.Rows-1).Draw(t, "row"), rapid.IntRange(0, g.Cols-1).Draw(t, "col")))
		g.SetPrice(g.Start, 1)
		g.SetPrice(g.Goals[0], 1)
		for _, method := range []Method{BreadthFirst, AStar} {
			plain, general := NewSearch(g, method), NewSearch(g, method)
			general.restart(false)
			for !general.Done {
				for d := Up; d < DirCount; d += 2 {
					got, _ := plain.Look(plain.Next(), d)
					if want, _ := general.Look(general.Next(), d); got != want {
						t.Fatalf("method %d, step %d: verdict %d, want %d", method, general.Steps, got, want)
					}
				}
				n := rapid.SampledFrom([]int{1, 1, 2, 3, 20}).Draw(t, "steps")
				plain.Advance(n)
				general.Advance(n)
				if !plain.plain || plain.Current != general.Current || plain.Done != general.Done || plain.Added != general.Added || plain.Steps != general.Steps ||
					!slices.Equal(plain.RouteTo(plain.Current), general.RouteTo(general.Current)) || !slices.Equal(plain.Upcoming(4), general.Upcoming(4)) {
					t.Fatalf("method %d differs at step %d", method, general.Steps)
				}
			}
		}
	})
}

func TestThePlainLoopsAgreeOverManyBursts(t *testing.T) {
	g := carved(Division, 201, MaxSide, 1, 100)
	g.Start = g.At(101, 2001)
	for _, method := range []Method{BreadthFirst, AStar} {
		plain, general := NewSearch(g, method), NewSearch(g, method)
		general.restart(false)
		plain.Advance(g.Size())
		general.Advance(g.Size())
		if plain.Steps < 10*burst || plain.Steps != general.Steps || !slices.Equal(plain.Route(), general.Route()) {
			t.Errorf("method %d: %d steps, want %d", method, plain.Steps, general.Steps)
		}
	}
}

func TestCostsInDecimals(t *testing.T) {
	for cost, want := range map[Cost]string{0: "0", 10 * Unit: "10", diagonal: "1.414214", 2*Unit + 70*diagonal: "100.994949", Unit - 1: "1"} {
		if got := cost.Decimal(6); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
