package check

import (
	"cmp"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// filling gathers the parts of an array or a plain struct, whose inner braces may be left out.
type filling struct {
	*checker
	items []*tree.Expr // that are left
	parts []*tree.Expr
	whole *tree.Variable // that points to the object, if one is needed
	at    int

	// inner is the item whose designator names a part of what is being filled, though that has no braces.
	inner *tree.Expr
}

func (c *checker) aggregate(t *tree.Type, items []*tree.Expr, at int) *tree.Expr {
	f := filling{checker: c, items: items, at: at}
	if f.fill(t, 0, true); len(f.items) > 0 && !c.inC() {
		c.failAt(c.placeOf(f.items[0]), tooManyValues.With(t.String()))
	}
	e := &tree.Expr{Op: tree.Parts, Type: t, Arguments: f.parts, Variable: f.whole}
	covered := 0
	for _, part := range f.parts {
		if int(part.Int) == covered && !part.X.MayLeaveUnset() {
			covered += part.Type.Size()
		}
	}
	if covered < t.Size() || t.IsVarying() {
		e.X = c.zero(t, at)
	}
	return c.node(e)
}

// lengthFrom is the length that an initializer gives to an array with empty brackets.
func (c *checker) lengthFrom(array *tree.Type, arguments []*tree.Expr) int {
	if len(arguments) != 1 {
		return 0
	}
	e := arguments[0]
	if e.Op == tree.List && len(e.Arguments) == 1 && isTextFor(array, e.Arguments[0]) {
		e = e.Arguments[0]
	}
	if isTextFor(array, e) {
		return e.Type.Count
	}
	if e.Op != tree.List {
		c.failConversion(e, array)
		return 0
	}
	f := filling{checker: c, items: e.Arguments, at: c.placeOf(e)}
	return f.elements(tree.ArrayOf(array.Element, tree.Unsized), 0, true)
}

func (f *filling) fill(t *tree.Type, offset int, hasBraces bool) {
	f.descend()
	if t.Kind == tree.Array {
		f.elements(t, offset, hasBraces)
	} else {
		f.fields(f.classOf(t), offset, hasBraces)
	}
	f.depth--
}

func (f *filling) elements(array *tree.Type, offset int, hasBraces bool) (count int) {
	const longestUnsized = 1 << 28
	length, size := array.Count, array.Element.Size()
	if length == tree.Unsized {
		length = longestUnsized
	}
	for i := 0; len(f.items) > 0 && f.failure == nil; i++ {
		d, isDesignated := f.items[0].Pending.(designation)
		if isDesignated {
			i = d.index
		}
		if isDesignated && (!hasBraces && f.items[0] != f.inner || d.field != "") || i < 0 || i >= length {
			break
		}
		f.take(array.Element, offset+i*size)
		f.spend(1)
		count = max(count, i+1)
	}
	switch {
	case f.isZeroInitial(array.Element):
	case count < array.Count:
		f.parts = append(f.parts, f.part(offset+count*size, f.valueInitialize(tree.ArrayOf(array.Element, array.Count-count), f.at)))
	case array.Length != nil && count == 0:
		f.parts = append(f.parts, f.part(offset, f.valueInitialize(array, f.at)))
	case array.Length != nil:
		rest := *array
		rest.Length = &tree.Variable{Type: tree.Long.Type()}
		left := f.binary("-", f.named(array.Length), integer(int64(count), tree.Long), f.at)
		f.parts = append(f.parts, f.part(offset+count*size, f.let(rest.Length, left, f.valueInitialize(&rest, f.at))))
	}
	return count
}

func (f *filling) fields(k *class, offset int, hasBraces bool) {
	fields := k.Fields
	if k.base != nil {
		fields = append([]*tree.Field{{Type: k.base.typ}}, fields...)
	}
	f.spend(len(fields))
	isGiven := make([]bool, len(fields))
	for i := 0; len(f.items) > 0 && f.failure == nil; i++ {
		d, isDesignated := f.items[0].Pending.(designation)
		if isDesignated && !hasBraces && f.items[0] != f.inner {
			break
		}
		if isDesignated {
			f.spend(len(fields) / 8)
			if i = slices.IndexFunc(fields, func(field *tree.Field) bool { return f.isOrHolds(field, d.field) }); i < 0 {
				f.failNoMember(f.at, k, d.field)
			}
		}
		if i < 0 || i >= len(fields) || k.IsUnion && i > 0 && !isDesignated {
			break
		}
		isGiven[i] = true
		if isDesignated && fields[i].Name == "" {
			f.fillFrom(f.items[0], fields[i].Type, offset+fields[i].Offset)
		} else {
			f.take(fields[i].Type, offset+fields[i].Offset)
		}
	}
	for i, field := range fields {
		_, hasDefault := k.defaults[field]
		switch {
		case isGiven[i] || k.IsUnion:
		case hasDefault:
			f.parts = append(f.parts, f.part(offset+field.Offset, f.byDefault(k, field, offset)))
		case !f.isZeroInitial(field.Type) || field.Type.IsReference():
			f.parts = append(f.parts, f.part(offset+field.Offset, f.valueInitialize(field.Type, f.at)))
		}
	}
}

// isOrHolds reports whether a field has a name, or is a nameless union or struct with a member of that name.
func (f *filling) isOrHolds(field *tree.Field, name string) bool {
	if field.Name != "" || name == "" {
		return field.Name == name && name != ""
	}
	k := f.classOf(field.Type)
	return k != nil && k.Name == "" && k.scope.names[name] != nil
}

// byDefault reads a default member initializer, which may use the fields before it.
func (f *filling) byDefault(k *class, field *tree.Field, offset int) (init *tree.Expr) {
	f.whole = cmp.Or(f.whole, &tree.Variable{Type: tree.PointerTo(tree.Char.Type())})
	this := &tree.Variable{Type: tree.PointerTo(k.typ)}
	f.elsewhere(f.checker.at, k.scope, func() {
		f.body = &body{function: &function{Function: &tree.Function{This: this}, class: k}}
		init = f.unlisted(k, field, field.Type, f.at)
	})
	return f.let(this, f.advance(f.value(f.named(f.whole)), integer(int64(offset), tree.Long), f.at), init)
}

// take initializes one part from the coming items.
func (f *filling) take(t *tree.Type, offset int) {
	item, rest := f.items[0], f.items[1:]
	d, isDesignated := item.Pending.(designation)
	if isDesignated {
		item = item.X
	}
	if t.Kind == tree.Array && t.Count <= 0 && t.Length == nil && (item.Op != tree.List || item.Arguments != nil) {
		f.unsupported(f.placeOf(item), flexibleValues)
	}
	k := f.classOf(t)
	isAggregate := t.Kind == tree.Array || k != nil && k.isAggregate
	isWhole := item.Op == tree.List || t.Kind == tree.Array && isTextFor(t, item)
	switch {
	case isAggregate && d.goesOn:
		f.fillFrom(item.Arguments[0], t, offset)
	case !isAggregate || isWhole || t.Kind == tree.Record && f.rank(item, t, true).rank != impossible:
		f.items = rest
		f.parts = append(f.parts, f.part(offset, f.copyInitialize(t, item)))
	default:
		if f.fillFrom(item, t, offset); len(f.items) > len(rest) {
			f.failConversion(item, t)
		}
	}
}

// fillFrom fills a part that has no braces of its own, with an item in place of the coming one.
// The items after it go on in that part, as they do after ".a.b = 1".
func (f *filling) fillFrom(item *tree.Expr, t *tree.Type, offset int) {
	first := &f.items[0]
	written := *first
	*first, f.inner = item, item
	f.fill(t, offset, false)
	*first = written // the list is read twice for an array with no length
}
