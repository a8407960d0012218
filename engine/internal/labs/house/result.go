package house

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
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
		if position(at); rot != 0 {
			w.Key("rot").Int(int(rot))
		}
	}
	blocks, connectors := r.blockSlots(), r.connectors()
	var furniture []rules.Item
	w.Key("blocks").Array(len(blocks), func(i int) {
		w.Object(func() {
			b := r.world.Block(blocks[i])
			piece(b.Piece, blocks[i].Position(), b.Rot)
			if w.Key("hp").Int(int(b.HP)); b.Open {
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

func (r *run) Report() words.Phrase {
	const mostListed = 20
	report := reportText.With(r.plans(), r.world.BlockCount(), r.world.ConnectorCount(), len(r.refused))
	if r.world.Costs {
		report = stockLine.With(stockFacts.With(int(r.world.Stock.Plastic), int(r.world.Stock.Scrap)), report)
	}
	for _, step := range r.refused[:min(len(r.refused), mostListed)] {
		line, reason := r.refusal(step)
		report = refusedLine.With(report, line, reason)
	}
	if len(r.refused) > mostListed {
		report = refusedMore.With(report, len(r.refused)-mostListed)
	}
	return report
}

// plans draws each storey from above: its flat blocks, and the walls that stand on them.
func (r *run) plans() words.Phrase {
	const mostCells, mostStoreys = 40, 12
	blocks := r.blockSlots()
	if blocks == nil {
		return ""
	}
	var e extent
	for _, s := range blocks {
		e.include(s)
	}
	if max(e.high.X-e.low.X, e.high.Z-e.low.Z) > 2*mostCells || e.high.Y-e.low.Y > 2*mostStoreys {
		return tooLargeForPlan
	}
	var out strings.Builder
	for y := e.low.Y &^ 1; y <= e.high.Y; y += 2 {
		out.WriteString("y = " + text.Decimal(int(y)*rules.Unit) + "\n")
		for z := (e.low.Z - 1) | 1; z <= e.high.Z|1; z++ {
			row := ""
			for x := (e.low.X - 1) | 1; x <= e.high.X|1; x++ {
				row += r.planSymbol(rules.Slot{X: x, Y: y + (x+z)&1, Z: z})
			}
			out.WriteString(strings.TrimRight(row, " ") + "\n")
		}
		out.WriteString("\n")
	}
	return words.Phrase(out.String())
}

func (r *run) planSymbol(s rules.Slot) string {
	piece, lie := r.world.Block(s).Piece, s.Lie()
	switch {
	case lie == rules.NoSlot:
		return "+"
	case piece == nil && lie == rules.Rotated:
		return " "
	case piece == nil:
		return "   "
	case lie == rules.Flat:
		return " " + string(rune(piece.Model.Name[0]-'a'+'A')) + " "
	case lie == rules.Basic && piece.Model.Name == "wall":
		return "---"
	case lie == rules.Basic:
		return "-" + piece.Model.Name[:1] + "-"
	case piece.Model.Name == "wall":
		return "|"
	}
	return piece.Model.Name[:1]
}
