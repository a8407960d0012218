package check

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// templateArguments reads a list in angle brackets.
func (c *checker) templateArguments() (arguments []*tree.Type) {
	c.enter()
	c.next()
	inAngles := c.inAngles
	c.inAngles = true
	for isMore := !c.is(">"); isMore; isMore = c.accept(",") {
		c.expanded(func() { arguments = append(arguments, c.templateArgument()) })
		c.limitList(len(arguments))
	}
	c.inAngles = inAngles
	c.need(">")
	c.leave()
	return arguments
}

func (c *checker) templateArgument() *tree.Type {
	start := c.at
	var t *tree.Type
	if word := c.word(); basicWords[word] || otherTypeWords[word] {
		t = c.neededType()
	} else if t = c.namedType(); t != nil && c.accept("const") {
		t = t.WithConst(true)
	}
	if t != nil && t.Kind != tree.Unknown {
		t = c.declarator(t, abstract).typ
	}
	switch {
	case t != nil && isToBeDeduced(t):
		return c.failAt(start, needsArguments.With(t.Class.Name)).Type
	case t != nil && c.inPattern && c.accept("..."):
		return &tree.Type{Kind: tree.Expansion, Element: t}
	case t != nil && (!c.inPattern || c.is(",") || c.is(">")):
		return t
	case c.inPattern:
		c.at = start
		if c.skipTo(",", ">"); c.mentionsPlaceholder(start, c.at) {
			return unknown
		}
		c.at = start
	}
	e := c.value(c.conditional())
	if isFunctionPointer(e.Type) && e.Op != tree.Constant {
		return c.functionArgument(e)
	}
	if e.Type.Kind == tree.Null || e.Type.Kind == tree.Pointer && e.Op != tree.Constant {
		e = c.convert(e, tree.PointerTo(tree.Void.Type()))
	}
	return &tree.Type{Kind: tree.Value, Count: int(c.neededConstant(e)), Element: e.Type}
}

func isFunctionPointer(t *tree.Type) bool {
	return t.Kind == tree.Pointer && t.Element.Kind == tree.Callable
}

// functionArgument stands for a function by its place among all that have been passed to templates, from 1.
func (c *checker) functionArgument(e *tree.Expr) *tree.Type {
	for e.Op == tree.Address && e.X.Op == tree.Deref {
		e = e.X.X
	}
	if e.Op != tree.FunctionAddress {
		return c.failAt(c.placeOf(e), notConstant).Type
	}
	c.spend(len(c.passedFunctions) / 16)
	index := slices.IndexFunc(c.passedFunctions, func(passed *tree.Expr) bool { return passed.Function == e.Function })
	if index < 0 {
		index, c.passedFunctions = len(c.passedFunctions), append(c.passedFunctions, e)
	}
	return &tree.Type{Kind: tree.Value, Count: index + 1, Element: e.Type}
}

func (c *checker) mentionsPlaceholder(from, to int) bool {
	return slices.ContainsFunc(c.tokens[from:to], func(t token.Token) bool {
		e := c.lookup(t.Text)
		return e != nil && (e.typ != nil && isDependent(e.typ) || e.variable != nil && !e.variable.IsGlobal)
	})
}

// arrange gives each parameter its argument, or its default. Those that are nil have yet to be found.
func (c *checker) arrange(t *template, given []*tree.Type, at int) []*tree.Type {
	arranged := make([]*tree.Type, 0, len(t.parameters))
	for i, p := range t.parameters {
		var argument *tree.Type
		if i < len(given) {
			argument = given[i]
		}
		read := func(at int, read func()) {
			c.elsewhere(at, c.bind(t, arranged), func() {
				c.inPattern, c.inAngles = slices.ContainsFunc(arranged, isDependent), true
				read()
			})
		}
		switch {
		case argument == nil && p.isPack:
			argument = &tree.Type{Kind: tree.Pack}
		case argument == nil && p.defaultAt > 0:
			read(p.defaultAt, func() { argument = c.templateArgument() })
		case argument == nil:
			argument = c.failAt(at, needsArguments.With(t.name)).Type
		}
		switch {
		case p.isPack || isDependent(argument):
		case (argument.Kind == tree.Value) != (p.typeAt > 0):
			argument = c.failAt(at, wrongArgumentKind.With(t.name)).Type
		case p.typeAt > 0:
			read(p.typeAt, func() {
				declared := c.declarator(c.neededType(), inList).typ
				if isFunction := isFunctionPointer(argument.Element); isFunction || isFunctionPointer(declared.Decayed()) {
					isNull := argument.Count == 0 && !isFunction
					if !isNull && !isDependent(declared) && !tree.Alike(declared.Decayed(), argument.Element) {
						c.failAt(at, cannotConvert.With(argument.Element.String(), declared.String()))
					}
				} else if declared.IsScalar() && !declared.IsWide() {
					argument = &tree.Type{Kind: tree.Value, Count: int(convertConstant(int64(argument.Count), argument.Element, declared)), Element: declared.Plain()}
				}
			})
		}
		arranged = append(arranged, argument)
	}
	return arranged
}

