package wire

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

// writeReading tells how the scene's texts were taken: what was refused, skipped or dropped.
func (f *figure) writeReading(w *jsonout.Writer) {
	p, lang := f.player, f.language()
	w.Object(func() {
		if _, refusal := p.Drafts(); refusal != nil {
			f.writeProblem(w.Key("refusal"), refusal)
		}
		remarks := p.Remarks()
		w.Key("remarks").Array(len(remarks), func(i int) {
			w.Strings([]string{remarks[i].Option, remarks[i].Text.In(lang)})
		})
		dropped := p.Dropped()
		w.Key("dropped").Array(len(dropped), func(i int) { w.String(p.Scene().Lab.Option(dropped[i]).Label.In(lang)) })
	})
}

// writeReception tells an author how the shared scene will open for others.
func (f *figure) writeReception(w *jsonout.Writer) {
	mode, step, locked := f.player.SharedOpening()
	var strayNotes []string
	for _, remark := range f.player.StepsPastEnd() {
		if remark.Option == "notes" {
			strayNotes = append(strayNotes, remark.Text.In(f.language()))
		}
	}
	w.Object(func() {
		w.Key("mode").String(string(mode))
		w.Key("step").Int(step)
		w.Key("locked").Bool(locked)
		w.Key("show").String(f.player.Written())
		w.Key("strayNotes").Strings(strayNotes)
		w.Key("files").Strings(f.player.SharedFiles())
	})
}

func (f *figure) writeProblem(w *jsonout.Writer, problem *words.Problem) {
	lang := f.language()
	w.Object(func() {
		w.Key("message").String(problem.Message().In(lang))
		w.Key("reason").String(problem.Cause.In(lang))
		w.Key("option").String(problem.Option)
		w.Key("line").Int(problem.Line)
		w.Key("column").Int(problem.Column)
		w.Key("width").Int(problem.Width)
		question := problem.Question
		if question == nil {
			return
		}
		w.Key("question").Object(func() {
			w.Key("option").String(question.Option)
			w.Key("readings").Array(len(question.Readings), func(i int) {
				reading := &question.Readings[i]
				w.Object(func() {
					w.Key("value").String(reading.Value)
					w.Key("label").String(reading.Label.In(lang))
					icons{}.write(w, draw.Thumbnail(reading.Preview))
				})
			})
		})
	})
}
