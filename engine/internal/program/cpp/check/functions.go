package check

import (
	"cmp"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// function is a declared one. Its tree has a body only once it has been used, or if the author wrote it.
type function struct {
	*tree.Function
	signature
	typ       *tree.Type
	key       string // its name in its scope
	class     *class // that it is a member of
	scope     *scope // of its declaration
	bodyScope *scope
	bodyAt    int
	knownAt   int // where it joins the overloads of its name
	usedAt    int
	access    access
	state     state
	implicit  implicit

	template *template // if it stands for one
	origin   *template // that it is an instance of

	isStatic, isExplicit, isVirtual, isPure, isDeleted, isDecltypeAuto bool

	givesProxy bool // for an element of a vector<bool>
}

type state uint8

const (
	unused state = iota
	wanted
	reading
	defined
)

// body is what is known within a function as it is read.
type body struct {
	*function
	declared []*tree.Stmt // by the declaration at hand
	returns  []*tree.Stmt
	labels   map[string]*label
	switches []*tree.Stmt
	loops    int
}

func (f *function) hasObject() bool { return f.class != nil && !f.isStatic }

// heardClasses are the library's whose members read and write the program's own variables.
var heardClasses = setOf("pair tuple array istream")

func (c *checker) newFunction(s specifiers, d declarator, k *class) *function {
	c.spend(costOfFunction)
	f := &function{
		Function:       &tree.Function{Name: d.name, Result: d.typ.Element, At: int32(d.at), IsLibrary: c.inLibrary()},
		signature:      d.signature,
		typ:            d.typ,
		key:            d.name,
		class:          k,
		scope:          c.scope,
		isStatic:       s.isStatic,
		isExplicit:     s.isExplicit,
		isVirtual:      s.isVirtual,
		isDecltypeAuto: s.isDecltypeAuto,
	}
	for _, t := range d.typ.Parameters[min(len(f.parameters), len(d.typ.Parameters)):] { // it is declared through a typedef
		f.parameters = append(f.parameters, parameter{typ: t})
	}
	if s.isConstexpr {
		c.constexprs[f.Function] = f
	}
	f.IsInline = f.IsLibrary && (s.isInline || s.isConstexpr)
	f.IsQuiet = f.IsLibrary && (k != nil && !heardClasses[k.Name] || s.isFriend || k == nil && s.isStatic)
	if s.isVirtual && (k == nil || s.isStatic || d.name == constructorName || c.scope.isTemplate) {
		c.failAt(d.at, cannotBeVirtual)
		f.isVirtual = false
	}
	if k == nil {
		return f
	}
	f.access = k.access
	switch d.name {
	case constructorName:
		f.Name = k.Name
	case destructorName:
		f.Name = "~" + k.Name
	case conversionName:
		f.Name = "operator " + f.Result.String()
	}
	if isSpecial := d.name == constructorName || d.name == destructorName; isSpecial && (s.isStatic || f.Result.Kind != tree.Void) {
		c.failAt(d.at, specialHasType.With(f.Name))
	}
	if d.name == destructorName && (len(f.parameters) > 0 || f.typ.IsVariadic) {
		c.failAt(d.at, wrongCount.With(f.Name, 0, max(len(f.parameters), 1)))
	}
	return f
}

func (c *checker) addFunction(in *scope, name string, f *function) {
	e := in.names[name]
	if e == nil {
		e = &entity{owner: in.class}
		in.put(name, e)
	} else if e.functions == nil {
		c.failAt(int(f.At), declaredTwice.With(name))
		return
	}
	if c.spend(len(e.functions)); !slices.Contains(e.functions, f) {
		f.knownAt = int(f.At)
		e.functions = append(e.functions, f)
	}
}

func hasSameParameters(a, b *function) bool {
	isSameKind := a.template == nil && b.template == nil && a.isConst == b.isConst && a.key == b.key
	return isSameKind && slices.EqualFunc(a.typ.Parameters, b.typ.Parameters, tree.Same) && (a.key != conversionName || tree.Same(a.Result, b.Result))
}

// functionDeclaration is for one outside a class, whose declarator has been read. It reports whether a body has followed.
func (c *checker) functionDeclaration(s specifiers, d declarator) bool {
	home := c.scope.home()
	if home.class == nil {
		home = home.namespace()
	}
	if home == c.global && c.restatesLibrary(d) {
		return false
	}
	f := c.redeclare(home, c.newFunction(s, d, home.class), d.owner != nil)
	if c.body != nil && c.inC() { // it hides any outer local
		c.scope.put(d.name, &entity{functions: []*function{f}})
	}
	if c.body != nil && c.is("{") {
		c.failAt(d.at, nestedFunction.With(d.name))
	}
	if !c.functionEnding(f, d) {
		f.IsNative = f.IsLibrary && f.implicit == explicit
		return false
	}
	switch {
	case f.IsLibrary || c.scope.isTemplate:
	case c.inC():
		c.want(f) // C may call a function that comes later
	default:
		c.define(f)
	}
	return true
}

// redeclare finds an earlier declaration of a function, or else adds it.
func (c *checker) redeclare(home *scope, f *function, mustExist bool) *function {
	if e := home.names[f.key]; e != nil {
		c.spend(len(e.functions))
		for _, earlier := range e.functions {
			if earlier.IsLibrary == f.IsLibrary && earlier.class == f.class && (hasSameParameters(earlier, f) || c.inC()) {
				c.merge(earlier, f)
				return earlier
			}
		}
	}
	if mustExist && home.class != nil {
		c.failAt(int(f.At), notDeclaredInClass.With(f.Name, home.class.Name))
	}
	c.addFunction(home, f.key, f)
	return f
}

func (c *checker) merge(earlier, later *function) {
	isOtherwise := len(earlier.parameters) > 0 && len(later.parameters) > 0 && len(later.parameters) != len(earlier.parameters)
	if isOtherwise || !tree.Alike(earlier.typ.Element, later.typ.Element) {
		c.failAt(int(later.At), declaredOtherwise.With(later.Name))
	}
	if earlier.bodyAt > 0 {
		return
	}
	for i := range min(len(earlier.parameters), len(later.parameters)) {
		later.parameters[i].defaultAt = cmp.Or(earlier.parameters[i].defaultAt, later.parameters[i].defaultAt)
	}
	earlier.typ, earlier.parameters = later.typ, later.parameters
}

// functionEnding passes over a body, and reports whether there was one. It also reads "= default" and its like.
func (c *checker) functionEnding(f *function, d declarator) bool {
	if c.accept("=") {
		switch {
		case c.accept("default"):
			c.makeDefaulted(f)
		case c.accept("delete"):
			f.isDeleted = true
		case f.isVirtual && c.acceptName("0"):
			f.isPure = true
		default:
			c.failExpecting(aBody)
		}
		return false
	}
	if c.is("try") {
		c.unsupported(c.at, functionTry)
	}
	if !c.is("{") && (!c.is(":") || f.key != constructorName) {
		return false
	}
	if f.bodyAt > 0 || f.implicit != explicit {
		c.failAt(d.at, definedTwice.With(f.Name))
	}
	f.At, f.bodyAt, f.bodyScope = int32(d.at), c.at, c.scope
	for c.accept(":") || c.accept(",") {
		c.skipTo("(", "{")
		c.skipBrackets()
	}
	if !c.is("{") {
		c.need("{")
	}
	c.skipBrackets()
	f.End = int32(c.at - 1)
	return true
}

// want has a function read before the program ends.
func (c *checker) want(f *function) {
	if f.state == unused && !f.IsNative && (!f.isPure || f.key == destructorName) {
		f.state = wanted
		f.usedAt = c.blamed(c.at - 1)
		c.pending = append(c.pending, f)
	}
}

// use is for a function that is called or pointed to.
func (c *checker) use(f *function, at int) {
	switch {
	case f.isDeleted:
		c.failAt(at, isDeleted.With(f.Name))
	case isDependent(f.Result):
		if c.define(f); isDependent(f.Result) {
			f.Result = c.failAt(at, resultUnknown.With(f.Name)).Type
		}
	case !c.isUnevaluated:
		c.want(f)
	}
	c.checkAccess(f.class, f.access, f.Name, at)
}

// define reads a function's body.
func (c *checker) define(f *function) {
	if f.bodyAt == 0 && f.origin != nil {
		c.findBody(f)
	}
	if f.state >= reading || f.bodyAt == 0 && f.implicit == explicit {
		return
	}
	f.state = reading
	c.definitely(f.bodyAt, cmp.Or(f.bodyScope, f.scope), func() {
		c.blame = cmp.Or(f.usedAt, c.blame)
		c.body = &body{function: f, labels: map[string]*label{}}
		f.Body = c.openBlock()
		c.declareParameters(f)
		c.functionBody(f)
	})
	f.state = defined
}

func (c *checker) functionBody(f *function) {
	block := f.Body
	if !isDependent(f.Result) {
		c.needComplete(f.Result, int(f.At))
	}
	switch {
	case f.key == constructorName:
		block.List = append(block.List, c.memberInitializers(f)...)
	case f.key == destructorName:
		block.List = append(block.List, c.memberDestructors(f.class)...)
	case f.implicit >= points:
		block.List = append(block.List, c.closureBody(f))
	case f.implicit != explicit:
		block.List = append(block.List, c.implicitBody(f)...)
	}
	if f.implicit != explicit {
		return
	}
	c.statements(block)
	if isDependent(f.Result) {
		f.Result = tree.Void.Type()
	}
	c.checkLabels()
	c.elideResult(f)
}

// elideResult builds a variable that every return gives in the result's place, as GCC does, where a program could tell.
func (c *checker) elideResult(f *function) {
	returns := c.body.returns
	k := c.classOf(f.Result)
	if len(returns) == 0 || k == nil || !k.hasOwnCopying {
		return
	}
	v := returns[0].Variable
	if !slices.Contains(f.Body.Variables, v) || slices.ContainsFunc(returns, func(s *tree.Stmt) bool { return s.Variable != v }) {
		return
	}
	f.Returned = v
	for _, s := range returns {
		s.Expr = nil
	}
}
