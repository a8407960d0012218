package labs

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/proptest"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/export"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

func settled(p *player.Player) *player.Player {
	p.Work(func() bool { return false })
	return p
}

func open(t rapid.TB, settings ...lab.Setting) *player.Player {
	t.Helper()
	scene, unknown, problem := lab.NewScene(All(), settings)
	if problem != nil || unknown != nil {
		t.Fatal(settings, problem, unknown)
	}
	p, problem := player.Open(scene)
	if problem != nil {
		t.Fatal(settings, problem)
	}
	return settled(p)
}

// look is all that a still picture of the player shows.
func look(p *player.Player) *lab.Frame {
	return settled(p).Still(draw.NewList(480, 480, 0.5), words.English)
}

// sameOps is reflect.DeepEqual, without its cost for the numbers and cells that make up most of a frame.
func sameOps(a, b []draw.Op) bool {
	return slices.EqualFunc(a, b, func(x, y draw.Op) bool {
		if !slices.Equal(x.Numbers, y.Numbers) || !slices.Equal(x.Cells, y.Cells) {
			return false
		}
		return x.Kind == y.Kind && x.Paint == y.Paint && x.Text == y.Text && (x.World == y.World || reflect.DeepEqual(x.World, y.World))
	})
}

func sameFrame(a, b *lab.Frame) bool {
	withoutOps := func(f lab.Frame) lab.Frame {
		list := *f.List
		list.Ops = nil
		f.List = &list
		return f
	}
	return sameOps(a.Ops, b.Ops) && reflect.DeepEqual(withoutOps(*a), withoutOps(*b))
}

// A snapshot is what a player shows.
type snapshot struct {
	frame  *lab.Frame
	length int
	events lab.Events
}

func snapshotOf(p *player.Player) snapshot {
	return snapshot{frame: look(p), length: p.Status().Length, events: p.Events()}
}

// afresh returns a function that opens settings in a new player, and observes it. Many actions
// change nothing, so it observes the same settings only once.
func afresh[T any](t rapid.TB, observe func(*player.Player) T) func([]lab.Setting) T {
	known := map[string]T{}
	return func(settings []lab.Setting) T {
		t.Helper()
		key := fmt.Sprintf("%#v", settings)
		if _, seen := known[key]; !seen {
			known[key] = observe(open(t, settings...))
		}
		return known[key]
	}
}

func result(p *player.Player) string {
	p.Seek(lab.End)
	var w jsonout.Writer
	settled(p).Result(&w)
	return string(w.Bytes())
}

// sceneOf is a preset's. A console program's is cut short, as it takes a million steps each second.
func sceneOf(l *lab.Lab, preset lab.Preset) []lab.Setting {
	settings := append([]lab.Setting{lab.Set("lab", l.Name)}, preset.Settings...)
	if slices.ContainsFunc(settings, func(s lab.Setting) bool { return strings.Contains(s.Value, "<windows.h>") }) {
		settings = append(settings, lab.Set("seconds", "0.7"))
	}
	return settings
}

func eachPreset(t *testing.T, test func(t *testing.T, settings []lab.Setting)) {
	for _, l := range All() {
		for i, preset := range l.Presets {
			t.Run(l.Name+strconv.Itoa(i), func(t *testing.T) {
				test(t, sceneOf(l, preset))
			})
		}
	}
}

func TestEveryLineLooksTheSameForwardsAndBack(t *testing.T) {
	eachPreset(t, func(t *testing.T, settings []lab.Setting) {
		p := open(t, settings...)
		p.Seek(0)
		_, isConsole := p.Lasts(0, 0) // whose screen has its own colours, and whose steps the lab's own tests sample
		p.SetByLine(!isConsole)
		frames := []*lab.Frame{look(p)}
		for !p.Status().AtEnd {
			before := p.Status()
			p.Forward()
			if p.Status() == before {
				t.Fatalf("%+v goes no further", before)
			}
			frames = append(frames, look(p))
		}
		for i := len(frames) - 1; i >= 0; i-- {
			f := look(p)
			if !sameFrame(f, frames[i]) {
				t.Fatalf("%+v differs on the way back: %q, then %q", p.Status(), frames[i].Sentence.English(), f.Sentence.English())
			}
			if f.Sentence == "" || f.Sentence.In(words.Korean) == f.Sentence.English() || len(f.Code) == 0 || len(f.Legend) == 0 && !isConsole {
				t.Fatalf("%+v is not explained", p.Status())
			}
			if p.Status().Line > 0 && f.Code[0].Current == 0 {
				t.Fatalf("%+v has no line of code: %s", p.Status(), f.Sentence.English())
			}
			p.Back()
		}
	})
}

func TestResultsAreJSONAndPicturesXML(t *testing.T) {
	const markup = `</text><script>alert("&")</script>` + "\x01"
	eachPreset(t, func(t *testing.T, settings []lab.Setting) {
		p := open(t, append(settings, lab.Set("theme", "dark"), lab.Set("caption", markup), lab.Set("notes", "end: "+markup))...)
		if got := result(p); !json.Valid([]byte(got)) {
			t.Errorf("not JSON: %s", got)
		}
		var svg struct {
			Texts []string `xml:"text"`
		}
		if err := xml.Unmarshal(export.NewFigure(p, words.Korean).SVG(900), &svg); err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(svg.Texts, "\n"); strings.Count(got, markup[:len(markup)-1]) != 2 {
			t.Errorf("the caption and the note are not there as text: %s", got)
		}
	})
}

