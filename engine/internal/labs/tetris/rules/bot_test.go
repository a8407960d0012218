package rules

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/stepgrid/stepgrid/engine/internal/base/proptest"
)

// plainFeatures looks at one tile at a time, after playing the drop.
func plainFeatures(g *Game, pose Pose) (f Features) {
	var after Board
	after.copyFrom(&g.Board)
	cleared := after.lock(pose)
	least, most := pose.Blocks().Bounds()
	f[LandingHeight] = 2*(after.Rows+1) - least.Y - most.Y
	for i, block := range pose.Blocks() {
		if blocks := pose.Blocks(); !slices.Contains(blocks[:i], block) && cleared>>(after.Rows-block.Y)&1 == 1 {
			f[ErodedCells] += cleared.Count()
		}
	}
	filled := func(x, y int) bool { return y > 0 && after.Tile(Point{x, y}) != Empty }
	holeRows := map[int]bool{}
	for x := 1; x <= after.Cols+1; x++ {
		above, walled := 0, 0 // walled counts the well cells that look down on this one
		for y := 1; y <= after.Rows+1; y++ {
			if y <= after.Rows && filled(x, y) != filled(x-1, y) {
				f[RowTransitions]++
			}
			if x <= after.Cols && y > 1 && filled(x, y) != filled(x, y-1) {
				f[ColumnTransitions]++
			}
			if filled(x, y) {
				walled = 0
			} else if filled(x-1, y) && filled(x+1, y) {
				walled++
			}
			f[Wells] += walled
			if filled(x, y) {
				above++
			} else if above > 0 {
				f[Holes]++
				f[HoleDepth] += above
				holeRows[y] = true
			}
		}
	}
	f[RowsWithHoles] = len(holeRows)
	return f
}

func TestBotsChooseTheBestOfPlainlyMeasuredDrops(t *testing.T) {
	odd := append(slices.Clone(Shape),
		twice(Blocks{{0, 0}, {2, 0}, {0, 1}, {3, 1}}, Blocks{{0, 0}, {0, 2}, {1, 1}, {1, 1}}),
		twice(Blocks{}, Blocks{{0, 0}, {1, 1}}),
		twice(Blocks{{0, 0}, {0, 2}}, Blocks{{0, 0}, {3, 0}}),
	)
	clears := 0
	proptest.Check(t, func(t *rapid.T) {
		cols := rapid.SampledFrom([]int{4, 7, 10, MostCols}).Draw(t, "cols")
		rows := rapid.SampledFrom([]int{6, 20, MostRows}).Draw(t, "rows")
		rubble := rapid.SliceOfN(rapid.StringOfN(rapid.RuneFrom([]rune("XX_")), cols, cols, -1), 0, rows-2).Draw(t, "rubble")
		bot := &Bot{Weights: rapid.SampledFrom([]Features{Dellacherie, BCTS}).Draw(t, "weights")}
		g := start(t, Setup{Bricks: NewBricks(odd), Bot: bot}, strings.Join(rubble, " "), cols, rows, "")
		g.Over = false
		for !g.Over && g.Pieces < 25 {
			best := Candidate{Pose: Pose{Brick: g.Falling.Brick}, Score: math.MinInt}
			for i, c := range bot.Candidates(&g.Board, g.Falling.Brick) {
				if i%(1+cols/8) == 0 {
					want := plainFeatures(g, c.Pose)
					want[HoleDepth] *= min(1, -bot.Weights[HoleDepth])
					if c.Features != want {
						t.Fatalf("%+v on %v: want %v", c, g.Board.Lines(), want)
					}
				}
				if c.Score > best.Score {
					best = c
				}
			}
			if got := press(t, g, "B"); got.From != best.Pose {
				t.Fatalf("piece %d: chose %+v, not %+v", g.Pieces, got.From, best)
			}
		}
		clears += g.Lines
	})
	if clears < 100 {
		t.Errorf("only %d lines were cleared", clears)
	}
}

// The published means and their standard errors come from a separate implementation, over 600 games.
func TestBotsMeanLinesOnTenByTen(t *testing.T) {
	const games = 600
	for name, c := range map[string]struct {
		weights     Features
		mean, error float64
	}{"Dellacherie": {Dellacherie, 1929, 78}, "BCTS": {BCTS, 2201, 88}} {
		var sum, squares float64
		for seed := range games {
			g := NewGame(Setup{
				Bricks: textbook.Bricks,
				Bot:    &Bot{Weights: c.weights},
			}, NewBoard(10, 10, 0), nil, seed)
			press(t, &g, "1000000B")
			sum += float64(g.Lines)
			squares += float64(g.Lines * g.Lines)
		}
		mean := sum / games
		standardError := math.Sqrt((squares/games - mean*mean) / games)
		t.Logf("%s: %.0f ± %.0f", name, mean, standardError)
		if math.Abs(mean-c.mean) > 2*math.Hypot(standardError, c.error) {
			t.Errorf("%s: want %.0f ± %.0f", name, c.mean, c.error)
		}
	}
}
