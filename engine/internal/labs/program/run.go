package program

import (
	"bytes"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/program/autodraw"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/watch"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/pasted"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

type run struct {
	*autodraw.Figure
	program  *cpp.Program
	watched  *watch.Run
	source   pasted.Source
	code     string
	listed   string // as much of it as the code panel takes
	reading  lab.Reading
	language words.Lang // of the result's sentences
}

// survey chooses the picture of the variables.
func (r *run) survey(options autodraw.Options) {
	options.Code, options.IsAutomatic = r.code, true
	r.Figure = autodraw.New(r.watched, options)
	r.Run.Code = func(line inspect.Line) []lab.Listing { return r.listing(line.Number) }
}

func (r *run) listing(line int) []lab.Listing {
	return []lab.Listing{{Text: r.listed, Current: line}}
}

func (r *run) printing() views.Output {
	const enough = 1 << 16 // to size the view, and to fill it
	known := r.watched.KnownOutput()
	return views.Output{
		All: r.program.Text(known[:min(len(known), enough)]),
		Now: func() (last string, lines int, isNew bool) {
			printed := bytes.TrimRight(r.watched.Output(), " \n")
			r.watched.At(0, func(step *inspect.Step) { isNew = step.Printed != "" })
			return r.program.Text(printed[max(len(printed)-enough, 0):]), bytes.Count(printed, []byte("\n")) + 1, isNew
		},
	}
}

func (r *run) Abilities() lab.Abilities {
	can := r.Figure.Abilities()
	can.Lines = nil // each step is one
	can.Sifted = r.watched.Surveyed()
	return r.withOwnAbilities(can)
}

func (r *run) withOwnAbilities(can lab.Abilities) lab.Abilities {
	can.Leap = r.watched.Leap
	can.Events = func() lab.Events { return r.watched.Bookmarks() }
	can.Readings = func() []lab.Reading { return []lab.Reading{r.reading} }
	can.Conclude = func() bool { return r.watched.Conclude() != nil }
	can.Progress = r.watched.Progress
	can.Mistakes = r.mistakes
	return can
}

func (r *run) Show(f *lab.Frame) {
	r.Figure.Show(f)
	if r.Step() == r.Start() {
		f.Sentence = f.Sentence.Then(r.caution())
	}
	if len(r.Views) == 0 {
		views.PaintSentence(f)
	}
	r.frameMistake(f)
}

// frameMistake reports whether the step has one.
func (r *run) frameMistake(f *lab.Frame) (isMistake bool) {
	r.watched.At(0, func(step *inspect.Step) { isMistake = step.IsMistake })
	if isMistake {
		f.Rect(draw.Rect{X: 2, Y: 2, W: f.W - 4, H: f.H - 4}, 8, draw.Stroke(draw.Bad, 2))
	}
	return isMistake
}

// caution is what the opening sentence adds, so that nobody need step through a run to learn that it goes wrong.
func (r *run) caution() words.Phrase {
	switch warnings, at := r.program.Source.Warnings, r.watched.MistakeAt(); {
	case at > r.watched.Step():
		return mistakeAhead.With(at)
	case at > 0 && at < r.watched.Step():
		return mistakeBehind.With(at)
	case len(warnings) > 0:
		return warnedOf.With(r.source.LinesAbove+warnings[0].Line, warnings[0].Cause)
	}
	return ""
}
