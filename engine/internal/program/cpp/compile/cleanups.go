package compile

import (
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/vm"
)

// cleanup is something that must be done as a block or a full expression is left.
type cleanup struct {
	write   func()
	isUndo  bool  // only an exception does it
	landing int32 // where one went before
}

func (f *emitter) pushCleanup(write func()) { f.push(cleanup{write: write}) }

func (f *emitter) pushUndo(write func()) { f.push(cleanup{write: write, isUndo: true}) }

func (f *emitter) push(c cleanup) {
	c.landing = f.site.Landing
	activation, write := f.activation, c.write
	c.write = func() {
		outer, top := f.activation, f.top
		f.activation = activation
		write()
		f.activation, f.top = outer, top
	}
	if f.Source.HasTry {
		over := f.newLabel()
		f.goTo(over)
		pad := f.pc()
		c.write()
		f.unwind()
		f.mark(over)
		f.site.Landing = pad
	}
	f.cleanups = append(f.cleanups, c)
}

// unwind passes an exception on.
func (f *emitter) unwind() {
	if f.site.Landing == 0 {
		f.op(vm.Resume, 0, 0, 0)
	} else {
		f.opK(vm.Jump, 0, 0, f.site.Landing)
	}
}

// runCleanups is for a jump, after which the same ones are still due.
func (f *emitter) runCleanups(depth int) {
	landing := f.site.Landing
	for i := len(f.cleanups) - 1; i >= depth && f.failure == nil; i-- {
		if f.site.Landing = f.cleanups[i].landing; !f.cleanups[i].isUndo {
			f.cleanups[i].write()
		}
	}
	f.site.Landing = landing
}

func (f *emitter) dropCleanups(depth int) {
	if depth < len(f.cleanups) {
		f.site.Landing = f.cleanups[depth].landing
		f.cleanups = f.cleanups[:depth]
	}
}

func (f *emitter) popCleanups(depth int) {
	f.runCleanups(depth)
	f.dropCleanups(depth)
}

// mustUndo reports whether an object that is a part of another has to be ended if a later part throws.
func (f *emitter) mustUndo(t *tree.Type) bool {
	return f.Source.HasTry && t.Destructor() != nil && t.Destructor().Body != nil
}

func isMortal(e *tree.Expr) bool { return e.Op == tree.Temporary && e.Type.Destructor() != nil }

func hasMortals(e *tree.Expr) (has bool) {
	e.Walk(func(part *tree.Expr) { has = has || isMortal(part) })
	return has
}

// full writes a full expression, at whose end its temporaries die.
func (f *emitter) full(e *tree.Expr, write func()) {
	var extended []*tree.Expr
	e.Walk(func(part *tree.Expr) {
		if part.IsExtended {
			f.held[part] = f.temporary(part.Type)
			extended = append(extended, part)
		}
	})
	top, scratchTop, depth := f.top, f.scratchTop, len(f.cleanups)
	f.holdUncertain(e, false)
	write()
	f.popCleanups(depth)
	f.top, f.scratchTop = top, scratchTop
	for _, temporary := range extended {
		if where := f.held[temporary]; isMortal(temporary) {
			f.pushCleanup(func() { f.destroy(where, temporary.Type, nil) })
		}
	}
}

// holdUncertain gives each temporary that may not be made a register, which points to it once it is.
func (f *emitter) holdUncertain(e *tree.Expr, isUncertain bool) {
	if e.Op == tree.Repeat {
		return // each turn is a full expression
	}
	// Those of a test are held too, and those within another first, so that all end in the reverse of their making.
	forks := e.Op == tree.Choose || e.Op == tree.And || e.Op == tree.Or
	mayMake := forks && !isUncertain && (hasMortals(e.Y) || e.Z != nil && hasMortals(e.Z))
	e.Children(func(child *tree.Expr) { f.holdUncertain(child, isUncertain || mayMake) })
	if isUncertain && isMortal(e) && !e.IsExtended {
		pointer := f.fresh()
		f.held[e] = place{base: pointer}
		f.constant(pointer, 0)
		f.pushCleanup(func() {
			never := f.newLabel()
			f.jump(vm.Instruction{Op: vm.JumpIfZero, A: pointer}, never)
			f.destroy(place{base: pointer}, e.Type, nil)
			f.mark(never)
		})
	} else if !e.IsExtended {
		delete(f.held, e)
	}
}

func (f *emitter) materialize(e *tree.Expr) place {
	held, isHeld := f.held[e]
	where := held
	if !e.IsExtended || !isHeld {
		where = f.temporary(e.Type)
	}
	top := f.top
	f.initialize(where, e.X)
	f.top = top
	switch {
	case e.IsExtended && isHeld || !isMortal(e):
	case isHeld:
		f.addressTo(where, held.base)
	default:
		f.pushCleanup(func() { f.destroy(where, e.Type, nil) })
	}
	return where
}

// destroy ends an object, or some in a row, the last first.
func (f *emitter) destroy(object place, t *tree.Type, count *tree.Expr) {
	destructor := t.Destructor()
	if destructor == nil {
		return
	}
	top := f.top
	first := f.fresh()
	f.addressTo(object, first)
	if t.Kind != tree.Array && count == nil {
		f.callWith(destructor, first)
		f.top = top
		return
	}
	cursor := f.fresh()
	f.sizeTo(t, cursor)
	if count != nil {
		f.op(vm.Multiply, cursor, cursor, f.value(count))
	}
	f.op(vm.Add, cursor, cursor, first)
	f.destroyDown(cursor, first, t.Innermost())
	f.top = top
}

// destroyDown ends the objects before a cursor, which it moves back to the first.
func (f *emitter) destroyDown(cursor, first register, t *tree.Type) {
	turn, done := f.newLabel(), f.newLabel()
	f.mark(turn)
	f.jump(vm.Instruction{Op: vm.JumpLessEqualUnsigned, A: cursor, B: first}, done)
	f.opK(vm.AddK, cursor, cursor, -narrow(t.Size()))
	f.op(vm.Tick, 0, 0, 0)
	f.destroy(place{base: cursor}, t, nil)
	f.goTo(turn)
	f.mark(done)
}

func (f *emitter) sizeTo(t *tree.Type, to register) {
	if !t.IsVarying() {
		f.constant(to, int64(t.Size()))
		return
	}
	f.sizeTo(t.Element, to)
	f.op(vm.Multiply, to, to, f.lengthOf(t))
}

// lengthOf is a register that has an array's length.
func (f *emitter) lengthOf(array *tree.Type) register {
	if array.Length != nil {
		return f.homeOf(array.Length).Register
	}
	count := f.fresh()
	f.constant(count, int64(array.Count))
	return count
}
