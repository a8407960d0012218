package maze

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

// A phase is what a run is busy with. It passes through them in order, and only the last two have steps.
type phase uint8

const (
	generating phase = iota // the maze is being made, unseen
	surveying               // its shortest route is being found
	carving                 // the option carve shows the generator again
	solving                 // the runners are on show
)

// board is the maze, and what is known of it before any algorithm starts.
type board struct {
	scene   lab.Scene
	phase   phase
	grid    *rules.Grid
	reading *rules.Reading // nil for a generated maze
	account phrase         // how the input was read

	carver *rules.Carver // while generating
	carved int           // the steps that that took

	survey   *rules.Search // while the shortest route is being found
	shortest shortestWay

	endsMoved bool // a mouse has other ends than the input marks
}

// shortestWay is what the survey finds. A lone optimal search does without one, and fills this in at its own end.
type shortestWay struct {
	known  bool
	exists bool
	route  rules.Route
	cost   rules.Cost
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
		problem = b.read()
		if problem != nil {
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
	return rules.NewCarver(generatorOf(b.scene).carve, rows, cols, seed, b.scene.Int("braid"))
}

// carve makes up to n steps of the maze.
func (b *board) carve(n int) *words.Problem {
	if b.phase != generating {
		return nil
	}
	b.carver.Advance(n)
	if !b.carver.Done {
		return nil
	}
	b.carved = b.carver.Steps
	b.carver = nil
	if b.scene.Bool("thin") || b.scene.Given("mouse") {
		b.grid.ForContest()
	}
	b.openDoorsForEnds()
	return b.finish()
}

// finish applies the options that change a maze once it is there.
func (b *board) finish() *words.Problem {
	b.phase = surveying
	g, scene := b.grid, b.scene
	if scene.Given("mouse") {
		b.fitForMouse()
	}
	g.Turn = turnOf(scene)
	if scene.Given("heading") {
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

// turnOf is the least turn that the option directions allows.
func turnOf(scene lab.Scene) rules.Dir {
	if scene.Text("directions") == "8" {
		return rules.Eighth
	}
	return rules.Quarter
}

// solve makes up to n steps towards the shortest route.
func (b *board) solve(n int) {
	if b.shortest.known {
		return
	}
	if b.survey == nil {
		b.survey = rules.NewSearch(b.grid, rules.AStar)
	}
	b.survey.Advance(n)
	if b.survey.Done {
		b.learn(b.survey)
	}
}

// learn takes the shortest route from an optimal search that is done.
func (b *board) learn(s *rules.Search) {
	route := s.Route()
	b.shortest = shortestWay{known: true, exists: s.Found, route: route, cost: b.grid.RouteCost(route)}
	b.survey = nil
}

// costly reports whether moves differ in cost.
func (b *board) costly() bool { return b.grid.Weighted || b.grid.Turn == rules.Eighth }

func (b *board) shortestText() phrase {
	switch {
	case !b.shortest.exists:
		return noRoute
	case b.costly():
		return leastCost.With(costText(b.shortest.cost))
	}
	return movesAndTiles.With(len(b.shortest.route), len(b.shortest.route)+1)
}

// arrival compares a route to the goal with the best.
func (b *board) arrival(route rules.Route) phrase {
	sentence := pick(b.costly(), arrivedAtCost, arrived)
	return sentence.With(len(route), costText(b.grid.RouteCost(route)), costText(b.shortest.cost))
}

func (b *board) cellText(p rules.Pos) phrase {
	row, col := b.grid.Cell(p)
	return pair(row, col)
}

// number is a direction as the shown code counts it.
func (b *board) number(d rules.Dir) int { return int(d / b.grid.Turn) }
