package player

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/export/layout"
	"github.com/stepgrid/stepgrid/engine/internal/export/svg"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// SVGWidth suits a blog's column.
const SVGWidth = 640

// Still is the current moment as a square picture to keep.
func (p *Player) Still(width float64, lang words.Lang) *lab.Frame {
	const pixel = 0.5 // a vector picture is mostly seen on dense screens, or enlarged
	return p.Shot(draw.NewList(width, width, pixel), lang).Frame
}

// Shot draws the current moment on a picture to keep.
func (p *Player) Shot(picture *draw.List, lang words.Lang) layout.Shot {
	f := p.frame(picture, lang)
	f.Still = true
	p.opened.Run.Show(f)
	return layout.Shot{Frame: f, Step: p.step, Steps: p.length, Paged: p.paged(), Note: p.Note()}
}

// Look is how the scene asks to be shown.
func (p *Player) Look(lang words.Lang) layout.Look {
	return layout.Look{
		Title: p.scene.Lab.Title.In(lang), Caption: p.scene.Text("caption"), Lang: lang,
		Narrated: strings.Contains(p.scene.Text("panels"), "narration"), Dark: p.scene.Text("theme") == "dark",
	}
}

// SVG paints the current moment, with its words under it.
func (p *Player) SVG(width float64, lang words.Lang, dark bool) []byte {
	look := p.Look(lang)
	look.Dark = dark
	return svg.Paint(layout.Still(layout.Shot{Frame: p.Still(width, lang), Note: p.Note()}, look), width)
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
		steps = append(steps, min(note.Step, p.length))
	}
	return steps
}

// Export writes what is on screen in one of the lab's own formats.
func (p *Player) Export(format string) (lab.File, *words.Problem) {
	if p.opened.Can.Export == nil || !slices.Contains(p.scene.Lab.Formats, format) {
		return lab.File{}, &words.Problem{Cause: lab.NoFormat(p.scene.Lab, format), Usage: true}
	}
	return p.opened.Can.Export(format, p.line)
}

// Result writes the result object. The player must stand at the end.
func (p *Player) Result(w *jsonout.Writer) {
	w.Object(func() { p.opened.Run.Result(w) })
}

// Report is the result as text. The player must stand at the end.
func (p *Player) Report() words.Phrase { return p.opened.Run.Report() }
