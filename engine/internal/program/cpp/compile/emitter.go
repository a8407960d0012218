package compile

import (
	"cmp"
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/vm"
)

type register = uint16

// emitter writes one function.
type emitter struct {
	*compiler
	activation
	site    vm.Site // of the coming instructions
	own     *tree.Function
	shown   []*Home
	isExtra bool // they are only for the watcher

	pausedAt int32 // the last place at which a run can pause

	top, mostRegisters int
	scratch            register // points to the block for temporaries
	scratchTop         int
	scratchSize        int

	cleanups   []cleanup
	held       map[*tree.Expr]place // the temporaries that have been given room beforehand
	beforeCall map[*tree.Expr]func()
	depths     map[*tree.Stmt]int // of the cleanups, as each open block's current statement began
	labels     map[*tree.Label]*label
	known      map[*tree.Variable]bool // those declared without a value that surely have one
	learnt     []*tree.Variable
	current    place // what an Update's operand is in
	isTelling  bool  // a sentence will want the operands' values
	isTesting  bool  // and the comparison that decides
}

// activation is the function whose code is being written: the emitter's own, or one that is compiled into it.
type activation struct {
	function *tree.Function
	homes    map[*tree.Variable]*Home
	result   place
	exit     *label // nil for the emitter's own
	floor    int    // of the cleanups
	breaks   *label
	goesOn   *label
	nesting  int
}

type label struct {
	pc       int32
	isPlaced bool
	uses     []int32
	depth    int // of the cleanups there
}

func (f *emitter) fail(cause words.Phrase) {
	if f.failure == nil {
		at := f.own.At
		if f.own.IsLibrary {
			at = f.Source.Entry.At
		}
		f.failure = f.Source.Tokens[at].Fault(cause)
	}
}

func (f *emitter) pc() int32 { return int32(len(f.Watched)) }

func (f *emitter) emit(in vm.Instruction) {
	if len(f.Watched) > maxInstructions {
		f.fail(tooLarge)
	}
	if in.Op == vm.Step || in.Op == vm.Tick {
		f.pausedAt = f.pc()
	}
	f.Watched = append(f.Watched, in)
	f.IsExtra = append(f.IsExtra, f.isExtra)
	f.Sites = append(f.Sites, f.site)
}

// pace counts a very long statement as work, so that a loop round it can be interrupted.
func (f *emitter) pace() {
	const longestStretch = 128
	if f.pc()-f.pausedAt > longestStretch && !f.isExtra {
		f.op(vm.Tick, 0, 0, 0)
	}
}

func (f *emitter) op(op vm.Op, a, b, c register) { f.emit(vm.Instruction{Op: op, A: a, B: b, C: c}) }

func (f *emitter) opK(op vm.Op, a, b register, k int32) {
	f.emit(vm.Instruction{Op: op, A: a, B: b, K: k})
}

func (f *emitter) constant(to register, n int64) {
	f.emit(vm.Instruction{Op: vm.Constant, A: to, K: int32(n), L: int32(n >> 32)})
}

func (f *emitter) move(to, from register) {
	if to != from {
		f.op(vm.Move, to, from, 0)
	}
}

func (f *emitter) fresh() register {
	const room = 16 // for a native's arguments
	if f.top++; f.top > vm.MaxRegisters-room {
		f.fail(tooLarge)
		f.top = 1
	}
	f.mostRegisters = max(f.mostRegisters, f.top)
	return register(f.top - 1)
}

// at makes an expression the one that a mistake is blamed on, and gives what to go back to.
func (f *emitter) at(e *tree.Expr) token.Span {
	outer := f.site.Span
	if e.Span.To > 0 {
		f.site.Span = e.Span
	}
	return outer
}

func (f *emitter) newLabel() *label { return &label{depth: len(f.cleanups)} }

func (f *emitter) mark(l *label) {
	l.pc, l.isPlaced = f.pc(), true
	for _, use := range l.uses {
		f.Watched[use].K = l.pc
	}
}

func (f *emitter) jump(in vm.Instruction, to *label) {
	if in.K = to.pc; !to.isPlaced {
		to.uses = append(to.uses, f.pc())
	}
	f.emit(in)
}

func (f *emitter) goTo(to *label) { f.jump(vm.Instruction{Op: vm.Jump}, to) }

