package check

import "github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"

// bitMark is on an element of a vector<bool>. GCC gives a proxy for that, and a copy of it still refers to the element.
const bitMark = "bit"

func markBit(element *tree.Expr, container *tree.Type) *tree.Expr {
	return markedIf(isLibraryClass(container, "vector") && !container.IsConst, element)
}

func markedIf(isProxy bool, e *tree.Expr) *tree.Expr {
	if isProxy && e.Op == tree.Deref && e.Type.Kind == tree.Bool {
		e.Text = bitMark
	}
	return e
}

// takesProxy reports whether a declared type is an auto that stands for a proxy.
func takesProxy(declared *tree.Type, e *tree.Expr) bool {
	return e.Op == tree.Deref && e.Text == bitMark && declared.Referred().Kind == tree.Placeholder
}
