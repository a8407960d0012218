package check

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

func (c *checker) startsBinding(s specifiers) bool {
	isReference := c.is("&") || c.is("&&")
	return s.typ != nil && s.typ.Kind == tree.Placeholder && (c.is("[") || isReference && c.wordAhead(1) == "[")
}

// binding reads the rest of "auto [x, y] = p". Each name becomes a variable, so that it can be shown.
func (c *checker) binding(s specifiers, read func() initializer) {
	at := c.at
	declared := c.pointers(s.typ)
	c.need("[")
	var names []declarator
	for isMore := true; isMore; isMore = c.accept(",") {
		d := declarator{at: c.at}
		d.name = c.identifier()
		names = append(names, d)
	}
	c.need("]")
	init := read()
	if init.form == braced {
		init = initializer{direct, init.arguments[0].Arguments}
	}
	if len(init.arguments) != 1 {
		c.failAt(at, autoNeedsValue.With(names[0].name))
		return
	}
	source := c.settle(init.arguments[0])
	isOfScalars := !slices.ContainsFunc(c.partsOf(c.materialize(source)), func(part *tree.Expr) bool {
		return !part.Type.IsScalar() || part.Op == tree.Deref
	})
	isCopiedByParts := !declared.IsReference() && (isOfScalars || source.Type.Kind == tree.Array)
	if isCopiedByParts {
		declared = tree.RvalueReferenceTo(auto)
	}
	whole := c.variable(s, declarator{typ: declared, at: at}, func() initializer { return init })
	parts := c.partsOf(c.named(whole))
	if len(parts) != len(names) {
		c.failAt(at, wrongBinding.With(len(names), describe(source), len(parts)))
		return
	}
	for i, d := range names {
		if d.typ = tree.ReferenceTo(parts[i].Type); isCopiedByParts {
			d.typ = parts[i].Type.Plain()
		}
		parts[i].Span = source.Span
		c.variable(specifiers{}, d, func() initializer { return initializer{copied, parts[i : i+1]} })
	}
}

// partsOf lists the elements of an array or a tuple, or the fields of a class.
func (c *checker) partsOf(whole *tree.Expr) (parts []*tree.Expr) {
	const most = 64
	k := c.classOf(whole.Type)
	switch {
	case whole.Type.Kind == tree.Array:
		for i := range min(whole.Type.Count, most) {
			parts = append(parts, c.element(whole, integer(int64(i), tree.Long), c.at))
		}
	case k == nil:
	case isLibraryClass(whole.Type, "array") && len(k.Fields) > 0:
		return c.partsOf(c.member(whole, k.Fields[0]))
	case isLibraryClass(whole.Type, "tuple") && len(k.Fields) > 1:
		return append([]*tree.Expr{c.member(whole, k.Fields[0])}, c.partsOf(c.member(whole, k.Fields[1]))...)
	default:
		for len(k.Fields) == 0 && k.base != nil {
			k = k.base
		}
		for _, field := range k.Fields {
			parts = append(parts, c.member(whole, field))
		}
	}
	return parts
}
