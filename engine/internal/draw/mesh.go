package draw

import "math"

// Vec is a point or a direction in a world whose y points up.
type Vec struct{ X, Y, Z float64 }

// Add is v + o.
func (v Vec) Add(o Vec) Vec { return Vec{v.X + o.X, v.Y + o.Y, v.Z + o.Z} }

// Sub is v − o.
func (v Vec) Sub(o Vec) Vec { return Vec{v.X - o.X, v.Y - o.Y, v.Z - o.Z} }

// Scale is v × k.
func (v Vec) Scale(k float64) Vec { return Vec{v.X * k, v.Y * k, v.Z * k} }

// Dot is the scalar product.
func (v Vec) Dot(o Vec) float64 { return v.X*o.X + v.Y*o.Y + v.Z*o.Z }

// Length is the size of v.
func (v Vec) Length() float64 { return math.Sqrt(v.Dot(v)) }

func (v Vec) cross(o Vec) Vec {
	return Vec{v.Y*o.Z - v.Z*o.Y, v.Z*o.X - v.X*o.Z, v.X*o.Y - v.Y*o.X}
}

func (v Vec) unit() Vec { return v.Scale(1 / max(v.Length(), 1e-12)) }

// Finish is how a face looks.
type Finish struct {
	Fill, Edge Role    // None for no outline
	Fade       float32 // above 0, the face is seen through, and from both sides
}

// Face is a flat quadrilateral, anticlockwise from outside. A triangle repeats
// its last corner. Single precision halves the size of a large house.
type Face struct {
	Corners [4][3]float32
	Shade   float32
	Finish
}

// EdgeLook is how the face's outline is painted: darker than its role on an
// opaque face, and four times as strong as the fill on a sheer one.
func (f *Face) EdgeLook() (shade, fade float32) {
	if f.Fade > 0 {
		return 0, max(1-4*(1-f.Fade), 0)
	}
	return 0.3, 0
}

// Mesh is a set of faces. Once drawn it must not change: the page is sent each
// mesh once, so a change is a new Mesh.
type Mesh struct {
	Opaque, Sheer []Face
	Parts         []*Mesh // drawn after it; a large scene is a tree, of which a change renews one path
}

// Each visits a mesh and all its parts.
func (m *Mesh) Each(visit func(*Mesh)) {
	visit(m)
	for _, part := range m.Parts {
		part.Each(visit)
	}
}

// Add copies another mesh's faces, moved by an offset. If refinish is not nil, it may change each one's look.
func (m *Mesh) Add(other *Mesh, offset Vec, refinish func(Finish) Finish) {
	by := [3]float32{float32(offset.X), float32(offset.Y), float32(offset.Z)}
	for _, faces := range [2][]Face{other.Opaque, other.Sheer} {
		for _, face := range faces {
			for i := range face.Corners {
				c := &face.Corners[i]
				c[0], c[1], c[2] = c[0]+by[0], c[1]+by[1], c[2]+by[2]
			}
			if refinish != nil {
				face.Finish = refinish(face.Finish)
			}
			if face.Fade > 0 {
				face.Shade = 0
				m.Sheer = append(m.Sheer, face)
			} else {
				m.Opaque = append(m.Opaque, face)
			}
		}
	}
}

// World is meshes seen through a camera.
type World struct {
	Camera Camera
	Meshes []*Mesh
}

// Quad adds a face, lit from the upper left.
func (m *Mesh) Quad(finish Finish, a, b, c, d Vec) {
	face := Face{Finish: finish}
	for i, v := range [4]Vec{a, b, c, d} {
		face.Corners[i] = [3]float32{float32(v.X), float32(v.Y), float32(v.Z)}
	}
	if finish.Fade > 0 {
		m.Sheer = append(m.Sheer, face)
		return
	}
	sun := Vec{-0.25, 0.85, 0.46}
	face.Shade = float32(max(0.85-b.Sub(a).cross(c.Sub(a)).unit().Dot(sun), 0) * 0.17)
	m.Opaque = append(m.Opaque, face)
}

// Box adds the box between two corners, each passed through place, which may
// move and turn it but not mirror it.
func (m *Mesh) Box(finish Finish, low, high Vec, place func(Vec) Vec) {
	var c [8]Vec // bits 0, 1 and 2 of the index choose the high x, y and z
	for i := range c {
		v := low
		if i&1 != 0 {
			v.X = high.X
		}
		if i&2 != 0 {
			v.Y = high.Y
		}
		if i&4 != 0 {
			v.Z = high.Z
		}
		c[i] = place(v)
	}
	for _, f := range [6][4]uint8{{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}} {
		m.Quad(finish, c[f[0]], c[f[1]], c[f[2]], c[f[3]])
	}
}

func (f *Face) corner(i int) Vec {
	c := f.Corners[i]
	return Vec{float64(c[0]), float64(c[1]), float64(c[2])}
}
