package engine

import (
	"context"
	"math"
	"runtime"
	"strconv"
	"strings"
	"sync"

	mazelab "github.com/stepgrid/stepgrid/engine/internal/labs/maze"
	"github.com/stepgrid/stepgrid/engine/internal/rules/maze"
	"github.com/stepgrid/stepgrid/engine/internal/text"
	"github.com/stepgrid/stepgrid/engine/internal/words"
)

// ScenarioCheck is how one search did on a Moving AI scenario file.
type ScenarioCheck struct {
	Algo       string     `json:"algo"`
	Scenarios  int        `json:"scenarios"`
	Seen       int        `json:"seen"` // tiles taken from the frontier, in all
	Mismatches []Mismatch `json:"mismatches"`
}

// Mismatch is a scenario whose route is not of the stated length.
type Mismatch struct {
	Line     int      `json:"line"`
	Expected float64  `json:"expected"`
	Found    *float64 `json:"found"` // nil if there is no route
}

type scenario struct {
	line        int
	start, goal maze.Pos
	length      float64
}

// CheckScenarios runs each search that a maze scene names (A* if it names none) on each line of a Moving AI
// scenario file, with eight directions. An error in the file has the option "scen". Progress may be nil.
func CheckScenarios(ctx context.Context, scene Scene, file string, progress func(share float64)) ([]ScenarioCheck, error) {
	if scene.Options["algo"] == "" {
		scene = scene.with("algo", "astar")
	}
	g, checked, err := scene.grid()
	if err != nil {
		return nil, err
	}
	if checked.Given("directions") && g.Turn != 1 {
		return nil, &Error{Option: "directions", Cause: "the lengths in a scenario file are for 8 directions", Usage: true}
	}
	g.Turn = 1
	scenarios, problem := readScenarios(file, g)
	if problem != nil {
		return nil, scene.fail(problem)
	}
	var checks []ScenarioCheck
	for name := range strings.SplitSeq(checked.Text("algo"), ",") {
		if _, searches := mazelab.Method(name); !searches {
			return nil, &Error{Option: "algo", Cause: name + " is a walker; scenarios need a search, such as astar, dijkstra or jps", Usage: true}
		}
		checks = append(checks, ScenarioCheck{Algo: name, Scenarios: len(scenarios), Mismatches: []Mismatch{}})
	}
	done := 0
	for i := range checks {
		checks[i].run(ctx, g, scenarios, func() {
			if done++; progress != nil {
				progress(float64(done) / float64(len(checks)*len(scenarios)))
			}
		})
	}
	return checks, ctx.Err()
}

// run shares the scenarios among the processors, and calls tick after each, never twice at once.
func (c *ScenarioCheck) run(ctx context.Context, shared *maze.Grid, scenarios []scenario, tick func()) {
	const tolerance, mostWorkers = 1e-5, 8
	method, _ := mazelab.Method(c.Algo)
	found, workers := make([]*float64, len(scenarios)), min(runtime.GOMAXPROCS(0), mostWorkers)
	var group sync.WaitGroup
	var lock sync.Mutex
	for worker := range workers {
		group.Go(func() {
			g := shared.Copy()
			search := maze.NewSearch(g, method)
			for i := worker; i < len(scenarios) && ctx.Err() == nil; i += workers {
				g.Start = scenarios[i].start
				g.SetGoals(scenarios[i].goal)
				search.Reset()
				if search.Advance(End); search.Found {
					found[i] = new(float64(g.RouteCost(search.Route())) / float64(maze.Unit))
				}
				lock.Lock()
				c.Seen += search.Steps
				tick()
				lock.Unlock()
			}
		})
	}
	group.Wait()
	for i, s := range scenarios {
		if found[i] == nil || math.Abs(*found[i]-s.length) > tolerance*s.length {
			c.Mismatches = append(c.Mismatches, Mismatch{s.line, s.length, found[i]})
		}
	}
}

// readScenarios reads a line from its end, as the map's name may hold spaces.
func readScenarios(file string, g *maze.Grid) (scenarios []scenario, problem *words.Problem) {
	const numbers = 7
	rows, cols := g.Cells()
	lines := text.Scan(file)
	for line, more := lines.Next(); more; line, more = lines.Next() {
		fail := func(cause words.Phrase, args ...any) ([]scenario, *words.Problem) {
			return nil, &words.Problem{Option: "scen", Line: line.Number, Cause: cause.With(args...)}
		}
		if len(line.Text) > text.MaxLine {
			return fail(words.LongLine)
		}
		fields := strings.FieldsFunc(line.Text, func(r rune) bool { return strings.ContainsRune(" \t,;\"", r) })
		if len(fields) == 0 || scenarios == nil && strings.EqualFold(fields[0], "version") {
			continue
		}
		n, ok := text.Integers(strings.Join(fields[max(len(fields)-numbers, 0):len(fields)-1], " "), "")
		length, err := strconv.ParseFloat(fields[len(fields)-1], 64)
		if !ok || len(fields) < numbers+2 || err != nil || !(length >= 0 && length <= math.MaxInt32) {
			return fail("write a scenario as bucket, map, width, height, start x, start y, goal x, goal y and length")
		}
		if n[0] != cols || n[1] != rows {
			return fail("this scenario is for a map of {0}×{1}, but the map is {2}×{3}", n[0], n[1], cols, rows)
		}
		var ends [2]maze.Pos
		for i, name := range [2]string{"start", "goal"} {
			x, y := n[2+2*i], n[3+2*i]
			if ends[i], ok = g.AtCell(y, x); !ok {
				return fail("the {0}, x {1} y {2}, is outside the map", name, x, y)
			} else if !g.Open(ends[i]) {
				return fail("the {0}, x {1} y {2}, is inside a wall", name, x, y)
			}
		}
		scenarios = append(scenarios, scenario{line.Number, ends[0], ends[1], length})
	}
	if scenarios == nil {
		return nil, &words.Problem{Option: "scen", Line: 1, Cause: "there is no scenario in this file"}
	}
	return scenarios, nil
}
