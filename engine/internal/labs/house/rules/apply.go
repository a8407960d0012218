package rules

import "github.com/stepgrid/stepgrid/engine/internal/base/words"

// Refusal is why the rules skip an action.
type Refusal uint8

// The refusals.
const (
	Allowed Refusal = iota
	offGrid
	needsFlatSlot
	needsWallSlot
	underSea
	taken
	noConnector
	worldFull
	nothingThere
	undamaged
	Obstructed
	noFloor
	noFurniture
	notDoor
	alreadyOpen
	alreadyShut
	TooDear
	tooWeak
	fullyFurnished
)

// Reason is the refusal in words.
func (r Refusal) Reason() words.Phrase { return reasons[r] }

// Price is what an action takes from the stock. Taking a piece down gives half of its cost back.
func (w *World) Price(a Action) Stock {
	s, _ := a.Slot()
	refund := func(p *Piece) Stock { return Stock{-p.Cost.Plastic / 2, -p.Cost.Scrap / 2} }
	switch {
	case !w.Costs:
	case a.Verb == Place:
		return a.Block.Piece.Cost
	case a.Verb == Repair:
		return Stock{1, 1}
	case a.Verb == Remove:
		return refund(w.blocks[s].Piece)
	case a.Verb == Take:
		return refund(w.ItemAt(a.At).Piece)
	}
	return Stock{}
}

// Judge says whether an action is allowed. It changes nothing.
func (w *World) Judge(a Action) (refusal Refusal) {
	s, onGrid := a.Slot()
	switch b := w.blocks[s]; {
	case a.Verb == Take && w.ItemAt(a.At).Piece == nil:
		return noFurniture
	case a.Verb == Take:
	case a.Furnishes():
		refusal = w.judgeFurniture(a)
	case !onGrid:
		return offGrid
	case a.Verb == Place || a.Verb == Put:
		refusal = w.judgeBuilding(a, s)
	case b.Piece == nil:
		return nothingThere
	case a.Verb == Repair && b.HP == b.Piece.MaxHP:
		return undamaged
	case (a.Verb == Open || a.Verb == Close) && b.Piece.Type != DoorType:
		return notDoor
	case a.Verb == Open && b.Open:
		return alreadyOpen
	case a.Verb == Close && !b.Open:
		return alreadyShut
	}
	if refusal != Allowed {
		return refusal
	}
	if left := w.Stock.plus(w.Price(a), -1); left.Plastic < 0 || left.Scrap < 0 {
		return TooDear
	}
	return Allowed
}

func (w *World) judgeBuilding(a Action, s Slot) Refusal {
	switch piece := a.Block.Piece; {
	case !piece.Fits(s.Lie()) && piece.Layer == WallLayer:
		return needsWallSlot
	case !piece.Fits(s.Lie()):
		return needsFlatSlot
	case w.Sea && s.Y < 0:
		return underSea
	case w.blocks[s].Piece != nil:
		return taken
	case a.Verb == Place && w.Connectors(s)&piece.Layer == 0:
		return noConnector
	case w.Obstacle(a) != nil:
		return Obstructed
	case w.Stability && w.supportFor(piece, s) == 0:
		return tooWeak
	case len(w.blocks) == MaxBlocks:
		return worldFull
	}
	return Allowed
}

func (w *World) judgeFurniture(a Action) Refusal {
	switch floor := w.blocks[a.At.Cell()].Piece; {
	case floor == nil || floor.Model.Sloped:
		return noFloor
	case w.Obstacle(a) != nil:
		return Obstructed
	case w.itemCount == MaxBlocks:
		return fullyFurnished
	}
	return Allowed
}

// Apply carries an action out, unless it is refused.
func (w *World) Apply(a Action) Refusal {
	refusal, unsupported := w.Begin(a)
	w.Collapse(unsupported)
	return refusal
}

// Collapse takes away the blocks that Begin has left with no support.
func (w *World) Collapse(unsupported []Slot) {
	for _, s := range unsupported {
		w.destroy(s)
	}
}

// Begin is Apply up to the moment when the blocks that it has left with no support are about to fall.
func (w *World) Begin(a Action) (refusal Refusal, unsupported []Slot) {
	if refusal := w.Judge(a); refusal != Allowed {
		return refusal, nil
	}
	w.Stock = w.Stock.plus(w.Price(a), -1)
	s, _ := a.Slot()
	switch b := w.blocks[s]; {
	case a.Verb == Take:
		w.refurnish(a.At)
	case a.Furnishes():
		w.refurnish(a.At, a.item())
	case a.Verb == Place || a.Verb == Put:
		w.set(s, a.Block)
		w.reconnect(s, a.Block.Piece, true)
	case a.Verb == Remove || a.Verb == Damage && b.HP == 1:
		unsupported = w.destroy(s)
	default:
		switch a.Verb {
		case Damage:
			b.HP--
		case Repair:
			b.HP++
		default:
			b.Open = a.Verb == Open
		}
		w.set(s, b)
	}
	return Allowed, unsupported
}

func (w *World) set(s Slot, b Block) (unsupported []Slot) {
	w.changes = append(w.changes, change{slot: s, block: w.blocks[s]})
	return w.store(s, b)
}

// destroy takes a block away, and the furniture on it.
func (w *World) destroy(s Slot) (unsupported []Slot) {
	if w.furniture[s] != nil {
		w.noteFurniture(s)
		w.setFurniture(s, nil)
	}
	piece := w.blocks[s].Piece
	unsupported = w.set(s, Block{})
	w.reconnect(s, piece, false)
	return unsupported
}
