package check

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// outlive makes a temporary last as long as the reference that is bound to it.
func (c *checker) outlive(v *tree.Variable, bound *tree.Expr) *tree.Expr {
	if bound.Op != tree.Bind {
		return bound
	}
	if object := bound.X; object.Op == tree.Temporary && tree.Alike(object.Type, v.Type.Element) {
		v.Type = v.Type.Element // it may as well be the object
		return object.X
	}
	c.extend(wholeOf(bound), v.IsGlobal)
	return bound
}

// wholeOf is the object that a place lies in, through members, elements of arrays and casts to references.
func wholeOf(e *tree.Expr) *tree.Expr {
	for {
		switch {
		case e.Op == tree.Member || e.Op == tree.Bind || e.Op == tree.Element && e.X.Type.Kind == tree.Array:
			e = e.X
		case e.Op == tree.Deref && e.X.Op == tree.Bind:
			e = e.X
		case e.Op == tree.Deref && e.X.Op == tree.Convert && e.X.X.Op == tree.Bind:
			e = e.X.X
		case e.Op == tree.Comma:
			e = e.Y
		default:
			return e
		}
	}
}

// extendParts is for a variable that is made from braces: what its references and its initializer_lists refer to lasts as it does.
func (c *checker) extendParts(e *tree.Expr, isGlobal bool) {
	switch {
	case e.Op != tree.Parts:
	case isLibraryClass(e.Type, "initializer_list"):
		c.extend(e.Arguments[0].X.X, isGlobal)
	default:
		for _, part := range e.Arguments {
			if part.X.Op == tree.Bind {
				c.extend(wholeOf(part.X), isGlobal)
			}
			c.extendParts(part.X, isGlobal)
		}
	}
}

// extend makes a temporary last as long as its block, or for a global as long as the program.
func (c *checker) extend(temporary *tree.Expr, isGlobal bool) {
	if temporary == nil || temporary.Op != tree.Temporary {
		return
	}
	if !isGlobal {
		temporary.IsExtended = true
		return
	}
	v := &tree.Variable{Type: temporary.Type, IsGlobal: true}
	c.program.Globals = append(c.program.Globals, v)
	*temporary = *c.deref(c.place(c.address(c.named(v)), temporary.X))
}

// endsWithTry reports whether a local is gone before any handler runs, so that a throw may move it.
func (c *checker) endsWithTry(v *tree.Variable) bool {
	if v.IsGlobal || c.body == nil || v.Function != c.body.Function {
		return false
	}
	c.spend((c.at - int(v.At)) / 16)
	for at := int(v.At); at < c.at; at++ {
		if c.tokens[at].Text == "try" && c.closerOf(at+1) > c.at {
			return false
		}
	}
	return !slices.Contains(c.body.Parameters, v)
}
