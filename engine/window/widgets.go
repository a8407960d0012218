package window

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// A boundWidget has a name of its own in the window, and somewhere to send a new value.
type boundWidget struct {
	lab.Widget
	id     string
	change func(value string)
}

func (w *Window) change(widget lab.Widget, value string) {
	if widget.Kind == lab.KeyWidget {
		w.swapKey(widget, value)
	}
	w.set(widget, value)
}

// swapKey gives an action whose only key is being taken the taker's old one.
func (w *Window) swapKey(taker lab.Widget, key string) {
	old, _, _ := strings.Cut(taker.Value, " ")
	for _, other := range w.frame.Details {
		if other.Kind == lab.KeyWidget && other.Name != taker.Name && other.Value == key {
			w.set(other, old)
		}
	}
}

func (w *Window) set(widget lab.Widget, value string) {
	if widget.Personal {
		w.Report(w.remember(w.personalName(widget), value))
	}
	w.send(lab.Event{Kind: lab.Change, Name: widget.Name, Value: value})
}

func (w *Window) personalName(widget lab.Widget) string { return w.lab().Name + "/" + widget.Name }

// recallPersonal gives the run the reader's preferences that it does not show, and reports whether there were any.
func (w *Window) recallPersonal() (sent bool) {
	for _, widget := range slices.Concat(w.frame.Tools, w.frame.Details) {
		if value, known := w.system.Personal[w.personalName(widget)]; widget.Personal && known && value != widget.Value {
			w.player.Handle(lab.Event{Kind: lab.Change, Name: widget.Name, Value: value}) // one that is refused leaves the default
			sent = true
		}
	}
	return sent
}

func (p *pane) widgets(prefix string, widgets []lab.Widget, change func(lab.Widget, string)) {
	var group words.Phrase
	for _, widget := range widgets {
		if widget.Group != group && widget.Group != "" {
			p.fold(widget.Group)
		}
		group = widget.Group
		if group == "" || p.w.unfolded[group] {
			p.widget(boundWidget{widget, prefix + "/" + widget.Name, func(value string) { change(widget, value) }})
		}
	}
}

func (p *pane) fold(group words.Phrase) {
	w := p.w
	picture := forwardIcon
	if w.unfolded[group] {
		picture = downIcon
	}
	p.newRow()
	p.button(button{
		id:      "fold/" + group.English(),
		label:   group,
		picture: picture,
		bare:    true,
		binding: onPress(func() {
			w.unfolded[group] = !w.unfolded[group]
			w.toolsHeight = 0
		}),
	})
	p.newRow()
}

func (p *pane) widget(x boundWidget) {
	b := button{id: x.id, label: x.Label, tip: x.Help, dimmed: x.Disabled}
	w := p.w
	switch x.Kind {
	case lab.ButtonWidget:
		b.press = func() { x.change("") }
		p.button(b)
	case lab.LinkWidget:
		b.press = func() { w.followLink(p.translate(x.Label), x.Link) }
		p.button(b)
	case lab.SendWidget:
		b.label = copyLabelled.With(x.Label)
		b.press = func() { w.copyLinkTo(w.player.Linked(x.Link)) }
		p.button(b)
	case lab.DownloadWidget, lab.CopyWidget:
		b.label = copyNamed.With(x.FileName)
		b.press = func() { w.copy(x.Value) }
		if x.Kind == lab.CopyWidget {
			b.label = copyLabelled.With(x.Label)
		}
		p.button(b)
	case lab.ToggleWidget:
		p.tickBox(b, x.Value == "true", func(on bool) { x.change(strconv.FormatBool(on)) })
	case lab.ChoiceWidget:
		p.choice(x)
	case lab.NumberWidget, lab.TextWidget, lab.KeyWidget:
		p.field(p.labelled(x, 96), x)
	case lab.PromptWidget:
		p.paragraph(p.translate(x.Label), draw.Type{Size: 13, Role: draw.Ink, Font: draw.Bold})
		p.line(4)
		if len(x.Items) == 0 {
			p.field(p.take(160, controlHeight), x)
		}
		p.items(x)
	case lab.PaletteWidget:
		p.items(x)
		p.newRow()
	case lab.SpansWidget:
		p.spans(x)
	case lab.TableWidget:
		p.table(x)
	}
}

func (p *pane) tickBox(b button, on bool, set func(bool)) {
	b.bare = true
	b.picture = emptyBoxIcon
	b.press = func() { set(!on) }
	if on {
		b.picture = tickedBoxIcon
	}
	p.button(b)
}

