package layout

import (
	"math"
	"slices"
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

// CellWidth is the width of each shot on a sheet.
const CellWidth = 380

const gutter = 14

// SheetWidth is the width of a sheet of so many shots.
func SheetWidth(shots int) float64 { return gutter + float64(columns(shots))*(CellWidth+gutter) }

func columns(shots int) int {
	if shots == 3 || shots > 8 {
		return 3
	}
	return min(shots, 2)
}

// Sheet is shots in rows, numbered from 1 for the author's prose to refer to.
func Sheet(shots []Shot, style Style) *Composition {
	p := start(shots[0], style, SheetWidth(len(shots)))
	p.Description = ""
	used := noBand
	for _, s := range shots {
		used = used.around(s.List)
	}
	y := float64(gutter)
	number := 0
	for row := range slices.Chunk(shots, columns(len(shots))) {
		bottom := y
		for i, s := range row {
			c := column{p, p.Snap(gutter + float64(i)*(CellWidth+gutter)), CellWidth, p.Snap(y)}
			number++
			c.cell(s, used.cut(s.List), number)
			bottom = max(bottom, c.y)
			p.Description += strconv.Itoa(number) + ". " + s.Sentence.In(style.Lang) + " "
		}
		y = bottom + gutter
	}
	foot := column{p, 0, p.W, y - gutter}
	foot.footer(shots...)
	foot.y += gutter
	return foot.finish()
}

func (c *column) cell(s Shot, picture *draw.List, number int) {
	const headHeight, radius = 32, 12
	badge := draw.Point{X: c.left + radius, Y: c.y + radius}
	c.Circle(badge, radius, draw.Fill(draw.Accent))
	c.Text(badge, strconv.Itoa(number), draw.Type{Size: 13, Role: draw.Paper, Align: draw.Centre, Font: draw.Bold})
	c.Text(draw.Point{X: badge.X + radius + 8, Y: badge.Y}, s.heading().In(c.Lang), captionType)
	c.y = c.Snap(c.y + headHeight)
	c.Rect(draw.Rect{X: c.left, Y: c.y, W: s.W, H: picture.H}, 0, draw.Stroke(draw.Border, 1))
	c.picture(picture)
	c.code(s)
	c.left, c.width = c.left-margin, c.width+2*margin // the words start under the picture's edge
	c.section(func() { c.words(s, math.MaxInt) })
}
