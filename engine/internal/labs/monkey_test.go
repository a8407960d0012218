package labs

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/stepgrid/stepgrid/engine/internal/base/proptest"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/export"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

const (
	ordinary = "../../testdata/ordinary/"
	private  = "Private heading of mine"
)

// chosenForAnyInput is what a user expects to stay when they paste another input. It is written apart from the labs' own declarations.
var chosenForAnyInput = strings.Fields(`algo rule directions questions exam student
	rules seed cols rows bot pieces solve shapes repr
	catalogue sea stability costs plastic scrap pitfall keys seconds`)

// documentsOf lists inputs for a lab: those of its presets, also under a title, and the ordinary files.
func documentsOf(t *testing.T, l *lab.Lab) (documents []string) {
	for _, preset := range l.Presets {
		for _, s := range preset.Settings {
			if s.Name == "input" && len(s.Value) < 3000 {
				documents = append(documents, s.Value, private+"\n\n```\n"+s.Value+"\n```\n")
			}
		}
	}
	list, err := os.ReadFile(ordinary + "expected.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(list) {
		var c struct{ Lab, File string }
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		document, err := os.ReadFile(ordinary + c.File)
		if err != nil {
			t.Fatal(err)
		}
		if c.Lab == l.Name && utf8.Valid(document) {
			documents = append(documents, string(document))
		}
	}
	return documents
}

// paste gives the figure a new input, which must then do what it does in a fresh one.
func paste(t rapid.TB, p *player.Player, document string) {
	fresh := []lab.Setting{lab.Set("lab", p.Scene().Lab.Name), lab.Set("input", document)}
	if drafts, _ := p.Drafts(); len(drafts) > 0 || p.Scene().Locked() {
		p.Write("input", document, false)
		return
	}
	problem := p.Write("input", document, false)
	for _, s := range p.Scene().Settings() {
		isItsProgram := p.Scene().Lab.Name == "program" && (s.Name == "source" || s.Name == "language")
		if slices.Contains(chosenForAnyInput, s.Name) || isItsProgram {
			fresh = append(fresh, s)
		}
	}
	scene, _, _ := lab.NewScene(All(), fresh)
	again, refusal := player.Open(scene)
	if problem != nil || refusal != nil {
		if !reflect.DeepEqual(problem, refusal) {
			t.Fatalf("pasted over %v it gives %v, but in a fresh figure %v", p.Scene().Settings(), problem, refusal)
		}
		return
	}
	if got, want := result(open(t, p.Scene().Settings()...)), result(again); got != want {
		t.Fatalf("%v gives %.300s, but a fresh figure %.300s", p.Scene().Settings(), got, want)
	}
}

// useWidget works one of the controls that the frame offers.
func useWidget(t *rapid.T, p *player.Player) {
	f := p.Show(draw.NewList(480, 400, 1), words.English)
	widgets := slices.DeleteFunc(slices.Concat(f.Tools, f.Details), func(w lab.Widget) bool {
		return w.Disabled || w.Personal
	})
	if len(widgets) == 0 {
		return
	}
	w := rapid.SampledFrom(widgets).Draw(t, "widget")
	values := map[lab.WidgetKind][]string{lab.ButtonWidget: {""}, lab.ToggleWidget: {"true", "false"}, lab.TextWidget: {"", "a"}}[w.Kind]
	for _, item := range slices.Concat(w.Items, slices.Concat(w.Rows...)) {
		if item.Value != "" {
			values = append(values, item.Value)
		}
	}
	if len(values) > 0 {
		p.Handle(lab.Event{Kind: lab.Change, Name: w.Name, Value: rapid.SampledFrom(values).Draw(t, "value")})
	}
}

// useField works one of the editor's fields.
func useField(t *rapid.T, p *player.Player) {
	o := rapid.SampledFrom(p.Scene().Lab.Options).Draw(t, "option")
	if values := typedInto(p, o); values != nil {
		p.Write(o.Name, rapid.SampledFrom(values).Draw(t, "value"), o.Type == lab.Document)
	}
}

// typedInto lists what a user might put into an option's field, rightly or not.
func typedInto(p *player.Player, o lab.Option) []string {
	switch {
	case o.Unlisted || o.Name == "solve": // a search may take long
		return nil
	case o.Type == lab.Boolean:
		return []string{"true", "false"}
	case o.Type == lab.Document:
		text := p.Scene().Text(o.Name)
		return []string{text + "?", text + "\n", strings.TrimSuffix(text, "\n")}
	case o.Type == lab.Choice:
		return o.ChoiceNames()
	}
	return []string{"", "1", "5", "1,1", "3,3", o.Hint}
}