// labelled finds room for a control with its label: over it in a narrow pane, and else before it.
func (p *pane) labelled(x boundWidget, width float64) draw.Rect {
	const labelHeight = 20
	label := math.Ceil(p.width(p.translate(x.Label), labelType)) + gap
	if p.id == toolsPane {
		box := p.take(label+width, controlHeight)
		p.write(cutLeft(&box, label), p.translate(x.Label), labelType)
		return box
	}
	whole := p.right - p.left
	if half := (whole - gap) / 2; max(width, label) <= half {
		whole = half
	}
	box := p.take(whole, labelHeight+controlHeight)
	below := cutBottom(&box, controlHeight)
	p.write(box, p.translate(x.Label), labelType)
	return below
}

func (p *pane) choice(x boundWidget) {
	switch {
	case len(x.Items) == 0:
	case x.Many:
		p.tickBoxes(x)
	default:
		p.spinner(x)
	}
}

// tickBoxes chooses any number of the items.
func (p *pane) tickBoxes(x boundWidget) {
	const mostUnfolded = 6
	if len(x.Items) <= mostUnfolded {
		p.heading(x.Label)
	} else {
		p.fold(x.Label)
		if !p.w.unfolded[x.Label] {
			return
		}
	}
	chosen := strings.FieldsFunc(x.Value, func(r rune) bool { return r == ',' })
	for _, item := range x.Items {
		b := button{id: x.id + "/" + item.Value, label: item.Label}
		p.tickBox(b, slices.Contains(chosen, item.Value), func(on bool) {
			others := slices.DeleteFunc(slices.Clone(chosen), func(value string) bool { return value == item.Value })
			if on {
				others = append(others, item.Value)
			}
			x.change(strings.Join(others, ","))
		})
	}
}

// spinner chooses one item, with arrows to the one before and the one after.
func (p *pane) spinner(x boundWidget) {
	const arrow = 26
	widest := 0.0
	label := words.Phrase(x.Value)
	i := lab.IndexOf(x.Items, x.Value)
	for _, item := range x.Items {
		widest = max(widest, p.width(p.translate(item.Label), plainType))
	}
	if i >= 0 {
		label = x.Items[i].Label
	}
	box := p.labelled(x, math.Ceil(widest)+2*arrow+4)
	p.Rect(box.Inset(0.5), 7, draw.Paint{Fill: draw.Paper, Stroke: draw.Border, Width: 1})
	turn := func(by int, picture *draw.List) {
		p.buttonAt(cutLeft(&box, arrow), button{
			id:      x.id + "/" + strconv.Itoa(by),
			picture: picture,
			bare:    true,
			tip:     x.Help,
			dimmed:  x.Disabled,
			binding: onPress(func() { x.change(x.Items[wrapIndex(i, by, len(x.Items))].Value) }),
		})
	}
	turn(-1, backIcon)
	p.write(cutLeft(&box, box.W-arrow), p.translate(label), draw.Type{Size: 13, Role: draw.Ink, Align: draw.Centre})
	turn(1, forwardIcon)
}

var fieldKinds = map[lab.WidgetKind]fieldKind{
	lab.TextWidget:   textField,
	lab.NumberWidget: textField,
	lab.PromptWidget: answerField,
	lab.KeyWidget:    keyField,
}

func (p *pane) field(box draw.Rect, x boundWidget) {
	w := p.w
	t := plainType
	text := x.Value
	edit := field{
		id:       x.id,
		text:     x.Value,
		kind:     fieldKinds[x.Kind],
		selected: x.Kind != lab.KeyWidget,
		finish:   x.change,
	}
	paint := draw.Paint{Fill: draw.Paper, Stroke: draw.Border, Width: 1}
	active := w.field.id == x.id
	if active {
		paint.Stroke = draw.Accent
		paint.Width = 2
		text = w.field.text
	}
	p.Rect(box.Inset(paint.Width/2), 7, paint)
	inside := draw.Rect{X: box.X + 8, Y: box.Y + 5, W: box.W - 16, H: box.H - 10}
	switch {
	case edit.kind == keyField && active:
		text = p.translate(pressAKey)
		t.Role = draw.Accent
	case edit.kind == keyField:
		text = p.translate(keyNames(strings.Fields(text)))
	case active:
		text = p.endThatFits(text, t, inside.W)
		mark := draw.Rect{X: p.Snap(inside.X + p.width(text, t)), Y: inside.Y, W: 1, H: inside.H}
		p.Rect(mark, 0, draw.Fill(draw.Ink))
		if w.field.selected {
			p.Rect(draw.Rect{X: inside.X, Y: inside.Y, W: mark.X - inside.X, H: inside.H}, 0, draw.Fill(draw.AccentMid))
		}
	case text == "":
		text = x.Hint
		t.Role = draw.Muted
	}
	p.write(inside, text, t)
	if x.Disabled {
		p.Rect(box, 0, draw.Paint{Fill: p.background, Fade: 0.35})
		return
	}
	p.control(control{id: x.id, area: box, tip: x.Help, edit: &edit, binding: onPress(func() {
		w.field = edit
		w.focus = x.id
	})})
}

