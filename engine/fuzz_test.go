package engine

import (
	"context"
	"encoding/json"
	"encoding/xml"
	"errors"
	"flag"
	"maps"
	"reflect"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/labs"
)

// Where the fuzzer finds a fault, it writes the input to testdata/fuzz, and that then runs with the tests as a seed.

// mostSlices is the work that a seed may take in one call, counted in reports of progress, so that
// it is the same on every machine. So many slices hold about a million steps.
const mostSlices = 12

// withBudget returns a context that ends once it has been told of mostSlices of work.
func withBudget(t *testing.T) context.Context {
	ctx, cancel := context.WithCancel(t.Context())
	t.Cleanup(cancel)
	done := 0
	return WithProgress(ctx, func(string) {
		done++
		if done >= mostSlices {
			cancel()
		}
	})
}

// endIfOverBudget fails a seed. The fuzzer's own inputs may well ask for a long run, and are skipped.
func endIfOverBudget(t *testing.T, err error) {
	t.Helper()
	if !errors.Is(err, context.Canceled) {
		return
	}
	if flag.Lookup("test.fuzz").Value.String() != "" {
		t.Skip("the run is long")
	}
	t.Fatalf("the seed takes over %d slices of work", mostSlices)
}

// survive holds a scene to what any must do: give a printable error, or a result, pictures and a link that reopens it.
func survive(t *testing.T, scene Scene) {
	result, err := Run(withBudget(t), scene)
	endIfOverBudget(t, err)
	var problem *Error
	if errors.As(err, &problem) {
		if problem.Cause == "" || hasControls(problem.Error()) {
			t.Fatalf("the error is %q", problem)
		}
		return
	}
	if err != nil || !json.Valid(result.JSON) || hasControls(result.Text) {
		t.Fatalf("%v\n%s\n%q", err, result.JSON, result.Text)
	}
	must := func(err error) {
		t.Helper()
		endIfOverBudget(t, err)
		if err != nil {
			t.Fatal(err)
		}
	}
	figure, err := Open(withBudget(t), scene)
	must(err)
	for _, share := range []int{2, 1, 3} {
		must(figure.Seek(withBudget(t), figure.Steps()/share))
		must(xml.Unmarshal(figure.SVG(320), new(struct{})))
	}
	link, err := scene.Link("")
	must(err)
	reopened, err := ParseLink(link)
	must(err)
	again, err := Run(withBudget(t), reopened)
	must(err)
	if string(again.JSON) != string(result.JSON) {
		t.Fatalf("%s gives\n%s\nnot %s", link, again.JSON, result.JSON)
	}
}

func hasControls(s string) bool {
	return strings.ContainsFunc(s, func(r rune) bool { return r < ' ' && r != '\n' && r != '\t' || r >= 0x7f && r < 0xa0 })
}

// fuzzText varies one text of a lab, in each of the scenes that have it.
func fuzzText(f *testing.F, name, option string, more ...string) {
	var scenes []sample
	for _, s := range samples(f) {
		if s.Lab == name && s.option == option {
			f.Add(uint8(len(scenes)), s.text())
			scenes = append(scenes, s)
		}
	}
	for _, text := range more {
		f.Add(uint8(len(scenes)), text)
	}
	scenes = append(scenes, sample{Scene{name, map[string]string{}}, option})
	f.Fuzz(func(t *testing.T, which uint8, text string) { survive(t, scenes[int(which)%len(scenes)].with(text)) })
}

