package check

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

type signature struct {
	parameters []parameter
	isConst    bool
	isNoexcept bool
	emptyPacks []string
}

type parameter struct {
	name      string
	at        int
	typ       *tree.Type
	defaultAt int
	isOfPack  bool
}

// functionSuffix reads the parameters, and what follows them.
func (c *checker) functionSuffix(result *tree.Type, s *signature) *tree.Type {
	outer := c.context
	c.scope = &scope{parent: c.scope, block: &tree.Stmt{}}
	c.inAngles = false
	c.body = &body{function: &function{Function: &tree.Function{}}}
	t := &tree.Type{Kind: tree.Callable, Element: result}
	if c.startsBareNames() {
		c.oldParameters(s)
	} else if c.is("(") {
		t.IsVariadic = c.parameters(s)
	}
	for _, p := range s.parameters {
		t.Parameters = append(t.Parameters, p.typ.Plain())
	}
	c.functionQualifiers(s)
	if c.accept("->") {
		t.Element = c.typeName()
		c.functionQualifiers(s)
	}
	if kind := t.Element.Kind; kind == tree.Array || kind == tree.Callable {
		t.Element = c.fail(cannotHold.With(t.Element.String())).Type
	}
	outer.at = c.at
	c.context = outer
	return t
}

func (c *checker) functionQualifiers(s *signature) {
	for {
		switch {
		case c.accept("const"):
			s.isConst = true
		case c.accept("noexcept") || c.accept("throw"):
			if s.isNoexcept = true; c.is("(") {
				c.skipBrackets()
			}
		case c.is("&") && (c.wordAhead(1) == "{" || c.wordAhead(1) == ";"): // it only forbids a call on a temporary
			c.next()
		case c.is("&&") && (c.wordAhead(1) == "{" || c.wordAhead(1) == ";"):
			c.unsupported(c.at, referenceQualifiers)
		case c.peek().Text == "requires":
			c.unsupported(c.at, concepts)
		case !c.acceptName("override") && !c.acceptName("final") && !c.accept("mutable") && !c.accept("constexpr"):
			return
		}
	}
}

func (c *checker) parameters(s *signature) (isVariadic bool) {
	c.need("(")
	if c.wordAhead(1) == ")" {
		c.accept("void")
	}
	for !c.is(")") && !c.atEnd() && !isVariadic {
		if isVariadic = c.accept("..."); !isVariadic {
			c.parameterOrPack(s)
			c.limitList(len(s.parameters))
		}
		if !c.accept(",") {
			break
		}
	}
	c.need(")")
	return isVariadic
}

func (c *checker) parameterOrPack(s *signature) {
	start := c.at
	isPack := false
	if c.inPattern || c.seesPack() {
		c.skipTo(",", "=", "...")
		isPack = c.is("...")
	}
	dots := c.at
	c.at = start
	if !isPack || c.inPattern {
		p := c.parameter()
		if isPack {
			p.typ = &tree.Type{Kind: tree.Expansion, Element: p.typ}
		} else if p.name != "" {
			c.scope.put(p.name, &entity{variable: &tree.Variable{Name: p.name, Type: p.typ, Function: c.body.Function}})
		}
		s.parameters = append(s.parameters, p)
		return
	}
	pack := &entity{isPack: true}
	c.forEachElement(start, max(c.packLength(start, dots), 0), func() {
		p := c.parameter()
		p.isOfPack = true
		s.parameters = append(s.parameters, p)
		pack.pack = append(pack.pack, &entity{variable: &tree.Variable{Type: p.typ, Function: c.body.Function}})
	})
	if c.at = dots + 1; c.isIdentifier() {
		if pack.pack == nil {
			s.emptyPacks = append(s.emptyPacks, c.peek().Text)
		}
		c.scope.put(c.next().Text, pack)
	}
}

func (c *checker) parameter() parameter {
	c.checkParameterHasType()
	d := c.declarator(c.neededType(), inList)
	p := parameter{name: d.name, at: d.at, typ: d.typ}
	if d.typ.Kind == tree.Array || d.typ.Kind == tree.Callable {
		p.typ = d.typ.Decayed()
	}
	if p.typ.Kind == tree.Void || !c.inPattern && isDependent(p.typ) {
		p.typ = c.failAt(d.at, cannotHold.With(p.typ.String())).Type
	}
	if c.accept("=") {
		p.defaultAt = c.at
		c.skipTo(",")
	}
	return p
}

// isTakenByValue reports whether a parameter is a reference only in name. Then its argument can stay in a register.
func isTakenByValue(f *function, t *tree.Type) bool {
	return f.IsLibrary && f.implicit == explicit && t.Kind == tree.Reference && t.Element.IsConst && t.Element.IsScalar() && !t.Element.IsWide() &&
		!keepsReferences(f)
}

var referenceMakers = setOf("tie ref cref reference_wrapper forward move")

// keepsReferences reports whether what a library function gives may still refer to its arguments.
func keepsReferences(f *function) bool {
	if f.class != nil && f.key != constructorName {
		return false
	}
	return referenceMakers[f.Name] || f.class != nil && holdsReferences(f.class.typ)
}

func holdsReferences(t *tree.Type) bool {
	return (isLibraryClass(t, "pair") || isLibraryClass(t, "tuple")) && slices.ContainsFunc(t.Class.Fields, func(f *tree.Field) bool {
		return f.Type.IsReference() || f.Name == "_rest" && holdsReferences(f.Type)
	})
}

// declareParameters gives a function that is being defined its variables.
func (c *checker) declareParameters(f *function) {
	if f.hasObject() {
		f.This = &tree.Variable{Name: "this", Type: tree.PointerTo(f.class.typ.WithConst(f.isConst)), Function: f.Function}
	}
	for _, name := range f.emptyPacks {
		c.scope.put(name, &entity{isPack: true})
	}
	for _, p := range f.parameters {
		v := &tree.Variable{Name: p.name, Type: c.withOwnLengths(p.typ), Function: f.Function}
		if isTakenByValue(f, p.typ) {
			v.Type = p.typ.Element
		}
		c.needComplete(v.Type, p.at)
		f.Parameters = append(f.Parameters, v)
		if !p.isOfPack {
			if c.scope.names[p.name] != nil {
				c.failAt(p.at, declaredTwice.With(p.name))
			}
			c.declare(p.name, 0, &entity{variable: v})
		} else if pack := c.scope.names[p.name]; pack != nil && pack.isPack {
			pack.pack = append(pack.pack, &entity{variable: v})
		} else {
			c.scope.put(p.name, &entity{isPack: true, pack: []*entity{{variable: v}}})
		}
	}
	if f.typ.IsVariadic {
		v := &tree.Variable{Type: tree.PointerTo(tree.Char.Type()), Function: f.Function}
		f.Parameters = append(f.Parameters, v)
		c.scope.put("_arguments", &entity{variable: v})
	}
	f.Body.List = append(f.Body.List, c.takeDeclared()...)
}

// withOwnLengths is for a parameter such as int grid[n][m], whose lengths were read before the function had variables.
func (c *checker) withOwnLengths(t *tree.Type) *tree.Type {
	if t.Kind != tree.Pointer && t.Kind != tree.Array || !t.Element.IsVarying() && t.Length == nil {
		return t
	}
	own := *t
	own.Element = c.withOwnLengths(t.Element)
	if bracket, isKnown := c.lengthsAt[t.Length]; isKnown {
		saved := c.at
		c.at = bracket + 1
		c.setLength(&own, c.enclosed(), bracket)
		c.at = saved
	}
	return &own
}
