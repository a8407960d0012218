package shrink

// The opcodes that the rewriting of functions looks at or writes.
const (
	opUnreachable  = 0x00
	opNop          = 0x01
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opElse         = 0x05
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opDrop         = 0x1a
	opSelect       = 0x1b
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opLocalTee     = 0x22
	opGlobalGet    = 0x23
	opGlobalSet    = 0x24
	opI32Load      = 0x28 // the first load
	opI32Load16U   = 0x2f
	opI32Store     = 0x36 // the first store
	opI64Store     = 0x37
	opI64Store32   = 0x3e // the last store
	opMemorySize   = 0x3f
	opMemoryGrow   = 0x40
	opI32Const     = 0x41
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opI32Eqz       = 0x45 // the first numeric one
	opI32LtU       = 0x49
	opI32GeU       = 0x4f
	opI64Eqz       = 0x50
	opI32Add       = 0x6a
	opI32Sub       = 0x6b
	opI64Add       = 0x7c // the first on two i64
	opI64Rotr      = 0x8a // the last on two i64
	opWrap         = 0xa7 // the first conversion
	opExtend       = 0xad
	opLastNumeric  = 0xc4
	opPrefix       = 0xfc

	// These follow opPrefix.
	opLastTruncation = 7
	opMemoryCopy     = 10
	opMemoryFill     = 11

	typeI32  = 0x7f
	typeI64  = 0x7e
	noResult = 0x40
	signBit  = 0x40 // in a constant's last byte
)

// instruction is an opcode with what follows it.
type instruction struct {
	op     byte
	number int   // its last operand
	labels []int // of a br_table
	bytes  string
}

func (in instruction) loads() bool  { return in.op >= opI32Load && in.op < opI32Store }
func (in instruction) stores() bool { return in.op >= opI32Store && in.op <= opI64Store32 }

// instructions reads those that Go's compiler writes, and fails on any other.
func (r *reader) instructions() (all []instruction) {
	for len(r.rest) > 0 && !r.failed {
		start := r.rest
		in := instruction{op: r.take(1)[0]}
		r.operands(&in)
		in.bytes = string(start[:len(start)-len(r.rest)])
		all = append(all, in)
	}
	return all
}

func (r *reader) operands(in *instruction) {
	switch in.op {
	case opUnreachable, opNop, opElse, opEnd, opReturn, opDrop, opSelect:
	case opBlock, opLoop, opIf, opBr, opBrIf, opCall, opMemorySize, opMemoryGrow,
		opLocalGet, opLocalSet, opLocalTee, opGlobalGet, opGlobalSet:
		in.number = r.number()
	case opI32Const, opI64Const:
		in.number = r.signed()
	case opF32Const:
		r.take(4)
	case opF64Const:
		r.take(8)
	case opBrTable:
		for left := r.number(); left >= 0 && !r.failed; left-- {
			in.labels = append(in.labels, r.number())
		}
	case opPrefix:
		r.prefixedOperands()
	default:
		if in.op == opCallIndirect || in.loads() || in.stores() {
			r.number()
			in.number = r.number()
		} else if in.op < opI32Eqz || in.op > opLastNumeric {
			r.failed = true
		}
	}
}

func (r *reader) prefixedOperands() {
	switch op := r.number(); {
	case op == opMemoryCopy:
		r.take(2)
	case op == opMemoryFill:
		r.take(1)
	case op > opLastTruncation:
		r.failed = true
	}
}

// decoded takes code that this package wrote.
func decoded(code []byte) []instruction { return (&reader{rest: code}).instructions() }

func encoded(code []instruction) (out []byte) {
	for _, in := range code {
		out = append(out, in.bytes...)
	}
	return out
}

func withIndex(op byte, n int) []byte { return append([]byte{op}, unsigned(n)...) }

// constant writes one that is not negative.
func constant(op byte, n int) []byte {
	code := withIndex(op, n)
	if last := &code[len(code)-1]; *last&signBit != 0 {
		*last |= 0x80
		code = append(code, 0)
	}
	return code
}
