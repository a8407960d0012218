package maze

import (
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

// A tool is what the pointer does in play mode.
type tool string

const (
	wallTool  tool = "wall"
	eraseTool tool = "erase"
	costTool  tool = "cost"
	startTool tool = "start"
	goalTool  tool = "goal"
	panTool   tool = "pan"
	walkTool  tool = "walk" // no value of the option tool: it stands for the option walk
)

func (t tool) item(label phrase, icon *draw.List) lab.Item {
	return lab.Item{Value: string(t), Label: label, Picture: icon}
}

// drawingTools are the values of the option tool.
var drawingTools = []lab.Item{
	wallTool.item(wallToolLabel, draw.Square(draw.Fill(draw.Solid))),
	eraseTool.item(eraseToolLabel, draw.Square(draw.Stroke(draw.Muted, 1))),
	costTool.item(costToolLabel, badgeIcon("5", draw.Warm)),
	startTool.item(startLabel, badgeIcon("S", draw.Muted)),
	goalTool.item(goalLabel, badgeIcon("G", draw.Good)),
	panTool.item(panToolLabel, draw.Icon(paintPanIcon)),
}

func paintPanIcon(l *draw.List, box draw.Rect) {
	for d := rules.Up; d < rules.DirCount; d += rules.Quarter {
		l.Arrow(draw.Stroke(draw.Ink, 1.4), 3.5, box.Centre(), shifted(box.Centre(), d, 8))
	}
}

// The direction pad's buttons, as the standard gamepad numbers them.
const (
	padUp    = 12
	padDown  = 13
	padLeft  = 14
	padRight = 15
)

// moveKeys are in the order of their buttons on screen.
var moveKeys = []struct {
	dir  rules.Dir
	keys []string
	pad  []int
}{
	{rules.Left, []string{"ArrowLeft", "KeyA"}, []int{padLeft}},
	{rules.Up, []string{"ArrowUp", "KeyW"}, []int{padUp}},
	{rules.Down, []string{"ArrowDown", "KeyS"}, []int{padDown}},
	{rules.Right, []string{"ArrowRight", "KeyD"}, []int{padRight}},
	{rules.UpLeft, []string{"KeyQ"}, nil},
	{rules.UpRight, []string{"KeyE"}, nil},
	{rules.DownLeft, []string{"KeyZ"}, nil},
	{rules.DownRight, []string{"KeyC"}, nil},
}

// showControls offers the keys, the tools and the buttons.
func (r *run) showControls(f *lab.Frame) {
	r.offerZoom(f)
	if f.Mode != lab.Play {
		f.Help = pick(f.Mode == lab.Quiz, quizHelp, watchHelp)
		return
	}
	f.Help = playHelp
	r.offerMoves(f)
	r.offerTools(f)
	if w, ok := r.runners[r.focus].(*follower); ok && r.focus == r.firstFollower() {
		f.Values = f.Values[max(len(f.Values)-2, 0):] // the rules need the room
		w.showRuleEditor(f)
	}
	recorded := r.algorithms[0].isRecorded()
	if len(r.algorithms) == 1 && !recorded {
		f.Details = append(f.Details, r.algorithmMenu())
	}
	addButton(f, "new", newMaze)
	if !recorded {
		addButton(f, "quiz", startQuiz)
	}
}

func (r *run) offerZoom(f *lab.Frame) {
	const roomy = 41 // a smaller maze needs no zoom, and lets the page scroll over it
	rows, cols := r.grid.Cells()
	large := r.zoomed() || max(rows, cols)*len(r.algorithms) > roomy
	if f.Mode == lab.Play || large {
		f.Gestures = lab.Drags | lab.Zooms
	}
	in := lab.Action{Name: "+", Label: zoomIn, Keys: []string{"Equal", "NumpadAdd"}}
	out := lab.Action{Name: "-", Label: zoomOut, Keys: []string{"Minus", "NumpadSubtract"}}
	if large && (f.Mode != lab.Play || !r.walking()) { // the arrows need the room
		in.Picture = plusIcon
		out.Picture = minusIcon
	}
	f.Actions = []lab.Action{in, out}
}

func (r *run) offerMoves(f *lab.Frame) {
	for _, move := range moveKeys {
		d := move.dir
		if d%r.grid.Turn != 0 {
			continue
		}
		action := lab.Action{
			Name:    rules.MoveLetters[d : d+1],
			Label:   dirNames[d],
			Keys:    move.keys,
			Pad:     move.pad,
			Repeats: true,
		}
		if r.walking() && d%2 == 0 {
			action.Picture = arrowIcons[d]
		}
		f.Actions = append(f.Actions, action)
	}
}

func (r *run) offerTools(f *lab.Frame) {
	inHand := r.tool
	if r.walking() {
		inHand = walkTool
	}
	palette := lab.Widget{Kind: lab.PaletteWidget, Name: "tool", Label: toolLabel, Value: string(inHand)}
	for _, item := range drawingTools {
		if tool(item.Value) != costTool || !r.grid.Thin {
			palette.Items = append(palette.Items, item)
		}
	}
	palette.Items = append(palette.Items, walkTool.item(walkToolLabel, walkerIcons[rules.Up]))
	f.Tools = []lab.Widget{palette}
	f.Cursor = "crosshair"
	if inHand == panTool {
		f.Cursor = "grab"
	}
}

func (r *run) algorithmMenu() lab.Widget {
	menu := lab.Widget{Kind: lab.ChoiceWidget, Name: "algo", Label: algoLabel, Value: r.algo(0).Value}
	if r.ownRules(0) != nil {
		menu.Items = []lab.Item{{Value: menu.Value, Label: rulesAbove}}
	}
	menu.Items = append(menu.Items, algorithmChoices...)
	return menu
}

func addButton(f *lab.Frame, name string, label phrase) {
	f.Details = append(f.Details, lab.Widget{Kind: lab.ButtonWidget, Name: name, Label: label})
}
