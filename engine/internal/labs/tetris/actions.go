package tetris

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
)

// An action that is a move is named by its letter in a replay.
const restartAction = "restart"

// The buttons of a standard gamepad.
const (
	padA          = 0
	padB          = 1
	padX          = 2
	padY          = 3
	padLeftBumper = 4
	padSelect     = 8
	padUp         = 12
	padDown       = 13
	padLeft       = 14
	padRight      = 15
)

var (
	leftIcon  = arrowIcon(0.8, 0.5, 0.2, 0.5)
	rightIcon = arrowIcon(0.2, 0.5, 0.8, 0.5)
	downIcon  = arrowIcon(0.5, 0.2, 0.5, 0.8)

	textbookActions = []lab.Action{
		action("L", "ArrowLeft", padLeft, leftIcon),
		action("R", "ArrowRight", padRight, rightIcon),
		action("D", "ArrowDown", padDown, downIcon),
		action("A", "ArrowUp", padA, draw.TurnIcon()),
		action("X", "Space", padUp, dropIcon()),
	}
	guidelineActions = []lab.Action{
		action("H", "KeyC ShiftLeft", padLeftBumper, letterIcon("H")),
		action("F", "KeyA", padY, letterIcon("180")),
		action("A", "KeyZ", padA, draw.TurnIcon()),
		action("C", "ArrowUp KeyX", padB, mirrored(draw.TurnIcon())),
		action("L", "ArrowLeft", padLeft, leftIcon),
		action("R", "ArrowRight", padRight, rightIcon),
		action("D", "ArrowDown", padDown, downIcon),
		action("X", "Space", padUp, dropIcon()),
	}
	botAction = action("B", "KeyB", padX, letterIcon("B"))
)

func action(name, keys string, pad int, picture *draw.List) lab.Action {
	return lab.Action{Name: name, Keys: strings.Fields(keys), Pad: []int{pad}, Picture: picture}
}

// keysName is the preference that holds an action's key. Each of the rules has its own keys.
func (r *run) keysName(action string) string {
	if r.now.game.Guideline {
		return "guideline-" + action
	}
	return "textbook-" + action
}

// usualActions lists what the reader can press, with the default keys.
func (r *run) usualActions() []lab.Action {
	actions := textbookActions
	if r.now.game.Guideline {
		actions = guidelineActions
	}
	actions = slices.Clone(actions)
	if r.hasBot {
		actions = append(actions, botAction)
	}
	return append(actions, action(restartAction, "KeyR", padSelect, nil))
}

// actions has the keys that the reader has chosen, which come before any default. No key has two actions.
// spare is the defaults that are left over.
func (r *run) actions() (actions []lab.Action, spare []string) {
	guideline := r.now.game.Guideline
	actions = r.usualActions()
	chosen := make([]string, len(actions))
	for i := range actions {
		if key := r.preferences[r.keysName(actions[i].Name)]; !slices.Contains(chosen, key) {
			chosen[i] = key
		}
	}
	for i := range actions {
		a := &actions[i]
		a.Label = keyName(rules.Key(a.Name[0]), guideline)
		if a.Name == restartAction {
			a.Label = restartLabel
		}
		a.Repeats = !guideline && strings.Contains("LRD", a.Name) // the guideline repeats by Handling
		a.Keys = keysWithout(a.Keys, chosen...)
		if chosen[i] != "" {
			spare = append(spare, a.Keys...)
			a.Keys = []string{chosen[i]}
		}
	}
	return actions, spare
}

// keysHelp lists the keys as they are now.
func keysHelp(actions []lab.Action) words.Phrase {
	in := func(lang words.Lang) words.Phrase {
		var help strings.Builder
		for i := range actions {
			for _, code := range actions[i].Keys {
				help.WriteString("`" + keyCap(code) + "` ")
			}
			if len(actions[i].Keys) > 0 {
				help.WriteString(actions[i].Label.In(lang) + " · ")
			}
		}
		return words.Phrase(strings.TrimSuffix(help.String(), " · ") + ". " + playHelp.In(lang))
	}
	return in(words.English) + words.Ko + in(words.Korean)
}

var keySigns = map[string]string{
	"ArrowLeft":    "←",
	"ArrowRight":   "→",
	"ArrowUp":      "↑",
	"ArrowDown":    "↓",
	"Comma":        ",",
	"Period":       ".",
	"Slash":        "/",
	"Semicolon":    ";",
	"Quote":        "'",
	"BracketLeft":  "[",
	"BracketRight": "]",
}

// keyCap is what is printed on a key.
func keyCap(code string) string {
	if sign, ok := keySigns[code]; ok {
		return sign
	}
	if modifier, isLeft := strings.CutSuffix(code, "Left"); isLeft {
		return "L-" + modifier
	}
	return strings.TrimPrefix(strings.TrimPrefix(code, "Key"), "Digit")
}

func keysWithout(keys []string, taken ...string) (left []string) {
	for _, key := range keys {
		if !slices.Contains(taken, key) {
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
	if fitsFinder(g.Board) && g.Guideline && !g.Ended() && g.Board.Height() <= rules.TallestClear {
		f.Details = append(f.Details, lab.Widget{
			Kind:  lab.ButtonWidget,
			Name:  "solve",
			Label: solveHereLabel,
			Group: boardGroup,
		})
	}
	if code := fumenOf(g.Board); code != "" {
		f.Details = append(f.Details, lab.Widget{
			Kind:  lab.ButtonWidget,
			Name:  "diagram",
			Label: toDiagramLabel,
			Group: boardGroup,
		})
		f.Details = append(f.Details, fumenWidgets(code, boardGroup)...)
	}
}

func (r *run) offerKeys(f *lab.Frame) {
	g := &r.now.game
	actions, spare := r.actions()
	f.Actions = actions
	f.Help = keysHelp(actions)
	if g.Guideline {
		f.Details = append(f.Details, r.handlingWidgets()...)
	}
	f.Gestures = lab.Drags
	for i := range f.Actions {
		a := &f.Actions[i]
		f.Details = append(f.Details, lab.Widget{
			Kind:     lab.KeyWidget,
			Name:     r.keysName(a.Name),
			Label:    a.Label,
			Value:    strings.Join(a.Keys, " "),
			Group:    controlsGroup,
			Personal: true,
		})
		// Shift+Tab must not start a game by holding a piece.
		if !f.Live {
			a.Keys = keysWithout(a.Keys, "ShiftLeft", "ShiftRight")
		}
		// A game that has ended keeps its keys. Else one Space too many would start the replay, and the next would overwrite it.
		if g.Ended() {
			a.Picture = nil
		}
	}
	// A key that the reader has given up does nothing. Left to the figure, an arrow would rewind the game.
	if spare != nil {
		f.Actions = append(f.Actions, lab.Action{Name: "spare", Keys: keysWithout(spare, "ShiftLeft")})
	}
	if g.Ended() || !f.Live && r.now.step > 0 {
		f.Tools = []lab.Widget{{Kind: lab.ButtonWidget, Name: restartAction, Label: restartLabel}}
	}
}
