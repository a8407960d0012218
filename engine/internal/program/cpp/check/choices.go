package check

import "github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"

// The library's min and max give a number by value, so that it can stay in a register. C++ gives a reference
// to the argument that was chosen, so where a program keeps that reference, the call is made again for a place.

// noteChoice keeps the arguments of such a call as they were written.
func (c *checker) noteChoice(call *tree.Expr, arguments []*tree.Expr) {
	f := call.Function
	if f.IsLibrary && (f.Name == "min" || f.Name == "max") && len(arguments) >= 2 && call.Type.IsScalar() && !f.Result.IsReference() {
		c.choices[call.Arguments[0]] = arguments
	}
}

// chosenPlace leaves any other expression as it is.
func (c *checker) chosenPlace(e *tree.Expr) *tree.Expr {
	if e.Op != tree.Call || len(e.Arguments) == 0 || c.choices[e.Arguments[0]] == nil {
		return e
	}
	written := c.choices[e.Arguments[0]]
	a, b := c.chosenPlace(written[0]), c.chosenPlace(written[1])
	if !a.IsPlace() || !b.IsPlace() || c.relation(a.Type, e.Type) != 0 || c.relation(b.Type, e.Type) != 0 {
		return e // a reference to it could dangle
	}
	arguments := append([]*tree.Expr{c.address(a), c.address(b)}, written[2:]...)
	return spanned(c.deref(c.callLibrary("_"+e.Function.Name+"_place", arguments...)), e.Span)
}

// keepingPlaces is for the initializer of a reference.
func (c *checker) keepingPlaces(read func() initializer) func() initializer {
	return func() initializer {
		init := read()
		if len(init.arguments) == 1 {
			init.arguments = []*tree.Expr{c.chosenPlace(init.arguments[0])}
		}
		return init
	}
}
