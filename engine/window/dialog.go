package window

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

// A dialog lies over the stage until the reader takes one of its choices, or closes it.
type dialog struct {
	text    words.Phrase
	choices []choice
}

type choice struct {
	id      string
	label   words.Phrase
	picture *draw.List
	take    func()
}

func (w *Window) showDialog(d dialog) {
	w.suspendPlay()
	w.dialog = d
	w.focus = "dialog/" + d.choices[0].id
	w.stale = true
	w.notice = notice{}
	w.field = field{}
}

// ask offers the readings of a text.
func (w *Window) ask(problem *words.Problem, answered func(lab.Setting)) {
	d := dialog{text: problem.Cause}
	for _, reading := range problem.Question.Readings {
		d.choices = append(d.choices, choice{
			id:      reading.Value,
			label:   reading.Label,
			picture: draw.Thumbnail(reading.Preview),
			take:    func() { answered(lab.Set(problem.Question.Option, reading.Value)) },
		})
	}
	w.showDialog(d)
}

// edit changes options. It asks if that leaves a text with two readings, and offers back what it outdates.
func (w *Window) edit(settings []lab.Setting) {
	w.notice = notice{}
	w.dialog = dialog{}
	problem := w.player.Edit(settings)
	if problem != nil && problem.Question != nil {
		w.ask(problem, func(answer lab.Setting) { w.edit(append(slices.Clip(settings), answer)) })
		return
	}
	w.afterCommand(problem)
	var names words.Phrase
	for _, name := range w.player.Dropped() {
		names = tipOf(names, w.lab().Option(name).Label)
	}
	if problem == nil && names != "" {
		keep := choice{id: "keep", label: keepThem, take: func() { w.afterCommand(w.player.RestoreDropped()) }}
		w.dialog = dialog{text: outdated.With(names), choices: []choice{keep}}
	}
}

func (p *pane) drawDialog() {
	w := p.w
	p.paragraph(p.translate(w.dialog.text), plainType)
	p.line(gap)
	for _, c := range w.dialog.choices {
		p.button(button{
			id:      "dialog/" + c.id,
			label:   c.label,
			picture: c.picture,
			binding: onPress(func() {
				w.dialog = dialog{}
				w.focus = ""
				c.take()
			}),
		})
	}
}

func (w *Window) remarksOnShow() []player.Remark {
	if !w.showsRemarks {
		return nil
	}
	return w.player.Remarks()
}

func (p *pane) remarks(remarks []player.Remark, t draw.Type) {
	for _, remark := range remarks {
		p.paragraph(p.translate(remark.Text), t)
	}
}
