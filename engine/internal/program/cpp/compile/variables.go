package compile

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/preprocess"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/vm"
)

// Where says how a variable is found.
type Where uint8

// The ways.
const (
	InRegister Where = iota
	Pointed          // by its register, at the offset Index
	InStatic         // number Index
)

// Home is where a variable lives, and for which of its function's instructions.
type Home struct {
	Variable *tree.Variable
	Where    Where
	Register uint16
	Index    int
	Flag     uint16 // if it is not 0, the register that says whether it has been set
	From, To int32
}

func (f *emitter) homeOf(v *tree.Variable) *Home {
	if v.IsGlobal {
		return f.statics[v]
	}
	if f.homes[v] == nil { // a length in a type that has outlived its function
		f.fail(preprocess.Unsupported.With(words.Phrase(v.Type.String() + "[…]")))
		return &Home{Variable: v}
	}
	return f.homes[v]
}

// isShown reports whether a variable of the function at hand is the author's.
func (f *emitter) isShown(v *tree.Variable) bool { return v.Name != "" && !f.function.IsLibrary }

func (f *emitter) needsMemory(v *tree.Variable) bool {
	return v.Type.IsLarge() || f.addressedIn(f.function)[v]
}

// house finds room for a local. One of the author's that needs memory gets a block of its own, for its bounds.
func (f *emitter) house(v *tree.Variable, size *tree.Expr, isUnset bool) *Home {
	home := &Home{Variable: v}
	f.homes[v] = home
	switch {
	case v == f.function.Returned:
		home.Where, home.Register, home.Index = Pointed, f.result.base, int(f.result.offset)
	case !f.needsMemory(v):
		home.Register = f.fresh()
	case !f.isShown(v) && size == nil:
		home.Where, home.Register, home.Index = Pointed, f.scratch, int(f.temporary(v.Type).offset)
	default:
		home.Where, home.Register = Pointed, f.fresh()
		in := vm.Instruction{Op: vm.Allocate, A: home.Register, K: narrow(v.Type.Size()), L: f.localNumber(v)}
		if size != nil {
			f.valueTo(size, home.Register)
			in.Op, in.B = vm.Vary, home.Register
		}
		if isUnset {
			in.C = 1
		}
		f.emit(in)
		f.pushCleanup(func() { f.op(vm.Release, home.Register, 0, 0) })
	}
	return home
}

// receive makes a parameter of the register that its argument is in.
func (f *emitter) receive(v *tree.Variable, argument register) {
	home := &Home{Variable: v, Register: argument}
	switch {
	case v.Type.IsLarge():
		home.Where = Pointed
	case f.needsMemory(v):
		home = f.house(v, nil, false)
		f.store(f.placeOfHome(home), v.Type, argument)
	}
	f.homes[v] = home
	f.show(home)
}

func (f *emitter) show(home *Home) {
	if !f.function.IsLibrary {
		home.From = f.pc()
		f.shown = append(f.shown, home)
	}
}

// houseEarly is for a block in which a jump may pass over declarations.
func (f *emitter) houseEarly(block *tree.Stmt) {
	for _, v := range block.Variables {
		if v.IsGlobal || v.Type.IsVarying() {
			continue
		}
		if home := f.house(v, nil, true); home.Where == InRegister {
			f.startUnset(home)
		}
	}
}

func (f *emitter) startUnset(home *Home) {
	f.constant(home.Register, 0)
	if f.isShown(home.Variable) {
		if home.Flag == 0 {
			home.Flag = f.fresh()
		}
		f.constant(home.Flag, 0)
		delete(f.known, home.Variable)
	}
}

func (f *emitter) declare(s *tree.Stmt) {
	v := s.Variable
	if v.IsGlobal {
		f.declareStatic(s)
		return
	}
	home := f.homes[v]
	isFresh := home == nil || s.Size != nil
	if isFresh {
		home = f.house(v, s.Size, s.Expr.MayLeaveUnset())
	}
	init := s.Expr
	if isFresh && home.Where == Pointed && home.Register != f.scratch && v != f.function.Returned {
		init = withoutClearing(init)
	}
	isBuiltByAuthor := init != nil && init.Op == tree.Construct && !init.Function.IsLibrary
	if isBuiltByAuthor {
		f.announce(home)
	}
	if s.Expr == nil && home.Where == InRegister {
		f.startUnset(home)
	} else if init != nil {
		f.full(init, func() { f.telling(init, func() { f.initialize(f.placeOfHome(home), init) }) })
	}
	if !isBuiltByAuthor {
		f.announce(home)
	}
	if v.Type.Destructor() != nil {
		destroy := func() { f.destroy(f.placeOfHome(home), v.Type, nil) }
		if v == f.function.Returned {
			f.pushUndo(destroy)
		} else {
			f.pushCleanup(destroy)
		}
	}
}

// announce shows a variable from here on.
func (f *emitter) announce(home *Home) {
	if f.show(home); f.isShown(home.Variable) {
		f.note(Note{Kind: Sets, Variable: home.Variable})
	}
}

func (f *emitter) declareStatic(s *tree.Stmt) {
	home := f.statics[s.Variable]
	if init := withoutClearing(s.Expr); init != nil {
		f.full(init, func() { f.initialize(f.placeOfHome(home), init) })
		if !s.Variable.IsLibrary {
			f.note(Note{Kind: Sets, Variable: s.Variable})
		}
	}
}

// withoutClearing is an initializer for memory that is all zeros already. Not touching that keeps snapshots small.
func withoutClearing(init *tree.Expr) *tree.Expr {
	switch {
	case init == nil || init.Op == tree.Zero:
		return nil
	case init.Op == tree.Parts && init.X != nil:
		bare := *init
		bare.X = nil
		return &bare
	}
	return init
}

// maybe writes code that a run can pass over, so what it sets is not known to be set after it.
func (f *emitter) maybe(write func()) {
	mark := len(f.learnt)
	write()
	for _, v := range f.learnt[mark:] {
		delete(f.known, v)
	}
	f.learnt = f.learnt[:mark]
}

func (f *emitter) checkSet(home *Home) {
	if home.Flag != 0 && !f.known[home.Variable] {
		f.op(vm.CheckSet, home.Flag, 0, 0)
	}
}

func (f *emitter) markSet(home *Home) {
	if home.Flag != 0 && !f.known[home.Variable] {
		f.constant(home.Flag, 1)
		f.known[home.Variable] = true
		f.learnt = append(f.learnt, home.Variable)
	}
}
