package program

import (
	"math"
	"slices"
	"strconv"
	"unicode"

	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/console"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/vm"
)

// The names of a game's own controls. Its other actions are named for their keys.
const (
	resumeRegion     = "resume"
	screenRegion     = "screen"
	restartWidget    = "new-game"
	typingWidget     = "typing"
	keyboardAction   = "keyboard"
	rightClickAction = "right-click"
)

func (g *game) handle(e lab.Event) lab.Reaction {
	isPlayable := e.Mode == lab.Play && g.tickLength() > 0
	switch {
	case e.Kind == lab.Hover || e.Kind == lab.Leave:
		g.pointer, g.isPointedAt = e.At, e.Kind == lab.Hover
	case e.Kind == lab.Release:
		return g.release(e)
	case e.Kind == lab.Change && e.Name == restartWidget:
		settings := append(lab.Unset("keys", "seconds"), lab.Set("seed", strconv.Itoa((g.seed+1)%math.MaxInt32)))
		return lab.Reaction{Settings: settings, Replaces: true}
	case e.Kind == lab.Tap && e.Name == screenRegion:
		return g.tapScreen(e)
	case !isPlayable:
	case e.Kind == lab.Tick:
		return g.passTime(e.Live)
	case e.Kind == lab.Tap && e.Name == resumeRegion:
		return g.record(e.Live, tick)
	case e.Kind == lab.Change && e.Name == typingWidget:
		return g.typeText(e)
	case e.Kind == lab.Press && e.Name == keyboardAction:
		g.isTyping = !g.isTyping
	case e.Kind == lab.Press && e.Name == rightClickAction:
		g.clicksRight = !g.clicksRight
	case e.Kind == lab.Press:
		return g.pressKey(e)
	}
	if e.Live || !g.watched.IsSurveyed() {
		return lab.Reaction{}
	}
	return g.variables.Handle(e)
}

// tapScreen pauses a game that is running, unless that is played with the mouse. Else it goes to the statement that printed a letter.
func (g *game) tapScreen(e lab.Event) lab.Reaction {
	if x, y, isOnCell := g.layout.CellAt(e.At); e.Live && g.wantsClicks && isOnCell {
		click := console.Stroke{Key: console.Click, X: x, Y: y}
		if e.Secondary != g.clicksRight {
			click.Key = console.RightClick
		}
		return g.press(true, click)
	}
	if e.Live { // a finger may only have missed a button
		return lab.Reaction{Jump: !e.Touch, Step: lab.End}
	}
	if e.Mode == lab.Play && g.isUnbegun() && g.tickLength() > 0 {
		return g.record(false, tick)
	}
	_, step := g.printedAt(e.At)
	return lab.Reaction{Jump: step > 0, Step: step}
}

func (g *game) pressKey(e lab.Event) lab.Reaction {
	key, isKey := console.ParseKey(e.Name)
	if typed, isLetter := console.ParseKey(e.Value); isLetter && typed > console.Space && typed < unicode.MaxASCII {
		key = typed // with Shift, or by the reader's own layout. Under a Korean one, the key's place decides
	}
	_, isRepeat := g.held[e.Name]
	if !isKey || isRepeat && (!e.Live || g.watched.Machine().Wait.ForLine && key != console.Backspace) {
		return lab.Reaction{}
	}
	g.held[e.Name] = key
	stroke := console.Stroke{Key: key}
	if g.program.AsksKeyState {
		stroke.Motion = console.Hold
	}
	if isRepeat { // a steady pace matters more than a quick answer
		return g.runAhead(e.Live, console.Millisecond, stroke)
	}
	return g.press(e.Live, stroke)
}

func (g *game) release(e lab.Event) lab.Reaction {
	key, isHeld := g.held[e.Name]
	delete(g.held, e.Name)
	if !isHeld || !e.Live || !g.program.AsksKeyState {
		return lab.Reaction{}
	}
	return g.press(e.Live, console.Stroke{Key: key, Motion: console.Release})
}

// typeText takes what a reader has put in the field, which is how Hangul and a phone's letters come.
func (g *game) typeText(e lab.Event) lab.Reaction {
	var strokes []console.Stroke
	for _, letter := range e.Value {
		if key, isKey := console.ParseKey(string(letter)); isKey {
			strokes = append(strokes, console.Stroke{Key: key})
		}
	}
	if g.watched.Machine().Wait.ForLine || strokes == nil {
		strokes = append(strokes, console.Stroke{Key: console.Enter})
	}
	return g.press(e.Live, strokes...)
}

// offerControls is for a reader who plays.
func (g *game) offerControls(f *lab.Frame) {
	m := g.watched.Machine()
	f.Actions = g.actions
	if g.wantsClicks {
		f.Actions = append(slices.Clip(g.actions), lab.Action{Name: rightClickAction, Label: rightClickLabel, Picture: mouseIcons[g.clicksRight]})
	}
	if g.wantsClicks && f.Live {
		f.Gestures = lab.Drags // which keeps the browser's menu from a right click
	}
	isOver := m.Status != vm.Running
	switch {
	case !isOver && (g.isTyping || m.Wait.ForLine):
		f.Tools = []lab.Widget{{Kind: lab.PromptWidget, Name: typingWidget, Label: typingLabel, Many: !m.Wait.ForLine}}
	case !f.Playing && (isOver || !g.isUnplayed()):
		f.Tools = []lab.Widget{{Kind: lab.ButtonWidget, Name: restartWidget, Label: restartLabel}}
	}
}
