package maze

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

// editing is what the reader is doing to the picture.
// Each edit opens the scene again, so the option tool carries the tool and the dragged end across.
type editing struct {
	tool    tool
	dragged tool // startTool or goalTool while that end is being dragged, and else ""
	stroke  stroke
}

// A stroke is how far a drag has got.
type stroke uint8

const (
	drawingStroke stroke = iota // it has made an edit, which its later ones join in one undo
	newStroke                   // nothing has changed since the pointer went down
	idleStroke                  // the pointer went down to bring up the finished maze, and draws nothing
)

// parseEditing reads the option tool: "wall", or "wall,start" in the middle of a drag.
func parseEditing(value string) editing {
	names := strings.Split(value, ",")
	e := editing{tool: tool(names[0])}
	if len(names) > 1 {
		e.dragged = tool(names[len(names)-1])
	}
	return e
}

// toolText is the inverse of parseEditing.
func (e *editing) toolText() string {
	if e.dragged == "" {
		return string(e.tool)
	}
	return string(e.tool + "," + e.dragged)
}

func (r *run) walking() bool { return r.algorithms[0] == byHand }

func (r *run) handle(e lab.Event) lab.Reaction {
	at := spotOf(&e)
	switch {
	case e.Kind == lab.Change && e.Name == "wall" && !r.sitting:
		return change("wall", e.Value)
	case !r.ready():
	case isCompassAlone(e.Shown) && !r.sitting:
		return r.turnCompass(e)
	case e.Kind == lab.Change && r.sitting:
		return r.sit(e.Name, e.Value)
	case e.Kind == lab.Change:
		return r.useWidget(e.Name, e.Value)
	case e.Kind == lab.Press && (e.Name == "+" || e.Name == "-"):
		r.zoomByKey(e.Name == "+", e.Mode)
	case e.Kind == lab.Press && e.Mode == lab.Play && len(e.Name) == 1 && strings.Contains(rules.MoveLetters, e.Name):
		return r.walk(rules.Dir(strings.Index(rules.MoveLetters, e.Name)), 1)
	case e.Kind == lab.Up:
		r.dragged = ""
	case at != nil:
		return r.point(&e, at)
	}
	return lab.Reaction{}
}

func (r *run) useWidget(name, value string) lab.Reaction {
	switch name {
	case "focus":
		r.chooseFocus(value)
	case "tool":
		return r.chooseTool(tool(value))
	case "algo":
		return r.chooseAlgo(value)
	case "rule", "rule+":
		if value != "-" {
			return change("rule", value)
		}
	case "new":
		return r.anotherMaze()
	default:
		return r.useQuiz(name, value)
	}
	return lab.Reaction{}
}

func (r *run) chooseFocus(value string) {
	n, _ := strconv.Atoi(value)
	r.focus = max(min(n, len(r.algorithms)-1), 0)
}

func (r *run) chooseTool(t tool) lab.Reaction {
	switch {
	case t == walkTool && !r.walking():
		return r.walk(rules.Up, 0)
	case lab.IndexOf(drawingTools, string(t)) < 0:
		return lab.Reaction{}
	}
	r.tool, r.dragged = t, ""
	return r.endWalk()
}

// chooseAlgo runs an algorithm as it is, without the reader's own rules.
func (r *run) chooseAlgo(name string) lab.Reaction {
	if algorithmNamed(name) == nil {
		return lab.Reaction{}
	}
	reaction := change("algo", name)
	if name == r.scene.Text("algo") {
		reaction = change("rule", "")
	}
	reaction.Replaces = r.rule != nil
	return reaction
}

// anotherMaze keeps the algorithm and its rules, and a walk starts again.
func (r *run) anotherMaze() lab.Reaction {
	reaction := change(
		"seed", strconv.Itoa(r.scene.Int("seed")%1e9+1),
		"input", "", "wall", "", "start", "", "goal", "", "heading", "",
		"rule", r.scene.Text("rule"),
		"mouse", "",
		"walk", string(pick(r.walking(), noMoves, "")))
	reaction.Replaces = r.scene.Given("input") || r.scene.Given("mouse") || r.hasWalked()
	return reaction
}

// zoomByKey starts from the runner's tile, and follows a walker.
// A search jumps about too much, and so does the end of a run that is being drawn.
func (r *run) zoomByKey(closer bool, mode lab.Mode) {
	rows, cols := r.grid.Cells()
	if !r.zoomed() {
		r.zoom = whole
		r.follows = r.algorithms[r.focus].kind != searchKind && mode != lab.Play
		r.lookAt(r.grid, r.where(0))
	}
	if closer {
		r.zoom = min(r.zoom*3/2, max(rows, cols, 5)*whole/5)
	} else {
		r.zoom = r.zoom * 2 / 3
	}
}

// point responds to a pointer over the maze.
func (r *run) point(e *lab.Event, at *spot) lab.Reaction {
	g := r.grid
	p, inside := g.AtCell(int(at.row), int(at.col))
	inUse := cmp.Or(r.dragged, r.tool)
	edits := e.Mode == lab.Play && !r.walking() && inUse != panTool && !e.Secondary
	if e.Kind == lab.Zoom || e.Kind == lab.Drag || edits {
		r.stayAt(at.Window)
	}
	switch {
	case e.Kind == lab.Zoom:
		r.move(g, at, e.Scale, draw.Point{})
	case e.Kind == lab.Drag && !edits:
		r.move(g, at, 1, e.By)
	case edits && r.phase == carving: // a half-made maze is not the one that would be drawn on
		r.stroke = idleStroke
		return lab.Reaction{Jump: true, Step: r.prelude}
	case !inside || r.phase == carving:
	case edits && r.stroke == idleStroke && e.Kind != lab.Down:
	case e.Kind == lab.Down && e.Mode == lab.Play:
		r.beginStroke(p)
	case e.Kind != lab.Tap && e.Kind != lab.Drag:
	case edits:
		reaction := r.edit(inUse, at, e)
		reaction.Joins = e.Kind == lab.Drag && r.stroke == drawingStroke
		return reaction
	case e.Mode == lab.Play && r.walking():
		return r.walkTowards(p)
	case e.Mode == lab.Quiz && at.pane == 0:
		r.focus = 0
		return r.answerByTap(e, p)
	case at.pane != r.focus:
		r.focus = min(at.pane, len(r.algorithms)-1)
	case e.Mode != lab.Quiz:
		return r.jumpTo(r.focus, p)
	}
	return lab.Reaction{}
}

// beginStroke takes hold of an end, if the pointer went down on one.
func (r *run) beginStroke(p rules.Pos) {
	r.stroke = newStroke
	switch {
	case p == r.grid.Start:
		r.dragged = startTool
	case r.grid.IsGoal(p):
		r.dragged = goalTool
	default:
		r.dragged = ""
	}
}
