package wire

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

func (f *figure) writeWidgets(w *jsonout.Writer, widgets []lab.Widget) {
	lang := f.language()
	w.Array(len(widgets), func(i int) {
		widget := &widgets[i]
		w.Object(func() {
			w.Key("kind").String(string(widget.Kind))
			w.Key("name").String(widget.Name)
			w.Key("label").String(widget.Label.In(lang))
			w.Key("help").String(widget.Help.In(lang))
			w.Key("value").String(widget.Value)
			w.Key("hint").String(widget.Hint)
			w.Key("fileName").String(widget.FileName)
			w.Key("syntax").String(widget.Syntax)
			w.Key("min").Int(widget.Min)
			w.Key("max").Int(widget.Max)
			w.Key("many").Bool(widget.Many)
			w.Key("disabled").Bool(widget.Disabled)
			w.Key("group").String(widget.Group.In(lang))
			w.Key("personal").Bool(widget.Personal)
			if widget.Link != nil {
				writeSettings(w.Key("link"), f.player.Linked(widget.Link))
			}
			w.Key("common").Bool(lab.IsCommon(widget.Name))
			f.writeItems(w.Key("items"), widget.Items)
			w.Key("rows").Array(len(widget.Rows), func(row int) { f.writeItems(w, widget.Rows[row]) })
		})
	})
}

func (f *figure) writeItems(w *jsonout.Writer, items []lab.Item) {
	lang := f.language()
	w.Array(len(items), func(i int) {
		item := &items[i]
		w.Object(func() {
			w.Key("value").String(item.Value)
			w.Key("label").String(item.Label.In(lang))
			w.Key("help").String(item.Help.In(lang))
			w.Key("tone").String(string(item.Tone))
			f.host.icons.write(w, item.Picture)
		})
	})
}

func (f *figure) writeActions(w *jsonout.Writer, actions []lab.Action) {
	lang := f.language()
	w.Array(len(actions), func(i int) {
		action := &actions[i]
		w.Object(func() {
			w.Key("name").String(action.Name)
			w.Key("label").String(action.Label.In(lang))
			w.Key("keys").Strings(action.Keys)
			w.Key("pad").Ints(action.Pad...)
			w.Key("repeats").Bool(action.Repeats)
			f.host.icons.write(w, action.Picture)
		})
	})
}

// fieldsOf is the editor: a widget for each option that is not set from the figure itself.
func fieldsOf(scene lab.Scene) []lab.Widget {
	kinds := map[lab.Type]lab.WidgetKind{
		lab.Choice: lab.ChoiceWidget, lab.Integer: lab.NumberWidget, lab.Decimal: lab.TextWidget,
		lab.Boolean: lab.ToggleWidget, lab.Line: lab.TextWidget, lab.Document: lab.TextWidget,
	}
	var fields []lab.Widget
	for _, name := range scene.Lab.OptionNames() {
		o := scene.Lab.Option(name)
		if o.Unlisted {
			continue
		}
		field := lab.Widget{
			Kind: kinds[o.Type], Name: name, Label: o.Label, Help: o.Help, Value: scene.Text(name), Hint: o.Hint,
			Min: o.Min, Max: o.Max, Many: o.Many || o.Type == lab.Document, Disabled: o.Generates && scene.Given("input"),
		}
		if o.Code != nil {
			field.Syntax = o.Code.Syntax
		}
		for _, choice := range o.Choices {
			if choice.Label != "" {
				field.Items = append(field.Items, choice)
			}
		}
		fields = append(fields, field)
		if o.Outputs != nil {
			fields = append(fields, o.Outputs(field.Value)...)
		}
	}
	return fields
}