// grouped puts the last of some arguments in a pack, if the template ends with one.
func (c *checker) grouped(t *template, given []*tree.Type, at int) []*tree.Type {
	if i := slices.IndexFunc(t.parameters, func(p templateParameter) bool { return p.isPack }); i >= 0 && i < len(given) {
		return append(given[:i:i], &tree.Type{Kind: tree.Pack, Parameters: given[i:]})
	}
	if len(given) > len(t.parameters) {
		c.failAt(at, tooManyArguments.With(t.name))
		return given[:len(t.parameters)]
	}
	return given
}

func flattened(arguments []*tree.Type) (flat []*tree.Type) {
	for _, argument := range arguments {
		if argument.Kind == tree.Pack {
			flat = append(flat, argument.Parameters...)
		} else {
			flat = append(flat, argument)
		}
	}
	return flat
}

// specialize is the type that a class template or an alias template gives for some arguments.
func (c *checker) specialize(t *template, given []*tree.Type, at int) (typ *tree.Type) {
	arguments := c.arrange(t, c.grouped(t, given, at), at)
	if c.failure != nil {
		return tree.Int.Type()
	}
	if t.kind == aliasTemplate {
		c.elsewhere(t.outline.nameAt+2, c.bind(t, arguments), func() {
			c.inPattern = slices.ContainsFunc(arguments, isDependent)
			typ = c.typeName()
		})
		return typ
	}
	if known := c.instanceOf(t, arguments); known != nil {
		return known.class.typ
	}
	k := c.newClass(t.name, t.scope)
	k.template, k.isLazy, k.IsLibrary = t, true, t.at < len(c.library.tokens)
	k.Arguments = flattened(arguments)
	k.Written = len(k.Arguments)
	if i := slices.IndexFunc(t.parameters, func(p templateParameter) bool { return p.defaultAt > 0 }); i > 0 {
		k.Written = i
	}
	k.scope.putTag(t.name, &entity{typ: k.typ, template: t})
	t.instances = append(t.instances, instance{arguments: arguments, class: k})
	return c.bounded(k.typ)
}

// instantiate reads a class that has been put off, or that a template makes.
func (c *checker) instantiate(k *class) {
	if k.bodyAt > 0 {
		c.definitely(k.bodyAt+2, c.std, func() { c.classBody(k, c.tokens[k.bodyAt].Text) })
	}
	if k.template == nil || c.failure != nil || isDependent(k.typ) {
		return
	}
	t, arguments := c.chooseSpecialization(k.template, k.Arguments)
	if !t.isDefined || k.IsComplete || k.isOpen {
		return
	}
	k.isPrimary = t == k.template
	k.IsLibrary = t.at < len(c.library.tokens)
	k.scope.parent = c.bind(t, arguments)
	c.definitely(t.outline.nameAt+1, k.scope.parent, func() {
		if c.is("<") {
			c.skipAngles()
		}
		c.classBody(k, c.tokens[t.at].Text)
	})
}

// chooseSpecialization is for a class or a variable, with its arguments flattened.
func (c *checker) chooseSpecialization(general *template, given []*tree.Type) (best *template, arguments []*tree.Type) {
	best, arguments = general, c.grouped(general, given, c.at)
	if len(arguments) < len(best.parameters) {
		arguments = append(slices.Clip(arguments), &tree.Type{Kind: tree.Pack})
	}
	for _, t := range general.specializations {
		c.spend(1 + len(t.parameters))
		if !t.hasRead {
			t.hasRead = true
			c.definitely(t.outline.nameAt+1, c.bind(t, placeholdersOf(t)), func() {
				c.inPattern = true
				t.patterns = c.specializedArguments(general)
			})
		}
		d := newDeduction(t, nil)
		isMatch := d.unifyAll(t.patterns, given) && c.attempt(func() {
			d.found = c.arrange(t, d.found, c.at)
			c.elsewhere(t.outline.nameAt+1, c.bind(t, d.found), func() {
				if !slices.EqualFunc(c.specializedArguments(general), given, tree.Same) {
					c.fail(notConstant)
				}
			})
		})
		if isMatch && (best == general || isMoreSpecialized(t, best, len(t.patterns))) {
			best, arguments = t, d.found
		}
	}
	return best, arguments
}