func TestAnySizeCanBeDrawn(t *testing.T) {
	eachPreset(t, func(t *testing.T, settings []lab.Setting) {
		p := open(t, append(settings, lab.Set("step", "end"))...)
		for _, size := range [][2]float64{{1, 1}, {30, 900}, {900, 30}, {262, 256}, {3000, 2000}} {
			for _, op := range p.Show(draw.NewList(size[0], size[1], 0.8), words.Korean).Flat().Ops {
				if numbers := fmt.Sprint(op.Numbers); strings.Contains(numbers, "NaN") || strings.Contains(numbers, "Inf") {
					t.Fatalf("%v: %s", size, numbers)
				}
			}
		}
	})
}

// meddle does one of the things that a reader can do with what the frame offers.
func meddle(t *rapid.T, p *player.Player) *words.Problem {
	f := p.Show(draw.NewList(480, 400, 1), words.English)
	at := draw.Point{X: float64(rapid.IntRange(100, 380).Draw(t, "x")), Y: float64(rapid.IntRange(80, 320).Draw(t, "y"))}
	switch choice := rapid.IntRange(0, 19).Draw(t, "choice"); {
	case choice < 9 && len(f.Actions) > 0:
		return p.Handle(lab.Event{Kind: lab.Press, Name: rapid.SampledFrom(f.Actions).Draw(t, "action").Name})
	case choice < 13:
		return p.Handle(lab.Event{Kind: lab.Tap, At: at})
	case choice == 13:
		p.Seek(rapid.IntRange(0, p.Status().Length).Draw(t, "step"))
	case choice == 14:
		p.Play()
		for range rapid.IntRange(1, 8).Draw(t, "frames") {
			if problem := settled(p).Elapse(240); problem != nil {
				return problem
			}
		}
	case choice == 15:
		return p.Undo()
	case choice == 16:
		return p.Redo()
	case choice == 17:
		return p.Handle(lab.Event{Kind: lab.Drag, By: draw.Point{X: at.X / 7, Y: at.Y / 30}})
	case choice == 18:
		p.SetByLine(!p.Status().ByLine)
		p.Back()
	case choice == 19 && p.Status().Mode == lab.Play:
		p.SetMode(lab.Watch)
	case choice == 19:
		p.SetMode(lab.Play)
	}
	return nil
}

// Moves are spliced into a running scene; opening that scene afresh is the independent answer.
func TestWhateverAReaderDoesCanBeReopenedAndUndone(t *testing.T) {
	for _, l := range All() {
		t.Run(l.Name, func(t *testing.T) {
			proptest.Check(t, func(t *rapid.T) {
				settings := sceneOf(l, rapid.SampledFrom(l.Presets).Draw(t, "preset"))
				p := open(t, append(settings, lab.Set("mode", "play"))...)
				reopen := afresh(t, snapshotOf)
				for range 40 {
					if problem := meddle(t, p); problem != nil {
						t.Fatal(problem)
					}
					onScreen := settled(p).OnScreen()
					shown, again := snapshotOf(p), reopen(onScreen)
					if !sameFrame(shown.frame, again.frame) || shown.length != again.length || !slices.Equal(shown.events, again.events) {
						t.Fatalf("%v reopens differently: %q, not %q", onScreen, again.frame.Sentence.English(), shown.frame.Sentence.English())
					}
				}
				for p.Status().CanUndo {
					if problem := p.Undo(); problem != nil {
						t.Fatal(problem)
					}
				}
				if got, want := result(p), result(open(t, settings...)); got != want {
					t.Fatalf("undo ends at %s, not at %s", got, want)
				}
			})
		})
	}
}

// Runs this long thin out their keyframes, and rewind in several slices.
func TestLongRunsSeekBothWays(t *testing.T) {
	var raft strings.Builder
	for i := range 6000 {
		fmt.Fprintf(&raft, "put floor %d 0 %d\nremove %d 0 %d\n", i%7*5, i%5*5, i%6*5, i%4*5)
	}
	for _, settings := range [][]lab.Setting{
		{lab.Set("lab", "maze"), lab.Set("size", "701")},
		{lab.Set("lab", "maze"), lab.Set("size", "701"), lab.Set("algo", "bfs")},
		{lab.Set("lab", "tetris"), lab.Set("cols", "4"), lab.Set("queue", strings.Repeat("OOI", 4000)), lab.Set("moves", strings.Repeat("LXRXX", 4000))},
		{lab.Set("lab", "house"), lab.Set("input", raft.String())},
	} {
		p := open(t, settings...)
		length := p.Status().Length
		if length < 10_000 {
			t.Fatalf("%s has only %d steps", settings[0].Value, length)
		}
		forwards := open(t, append(settings, lab.Set("step", "0"))...)
		steps := []int{1, 8191, 8192, 8193, length - 1}
		frames := map[int]*lab.Frame{}
		for _, step := range steps {
			forwards.Seek(step)
			frames[step] = look(forwards)
		}
		for _, step := range []int{length - 1, 8193, 8192, 1, length - 1, 8191} {
			p.Seek(step)
			if !sameFrame(look(p), frames[step]) {
				t.Errorf("%s differs at step %d", settings[0].Value, step)
			}
		}
	}
}
