package program

import (
	"maps"
	"slices"
	"unicode"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/console"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp"
)

// codes are the places on a keyboard of the keys that have names, as a browser calls them.
var codes = map[console.Key][]string{
	console.Left: {"ArrowLeft"}, console.Right: {"ArrowRight"}, console.Up: {"ArrowUp"}, console.Down: {"ArrowDown"},
	console.Space: {"Space"}, console.Enter: {"Enter", "NumpadEnter"}, console.Esc: {"Escape"}, console.Backspace: {"Backspace"},
	console.PageUp: {"PageUp"}, console.PageDown: {"PageDown"}, console.Insert: {"Insert"}, console.Delete: {"Delete"},
	console.F1: {"F1"}, console.F1 - 1: {"F2"}, console.F1 - 2: {"F3"}, console.F1 - 3: {"F4"},
	'-': {"Minus", "NumpadSubtract"}, '=': {"Equal"}, '+': {"NumpadAdd"}, '*': {"NumpadMultiply"}, '/': {"Slash", "NumpadDivide"},
	';': {"Semicolon"}, '\'': {"Quote"}, '`': {"Backquote"}, '\\': {"Backslash"},
	',': {"Comma"}, '.': {"Period", "NumpadDecimal"}, '[': {"BracketLeft"}, ']': {"BracketRight"},
}

var pads = map[console.Key][]int{
	console.Up: {12}, console.Down: {13}, console.Left: {14}, console.Right: {15}, console.Space: {0}, console.Enter: {9}, console.Esc: {8},
}

func codesOf(key console.Key) []string {
	switch letter := unicode.ToUpper(rune(key)); {
	case letter >= 'A' && letter <= 'Z':
		return []string{"Key" + string(letter)}
	case letter >= '0' && letter <= '9':
		return []string{"Digit" + string(letter), "Numpad" + string(letter)}
	}
	return codes[key]
}

// actionsFor binds the letters, the digits and the keys in codes. Tab is left out, as it leaves the figure. The keys that a program looks for get buttons.
func actionsFor(program *cpp.Program) (actions []lab.Action) {
	const mostButtons = 14
	if !program.ReadsKeys && !program.ReadsInput {
		return nil
	}
	wanted := program.WantedKeys()
	wanted = wanted[:min(len(wanted), mostButtons)]
	all := slices.Concat(wanted, []console.Key("abcdefghijklmnopqrstuvwxyz0123456789"), slices.Sorted(maps.Keys(codes)))
	for i, key := range all {
		isBound := func(a lab.Action) bool { return a.Keys != nil && slices.Equal(a.Keys, codesOf(key)) }
		if i >= len(wanted) && slices.ContainsFunc(actions, isBound) {
			continue
		}
		action := lab.Action{Name: key.String(), Label: words.Phrase(key.String()), Keys: codesOf(key), Pad: pads[key]}
		action.Repeats = key != console.Space && key != console.Enter && key != console.Esc
		if i < len(wanted) {
			action.Picture = keyIcon(key)
		}
		actions = append(actions, action)
	}
	if program.ReadsKeys {
		actions = append(actions, lab.Action{Name: keyboardAction, Label: keyboardLabel, Picture: keyboardIcon()})
	}
	return actions
}

func keyIcon(key console.Key) *draw.List {
	return draw.Icon(func(l *draw.List, box draw.Rect) {
		const head = 6
		switch key {
		case console.Left:
			l.Arrow(draw.IconStroke, head, box.At(0.85, 0.5), box.At(0.15, 0.5))
		case console.Right:
			l.Arrow(draw.IconStroke, head, box.At(0.15, 0.5), box.At(0.85, 0.5))
		case console.Up:
			l.Arrow(draw.IconStroke, head, box.At(0.5, 0.85), box.At(0.5, 0.15))
		case console.Down:
			l.Arrow(draw.IconStroke, head, box.At(0.5, 0.15), box.At(0.5, 0.85))
		case console.Enter:
			l.Arrow(draw.IconStroke, head, box.At(0.85, 0.2), box.At(0.85, 0.62), box.At(0.12, 0.62))
		case console.Space:
			l.Line(draw.IconStroke, box.At(0.1, 0.45), box.At(0.1, 0.7), box.At(0.9, 0.7), box.At(0.9, 0.45))
		default:
			name := key.String()
			l.Text(box.Centre(), name, draw.Type{Size: 16, Role: draw.Ink, Align: draw.Centre, Font: draw.Bold}.Within(name, box.W+2))
		}
	})
}

func keyboardIcon() *draw.List {
	return draw.Icon(func(l *draw.List, box draw.Rect) {
		l.Rect(draw.Rect{X: 1, Y: 4.5, W: box.W - 2, H: box.H - 9}, 2, draw.Stroke(draw.Ink, 1.4))
		for _, x := range [...]float64{0.26, 0.42, 0.58, 0.74} {
			l.Circle(box.At(x, 0.42), 0.9, draw.Fill(draw.Ink))
		}
		l.Line(draw.Stroke(draw.Ink, 1.4), box.At(0.3, 0.62), box.At(0.7, 0.62))
	})
}

// mouseIcons show which button a tap presses: true for the right.
var mouseIcons = map[bool]*draw.List{false: mouseIcon(4.5), true: mouseIcon(10)}

func mouseIcon(buttonX float64) *draw.List {
	return draw.Icon(func(l *draw.List, _ draw.Rect) {
		l.Rect(draw.Rect{X: 4.5, Y: 2, W: 11, H: 16}, 4, draw.Stroke(draw.Ink, 1.4))
		l.Rect(draw.Rect{X: buttonX, Y: 2, W: 5.5, H: 7.5}, 2, draw.Fill(draw.Ink))
	})
}
