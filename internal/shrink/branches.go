package shrink

import (
	"fmt"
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
	getStackPointer  = "\x20\x01"                 // local.get 1
	setStackPointer  = "\x24\x00"                 // global.set SP
	getPC            = "\x20\x00"                 // local.get 0
	setPC            = "\x21\x00"                 // local.set 0
	unwindIfTold     = "\x04\x40\x41\x01\x0f\x0b" // if; return 1; end

	// An address in Go's code is a function's number, counted from firstFunction, and then a PC_B.
	pcBits        = 16
	firstFunction = 0x1000

	baseLocal = 2 // a new one, after PC_B and the stack pointer
)

// rewriting is a function of the usual shape, as it is being rewritten.
type rewriting struct {
	*function
	module *module
	record *record

	parts   []*part
	partOf  []*part // by PC_B
	loops   bool    // the loop is there
	unwinds bool    // the block round it is there
	base    int     // what return addresses are an offset from; 0 if there are too few calls to gain by it

	part   int // where the rewriting stands
	nested int // in so many blocks of that part's own
}

// rewrite makes a function do the same in code that runs faster and compresses better. A jump becomes a
// branch straight to its part, every call ends in the same bytes, and a return address is an offset from a local.
// A function of any other shape, which is written in assembly or makes no call, keeps that shape.
func (m *module) rewrite(f *function, record *record) error {
	w := rewriting{function: f, module: m, record: record}
	start := w.findSwitch()
	w.findBase()
	if start == 0 || !w.readParts(start) {
		if f.plain && w.mayUnwind() {
			return fmt.Errorf("%s: %w", f.name, errNotGoWasm)
		}
		return nil
	}
	if len(w.partOf) >= plainPC {
		return fmt.Errorf("%s is too long: split it", f.name)
	}
	simplifyTraps(w.parts)
	var opening []byte
	if w.base != 0 {
		w.declareBase()
		opening = slices.Concat(constant(opI64Const, w.base), withIndex(opLocalSet, baseLocal))
	}
	f.code = shortened(decoded(slices.Concat(opening, []byte(loadStackPointer), laidOut(w.parts, w.partOf))))
	if f.plain {
		record.makePlain()
	}
	return nil
}

func (w *rewriting) mayUnwind() bool { return w.unwinds || slices.ContainsFunc(w.code, w.growsStack) }

func (w *rewriting) growsStack(in instruction) bool {
	callee := w.module.callee(in)
	return callee == "runtime.morestack" || callee == "runtime.morestack_noctxt"
}

// findSwitch returns the index of part 0's first instruction, or 0.
func (w *rewriting) findSwitch() int {
	const afterLoad = 2
	code := w.code
	if len(code) < afterLoad || code[0].bytes+code[1].bytes != loadStackPointer {
		return 0
	}
	i := afterLoad
	for i < len(code) && (code[i].op == opBlock || code[i].op == opLoop) {
		i++
	}
	hasSwitch := i+3 <= len(code) && code[i].bytes == getPC && code[i+1].op == opBrTable && code[i+2].op == opEnd
	if !hasSwitch {
		return w.findOnlyPart(afterLoad, i)
	}
	for pc, number := range code[i+1].labels {
		if number == len(w.parts) {
			w.parts = append(w.parts, &part{pc: pc, entry: pc == 0})
		}
		if number != len(w.parts)-1 {
			return 0
		}
		w.partOf = append(w.partOf, w.parts[number])
	}
	outer := code[afterLoad:max(i-len(w.parts), afterLoad)]
	if len(outer) > 0 && outer[0].op == opBlock {
		w.unwinds = true
		outer = outer[1:]
	}
	if len(outer) > 0 && outer[0].op == opLoop {
		w.loops = true
		outer = outer[1:]
	}
	if len(outer) > 0 {
		return 0
	}
	return i + 3
}

// findOnlyPart is findSwitch for a function whose only call that unwinds is the one that grows its stack.
func (w *rewriting) findOnlyPart(outer, start int) int {
	if start != outer+1 || w.code[outer].op != opBlock || !slices.ContainsFunc(w.code, w.growsStack) {
		return 0
	}
	w.unwinds = true
	w.parts = []*part{{entry: true}}
	w.partOf = w.parts
	return start
}

func (w *rewriting) isReturnAddress(i int) bool {
	c := w.code
	return i >= 2 && i+1 < len(c) && c[i].op == opI64Const && c[i].number>>pcBits == int(w.record.Number) &&
		c[i-2].bytes == setStackPointer && c[i-1].bytes == getStackPointer && c[i+1].op == opI64Store && c[i+1].number == 0
}

func (w *rewriting) findBase() {
	const fewestCalls = 3
	calls := 0
	for i := range w.code {
		if w.isReturnAddress(i) {
			calls++
		}
	}
	if calls < fewestCalls {
		return
	}
	w.base = int(w.record.Number) << pcBits
	if w.plain {
		w.base += plainPC
	}
}

// declareBase adds the local after the first group, which holds the stack pointer alone.
func (w *rewriting) declareBase() {
	r := reader{rest: w.locals}
	groups := r.number()
	stackPointer := r.take(2)
	w.locals = slices.Concat(unsigned(groups+1), stackPointer, []byte{1, typeI64}, r.rest)
}

// readParts fills the parts with their pieces. It fails at a branch out of a part that is of no known kind.
func (w *rewriting) readParts(start int) bool {
	i := start
	for w.part = 0; w.part < len(w.parts); w.part++ {
		var ok bool
		i, ok = w.readPart(i)
		if !ok {
			return false
		}
	}
	return true
}

// readPart reads from the instruction at i, and returns where the next part starts.
func (w *rewriting) readPart(i int) (after int, ok bool) {
	p := w.parts[w.part]
	var code []byte
	over := false // the part has come to its end, and any more of it never runs
	for i < len(w.code) && (w.code[i].op != opEnd || w.nested > 0) {
		next, taken := w.pieceAt(i)
		if taken == 0 {
			return 0, false
		}
		i += taken
		if over {
			continue
		}
		if next.returnsTo != nil {
			p.callsReturnTo = append(p.callsReturnTo, next.returnsTo)
		}
		code = append(code, next.code...)
		over = w.nested == 0 && next.leaves()
		if next.target != nil || over {
			next.code = code
			p.pieces = append(p.pieces, next)
			code = nil
		}
	}
	switch {
	case over:
	case w.part+1 < len(w.parts):
		p.pieces = append(p.pieces, piece{code: code, target: w.parts[w.part+1]})
	default:
		p.pieces = append(p.pieces, piece{code: append(code, opUnreachable)})
	}
	return i + 1, i < len(w.code)
}
