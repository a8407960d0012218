package check

import "github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"

// newExpression reads from the keyword.
func (c *checker) newExpression() *tree.Expr {
	at := c.at
	c.next()
	var where *tree.Expr
	if c.is("(") && c.tokenAt(c.closerOf(c.at)-1).Text == "nothrow" {
		c.skipBrackets()
	} else if c.is("(") && c.ahead(c.closerOf(c.at)-c.at+1).Text == ";" { // new (Node)
		c.next()
		t := c.typeName()
		c.need(")")
		return c.newObject(t, initializer{}, nil, at)
	} else if c.accept("(") {
		where = c.value(c.enclosed())
		c.need(")")
	}
	t := c.pointers(c.neededType())
	if c.is("[") && where == nil {
		return c.newArray(t, at)
	}
	return c.newObject(t, c.initializer(), where, at)
}

func (c *checker) newObject(t *tree.Type, init initializer, where *tree.Expr, at int) *tree.Expr {
	if isDependent(t) {
		t = c.deduceVariable(specifiers{}, t, init, declarator{at: at, name: "new"})
	}
	if t.Kind == tree.Void || t.Kind == tree.Callable || t.IsReference() || t.IsVarying() {
		return c.failAt(at, cannotHold.With(t.String()))
	}
	c.needComplete(t, at)
	c.checkConcrete(t, at)
	e := c.initialize(t, init, at)
	if where == nil {
		where = c.allocation("_new", t, c.sizeOf(t, at), e)
	} else if where.Type.Kind != tree.Pointer {
		return c.failAt(at, notPointer.With(describe(where)))
	}
	return c.place(c.reinterpret(where, tree.PointerTo(t)), e)
}

func (c *checker) native(name string, result *tree.Type, arguments ...*tree.Expr) *tree.Expr {
	return c.node(&tree.Expr{Op: tree.Native, Text: name, Type: result, Arguments: arguments})
}

func typeNumber(t *tree.Type) *tree.Expr {
	return &tree.Expr{Op: tree.TypeNumber, Type: tree.Int.Type(), Of: t}
}

func (c *checker) allocation(native string, t *tree.Type, size, init *tree.Expr) *tree.Expr {
	return c.native(native, tree.PointerTo(t), size, typeNumber(t), boolean(init.MayLeaveUnset()))
}

func (c *checker) newArray(element *tree.Type, at int) *tree.Expr {
	c.next()
	var length *tree.Expr
	if !c.is("]") {
		length = c.convert(c.enclosed(), tree.Long.Type())
	}
	c.need("]")
	element = c.dimensions(element)
	if element.Kind == tree.Void || element.Kind == tree.Callable || element.IsReference() || element.IsVarying() || isDependent(element) {
		return c.failAt(at, cannotHold.With(element.String()))
	}
	c.needComplete(element, at)
	init := c.initializer()
	count := &tree.Variable{Type: tree.Long.Type()}
	t := &tree.Type{Kind: tree.Array, Element: element, Count: tree.Unsized, Length: count}
	if length == nil {
		length = integer(int64(c.lengthFrom(t, init.arguments)), tree.Long)
	}
	e := c.initialize(t, init, at)
	return c.let(count, length, c.place(c.allocation("_new_array", element, c.sizeOf(t, at), e), e))
}

func (c *checker) deleteExpression() *tree.Expr {
	at := c.at
	c.next()
	isArray := c.accept("[")
	if isArray {
		c.need("]")
	}
	pointer := c.value(c.cast())
	if pointer.Type.Kind != tree.Pointer {
		return c.failAt(at, notPointer.With(describe(pointer)))
	}
	v := &tree.Variable{Type: pointer.Type}
	held := c.value(c.named(v))
	work := c.native("_delete", tree.Void.Type(), held)
	if k := c.classOf(pointer.Type.Element); k != nil && k.Destructor != nil {
		extent := c.native("_extent", tree.Long.Type(), held) // which fails if it has been deleted already
		ending := c.destroy(c.deref(held))
		if isArray {
			ending.Y = c.binary("/", extent, c.stride(pointer.Type, at), at)
		} else if f := k.destructor; f.isVirtual && pointer.Type.Element.Kind == tree.Record {
			ending = c.call(f, c.deref(held), nil, true, at)
		}
		work = c.comma(extent, c.comma(ending, work))
	}
	return c.let(v, pointer, c.node(&tree.Expr{Op: tree.Choose, Type: work.Type, X: c.condition(held), Y: work, Z: nothing()}))
}
