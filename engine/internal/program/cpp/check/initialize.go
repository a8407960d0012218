package check

import "github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"

// initialize gives what sets up an object of a type, or a pointer for a reference. It is nil if that is left unset.
func (c *checker) initialize(t *tree.Type, init initializer, at int) *tree.Expr {
	switch {
	case init.form == none:
		return c.defaultInitialize(t, at)
	case init.form == direct:
		return c.directInitialize(t, init.arguments, at)
	case init.form == braced && !t.IsReference():
		return c.listInitialize(t, init.arguments[0], true)
	}
	return c.copyInitialize(t, init.arguments[0])
}

func (c *checker) defaultInitialize(t *tree.Type, at int) *tree.Expr {
	k := c.classOf(t)
	switch {
	case k == nil || k.isZeroInitial && !k.needsClearing:
		return nil
	case k.isZeroInitial:
		return c.zero(t, at)
	case t.Kind == tree.Array:
		return c.repeat(t, c.constructWith(k, nil, at))
	}
	return c.constructWith(k, nil, at)
}

func nothing() *tree.Expr { return &tree.Expr{Op: tree.Nothing, Type: tree.Void.Type()} }

func (c *checker) zero(t *tree.Type, at int) *tree.Expr {
	switch {
	case t.IsVarying():
		return c.node(&tree.Expr{Op: tree.Zero, Type: t, Y: c.sizeOf(t, at)})
	case t.IsLarge():
		return &tree.Expr{Op: tree.Zero, Type: t}
	}
	return &tree.Expr{Op: tree.Constant, Type: storedType(t).Plain()}
}

func (c *checker) valueInitialize(t *tree.Type, at int) *tree.Expr {
	k := c.classOf(t)
	switch {
	case t.IsReference() || t.Kind == tree.Callable:
		return c.failAt(at, referenceUnbound.With(t.String()))
	case t.Kind == tree.Void:
		return nothing()
	case k == nil || k.isZeroInitial:
		return c.zero(t, at)
	case t.Kind == tree.Array:
		return c.repeat(t, c.valueInitialize(t.Innermost(), at))
	}
	e := c.constructWith(k, nil, at)
	if e.Op == tree.Construct && e.Function.IsLibrary && !k.IsLibrary { // the author has written no constructor
		return c.node(&tree.Expr{Op: tree.Parts, Type: t, X: c.zero(t, at), Arguments: []*tree.Expr{c.part(0, e)}})
	}
	return e
}

// repeat initializes each innermost element of an array.
func (c *checker) repeat(array *tree.Type, each *tree.Expr) *tree.Expr {
	count := c.binary("/", c.sizeOf(array, c.at), integer(int64(max(array.Innermost().Size(), 1)), tree.UnsignedLong), c.at)
	return c.node(&tree.Expr{Op: tree.Repeat, Type: array, X: each, Y: count})
}

func (c *checker) part(offset int, init *tree.Expr) *tree.Expr {
	return c.node(&tree.Expr{Op: tree.Part, Type: init.Type, Int: int64(offset), X: init})
}

func (c *checker) constructWith(k *class, arguments []*tree.Expr, at int) *tree.Expr {
	if c.needComplete(k.typ, at); c.failure != nil {
		return c.zero(k.typ, at)
	}
	f := c.choose(&query{name: k.Name, at: at, functions: k.members(constructorName), arguments: arguments})
	if f == nil && k.isAggregate && len(arguments) > 0 {
		return c.aggregate(k.typ, arguments, at)
	}
	if f == nil {
		c.failAt(at, noConstructor.With(k.typ.String(), describeAll(arguments)))
		return c.zero(k.typ, at)
	}
	return c.construct(k, f, arguments, at)
}

