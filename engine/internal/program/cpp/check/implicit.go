package check

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// implicit is the kind of a function that the checker writes itself.
type implicit uint8

const (
	explicit implicit = iota
	makes
	copies
	moves
	inherits
	destroys
	equals
	orders
	points   // to the function that forwards
	forwards // to a lambda
)

func (c *checker) makeDefaulted(f *function) {
	takesOwn := func(t *tree.Type) bool { return f.class != nil && t.Referred().Class == f.class.Class }
	isComparison := len(f.parameters) > 0 && takesOwn(f.typ.Parameters[0]) && takesOwn(f.typ.Parameters[len(f.parameters)-1])
	switch {
	case f.class == nil || f.isStatic && f.key != "operator==" && f.key != "operator<=>":
	case f.key == destructorName:
		f.implicit = destroys
	case f.key == constructorName && len(f.parameters) == 0:
		f.implicit = makes
	case f.key == "operator==" && isComparison:
		f.implicit = equals
	case f.key == "operator<=>" && isComparison:
		f.implicit = orders
		f.Result = c.libraryType("strong_ordering")
	case f.key == constructorName || f.key == "operator=":
		f.implicit = f.copying()
	}
	if f.implicit == explicit {
		c.unsupported(c.at-1, words.Phrase(f.Name+" = default"))
	}
	f.IsLibrary, f.IsQuiet = true, true
}

func (c *checker) addImplicit(k *class, key string, kind implicit, parameters ...*tree.Type) *function {
	result := tree.Void.Type()
	switch key {
	case "operator=":
		result = tree.ReferenceTo(k.typ)
	case "operator==":
		result = tree.Bool.Type()
	}
	f := &function{
		Function: &tree.Function{Name: k.Name, Result: result, IsLibrary: true, IsQuiet: true},
		typ:      &tree.Type{Kind: tree.Callable, Element: result, Parameters: parameters},
		key:      key,
		class:    k,
		scope:    k.scope,
		implicit: kind,
	}
	for _, t := range parameters {
		f.parameters = append(f.parameters, parameter{typ: t})
	}
	c.addFunction(k.scope, key, f)
	return f
}

func (c *checker) addConstructors(k *class) {
	if k.members(constructorName) == nil {
		c.addImplicit(k, constructorName, makes)
	}
	if k.inheritsConstructors {
		for _, f := range k.base.members(constructorName) {
			isOwn := slices.ContainsFunc(k.members(constructorName), func(own *function) bool { return hasSameParameters(own, f) })
			if f.template == nil && f.copying() == explicit && len(f.parameters) > 0 && !isOwn {
				own := c.addImplicit(k, constructorName, inherits, f.typ.Parameters...)
				own.parameters, own.scope, own.isExplicit = f.parameters, f.scope, f.isExplicit
			}
		}
	}
	keys := [...]string{constructorName, "operator="}
	isMoved := k.find(keys[0], moves) != nil || k.find(keys[1], moves) != nil
	isCopied := k.find(keys[0], copies) != nil || k.find(keys[1], copies) != nil || k.members(destructorName) != nil
	for _, key := range keys {
		if k.find(key, copies) == nil {
			c.addImplicit(k, key, copies, tree.ReferenceTo(k.typ.WithConst(true))).isDeleted = isMoved
		}
		if !isMoved && !isCopied {
			c.addImplicit(k, key, moves, tree.RvalueReferenceTo(k.typ))
		}
	}
}

func (c *checker) useDestructor(t *tree.Type) {
	if k := c.classOf(t); k != nil && k.Destructor != nil && !c.isUnevaluated {
		c.want(k.destructor)
	}
}

// subobjects lists the base and the fields of an object, in the order in which they are made.
func (c *checker) subobjects(k *class, object *tree.Expr) (parts []*tree.Expr) {
	if k.base != nil {
		parts = append(parts, c.asBase(object, k.base.typ))
	}
	for _, field := range k.Fields {
		parts = append(parts, c.storageOf(object, field))
	}
	return parts
}

func (c *checker) destroy(object *tree.Expr) *tree.Expr {
	c.useDestructor(object.Type)
	return c.node(&tree.Expr{Op: tree.Destroy, Type: tree.Void.Type(), X: object})
}

func (c *checker) memberDestructors(k *class) (list []*tree.Stmt) {
	for _, part := range c.subobjects(k, c.self()) {
		if part.Type.Destructor() != nil && !k.IsUnion {
			list = append(list, &tree.Stmt{Verb: tree.Finally, Expr: c.destroy(part)})
		}
	}
	return append(list, c.setTable(k)...)
}

// setTable makes the object one of a class, as far as virtual functions go.
func (c *checker) setTable(k *class) []*tree.Stmt {
	if k.virtuals == nil {
		return nil
	}
	for _, f := range k.virtuals {
		c.want(f)
	}
	table := c.storageOf(c.self(), &tree.Field{Type: tree.Long.Type(), Offset: k.TableOffset})
	return []*tree.Stmt{silent(c.store(table, &tree.Expr{Op: tree.ClassNumber, Type: table.Type, Of: k.typ}))}
}

// source is the parts of the object that an implicit function is given.
func (c *checker) source(f *function) []*tree.Expr {
	other := c.named(f.Parameters[len(f.Parameters)-1])
	if f.implicit == moves {
		other.Category = tree.Xvalue
	}
	return c.subobjects(f.class, other)
}

// implicitBody is that of an assignment or a comparison.
func (c *checker) implicitBody(f *function) (list []*tree.Stmt) {
	giving := func(e *tree.Expr) *tree.Stmt {
		return &tree.Stmt{Verb: tree.Return, Expr: c.copyInitialize(f.Result, e)}
	}
	object := c.self
	if f.isStatic {
		object = func() *tree.Expr { return c.named(f.Parameters[0]) }
	}
	source := c.source(f)
	for i, part := range c.subobjects(f.class, object()) {
		branch := &tree.Stmt{Verb: tree.Branch}
		switch f.implicit {
		case equals:
			branch.Expr, branch.Body = c.not(c.callLibrary("_same", part, source[i])), giving(boolean(false))
		case orders:
			branch.Expr = c.binary("!=", c.callLibrary("_order", part, source[i]), integer(0, tree.Int), c.at)
			branch.Body = giving(c.callLibrary("_order", part, source[i]))
		default:
			list = append(list, silent(c.assignPart(part, source[i])))
			continue
		}
		list = append(list, &tree.Stmt{Verb: tree.If, List: []*tree.Stmt{branch}})
	}
	switch f.implicit {
	case equals:
		return append(list, giving(boolean(true)))
	case orders:
		return append(list, giving(c.valueInitialize(f.Result, c.at)))
	}
	return append(list, giving(object()))
}

func (c *checker) assignPart(to, from *tree.Expr) *tree.Expr {
	k := c.classOf(to.Type)
	switch {
	case k == nil || k.isPlainAssign:
		return c.store(to, c.load(from))
	case to.Type.Kind == tree.Array:
		return c.callLibrary("_assign_array", to, from)
	}
	return c.binary("=", to, from, c.at)
}
