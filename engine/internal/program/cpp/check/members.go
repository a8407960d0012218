package check

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

var accessWords = map[string]access{"public": public, "protected": protected, "private": private}

func (c *checker) memberDeclaration(k *class) {
	if level, isLabel := accessWords[c.word()]; isLabel {
		c.next()
		c.need(":")
		k.access = level
		return
	}
	if c.accept(";") || c.sharedDeclaration() {
		return
	}
	if c.is("friend") && (isClassKey(c.wordAhead(1)) || c.wordAhead(2) == ";") {
		k.hasFriends = true
		c.skipTo(";")
		return
	}
	s := c.memberSpecifiers(k)
	if s.typ != nil && c.accept(";") {
		if s.typ.Kind == tree.Record && s.typ.Class.Name == "" {
			c.anonymousMember(k, s.typ)
		}
		return
	}
	if s.typ == nil && !c.is("~") && !c.is("operator") && c.peek().Text != k.Name {
		c.failNoType()
	}
	for isMore := true; isMore; isMore = c.accept(",") {
		if s.isStatic && k.isLazy && c.putOffStatic(k, s) {
			continue
		}
		d := c.declarator(s.typ, inClass)
		c.scope = k.scope
		switch {
		case s.isTypedef:
			c.typedef(d)
		case d.typ.Kind == tree.Callable:
			if c.memberFunction(k, s, d) {
				return
			}
		case s.isStatic && !s.isInline && (c.is(";") || c.is(",")):
			c.declareVariable(s, d, d.typ)
		case s.isStatic:
			c.variable(s, d, c.initializer)
		default:
			c.field(k, s, d)
		}
	}
	c.need(";")
}

// memberSpecifiers takes the class's own name before a bracket for a constructor, and not for a type.
func (c *checker) memberSpecifiers(k *class) specifiers {
	k.memberNameAt = c.at
	for storageWords[c.tokenAt(k.memberNameAt).Text] {
		k.memberNameAt++
	}
	return c.specifiers()
}

// putOffStatic leaves a constant of a template unread until it is used, since what it needs may not be complete yet.
func (c *checker) putOffStatic(k *class, s specifiers) bool {
	if !c.isIdentifier() || c.wordAhead(1) != "=" && c.wordAhead(1) != "{" || s.typ == nil {
		return false
	}
	at, level := c.at, k.access
	k.scope.put(c.peek().Text, &entity{declare: func() {
		c.definitely(at, k.scope, func() {
			k.access, level = level, k.access
			c.variable(s, c.declarator(s.typ, inClass), c.initializer)
			k.access = level
		})
	}})
	c.skipTo(",", ";")
	return true
}

func (c *checker) field(k *class, s specifiers, d declarator) {
	if c.is(":") {
		c.unsupported(c.at, bitFields)
	}
	if isDependent(d.typ) || d.typ.Kind == tree.Void || d.typ.IsVarying() {
		c.failAt(d.at, cannotHold.With(d.typ.String()))
	}
	if c.needComplete(d.typ, d.at); c.failure != nil {
		return
	}
	if inner := c.classOf(d.typ); inner != nil {
		c.contain(k, inner)
	}
	field := &tree.Field{Name: d.name, Type: d.typ, Offset: k.allot(d.typ)}
	k.Fields = append(k.Fields, field)
	k.hasHiddenField = k.hasHiddenField || k.access != public
	c.declare(d.name, d.at, &entity{field: field, isMutable: s.isMutable})
	if c.is("=") || c.is("{") {
		if k.defaults == nil {
			k.defaults = map[*tree.Field]int{}
		}
		k.defaults[field] = c.at
		c.skipTo(",", ";")
	}
}

// anonymousMember makes the fields of a nameless union or struct the class's own.
func (c *checker) anonymousMember(k *class, t *tree.Type) {
	inner := c.classOf(t)
	c.contain(k, inner)
	offset := k.allot(t)
	k.Fields = append(k.Fields, &tree.Field{Type: t, Offset: offset})
	c.spend(costOfNode * len(inner.scope.names))
	for _, name := range inner.scope.publicNames() {
		if e := inner.scope.names[name]; e != nil && e.field != nil {
			c.declare(name, c.at, &entity{field: &tree.Field{Name: name, Type: e.field.Type, Offset: offset + e.field.Offset}})
		}
	}
}

// memberFunction reports whether it has had a body.
func (c *checker) memberFunction(k *class, s specifiers, d declarator) bool {
	if s.isFriend {
		return c.friendFunction(k, s, d)
	}
	f := c.newFunction(s, d, k)
	if c.redeclare(k.scope, f, false) != f {
		c.failAt(d.at, declaredTwice.With(f.Name))
	}
	c.spend(len(k.virtuals) / 4)
	k.override(f)
	k.methods = append(k.methods, f)
	return c.functionEnding(f, d)
}

func (c *checker) friendFunction(k *class, s specifiers, d declarator) bool {
	k.hasFriends = true
	if d.name == constructorName || d.name == destructorName {
		c.failAt(d.at, specialHasType.With(k.Name))
	}
	f := c.newFunction(s, d, nil)
	switch {
	case d.owner != nil || d.arguments != nil || k.isLazy && c.is(";"):
	case c.is("="):
		f.class, f.isStatic = k, true
		k.befriend(f)
	case k.isLazy:
		k.befriend(f)
	default:
		f = c.redeclare(k.scope.namespace(), f, false)
		k.methods = append(k.methods, f)
	}
	return c.functionEnding(f, d)
}

func (k *class) befriend(f *function) {
	if k.friends == nil {
		k.friends = map[string][]*function{}
	}
	k.friends[f.key] = append(k.friends[f.key], f)
}

// override gives a virtual function its slot.
func (k *class) override(f *function) {
	slot := slices.IndexFunc(k.virtuals, func(other *function) bool { return hasSameParameters(other, f) })
	switch {
	case f.isStatic:
	case slot >= 0:
		f.isVirtual, f.Slot = true, slot
		k.virtuals[slot] = f
	case f.isVirtual:
		f.Slot = len(k.virtuals)
		k.virtuals = append(k.virtuals, f)
	}
}
