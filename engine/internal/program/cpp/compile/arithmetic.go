package compile

import (
	"math"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/vm"
)

// opsByKind are for an int, a long, an unsigned number and a floating one.
var opsByKind = map[tree.Op][4]vm.Op{
	tree.Add:        {vm.AddInt, vm.AddLong, vm.Add, vm.AddFloat},
	tree.Subtract:   {vm.SubtractInt, vm.SubtractLong, vm.Subtract, vm.SubtractFloat},
	tree.Multiply:   {vm.MultiplyInt, vm.MultiplyLong, vm.Multiply, vm.MultiplyFloat},
	tree.Divide:     {vm.DivideInt, vm.DivideLong, vm.DivideUnsigned, vm.DivideFloat},
	tree.Remainder:  {vm.RemainderInt, vm.RemainderLong, vm.RemainderUnsigned},
	tree.BitAnd:     {vm.And, vm.And, vm.And},
	tree.BitOr:      {vm.Or, vm.Or, vm.Or},
	tree.BitXor:     {vm.Xor, vm.Xor, vm.Xor},
	tree.ShiftLeft:  {vm.ShiftLeft, vm.ShiftLeft, vm.ShiftLeft},
	tree.ShiftRight: {vm.ShiftRight, vm.ShiftRight, vm.ShiftRightUnsigned},
	tree.Equal:      {vm.Equal, vm.Equal, vm.Equal, vm.EqualFloat},
	tree.NotEqual:   {vm.NotEqual, vm.NotEqual, vm.NotEqual, vm.EqualFloat},
	tree.Less:       {vm.Less, vm.Less, vm.LessUnsigned, vm.LessFloat},
	tree.LessEqual:  {vm.LessEqual, vm.LessEqual, vm.LessEqualUnsigned, vm.LessEqualFloat},
}

func opFor(op tree.Op, t *tree.Type) vm.Op {
	column := 1
	switch kind := t.Stored(); {
	case t.IsFloating():
		column = 3
	case kind.IsUnsigned():
		column = 2
	case kind <= tree.Int:
		column = 0
	}
	return opsByKind[op][column]
}

func isSmall(e *tree.Expr) bool {
	return e.Op == tree.Constant && !e.Type.IsFloating() && e.Int > math.MinInt32 && e.Int < math.MaxInt32
}

// operands works both out in GCC's order.
func (f *emitter) operands(e *tree.Expr) (x, y register) {
	if takesRightFirst(e) {
		y = f.value(e.Y)
		x = f.value(e.X)
	} else {
		x = f.value(e.X)
		y = f.value(e.Y)
	}
	f.noteOperand(e.X, x)
	f.noteOperand(e.Y, y)
	return x, y
}

func (f *emitter) arithmetic(e *tree.Expr, to register) {
	op := opFor(e.Op, e.Type)
	if isSmall(e.Y) && slices.Contains([]vm.Op{vm.AddInt, vm.SubtractInt, vm.Add, vm.Subtract}, op) {
		x, by := f.value(e.X), int32(e.Y.Int)
		f.noteOperand(e.X, x)
		f.noteOperand(e.Y, 0)
		if e.Op == tree.Subtract {
			by = -by
		}
		if op = vm.AddK; e.Type.Kind == tree.Int {
			op = vm.AddIntK
		}
		f.opK(op, to, x, by)
	} else {
		x, y := f.operands(e)
		f.emit(vm.Instruction{Op: op, A: to, B: x, C: y, K: int32(8 * e.Type.Size())})
	}
	switch kind := e.Type.Kind; {
	case kind == tree.Float:
		f.op(vm.ToSingle, to, to, 0)
	case kind == tree.Unsigned && e.Op <= tree.Multiply, kind <= tree.Unsigned && e.Op == tree.ShiftLeft:
		f.wrap(to, to, kind)
	}
}

func (f *emitter) negate(e *tree.Expr, to register) {
	x, other := f.value(e.X), f.fresh()
	f.noteOperand(e.X, x)
	switch {
	case e.Type.IsFloating():
		f.constant(other, math.MinInt64)
		f.op(vm.Xor, to, x, other)
	case e.Op == tree.Complement:
		f.constant(other, e.Type.Kind.Wrap(-1))
		f.op(vm.Xor, to, x, other)
	default:
		f.constant(other, 0)
		if f.op(opFor(tree.Subtract, e.Type), to, other, x); e.Type.Kind == tree.Unsigned {
			f.wrap(to, to, tree.Unsigned)
		}
	}
}

