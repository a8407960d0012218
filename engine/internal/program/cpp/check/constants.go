package check

import (
	"cmp"
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/numbers"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// folded is an expression's value if its operands are constants. What overflows is left for the run to report.
func folded(e *tree.Expr) *tree.Expr {
	if e.X == nil || e.X.Op != tree.Constant || e.IsPlace() || e.Type.IsLarge() || !e.Type.IsScalar() {
		return e
	}
	switch {
	case e.Op == tree.Choose && e.X.Int != 0:
		return e.Y
	case e.Op == tree.Choose:
		return e.Z
	case e.Op < tree.Convert || e.Op > tree.Or:
		return e
	case e.Op == tree.And && e.X.Int == 0, e.Op == tree.Or && e.X.Int != 0:
		return e.X
	case e.Y != nil && e.Y.Op != tree.Constant:
		return e
	}
	var second int64
	if e.Y != nil {
		second = e.Y.Int
	}
	if value, ok := compute(e, e.X.Int, second); ok {
		return &tree.Expr{Op: tree.Constant, Type: e.Type, Int: value, Span: e.Span}
	}
	return e
}

func truth(is bool) int64 {
	if is {
		return 1
	}
	return 0
}

func floatBits(f float64, kind tree.Kind) int64 {
	if kind == tree.Float {
		f = float64(float32(f))
	}
	return int64(math.Float64bits(f))
}

// compute carries out an operator on the values of its operands.
func compute(e *tree.Expr, a, b int64) (value int64, ok bool) {
	from := e.X.Type
	switch {
	case from.IsLarge() || e.Type.IsLarge():
		return 0, false
	case e.Op == tree.Convert:
		return convertConstant(a, from, e.Type), true
	case e.Op == tree.Not:
		return truth(a == 0), true
	case e.Op == tree.And:
		return a & b, true
	case e.Op == tree.Or:
		return a | b, true
	case from.IsFloating():
		return computeFloat(e.Op, math.Float64frombits(uint64(a)), math.Float64frombits(uint64(b)), from.Kind)
	case e.Op.IsComparison() && from.Stored().IsUnsigned():
		return holds(e.Op, cmp.Compare(uint64(a), uint64(b))), true
	case e.Op.IsComparison():
		return holds(e.Op, cmp.Compare(a, b)), true
	}
	return computeInteger(e.Op, a, b, from.Stored())
}

func holds(op tree.Op, order int) int64 {
	return truth([...]bool{order == 0, order != 0, order < 0, order <= 0, order > 0, order >= 0}[op-tree.Equal])
}

func convertConstant(n int64, from, to *tree.Type) int64 {
	kind := to.Stored()
	f := math.Float64frombits(uint64(n))
	switch {
	case from.IsFloating() && kind == tree.Bool:
		return truth(f != 0)
	case from.IsFloating() && to.IsFloating():
		return floatBits(f, kind)
	case from.IsFloating():
		return saturate(f, kind)
	case kind == tree.Bool:
		return truth(n != 0)
	case to.IsFloating():
		return floatBits(numbers.FromInteger(uint64(n), !from.Stored().IsUnsigned(), kind == tree.Float), kind)
	}
	return kind.Wrap(n)
}

// saturate is how GCC converts a constant that does not fit, as in "const int INF = 1e18".
func saturate(f float64, kind tree.Kind) int64 {
	width := 8 * kind.Type().Size()
	if !kind.IsUnsigned() {
		width--
	}
	highest := uint64(math.MaxUint64) >> (64 - width)
	switch limit := math.Ldexp(1, width); {
	case math.IsNaN(f) || kind.IsUnsigned() && f < 0:
		return 0
	case f >= limit:
		return int64(highest)
	case f <= -limit:
		return ^int64(highest)
	case f < 0:
		return int64(f)
	}
	return int64(uint64(f))
}

func computeFloat(op tree.Op, a, b float64, kind tree.Kind) (int64, bool) {
	var result float64
	switch {
	case op == tree.Negate:
		return int64(math.Float64bits(a) ^ 1<<63), true
	case op.IsComparison():
		return holds(op, cmp.Compare(a, b)), !math.IsNaN(a) && !math.IsNaN(b)
	case op == tree.Add:
		result = a + b
	case op == tree.Subtract:
		result = a - b
	case op == tree.Multiply:
		result = a * b
	default:
		result = a / b
	}
	return floatBits(result, kind), !math.IsNaN(result)
}

func computeInteger(op tree.Op, a, b int64, kind tree.Kind) (int64, bool) {
	isSigned := !kind.IsUnsigned()
	x, y := numbers.Widen(uint64(a), isSigned), numbers.Widen(uint64(b), isSigned)
	switch {
	case op == tree.Negate:
		x = x.Negated()
	case op == tree.Add:
		x = x.Add(y)
	case op == tree.Subtract:
		x = x.Add(y.Negated())
	case op == tree.Multiply:
		x = x.Multiply(y)
	case op == tree.Divide && b != 0:
		x, _ = x.Divide(y, isSigned)
	case op == tree.Remainder && b != 0:
		_, x = x.Divide(y, isSigned)
	case op == tree.ShiftRight && b >= 0:
		x = x.ShiftRight(uint(min(b, 64)), isSigned)
	case op == tree.ShiftLeft && b >= 0:
		return kind.Wrap(a << b), true
	case op == tree.Complement:
		return kind.Wrap(^a), true
	case op == tree.BitAnd:
		return a & b, true
	case op == tree.BitOr:
		return a | b, true
	case op == tree.BitXor:
		return a ^ b, true
	default:
		return 0, false
	}
	result := kind.Wrap(int64(x.Low))
	return result, !isSigned || x == numbers.Widen(uint64(result), true)
}

func (c *checker) neededConstant(e *tree.Expr) int64 {
	if e = c.value(e); e.Type.Kind == tree.Record {
		e = c.convert(e, tree.Long.Type())
	}
	value, isConstant := c.evaluate(e)
	if !isConstant || e.Type.IsFloating() {
		c.failAt(c.placeOf(e), notConstant)
	}
	return value
}
