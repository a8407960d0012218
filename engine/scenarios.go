package engine

import (
	"context"
	"math"
	"runtime"
	"strings"
	"sync"

	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

// ScenarioCheck is how one search did on a Moving AI scenario file.
type ScenarioCheck struct {
	Algo       string     `json:"algo"`
	Scenarios  int        `json:"scenarios"` // that were run
	Skipped    []int      `json:"skipped"`   // the lines that were not, as an end of theirs is on a blocked tile
	Seen       int        `json:"seen"`      // tiles taken from the frontier, in all
	Mismatches []Mismatch `json:"mismatches"`
	Remarks    []Remark   `json:"-"` // on the text round the scenarios; the same in every check
}

// Mismatch is a scenario whose route is not of the stated length.
type Mismatch struct {
	Line     int      `json:"line"`
	Expected float64  `json:"expected"`
	Found    *float64 `json:"found"` // nil if there is no route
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
	set, problem := readScenarios(file, g)
	if problem != nil {
		problem.Option = "scen"
		return nil, scene.fail(problem)
	}
	var remarks []Remark
	if set.prose != nil {
		remarks = append(remarks, Remark{"scen", lab.Skipped(file, set.prose).In(scene.lang())})
	}
	scenarios := set.scenarios
	var checks []ScenarioCheck
	for name := range strings.SplitSeq(checked.Text("algo"), ",") {
		if _, searches := maze.Method(name); !searches {
			return nil, &Error{
				Option: "algo",
				Cause:  name + " is a walker; scenarios need a search, such as astar, dijkstra or jps",
				Usage:  true,
			}
		}
		checks = append(checks, ScenarioCheck{
			Algo:       name,
			Scenarios:  len(scenarios),
			Skipped:    set.blocked,
			Mismatches: []Mismatch{},
			Remarks:    remarks,
		})
	}
	done := 0
	for i := range checks {
		checks[i].run(ctx, g, scenarios, func() {
			done++
			if progress != nil {
				progress(float64(done) / float64(len(checks)*len(scenarios)))
			}
		})
	}
	return checks, ctx.Err()
}

// run shares the scenarios among the processors, and calls tick after each, never twice at once.
func (c *ScenarioCheck) run(ctx context.Context, shared *rules.Grid, scenarios []scenario, tick func()) {
	const mostWorkers, mostTiles = 8, 16 << 20 // each worker has tables of the map's size
	method, _ := maze.Method(c.Algo)
	found := make([]*float64, len(scenarios))
	workers := max(min(runtime.GOMAXPROCS(0), mostWorkers, mostTiles/shared.Size()), 1)
	var group sync.WaitGroup
	var lock sync.Mutex
	for worker := range workers {
		group.Go(func() {
			g := shared.Copy()
			search := rules.NewSearch(g, method)
			for i := worker; i < len(scenarios) && ctx.Err() == nil; i += workers {
				g.Start = scenarios[i].start
				g.SetGoals(scenarios[i].goal)
				search.Reset()
				search.Advance(End)
				if search.Found {
					found[i] = new(float64(g.RouteCost(search.Route())) / float64(rules.Unit))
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
		if found[i] == nil || math.Abs(*found[i]-s.length) > s.tolerance {
			c.Mismatches = append(c.Mismatches, Mismatch{s.line, s.length, found[i]})
		}
	}
}
