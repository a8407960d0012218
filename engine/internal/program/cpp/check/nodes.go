package check

import (
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// node finishes an expression, and folds it if it is constant.
func (c *checker) node(e *tree.Expr) *tree.Expr {
	const tallest = 5 * token.MaxNesting
	switch e.Op {
	case tree.Assign, tree.Update, tree.PostUpdate, tree.Call, tree.CallVirtual, tree.CallPointer, tree.Native,
		tree.Construct, tree.Place, tree.Destroy, tree.Throw:
		e.HasEffects = true
	}
	e.Children(func(child *tree.Expr) {
		e.HasEffects = e.HasEffects || child.HasEffects
		e.Depth = max(e.Depth, child.Depth+1)
	})
	if c.spend(costOfNode); e.Depth > tallest {
		c.giveUp(tooLong)
		return integer(0, tree.Int)
	}
	return folded(e)
}

// spanFrom is the tokens that have been read since one, if they are the author's.
func (c *checker) spanFrom(start int) token.Span {
	if start < len(c.library.tokens) || c.at <= start {
		return token.Span{}
	}
	return token.Span{From: int32(start), To: int32(c.at)}
}

// spanned gives an expression its tokens, and also the call whose result it is.
func spanned(e *tree.Expr, span token.Span) *tree.Expr {
	if span.To == 0 {
		return e
	}
	e.Span = span
	if e.Op == tree.Deref && e.X.Span.To == 0 && e.X.Op != tree.Load {
		e.X.Span = span
	}
	return e
}

func (c *checker) named(v *tree.Variable) *tree.Expr {
	e := &tree.Expr{Op: tree.Name, Category: tree.Lvalue, Type: storedType(v.Type), Variable: v}
	if v.Type.IsReference() {
		return c.deref(c.load(e))
	}
	return e
}

func (c *checker) deref(pointer *tree.Expr) *tree.Expr {
	if pointer.Type.Kind != tree.Pointer {
		return pointer // after an error
	}
	return c.node(&tree.Expr{Op: tree.Deref, Category: tree.Lvalue, Type: pointer.Type.Element, X: pointer})
}

// referred is the place that a pointer stands for, if the declared type is a reference.
func (c *checker) referred(e *tree.Expr, declared *tree.Type) *tree.Expr {
	if !declared.IsReference() {
		return e
	}
	e = c.deref(e)
	if e.IsPlace() && declared.Kind == tree.RvalueReference && e.Type.Kind != tree.Callable {
		e.Category = tree.Xvalue
	}
	return e
}

func (c *checker) address(place *tree.Expr) *tree.Expr {
	return c.node(&tree.Expr{Op: tree.Address, Type: tree.PointerTo(place.Type), X: place})
}

// storageOf is a field as it lies in its object: a reference is a pointer.
func (c *checker) storageOf(object *tree.Expr, field *tree.Field) *tree.Expr {
	t := storedType(field.Type)
	if object.Type.IsConst {
		t = t.WithConst(true)
	}
	return c.node(&tree.Expr{Op: tree.Member, Category: object.Category, Type: t, X: object, Int: int64(field.Offset)})
}

func (c *checker) member(object *tree.Expr, field *tree.Field) *tree.Expr {
	e := c.storageOf(c.materialize(object), field)
	if field.Type.IsReference() {
		return c.deref(c.load(e))
	}
	return e
}

func (c *checker) asBase(object *tree.Expr, base *tree.Type) *tree.Expr {
	if object.Type.Class == base.Class {
		return object
	}
	return spanned(c.storageOf(object, &tree.Field{Type: base}), object.Span)
}

// self is the object of the member function at hand. In a lambda that is the closure.
func (c *checker) self() *tree.Expr {
	if c.body == nil || c.body.This == nil {
		return c.fail(noObject.With("this"))
	}
	return c.deref(c.load(c.named(c.body.This)))
}

func (c *checker) store(place, value *tree.Expr) *tree.Expr {
	return c.node(&tree.Expr{Op: tree.Assign, Category: tree.Lvalue, Type: place.Type, X: place, Y: value})
}

func (c *checker) place(pointer, init *tree.Expr) *tree.Expr {
	return c.node(&tree.Expr{Op: tree.Place, Type: pointer.Type, X: pointer, Y: init})
}

func (c *checker) comma(first, second *tree.Expr) *tree.Expr {
	if first.Type.IsLarge() {
		first = c.materialize(first)
	}
	return c.node(&tree.Expr{Op: tree.Comma, Category: second.Category, Type: second.Type, X: first, Y: second})
}

func (c *checker) not(test *tree.Expr) *tree.Expr {
	return c.node(&tree.Expr{Op: tree.Not, Type: tree.Bool.Type(), X: test})
}

func (c *checker) let(v *tree.Variable, value, in *tree.Expr) *tree.Expr {
	return c.node(&tree.Expr{Op: tree.Let, Category: in.Category, Type: in.Type, Variable: v, X: value, Y: in})
}

func (c *checker) sizeOf(t *tree.Type, at int) *tree.Expr {
	t = t.Referred()
	if c.needComplete(t, at); !t.IsVarying() {
		return integer(int64(t.Size()), tree.UnsignedLong)
	}
	count := integer(int64(t.Count), tree.Long)
	if t.Length != nil {
		count = c.value(c.variableNamed(t.Length, at))
	}
	// The product is signed, so that a length that is negative or huge is seen to be.
	return c.reinterpret(c.binary("*", count, c.stride(t, at), at), tree.UnsignedLong.Type())
}

// stride is the size of what a pointer or an array holds.
func (c *checker) stride(t *tree.Type, at int) *tree.Expr {
	return c.reinterpret(c.sizeOf(t.Element, at), tree.Long.Type())
}

// unevaluated reads an operand whose type alone matters.
func (c *checker) unevaluated(read func() *tree.Expr) *tree.Expr {
	outer := c.isUnevaluated
	c.isUnevaluated = true
	e := read()
	c.isUnevaluated = outer
	return e
}
