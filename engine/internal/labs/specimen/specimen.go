// Package specimen is a lab for the tests of the player and the page. It counts
// upwards, and uses every widget and ability that a lab can ask for. Only
// builds with the tag "specimen" list it.
package specimen

import (
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

const name = "Specimen" + words.Ko + "표본"

// Lab is the declaration.
var Lab = &lab.Lab{
	Name:      "specimen",
	Title:     name,
	Summary:   name,
	EventName: name,
	PlayLabel: name,
	HasQuiz:   true,
	Pace:      100,
	Height:    400,
	Options: []lab.Option{
		{
			Name:    "count",
			Type:    lab.Integer,
			Default: "10",
			Label:   name,
			Help:    name,
		},
		{
			Name:    "endless",
			Type:    lab.Boolean,
			Default: "false",
			Label:   name,
			Help:    name,
		},
		{
			Name:  "input",
			Type:  lab.Document,
			Label: name,
			Help:  name,
		},
	},
	Open: func(scene lab.Scene) (lab.Run, *words.Problem) {
		if scene.Text("input") == "panic" {
			panic("the specimen was asked to")
		}
		return &run{
			input:   scene.Text("input"),
			count:   scene.Int("count"),
			endless: scene.Bool("endless"),
			values:  map[string]string{},
		}, nil
	},
}

type run struct {
	input       string
	step, count int
	endless     bool

	answered int               // the view: steps that the quiz has let through
	values   map[string]string // what each widget last sent
	heard    string            // the last event
}

func (r *run) Abilities() lab.Abilities {
	return lab.Abilities{
		Handle:       r.handle,
		AwaitsAnswer: r.awaitsAnswer,
	}
}

func (r *run) Advance(n int) (made int, ended bool) {
	made = min(n, r.count-r.step)
	r.step += made
	return made, r.step == r.count && !r.endless
}

func (r *run) Rewind(int) int {
	r.step = 0
	return 0
}

func (r *run) awaitsAnswer() bool { return r.step >= r.answered }

func (r *run) Result(w *jsonout.Writer) { w.Key("count").Int(r.step) }

func (r *run) Report() words.Phrase { return words.Number(r.step) }

func (r *run) handle(e lab.Event) lab.Reaction {
	if e.Kind != lab.Point && e.Kind != lab.Hover && e.Kind != lab.Leave {
		r.heard = string(e.Kind) + " " + e.Name + " " + e.Value
	}
	switch {
	case e.Kind == lab.Point:
		r.values["pointed"] = e.Value
	case e.Kind != lab.Change:
	case e.Name == "guess" && e.Value == strconv.Itoa(r.step+1):
		r.answered = r.step + 1
		return lab.Reaction{Jump: true, Step: r.answered}
	case e.Name == "append":
		return lab.Reaction{Move: &lab.Move{Option: "input", Keep: len(r.input), Add: "가"}}
	default:
		r.values[e.Name] = e.Value
	}
	return lab.Reaction{}
}

func (r *run) Show(f *lab.Frame) {
	left := draw.Rect{W: f.W / 2, H: f.H}
	f.Rect(left, 0, draw.Fill(draw.AccentSoft))
	f.Region("left", left)
	f.Text(left.Centre(), strconv.Itoa(r.step), draw.Type{Size: 40, Role: draw.Ink, Align: draw.Centre})
	f.Sentence = words.Phrase(r.input)
	f.Watch(words.Phrase("heard"), words.Phrase(r.heard))
	f.Watch(words.Phrase("pointed"), words.Phrase(r.values["pointed"]))
	f.Code = []lab.Listing{
		lab.Source{Language: "C++", Text: "for (;;)\n  n++; @count"}.At("count"),
		lab.Source{Language: "Python", Text: "n = 0\nwhile True:\n    n += 1 @count"}.At("count"),
	}
	f.Actions = []lab.Action{{
		Name:    "fire",
		Label:   words.Phrase("fire"),
		Keys:    []string{"KeyQ"},
		Pad:     []int{1},
		Picture: draw.TurnIcon(),
	}}
	f.Gestures = lab.Drags
	if r.values["toggle"] == "true" {
		f.Gestures |= lab.Locks
	}
	f.Details = r.widgets()
	if f.Mode == lab.Quiz {
		f.Tools = []lab.Widget{{Kind: lab.PromptWidget, Name: "guess", Label: words.Phrase("next?")}}
	}
}

func (r *run) widgets() []lab.Widget {
	items := []lab.Item{
		{Value: "a", Label: words.Phrase("<b>a</b>"), Picture: draw.Square(draw.Fill(draw.Cyan))},
		{Value: "b", Label: words.Phrase("b"), Picture: draw.Square(draw.Fill(draw.Red))},
	}
	var widgets []lab.Widget
	for _, kind := range []lab.WidgetKind{
		lab.ChoiceWidget, lab.NumberWidget, lab.ToggleWidget, lab.TextWidget, lab.ButtonWidget,
		lab.PaletteWidget, lab.TableWidget, lab.SpansWidget, lab.PromptWidget, lab.DownloadWidget, lab.CopyWidget,
	} {
		w := lab.Widget{
			Kind:  kind,
			Name:  string(kind),
			Label: words.Phrase(string(kind)),
			Value: r.values[string(kind)],
			Items: items,
		}
		switch kind {
		case lab.TableWidget:
			w.Items = []lab.Item{{Label: name}, {Label: name}}
			w.Rows = [][]lab.Item{items}
		case lab.DownloadWidget, lab.CopyWidget:
			w.Value = "step " + strconv.Itoa(r.step)
			w.FileName = "specimen.txt"
		}
		widgets = append(widgets, w)
	}
	return append(widgets, lab.Widget{Kind: lab.ButtonWidget, Name: "append", Label: words.Phrase("append")})
}
