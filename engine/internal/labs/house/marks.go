package house

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

var (
	ghostLook   = draw.Finish{Fill: draw.Green, Edge: draw.Good, Fade: 0.7}
	looseLook   = draw.Finish{Fill: draw.Stone, Edge: draw.Muted, Fade: 0.92}
	doomedLook  = draw.Finish{Fill: draw.Bad, Edge: draw.Bad, Fade: 0.72}
	fallingLook = draw.Finish{Fill: draw.Bad, Edge: draw.Bad, Fade: 0.9}
	newLook     = draw.Finish{Fill: draw.None, Edge: draw.Ink, Fade: 0.8}
	droppedLook = draw.Finish{Fill: draw.None, Edge: draw.Bad, Fade: 0.75}
	visitedLook = draw.Finish{Fill: draw.Accent, Edge: draw.Accent, Fade: 0.88}
	xrayLook    = draw.Finish{Fill: draw.Stone, Edge: draw.Muted, Fade: 0.9}
	offererLook = draw.Finish{Fill: draw.Accent, Edge: draw.Accent, Fade: 0.86}
)

// onPanel is a point given across and up a slot's panel, and out of it.
func onPanel(s rules.Slot, across, up, out float64) draw.Vec {
	offsets := [...]draw.Vec{
		rules.Flat:    {X: across, Y: out, Z: -up},
		rules.Basic:   {X: across, Y: up, Z: out},
		rules.Rotated: {X: out, Y: up, Z: -across},
	}
	return centreOf(s).Add(offsets[s.Lie()])
}

// addPlate adds a box in a slot's plane, about a point of its panel.
func addPlate(mesh *draw.Mesh, s rules.Slot, f draw.Finish, across, up float64, half draw.Vec) {
	mesh.Box(f, half.Scale(-1), half, func(v draw.Vec) draw.Vec { return onPanel(s, across+v.X, up+v.Y, v.Z) })
}

// addWrap adds a box just round a slot's block.
func addWrap(mesh *draw.Mesh, s rules.Slot, f draw.Finish) {
	if s.Lie() == rules.Flat {
		addPlate(mesh, s, f, 0, 0, draw.Vec{X: 2.55, Y: 2.55, Z: 0.28})
	} else {
		addPlate(mesh, s, f, 0, 0.05, draw.Vec{X: 2.85, Y: 2.5, Z: 0.36})
	}
}

// addSquare adds a square in a slot's plane, or a diamond; size is half its width.
func addSquare(mesh *draw.Mesh, s rules.Slot, f draw.Finish, size float64, diamond bool) {
	a, b := size, size
	if diamond {
		a, b = 0, 1.35*size
	}
	mesh.Quad(f, onPanel(s, -a, -b, 0), onPanel(s, b, -a, 0), onPanel(s, a, b, 0), onPanel(s, -b, a, 0))
}

// addRod adds a thin line between two points.
func addRod(mesh *draw.Mesh, role draw.Role, from, to draw.Vec, halfWidth float64) {
	for _, side := range [...]draw.Vec{{X: halfWidth}, {Y: halfWidth}, {Z: halfWidth}} {
		mesh.Quad(draw.Finish{Fill: role, Fade: 0.1}, from.Sub(side), to.Sub(side), to.Add(side), from.Add(side))
	}
}

// addBall outlines a ball by three rings.
func addBall(mesh *draw.Mesh, role draw.Role, centre draw.Vec, radius, halfWidth float64) {
	const pieces = 20
	for ring := range 3 {
		at := func(i int) draw.Vec {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / pieces)
			rings := [3]draw.Vec{{X: cos, Z: sin}, {X: cos, Y: sin}, {Y: cos, Z: sin}}
			return centre.Add(rings[ring].Scale(radius))
		}
		for i := range pieces {
			addRod(mesh, role, at(i), at(i+1), halfWidth)
		}
	}
}

// layers gives each layer of connectors its colour. Their marks differ in shape or lie as well.
var layers = [...]struct {
	connectors rules.Connectors
	role       draw.Role
}{
	{rules.FloorConnector, draw.Accent},
	{rules.CeilingConnector, draw.Purple},
	{rules.WallLayer, draw.Orange},
}

const allLayers = rules.FloorConnector | rules.CeilingConnector | rules.WallLayer

// addConnectors marks a slot's connectors, and shows the whole panel of those in the active layers.
func addConnectors(mesh *draw.Mesh, s rules.Slot, connectors, active rules.Connectors) {
	for _, layer := range layers {
		if connectors&layer.connectors == 0 {
			continue
		}
		mark := draw.Finish{Fill: layer.role, Edge: layer.role, Fade: 0.15}
		if active&layer.connectors != 0 {
			addSquare(mesh, s, draw.Finish{Fill: layer.role, Edge: layer.role, Fade: 0.9}, 2.2, false)
		} else if active != 0 {
			mark.Fade = 0.8
		}
		addSquare(mesh, s, mark, 0.36, layer.connectors == rules.CeilingConnector)
	}
}