// endThatFits keeps the end of a text, where the typing is, in sight.
func (p *pane) endThatFits(text string, t draw.Type, room float64) string {
	const mostLetters = 200 // more than any field shows, so that a long paste is not measured for each letter
	letters := []rune(text)
	for p.width(text, t) > room {
		letters = letters[max(len(letters)-mostLetters, 1):]
		text = string(letters)
	}
	return text
}

// itemControl lets an item be chosen and pointed at.
func (p *pane) itemControl(x boundWidget, place int, item lab.Item) control {
	w := p.w
	return control{
		id:      x.id + "/" + strconv.Itoa(place),
		tip:     item.Help,
		binding: onPress(func() { x.change(item.Value) }),
		point: func(over bool) {
			e := lab.Event{Kind: lab.Point, Name: x.Name}
			if over {
				e.Value = item.Value
			}
			w.send(e)
		},
	}
}

// items are buttons. Those with pictures go without their words, but for the chosen one.
func (p *pane) items(x boundWidget) {
	for i, item := range x.Items {
		c := p.itemControl(x, i, item)
		b := button{
			id:      c.id,
			label:   item.Label,
			tip:     c.tip,
			picture: item.Picture,
			chosen:  item.Value == x.Value,
			binding: c.binding,
			point:   c.point,
		}
		if item.Picture != nil {
			b.label = ""
			b.tip = tipOf(item.Label, item.Help)
			b.bare = !b.chosen
		}
		p.button(b)
		if b.picture != nil {
			p.at.X -= gap
		}
	}
}

var tones = map[lab.Tone]struct{ background, ink draw.Role }{
	"":          {draw.None, draw.Ink},
	lab.Current: {draw.AccentSoft, draw.Accent},
	lab.Faint:   {draw.None, draw.Muted},
	lab.Passed:  {draw.GoodSoft, draw.Good},
	lab.Failed:  {draw.BadSoft, draw.Bad},
}

var cellType = draw.Type{Size: 12, Font: draw.Mono}

func (p *pane) cellWidth(item lab.Item) float64 {
	return math.Ceil(p.width(p.translate(item.Label), cellType)+pictureWidth(item.Picture)) + 8
}

// cell is an item in a table or a text.
func (p *pane) cell(box draw.Rect, x boundWidget, place int, item lab.Item) {
	tone := tones[item.Tone]
	t := cellType
	c := p.itemControl(x, place, item)
	t.Role = tone.ink
	if p.w.hovered.id == c.id {
		tone.background = draw.AccentSoft
	}
	p.Rect(box, 3, draw.Fill(tone.background))
	inside := draw.Rect{X: box.X + 4, Y: box.Y, W: box.W - 7, H: box.H}
	if item.Picture != nil {
		p.icon(item.Picture, cutLeft(&inside, pictureWidth(item.Picture)).Centre())
	}
	p.write(inside, p.translate(item.Label), t)
	if item.Value != "" {
		c.area = box
		p.control(c)
	}
}

const cellHeight = 20

func (p *pane) spans(x boundWidget) {
	p.paragraph(p.translate(x.Label), labelType)
	for i, item := range x.Items {
		if p.cellWidth(item) > p.right-p.left && item.Value == "" {
			p.paragraph(p.translate(item.Label), smallType)
			continue
		}
		p.cell(p.take(p.cellWidth(item), cellHeight), x, i, item)
		p.at.X -= gap
	}
	p.newRow()
}

func (p *pane) table(x boundWidget) {
	rows := append([][]lab.Item{slices.Clone(x.Items)}, x.Rows...)
	var columns []float64
	total := 0.0
	for _, row := range rows {
		for i, item := range row {
			if i == len(columns) {
				columns = append(columns, 0)
			}
			more := max(p.cellWidth(item)-columns[i], 0)
			columns[i] = columns[i] + more
			total = total + more
		}
	}
	for i := range rows[0] {
		rows[0][i].Tone = lab.Faint
	}
	p.paragraph(p.translate(x.Label), labelType)
	for y, row := range rows {
		height := float64(cellHeight)
		for _, item := range row {
			height = max(height, pictureWidth(item.Picture))
		}
		box := p.line(height)
		stretch := box.W / total
		for i, item := range row {
			p.cell(cutLeft(&box, columns[i]*stretch), x, y*len(columns)+i, item)
		}
	}
	p.line(gap)
}

// keyNames writes keys as they are marked.
func keyNames(codes []string) words.Phrase {
	marks := strings.NewReplacer("Key", "", "Digit", "", "Equal", "+", "Minus", "-", "ArrowLeft", "←", "ArrowRight", "→", "ArrowUp", "↑", "ArrowDown", "↓")
	return words.Phrase(marks.Replace(strings.Join(codes, " ")))
}
