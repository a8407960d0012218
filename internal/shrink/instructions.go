package shrink

import "encoding/binary"

// The opcodes that the rewriting of functions looks at or writes.
const (
	opUnreachable, opNop                  = 0x00, 0x01
	opWrap, opExtend                      = 0xa7, 0xad
	opBlock, opLoop, opIf, opEnd          = 0x02, 0x03, 0x04, 0x0b
	opBr, opBrIf, opBrTable, opReturn     = 0x0c, 0x0d, 0x0e, 0x0f
	opCall, opCallIndirect                = 0x10, 0x11
	opLocalGet, opLocalSet, opLocalTee    = 0x20, 0x21, 0x22
	opGlobalGet, opGlobalSet              = 0x23, 0x24
	opFirstLoad, opI64Store, opLastStore  = 0x28, 0x37, 0x3e
	opMemorySize, opMemoryGrow            = 0x3f, 0x40
	opI32Const, opI64Const                = 0x41, 0x42
	opF32Const, opF64Const                = 0x43, 0x44
	opI64Add, opLastNumeric, opPrefix     = 0x7c, 0xc4, 0xfc
	opMemoryCopy, opMemoryFill, opLastSat = 10, 11, 7 // after opPrefix

	typeI64, noResult = 0x7e, 0x40
)

// instruction is an opcode with what follows it.
type instruction struct {
	op     byte
	number int   // its last operand, read as unsigned
	labels []int // of a br_table
	bytes  string
}

// instructions reads those that Go's compiler writes, and fails on any other.
func (r *reader) instructions() (all []instruction) {
	for len(r.rest) > 0 && !r.failed {
		start := r.rest
		in := instruction{op: r.take(1)[0]}
		switch op := in.op; {
		case op >= opBlock && op <= opIf, op == opBr, op == opBrIf, op == opCall,
			op >= opLocalGet && op <= opGlobalSet, op >= opMemorySize && op <= opI64Const:
			in.number = r.signed()
		case op == opBrTable:
			for n := r.number(); n >= 0 && !r.failed; n-- {
				in.labels = append(in.labels, r.number())
			}
		case op == opCallIndirect, op >= opFirstLoad && op <= opLastStore:
			r.number()
			in.number = r.number()
		case op == opF32Const:
			r.take(4)
		case op == opF64Const:
			r.take(8)
		case op == opPrefix:
			operands, known := map[int]int{opMemoryCopy: 2, opMemoryFill: 1}, r.number()
			r.failed = r.failed || known > opLastSat && operands[known] == 0
			r.take(operands[known])
		default:
			const otherwise, drop, choose = 0x05, 0x1a, 0x1b
			r.failed = r.failed || op != opUnreachable && op != opNop && op != otherwise && op != opEnd && op != opReturn && op != drop && op != choose &&
				(op <= opF64Const || op > opLastNumeric)
		}
		in.bytes = string(start[:len(start)-len(r.rest)])
		all = append(all, in)
	}
	return all
}

// signed reads a number of up to ten bytes. Its value is right only if it is not negative.
func (r *reader) signed() (n int) {
	for shift := 0; ; shift += 7 {
		b := r.take(1)
		if b == nil {
			return 0
		}
		if n |= int(b[0]&0x7f) << shift; b[0] < 0x80 {
			return n
		}
	}
}

func withIndex(op byte, n int) []byte { return binary.AppendUvarint([]byte{op}, uint64(n)) }

// constant writes one that is not negative.
func constant(op byte, n int) []byte {
	code := withIndex(op, n)
	if last := &code[len(code)-1]; *last&0x40 != 0 { // it would be taken for a sign
		*last |= 0x80
		code = append(code, 0)
	}
	return code
}
