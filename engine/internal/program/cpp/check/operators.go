package check

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

var binaryOps = map[string]tree.Op{
	"+": tree.Add, "-": tree.Subtract, "*": tree.Multiply, "/": tree.Divide, "%": tree.Remainder,
	"&": tree.BitAnd, "|": tree.BitOr, "^": tree.BitXor, "<<": tree.ShiftLeft, ">>": tree.ShiftRight,
	"==": tree.Equal, "!=": tree.NotEqual, "<": tree.Less, "<=": tree.LessEqual, ">": tree.Greater, ">=": tree.GreaterEqual,
}

func mayOverload(e *tree.Expr) bool {
	return e.Type.Kind == tree.Record || e.Type.Kind == tree.Enumerated
}

func (c *checker) binary(operator string, left, right *tree.Expr, at int) *tree.Expr {
	left = c.settle(left)
	if (operator != "," || c.overloadsComma) && (left.Type.Kind == tree.Record || operator != "=" && (mayOverload(left) || mayOverload(right))) {
		if e := c.overloaded(operator, at, left, right); e != nil {
			return e
		}
		if e := c.rewritten(operator, left, right, at); e != nil {
			return e
		}
	}
	switch {
	case operator == ",":
		if right = c.settle(right); c.inC() && right.Type.Kind == tree.Array {
			right = c.value(right)
		}
		return c.comma(left, right)
	case operator == "&&":
		return c.node(&tree.Expr{Op: tree.And, Type: tree.Bool.Type(), X: c.condition(left), Y: c.condition(right)})
	case operator == "||":
		return c.node(&tree.Expr{Op: tree.Or, Type: tree.Bool.Type(), X: c.condition(left), Y: c.condition(right)})
	case operator == "<=>":
		return c.callLibrary("_order", left, right)
	case operator == "=" && left.Type.Kind != tree.Record:
		c.checkAssignable(left, at)
		return c.store(left, c.convert(right, left.Type))
	case assignments[operator] && left.Type.Kind != tree.Record:
		return c.compound(strings.TrimSuffix(operator, "="), left, c.number(right), at)
	case !assignments[operator]:
		if e := c.builtIn(binaryOps[operator], c.number(left), c.number(right), at); e != nil {
			return e
		}
	}
	return c.failOperator(operator, left, right, at)
}

func (c *checker) failOperator(operator string, left, right *tree.Expr, at int) *tree.Expr {
	switch {
	case operator == "=" && left.Type.IsConst:
		return c.failAt(at, changesConstant)
	case operator == "=":
		return c.failConversion(right, left.Type)
	}
	if cause := c.whyNoOperator(operator, left, right); cause != "" {
		return c.failPlainly(at, cause)
	}
	return c.failAt(at, noOperator.With(operator, describeAll([]*tree.Expr{left, right})))
}

// number is an operand of a built-in operator. An object takes part if it converts to something that can.
func (c *checker) number(e *tree.Expr) *tree.Expr {
	conversions := slices.DeleteFunc(c.conversionsOf(e), func(f *function) bool { return f.isExplicit || !f.Result.Referred().IsScalar() })
	if len(conversions) > 0 {
		e = spanned(c.call(conversions[0], e, nil, true, c.placeOf(e)), e.Span)
	}
	return c.value(e)
}

func (c *checker) checkAssignable(e *tree.Expr, at int) {
	switch {
	case e.Type.Kind == tree.Array:
		c.failAt(at, assignsArray)
	case e.Category != tree.Lvalue && (e.Op == tree.Temporary || !e.IsPlace()) || !e.Type.IsScalar():
		c.failAt(at, notAssignable)
	case e.Type.IsConst:
		c.failAt(at, changesConstant)
	case e.Op == tree.Name:
		e.Variable.IsChanged = true
	}
}

