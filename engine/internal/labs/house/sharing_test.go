package house

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

const deckAndLid = "name,type,model,hp,label\nDeck,floor,paving,5,Deck\nLid,ceiling,skylight,,Lid\n"

func tryOpening(settings []lab.Setting) (*player.Player, *words.Problem) {
	scene, _, problem := lab.NewScene([]*lab.Lab{Lab}, append(settings, lab.Set("lab", "house")))
	if problem != nil {
		return nil, problem
	}
	return player.Open(scene)
}

func reopened(t *testing.T, settings []lab.Setting) *player.Player {
	t.Helper()
	p, problem := tryOpening(settings)
	if problem != nil {
		t.Fatal(problem.Message().English())
	}
	return settled(p)
}

// opened takes the names and values of options in turn.
func opened(t *testing.T, options ...string) *player.Player {
	t.Helper()
	return reopened(t, preset("", "", options...).Settings)
}

func settled(p *player.Player) *player.Player {
	p.Work(func() bool { return false })
	p.Show(draw.NewList(picture.W, picture.H, 1), words.English)
	return p
}

// place builds a piece by the keys, on the connector nearest the middle.
func place(t *testing.T, p *player.Player, piece string) {
	t.Helper()
	for _, action := range []string{"take-" + piece, "aim-up", "use"} {
		if problem := settled(p).Handle(lab.Event{Kind: lab.Press, Name: action}); problem != nil {
			t.Fatal(problem.Message().English())
		}
	}
	settled(p)
}

func resultOf(p *player.Player) string {
	var w jsonout.Writer
	p.Seek(lab.End)
	settled(p).Result(&w)
	return string(w.Bytes())
}

