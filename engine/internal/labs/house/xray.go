package house

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

// walkersRay is cast at the layer of the piece in hand, or else at all of them.
func (r *run) walkersRay(f *lab.Frame) (eye draw.Camera, t target, layer rules.Connectors) {
	layer = allLayers
	if r.piece() != nil && r.piece().Layer != 0 && f.Mode == lab.Play {
		layer = r.piece().Layer
	}
	eye = r.person().camera(1, 1)
	return eye, r.pickInReach(ray{eye.Eye, eye.Forward, reach}, layer), layer
}

// labelRay gives the two lengths, beside the walker and above the ball.
func (r *run) labelRay(f *lab.Frame, c draw.Camera) {
	eye, t, _ := r.walkersRay(f)
	r.paintTag(f, c, eye.Eye.Sub(draw.Vec{Y: eyeHeight + 0.7}), reachLabel.With(int(reach)), draw.Bad)
	r.paintTag(f, c, t.hit.Add(draw.Vec{Y: snapRadius + 0.6}), radiusLabel.With(snapRadius), draw.Good)
}

// addXRay shows the walker's ray and the snap radius, and the blocks that offer the connector being pointed at.
func (r *run) addXRay(f *lab.Frame, mesh *draw.Mesh, c draw.Camera) (offer words.Phrase, about rules.Position) {
	eye, t, layer := r.walkersRay(f)
	from, width := eye.Eye, 0.05
	if r.walking {
		// Seen from the eye, the ray would be a point: it is drawn from the hand.
		from = from.Add(eye.Right.Scale(0.3)).Sub(eye.Up.Scale(0.3)).Add(eye.Forward.Scale(0.3))
		width = 0.012
	}
	addRod(mesh, draw.Bad, from, t.hit, width)
	addBall(mesh, draw.Good, t.hit, snapRadius, width*0.6)
	if f.Still {
		return "", about
	}
	// Every layer is on show, so a mark that is pointed at comes before the one that the ghost would snap to.
	y, aiming := r.sightLine(c)
	mark := r.aim.tapped
	if aiming {
		mark = r.markOn(y)
	}
	switch {
	case mark.found:
		t = mark
	case r.walking:
	case aiming:
		t = r.pickInSight(y, layer)
	default:
		t = r.target(c)
	}
	connectors := r.world.Connectors(t.slot())
	if connectors&layer != 0 || !mark.found {
		connectors &= layer
	}
	if !t.found || t.isItem || connectors == 0 {
		return "", about
	}
	return r.addOfferers(mesh, t.slot(), connectors, width), t.at
}

// markOn is the first connector, of any layer, whose mark a ray goes through.
func (r *run) markOn(y ray) (t target) {
	const markRadius = 0.55
	r.traverse(y, func(_ room, crossed rules.Slot, distance float64) bool {
		if distance <= y.reach && r.world.Connectors(crossed) != 0 && y.offRay(centreOf(crossed)) <= markRadius {
			t = target{at: crossed.Position(), found: true}
		}
		return t.found
	})
	return t
}

func (r *run) addOfferers(mesh *draw.Mesh, s rules.Slot, connectors rules.Connectors, width float64) words.Phrase {
	const mostNamed = 2
	if left := r.world.LeftBehind(s) & connectors; left != 0 {
		connectors = left
	} else if connectors&rules.FloorConnector != 0 {
		connectors = rules.FloorConnector
	}
	addSquare(mesh, s, draw.Finish{Edge: draw.Ink, Fade: 0.7}, 2.3, false)
	offerers := r.world.Offerers(s, connectors)
	var names words.Phrase
	for i, near := range offerers {
		addWrap(mesh, near, offererLook)
		addRod(mesh, draw.Accent, centreOf(near), centreOf(s), width*1.4)
		if name := r.world.Block(near).Piece.Label.Then(words.Phrase(placeText(near.Position()))); i == 0 {
			names = name
		} else if i < mostNamed {
			names = words.Phrase("{0}, {1}").With(names, name)
		}
	}
	switch name := connectorName(connectors); {
	case len(offerers) > mostNamed:
		return offeredByMany.With(name, len(offerers))
	case offerers != nil:
		return offeredBy.With(name, names)
	case r.world.LeftBehind(s) != 0:
		return offeredByNone.With(name)
	}
	return firstConnector
}

// addPerson shows where the walker stands, to a reader who is looking from outside.
func addPerson(mesh *draw.Mesh, w *walker) {
	level := draw.Look(w.feet, w.yaw, 0, walkingLens, 1, 1)
	place := func(v draw.Vec) draw.Vec {
		return w.feet.Add(level.Right.Scale(v.X)).Add(draw.Vec{Y: v.Y}).Sub(level.Forward.Scale(v.Z))
	}
	part := func(role draw.Role, x0, x1, y0, y1, half float64) {
		low, high := draw.Vec{X: x0, Y: y0, Z: -half}, draw.Vec{X: x1, Y: y1, Z: half}
		mesh.Box(draw.Finish{Fill: role, Edge: role}, low, high, place)
	}
	part(draw.Solid, -0.26, -0.03, 0, 0.8, 0.13)
	part(draw.Solid, 0.03, 0.26, 0, 0.8, 0.13)
	part(draw.Blue, -halfBody, halfBody, 0.8, 1.46, 0.18)
	part(draw.Wood, -0.19, 0.19, 1.48, bodyHeight, 0.19)
}