// builtIn is nil for operands that the operator does not take.
func (c *checker) builtIn(op tree.Op, left, right *tree.Expr, at int) *tree.Expr {
	a, b := left.Type, right.Type
	operate := func(result, operands *tree.Type) *tree.Expr {
		return c.node(&tree.Expr{Op: op, Type: result, X: c.reinterpret(left, operands), Y: c.reinterpret(right, operands)})
	}
	switch areNumbers := a.IsArithmetic() && b.IsArithmetic(); {
	case op.IsComparison() && areNumbers:
		return operate(tree.Bool.Type(), commonType(a, b))
	case op.IsComparison():
		if t := c.commonPointer(left, right); t != nil {
			return operate(tree.Bool.Type(), t)
		}
	case op >= tree.Remainder && (!a.IsInteger() || !b.IsInteger()):
	case op == tree.ShiftLeft || op == tree.ShiftRight:
		return c.node(&tree.Expr{Op: op, Type: promoted(a), X: c.reinterpret(left, promoted(a)), Y: c.reinterpret(right, tree.Long.Type())})
	case areNumbers:
		return operate(commonType(a, b), commonType(a, b))
	case op <= tree.Subtract && b.IsFloating() && isIterator(left):
		return c.builtIn(op, left, c.reinterpret(right, tree.Long.Type()), at)
	case op == tree.Add && a.IsInteger() && b.Kind == tree.Pointer:
		return c.advance(right, left, at)
	case op == tree.Add && a.Kind == tree.Pointer && b.IsInteger():
		return c.advance(left, right, at)
	case op == tree.Subtract && a.Kind == tree.Pointer && b.IsInteger():
		return c.advance(left, spanned(c.prefix("-", c.reinterpret(right, tree.Long.Type()), at), right.Span), at)
	case op == tree.Subtract && a.Kind == tree.Pointer && isSimilar(a, b):
		return c.node(&tree.Expr{Op: tree.Distance, Type: tree.Long.Type(), X: left, Y: right, Z: c.stride(a, at)})
	}
	return nil
}

func (c *checker) advance(pointer, count *tree.Expr, at int) *tree.Expr {
	return c.node(&tree.Expr{Op: tree.Advance, Type: pointer.Type, X: pointer, Y: c.reinterpret(count, tree.Long.Type()), Z: c.stride(pointer.Type, at)})
}

// commonPointer is the type that two scalars which are not both numbers have in common, or nil.
func (c *checker) commonPointer(a, b *tree.Expr) *tree.Type {
	if c.inC() && a.Type.Kind == tree.Pointer && isUntyped(b.Type) && b.Op == tree.Constant { // NULL takes the other's type
		return a.Type.Plain()
	}
	if c.inC() && b.Type.Kind == tree.Pointer && isUntyped(a.Type) && a.Op == tree.Constant {
		return b.Type.Plain()
	}
	for _, pair := range [...][2]*tree.Expr{{a, b}, {b, a}} {
		if to := pair[1].Type; to.IsScalar() && !to.IsArithmetic() && c.rankStandard(pair[0], to).rank != impossible {
			return to.Plain()
		}
	}
	return nil
}

// compound is x += y and its like.
func (c *checker) compound(operator string, place, right *tree.Expr, at int) *tree.Expr {
	if c.checkAssignable(place, at); c.failure != nil {
		return place
	}
	if place.Op == tree.Name {
		place.Variable.IsStepped = true
	}
	operand := right
	held := &tree.Variable{Type: right.Type}
	if right.HasEffects && right.Type.IsScalar() { // it comes first
		operand = spanned(c.value(c.named(held)), right.Span)
	}
	current := &tree.Expr{Op: tree.Current, Type: place.Type.Plain(), Span: place.Span}
	value := c.builtIn(binaryOps[operator], current, operand, at)
	if value == nil || (value.Type.Kind == tree.Pointer) != (place.Type.Kind == tree.Pointer) {
		return c.failOperator(operator+"=", place, right, at)
	}
	e := c.node(&tree.Expr{Op: tree.Update, Category: tree.Lvalue, Type: place.Type, X: place, Y: c.reinterpret(value, place.Type)})
	if operand != right {
		return c.let(held, right, e)
	}
	return e
}

func (c *checker) increment(place *tree.Expr, sign string, isPost bool, at int) *tree.Expr {
	if place.Op == tree.Call && place.Function.IsLibrary && place.Type.Kind == tree.Pointer { // --v.end(), as an iterator is a pointer
		place = c.materialize(place)
		place.Category = tree.Lvalue
	}
	e := c.compound(sign, place, integer(1, tree.Int), at)
	if isPost && e.Op == tree.Update {
		e.Op, e.Category, e.Type = tree.PostUpdate, tree.Prvalue, e.Type.Plain()
	}
	return e
}

func (c *checker) postfix(operator string, e *tree.Expr, at int) *tree.Expr {
	if mayOverload(e) {
		if result := c.overloaded(operator, at, e, integer(0, tree.Int)); result != nil {
			return result
		}
		if e.Type.Kind == tree.Record {
			return c.failAt(at, noOperator.With(operator, describe(e)))
		}
	}
	return c.increment(e, operator[:1], true, at)
}

