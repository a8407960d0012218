package check

import (
	"cmp"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// memberInitializers reads the list after a constructor's colon, and makes every part of the object.
func (c *checker) memberInitializers(f *function) (list []*tree.Stmt) {
	k := f.class
	written, delegation := c.initializerList(f)
	if delegation != nil && c.program.HasTry && k.typ.Destructor() != nil { // the object is whole by then
		return []*tree.Stmt{delegation, {Verb: tree.Undo, Expr: c.destroy(c.self())}}
	}
	if delegation != nil {
		return []*tree.Stmt{delegation}
	}
	var source []*tree.Expr
	if f.implicit == copies || f.implicit == moves {
		source = c.source(f)
	}
	fields := k.Fields
	if k.base != nil {
		fields = append([]*tree.Field{nil}, fields...)
	} else {
		list = c.setTable(k)
	}
	for i, part := range c.subobjects(k, c.self()) {
		s := written[fields[i]]
		switch {
		case s != nil:
		case source != nil:
			s = c.making(part, c.copyPart(part.Type, source[i]))
		case f.implicit == inherits && fields[i] == nil:
			s = c.making(part, c.directInitialize(part.Type, c.forwarded(f), c.at))
		default:
			s = c.making(part, c.unlisted(k, fields[i], part.Type, int(f.At)))
		}
		if s != nil {
			list = append(list, s)
		}
		if c.program.HasTry && part.Type.Destructor() != nil {
			list = append(list, &tree.Stmt{Verb: tree.Undo, Expr: c.destroy(part)})
		}
		if fields[i] == nil {
			list = append(list, c.setTable(k)...)
		}
	}
	return list
}

// unlisted initializes a part that a constructor does not mention. The base has no field.
func (c *checker) unlisted(k *class, field *tree.Field, t *tree.Type, at int) *tree.Expr {
	if defaultAt, hasDefault := k.defaults[field]; hasDefault {
		saved := c.context
		c.at, c.scope = defaultAt, k.scope
		e := c.initialize(field.Type, c.initializer(), defaultAt)
		c.context = saved
		return cmp.Or(e, nothing())
	}
	switch {
	case field != nil && field.Type.IsReference():
		return c.failAt(at, referenceUnbound.With(field.Name))
	case k.IsUnion:
		return nil
	case k.IsLibrary:
		return c.valueInitialize(t, at)
	}
	return c.defaultInitialize(t, at)
}

func (c *checker) forwarded(f *function) (arguments []*tree.Expr) {
	for _, v := range f.Parameters {
		e := c.named(v)
		if v.Type.Kind != tree.Reference {
			e.Category = tree.Xvalue
		}
		arguments = append(arguments, e)
	}
	return arguments
}

func (c *checker) copyPart(t *tree.Type, from *tree.Expr) *tree.Expr {
	k := c.classOf(t)
	switch {
	case k == nil || k.isPlainCopy:
		return c.load(from)
	case t.Kind != tree.Array:
		return c.directInitialize(t, []*tree.Expr{from}, c.at)
	}
	// Each element takes the next of the source.
	cursor := &tree.Variable{Type: tree.PointerTo(from.Type.Innermost())}
	element := c.deref(c.increment(c.named(cursor), "+", true, c.at))
	element.Category = from.Category
	return c.let(cursor, c.reinterpret(c.address(from), cursor.Type), c.repeat(t, c.copyPart(t.Innermost(), element)))
}

// making is the statement that initializes a part, or nil if there is nothing to do.
func (c *checker) making(part, init *tree.Expr) *tree.Stmt {
	switch {
	case init == nil:
		return nil
	case part.Type.IsLarge():
		return silent(c.place(c.address(part), init))
	}
	return silent(c.store(part, init))
}

// initializerList has the base under nil.
func (c *checker) initializerList(f *function) (written map[*tree.Field]*tree.Stmt, delegation *tree.Stmt) {
	k := f.class
	written = map[*tree.Field]*tree.Stmt{}
	for isMore := f.implicit == explicit && c.accept(":"); isMore; isMore = c.accept(",") {
		at := c.at
		if e := k.scope.names[c.peek().Text]; e != nil && e.field != nil {
			c.spend(len(k.Fields) / 32)
			c.next()
			made := c.making(c.storageOf(c.self(), e.field), c.initialize(e.field.Type, c.initializer(), at))
			if holder := holderOf(k, e.field); holder == e.field || written[holder] == nil {
				written[holder] = made
			} else if made != nil {
				written[holder] = &tree.Stmt{Verb: tree.Group, IsSilent: true, List: []*tree.Stmt{written[holder], made}}
			}
			continue
		}
		switch t := c.namedType(); {
		case t != nil && t.Class == k.Class:
			delegation = c.making(c.self(), c.initialize(k.typ, c.initializer(), at))
		case t != nil && k.base != nil && (t.Class == k.Base || isToBeDeduced(t)):
			written[nil] = c.making(c.asBase(c.self(), k.base.typ), c.initialize(k.base.typ, c.initializer(), at))
		default:
			c.failNoMember(at, k, c.tokenAt(at).Text)
		}
	}
	return written, delegation
}

// holderOf is the field itself, or else the nameless union or struct that it lies in.
func holderOf(k *class, field *tree.Field) *tree.Field {
	for _, own := range k.Fields {
		if own.Name == "" && field.Offset >= own.Offset && field.Offset < own.Offset+own.Type.Size() && !slices.Contains(k.Fields, field) {
			return own
		}
	}
	return field
}

// construct calls a constructor that has been chosen.
func (c *checker) construct(k *class, f *function, arguments []*tree.Expr, at int) *tree.Expr {
	if f.implicit == makes && k.isZeroInitial {
		return &tree.Expr{Op: tree.Zero, Type: k.typ}
	}
	if f.copying() != explicit && !f.isDeleted && len(arguments) == 1 {
		source := arguments[0]
		if c.relation(source.Type, k.typ) < 0 {
			return c.copyInitialize(k.typ, source)
		}
		if f.implicit != explicit && k.isPlainCopy {
			return c.load(c.asBase(c.materialize(source), k.typ))
		}
	}
	c.use(f, at)
	return c.node(&tree.Expr{Op: tree.Construct, Type: k.typ, Function: f.Function, Arguments: c.pass(f, arguments, at)})
}
