package house

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

var directions = map[string]draw.Point{"left": {X: -1}, "right": {X: 1}, "up": {Y: -1}, "down": {Y: 1}}

func (r *run) press(e lab.Event, c draw.Camera) lab.Reaction {
	const degreesPerPress, zoomPerPress = 10, 1.15
	for i := range heldActions {
		if heldActions[i].Name == e.Name {
			r.walker.held[i] = e.Kind == lab.Press
			r.hasSteered = r.hasSteered || i <= rightKey
			if i == jumpKey && e.Kind == lab.Press {
				r.walk(1) // a tap may be over before the next frame
			}
		}
	}
	switch verb, object, _ := strings.Cut(e.Name, "-"); {
	case e.Kind == lab.Release:
	case verb == "view":
		r.walking = !r.walking
		r.aim = aim{}
		r.row = row{}
		r.picker = picker{}
	case verb == "xray":
		r.xray = !r.xray
	case verb == "orbit":
		r.turnCamera(directions[object].X*degreesPerPress, -directions[object].Y*degreesPerPress/2)
	case verb == "closer":
		r.zoomCamera(zoomPerPress)
	case verb == "further":
		r.zoomCamera(1 / zoomPerPress)
	case verb == "fit":
		r.camera = (camera{})
		if e.Mode == lab.Play {
			r.pin(r.orbit())
		}
	case verb == "door":
		return r.swingDoor(c, e.Mode == lab.Play)
	case e.Mode != lab.Play:
	case verb == "turn":
		r.rot = (r.rot + 1) % 4
	case verb == "take":
		r.take(object)
	case verb == "next":
		choices := r.palette()
		next := (lab.IndexOf(choices, r.tool) + 1) % len(choices)
		r.take(choices[next].Value)
	case verb == "aim":
		r.nudge(c, directions[object])
	case verb == "use":
		return r.use(c)
	}
	return lab.Reaction{}
}
