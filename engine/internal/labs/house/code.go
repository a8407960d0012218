package house

import (
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"
)

func codeFor(options rules.Options) lab.Source {
	keep := "AnyBlockOffers(c)"
	collapse := ""
	if options.Stale {
		keep = "AnyBlockNextTo(c)"
	}
	if options.Stability {
		collapse = "  Unsupported().ForEach(Remove); @collapse\n"
	}
	return lab.Source{Language: "C#", Text: `
void Place(Piece piece, Slot slot) {
  if (!CanPlace(piece, slot)) return; @check
  blocks[slot] = new Block(piece);
  connectors.RemoveAll(slot); @consume
  foreach (var c in Offers(slot)) { @offers
    if (sea && c.slot.y < 0) continue; @sea
    if (blocks.Has(c.slot)) continue; @blocked
    if (connectors.Has(c)) continue; @exists
    connectors.Add(c); @make
  }
}

void Remove(Slot slot) {
  if (!blocks.Has(slot)) return; @find
  var offers = Offers(slot);
  blocks.Remove(slot); @remove
  foreach (var c in offers) {
    if (!connectors.Has(c)) continue; @absent
    if (` + keep + `) continue; @keep @stale
    connectors.Remove(c); @drop
  }
  RestoreConnectors(slot); @restore
` + collapse + `}

void ChangeHp(Slot slot, int by) {
  blocks[slot].hp += by; @hp
  if (blocks[slot].hp == 0) Remove(slot);
}

void Swing(Slot slot) {
  blocks[slot].open ^= true; @swing
}

void Furnish(Item item, bool add) {
  if (!add) items.Remove(item); @take
  else if (Fits(item)) items.Add(item); @furnish
}`}
}
