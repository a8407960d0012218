package compile

import (
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/vm"
)

// value is a register that has a scalar: a variable's own, or a fresh one.
func (f *emitter) value(e *tree.Expr) register {
	switch {
	case e.Op == tree.Load && e.X.Op == tree.Name && f.homeOf(e.X.Variable).Where == InRegister:
		home := f.homeOf(e.X.Variable)
		f.blaming(e, func() { f.checkSet(home) })
		return home.Register
	case f.hasSteps() && f.readsRegister(e):
		return f.place(e.X).home.Register
	case e.Op == tree.Current:
		return f.current.home.Register
	case e.Op == tree.Convert && isSameBits(e.X.Type, e.Type):
		return f.value(e.X)
	case e.Op == tree.Bind:
		return f.addressOf(f.inMemory(e))
	case e.Op == tree.Call && !f.isInlined(e):
		outer := f.at(e)
		r := f.call(e, place{}, false)
		f.site.Span, f.top = outer, int(r)+1
		return r
	}
	r := f.fresh()
	f.valueTo(e, r)
	return r
}

// valueTo writes to the register only once it has read all that it needs, so that may be an operand too.
func (f *emitter) valueTo(e *tree.Expr, to register) {
	top, outer := f.top, f.at(e)
	switch op := e.Op; {
	case op == tree.Constant:
		f.constant(to, e.Int)
	case op == tree.Load:
		f.loadTo(e, to)
	case op == tree.Convert:
		f.convert(e, to)
	case op.IsComparison():
		f.compare(e, to)
	case op.IsArithmetic():
		f.arithmetic(e, to)
	case op == tree.Negate || op == tree.Complement:
		f.negate(e, to)
	case op == tree.Not:
		f.op(vm.IsZero, to, f.value(e.X), 0)
	case op == tree.And || op == tree.Or:
		f.choose(&tree.Expr{X: e, Y: &tree.Expr{Int: 1}, Z: &tree.Expr{}}, func(arm *tree.Expr) { f.constant(to, arm.Int) })
	case op == tree.Choose:
		f.choose(e, func(arm *tree.Expr) { f.valueTo(arm, to) })
	case op == tree.Call || op == tree.CallVirtual || op == tree.CallPointer || op == tree.Native:
		f.call(e, inRegister(to), false)
	default:
		f.otherValueTo(e, to)
	}
	f.top, f.site.Span = top, outer
}

func (f *emitter) otherValueTo(e *tree.Expr, to register) {
	switch e.Op {
	case tree.Current:
		f.move(to, f.current.home.Register)
	case tree.PostUpdate:
		_, old := f.update(e, true)
		f.move(to, old)
	case tree.Address:
		f.addressTo(f.placeWithin(e.X, false), to)
	case tree.Bind:
		f.addressTo(f.inMemory(e), to)
	case tree.Advance:
		f.addressTo(f.pointee(e), to)
	case tree.Distance:
		difference := f.fresh()
		f.op(vm.Subtract, difference, f.value(e.X), f.value(e.Y))
		f.op(vm.DivideLong, to, difference, f.value(e.Z))
	case tree.Comma:
		f.effect(e.X)
		f.valueTo(e.Y, to)
	case tree.Let:
		f.let(e)
		f.valueTo(e.Y, to)
	case tree.FunctionAddress:
		f.constant(to, int64(f.functionNumber(e.Function)))
	case tree.TypeNumber:
		f.constant(to, int64(f.typeNumber(e.Of)))
	case tree.ClassNumber:
		f.constant(to, int64(f.classNumber(e.Of)))
	case tree.Place:
		f.move(to, f.construct(e))
	case tree.Destroy:
		f.destroy(f.place(e.X), e.X.Type, e.Y)
	case tree.Throw:
		f.throw(e)
	}
}

func (f *emitter) loadTo(e *tree.Expr, to register) {
	switch source := e.X; source.Op {
	case tree.Let:
		f.let(source)
		f.loadTo(&tree.Expr{Op: tree.Load, Type: e.Type, X: source.Y}, to)
	case tree.Assign:
		_, value := f.assign(source)
		f.move(to, value)
	case tree.Update:
		_, value := f.update(source, false)
		f.move(to, value)
	default:
		p := f.place(source)
		f.noteAccess(Reads, source, p)
		f.load(p, e.Type, to)
	}
}

