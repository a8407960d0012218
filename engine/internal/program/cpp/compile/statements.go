package compile

import (
	"cmp"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/vm"
)

// block may be given something to write at its end, while its variables are still there.
func (f *emitter) block(s *tree.Stmt, end func()) {
	top, scratchTop, depth, shown := f.top, f.scratchTop, len(f.cleanups), len(f.shown)
	if f.function.HasLabels {
		f.houseEarly(s)
	}
	list := s.List
	if s.Verb != tree.Block {
		list = []*tree.Stmt{s}
	}
	f.statements(s, list)
	if end != nil {
		end()
	}
	f.hideFrom(shown)
	if end == nil {
		f.runCleanups(depth)
	}
	f.dropCleanups(depth)
	f.forget(s)
	f.top, f.scratchTop = top, scratchTop
}

func (f *emitter) statements(block *tree.Stmt, list []*tree.Stmt) {
	for _, s := range list {
		f.depths[block] = len(f.cleanups)
		f.statement(s)
	}
}

func (f *emitter) hideFrom(shown int) {
	for _, home := range f.shown[shown:] {
		home.To = cmp.Or(home.To, f.pc())
	}
}

// forget comes after a block's cleanups, which may need the length of a varying array.
func (f *emitter) forget(s *tree.Stmt) {
	for _, v := range s.Variables {
		delete(f.homes, v)
	}
}

func (f *emitter) statement(s *tree.Stmt) {
	if s == nil || f.failure != nil {
		return
	}
	outer := f.site.Span
	if s.Span.To > 0 {
		f.site.Span = s.Span
	}
	switch s.Verb {
	case tree.Evaluate:
		if s.Expr != nil {
			f.full(s.Expr, func() { f.effect(s.Expr) })
		}
		f.endStatement(s)
	case tree.Declare:
		f.declare(s)
	case tree.Finally:
		f.pushCleanup(func() { f.effect(s.Expr) })
	case tree.Undo:
		f.pushUndo(func() { f.effect(s.Expr) })
	case tree.Group:
		for _, inner := range s.List {
			f.statement(inner)
		}
		f.endStatement(s)
	case tree.Block:
		f.block(s, nil)
	case tree.If:
		f.chain(s)
	case tree.While, tree.DoWhile, tree.ForEach:
		f.loop(s)
	case tree.Switch:
		f.switchOn(s)
	case tree.Return:
		f.giveBack(s)
	case tree.Try:
		f.try(s)
	default:
		f.jumpStatement(s)
	}
	f.site.Span = outer
}

func (f *emitter) endStatement(s *tree.Stmt) {
	if !s.IsSilent {
		f.step(Note{Span: s.Span})
	}
}

// test is branch for a statement's condition.
func (f *emitter) test(e *tree.Expr, to *label, when bool) {
	wasTelling, wasTesting := f.isTelling, f.isTesting
	f.isTelling, f.isTesting = !f.function.IsLibrary, !f.function.IsLibrary
	if top := f.top; hasMortals(e) {
		outcome := f.fresh()
		f.full(e, func() {
			f.choose(&tree.Expr{X: e, Y: &tree.Expr{Int: 1}, Z: &tree.Expr{}}, func(arm *tree.Expr) { f.constant(outcome, arm.Int) })
		})
		in := vm.Instruction{Op: vm.JumpIfZero, A: outcome}
		if f.top = top; when {
			in.Op = vm.JumpIfNotZero
		}
		f.jump(in, to)
	} else {
		f.full(e, func() { f.branch(e, to, when) })
	}
	f.isTelling, f.isTesting = wasTelling, wasTesting
}

func (f *emitter) chain(s *tree.Stmt) {
	end := f.newLabel()
	f.maybe(func() {
		for i, branch := range s.List {
			otherwise := f.newLabel()
			isLast := i == len(s.List)-1 && s.Else == nil
			f.test(branch.Expr, otherwise, false)
			if !branch.IsSilent {
				f.step(Note{Span: branch.Span, Ending: Leads})
			}
			f.maybe(func() { f.statement(branch.Body) })
			if !isLast || f.hasSteps() {
				f.goTo(end)
			}
			if f.mark(otherwise); isLast && (branch.IsSilent || !isGuard(branch.Body)) {
				f.endStatement(branch)
			} else {
				f.step(Note{Span: branch.Span, Ending: Leads})
			}
		}
		f.statement(s.Else)
	})
	f.mark(end)
}

// isGuard reports whether a branch only leaves, so that its test is the reason for what follows it.
func isGuard(body *tree.Stmt) bool {
	return len(body.List) == 1 && slices.Contains([]tree.Verb{tree.Continue, tree.Break, tree.Return}, body.List[0].Verb)
}

// loop has its test at the bottom, so that a turn takes one jump.
func (f *emitter) loop(s *tree.Stmt) {
	breaks, goesOn := f.breaks, f.goesOn
	f.breaks, f.goesOn = f.newLabel(), f.newLabel()
	turn, body, test := f.newLabel(), f.newLabel(), f.newLabel()
	if s.Verb == tree.DoWhile {
		f.goTo(body)
	} else if s.Expr != nil {
		f.goTo(test)
	}
	if f.mark(turn); !f.hasSteps() {
		f.op(vm.Tick, 0, 0, 0)
	} else if s.Verb != tree.ForEach {
		f.step(Note{Span: s.Span})
	}
	f.mark(body)
	f.maybe(func() { f.statement(s.Body) })
	f.mark(f.goesOn)
	f.maybe(func() { f.statement(s.Next) })
	f.mark(test)
	switch {
	case s.Expr == nil:
		f.goTo(turn)
	case s.Verb == tree.ForEach:
		f.full(s.Expr, func() { f.forEachTest(s.Expr, turn) })
		f.step(Note{Span: s.Span})
	default:
		f.maybe(func() { f.test(s.Expr, turn, true) })
		f.step(Note{Span: s.Span})
	}
	f.mark(f.breaks)
	f.breaks, f.goesOn = breaks, goesOn
}

