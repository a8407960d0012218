package check

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// clause reads an expression or a list in braces.
func (c *checker) clause() *tree.Expr {
	if c.is("{") {
		return c.bracedList()
	}
	return c.assignment()
}

func listOf(items ...*tree.Expr) *tree.Expr {
	return &tree.Expr{Op: tree.List, Type: tree.Void.Type(), Arguments: items}
}

func (c *checker) bracedList() *tree.Expr {
	c.enter()
	start, inAngles := c.at, c.inAngles
	c.inAngles = false
	list := listOf()
	c.need("{")
	for !c.is("}") && !c.atEnd() {
		c.expanded(func() { list.Arguments = c.appendRepeats(list.Arguments, c.designated()) })
		if !c.accept(",") {
			break
		}
	}
	c.need("}")
	c.inAngles = inAngles
	c.leave()
	list.Span = c.spanFrom(start)
	return list
}

// designation is the Pending of a Part in a list: ".x = 1" or "[2] = 1".
type designation struct {
	field  string
	index  int
	last   int  // of a range, as in GCC's "[0 ... 4] = 7"
	goesOn bool // as .a does in ".a.b = 1"
}

// appendRepeats adds an item, once for each index of its range if it has one.
func (c *checker) appendRepeats(items []*tree.Expr, item *tree.Expr) []*tree.Expr {
	d, _ := item.Pending.(designation)
	if d.last > d.index && (item.X.HasEffects || item.X.Op == tree.List && slices.ContainsFunc(item.X.Arguments, hasEffects)) {
		c.unsupported(c.placeOf(item.X), "[… ... …] = f()")
	}
	for items = append(items, item); d.index < d.last && c.failure == nil; c.spend(costOfNode) {
		d.index++
		items = append(items, &tree.Expr{Op: tree.Part, Type: item.Type, X: item.X, Pending: d})
	}
	return items
}

func hasEffects(e *tree.Expr) bool { return e.HasEffects }

func (c *checker) designated() *tree.Expr {
	var d designation
	switch {
	case c.accept("."):
		d.field = c.identifier()
	case c.inC() && c.accept("["):
		d.index = int(c.neededConstant(c.conditional()))
		if d.last = d.index; c.accept("...") {
			d.last = int(c.neededConstant(c.conditional()))
		}
		c.need("]")
	default:
		return c.clause()
	}
	item := &tree.Expr{Op: tree.Part, Type: tree.Void.Type()}
	if d.goesOn = c.is(".") || c.inC() && c.is("["); d.goesOn {
		c.enter()
		item.X = listOf(c.appendRepeats(nil, c.designated())...)
		if len(item.X.Arguments) > 1 {
			c.unsupported(c.at, "[…][… ... …]")
		}
		c.leave()
	} else {
		c.accept("=")
		item.X = c.clause()
	}
	item.Pending = d
	return item
}

func (c *checker) listInitialize(t *tree.Type, list *tree.Expr, isDirect bool) *tree.Expr {
	items, at := list.Arguments, c.placeOf(list)
	c.needComplete(t, at)
	k := c.classOf(t)
	isOne := len(items) == 1 && items[0].Op != tree.Part
	switch {
	case c.failure != nil:
		return c.zero(t, at)
	case isLibraryClass(t, "initializer_list") && (!isOne || items[0].Type.Class != t.Class):
		return c.initializerListOf(t, items, at)
	case t.Kind == tree.Array && isOne && isTextFor(t, items[0]):
		return c.fromText(t, items[0])
	case t.Kind == tree.Record && isOne && k.isAggregate && c.relation(items[0].Type, t) >= 0:
		return c.copyInitialize(t, items[0])
	case t.Kind == tree.Array || k != nil && k.isAggregate:
		return spanned(c.aggregate(t, items, at), list.Span)
	case len(items) == 0:
		return c.valueInitialize(t, at)
	case k == nil && isOne && isDirect && t.Kind == tree.Enumerated:
		return c.explicitCast(items[0], t, at)
	case k == nil && (isOne || c.inC()):
		return c.copyInitialize(t, items[0])
	case k == nil:
		return c.failAt(at, tooManyValues.With(t.String()))
	}
	f, arguments := c.listConstructor(k, list)
	if f == nil {
		c.failAt(at, noConstructor.With(t.String(), describeAll(items)))
		return c.zero(t, at)
	}
	if f.isExplicit && !isDirect && !f.IsLibrary {
		c.failConversion(list, t)
	}
	if len(arguments) == 1 && isValueOf(arguments[0], t) {
		return arguments[0]
	}
	e := c.construct(k, f, arguments, at)
	if e.Op == tree.Construct && len(arguments) > 1 {
		e.Order = tree.LeftToRight
	}
	return spanned(e, list.Span)
}

