package house

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

// The parts.
const (
	housePart   = "house"
	axesPart    = "axes"
	offersPart  = "offers"
	layersPart  = "layers"
	designsPart = "designs"
)

var parts = []lab.Part{
	{Name: housePart, Label: housePartName},
	{Name: axesPart, Label: axesPartName, Extra: true, On: housePart},
	{Name: offersPart, Label: offersPartName, Extra: true},
	{Name: layersPart, Label: layersPartName, Extra: true},
	{Name: designsPart, Label: designsPartName, Extra: true},
}

// tiles are the parts that lie beside the house, and the house's own room. Only a frame that paints them is needed.
func (r *run) tiles(f *lab.Frame, piece *rules.Piece) lab.Tiles {
	return lab.Tiles{
		{
			Name:      housePart,
			Narrowest: 280,
			Widest:    4000,
			Stretches: true,
			Height:    func(width float64) float64 { return min(width*0.72, 320) },
			Paint:     func(draw.Rect) {}, // its world lies under all the rest
		},
		{
			Name:      offersPart,
			Narrowest: 220,
			Widest:    420,
			Height:    offersHeight,
			Paint:     func(area draw.Rect) { r.paintOffers(f, area) },
		},
		{
			Name:      layersPart,
			Narrowest: 290,
			Widest:    420,
			Height:    lab.FixedHeight(layersHeight),
			Paint:     func(area draw.Rect) { paintLayers(f, area, piece) },
		},
		{
			Name:      designsPart,
			Narrowest: 600,
			Widest:    900,
			Stretches: true,
			Height:    designsHeight,
			Paint:     func(area draw.Rect) { r.paintDesigns(f, area) },
		},
	}
}

func hasNeighbours(shown lab.Shown) bool {
	return shown.Has(offersPart) || shown.Has(layersPart) || shown.Has(designsPart)
}

func (r *run) height(shown lab.Shown, width float64) float64 {
	return r.tiles(nil, nil).Height(shown, width)
}

// houseArea is the part of a picture that the camera fills.
func (r *run) houseArea(picture draw.Rect) draw.Rect {
	area := picture
	if hasNeighbours(r.shown) {
		r.tiles(nil, nil).Each(r.shown, picture, func(tile lab.Tile, room draw.Rect) {
			if tile.Name == housePart {
				area = room
			}
		})
	}
	return area
}

// paintNeighbours draws the parts other than the house. The layer mask is that of a piece, or with nil of a tool.
func (r *run) paintNeighbours(f *lab.Frame, piece *rules.Piece) {
	r.tiles(f, piece).Each(f.Shown, f.Bounds(), func(tile lab.Tile, area draw.Rect) {
		if tile.Name != housePart {
			f.Place(area, tile.Name)
			tile.Paint(area)
		}
	})
}

// paintTag writes a short text at a point of the world, on a ground that lets it be read.
// It keeps within the house's area, and steps aside for the texts that are there already.
func (r *run) paintTag(f *lab.Frame, c draw.Camera, at draw.Vec, text words.Phrase, role draw.Role) {
	const height, mostTries = 17, 6
	if !c.Faces(at) || isThumbnail(f) {
		return
	}
	style := draw.Type{Size: 11.5, Role: role, Align: draw.Centre, Font: draw.Bold}
	area := r.houseArea(f.Bounds())
	p := c.Project(at)
	if !area.Inset(-2 * height).Contains(p) {
		return
	}
	box := draw.Rect{W: style.Width(text.In(f.Lang)) + 6, H: height}
	box.X = max(min(p.X-box.W/2, area.X+area.W-box.W), area.X)
	others := f.Letterings()
	for try := range mostTries {
		aside := float64((try+1)/2*(1-try%2*2)) * height // 0, then one up, one down, two up…
		box.Y = max(min(p.Y-height/2+aside, area.Y+area.H-height), area.Y)
		if !slices.ContainsFunc(others, func(other draw.Lettering) bool { return other.Box.Overlap(box) > 0 }) {
			f.Rect(box, 4, draw.Paint{Fill: draw.Paper, Fade: 0.15})
			f.Label(box.Centre(), text, style)
			return
		}
	}
}

// paintAxes shows in a corner of the house's area which way x, y and z point.
func (r *run) paintAxes(f *lab.Frame, c draw.Camera) {
	const length, beyond = 26, 1.35
	area := r.houseArea(f.Bounds())
	origin := draw.Point{X: area.X + length*beyond + 8, Y: area.Y + length*beyond + 8}
	if r.walking {
		origin.Y += 2 * chipPitch // under the walker's hints
	}
	f.Place(draw.Around(origin, 2*length*beyond), axesPart)
	for i, axis := range [3]draw.Vec{{X: 1}, {Y: 1}, {Z: 1}} {
		role := [3]draw.Role{draw.Bad, draw.Good, draw.Accent}[i]
		along := func(share float64) draw.Point {
			return draw.Point{X: origin.X + axis.Dot(c.Right)*length*share, Y: origin.Y - axis.Dot(c.Up)*length*share}
		}
		f.Arrow(draw.Stroke(role, 2), 5, origin, along(1))
		f.Text(along(beyond), "xyz"[i:i+1], draw.Type{Size: 12, Role: role, Align: draw.Centre, Font: draw.Mono | draw.Bold})
	}
}
