package player

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// Still draws the current moment on a picture to keep, where hints to the reader have no place.
func (p *Player) Still(picture *draw.List, lang words.Lang) *lab.Frame {
	p.dropStaleCut()
	f := p.frame(picture, lang)
	f.Still = true
	p.draw(f, nil)
	return f
}

// Beats lists the lines within the next move that playback shows.
func (p *Player) Beats() []int {
	count, beats := p.lines()
	return slices.DeleteFunc(slices.Clone(beats), func(beat int) bool { return beat <= 0 || beat >= count })
}

// SeekLine goes to a line within the move after a step.
func (p *Player) SeekLine(step, line int) {
	p.Seek(step)
	p.line = line
}

// NotedSteps lists the steps that the author has pinned a note to.
func (p *Player) NotedSteps() (steps []int) {
	for _, note := range p.notes {
		steps = append(steps, p.stepOfNote(note))
	}
	return steps
}

// Export writes what is on screen in one of the lab's own formats, other than that of a Model.
func (p *Player) Export(format string) (lab.File, *words.Problem) {
	if p.opened.Can.Export == nil || !slices.Contains(p.scene.Lab.Formats, format) {
		return lab.File{}, &words.Problem{Cause: lab.NoFormat(p.scene.Lab, format), Usage: true}
	}
	return p.opened.Can.Export(format, p.line)
}

// Model is what is on screen as a 3D model, if the run has one.
func (p *Player) Model() (model lab.Model, has bool) {
	if p.opened.Can.Model == nil {
		return model, false
	}
	return p.opened.Can.Model(p.line), true
}

// Result writes the result object. The player must have come to the Finish.
func (p *Player) Result(w *jsonout.Writer) {
	p.dropStaleCut()
	p.Moments() // a result may tell of them, and of what is drawn
	w.Object(func() { p.opened.Run.Result(w) })
}

// Report is the result as text. The player must have come to the Finish.
func (p *Player) Report() words.Phrase { return p.opened.Run.Report() }

// Mistakes lists what went wrong in a program, and why it ended if it did not finish. The player must have come to the Finish.
func (p *Player) Mistakes() (warnings []words.Problem, ending *words.Problem) {
	if p.opened.Can.Mistakes == nil {
		return nil, nil
	}
	return p.opened.Can.Mistakes()
}
