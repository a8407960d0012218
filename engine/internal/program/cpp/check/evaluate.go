package check

import (
	"math"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/numbers"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// evaluation runs constexpr functions of plain numbers as the program is checked, for lengths and templates.
type evaluation struct {
	*checker
	values    map[*tree.Variable]int64
	current   int64
	steps     int
	hasFailed bool
}

func (c *checker) evaluate(e *tree.Expr) (value int64, isConstant bool) {
	if e.Op == tree.Constant {
		return e.Int, true
	}
	ev := evaluation{checker: c}
	value = ev.value(e)
	return value, !ev.hasFailed
}

// goesOn counts a step, and reports whether the evaluation may take it.
func (ev *evaluation) goesOn(isPossible bool) bool {
	const mostSteps = 1_000_000
	ev.steps++
	ev.spend(1)
	ev.hasFailed = ev.hasFailed || !isPossible || ev.steps > mostSteps || ev.depth >= deepest || ev.failure != nil
	return !ev.hasFailed
}

func (ev *evaluation) value(e *tree.Expr) (value int64) {
	if !ev.goesOn(!e.Type.IsLarge()) {
		return 0
	}
	ev.depth++
	switch e.Op {
	case tree.Constant:
		value = e.Int
	case tree.Current:
		value = ev.current
	case tree.Load:
		value = ev.value(e.X)
	case tree.Name:
		known, isKnown := ev.values[e.Variable]
		ev.goesOn(isKnown)
		value = known
	case tree.Member, tree.Element:
		value = ev.part(e)
	case tree.Assign, tree.Update, tree.PostUpdate:
		value = ev.assign(e)
	case tree.Comma:
		ev.value(e.X)
		value = ev.value(e.Y)
	case tree.Let:
		ev.set(e.Variable, ev.value(e.X))
		value = ev.value(e.Y)
	case tree.Choose:
		if ev.value(e.X) != 0 {
			value = ev.value(e.Y)
		} else {
			value = ev.value(e.Z)
		}
	case tree.Call:
		value = ev.call(e)
	default:
		value = ev.operate(e)
	}
	ev.depth--
	return value
}

func (ev *evaluation) operate(e *tree.Expr) int64 {
	if !ev.goesOn(e.Op >= tree.Convert && e.Op <= tree.Or) {
		return 0
	}
	first, second := ev.value(e.X), int64(0)
	if e.Op == tree.And && first == 0 || e.Op == tree.Or && first != 0 {
		return first
	}
	if e.Y != nil {
		second = ev.value(e.Y)
	}
	value, ok := compute(e, first, second)
	ev.goesOn(ok)
	return value
}

func (ev *evaluation) set(v *tree.Variable, value int64) {
	if ev.goesOn(ev.values != nil && v != nil && !v.IsGlobal) {
		ev.values[v] = value
	}
}

func (ev *evaluation) assign(e *tree.Expr) int64 {
	var old int64
	if e.Op != tree.Assign {
		old = ev.value(e.X)
	}
	ev.current = old
	value := ev.value(e.Y)
	if ev.set(e.X.Variable, value); e.Op == tree.PostUpdate {
		return old
	}
	return value
}

func (ev *evaluation) call(e *tree.Expr) int64 {
	f := ev.constexprs[e.Function]
	var pure func(a, b float64) float64 // GCC folds pow(2, 10) too
	if e.Function.IsNative && e.Type.Kind == tree.Double {
		pure = numbers.Function(e.Function.Name)
	}
	arguments := make([]int64, len(e.Arguments))
	for i := 0; i < len(arguments) && ev.goesOn(f != nil || pure != nil); i++ {
		arguments[i] = ev.value(e.Arguments[i])
	}
	if pure != nil && ev.goesOn(true) {
		return floatBits(pure(math.Float64frombits(uint64(arguments[0])), math.Float64frombits(uint64(arguments[len(arguments)-1]))), tree.Double)
	}
	if !ev.goesOn(f != nil) {
		return 0
	}
	if ev.define(f); !ev.goesOn(f.state == defined && f.This == nil && len(arguments) == len(f.Parameters)) {
		return 0
	}
	outer := ev.values
	ev.values = map[*tree.Variable]int64{}
	for i, v := range f.Parameters {
		ev.values[v] = arguments[i]
	}
	ending, result := ev.run(f.Body)
	ev.goesOn(ending == tree.Return)
	ev.values = outer
	return result
}

// run gives the jump that ends a statement, or Evaluate for none.
func (ev *evaluation) run(s *tree.Stmt) (ending tree.Verb, result int64) {
	if s == nil || !ev.goesOn(true) {
		return tree.Evaluate, 0
	}
	if s.Expr != nil && s.Verb != tree.While {
		result = ev.value(s.Expr)
	}
	ev.depth++
	switch s.Verb {
	case tree.Evaluate:
	case tree.Declare:
		ev.set(s.Variable, result)
	case tree.Return, tree.Break, tree.Continue:
		ending = s.Verb
	case tree.Block, tree.Group:
		for i := 0; i < len(s.List) && ending == tree.Evaluate; i++ {
			ending, result = ev.run(s.List[i])
		}
	case tree.If:
		chosen := s.Else
		if i := slices.IndexFunc(s.List, func(branch *tree.Stmt) bool { return ev.value(branch.Expr) != 0 }); i >= 0 {
			chosen = s.List[i].Body
		}
		ending, result = ev.run(chosen)
	case tree.While:
		ending, result = ev.loop(s)
	default:
		ev.goesOn(false)
	}
	ev.depth--
	return ending, result
}

func (ev *evaluation) loop(s *tree.Stmt) (tree.Verb, int64) {
	for ev.goesOn(true) && (s.Expr == nil || ev.value(s.Expr) != 0) {
		ending, result := ev.run(s.Body)
		if ending == tree.Return {
			return ending, result
		} else if ending == tree.Break {
			break
		}
		ev.run(s.Next)
	}
	return tree.Evaluate, 0
}
