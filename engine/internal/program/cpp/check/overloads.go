package check

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// query asks which of some functions a call means.
type query struct {
	name      string
	at        int
	functions []*function
	object    *tree.Expr
	arguments []*tree.Expr
	given     []*tree.Type // a template's arguments

	isOperator bool // a member takes the first argument as its object
	isImplicit bool // it is for a conversion, so no explicit constructor and no second conversion will do
	isFromList bool
	isTrial    bool // two equal ones are no error yet
}

type candidate struct {
	*function
	costs []cost // the object's first
}

// choose gives nil if none suits.
func (c *checker) choose(q *query) *function {
	var viable []candidate
	c.spend(len(q.functions))
	for _, f := range q.functions {
		if found, isViable := c.consider(q, f); isViable {
			viable = append(viable, found)
		}
	}
	if slices.ContainsFunc(viable, func(v candidate) bool { return !v.IsLibrary }) && !q.isOperator {
		// The program's own names win over those of the library that a real compiler would not see.
		viable = slices.DeleteFunc(viable, func(v candidate) bool {
			return v.IsLibrary && v.class == nil && (!c.usesStd || !c.isIncluded(v.function))
		})
	}
	if len(viable) == 0 {
		return nil
	}
	best := viable[0]
	for _, other := range viable[1:] {
		if isBetter(other, best) {
			best = other
		}
	}
	for _, other := range viable {
		isRival := other.function != best.function && !other.IsLibrary && !best.IsLibrary && !isBetter(best, other)
		if isRival && !q.isTrial && !isSameInstance(best.function, other.function) {
			c.failAt(q.at, isAmbiguous.With(q.name, describeAll(q.arguments)))
		}
	}
	return best.function
}

// isSameInstance reports whether two come from a template's declaration and its definition.
func isSameInstance(a, b *function) bool {
	return a.origin != nil && b.origin != nil && a.origin.isDefined != b.origin.isDefined && hasSameParameters(a, b)
}

func (c *checker) consider(q *query, f *function) (found candidate, isViable bool) {
	object, arguments := q.object, q.arguments
	takesFirst := q.isOperator && f.hasObject()
	if takesFirst {
		object, arguments = arguments[0], arguments[1:]
	}
	if q.isImplicit && f.isExplicit || q.given != nil && f.template == nil {
		return found, false
	}
	if f.template != nil {
		if f = c.deduceCall(f, q.given, arguments); f == nil {
			return found, false
		}
	}
	count := len(f.parameters)
	takesAny := f.typ.IsVariadic || c.inC() && count == 0 && f.class == nil // as "int f()" does in C
	if len(arguments) > count && !takesAny || len(arguments) < count && f.parameters[len(arguments)].defaultAt == 0 {
		return found, false
	}
	found = candidate{f, make([]cost, 0, len(arguments)+1)}
	switch {
	case f.hasObject() && object != nil && object.Type.IsConst && object.IsPlace() && !f.isConst:
		return found, false
	case f.hasObject() && object != nil && !q.isOperator:
		found.costs = append(found.costs, cost{binding: 1 + int(truth(f.isConst))})
	case takesFirst:
		found.costs = append(found.costs, cost{binding: 4 + int(truth(f.isConst && !object.Type.IsConst))})
	case !q.isOperator:
		found.costs = append(found.costs, cost{})
	}
	allowsUser := !q.isImplicit && (!q.isFromList || len(arguments) != 1 || f.copying() == explicit)
	for i, argument := range arguments {
		price := cost{rank: ellipsis}
		if i < count {
			price = c.rank(argument, f.typ.Parameters[i], allowsUser)
		}
		if price.rank == impossible {
			return found, false
		}
		found.costs = append(found.costs, price)
	}
	return found, true
}

func isBetter(a, b candidate) bool {
	wins, loses := false, false
	for i := range a.costs {
		order := a.costs[i].compare(b.costs[i])
		wins, loses = wins || order < 0, loses || order > 0
	}
	switch {
	case wins != loses:
		return wins
	case a.IsLibrary != b.IsLibrary && a.implicit == explicit && b.implicit == explicit:
		return b.IsLibrary
	case wins:
		return false
	case a.origin == nil || b.origin == nil:
		return a.origin == nil && b.origin != nil
	}
	return isMoreSpecialized(a.origin, b.origin, len(a.costs))
}

