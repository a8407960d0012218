// Package raster paints a display list into an image, with fonts of its own. It
// knows no lab, and is not part of the page's engine.
package raster

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

// Painter paints lists, and keeps the glyphs that it has drawn. Its zero value
// is ready for use. It is not safe for concurrent use.
type Painter struct {
	Dark     bool
	Fallback Fallback // if set, draws the letters that our fonts lack

	target *image.RGBA
	clip   image.Rectangle
	place  placement
	shape  outline

	rasterizer vector.Rasterizer
	mask       image.Alpha
	typesetter
}

// A placement takes a list's points to an image's.
type placement struct {
	origin          draw.Point
	scale, cos, sin float64
}

func (t placement) apply(x, y float64) draw.Point {
	return draw.Point{X: t.origin.X + t.scale*(x*t.cos-y*t.sin), Y: t.origin.Y + t.scale*(x*t.sin+y*t.cos)}
}

// Colour is a role's value in the painter's theme.
func (p *Painter) Colour(role draw.Role) color.RGBA { return p.shaded(role, 0) }

func (p *Painter) shaded(role draw.Role, shade float64) color.RGBA {
	rgb := role.Swatch().Light
	if p.Dark {
		rgb = role.Swatch().Dark
	}
	channel := func(shift int) uint8 { return uint8(math.Round(float64(rgb>>shift&0xff) * (1 - shade))) }
	return color.RGBA{channel(16), channel(8), channel(0), 0xff}
}

// Clear fills an image with a role's colour.
func (p *Painter) Clear(target *image.RGBA, role draw.Role) {
	p.target = target
	p.clip = target.Rect
	p.fillPixels(target.Rect, ink{p.Colour(role), opaque})
}

// Paint draws a list over what an opaque image holds, cut off at the list's own
// size. Its top left corner goes to at, which like the list is in units of scale pixels.
func (p *Painter) Paint(target *image.RGBA, l *draw.List, at draw.Point, scale float64) {
	corner := image.Pt(round(at.X*scale), round(at.Y*scale))
	p.target = target
	p.clip = image.Rect(0, 0, round(l.W*scale), round(l.H*scale)).Add(corner).Intersect(target.Rect)
	p.place = placement{origin: draw.Point{X: float64(corner.X), Y: float64(corner.Y)}, scale: scale, cos: 1}
	var outer []placement
	for _, op := range l.Flat().Ops {
		switch op.Kind {
		case draw.SpriteOp:
			outer = append(outer, p.place)
			sin, cos := math.Sincos(math.Atan2(p.place.sin, p.place.cos) + op.Degrees()*math.Pi/180)
			origin := op.Origin()
			p.place = placement{origin: p.place.apply(origin.X, origin.Y), scale: scale, cos: cos, sin: sin}
		case draw.EndOp:
			p.place = outer[len(outer)-1]
			outer = outer[:len(outer)-1]
		case draw.TextOp:
			p.text(op)
		case draw.GridOp:
			p.grid(op)
		default:
			p.figure(op)
		}
	}
}

func round(v float64) int { return int(math.Round(v)) }

func (p *Painter) ink(role draw.Role, paint draw.Paint) ink {
	return ink{p.shaded(role, paint.Shade), uint32(round(opaque * min(max(1-paint.Fade, 0), 1)))}
}

// figure fills and outlines a rectangle, circle, polygon or line.
func (p *Painter) figure(op draw.Op) {
	points := p.trace(op)
	paint := op.Paint
	if len(points) == 0 {
		return
	}
	if paint.Fill != draw.None {
		p.shape.reset()
		p.shape.add(points)
		p.fill(p.ink(paint.Fill, paint))
	}
	if paint.Stroke != draw.None && paint.Width > 0 {
		if op.Kind != draw.LineOp {
			points = append(points, points[0])
		}
		p.shape.reset()
		for _, dash := range dashes(points, paint.Dash*p.place.scale) {
			p.shape.addStroke(dash, paint.Width*p.place.scale/2)
		}
		p.fill(p.ink(paint.Stroke, paint))
	}
}

// trace is a shape's corners in the image.
func (p *Painter) trace(op draw.Op) []draw.Point {
	var points []draw.Point
	scale := p.place.scale
	switch op.Kind {
	case draw.RectOp:
		box := op.Box()
		radius := min(op.CornerRadius(), box.W/2, box.H/2)
		inner := box.Inset(radius)
		for i, centre := range [...]draw.Point{inner.At(1, 0), inner.At(1, 1), inner.At(0, 1), inner.At(0, 0)} {
			points = appendArc(points, centre, radius, float64(i-1)*math.Pi/2, math.Pi/2, scale)
		}
	case draw.CircleOp:
		points = appendArc(nil, op.Origin(), op.Radius(), 0, 2*math.Pi, scale)
	default:
		for i := 0; i+1 < len(op.Numbers); i += 2 {
			points = append(points, draw.Point{X: op.Numbers[i], Y: op.Numbers[i+1]})
		}
	}
	for i, point := range points {
		points[i] = p.place.apply(point.X, point.Y)
	}
	return points
}
