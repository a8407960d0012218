package player

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// list is a lab whose input is a name a line. It refuses a "?", and a tap adds a name.
var list = &lab.Lab{
	Name:      "list",
	PlayLabel: "Play",
	Options: []lab.Option{
		{
			Name:   "input",
			Type:   lab.Document,
			Log:    true,
			Unwrap: lab.InProse(func(line string) bool { return line != "" && line[0] >= 'a' }),
		},
		{Name: "pick", Type: lab.Line, DependsOn: []string{"input"}, Lasting: true},
		{Name: "score", Type: lab.Line, DependsOn: []string{"pick"}},
		{Name: "zoom", Type: lab.Line, DependsOn: []string{"input"}, Lasting: true, View: true},
		{Name: "exam", Type: lab.Boolean, Default: "false"},
	},
	Presets: []lab.Preset{{Settings: settings("input=example")}},
	Locked:  func(scene lab.Scene) bool { return scene.Bool("exam") },
	Share:   func(lab.Scene) []lab.Setting { return lab.Unset("score") },
	Open: func(scene lab.Scene) (lab.Run, *words.Problem) {
		input := scene.Text("input")
		if before, _, found := strings.Cut(input, "?"); found {
			return nil, words.BadLine(strings.Count(before, "\n")+1, "no name")
		}
		if scene.Given("pick") && !slices.Contains(strings.Fields(input), scene.Text("pick")) {
			return nil, words.BadOption("pick", "not in the list")
		}
		return listRun(input), nil
	},
}

type listRun string

func (r listRun) Abilities() lab.Abilities {
	return lab.Abilities{
		Handle: r.Handle,
	}
}

func (listRun) Advance(int) (int, bool) { return 0, true }
func (listRun) Rewind(int) int          { return 0 }
func (listRun) Show(*lab.Frame)         {}
func (listRun) Result(*jsonout.Writer)  {}
func (r listRun) Report() words.Phrase {
	return words.Phrase(strings.Join(strings.Fields(string(r)), " "))
}

func (r listRun) Handle(e lab.Event) lab.Reaction {
	if e.Kind == lab.Change {
		return lab.Reaction{Settings: []lab.Setting{lab.Set(e.Name, e.Value)}}
	}
	return lab.Reaction{Move: &lab.Move{Option: "input", Keep: len(r), Add: "\ntap"}}
}

func query(settings []lab.Setting) string {
	var pairs []string
	for _, s := range settings {
		if s.Name != "lab" {
			pairs = append(pairs, s.Name+"="+s.Value)
		}
	}
	return strings.Join(pairs, "&")
}

// state is the scene, and after a bar the drafts.
func state(p *Player) string {
	drafts, refusal := p.Drafts()
	if refusal == nil {
		return query(p.Scene().Settings()) + query(drafts)
	}
	return query(p.Scene().Settings()) + " | " + query(drafts)
}

type act func(*Player)

func pastes(name, value string) act { return func(p *Player) { p.Write(name, value, false) } }
func types(name, value string) act  { return func(p *Player) { p.Write(name, value, true) } }
func draws(name, value string) act {
	return func(p *Player) { p.Handle(lab.Event{Kind: lab.Change, Name: name, Value: value}) }
}
func taps(p *Player)   { p.Handle(lab.Event{Kind: lab.Tap}) }
func undoes(p *Player) { p.Undo() }
func redoes(p *Player) { p.Redo() }
func keeps(p *Player)  { p.RestoreDropped() }