// construct is the work of a placement new, and gives the pointer.
func (f *emitter) construct(e *tree.Expr) register {
	pointer := f.value(e.X)
	if e.Y != nil {
		f.initialize(place{base: pointer}, e.Y)
		if e.X.Op == tree.Address {
			f.noteAccess(Writes, e.X.X, place{base: pointer})
		}
	}
	return pointer
}

func (f *emitter) throw(e *tree.Expr) {
	if e.X == nil {
		f.opK(vm.Throw, 0, 0, -1)
		return
	}
	object, destructor := f.value(e.X), f.fresh()
	if f.constant(destructor, 0); e.Y != nil {
		f.valueTo(e.Y, destructor)
	}
	f.opK(vm.Throw, object, destructor, f.typeNumber(e.Of))
}

// effect works an expression out for what it does.
func (f *emitter) effect(e *tree.Expr) {
	top, outer := f.top, f.at(e)
	switch {
	case e.Op == tree.Nothing || e.Op == tree.Constant:
	case e.Op == tree.PostUpdate:
		f.update(e, false)
	case e.Op == tree.Comma:
		f.effect(e.X)
		f.effect(e.Y)
	case e.Op == tree.Let:
		f.let(e)
		f.effect(e.Y)
	case e.Op == tree.Choose:
		f.choose(e, f.effect)
	case e.Op == tree.Deref:
		f.effect(e.X)
	case e.IsPlace() || e.Type.IsLarge():
		f.place(e)
	case e.Op == tree.Call || e.Op == tree.CallVirtual || e.Op == tree.CallPointer:
		f.call(e, inRegister(f.fresh()), true)
	default:
		f.value(e)
	}
	f.top, f.site.Span = top, outer
}

// isSameBits reports whether a conversion leaves a register as it is.
func isSameBits(from, to *tree.Type) bool {
	a, b := from.Stored(), to.Stored()
	switch {
	case from.IsWide() || to.IsWide():
		return false
	case a == b || a == tree.Float && b == tree.Double:
		return true
	case from.IsFloating() || to.IsFloating() || b == tree.Bool:
		return false
	}
	return to.Size() == 8 || a == tree.Bool || to.Size() > from.Size() && (a.IsUnsigned() || !b.IsUnsigned())
}

func (f *emitter) convert(e *tree.Expr, to register) {
	from, kind := e.X.Type, e.Type.Stored()
	switch {
	case isSameBits(from, e.Type):
		f.valueTo(e.X, to)
	case from.IsWide():
		f.move(to, f.wide(e, to))
	case kind == tree.Bool && from.IsFloating():
		isZero := f.fresh()
		f.constant(isZero, 0)
		f.op(vm.EqualFloat, isZero, f.value(e.X), isZero)
		f.op(vm.IsZero, to, isZero, 0)
	case kind == tree.Bool:
		f.op(vm.IsNotZero, to, f.value(e.X), 0)
	case from.IsFloating() && kind == tree.Float:
		f.op(vm.ToSingle, to, f.value(e.X), 0)
	case from.IsFloating():
		f.opK(vm.FromFloat, to, f.value(e.X), int32(kind))
	case kind == tree.Double && (from.Size() < 8 || !from.Stored().IsUnsigned()):
		f.op(vm.LongToDouble, to, f.value(e.X), 0)
	case e.Type.IsFloating():
		f.emit(vm.Instruction{Op: vm.ToFloat, A: to, B: f.value(e.X), K: int32(from.Stored()), L: int32(kind)})
	default:
		f.wrap(to, f.value(e.X), kind)
	}
}

func (f *emitter) wrap(to, from register, kind tree.Kind) {
	op := vm.ExtendSigned
	if kind.IsUnsigned() {
		op = vm.ExtendUnsigned
	}
	f.opK(op, to, from, int32(64-8*kind.Type().Size()))
}
