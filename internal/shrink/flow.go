package shrink

import "slices"

// A part is a stretch of a function that is entered only at its start.
type part struct {
	pieces []piece
	pc     int  // a PC_B that stands for it
	entry  bool // the switch must lead to it

	callsReturnTo []*part // where a goroutine that was unwound in one of its calls comes back

	from []*part        // the parts that jump to it
	rank int            // in an order where only a loop's jump goes back
	body map[*part]bool // of the loop that it heads, if that has no other way in
}

// A piece is code, and then a jump if it has a target.
type piece struct {
	code        []byte
	target      *part
	conditional bool
	nested      int   // how many blocks of the part's own lie round the jump
	returnsTo   *part // if the code is a return address
}

// leaves reports whether control never comes out at the piece's end.
func (p piece) leaves() bool {
	if p.target != nil {
		return !p.conditional
	}
	return len(p.code) == 1 && (p.code[0] == opUnreachable || p.code[0] == opReturn)
}

// ordered leaves out the parts that nothing reaches, and ranks the rest. A part's last jump leads to the next where it can.
func ordered(all []*part) (order []*part) {
	seen := map[*part]bool{}
	var visit func(p *part)
	visit = func(p *part) {
		if seen[p] {
			return
		}
		seen[p] = true
		for _, jump := range p.pieces {
			if jump.target != nil {
				jump.target.from = append(jump.target.from, p)
				visit(jump.target)
			}
		}
		order = append(order, p)
	}
	for _, p := range all {
		if p.entry {
			visit(p)
		}
	}
	// A call that returns to another part runs on into it too, so that part has been seen.
	for _, p := range order {
		for _, after := range p.callsReturnTo {
			after.entry = true
		}
	}
	slices.Reverse(order)
	return ranked(order)
}

func ranked(order []*part) []*part {
	for i, p := range order {
		p.rank = i
	}
	return order
}

// findLoops gives a body to each loop that has one way in. Any other, such as one that a goroutine may come back into
// after a call, goes round by the switch. Its head is then an entry, which is one more way into the loops round it.
func findLoops(order []*part) {
	for again := true; again; {
		again = false
		for _, head := range order {
			head.body = nil
			for _, tail := range head.from {
				if tail.rank >= head.rank && !head.enclose(tail) && !head.entry {
					head.entry, again = true, true
				}
			}
		}
	}
}

// enclose adds to a head's body all that leads to the tail, if the only way there is through the head.
func (head *part) enclose(tail *part) bool {
	body := map[*part]bool{head: true}
	for waiting := []*part{tail}; len(waiting) > 0; {
		p := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		if body[p] {
			continue
		}
		if p.entry {
			return false
		}
		body[p] = true
		waiting = append(waiting, p.from...)
	}
	for p := range head.body {
		body[p] = true
	}
	head.body = body
	return true
}

// withLoopsTogether moves each loop's body up behind its head.
func withLoopsTogether(order []*part) []*part {
	for i, head := range order {
		if head.body == nil {
			continue
		}
		var inside, outside []*part
		for _, p := range order[i:] {
			if head.body[p] {
				inside = append(inside, p)
			} else {
				outside = append(outside, p)
			}
		}
		copy(order[i:], append(inside, outside...))
	}
	return ranked(order)
}
