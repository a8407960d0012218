package window

import (
	"math"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

type pointer struct {
	hovered   control
	pressed   control    // by the button that is down
	press     stagePress // or else, on the stage
	onStage   bool
	locked    bool
	wasLocked bool // the pointer has been seen since it was locked, which makes it jump
}

type pressPhase int

const (
	noPress pressPhase = iota
	tapping            // down, and not yet moved far
	dragging
)

// A stagePress is a mouse button that went down on the stage.
type stagePress struct {
	phase     pressPhase
	right     bool // it is the right button
	secondary bool // it is that, or Shift was down
	from      draw.Point
}

func (p *pane) local(x, y float64) draw.Point { return draw.Point{X: x - p.area.X, Y: y - p.area.Y} }

func (w *Window) paneAt(in Input) (paneID, *pane) {
	for id, p := range w.panes {
		if p != nil && p.area.Contains(draw.Point{X: in.X, Y: in.Y}) {
			return paneID(id), p
		}
	}
	return paneCount, nil
}

func (w *Window) controlAt(in Input) control {
	id, p := w.paneAt(in)
	for _, c := range slices.Backward(w.controls) {
		if c.pane == id && !w.locked && w.press.phase == noPress && c.area.Contains(p.local(in.X, in.Y)) {
			return c
		}
	}
	return control{}
}

func (w *Window) handlePointer(before Input) {
	in := w.input
	stage := w.panes[stagePane]
	if stage == nil || w.frame == nil {
		return
	}
	moved := in.X != before.X || in.Y != before.Y
	w.hover(w.controlAt(in))
	id, _ := w.paneAt(in)
	onStage := w.locked || id == stagePane && w.hovered.id == ""
	at := stage.local(in.X, in.Y)
	switch {
	case w.locked && w.wasLocked && moved:
		w.send(lab.Event{Kind: lab.Drag, By: draw.Point{X: in.X - before.X, Y: in.Y - before.Y}})
	case w.locked:
	case w.press.phase != noPress && moved:
		w.drag(at)
	case w.frame.Gestures&lab.Hovers == 0 || w.press.phase != noPress:
	case onStage && moved:
		w.send(lab.Event{Kind: lab.Hover, At: at})
	case w.onStage && !onStage:
		w.send(lab.Event{Kind: lab.Leave})
	}
	w.onStage = onStage
	w.wasLocked = w.locked

	switch down, wasDown := in.Left || in.Right, before.Left || before.Right; {
	case down && !wasDown:
		w.pressAt(at)
	case wasDown && !down:
		w.releaseAt(at)
	}
	if c := w.pressed; c.slide != nil && w.panes[c.pane] != nil {
		c.slide(min(max((w.panes[c.pane].local(in.X, in.Y).X-c.area.X)/c.area.W, 0), 1))
	}
	w.handleWheel(id, at)
}

// handleWheel zooms the picture, or scrolls the pane under the pointer.
func (w *Window) handleWheel(id paneID, at draw.Point) {
	const zoomPerNotch, pixelsPerNotch = 0.15, 48
	in := w.input
	switch {
	case in.Wheel == 0:
	case w.onStage && w.frame != nil && w.frame.Gestures&lab.Zooms != 0:
		w.send(lab.Event{Kind: lab.Zoom, At: at, Scale: math.Exp(in.Wheel * zoomPerNotch)})
	case id < paneCount:
		w.scrolls[id] = w.panes[id].within(w.scrolls[id] - math.Round(in.Wheel*pixelsPerNotch))
		w.stale = true
	}
}

func (w *Window) hover(c control) {
	old := w.hovered
	w.hovered = c
	if c.id == old.id {
		return
	}
	w.stale = true
	if old.point != nil {
		old.point(false)
	}
	if c.point != nil {
		c.point(true)
	}
}

func (w *Window) pressAt(at draw.Point) {
	w.leaveField()
	w.focus = "" // the keys belong to the picture again
	w.stale = true
	switch {
	case w.onStage:
		w.press = stagePress{
			phase:     tapping,
			right:     w.input.Right,
			secondary: w.input.Right || w.modifier("Shift"),
			from:      at,
		}
		w.sendPress(lab.Down, at, draw.Point{})
	case w.input.Left:
		w.pressed = w.hovered
		w.hold(mouseSource, w.hovered.binding)
	}
}

func (w *Window) drag(to draw.Point) {
	const slop = 4 // how far a press may wander and still be a tap
	by := draw.Point{X: to.X - w.press.from.X, Y: to.Y - w.press.from.Y}
	if w.press.phase == dragging || math.Hypot(by.X, by.Y) > slop {
		w.press.phase = dragging
		w.press.from = to
		w.sendPress(lab.Drag, to, by)
	}
}

func (w *Window) releaseAt(at draw.Point) {
	w.release(mouseSource)
	w.pressed = control{}
	if w.press.phase == noPress {
		return
	}
	w.sendPress(lab.Up, at, draw.Point{})
	switch {
	case w.press.phase == dragging || !w.input.Focused:
	case w.frame.Gestures&lab.Locks != 0 && !w.locked && !w.press.secondary:
		w.setLocked(true)
	default:
		w.send(lab.Event{Kind: lab.Tap, At: at, Secondary: w.press.secondary})
	}
	w.press = stagePress{}
}

func (w *Window) sendPress(kind lab.EventKind, at, by draw.Point) {
	if w.frame == nil || w.frame.Gestures&lab.Drags == 0 {
		return
	}
	e := lab.Event{Kind: kind, At: at, By: by, Secondary: w.press.secondary}
	if w.press.right {
		e.Value = "right"
	}
	w.send(e)
}

func (w *Window) setLocked(locked bool) {
	w.stale = w.stale || locked != w.locked
	w.locked = locked
	w.player.Pointer = ""
	if locked {
		w.player.Pointer = lab.Locked
	}
}

func (w *Window) cursor() string {
	switch {
	case w.hovered.edit != nil:
		return "text"
	case w.hovered.press != nil || w.hovered.slide != nil:
		return "pointer"
	case w.onStage && w.frame != nil:
		return w.frame.Cursor
	}
	return ""
}
