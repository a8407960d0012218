package shrink

import "slices"

var trapIfTold = []byte{opIf, noResult, opUnreachable, opEnd}

// simplifyTraps drops the work that only leads to a trap, such as a crash's message, and
// puts each trap in place of the jump to it. A failed check then needs no part of its own.
func simplifyTraps(parts []*part) {
	for _, p := range parts {
		last := &p.pieces[len(p.pieces)-1]
		if len(p.pieces) == 1 && last.target == nil && onlyLeadsToTrap(last.code) {
			last.code = []byte{opUnreachable}
		}
	}
	for _, p := range parts {
		p.pieces = withTrapsInPlace(p.pieces)
	}
}

// onlyLeadsToTrap reports whether code ends in a trap, and has no other way out.
func onlyLeadsToTrap(code []byte) bool {
	instructions := decoded(code)
	mayLeave := func(in instruction) bool {
		return in.op == opReturn || in.op == opCall || in.op == opCallIndirect || in.op == opLoop
	}
	return instructions[len(instructions)-1].op == opUnreachable && !slices.ContainsFunc(instructions, mayLeave)
}

func (p *part) onlyTraps() bool {
	return len(p.pieces) == 1 && p.pieces[0].target == nil && slices.Equal(p.pieces[0].code, []byte{opUnreachable})
}

func withTrapsInPlace(pieces []piece) (kept []piece) {
	var carried []byte // the code of pieces that no longer jump
	for i, next := range pieces {
		next.code = slices.Concat(carried, next.code)
		carried = nil
		switch {
		case next.target != nil && next.target.onlyTraps() && next.conditional:
			carried = slices.Concat(next.code, trapIfTold)
		case next.conditional && next.nested == 0 && i+2 == len(pieces) && pieces[i+1].isBareTrap():
			// "If the check holds, go on; else trap" becomes "if it fails, trap".
			return append(kept, piece{code: slices.Concat(next.code, []byte{opI32Eqz}, trapIfTold), target: next.target})
		default:
			kept = append(kept, next)
		}
	}
	return kept
}

// isBareTrap reports whether the last piece of a part does nothing but lead to a trap.
func (p piece) isBareTrap() bool {
	if p.target == nil {
		return onlyLeadsToTrap(p.code)
	}
	return len(p.code) == 0 && p.target.onlyTraps()
}
