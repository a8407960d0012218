package check

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

func integer(n int64, kind tree.Kind) *tree.Expr {
	return &tree.Expr{Op: tree.Constant, Type: kind.Type(), Int: n}
}

func boolean(is bool) *tree.Expr { return integer(truth(is), tree.Bool) }

// value is an expression as an operand: what a place holds, or a pointer for an array or a function. An object stays.
func (c *checker) value(e *tree.Expr) *tree.Expr {
	switch e = c.settle(e); {
	case e.Type.Kind == tree.Array || e.Type.Kind == tree.Callable:
		return c.node(&tree.Expr{Op: tree.Address, Type: e.Type.Decayed(), X: c.materialize(e), Span: e.Span})
	case e.Type.Kind == tree.Record || e.Type.Kind == tree.Void || !e.IsPlace():
		return e
	}
	return c.load(e)
}

// load copies the bytes of a place.
func (c *checker) load(e *tree.Expr) *tree.Expr {
	switch {
	case !e.IsPlace():
		return e
	case e.Op == tree.Name && e.Variable.Constant != nil:
		constant := *e.Variable.Constant
		constant.Span = e.Span
		return &constant
	case e.Op == tree.Choose:
		return c.node(&tree.Expr{Op: tree.Choose, Type: e.Type.Plain(), X: e.X, Y: c.load(e.Y), Z: c.load(e.Z), Span: e.Span})
	case e.Op == tree.Comma:
		return spanned(c.comma(e.X, c.load(e.Y)), e.Span)
	}
	return c.node(&tree.Expr{Op: tree.Load, Type: e.Type.Plain(), X: e, Span: e.Span})
}

// materialize gives a value a place.
func (c *checker) materialize(e *tree.Expr) *tree.Expr {
	if e.IsPlace() {
		return e
	}
	if e.Type.Kind == tree.Void {
		return c.failAt(c.placeOf(e), cannotHold.With(describe(e)))
	}
	c.needComplete(e.Type, c.placeOf(e))
	c.useDestructor(e.Type)
	return c.node(&tree.Expr{Op: tree.Temporary, Category: tree.Xvalue, Type: e.Type, X: e, Span: e.Span})
}

// settle turns the name of a function that has no overloads into that function.
func (c *checker) settle(e *tree.Expr) *tree.Expr {
	switch e.Op {
	case tree.List, tree.Part:
		if e.Type.Kind == tree.Void {
			return c.failAt(c.placeOf(e), listMisplaced)
		}
	case tree.Overloads:
		called := e.Pending.(*callee)
		if called.entity == nil {
			return c.failUnknown(called.name)
		}
		if f := c.soleFunction(called); f != nil && (called.object == nil || !f.hasObject()) {
			return spanned(c.deref(c.functionAddress(f, called.at)), e.Span)
		}
		return c.failAt(called.at, mustBeCalled.With(called.text))
	}
	return e
}

func (c *checker) functionAddress(f *function, at int) *tree.Expr {
	if f.hasObject() {
		return c.unsupported(at, memberPointers)
	}
	c.use(f, at)
	if slices.ContainsFunc(f.typ.Parameters, func(t *tree.Type) bool { return isTakenByValue(f, t) }) {
		return c.unsupported(at, words.Phrase("&"+f.Name))
	}
	return &tree.Expr{Op: tree.FunctionAddress, Type: tree.PointerTo(f.deducedType()), Function: f.Function}
}

func (f *function) deducedType() *tree.Type {
	t := *f.typ
	t.Element = f.Result
	return &t
}

func (c *checker) failConversion(e *tree.Expr, to *tree.Type) *tree.Expr {
	if e.Op == tree.Overloads {
		c.settle(e)
	}
	if cause := c.whyNoConversion(e, to); cause != "" {
		return c.failPlainly(c.placeOf(e), cause)
	}
	return c.failAt(c.placeOf(e), cannotConvert.With(describe(e), to.String()))
}

// convert makes a scalar of a type, as an assignment would.
func (c *checker) convert(e *tree.Expr, to *tree.Type) *tree.Expr {
	switch {
	case !to.IsScalar():
	case e.Op == tree.List:
		return c.listInitialize(to, e, false)
	case e.Op == tree.Overloads && to.Kind == tree.Pointer:
		if f := c.overloadOfType(e, to.Element); f != nil {
			return c.reinterpret(c.functionAddress(f, c.placeOf(e)), to)
		}
	case e.Type.Kind == tree.Record:
		if f, _ := c.conversionFunction(e, to, false); f != nil {
			return c.convert(spanned(c.call(f, e, nil, true, c.placeOf(e)), e.Span), to)
		}
	case c.rankStandard(e, to).rank != impossible:
		return c.reinterpret(c.value(e), to)
	}
	return c.failConversion(e, to)
}

