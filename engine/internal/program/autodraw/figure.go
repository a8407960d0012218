// Package autodraw makes a figure of any program, with no drawing code of the program's own. From a survey
// of the run it chooses the view that suits each variable, what goes with it, and the steps that are worth
// seeing. An author may overrule each choice. It knows the program only through package inspect.
package autodraw

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/survey"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

// Options are what a lab adds to its program.
type Options struct {
	Code        string
	IsAutomatic bool // the program has all its variables on show, and not a choice of its author's
	Output      views.Output
	HasScreen   bool // the program draws itself, so only its board is drawn unasked
}

// Figure is all of a lab's run but its result and its code panel.
type Figure struct {
	*views.Run
	Options
	program inspect.Subject
	survey  *survey.Survey
	output  views.View // nil if it prints nothing

	infinities    map[string]bool
	leastInfinity int

	parts    []*part
	shown    lab.Shown
	prepared string // the parts and choices that the views were built for
	drawings []*drawing
	moments  lab.Events
	watched  []*survey.Variable // for the values panel

	now     inspect.Step                        // that is being shown
	objects map[*survey.Variable]inspect.Object // that have been looked up while it is; else nil
	next    *inspect.Step                       // the coming one, with its question, once that has been asked for
}

// New surveys a program.
func New(program inspect.Subject, options Options) *Figure {
	const highest = 540
	f := &Figure{Options: options, program: program, survey: survey.Take(program, survey.ReadSource(options.Code))}
	f.Run = views.NewRun(told{program, f})
	f.Highest = highest
	f.output = views.NewOutput(options.Output)
	f.findInfinities()
	f.restyle(nil)
	return f
}

// Start is the step at which the figure opens.
func (f *Figure) Start() int { return f.survey.Start }

// Abilities are those of any program, and those of one whose picture has been chosen.
func (f *Figure) Abilities() lab.Abilities {
	can := f.Run.Abilities()
	can.Start = f.survey.Start
	can.Moments = func() lab.Events { return f.moments }
	can.Parts = f.listParts
	can.Restyle = f.restyle
	can.Offers = f.offers
	can.Prepare = f.prepare
	return can
}

func (f *Figure) listParts() (parts []lab.Part) {
	for _, p := range f.parts {
		listed := lab.Part{Name: p.name, Label: kindNames[p.kind], Extra: p.isExtra, Words: strings.Join(p.words(), " ")}
		if p.on != nil {
			listed.On = p.on.name
		}
		parts = append(parts, listed)
	}
	isLarge := func(p *part) bool {
		return p.is(views.GridKind) && max(p.Extent(0), p.Extent(1)) > views.MostSeen
	}
	if f.find(isLarge) != nil && !f.HasScreen && f.partNamed(views.OverviewPart.Name) == nil {
		parts = append(parts, views.OverviewPart)
	}
	if f.output != nil && f.partNamed(f.output.Head().PartName()) == nil {
		parts = append(parts, lab.Part{Name: f.output.Head().PartName(), Label: f.output.Head().About})
	}
	return parts
}

// prepare builds the views, unless it has for these very choices.
func (f *Figure) prepare(shown lab.Shown) {
	choices := "for"
	for _, part := range lab.PartsNamed(f.listParts(), shown...) {
		choices += "," + part.Name + " " + part.Words
	}
	f.shown = shown
	if choices != f.prepared {
		f.prepared = choices
		f.next = nil
		f.build()
		f.rehearse()
		f.listWatched()
		f.Layout = &views.Layout{}
	}
}

// Show draws and explains the step, with the variables that are not drawn among its values.
func (f *Figure) Show(frame *lab.Frame) {
	f.Run.Show(frame)
	f.watch(frame)
	if f.showsOutput() {
		f.Output.OfferWhole(frame)
	}
}

// ShowBeside is Show in a part of the picture, which may be empty.
func (f *Figure) ShowBeside(frame *lab.Frame, area draw.Rect) {
	const largestUnit = 32
	if area.W > 0 {
		f.Paint(frame, area, largestUnit, 0, false)
	}
	f.Explain(frame, 0)
	f.watch(frame)
}

func (f *Figure) showsOutput() bool {
	return f.output != nil && f.shown.Has(f.output.Head().PartName())
}