func filesOf(p *player.Player) (files []string) {
	for _, format := range p.Scene().Lab.Formats {
		if !strings.HasPrefix(format, "sheet") { // slow, and made from the options alone
			file, _ := export.NewFigure(p, words.English).LabFile(format)
			files = append(files, string(file.Bytes))
		}
	}
	return files
}

// published is what a player shows, and the files that it gives.
type published struct {
	snapshot
	files []string
}

func publishedBy(p *player.Player) published { return published{snapshotOf(p), filesOf(p)} }

// reopens checks that the link and the saved work give the picture and the files that the figure has.
func reopens(t *rapid.T, p *player.Player, reopen func([]lab.Setting) published) {
	shown := publishedBy(p)
	saved := append(p.Scene().Settings(), p.Position()...)
	for what, settings := range map[string][]lab.Setting{"link": p.OnScreen(), "saved work": saved} {
		again := reopen(settings)
		got, want := again.frame, shown.frame
		if !sameOps(got.Ops, want.Ops) || got.Sentence != want.Sentence || again.length != shown.length {
			t.Fatalf("the %s %v reopens differently: %q, not %q", what, settings, got.Sentence.English(), want.Sentence.English())
		}
		if !slices.Equal(again.files, shown.files) {
			t.Fatalf("the %s %v exports other files", what, settings)
		}
	}
	shared := p.Shared()
	reopen(shared)
	skipsNothing := slices.Contains(p.Scene().Settings(), lab.Set("verbatim", "true")) // as its author has asked
	skipsNothing = skipsNothing || p.Scene().Lab.Name == "program"                     // which reads all of its input
	if strings.Contains(fmt.Sprint(shared), private) && !skipsNothing {
		t.Fatalf("%v holds skipped text", shared)
	}
}

func TestAnAuthorsWorkIsAlwaysWhatIsOnScreen(t *testing.T) {
	for _, l := range All() {
		t.Run(l.Name, func(t *testing.T) {
			documents := documentsOf(t, l)
			proptest.Check(t, func(t *rapid.T) {
				p := open(t, sceneOf(l, rapid.SampledFrom(l.Presets).Draw(t, "preset"))...)
				p.SetMode(lab.Play)
				reopen := afresh(t, publishedBy)
				for range 12 {
					settled(p)
					switch rapid.SampledFrom([]string{"meddle", "widget", "paste", "field", "meddle", "answer"}).Draw(t, "act") {
					case "meddle":
						meddle(t, p)
					case "widget":
						useWidget(t, p)
					case "paste":
						paste(t, p, rapid.SampledFrom(documents).Draw(t, "document"))
					case "field":
						useField(t, p)
					case "answer":
						if _, refusal := p.Drafts(); refusal != nil && refusal.Question != nil {
							p.Write(refusal.Question.Option, rapid.SampledFrom(refusal.Question.Readings).Draw(t, "reading").Value, false)
						} else {
							p.RestoreDropped()
						}
					}
					reopens(t, p, reopen)
				}
			})
		})
	}
}

// The monkey seldom sets one option well and then pastes, so this tries each in turn.
func TestNoOptionOfAnOldInputChangesAPastedOne(t *testing.T) {
	for _, l := range All() {
		t.Run(l.Name, func(t *testing.T) {
			t.Parallel()
			documents := documentsOf(t, l)
			tried := map[string]bool{} // many values leave the scene as it was
			pasteOver := func(settings []lab.Setting) {
				key := fmt.Sprintf("%#v", settings)
				if tried[key] {
					return
				}
				tried[key] = true
				for _, document := range documents {
					if p := open(t, settings...); p.Scene().Text("input") != document {
						paste(t, p, document)
					}
				}
			}
			name := lab.Set("lab", l.Name)
			for _, preset := range l.Presets {
				pasteOver(sceneOf(l, preset))
			}
			for _, o := range l.Options {
				for _, value := range typedInto(open(t, name), o) {
					if p := open(t, name); p.Write(o.Name, value, false) == nil {
						pasteOver(p.Scene().Settings())
					}
				}
			}
		})
	}
}
