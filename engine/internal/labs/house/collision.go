package house

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

func (b box) holdsBodyAt(feet draw.Vec) bool {
	const graze = 0.002 // more than rounding moves the feet
	return feet.X+halfBody > b.low.X && feet.X-halfBody < b.high.X &&
		feet.Z+halfBody > b.low.Z && feet.Z-halfBody < b.high.Z &&
		feet.Y+bodyHeight-graze > b.low.Y && feet.Y+graze < b.high.Y
}

// solidsRound lists what could stop the walker.
// A block that was built through them does not, or they could never leave it.
func (r *run) solidsRound(w *walker) (solids []box) {
	eachAround(w.feet, 2, func(s rules.Slot) {
		eachSolid(r.world, s, func(b box, _ rules.Item) {
			if b.holdsBodyAt(w.feet) && b.high.Y-w.feet.Y <= highestStep {
				w.feet.Y = b.high.Y
			}
			if !b.holdsBodyAt(w.feet) {
				solids = append(solids, b)
			}
		})
	})
	return solids
}

// stride moves one axis at a time, so that the walker slides along a wall.
func (r *run) stride(by draw.Vec, seconds float64) {
	const fastestFall = 40
	w := &r.walker
	solids := r.solidsRound(w)
	topAt := func(feet draw.Vec) (top float64, stopped bool) {
		top = math.Inf(-1)
		for _, b := range solids {
			if b.holdsBodyAt(feet) {
				top = max(top, b.high.Y)
				stopped = true
			}
		}
		return top, stopped
	}
	for _, part := range [2]draw.Vec{{X: by.X}, {Z: by.Z}} {
		to := w.feet.Add(part)
		top, stopped := topAt(to)
		if stopped && top-to.Y <= highestStep && w.rising <= 0 {
			to.Y = top
			_, stopped = topAt(to)
		}
		if !stopped {
			w.feet = to
		}
	}
	if w.resting && w.held[jumpKey] {
		w.rising = jumpSpeed
	}
	w.rising = max(w.rising-gravity*seconds, -fastestFall)
	to := w.feet.Add(draw.Vec{Y: w.rising * seconds})
	if w.rising < 0 {
		to.Y = min(to.Y, w.feet.Y-0.004) // far enough to feel a floor
	}
	top, stopped := topAt(to)
	if level := r.wadingLevel(); to.Y <= level && !stopped {
		top, stopped = level, true
	}
	w.resting = stopped && w.rising <= 0
	switch {
	case w.resting:
		w.feet.Y, w.rising = top, 0
	case stopped:
		w.rising = 0
	default:
		w.feet = to
	}
}
