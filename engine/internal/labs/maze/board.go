package maze

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

// board is the maze, and what is known of it before any algorithm starts.
type board struct {
	scene   lab.Scene
	grid    *rules.Grid
	reading *rules.Reading // nil for a generated maze
	account phrase         // how the input was read
	carver  *rules.Carver  // until the maze is made
	carved  int            // the steps that that took

	survey   *rules.Search // until the shortest route is known
	surveyed bool
	shortest rules.Route
	least    rules.Cost
	solvable bool

	endsMoved bool // a mouse has other ends than the input marks
}

// Grid is the maze of a scene, for the commands that put other things in it.
func Grid(scene lab.Scene) (*rules.Grid, *words.Problem) {
	b, problem := newBoard(scene)
	if problem != nil {
		return nil, problem
	}
	b.carve(lab.End)
	return b.grid, nil
}

func newBoard(scene lab.Scene) (b *board, problem *words.Problem) {
	b = &board{scene: scene}
	if scene.Given("input") {
		if problem = b.read(); problem != nil {
			return nil, problem
		}
		if scene.Given("mouse") && !b.grid.Thin && 2*max(b.grid.Rows, b.grid.Cols) > rules.MaxSide {
			return nil, words.BadOption("mouse", tooLargeForMouse.With(rules.MaxSide/2))
		}
		return b, b.finish()
	}
	b.carver = b.newCarver()
	b.grid = b.carver.Grid
	if rows, cols, _ := parseSize(scene.Text("size")); rows&cols&1 == 0 {
		b.account = grownToOdd.With(b.grid.Cols, b.grid.Rows)
	}
	if scene.Given("start") || scene.Given("goal") { // only the finished maze can say whether they are in a wall
		problem = b.carve(lab.End)
	}
	return b, problem
}

func (b *board) newCarver() *rules.Carver {
	rows, cols, _ := parseSize(b.scene.Text("size"))
	seed := b.scene.Int("seed") + studentSeed(b.scene.Text("student"))
	return rules.NewCarver(rules.Generators[b.scene.Index("gen")], rows, cols, seed, b.scene.Int("braid"))
}

// carve makes up to n steps of the maze.
func (b *board) carve(n int) *words.Problem {
	if b.carver == nil {
		return nil
	}
	if b.carver.Advance(n); !b.carver.Done {
		return nil
	}
	if b.carved, b.carver = b.carver.Steps, nil; b.scene.Bool("thin") || b.scene.Given("mouse") {
		b.grid.ForContest()
	}
	b.openDoorsForEnds()
	return b.finish()
}

// finish applies the options that change a maze once it is there.
func (b *board) finish() *words.Problem {
	g, scene := b.grid, b.scene
	if scene.Given("mouse") {
		b.fitForMouse()
	}
	if g.Turn = turnOf(scene); scene.Given("heading") {
		g.Heading = rules.Dir(2 * scene.Index("heading"))
	}
	for _, name := range [2]string{"start", "goal"} {
		if !scene.Given(name) {
			continue
		}
		cell := parseCell(scene.Text(name))
		rows, cols := g.Cells()
		switch p, inside := g.AtCell(cell[0], cell[1]); {
		case !inside:
			return words.BadOption(name, outsideMaze.With(cell[0], cell[1], rows-1, cols-1))
		case !g.Open(p):
			return words.BadOption(name, insideWall.With(cell[0], cell[1]))
		case name == "start":
			g.Start = p
		default:
			g.SetGoals(p)
		}
	}
	return nil
}

func turnOf(scene lab.Scene) rules.Dir { return rules.Dir(2 - scene.Index("directions")) }

// solve makes up to n steps towards the shortest route.
func (b *board) solve(n int) {
	if b.surveyed {
		return
	}
	if b.survey == nil {
		b.survey = rules.NewSearch(b.grid, rules.AStar)
	}
	if b.survey.Advance(n); b.survey.Done {
		b.learn(b.survey)
	}
}

// learn takes the shortest route from an optimal search that is done.
func (b *board) learn(s *rules.Search) {
	b.shortest, b.solvable, b.surveyed, b.survey = s.Route(), s.Found, true, nil
	b.least = b.grid.RouteCost(b.shortest)
}

// costly reports whether moves differ in cost.
func (b *board) costly() bool { return b.grid.Weighted || b.grid.Turn == 1 }

func (b *board) shortestText() phrase {
	switch {
	case !b.solvable:
		return noRoute
	case b.costly():
		return leastCost.With(costText(b.least))
	}
	return movesAndTiles.With(len(b.shortest), len(b.shortest)+1)
}

// arrival compares a route to the goal with the best.
func (b *board) arrival(route rules.Route) phrase {
	return pick(b.costly(), arrivedAtCost, arrived).With(len(route), costText(b.grid.RouteCost(route)), costText(b.least))
}

func (b *board) cellText(p rules.Pos) phrase {
	row, col := b.grid.Cell(p)
	return pair(row, col)
}

// number is a direction as the shown code counts it.
func (b *board) number(d rules.Dir) int { return int(d / b.grid.Turn) }

func pair(row, col int) phrase { return phrase(words.Fill("({0}, {1})", row, col)) }

func costText(c rules.Cost) phrase { return phrase(c.Decimal(2)) }

func pick(first bool, a, b phrase) phrase {
	if first {
		return a
	}
	return b
}
