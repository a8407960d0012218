package rules

// undoLog is what it takes to undo. Supports and connectors need no entry, as
// the blocks decide them; but stale connectors depend on the way there.
type undoLog struct {
	changes []change
	lists   [][]Item // one for each change of furniture
}

type change struct {
	block      Block
	slot       Slot
	connectors Connectors
	kind       uint8
}

const (
	blockChange = iota
	connectorChange
	furnitureChange
)

func (w *World) noteConnectors(s Slot) {
	w.changes = append(w.changes, change{slot: s, connectors: w.connectors[s], kind: connectorChange})
}

func (w *World) noteFurniture(cell Slot) {
	w.changes = append(w.changes, change{slot: cell, kind: furnitureChange})
	w.lists = append(w.lists, w.furniture[cell])
}

// Mark is a moment that a world can go back to.
type Mark struct {
	changes int32
	stock   Stock
}

// Mark is now.
func (w *World) Mark() Mark { return Mark{int32(len(w.changes)), w.Stock} }

// UndoTo takes back all that has happened since a mark.
func (w *World) UndoTo(mark Mark) {
	w.Stock = mark.stock
	for len(w.changes) > int(mark.changes) {
		switch c := w.changes[len(w.changes)-1]; c.kind {
		case connectorChange:
			w.storeConnectors(c.slot, c.connectors)
		case furnitureChange:
			w.setFurniture(c.slot, w.lists[len(w.lists)-1])
			w.lists = w.lists[:len(w.lists)-1]
		default:
			now := w.blocks[c.slot].Piece
			w.store(c.slot, c.block)
			if !w.Stale && now == nil {
				w.reconnect(c.slot, c.block.Piece, true)
			} else if !w.Stale && c.block.Piece == nil {
				w.reconnect(c.slot, now, false)
			}
		}
		w.changes = w.changes[:len(w.changes)-1]
	}
}
