package vm

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/numbers"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

func (m *Machine) loadWide(pointer uint64) numbers.Wide {
	if b := m.Live(pointer); b != nil && m.quick(pointer, 0, 16) == 0 && m.readable(pointer, 16) != nil && m.hasUnset(b, Offset(pointer), 1) {
		m.warn(readsUnset)
	}
	return numbers.Wide{Low: m.load(pointer, 8), High: m.load(pointer+8, 8)}
}

func (m *Machine) storeWide(pointer uint64, n numbers.Wide) {
	m.store(pointer, 8, n.Low)
	m.store(pointer+8, 8, n.High)
}

func holds(op tree.Op, order int) uint64 {
	return truth([...]bool{order == 0, order != 0, order < 0, order <= 0, order > 0, order >= 0}[op-tree.Equal])
}

// operateWide takes where the result goes, the addresses of the operands, the operator and their kind.
// A shift's count and a comparison's result are plain numbers.
func operateWide(m *Machine, a []uint64) uint64 {
	op, kind := tree.Op(a[3]), tree.Kind(a[4])
	x, y := m.loadWide(a[1]), numbers.Wide{Low: a[2]}
	if op != tree.ShiftLeft && op != tree.ShiftRight {
		y = m.loadWide(a[2])
	}
	m.workLeft--
	switch {
	case kind == tree.LongDouble && op.IsComparison():
		if order, isOrdered := x.Extended().Compare(y.Extended()); isOrdered {
			return holds(op, order)
		}
		return truth(op == tree.NotEqual)
	case op.IsComparison():
		return holds(op, x.Compare(y, kind == tree.Int128))
	case kind == tree.LongDouble && op == tree.Negate:
		x.High ^= 1 << 15
	case kind == tree.LongDouble:
		x = x.Extended().Operate("+-*/"[op-tree.Add], y.Extended()).Pack()
	default:
		x = m.operateInteger(op, x, y, kind == tree.Int128)
	}
	m.storeWide(a[0], x)
	return 0
}

func (m *Machine) operateInteger(op tree.Op, x, y numbers.Wide, isSigned bool) numbers.Wide {
	switch op {
	case tree.Negate:
		return x.Negated()
	case tree.Complement:
		return numbers.Wide{Low: ^x.Low, High: ^x.High}
	case tree.Add, tree.Subtract:
		if op == tree.Subtract {
			y = y.Negated()
		}
		if isSigned && x.IsNegative() == y.IsNegative() && x.Add(y).IsNegative() != x.IsNegative() {
			m.warn(wideOverflow)
		}
		return x.Add(y)
	case tree.Multiply:
		isSmall := x == numbers.Widen(x.Low, true) && y == numbers.Widen(y.Low, true)
		if isSigned && !isSmall && x.MultiplyOverflows(y) {
			m.warn(wideOverflow)
		}
		return x.Multiply(y)
	case tree.BitAnd:
		return numbers.Wide{Low: x.Low & y.Low, High: x.High & y.High}
	case tree.BitOr:
		return numbers.Wide{Low: x.Low | y.Low, High: x.High | y.High}
	case tree.BitXor:
		return numbers.Wide{Low: x.Low ^ y.Low, High: x.High ^ y.High}
	case tree.ShiftLeft:
		return x.ShiftLeft(uint(y.Low % 128))
	case tree.ShiftRight:
		return x.ShiftRight(uint(y.Low%128), isSigned)
	}
	if y == (numbers.Wide{}) {
		m.fail(dividesByZero, x.Text(isSigned))
		return y
	}
	quotient, remainder := x.Divide(y, isSigned)
	if op == tree.Divide {
		return quotient
	}
	return remainder
}

// convertWide takes where a wide result goes, a value or a wide one's address, and the two kinds.
func convertWide(m *Machine, a []uint64) uint64 {
	from, to := tree.Kind(a[2]).Type(), tree.Kind(a[3]).Type()
	whole := numbers.Widen(a[1], !from.Kind.IsUnsigned())
	if from.IsWide() {
		whole = m.loadWide(a[1])
	}
	if from.IsFloating() || to.IsFloating() {
		m.workLeft--
		number := extendedOf(whole, from.Kind)
		switch {
		case to.Kind == tree.LongDouble:
			whole = number.Pack()
		case to.IsFloating():
			return math.Float64bits(number.Float(to.Kind == tree.Float))
		case to.Kind == tree.Bool:
			order, isOrdered := number.Compare(numbers.FromFloat(0))
			return truth(order != 0 || !isOrdered)
		case !number.IsFinite() || !to.IsWide() && number.WholeBits() >= 8*max(to.Size(), 4)+int(truth(to.Kind.IsUnsigned())):
			return m.truncate(number.Float(false), min(to.Kind, tree.UnsignedLongLong))
		default:
			whole = number.Int()
		}
	}
	switch {
	case to.IsWide():
		m.storeWide(a[0], whole)
	case to.Kind == tree.Bool:
		return truth(whole != numbers.Wide{})
	}
	return uint64(to.Kind.Wrap(int64(whole.Low)))
}

func extendedOf(n numbers.Wide, kind tree.Kind) numbers.Extended {
	switch kind {
	case tree.LongDouble:
		return n.Extended()
	case tree.Float, tree.Double:
		return numbers.FromFloat(float(n.Low))
	}
	return numbers.FromInt(n, !kind.IsUnsigned())
}

func applyToLongDouble(m *Machine, a []uint64) uint64 {
	if name := string(m.text(a[1])); numbers.Function(name) != nil {
		m.workLeft -= 16
		m.storeWide(a[0], m.loadWide(a[2]).Extended().Apply(name, m.loadWide(a[3]).Extended()).Pack())
	}
	return a[0]
}
