package compile

import (
	"math/bits"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/vm"
)

// place is where a value is: in a variable's register, or at base + index × scale + offset.
type place struct {
	home          *Home // for a register, or for a whole static
	base, index   register
	scale, offset int32
	isLibrary     bool // it has come from a container
	isItem        bool // it is v[i], for a vector
}

func inRegister(r register) place { return place{home: &Home{Register: r}} }

func (p place) isRegister() bool { return p.home != nil && p.home.Where == InRegister }

func (f *emitter) placeOfHome(home *Home) place {
	if home.Where == Pointed {
		return place{base: home.Register, offset: narrow(home.Index)}
	}
	return place{home: home}
}

// based is the same place, with its base in a register.
func (f *emitter) based(p place) place {
	if p.home == nil {
		return p
	}
	base := f.fresh()
	f.constant(base, int64(vm.StaticPointer(p.home.Index)))
	return place{base: base, offset: p.offset}
}

// unindexed is the same place, with only a base and an offset.
func (f *emitter) unindexed(p place) place {
	if p = f.based(p); p.scale == 0 {
		return p
	}
	return place{base: f.addressOf(p), isLibrary: p.isLibrary, isItem: p.isItem}
}

func (p place) plus(offset int64) place {
	p.offset = narrow(int(p.offset) + int(offset))
	return p
}

func (f *emitter) addressTo(p place, to register) {
	switch {
	case p.home != nil:
		f.constant(to, int64(vm.Moved(vm.StaticPointer(p.home.Index), uint64(p.offset))))
	case p.scale != 0:
		f.access(vm.Index, to, p)
	case p.offset != 0:
		f.opK(vm.AddK, to, p.base, p.offset)
	default:
		f.move(to, p.base)
	}
}

func (f *emitter) addressOf(p place) register {
	if p.home == nil && p.scale == 0 && p.offset == 0 {
		return p.base
	}
	to := f.fresh()
	f.addressTo(p, to)
	return to
}

func (f *emitter) access(op vm.Op, a register, p place) {
	p = f.based(p)
	wasLibrary := f.site.IsLibrary
	f.site.IsLibrary, f.site.IsItem = wasLibrary || p.isLibrary, p.isItem
	f.emit(vm.Instruction{Op: op, A: a, B: p.base, C: p.index, K: p.offset, L: p.scale})
	f.site.IsLibrary, f.site.IsItem = wasLibrary, false
}

func loadOp(t *tree.Type) vm.Op {
	op := vm.LoadInt8 + 2*vm.Op(bits.Len(uint(t.Size()))-1)
	if op != vm.Load64 && (t.Stored().IsUnsigned() || t.Kind == tree.Float) {
		op++
	}
	return min(op, vm.Load64)
}

func (f *emitter) load(p place, t *tree.Type, to register) {
	top := f.top
	isWholeStatic := p.home != nil && p.offset == 0 && p.home.Variable != nil && p.home.Variable.Type.Size() == t.Size()
	switch op := loadOp(t); {
	case p.isRegister():
		f.checkSet(p.home)
		f.move(to, p.home.Register)
		return
	case isWholeStatic && op == vm.LoadInt32:
		f.opK(vm.LoadGlobalInt32, to, 0, vm.StaticBlock(p.home.Index))
	case isWholeStatic && op == vm.Load64:
		f.opK(vm.LoadGlobal64, to, 0, vm.StaticBlock(p.home.Index))
	default:
		f.access(op, to, p)
	}
	if f.top = top; t.Kind == tree.Float {
		f.op(vm.FromSingleBits, to, to, 0)
	}
}

func (f *emitter) store(p place, t *tree.Type, from register) {
	if p.isRegister() {
		f.move(p.home.Register, from)
		f.markSet(p.home)
		return
	}
	top := f.top
	if t.Kind == tree.Float {
		single := f.fresh()
		f.op(vm.ToSingleBits, single, from, 0)
		from = single
	}
	f.access(vm.Store8+vm.Op(min(bits.Len(uint(t.Size()))-1, 3)), from, p)
	f.top = top
}

// place works out where an lvalue is. The registers that it uses stay taken.
func (f *emitter) place(e *tree.Expr) place { return f.placeWithin(e, true) }

// placeWithin checks subscripts against their arrays' lengths if it is told to. An address may lie past the end.
func (f *emitter) placeWithin(e *tree.Expr, isChecked bool) (p place) {
	outer := f.at(e)
	switch e.Op {
	case tree.Name:
		p = f.placeOfHome(f.homeOf(e.Variable))
	case tree.Text:
		p = place{home: &Home{Where: InStatic, Index: f.textNumber(e.Text)}}
	case tree.Deref:
		p = f.pointee(e.X)
	case tree.Member:
		p = f.placeWithin(e.X, isChecked).plus(e.Int)
	case tree.Element:
		p = f.element(e, isChecked)
	case tree.Temporary:
		p = f.materialize(e)
	case tree.Assign:
		p, _ = f.assign(e)
	case tree.Update:
		p, _ = f.update(e, false)
	case tree.Comma:
		f.effect(e.X)
		p = f.placeWithin(e.Y, isChecked)
	case tree.Let:
		f.let(e)
		p = f.placeWithin(e.Y, isChecked)
	case tree.Choose:
		p = place{base: f.fresh()}
		f.choose(e, func(arm *tree.Expr) { f.addressTo(f.place(arm), p.base) })
	default:
		p = f.temporary(e.Type)
		f.initialize(p, e)
	}
	f.site.Span = outer
	return p
}

