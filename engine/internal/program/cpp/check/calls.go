package check

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// callee is a function's name, before its arguments say which overload it means.
type callee struct {
	name
	object *tree.Expr
}

// visible lists the overloads. C has only the first of each of the library's.
func (c *checker) visible(called *callee) []*function {
	switch {
	case called.entity == nil:
		return nil
	case c.inC() && called.within == nil && len(called.functions) > 0 && !c.takesEitherText(called.functions[0]):
		return called.functions[:1]
	case c.seesOnlyC(called):
		first := slices.IndexFunc(called.functions, func(f *function) bool { return f.IsLibrary })
		return called.functions[:first+1]
	}
	return called.functions
}

// soleFunction is the one that a name can mean with no arguments to go by, or nil.
func (c *checker) soleFunction(called *callee) *function {
	all := c.visible(called)
	c.spend(len(all))
	if own := slices.DeleteFunc(slices.Clone(all), func(f *function) bool { return f.IsLibrary }); len(own) > 0 {
		all = own
	}
	switch {
	case len(all) != 1:
		return nil
	case all[0].template == nil:
		return all[0]
	case called.hasArguments && len(called.arguments) == len(all[0].template.parameters):
		return c.instantiateFunction(all[0], called.arguments)
	}
	return nil
}

func (c *checker) overloadOfType(e *tree.Expr, t *tree.Type) *function {
	called := e.Pending.(*callee)
	if sole := c.soleFunction(called); sole != nil && c.inC() {
		return sole
	}
	for _, f := range c.visible(called) {
		if f.template != nil && t.Kind == tree.Callable {
			var arguments []*tree.Expr
			for _, parameter := range t.Parameters {
				arguments = append(arguments, c.referred(&tree.Expr{Op: tree.Nothing, Type: storedType(parameter)}, parameter))
			}
			f = c.deduceCall(f, called.arguments, arguments)
		}
		if f == nil || f.template != nil {
			continue
		}
		if isDependent(f.Result) {
			c.define(f)
		}
		if tree.Same(f.deducedType(), t) {
			return f
		}
	}
	return nil
}

func (c *checker) callOf(e *tree.Expr, arguments []*tree.Expr, at int) *tree.Expr {
	if e.Op == tree.Overloads {
		return c.callNamed(e.Pending.(*callee), arguments)
	}
	if e.Type.Kind == tree.Record {
		if result := c.overloaded("()", at, append([]*tree.Expr{e}, arguments...)...); result != nil {
			return result
		}
		return c.failAt(at, noFunction.With(describe(e), describeAll(arguments)))
	}
	pointer := c.value(e)
	if pointer.Type.Kind != tree.Pointer || pointer.Type.Element.Kind != tree.Callable {
		return c.failAt(at, notCallable.With(describe(e)))
	}
	t := pointer.Type.Element
	if c.inC() && len(t.Parameters) == 0 && len(arguments) > 0 { // as "int (*p)()" takes any
		t = &tree.Type{Kind: tree.Callable, Element: t.Element}
		for _, argument := range arguments {
			t.Parameters = append(t.Parameters, promoted(c.settle(argument).Type.Decayed()))
		}
	}
	f := &function{Function: &tree.Function{Name: describe(e)}, typ: t, signature: signature{parameters: make([]parameter, len(t.Parameters))}}
	if len(arguments) < len(t.Parameters) || len(arguments) > len(t.Parameters) && !t.IsVariadic {
		return c.failAt(at, wrongCount.With(f.Name, len(t.Parameters), len(arguments)))
	}
	c.needComplete(t.Element, at)
	call := &tree.Expr{Op: tree.CallPointer, Type: storedType(t.Element).Plain(), X: pointer, Arguments: c.pass(f, arguments, at)}
	return c.referred(c.node(call), t.Element)
}

func (c *checker) callNamed(called *callee, arguments []*tree.Expr) *tree.Expr {
	q := query{name: called.text, at: called.at, functions: c.visible(called), object: called.object, arguments: arguments}
	if called.hasArguments {
		q.given = append([]*tree.Type{}, called.arguments...)
	}
	isMember := len(q.functions) > 0 && q.functions[0].class != nil
	ordinary, isOpen := q.functions, !isMember && called.within == nil && !c.inC()
	if isMember && q.object == nil && c.hasThis() {
		if object := c.thisObject(called.text, called.at); c.relation(object.Type, q.functions[0].class.typ) >= 0 {
			q.object = object
		}
	} else if isOpen {
		q.functions = c.associated(q.functions, called.text, arguments)
	}
	if q.functions == nil {
		return c.failUnknown(called.name)
	}
	f := c.chooseKnown(&q, ordinary, isOpen)
	if f == nil {
		return c.failCall(&q)
	}
	if f.hasObject() && q.object == nil {
		return c.failAt(called.at, noObject.With(called.text))
	}
	if e := c.asBuiltIn(f, arguments); e != nil {
		return e
	}
	return c.call(f, q.object, arguments, called.within == nil, called.at)
}

