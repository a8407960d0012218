package check

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// entity is what a name means. One of its kinds is set, except that a class template's own name in it is a type too.
type entity struct {
	variable  *tree.Variable
	constant  *tree.Expr
	typ       *tree.Type
	functions []*function
	template  *template // of a class, an alias or a variable
	namespace *scope
	field     *tree.Field
	pack      []*entity
	isPack    bool

	at        int // from where on it is known
	owner     *class
	access    access
	isMutable bool
	declare   func() // reads it, if that has been put off
}

type access uint8

const (
	public access = iota
	protected
	private
)

const noPack = -1

type scope struct {
	parent      *scope
	names       map[string]*entity
	tags        map[string]*entity // classes and enums, which any other name hides
	using       []*scope
	class       *class
	block       *tree.Stmt
	variableOf  *template // whose instance it declares, and which that may name again
	isNamespace bool
	isTemplate  bool // it binds a template's parameters
	hasPack     bool
}

func (s *scope) put(name string, e *entity) {
	if s.names == nil {
		s.names = map[string]*entity{}
	}
	s.names[name] = e
	s.hasPack = s.hasPack || e.isPack
}

func (s *scope) putTag(name string, e *entity) {
	if s.tags == nil {
		s.tags = map[string]*entity{}
	}
	s.tags[name] = e
}

func (s *scope) publicNames() []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(s.names)), maps.Keys(s.tags))
	slices.Sort(names)
	return slices.DeleteFunc(names, func(name string) bool { return name == "" || strings.ContainsAny(name, " ~") })
}

// home is the scope that a declaration here adds to.
func (s *scope) home() *scope {
	for s.isTemplate {
		s = s.parent
	}
	return s
}

func (s *scope) namespace() *scope {
	for !s.isNamespace {
		s = s.parent
	}
	return s
}

func (c *checker) openScope() { c.scope = &scope{parent: c.scope} }

// declare adds a name to the scope at hand.
func (c *checker) declare(name string, at int, e *entity) {
	home := c.scope.home()
	if name == "" {
		return
	}
	if earlier := home.names[name]; earlier != nil && earlier.declare == nil && (e.typ == nil || !tree.Same(e.typ, earlier.typ)) {
		c.failAt(cmp.Or(at, c.at), declaredTwice.With(name))
	}
	if home.class != nil {
		e.owner, e.access = home.class, home.class.access
	} else {
		e.at = at
	}
	if home.variableOf != nil {
		e.template = home.variableOf
	}
	home.put(name, e)
}

// yields reports whether the language does not look where a name has been found, so that the program's outer names
// come first. C keeps tags and members apart from other names. C++ passes over a base that depends on a template's parameter.
func (c *checker) yields(s *scope, name string, found *entity) bool {
	if c.inC() {
		return found == s.tags[name] || found.field != nil
	}
	return s.class != nil && s.class.hasDependentBase && s.names[name] == nil && s.tags[name] == nil
}

// lookup finds a name with no scope before it.
func (c *checker) lookup(name string) *entity {
	const freeScopes = 16
	var fallback *entity
	for s, hops := c.scope, 0; s != nil; s, hops = s.parent, hops+1 {
		if hops%freeScopes == freeScopes-1 {
			c.spend(1)
		}
		if s == c.std && fallback != nil {
			break
		}
		e := c.lookupIn(s, name)
		if e != nil && c.yields(s, name, e) {
			fallback = cmp.Or(fallback, e)
		} else if e != nil {
			c.spend(len(e.functions) / 32)
			return c.withLibrary(s, name, e)
		}
	}
	return fallback
}

// namesParameter reports whether some tokens name a parameter of a template round them.
func (c *checker) namesParameter(from, to int) bool {
	for s := c.scope; s != nil; s = s.parent {
		c.spend(to - from)
		if s.isTemplate && slices.ContainsFunc(c.tokens[from:to], func(t token.Token) bool { return s.names[t.Text] != nil }) {
			return true
		}
	}
	return false
}

// withLibrary adds the library's overloads to the program's own, as "using namespace std" does.
func (c *checker) withLibrary(s *scope, name string, own *entity) *entity {
	if s != c.global || own.functions == nil || c.inC() {
		return own
	}
	if more := c.lookupIn(c.std, name); more != nil && more.functions != nil {
		return &entity{functions: slices.Concat(own.functions, more.functions)}
	}
	return own
}

// lookupIn looks in one scope, with its bases and the namespaces that it uses.
func (c *checker) lookupIn(s *scope, name string) *entity {
	if s == c.std {
		if c.library.hidden[name] && !c.inLibrary() {
			return nil
		}
		c.fetch(name)
	}
	e := s.names[name]
	if e != nil && e.declare != nil {
		declare := e.declare
		e.declare = func() {}
		declare()
		e = s.names[name]
	}
	if e != nil && (e.at <= c.at || e.at < len(c.library.tokens) || c.inLibrary()) {
		return e
	}
	if e = s.tags[name]; e != nil {
		return e
	}
	if s.class != nil && s.class.base != nil && name != constructorName {
		return c.lookupIn(s.class.base.scope, name)
	}
	c.spend(len(s.using) / 4)
	for _, used := range s.using {
		if e = cmp.Or(used.names[name], used.tags[name]); e != nil {
			return e
		}
	}
	return nil
}

// lookupTag finds a class or an enum, as after the keyword struct.
func (c *checker) lookupTag(name string) *entity {
	for s := c.scope; s != nil && (s != c.std || c.inLibrary()); s = s.parent {
		if e := s.tags[name]; e != nil {
			return e
		}
	}
	return nil
}

func (c *checker) namesTemplate(name string) bool {
	e := c.lookup(name)
	return e != nil && e.isTemplate()
}

func (e *entity) isTemplate() bool {
	return e.template != nil || slices.ContainsFunc(e.functions, func(f *function) bool { return f.template != nil })
}

// scopeOf is what :: after an entity looks in, or nil.
func (c *checker) scopeOf(e *entity) *scope {
	switch {
	case e.typ == nil:
		return e.namespace
	case e.typ.Kind == tree.Enumerated:
		return c.enums[e.typ.Enum]
	case e.typ.Kind == tree.Record:
		return c.classOf(e.typ).scope
	}
	return nil
}

// checkAccess refuses a private member outside its class. A class that has friends is trusted with them.
func (c *checker) checkAccess(owner *class, level access, name string, at int) {
	if level == public || owner == nil || owner.hasFriends || c.inLibrary() {
		return
	}
	for s := c.scope; s != nil; s = s.parent {
		if s.class == owner || s.class != nil && level == protected && s.class.Distance(owner.Class) >= 0 {
			return
		}
	}
	c.failAt(at, isPrivate.With(name, owner.typ.String()))
}
