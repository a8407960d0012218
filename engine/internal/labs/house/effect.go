package house

import "github.com/stepgrid/stepgrid/engine/internal/labs/house/rules"

// An effect is what one action does, slot by slot.
type effect struct {
	action        rules.Action
	slot          rules.Slot
	refusal       rules.Refusal
	before, after rules.Block
	item          *rules.Piece // furniture that comes or goes
	visits        []visit
	consumed      int              // connectors that a new block used up
	restored      rules.Connectors // in the slot of a removed block
	fallen        []placedBlock    // the first of those that collapse
	fallenCount   int
}

// A placedBlock is a block with its slot.
type placedBlock struct {
	slot  rules.Slot
	block rules.Block
}

// A visit is what became of one connector that the block offers.
type visit struct {
	offset    rules.Slot
	connector rules.Connectors
	line      string      // of the shown code
	because   placedBlock // the neighbour that decided it, if one did
}

func (e *effect) builds() bool  { return e.before.Piece == nil && e.after.Piece != nil }
func (e *effect) removes() bool { return e.before.Piece != nil && e.after.Piece == nil }

func count(visits []visit, line string) (n int) {
	for _, v := range visits {
		if v.line == line {
			n++
		}
	}
	return n
}

// recordEffect has the rules carry an action out, and notes what they do.
func recordEffect(w *rules.World, a rules.Action) *effect {
	const mostFallenShown = 80
	e := &effect{action: a}
	if a.Furnishes() || a.Verb == rules.Take {
		e.item = a.Block.Piece
		if e.item == nil {
			e.item = w.ItemAt(a.At).Piece
		}
		e.refusal = w.Apply(a)
		return e
	}
	e.slot, _ = a.Slot()
	before := w.Block(e.slot)
	e.consumed = w.Connectors(e.slot).Count()
	had := make([]rules.Connectors, len(e.slot.Offsets()))
	for i, offset := range e.slot.Offsets() {
		had[i] = w.Connectors(e.slot.Add(offset))
	}
	refusal, unsupported := w.Begin(a)
	e.refusal = refusal
	if refusal != rules.Allowed {
		return e
	}
	e.before = before
	e.after = w.Block(e.slot)
	e.restored = w.Connectors(e.slot)
	// The code checks its offsets before anything falls.
	for i, offset := range e.slot.Offsets() {
		if e.builds() && e.after.Piece.Group != 0 || e.removes() && before.Piece.Group != 0 {
			e.visits = append(e.visits, e.visitTo(w, offset, had[i]))
		}
	}
	e.fallenCount = len(unsupported)
	for _, s := range unsupported[:min(len(unsupported), mostFallenShown)] {
		e.fallen = append(e.fallen, placedBlock{s, w.Block(s)})
	}
	w.Collapse(unsupported)
	return e
}

func (e *effect) visitTo(w *rules.World, offset rules.Slot, had rules.Connectors) visit {
	near := e.slot.Add(offset)
	piece := e.after.Piece
	if e.removes() {
		piece = e.before.Piece
	}
	v := visit{offset: offset, connector: w.Offer(piece, near), because: placedBlock{near, w.Block(near)}}
	switch has := w.Connectors(near) & v.connector; {
	case e.builds() && v.connector == 0:
		v.line = "sea"
	case e.builds() && has == 0:
		v.line = "blocked"
	case e.builds() && had&v.connector != 0:
		v.line = "exists"
	case e.builds():
		v.line = "make"
	case had&v.connector == 0:
		v.line = "absent"
	case has == 0:
		v.line = "drop"
	default:
		v.line = "stale"
		// The neighbour that keeps it: one that offers it, or under the post's rule any at all.
		for _, by := range near.Offsets() {
			if b := w.Block(near.Add(by)); b.Piece != nil && v.line == "stale" {
				v.because = placedBlock{near.Add(by), b}
				if w.Offer(b.Piece, near)&v.connector != 0 {
					v.line = "keep"
				}
			}
		}
		if v.because.block.Piece == nil {
			v.line = "drop" // and the empty world's own connector has taken its place
		}
	}
	return v
}

// lastEffect is that of the action just made.
func (r *run) lastEffect() *effect {
	if r.effects.last == nil {
		step := r.step() - 1
		r.world.UndoTo(r.records[step].before)
		r.effects.last = recordEffect(r.world, r.actions[step])
		r.world.Touched = r.world.Touched[:0]
	}
	return r.effects.last
}

func (r *run) nextEffect() *effect {
	if r.effects.next == nil {
		r.try(func() { r.effects.next = recordEffect(r.world, r.actions[r.step()]) })
	}
	return r.effects.next
}

// effectAt is that of the action on show: between two steps the next, and else the last.
func (r *run) effectAt(subStep int) *effect {
	if subStep > 0 {
		return r.nextEffect()
	}
	return r.lastEffect()
}

// effects are kept once they have been needed.
type effects struct{ last, next *effect }
