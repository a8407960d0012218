package compile

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/vm"
)

// isInlined reports whether an expression is a call that is compiled into its caller.
func (f *emitter) isInlined(e *tree.Expr) bool {
	const deepest = 8
	return (e.Op == tree.Call || e.Op == tree.Construct) && e.Function.IsInline && e.Function.Body != nil && f.nesting < deepest && f.failure == nil
}

// soleResult is what a function returns, if that is all it does.
func soleResult(f *tree.Function) *tree.Expr {
	if list := f.Body.List; len(list) == 1 && list[0].Verb == tree.Return && list[0].Expr != nil && !hasMortals(list[0].Expr) {
		return list[0].Expr
	}
	return nil
}

// inOrder lists the indexes of a call's arguments as they are worked out.
func inOrder(e *tree.Expr) []int {
	order := make([]int, len(e.Arguments))
	for i := range order {
		order[i] = i
	}
	switch e.Order {
	case tree.RightToLeft:
		slices.Reverse(order)
	case tree.ObjectFirst:
		slices.Reverse(order[1:])
	}
	return order
}

// arguments works out those of a call. They go to some registers in a row, or for nil to any.
func (f *emitter) arguments(e *tree.Expr, row []register) []register {
	registers := row
	if row == nil {
		registers = make([]register, len(e.Arguments))
	}
	wasTelling, wasTesting := f.isTelling, f.isTesting
	isFormula := e.Function != nil && e.Function.IsLibrary && e.Text != "[]"
	f.isTelling, f.isTesting = wasTelling && isFormula, wasTesting && signs[e.Text]
	order := inOrder(e)
	late := map[int]place{}
	for turn, i := range order {
		argument := e.Arguments[i]
		isDisturbed := slices.ContainsFunc(order[turn+1:], func(j int) bool { return e.Arguments[j].HasEffects })
		switch {
		case isDisturbed && (argument.IsLate || e.Order != tree.LeftToRight && f.hasSteps() && f.readsRegister(argument)):
			late[i] = f.place(argument.X)
		case row != nil:
			f.valueTo(argument, row[i])
		case isDisturbed && argument.Op == tree.Load:
			registers[i] = f.fresh()
			f.valueTo(argument, registers[i])
		default:
			registers[i] = f.value(argument)
		}
	}
	for i, argument := range e.Arguments {
		if p, isLate := late[i]; isLate {
			if row == nil {
				registers[i] = f.fresh()
			}
			f.noteAccess(Reads, argument.X, p)
			f.blaming(argument, func() { f.load(p, argument.Type, registers[i]) })
		}
	}
	f.isTelling, f.isTesting = wasTelling, wasTesting
	f.noteArguments(e, registers)
	return registers
}

// call puts the result in a place, if it is given one, and else gives its register.
func (f *emitter) call(e *tree.Expr, result place, isDiscarded bool) register {
	if e.Op == tree.Call && e.Function.IsNative && e.Function.Name == "_note" {
		f.noteContainer(e)
		return 0
	}
	takesPlace := e.Type.IsLarge()
	if f.isInlined(e) {
		var registers []register
		if e.Op == tree.Construct {
			registers = []register{f.addressOf(result)}
		}
		registers = append(registers, f.arguments(e, nil)...)
		f.inline(e.Function, registers, result)
		f.noteAssigned(e, registers)
		return 0
	}
	var object register
	if e.Text == "=" && f.isHeard() {
		object = f.fresh()
	}
	first := f.fresh()
	if f.top--; takesPlace {
		f.addressTo(result, f.fresh())
	}
	row := make([]register, len(e.Arguments))
	for i := range row {
		row[i] = f.fresh()
	}
	if len(row) == 0 {
		f.fresh()
	} else {
		f.arguments(e, row)
	}
	if work := f.beforeCall[e]; work != nil {
		work()
	}
	if object != 0 {
		f.extra(func() { f.move(object, row[0]) })
	}
	if f.transfer(e, first, row, isDiscarded); object != 0 {
		f.noteAssigned(e, []register{object})
	}
	if result.isRegister() && e.Type.Kind != tree.Void && !isDiscarded {
		f.move(result.home.Register, first)
	}
	return first
}

