package check

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

type class struct {
	*tree.Class
	traits
	typ        *tree.Type
	scope      *scope
	base       *class
	template   *template
	friends    map[string][]*function // that are found only through an argument of the class
	defaults   map[*tree.Field]int    // where each default member initializer is
	virtuals   []*function
	methods    []*function
	destructor *function // nil if there is nothing to do
	bodyAt     int       // its keyword, if reading it has been put off
	dataSize   int       // without the padding at its end

	access       access // of the members being read
	memberNameAt int    // where the member being read has its first word that is no specifier
	isOpen       bool
	isLazy       bool // its functions are read only if they are used

	isPrimary bool // it is no specialization of its template

	hasFriends, hasHiddenField, hasDependentBase, inheritsConstructors bool
}

func (c *checker) newClass(name string, in *scope) *class {
	c.spend(costOfClass)
	k := &class{Class: &tree.Class{Name: name, IsLibrary: c.inLibrary(), Alignment: 1}}
	k.typ = &tree.Type{Kind: tree.Record, Class: k.Class}
	k.scope = &scope{parent: in, class: k}
	k.isLazy = k.IsLibrary || in.class != nil && in.class.isLazy
	c.classes[k.Class] = k
	if name != "" && !c.inC() {
		k.scope.putTag(name, &entity{typ: k.typ})
	}
	return k
}

// classOf is the completed class of an object or of an array's elements, or nil.
func (c *checker) classOf(t *tree.Type) *class {
	if t = t.Innermost(); t.Kind != tree.Record {
		return nil
	}
	k := c.classes[t.Class]
	if !k.IsComplete && !k.isOpen {
		c.instantiate(k)
	}
	return k
}

func (c *checker) complete(t *tree.Type) { c.classOf(t) }

func (c *checker) needComplete(t *tree.Type, at int) {
	if k := c.classOf(t); k != nil && !k.IsComplete {
		c.failAt(at, isIncomplete.With(k.typ.String()))
	}
}

func (c *checker) classSpecifier() *tree.Type {
	keyAt := c.at
	c.next()
	name := ""
	after := c.wordAhead(1)
	isDefinition := c.is("{") || after == "{" || after == ":" || c.ahead(1).Text == "final"
	home := c.tagHome()
	if !c.is("{") {
		if !isDefinition && after != ";" {
			if c.namesLibraryTag() {
				return c.libraryType(c.next().Text)
			}
			if c.lookupTag(c.peek().Text) != nil || !c.inC() && c.startsType() && (c.lookupIn(c.std, c.peek().Text) == nil || after == "<") {
				return c.taggedType()
			}
			home = home.namespace()
		}
		name = c.identifier()
	}
	var k *class
	if earlier := home.tags[name]; earlier != nil && earlier.typ.Kind == tree.Record && name != "" && home.class != c.classes[earlier.typ.Class] {
		k = c.classes[earlier.typ.Class]
	} else if k = c.newClass(name, c.scope); name != "" {
		home.putTag(name, &entity{typ: k.typ})
	}
	switch {
	case !isDefinition:
	case k.IsComplete || k.isOpen:
		c.failAt(keyAt+1, definedTwice.With(name))
	case c.scope == c.std:
		k.bodyAt = keyAt
		c.skipTo(";")
	default:
		k.scope.parent = c.scope
		c.classBody(k, c.tokens[keyAt].Text)
		c.checkDefinitionEnds()
	}
	return k.typ
}

// tagHome is the scope that a struct's name goes to. In C that is never another struct.
func (c *checker) tagHome() *scope {
	home := c.scope.home()
	for c.inC() && home.class != nil {
		home = home.parent
	}
	return home
}

// classBody reads from after a class's name.
func (c *checker) classBody(k *class, key string) {
	c.enter()
	outer := c.context
	k.isOpen, k.IsUnion = true, key == "union"
	if key == "class" {
		k.access = private
	}
	c.acceptName("final")
	if c.accept(":") {
		c.baseClause(k)
	}
	c.reserveTable(k)
	c.scope, c.body, c.inAngles, c.packIndex = k.scope, nil, false, noPack
	c.need("{")
	for !c.is("}") && !c.atEnd() {
		c.memberDeclaration(k)
	}
	c.need("}")
	k.isOpen = false
	c.completeClass(k)
	outer.at = c.at
	c.context = outer
	c.leave()
	if enclosing := k.scope.parent.class; enclosing != nil && enclosing.isOpen && !k.isLazy {
		c.spend(len(k.methods))
		enclosing.methods = append(enclosing.methods, k.methods...) // they may use what it declares later
	} else if !k.isLazy {
		for _, f := range k.methods {
			if f.implicit == explicit {
				c.define(f)
			}
		}
	}
}

func (c *checker) baseClause(k *class) {
	level, hasAccess := accessWords[c.word()]
	if k.HidesBase = k.access != public; hasAccess {
		k.HidesBase = level != public
		c.next()
	}
	at := c.at
	if c.is("virtual") {
		c.unsupported(at, virtualBases)
	}
	t := c.neededType()
	k.hasDependentBase = !k.IsLibrary && c.namesParameter(at, c.at)
	if c.is(",") {
		c.unsupported(c.at, severalBases)
	}
	if t.Kind != tree.Record {
		c.failAt(at, hasNoMembers.With(t.String()))
	}
	if c.needComplete(t, at); c.failure != nil {
		return
	}
	k.base = c.classOf(t)
	c.contain(k, k.base)
	k.Base, k.Alignment, k.TableOffset = k.base.Class, k.base.Alignment, k.base.TableOffset
	k.virtuals = slices.Clone(k.base.virtuals)
	c.spend(len(k.virtuals))
	if k.dataSize = k.base.dataSize; k.base.isPlainAssign && k.dataSize > 0 {
		k.dataSize = k.base.Size // it is copied whole, with its padding
	}
}

// contain bounds how deep objects lie in each other.
func (c *checker) contain(k, part *class) {
	if k.generations = max(k.generations, part.generations+1); k.generations > token.MaxNesting {
		c.giveUp(nestsTooDeep.With(token.MaxNesting))
	}
}

// reserveTable makes room for the class's number before any field, if it is the first to have virtual functions.
func (c *checker) reserveTable(k *class) {
	if !c.is("{") || k.virtuals != nil {
		return
	}
	for at := c.at + 1; at < c.closerOf(c.at); at = c.closerOf(at) + 1 {
		if c.tokens[at].Kind == token.Keyword && c.tokens[at].Text == "virtual" {
			k.TableOffset = k.allot(tree.Long.Type())
			return
		}
	}
}

func roundUp(n, multiple int) int { return (n + multiple - 1) / multiple * multiple }

// allot finds the offset of a new field.
func (k *class) allot(t *tree.Type) (offset int) {
	if !k.IsUnion {
		offset = roundUp(k.dataSize, t.Alignment())
	}
	k.dataSize = min(max(k.dataSize, offset+t.Size()), 2*largestSize)
	k.Alignment = max(k.Alignment, t.Alignment())
	return offset
}
