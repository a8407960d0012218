package wire

import (
	"unicode/utf16"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

// writeUpdate tells the page what has changed in the figure. web/figure/protocol.ts has the types.
func (f *figure) writeUpdate(r *reply) {
	p, w := f.player, &r.json
	lang := f.language()
	f.writeChanges(r, p.TakeChanges())
	f.section(w, "reading", f.writeReading)
	if f.editing && !f.fields {
		f.fields = true
		f.writeWidgets(w.Key("fields"), fieldsOf(p.Scene()))
	}
	if !f.codeLink {
		f.codeLink = true
		f.section(w, "codeLink", func(w *jsonout.Writer) { f.writeWidgets(w, p.CodeLink()) })
	}
	f.section(w, "about", func(w *jsonout.Writer) { writeAbout(w, p, lang) })
	if p.Busy() {
		w.Key("progress").Int(p.Reached())
		w.Key("progressText").String(p.Progress().In(lang))
		return
	}
	writeStatus(w.Key("status"), p)
	if f.drawn || f.width < 1 || f.height < 1 {
		return
	}
	f.drawn = true
	f.section(w, "plans", f.writePlans)
	f.section(w, "faults", f.writeFaults)
	frame := p.Show(draw.NewList(f.width, f.height, f.pixel), lang)
	f.writePicture(r, frame.List)
	f.writePanels(w, frame)
}

// section writes a member only if it differs from what the page last got.
func (f *figure) section(w *jsonout.Writer, name string, write func(*jsonout.Writer)) {
	var value jsonout.Writer
	write(&value)
	if f.sections == nil {
		f.sections = map[string]string{}
	}
	if f.sections[name] != string(value.Bytes()) {
		f.sections[name] = string(value.Bytes())
		w.Key(name).Raw(f.sections[name])
	}
}

// writeChanges keeps the page's copy of the scene whole, so that it can outlive this engine.
func (f *figure) writeChanges(r *reply, changes player.Changes) {
	w := &r.json
	if changes.SetAside {
		w.Key("setAside").Bool(true)
	}
	if changes.Drafts {
		drafts, _ := f.player.Drafts()
		writeSettings(w.Key("drafts"), drafts)
	}
	switch {
	case changes.Replaced:
		f.fields, f.codeLink = false, false
		w.Key("scene").Object(func() {
			for _, s := range f.player.Scene().Settings() {
				w.Key(s.Name)
				r.writeText(s.Value)
			}
		})
	case changes.Splices != nil:
		w.Key("splices").Array(len(changes.Splices), func(i int) {
			s := changes.Splices[i]
			w.Object(func() {
				w.Key("option").String(s.Option)
				w.Key("drop").Int(len(utf16.Encode([]rune(s.Removed))))
				w.Key("add").String(s.Added)
			})
		})
	}
}

func writeSettings(w *jsonout.Writer, settings []lab.Setting) {
	w.Object(func() {
		for _, s := range settings {
			w.Key(s.Name).String(s.Value)
		}
	})
}

func writeStatus(w *jsonout.Writer, p *player.Player) {
	s := p.Status()
	w.Object(func() {
		w.Key("step").Int(s.Step)
		w.Key("line").Int(s.Line)
		w.Key("length").Int(s.Length)
		w.Key("first").Int(s.First)
		w.Key("last").Int(s.Last)
		w.Key("paged").Bool(s.Paged)
		w.Key("mode").String(string(s.Mode))
		w.Key("playing").Bool(s.Playing)
		w.Key("live").Bool(s.Live)
		w.Key("byLine").Bool(s.ByLine)
		w.Key("atEnd").Bool(s.AtEnd)
		w.Key("ended").Bool(s.Ended)
		w.Key("hasLines").Bool(s.HasLines)
		w.Key("canUndo").Bool(s.CanUndo)
		w.Key("canRedo").Bool(s.CanRedo)
		w.Key("wake").Thousandths(int(p.NextWakeIn() * 1000))
		writeSettings(w.Key("position"), p.Position())
	})
}

func writeAbout(w *jsonout.Writer, p *player.Player, lang words.Lang) {
	scene := p.Scene()
	l, formats := scene.Lab, scene.Lab.Formats
	if scene.Locked() {
		formats = nil
	}
	w.Object(func() {
		w.Key("lab").String(l.Name)
		w.Key("lang").String(lang.Tag())
		w.Key("title").String(l.Title.In(lang))
		w.Key("eventName").String(l.EventName.In(lang))
		w.Key("playLabel").String(p.PlayLabel().In(lang))
		w.Key("hasQuiz").Bool(p.HasQuiz())
		w.Key("locked").Bool(scene.Locked())
		w.Key("lacksTools").Bool(l.LacksTools)
		if option := l.CodeOption(); option != nil {
			w.Key("syntax").String(option.Code.Syntax)
		}
		w.Key("formats").Strings(formats)
		w.Key("presets").Array(len(l.Presets), func(i int) { w.String(l.Presets[i].Title.In(lang)) })
		for _, name := range [...]string{"theme", "panels", "caption", "speed", "code", "controls"} {
			w.Key(name).String(scene.Text(name))
		}
		w.Key("panelsGiven").Bool(scene.Given("panels"))
	})
}

func (f *figure) writePanels(w *jsonout.Writer, frame *lab.Frame) {
	lang := frame.Lang
	w.Key("sentence").String(frame.Sentence.In(lang))
	w.Key("note").String(f.player.Note())
	w.Key("lines").Array(len(frame.Code), func(i int) { w.Int(frame.Code[i].Current) })
	f.section(w, "code", func(w *jsonout.Writer) {
		w.Array(len(frame.Code), func(i int) {
			w.Object(func() {
				w.Key("language").String(frame.Code[i].Language)
				w.Key("text").String(frame.Code[i].Text)
				w.Key("skipped").Int(frame.Code[i].Skipped)
			})
		})
	})
	f.section(w, "lineMarks", func(w *jsonout.Writer) {
		w.Array(len(frame.LineMarks), func(i int) {
			w.Object(func() {
				w.Key("line").Int(frame.LineMarks[i].Line)
				w.Key("text").String(frame.LineMarks[i].Text)
			})
		})
	})
	f.section(w, "keys", func(w *jsonout.Writer) { writeKeys(w, frame.Legend) })
	f.section(w, "values", func(w *jsonout.Writer) {
		w.Array(len(frame.Values), func(i int) {
			w.Strings([]string{frame.Values[i].Name.In(lang), frame.Values[i].Text.In(lang)})
		})
	})
	f.section(w, "details", func(w *jsonout.Writer) { f.writeWidgets(w, frame.Details) })
	f.section(w, "tools", func(w *jsonout.Writer) { f.writeWidgets(w, frame.Tools) })
	f.section(w, "legend", func(w *jsonout.Writer) { f.writeItems(w, frame.Legend) })
	f.section(w, "actions", func(w *jsonout.Writer) { f.writeActions(w, frame.Actions) })
	f.section(w, "pointer", func(w *jsonout.Writer) {
		w.Object(func() {
			w.Key("hovers").Bool(frame.Gestures&lab.Hovers != 0)
			w.Key("drags").Bool(frame.Gestures&lab.Drags != 0)
			w.Key("zooms").Bool(frame.Gestures&lab.Zooms != 0)
			w.Key("locks").Bool(frame.Gestures&lab.Locks != 0)
			w.Key("fingers").Bool(frame.Gestures&lab.Fingers != 0)
			w.Key("cursor").String(frame.Cursor)
			w.Key("help").String(frame.Help.In(lang))
		})
	})
	f.section(w, "events", func(w *jsonout.Writer) {
		const mostMarks = 120 // more would be a blur on the scrubber
		events := f.player.EventsInRange()
		if len(events) > mostMarks {
			events = nil
		}
		w.Array(len(events), func(i int) { w.Int(int(events[i])) })
	})
}
