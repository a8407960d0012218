package maze

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

// An algorithm is a way through the maze.
type algorithm struct {
	name  string // as the option algo has it
	label phrase
	kind  kind

	strategy rules.Strategy // of a walker
	hand     rules.Dir      // the side that a walker keeps a wall on; Up for neither
	method   rules.Method   // of a search
}

type kind uint8

const (
	followerKind kind = iota // a walker with a list of rules, which the reader may edit
	walkerKind
	searchKind
	manualKind // the reader's own moves
	mouseKind  // a recorded mms program
)

var algorithms = []*algorithm{
	following("right-hand", rightHandRule, rules.Right),
	following("left-hand", leftHandRule, rules.Left),
	walking("pledge", pledgeName, rules.Pledge, rules.Right),
	walking("tremaux", tremauxName, rules.Tremaux, rules.Up),
	walking("flood-fill", floodName, rules.FloodFill, rules.Up),
	searching("dead-end", deadEndName, rules.DeadEnd),
	searching("dfs", depthFirst, rules.DepthFirst),
	searching("bfs", breadthFirst, rules.BreadthFirst),
	searching("bidirectional", bothEnds, rules.Bidirectional),
	searching("dijkstra", dijkstraName, rules.Dijkstra),
	searching("greedy", greedyName, rules.Greedy),
	searching("astar", "A*", rules.AStar),
	searching("jps", jumpName, rules.JumpPoint),
}

// These stand in place of the algorithms when the option walk or mouse is given.
var (
	byHand  = &algorithm{kind: manualKind}
	byMouse = &algorithm{kind: mouseKind}
)

func following(name string, label phrase, hand rules.Dir) *algorithm {
	return &algorithm{name: name, label: label, kind: followerKind, hand: hand}
}

func walking(name string, label phrase, strategy rules.Strategy, hand rules.Dir) *algorithm {
	return &algorithm{name: name, label: label, kind: walkerKind, strategy: strategy, hand: hand}
}

func searching(name string, label phrase, method rules.Method) *algorithm {
	return &algorithm{name: name, label: label, kind: searchKind, method: method}
}

func (a *algorithm) item() lab.Item { return lab.Item{Value: a.name, Label: a.label} }

// isRecorded reports whether the moves are given, so that there is nothing to work out or to ask about.
func (a *algorithm) isRecorded() bool { return a == byHand || a == byMouse }

func (a *algorithm) floods() bool { return a.strategy == rules.FloodFill }

var algorithmChoices = func() (choices []lab.Item) {
	for _, a := range algorithms {
		choices = append(choices, a.item())
	}
	return choices
}()

// algorithmNamed is nil for an unknown name.
func algorithmNamed(name string) *algorithm {
	if i := lab.IndexOf(algorithmChoices, name); i >= 0 {
		return algorithms[i]
	}
	return nil
}

// chosen lists what runs in a scene.
func chosen(scene lab.Scene) []*algorithm {
	switch {
	case isSitting(scene): // only an algorithm can be asked about
	case scene.Given("walk"):
		return []*algorithm{byHand}
	case scene.Given("mouse"):
		return []*algorithm{byMouse}
	}
	return listed(scene)
}

// listed is the option algo, with each algorithm once.
func listed(scene lab.Scene) (list []*algorithm) {
	for name := range strings.SplitSeq(scene.Text("algo"), ",") {
		if a := algorithmNamed(name); !slices.Contains(list, a) {
			list = append(list, a)
		}
	}
	return list
}

// Method is the search that a value of the option algo names; ok is false for a walker.
func Method(name string) (method rules.Method, ok bool) {
	a := algorithmNamed(name)
	if a == nil {
		return 0, false
	}
	return a.method, a.kind == searchKind
}