func (c *checker) specializedArguments(primary *template) []*tree.Type {
	at := c.at
	given := c.templateArguments()
	if len(given) > 0 && given[len(given)-1].Kind == tree.Expansion {
		return given
	}
	return flattened(c.arrange(primary, c.grouped(primary, given, at), at))
}

func (c *checker) specializeVariable(t *template, given []*tree.Type, at int) *entity {
	arguments := c.arrange(t, c.grouped(t, given, at), at)
	if known := c.instanceOf(t, arguments); known != nil {
		return known.entity
	}
	chosen, bound := t, arguments
	if t.specializations != nil {
		chosen, bound = c.chooseSpecialization(t, flattened(arguments))
	}
	own := &scope{parent: c.bind(chosen, bound), variableOf: t}
	c.elsewhere(chosen.at, own, c.simpleDeclaration)
	e := own.names[t.name]
	if e == nil || c.failure != nil {
		return &entity{constant: c.failAt(at, notConstant)}
	}
	t.instances = append(t.instances, instance{arguments: arguments, entity: e})
	return e
}

// instantiateFunction reads a function template's declaration for some arguments. It is nil if they do not suit.
func (c *checker) instantiateFunction(of *function, found []*tree.Type) (f *function) {
	t := of.template
	var arguments []*tree.Type
	if !c.attempt(func() { arguments = c.arrange(t, found, c.at) }) {
		return nil
	}
	if known := c.instanceOf(t, arguments); known != nil {
		return known.function
	}
	isRead := c.attempt(func() {
		c.elsewhere(t.at, c.bind(t, arguments), func() {
			if t.closure != nil {
				f = c.callOperator(t.closure)
			} else {
				f = c.declaredInstance(of)
			}
		})
	})
	if !isRead {
		t.instances = append(t.instances, instance{arguments: arguments})
		return nil
	}
	c.spend(len(t.special))
	for _, special := range t.special {
		written := min(len(special.arguments), len(arguments))
		if hasSameParameters(special.function, f) && slices.EqualFunc(special.arguments, arguments[:written], tree.Same) {
			f = special.function
		}
	}
	f.origin = t
	t.instances = append(t.instances, instance{arguments: arguments, function: f})
	return f
}

func (c *checker) declaredInstance(of *function) *function {
	var s specifiers
	if of.class != nil {
		s = c.memberSpecifiers(of.class)
	} else {
		s = c.specifiers()
	}
	d := c.declarator(s.typ, inClass)
	if d.typ.Kind != tree.Callable {
		c.failAt(d.at, notCallable.With(d.typ.String()))
		d.typ = &tree.Type{Kind: tree.Callable, Element: tree.Void.Type()}
	}
	f := c.newFunction(s, d, of.class)
	f.access = public
	f.IsNative = !c.functionEnding(f, d) && f.IsLibrary && !f.isDeleted
	return f
}

// deduceClass finds the arguments of "pair p(1, 2)", as those of what the library's _deduce_pair would return.
func (c *checker) deduceClass(t *tree.Type, init initializer, at int) *tree.Type {
	guide := "_deduce_" + t.Class.Name
	if !t.Class.IsLibrary && init.form != none {
		return c.unsupported(at, classDeduction.With(t.Class.Name)).Type
	}
	if c.fetch(guide); !t.Class.IsLibrary || c.std.names[guide] == nil {
		return c.failAt(at, needsArguments.With(t.Class.Name)).Type
	}
	arguments := init.arguments
	isCopy := func(from []*tree.Expr) bool { return len(from) == 1 && isLibraryClass(from[0].Type, t.Class.Name) }
	if init.form != direct && len(arguments) == 1 && arguments[0].Op == tree.List {
		if arguments = arguments[0].Arguments; len(arguments) > 0 && !isCopy(arguments) && t.Class.Name == "array" {
			count := &tree.Type{Kind: tree.Value, Count: len(arguments), Element: tree.Int.Type()}
			return c.libraryType("array", c.settle(arguments[0]).Type.Decayed(), count)
		} else if len(arguments) > 0 && !isCopy(arguments) && slices.Contains([]string{"vector", "set", "deque"}, t.Class.Name) {
			return c.libraryType(t.Class.Name, c.settle(arguments[0]).Type.Decayed())
		}
	}
	if isCopy(arguments) {
		return arguments[0].Type.Plain()
	}
	f := c.choose(&query{at: at, functions: c.std.names[guide].functions, arguments: arguments, isTrial: true})
	if f == nil {
		return c.failAt(at, needsArguments.With(t.Class.Name)).Type
	}
	return f.Result
}
