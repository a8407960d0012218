package check

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

type declarator struct {
	signature // of the function that it declares, if it does
	name      string
	at        int
	typ       *tree.Type
	owner     *scope // that its name is qualified with
	arguments []*tree.Type
}

// setting is where a declarator stands.
type setting uint8

const (
	abstract   setting = iota // it has no name
	inList                    // of parameters, where it may have none
	inClass                   // where brackets after the name are a function's
	inSequence                // where they may hold an initializer
)

// declarator may leave the checker in the scope that the name is qualified with.
func (c *checker) declarator(t *tree.Type, where setting) (d declarator) {
	c.enter()
	t = c.pointers(t)
	if c.startsNested(where) {
		inner := c.at + 1
		c.skipBrackets()
		var outer declarator
		t = c.suffixes(t, &outer, abstract)
		end := c.at
		c.at = inner
		if d = c.declarator(t, where); d.typ == t {
			d.signature = outer.signature
		}
		c.need(")")
		c.at = end
	} else {
		d.at = c.at
		if where != abstract {
			t = c.declaredName(&d, t, where)
		}
		d.typ = c.suffixes(t, &d, where)
	}
	c.leave()
	return d
}

func (c *checker) startsNested(where setting) bool {
	switch next := c.wordAhead(1); {
	case !c.is("("):
		return false
	case c.ahead(1).Kind == token.Identifier && c.wordAhead(2) == "::" && c.wordAhead(3) == "*":
		c.unsupported(c.at, memberPointers)
		return false
	default:
		return next == "*" || next == "&" || next == "&&" || where >= inClass
	}
}

func (c *checker) pointers(t *tree.Type) *tree.Type {
	for levels := 0; t != nil; levels++ {
		switch {
		case levels > token.MaxNesting:
			c.giveUp(nestsTooDeep.With(token.MaxNesting))
			return t
		case c.accept("*"):
			t = tree.PointerTo(t.Referred())
		case c.accept("&"):
			t = tree.ReferenceTo(t)
		case c.accept("&&"):
			t = tree.RvalueReferenceTo(t)
		case c.accept("const"):
			t = t.WithConst(true)
		case c.accept("volatile"):
		default:
			return c.bounded(t)
		}
	}
	return tree.Void.Type()
}

// bounded refuses a type that typedefs and templates have made too large to walk through.
func (c *checker) bounded(t *tree.Type) *tree.Type {
	room := 5 * token.MaxNesting
	if spendOn(t, &room); room == 0 {
		c.giveUp(tooComplex)
		return tree.Int.Type()
	}
	return t
}

func spendOn(t *tree.Type, room *int) {
	for ; t != nil && *room > 0; t = t.Element {
		*room--
		for _, inner := range t.Parameters {
			spendOn(inner, room)
		}
		if t.Kind == tree.Record {
			for _, inner := range t.Class.Arguments {
				spendOn(inner, room)
			}
		}
	}
}

// declaredName gives the type that a conversion function names, and else t.
func (c *checker) declaredName(d *declarator, t *tree.Type, where setting) *tree.Type {
	if where == inList {
		c.accept("...")
		if d.at = c.at; c.isIdentifier() {
			d.name = c.next().Text
		}
		if c.is("::") && c.wordAhead(1) == "*" {
			c.unsupported(c.at, memberPointers)
		}
		return t
	}
	c.qualifier(d)
	d.at = c.at
	k := c.scope.home().class
	switch {
	case k != nil && c.accept("~"):
		c.identifier()
		d.name = destructorName
	case c.is("operator") && (c.wordAhead(1) == "new" || c.wordAhead(1) == "delete" || c.ahead(1).Kind == token.String):
		c.unsupported(c.at, words.Phrase("operator "+text.Printable(c.ahead(1).Text)))
	case k != nil && c.is("operator") && c.ahead(1).Kind != token.Punctuation:
		c.next()
		d.name = conversionName
		return c.pointers(c.neededType())
	case k != nil && c.peek().Text == k.Name && c.wordAhead(1) == "(":
		c.next()
		d.name = constructorName
	case k != nil && c.is(":"):
		c.unsupported(c.at, bitFields)
	case c.is("[") && c.wordAhead(1) == "]":
		c.fail(bracketsBeforeName)
	default:
		if d.name = c.unqualifiedName(); d.name == "" {
			c.failExpecting(aName)
		} else if c.is("<") {
			d.arguments = c.templateArguments()
		}
	}
	return t
}

