package tetris

import (
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/fumen"
)

// diagram is a fumen. A step is one page, and step 0 the first.
type diagram struct {
	source    string // the input, of which an edit changes only the code
	found     fumen.Code
	pages     []fumen.Page
	code      string // of the pages
	startStep int    // of the page that the scene names
	step      int
	clears    lab.Events
	tallest   int // the rows that any page uses
	garbage   bool
	remarks   []words.Phrase

	preferences
	editor
}

func (d *diagram) Abilities() lab.Abilities {
	return lab.Abilities{
		Events:   d.events,
		Paged:    true,
		Handle:   d.handle,
		Splice:   d.splice,
		OpensAt:  d.opensAt,
		View:     d.view,
		Readings: d.allReadings,
		Kinds:    d.kinds,
		Height:   d.height,
	}
}

func openDiagram(scene lab.Scene) (lab.Run, *words.Problem) {
	d := &diagram{preferences: preferencesOf(scene), editor: editor{brush: "X"}, startStep: scene.Int("page") - 1}
	_, problem := d.splice(lab.Move{Add: scene.Text("input")})
	return d, problem
}

// splice takes the whole code anew, as an edit may change any of it.
func (d *diagram) splice(m lab.Move) (int, *words.Problem) {
	source := d.source[:m.Keep] + m.Add
	found, problem := fumen.Find(source)
	if problem != nil {
		return 0, problem
	}
	pages := found.Pages
	d.source = source
	d.found = found
	d.code = fumen.Encode(pages)
	d.remarks = remarksOnCode(source, found)
	d.pages = pages
	d.step = 0
	d.clears = nil
	d.tallest = 0
	d.garbage = false
	for i := range pages {
		stamped := pages[i].Stamped()
		d.tallest = max(d.tallest, len(stamped.Rows()))
		d.garbage = d.garbage || stamped.Row(-1) != "__________"
		if _, cleared := pages[i].After(); cleared > 0 {
			d.clears.Add(i)
		}
	}
	return 0, nil
}

func (d *diagram) Advance(n int) (made int, ended bool) {
	made = min(n, len(d.pages)-1-d.step)
	d.step += made
	return made, d.step == len(d.pages)-1
}

func (d *diagram) Rewind(step int) int {
	d.step = step
	return step
}

func (d *diagram) events() lab.Events { return d.clears }

func (d *diagram) opensAt() (step int, mode lab.Mode, ok bool) { return d.startStep, "", true }

// view has the page, so that a bot, the solver or a queue starts from the one on screen.
func (d *diagram) view() []lab.Setting {
	view := d.preferences.view()
	if d.step == 0 && d.startStep == 0 {
		return view
	}
	return append(view, lab.Set("page", strconv.Itoa(d.step+1)))
}

func (d *diagram) allReadings() []lab.Reading {
	clean := func() []lab.Setting {
		settings := lab.Unset("shapes", "shapes-reading") // a diagram reads no table
		if d.remarks != nil {
			settings = append(settings, lab.Set("input", d.code))
		}
		return settings
	}
	return []lab.Reading{{Option: "input", Remarks: d.remarks, Clean: clean}}
}

// outcome stands at the last page, whose piece has yet to lock.
func (d *diagram) outcome() outcome {
	last := len(d.pages) - 1
	o := outcome{board: d.pages[last].Field.Rows(), cols: fumen.Width, fumen: d.code}
	for i := range last {
		_, cleared := d.pages[i].After()
		o.lines += cleared
		if d.pages[i].Piece.Kind != 0 && !d.pages[i].Floats {
			o.pieces++
		}
	}
	return o
}

func (d *diagram) Result(w *jsonout.Writer) {
	d.outcome().write(w)
	w.Key("pages").Array(len(d.pages), func(i int) {
		w.Object(func() {
			w.Key("field").Strings(d.pages[i].Field.Rows())
			w.Key("comment").String(d.pages[i].Comment)
		})
	})
}

func (d *diagram) Report() words.Phrase {
	var report strings.Builder
	for i := range d.pages {
		page := &d.pages[i]
		stamped := page.Stamped()
		board := boardText(stamped.Rows(), fumen.Width)
		report.WriteString(words.Fill("{0}/{1} {2}\n{3}\n", i+1, len(d.pages), text.Printable(page.Comment), board))
	}
	return words.Phrase(report.String() + "fumen: " + d.code + "\n")
}
