package tetris

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/rules/tetris"
)

// An action that is a move is named by its letter in a replay.
const restartAction = "restart"

var (
	leftIcon  = arrowIcon(0.8, 0.5, 0.2, 0.5)
	rightIcon = arrowIcon(0.2, 0.5, 0.8, 0.5)
	downIcon  = arrowIcon(0.5, 0.2, 0.5, 0.8)

	textbookActions = []lab.Action{
		action("L", "ArrowLeft", 14, leftIcon), action("R", "ArrowRight", 15, rightIcon), action("D", "ArrowDown", 13, downIcon),
		action("A", "ArrowUp", 0, draw.TurnIcon()), action("X", "Space", 12, dropIcon()),
	}
	guidelineActions = []lab.Action{
		action("H", "KeyC ShiftLeft", 4, letterIcon("H")), action("F", "KeyA", 3, letterIcon("180")),
		action("A", "KeyZ", 0, draw.TurnIcon()), action("C", "ArrowUp KeyX", 1, mirrored(draw.TurnIcon())),
		action("L", "ArrowLeft", 14, leftIcon), action("R", "ArrowRight", 15, rightIcon),
		action("D", "ArrowDown", 13, downIcon), action("X", "Space", 12, dropIcon()),
	}
	botAction = action("B", "KeyB", 2, letterIcon("B"))
)

func action(name, keys string, pad int, picture *draw.List) lab.Action {
	return lab.Action{Name: name, Keys: strings.Fields(keys), Pad: []int{pad}, Picture: picture}
}

func arrowIcon(fromX, fromY, toX, toY float64) *draw.List {
	return draw.Icon(func(l *draw.List, box draw.Rect) {
		l.Arrow(draw.IconStroke, 7, box.At(fromX, fromY), box.At(toX, toY))
	})
}

func dropIcon() *draw.List {
	l := arrowIcon(0.5, 0.1, 0.5, 0.68)
	l.Line(draw.IconStroke, l.Bounds().At(0.18, 0.9), l.Bounds().At(0.82, 0.9))
	return l
}

func letterIcon(letters string) *draw.List {
	return draw.Icon(func(l *draw.List, box draw.Rect) {
		l.Text(box.Centre(), letters, draw.Type{Size: 17 - 2.3*float64(len(letters)), Role: draw.Ink, Align: draw.Centre, Font: draw.Bold})
	})
}

func mirrored(lines *draw.List) *draw.List {
	for _, op := range lines.Ops {
		for i := 0; i < len(op.Numbers); i += 2 {
			op.Numbers[i] = lines.W - op.Numbers[i]
		}
	}
	return lines
}

// keysName is the preference that holds an action's key. Each of the rules has its own keys.
func (r *run) keysName(action string) string {
	if r.now.game.Guideline {
		return "guideline-" + action
	}
	return "textbook-" + action
}

// actions lists what the reader can press, with the keys that they have chosen. Those come before any default.
func (r *run) actions() []lab.Action {
	g := &r.now.game
	actions := textbookActions
	if g.Guideline {
		actions = guidelineActions
	}
	if actions = append([]lab.Action(nil), actions...); r.hasBot {
		actions = append(actions, botAction)
	}
	actions = append(actions, action(restartAction, "KeyR", 8, nil))
	taken := ""
	for i := range actions {
		taken += " " + r.preferences[r.keysName(actions[i].Name)] + " "
	}
	for i := range actions {
		a := &actions[i]
		if a.Label = keyName(tetris.Key(a.Name[0]), g.Guideline); a.Name == restartAction {
			a.Label = restartLabel
		}
		a.Repeats = !g.Guideline && strings.Contains("LRD", a.Name) // the guideline repeats by Handling
		a.Keys = keysWithout(a.Keys, taken)
		if chosen := r.preferences[r.keysName(a.Name)]; chosen != "" {
			a.Keys = []string{chosen}
		}
	}
	return actions
}

func keysWithout(keys []string, taken string) (left []string) {
	for _, key := range keys {
		if !strings.Contains(taken, " "+key+" ") {
			left = append(left, key)
		}
	}
	return left
}

// offerControls adds what the reader can do: with the game if they are playing, and with its board.
func (r *run) offerControls(f *lab.Frame) {
	g := &r.now.game
	if f.Mode == lab.Play {
		r.offerKeys(f)
	}
	f.Details = append(f.Details, r.patternsToggle(controlsGroup))
	if fitsFinder(g.Board) && g.Guideline && !g.Ended() && g.Board.Height() <= tetris.TallestClear {
		f.Details = append(f.Details, lab.Widget{Kind: lab.ButtonWidget, Name: "solve", Label: solveHereLabel, Group: boardGroup})
	}
	if code := fumenOf(g.Board); code != "" {
		f.Details = append(f.Details, lab.Widget{Kind: lab.ButtonWidget, Name: "diagram", Label: toDiagramLabel, Group: boardGroup})
		f.Details = append(f.Details, fumenWidgets(code, boardGroup)...)
	}
}

func (r *run) offerKeys(f *lab.Frame) {
	g := &r.now.game
	if f.Actions, f.Help = r.actions(), playHelp; g.Guideline {
		f.Help, f.Details = guidelineHelp, append(f.Details, r.handlingWidgets()...)
	}
	f.Gestures = lab.Drags
	for i := range f.Actions {
		a := &f.Actions[i]
		f.Details = append(f.Details, lab.Widget{
			Kind: lab.KeyWidget, Name: r.keysName(a.Name), Label: a.Label, Value: strings.Join(a.Keys, " "), Group: controlsGroup, Personal: true,
		})
		// Shift+Tab must not start a game by holding a piece.
		if !f.Live {
			a.Keys = keysWithout(a.Keys, " ShiftLeft ShiftRight ")
		}
		// A game that has ended keeps its keys. Else one Space too many would start the replay, and the next would overwrite it.
		if g.Ended() {
			a.Picture = nil
		}
	}
	if g.Ended() {
		f.Tools = []lab.Widget{{Kind: lab.ButtonWidget, Name: restartAction, Label: restartLabel}}
	}
}
