package house

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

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
	piece := r.world.Block(s).Piece
	lie := s.Lie()
	switch {
	case lie == rules.NoSlot:
		return "+"
	case piece == nil && lie == rules.Rotated:
		return " "
	case piece == nil:
		return "   "
	case lie == rules.Flat:
		return " " + strings.ToUpper(piece.Model.Name[:1]) + " "
	case lie == rules.Basic && piece.Model.Name == "wall":
		return "---"
	case lie == rules.Basic:
		return "-" + piece.Model.Name[:1] + "-"
	case piece.Model.Name == "wall":
		return "|"
	}
	return piece.Model.Name[:1]
}
