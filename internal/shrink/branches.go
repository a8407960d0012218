package shrink

import (
	"encoding/binary"
	"slices"
)

// Go compiles a function to one loop round a switch on the local PC_B, so that a goroutine can come back to any point:
//
//	block (to unwind)  loop  block … block  br_table(PC_B)  end  part 0  end  part 1 …  end  end
//
// Every jump sets PC_B and goes round the loop, and every call stores its own return address. Those numbers differ at
// each place, so they compress badly, and a browser cannot see where a jump leads.
const (
	loadStackPointer = "\x23\x00\x21\x01"         // global.get SP; local.set 1
	getPC, setPC     = "\x20\x00", "\x21\x00"     // local 0
	unwindIfTold     = "\x04\x40\x41\x01\x0f\x0b" // if; return 1; end
	getStackPointer  = "\x20\x01"
	setStackPointer  = "\x24\x00"

	pcBits, firstFunction = 16, 0x1000 // a return address is a function's number from there, and a PC_B
	baseLocal             = 2          // a new one, after PC_B and the stack pointer
)

// function is one of the usual shape, as it is being rewritten.
type function struct {
	code           []instruction
	names          *functionNames
	parts          []*part
	partOf         []*part // by PC_B
	loops, unwinds bool
	base           int // the return address of PC_B 0; 0 if there are too few calls to gain by it

	part, nested int // where the rewriting stands: in which part, and in how many blocks of that part's own
}

// straightened is a function that does the same in code that runs faster and compresses better. A jump becomes a
// branch straight to its part, every call unwinds by the same bytes, and a return address is an offset from a local.
// A function of any other shape stays as it is.
func straightened(body []byte, names *functionNames) []byte {
	r := reader{rest: body}
	groups := r.number()
	locals := r.rest
	for range groups {
		r.number()
		r.take(1)
	}
	locals = locals[:len(locals)-len(r.rest)]
	f := function{code: foldSlots(dropIdle(r.instructions())), names: names}
	start := f.findSwitch()
	if r.failed || start == 0 || len(locals) < 2 || locals[0] != 1 {
		return body
	}
	if f.findBase(); !f.readParts(start) {
		return body
	}
	out := slices.Concat(binary.AppendUvarint(nil, uint64(groups)), locals)
	if f.base != 0 {
		out = slices.Concat(binary.AppendUvarint(nil, uint64(groups+1)), locals[:2], []byte{1, typeI64}, locals[2:],
			constant(opI64Const, f.base), withIndex(opLocalSet, baseLocal))
	}
	return slices.Concat(out, []byte(loadStackPointer), laidOut(f.parts, f.partOf))
}

// findSwitch returns the index of part 0's first instruction, or 0.
func (f *function) findSwitch() int {
	code, i := f.code, 2
	if len(code) < i || code[0].bytes+code[1].bytes != loadStackPointer {
		return 0
	}
	for i < len(code) && (code[i].op == opBlock || code[i].op == opLoop) {
		i++
	}
	if i+3 > len(code) || code[i].bytes != getPC || code[i+1].op != opBrTable || code[i+2].op != opEnd {
		return 0
	}
	for pc, number := range code[i+1].labels {
		if number == len(f.parts) {
			f.parts = append(f.parts, &part{pc: pc, entry: pc == 0})
		}
		if number != len(f.parts)-1 {
			return 0
		}
		f.partOf = append(f.partOf, f.parts[number])
	}
	outer := ""
	for _, in := range code[2:max(i-len(f.parts), 2)] {
		outer += string(in.op)
	}
	f.unwinds, f.loops = outer == "\x02" || outer == "\x02\x03", outer == "\x03" || outer == "\x02\x03"
	if !f.unwinds && !f.loops && outer != "" {
		return 0
	}
	return i + 3
}

func (f *function) isReturnAddress(i int) bool {
	c := f.code
	return c[i].op == opI64Const && c[i].number>>pcBits >= firstFunction && i >= 2 && i+1 < len(c) &&
		c[i-2].bytes == setStackPointer && c[i-1].bytes == getStackPointer && c[i+1].op == opI64Store
}

func (f *function) findBase() {
	const fewestCalls = 3
	calls := 0
	for i := range f.code {
		if f.isReturnAddress(i) {
			calls, f.base = calls+1, f.code[i].number>>pcBits<<pcBits
		}
	}
	if calls < fewestCalls {
		f.base = 0
	}
}

