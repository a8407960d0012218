package wire

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/cut"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// writePlans gives the page the sizes of a figure that is fitted to its content, for each band of widths.
func (f *figure) writePlans(w *jsonout.Writer) {
	var plans []cut.Plan
	if cut.Asked(f.player.Scene()) {
		plans = f.player.Plans()
	}
	w.Array(len(plans), func(i int) {
		plan := plans[i]
		w.Object(func() {
			w.Key("from").Int(int(cut.Widths[i]))
			w.Key("height").Int(int(plan.Height))
			w.Key("side").Int(int(plan.Side))
			w.Key("narration").Int(int(plan.Narration))
			w.Key("legend").Int(int(plan.Legend))
			w.Key("values").Int(int(plan.Values))
			w.Key("code").Int(int(plan.Code))
		})
	})
}

func (f *figure) writeFaults(w *jsonout.Writer) {
	faults := f.player.Faults()
	w.Array(len(faults), func(i int) { f.writeProblem(w, faults[i]) })
}

// writeChoices lists what an author can cut the figure down to.
func (f *figure) writeChoices(w *jsonout.Writer, at draw.Point) {
	c := f.player.Cut()
	thing, part, functions := f.player.Probe(at, f.language())
	w.Object(func() {
		w.Key("thing").String(thing)
		w.Key("part").String(part)
		offers := f.player.Offers(part)
		w.Key("offers").Array(len(offers), func(i int) {
			w.Object(func() {
				w.Key("label").String(offers[i].Label.In(f.language()))
				w.Key("entries").String(offers[i].Value)
			})
		})
		w.Key("parts").Array(len(c.Parts), func(i int) {
			w.Object(func() {
				w.Key("name").String(c.Parts[i].Name)
				w.Key("label").String(c.Parts[i].Label.In(f.language()))
				w.Key("on").String(c.Parts[i].On)
				w.Key("words").String(c.Parts[i].Words)
				w.Key("usual").Bool(!c.Parts[i].Extra)
				w.Key("shown").Bool(c.Shown.Has(c.Parts[i].Name))
			})
		})
		w.Key("functions").Array(len(functions), func(i int) {
			w.Object(func() {
				w.Key("name").String(functions[i].Name)
				w.Key("first").Int(functions[i].Lines.First)
				w.Key("last").Int(functions[i].Lines.Last)
			})
		})
	})
}

// writeKeys gives each entry of a legend its colour, for the prose to put on a word.
func writeKeys(w *jsonout.Writer, legend []lab.Item) {
	w.Array(len(legend), func(i int) {
		label := legend[i].Label
		w.Object(func() {
			w.Key("names").Strings([]string{label.In(words.English), label.In(words.Korean)})
			w.Key("role").Int(int(colourOf(legend[i].Picture)))
		})
	})
}

// colourOf is the first in an icon that is more than paper or a pale edge.
func colourOf(icon *draw.List) draw.Role {
	if icon == nil {
		return draw.Ink
	}
	for _, op := range icon.Ops {
		for _, role := range [2]draw.Role{op.Paint.Stroke, op.Paint.Fill} {
			if role > draw.Border && role != draw.Stone {
				return role
			}
		}
	}
	return draw.Ink
}
