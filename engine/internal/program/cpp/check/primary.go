package check

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

func (c *checker) primary() *tree.Expr {
	at := c.at
	switch c.peek().Kind {
	case token.Number:
		return c.numberLiteral()
	case token.Character:
		return c.characterLiteral()
	case token.String:
		return c.stringLiteral()
	}
	switch word := c.word(); word {
	case "(":
		return c.bracketed()
	case "[":
		if !c.inC() {
			return c.lambda()
		}
	case "true", "false":
		return boolean(c.next().Text == "true")
	case "nullptr":
		c.next()
		return integer(0, tree.Null)
	case "this":
		c.next()
		return c.address(c.thisObject("this", at))
	case "static_cast", "const_cast", "reinterpret_cast", "dynamic_cast":
		return c.namedCast()
	case "typeid", "_Generic", "co_await", "co_yield", "co_return", "noexcept":
		return c.unsupported(at, words.Phrase(word))
	case "typename", "decltype":
		return c.functionalCast(c.neededType(), at)
	case "", "::", "operator":
		return c.identifierExpression()
	}
	if basicWords[c.word()] {
		return c.functionalCast(c.basicType([]string{c.next().Text}, at), at)
	}
	return c.failNoValue()
}

func (c *checker) bracketed() *tree.Expr {
	if c.wordAhead(1) == "{" {
		return c.unsupported(c.at, "({ … })")
	}
	if dots := c.foldDotsFrom(c.at); dots > 0 {
		return c.fold(dots)
	}
	c.next()
	e := c.enclosed()
	c.need(")")
	return e
}

func (c *checker) namedCast() *tree.Expr {
	at := c.at
	kind := c.next().Text
	c.need("<")
	t := c.concrete(c.typeName())
	c.need(">")
	c.need("(")
	e := c.enclosed()
	c.need(")")
	if kind == "dynamic_cast" {
		return c.dynamicCast(e, t)
	}
	return c.explicitCast(e, t, at)
}

// functionalCast reads the rest of T(…) or T{…}.
func (c *checker) functionalCast(t *tree.Type, at int) *tree.Expr {
	if !c.is("(") && !c.is("{") {
		return c.failAt(at, typeAsValue.With(c.tokenAt(at).Text))
	}
	init := c.initializer()
	if isToBeDeduced(t) {
		t = c.deduceClass(t, init, at)
	}
	t = c.concrete(t)
	c.checkConcrete(t, at)
	if init.form == direct && len(init.arguments) == 1 && init.arguments[0].Op != tree.List {
		return c.explicitCast(init.arguments[0], t, at)
	}
	return c.referred(c.initialize(t, init, at), t)
}

func (c *checker) identifierExpression() *tree.Expr {
	at := c.at
	switch text := c.peek().Text; {
	case c.atEnd():
		return c.failExpecting(aValue)
	case text == "_trait" && c.inLibrary():
		return c.trait()
	case text == "_moved" && c.inLibrary(): // std::move, but a variable can stay in its register
		c.next()
		moved := *c.bracketed()
		if moved.IsPlace() {
			moved.Category = tree.Xvalue
		}
		return &moved
	case (text == "__func__" || text == "__FUNCTION__") && c.body != nil:
		c.next()
		return textOf(c.body.Name)
	}
	if t := c.namedType(); t != nil {
		return c.functionalCast(t, at)
	}
	n := c.name()
	if n.entity == nil && (n.within != nil || !c.is("(") || n.text == "") {
		return c.failUnknown(n)
	}
	return c.meaningOf(n, nil)
}

// meaningOf is what a name stands for as a value. The object is the one before a dot, if any.
func (c *checker) meaningOf(n name, object *tree.Expr) *tree.Expr {
	if n.entity == nil || n.functions != nil { // an unknown function may yet be found through its arguments
		return &tree.Expr{Op: tree.Overloads, Type: tree.Void.Type(), Pending: &callee{name: n, object: object}}
	}
	c.checkAccess(n.owner, n.access, n.text, n.at)
	switch {
	case n.constant != nil:
		constant := *n.constant
		return &constant
	case n.variable != nil:
		return c.variableNamed(n.variable, n.at)
	case n.field == nil:
		return c.failAt(n.at, typeAsValue.With(n.text))
	case object != nil:
	case n.owner.IsClosure && c.body != nil && c.body.class == n.owner:
		object = c.self()
	case c.isUnevaluated:
		object = c.deref(&tree.Expr{Op: tree.Nothing, Type: tree.PointerTo(n.owner.typ)})
	case n.owner.IsClosure:
		return c.failAt(n.at, notCaptured.With(n.text))
	case n.within != nil && c.tokenAt(n.at-3).Text == "&" && !c.hasThis():
		return c.unsupported(n.at, memberPointers)
	default:
		if object = c.thisObject(n.text, n.at); c.relation(object.Type, n.owner.typ) < 0 {
			return c.failAt(n.at, noObject.With(n.text))
		}
	}
	e := c.member(object, n.field)
	if n.isMutable {
		e.Type = e.Type.Plain()
	}
	return e
}

func (c *checker) variableNamed(v *tree.Variable, at int) *tree.Expr {
	isReachable := v.IsGlobal || v.Function == nil || c.isUnevaluated || c.body != nil && v.Function == c.body.Function
	switch {
	case isReachable:
		return markedIf(c.isProxy[v], c.named(v))
	case v.Constant != nil:
		return c.load(c.named(v))
	case v.Name == "": // an array's length
		if e := c.lookup(lengthName(c.lengthsAt[v])); e != nil && e.field != nil {
			return c.meaningOf(name{entity: e, at: at}, nil)
		}
	}
	return c.failAt(at, notCaptured.With(v.Name))
}

// hasThis reports whether there is an object for a member's bare name.
func (c *checker) hasThis() bool {
	return c.body != nil && c.body.This != nil && (!c.body.class.IsClosure || c.body.class.Find("this") != nil || c.body.class.Find(ownObject) != nil)
}

// thisObject is *this as the author means it: in a lambda, the object of the function round it.
func (c *checker) thisObject(wanted string, at int) *tree.Expr {
	if !c.hasThis() {
		return c.failAt(at, noObject.With(wanted))
	}
	if k := c.body.class; k.IsClosure && k.Find(ownObject) != nil {
		return c.member(c.self(), k.Find(ownObject))
	} else if k.IsClosure {
		return c.deref(c.load(c.member(c.self(), k.Find("this"))))
	}
	return c.self()
}
