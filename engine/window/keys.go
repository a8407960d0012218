package window

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

// In milliseconds, as on the page.
const repeatAfter, repeatEvery = 190, 55

// A binding is what a key or a button does.
type binding struct {
	press, release func()
	repeats        bool
}

type keyboard struct {
	held        []hold
	focus       string  // the control that Tab has reached
	repeat      func()  // as on a keyboard, only the latest repeats
	untilRepeat float64 // in milliseconds
}

// A hold is a source that is down: a key's code, "pad 3", or the mouse on an action's button.
type hold struct {
	source  string
	release func()
}

const mouseSource = "mouse"

func (w *Window) handleKeys() {
	sources := slices.Concat(w.input.Keys, w.padSources())
	for _, h := range slices.Clone(w.held) {
		isUp := h.source != mouseSource && !slices.Contains(sources, h.source)
		if isUp || slices.Contains(w.input.JustPressed, h.source) {
			w.release(h.source)
		}
	}
	w.untilRepeat -= w.input.Milliseconds
	if w.repeat != nil && w.untilRepeat <= 0 {
		w.untilRepeat = max(w.untilRepeat+repeatEvery, 0)
		w.repeat()
	}
	if w.field.id != "" && w.field.kind != keyField && w.input.Typed != "" {
		w.field.add(w.input.Typed)
		w.stale = true
	}
	for _, source := range sources {
		if !slices.ContainsFunc(w.held, func(h hold) bool { return h.source == source }) {
			w.hold(source, w.bindingOf(source))
		}
	}
	w.handleLookStick()
}

func (w *Window) hold(source string, b binding) {
	w.held = append(w.held, hold{source, b.release})
	w.repeat = nil
	if b.repeats {
		w.repeat = b.press
		w.untilRepeat = repeatAfter
	}
	if b.press != nil {
		w.stale = true
		b.press()
	}
}

func (w *Window) release(source string) {
	i := slices.IndexFunc(w.held, func(h hold) bool { return h.source == source })
	if i < 0 {
		return
	}
	release := w.held[i].release
	w.held = slices.Delete(w.held, i, i+1)
	if i == len(w.held) {
		w.repeat = nil
	}
	if release != nil {
		release()
	}
}

// releaseAll ends the actions of a run that is being left. Their keys do nothing until pressed again.
func (w *Window) releaseAll() {
	for i, h := range w.held {
		w.held[i].release = nil
		if h.release != nil {
			h.release()
		}
	}
	w.repeat = nil
}

func (w *Window) action(a lab.Action) binding {
	return binding{
		press:   func() { w.send(lab.Event{Kind: lab.Press, Name: a.Name}) },
		release: func() { w.send(lab.Event{Kind: lab.Release, Name: a.Name}) },
		repeats: a.Repeats,
	}
}

func (w *Window) actionOf(source string) (lab.Action, bool) {
	if w.frame != nil {
		number, isPad := strings.CutPrefix(source, padPrefix)
		button, _ := strconv.Atoi(number)
		for _, a := range w.frame.Actions {
			if isPad && slices.Contains(a.Pad, button) || slices.Contains(a.Keys, source) {
				return a, true
			}
		}
	}
	return lab.Action{}, false
}

// modifier reports whether such a key is down, and is not one that the game plays with.
func (w *Window) modifier(name string) bool {
	return slices.ContainsFunc(w.input.Keys, func(code string) bool {
		_, plays := w.actionOf(code)
		return strings.HasPrefix(code, name) && !plays
	})
}

func (w *Window) bindingOf(source string) binding {
	if w.field.kind == keyField && source != "Escape" && !strings.HasPrefix(source, padPrefix) {
		return onPress(func() {
			w.field.text = source
			w.finishField()
		})
	}
	if w.modifier("Control") || w.modifier("Meta") {
		// Within one frame the order is lost, so a key that makes no shortcut may have come before or after Ctrl.
		if b := w.shortcut(source); b.press != nil || w.modifier("Meta") {
			return b
		}
	}
	if b, taken := w.fieldBinding(source); taken || w.modifier("Alt") {
		return b
	}
	if b, taken := w.focusBinding(source); taken {
		return b
	}
	if a, found := w.actionOf(source); found {
		return w.action(a)
	}
	if b := w.steppingBinding(source); b.press != nil && w.offers() != lab.NoControls {
		return b
	}
	return w.commonBinding(source)
}

func (w *Window) shortcut(code string) binding {
	switch {
	case code == "KeyY", code == "KeyZ" && w.modifier("Shift"):
		return binding{press: w.redo, repeats: true}
	case code == "KeyZ":
		return binding{press: w.undo, repeats: true}
	case code == "KeyC":
		return binding{press: w.copyLink}
	case code == "KeyV":
		return binding{press: w.paste}
	case code == "PageUp":
		return binding{press: func() { w.nextLab(-1) }}
	case code == "PageDown":
		return binding{press: func() { w.nextLab(1) }}
	}
	return binding{}
}

// steppingBinding is for what the lab leaves free. The keys are the page's.
func (w *Window) steppingBinding(source string) binding {
	switch source {
	case "Comma", "ArrowLeft", padLeft:
		return binding{press: w.act((*player.Player).Back), repeats: true}
	case "Period", "ArrowRight", padRight:
		return binding{press: w.act((*player.Player).Forward), repeats: true}
	case "BracketLeft", padLeftBumper:
		return binding{press: w.act((*player.Player).PreviousEvent), repeats: true}
	case "BracketRight", padRightBumper:
		return binding{press: w.act((*player.Player).NextEvent), repeats: true}
	case "Home":
		return binding{press: func() { w.seek(0) }}
	case "End":
		return binding{press: func() { w.seek(lab.End) }}
	case "Space", "KeyP", padA, padStart:
		return binding{press: w.playOrPause}
	case "KeyM", padBack, padRightStick:
		return binding{press: w.nextMode}
	}
	return binding{}
}

// commonBinding is for the window's own keys, which work beside a still too.
func (w *Window) commonBinding(source string) binding {
	switch source {
	case "PageUp":
		return binding{press: func() { w.nextExample(-1) }}
	case "PageDown":
		return binding{press: func() { w.nextExample(1) }}
	case padY:
		if w.player.Status().Mode != lab.Play {
			return onPress(func() { w.nextExample(1) })
		}
	case padLeftTrigger:
		return w.outsideAGame(func() { w.nextLab(-1) })
	case padRightTrigger:
		return w.outsideAGame(func() { w.nextLab(1) })
	case "F1":
		return binding{press: w.toggleHelp}
	case "F2":
		return binding{press: w.toggleSidebar}
	case "Escape":
		return binding{press: w.escape}
	case "Tab":
		return binding{press: w.tab, repeats: true}
	}
	return binding{}
}

// outsideAGame is for a button that a player may touch by mistake.
func (w *Window) outsideAGame(press func()) binding {
	if w.player.Status().Live {
		return binding{}
	}
	return onPress(press)
}

// escape leaves the innermost of what the reader is in.
func (w *Window) escape() {
	switch {
	case w.showsHelp || w.notice.text != "" || w.dialog.choices != nil || len(w.remarksOnShow()) > 0:
		w.showsHelp = false
		w.notice = notice{}
		w.dialog = dialog{}
		w.showsRemarks = false
	case w.player.Busy():
		w.act((*player.Player).Cancel)()
	default:
		w.suspendPlay()
	}
	w.focus = ""
}
