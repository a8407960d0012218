package shrink

import (
	"math"
	"slices"
)

// shortened leaves out what does nothing, such as the marks of inlined calls, and works in 32 bits
// where Go widens a value only to narrow it again.
func shortened(code []instruction) (kept []instruction) {
	endsIn := func(ops ...byte) bool {
		tail := kept[max(len(kept)-len(ops), 0):]
		return slices.EqualFunc(tail, ops, func(in instruction, op byte) bool { return in.op == op })
	}
	fromEnd := func(n int) instruction { return kept[len(kept)-n] }
	replace := func(n int, with ...byte) { kept = append(kept[:len(kept)-n], decoded(with)...) }
	for _, in := range code {
		kept = append(kept, in)
		switch {
		case in.op == opNop:
			replace(1)
		case endsIn(opExtend, opWrap):
			replace(2)
		case endsIn(opExtend, opI64Eqz):
			replace(2, opI32Eqz)
		case endsIn(opI32Eqz, opI32Eqz, opI32Eqz):
			replace(2)
		case endsIn(opI32Eqz, opI32Eqz, opIf):
			replace(3, []byte(in.bytes)...)
		case endsIn(opI64Const, opWrap) && isAddress(fromEnd(2).number):
			replace(2, constant(opI32Const, fromEnd(2).number)...)
		case endsIn(opExtend, opI64Const, opI64Add, opWrap) && isAddress(fromEnd(3).number):
			replace(4, append(constant(opI32Const, fromEnd(3).number), opI32Add)...)
		}
	}
	return kept
}

func isAddress(n int) bool { return n >= 0 && n <= math.MaxInt32 }

// foldSlots shortens each load and store of a stack slot. Go works its address out in several instructions,
// where an offset on the stack pointer will do.
func foldSlots(code []instruction) (folded []instruction) {
	const largestFrame = 1 << 20
	for i := 0; i < len(code); i++ {
		folded = append(folded, code[i])
		c := code[i:]
		if len(c) < 4 || c[0].bytes != getStackPointer || c[1].op != opI32Const || c[2].op != opI32Add {
			continue
		}
		offset := c[1].number
		at := accessOf(c[3:])
		if at < 0 || offset < 0 || offset >= largestFrame {
			continue
		}
		access := &c[3+at]
		alignment := access.bytes[1]
		access.number += offset
		access.bytes = string(append([]byte{access.op, alignment}, unsigned(access.number)...))
		i += 2
	}
	return folded
}

// accessOf finds the load or store that takes the address on top of the stack, if only a simple value comes between.
// It returns its index, or −1.
func accessOf(code []instruction) int {
	above := 0 // values on the stack
	for i, in := range code {
		switch op := in.op; {
		case in.loads() && above == 0, in.stores() && above == 1:
			return i
		case op == opLocalGet, op == opGlobalGet, op >= opI32Const && op <= opF64Const:
			above++
		case above >= 2 && (op == opI32Add || op >= opI64Add && op <= opI64Rotr):
			above--
		case above >= 1 && (in.loads() || op == opLocalTee || op >= opWrap && op <= opLastNumeric):
		default:
			return -1
		}
	}
	return -1
}