// pointee is the place that a pointer points to.
func (f *emitter) pointee(pointer *tree.Expr) place {
	switch {
	case pointer.Op == tree.Bind:
		return f.inMemory(pointer)
	case pointer.Op == tree.Convert && pointer.X.Type.Kind == tree.Pointer:
		return f.pointee(pointer.X)
	case pointer.Op == tree.Advance:
		return f.indexed(f.pointee(pointer.X), pointer.Y, pointer.Z)
	case f.isInlined(pointer) && soleResult(pointer.Function) != nil:
		return f.inlinePlace(pointer)
	}
	return place{base: f.value(pointer), isLibrary: pointer.Op == tree.Call && pointer.Function.IsLibrary}
}

// inMemory is the place that a reference is bound to.
func (f *emitter) inMemory(bind *tree.Expr) place {
	p := f.place(bind.X)
	if bind.Type.Element.IsConst && bind.X.Type.Kind == tree.Record || bind.X.IsItem {
		f.noteAccess(Reads, bind.X, p)
	}
	return p
}

func (f *emitter) element(e *tree.Expr, isChecked bool) place {
	array := e.X.Type
	if array.Kind != tree.Array {
		return f.indexed(f.pointee(e.X), e.Y, e.Z)
	}
	p := f.placeWithin(e.X, isChecked)
	isWholeBlock := e.X.Op == tree.Name && e.Type.IsScalar() && (p.home != nil || p.base != f.scratch)
	isInside := e.Y.Op == tree.Constant && e.Y.Int >= 0 && e.Y.Int < int64(array.Count)
	hasNoLength := array.Length == nil && array.Count <= 1 && e.X.Op == tree.Member || array.Count == tree.Unsized && f.homes[array.Length] == nil
	if !isChecked || isWholeBlock || isInside || hasNoLength {
		return f.indexed(p, e.Y, e.Z)
	}
	base := f.fresh()
	start, index := f.addressOf(p), f.subscript(e.Y)
	if array.Length == nil && e.Z.Op == tree.Constant {
		f.emit(vm.Instruction{Op: vm.Element, A: base, B: start, C: index, K: narrow(array.Count), L: narrow(int(e.Z.Int))})
		f.top = int(base) + 1
		return place{base: base}
	}
	f.emit(vm.Instruction{Op: vm.Outside, A: base, B: start, C: index, K: int32(f.lengthOf(array))})
	return f.scaled(place{base: base}, index, e.Z)
}

func (f *emitter) subscript(index *tree.Expr) register {
	wasTelling := f.isTelling
	f.isTelling = false
	r := f.value(index)
	f.isTelling = wasTelling
	f.noteValue(Subscript, index, r)
	return r
}

func (f *emitter) indexed(p place, index, stride *tree.Expr) place {
	if p = f.unindexed(p); index.HasEffects && int(p.base) < f.top-1 && p.base != f.scratch { // the index may change the pointer
		held := f.fresh()
		f.move(held, p.base)
		p.base = held
	}
	return f.scaled(p, f.subscript(index), stride)
}

func (f *emitter) scaled(p place, index register, stride *tree.Expr) place {
	if stride.Op == tree.Constant {
		p.index, p.scale = index, narrow(int(stride.Int))
		return p
	}
	p.index, p.scale = f.fresh(), 1
	f.op(vm.Multiply, p.index, index, f.value(stride))
	return p
}

func (f *emitter) let(e *tree.Expr) {
	home := &Home{Variable: e.Variable}
	if e.Variable.Type.IsLarge() {
		home.Where, home.Register, home.Index = Pointed, f.scratch, int(f.temporary(e.Variable.Type).offset)
	} else {
		home.Register = f.fresh()
	}
	f.initialize(f.placeOfHome(home), e.X)
	f.homes[e.Variable] = home
}

// choose writes each arm of a ?: with a function.
func (f *emitter) choose(e *tree.Expr, arm func(*tree.Expr)) {
	top := f.top
	otherwise, end := f.newLabel(), f.newLabel()
	f.branch(e.X, otherwise, false)
	f.maybe(func() { arm(e.Y) })
	f.goTo(end)
	f.mark(otherwise)
	f.top = top
	f.maybe(func() { arm(e.Z) })
	f.mark(end)
	f.top = top
}
