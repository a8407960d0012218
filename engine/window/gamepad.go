package window

import (
	"math"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// The standard gamepad's buttons as sources, by the marks of an Xbox pad.
const (
	padPrefix = "pad "

	padA            = padPrefix + "0"
	padY            = padPrefix + "3"
	padLeftBumper   = padPrefix + "4"
	padRightBumper  = padPrefix + "5"
	padLeftTrigger  = padPrefix + "6"
	padRightTrigger = padPrefix + "7"
	padBack         = padPrefix + "8"
	padStart        = padPrefix + "9"
	padRightStick   = padPrefix + "11"
	padUp           = padPrefix + "12"
	padDown         = padPrefix + "13"
	padLeft         = padPrefix + "14"
	padRight        = padPrefix + "15"
)

// padMarks are the standard gamepad's buttons, by number.
var padMarks = strings.Fields("A B X Y LB RB LT RT Back Start L3 R3 ↑ ↓ ← → Guide")

// padSources lists what is down on the gamepad. The left stick is the keys
// W, A, S and D for a lab that has those, and else the direction pad.
func (w *Window) padSources() (sources []string) {
	const leastLean = 0.5
	_, walks := w.actionOf("KeyW")
	stick := w.input.Move
	for _, way := range [...]struct {
		lean        float64
		key, button string
	}{
		{-stick.Y, "KeyW", padUp},
		{stick.Y, "KeyS", padDown},
		{-stick.X, "KeyA", padLeft},
		{stick.X, "KeyD", padRight},
	} {
		switch {
		case way.lean > leastLean && walks:
			sources = append(sources, way.key)
		case way.lean > leastLean:
			sources = append(sources, way.button)
		}
	}
	for _, button := range w.input.Pad {
		sources = append(sources, padPrefix+strconv.Itoa(button))
	}
	return sources
}

// handleLookStick makes the right stick turn a view that the mouse would.
func (w *Window) handleLookStick() {
	const deadZone, pixelsPerMillisecond, longest = 0.2, 0.5, 100
	x, y := w.input.Look.X, w.input.Look.Y
	if w.frame != nil && w.frame.Gestures&lab.Locks != 0 && math.Hypot(x, y) > deadZone {
		pixels := pixelsPerMillisecond * min(w.input.Milliseconds, longest)
		w.send(lab.Event{Kind: lab.Drag, By: draw.Point{X: x * math.Abs(x) * pixels, Y: y * math.Abs(y) * pixels}})
	}
}