// narrow keeps a size in range. No block is large enough for the difference to show.
func narrow(n int) int32 { return int32(min(max(n, math.MinInt32), math.MaxInt32)) }

// temporary finds room for an object until the caller resets scratchTop.
func (f *emitter) temporary(t *tree.Type) place {
	offset := (f.scratchTop + 7) &^ 7
	f.scratchTop = offset + t.Size()
	f.scratchSize = max(f.scratchSize, f.scratchTop, 1)
	return place{base: f.scratch, offset: narrow(offset)}
}

func (c *compiler) write(number int) {
	own := c.Functions[number].Function
	f := &emitter{
		compiler:   c,
		activation: activation{function: own, homes: map[*tree.Variable]*Home{}},
		site:       vm.Site{IsLibrary: own.IsLibrary, IsQuiet: own.IsQuiet},
		own:        own,
		pausedAt:   int32(len(c.Watched)),
		held:       map[*tree.Expr]place{},
		beforeCall: map[*tree.Expr]func(){},
		depths:     map[*tree.Stmt]int{},
		labels:     map[*tree.Label]*label{},
		known:      map[*tree.Variable]bool{},
	}
	c.Functions[number].Entry = f.pc()
	if own.IsNative {
		f.opK(vm.CallNative, 0, 0, f.nativeNumber(own.Name))
		f.op(vm.Return, 0, 0, 0)
	} else {
		f.body()
	}
	c.Functions[number].Registers = f.mostRegisters + 1
	c.Homes = append(c.Homes, f.shown)
}

func parametersOf(f *tree.Function) []*tree.Variable {
	if f.This == nil {
		return f.Parameters
	}
	return append([]*tree.Variable{f.This}, f.Parameters...)
}

func (f *emitter) body() {
	own := f.own
	if own.Result.IsLarge() {
		f.result = place{base: f.fresh()}
	}
	first := register(f.top)
	parameters := parametersOf(own)
	for range parameters {
		f.fresh()
	}
	if !own.IsLibrary {
		f.site.Span = token.Span{From: own.At, To: own.At + 1}
	}
	f.scratch = f.fresh()
	start := f.pc()
	f.op(vm.Allocate, f.scratch, 0, 0)
	f.pushCleanup(func() { f.op(vm.Release, f.scratch, 0, 0) })
	for i, v := range parameters {
		f.receive(v, first+register(i))
	}
	isImplicit := own.This != nil && !own.This.Type.Element.Class.IsLibrary
	if own.IsLibrary && (!own.IsQuiet || isImplicit) {
		f.op(vm.Tick, 0, 0, 0) // so that a tree of calls with no step in it can be interrupted
	}
	f.step(Note{Span: f.site.Span, Ending: Enters})
	f.block(own.Body, f.fallOff)
	for _, home := range f.shown {
		home.To = cmp.Or(home.To, f.pc())
	}
	f.settleScratch(start)
}

// settleScratch sizes the block for temporaries, or does without it.
func (f *emitter) settleScratch(start int32) {
	f.Watched[start].K, f.Watched[start].L = narrow(f.scratchSize), f.localNumber(nil)
	for pc := start; pc < f.pc() && f.scratchSize == 0; pc++ {
		if in := &f.Watched[pc]; (in.Op == vm.Allocate || in.Op == vm.Release) && in.A == f.scratch {
			in.Op = vm.Nop
		}
	}
}

func (f *emitter) localNumber(v *tree.Variable) int32 {
	local := vm.Local{Variable: v}
	if v != nil {
		local.Type = f.typeNumber(v.Type)
	}
	f.Locals = append(f.Locals, local)
	return int32(len(f.Locals) - 1)
}

// fallOff is the end of a function that is reached with no return.
func (f *emitter) fallOff() {
	own := f.own
	if !own.IsLibrary {
		f.site.Span = token.Span{From: own.End, To: own.End + 1}
	}
	if own.Result.Kind != tree.Void {
		f.op(vm.NoResult, 0, 0, 0)
	}
	f.step(Note{Span: f.site.Span, Ending: Leaves})
	f.runCleanups(0)
	if own.Result.Kind != tree.Void && !own.Result.IsLarge() {
		f.op(vm.Constant, 0, 0, 0)
	}
	f.op(vm.Return, 0, 0, 0)
}