// associated adds the functions of a name that are found through the types of the arguments.
func (c *checker) associated(functions []*function, key string, arguments []*tree.Expr) []*function {
	add := func(more []*function) {
		c.spend(len(more) * len(functions) / 64)
		for _, f := range more {
			if !slices.Contains(functions, f) {
				functions = append(slices.Clip(functions), f)
			}
		}
	}
	addFrom := func(in *scope) {
		if e := c.lookupIn(in.namespace(), key); e != nil {
			add(e.functions)
		}
		for _, added := range c.std.using { // what the program has put in std
			if e := added.names[key]; e != nil && in.namespace() == c.std {
				add(e.functions)
			}
		}
	}
	var visit func(t *tree.Type)
	visit = func(t *tree.Type) {
		for t.Kind == tree.Pointer || t.Kind == tree.Array {
			t = t.Element
		}
		c.spend(1)
		if t.Kind == tree.Enumerated {
			addFrom(c.enums[t.Enum])
		}
		if t.Kind != tree.Record {
			return
		}
		for k := c.classes[t.Class]; k != nil; k = k.base {
			c.spend(1)
			add(k.friends[key])
			addFrom(k.scope)
		}
		for _, argument := range t.Class.Arguments {
			visit(argument)
		}
	}
	for _, argument := range arguments {
		c.complete(argument.Type)
		visit(argument.Type)
	}
	return functions
}

// overloaded calls an operator function, if one suits. Else it gives nil.
func (c *checker) overloaded(operator string, at int, operands ...*tree.Expr) *tree.Expr {
	key := "operator" + operator
	q := query{name: key, at: at, arguments: operands, isOperator: true}
	if operands[0].Type.Kind == tree.Record {
		if e := c.lookupIn(c.classOf(operands[0].Type).scope, key); e != nil {
			q.functions = e.functions
		}
	}
	var free []*function
	if operator != "=" && operator != "[]" && operator != "->" && operator != "()" {
		free = c.freeOperators(key)
		q.functions = c.associated(slices.Concat(q.functions, free), key, operands)
	}
	if !slices.ContainsFunc(operands, func(e *tree.Expr) bool { return e.Type.Kind == tree.Record }) {
		q.functions = slices.DeleteFunc(slices.Clone(q.functions), func(f *function) bool { return !takesEnum(f) })
	}
	f := c.chooseKnown(&q, free, true)
	if f == nil {
		return nil
	}
	var e *tree.Expr
	if f.hasObject() {
		e = c.call(f, operands[0], operands[1:], true, at)
	} else {
		e = c.call(f, nil, operands, false, at)
	}
	if call := callIn(e); call != nil {
		call.Text, call.Order = operator, orderOf(operator)
	}
	return e
}

func takesEnum(f *function) bool {
	return f.template == nil && slices.ContainsFunc(f.typ.Parameters, func(t *tree.Type) bool { return t.Referred().Kind == tree.Enumerated })
}

// freeOperators finds those that are in scope, passing over any class's members.
func (c *checker) freeOperators(key string) []*function {
	for s := c.scope; s != nil; s = s.parent {
		if s.class != nil {
			continue
		}
		if e := c.lookupIn(s, key); e != nil {
			return e.functions
		}
	}
	return nil
}

func callIn(e *tree.Expr) *tree.Expr {
	if e.Op == tree.Deref {
		e = e.X
	}
	if e.Op == tree.Call || e.Op == tree.CallVirtual {
		return e
	}
	return nil
}

func orderOf(operator string) tree.Order {
	switch operator {
	case "<<", ">>", "[]", "&&", "||", ",":
		return tree.LeftToRight
	case "()":
		return tree.ObjectFirst
	}
	return tree.RightToLeft
}

// rewritten makes a comparison from another, as C++20 does. The library's classes need only == and <.
func (c *checker) rewritten(operator string, left, right *tree.Expr, at int) *tree.Expr {
	if !binaryOps[operator].IsComparison() || left.Type.Kind != tree.Record && right.Type.Kind != tree.Record {
		return nil
	}
	var e *tree.Expr
	isOwn := func(e *tree.Expr) bool { return e.Type.Kind == tree.Record && !e.Type.Class.IsLibrary }
	switch {
	case operator == "==" || operator == "!=":
		if e = c.overloaded("==", at, left, right); e == nil {
			e = c.overloaded("==", at, right, left)
		}
	case isOwn(left) || isOwn(right):
		if order := c.overloaded("<=>", at, left, right); order != nil {
			return c.binary(operator, order, integer(0, tree.Int), at)
		}
		if order := c.overloaded("<=>", at, right, left); order != nil {
			return c.binary(strings.NewReplacer("<", ">", ">", "<").Replace(operator), order, integer(0, tree.Int), at)
		}
	case (operator == "<=" || operator == ">=") && c.arePartial(left.Type, right.Type):
		return c.atMost(operator, left, right)
	case operator == ">" || operator == "<=":
		if e = c.overloaded("<", at, right, left); e != nil && callIn(e) != nil {
			callIn(e).Order = tree.LeftToRight // the author's right operand still comes first
		}
	case operator == ">=":
		e = c.overloaded("<", at, left, right)
	}
	if e != nil && (operator == "!=" || operator == "<=" || operator == ">=") {
		return c.not(c.condition(e))
	}
	return e
}
