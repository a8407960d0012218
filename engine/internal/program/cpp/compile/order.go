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

// makerOf looks through the temporary that a struct is assigned from.
func makerOf(e *tree.Expr) *tree.Expr {
	for e.Op == tree.Load || e.Op == tree.Deref && e.X.Op == tree.Bind || e.Op == tree.Bind {
		e = e.X
	}
	if e.Op == tree.Temporary {
		return e.X
	}
	return e
}

// findsPlaceBeforeCall reports whether a[i] = f(x) finds a[i] after x, but before the call.
func (f *emitter) findsPlaceBeforeCall(target, call *tree.Expr) bool {
	return f.hasSteps() && !f.isInlined(call) && (f.Source.IsC || !target.HasEffects) && !isAssignedByCall(target)
}

// findsPlaceBeforeParts reports whether a[i++] = {i, 0} finds a[i++] first. It does for a plain struct.
func (f *emitter) findsPlaceBeforeParts(target, parts *tree.Expr) bool {
	changesRegister := false
	parts.Walk(func(e *tree.Expr) {
		if (e.Op == tree.Update || e.Op == tree.PostUpdate) && e.X.Op == tree.Name && !e.X.Variable.IsGlobal {
			changesRegister = true
		}
	})
	isSeen := target.HasEffects || parts.HasEffects && !changesRegister
	return isSeen && f.hasSteps() && !f.Source.IsC && target.Type.Kind == tree.Record && target.Op != tree.Name
}

// isAssignedByCall reports whether GCC assigns to a place with a function, which takes the value first.
func isAssignedByCall(target *tree.Expr) bool {
	return target.Type.Kind == tree.Record && target.Type.Class.IsLibrary && target.Type.Class.Name != "array"
}

// parts initializes each in turn, but for those arguments of "..." that are read as the call is made.
func (f *emitter) parts(whole place, parts []*tree.Expr) {
	var late []*tree.Expr
	depth := len(f.cleanups)
	// A temporary's cleanup outlasts the parts, so it must not lie above theirs.
	mayUndo := f.Source.HasTry && !slices.ContainsFunc(parts, hasMortals)
	for i, part := range parts {
		if part.X.IsLate && f.readsRegister(part.X) {
			f.effect(part.X)
			late = append(late, part)
		} else {
			f.initialize(whole.plus(part.Int), part.X)
		}
		if mayUndo && i+1 < len(parts) && f.mustUndo(part.Type) && !part.Type.IsVarying() {
			f.pushUndo(func() { f.destroy(whole.plus(part.Int), part.Type, nil) })
		}
	}
	if mayUndo {
		f.dropCleanups(depth)
	}
	for _, part := range late {
		f.store(whole.plus(part.Int), part.Type, f.homeOf(rootOf(part.X.X)).Register)
	}
}
