package shapes

import (
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/bricks"
)

// These parts each take one slice of the table: every brick, one brick's rotations, or one rotation's offsets.

const captionRoom = 20

var captionType = draw.Type{Size: 13, Role: draw.Ink, Align: draw.Centre, Font: draw.Mono}

// paintBricks draws each brick as it appears, over its number.
func (r *run) paintBricks(f *lab.Frame, area draw.Rect, across, down int) {
	side := min(area.W/float64(across), area.H/float64(down)-captionRoom)
	left := area.Centre().X - side*float64(across)/2
	for brick := range r.decoded {
		box := draw.Rect{X: left + float64(brick%across)*side, Y: area.Y + float64(brick/across)*(side+captionRoom), W: side, H: side}
		if brick == r.brick && len(f.Shown) > 1 { // it is the one that the other parts show
			f.Rect(box.Inset(1), 6, draw.Paint{Fill: draw.AccentSoft, Stroke: draw.Accent, Width: 1.5})
		}
		bricks.Centred(f.List, box.Inset(4), (side-8)/4, r.shown(f.Mode, brick, 0), r.named[brick].Letter, false)
		f.Text(draw.Point{X: box.Centre().X, Y: box.Y + side + captionRoom/2}, strconv.Itoa(brick), captionType)
		f.Region(place{brick, r.rot(), -1}.name(), box)
		f.Place(box, shapeKind, brick)
	}
}

// paintRotations draws one brick's four, each round its pivot.
func (r *run) paintRotations(f *lab.Frame, area draw.Rect) {
	side := min(area.W/4, area.H-captionRoom)
	for rot := range 4 {
		box := draw.Rect{X: area.Centre().X + float64(rot-2)*side, Y: area.Y, W: side, H: side}
		pivot := bricks.Axes(f.List, box.Inset(4), r.reach(lab.Watch), side)
		blocks := r.shown(f.Mode, r.brick, rot)
		bricks.Rotation(f.List, pivot, blocks[:], r.named[r.brick].Letter)
		f.Text(draw.Point{X: box.Centre().X, Y: box.Y + side + captionRoom/2}, words.Fill("[{0}][{1}]", r.brick, rot), captionType)
		f.Region(place{r.brick, rot, -1}.name(), box)
		f.Place(box, shapeKind, r.brick, rot)
	}
}

// paintOffsets lists the rotation's four.
func (r *run) paintOffsets(f *lab.Frame, area draw.Rect, lit place) {
	row := draw.Rect{X: area.X, Y: area.Y, W: area.W, H: area.H / 5}
	style := draw.Type{Size: min(14, row.H*0.7), Role: draw.Ink, Font: draw.Mono | draw.Bold}
	f.Text(row.At(0.04, 0.5), r.entryName(), style.Within(r.entryName(), row.W*0.94))
	style.Font = draw.Mono
	for i, p := range r.decoded[r.brick][r.rot()] {
		row.Y += row.H
		at := place{r.brick, r.rot(), i}
		if at == lit {
			f.Rect(row, 5, draw.Fill(draw.AccentSoft))
		}
		line := words.Fill("[{0}] {1}", i, bricks.PointText(p))
		f.Text(row.At(0.04, 0.5), line, style)
		f.Region(at.name(), row)
		f.Place(row, offsetKind, i)
	}
}
