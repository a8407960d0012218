package check

import (
	"cmp"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

func (c *checker) loopBody() *tree.Stmt {
	c.body.loops++
	body := c.substatement()
	c.body.loops--
	return body
}

func (c *checker) whileStatement(block *tree.Stmt) {
	c.next()
	loop := &tree.Stmt{Verb: tree.While}
	var test *tree.Expr
	test, loop.Span = c.test(block)
	if last := len(block.List) - 1; last >= 0 { // its variable gets a value before every test
		declaration := block.List[last]
		if declaration.Verb != tree.Declare || declaration.Expr == nil || !declaration.Variable.Type.IsScalar() {
			c.unsupported(c.at-1, objectInWhile)
			return
		}
		test, declaration.Expr = c.store(test, declaration.Expr), nil
	}
	loop.Expr = c.condition(test)
	loop.Body = c.loopBody()
	block.List = append(block.List, loop)
}

func (c *checker) doStatement() *tree.Stmt {
	c.next()
	loop := &tree.Stmt{Verb: tree.DoWhile, Body: c.loopBody()}
	c.need("while")
	c.need("(")
	start := c.at
	loop.Expr = c.condition(c.enclosed())
	loop.Span = c.spanFrom(start)
	c.need(")")
	c.need(";")
	return loop
}

func (c *checker) forStatement(block *tree.Stmt) {
	c.next()
	hasInitializer := c.is("(") && c.hasInitializer()
	c.need("(")
	if hasInitializer {
		block.List = append(block.List, c.simpleStatement())
	}
	start := c.at
	if c.startsDeclaration() {
		if c.skipTo(":", ";"); c.accept(":") {
			c.rangeLoop(block, start)
			return
		}
		c.at = start
	}
	if !hasInitializer {
		c.fail(forNeedsSemicolons)
	}
	loop := &tree.Stmt{Verb: tree.While}
	if !c.is(";") {
		loop.Expr = c.condition(c.enclosed())
	}
	if c.is(")") {
		c.fail(forNeedsSemicolons)
	}
	c.need(";")
	loop.Span = c.spanFrom(start)
	if start = c.at; !c.is(")") {
		loop.Next = &tree.Stmt{Verb: tree.Evaluate, Expr: c.discarded(c.enclosed())}
		loop.Next.Span = c.spanFrom(start)
	}
	c.need(")")
	loop.Body = c.loopBody()
	block.List = append(block.List, loop)
}

// rangeLoop reads from after the colon, and then goes back to the declaration.
func (c *checker) rangeLoop(block *tree.Stmt, declarationAt int) {
	at := c.at
	items := c.rangeOf(c.clause(), at)
	span := c.spanFrom(declarationAt)
	c.need(")")
	bodyAt := c.at
	first, last := c.endsOf(items, at)
	cursor, end := c.hidden(first.Type, first), c.hidden(last.Type, last)
	block.List = append(block.List, &tree.Stmt{Verb: tree.Group, IsSilent: true, List: c.takeDeclared(), Span: span})
	loop := &tree.Stmt{Verb: tree.ForEach, Span: span}
	loop.Expr = c.condition(c.binary("!=", c.named(cursor), c.named(end), at))
	loop.Next = silent(c.discarded(c.prefix("++", c.named(cursor), at)))
	loop.Next.Span = span
	loop.Body = c.block(func(body *tree.Stmt) {
		item := func() initializer {
			e := markBit(c.asItemOf(items.Type, c.prefix("*", c.named(cursor), at)), items.Type)
			e.IsItem = true
			return initializer{copied, []*tree.Expr{spanned(e, span)}}
		}
		c.at = declarationAt
		if s := c.specifiers(); c.startsBinding(s) {
			c.binding(s, item)
		} else {
			c.variable(s, c.declarator(cmp.Or(s.typ, auto), inSequence), item)
		}
		c.need(":")
		c.at = bodyAt
		body.List = append(body.List, &tree.Stmt{Verb: tree.Group, List: c.takeDeclared(), Span: span}, c.loopBody())
	})
	block.List = append(block.List, loop)
}

// rangeOf keeps what a loop goes through for as long as the loop.
func (c *checker) rangeOf(e *tree.Expr, at int) *tree.Expr {
	if e.Op == tree.List && len(e.Arguments) > 0 {
		t := tree.ArrayOf(c.settle(e.Arguments[0]).Type.Decayed().WithConst(true), len(e.Arguments))
		return c.named(c.hidden(t, c.listInitialize(t, e, false)))
	}
	if e = c.settle(e); e.Type.Kind != tree.Array && e.Type.Kind != tree.Record {
		return c.failAt(at, notRange.With(describe(e)))
	}
	if e.Op == tree.Name {
		return e
	}
	if !e.IsPlace() {
		return c.named(c.hidden(e.Type, e))
	}
	v := c.hidden(tree.ReferenceTo(e.Type), c.node(&tree.Expr{Op: tree.Bind, Type: tree.PointerTo(e.Type), X: e, Span: e.Span}))
	c.extend(wholeOf(e), false)
	return c.named(v)
}

func (c *checker) endsOf(items *tree.Expr, at int) (first, last *tree.Expr) {
	if t := items.Type; t.Kind == tree.Array {
		count := integer(int64(t.Count), tree.Long)
		if t.Length != nil {
			count = c.value(c.variableNamed(t.Length, at))
		}
		return c.value(items), c.advance(c.value(items), count, at)
	}
	end := func(which string) *tree.Expr {
		var e *entity
		if items.Type.Kind == tree.Record {
			e = c.lookupIn(c.classOf(items.Type).scope, which)
		}
		if e == nil || e.functions == nil {
			return c.failAt(at, notRange.With(describe(items)))
		}
		result := c.callNamed(&callee{name: name{entity: e, text: which, at: at}, object: items}, nil)
		return c.copyInitialize(result.Type.Decayed(), result)
	}
	return end("begin"), end("end")
}
