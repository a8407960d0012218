package compile

import (
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/vm"
)

// assign gives the place, and the register that has the value if that is a scalar.
func (f *emitter) assign(e *tree.Expr) (p place, value register) {
	switch {
	case e.Type.IsLarge():
		p = f.assignLarge(e)
	case e.X.Op == tree.Name && f.homeOf(e.X.Variable).Where == InRegister:
		p = f.place(e.X)
		f.telling(e.Y, func() { f.initialize(p, e.Y) })
		value = p.home.Register
	case e.Y.Op == tree.Call && f.findsPlaceBeforeCall(e.X, e.Y):
		p = place{base: f.fresh()}
		f.beforeCall[e.Y] = func() { f.addressTo(f.place(e.X), p.base) }
		f.telling(e.Y, func() { value = f.value(e.Y) })
		f.blaming(e.X, func() { f.store(p, e.Type, value) })
	case f.Source.IsC && f.hasSteps() && e.X.HasEffects && f.isOneOperation(e.Y):
		p = f.place(e.X)
		f.telling(e.Y, func() { value = f.value(e.Y) })
		f.blaming(e.X, func() { f.store(p, e.Type, value) })
	default:
		f.telling(e.Y, func() { value = f.steady(e.Y, e.X) })
		p = f.place(e.X)
		f.blaming(e.X, func() { f.store(p, e.Type, value) })
	}
	f.noteAccess(Writes, e.X, p)
	return p, value
}

func (f *emitter) assignLarge(e *tree.Expr) (p place) {
	var from register
	spill := func() { f.telling(e.Y, func() { from = f.spill(e.Y) }) }
	switch made := makerOf(e.Y); {
	case made.Op == tree.Call && f.findsPlaceBeforeCall(e.X, made):
		p = place{base: f.fresh()}
		f.beforeCall[made] = func() { f.addressTo(f.place(e.X), p.base) }
		spill()
	case made.Op == tree.Parts && f.findsPlaceBeforeParts(e.X, made):
		p = place{base: f.fresh()}
		f.addressTo(f.place(e.X), p.base)
		spill()
	default:
		spill()
		p = f.place(e.X)
	}
	f.blaming(e.X, func() { f.copy(p, from, e.Type) })
	return p
}

// steady is a value in a register that a later expression cannot change.
func (f *emitter) steady(e, later *tree.Expr) register {
	isChanged := false
	later.Walk(func(part *tree.Expr) {
		isChanged = isChanged || part.Op == tree.Update || part.Op == tree.PostUpdate || part.Op == tree.Assign
	})
	if !isChanged {
		return f.value(e)
	}
	r := f.fresh()
	f.valueTo(e, r)
	return r
}

func (f *emitter) blaming(e *tree.Expr, write func()) {
	outer := f.at(e)
	write()
	f.site.Span = outer
}

// update gives the place, and a register with the new value, or with the old one if that is wanted.
func (f *emitter) update(e *tree.Expr, wantsOld bool) (p place, value register) {
	outer := f.current
	if p = f.place(e.X); !p.isRegister() {
		f.noteAccess(Reads, e.X, p)
	}
	switch {
	case e.Type.IsWide():
		p = f.unindexed(p)
		f.current = p
		f.copy(p, f.spill(e.Y), e.Type)
	case p.isRegister():
		f.blaming(e.X, func() { f.checkSet(p.home) })
		if value = p.home.Register; wantsOld {
			value = f.fresh()
			f.move(value, p.home.Register)
		}
		f.current = inRegister(p.home.Register)
		f.tellingUpdate(e, func() { f.valueTo(e.Y, p.home.Register) })
		f.markSet(p.home)
	default:
		old, changed := f.fresh(), f.fresh()
		f.blaming(e.X, func() { f.load(p, e.Type, old) })
		f.current = inRegister(old)
		f.tellingUpdate(e, func() { f.valueTo(e.Y, changed) })
		f.blaming(e.X, func() { f.store(p, e.Type, changed) })
		if value = changed; wantsOld {
			value = old
		}
	}
	f.current = outer
	f.noteAccess(Writes, e.X, p)
	return p, value
}

// spill is a register that points to a large value.
func (f *emitter) spill(e *tree.Expr) register {
	switch e.Op {
	case tree.Load:
		p := f.place(e.X)
		f.noteAccess(Reads, e.X, p)
		return f.addressOf(p)
	case tree.Current:
		return f.addressOf(f.current)
	}
	p := f.temporary(e.Type)
	f.initialize(p, e)
	return f.addressOf(p)
}

func isEmpty(t *tree.Type) bool {
	for class := t.Class; class != nil; class = class.Base {
		if len(class.Fields) > 0 {
			return false
		}
	}
	return t.Kind == tree.Record
}

func (f *emitter) copy(to place, from register, t *tree.Type) {
	if top := f.top; !isEmpty(t) { // an empty base shares its byte with what follows
		f.opK(vm.Copy, f.addressOf(to), from, narrow(t.Size()))
		f.top = top
	}
}

