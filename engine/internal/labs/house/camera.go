package house

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

// halfCell is a slot's unit in the picture's, and half the side of its panel.
const halfCell = rules.Unit / 1000.0

func centreOf(s rules.Slot) draw.Vec {
	return draw.Vec{X: float64(s.X), Y: float64(s.Y), Z: float64(s.Z)}.Scale(halfCell)
}

// extent is the box round some slots. The zero value is round the origin, until it includes a slot.
type extent struct {
	low, high rules.Slot
	any       bool
}

func (e *extent) include(s rules.Slot) {
	if !e.any {
		*e = extent{s, s, true}
	}
	e.low = rules.Slot{X: min(e.low.X, s.X), Y: min(e.low.Y, s.Y), Z: min(e.low.Z, s.Z)}
	e.high = rules.Slot{X: max(e.high.X, s.X), Y: max(e.high.Y, s.Y), Z: max(e.high.Z, s.Z)}
}

// camera frames all that the script ever builds, until the reader moves it or
// builds: from then on it is pinned, so that nothing shifts under the pointer.
type camera struct {
	orbit  draw.Orbit
	pinned bool
	framed bool // the reader or the author has chosen what it shows, not only from which side
}

const (
	closest, furthest = 3, 40_000
	steepest          = 89
)

func (r *run) orbit() draw.Orbit {
	if r.camera.pinned {
		return r.camera.orbit
	}
	if r.closeUp != nil {
		return *r.closeUp
	}
	whole := fitted(r.extent)
	if hasNeighbours(r.shown) {
		whole.Radius *= 0.78 // its area is wider than it is high, as a house is
	}
	return rounded(whole)
}

// activeCamera is the camera of the view that the reader has chosen.
func (r *run) activeCamera(picture draw.Rect) draw.Camera {
	if r.walking {
		return r.person().camera(picture.W, picture.H)
	}
	area := r.houseArea(picture)
	return r.orbit().Camera(area.W, area.H).In(area, r.orbit().Target, picture)
}

func fitted(e extent) draw.Orbit {
	e.high.Y = max(e.high.Y, e.low.Y+2) // room for a first storey
	low, high := centreOf(e.low), centreOf(e.high)
	const margin = 4.6
	const smallest = 8.8
	radius := max(high.Sub(low).Length()/2+margin, smallest)
	return rounded(draw.Orbit{Yaw: 33, Pitch: 27, Radius: radius, Target: low.Add(high).Scale(0.5)})
}

func (r *run) pin(o draw.Orbit) {
	o.Pitch = min(max(o.Pitch, -steepest), steepest)
	if r.world.Sea {
		o.Pitch = max(o.Pitch, 3)
	}
	o.Yaw -= 360 * math.Floor(o.Yaw/360)
	o.Radius = min(max(o.Radius, closest), furthest)
	within := func(v float64) float64 { return min(max(v, -furthest), furthest) }
	o.Target = draw.Vec{X: within(o.Target.X), Y: within(o.Target.Y), Z: within(o.Target.Z)}
	r.camera.orbit = rounded(o)
	r.camera.pinned = true
}

func numbersOf(o *draw.Orbit) []*float64 {
	return []*float64{&o.Yaw, &o.Pitch, &o.Radius, &o.Target.X, &o.Target.Y, &o.Target.Z}
}

// rounded keeps only what a link can say, so that the link reopens the very same picture.
func rounded(o draw.Orbit) draw.Orbit {
	for _, v := range numbersOf(&o) {
		*v = math.Round(*v*100) / 100
	}
	return o
}

func (c camera) String() string {
	if !c.pinned {
		return ""
	}
	return joinNumbers(numbersOf(&c.orbit))
}

func parseCamera(value string) (o draw.Orbit, ok bool) {
	ok = readNumbers(value, numbersOf(&o)) && o.Radius >= closest && math.Abs(o.Pitch) <= steepest
	return o, ok
}

func checkCamera(value string) (words.Phrase, bool) {
	_, ok := parseCamera(value)
	return badCamera.With(words.Quote(value)), ok
}

func (r *run) turnCamera(yaw, pitch float64) {
	o := r.orbit()
	o.Yaw, o.Pitch = o.Yaw+yaw, o.Pitch+pitch
	r.pin(o)
}

func (r *run) zoomCamera(scale float64) {
	o := r.orbit()
	o.Radius /= max(scale, 0.01)
	r.camera.framed = true
	r.pin(o)
}

// panCamera drags the scene along with the pointer.
func (r *run) panCamera(by draw.Point, picture draw.Rect) {
	o := r.orbit()
	c := o.Camera(picture.W, picture.H)
	perPixel := o.Target.Sub(c.Eye).Length() / c.Focal
	o.Target = o.Target.Add(c.Right.Scale(-by.X * perPixel)).Add(c.Up.Scale(by.Y * perPixel))
	r.camera.framed = true
	r.pin(o)
}

// makeRoom pins the camera before a block is built, and steps back if that
// block's connectors would be out of the picture.
func (r *run) makeRoom(c draw.Camera, built rules.Slot) {
	o := r.orbit()
	picture := draw.Rect{W: c.W, H: c.H}
	for _, offset := range built.Offsets() {
		near := built.Add(offset)
		if !r.camera.framed && near.Y >= min(built.Y, 0) && !picture.Inset(8).Contains(c.Project(centreOf(near))) {
			e := r.extent
			e.include(built)
			whole := fitted(e)
			o.Radius = whole.Radius
			o.Target = whole.Target
			break
		}
	}
	r.pin(o)
}
