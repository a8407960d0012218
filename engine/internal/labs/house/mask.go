package house

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

const layersHeight = 72

// maskLayers are those that a ray can be cast at, from the lowest bit. The last holds the finished blocks.
var maskLayers = [...]struct {
	name       words.Phrase
	connectors rules.Connectors
	icon       *draw.List
}{
	{floorLayerName, rules.FloorConnector, floorIcon},
	{ceilingLayerName, rules.CeilingConnector, ceilingIcon},
	{wallLayerName, rules.WallLayer, wallIcon},
	{builtLayerName, 0, markIcon(draw.Fill(draw.Wood), 0.2, 0.2, 0.8, 0.2, 0.8, 0.8, 0.2, 0.8)},
}

// paintLayers draws the mask of a piece as its bits. Tools and furniture aim at finished blocks.
func paintLayers(f *lab.Frame, area draw.Rect, piece *rules.Piece) {
	const titleHeight = 24
	f.Card(area)
	var wanted rules.Connectors
	title := maskOfTools
	if piece != nil {
		wanted = piece.Layer
		title = maskOf.With(piece.Label)
	}
	heading := draw.Type{Size: 12.5, Role: draw.Ink, Font: draw.Bold}
	f.Label(draw.Point{X: area.X + 8, Y: area.Y + titleHeight/2 + 1}, title, heading.Within(title.In(f.Lang), area.W-16))
	box := draw.Rect{X: area.X + 4, Y: area.Y + titleHeight, W: (area.W - 8) / float64(len(maskLayers)), H: area.H - titleHeight - 4}
	for i, layer := range maskLayers {
		bit := "0"
		paint := draw.Fill(draw.Panel)
		style := draw.Type{Size: min(15, box.H*0.4), Role: draw.Muted, Font: draw.Mono}
		if layer.connectors == wanted {
			bit = "1"
			paint = draw.Paint{Fill: draw.AccentSoft, Stroke: draw.Accent, Width: 1.5}
			style = draw.Type{Size: style.Size, Role: draw.Ink, Font: draw.Mono | draw.Bold}
		}
		f.Rect(box.Inset(2), 5, paint)
		f.Stamp(layer.icon, draw.Around(draw.Point{X: box.Centre().X - 10, Y: box.At(0, 0.33).Y}, 18))
		f.Text(draw.Point{X: box.Centre().X + 4, Y: box.At(0, 0.33).Y}, bit, style)
		f.Label(box.At(0.5, 0.74), layer.name, draw.Type{Size: style.Size * 0.76, Role: style.Role, Align: draw.Centre})
		f.Place(box, layerKind, i+1)
		box.X += box.W
	}
}
