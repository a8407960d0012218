package export

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/export/gltf"
	"github.com/stepgrid/stepgrid/engine/internal/export/layout"
	"github.com/stepgrid/stepgrid/engine/internal/export/svg"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

// SVGWidth suits a blog's column.
const SVGWidth = 640

// Figure is a run to export, and the language to do it in. Package engine declares its own Figure as
// this type, so that engine/private can convert one and reach what the documented methods leave out.
type Figure struct {
	player *player.Player
	lang   words.Lang
}

// NewFigure does not copy the player: the figure follows it.
func NewFigure(p *player.Player, lang words.Lang) *Figure { return &Figure{p, lang} }

// Player is the figure's run, at its step.
func (f *Figure) Player() *player.Player { return f.player }

// Lang is the language of the figure's words.
func (f *Figure) Lang() words.Lang { return f.lang }

// SVG paints the current moment, with its words under it.
func (f *Figure) SVG(width float64) []byte {
	return svg.Paint(layout.Still(f.plainShot(width, densePixel), f.sceneStyle()), width)
}

// LabFile writes the current moment in one of the lab's own formats.
func (f *Figure) LabFile(format string) (lab.File, *words.Problem) {
	if format == lab.ModelFormat {
		if model, has := f.player.Model(); has {
			return lab.File{Bytes: gltf.Write(model.Parts), LeftOut: model.LeftOut}, nil
		}
	}
	return f.player.Export(format)
}
