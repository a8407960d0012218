package house

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// A hint is a line at the foot of the picture.
type hint struct {
	text    words.Phrase
	trouble bool
}

// isThumbnail reports whether labels would hide the house. A phone on its side has a low picture too, but a wide one.
func isThumbnail(f *lab.Frame) bool { return f.H < 240 && f.W < 1.8*f.H }

func (h hint) paint(f *lab.Frame) {
	style := draw.Type{Size: 12.5, Role: draw.Ink, Align: draw.Centre}
	if h.text == "" || f.H < 200 && f.W < 300 {
		return
	}
	if h.trouble {
		style.Role = draw.Bad
	}
	lines := style.Wrap(h.text.In(f.Lang), f.W-44)
	width := 0.0
	for _, line := range lines {
		width = max(width, style.Width(line)+20)
	}
	height := 10 + 18*float64(len(lines))
	top := f.H - height - 8
	f.Card(draw.Rect{X: (f.W - width) / 2, Y: top, W: width, H: height})
	for i, line := range lines {
		f.Text(draw.Point{X: f.W / 2, Y: top + 14 + 18*float64(i)}, line, style)
	}
}

// chipPitch is from one row of chips to the next.
const chipPitch = 28

// paintChip puts a short text in a corner of the picture: the left, or else the right.
func paintChip(f *lab.Frame, text words.Phrase, row int, right bool) {
	style := draw.Type{Size: 12, Role: draw.Ink, Align: draw.Centre}
	box := draw.Rect{X: 8, Y: 8 + chipPitch*float64(row), W: style.Width(text.In(f.Lang)) + 14, H: 24}
	if right {
		box.X = f.W - box.W - 46 // clear of the page's button for the full screen
	}
	f.Card(box)
	f.Label(box.Centre(), text, style)
}

// paintHorizon goes under the world: in first person, the ground's disc alone would float in the void.
func (r *run) paintHorizon(f *lab.Frame, c draw.Camera) {
	horizon := min(max(f.H/2+c.Focal*c.Forward.Y/c.Up.Y, 0), f.H)
	far := draw.Paint{Fill: draw.Water, Fade: 0.45}
	if !r.world.Sea {
		far = draw.Fill(draw.Panel)
	}
	f.Rect(draw.Rect{W: f.W, H: horizon}, 0, draw.Paint{Fill: draw.AccentSoft, Fade: 0.6})
	f.Rect(draw.Rect{Y: horizon, W: f.W, H: f.H - horizon}, 0, far)
}

// paintControls is the crosshair, and the stick for a thumb or a word about the mouse.
func (r *run) paintControls(f *lab.Frame) {
	middle := f.Bounds().Centre()
	for _, paint := range [2]draw.Paint{draw.Stroke(draw.Paper, 3.5), draw.Stroke(draw.Ink, 1.5)} {
		f.Line(paint, draw.Point{X: middle.X - 6, Y: middle.Y}, draw.Point{X: middle.X + 6, Y: middle.Y})
		f.Line(paint, draw.Point{X: middle.X, Y: middle.Y - 6}, draw.Point{X: middle.X, Y: middle.Y + 6})
	}
	switch {
	case r.pointer == lab.Finger:
		origin := draw.Point{X: stickRadius + 14, Y: f.H - stickRadius - 60}
		if r.stick.finger != "" {
			origin = r.stick.origin
		}
		f.Circle(origin, stickRadius, draw.Paint{Fill: draw.Paper, Stroke: draw.Ink, Width: 1.5, Fade: 0.65})
		knob := draw.Point{X: origin.X + r.walker.stick.X*stickRadius, Y: origin.Y + r.walker.stick.Y*stickRadius}
		f.Circle(knob, stickRadius/2.4, draw.Paint{Fill: draw.Ink, Fade: 0.6})
		if !r.hasSteered && !isThumbnail(f) {
			paintChip(f, tapToStart, 0, false)
		}
	case isThumbnail(f) || f.SubStep > 0:
	case r.pointer == lab.Unlockable:
		paintChip(f, dragToLook, 0, false)
	case r.pointer != lab.Locked:
		paintChip(f, clickToWalk, 0, false)
	case !r.hasSteered:
		paintChip(f, keysWalk, 0, false)
	}
}
