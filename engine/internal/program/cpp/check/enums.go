package check

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

func (c *checker) enumSpecifier() *tree.Type {
	c.next()
	enum := &tree.Enum{Base: tree.Int.Type(), Names: map[int64]string{}}
	enum.IsScoped = c.accept("class") || c.accept("struct")
	if c.isIdentifier() {
		if after := c.wordAhead(1); after != "{" && after != ":" && after != ";" {
			return c.taggedType()
		}
		enum.Name = c.next().Text
	}
	isFixed := c.accept(":")
	if isFixed {
		at := c.at
		c.enter()
		if enum.Base = c.neededType().Plain(); !enum.Base.IsInteger() || enum.Base.IsWide() || enum.Base.Kind == tree.Enumerated {
			enum.Base = c.failAt(at, badEnumBase).Type
		}
		c.leave()
	}
	t := &tree.Type{Kind: tree.Enumerated, Enum: enum}
	home := c.tagHome()
	if earlier := home.tags[enum.Name]; earlier != nil && earlier.typ.Kind == tree.Enumerated {
		t = earlier.typ
	} else {
		c.enums[enum] = &scope{parent: c.scope}
	}
	if enum.Name != "" {
		home.putTag(enum.Name, &entity{typ: t})
	}
	if c.accept("{") {
		outer := c.scope
		c.scope = home
		c.enumerators(t, isFixed)
		c.scope = outer
	}
	return t
}

// taggedType reads the name after struct or enum, of a type that is known.
func (c *checker) taggedType() *tree.Type {
	if e := c.lookupTag(c.peek().Text); e != nil && c.wordAhead(1) != "::" && c.wordAhead(1) != "<" {
		c.next()
		return e.typ
	}
	if t := c.namedType(); t != nil {
		return t
	}
	return c.failUnknown(c.name()).Type
}

func (c *checker) enumerators(t *tree.Type, isFixed bool) {
	outer, inner := c.scope, c.enums[t.Enum]
	var declared []*entity
	for value := int64(0); c.isIdentifier(); value++ {
		at := c.at
		name := c.next().Text
		if c.accept("=") {
			c.scope = inner
			value = c.neededConstant(c.conditional())
			c.scope = outer
		}
		if value != int64(int32(value)) && !isFixed {
			t.Enum.Base = tree.Long.Type()
		}
		e := &entity{constant: integer(t.Enum.Base.Kind.Wrap(value), t.Enum.Base.Kind)} // a plain number until the list ends
		inner.put(name, e)
		declared = append(declared, e)
		if !t.Enum.IsScoped {
			c.declare(name, at, e)
		}
		if t.Enum.Names[value] == "" {
			t.Enum.Names[value] = name
		}
		if !c.accept(",") {
			break
		}
	}
	isUnsigned := !slices.ContainsFunc(declared, func(e *entity) bool { return e.constant.Int>>32 != 0 })
	if isUnsigned && !isFixed && (c.inC() || t.Enum.Base.Kind == tree.Long) {
		t.Enum.Base = tree.Unsigned.Type()
	}
	for _, e := range declared {
		if !c.inC() || e.constant.Type.Kind != tree.Int { // C's stay ints
			e.constant.Type = t
		}
	}
	c.need("}")
}
