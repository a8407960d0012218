package window

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

// A control is an area that takes a click, and Enter once Tab has reached it.
type control struct {
	id   string
	pane paneID
	area draw.Rect // in its pane
	tip  words.Phrase

	binding
	slide func(fraction float64) // for as long as the button is down on it
	point func(over bool)
	edit  *field // what it starts when it gets the focus
}

type fieldKind int

const (
	textField   fieldKind = iota // Enter sends it, and so does leaving it
	answerField                  // only Enter sends it, and it then stays open for the next
	keyField                     // it takes the code of one key
)

// A field is the text that the reader is typing.
type field struct {
	id       string // of its control; "" if the reader is in no field
	kind     fieldKind
	text     string
	selected bool // typing replaces the text
	finish   func(text string)
}

func (f *field) add(text string) {
	const longest = 4096
	if f.selected {
		f.text = ""
		f.selected = false
	}
	for _, r := range text {
		if len(f.text) < longest && unicode.IsGraphic(r) {
			f.text += string(r)
		}
	}
}

func (f *field) erase() {
	f.add("")
	_, size := utf8.DecodeLastRuneInString(f.text)
	f.text = f.text[:len(f.text)-size]
}

func (w *Window) finishField() {
	f := w.field
	w.field = field{}
	if f.kind == answerField {
		w.field = f
		w.field.text = ""
	}
	w.notice = notice{}
	w.stale = true
	if !f.selected {
		f.finish(f.text)
	}
}

// leaveField keeps what was typed, as a page's field does.
func (w *Window) leaveField() {
	if w.field.id != "" && w.field.kind == textField {
		w.finishField()
	}
	w.field = field{}
}

func (w *Window) fieldBinding(source string) (b binding, taken bool) {
	switch source {
	case "Enter", "NumpadEnter":
		b.press = w.finishField
	case "Backspace":
		b = binding{press: w.field.erase, repeats: true}
	case "Escape":
		b.press = func() {
			w.field = field{}
			w.focus = ""
		}
	case "Tab":
		b.press = w.tab
	}
	if w.field.id == "" || strings.HasPrefix(source, padPrefix) {
		return binding{}, false
	}
	return b, true
}

func (w *Window) controlIndex(id string) int {
	return slices.IndexFunc(w.controls, func(c control) bool { return c.id == id })
}

func (w *Window) focusBinding(source string) (binding, bool) {
	if i := w.controlIndex(w.focus); i >= 0 && (source == "Enter" || source == "NumpadEnter" || source == "Space") {
		return w.controls[i].binding, true
	}
	return binding{}, false
}

func (w *Window) tab() {
	stops := slices.DeleteFunc(slices.Clone(w.controls), func(c control) bool { return c.press == nil })
	if len(stops) == 0 {
		return
	}
	from := slices.IndexFunc(stops, func(c control) bool { return c.id == w.focus })
	by := 1
	if from >= 0 && stops[from].point != nil {
		stops[from].point(false)
	}
	if w.modifier("Shift") {
		from = max(from, 0)
		by = -1
	}
	w.leaveField()
	next := stops[wrapIndex(from, by, len(stops))]
	w.focus = next.id
	w.stale = true
	if next.edit != nil && next.edit.kind != keyField {
		w.field = *next.edit
	}
	if next.point != nil {
		next.point(true)
	}
	w.reveal(next.pane, next.area)
}

// reveal scrolls a pane until an area of it shows.
func (w *Window) reveal(id paneID, area draw.Rect) {
	if p := w.panes[id]; p != nil && (area.Y < 0 || area.Y+area.H > p.area.H) {
		w.scrolls[id] = max(w.scrolls[id]+area.Centre().Y-p.area.H/2, 0)
	}
}
