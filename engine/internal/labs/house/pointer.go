package house

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

// stick is a finger that walks: it lands on the left, and steers from there.
type stick struct {
	finger string
	origin draw.Point
}

const (
	rightButton = "right"
	stickRadius = 44
	stickShare  = 0.4 // of the picture's width
)

func (r *run) down(e lab.Event, c draw.Camera, building bool) {
	r.spent = false
	switch {
	case r.walking && e.Touch && r.stick.finger == "" && e.At.X < stickShare*e.Picture.W:
		r.stick = stick{e.Value, e.At}
	case !building:
	case e.Value == rightButton:
		at := e.At
		if r.pointer == lab.Locked {
			at = e.Picture.Centre()
		}
		r.picker = picker{open: true, cursor: at, origin: at}
	case !e.Secondary:
		r.beginRow(c, e.At)
	}
}

func (r *run) drag(e lab.Event, c draw.Camera) {
	const orbitDegrees, lookDegrees, lockedDegrees = 0.4, 0.3, 0.14 // for each pixel
	switch {
	case r.picker.open:
		r.picker.move(e.By, e.Picture)
	case r.stick.finger != "" && e.Value == r.stick.finger:
		x, y := e.At.X-r.stick.origin.X, e.At.Y-r.stick.origin.Y
		length := max(math.Hypot(x, y), stickRadius)
		r.walker.stick = draw.Point{X: x / length, Y: y / length}
		r.hasSteered = true
	case r.walking && r.pointer == lab.Locked:
		r.look(e.By.X*lockedDegrees, e.By.Y*lockedDegrees)
		if r.row.begun {
			y, _ := r.sightLine(r.activeCamera(e.Picture))
			r.extendRow(y)
		}
	case r.walking:
		r.look(e.By.X*lookDegrees, e.By.Y*lookDegrees)
	case e.Secondary:
		r.row = row{}
		r.panCamera(e.By, e.Picture)
	case r.row.begun:
		r.extendRow(rayAt(c, e.At))
	default:
		r.aim.hovering = false
		r.turnCamera(-e.By.X*orbitDegrees, e.By.Y*orbitDegrees)
	}
}

func (r *run) up(e lab.Event, c draw.Camera) lab.Reaction {
	var actions []rules.Action
	switch {
	case r.picker.open:
		r.closePicker(e.Picture)
	case r.stick.finger != "" && e.Value == r.stick.finger:
		r.stick = stick{}
		r.walker.stick = draw.Point{}
		r.spent = true
	case r.row.begun && r.row.dragged && (r.row.length > 0 || !r.walking):
		r.planRow(func(a rules.Action, refusal rules.Refusal) {
			if refusal == rules.Allowed {
				actions = append(actions, a)
			}
		})
		r.spent, r.aim.pointer = true, e.At
	}
	r.row = row{}
	return r.commit(c, actions...)
}

func (r *run) tap(e lab.Event, c draw.Camera, building bool) lab.Reaction {
	switch {
	case e.Secondary || r.spent:
		return lab.Reaction{}
	case r.walking:
		if !building || !r.target(c).found {
			return r.swingDoor(c, building)
		}
	case e.Touch && !building:
		r.aim = aim{pointer: e.At, hovering: true} // for the x-ray to say what is there
	case e.Touch:
		// A finger cannot hover, so its first tap shows the ghost and its second builds.
		const sameSpot = 0.8
		t := r.pick(rayAt(c, e.At))
		shown := r.target(c)
		if r.aim.hovering || !t.found || !shown.found || vecOf(t.at).Sub(vecOf(shown.at)).Length() > sameSpot {
			r.aim = aim{chosen: t, tapped: r.markOn(rayAt(c, e.At)), byTouch: true}
			return lab.Reaction{}
		}
	default:
		r.aim = aim{pointer: e.At, hovering: true}
	}
	if !building {
		return lab.Reaction{}
	}
	return r.use(c)
}
