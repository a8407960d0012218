package check

import (
	"cmp"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

type templateKind uint8

const (
	functionTemplate templateKind = iota
	classTemplate
	aliasTemplate
	variableTemplate
)

type template struct {
	kind       templateKind
	name       string
	parameters []templateParameter
	scope      *scope
	at         int // of its declaration, after the header
	outline    outline

	instances  []instance
	special    []instance   // of a function, with only the arguments that are written
	patterns   []*tree.Type // a function's parameters or a specialization's arguments, once they have been read
	isVariadic bool         // it takes C's ...
	required   int          // how many arguments a call needs
	hasRead    bool

	specializations []*template // of a class
	outside         []*template // its members that are defined outside it
	applied         int         // how many of its class's instances have had this definition
	isDefined       bool

	closure *class // whose call operator it is
}

type templateParameter struct {
	name      string
	typeAt    int // for a value
	defaultAt int
	isPack    bool
}

type instance struct {
	arguments []*tree.Type
	class     *class
	function  *function // nil if the arguments do not suit
	entity    *entity
}

func (c *checker) instanceOf(t *template, arguments []*tree.Type) *instance {
	c.spend(len(t.instances) / 4)
	for i := range t.instances {
		if slices.EqualFunc(t.instances[i].arguments, arguments, tree.Same) {
			return &t.instances[i]
		}
	}
	return nil
}

func (c *checker) templateDeclaration() {
	if c.next(); !c.is("<") { // it asks for an instance, which comes anyway when it is used
		c.skipTo(";")
		return
	}
	t := &template{scope: c.scope}
	c.templateHeader(t)
	if c.is("template") {
		c.unsupported(c.at, "template<…> template<…>")
	}
	if c.peek().Text == "requires" || c.peek().Text == "concept" {
		c.unsupported(c.at, concepts)
	}
	t.at = c.at
	o := c.outline()
	t.name, t.outline = o.name, o
	switch home := c.scope.home(); {
	case c.is("friend") && home.class != nil && c.tokenAt(o.end-1).Text == ";":
		home.class.hasFriends = true
	case o.name == "":
		c.failExpecting(aName)
	case o.isClass:
		c.classTemplate(t)
	case o.isAlias:
		t.kind = aliasTemplate
		c.declare(t.name, 0, &entity{template: t})
	case o.isQualified && c.outsideDefinition(t):
	case o.listAt == 0 && home.names[t.name] != nil && home.names[t.name].template != nil && c.tokenAt(o.nameAt+1).Text == "<":
		general := home.names[t.name].template
		general.specializations = append(general.specializations, t)
	case o.listAt == 0:
		t.kind = variableTemplate
		c.declare(t.name, 0, &entity{template: t})
	case t.parameters == nil && o.isQualified:
		c.unsupported(o.nameAt, "template<> …::…")
	case t.parameters == nil:
		c.functionSpecialization()
	default:
		c.functionTemplate(t, o)
	}
	if c.failure == nil {
		c.at = o.end
	}
}

var libraryConcepts = setOf(`integral signed_integral unsigned_integral floating_point same_as convertible_to derived_from
	totally_ordered invocable predicate`)

func (c *checker) templateHeader(t *template) {
	c.need("<")
	outer := c.scope
	c.openScope()
	for isMore := !c.is(">"); isMore; isMore = c.accept(",") {
		var p templateParameter
		after := c.wordAhead(2)
		isType := (c.is("class") || c.is("typename")) && after != "::" && after != "<"
		if c.is("template") {
			c.unsupported(c.at, templateTemplates)
		}
		start := c.at
		if name := c.ahead(2 * int(truth(c.peek().Text == "std"))).Text; libraryConcepts[name] && c.lookup(name) == nil {
			c.unsupported(start, concepts)
		}
		c.skipTo(",", ">", "=")
		if at := c.parameterNameIn(start, c.at); at > start && c.tokenAt(at).Kind == token.Identifier && c.tokenAt(at-1).Text != "::" {
			p.name = c.tokenAt(at).Text
			c.scope.put(p.name, &entity{})
		}
		p.isPack = c.tokenAt(c.at-1).Text == "..." || c.tokenAt(c.at-2).Text == "..."
		if !isType {
			p.typeAt = start
		}
		if c.accept("=") {
			p.defaultAt = c.at
			c.skipTo(",", ">")
		}
		t.parameters = append(t.parameters, p)
		c.limitList(len(t.parameters))
	}
	c.scope = outer
	c.need(">")
}

// parameterNameIn finds where a template's parameter would have its name: last, or as op is in "S (*op)(S, S)" and "S op(S, S)".
func (c *checker) parameterNameIn(from, to int) int {
	for at := from; at < to && c.tokenAt(to-1).Text == ")"; at = c.closerOf(at) + 1 {
		if c.tokenAt(at).Text == "(" && c.closerOf(at) == to-1 {
			return at - 1 - int(truth(c.tokenAt(at-1).Text == ")"))
		}
	}
	return to - 1
}

func (c *checker) classTemplate(t *template) {
	t.kind = classTemplate
	t.isDefined = c.tokenAt(t.outline.end-2).Text == "}"
	home := c.scope.home()
	earlier := home.names[t.name]
	isSpecialization := c.tokenAt(t.outline.nameAt+1).Text == "<"
	if isSpecialization && earlier == nil {
		earlier = c.lookup(t.name)
	}
	switch {
	case isSpecialization && (earlier == nil || earlier.template == nil || earlier.template.kind != classTemplate):
		c.failUnknown(name{text: t.name, at: t.outline.nameAt})
	case isSpecialization:
		earlier.template.specializations = append(earlier.template.specializations, t)
	case earlier == nil || earlier.template == nil || earlier.template.isDefined || len(earlier.template.parameters) != len(t.parameters):
		c.declare(t.name, t.outline.nameAt, &entity{template: t})
	default:
		declared := earlier.template
		for i := range t.parameters {
			t.parameters[i].defaultAt = cmp.Or(t.parameters[i].defaultAt, declared.parameters[i].defaultAt)
		}
		declared.parameters, declared.at, declared.outline, declared.isDefined = t.parameters, t.at, t.outline, t.isDefined
	}
}

func (c *checker) functionTemplate(t *template, o outline) {
	t.name, t.outline = o.name, o
	t.parameters = append(t.parameters, c.autosIn(o.listAt)...)
	c.limitList(len(t.parameters))
	t.isDefined = c.tokenAt(o.end-1).Text == "}" || c.tokenAt(o.end-2).Text == "}"
	home := c.scope.home()
	f := &function{Function: &tree.Function{Name: t.name, At: int32(o.nameAt), IsLibrary: c.inLibrary()}, key: t.name, class: home.class, template: t}
	has := func(word string) bool {
		return slices.ContainsFunc(c.tokens[t.at:o.nameAt], func(t token.Token) bool { return t.Text == word })
	}
	f.isStatic, f.isExplicit = has("static"), has("explicit")
	if home.class != nil && t.name == home.class.Name {
		f.key = constructorName
	}
	switch {
	case c.tokens[o.nameAt].Text == "operator" && c.tokenAt(o.nameAt+1).Kind != token.Punctuation:
		c.unsupported(o.nameAt, words.Phrase("template<…> operator"))
	case has("friend") && home.class != nil:
		f.class = nil
		home.class.hasFriends = true
		home.class.befriend(f)
	default:
		c.addFunction(home, f.key, f)
	}
	c.at = o.end
}

func (c *checker) functionSpecialization() {
	s := c.specifiers()
	d := c.declarator(s.typ, inClass)
	e := c.lookup(d.name)
	if e == nil || e.functions == nil || d.typ.Kind != tree.Callable {
		c.failUnknown(name{text: d.name, at: d.at})
		return
	}
	f := c.newFunction(s, d, c.scope.home().class)
	c.functionEnding(f, d)
	for _, general := range e.functions {
		if t := general.template; t != nil {
			t.special = append(t.special, instance{arguments: d.arguments, function: f})
		}
	}
}

// outsideDefinition takes a member of a class template, or a member template of a class, if that is what is at hand.
func (c *checker) outsideDefinition(t *template) bool {
	for at := t.outline.nameAt - 2; at >= t.at && c.failure == nil; at-- {
		if c.tokens[at].Kind != token.Identifier {
			continue
		}
		c.spend(1 + (t.outline.end-at)/16)
		e := c.lookup(c.tokens[at].Text)
		switch after := c.tokens[at+1].Text; {
		case e == nil:
		case after == "<" && e.template != nil && e.template.kind == classTemplate && c.tokens[pastAngles(c.tokens, c.closers, at+1)].Text == "::":
			if e.template.outside = append(e.template.outside, t); !slices.Contains(c.templates, e.template) {
				c.templates = append(c.templates, e.template)
			}
			return true
		case at == t.outline.nameAt-2 && e.typ != nil && e.typ.Kind == tree.Record && t.outline.listAt > 0:
			t.scope = c.classOf(e.typ).scope
			c.elsewhere(t.at, t.scope, func() { c.functionTemplate(t, t.outline) })
			return true
		}
	}
	return false
}

// applyOutside gives each instance of a class template the members that are defined outside it.
func (c *checker) applyOutside() {
	for _, t := range c.templates {
		c.spend(1 + len(t.outside)/8)
		for _, definition := range t.outside {
			for ; definition.applied < len(t.instances); definition.applied++ {
				k := t.instances[definition.applied].class
				arguments := t.instances[definition.applied].arguments
				isOfPrimary := !slices.ContainsFunc(arguments, isDependent) && len(arguments) == len(definition.parameters)
				if isOfPrimary && c.classOf(k.typ).isPrimary {
					c.definitely(definition.at, c.bind(definition, arguments), c.simpleDeclaration)
				}
			}
		}
	}
}

// bind makes the scope in which a template's parameters are some arguments.
func (c *checker) bind(t *template, arguments []*tree.Type) *scope {
	s := &scope{parent: t.scope, isTemplate: true}
	c.spend(len(arguments))
	for i, argument := range arguments {
		s.put(t.parameters[i].name, c.entityOf(argument))
	}
	return s
}

func (c *checker) entityOf(argument *tree.Type) *entity {
	switch argument.Kind {
	case tree.Value:
		if isFunctionPointer(argument.Element) && argument.Count > 0 && argument.Count <= len(c.passedFunctions) {
			return &entity{constant: c.passedFunctions[argument.Count-1]}
		}
		return &entity{constant: &tree.Expr{Op: tree.Constant, Type: argument.Element, Int: int64(argument.Count)}}
	case tree.Pack:
		e := &entity{isPack: true}
		for _, element := range argument.Parameters {
			e.pack = append(e.pack, c.entityOf(element))
		}
		return e
	}
	return &entity{typ: argument}
}
