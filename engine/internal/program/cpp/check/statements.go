package check

import (
	"cmp"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// openBlock starts a scope that can hold variables. The caller leaves it.
func (c *checker) openBlock() *tree.Stmt {
	block := &tree.Stmt{Verb: tree.Block}
	c.scope = &scope{parent: c.scope, block: block}
	return block
}

// block reads something in a scope of its own.
func (c *checker) block(read func(block *tree.Stmt)) *tree.Stmt {
	outer := c.scope
	block := c.openBlock()
	read(block)
	if block.IsEntered && len(block.Variables) > 0 {
		c.unsupported(c.at-1, jumpIntoBlock)
	}
	c.scope = outer
	return block
}

// statements reads a list in braces.
func (c *checker) statements(block *tree.Stmt) {
	c.need("{")
	for !c.is("}") && !c.atEnd() {
		c.statement(block)
	}
	c.need("}")
}

// substatement reads the body of a loop or a branch.
func (c *checker) substatement() *tree.Stmt {
	return c.block(func(block *tree.Stmt) {
		if !c.is("{") {
			c.statement(block)
			return
		}
		c.statements(block)
	})
}

// statement adds one to a block, after its labels.
func (c *checker) statement(block *tree.Stmt) {
	c.enter()
	for c.label(block) {
		if c.is("}") {
			c.leave()
			return
		}
	}
	start := c.at
	c.spend(costOfStatement)
	s := c.unlabelled()
	if s.Span.To == 0 {
		s.Span = c.spanFrom(start)
	}
	block.List = append(append(block.List, c.takeDeclared()...), s)
	c.leave()
}

func (c *checker) unlabelled() *tree.Stmt {
	switch c.word() {
	case "{":
		return c.substatement()
	case ";":
		c.next()
		return silent(nil)
	case "if":
		return c.block(c.ifStatement)
	case "switch":
		return c.block(c.switchStatement)
	case "while":
		return c.block(c.whileStatement)
	case "for":
		return c.block(c.forStatement)
	case "do":
		return c.doStatement()
	case "break", "continue", "goto":
		return c.jump()
	case "return":
		return c.returnStatement()
	case "try":
		return c.tryStatement()
	case "else":
		c.fail(elseWithoutIf)
	}
	return c.simpleStatement()
}

// simpleStatement reads a declaration or an expression, with its semicolon.
func (c *checker) simpleStatement() *tree.Stmt {
	start := c.at
	s := &tree.Stmt{Verb: tree.Group}
	switch {
	case c.sharedDeclaration():
	case c.startsDeclaration() || c.failsAsType():
		c.simpleDeclaration()
		s.List = c.takeDeclared()
	case !c.accept(";"):
		s.Verb, s.Expr = tree.Evaluate, c.discarded(c.expression())
		c.need(";")
	}
	s.IsSilent = s.Expr == nil && s.List == nil
	s.Span = c.spanFrom(start)
	return s
}

// discarded is an expression whose value is not wanted. An object that it makes must still be destroyed.
func (c *checker) discarded(e *tree.Expr) *tree.Expr {
	if e.Op == tree.Overloads && e.Pending.(*callee).entity != nil {
		if e.Pending.(*callee).text == "sync_with_stdio" { // a common slip, which does no harm
			return nothing()
		}
		return c.failAt(c.placeOf(e), mustBeCalled.With(e.Pending.(*callee).text))
	}
	if e = c.settle(e); e.Type.IsLarge() {
		return c.materialize(e)
	}
	return e
}

// hasInitializer reports whether the brackets at hand start with a statement, as in "if (int n = f(); n > 0)".
func (c *checker) hasInitializer() bool {
	start := c.at
	c.next()
	c.skipTo(";")
	has := c.is(";")
	c.at = start
	return has
}

// test reads a condition in brackets. What it declares goes to the block.
func (c *checker) test(block *tree.Stmt) (e *tree.Expr, span token.Span) {
	hasInitializer := c.is("(") && c.hasInitializer()
	c.need("(")
	if hasInitializer {
		block.List = append(block.List, c.simpleStatement())
	}
	start := c.at
	if c.startsDeclaration() {
		s := c.specifiers()
		e = c.named(c.variable(s, c.declarator(cmp.Or(s.typ, auto), inSequence), c.initializer))
		block.List = append(block.List, c.takeDeclared()...)
	} else {
		e = c.enclosed()
		c.warnIfAssigns(e, start)
	}
	span = c.spanFrom(start)
	c.need(")")
	return e, span
}

func (c *checker) ifStatement(block *tree.Stmt) {
	chain := &tree.Stmt{Verb: tree.If}
	for {
		c.next()
		isConstexpr := c.accept("constexpr")
		test, span := c.test(block)
		test = c.condition(test)
		if isConstexpr {
			c.constantBranches(block, c.neededConstant(test) != 0)
			return
		}
		chain.List = append(chain.List, &tree.Stmt{Verb: tree.Branch, Expr: test, Span: span, Body: c.substatement()})
		if !c.accept("else") {
			break
		}
		if c.is("(") && c.tokenAt(c.closerOf(c.at)+1).Text == "{" {
			c.fail(elseWithCondition)
		}
		if !c.startsPlainIf() {
			chain.Else = c.substatement()
			break
		}
	}
	block.List = append(block.List, chain)
}

// startsPlainIf reports whether an if that declares nothing comes next. A chain of those does not nest.
func (c *checker) startsPlainIf() bool {
	if !c.is("if") || c.wordAhead(1) != "(" {
		return false
	}
	start := c.at
	c.next()
	isPlain := !c.hasInitializer() && c.next() != nil && !c.startsDeclaration()
	c.at = start
	return isPlain
}

// constantBranches reads only the branch of an "if constexpr" that is taken.
func (c *checker) constantBranches(block *tree.Stmt, holds bool) {
	for _, isTaken := range [...]bool{holds, !holds} {
		if isTaken {
			block.List = append(block.List, c.substatement())
		} else {
			c.skipStatement()
		}
		if isTaken == holds && !c.accept("else") {
			return
		}
	}
}

func (c *checker) skipStatement() {
	c.enter()
	switch word := c.word(); word {
	case "{":
		c.skipBrackets()
	case "if", "for", "while", "switch":
		c.next()
		c.accept("constexpr")
		c.skipBrackets()
		if c.skipStatement(); word == "if" && c.accept("else") {
			c.skipStatement()
		}
	case "do":
		c.next()
		c.skipStatement()
		c.skipStatement()
	default:
		c.skipTo(";")
		c.need(";")
	}
	c.leave()
}

func (c *checker) returnStatement() *tree.Stmt {
	at := c.at
	c.next()
	s := &tree.Stmt{Verb: tree.Return}
	f := c.body.function
	c.body.returns = append(c.body.returns, s)
	if c.accept(";") {
		if isDependent(f.Result) {
			f.Result = tree.Void.Type()
		} else if f.Result.Kind != tree.Void && !c.inC() {
			c.failAt(at, returnsNothing.With(f.Name, f.Result.String()))
		}
		return s
	}
	var e *tree.Expr
	if c.is("{") {
		e = c.bracedList()
	} else {
		e = c.expression()
	}
	c.need(";")
	if f.Result.IsReference() || f.isDecltypeAuto {
		e = c.chosenPlace(e)
	}
	if isDependent(f.Result) {
		f.Result = c.deduceResult(f, e, at)
	}
	if f.Result.Kind == tree.Void {
		if s.Expr = c.discarded(e); e.Type.Kind != tree.Void && !c.inC() {
			c.failAt(at, returnsFromVoid.With(f.Name))
		}
		return s
	}
	if v := e.Variable; e.Op == tree.Name && !v.IsGlobal && v.Type.Kind == tree.Record && f.Result.Kind == tree.Record && !keepsAnswer(f, v.Type) {
		e.Category = tree.Xvalue // a local is about to die, so it is moved
		if v.Type.Class == f.Result.Class {
			s.Variable = v
		}
	}
	if isOneWord := c.at == at+3; isOneWord && f.Result.Kind == tree.Record && e.IsPlace() {
		named := c.lookup(c.tokenAt(at + 1).Text)
		if named != nil && named.variable != nil && named.variable.Type.Kind == tree.RvalueReference { // C++20 moves from that too
			e.Category = tree.Xvalue
		}
	}
	s.Expr = c.copyInitialize(f.Result, e)
	return s
}

func (c *checker) deduceResult(f *function, e *tree.Expr, at int) *tree.Type {
	switch e = c.settle(e); {
	case e.Type.Kind == tree.Void:
		return tree.Void.Type()
	case takesProxy(f.Result, e) && !f.IsLibrary:
		f.givesProxy = true
		return tree.ReferenceTo(e.Type)
	case f.isDecltypeAuto:
		return declaredType(e, c.tokenAt(c.at-2).Text == ")") // the semicolon has been read
	}
	return c.deduceAuto(f.Result, e, at)
}

func (c *checker) tryStatement() *tree.Stmt {
	c.next()
	s := &tree.Stmt{Verb: tree.Try, Body: c.block(c.statements)}
	for isMore := true; isMore; isMore = c.is("catch") {
		start := c.at
		c.need("catch")
		handler := &tree.Stmt{Verb: tree.Catch}
		handler.Body = c.block(func(block *tree.Stmt) {
			block.List = append(block.List, &tree.Stmt{Verb: tree.Finally, Expr: c.callLibrary("_end_catch")})
			c.caught(handler)
			block.List = append(block.List, &tree.Stmt{Verb: tree.Group, List: c.takeDeclared(), Span: c.spanFrom(start)})
			c.statements(block)
		})
		s.List = append(s.List, handler)
	}
	return s
}

func (c *checker) caught(handler *tree.Stmt) {
	c.need("(")
	if !c.accept("...") {
		d := c.declarator(c.neededType(), inList)
		handler.Of = c.concrete(d.typ).Referred().Plain()
		c.complete(handler.Of)
		thrown := c.deref(c.native("_caught", tree.PointerTo(handler.Of)))
		c.variable(specifiers{}, d, func() initializer { return initializer{copied, []*tree.Expr{thrown}} })
	}
	c.need(")")
}
