package check

import "github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"

// initializer is what follows a variable's name.
type initializer struct {
	form      form
	arguments []*tree.Expr
}

type form uint8

const (
	none   form = iota
	copied      // = value
	direct      // (values)
	braced      // {values}, as one list
)

func (c *checker) initializer() initializer {
	switch {
	case c.accept("="):
		return initializer{copied, []*tree.Expr{c.clause()}}
	case c.is("{"):
		return initializer{braced, []*tree.Expr{c.bracedList()}}
	case c.is("("):
		return initializer{direct, c.arguments()}
	}
	return initializer{}
}

// variable is for one whose declarator has been read.
func (c *checker) variable(s specifiers, d declarator, read func() initializer) *tree.Variable {
	t := d.typ
	if s.isConstexpr {
		t = t.WithConst(true)
	}
	if c.wordAhead(1) == "[" {
		c.lambdaName = d.name
	}
	if t.IsReference() || s.isDecltypeAuto {
		read = c.keepingPlaces(read)
	}
	isDeduced := isDependent(t)
	var init initializer
	if isDeduced {
		init = read()
		t = c.deduceVariable(s, t, init, d)
	}
	if t.Kind == tree.Void || t.Kind == tree.Callable {
		t = c.failAt(d.at, cannotHold.With(t.String())).Type
	}
	v := c.declareVariable(s, d, t)
	if s.isConstexpr {
		c.constantObjects[v] = nil // until it has been read
	}
	if !isDeduced {
		init = read()
	} else if init.form == copied && takesProxy(d.typ, init.arguments[0]) {
		c.isProxy[v] = true
	}
	if init.form == none && (s.isExtern || c.inC() && c.body == nil) {
		c.needComplete(t, d.at)
	} else {
		c.initializeVariable(v, init, d.at)
	}
	return v
}

// declareVariable makes a variable, or finds a global that has been declared before.
func (c *checker) declareVariable(s specifiers, d declarator, t *tree.Type) *tree.Variable {
	v := c.homeVariable(s, d, t)
	if s.isExtern && c.body != nil { // it hides any outer local, and may be defined further down
		c.scope.put(d.name, &entity{variable: v})
	}
	return v
}

func (c *checker) homeVariable(s specifiers, d declarator, t *tree.Type) *tree.Variable {
	isGlobal := c.body == nil || s.isStatic || s.isExtern
	home := c.scope.home()
	if s.isExtern {
		home = home.namespace()
	}
	if earlier := home.names[d.name]; earlier != nil && earlier.variable != nil && earlier.variable.IsGlobal && home.block == nil {
		v := earlier.variable
		isSameType := tree.Alike(v.Type, t) || v.Type.Kind == tree.Array && t.Kind == tree.Array && min(v.Type.Count, t.Count) == tree.Unsized
		if isSameType && (c.inC() || s.isExtern || !c.isDefined[v] || d.owner != nil && c.is(";")) {
			if t.Count > v.Type.Count {
				v.Type = t
			}
			return v
		}
	}
	v := &tree.Variable{Name: d.name, Type: t, At: int32(d.at), IsGlobal: isGlobal, IsLibrary: c.inLibrary()}
	if isGlobal && t.IsVarying() {
		c.failAt(d.at, lengthNotConstant)
	}
	if isGlobal {
		c.program.Globals = append(c.program.Globals, v)
	}
	if c.body != nil && !s.isExtern {
		c.addLocal(v)
	}
	outer := c.scope
	c.scope = home
	c.declare(d.name, d.at, &entity{variable: v})
	c.scope = outer
	return v
}

func (c *checker) addLocal(v *tree.Variable) {
	v.Function = c.body.Function
	if block := c.innermostBlock(); block != nil {
		block.Variables = append(block.Variables, v)
	}
}

func (c *checker) innermostBlock() *tree.Stmt {
	s := c.scope
	for s.block == nil && s.parent != nil {
		s = s.parent
	}
	return s.block
}

// hidden declares a variable that the author did not write.
func (c *checker) hidden(t *tree.Type, init *tree.Expr) *tree.Variable {
	v := &tree.Variable{Type: t}
	c.addLocal(v)
	c.useDestructor(t)
	c.body.declared = append(c.body.declared, &tree.Stmt{Verb: tree.Declare, Variable: v, Expr: init})
	return v
}

// takeDeclared is the statements for the variables that have been declared since it was last called.
func (c *checker) takeDeclared() []*tree.Stmt {
	declared := c.body.declared
	c.body.declared = nil
	return declared
}