// initialize gives a place its first value.
func (f *emitter) initialize(p place, e *tree.Expr) {
	top, outer := f.top, f.at(e)
	switch {
	case e.Op == tree.Nothing:
	case p.isRegister():
		f.valueTo(e, p.home.Register)
		f.markSet(p.home)
	case !e.Type.IsLarge():
		f.store(p, e.Type, f.value(e))
	default:
		f.initializeLarge(f.unindexed(p), e)
	}
	f.top, f.site.Span = top, outer
}

func (f *emitter) initializeLarge(p place, e *tree.Expr) {
	switch e.Op {
	case tree.Zero:
		f.clear(p, e)
	case tree.Parts:
		if e.Variable != nil {
			f.homes[e.Variable] = &Home{Variable: e.Variable, Register: f.addressOf(p)}
		}
		if e.X != nil {
			f.initialize(p, e.X)
		}
		f.parts(p, e.Arguments)
	case tree.Repeat:
		f.repeat(p, e)
	case tree.Load, tree.Current:
		f.copy(p, f.spill(e), e.Type)
	case tree.Call, tree.CallVirtual, tree.CallPointer, tree.Construct:
		f.call(e, p, false)
	case tree.Choose:
		f.choose(e, func(arm *tree.Expr) { f.initialize(p, arm) })
	case tree.Comma:
		f.effect(e.X)
		f.initialize(p, e.Y)
	case tree.Let:
		f.let(e)
		f.initialize(p, e.Y)
	case tree.PostUpdate:
		f.postUpdateWide(p, e)
	default:
		f.wide(e, f.addressOf(p))
	}
}

func (f *emitter) postUpdateWide(result place, e *tree.Expr) {
	outer := f.current
	p := f.unindexed(f.place(e.X))
	f.copy(result, f.addressOf(p), e.Type)
	f.current = p
	f.copy(p, f.spill(e.Y), e.Type)
	f.current = outer
	f.noteAccess(Writes, e.X, p)
}

func (f *emitter) clear(p place, e *tree.Expr) {
	const word, mostStores = 8, 4
	switch size := e.Type.Size(); {
	case isEmpty(e.Type):
	case e.Y != nil:
		first := f.fresh()
		f.addressTo(p, first)
		f.valueTo(e.Y, f.fresh())
		f.opK(vm.CallNative, first, 0, f.nativeNumber("_clear"))
	case size%word == 0 && size <= mostStores*word:
		zero := f.fresh()
		f.constant(zero, 0)
		for offset := 0; offset < size; offset += word {
			f.access(vm.Store64, zero, p.plus(int64(offset)))
		}
	default:
		f.opK(vm.Clear, f.addressOf(p), 0, narrow(size))
	}
}

func (f *emitter) repeat(p place, e *tree.Expr) {
	cursor, left := f.fresh(), f.fresh()
	f.addressTo(p, cursor)
	f.valueTo(e.Y, left)
	depth := len(f.cleanups)
	if f.mustUndo(e.X.Type) {
		first := f.fresh()
		f.move(first, cursor)
		f.pushUndo(func() { f.destroyDown(cursor, first, e.X.Type) })
	}
	turn, done := f.newLabel(), f.newLabel()
	f.mark(turn)
	f.jump(vm.Instruction{Op: vm.JumpLessL, A: left, L: 1}, done)
	f.full(e.X, func() { f.initialize(place{base: cursor}, e.X) })
	f.opK(vm.AddK, cursor, cursor, narrow(e.X.Type.Size()))
	f.opK(vm.AddK, left, left, -1)
	f.op(vm.Tick, 0, 0, 0)
	f.goTo(turn)
	f.mark(done)
	f.dropCleanups(depth)
}

// wide carries out an operation on numbers of 16 bytes, whose result goes to an address if it is one too.
func (f *emitter) wide(e *tree.Expr, to register) register {
	first := f.fresh()
	f.move(first, to)
	x, y, op, kind := f.fresh(), f.fresh(), f.fresh(), f.fresh()
	operand := func(e *tree.Expr, to register) {
		if e.Type.IsWide() {
			f.move(to, f.spill(e))
		} else {
			f.valueTo(e, to)
		}
	}
	operand(e.X, x)
	native := "_wide_operate"
	switch {
	case e.Op == tree.Convert:
		native = "_wide_convert"
		f.constant(y, int64(e.X.Type.Stored()))
		f.constant(op, int64(e.Type.Stored()))
	case e.Y == nil:
		f.move(y, x)
	default:
		operand(e.Y, y)
	}
	if e.Op != tree.Convert {
		f.constant(op, int64(e.Op))
		f.constant(kind, int64(e.X.Type.Kind))
	}
	f.opK(vm.CallNative, first, 0, f.nativeNumber(native))
	return first
}