func TestOptionsAndDraftsBelongToTheirDocument(t *testing.T) {
	const full = "input=a\nb&pick=a&score=1&zoom=2&notes=0: Look."
	for _, c := range []struct {
		name, from string
		acts       []act
		want       string
		setAside   bool
	}{
		{"a new document starts afresh", full, []act{pastes("input", "a\nc")}, "input=a\nc", true},
		{"so does the same one", full, []act{pastes("input", "a\nb")}, "input=a\nb", true},
		{"undo brings all back", full, []act{pastes("input", "c"), undoes}, full, true},
		{"typing keeps what lasts", full, []act{types("input", "a\nbc")}, "input=a\nbc&pick=a&score=1&zoom=2", true},
		{"but not what no longer fits", full, []act{types("input", "ac\nb")}, "input=ac\nb&zoom=2", true},
		{"a view outdates nothing", full, []act{pastes("zoom", "3")}, strings.Replace(full, "zoom=2", "zoom=3", 1), false},
		{"kept notes outlast more typing", "input=a&notes=0: Look.", []act{types("input", "ab"), types("input", "abc"), keeps, types("input", "abcd")}, "input=abcd&notes=0: Look.", true},
		{"but no new document", "input=a&notes=0: Look.", []act{types("input", "ab"), keeps, pastes("input", "c")}, "input=c", true},
		{"a refused text drops nothing", full, []act{pastes("input", "?")}, full + " | input=?", true},
		{"mended, it is still another document", full, []act{pastes("input", "a?"), types("input", "a")}, "input=a", true},
		{"an option given for a draft waits for it", "input=a", []act{pastes("input", "a?"), pastes("pick", "a"), types("input", "a\nb")}, "input=a\nb&pick=a", true},
		{"another option does not", "input=a", []act{types("input", "a?"), pastes("caption", "x")}, "input=a&caption=x | input=a?", false},
		{"a draft goes with its document", "input=a", []act{pastes("pick", "b"), pastes("input", "b")}, "input=b", true},
		{"a drag takes a draft's place", "input=a\nb", []act{pastes("pick", "x"), draws("pick", "b")}, "input=a\nb&pick=b", false},
		{"drawing may mend a draft", "input=a", []act{pastes("pick", "b"), draws("input", "a\nb")}, "input=a\nb&pick=b", false},
		{"drawing sets a draft of the text aside", "input=a", []act{types("input", "a?"), draws("input", "b")}, "input=b", true},
		{"and undo brings it back", "input=a", []act{types("input", "a?"), draws("input", "b"), undoes}, "input=a | input=a?", true},
		{"a log's draft takes the move too", "input=a", []act{types("input", "a\n?"), taps}, "input=a\ntap | input=a\n?\ntap", false},
		{"a draft of another document does not", "input=a", []act{pastes("input", "?"), taps}, "input=a\ntap", true},
		{"one undo takes back all the tries", "input=a", []act{types("input", "a?"), types("input", "a??"), types("input", "ab"), undoes}, "input=a", false},
		{"redo brings a draft back", "input=a", []act{types("input", "a?"), undoes, redoes}, "input=a | input=a?", false},
		{"leaving a field changes nothing", "input=a&notes=0: Look.", []act{types("input", "a"), undoes}, "input=a&notes=0: Look.", false},
		{"a move stays inside the fence", "input=Names\n```\na\n```\nBye", []act{taps, taps, undoes}, "input=Names\n```\na\ntap\n```\nBye", false},
		{"an exam takes no edit and no undo", "input=a&exam=true", []act{taps, undoes, pastes("input", "b")}, "input=a\ntap&exam=true", false},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := start(t, "lab=list&"+c.from)
			for _, act := range c.acts {
				act(p)
				p.settle()
			}
			if got := state(p); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
			if got := p.TakeChanges().SetAside; got != c.setAside {
				t.Errorf("set aside: %v", got)
			}
		})
	}
}

func TestThePagesChangeKeepsWhatThePageDeclares(t *testing.T) {
	p := start(t, "lab=list&input=a\nb&pick=a")
	draws("pick", "b")(p)
	draws("zoom", "2")(p)
	if problem := p.Configure(settings("input=b\na"), settings("input=b\na&pick=a")...); problem != nil {
		t.Fatal(problem)
	}
	if got := state(p); got != "input=b\na&pick=a" {
		t.Errorf("%q", got)
	}
}

func TestMendingALinkKeepsItsOtherOptions(t *testing.T) {
	p := start(t, "lab=list&notes=0: Look.")
	p.OpenAsDrafts(settings("input=a?"))
	types("input", "ab")(p)
	if got := state(p); got != "input=ab&notes=0: Look." {
		t.Errorf("%q", got)
	}
}

func TestSkippedTextIsSaidAndNotShared(t *testing.T) {
	for input, want := range map[string]string{
		"a\nb":                               "[]",
		"```\na\nb\n```":                     "[]",
		"a\nb\n```\n":                        "[]",
		"Private Names\n====\na\nb":          `[Lines 1–2 are not part of the data, and were skipped. The first is "Private Names"]`,
		"Private\n\n```text\na\nb\n```\nBye": `[Lines 1, 7 are not part of the data, and were skipped. The first is "Private"]`,
	} {
		p := start(t, "lab=list&score=1&input="+input)
		var remarks []string
		for _, remark := range p.Remarks() {
			remarks = append(remarks, remark.Text.English())
		}
		if got := fmt.Sprint(remarks); got != want || query(p.Shared()) != "input=a\nb" {
			t.Errorf("%q: %s, shared as %q", input, got, query(p.Shared()))
		}
	}
}

func TestDataIsNeverSkippedButInFirstVersionLinks(t *testing.T) {
	for _, c := range []struct{ input, refusal, then string }{
		{"```\na\n```\n```\nb\n```", "Line 4: a second code block starts here", "a b"},
		{"```\na\n```\nb", `Line 4: "b" stands outside the code block`, "a b"},
		{"```\na?\n```\n```\nb\n```", "Line 4: a second code block starts here", "b"},
		{"slip here?\nb", "Line 1: no name", "b"},
	} {
		scene, _, _ := lab.NewScene([]*lab.Lab{list}, settings("lab=list&input="+c.input))
		if _, problem := Open(scene); problem == nil || !strings.HasPrefix(problem.Message().English(), c.refusal) {
			t.Errorf("%q: %v", c.input, problem)
		}
		if got := start(t, "v=1&lab=list&input="+c.input).Report().English(); got != c.then {
			t.Errorf("%q in version 1: %q", c.input, got)
		}
	}
}
