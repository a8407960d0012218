// Package zbuffer paints a world with a depth buffer, as the page's WebGL does. It is
// quick enough to walk about in, which sorting the faces for package raster is not.
// Ebitengine cannot do it instead: it draws triangles in the order given, and has no depth test.
package zbuffer

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

// Painter keeps its buffers between pictures. It is not safe for concurrent use.
type Painter struct {
	Colour func(draw.Role) color.RGBA

	target   *image.RGBA
	camera   draw.Camera // in the target's pixels
	line     float64     // the width of an outline
	nearness []float32   // for each pixel, 1 over its depth
	fine     image.RGBA
}

// Paint draws a world over the whole of an opaque image, with jagged edges.
func (p *Painter) Paint(target *image.RGBA, world *draw.World) {
	size := target.Rect.Size()
	scale := float64(size.X) / world.Camera.W
	p.target = target
	p.camera = world.Camera
	p.line = max(0.6*scale, 0.8)
	p.camera.Focal = p.camera.Focal * scale
	p.camera.W = float64(size.X)
	p.camera.H = float64(size.Y)
	p.nearness = slices.Grow(p.nearness[:0], size.X*size.Y)[:size.X*size.Y]
	clear(p.nearness)
	for _, sheer := range [...]bool{false, true} {
		for _, root := range world.Meshes {
			root.Each(func(mesh *draw.Mesh) {
				faces := mesh.Opaque
				if sheer {
					faces = mesh.Sheer
				}
				for i := range faces {
					p.face(&faces[i])
				}
			})
		}
	}
}

// PaintSmoothly takes four samples for each pixel, and so about five times as long.
func (p *Painter) PaintSmoothly(target *image.RGBA, world *draw.World) {
	w, h := target.Rect.Dx(), target.Rect.Dy()
	p.fine = image.RGBA{Pix: slices.Grow(p.fine.Pix[:0], 16*w*h)[:16*w*h], Stride: 8 * w, Rect: image.Rect(0, 0, 2*w, 2*h)}
	for y := range h {
		coarse := target.Pix[y*target.Stride:]
		fine := p.fine.Pix[2*y*p.fine.Stride:]
		for x := range 2 * w {
			*(*[4]uint8)(fine[4*x:]) = [4]uint8(coarse[x/2*4:])
		}
		copy(fine[p.fine.Stride:], fine[:p.fine.Stride])
	}
	p.Paint(&p.fine, world)
	for y := range h {
		coarse := target.Pix[y*target.Stride:]
		upper := p.fine.Pix[2*y*p.fine.Stride:]
		lower := p.fine.Pix[(2*y+1)*p.fine.Stride:]
		for i := range 4 * w {
			at := 2*i - i&3
			coarse[i] = uint8((int(upper[at]) + int(upper[at+4]) + int(lower[at]) + int(lower[at+4]) + 2) / 4)
		}
	}
}

// A side is the half of the picture where a·x + b·y + c, the distance from it, is positive.
type side struct {
	a, b, c float64
	inset   float64 // how far its outline reaches in
}

const mostSides = 5 // of a quadrilateral that the near plane has cut