// qualifier reads the scopes before a name that is defined outside its own, and enters the last.
func (c *checker) qualifier(d *declarator) {
	for c.isIdentifier() {
		after := c.at + 1
		if c.wordAhead(1) == "<" {
			after = pastAngles(c.tokens, c.closers, after)
		}
		if c.tokens[after].Text != "::" {
			break
		}
		n := name{at: c.at, within: d.owner}
		n.text = c.next().Text
		if c.find(&n); n.entity != nil {
			c.argumentsOf(&n)
			d.owner = c.scopeOf(n.entity)
		}
		if n.entity == nil || d.owner == nil {
			c.failUnknown(n)
		}
		c.need("::")
	}
	if c.is("*") && d.owner != nil {
		c.unsupported(c.at, memberPointers)
	}
	if d.owner == c.std && !c.inLibrary() {
		c.unsupported(c.at, intoStd)
	}
	if d.owner != nil && c.scope.isTemplate {
		bindings := *c.scope
		bindings.parent = d.owner
		c.scope = &bindings
	} else if d.owner != nil {
		c.scope = d.owner
	}
}

func (c *checker) suffixes(t *tree.Type, d *declarator, where setting) *tree.Type {
	switch {
	case c.is("["):
		return c.dimensions(t)
	case c.is("(") && (where != inSequence || c.startsParameters()):
		return c.functionSuffix(t, &d.signature)
	}
	return t
}

func (c *checker) startsParameters() bool {
	start := c.at
	c.next()
	isList := c.is(")") || c.is("...") || c.inC() || c.startsDeclaration() || c.failsAsType()
	c.at = start
	return isList
}

func (c *checker) dimensions(element *tree.Type) *tree.Type {
	if !c.is("[") {
		return element
	}
	at := c.at
	t := tree.ArrayOf(nil, tree.Unsized)
	switch {
	case c.inPattern && c.mentionsPlaceholder(at, c.closerOf(at)):
		t.Parameters = []*tree.Type{unknown}
		if e := c.lookup(c.ahead(1).Text); c.wordAhead(2) == "]" && e != nil && e.typ != nil {
			t.Parameters[0] = e.typ
		}
		c.skipBrackets()
	case c.wordAhead(1) == "]":
		c.skipBrackets()
	default:
		for c.next(); c.inC() && (c.accept("static") || c.accept("const")); { // a parameter's promises
			continue
		}
		if c.inC() && c.is("*") && c.wordAhead(1) == "]" { // a prototype's, which its definition replaces
			c.next()
			t.Count = 1
		} else if !c.is("]") {
			c.setLength(t, c.enclosed(), at)
		}
		c.need("]")
	}
	c.enter()
	t.Element = c.dimensions(element)
	c.leave()
	if kind := t.Element.Kind; kind == tree.Void || kind == tree.Callable || t.Element.IsReference() {
		c.failAt(at, cannotHold.With(t.Element.String()))
	}
	if inner := t.Element; inner.Kind == tree.Array && inner.Count == tree.Unsized && inner.Length == nil && inner.Parameters == nil {
		c.failAt(at, innerLengthMissing)
	}
	if !isDependent(t.Element) {
		c.needComplete(t.Element, at)
	}
	if t.Count > largestSize/max(t.Element.Size(), 1) {
		c.failAt(at, arrayTooLarge)
		t.Count = 1
	}
	return t
}

// largestSize keeps sums of sizes from overflowing.
const largestSize = 1 << 46

func (c *checker) setLength(array *tree.Type, e *tree.Expr, at int) {
	if e = c.value(e); !e.Type.IsInteger() {
		c.failAt(at, lengthNotInteger.With(describe(e)))
		return
	}
	e = c.convert(e, tree.Long.Type())
	count, isConstant := c.evaluate(e)
	switch {
	case isConstant && count < 0:
		c.failAt(at, negativeLength)
	case isConstant:
		array.Count = int(count)
	case c.body == nil:
		c.failAt(at, lengthNotConstant)
	default:
		array.Length = c.hidden(tree.Long.Type(), e)
		c.lengthsAt[array.Length] = at
	}
}
