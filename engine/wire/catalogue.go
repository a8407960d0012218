package wire

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// writeCatalogue describes the labs and the theme.
func writeCatalogue(w *jsonout.Writer, labs []*lab.Lab, lang words.Lang) {
	w.Key("value").Object(func() {
		w.Key("roles").Array(int(draw.RoleCount), func(i int) {
			swatch := draw.Role(i).Swatch()
			w.Object(func() {
				w.Key("name").String(swatch.Name)
				w.Key("light").Int(int(swatch.Light))
				w.Key("dark").Int(int(swatch.Dark))
			})
		})
		w.Key("labs").Array(len(labs), func(i int) { writeLab(w, labs[i], lang) })
	})
}

func writeLab(w *jsonout.Writer, l *lab.Lab, lang words.Lang) {
	w.Object(func() {
		w.Key("name").String(l.Name)
		w.Key("title").String(l.Title.In(lang))
		w.Key("summary").String(l.Summary.In(lang))
		w.Key("presets").Array(len(l.Presets), func(i int) {
			w.Object(func() {
				w.Key("title").String(l.Presets[i].Title.In(lang))
				w.Key("summary").String(l.Presets[i].Summary.In(lang))
				writeSettings(w.Key("options"), l.Presets[i].Settings)
			})
		})
	})
}
