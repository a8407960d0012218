package house

import (
	"strings"
	"sync"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

func finishNamed(name string) draw.Finish {
	switch name {
	case "plaster":
		return draw.Finish{Fill: draw.Plaster}
	case "gable":
		return draw.Finish{Fill: draw.Plaster, Edge: draw.Timber}
	case "glass":
		return draw.Finish{Fill: draw.Glass, Fade: 0.45}
	case "brass":
		return draw.Finish{Fill: draw.Yellow}
	case "iron":
		name = "solid"
	case "leaf":
		name = "green"
	}
	role := draw.None
	for role.Swatch().Name != name {
		role++
	}
	return draw.Finish{Fill: role, Edge: role}
}

// box is upright, and lies along the axes.
type box struct{ low, high draw.Vec }

func (b box) moved(by draw.Vec) box { return box{b.low.Add(by), b.high.Add(by)} }

// pose is a model as it stands: turned, and if it is a door, open or shut.
type pose struct {
	model    *rules.Model
	quarters int // about the upright axis
	open     bool
}

func poseOf(b rules.Block, lie rules.Lie) pose {
	p := pose{b.Piece.Model, b.Piece.Quarters(b.Rot), b.Open}
	if lie == rules.Rotated && b.Piece.Layer == rules.WallLayer {
		p.quarters++
	}
	return p
}

func poseOfItem(item rules.Item) pose {
	return pose{model: item.Piece.Model, quarters: item.Piece.Quarters(item.Rot)}
}

// figure is a pose about the origin: its faces, and the boxes that stop walkers and rays.
type figure struct {
	mesh   draw.Mesh
	solids []box
}

// figures holds each pose once it has been needed. Programs may run several scenes at once.
var figures = struct {
	sync.Mutex
	made map[pose]*figure
}{made: map[pose]*figure{}}

func (p pose) figure() *figure {
	figures.Lock()
	defer figures.Unlock()
	f := figures.made[p]
	if f != nil {
		return f
	}
	f = &figure{}
	for _, line := range strings.Split(strings.TrimSpace(shapeOf(p.model.Name)), "\n") {
		line, forOpen := strings.CutPrefix(line, "open ")
		line, forShut := strings.CutPrefix(line, "shut ")
		if p.open && !forShut || !p.open && !forOpen {
			f.addLine(line, p.quarters)
		}
	}
	figures.made[p] = f
	return f
}

func numbersIn(s string) (numbers []float64) {
	for _, field := range strings.Fields(s) {
		n, _ := text.Thousandths(field)
		numbers = append(numbers, float64(n)/1000)
	}
	return numbers
}

func turned(v draw.Vec, quarters int) draw.Vec {
	for range quarters % 4 {
		v.X, v.Z = v.Z, -v.X
	}
	return v
}

// addLine reads one line of a shape, as shapes.go describes them.
func (f *figure) addLine(line string, quarters int) {
	line, repeat, _ := strings.Cut(line, "*")
	line, courses, _ := strings.Cut(line, "/")
	name, line, _ := strings.Cut(line, " ")
	n := numbersIn(line)
	by := numbersIn(repeat + " 1 0 0 0")
	for i := range int(by[0]) {
		place := func(v draw.Vec) draw.Vec {
			return turned(v.Add(draw.Vec{X: by[1], Y: by[2], Z: by[3]}.Scale(float64(i))), quarters)
		}
		if len(n) > 6 {
			var corners [4]draw.Vec
			for c := range corners {
				at := min(3*c, len(n)-3)
				corners[c] = place(draw.Vec{X: n[at], Y: n[at+1], Z: n[at+2]})
			}
			f.addCourses(finishNamed(name), corners, numbersIn(courses + " 1")[0])
			continue
		}
		low, high := draw.Vec{X: n[0], Y: n[2], Z: n[4]}, draw.Vec{X: n[1], Y: n[3], Z: n[5]}
		if name != "solid" {
			f.mesh.Box(finishNamed(name), low, high, place)
			continue
		}
		a, b := place(low), place(high)
		f.solids = append(f.solids, box{
			low:  draw.Vec{X: min(a.X, b.X), Y: a.Y, Z: min(a.Z, b.Z)},
			high: draw.Vec{X: max(a.X, b.X), Y: b.Y, Z: max(a.Z, b.Z)},
		})
	}
}

// addCourses cuts a face into strips, from its first side up.
func (f *figure) addCourses(finish draw.Finish, c [4]draw.Vec, courses float64) {
	between := func(a, b draw.Vec, t float64) draw.Vec { return a.Scale(1 - t).Add(b.Scale(t)) }
	for i := 0.0; i < courses; i++ {
		from, to := i/courses, (i+1)/courses
		f.mesh.Quad(finish,
			between(c[0], c[3], from), between(c[1], c[2], from),
			between(c[1], c[2], to), between(c[0], c[3], to))
	}
}

func vecOf(p rules.Position) draw.Vec {
	return draw.Vec{X: float64(p[0]) / 1000, Y: float64(p[1]) / 1000, Z: float64(p[2]) / 1000}
}

// addAs adds a pose with one finish for all its faces.
func addAs(mesh *draw.Mesh, p pose, at draw.Vec, look draw.Finish) {
	mesh.Add(&p.figure().mesh, at, func(draw.Finish) draw.Finish { return look })
}

// eachSolid visits the boxes of the block in a slot, and of the furniture on it.
func eachSolid(w *rules.World, s rules.Slot, visit func(b box, item rules.Item)) {
	b := w.Block(s)
	if b.Piece == nil {
		return
	}
	for _, solid := range poseOf(b, s.Lie()).figure().solids {
		visit(solid.moved(centreOf(s)), rules.Item{})
	}
	for _, item := range w.Furniture(s) {
		for _, solid := range poseOfItem(item).figure().solids {
			visit(solid.moved(vecOf(item.At)), item)
		}
	}
}