func (f *emitter) compare(e *tree.Expr, to register) {
	if e.X.Type.IsWide() {
		f.move(to, f.wide(e, to))
		return
	}
	x, y := f.operands(e)
	f.compareRegisters(e, to, x, y)
}

// turned writes > and >= as < and <=.
func turned(op tree.Op, x, y register) (tree.Op, register, register) {
	switch op {
	case tree.Greater:
		return tree.Less, y, x
	case tree.GreaterEqual:
		return tree.LessEqual, y, x
	}
	return op, x, y
}

func (f *emitter) compareRegisters(e *tree.Expr, to, x, y register) {
	op, x, y := turned(e.Op, x, y)
	if f.op(opFor(op, e.X.Type), to, x, y); op == tree.NotEqual && e.X.Type.IsFloating() {
		f.op(vm.IsZero, to, to, 0)
	}
}

var opposites = map[tree.Op]tree.Op{
	tree.Equal: tree.NotEqual, tree.NotEqual: tree.Equal,
	tree.Less: tree.GreaterEqual, tree.GreaterEqual: tree.Less,
	tree.Greater: tree.LessEqual, tree.LessEqual: tree.Greater,
}

// branch jumps if a test comes out one way, and else goes on.
func (f *emitter) branch(e *tree.Expr, to *label, when bool) {
	top, outer := f.top, f.at(e)
	switch {
	case e.Op == tree.Constant:
		if (e.Int != 0) == when {
			f.goTo(to)
		}
	case e.Op == tree.Not:
		f.branch(e.X, to, !when)
	case e.Op == tree.And || e.Op == tree.Or:
		decides := e.Op == tree.Or
		past := to
		if decides != when {
			past = f.newLabel()
		}
		f.branch(e.X, past, decides)
		if f.maybe(func() { f.branch(e.Y, to, when) }); past != to {
			f.mark(past)
		}
	case e.Op.IsComparison() && !e.X.Type.IsFloating() && !e.X.Type.IsWide():
		f.branchOnComparison(e, to, when)
	case f.isInlined(e) && soleResult(e.Function) != nil && !f.isTesting:
		f.inlineTest(e, to, when)
	default:
		f.branchOnValue(e, to, when)
	}
	f.top, f.site.Span = top, outer
}

func (f *emitter) branchOnValue(e *tree.Expr, to *label, when bool) {
	if e.Op == tree.Convert && !e.X.Type.IsFloating() && !e.X.Type.IsWide() {
		e = e.X
	}
	in := vm.Instruction{Op: vm.JumpIfZero, A: f.value(e)}
	if f.noteTest(e, in.A); when {
		in.Op = vm.JumpIfNotZero
	}
	f.jump(in, to)
}

var jumps = map[vm.Op]vm.Op{
	vm.Equal: vm.JumpEqual, vm.NotEqual: vm.JumpNotEqual, vm.Less: vm.JumpLess, vm.LessEqual: vm.JumpLessEqual,
	vm.LessUnsigned: vm.JumpLessUnsigned, vm.LessEqualUnsigned: vm.JumpLessEqualUnsigned,
}

func (f *emitter) branchOnComparison(e *tree.Expr, to *label, when bool) {
	op := e.Op
	if !when {
		op = opposites[op]
	}
	var x, y register
	isImmediate := isSmall(e.Y) && (op <= tree.NotEqual || !e.X.Type.Stored().IsUnsigned())
	if isImmediate {
		x = f.value(e.X)
		f.noteOperand(e.X, x)
		f.noteOperand(e.Y, 0)
	} else {
		x, y = f.operands(e)
	}
	if f.isTesting {
		f.extra(func() {
			if isImmediate {
				y = f.value(e.Y)
			}
			outcome := f.fresh()
			f.compareRegisters(e, outcome, x, y)
			f.noteTest(e, outcome)
		})
	}
	if !isImmediate {
		op, x, y = turned(op, x, y)
		f.jump(vm.Instruction{Op: jumps[opFor(op, e.X.Type)], A: x, B: y}, to)
		return
	}
	in := vm.Instruction{A: x, L: int32(e.Y.Int)}
	if op == tree.LessEqual || op == tree.Greater {
		in.L++
	}
	in.Op = [...]vm.Op{vm.JumpEqualL, vm.JumpNotEqualL, vm.JumpLessL, vm.JumpLessL, vm.JumpGreaterEqualL, vm.JumpGreaterEqualL}[op-tree.Equal]
	f.jump(in, to)
}