// failCall says why no function suits, as nearly as it can.
func (c *checker) failCall(q *query) *tree.Expr {
	f := q.functions[0]
	isSole := f.template == nil && (len(q.functions) == 1 || !f.IsLibrary && q.functions[1].IsLibrary)
	if q.object != nil && q.object.Type.IsConst {
		changeable := *q.object
		changeable.Type = changeable.Type.Plain()
		if q.object = &changeable; c.choose(q) != nil {
			return c.failAt(q.at, notConstMember.With(q.name))
		}
	}
	switch {
	case isSole && len(q.arguments) != len(f.parameters) && (!f.typ.IsVariadic || len(q.arguments) < len(f.parameters)):
		return c.failAt(q.at, wrongCount.With(q.name, len(f.parameters), len(q.arguments)))
	case isSole:
		c.pass(f, q.arguments, q.at)
	case (q.name == "min" || q.name == "max") && len(q.arguments) == 2:
		return c.failAt(q.at, needsOneType.With(q.name, describeAll(q.arguments)))
	}
	return c.failAt(q.at, noFunction.With(q.name, describeAll(q.arguments)))
}

// call is for a function that has been chosen.
func (c *checker) call(f *function, object *tree.Expr, arguments []*tree.Expr, mayBeVirtual bool, at int) *tree.Expr {
	if f.key == "operator=" && f.implicit != explicit && f.class.isPlainAssign && !f.isDeleted {
		source := c.deref(c.bindReference(tree.ReferenceTo(f.class.typ.WithConst(true)), arguments[0]))
		return c.store(c.asBase(c.materialize(object), f.class.typ), spanned(c.load(c.asBase(source, f.class.typ)), arguments[0].Span))
	}
	c.use(f, at)
	c.needComplete(f.Result, at)
	e := &tree.Expr{Op: tree.Call, Type: storedType(f.Result).Plain(), Function: f.Function}
	if f.hasObject() {
		place := c.materialize(object)
		e.Arguments = []*tree.Expr{c.node(&tree.Expr{Op: tree.Bind, Type: tree.PointerTo(place.Type), X: place, Span: object.Span})}
		e.Order = tree.ObjectFirst
	}
	if f.isVirtual && mayBeVirtual {
		e.Op, e.Int = tree.CallVirtual, int64(f.class.TableOffset)
	}
	e.Arguments = append(e.Arguments, c.pass(f, arguments, at)...)
	c.noteChoice(e, arguments)
	if f.hasObject() && c.givesConstItem(f, object) {
		e.Type = tree.PointerTo(e.Type.Element.WithConst(true))
	}
	result := markedIf(f.givesProxy, c.referred(c.node(e), f.Result))
	if f.hasObject() && f.Result.Kind == tree.Reference && !c.inLibrary() {
		return markBit(result, object.Type)
	}
	return result
}

// pass turns arguments into what a function's parameters are initialized with.
func (c *checker) pass(f *function, arguments []*tree.Expr, at int) (passed []*tree.Expr) {
	for i, t := range f.typ.Parameters {
		var e *tree.Expr
		if i < len(arguments) {
			e = arguments[i]
		} else {
			c.elsewhere(f.parameters[i].defaultAt, f.scope, func() { e = c.clause() })
		}
		if isTakenByValue(f, t) {
			value := c.convert(e, t.Element.Plain())
			value.IsLate = value.Op == tree.Load && e.IsPlace()
			passed = append(passed, value)
			continue
		}
		c.needComplete(t, at)
		c.checkConcrete(t, at)
		if e = c.copyInitialize(t, e); t.IsLarge() { // the caller makes the copy, and destroys it
			e = c.node(&tree.Expr{Op: tree.Bind, Type: tree.PointerTo(t), X: c.materialize(e), Span: e.Span})
		}
		passed = append(passed, e)
	}
	if f.typ.IsVariadic {
		passed = append(passed, c.varargs(arguments[min(len(passed), len(arguments)):], f.Name))
	}
	return passed
}

// varargs lays out the arguments for "...", each with its kind, so that printf can tell when one does not suit.
func (c *checker) varargs(arguments []*tree.Expr, function string) *tree.Expr {
	list := &tree.Expr{Op: tree.Parts, Type: tree.ArrayOf(tree.Long.Type(), (len(arguments)+1)*tree.VarargSize/8)}
	list.Arguments = []*tree.Expr{c.part(len(arguments)*tree.VarargSize+tree.VarargKind, integer(int64(tree.Void), tree.Long))}
	for i, e := range slices.Backward(arguments) {
		switch e = c.value(e); {
		case isLibraryClass(e.Type, "string"):
			return c.failAt(c.placeOf(e), stringToPrintf.With(function))
		case e.Type.Kind == tree.Pointer && isLibraryClass(e.Type.Element, "string") && strings.Contains(function, "scanf"):
			return c.failAt(c.placeOf(e), stringToScanf.With(function))
		case e.Type.Kind == tree.Record && !strings.Contains(function, "printf") && !strings.Contains(function, "scanf"):
			return c.unsupported(c.placeOf(e), structVarargs)
		case !e.Type.IsScalar():
			return c.failAt(c.placeOf(e), noFunction.With(function, describe(e)))
		case e.Type.Kind == tree.Float:
			e = c.reinterpret(e, tree.Double.Type())
		case e.Type.Stored() < tree.Int:
			e = c.reinterpret(e, tree.Int.Type())
		}
		e.IsLate = e.Op == tree.Load
		kind := e.Type.Stored()
		if e.Type.Kind == tree.Pointer {
			kind = tree.Pointer
		}
		list.Arguments = append(list.Arguments, c.part(i*tree.VarargSize, e), c.part(i*tree.VarargSize+tree.VarargKind, integer(int64(kind), tree.Long)))
	}
	return c.address(c.materialize(c.node(list)))
}
