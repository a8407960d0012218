package check

import "github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"

// isConstantCall reports whether an initializer uses only constants and constexpr functions.
// GCC works that out as it compiles, so the global has its value before any other is made.
func (c *checker) isConstantCall(e *tree.Expr) bool {
	p := purity{checker: c, isPure: true, isSeen: map[*tree.Function]bool{}}
	e.Walk(p.expression)
	for i := 0; i < len(p.called) && p.isPure && c.failure == nil; i++ {
		f := p.called[i]
		c.define(f)
		p.isPure = f.state == defined
		f.Body.Walk(p.expression)
	}
	return p.isPure
}

type purity struct {
	*checker
	isPure bool
	called []*function
	isSeen map[*tree.Function]bool
}

func (p *purity) expression(e *tree.Expr) {
	p.spend(1)
	switch e.Op {
	case tree.Name:
		v := e.Variable
		p.isPure = p.isPure && (!v.IsGlobal || v.Type.Innermost().IsConst && p.isEarly[v])
	case tree.Call, tree.Construct:
		p.callee(e.Function)
	case tree.CallVirtual, tree.CallPointer, tree.Native, tree.Throw:
		p.isPure = false
	}
}

func (p *purity) callee(called *tree.Function) {
	switch f := p.constexprs[called]; {
	case p.isSeen[called]:
	case f != nil:
		p.isSeen[called] = true
		p.called = append(p.called, f)
	case !called.IsLibrary || called.Name != "operator[]": // the object was judged where it was named
		p.isPure = false
	}
}
