package check

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

var comparedByItems = setOf("vector array deque list optional set multiset map multimap _ordered")

func isComparedByItems(t *tree.Type) bool {
	return t.Kind == tree.Record && t.Class.IsLibrary && comparedByItems[t.Class.Name]
}

// isPartial reports whether comparing two of a type may meet a NaN, and so find them in no order.
func (c *checker) isPartial(t *tree.Type, outer ...*tree.Class) bool {
	t = t.Referred().Innermost()
	if c.spend(1); t.Kind != tree.Record || c.failure != nil {
		return t.IsFloating()
	}
	if isComparedByItems(t) {
		isMap := t.Class.Name == "map" || t.Class.Name == "multimap" || t.Class.Name == "_ordered"
		return c.isPartial(t.Class.Arguments[0], outer...) || isMap && c.isPartial(t.Class.Arguments[1], outer...)
	}
	if slices.Contains(outer, t.Class) { // it holds a vector of itself
		return false
	}
	c.spend(len(outer))
	k := c.classOf(t)
	isDefaulted := slices.ContainsFunc(k.members("operator<=>"), func(f *function) bool { return f.implicit == orders })
	isByFields := isDefaulted || isLibraryClass(t, "pair") || isLibraryClass(t, "tuple")
	return isByFields && slices.ContainsFunc(k.Fields, func(f *tree.Field) bool { return c.isPartial(f.Type, append(outer, t.Class)...) })
}

// arePartial is for two objects of one of the library's templates.
func (c *checker) arePartial(a, b *tree.Type) bool {
	return a.Kind == tree.Record && isLibraryClass(b, a.Class.Name) && c.isPartial(a)
}

// atMost is <= or >= for those. The author's right operand comes first.
func (c *checker) atMost(operator string, left, right *tree.Expr) *tree.Expr {
	if operator == "<=" {
		return c.callLibrary("_at_most", left, right)
	}
	e := c.callLibrary("_at_most", right, left)
	e.Order = tree.LeftToRight
	return e
}
