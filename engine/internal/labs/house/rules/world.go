package rules

// MaxBlocks is the most blocks in a world, and the most furniture.
const MaxBlocks = 100_000

// Options are the rules that a scene chooses.
type Options struct {
	Sea       bool // nothing exists below y=0, and the only floors are at y=0
	Costs     bool
	Stability bool
	Stale     bool // deletes connectors as the post does, which leaves some behind
}

// World is the blocks, their connectors and the furniture. A connector exists
// exactly when its slot is free and a standing block offers it; when that leaves
// none, there is one floor connector at the origin, if that is free.
type World struct {
	Options
	Stock Stock

	// Touched gains each slot whose block or furniture changes. It is for the caller to empty.
	Touched []Slot

	blocks     map[Slot]Block
	connectors map[Slot]Connectors
	furniture  map[Slot][]Item
	count      int
	itemCount  int
	undoLog
}

// NewWorld is empty.
func NewWorld(options Options, stock Stock) *World {
	return &World{
		Options:    options,
		Stock:      stock,
		blocks:     map[Slot]Block{},
		connectors: map[Slot]Connectors{},
		furniture:  map[Slot][]Item{},
	}
}

func (w *World) touch(s Slot) { w.Touched = append(w.Touched, s) }

// Block is what stands in a slot.
func (w *World) Block(s Slot) Block { return w.blocks[s] }

// BlockCount is how many blocks stand.
func (w *World) BlockCount() int { return len(w.blocks) }

// FurnitureCount is how many pieces of furniture stand.
func (w *World) FurnitureCount() int { return w.itemCount }

func (w *World) needsFirstConnector() bool { return w.count == 0 && w.blocks[Slot{}].Piece == nil }

// Connectors is what a slot holds.
func (w *World) Connectors(s Slot) Connectors {
	if s == (Slot{}) && w.needsFirstConnector() {
		return FloorConnector
	}
	return w.connectors[s]
}

// ConnectorCount is how many connectors exist.
func (w *World) ConnectorCount() int {
	if w.needsFirstConnector() {
		return 1
	}
	return w.count
}

// EachSlot visits every slot with a block or a connector, in no fixed order. Furniture stands only on blocks.
func (w *World) EachSlot(visit func(Slot)) {
	for s := range w.blocks {
		visit(s)
	}
	for s := range w.connectors {
		visit(s)
	}
	if w.needsFirstConnector() {
		visit(Slot{})
	}
}

// Offer is the connector that a piece offers in a neighbouring slot, if any.
func (w *World) Offer(piece *Piece, to Slot) Connectors {
	switch lie := to.Lie(); {
	case piece == nil || piece.Group == 0 || w.Sea && to.Y < 0:
		return 0
	case lie == Basic:
		return BasicWallConnector
	case lie == Rotated:
		return RotatedWallConnector
	case w.Sea && to.Y == 0 || !w.Sea && piece.Group == FloorConnector:
		return FloorConnector
	}
	return CeilingConnector
}

// Offerers lists the blocks that offer any of some connectors in a slot.
func (w *World) Offerers(s Slot, c Connectors) (slots []Slot) {
	for _, offset := range s.Offsets() {
		if near := s.Add(offset); w.Offer(w.blocks[near].Piece, s)&c != 0 {
			slots = append(slots, near)
		}
	}
	return slots
}

func (w *World) offered(s Slot) (offered Connectors) {
	for _, offset := range s.Offsets() {
		offered |= w.Offer(w.blocks[s.Add(offset)].Piece, s)
	}
	return offered
}

// LeftBehind is the connectors in a slot that no block offers. Only the stale rule leaves any.
func (w *World) LeftBehind(s Slot) Connectors {
	if !w.Stale || w.connectors[s] == 0 {
		return 0
	}
	return w.connectors[s] &^ w.offered(s)
}

// store puts a block, or with the zero Block nothing, in a slot. It returns the blocks that this leaves unsupported.
func (w *World) store(s Slot, b Block) (unsupported []Slot) {
	old := w.blocks[s]
	w.touch(s)
	b.Support = old.Support
	if b.Piece == nil {
		delete(w.blocks, s)
		if old.Support > 0 {
			return w.weaken(s, old.Support)
		}
		return nil
	}
	w.blocks[s] = b
	if w.Stability && old.Piece == nil {
		w.strengthen([]Slot{s})
	}
	return nil
}

// reconnect brings the connectors up to date after a piece has come to a slot, or gone from it.
// It looks only at the slot's neighbours, so its cost does not grow with the house.
func (w *World) reconnect(s Slot, piece *Piece, came bool) {
	if came {
		w.setConnectors(s, 0)
	} else {
		w.setConnectors(s, w.offered(s))
	}
	for _, offset := range s.Offsets() {
		switch near := s.Add(offset); {
		case piece.Group == 0:
		case came && w.blocks[near].Piece == nil:
			w.setConnectors(near, w.connectors[near]|w.Offer(piece, near))
		case came || w.connectors[near] == 0:
		case !w.Stale:
			w.setConnectors(near, w.offered(near))
		case !w.hasNeighbour(near):
			w.setConnectors(near, 0)
		}
	}
}

// hasNeighbour is the post's test: it asks whether any block is there, and not what that block offers.
func (w *World) hasNeighbour(s Slot) bool {
	for _, offset := range s.Offsets() {
		if w.blocks[s.Add(offset)].Piece != nil {
			return true
		}
	}
	return false
}

func (w *World) setConnectors(s Slot, c Connectors) {
	if w.Stale {
		w.noteConnectors(s)
	}
	w.storeConnectors(s, c)
}

func (w *World) storeConnectors(s Slot, c Connectors) {
	w.count += c.Count() - w.connectors[s].Count()
	if c == 0 {
		delete(w.connectors, s)
	} else {
		w.connectors[s] = c
	}
}