func (c *checker) prefix(operator string, e *tree.Expr, at int) *tree.Expr {
	if operator == "&" && e.Op == tree.Overloads && !c.isUnevaluated { // which one it is may depend on where it goes
		return e
	}
	if operator == "&" {
		e = c.chosenPlace(e)
	}
	if e = c.settle(e); mayOverload(e) {
		if result := c.overloaded(operator, at, e); result != nil {
			return result
		}
	}
	switch {
	case operator == "!":
		return c.not(c.condition(e))
	case operator == "&" && e.IsPlace():
		return c.address(e)
	case operator == "&":
		return c.failAt(at, hasNoAddress)
	case len(operator) == 2 && e.Type.Kind != tree.Record:
		return c.increment(e, operator[:1], false, at)
	}
	switch operand := c.number(e); {
	case operator == "*" && operand.Type.Kind == tree.Pointer && operand.Type.Element.Kind != tree.Void:
		return c.deref(operand)
	case operator == "*":
		return c.failAt(at, notPointer.With(describe(e)))
	case operator == "+" && operand.Type.IsScalar():
		return c.reinterpret(operand, promoted(operand.Type))
	case operator == "-" && operand.Type.IsArithmetic():
		return c.node(&tree.Expr{Op: tree.Negate, Type: promoted(operand.Type), X: c.reinterpret(operand, promoted(operand.Type))})
	case operator == "~" && operand.Type.IsInteger():
		return c.node(&tree.Expr{Op: tree.Complement, Type: promoted(operand.Type), X: c.reinterpret(operand, promoted(operand.Type))})
	}
	return c.failAt(at, noOperator.With(operator, describe(e)))
}

// choice is test ? first : second.
func (c *checker) choice(test, first, second *tree.Expr, at int) *tree.Expr {
	if areLvalues := first.Category == tree.Lvalue && second.Category == tree.Lvalue; areLvalues && c.relation(first.Type, second.Type) > 0 {
		first = c.asBase(first, second.Type.Plain())
	} else if areLvalues && c.relation(second.Type, first.Type) > 0 {
		second = c.asBase(second, first.Type.Plain())
	}
	e := &tree.Expr{Op: tree.Choose, X: test, Y: first, Z: second}
	a, b := first.Type, second.Type
	switch {
	case a.Kind == tree.Void && b.Kind == tree.Void:
		e.Type = a
		return c.node(e)
	case first.Op == tree.Throw || second.Op == tree.Throw:
		return c.choiceWithThrow(e)
	case first.Category == tree.Lvalue && second.Category == tree.Lvalue && tree.Alike(a, b) && a.Kind != tree.Array && a.Kind != tree.Callable && (!c.inC() || !a.IsArithmetic()):
		e.Category, e.Type = tree.Lvalue, a.WithConst(a.IsConst || b.IsConst)
		return c.node(e)
	case a.Kind == tree.Record && c.rank(second, a.Plain(), true).rank != impossible && c.relation(a, b) <= 0:
		e.Type = a.Plain()
	case b.Kind == tree.Record && c.rank(first, b.Plain(), true).rank != impossible:
		e.Type = b.Plain()
	default:
		first, second = c.number(first), c.number(second)
		if a, b = first.Type, second.Type; a.IsArithmetic() && b.IsArithmetic() && (!tree.Alike(a, b) || c.inC()) {
			e.Type = commonType(a, b)
		} else if e.Type = a; !tree.Alike(a, b) {
			e.Type = c.commonPointer(first, second)
		}
	}
	if e.Type == nil {
		return c.failAt(at, noOperator.With("?:", describeAll([]*tree.Expr{first, second})))
	}
	e.Y, e.Z = c.copyInitialize(e.Type, first), c.copyInitialize(e.Type, second)
	return c.node(e)
}

func (c *checker) choiceWithThrow(e *tree.Expr) *tree.Expr {
	if e.Z.Op == tree.Throw {
		e.X, e.Y, e.Z = c.not(e.X), e.Z, e.Y
	}
	guard := c.node(&tree.Expr{Op: tree.Choose, Type: e.Y.Type, X: e.X, Y: e.Y, Z: nothing()})
	return c.comma(guard, e.Z)
}