func FuzzMaze(f *testing.F) { fuzzText(f, "maze", "input", "#\x1b[2J#\n#SG#") }
func FuzzMouseLog(f *testing.F) {
	fuzzText(f, "maze", "mouse", "moveForward\nsetText 0 0 a\nturnRight45\nsetColor 1 1 r")
}
func FuzzTetrisBoard(f *testing.F) { fuzzText(f, "tetris", "input") }
func FuzzTetrisMoves(f *testing.F) { fuzzText(f, "tetris", "moves", "3B 40T F") }
func FuzzTetrisTable(f *testing.F) { fuzzText(f, "tetris", "shapes") }
func FuzzShapes(f *testing.F)      { fuzzText(f, "shapes", "input", "[0x0f00, 0x2222, 0x00f0, 0x4444]") }
func FuzzHouseScript(f *testing.F) { fuzzText(f, "house", "input") }
func FuzzCatalogue(f *testing.F)   { fuzzText(f, "house", "catalogue") }
func FuzzParens(f *testing.F)      { fuzzText(f, "parens", "input") }
func FuzzMinmax(f *testing.F)      { fuzzText(f, "minmax", "input") }
func FuzzDownhill(f *testing.F)    { fuzzText(f, "downhill", "input") }
func FuzzPinary(f *testing.F)      { fuzzText(f, "pinary", "input") }
func FuzzCoins(f *testing.F)       { fuzzText(f, "coins", "input") }
func FuzzTrace(f *testing.F) {
	fuzzText(f, "trace", "input", "@array a 3\n@write a 0 \x1b[2J\nout\x07\x9b")
}
func FuzzNotes(f *testing.F) { fuzzText(f, "pinary", "notes", "0: a | end: <b>\n3: &") }

// FuzzOptions reaches the small parsers: numbers, sizes, cells, cameras, rules, walks and answers.
func FuzzOptions(f *testing.F) {
	values := []string{"1,1", "9x7", "2.5", "1,2,3,4,5,6", "left,ahead", "UDLR"}
	var scenes []Scene
	for _, l := range labs.All() {
		for _, preset := range l.Presets {
			scene := Scene{l.Name, map[string]string{}}
			for _, s := range preset.Settings {
				scene.Options[s.Name] = s.Value
			}
			f.Add(uint8(len(scenes)), uint8(len(scenes)), values[len(scenes)%len(values)])
			scenes = append(scenes, scene)
		}
	}
	names := map[string][]string{}
	for _, l := range labs.All() {
		names[l.Name] = l.OptionNames()
	}
	f.Fuzz(func(t *testing.T, which, option uint8, value string) {
		scene := scenes[int(which)%len(scenes)]
		survive(t, scene.with(names[scene.Lab][int(option)%len(names[scene.Lab])], value))
	})
}

func FuzzLink(f *testing.F) {
	packed, _ := Scene{"coins", map[string]string{"input": "30 15" + strings.Repeat("\n1", 30)}}.Link("https://example.org")
	for _, link := range []string{packed, "embed.html?lab=maze&amp;size=9#algo=bfs&caption=%ED%95%9C%", "lab=tetris&moves=3LX&step=end&v=1"} {
		f.Add(link)
	}
	f.Fuzz(func(t *testing.T, link string) {
		scene, err := ParseLink(link)
		if err != nil {
			if hasControls(err.Error()) {
				t.Fatalf("the error is %q", err)
			}
			return
		}
		written, err := scene.Link("")
		if err != nil {
			return
		}
		first, err := ParseLink(written)
		written, _ = first.Link("")
		if second, _ := ParseLink(written); err != nil || !maps.Equal(first.Options, second.Options) {
			t.Fatalf("%v: %v, then %v", err, first, second)
		}
	})
}

var smallMaze = Scene{"maze", map[string]string{"size": "9"}}

func FuzzScenarios(f *testing.F) {
	f.Add("version 1\n0\tm.map\t9\t9\t1\t1\t7\t7\t12\n")
	f.Fuzz(func(t *testing.T, file string) {
		if _, err := CheckScenarios(t.Context(), smallMaze, file, func(float64) {}); err != nil && hasControls(err.Error()) {
			t.Fatalf("the error is %q", err)
		}
	})
}

func FuzzMouseProtocol(f *testing.F) {
	f.Add("mazeWidth\nwallFront\nturnRight\nmoveForward 2\nsetWall 0 0 n\nsetText 1 1 abc\ngetStat score\nackReset\nmoveForwardHalf")
	f.Fuzz(func(t *testing.T, commands string) {
		var replies [2][]MouseReply
		for i := range replies {
			mouse, err := NewMouse(smallMaze)
			if err != nil {
				t.Fatal(err)
			}
			for command := range strings.Lines(commands) {
				replies[i] = append(replies[i], mouse.Do(command))
			}
			if _, err := Run(t.Context(), mouse.Scene()); err != nil {
				t.Fatal("the recording does not open: ", err)
			}
		}
		if !reflect.DeepEqual(replies[0], replies[1]) {
			t.Fatal("the same commands got other replies")
		}
	})
}
