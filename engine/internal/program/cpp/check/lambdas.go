package check

import (
	"slices"
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// ownObject names the copy that [*this] makes.
const ownObject = "*this"

// closure is a lambda's class as its captures are found.
type closure struct {
	*class
	parts     []*tree.Expr
	byDefault string // "&", "=" or ""
}

func (c *checker) lambda() *tree.Expr {
	start := c.at
	k := closure{class: c.newClass("", c.scope)}
	k.IsClosure, k.Name = true, "lambda"
	if c.tokenAt(start-1).Text == "=" && c.tokenAt(start-2).Text == c.lambdaName {
		k.Name = c.lambdaName
	}
	c.captures(&k)
	if c.is("<") {
		c.unsupported(c.at, "[]<…>")
	}
	listAt := c.at
	c.skipTo("{")
	if !c.is("{") {
		c.need("{")
	}
	end := c.closerOf(c.at) + 1
	c.captureUsed(&k, listAt, end)
	c.completeClass(k.class)
	if c.failure != nil {
		return integer(0, tree.Int)
	}
	if autos := c.autosIn(listAt); autos != nil && c.tokens[listAt].Text == "(" {
		t := &template{parameters: autos, scope: k.scope, at: listAt, outline: outline{listAt: listAt}, closure: k.class, isDefined: true}
		c.addFunction(k.scope, "operator()", &function{Function: &tree.Function{Name: k.Name}, key: "operator()", class: k.class, template: t})
	} else {
		c.elsewhere(listAt, k.scope, func() { c.plainCallOperator(k.class) })
	}
	c.at = end
	return c.node(&tree.Expr{Op: tree.Parts, Type: k.typ, Arguments: k.parts})
}

func (c *checker) plainCallOperator(k *class) {
	f := c.callOperator(k)
	c.addFunction(k.scope, f.key, f)
	if c.define(f); len(k.Fields) == 0 && c.failure == nil {
		pointed := c.addImplicit(k, "pointed call", forwards, f.typ.Parameters...)
		pointed.isStatic, pointed.Result = true, f.Result
		c.addImplicit(k, conversionName, points).Result = tree.PointerTo(pointed.deducedType())
		k.members(conversionName)[0].isConst = true
	}
}

// callOperator reads a lambda from its parameters on.
func (c *checker) callOperator(k *class) *function {
	d := declarator{name: "operator()", at: c.at}
	d.typ = c.functionSuffix(auto, &d.signature)
	d.isConst = !slices.ContainsFunc(c.tokens[d.at:c.at], func(t token.Token) bool { return t.Text == "mutable" })
	f := c.newFunction(specifiers{}, d, k)
	f.Name = k.Name
	if !c.functionEnding(f, d) {
		c.need("{")
	}
	return f
}

func (c *checker) captures(k *closure) {
	c.need("[")
	for isMore := !c.is("]"); isMore; isMore = c.accept(",") {
		if after := c.wordAhead(1); (c.is("&") || c.is("=")) && (after == "," || after == "]") {
			k.byDefault = c.next().Text
			continue
		}
		at := c.at
		if c.is("*") && c.wordAhead(1) == "this" {
			c.at += 2
			c.capture(k, ownObject, c.thisObject("this", at), false)
			continue
		}
		if c.accept("this") {
			c.capture(k, "this", c.address(c.thisObject("this", at)), false)
			continue
		}
		isByReference := c.accept("&")
		n := name{at: c.at}
		n.text = c.identifier()
		if c.accept("=") {
			c.capture(k, n.text, c.settle(c.assignment()), isByReference)
		} else if c.find(&n); n.entity == nil {
			c.failUnknown(n)
		} else if c.isLocal(n.entity) {
			c.capture(k, n.text, c.meaningOf(n, nil), isByReference)
		}
	}
	c.need("]")
}

// isLocal reports whether a name is one that a lambda here could capture.
func (c *checker) isLocal(e *entity) bool {
	if c.body == nil || e == nil {
		return false
	}
	return e.variable != nil && !e.variable.IsGlobal && e.variable.Function == c.body.Function || e.field != nil && e.owner.IsClosure && e.owner == c.body.class
}

// captureUsed takes every local that a lambda's tokens name. They must be known before a generic one is read.
func (c *checker) captureUsed(k *closure, from, to int) {
	hidden := shadows{checker: c, from: from, to: to, spans: map[string]stretch{}}
	for at := from; at < to && k.byDefault != "" && c.failure == nil; at++ {
		if k.byDefault == "=" {
			hidden.read(at)
		}
		c.spend(1 + len(k.Fields)/8)
		t := c.tokenAt(at)
		if before := c.tokens[at-1].Text; t.Kind != token.Identifier || before == "." || before == "->" || k.Find(t.Text) != nil {
			continue
		}
		if e := c.lookup(t.Text); c.isLocal(e) && (e.variable == nil || e.variable.Constant == nil) && !hidden.sparesCopy(e, at) {
			c.capture(k, t.Text, c.meaningOf(name{entity: e, text: t.Text, at: at}, nil), k.byDefault == "&")
		}
	}
	if k.byDefault != "" && c.hasThis() && k.Find("this") == nil {
		c.capture(k, "this", c.address(c.thisObject("this", from)), false)
	}
}

func (c *checker) capture(k *closure, name string, e *tree.Expr, isByReference bool) {
	t := e.Type.Plain()
	var init *tree.Expr
	switch {
	case isByReference:
		t = tree.ReferenceTo(e.Type)
		init = c.address(c.materialize(e))
	case t.IsVarying() || t.Kind == tree.Void || t.Kind == tree.Callable:
		init = c.failAt(c.at, cannotHold.With(t.String()))
	case t.Kind == tree.Array:
		init = c.copyPart(t, e)
	default:
		init = c.copyInitialize(t, e)
	}
	if inner := c.classOf(t); inner != nil {
		c.contain(k.class, inner)
	}
	field := &tree.Field{Name: name, Type: t, Offset: k.allot(t)}
	k.Fields = append(k.Fields, field)
	k.scope.put(name, &entity{field: field, owner: k.class})
	k.parts = append(k.parts, c.part(field.Offset, init))
	for array := e.Type; array.Kind == tree.Array; array = array.Element {
		if length := lengthName(c.lengthsAt[array.Length]); array.Length != nil && k.Find(length) == nil {
			c.capture(k, length, c.variableNamed(array.Length, c.at), false)
		}
	}
}

// lengthName is what a lambda captures the length of a varying array as.
func lengthName(bracket int) string { return "length " + strconv.Itoa(bracket) }

// closureBody is that of a function by which a lambda with no captures becomes a pointer.
func (c *checker) closureBody(f *function) *tree.Stmt {
	k := f.class
	if f.implicit == points {
		return &tree.Stmt{Verb: tree.Return, Expr: c.functionAddress(k.members("pointed call")[0], c.at)}
	}
	e := c.call(k.members("operator()")[0], c.zero(k.typ, c.at), c.forwarded(f), false, c.at)
	if f.Result.Kind != tree.Void {
		e = c.copyInitialize(f.Result, e)
	}
	return &tree.Stmt{Verb: tree.Return, Expr: e}
}
