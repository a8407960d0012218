package draw

import "math"

// Camera is a perspective view that fills a picture.
type Camera struct {
	Eye                Vec
	Right, Up, Forward Vec
	Focal              float64 // pixels per unit, one unit away
	Near               float64 // nothing closer is drawn
	W, H               float64
}

// Look points a camera. Yaw 0 looks along −z, and positive pitch looks down;
// fov spans the picture's shorter side. All are in degrees.
func Look(eye Vec, yaw, pitch, fov, w, h float64) Camera {
	const radian = math.Pi / 180
	sinYaw, cosYaw := math.Sincos(yaw * radian)
	sinPitch, cosPitch := math.Sincos(pitch * radian)
	sinHalf, cosHalf := math.Sincos(fov / 2 * radian)
	c := Camera{Eye: eye, Near: 0.1, W: w, H: h, Focal: min(w, h) / 2 * cosHalf / sinHalf}
	c.Forward = Vec{-sinYaw * cosPitch, -sinPitch, -cosYaw * cosPitch}
	c.Right = Vec{cosYaw, 0, -sinYaw}
	c.Up = c.Right.cross(c.Forward)
	return c
}

// Orbit is a camera that circles a ball and keeps it in the picture.
type Orbit struct {
	Yaw, Pitch float64
	Radius     float64
	Target     Vec
}

// Camera is the orbit's view in a picture of the given size.
func (o Orbit) Camera(w, h float64) Camera {
	const fov, distanceInRadii = 30, 3.8
	c := Look(Vec{}, o.Yaw, o.Pitch, fov, w, h)
	c.Eye = o.Target.Sub(c.Forward.Scale(o.Radius * distanceInRadii))
	c.Near = o.Radius / 4
	return c
}

// Ray is the direction from the eye through a point of the picture.
func (c Camera) Ray(p Point) Vec {
	return c.Forward.Scale(c.Focal).Add(c.Right.Scale(p.X - c.W/2)).Add(c.Up.Scale(c.H/2 - p.Y)).unit()
}

// Project finds v in the picture. It must lie in front of the eye.
func (c Camera) Project(v Vec) Point {
	v = v.Sub(c.Eye)
	scale := c.Focal / v.Dot(c.Forward)
	return Point{c.W/2 + v.Dot(c.Right)*scale, c.H/2 - v.Dot(c.Up)*scale}
}

// Matrix takes the world to WebGL's clip space, row by row, with no far plane.
func (c Camera) Matrix() []float64 {
	row := func(axis Vec, offset float64) []float64 {
		return []float64{axis.X, axis.Y, axis.Z, offset - axis.Dot(c.Eye)}
	}
	m := row(c.Right.Scale(2*c.Focal/c.W), 0)
	m = append(m, row(c.Up.Scale(2*c.Focal/c.H), 0)...)
	m = append(m, row(c.Forward, -2*c.Near)...)
	return append(m, row(c.Forward, 0)...)
}

// Faces reports whether v lies in front of the eye, so that it can be projected.
func (c Camera) Faces(v Vec) bool { return v.Sub(c.Eye).Dot(c.Forward) > c.Near }

// In is the camera for a whole picture, moved aside so that its target lies in the middle of an area of that.
func (c Camera) In(area Rect, target Vec, picture Rect) Camera {
	perPixel := target.Sub(c.Eye).Dot(c.Forward) / c.Focal
	right := c.Right.Scale((picture.Centre().X - area.Centre().X) * perPixel)
	up := c.Up.Scale((area.Centre().Y - picture.Centre().Y) * perPixel)
	c.Eye = c.Eye.Add(right).Add(up)
	c.W, c.H = picture.W, picture.H
	return c
}
