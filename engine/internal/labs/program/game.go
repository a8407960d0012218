package program

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/autodraw"
	"github.com/stepgrid/stepgrid/engine/internal/program/console"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// game is the run of a console program. Its variables are surveyed only when they are to be shown,
// as its length is not known when it opens, and grows as it is played.
type game struct {
	*run
	recorder
	display

	variables                lab.Abilities // of the figure of its variables
	start                    int
	seed                     int
	actions                  []lab.Action
	held                     map[string]console.Key // by the action that the reader holds down
	wantsClicks, clicksRight bool                   // a finger has no right button, so there is a switch
	isTyping                 bool                   // they have asked for a field to type keys in
}

const consolePart = string(views.ConsoleKind)

func newGame(r *run, scene lab.Scene, script *console.Script) *game {
	g := &game{run: r, seed: scene.Int("seed"), actions: actionsFor(r.program)}
	g.wantsClicks = r.program.WantsClicks()
	g.held = map[string]console.Key{}
	g.recorder = recorder{script: script, text: scene.Text("keys")}
	if moments := g.moments(); len(moments) > 0 {
		g.start = int(moments[0])
	}
	return g
}

func secondsIn(value string) int64 {
	milliseconds, _ := text.Thousandths(value)
	return int64(milliseconds) * console.Millisecond
}

func (g *game) Advance(n int) (made int, ended bool) { return g.watched.Advance(n) }

func (g *game) Rewind(step int) int { return g.watched.Rewind(step) }

func (g *game) moments() lab.Events { return g.watched.Machine().Moments.Steps }

// lasts cuts a long standstill short, as when a player thinks.
func (g *game) lasts(from, to int) float64 {
	const longestStill = 2000
	m := g.watched.Machine()
	first, last := len(g.moments().UpTo(from)), len(g.moments().UpTo(to))
	total := 0
	for i := max(first, 1); i < last; i++ {
		total += min(int(m.Moments.Times[i]-m.Moments.Times[i-1]), longestStill)
	}
	return float64(max(total, 1))
}

func (g *game) Abilities() lab.Abilities {
	return g.withOwnAbilities(lab.Abilities{
		Start:     g.start,
		Moments:   g.moments,
		Lasts:     g.lasts,
		PlayLabel: playLabel,
		Handle:    g.handle,
		Splice:    g.splice,
		Game:      &lab.Game{TickLength: g.tickLength, FrameKey: g.frameKey, IsUnplayed: g.isUnplayed, IsUntouched: g.isUntouched},
		OpensAt:   g.opensAt,

		Parts:         g.parts,
		PartsAreStale: func() bool { return !g.watched.IsSurveyed() },
		Restyle:       g.restyle,
		Offers:        g.offers,
		Prepare:       func(shown lab.Shown) { g.variables.Prepare(shown) },
		Kinds:         func() []lab.Kind { return g.variables.Kinds() },
		Height:        g.height,
	})
}

// opensAt has a game that has just been dropped wait for its player.
func (g *game) opensAt() (step int, mode lab.Mode, ok bool) {
	if g.program.ReadsKeys {
		mode = lab.Play
	}
	return g.start, mode, g.isUnplayed()
}

func (g *game) parts() []lab.Part {
	if !g.watched.IsSurveyed() {
		g.watched.ForgetSurvey()
		g.survey(autodraw.Options{HasScreen: true})
		g.variables = g.Figure.Abilities()
	}
	screen := lab.Part{Name: consolePart, Label: consoleName, Words: strings.Join(g.widthWords, " ")}
	return append([]lab.Part{screen}, g.variables.Parts()...)
}

func (g *game) restyle(styles []lab.Style) (causes []words.Phrase) {
	g.widthWords = nil
	var others []lab.Style
	for _, style := range styles {
		if style.Part == consolePart {
			causes = append(causes, g.takeWords(style.Words)...)
		} else {
			others = append(others, style)
		}
	}
	return append(causes, g.variables.Restyle(others)...)
}

func (g *game) offers(part string) []lab.Item {
	if part == consolePart {
		return g.offerWidths(g.watched.Machine().Console.Frame)
	}
	return g.variables.Offers(part)
}

func (g *game) screenRows() []string {
	frame := g.watched.Machine().Console.Frame
	return frame.Screen(frame.Widths).Text()
}

func (g *game) Result(w *jsonout.Writer) {
	g.writeEnd(w)
	w.Key("moments").Int(len(g.moments()))
	g.WriteViews(w.Key("views"), views.ConsoleKind)
	w.Key("undrawn").Strings(g.Undrawn())
	w.Key("screen").Strings(g.screenRows())
}

// Report is the last screen. All that a game has printed would be no picture.
func (g *game) Report() words.Phrase {
	var screen strings.Builder
	for _, row := range g.screenRows() {
		screen.WriteString(row + "\n")
	}
	return words.Phrase(screen.String())
}
