package house

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

type connector struct {
	slot rules.Slot
	kind string
}

// slotsWith lists, in a fixed order, the slots with a block or a connector that pass a test.
func (r *run) slotsWith(wanted func(rules.Slot) bool) (slots []rules.Slot) {
	r.world.EachSlot(func(s rules.Slot) {
		if wanted(s) {
			slots = append(slots, s)
		}
	})
	slices.SortFunc(slots, rules.Slot.Compare)
	return slots
}

func (r *run) blockSlots() []rules.Slot {
	return r.slotsWith(func(s rules.Slot) bool { return r.world.Block(s).Piece != nil })
}

func (r *run) connectors() []connector {
	connectors := make([]connector, 0, r.world.ConnectorCount())
	for _, s := range r.slotsWith(func(s rules.Slot) bool { return r.world.Connectors(s) != 0 }) {
		for _, kind := range r.world.Connectors(s).Names() {
			connectors = append(connectors, connector{s, kind})
		}
	}
	return connectors
}

func (r *run) Result(w *jsonout.Writer) {
	position := func(p rules.Position) {
		for i, axis := range [...]string{"x", "y", "z"} {
			w.Key(axis).Thousandths(int(p[i]))
		}
	}
	piece := func(p *rules.Piece, at rules.Position, rot uint8) {
		w.Key("piece").String(p.Name)
		position(at)
		if rot != 0 {
			w.Key("rot").Int(int(rot))
		}
	}
	blocks := r.blockSlots()
	connectors := r.connectors()
	var furniture []rules.Item
	w.Key("blocks").Array(len(blocks), func(i int) {
		w.Object(func() {
			b := r.world.Block(blocks[i])
			piece(b.Piece, blocks[i].Position(), b.Rot)
			w.Key("hp").Int(int(b.HP))
			if b.Open {
				w.Key("open").Bool(true)
			}
			if r.world.Stability {
				w.Key("support").Thousandths(100 * int(b.Support))
			}
			furniture = append(furniture, r.world.Furniture(blocks[i])...)
		})
	})
	w.Key("furniture").Array(len(furniture), func(i int) {
		w.Object(func() { piece(furniture[i].Piece, furniture[i].At, furniture[i].Rot) })
	})
	if r.world.Costs {
		w.Key("inventory").Object(func() {
			w.Key("plastic").Int(int(r.world.Stock.Plastic))
			w.Key("scrap").Int(int(r.world.Stock.Scrap))
		})
	}
	w.Key("connectors").Array(len(connectors), func(i int) {
		w.Object(func() {
			w.Key("type").String(connectors[i].kind)
			position(connectors[i].slot.Position())
		})
	})
	w.Key("refused").Array(len(r.refused), func(i int) {
		w.Object(func() {
			line, reason := r.refusal(r.refused[i])
			w.Key("line").Int(line)
			w.Key("reason").String(reason.English())
		})
	})
}
