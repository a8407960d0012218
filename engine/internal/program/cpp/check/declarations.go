package check

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// topLevel reads a declaration in a namespace.
func (c *checker) topLevel() {
	c.enter()
	switch {
	case c.accept(";"):
	case c.is("namespace") || c.is("inline") && c.wordAhead(1) == "namespace":
		c.namespace()
	case c.is("extern") && c.ahead(1).Kind == token.String:
		c.at += 2
		if c.is("{") {
			c.declarations()
		}
	case !c.sharedDeclaration():
		c.simpleDeclaration()
	}
	c.leave()
}

func (c *checker) declarations() {
	c.need("{")
	for !c.is("}") && !c.atEnd() {
		c.topLevel()
	}
	c.need("}")
}

// sharedDeclaration reads one of the kinds that may stand in any scope, and reports whether it has.
func (c *checker) sharedDeclaration() bool {
	switch word := c.word(); {
	case word == "using":
		c.using()
	case word == "static_assert":
		c.staticAssert()
	case word == "template" && c.body == nil:
		c.templateDeclaration()
	case word == "asm" || word == "__asm__":
		c.unsupported(c.at, words.Phrase(word))
	case c.body != nil || c.inLibrary() || c.autosIn(c.outline().listAt) == nil:
		return false
	default:
		c.functionTemplate(&template{scope: c.scope, at: c.at}, c.outline())
	}
	return true
}

func (c *checker) namespace() {
	isInline := c.accept("inline")
	c.next()
	outer := c.scope
	if c.isIdentifier() && c.wordAhead(1) == "=" {
		at := c.at
		c.at += 2
		c.declare(c.tokens[at].Text, at, &entity{namespace: c.namespaceName()})
		c.need(";")
		return
	}
	depth := c.depth
	for c.isIdentifier() {
		c.descend()
		at := c.at
		name := c.next().Text
		e := c.scope.names[name]
		if name == "std" && c.scope == c.global {
			// What the program adds to std still sees the program's names.
			e = &entity{namespace: &scope{parent: outer, isNamespace: true}}
			c.std.using = append(c.std.using, e.namespace)
		} else if e == nil || e.namespace == nil {
			e = &entity{namespace: &scope{parent: c.scope, isNamespace: true}}
			c.declare(name, at, e)
		}
		if c.scope = e.namespace; isInline {
			outer.using = append(outer.using, c.scope)
		}
		c.accept("::")
	}
	c.declarations()
	c.scope, c.depth = outer, depth
}

func (c *checker) namespaceName() *scope {
	n := c.name()
	if n.entity == nil || n.namespace == nil {
		c.failUnknown(n)
		return c.std
	}
	return n.namespace
}

func (c *checker) using() {
	c.next()
	switch {
	case c.accept("namespace"):
		if used := c.namespaceName(); used == c.std {
			c.usesStd = true
		} else if !slices.Contains(c.scope.using, used) {
			c.spend(len(c.scope.using) / 16)
			c.scope.using = append(append(c.scope.using, used), used.using[:min(len(used.using), token.MaxNesting)]...)
		}
	case c.accept("enum"):
		at := c.at
		if t := c.neededType(); t.Kind == tree.Enumerated {
			c.scope.using = append(c.scope.using, c.enums[t.Enum])
		} else {
			c.failAt(at, hasNoMembers.With(t.String()))
		}
	case c.isIdentifier() && c.wordAhead(1) == "=":
		at := c.at
		c.at += 2
		c.typedef(declarator{name: c.tokens[at].Text, at: at, typ: c.typeName()})
	default:
		for c.usingName(); c.accept(","); {
			c.usingName()
		}
	}
	c.need(";")
}

func (c *checker) usingName() {
	c.accept("typename")
	n := c.name()
	home := c.scope.home()
	switch {
	case home.class != nil && home.class.base != nil && n.within == home.class.base.scope && (n.text == home.class.base.Name || n.text == c.tokenAt(n.at-2).Text):
		home.class.inheritsConstructors = true
	case n.entity == nil:
		c.failUnknown(n)
	case n.functions != nil:
		c.usesStd = c.usesStd || n.within == c.std
		for _, f := range n.functions {
			if c.addFunction(home, n.text, f); home.class != nil {
				f.access = min(f.access, home.class.access)
			}
		}
	case home.names[n.text] == nil:
		visible := *n.entity
		visible.access = public
		home.put(n.text, &visible)
	}
}

func (c *checker) staticAssert() {
	at := c.at
	c.next()
	c.need("(")
	if c.neededConstant(c.condition(c.assignment())) == 0 {
		c.failAt(at, assertionFails)
	}
	c.skipTo()
	c.need(")")
	c.need(";")
}

// simpleDeclaration reads variables, functions or typedefs, outside a class.
func (c *checker) simpleDeclaration() {
	s := c.specifiers()
	if s.typ != nil && c.is(";") {
		if s.typ.Kind == tree.Record && s.typ.Class.Name == "" && s.typ.Class.IsUnion {
			c.unsupported(c.at, looseUnions)
		}
		c.next()
		return
	}
	if s.typ == nil && !c.startsUntyped(&s) {
		if c.body == nil {
			c.failNoDeclaration()
		}
		c.failNoType()
		return
	}
	outer := c.scope
	for isMore := true; isMore; isMore = c.accept(",") {
		if c.startsBinding(s) {
			c.binding(s, c.initializer)
			continue
		}
		d := c.declarator(s.typ, inSequence)
		hasBody := false
		switch {
		case s.isTypedef:
			c.typedef(d)
		case d.typ.Kind == tree.Callable:
			hasBody = c.functionDeclaration(s, d)
		default:
			c.variable(s, d, c.initializer)
		}
		if c.scope = outer; hasBody {
			return
		}
	}
	c.need(";")
}

// startsUntyped reports whether a definition with no type comes next: a constructor's, or one of old C.
func (c *checker) startsUntyped(s *specifiers) bool {
	o := c.outline()
	isFunction := o.listAt == c.at+1 && c.startsBodyOrOldParameters(c.closerOf(o.listAt)+1)
	isVariable := c.inC() && o.listAt == 0 && c.isIdentifier() && strings.Contains("=;,[", c.ahead(1).Text) && c.lookupIn(c.global, c.peek().Text) == nil
	if isVariable || isFunction && (c.inC() || o.name == "main") {
		s.typ = tree.Int.Type()
		return true
	}
	return o.isQualified && o.listAt > 0 && c.lookup(c.peek().Text) != nil
}

func (c *checker) typedef(d declarator) {
	switch t := d.typ; {
	case isDependent(t):
		d.typ = c.failAt(d.at, cannotHold.With(t.String())).Type
	case t.Kind == tree.Record && t.Class.Name == "":
		t.Class.Name = d.name
	case t.Kind == tree.Enumerated && t.Enum.Name == "":
		t.Enum.Name = d.name
	}
	c.declare(d.name, d.at, &entity{typ: d.typ})
}
