package main

import (
	"image"
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/stepgrid/stepgrid/engine/window"
)

// game passes the devices to the window, and its pixels to the screen.
type game struct {
	window    *window.Window
	size      window.Input // with nothing but the size filled in
	lastInput time.Time
	shown     window.Output
	picture   *image.RGBA
}

func show(w *window.Window) error {
	return explainWindow(func() error {
		width, height := 1280, 800
		if monitor := ebiten.Monitor(); monitor != nil {
			screenWidth, screenHeight := monitor.Size()
			width, height = min(width, screenWidth*9/10), min(height, screenHeight*9/10)
		}
		ebiten.SetWindowSize(width, height)
		ebiten.SetWindowSizeLimits(720, 480, -1, -1)
		ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
		ebiten.SetWindowTitle("Stepgrid")
		ebiten.SetScreenClearedEveryFrame(false) // so that a still picture costs nothing
		ebiten.SetTPS(ebiten.SyncWithFPS)
		options := &ebiten.RunGameOptions{X11ClassName: "Stepgrid", X11InstanceName: "stepgrid-desktop"}
		return ebiten.RunGameWithOptions(&game{window: w, lastInput: time.Now()}, options)
	}())
}

// Layout gives the screen one pixel for each of the device's.
func (g *game) Layout(width, height int) (int, int) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	g.size = window.Input{Width: float64(max(width, 1)), Height: float64(max(height, 1)), Scale: scale}
	return int(math.Round(g.size.Width * scale)), int(math.Round(g.size.Height * scale))
}

func (g *game) Update() error {
	if inpututil.IsKeyJustPressed(ebiten.KeyF11) {
		ebiten.SetFullscreen(!ebiten.IsFullscreen())
	}
	return guarded(func() error {
		if files := ebiten.DroppedFiles(); files != nil {
			g.window.Report(openDropped(g.window, files))
		}
		g.present(g.window.Update(g.input()))
		return nil
	})
}

func (g *game) Draw(screen *ebiten.Image) {
	if g.picture != nil && g.picture.Rect == screen.Bounds() {
		screen.WritePixels(g.picture.Pix)
		g.picture = nil
	}
}

func (g *game) input() window.Input {
	in := g.size
	now := time.Now()
	in.Milliseconds = now.Sub(g.lastInput).Seconds() * 1000
	g.lastInput = now
	in.Focused = ebiten.IsFocused()
	in.Typed = string(ebiten.AppendInputChars(nil))
	// A tap may be over within one frame, and must still count.
	for _, key := range inpututil.AppendJustPressedKeys(inpututil.AppendPressedKeys(nil)) {
		if code := keyCode(key); code != "" && !slices.Contains(in.Keys, code) {
			in.Keys = append(in.Keys, code)
			if inpututil.IsKeyJustPressed(key) {
				in.JustPressed = append(in.JustPressed, code)
			}
		}
	}
	down := func(b ebiten.MouseButton) bool {
		return ebiten.IsMouseButtonPressed(b) || inpututil.IsMouseButtonJustPressed(b)
	}
	x, y := ebiten.CursorPositionF()
	in.X = x / in.Scale
	in.Y = y / in.Scale
	in.Left = down(ebiten.MouseButtonLeft)
	in.Right = down(ebiten.MouseButtonRight)
	_, in.Wheel = ebiten.Wheel()
	for _, pad := range ebiten.AppendGamepadIDs(nil) {
		// Ebitengine numbers buttons as the web's standard gamepad does.
		for _, button := range inpututil.AppendPressedStandardGamepadButtons(pad, nil) {
			in.Pad = append(in.Pad, int(button))
		}
		in.Move.X += ebiten.StandardGamepadAxisValue(pad, ebiten.StandardGamepadAxisLeftStickHorizontal)
		in.Move.Y += ebiten.StandardGamepadAxisValue(pad, ebiten.StandardGamepadAxisLeftStickVertical)
		in.Look.X += ebiten.StandardGamepadAxisValue(pad, ebiten.StandardGamepadAxisRightStickHorizontal)
		in.Look.Y += ebiten.StandardGamepadAxisValue(pad, ebiten.StandardGamepadAxisRightStickVertical)
	}
	return in
}

// keyCode is the web's name for a key, or "" for one that stands for either of a pair.
func keyCode(key ebiten.Key) string {
	switch name := key.String(); {
	case key == ebiten.KeyAlt || key == ebiten.KeyControl || key == ebiten.KeyShift || key == ebiten.KeyMeta:
		return ""
	case len(name) == 1:
		return "Key" + name
	default:
		return name
	}
}

var cursors = map[string]ebiten.CursorShapeType{
	"pointer":   ebiten.CursorShapePointer,
	"text":      ebiten.CursorShapeText,
	"crosshair": ebiten.CursorShapeCrosshair,
	"grab":      ebiten.CursorShapeMove,
	"grabbing":  ebiten.CursorShapeMove,
	"move":      ebiten.CursorShapeMove,
}

func (g *game) present(out window.Output) {
	if out.Picture != nil {
		g.picture = out.Picture
	}
	if out.Title != g.shown.Title {
		ebiten.SetWindowTitle(out.Title)
	}
	if out.Cursor != g.shown.Cursor {
		ebiten.SetCursorShape(cursors[out.Cursor])
	}
	switch {
	case out.Locked && !g.shown.Locked:
		ebiten.SetCursorMode(ebiten.CursorModeCaptured)
	case g.shown.Locked && !out.Locked:
		ebiten.SetCursorMode(ebiten.CursorModeVisible)
	}
	g.shown = out
}
