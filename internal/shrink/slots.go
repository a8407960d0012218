package shrink

// foldSlots shortens each load and store of a stack slot. Go works its address out in five instructions,
// where an offset on the stack pointer will do.
func foldSlots(code []instruction) (folded []instruction) {
	const largestFrame = 1 << 20
	for i := 0; i < len(code); i++ {
		folded = append(folded, code[i])
		c := code[i:]
		if len(c) < 6 || c[0].bytes != getStackPointer || c[1].op != opExtend || c[2].op != opI64Const || c[3].op != opI64Add || c[4].op != opWrap {
			continue
		}
		offset, isNegative := c[2].number, c[2].bytes[len(c[2].bytes)-1]&0x40 != 0
		if access := accessOf(c[5:]); access != nil && !isNegative && offset < largestFrame {
			access.number += offset
			access.bytes = access.bytes[:1] + string(withIndex(access.bytes[1], access.number))
			i += 4
		}
	}
	return folded
}

// accessOf finds the load or store that takes the address on top of the stack, if only a simple value comes between.
func accessOf(code []instruction) *instruction {
	const opFirstStore, opFirstBinary, opLastBinary, opFirstConversion = 0x36, opI64Add, 0x8a, opWrap
	for i, above := 0, 0; i < len(code); i++ {
		op := code[i].op
		loads, stores := op >= opFirstLoad && op < opFirstStore, op >= opFirstStore && op <= opLastStore
		switch {
		case loads && above == 0, stores && above == 1:
			return &code[i]
		case op == opLocalGet, op == opGlobalGet, op >= opI32Const && op <= opF64Const:
			above++
		case above >= 2 && op >= opFirstBinary && op <= opLastBinary:
			above--
		case above >= 1 && (loads || op == opLocalTee || op >= opFirstConversion && op <= opLastNumeric):
		default:
			return nil
		}
	}
	return nil
}
