package check

import (
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// enclosed reads an expression inside brackets, where > compares again.
func (c *checker) enclosed() *tree.Expr {
	inAngles := c.inAngles
	c.inAngles = false
	e := c.expression()
	c.inAngles = inAngles
	return e
}

func (c *checker) expression() *tree.Expr {
	start := c.at
	e := c.assignment()
	for c.accept(",") {
		e = c.binary(",", e, c.assignment(), start)
		e = spanned(e, c.spanFrom(start))
	}
	return e
}

// operator is the binary one at hand, or "".
func (c *checker) operator() string {
	switch word := c.word(); {
	case word == ">" && c.inAngles:
		return ""
	case c.peek().IsGlued:
		return ">>"
	default:
		return word
	}
}

func (c *checker) takeOperator() string {
	operator := c.operator()
	if c.next().IsGlued {
		c.next()
	}
	return operator
}

var assignments = setOf("= += -= *= /= %= &= |= ^= <<= >>=")

func (c *checker) assignment() *tree.Expr {
	if c.is("throw") {
		return c.throw()
	}
	start := c.at
	e := c.conditional()
	if !assignments[c.word()] {
		return e
	}
	at := c.at
	operator := c.next().Text
	c.enter()
	e = c.binary(operator, e, c.clause(), at)
	c.leave()
	return spanned(e, c.spanFrom(start))
}

func (c *checker) conditional() *tree.Expr {
	start := c.at
	test := c.operation(1)
	if !c.accept("?") {
		return test
	}
	test = c.condition(test)
	c.enter()
	first := c.settle(c.enclosed())
	at := c.at
	c.need(":")
	second := c.settle(c.assignment())
	c.leave()
	return spanned(c.choice(test, first, second, at), c.spanFrom(start))
}

// operation reads binary operators that bind at least so tightly.
func (c *checker) operation(least int) *tree.Expr {
	start := c.at
	left := c.cast()
	for token.Precedence(c.operator()) >= least {
		at := c.at
		operator := c.takeOperator()
		left = c.binary(operator, left, c.operation(token.Precedence(operator)+1), at)
		left = spanned(left, c.spanFrom(start))
	}
	return left
}

// startsBracketedType reports whether (T) comes next.
func (c *checker) startsBracketedType() bool {
	if !c.is("(") {
		return false
	}
	start := c.at
	c.next()
	is := c.foldDotsFrom(start) == 0 && c.startsDeclaration()
	c.at = start
	return is
}

func (c *checker) bracketedType() *tree.Type {
	inAngles := c.inAngles
	c.inAngles = false
	c.need("(")
	t := c.typeName()
	c.need(")")
	c.inAngles = inAngles
	return c.concrete(t)
}

// concrete refuses auto where there is nothing to deduce it from.
func (c *checker) concrete(t *tree.Type) *tree.Type {
	if isDependent(t) {
		return c.failAt(c.at-1, cannotHold.With(t.String())).Type
	}
	return t
}

func (c *checker) cast() (e *tree.Expr) {
	start := c.at
	c.enter()
	if !c.startsBracketedType() {
		e = c.unary()
	} else if t := c.bracketedType(); c.is("{") {
		e = c.postfixes(c.compoundLiteral(t), start)
	} else {
		e = c.explicitCast(c.cast(), t, start)
	}
	c.leave()
	return spanned(e, c.spanFrom(start))
}

func (c *checker) compoundLiteral(t *tree.Type) *tree.Expr {
	list := c.bracedList()
	if t.Kind == tree.Array && t.Count == tree.Unsized {
		t = tree.ArrayOf(t.Element, c.lengthFrom(t, []*tree.Expr{list}))
	}
	e := c.listInitialize(t.Referred(), list, true)
	if c.inC() {
		e = c.materialize(e)
		c.extend(e, c.body == nil)
		e.Category = tree.Lvalue
	}
	return e
}

func (c *checker) unary() *tree.Expr {
	at := c.at
	switch word := c.word(); word {
	case "+", "-", "!", "~", "*", "&", "++", "--":
		c.next()
		return c.prefix(word, c.cast(), at)
	case "sizeof", "alignof", "_Alignof":
		return c.sizeofExpression()
	case "new":
		return c.newExpression()
	case "delete":
		return c.deleteExpression()
	}
	return c.postfixes(c.primary(), at)
}

func (c *checker) sizeofExpression() *tree.Expr {
	at := c.at
	isAlignment := c.next().Text != "sizeof"
	if c.accept("...") {
		length := c.packLength(c.at, c.closerOf(c.at))
		if c.skipBrackets(); length == noPack {
			return c.failAt(at, unexpandedPack)
		}
		return integer(int64(length), tree.UnsignedLong)
	}
	var t *tree.Type
	if c.startsBracketedType() {
		t = c.bracketedType()
	} else {
		e := c.unevaluated(func() *tree.Expr { return c.settle(c.cast()) })
		if t = e.Type; c.inC() && t.Kind == tree.Bool && !e.IsPlace() { // C's comparisons give an int
			t = tree.Int.Type()
		}
		if t.IsVarying() && e.HasEffects { // only then would the operand be run
			return c.unsupported(at, "sizeof(a[i++])")
		}
	}
	if c.complete(t.Referred()); isAlignment {
		return integer(int64(t.Referred().Alignment()), tree.UnsignedLong)
	}
	return c.sizeOf(t, at)
}

func (c *checker) postfixes(e *tree.Expr, start int) *tree.Expr {
	for {
		e = spanned(e, c.spanFrom(start))
		at := c.at
		switch word := c.word(); word {
		case "[":
			e = c.subscript(e)
		case "(":
			c.refuseLackingCall(e)
			e = c.callOf(e, c.arguments(), at)
		case ".":
			c.next()
			e = c.memberOf(c.settle(e), at)
		case "->":
			c.next()
			e = c.memberOf(spanned(c.arrow(e, at), e.Span), at)
		case "++", "--":
			c.next()
			e = c.postfix(word, c.settle(e), at)
		case "->*":
			return c.unsupported(at, memberPointers)
		default:
			return e
		}
	}
}

func (c *checker) subscript(e *tree.Expr) *tree.Expr {
	at := c.at
	c.next()
	var index *tree.Expr
	if c.is("{") {
		index = c.bracedList()
	} else {
		index = c.enclosed()
	}
	c.need("]")
	if e = c.settle(e); e.Type.Kind != tree.Record {
		return c.element(e, index, at)
	}
	result := c.overloaded("[]", at, e, index)
	if result == nil {
		if pointer := c.number(e); pointer.Type.Kind == tree.Pointer {
			return c.element(pointer, index, at)
		}
		return c.failAt(at, noOperator.With("[]", describeAll([]*tree.Expr{e, index})))
	}
	return markBit(result, e.Type)
}

func (c *checker) element(base, index *tree.Expr, at int) *tree.Expr {
	if base.Type.IsInteger() && index.Type.Decayed().Kind == tree.Pointer {
		base, index = index, base
	}
	if base.Type.Kind == tree.Array {
		base = c.materialize(base)
	} else if base = c.value(base); base.Type.Kind != tree.Pointer || base.Type.Element.Kind == tree.Void || base.Type.Element.Kind == tree.Callable {
		return c.failAt(at, notArray.With(describe(base)))
	}
	if index = c.number(index); !index.Type.IsInteger() {
		return c.failAt(at, indexNotInteger.With(describe(index)))
	}
	e := &tree.Expr{Op: tree.Element, Category: tree.Lvalue, Type: base.Type.Element, X: base, Z: c.stride(base.Type, at)}
	e.Y = c.reinterpret(index, tree.Long.Type())
	if base.Category == tree.Xvalue {
		e.Category = tree.Xvalue
	}
	return c.node(e)
}

func (c *checker) arguments() (list []*tree.Expr) {
	inAngles := c.inAngles
	c.inAngles = false
	c.need("(")
	for isMore := !c.is(")"); isMore; isMore = c.accept(",") {
		c.expanded(func() { list = append(list, c.clause()) })
		c.limitList(len(list))
	}
	c.need(")")
	c.inAngles = inAngles
	return list
}

// arrow is the object that -> leads to.
func (c *checker) arrow(e *tree.Expr, at int) *tree.Expr {
	for hops := 0; e.Type.Kind == tree.Record && hops < token.MaxNesting; hops++ {
		next := c.overloaded("->", at, e)
		if next == nil {
			return c.failAt(at, useDot.With(describe(e)))
		}
		e = next
	}
	if e = c.value(e); e.Type.Kind != tree.Pointer {
		return c.failAt(at, notPointer.With(describe(e)))
	}
	return c.deref(e)
}

// memberOf reads the name after a dot or an arrow.
func (c *checker) memberOf(object *tree.Expr, at int) *tree.Expr {
	if c.accept("~") {
		c.neededType()
		c.need("(")
		c.need(")")
		return c.destroy(c.materialize(object))
	}
	if object.Type.Kind == tree.Pointer && object.Type.Element.Kind == tree.Record {
		return c.failAt(at, useArrow.With(describe(object)))
	}
	if object.Type.Kind != tree.Record {
		return c.failAt(at, hasNoMembers.With(describe(object)))
	}
	c.needComplete(object.Type, at)
	k := c.classOf(object.Type)
	c.accept("template")
	n := name{at: c.at}
	if c.wordAhead(1) == "::" {
		n = c.name()
	} else if n.text = c.unqualifiedName(); n.text == "" {
		return c.failExpecting(aName)
	} else if n.entity = c.lookupIn(k.scope, n.text); n.entity != nil && n.functions != nil {
		c.argumentsOf(&n)
	}
	if n.entity == nil || n.typ != nil || n.owner != nil && k.Distance(n.owner.Class) < 0 {
		return c.failNoMember(n.at, k, n.text)
	}
	return c.meaningOf(n, object)
}

func (c *checker) throw() *tree.Expr {
	at := c.at
	c.next()
	e := &tree.Expr{Op: tree.Throw, Type: tree.Void.Type()}
	if !c.is(";") && !c.is(")") {
		c.enter()
		thrown := c.settle(c.assignment())
		c.leave()
		if v := thrown.Variable; thrown.Op == tree.Name && v.Type.Kind == tree.Record && c.endsWithTry(v) {
			thrown.Category = tree.Xvalue
		}
		e.Of = thrown.Type.Decayed()
		e.X = c.newObject(e.Of, initializer{copied, []*tree.Expr{thrown}}, nil, at)
		if c.useDestructor(e.Of); e.Of.Destructor() != nil {
			e.Y = &tree.Expr{Op: tree.FunctionAddress, Type: tree.PointerTo(e.Type), Function: e.Of.Destructor()}
		}
	}
	return spanned(c.node(e), c.spanFrom(at))
}
