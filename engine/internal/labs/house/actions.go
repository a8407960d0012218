package house

import (
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

// The buttons, as the standard gamepad numbers them.
const (
	padA = iota
	padB
	padX
	padY
	padLeftBumper
	padRightBumper
	padLeftTrigger
	padRightTrigger
	padBack
	padStart
	padLeftStick
	_ // the right stick
	padUp
	padDown
	padLeft
	padRight
)

// key is an action with no button on screen.
func key(name string, keys ...string) lab.Action { return lab.Action{Name: name, Keys: keys} }

// control is a key that has a gamepad's button too.
func control(name string, pad int, keys ...string) lab.Action {
	return lab.Action{Name: name, Keys: keys, Pad: []int{pad}}
}

func repeating(a lab.Action) lab.Action {
	a.Repeats = true
	return a
}

// button gives an action a button on screen.
func button(a lab.Action, label phrase, picture *draw.List) lab.Action {
	a.Label, a.Picture = label, picture
	return a
}

var (
	walkAction  = button(control("view", padBack, "KeyV"), walkName, walkIcon)
	orbitAction = button(walkAction, orbitName, orbitIcon)
	xrayAction  = button(control("xray", padStart, "KeyX"), xrayName, xrayIcon)
	turnAction  = button(control("turn", padX, "KeyR"), turnName, turnIcon)
	doorAction  = button(control("door", padY, "KeyE"), doorName, doorIcon)

	heldActions = [keyCount]lab.Action{
		forwardKey:   control("forward", padUp, "KeyW"),
		backKey:      control("back", padDown, "KeyS"),
		leftKey:      key("left", "KeyA"),
		rightKey:     key("right", "KeyD"),
		lookLeftKey:  control("look-left", padLeft, "ArrowLeft"),
		lookRightKey: control("look-right", padRight, "ArrowRight"),
		lookUpKey:    control("look-up", padRightTrigger, "ArrowUp"),
		lookDownKey:  control("look-down", padLeftTrigger, "ArrowDown"),
		jumpKey:      button(control("jump", padB, "Space"), jumpName, jumpIcon),
	}

	cameraActions = []lab.Action{
		repeating(control("orbit-left", padLeftBumper, "KeyA")),
		repeating(control("orbit-right", padRightBumper, "KeyD")),
		repeating(key("orbit-up", "KeyW")),
		repeating(key("orbit-down", "KeyS")),
		repeating(control("closer", padRightTrigger, "Equal", "NumpadAdd")),
		repeating(control("further", padLeftTrigger, "Minus", "NumpadSubtract")),
		button(key("fit", "KeyF"), fitName, fitIcon),
	}

	aimActions = []lab.Action{
		repeating(control("aim-left", padLeft, "ArrowLeft")),
		repeating(control("aim-right", padRight, "ArrowRight")),
		repeating(control("aim-up", padUp, "ArrowUp")),
		repeating(control("aim-down", padDown, "ArrowDown")),
	}

	buildActions = []lab.Action{
		turnAction,
		control("use", padA, "Enter", "NumpadEnter"),
		key("take-"+rules.RemoveTool, "Digit9"),
		key("take-"+rules.RepairTool, "Digit0"),
		key("take-"+rules.DamageTool, "KeyH"),
		control("next", padLeftStick, "KeyQ"),
	}
)

// keyedPieces is how many of a catalogue's first pieces have a digit.
const keyedPieces = 8

func (r *run) actionsFor(building bool) []lab.Action {
	var actions []lab.Action
	if building {
		if !r.walking {
			actions = append(actions, aimActions...)
		}
		actions = append(actions, buildActions...)
		for i, piece := range r.catalogue[:min(len(r.catalogue), keyedPieces)] {
			actions = append(actions, key("take-"+piece.Name, "Digit"+strconv.Itoa(i+1)))
		}
	}
	if r.walking {
		actions = append(actions, heldActions[:]...)
		return append(actions, doorAction, xrayAction, orbitAction)
	}
	actions = append(actions, cameraActions...)
	return append(actions, key("door", doorAction.Keys...), xrayAction, walkAction)
}

func (r *run) offerControls(f *lab.Frame, building bool) {
	f.Gestures = lab.Drags | lab.Zooms
	f.Cursor = "grab"
	f.Help = orbitHelp
	if r.walking {
		f.Gestures = lab.Drags | lab.Locks | lab.Fingers
		f.Cursor = "crosshair"
		f.Help = walkHelp
	} else if building || r.xray || f.Shown.Has(offersPart) {
		f.Gestures |= lab.Hovers
	}
	f.Actions = r.actionsFor(building)
	if f.Shown.Has(offersPart) {
		f.Actions = append(f.Actions, offerActions...)
	}
	if building {
		f.Help = words.Phrase("{0}\n{1}").With(buildHelp, f.Help)
		f.Tools = []lab.Widget{{
			Kind:  lab.PaletteWidget,
			Name:  "tool",
			Label: toolLabel,
			Value: r.tool,
			Items: r.palette(),
		}}
	}
}
