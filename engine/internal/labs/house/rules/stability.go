package rules

// Material decides how well a block carries and is carried.
type Material uint8

var materialNames = []string{"wood", "stone", "iron"}

// strengths are Valheim's: the most and least support, in tenths, and one over the loss for each metre.
var strengths = [...]struct{ most, least, upwards, sideways int }{
	{most: 1000, least: 100, upwards: 8, sideways: 5},     // wood
	{most: 10_000, least: 1000, upwards: 8, sideways: 1},  // stone
	{most: 15_000, least: 200, upwards: 13, sideways: 13}, // iron
}

// Strength is how far a block's support is from the least that holds it, at 0, to the most, at 100.
func (b Block) Strength() int {
	s := strengths[b.Piece.Material]
	return max(int(b.Support)-s.least, 0) * 100 / (s.most - s.least)
}

// carried is the support that a piece gets from a neighbour at an offset; 0 if that is too little.
// A cell counts as 2 metres, the size of the pieces that the figures were made for.
func carried(piece *Piece, from Slot, support uint16) uint16 {
	s := strengths[piece.Material]
	millimetres := 2000
	if from.X&1|from.Z&1 != 0 {
		millimetres = 1414 // between a wall and a flat piece
	}
	reach := s.sideways
	if from.Y < 0 {
		reach = s.upwards
	}
	got := min(int(support)*(1000*reach-millimetres-100)/(1000*reach), s.most)
	if got < s.least {
		return 0
	}
	return uint16(got)
}

// supportFor is what a piece would have in a slot: all it can take on the ground, and else its best
// neighbour's, less the loss.
func (w *World) supportFor(piece *Piece, s Slot) (support uint16) {
	if s.Y <= 0 {
		return uint16(strengths[piece.Material].most)
	}
	for _, offset := range s.Offsets() {
		support = max(support, carried(piece, offset, w.blocks[s.Add(offset)].Support))
	}
	return support
}

func (w *World) setSupport(s Slot, b Block, support uint16) {
	b.Support = support
	w.blocks[s] = b
	w.touch(s)
}

// strengthen gives some blocks the support that they can get, and passes each gain on.
func (w *World) strengthen(waiting []Slot) {
	for i := 0; i < len(waiting); i++ {
		s := waiting[i]
		b := w.blocks[s]
		support := w.supportFor(b.Piece, s)
		if support <= b.Support {
			continue
		}
		w.setSupport(s, b, support)
		for _, offset := range s.Offsets() {
			near := s.Add(offset)
			other := w.blocks[near]
			if other.Piece != nil && carried(other.Piece, offset.opposite(), support) > other.Support {
				waiting = append(waiting, near)
			}
		}
	}
}

// weaken works out again every support that came through a block that has gone.
// It returns the blocks that are left with none. Support fades with distance, so this is local.
func (w *World) weaken(gone Slot, had uint16) (unsupported []Slot) {
	slots := []Slot{gone}
	supports := []uint16{had}
	for i := 0; i < len(slots); i++ {
		for _, offset := range slots[i].Offsets() {
			near := slots[i].Add(offset)
			b := w.blocks[near]
			if b.Support > 0 && near.Y > 0 && b.Support == carried(b.Piece, offset.opposite(), supports[i]) {
				slots = append(slots, near)
				supports = append(supports, b.Support)
				w.setSupport(near, b, 0)
			}
		}
	}
	slots = slots[1:len(slots):len(slots)]
	w.strengthen(slots)
	for _, s := range slots {
		if w.blocks[s].Support == 0 {
			unsupported = append(unsupported, s)
		}
	}
	return unsupported
}
