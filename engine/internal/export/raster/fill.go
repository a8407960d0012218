package raster

import (
	"image"
	"image/color"
	imagedraw "image/draw"
	"math"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

const opaque = 0xff

type ink struct {
	colour  color.RGBA
	opacity uint32
}

func (k ink) blend(pixel []uint8, coverage uint8) {
	c := k.colour
	a := k.opacity * uint32(coverage)
	const full = opaque * opaque
	_ = pixel[3] // one bounds check for all four
	if a == full {
		pixel[0], pixel[1], pixel[2], pixel[3] = c.R, c.G, c.B, opaque
		return
	}
	pixel[0] = uint8((uint32(c.R)*a + uint32(pixel[0])*(full-a) + full/2) / full)
	pixel[1] = uint8((uint32(c.G)*a + uint32(pixel[1])*(full-a) + full/2) / full)
	pixel[2] = uint8((uint32(c.B)*a + uint32(pixel[2])*(full-a) + full/2) / full)
}

func (p *Painter) row(area image.Rectangle, y int) []uint8 {
	return p.target.Pix[p.target.PixOffset(area.Min.X, y):][:4*area.Dx()]
}

func (p *Painter) fillPixels(area image.Rectangle, k ink) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := p.row(area, y)
		if k.opacity == opaque && y > area.Min.Y {
			copy(row, p.row(area, y-1))
			continue
		}
		for ; len(row) > 0; row = row[4:] {
			k.blend(row, opaque)
		}
	}
}

// stencil inks through a mask that is moved by an offset.
func (p *Painter) stencil(mask *image.Alpha, offset image.Point, k ink) {
	area := mask.Rect.Add(offset).Intersect(p.clip)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := p.row(area, y)
		for x, coverage := range mask.Pix[mask.PixOffset(area.Min.X-offset.X, y-offset.Y):][:area.Dx()] {
			if coverage != 0 {
				k.blend(row[4*x:], coverage)
			}
		}
	}
}

// fill inks the painter's shape.
func (p *Painter) fill(k ink) {
	const slack, farthest = 1e-3, 1 << 24
	low, high := draw.Point{X: farthest, Y: farthest}, draw.Point{X: -farthest, Y: -farthest}
	for _, at := range p.shape.points {
		low = draw.Point{X: min(low.X, at.X), Y: min(low.Y, at.Y)}
		high = draw.Point{X: max(high.X, at.X), Y: max(high.Y, at.Y)}
	}
	if !(low.X < high.X && low.Y < high.Y) { // which also turns away what is not a number
		return
	}
	floor := func(v float64) int { return int(math.Floor(min(max(v+slack, -farthest), farthest))) }
	whole := image.Rectangle{image.Pt(floor(low.X), floor(low.Y)), image.Pt(-floor(-high.X), -floor(-high.Y))}
	area := whole.Intersect(p.clip)
	if area.Empty() {
		return
	}
	if len(p.shape.points) == 4 && math.Abs(math.Abs(shoelace(p.shape.points))-float64(whole.Dx())*float64(whole.Dy())) < slack {
		p.fillPixels(area, k) // a rectangle of whole pixels
		return
	}
	box := draw.Rect{X: float64(area.Min.X), Y: float64(area.Min.Y), W: float64(area.Dx()), H: float64(area.Dy())}
	p.rasterizer.Reset(area.Dx(), area.Dy())
	start := 0
	for _, end := range p.shape.ends {
		contour := p.shape.points[start:end]
		start = end
		if area != whole {
			contour = clipped(contour, box)
		}
		for i, at := range contour {
			x, y := float32(at.X-box.X), float32(at.Y-box.Y)
			if i == 0 {
				p.rasterizer.MoveTo(x, y)
			} else {
				p.lineTo(x, y)
			}
		}
		if len(contour) > 0 {
			p.lineTo(float32(contour[0].X-box.X), float32(contour[0].Y-box.Y))
		}
	}
	p.rasterize(&p.mask)
	p.stencil(&p.mask, area.Min, k)
}

// lineTo goes in pieces. In a small area the rasterizer rounds an edge's slope, and a long edge would drift off its course.
func (p *Painter) lineTo(x, y float32) {
	const mostRows = 8
	fromX, fromY := p.rasterizer.Pen()
	pieces := float32(math.Abs(float64(y-fromY)) / mostRows)
	for i := float32(1); i < pieces && x != fromX; i++ {
		p.rasterizer.LineTo(fromX+(x-fromX)*i/pieces, fromY+(y-fromY)*i/pieces)
	}
	p.rasterizer.LineTo(x, y)
}

// rasterize turns the rasterizer's path into a mask, whose memory it reuses.
func (p *Painter) rasterize(mask *image.Alpha) {
	size := p.rasterizer.Size()
	*mask = image.Alpha{
		Pix:    slices.Grow(mask.Pix[:0], size.X*size.Y)[:size.X*size.Y],
		Stride: size.X,
		Rect:   p.rasterizer.Bounds(),
	}
	p.rasterizer.DrawOp = imagedraw.Src
	p.rasterizer.Draw(mask, mask.Rect, image.Opaque, image.Point{})
}

// shoelace is a contour's area, with a sign.
func shoelace(contour []draw.Point) (area float64) {
	for i, a := range contour {
		b := contour[(i+1)%len(contour)]
		area += (a.X*b.Y - b.X*a.Y) / 2
	}
	return area
}

// grid gives each pixel its cell. Cells of under three pixels cannot all be the
// same size, and look more even when a pixel blends several samples.
func (p *Painter) grid(op draw.Op) {
	box := op.Box()
	corner := p.place.apply(box.X, box.Y)
	columns, rows := op.GridSize()
	width, height := box.W*p.place.scale, box.H*p.place.scale
	area := image.Rect(round(corner.X), round(corner.Y), round(corner.X+width), round(corner.Y+height)).Intersect(p.clip)
	samples := 1
	if width < 3*float64(columns) {
		samples = 3
	}
	cellsAlong := func(from, to int, start, length float64, count int) (cells []int) {
		for i := from * samples; i < to*samples; i++ {
			cells = append(cells, min(max(int(((float64(i)+0.5)/float64(samples)-start)/length*float64(count)), 0), count-1))
		}
		return cells
	}
	across := cellsAlong(area.Min.X, area.Max.X, corner.X, width, columns)
	down := cellsAlong(area.Min.Y, area.Max.Y, corner.Y, height, rows)
	var colours [draw.RoleCount]color.RGBA
	for role := draw.None + 1; role < draw.RoleCount; role++ {
		colours[role] = p.Colour(role)
	}
	for y := range area.Dy() {
		pixels := p.row(area, area.Min.Y+y)
		for x := range area.Dx() {
			var r, g, b, a uint32
			for _, row := range down[y*samples:][:samples] {
				for _, column := range across[x*samples:][:samples] {
					c := colours[op.Cells[row*columns+column]]
					r, g, b, a = r+uint32(c.R), g+uint32(c.G), b+uint32(c.B), a+uint32(c.A)
				}
			}
			if filled := a / opaque; filled > 0 {
				mean := color.RGBA{uint8(r / filled), uint8(g / filled), uint8(b / filled), opaque}
				ink{mean, a / uint32(samples*samples)}.blend(pixels[4*x:], opaque)
			}
		}
	}
}
