package check

import (
	"maps"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

type label struct {
	*tree.Label
	jumps []jump
}

// jump is a goto, with the blocks that it lies in.
type jump struct {
	at     int
	blocks []*tree.Stmt
}

func (c *checker) labelNamed(name string) *label {
	if c.body.labels[name] == nil {
		c.body.labels[name] = &label{Label: &tree.Label{}}
	}
	c.body.HasLabels = true
	return c.body.labels[name]
}

// label reads one, if one comes next.
func (c *checker) label(block *tree.Stmt) bool {
	at := c.at
	var l *tree.Label
	switch {
	case c.isIdentifier() && c.wordAhead(1) == ":":
		if l = c.labelNamed(c.next().Text).Label; l.Block != nil {
			c.failAt(at, declaredTwice.With(c.tokens[at].Text))
		}
	case c.is("case") || c.is("default"):
		l = c.caseLabel(block)
	default:
		return false
	}
	c.need(":")
	l.Block = block
	block.List = append(block.List, &tree.Stmt{Verb: tree.Mark, Label: l})
	return true
}

func (c *checker) caseLabel(block *tree.Stmt) *tree.Label {
	at := c.at
	added := tree.Case{Label: &tree.Label{}, IsDefault: c.next().Text == "default"}
	if len(c.body.switches) == 0 {
		c.failAt(at, outsideSwitch)
		return added.Label
	}
	s := c.body.switches[len(c.body.switches)-1]
	if !added.IsDefault {
		added.Value = s.Expr.Type.Stored().Wrap(c.neededConstant(c.conditional()))
	}
	added.Last = added.Value
	if c.accept("...") {
		added.Last = c.neededConstant(c.conditional())
	}
	c.spend(len(s.Cases) / 8)
	if slices.ContainsFunc(s.Cases, func(other tree.Case) bool { return other.Value == added.Value && other.IsDefault == added.IsDefault }) {
		c.failAt(at, caseTwice)
	}
	for inner := c.scope; inner.block != s.Body && inner.parent != nil; inner = inner.parent {
		if inner.block != nil {
			inner.block.IsEntered = true
		}
	}
	c.checkEntry(block, at)
	s.Cases = append(s.Cases, added)
	return added.Label
}

// checkEntry refuses a jump past the making of an object, which would then be destroyed without having been made.
func (c *checker) checkEntry(block *tree.Stmt, at int) {
	c.spend(len(block.Variables) / 4)
	for _, v := range block.Variables {
		if !v.IsGlobal && (v.Type.Destructor() != nil || v.Type.IsReference() || v.Type.IsVarying()) {
			c.failAt(at, jumpsPast.With(v.Name))
		}
	}
}

func (c *checker) switchStatement(block *tree.Stmt) {
	c.next()
	s := &tree.Stmt{Verb: tree.Switch}
	s.Expr, s.Span = c.test(block)
	if s.Expr = c.number(s.Expr); !s.Expr.Type.IsInteger() && s.Expr.Type.Kind != tree.Enumerated || s.Expr.Type.IsWide() {
		c.failAt(c.placeOf(s.Expr), switchNeedsInteger.With(describe(s.Expr)))
	}
	s.Expr = c.reinterpret(s.Expr, promoted(s.Expr.Type))
	c.body.switches = append(c.body.switches, s)
	c.block(func(body *tree.Stmt) {
		if s.Body = body; c.is("{") {
			c.statements(body)
		} else {
			c.statement(body)
		}
	})
	c.body.switches = c.body.switches[:len(c.body.switches)-1]
	block.List = append(block.List, s)
}

func (c *checker) jump() *tree.Stmt {
	at := c.at
	s := &tree.Stmt{}
	switch word := c.next().Text; {
	case word == "goto":
		l := c.labelNamed(c.identifier())
		j := jump{at: at}
		for in := c.scope; in != nil; in = in.parent {
			j.blocks = append(j.blocks, in.block)
		}
		c.spend(len(j.blocks))
		l.jumps = append(l.jumps, j)
		s.Verb, s.Label = tree.Goto, l.Label
	case word == "break" && c.body.loops+len(c.body.switches) > 0:
		s.Verb = tree.Break
	case word == "continue" && c.body.loops > 0:
		s.Verb = tree.Continue
	default:
		c.failAt(at, outsideLoop.With(word))
	}
	c.need(";")
	return s
}

func (c *checker) checkLabels() {
	for _, name := range slices.Sorted(maps.Keys(c.body.labels)) {
		l := c.body.labels[name]
		for _, j := range l.jumps {
			if l.Block == nil {
				c.failAt(j.at, noLabel.With(name))
			} else if !slices.Contains(j.blocks, l.Block) {
				c.unsupported(j.at, jumpIntoBlock)
			}
		}
	}
}
