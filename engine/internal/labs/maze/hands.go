package maze

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

// hands is what the reader is doing to the picture. Each edit opens the scene again, so what must outlast one is in tool.
type hands struct {
	tool       string // the chosen one; then, after a comma, the end that is being dragged
	newStroke  bool   // nothing has changed since the pointer went down
	idleStroke bool   // the pointer went down to bring up the finished maze, and draws nothing
}

// The last is no value of the option tool: it stands for the option walk.
var tools = []lab.Item{
	{Value: "wall", Label: wallTool, Picture: draw.Square(draw.Fill(draw.Solid))},
	{Value: "erase", Label: eraseTool, Picture: draw.Square(draw.Stroke(draw.Muted, 1))},
	{Value: "cost", Label: costTool, Picture: badgeIcon("5", draw.Warm)},
	{Value: "start", Label: startLabel, Picture: badgeIcon("S", draw.Muted)},
	{Value: "goal", Label: goalLabel, Picture: badgeIcon("G", draw.Good)},
	{Value: "pan", Label: panTool, Picture: draw.Icon(func(l *draw.List, box draw.Rect) {
		for d := rules.Up; d < rules.DirCount; d += 2 {
			l.Arrow(draw.Stroke(draw.Ink, 1.4), 3.5, box.Centre(), shifted(box.Centre(), d, 8))
		}
	})},
	{Value: "walk", Label: walkTool, Picture: walkerIcons[0]},
}

var moveKeys = [rules.DirCount]string{"ArrowUp KeyW", "KeyQ", "ArrowLeft KeyA", "KeyZ", "ArrowDown KeyS", "KeyC", "ArrowRight KeyD", "KeyE"}

func (r *run) walking() bool { return r.places[0] == byHand }

func (r *run) chosenTool() string {
	tool, _, _ := strings.Cut(r.tool, ",")
	return tool
}

func (r *run) showHands(f *lab.Frame) {
	const roomy = 41 // a smaller maze needs no zoom, and lets the page scroll over it
	rows, cols := r.grid.Cells()
	large := r.zoomed() || max(rows, cols)*len(r.places) > roomy
	if f.Mode == lab.Play || large {
		f.Gestures = lab.Drags | lab.Zooms
	}
	f.Actions = []lab.Action{
		{Name: "+", Label: zoomIn, Keys: []string{"Equal", "NumpadAdd"}},
		{Name: "-", Label: zoomOut, Keys: []string{"Minus", "NumpadSubtract"}},
	}
	if large && (f.Mode != lab.Play || !r.walking()) { // the arrows need the room
		f.Actions[0].Picture, f.Actions[1].Picture = zoomIcons[0], zoomIcons[1]
	}
	f.Help = pick(f.Mode == lab.Quiz, quizHelp, watchHelp)
	if f.Mode != lab.Play {
		return
	}
	palette := lab.Widget{Kind: lab.PaletteWidget, Name: "tool", Label: toolLabel, Value: r.chosenTool()}
	for _, tool := range tools {
		if tool.Value != "cost" || !r.grid.Thin {
			palette.Items = append(palette.Items, tool)
		}
	}
	for _, d := range [...]rules.Dir{rules.Left, rules.Up, rules.Down, rules.Right, 1, 7, 3, 5} {
		action := lab.Action{Name: rules.MoveLetters[d : d+1], Label: dirNames[d], Keys: strings.Fields(moveKeys[d]), Repeats: true}
		if d%2 == 0 {
			action.Pad = []int{[4]int{12, 14, 13, 15}[d/2]}
		}
		if r.walking() && d%2 == 0 {
			action.Picture, palette.Value = arrowIcons[d], "walk"
		}
		if d%r.grid.Turn == 0 {
			f.Actions = append(f.Actions, action)
		}
	}
	if f.Help, f.Tools, f.Cursor = playHelp, []lab.Widget{palette}, "crosshair"; palette.Value == "pan" {
		f.Cursor = "grab"
	}
	if w, ok := r.runners[r.focus].(*follower); ok && r.focus == r.firstFollower() {
		f.Values = f.Values[max(len(f.Values)-2, 0):] // the rules need the room
		w.showRuleEditor(f)
	}
	if len(r.places) == 1 && r.places[0] < byHand {
		menu := lab.Widget{Kind: lab.ChoiceWidget, Name: "algo", Label: algoLabel, Value: r.algo(0).Value, Items: algos}
		if r.ownRules(0) != nil {
			menu.Items = append([]lab.Item{{Value: menu.Value, Label: rulesAbove}}, algos...)
		}
		f.Details = append(f.Details, menu)
	}
	if addButton(f, "new", newMaze); r.places[0] < byHand {
		addButton(f, "quiz", startQuiz)
	}
}

func addButton(f *lab.Frame, name string, label phrase) {
	f.Details = append(f.Details, lab.Widget{Kind: lab.ButtonWidget, Name: name, Label: label})
}

// settings takes names and values in turn. An empty value is the default.
func settings(pairs ...string) (all []lab.Setting) {
	for i := 0; i < len(pairs); i += 2 {
		all = append(all, lab.Set(pairs[i], pairs[i+1]))
	}
	return all
}

