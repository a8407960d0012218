package check

import (
	"cmp"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

type rank uint8

const (
	exact rank = iota
	promotion
	conversion
	byUser
	ellipsis
	impossible
)

// cost says how well an argument suits a parameter.
type cost struct {
	rank     rank
	second   rank // of the conversion that follows the user's
	distance int  // within the rank
	binding  int  // from 1 for a reference; lower is better
	via      any  // the user's conversion
	isList   bool
}

func (a cost) compare(b cost) int {
	switch {
	case a.isList != b.isList && a.isList:
		return -1
	case a.isList != b.isList:
		return 1
	case a.rank != b.rank:
		return cmp.Compare(a.rank, b.rank)
	case a.via != b.via:
		return 0
	case a.binding == 0 || b.binding == 0:
		a.binding, b.binding = 0, 0
	}
	return cmp.Or(cmp.Compare(a.second, b.second), cmp.Compare(a.distance, b.distance), cmp.Compare(a.binding, b.binding))
}

// relation is 0 for the same type, the number of generations for a base class, and else −1.
func (c *checker) relation(from, to *tree.Type) int {
	switch {
	case tree.Alike(from, to) && from.Kind != tree.Void:
		return 0
	case from.Kind == tree.Record && to.Kind == tree.Record:
		return c.classOf(from).Distance(to.Class)
	}
	return -1
}

func (c *checker) rank(e *tree.Expr, t *tree.Type, allowsUser bool) cost {
	c.spend(1)
	c.descend()
	result := cost{rank: impossible}
	switch {
	case c.failure != nil || e.Op == tree.Part:
	case t.IsReference():
		result = c.rankReference(e, t, allowsUser)
	case e.Op == tree.List:
		result = c.rankList(e, t, allowsUser)
	case e.Op == tree.Overloads && t.Kind == tree.Pointer:
		if c.overloadOfType(e, t.Element) != nil {
			result = cost{}
		}
	case t.Kind == tree.Record && c.relation(e.Type, t) == 0:
		result = cost{}
	case t.Kind == tree.Record && c.relation(e.Type, t) > 0:
		result = cost{rank: conversion, distance: c.relation(e.Type, t)}
	case t.Kind != tree.Record && e.Type.Kind != tree.Record:
		result = c.rankStandard(e, t)
	case allowsUser:
		if f, second := c.userConversion(e, t); f != nil {
			result = cost{rank: byUser, second: second, via: f}
		}
	}
	c.depth--
	return result
}

func (c *checker) rankReference(e *tree.Expr, t *tree.Type, allowsUser bool) cost {
	target := t.Element
	isConst := target.Innermost().IsConst
	takesValues := isConst || t.Kind == tree.RvalueReference
	binding := 2
	if t.Kind == tree.Reference {
		binding = 4
	}
	if e.Op == tree.Overloads && target.Kind == tree.Callable {
		return c.rank(e, tree.PointerTo(target), false)
	}
	e = c.unbraced(e, target)
	distance := c.relation(e.Type, target)
	if distance < 0 {
		if !takesValues {
			if f, _ := c.conversionFunction(e, target, false); !allowsUser || f == nil || f.Result.Kind != tree.Reference {
				return cost{rank: impossible}
			}
		}
		result := c.rank(e, target.Plain(), allowsUser)
		result.binding = binding
		return result
	}
	wasConst := e.Type.Innermost().IsConst && e.IsPlace()
	isLvalue := e.Category == tree.Lvalue
	if !isLvalue && !takesValues && target.Kind == tree.Record && c.onWindows() { // Visual C++ binds a temporary to any reference
		return cost{rank: conversion, distance: distance, binding: binding}
	}
	if wasConst && !isConst || !isLvalue && !takesValues || isLvalue && t.Kind == tree.RvalueReference {
		return cost{rank: impossible}
	}
	result := cost{distance: distance, binding: binding}
	if isConst && !wasConst {
		result.binding++
	}
	if distance > 0 {
		result.rank = conversion
	}
	return result
}

// unbraced is x for {x}, if a reference can be bound straight to that.
func (c *checker) unbraced(e *tree.Expr, target *tree.Type) *tree.Expr {
	if e.Op == tree.List && len(e.Arguments) == 1 && c.relation(e.Arguments[0].Type, target) >= 0 {
		return e.Arguments[0]
	}
	return e
}

func isNullConstant(e *tree.Expr) bool {
	return e.Type.Kind == tree.Null || e.Op == tree.Constant && e.Int == 0 && e.Type.Kind >= tree.Int && e.Type.Kind <= tree.UnsignedLongLong
}

func (c *checker) rankStandard(e *tree.Expr, to *tree.Type) cost {
	const toVoid, toBool = 1000, 2000
	from := e.Type.Decayed()
	switch {
	case !from.IsScalar() || !to.IsScalar():
	case tree.Alike(from, to):
		return cost{}
	case from.IsArithmetic() && to.IsArithmetic() && to.Kind != tree.Enumerated:
		if from.Kind == tree.Enumerated && from.Stored() == to.Kind {
			return cost{rank: promotion}
		}
		if from.IsInteger() && tree.Alike(promoted(from), to) || from.Kind == tree.Float && to.Kind == tree.Double {
			return cost{rank: promotion, distance: 1}
		}
		return cost{rank: conversion}
	case to.Kind == tree.Pointer && isNullConstant(e):
		return cost{rank: conversion, distance: 1} // so that s.erase(0) takes a position, though an iterator is a pointer
	case to.Kind == tree.Bool && from.Kind == tree.Pointer:
		return cost{rank: conversion, distance: toBool}
	case c.inC() && (from.IsFloating() || to.IsFloating()) && (from.Kind == tree.Pointer || to.Kind == tree.Pointer):
	case c.inC() && from.Kind == tree.Pointer && to.Kind == tree.Pointer && isSimilar(from, to):
		return cost{distance: 1}
	case c.inC():
		return cost{rank: conversion, distance: toBool}
	case from.Kind != tree.Pointer || to.Kind != tree.Pointer:
	case e.Op == tree.Text && to.Element.Kind == from.Element.Kind && !to.Element.IsConst:
		return cost{rank: conversion, distance: toVoid}
	case from.Element.Innermost().IsConst && !to.Element.Innermost().IsConst:
	case isSimilar(from, to):
		return cost{distance: 1}
	case to.Element.Kind == tree.Void && (from.Element.Kind != tree.Callable || c.inLibrary()):
		return cost{rank: conversion, distance: toVoid}
	case c.relation(from.Element, to.Element) > 0:
		return cost{rank: conversion, distance: c.relation(from.Element, to.Element)}
	}
	return cost{rank: impossible}
}

// isSimilar reports whether two types differ only in const, at any level. A length that varies suits any.
func isSimilar(a, b *tree.Type) bool {
	for a.Kind == b.Kind && (a.Kind == tree.Pointer || a.Kind == tree.Array && (a.Count == b.Count || a.Length != nil || b.Length != nil)) {
		a, b = a.Element, b.Element
	}
	return tree.Alike(a, b)
}

// userConversion finds the constructor or the conversion function that turns a value into another type.
func (c *checker) userConversion(e *tree.Expr, t *tree.Type) (f *function, second rank) {
	if t.Kind == tree.Record {
		k := c.classOf(t)
		q := query{name: k.Name, at: c.placeOf(e), functions: k.members(constructorName), arguments: []*tree.Expr{e}, isImplicit: true, isTrial: true}
		if f = c.choose(&q); f != nil {
			return f, exact
		}
	}
	return c.conversionFunction(e, t, false)
}

// conversionsOf lists the conversion functions that an object may use, with those that suit its constness first.
func (c *checker) conversionsOf(e *tree.Expr) (all []*function) {
	if e.Type.Kind == tree.Record {
		for k := c.classOf(e.Type); k != nil; k = k.base {
			all = append(all, k.members(conversionName)...)
		}
	}
	c.spend(len(all))
	if e.Type.IsConst && e.IsPlace() {
		return slices.DeleteFunc(all, func(f *function) bool { return !f.isConst && !f.IsLibrary })
	}
	slices.SortStableFunc(all, func(a, b *function) int { return cmp.Compare(truth(a.isConst), truth(b.isConst)) })
	return all
}

func (c *checker) conversionFunction(e *tree.Expr, t *tree.Type, allowsExplicit bool) (best *function, second rank) {
	second = impossible
	for _, f := range c.conversionsOf(e) {
		result := &tree.Expr{Op: tree.Nothing, Type: f.Result.Referred()}
		if r := c.rank(result, t, false).rank; r < second && (!f.isExplicit || allowsExplicit && r == exact) {
			best, second = f, r
		}
	}
	return best, second
}
