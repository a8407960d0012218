package draw

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/stepgrid/stepgrid/engine/internal/base/proptest"
	"github.com/stepgrid/stepgrid/engine/internal/base/random"
)

// entry is where a ray enters a box, by the slab method.
func entry(eye, ray, low, high Vec) float64 {
	near, far := 0.0, math.Inf(1)
	for _, axis := range []Vec{{X: 1}, {Y: 1}, {Z: 1}} {
		a := low.Sub(eye).Dot(axis) / ray.Dot(axis)
		b := high.Sub(eye).Dot(axis) / ray.Dot(axis)
		near, far = max(near, min(a, b)), min(far, max(a, b))
	}
	if near > far {
		return math.Inf(1)
	}
	return near
}

func covers(polygon []float64, p Point) (inside bool) {
	for i, j := 0, len(polygon)-2; i < len(polygon); i, j = i+2, i {
		ax, ay, bx, by := polygon[i], polygon[i+1], polygon[j], polygon[j+1]
		if (ay > p.Y) != (by > p.Y) && p.X < ax+(p.Y-ay)*(bx-ax)/(by-ay) {
			inside = !inside
		}
	}
	return inside
}

func TestFlatShowsWhatARayHitsFirst(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		chance := random.New(rapid.Int().Draw(t, "seed"))
		within := func(size float64) float64 { return size * float64(chance.Below(1e6)) / 1e6 }
		var boxes [7][2]Vec // they may well pass through one another
		mesh := &Mesh{}
		for i := range boxes {
			low := Vec{within(6) - 5, within(6) - 5, within(6) - 5}
			boxes[i] = [2]Vec{low, low.Add(Vec{within(6) + 0.3, within(6) + 0.3, within(6) + 0.3})}
			mesh.Box(Finish{Fill: Cyan + Role(i)}, boxes[i][0], boxes[i][1], func(v Vec) Vec { return v })
		}
		camera := Orbit{Yaw: within(360), Pitch: within(160) - 80, Radius: 8}.Camera(400, 300)
		l := NewList(400, 300, 1)
		l.World(camera, []*Mesh{mesh})
		ops := l.Flat().Ops

		const samples = 200
		wrong := 0
		for range samples {
			p := Point{100 + within(200), 50 + within(200)}
			want, nearest := None, math.Inf(1)
			for i, box := range boxes {
				if d := entry(camera.Eye, camera.Ray(p), box[0], box[1]); d < nearest {
					want, nearest = Cyan+Role(i), d
				}
			}
			got := None
			for _, op := range ops {
				if covers(op.Numbers, p) {
					got = op.Paint.Fill
				}
			}
			if got != want {
				wrong++
			}
		}
		// Faces thinner than a third of a pixel are left out, and a sample can land on one.
		if wrong > 1 {
			t.Fatalf("%d of %d points show the wrong box", wrong, samples)
		}
	})
}
