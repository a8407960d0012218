package shrink

import "slices"

// pieceAt returns the piece for the instructions from i on, and how many of them it stands for: 0 if it has none.
func (w *rewriting) pieceAt(i int) (next piece, taken int) {
	in := w.code[i]
	if target := w.jumpAt(i, 0); target != nil {
		return piece{target: target, nested: w.nested}, 3
	}
	if taken := w.trappingCallAt(i); taken > 0 {
		return piece{code: []byte{opUnreachable}}, taken
	}
	switch {
	case in.op == opIf:
		if target := w.jumpAt(i+1, 1); target != nil && w.code[i+4].op == opEnd {
			return piece{target: target, conditional: true, nested: w.nested}, 5
		}
		w.nested++
	case in.op == opBlock || in.op == opLoop:
		w.nested++
	case in.op == opEnd:
		w.nested--
	case w.plain && in.op == opGlobalGet && w.unwindsAt(i+2):
		next = piece{code: w.module.resumeIfTold()}
		if w.growsStack(w.code[i-1]) {
			next.target = w.parts[0] // which checks the stack again
			next.nested = w.nested
		}
		return next, 3
	case !w.plain && w.unwindsAt(i):
		return piece{code: []byte(unwindIfTold)}, 1
	case in.op == opBrTable, (in.op == opBr || in.op == opBrIf) && in.number >= w.nested:
		return piece{}, 0
	case !w.plain && w.module.callee(in) == "runtime.deferreturn":
		w.parts[w.part].entry = true // a recovered panic goes on here, which no return address says
	case w.isReturnAddress(i):
		return w.returnAddress(in.number), 1
	case w.base != 0 && in.op >= opLocalGet && in.op <= opLocalTee && in.number >= baseLocal:
		return piece{code: withIndex(in.op, in.number+1)}, 1
	}
	return piece{code: []byte(in.bytes)}, 1
}

func (w *rewriting) returnAddress(address int) (next piece) {
	pc := address & (1<<pcBits - 1)
	if w.plain {
		address += w.record.plainPC(pc) - pc
	} else {
		next.returnsTo = w.partAt(pc)
	}
	next.code = constant(opI64Const, address)
	if w.base != 0 {
		next.code = slices.Concat(withIndex(opLocalGet, baseLocal), constant(opI64Const, address-w.base), []byte{opI64Add})
	}
	return next
}

// outside is the label of the first thing round the parts: the loop, if there is one.
func (w *rewriting) outside() int { return w.nested + len(w.parts) - 1 - w.part }

// unwindsAt reports whether the instruction at i is the branch that unwinds after a call.
func (w *rewriting) unwindsAt(i int) bool {
	label := w.outside()
	if w.loops {
		label++
	}
	return w.unwinds && i < len(w.code) && w.code[i].op == opBrIf && w.code[i].number == label
}

// jumpAt is the target of a jump that starts at i and lies in so many blocks more, or nil.
func (w *rewriting) jumpAt(i, deeper int) *part {
	c := w.code[min(i, len(w.code)):]
	if !w.loops || len(c) < 4 || c[0].op != opI32Const || c[1].bytes != setPC {
		return nil
	}
	if c[2].op != opBr || c[2].number != w.outside()+deeper {
		return nil
	}
	return w.partAt(c[0].number)
}

func (w *rewriting) partAt(pc int) *part { return w.partOf[min(pc, len(w.partOf)-1)] }

// trappingCallAt is the length of a call that starts at i, if it is to be a trap.
func (w *rewriting) trappingCallAt(i int) int {
	// It pushes the return address, calls, and loads the stack pointer again.
	const addressAt, callAt, afterAt = 6, 9, 12
	c := w.code[i:]
	if len(c) < afterAt+3 || c[0].bytes != getStackPointer || !w.isReturnAddress(i+addressAt) || c[callAt].op != opCall {
		return 0
	}
	if callee := w.module.function(c[callAt].number); callee == nil || !callee.traps {
		return 0
	}
	if c[afterAt].op == opBrIf {
		return afterAt + 1
	}
	return afterAt + 3 // if; unreachable; end
}