func (p *Painter) face(face *draw.Face) {
	c := &p.camera
	var seen [4]draw.Vec // from the eye: right, down and ahead
	for i, k := range face.Corners {
		v := draw.Vec{X: float64(k[0]), Y: float64(k[1]), Z: float64(k[2])}.Sub(c.Eye)
		seen[i] = draw.Vec{X: v.Dot(c.Right), Y: -v.Dot(c.Up), Z: v.Dot(c.Forward)}
	}
	u, v := seen[2].Sub(seen[0]), seen[3].Sub(seen[1])
	normal := draw.Vec{X: u.Y*v.Z - u.Z*v.Y, Y: u.Z*v.X - u.X*v.Z, Z: u.X*v.Y - u.Y*v.X}
	offset := normal.Dot(seen[0]) // negative if the face is turned to the eye
	if offset == 0 || offset > 0 && face.Fade == 0 {
		return
	}
	corners, cut, count := p.project(&seen)
	low, high := draw.Point{X: math.Inf(1), Y: math.Inf(1)}, draw.Point{X: math.Inf(-1), Y: math.Inf(-1)}
	for _, at := range corners[:count] {
		low = draw.Point{X: min(low.X, at.X), Y: min(low.Y, at.Y)}
		high = draw.Point{X: max(high.X, at.X), Y: max(high.Y, at.Y)}
	}
	if !(high.X > 0 && high.Y > 0 && low.X < c.W && low.Y < c.H) {
		return
	}
	outlined := face.Edge != draw.None && max(high.X-low.X, high.Y-low.Y) > 9*p.line // a smaller face would be all outline
	sides := make([]side, 0, mostSides)
	for i, from := range corners[:count] {
		to := corners[(i+1)%count]
		if length := math.Copysign(math.Hypot(to.X-from.X, to.Y-from.Y), offset); length != 0 {
			s := side{a: (from.Y - to.Y) / length, b: (to.X - from.X) / length}
			s.c = -s.a*from.X - s.b*from.Y
			if outlined && i != cut {
				s.inset = p.line
			}
			sides = append(sides, s)
		}
	}

	edgeShade, edgeFade := face.EdgeLook()
	fill := p.ink(face.Fill, face.Shade, face.Fade)
	edge := p.ink(face.Edge, edgeShade, edgeFade)
	slope := normal.Scale(1 / (offset * c.Focal))
	for y := pixel(low.Y, c.H); y < pixel(high.Y, c.H); y++ {
		middle := float64(y) + 0.5
		outer, inner := span{low.X, high.X}, span{low.X, high.X}
		for _, s := range sides {
			outer.keep(s.a, s.b*middle+s.c)
			inner.keep(s.a, s.b*middle+s.c-s.inset)
		}
		from, to := pixel(outer.from, c.W), pixel(outer.to, c.W)
		fillFrom := min(max(pixel(inner.from, c.W), from), to)
		fillTo := max(min(pixel(inner.to, c.W), to), fillFrom)
		start := slope.Dot(draw.Vec{X: 0.5 - c.W/2, Y: middle - c.H/2, Z: c.Focal})
		p.row(y, from, fillFrom, start, slope.X, edge)
		p.row(y, fillFrom, fillTo, start, slope.X, fill)
		p.row(y, fillTo, to, start, slope.X, edge)
	}
}

// project cuts off what is too near. Cut is the corner from which the side so made starts, or −1.
func (p *Painter) project(seen *[4]draw.Vec) (corners [mostSides + 1]draw.Point, cut, count int) {
	c := &p.camera
	add := func(v draw.Vec) {
		corners[count] = draw.Point{X: c.W/2 + v.X*c.Focal/v.Z, Y: c.H/2 + v.Y*c.Focal/v.Z}
		count++
	}
	cut = -1
	for i, from := range seen {
		to := seen[(i+1)%len(seen)]
		ahead := from.Z >= c.Near
		if ahead {
			add(from)
		}
		if ahead != (to.Z >= c.Near) {
			if ahead {
				cut = count
			}
			add(from.Add(to.Sub(from).Scale((c.Near - from.Z) / (to.Z - from.Z))))
		}
	}
	return corners, cut, count
}

// pixel is the first whose middle is at or after a place.
func pixel(place, limit float64) int { return int(math.Ceil(min(max(place, 0), limit) - 0.5)) }

type span struct{ from, to float64 }

// keep narrows the span to where a·x + c is not negative, with slack that closes the seams between faces.
func (s *span) keep(a, c float64) {
	const slack = 0.01
	c += slack
	switch {
	case a > 0:
		s.from = max(s.from, -c/a)
	case a < 0:
		s.to = min(s.to, -c/a)
	case c < 0:
		s.to = math.Inf(-1)
	}
}

type ink struct {
	colour [4]uint8
	fade   int // of 256
}

func (p *Painter) ink(role draw.Role, shade, fade float32) ink {
	c := p.Colour(role)
	light := (1 - shade) * (1 - fade)
	return ink{[4]uint8{uint8(float32(c.R) * light), uint8(float32(c.G) * light), uint8(float32(c.B) * light), 0xff}, int(256 * fade)}
}

// row inks the pixels that nothing hides. Their nearness is start + slope·x.
func (p *Painter) row(y, from, to int, start, slope float64, k ink) {
	const tie = 1.00001 // of two faces in one plane, the later shows
	pixels := p.target.Pix[y*p.target.Stride:]
	nearness := p.nearness[y*p.target.Rect.Dx():]
	for x := from; x < to; x++ {
		near := float32(start + slope*float64(x))
		if near*tie < nearness[x] {
			continue
		}
		pixel := (*[4]uint8)(pixels[4*x:])
		if k.fade == 0 {
			*pixel = k.colour
			nearness[x] = near
			continue
		}
		for i := range 3 {
			pixel[i] = k.colour[i] + uint8(int(pixel[i])*k.fade>>8)
		}
	}
}
