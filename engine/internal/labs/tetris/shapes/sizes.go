package shapes

import (
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/table"
)

// comparedReprs keep every offset, each in half the room of the one before.
var comparedReprs = [...]table.Repr{table.Int, table.Short, table.Char, table.Nibble}

const sizesHeight = 52 * float64(len(comparedReprs))

var (
	xPaint      = draw.Paint{Fill: draw.AccentSoft, Stroke: draw.Accent, Width: 1}
	yPaint      = draw.Paint{Fill: draw.GoodSoft, Stroke: draw.Good, Width: 1}
	sizesLegend = []lab.Item{{Label: "x", Picture: draw.Square(xPaint)}, {Label: "y", Picture: draw.Square(yPaint)}}
)

// paintSizes draws the bytes of one offset in each way. Each byte is as wide as the next, so the rows are also a chart of the tables' sizes.
func (r *run) paintSizes(f *lab.Frame, area draw.Rect) {
	const mostBytes = 8
	row := draw.Rect{X: area.X, Y: area.Y, W: area.W, H: area.H / float64(len(comparedReprs))}
	byteWidth := area.W / mostBytes
	style := draw.Type{Size: min(13, row.H/3.5), Role: draw.Ink, Font: draw.Bold}
	digits := draw.Type{Size: style.Size, Role: draw.Ink, Align: draw.Centre, Font: draw.Mono}
	for i, repr := range comparedReprs {
		stored := table.Store(r.written, repr)
		_, held := stored.Block(r.brick, r.rot(), r.block)
		bytes := stored.Bytes[held.From:held.To]
		f.Label(row.At(0, 0.19), sizeOfRepr.With(reprWords[repr].label, r.sizes[repr]), style)
		bar := draw.Rect{X: row.X, Y: row.Y + row.H*0.4, W: byteWidth * float64(len(bytes)), H: row.H * 0.48}
		f.Place(bar, sizeKind, i+1)
		half := draw.Rect{X: bar.X, Y: bar.Y, W: bar.W / 2, H: bar.H}
		f.Rect(half.Inset(0.5), 4, xPaint)
		half.X += half.W
		f.Rect(half.Inset(0.5), 4, yPaint)
		for n, b := range bytes {
			middle := draw.Point{X: bar.X + (float64(n)+0.5)*byteWidth, Y: bar.Centre().Y}
			if len(bytes) > 1 {
				f.Text(middle, table.Hex(b), digits)
				continue
			}
			for nibble, digit := range table.Hex(b) {
				f.Text(bar.At(0.25+0.5*float64(nibble), 0.5), string(digit), digits)
			}
		}
		row.Y += row.H
	}
}
