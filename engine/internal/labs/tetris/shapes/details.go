package shapes

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/table"
)

// numbers is some bricks' part of the table, in which each offset can be pointed at.
func (r *run) numbers(name string, from, to int) lab.Widget {
	w := lab.Widget{
		Kind:  lab.TableWidget,
		Name:  name,
		Items: []lab.Item{{Label: "Shape"}, {Label: "[0]"}, {Label: "[1]"}, {Label: "[2]"}, {Label: "[3]"}},
	}
	for n := 4 * from; n < 4*to; n++ {
		brick := n / 4
		rot := n % 4
		row := []lab.Item{{
			Label: words.Phrase(words.Fill("[{0}][{1}]", brick, rot)),
			Help:  r.warning(brick, rot),
			Tone:  lab.Faint,
		}}
		if row[0].Help != "" {
			row[0].Tone = lab.Failed
		}
		for i, p := range r.decoded[brick][rot] {
			item := lab.Item{Value: place{brick, rot, i}.name(), Label: words.Phrase(words.Fill("{0},{1}", p.X, p.Y))}
			if brick == r.brick && rot == r.rot() {
				item.Tone = lab.Current
			}
			row = append(row, item)
		}
		w.Rows = append(w.Rows, row)
	}
	return w
}

// bytes is all that the brick takes, a number at a time. Those of the rotation on show can be pointed at.
func (r *run) bytes() lab.Widget {
	w := lab.Widget{Kind: lab.SpansWidget, Name: "bytes", Group: bytesGroup}
	size := r.stored.NumberSize()
	all := len(r.stored.Bytes) / len(r.decoded)
	for at := r.brick * all; at < (r.brick+1)*all; at += size {
		item := lab.Item{Label: words.Phrase(r.hex(table.Span{From: at, To: at + size})), Tone: lab.Faint}
		for i := range 4 {
			if _, held := r.stored.Block(r.brick, r.rot(), i); at >= held.From && at < held.To {
				item.Value = place{r.brick, r.rot(), i}.name()
				item.Tone = lab.Current
			}
		}
		w.Items = append(w.Items, item, lab.Item{Label: " "})
	}
	return w
}

func (r *run) details(mode lab.Mode) []lab.Widget {
	everything := r.numbers("table", 0, len(r.decoded))
	everything.Group = tableGroup
	var languages []lab.Item
	for i := range table.Languages {
		languages = append(languages, lab.Item{
			Value: table.Languages[i].Ending,
			Label: words.Phrase(table.Languages[i].Name),
		})
	}
	language := max(lab.IndexOf(languages, r.language), 0)
	ending := languages[language].Value
	onScreen := r.decoded
	if mode == lab.Play {
		onScreen = r.written
	}
	game := []lab.Setting{lab.Set("lab", "tetris"), lab.Set("shapes", table.Compact(onScreen))}
	return []lab.Widget{
		r.numbers("numbers", r.brick, r.brick+1),
		everything,
		r.bytes(),
		{
			Kind:     lab.ChoiceWidget,
			Name:     "language",
			Label:    languageLabel,
			Items:    languages,
			Value:    ending,
			Group:    codeGroup,
			Personal: true,
		},
		{
			Kind:     lab.CopyWidget,
			Name:     "source",
			Label:    sourceLabel,
			Value:    r.stored.File(table.Language(language)),
			FileName: "shapes." + ending,
			Group:    codeGroup,
		},
		{Kind: lab.LinkWidget, Name: "play", Label: playTheseLabel, Link: game},
	}
}