// listConstructor prefers one that takes the whole list.
func (c *checker) listConstructor(k *class, list *tree.Expr) (f *function, arguments []*tree.Expr) {
	all := k.members(constructorName)
	takingLists := slices.DeleteFunc(slices.Clone(all), func(f *function) bool {
		return f.template != nil || len(f.parameters) == 0 || !isLibraryClass(f.parameters[0].typ.Referred(), "initializer_list")
	})
	q := query{name: k.Name, at: c.placeOf(list), functions: takingLists, arguments: []*tree.Expr{list}, isTrial: true}
	if f = c.choose(&q); f != nil {
		return f, q.arguments
	}
	q.functions, q.arguments, q.isFromList = all, list.Arguments, true
	return c.choose(&q), q.arguments
}

func (c *checker) initializerListOf(t *tree.Type, items []*tree.Expr, at int) *tree.Expr {
	element := t.Class.Arguments[0]
	c.needComplete(element, at)
	array := &tree.Expr{Op: tree.Parts, Type: tree.ArrayOf(element, len(items))}
	for i, item := range items {
		array.Arguments = append(array.Arguments, c.part(i*element.Size(), c.copyInitialize(element, item)))
	}
	parts := []*tree.Expr{
		c.part(0, c.address(c.materialize(c.node(array)))),
		c.part(tree.Long.Type().Size(), integer(int64(len(items)), tree.UnsignedLong)),
	}
	return c.node(&tree.Expr{Op: tree.Parts, Type: t, Arguments: parts})
}

// rankList says how well a list suits a parameter that is no reference.
func (c *checker) rankList(list *tree.Expr, t *tree.Type, allowsUser bool) cost {
	items := list.Arguments
	k := c.classOf(t)
	switch {
	case isLibraryClass(t, "initializer_list"):
		worst := c.worstRank(items, t.Class.Arguments[0])
		worst.isList = true
		return worst
	case t.Kind == tree.Array && len(items) <= t.Count:
		return c.worstRank(items, t.Element)
	case t.Kind == tree.Array || k == nil && len(items) > 1:
	case k == nil && len(items) == 0:
		return cost{}
	case len(items) == 1 && (k == nil || c.relation(items[0].Type, t) >= 0 && k.isAggregate):
		return c.rank(items[0], t, allowsUser)
	case !allowsUser || !k.IsComplete:
	case k.isAggregate:
		if c.attempt(func() { c.unevaluated(func() *tree.Expr { return c.aggregate(t, items, c.at) }) }) {
			return cost{rank: byUser, via: k}
		}
	default:
		if f, _ := c.listConstructor(k, list); f != nil && (!f.isExplicit || !f.IsLibrary) {
			return cost{rank: byUser, via: k}
		}
	}
	return cost{rank: impossible}
}

func (c *checker) worstRank(items []*tree.Expr, t *tree.Type) (worst cost) {
	for _, item := range items {
		if worst.rank = max(worst.rank, c.rank(item, t, true).rank); worst.rank == impossible {
			break
		}
	}
	return worst
}
