package house

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

const groundLevel = -0.1

// ground is the graph paper of this lab: a disc of squares that fades at its rim.
type ground struct {
	mesh  *draw.Mesh
	place groundPlace
}

// groundPlace is the size of the ground's squares, and which of them is in the middle.
type groundPlace struct{ side, x, z float64 }

// under is the ground that a view needs.
func (g *ground) under(middle draw.Vec, radius float64, sea bool) *draw.Mesh {
	const reach = 6
	place := groundPlace{side: 2 * halfCell}
	for place.side*reach < radius*1.3 {
		place.side *= 2
	}
	place.x, place.z = math.Round(middle.X/place.side), math.Round(middle.Z/place.side)
	if g.mesh != nil && place == g.place {
		return g.mesh
	}
	g.mesh = &draw.Mesh{}
	g.place = place
	finish := draw.Finish{Fill: draw.Water, Edge: draw.Water}
	strength := 0.55
	if !sea {
		finish = draw.Finish{Fill: draw.Border, Edge: draw.Border}
		strength = 0.2
	}
	for x := -reach; x <= reach; x++ {
		for z := -reach; z <= reach; z++ {
			nearness := 1 - math.Hypot(float64(x), float64(z))/reach
			if nearness <= 0 {
				continue
			}
			finish.Fade = float32(1 - strength*nearness)
			corner := func(dx, dz int) draw.Vec {
				return draw.Vec{
					X: (place.x+float64(x+dx))*place.side - halfCell,
					Y: groundLevel,
					Z: (place.z+float64(z+dz))*place.side - halfCell,
				}
			}
			g.mesh.Quad(finish, corner(0, 1), corner(1, 1), corner(1, 0), corner(0, 0))
		}
	}
	return g.mesh
}
