package player

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/svg"
	"github.com/stepgrid/stepgrid/engine/internal/words"
)

// SVGWidth suits a blog's column.
const SVGWidth = 640

// Still is the current moment as a square picture to keep.
func (p *Player) Still(width float64, lang words.Lang) *lab.Frame {
	const pixel = 0.5 // a vector picture is mostly seen on dense screens, or enlarged
	f := p.frame(draw.NewList(width, width, pixel), lang)
	f.Still = true
	p.run.Show(f)
	return f
}

// SVG paints the current moment, with its words under it.
func (p *Player) SVG(width float64, lang words.Lang, dark bool) []byte {
	return svg.Paint(svg.Sheet{
		Frame:    p.Still(width, lang),
		Title:    p.scene.Lab.Title.In(lang),
		Note:     p.Note(),
		Caption:  p.scene.Text("caption"),
		Narrated: strings.Contains(p.scene.Text("panels"), "narration"),
		Dark:     dark,
	})
}

// Export writes the current step in one of the lab's own formats. For any other it returns nil.
func (p *Player) Export(format string) []byte {
	if exporter, ok := p.run.(lab.Exporter); ok && slices.Contains(p.scene.Lab.Formats, format) {
		return exporter.Export(format)
	}
	return nil
}

// Result writes the result object. The player must stand at the end.
func (p *Player) Result(w *jsonout.Writer) {
	w.Object(func() { p.run.Result(w) })
}

// Report is the result as text. The player must stand at the end.
func (p *Player) Report() words.Phrase { return p.run.Report() }