// directInitialize is T x(arguments).
func (c *checker) directInitialize(t *tree.Type, arguments []*tree.Expr, at int) *tree.Expr {
	switch {
	case len(arguments) == 0:
		return c.valueInitialize(t, at)
	case t.Kind == tree.Record && len(arguments) == 1 && isValueOf(arguments[0], t):
		return arguments[0]
	case t.Kind == tree.Record:
		return c.constructWith(c.classOf(t), arguments, at)
	case len(arguments) > 1:
		return c.failAt(at, noConstructor.With(t.String(), describeAll(arguments)))
	case arguments[0].Type.Kind == tree.Record && t.IsScalar():
		if f, _ := c.conversionFunction(arguments[0], t, true); f != nil {
			return c.convert(c.call(f, arguments[0], nil, true, at), t)
		}
	}
	return c.copyInitialize(t, arguments[0])
}

// isValueOf reports whether an expression makes an object of a class, so that no copy is needed.
func isValueOf(e *tree.Expr, t *tree.Type) bool {
	return !e.IsPlace() && e.Type.Kind == tree.Record && e.Type.Class == t.Class
}

// copyInitialize is T x = e, as arguments and results are passed too.
func (c *checker) copyInitialize(t *tree.Type, e *tree.Expr) (init *tree.Expr) {
	c.descend()
	switch {
	case c.failure != nil:
		init = c.zero(t, c.at)
	case t.IsReference():
		init = c.bindReference(t, e)
	case e.Op == tree.List:
		init = c.listInitialize(t, e, false)
	case t.Kind == tree.Array && isTextFor(t, e):
		init = c.fromText(t, e)
	case t.Kind != tree.Record:
		init = c.convert(e, t)
	case isValueOf(e, t):
		init = e
	default:
		init = spanned(c.objectFrom(t, e), e.Span)
	}
	c.depth--
	return init
}

func (c *checker) objectFrom(t *tree.Type, e *tree.Expr) *tree.Expr {
	k, at := c.classOf(t), c.placeOf(e)
	if c.relation(e.Type, t) >= 0 {
		return c.constructWith(k, []*tree.Expr{e}, at)
	}
	f, _ := c.userConversion(e, t)
	switch {
	case f == nil:
		c.failConversion(e, t)
		return c.zero(t, at)
	case f.key == constructorName:
		return c.construct(k, f, []*tree.Expr{e}, at)
	}
	return c.copyInitialize(t, c.call(f, e, nil, true, at))
}

// storedType is what a variable of a type really holds: a reference is a pointer.
func storedType(t *tree.Type) *tree.Type {
	if t.IsReference() {
		return tree.PointerTo(t.Element)
	}
	return t
}

func (c *checker) bindReference(t *tree.Type, e *tree.Expr) *tree.Expr {
	target := t.Element
	e = c.unbraced(e, target)
	if (e.Op != tree.List || t.Kind == tree.Reference && !target.Innermost().IsConst) && c.rank(e, t, true).rank == impossible {
		c.failConversion(e, t)
		return c.zero(t, c.at)
	}
	if e.Op == tree.Overloads && target.Kind == tree.Callable {
		e = c.deref(c.convert(e, tree.PointerTo(target)))
	}
	if c.relation(e.Type, target) < 0 {
		if f, _ := c.conversionFunction(e, target, false); f != nil && f.Result.IsReference() {
			e = c.call(f, e, nil, true, c.placeOf(e))
		}
	}
	if c.relation(e.Type, target) < 0 {
		e = c.copyInitialize(target.Plain(), e)
	}
	return c.node(&tree.Expr{Op: tree.Bind, Type: tree.PointerTo(target), X: c.materialize(e), Span: e.Span})
}

func isTextFor(array *tree.Type, e *tree.Expr) bool {
	return e.Op == tree.Text && array.Element.IsInteger() && array.Element.Kind != tree.Bool && array.Element.Size() == e.Type.Element.Size()
}

func (c *checker) fromText(array *tree.Type, literal *tree.Expr) *tree.Expr {
	count := literal.Type.Count
	if array.Length == nil {
		if count > array.Count && !c.inC() {
			c.failAt(c.placeOf(literal), textTooLong.With(count, array.Count))
		}
		count = min(count, array.Count)
	}
	kept := *literal
	kept.Type = tree.ArrayOf(array.Element, count)
	return c.node(&tree.Expr{Op: tree.Parts, Type: array, X: c.zero(array, c.at), Arguments: []*tree.Expr{c.part(0, c.load(&kept))}})
}