func (f *emitter) forEachTest(e *tree.Expr, turn *label) {
	if hasMortals(e) {
		f.test(e, turn, true)
	} else {
		f.branch(e, turn, true)
	}
}

func (f *emitter) switchOn(s *tree.Stmt) {
	top, depth, shown, breaks := f.top, len(f.cleanups), len(f.shown), f.breaks
	f.breaks = f.newLabel()
	value, bound := f.fresh(), f.fresh()
	f.full(s.Expr, func() { f.valueTo(s.Expr, value) })
	if f.isTesting = f.hasSteps(); f.isTesting {
		f.noteTest(s.Expr, value)
	}
	f.isTesting = false
	f.step(Note{Span: s.Span, Ending: Leads})
	f.houseEarly(s.Body)
	end := f.newLabel()
	otherwise := end
	for _, c := range s.Cases {
		target := f.labelFor(c.Label)
		if c.IsDefault {
			otherwise = target
			continue
		}
		f.constant(bound, c.Value)
		if c.Last == c.Value {
			f.jump(vm.Instruction{Op: vm.JumpEqual, A: value, B: bound}, target)
			continue
		}
		past := f.newLabel()
		f.jump(vm.Instruction{Op: vm.JumpLess, A: value, B: bound}, past)
		f.constant(bound, c.Last)
		f.jump(vm.Instruction{Op: vm.JumpLessEqual, A: value, B: bound}, target)
		f.mark(past)
	}
	f.goTo(otherwise)
	entered := len(f.cleanups)
	f.maybe(func() { f.statements(s.Body, s.Body.List) })
	f.hideFrom(shown)
	f.popCleanups(entered)
	f.forget(s.Body)
	f.mark(end)
	f.popCleanups(depth)
	f.mark(f.breaks)
	f.top, f.breaks = top, breaks
}

func (f *emitter) labelFor(l *tree.Label) *label {
	if f.labels[l] == nil {
		f.labels[l] = f.newLabel()
	}
	return f.labels[l]
}

func (f *emitter) jumpStatement(s *tree.Stmt) {
	target := f.breaks
	switch s.Verb {
	case tree.Mark:
		f.labelFor(s.Label).depth = len(f.cleanups)
		f.mark(f.labelFor(s.Label))
		clear(f.known)
		return
	case tree.Continue:
		target = f.goesOn
	case tree.Goto:
		if target = f.labelFor(s.Label); !target.isPlaced {
			target.depth = f.depths[s.Label.Block]
		}
	}
	f.step(Note{Span: s.Span})
	f.runCleanups(target.depth)
	f.goTo(target)
}

func (f *emitter) giveBack(s *tree.Stmt) {
	top := f.top
	result, t := f.result, f.function.Result
	switch {
	case s.Expr == nil:
	case t.Kind == tree.Void:
		f.full(s.Expr, func() { f.effect(s.Expr) })
	default:
		if !t.IsLarge() && !result.isRegister() {
			result = inRegister(f.fresh())
		}
		f.full(s.Expr, func() { f.telling(s.Expr, func() { f.initialize(result, s.Expr) }) })
	}
	ending := Note{Span: s.Span, Ending: Leaves}
	if t.IsLarge() {
		ending.Type, ending.Register, ending.IsAddress = t, result.base, true
	} else if result.isRegister() {
		ending.Type, ending.Register, ending.IsAddress = t.Referred(), result.home.Register, t.IsReference()
	}
	f.step(ending)
	if f.runCleanups(f.floor); f.exit != nil {
		f.goTo(f.exit)
	} else {
		f.op(vm.Return, ending.Register, 0, 0)
	}
	f.top = top
}

func (f *emitter) try(s *tree.Stmt) {
	outer := f.site
	body, end := f.newLabel(), f.newLabel()
	caught := vm.Try{Outer: outer.Handler}
	f.goTo(body)
	pad := f.pc()
	for _, handler := range s.List {
		in := vm.Instruction{Op: vm.JumpUnlessCaught}
		if caught.Types = append(caught.Types, handler.Of); handler.Of != nil {
			in.L = f.typeNumber(handler.Of)
		}
		next := f.newLabel()
		f.jump(in, next)
		f.maybe(func() { f.statement(handler.Body) })
		f.goTo(end)
		f.mark(next)
	}
	f.unwind()
	f.mark(body)
	f.Tries = append(f.Tries, caught)
	depth := len(f.cleanups)
	f.cleanups = append(f.cleanups, cleanup{isUndo: true, landing: outer.Landing})
	f.site.Landing, f.site.Handler = pad, int32(len(f.Tries))
	f.maybe(func() { f.statement(s.Body) })
	f.dropCleanups(depth)
	f.site = outer
	f.mark(end)
}