// reinterpret converts between any two scalars.
func (c *checker) reinterpret(e *tree.Expr, to *tree.Type) *tree.Expr {
	if tree.Alike(e.Type, to) || c.failure != nil {
		return e
	}
	if e.Op == tree.Call && e.Function.IsNative && to.Kind == tree.Pointer && to.Element.Size() > 0 && isUntyped(e.Type) && !c.inLibrary() {
		// What malloc gives is from now on drawn as what the program takes it for.
		return spanned(c.native("_give_type", to.Plain(), e, typeNumber(to.Element)), e.Span)
	}
	return c.node(&tree.Expr{Op: tree.Convert, Type: to.Plain(), X: e, Span: e.Span})
}

func isUntyped(t *tree.Type) bool { return t.Kind == tree.Pointer && t.Element.Kind == tree.Void }

// condition is an expression as the test of an if.
func (c *checker) condition(e *tree.Expr) *tree.Expr {
	if e.Type.Kind == tree.Record {
		if f, _ := c.conversionFunction(e, tree.Bool.Type(), true); f != nil {
			e = spanned(c.call(f, e, nil, true, c.placeOf(e)), e.Span)
		}
	}
	if e = c.value(e); !e.Type.IsScalar() {
		return c.failAt(c.placeOf(e), notCondition.With(describe(e)))
	}
	return c.reinterpret(e, tree.Bool.Type())
}

func promoted(t *tree.Type) *tree.Type {
	if kind := t.Stored(); t.IsInteger() {
		return max(kind, tree.Int).Type()
	}
	return t.Plain()
}

// commonType is the one that two numbers are worked on in.
func commonType(a, b *tree.Type) *tree.Type {
	low, high := promoted(a).Kind, promoted(b).Kind
	if low > high {
		low, high = high, low
	}
	if low == tree.UnsignedLong && high == tree.LongLong {
		high = tree.UnsignedLongLong
	}
	return high.Type()
}

// explicitCast is (T)e, and each of the named casts but dynamic_cast.
func (c *checker) explicitCast(e *tree.Expr, to *tree.Type, at int) *tree.Expr {
	switch {
	case to.Kind == tree.Void:
		return c.comma(c.settle(e), nothing())
	case to.IsReference():
		e = c.settle(e)
		lenient := tree.ReferenceTo(to.Element.WithConst(true))
		var pointer *tree.Expr
		if c.relation(e.Type, to.Element) >= 0 || to.Element.IsConst && c.rank(e, lenient, true).rank != impossible {
			pointer = c.bindReference(lenient, e)
		} else {
			pointer = c.address(c.materialize(e))
		}
		return c.referred(c.reinterpret(pointer, tree.PointerTo(to.Element)), to)
	case to.Kind == tree.Record || e.Type.Kind == tree.Record || e.Op == tree.Overloads && c.soleFunction(e.Pending.(*callee)) == nil:
		return c.directInitialize(to, []*tree.Expr{e}, at)
	}
	e = c.value(e)
	isPointerAndFraction := e.Type.IsFloating() && to.Kind == tree.Pointer || e.Type.Kind == tree.Pointer && to.IsFloating()
	if !e.Type.IsScalar() || !to.IsScalar() || isPointerAndFraction {
		return c.failConversion(e, to)
	}
	return c.reinterpret(e, to)
}

func (c *checker) dynamicCast(e *tree.Expr, to *tree.Type) *tree.Expr {
	pointer := c.value(e)
	if to.IsReference() {
		pointer = c.address(c.materialize(pointer))
	}
	if pointer.Type.Kind != tree.Pointer || storedType(to).Kind != tree.Pointer || to.Element.Kind != tree.Record || pointer.Type.Element.Kind != tree.Record {
		return c.failConversion(e, to)
	}
	from := c.classOf(pointer.Type.Element)
	if from.Distance(c.classOf(to.Element).Class) < 0 {
		if from.virtuals == nil {
			return c.failConversion(e, to)
		}
		wanted := &tree.Expr{Op: tree.ClassNumber, Type: tree.Long.Type(), Of: to.Element}
		pointer = c.native("_dynamic_cast", pointer.Type, pointer, integer(int64(from.TableOffset), tree.Long), wanted)
	}
	if to.IsReference() {
		pointer = c.callLibrary("_need_cast", pointer)
	}
	return c.referred(c.reinterpret(pointer, storedType(to)), to)
}
