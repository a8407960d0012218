package vm

import "math"

func truth(is bool) uint64 {
	if is {
		return 1
	}
	return 0
}

func float(bits uint64) float64 { return math.Float64frombits(bits) }

func isInt(n uint64) bool { return int64(n) == int64(int32(n)) }

// dispatch runs the common cases of the common instructions. It returns any other for execute, or nil when
// the steps or the work have run out. It calls nothing, so that its variables can stay in the processor.
func (m *Machine) dispatch() *Instruction {
	code, pc := m.code, int(m.pc)
	r := (*[MaxRegisters]uint64)(m.stack[m.Frames[len(m.Frames)-1].Base:])
	for {
		in := &code[pc]
		pc++
		switch in.Op {
		case Move:
			r[in.A] = r[in.B]
			continue
		case Constant:
			r[in.A] = uint64(in.L)<<32 | uint64(uint32(in.K))
			continue
		case Nop:
			continue
		case AddInt:
			if n := r[in.B] + r[in.C]; isInt(n) {
				r[in.A] = n
				continue
			}
		case AddIntK:
			if n := r[in.B] + uint64(in.K); isInt(n) {
				r[in.A] = n
				continue
			}
		case SubtractInt:
			if n := r[in.B] - r[in.C]; isInt(n) {
				r[in.A] = n
				continue
			}
		case MultiplyInt:
			if n := r[in.B] * r[in.C]; isInt(n) {
				r[in.A] = n
				continue
			}
		case DivideInt:
			if divisor := int32(r[in.C]); divisor > 0 {
				r[in.A] = uint64(int32(r[in.B]) / divisor)
				continue
			}
		case RemainderInt:
			if divisor := int32(r[in.C]); divisor > 0 {
				r[in.A] = uint64(int32(r[in.B]) % divisor)
				continue
			}
		case AddLong:
			b, c := r[in.B], r[in.C]
			if n := b + c; int64((n^b)&(n^c)) >= 0 {
				r[in.A] = n
				continue
			}
		case SubtractLong:
			b, c := r[in.B], r[in.C]
			if n := b - c; int64((b^c)&(b^n)) >= 0 {
				r[in.A] = n
				continue
			}
		case MultiplyLong:
			if b, c := r[in.B], r[in.C]; isInt(b) && isInt(c) {
				r[in.A] = b * c
				continue
			}
		case DivideLong:
			if divisor := int64(r[in.C]); divisor > 0 {
				r[in.A] = uint64(int64(r[in.B]) / divisor)
				continue
			}
		case RemainderLong:
			if divisor := int64(r[in.C]); divisor > 0 {
				r[in.A] = uint64(int64(r[in.B]) % divisor)
				continue
			}
		case Add:
			r[in.A] = r[in.B] + r[in.C]
			continue
		case AddK:
			r[in.A] = r[in.B] + uint64(in.K)
			continue
		case Subtract:
			r[in.A] = r[in.B] - r[in.C]
			continue
		case Multiply:
			r[in.A] = r[in.B] * r[in.C]
			continue
		case DivideUnsigned:
			if divisor := r[in.C]; divisor != 0 {
				r[in.A] = r[in.B] / divisor
				continue
			}
		case RemainderUnsigned:
			if divisor := r[in.C]; divisor != 0 {
				r[in.A] = r[in.B] % divisor
				continue
			}
		case And:
			r[in.A] = r[in.B] & r[in.C]
			continue
		case Or:
			r[in.A] = r[in.B] | r[in.C]
			continue
		case Xor:
			r[in.A] = r[in.B] ^ r[in.C]
			continue
		case ShiftLeft:
			if count := r[in.C]; count < uint64(in.K) {
				r[in.A] = r[in.B] << (count & 63)
				continue
			}
		case ShiftRight:
			if count := r[in.C]; count < uint64(in.K) {
				r[in.A] = uint64(int64(r[in.B]) >> (count & 63))
				continue
			}
		case ShiftRightUnsigned:
			if count := r[in.C]; count < uint64(in.K) {
				r[in.A] = r[in.B] >> (count & 63)
				continue
			}
		case AddFloat:
			r[in.A] = math.Float64bits(float(r[in.B]) + float(r[in.C]))
			continue
		case SubtractFloat:
			r[in.A] = math.Float64bits(float(r[in.B]) - float(r[in.C]))
			continue
		case MultiplyFloat:
			r[in.A] = math.Float64bits(float(r[in.B]) * float(r[in.C]))
			continue
		case DivideFloat:
			if divisor := float(r[in.C]); divisor != 0 {
				r[in.A] = math.Float64bits(float(r[in.B]) / divisor)
				continue
			}
		case Equal:
			r[in.A] = truth(r[in.B] == r[in.C])
			continue
		case NotEqual:
			r[in.A] = truth(r[in.B] != r[in.C])
			continue
		case Less:
			r[in.A] = truth(int64(r[in.B]) < int64(r[in.C]))
			continue
		case LessEqual:
			r[in.A] = truth(int64(r[in.B]) <= int64(r[in.C]))
			continue
		case LessUnsigned:
			r[in.A] = truth(r[in.B] < r[in.C])
			continue
		case LessEqualUnsigned:
			r[in.A] = truth(r[in.B] <= r[in.C])
			continue
		case EqualFloat:
			r[in.A] = truth(float(r[in.B]) == float(r[in.C]))
			continue
		case LessFloat:
			r[in.A] = truth(float(r[in.B]) < float(r[in.C]))
			continue
		case LessEqualFloat:
			r[in.A] = truth(float(r[in.B]) <= float(r[in.C]))
			continue
		case ExtendSigned:
			r[in.A] = uint64(int64(r[in.B]<<(in.K&63)) >> (in.K & 63))
			continue
		case ExtendUnsigned:
			r[in.A] = r[in.B] << (in.K & 63) >> (in.K & 63)
			continue
		case IsZero:
			r[in.A] = truth(r[in.B] == 0)
			continue
		case IsNotZero:
			r[in.A] = truth(r[in.B] != 0)
			continue
		case ToSingle:
			r[in.A] = math.Float64bits(float64(float32(float(r[in.B]))))
			continue
		case LongToDouble:
			r[in.A] = math.Float64bits(float64(int64(r[in.B])))
			continue
		case FromSingleBits:
			r[in.A] = math.Float64bits(float64(math.Float32frombits(uint32(r[in.B]))))
			continue
		case ToSingleBits:
			r[in.A] = uint64(math.Float32bits(float32(float(r[in.B]))))
			continue
		case LoadInt8:
			if at := m.quick(r[in.B], offsetOf(in, r), 1); at != 0 {
				r[in.A] = uint64(int8(m.arena[at]))
				continue
			}
		case LoadUint8:
			if at := m.quick(r[in.B], offsetOf(in, r), 1); at != 0 {
				r[in.A] = uint64(m.arena[at])
				continue
			}
		case LoadInt16:
			if at := m.quick(r[in.B], offsetOf(in, r), 2); at != 0 {
				r[in.A] = uint64(*(*int16)(m.at(at)))
				continue
			}
		case LoadInt32:
			if at := m.quick(r[in.B], offsetOf(in, r), 4); at != 0 {
				r[in.A] = uint64(*(*int32)(m.at(at)))
				continue
			}
		case LoadUint32:
			if at := m.quick(r[in.B], offsetOf(in, r), 4); at != 0 {
				r[in.A] = uint64(*(*uint32)(m.at(at)))
				continue
			}
		case Load64:
			if at := m.quick(r[in.B], offsetOf(in, r), 8); at != 0 {
				r[in.A] = *(*uint64)(m.at(at))
				continue
			}
		case Store8:
			if at := m.quick(r[in.B], offsetOf(in, r), 1); at != 0 {
				m.arena[at] = byte(r[in.A])
				m.isDirty[at/pageSize] = true
				continue
			}
		case Store16:
			if at := m.quick(r[in.B], offsetOf(in, r), 2); at != 0 {
				*(*uint16)(m.at(at)) = uint16(r[in.A])
				m.isDirty[at/pageSize] = true
				continue
			}
		case Store32:
			if at := m.quick(r[in.B], offsetOf(in, r), 4); at != 0 {
				*(*uint32)(m.at(at)) = uint32(r[in.A])
				m.isDirty[at/pageSize] = true
				continue
			}
		case Store64:
			if at := m.quick(r[in.B], offsetOf(in, r), 8); at != 0 {
				*(*uint64)(m.at(at)) = r[in.A]
				m.isDirty[at/pageSize] = true
				continue
			}
		case LoadGlobalInt32:
			r[in.A] = uint64(*(*int32)(m.at(uint64(m.Blocks[in.K].base))))
			continue
		case LoadGlobal64:
			r[in.A] = *(*uint64)(m.at(uint64(m.Blocks[in.K].base)))
			continue
		case Index:
			if offset := offsetOf(in, r); isInt(offset) {
				r[in.A] = r[in.B] + offset
				continue
			}
		case Element:
			if index := r[in.C]; index < uint64(in.K) {
				r[in.A] = r[in.B] + index*uint64(in.L)
				continue
			}
		case Outside:
			if r[in.C] < r[uint16(in.K)] {
				r[in.A] = r[in.B]
				continue
			}
		case Copy:
			size := uint64(in.K)
			if to, from := m.quick(r[in.A], 0, size), m.quick(r[in.B], 0, size); to != 0 && from != 0 && size&^60 == 0 {
				for i := uint64(0); i < size; i += 4 {
					*(*uint32)(m.at(to + i)) = *(*uint32)(m.at(from + i))
				}
				m.isDirty[to/pageSize] = true
				continue
			}
		case CheckSet:
			if r[in.A] != 0 {
				continue
			}
		case Jump:
			pc = int(in.K)
			continue
		case JumpIfZero:
			if r[in.A] == 0 {
				pc = int(in.K)
			}
			continue
		case JumpIfNotZero:
			if r[in.A] != 0 {
				pc = int(in.K)
			}
			continue
		case JumpEqual:
			if r[in.A] == r[in.B] {
				pc = int(in.K)
			}
			continue
		case JumpNotEqual:
			if r[in.A] != r[in.B] {
				pc = int(in.K)
			}
			continue
		case JumpLess:
			if int64(r[in.A]) < int64(r[in.B]) {
				pc = int(in.K)
			}
			continue
		case JumpLessEqual:
			if int64(r[in.A]) <= int64(r[in.B]) {
				pc = int(in.K)
			}
			continue
		case JumpLessUnsigned:
			if r[in.A] < r[in.B] {
				pc = int(in.K)
			}
			continue
		case JumpLessEqualUnsigned:
			if r[in.A] <= r[in.B] {
				pc = int(in.K)
			}
			continue
		case JumpEqualL:
			if r[in.A] == uint64(in.L) {
				pc = int(in.K)
			}
			continue
		case JumpNotEqualL:
			if r[in.A] != uint64(in.L) {
				pc = int(in.K)
			}
			continue
		case JumpLessL:
			if int64(r[in.A]) < int64(in.L) {
				pc = int(in.K)
			}
			continue
		case JumpGreaterEqualL:
			if int64(r[in.A]) >= int64(in.L) {
				pc = int(in.K)
			}
			continue
		case Call:
			depth := len(m.Frames)
			base := int(m.Frames[depth-1].Base) + int(in.A)
			if depth < cap(m.Frames) && depth < m.callsLimit && base+MaxRegisters <= len(m.stack) {
				m.Frames = m.Frames[:depth+1]
				m.Frames[depth] = Frame{int32(pc), int32(base), in.L, int32(m.Steps - m.stepsLeft)}
				m.RecursiveCalls += int(in.B)
				r = (*[MaxRegisters]uint64)(m.stack[base:])
				pc = int(in.K)
				continue
			}
		case Return:
			r[0] = r[in.A]
			depth := len(m.Frames) - 1
			pc = int(m.Frames[depth].resume)
			m.Frames = m.Frames[:depth]
			r = (*[MaxRegisters]uint64)(m.stack[m.Frames[depth-1].Base:])
			continue
		case Step:
			if m.stepsLeft--; m.stepsLeft > 0 {
				continue
			}
			in = nil
		case Tick:
			if m.workLeft--; m.workLeft > 0 {
				continue
			}
			in = nil
		}
		m.pc = int32(pc)
		return in
	}
}

func offsetOf(in *Instruction, r *[MaxRegisters]uint64) uint64 {
	return r[in.C]*uint64(in.L) + uint64(in.K)
}
