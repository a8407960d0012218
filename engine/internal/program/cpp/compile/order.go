package compile

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// This file has GCC's choices where the language leaves an order open.

// readsRegister reports whether an expression is i, ++i or i = 1, for a local whose address is never taken.
// GCC makes no copy of such a variable, so an operation sees what later operands have done to it.
func (f *emitter) readsRegister(e *tree.Expr) bool {
	if e.Op != tree.Load {
		return false
	}
	if e = e.X; e.Op == tree.Update || e.Op == tree.Assign {
		e = e.X
	}
	return e.Op == tree.Name && f.homeOf(e.Variable).Where == InRegister
}

// takesRightFirst reports whether GCC turns an operation round: a plain variable goes last, and -a + b is b - a.
func takesRightFirst(e *tree.Expr) bool {
	commutes := e.Op.IsComparison() || slices.Contains([]tree.Op{tree.Add, tree.Multiply, tree.BitAnd, tree.BitOr, tree.BitXor}, e.Op)
	isPlain := e.X.Op == tree.Load && e.X.X.Op == tree.Name
	return e.Y.HasEffects && (commutes && isPlain || e.Op == tree.Add && e.X.Op == tree.Negate && e.Y.Op != tree.Negate)
}

// isOneOperation reports whether a value takes a single operation on registers.
// In C that comes after the place is found, so a[i++] = i + 1 sees the new i.
func (f *emitter) isOneOperation(e *tree.Expr) bool {
	isReady := func(e *tree.Expr) bool { return e.Op == tree.Constant || f.readsRegister(unconverted(e)) }
	switch {
	case e.HasEffects:
		return false
	case e.Op.IsArithmetic():
		return isReady(e.X) && isReady(e.Y)
	case e.Op == tree.Load && e.X.Op == tree.Element:
		return e.X.X.Op == tree.Name && isReady(e.X.Y)
	}
	return isReady(e)
}

// parts initializes each in turn, but for those arguments of "..." that are read as the call is made.
func (f *emitter) parts(whole place, parts []*tree.Expr) {
	var late []*tree.Expr
	for _, part := range parts {
		if part.X.IsLate && f.readsRegister(part.X) {
			f.effect(part.X)
			late = append(late, part)
		} else {
			f.initialize(whole.plus(part.Int), part.X)
		}
	}
	for _, part := range late {
		f.store(whole.plus(part.Int), part.Type, f.homeOf(rootOf(part.X.X)).Register)
	}
}