func change(pairs ...string) lab.Reaction { return lab.Reaction{Settings: settings(pairs...)} }

func (r *run) Handle(e lab.Event) lab.Reaction {
	at := spotOf(&e)
	switch {
	case e.Kind == lab.Change && e.Name == "wall" && !r.sitting:
		return change("wall", e.Value)
	case !r.ready:
	case e.Kind == lab.Change && r.sitting:
		return r.sit(e.Name, e.Value)
	case e.Kind == lab.Change:
		return r.useWidget(e.Name, e.Value)
	case e.Kind == lab.Press && (e.Name == "+" || e.Name == "-"):
		r.zoomByKey(e.Name == "+", e.Mode)
	case e.Kind == lab.Press && e.Mode == lab.Play && len(e.Name) == 1 && strings.Contains(rules.MoveLetters, e.Name):
		return r.walk(rules.Dir(strings.Index(rules.MoveLetters, e.Name)), 1)
	case e.Kind == lab.Up:
		r.tool = r.chosenTool()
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
		return r.chooseTool(value)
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
	n, _ := text.Integer(value)
	r.focus = max(min(n, len(r.places)-1), 0)
}

func (r *run) chooseTool(tool string) lab.Reaction {
	switch {
	case tool == "walk" && !r.walking():
		return r.walk(rules.Up, 0)
	case tool == "walk" || lab.IndexOf(tools, tool) < 0:
		return lab.Reaction{}
	}
	r.tool = tool
	return r.endWalk()
}

// chooseAlgo runs an algorithm as it is, without the reader's own rules.
func (r *run) chooseAlgo(name string) lab.Reaction {
	if lab.IndexOf(algos, name) < 0 {
		return lab.Reaction{}
	}
	reaction := change("algo", name)
	if name == r.scene.Text("algo") {
		reaction = change("rule", "")
	}
	reaction.Replaces = r.rules != nil
	return reaction
}

// anotherMaze keeps the algorithm and its rules, and a walk starts again.
func (r *run) anotherMaze() lab.Reaction {
	reaction := change("seed", string(words.Number(r.scene.Int("seed")%1e9+1)), "input", "", "wall", "", "start", "", "goal", "", "heading", "",
		"rule", r.scene.Text("rule"), "mouse", "", "walk", string(pick(r.walking(), noMoves, "")))
	reaction.Replaces = r.scene.Given("input") || r.scene.Given("mouse") || r.hasWalked()
	return reaction
}

// zoomByKey starts from the runner's tile, and follows a walker. A search jumps about too much, and so does the end of a run that is being drawn.
func (r *run) zoomByKey(closer bool, mode lab.Mode) {
	rows, cols := r.grid.Cells()
	if !r.zoomed() {
		_, searches := r.runners[r.focus].(*searcher)
		r.zoom, r.follows = whole, !searches && mode != lab.Play
		r.lookAt(r.grid, r.where(0))
	}
	if closer {
		r.zoom = min(r.zoom*3/2, max(rows, cols, 5)*whole/5)
	} else {
		r.zoom = r.zoom * 2 / 3
	}
}

func (r *run) point(e *lab.Event, at *spot) lab.Reaction {
	g, tool := r.grid, r.tool[strings.LastIndexByte(r.tool, ',')+1:]
	p, inside := g.AtCell(int(at.row), int(at.col))
	edits := e.Mode == lab.Play && !r.walking() && tool != "pan" && !e.Secondary
	if e.Kind == lab.Zoom || e.Kind == lab.Drag || edits {
		r.stayAt(at.Window)
	}
	switch {
	case e.Kind == lab.Zoom:
		r.move(g, at, e.Scale, draw.Point{})
	case e.Kind == lab.Drag && !edits:
		r.move(g, at, 1, e.By)
	case edits && r.making != nil: // a half-made maze is not the one that would be drawn on
		r.idleStroke = true
		return lab.Reaction{Jump: true, Step: r.prelude}
	case !inside || r.making != nil || r.idleStroke && e.Kind != lab.Down && edits:
	case e.Kind == lab.Down && e.Mode == lab.Play:
		r.tool, r.newStroke, r.idleStroke = r.chosenTool(), true, false
		if p == g.Start {
			r.tool += ",start"
		} else if g.IsGoal(p) {
			r.tool += ",goal"
		}
	case e.Kind != lab.Tap && e.Kind != lab.Drag:
	case edits:
		reaction := r.edit(tool, at, e)
		reaction.Joins = e.Kind == lab.Drag && !r.newStroke
		return reaction
	case e.Mode == lab.Play && r.walking():
		return r.walkTowards(p)
	case e.Mode == lab.Quiz && at.pane == 0:
		r.focus = 0
		return r.answerByTap(e, p)
	case at.pane != r.focus:
		r.focus = min(at.pane, len(r.places)-1)
	case e.Mode != lab.Quiz:
		return r.jumpTo(r.focus, p)
	}
	return lab.Reaction{}
}
