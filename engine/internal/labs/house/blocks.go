package house

import (
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

// supportRoles go from the ground to the point of collapse, each with the least strength that it stands for.
var supportRoles = [...]struct {
	least int
	role  draw.Role
}{
	{100, draw.Blue},
	{50, draw.Green},
	{20, draw.Yellow},
	{8, draw.Orange},
	{0, draw.Red},
}

func supportRole(b rules.Block) draw.Role {
	i := 0
	for b.Strength() < supportRoles[i].least {
		i++
	}
	return supportRoles[i].role
}

// addBlock adds a block as it is: coloured by its support if it has one, and with its hp if it has lost any.
func addBlock(mesh *draw.Mesh, s rules.Slot, b rules.Block) {
	var refinish func(draw.Finish) draw.Finish
	if b.Support > 0 {
		role := supportRole(b)
		refinish = func(f draw.Finish) draw.Finish { return draw.Finish{Fill: role, Edge: role, Fade: f.Fade} }
	}
	mesh.Add(&poseOf(b, s.Lie()).figure().mesh, centreOf(s), refinish)
	if b.HP == b.Piece.MaxHP {
		return
	}
	const width, mostPips = 2.1, 10
	pips := min(int(b.Piece.MaxHP), mostPips)
	left := (int(b.HP)*pips + int(b.Piece.MaxHP) - 1) / int(b.Piece.MaxHP)
	up := 1.7
	if b.Piece.Model.Name == "fence" {
		up = -0.4
	}
	for i := range pips {
		finish := draw.Finish{Fill: draw.Green, Edge: draw.Solid}
		if i >= left {
			finish.Fill = draw.Solid
		}
		across := width * ((float64(i)+0.5)/float64(pips) - 0.5)
		addPlate(mesh, s, finish, across, up, draw.Vec{X: 0.42 * width / float64(pips), Y: 0.17, Z: 0.4})
	}
	addWrap(mesh, s, draw.Finish{Fill: draw.Bad, Fade: 0.7 + 0.3*float32(b.HP)/float32(b.Piece.MaxHP)})
}

var panelRoles = [rules.TypeCount]draw.Role{
	rules.FloorType:   draw.Wood,
	rules.CeilingType: draw.Stone,
	rules.WallType:    draw.Plaster,
	rules.DoorType:    draw.Tile,
	rules.WindowType:  draw.Glass,
}

// addPanel stands in for a block that is too far off for its model to be worth drawing.
func addPanel(mesh *draw.Mesh, s rules.Slot, b rules.Block) {
	role := panelRoles[b.Piece.Type]
	if b.Support > 0 {
		role = supportRole(b)
	}
	for _, side := range [...]float64{halfCell, -halfCell} {
		// Both lie in the slot's own plane.
		// Else a painter without a depth buffer would cut each panel by all its neighbours.
		mesh.Quad(draw.Finish{Fill: role, Edge: role},
			onPanel(s, -side, -halfCell, 0), onPanel(s, side, -halfCell, 0),
			onPanel(s, side, halfCell, 0), onPanel(s, -side, halfCell, 0))
	}
}