// exported lists the names of the model's parts.
func exported(t *testing.T, p *player.Player) string {
	t.Helper()
	model, _ := p.Model()
	var names []string
	for _, node := range model.Parts {
		names = append(names, node.Name)
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

func said(p *player.Player) (all string) {
	for _, remark := range p.Remarks() {
		all += remark.Text.English() + "\n"
	}
	return all
}

func TestAHouseOfTwoCataloguesReopensAsItWasOnScreen(t *testing.T) {
	for _, script := range []string{oneRoom, "// mine\n" + oneRoom, "My room\n```\n" + oneRoom + "```\n"} {
		p := opened(t, "input", script, "mode", "play")
		if problem := p.Write("catalogue", deckAndLid, false); problem != nil {
			t.Fatal(problem.Message().English())
		}
		settled(p).Back()
		place(t, p, "deck")
		place(t, p, "lid")
		const want = "deck door floor lid wall wall window"
		for _, other := range []*player.Player{p, reopened(t, p.Shared()), reopened(t, p.Scene().Settings())} {
			if got := exported(t, other); got != want || resultOf(other) != resultOf(p) {
				t.Errorf("%q: the model has %s", script, got)
			}
			if !strings.Contains(said(other), "the stock ones are used: floor, wall, window, door\n") {
				t.Errorf("%q: it says %s", script, said(other))
			}
		}
	}
}

func TestBuildingItYourselfKeepsTheCatalogue(t *testing.T) {
	p := opened(t, "catalogue", deckAndLid, "input", "place deck 0 0 0")
	p.TakeChanges()
	if problem := p.LoadPreset(presets[slices.IndexFunc(presets, func(p lab.Preset) bool { return p.Title == emptyTitle })]); problem != nil {
		t.Fatal(problem.Message().English())
	}
	if got := exported(t, settled(p)); got != "" || p.Scene().Text("catalogue") != deckAndLid || !p.TakeChanges().SetAside {
		t.Errorf("the house is %q, in the scene %v", got, p.Scene().Settings())
	}
}

func TestSkippedTextIsSaidAndNotShared(t *testing.T) {
	const sheet = "sep=;\nA secret list\n2026;1;2;secret\nname;secret price;type\nDeck;secret;floor\n"
	for script, clean := range map[string]string{
		"A secret plan\r\n```\r\nplace deck 0 0 0\r\n```\r\nThe secret end": "place deck 0 0 0",
		"A secret plan\n```\nplace deck 0 0 0\nremove 5 0 5\n```":           "//\n//\nplace deck 0 0 0\nremove 5 0 5",
	} {
		p := opened(t, "input", script, "catalogue", sheet)
		notRun, _ := tryOpening(p.Scene().Settings())
		for _, shared := range [][]lab.Setting{p.Shared(), notRun.SharedAsGiven()} {
			other := reopened(t, shared)
			if strings.Contains(fmt.Sprint(shared), "secret") || other.Scene().Text("input") != clean || resultOf(other) != resultOf(p) || said(other) != "" {
				t.Errorf("%q is shared as %v", script, shared)
			}
		}
		for _, want := range []string{`"A secret plan"`, `"secret price"`, "Lines 2–3 "} {
			if !strings.Contains(said(p), want) {
				t.Errorf("want %s in %s", want, said(p))
			}
		}
	}
}

func TestABadLineIsNamedWhereverItIs(t *testing.T) {
	for script, want := range map[string]string{
		"place floor 5 O 0\nplace floor 0 0 0": `Line 1: "O" is not a number such as 5 or -2.5; write place PIECE X Y Z`,
		"moveFoward\nplace floor 0 0 0":        `Line 1: unknown action "moveFoward"; use one of: place,`,
		"plcae floor\nplace floor 0 0 0":       `Line 1: unknown action "plcae"; did you mean place?`,
		"repair 0 0 0\nplace flor 0 0 0":       `Line 2: unknown piece "flor"; did you mean floor?`,
	} {
		if _, problem := tryOpening([]lab.Setting{lab.Set("input", script)}); problem == nil || !strings.HasPrefix(problem.Message().English(), want) {
			t.Errorf("got %+v, want %s", problem, want)
		}
	}
}

// The blocks are those that the first release showed.
func TestVersion1OpensAsItsAuthorSawIt(t *testing.T) {
	for script, want := range map[string]string{
		oneRoom + "place deck 5 0 0":        "ceiling deck door floor wall wall window",
		"moveFoward\nplace deck 0 0 0":      "deck",
		"Before\n```\nput lid 0 5 0\n```\n": "lid",
	} {
		if got := exported(t, opened(t, "v", "1", "input", script, "catalogue", deckAndLid)); got != want {
			t.Errorf("%q: %s", script, got)
		}
	}
}

func TestTheViewBelongsToItsDocuments(t *testing.T) {
	p := opened(t, "input", oneRoom, "camera", "0,30,9,500,0,0", "walker", "500,0,0,0,0", "tool", "wall", "rot", "1", "notes", "2: Look.")
	check := func(after string, problem *words.Problem, want string) {
		t.Helper()
		var given []string
		for _, s := range settled(p).OnScreen() {
			if slices.Contains([]string{"camera", "walker", "tool", "rot", "notes"}, s.Name) {
				given = append(given, s.Name)
			}
		}
		if got := strings.Join(given, " "); problem != nil || got != want {
			t.Errorf("after %s the scene gives %q; %+v", after, got, problem)
		}
	}
	check("other looks", p.Edit(preset("", "", "connectors", "false", "xray", "true", "view", walkView).Settings), "camera walker tool rot notes")
	_ = p.Edit(lab.Unset("notes"))
	check("typing", p.Write("input", oneRoom+"damage 0 0 0", true), "camera walker tool rot")
	check("another script", p.Write("input", raft, false), "tool rot")
	check("another catalogue", p.Write("catalogue", deckAndLid, false), "")
}

func TestBetweenStepsAnExportAndAnActionStartFromWhatIsOnScreen(t *testing.T) {
	for _, c := range []struct{ step, line, want string }{
		{"4", "1", "floor wall wall window"}, // only its ghost
		{"4", "5", "door floor wall wall window"},
		{"6", "1", "ceiling door floor wall wall window"},
		{"6", "3", "ceiling door floor wall wall"},
	} {
		p := opened(t, "input", oneRoom+"remove 2.5 2.5 0\nrepair 0 0 0\n", "mode", "play", "step", c.step, "line", c.line)
		before, _ := p.Model()
		if got := exported(t, p); got != c.want {
			t.Errorf("%+v: the model has %s", c, got)
		}
		if again, _ := p.Model(); !reflect.DeepEqual(again, before) {
			t.Errorf("%+v: exporting changes the house", c)
		}
		place(t, p, "paving")
		if got := strings.Replace(exported(t, p), " paving", "", 1); got != c.want || p.Status().Step == 0 || !strings.Contains(resultOf(p), `"paving"`) {
			t.Errorf("%+v: after building, the model has %s", c, got)
		}
	}
}

func TestBuildingAtTheStartKeepsWhatStandsAboveTheScript(t *testing.T) {
	p := opened(t, "input", "My room\n// mine\n"+oneRoom, "mode", "play", "step", "0")
	place(t, p, "paving")
	if got := p.Scene().Text("input"); got != "My room\n// mine\nplace paving 0 0 0\n" {
		t.Errorf("the script is %q", got)
	}
}

func TestAModelSaysWhatItLeavesOut(t *testing.T) {
	whole, _ := opened(t).Model()
	damaged, _ := opened(t, "input", oneRoom+"damage 0 0 0").Model()
	if whole.LeftOut != "" || !strings.Contains(damaged.LeftOut.English(), "damage to 1 block") {
		t.Errorf("%q and %q", whole.LeftOut, damaged.LeftOut)
	}
}
