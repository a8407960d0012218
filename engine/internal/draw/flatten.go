package draw

import "math"

// Flat returns the list with every world projected to polygons, for painters
// that have no depth buffer.
func (l *List) Flat() *List {
	flat := &List{W: l.W, H: l.H, Pixel: l.Pixel, regions: l.regions}
	for _, op := range l.Ops {
		if op.Kind != WorldOp {
			flat.Ops = append(flat.Ops, op)
			continue
		}
		camera := op.World.Camera
		for _, s := range farToNear(op.World.visibleShards(), camera.Eye) {
			flat.shard(s, camera)
		}
	}
	return flat
}

// A shard is a face, or a part that a plane cut from one.
type shard struct {
	face    *Face
	plane   plane
	corners []corner
}

type corner struct {
	at    Vec
	edged bool // the side from here to the next corner is one of the face's own
}

type plane struct {
	normal Vec
	offset float64
}

// side is 1 in front of the plane, −1 behind it and 0 on it.
func (p plane) side(v Vec) int {
	const thickness = 2e-3
	switch d := p.normal.Dot(v) - p.offset; {
	case d > thickness:
		return 1
	case d < -thickness:
		return -1
	}
	return 0
}

func (w *World) visibleShards() []shard {
	c := w.Camera
	near := plane{c.Forward, c.Forward.Dot(c.Eye) + c.Near}
	var shards []shard
	var meshes []*Mesh
	(&Mesh{Parts: w.Meshes}).Each(func(mesh *Mesh) { meshes = append(meshes, mesh) })
	for _, mesh := range meshes {
		for _, faces := range [2][]Face{mesh.Opaque, mesh.Sheer} {
			for i := range faces {
				face := &faces[i]
				first := face.corner(0)
				normal := face.corner(1).Sub(first).cross(face.corner(2).Sub(first)).unit()
				s := shard{face: face, plane: plane{normal, normal.Dot(first)}}
				if face.Fade == 0 && s.plane.side(c.Eye) <= 0 {
					continue
				}
				s.corners = []corner{{first, true}, {face.corner(1), true}, {face.corner(2), true}, {face.corner(3), true}}
				s = s.clip(near, 1)
				if s.onScreen(c) {
					shards = append(shards, s)
				}
			}
		}
	}
	return shards
}

func (s shard) onScreen(c Camera) bool {
	low, high := Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}
	for _, k := range s.corners {
		p := c.Project(k.at)
		low = Point{min(low.X, p.X), min(low.Y, p.Y)}
		high = Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	const speck = 0.3
	return len(s.corners) >= 3 && high.X > 0 && high.Y > 0 && low.X < c.W && low.Y < c.H &&
		min(high.X-low.X, high.Y-low.Y) > speck
}

// reach reports which sides of p the shard has corners on.
func (s shard) reach(p plane) (front, back bool) {
	for _, k := range s.corners {
		side := p.side(k.at)
		front, back = front || side > 0, back || side < 0
	}
	return front, back
}

// clip keeps the part of s on one side of p.
func (s shard) clip(p plane, keep int) shard {
	kept := make([]corner, 0, len(s.corners)+1)
	for i, a := range s.corners {
		b := s.corners[(i+1)%len(s.corners)]
		sideA, sideB := p.side(a.at)*keep, p.side(b.at)*keep
		if sideA >= 0 {
			kept = append(kept, corner{a.at, a.edged && (sideA > 0 || sideB >= 0)})
		}
		if sideA*sideB < 0 {
			along := b.at.Sub(a.at)
			t := (p.offset - p.normal.Dot(a.at)) / p.normal.Dot(along)
			kept = append(kept, corner{a.at.Add(along.Scale(t)), a.edged && sideB > 0})
		}
	}
	s.corners = kept
	return s
}

// farToNear orders shards by binary space partition, which is exact where a
// sort by distance lets a large floor cover a small frame that stands on it.
func farToNear(shards []shard, eye Vec) []shard {
	type group struct {
		shards  []shard
		ordered bool
	}
	ordered := make([]shard, 0, len(shards))
	for stack := []group{{shards: shards}}; len(stack) > 0; {
		g := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if g.ordered || len(g.shards) < 2 {
			ordered = append(ordered, g.shards...)
			continue
		}
		far, on, near := partition(g.shards, eye)
		stack = append(stack, group{near, false}, group{on, true}, group{far, false})
	}
	return ordered
}

func partition(shards []shard, eye Vec) (far, on, near []shard) {
	chosen := bestDivider(shards)
	p := shards[chosen].plane
	for i, s := range shards {
		switch front, back := s.reach(p); {
		case i == chosen || !front && !back:
			on = append(on, s)
		case front && back:
			near = append(near, s.clip(p, 1))
			far = append(far, s.clip(p, -1))
		case front:
			near = append(near, s)
		default:
			far = append(far, s)
		}
	}
	if p.side(eye) < 0 {
		return near, on, far
	}
	return far, on, near
}

// bestDivider tries a few shards' planes on a sample, for an even split with few cuts.
func bestDivider(shards []shard) int {
	const candidates, sample, costOfCut = 8, 64, 6
	best, lowest := 0, math.MaxInt
	for c := len(shards) / (2 * candidates); c < len(shards); c += len(shards)/candidates + 1 {
		cuts := 0
		balance := 0
		for i := 0; i < len(shards); i += len(shards)/sample + 1 {
			switch front, back := shards[i].reach(shards[c].plane); {
			case front && back:
				cuts++
			case front:
				balance++
			case back:
				balance--
			}
		}
		if cost := cuts*costOfCut + max(balance, -balance); cost < lowest {
			best, lowest = c, cost
		}
	}
	return best
}

func (l *List) shard(s shard, camera Camera) {
	points := make([]Point, len(s.corners), len(s.corners)+1)
	for i, k := range s.corners {
		points[i] = camera.Project(k.at)
	}
	face := s.face
	fill := Paint{Fill: face.Fill, Fade: float64(face.Fade), Shade: float64(face.Shade)}
	if face.Fade == 0 {
		fill.Stroke, fill.Width = face.Fill, 0.6 // hides the seam between two shards
	}
	l.Polygon(fill, points...)
	if face.Edge == None {
		return
	}
	shade, fade := face.EdgeLook()
	edge := Paint{Stroke: face.Edge, Width: 0.8, Shade: float64(shade), Fade: float64(fade)}
	points = append(points, points[0])
	for from := 0; from < len(s.corners); from++ {
		to := from
		for to < len(s.corners) && s.corners[to].edged {
			to++
		}
		if to > from {
			l.Line(edge, points[from:to+1]...)
		}
		from = to
	}
}
