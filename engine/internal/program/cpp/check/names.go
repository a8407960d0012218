package check

import (
	"cmp"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// name is one as the program uses it, with any scope before it and any template arguments after it.
type name struct {
	*entity      // nil if it means nothing
	text         string
	at           int
	within       *scope
	arguments    []*tree.Type
	hasArguments bool
}

const (
	constructorName = "new object"
	destructorName  = "~"
	conversionName  = "operator T"
)

var unknown = &tree.Type{Kind: tree.Unknown}

func (c *checker) name() (n name) {
	if c.accept("::") {
		n.within = c.global
	}
	for {
		c.accept("template")
		n.at = c.at
		n.entity = nil
		if n.text = c.unqualifiedName(); n.text == "" {
			return n
		}
		c.find(&n)
		if n.entity == nil {
			return n
		}
		c.argumentsOf(&n)
		if !c.is("::") || n.typ == nil && n.namespace == nil {
			return n
		}
		if n.typ != nil && c.inPattern && isDependent(n.typ) {
			c.skipDependentName()
			n.entity = &entity{typ: unknown}
			return n
		}
		if n.within = c.scopeOf(n.entity); n.within == nil {
			c.failAt(n.at, hasNoMembers.With(n.typ.String()))
			return n
		}
		c.next()
	}
}

// unqualifiedName reads an identifier or an operator's name. It leaves anything else, and gives "".
func (c *checker) unqualifiedName() string {
	if c.isIdentifier() {
		return c.next().Text
	}
	if !c.is("operator") || c.ahead(1).Kind != token.Punctuation {
		return ""
	}
	c.next()
	first := c.next()
	if first.IsGlued || first.Text == "(" || first.Text == "[" {
		return "operator" + first.Text + c.next().Text
	}
	return "operator" + first.Text
}

func (c *checker) find(n *name) {
	switch n.within {
	case nil:
		n.entity = c.lookup(n.text)
	case c.global:
		if n.entity = c.lookupIn(c.global, n.text); n.entity == nil {
			n.entity = c.lookupIn(c.std, n.text)
		}
	default:
		n.entity = c.lookupIn(n.within, n.text)
	}
	if n.entity != nil && n.typ == nil && n.namespace == nil && n.template == nil && c.is("::") {
		n.entity = cmp.Or(c.lookupTag(n.text), n.entity)
	}
	if n.entity != nil && n.isPack {
		n.entity = c.elementOf(n.entity, n.at)
	}
}

func (c *checker) argumentsOf(n *name) {
	if !c.is("<") || !n.isTemplate() {
		return
	}
	arguments := c.templateArguments()
	switch t := n.template; {
	case t == nil:
		n.arguments, n.hasArguments = arguments, true
	case t.kind != variableTemplate:
		n.entity = &entity{typ: c.specialize(t, arguments, n.at)}
	case slices.ContainsFunc(arguments, isDependent):
		n.entity = &entity{typ: unknown}
	default:
		n.entity = c.specializeVariable(t, arguments, n.at)
	}
}

func (c *checker) skipDependentName() {
	for c.accept("::") {
		c.accept("template")
		c.identifier()
		if c.is("<") {
			c.skipAngles()
		}
	}
}

// namedType reads a name if it is a type's. Else it reads nothing, and gives nil.
func (c *checker) namedType() *tree.Type {
	if c.isIdentifier() && c.wordAhead(1) != "::" {
		if e := c.lookup(c.peek().Text); e == nil || e.typ == nil && e.template == nil && !e.isPack {
			return nil
		}
	} else if !c.isIdentifier() && !c.is("::") {
		return nil
	}
	start := c.at
	switch n := c.name(); {
	case n.entity == nil:
	case n.typ != nil && n.within != nil && n.within.class != nil && n.within.class.Name == n.text && c.is("("):
		// It is a constructor.
	case n.typ != nil:
		return n.typ
	case n.template != nil && n.template.kind == classTemplate:
		return &tree.Type{Kind: tree.Unknown, Class: &tree.Class{Name: n.text, IsLibrary: n.template.scope == c.std}}
	}
	c.at = start
	return nil
}

// isToBeDeduced reports whether a type is a template's bare name, as in "pair p(1, 2)".
func isToBeDeduced(t *tree.Type) bool { return t.Kind == tree.Unknown && t.Class != nil }