// transfer is for a call whose arguments are in place.
func (f *emitter) transfer(e *tree.Expr, first register, row []register, isDiscarded bool) {
	in := vm.Instruction{Op: vm.Call, A: first}
	if isDiscarded {
		in.C = 1
	}
	switch {
	case e.Op == tree.Native:
		in.Op, in.K = vm.CallNative, f.nativeNumber(e.Text)
	case e.Op == tree.CallPointer:
		in.Op, in.B = vm.CallPointer, f.value(e.X)
	case e.Op == tree.CallVirtual:
		in.Op, in.B, in.K = vm.CallVirtual, f.fresh(), int32(e.Function.Slot)
		f.access(vm.Load64, in.B, place{base: row[0]}.plus(e.Int))
	case e.Function.IsNative:
		in.Op, in.K = vm.CallNative, f.nativeNumber(e.Function.Name)
	case e.Function.Body == nil:
		in.Op, in.B = vm.CallVirtual, f.fresh() // it is pure, so this fails
		f.constant(in.B, 0)
	default:
		in.L = f.functionNumber(e.Function)
	}
	f.emit(in)
}

// callWith is for a destructor.
func (f *emitter) callWith(function *tree.Function, object register) {
	e := &tree.Expr{Op: tree.Call, Type: function.Result, Function: function}
	if f.isInlined(e) {
		f.inline(function, []register{object}, place{})
		return
	}
	first := f.fresh()
	f.move(first, object)
	f.transfer(e, first, nil, true)
}

// enter starts the code of a function within its caller's, and gives what ends it.
func (f *emitter) enter(function *tree.Function, arguments []register) (leave func()) {
	outer, site, wasTelling, wasTesting := f.activation, f.site, f.isTelling, f.isTesting
	f.activation = activation{function: function, homes: map[*tree.Variable]*Home{}, floor: len(f.cleanups), nesting: outer.nesting + 1}
	f.site.IsLibrary, f.site.IsQuiet = true, site.IsQuiet || function.IsQuiet
	f.isTelling, f.isTesting = false, false
	for i, v := range parametersOf(function) {
		argument := arguments[i]
		if v.IsChanged {
			argument = f.fresh()
			f.move(argument, arguments[i])
		}
		f.receive(v, argument)
	}
	return func() {
		f.activation, f.isTelling, f.isTesting = outer, wasTelling, wasTesting
		f.site.IsLibrary, f.site.IsQuiet = site.IsLibrary, site.IsQuiet
	}
}

func (f *emitter) inline(function *tree.Function, arguments []register, result place) {
	if function.Result.IsLarge() {
		result = f.unindexed(result)
	}
	leave := f.enter(function, arguments)
	f.result, f.exit = result, f.newLabel()
	f.block(function.Body, nil)
	if last := f.pc() - 1; slices.Contains(f.exit.uses, last) {
		f.Watched[last].Op = vm.Nop // it would jump to the next instruction
	}
	f.mark(f.exit)
	leave()
}

// inlinePlace lets the caller's load or store do the last step of v[i].
func (f *emitter) inlinePlace(call *tree.Expr) place {
	outer := f.at(call)
	leave := f.enter(call.Function, f.arguments(call, nil))
	p := f.pointee(soleResult(call.Function))
	leave()
	p.isLibrary, f.site.Span = true, outer
	p.isItem = call.Text == "[]" && f.hasSteps() && call.Function.This.Type.Element.Class.Name == "vector"
	return p
}

func (f *emitter) inlineTest(call *tree.Expr, to *label, when bool) {
	leave := f.enter(call.Function, f.arguments(call, nil))
	f.branch(soleResult(call.Function), to, when)
	leave()
}
