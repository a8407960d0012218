package house

import (
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// Model has the blocks and the furniture that are on screen.
func (r *run) Model(subStep int) (model lab.Model) {
	r.try(func() {
		if subStep >= openingLines {
			r.world.Begin(r.actions[r.step()]) // what it brings down still stands
		}
		model = r.model()
	})
	return model
}

func (r *run) model() (model lab.Model) {
	parts := make([]draw.Instance, 0, r.world.BlockCount()+r.world.FurnitureCount())
	add := func(name string, p pose, at [3]int32) {
		quarters := p.quarters % 4
		p.quarters = 0 // the instance turns it, so that one mesh serves all four ways
		parts = append(parts, draw.Instance{Name: name, Mesh: &p.figure().mesh, At: at, Quarters: quarters})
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
		model.LeftOut = damageLeftOut.With(damaged)
	}
	if r.world.Stability && len(parts) > 0 {
		model.LeftOut = model.LeftOut.Then(supportLeftOut)
	}
	model.Parts = parts
	return model
}
