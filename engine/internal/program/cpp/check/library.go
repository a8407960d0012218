package check

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// Library is the standard library's source, with an index of its declarations. Any number of programs may share it.
type Library struct {
	tokens  []token.Token
	closers []int32
	places  map[string][]int // where each name is declared
	names   []string
	parts   []part
	lacking map[string]bool
	hidden  map[string]bool // its own natives, which trust their arguments
}

// part is a stretch of the library that a real compiler knows of only after an #include.
type part struct {
	from    int
	headers []string // any of which will do; none for what every program gets
}

// NewLibrary indexes preprocessed source. A declaration `extern "numeric";` says which headers have what follows.
// Lacking lists names of the real library that this one does without.
func NewLibrary(source []token.Token, lacking string) *Library {
	l := &Library{places: map[string][]int{}, lacking: setOf(lacking), hidden: map[string]bool{}}
	l.tokens = append(classify(make([]token.Token, 0, len(source)+len(source)/32), source, false), theEnd)
	l.closers, _ = pair(l.tokens, nil)
	for at := 0; l.tokens[at].Kind != token.End; {
		start := at
		if l.tokens[at].Text == "template" {
			start = pastAngles(l.tokens, l.closers, at+1)
		}
		o := skim(l.tokens, l.closers, start)
		if l.tokens[at].Text == "extern" {
			l.parts = append(l.parts, part{at, strings.Fields(token.Unquote(l.tokens[at+1].Text))})
		} else {
			if l.places[o.name] == nil && isPublic(o.name) {
				l.names = append(l.names, o.name)
			}
			l.places[o.name] = append(l.places[o.name], at)
			if isNative := o.listAt > 0 && l.tokens[o.end-1].Text == ";"; isNative && isOwnName(o.name) && o.name != usedByAssert {
				l.hidden[o.name] = true
			}
		}
		at = max(o.end, at+1)
	}
	return l
}

// Names lists what a program may use of it.
func (l *Library) Names() []string { return l.names }

// usedByAssert is the one native that a macro puts in the author's code.
const usedByAssert = "_fail"

func isOwnName(name string) bool {
	return strings.HasPrefix(name, "_") && !strings.HasPrefix(name, "__")
}

func isPublic(name string) bool {
	return name != "" && !isOwnName(name) && !strings.HasPrefix(name, "operator")
}

func (l *Library) isLacking(name string) bool {
	return l.lacking[name] || strings.HasPrefix(name, "__")
}

// fetch reads the library's declarations of a name.
func (c *checker) fetch(name string) {
	places := c.library.places[name]
	if places == nil || c.loaded[name] {
		return
	}
	c.loaded[name] = true
	for _, at := range places {
		c.definitely(at, c.std, c.topLevel)
	}
}

// isIncluded reports whether a real compiler would know of a library function in this program.
func (c *checker) isIncluded(f *function) bool {
	var headers []string
	for _, p := range c.library.parts {
		if p.from < int(f.At) {
			headers = p.headers
		}
	}
	return len(headers) == 0 || c.headers["bits/stdc++.h"] || slices.ContainsFunc(headers, func(h string) bool { return c.headers[h] })
}

// callLibrary calls one of the library's functions by name.
func (c *checker) callLibrary(function string, arguments ...*tree.Expr) *tree.Expr {
	c.fetch(function)
	n := name{text: function, at: max(c.at-1, 0), within: c.std, entity: c.std.names[function]}
	return c.callNamed(&callee{name: n}, arguments)
}

// libraryType is one of the library's classes, or a specialization of one of its templates.
func (c *checker) libraryType(name string, arguments ...*tree.Type) *tree.Type {
	switch e := c.lookupIn(c.std, name); {
	case e == nil:
		return tree.Int.Type()
	case e.template != nil:
		return c.specialize(e.template, arguments, c.at)
	default:
		return e.typ
	}
}

func isLibraryClass(t *tree.Type, name string) bool {
	return t.Kind == tree.Record && t.Class.IsLibrary && t.Class.Name == name
}

// trait reads _trait(NAME, TYPE), by which the library asks about a type.
func (c *checker) trait() *tree.Expr {
	c.next()
	c.need("(")
	question := c.identifier()
	c.need(",")
	t := c.typeName()
	c.need(")")
	switch question {
	case "number":
		return &tree.Expr{Op: tree.TypeNumber, Type: tree.Int.Type(), Of: t}
	case "integral":
		return boolean(t.IsInteger() && t.Kind != tree.Enumerated)
	case "enumerated":
		return boolean(t.Kind == tree.Enumerated)
	case "record":
		return boolean(t.Kind == tree.Record && !t.Class.IsUnion)
	case "floating":
		return boolean(t.IsFloating())
	case "partial":
		return boolean(c.isPartial(t))
	case "sequence":
		return boolean(isComparedByItems(t))
	case "negative":
		return boolean(t.IsArithmetic() && !t.Stored().IsUnsigned())
	case "scalar":
		return boolean(t.IsScalar())
	case "copiable":
		k := c.classOf(t)
		return boolean(k == nil || k.isPlainCopy && k.Destructor == nil)
	case "bytes": // GCC assigns it as those
		k := c.classOf(t)
		return boolean(k == nil || k.isPlainCopy && k.isPlainAssign && k.Destructor == nil && !k.needsClearing)
	case "zero":
		return boolean(c.isZeroInitial(t))
	case "copied": // as a vector grows, since its move may throw
		k := c.classOf(t)
		return boolean(k != nil && k.mayThrowInMove)
	}
	c.complete(t)
	return boolean(t.Destructor() != nil)
}