// outside is the label of the first thing round the parts: the loop, if there is one.
func (f *function) outside() int { return f.nested + len(f.parts) - 1 - f.part }

// jumpAt is the target of a jump that starts at i and lies in so many blocks more, or nil.
func (f *function) jumpAt(i, deeper int) *part {
	c := f.code[min(i, len(f.code)):]
	if !f.loops || len(c) < 4 || c[0].op != opI32Const || c[1].bytes != setPC || c[2].op != opBr || c[2].number != f.outside()+deeper {
		return nil
	}
	return f.partAt(c[0].number)
}

func (f *function) partAt(pc int) *part { return f.partOf[min(pc, len(f.partOf)-1)] }

// failedCheck is the length of a call that starts at i, if all that it does is panic.
func (f *function) failedCheck(i int) int {
	const addressAt, callAt, afterAt = 6, 9, 12 // it pushes the address, calls, and loads the stack pointer again
	c := f.code[i:]
	if len(c) < afterAt+3 || c[0].bytes != getStackPointer || !f.isReturnAddress(i+addressAt) || c[callAt].op != opCall || !f.names.failsACheck(c[callAt].number) {
		return 0
	}
	if c[afterAt].op == opBrIf {
		return afterAt + 1
	}
	return afterAt + 3 // if; unreachable; end
}

// readParts fills the parts with their pieces. It fails at a branch out of a part that is of no known kind.
func (f *function) readParts(start int) bool {
	var code []byte
	over := false // the part has come to its end, and any more of it never runs
	for i := start; f.part < len(f.parts); {
		p := f.parts[f.part]
		if i == len(f.code) {
			return false
		}
		if f.code[i].op == opEnd && f.nested == 0 {
			switch f.part++; {
			case over:
			case f.part < len(f.parts):
				p.pieces = append(p.pieces, piece{code: code, target: f.parts[f.part]})
			default:
				p.pieces = append(p.pieces, piece{code: append(code, opUnreachable)})
			}
			code, over, i = nil, false, i+1
			continue
		}
		next, taken := f.rewrite(i)
		if i += taken; taken == 0 {
			return false
		}
		if over {
			continue
		}
		leaves := len(next.code) == 1 && (next.code[0] == opUnreachable || next.code[0] == opReturn)
		code, over = append(code, next.code...), f.nested == 0 && (leaves || next.target != nil && !next.conditional)
		if next.target != nil || over {
			next.code, code = code, nil
			p.pieces = append(p.pieces, next)
		}
	}
	return true
}

// rewrite returns the piece for the instructions from i on, and how many of them it stands for: 0 if it has none.
// It notes the parts that a goroutine may come back to.
func (f *function) rewrite(i int) (next piece, taken int) {
	in := f.code[i]
	unwindLabel := f.outside()
	if f.loops {
		unwindLabel++
	}
	if target := f.jumpAt(i, 0); target != nil {
		return piece{target: target, nested: f.nested}, 3
	}
	if taken := f.failedCheck(i); taken > 0 {
		return piece{code: []byte{opUnreachable}}, taken
	}
	switch {
	case in.op == opIf:
		if target := f.jumpAt(i+1, 1); target != nil && f.code[i+4].op == opEnd {
			return piece{target: target, conditional: true, nested: f.nested}, 5
		}
		f.nested++
	case in.op == opBlock || in.op == opLoop:
		f.nested++
	case in.op == opEnd:
		f.nested--
	case in.op == opBrIf && f.unwinds && in.number == unwindLabel:
		return piece{code: []byte(unwindIfTold)}, 1
	case in.op == opBrTable, (in.op == opBr || in.op == opBrIf) && in.number >= f.nested:
		return piece{}, 0
	case in.op == opCall && f.names.runsDeferred(in.number):
		f.parts[f.part].entry = true
	case f.isReturnAddress(i):
		if f.partAt(in.number & (1<<pcBits - 1)).entry = true; f.base != 0 && in.number >= f.base {
			return piece{code: slices.Concat(withIndex(opLocalGet, baseLocal), constant(opI64Const, in.number-f.base), []byte{opI64Add})}, 1
		}
	case f.base != 0 && in.op >= opLocalGet && in.op <= opLocalTee && in.number >= baseLocal:
		return piece{code: withIndex(in.op, in.number+1)}, 1
	}
	return piece{code: []byte(in.bytes)}, 1
}
