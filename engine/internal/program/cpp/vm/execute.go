package vm

import (
	"math"
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/numbers"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// execute carries out what dispatch has left: the rare instructions, and the rare cases of the others.
func (m *Machine) execute(in *Instruction) {
	r := m.Registers(len(m.Frames) - 1)
	switch op := in.Op; {
	case op == Note:
		m.watcher.Note(in.K, r)
	case op == CallNative:
		r[in.A] = m.Natives[in.K](m, r[in.A:])
	case op <= DivideFloat:
		r[in.A] = m.calculate(in, r[in.B], r[in.C])
	case op == ToFloat:
		r[in.A] = math.Float64bits(numbers.FromInteger(r[in.B], !tree.Kind(in.K).IsUnsigned(), tree.Kind(in.L) == tree.Float))
	case op == FromFloat:
		r[in.A] = m.truncate(float(r[in.B]), tree.Kind(in.K))
	case op <= Load64:
		r[in.A] = m.loadSlowly(in, m.target(in, r))
	case op <= Store64:
		m.storeSlowly(m.target(in, r), 1<<(op-Store8), r[in.A])
	case op < Jump:
		m.executeOnMemory(in, r)
	default:
		m.executeControl(in, r)
	}
}

// target is the address of a load or a store. A subscript too large for a pointer to hold is kept for the sentence.
func (m *Machine) target(in *Instruction, r *[MaxRegisters]uint64) uint64 {
	offset := offsetOf(in, r)
	if b := m.Live(r[in.B]); b != nil && in.L > 0 && max(int64(offset), -int64(offset)) > 2*MaxMemory {
		return m.goOutside(Start(r[in.B]), int64(r[in.C]), int64(b.Size)/int64(in.L))
	}
	return Moved(r[in.B], offset)
}

func (m *Machine) executeOnMemory(in *Instruction, r *[MaxRegisters]uint64) {
	switch in.Op {
	case Index:
		r[in.A] = Moved(r[in.B], offsetOf(in, r))
	case Element:
		r[in.A] = m.goOutside(r[in.B], int64(r[in.C]), int64(in.K))
	case Outside:
		r[in.A] = m.goOutside(r[in.B], int64(r[in.C]), int64(r[uint16(in.K)]))
	case Copy:
		m.copy(r[in.A], r[in.B], int(in.K))
	case Clear:
		clear(m.writable(r[in.A], int(in.K)))
	case Allocate:
		size := int64(in.K)
		if t := m.Types[m.Locals[in.L].Type]; in.K == math.MaxInt32 && t != nil { // K cannot hold it
			size = int64(t.Size())
		}
		r[in.A] = m.allocateLocal(size, in.L, in.C != 0)
	case Vary:
		r[in.A] = m.allocateLocal(int64(r[in.B]), in.L, in.C != 0)
	case Release:
		if b := m.Live(r[in.A]); b != nil && b.Kind == Variable {
			m.release(b)
		}
	case CheckSet:
		m.warn(readsUnset)
	}
}

func (m *Machine) executeControl(in *Instruction, r *[MaxRegisters]uint64) {
	switch in.Op {
	case Call:
		m.call(in, uint64(in.L))
	case CallPointer:
		if r[in.B] == 0 {
			m.fail(usesNull)
		} else {
			m.call(in, r[in.B])
		}
	case CallVirtual:
		if table := m.Tables[int32(r[in.B])]; int(in.K) < len(table) {
			m.call(in, uint64(table[in.K]))
		} else {
			m.fail(callsNothing)
		}
	case NoResult:
		m.returnNothing()
	case Throw:
		m.throw(in, r)
	case JumpUnlessCaught:
		if !m.catch(m.Types[in.L]) {
			m.pc = in.K
		}
	case Resume:
		m.pop()
		m.unwind()
	}
}

func (m *Machine) call(in *Instruction, function uint64) {
	if function == 0 || function >= uint64(len(m.Functions)) {
		m.fail(callsNothing)
		return
	}
	base := m.Frames[len(m.Frames)-1].Base + int32(in.A)
	if !m.makeRoomForCall(int(base)) {
		return
	}
	m.Frames = append(m.Frames, Frame{m.pc, base, int32(function), int32(m.Steps)})
	m.RecursiveCalls += int(truth(m.Functions[function].IsRecursive))
	m.jumpTo(m.Functions[function].Entry)
}

func (m *Machine) makeRoomForCall(base int) bool {
	if len(m.Frames) >= min(m.callsLimit, mostFrames) {
		own := 0
		m.workLeft -= int64(len(m.Frames) / 16)
		for _, frame := range m.Frames {
			own += int(truth(!m.Functions[frame.Function].IsLibrary))
		}
		const countedEvery = 1000
		if own >= MaxCalls || len(m.Frames) >= mostFrames {
			m.stop(Limited, tooManyCalls.With(m.culprit()))
			return false
		}
		m.callsLimit = len(m.Frames) + max(MaxCalls-own, (len(m.Frames)-own)/countedEvery)
	}
	if base+MaxRegisters > len(m.stack) {
		if base+MaxRegisters > longestStack || registerSize*base+m.used > MaxMemory {
			m.stop(Limited, callsTooLarge.With(m.culprit(), len(m.Frames)))
			return false
		}
		length := nextSize(base+MaxRegisters, longestStack)
		if !m.mayGrow(capacities{stack: length}) {
			return false
		}
		m.stack = grown(m.stack, length)
	}
	if count := len(m.Frames); count == cap(m.Frames) {
		length := nextSize(count+1, mostFrames)
		if !m.mayGrow(capacities{frames: length}) {
			return false
		}
		m.Frames = grown(m.Frames, length)[:count]
	}
	return true
}

func (m *Machine) pop() {
	m.pc = m.Frames[len(m.Frames)-1].resume
	m.Frames = m.Frames[:len(m.Frames)-1]
}

// returnNothing is harmless if the caller does not use the result. Visual C++ goes on even if it does.
func (m *Machine) returnNothing() {
	top := m.Frames[len(m.Frames)-1]
	switch f := m.Functions[top.Function]; {
	case f.Result.IsLarge() || m.code[top.resume-1].C == 0 && !m.Source.IsWindows:
		m.stop(Failed, lacksResult.With(f.Name))
	case m.code[top.resume-1].C == 0:
		m.warn(returnsNothing, f.Name)
	}
}

// calculate is for the cases in which a signed number may overflow, or a divisor or a shift may be wrong.
func (m *Machine) calculate(in *Instruction, b, c uint64) uint64 {
	if in.Op == AddIntK {
		c = uint64(in.K)
	}
	switch in.Op {
	case AddInt, AddIntK, AddLong:
		return m.overflow(in, b, "+", c, b+c)
	case SubtractInt, SubtractLong:
		return m.overflow(in, b, "-", c, b-c)
	case MultiplyInt, MultiplyLong:
		if exact := numbers.Widen(b, true).Multiply(numbers.Widen(c, true)); in.Op == MultiplyLong && exact == numbers.Widen(b*c, true) {
			return b * c
		}
		return m.overflow(in, b, "×", c, b*c)
	case DivideFloat:
		if float(b) == 0 {
			return math.Float64bits(numbers.Invalid)
		}
		return math.Float64bits(float(b) / float(c))
	case ShiftLeft, ShiftRight, ShiftRightUnsigned:
		return m.shiftTooFar(in, b, c)
	}
	return m.divide(in, int64(b), int64(c))
}

func (m *Machine) overflow(in *Instruction, b uint64, sign string, c, result uint64) uint64 {
	kind := tree.LongLong
	if in.Op < AddLong {
		kind = tree.Int
	}
	wrapped := kind.Wrap(int64(result))
	m.warn(overflows, int(b), sign, int(c), kind.Type().String(), int(wrapped))
	return uint64(wrapped)
}

func (m *Machine) divide(in *Instruction, b, c int64) uint64 {
	lowest := int64(math.MinInt64)
	if in.Op < AddLong {
		lowest = math.MinInt32
	}
	switch {
	case c == 0:
		m.fail(dividesByZero, int(b))
	case c == -1 && b == lowest:
		m.fail(quotientOverflows, int(b))
	case in.Op == DivideInt || in.Op == DivideLong:
		return uint64(b / c)
	default:
		return uint64(b % c)
	}
	return 0
}

// shiftTooFar does as an x86 does, which takes only the count's last bits.
func (m *Machine) shiftTooFar(in *Instruction, b, count uint64) uint64 {
	used := count & uint64(in.K-1)
	m.warn(shiftsTooFar, int(count), int(in.K), int(used))
	switch in.Op {
	case ShiftLeft:
		return b << used
	case ShiftRight:
		return uint64(int64(b) >> used)
	}
	return b >> used
}

// truncate does as an x86 does with a number that does not fit.
func (m *Machine) truncate(f float64, to tree.Kind) uint64 {
	limit := 0x1p63
	if to <= tree.Int {
		limit = 0x1p31
	}
	switch {
	case f < limit && f >= -limit:
		return uint64(to.Wrap(int64(f)))
	case to.IsUnsigned() && to > tree.Unsigned && f >= limit && f < 2*limit:
		return uint64(f)
	}
	result := to.Wrap(int64(-limit))
	if to.IsUnsigned() && f > 0 {
		result = 0
	}
	m.warn(doesNotFit, strconv.FormatFloat(f, 'g', -1, 64), to.Type().String(), int(result))
	return uint64(result)
}