func (c *checker) deduceVariable(s specifiers, t *tree.Type, init initializer, d declarator) *tree.Type {
	if isToBeDeduced(t) {
		return c.deduceClass(t, init, d.at).WithConst(t.IsConst)
	}
	if len(init.arguments) != 1 {
		return c.failAt(d.at, autoNeedsValue.With(d.name)).Type
	}
	e := init.arguments[0]
	if init.form == braced && len(e.Arguments) == 1 {
		e = e.Arguments[0]
	}
	switch {
	case e.Op == tree.List && len(e.Arguments) > 0:
		return c.libraryType("initializer_list", c.settle(e.Arguments[0]).Type.Decayed())
	case s.isDecltypeAuto:
		return declaredType(c.settle(e), init.form == copied && c.tokenAt(c.at-1).Text == ")")
	case takesProxy(t, e):
		return tree.ReferenceTo(e.Type)
	}
	return c.deduceAuto(t, e, d.at)
}

func (c *checker) initializeVariable(v *tree.Variable, init initializer, at int) {
	if init.form == none && c.isDefined[v] {
		return
	}
	if v.Type.Kind == tree.Array && v.Type.Count == tree.Unsized && v.Type.Length == nil {
		if init.form == none {
			c.failAt(at, lengthMissing.With(v.Name))
		}
		v.Type = tree.ArrayOf(v.Type.Element, c.lengthFrom(v.Type, init.arguments))
	}
	c.needComplete(v.Type, at)
	c.checkConcrete(v.Type, at)
	if v.Type.IsReference() && init.form == none {
		c.failAt(at, referenceUnbound.With(v.Name))
	}
	e := c.initialize(v.Type, init, at)
	if e != nil && v.Type.IsReference() {
		e = c.outlive(v, e)
	}
	if e != nil {
		c.extendParts(e, v.IsGlobal)
	}
	if _, isConstexpr := c.constantObjects[v]; isConstexpr {
		c.constantObjects[v] = e
	}
	if e != nil && v.Type.IsConst && v.Type.IsScalar() && !v.Type.IsWide() {
		if value, isConstant := c.evaluate(e); isConstant {
			v.Constant = &tree.Expr{Op: tree.Constant, Type: v.Type.Plain(), Int: value}
			e = v.Constant
		}
	}
	c.useDestructor(v.Type)
	declaration := &tree.Stmt{Verb: tree.Declare, Variable: v, Expr: e}
	if v.Type.IsVarying() {
		declaration.Size = c.sizeOf(v.Type, at)
	}
	if v.IsGlobal {
		c.schedule(declaration, at)
	} else {
		c.body.declared = append(c.body.declared, declaration)
	}
}

// schedule says when a global or a static variable is initialized.
func (c *checker) schedule(declaration *tree.Stmt, at int) {
	v := declaration.Variable
	c.isDefined[v] = true
	group := &tree.Stmt{Verb: tree.Group, IsSilent: true, List: []*tree.Stmt{declaration}, Span: c.spanFrom(at)}
	isConstant := declaration.Expr == nil || !declaration.Expr.HasEffects && !readsVariables(declaration.Expr)
	isConstant = isConstant || c.body == nil && !v.IsLibrary && c.isConstantCall(declaration.Expr)
	if k := c.classOf(v.Type); k != nil && k.hasOwnDestructor {
		group.List = append(group.List, silent(c.destroyAtExit(v)))
		isConstant = false
	}
	switch {
	case c.body != nil && !isConstant:
		c.body.declared = append(c.body.declared, c.once(group))
	case v.IsLibrary || isConstant:
		c.isEarly[v] = isConstant
		c.early = append(c.early, group)
	default:
		c.startup = append(c.startup, group)
	}
}

func readsVariables(e *tree.Expr) (reads bool) {
	e.Walk(func(part *tree.Expr) { reads = reads || part.Op == tree.Name })
	return reads
}

// once runs a static variable's initializer the first time that it is reached.
func (c *checker) once(work *tree.Stmt) *tree.Stmt {
	flag := &tree.Variable{Type: tree.Bool.Type(), IsGlobal: true}
	c.program.Globals = append(c.program.Globals, flag)
	work.List = append(work.List, silent(c.store(c.named(flag), boolean(true))))
	branch := &tree.Stmt{Verb: tree.Branch, IsSilent: true, Expr: c.not(c.value(c.named(flag))), Body: work}
	return &tree.Stmt{Verb: tree.If, List: []*tree.Stmt{branch}}
}

func (c *checker) destroyAtExit(v *tree.Variable) *tree.Expr {
	f := &tree.Function{Name: "~" + v.Name, Result: tree.Void.Type(), IsLibrary: true, IsQuiet: true, Body: silent(c.destroy(c.named(v)))}
	pointer := tree.PointerTo(&tree.Type{Kind: tree.Callable, Element: f.Result})
	return c.callLibrary("atexit", &tree.Expr{Op: tree.FunctionAddress, Type: pointer, Function: f})
}

func silent(e *tree.Expr) *tree.Stmt { return &tree.Stmt{Verb: tree.Evaluate, IsSilent: true, Expr: e} }
