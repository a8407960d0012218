package house

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/export/glb"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// Export writes the blocks and the furniture that are on screen. glb is the one format.
func (r *run) Export(_ string, subStep int) (file lab.File, _ *words.Problem) {
	r.try(func() {
		if subStep >= openingLines {
			r.world.Begin(r.actions[r.step()]) // what it brings down still stands
		}
		file = r.model()
	})
	return file, nil
}

func (r *run) model() (file lab.File) {
	nodes := make([]glb.Node, 0, r.world.BlockCount()+r.world.FurnitureCount())
	add := func(name string, p pose, at [3]int32) {
		quarters := p.quarters % 4
		p.quarters = 0 // the node turns it, so that one mesh serves all four ways
		nodes = append(nodes, glb.Node{Name: name, Mesh: &p.figure().mesh, At: at, Quarters: quarters})
	}
	damaged := 0
	for _, s := range r.blockSlots() {
		b := r.world.Block(s)
		add(b.Piece.Name, poseOf(b, s.Lie()), s.Position())
		for _, item := range r.world.Furniture(s) {
			add(item.Piece.Name, poseOfItem(item), item.At)
		}
		if b.HP < b.Piece.MaxHP {
			damaged++
		}
	}
	if damaged > 0 {
		file.LeftOut = damageLeftOut.With(damaged)
	}
	if r.world.Stability && len(nodes) > 0 {
		file.LeftOut = file.LeftOut.Then(supportLeftOut)
	}
	file.Bytes = glb.Write(nodes)
	return file
}
