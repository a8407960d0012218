package shapes

import (
	"math"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/bricks"
)

// The parts.
const (
	tablePart      = "table"
	brickPart      = "brick"
	bytesPart      = "bytes"
	bricksPart     = "bricks"
	rotationsPart  = "rotations"
	offsetsPart    = "offsets"
	subscriptsPart = "subscripts"
	sizesPart      = "sizes"
)

// The kinds of things.
const (
	shapeKind  = "Shape"
	blockKind  = "block"
	offsetKind = "offset"
	cellKind   = "cell"
	indexKind  = "subscript"
	sizeKind   = "size"
)

var parts = []lab.Part{
	{Name: tablePart, Label: tablePartName},
	{Name: brickPart, Label: brickPartName},
	{Name: bytesPart, Label: bytesPartName},
	{Name: bricksPart, Label: bricksPartName, Extra: true},
	{Name: rotationsPart, Label: rotationsPartName, Extra: true},
	{Name: offsetsPart, Label: offsetsPartName, Extra: true},
	{Name: subscriptsPart, Label: subscriptsPartName, Extra: true},
	{Name: sizesPart, Label: sizesPartName, Extra: true},
}

func (r *run) kinds() []lab.Kind {
	brick := lab.Counted(shapeKind, len(r.decoded))
	rotation := lab.Counted(shapeKind, len(r.decoded), 4)
	brick.Subscripts = true
	rotation.Subscripts = true
	reach := r.reach(lab.Watch)
	return []lab.Kind{
		rotation,
		brick,
		lab.Counted(blockKind, 4),
		lab.Counted(offsetKind, 4),
		{Name: cellKind, Least: []int{-reach, -reach}, Most: []int{reach, reach}},
		lab.Numbered(indexKind, 4),
		lab.Numbered(sizeKind, len(comparedReprs)),
	}
}

// tiles are all the parts. Only a frame that paints them is needed.
func (r *run) tiles(f *lab.Frame, lit place) lab.Tiles {
	const mostAcross = 7
	across := float64(min(len(r.decoded), mostAcross))
	down := math.Ceil(float64(len(r.decoded)) / across)
	return lab.Tiles{
		{
			Name:      bricksPart,
			Narrowest: 300,
			Widest:    max(across*96, 300),
			Stretches: true,
			Height:    func(width float64) float64 { return down * (min(width/across, 96) + captionRoom) },
			Paint:     func(area draw.Rect) { r.paintBricks(f, area, int(across), int(down)) },
		},
		{
			Name:      tablePart,
			Narrowest: 300,
			Widest:    480,
			Stretches: true,
			Height: func(width float64) float64 {
				return min(down*(4*min((width-rotRoom)/across, largestBox)+labelRoom)+labelRoom, 380)
			},
			Paint: func(area draw.Rect) { r.paintOverview(f, area, lit) },
		},
		{
			Name:      rotationsPart,
			Narrowest: 390,
			Widest:    520,
			Stretches: true,
			Height:    func(width float64) float64 { return width/4 + captionRoom },
			Paint:     func(area draw.Rect) { r.paintRotations(f, area) },
		},
		{
			Name:      brickPart,
			Narrowest: 130,
			Widest:    220,
			Stretches: true,
			Height:    func(width float64) float64 { return width },
			Paint:     func(area draw.Rect) { r.paintStage(f, area, lit) },
		},
		{
			Name:      offsetsPart,
			Narrowest: 115,
			Widest:    150,
			Height:    lab.FixedHeight(5 * 26),
			Paint:     func(area draw.Rect) { r.paintOffsets(f, area, lit) },
		},
		{
			Name:      bytesPart,
			Narrowest: 170,
			Widest:    260,
			Height:    lab.FixedHeight(140),
			Paint:     func(area draw.Rect) { r.paintEntry(f, area, lit) },
		},
		{
			Name:      subscriptsPart,
			Narrowest: 300,
			Widest:    500,
			Height:    lab.FixedHeight(subscriptsHeight),
			Paint:     func(area draw.Rect) { r.paintSubscripts(f, area) },
		},
		{
			Name:      sizesPart,
			Narrowest: 300,
			Widest:    500,
			Height:    lab.FixedHeight(sizesHeight),
			Paint:     func(area draw.Rect) { r.paintSizes(f, area) },
		},
	}
}

func isUsual(shown lab.Shown) bool { return slices.Equal(shown, lab.Usual(parts)) }

func (r *run) height(shown lab.Shown, width float64) float64 {
	if isUsual(shown) {
		return min(width*1.15, 400)
	}
	return r.tiles(nil, place{}).Height(shown, width)
}

func (r *run) paintParts(f *lab.Frame, lit place) {
	if !isUsual(f.Shown) {
		r.tiles(f, lit).Paint(f)
		return
	}
	overview, stage, card := divide(f.Bounds().Inset(gap), f.Mode == lab.Play)
	f.Place(overview, tablePart)
	r.paintOverview(f, overview, lit)
	f.Place(stage, brickPart)
	r.paintStage(f, stage, lit)
	if card.W > 0 {
		f.Place(card, bytesPart)
		r.paintEntry(f, card, lit)
	}
}

// explainParts speaks of what is on show, where no part follows PrintBrick's steps.
func (r *run) explainParts(f *lab.Frame) {
	if slices.ContainsFunc([]string{tablePart, brickPart, bytesPart, offsetsPart}, f.Shown.Has) {
		return
	}
	f.Legend = nil
	switch p := r.offset(); {
	case f.Shown.Has(subscriptsPart):
		f.Sentence = subscriptsSentence.With(r.brick, r.rot(), r.block, bricks.PointText(p), members[r.member].Value, r.number())
	case f.Shown.Has(sizesPart):
		f.Sentence = sizesSentence.With(bricks.PointText(p), 16*len(r.decoded))
		f.Legend = sizesLegend
	default:
		f.Sentence = distinctSentence.With(r.brick, len(r.written[r.brick].Distinct()))
	}
}
