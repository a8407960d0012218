package window

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

// An offer lies over the stage until the reader takes one of its choices, or closes it.
type offer struct {
	text    words.Phrase
	choices []choice
}

type choice struct {
	id      string
	label   words.Phrase
	picture *draw.List
	take    func()
}

func (w *Window) present(o offer) {
	w.letGo()
	w.offer = o
	w.focus = "offer/" + o.choices[0].id
	w.stale = true
	w.notice = notice{}
	w.field = field{}
}

// ask offers the readings of a text.
func (w *Window) ask(problem *words.Problem, answered func(lab.Setting)) {
	o := offer{text: problem.Cause}
	for _, reading := range problem.Question.Readings {
		take := func() { answered(lab.Set(problem.Question.Option, reading.Value)) }
		o.choices = append(o.choices, choice{reading.Value, reading.Label, draw.Thumbnail(reading.Preview), take})
	}
	w.present(o)
}

// edit changes options. It asks if that leaves a text with two readings, and offers back what it outdates.
func (w *Window) edit(settings []lab.Setting) {
	w.notice = notice{}
	w.offer = offer{}
	problem := w.player.Edit(settings)
	if problem != nil && problem.Question != nil {
		w.ask(problem, func(answer lab.Setting) { w.edit(append(slices.Clip(settings), answer)) })
		return
	}
	w.did(problem)
	var names words.Phrase
	for _, name := range w.player.Dropped() {
		names = tipOf(names, w.lab().Option(name).Label)
	}
	if problem == nil && names != "" {
		w.offer = offer{outdated.With(names), []choice{{id: "keep", label: keepThem, take: func() { w.did(w.player.Keep()) }}}}
	}
}

func (p *pane) drawOffer() {
	w := p.w
	p.paragraph(p.say(w.offer.text), plainType)
	p.line(gap)
	for _, c := range w.offer.choices {
		p.button(button{
			id:      "offer/" + c.id,
			label:   c.label,
			picture: c.picture,
			binding: does(func() {
				w.offer = offer{}
				w.focus = ""
				c.take()
			}),
		})
	}
}

func (w *Window) remarksOnShow() []player.Remark {
	if !w.remarking {
		return nil
	}
	return w.player.Remarks()
}

func (p *pane) remarks(remarks []player.Remark, t draw.Type) {
	for _, remark := range remarks {
		p.paragraph(p.say(remark.Text), t)
	}
}
