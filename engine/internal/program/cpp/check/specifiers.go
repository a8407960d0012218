package check

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// specifiers are the words of a declaration that come before its first name.
type specifiers struct {
	typ            *tree.Type // nil for a constructor, and in old C
	isTypedef      bool
	isStatic       bool
	isExtern       bool
	isConstexpr    bool
	isInline       bool
	isVirtual      bool
	isExplicit     bool
	isFriend       bool
	isMutable      bool
	isDecltypeAuto bool
}

var (
	basicWords     = setOf("void bool _Bool char short int long signed unsigned float double __int128")
	otherTypeWords = setOf(`const volatile auto struct class union enum typename decltype __typeof__
		wchar_t char16_t char32_t _Complex`)
	storageWords = setOf("typedef static extern constexpr inline virtual explicit friend mutable register")
	auto         = &tree.Type{Kind: tree.Placeholder}
)

func (s *specifiers) flag(word string) *bool {
	switch word {
	case "typedef":
		return &s.isTypedef
	case "static":
		return &s.isStatic
	case "extern":
		return &s.isExtern
	case "constexpr":
		return &s.isConstexpr
	case "inline":
		return &s.isInline
	case "virtual":
		return &s.isVirtual
	case "explicit":
		return &s.isExplicit
	case "friend":
		return &s.isFriend
	case "mutable":
		return &s.isMutable
	}
	return new(bool)
}

func (c *checker) specifiers() (s specifiers) {
	var basic []string
	isConst := false
	start := c.at
	for {
		word := c.word()
		hasType := s.typ != nil || basic != nil
		if storageWords[word] || word == "volatile" || word == "auto" && c.inC() {
			*s.flag(c.next().Text) = true
		} else if c.accept("const") {
			isConst = true
		} else if basicWords[word] && s.typ == nil {
			basic = append(basic, c.next().Text)
		} else if hasType {
			break
		} else if s.typ = c.otherType(&s); s.typ == nil {
			break
		}
	}
	if basic != nil {
		s.typ = c.basicType(basic, start)
	}
	if s.typ == nil && c.inC() && c.at > start && !c.failsAsType() {
		s.typ = tree.Int.Type()
	}
	if s.typ != nil && isConst {
		s.typ = s.typ.WithConst(true)
	}
	return s
}

// failsAsType reports an unknown name that is used as a type would be.
func (c *checker) failsAsType() bool {
	if c.isIdentifier() && c.ahead(1).Kind == token.Identifier && c.lookup(c.peek().Text) == nil {
		c.failUnknown(c.name())
	}
	return c.failure != nil
}

func (c *checker) otherType(s *specifiers) *tree.Type {
	switch word := c.word(); word {
	case "struct", "class", "union":
		return c.classSpecifier()
	case "enum":
		return c.enumSpecifier()
	case "decltype", "__typeof__":
		s.isDecltypeAuto = c.wordAhead(2) == "auto" && c.wordAhead(3) == ")"
		return c.decltype()
	case "auto":
		return c.autoType()
	case "typename":
		c.next()
		if t := c.namedType(); t != nil {
			return t
		}
		c.failUnknown(c.name())
	case "wchar_t", "char16_t", "char32_t", "_Complex":
		if c.program.IsWindows && c.accept("wchar_t") {
			return wideLetter.Type()
		}
		c.unsupported(c.at, words.Phrase(word))
	}
	if k := c.scope.home().class; k != nil && c.at == k.memberNameAt && c.peek().Text == k.Name && c.wordAhead(1) == "(" && c.wordAhead(2) != "*" {
		return nil
	}
	return c.namedType()
}

func (c *checker) autoType() *tree.Type {
	at := c.at
	c.next()
	e := c.lookup(autoName(at))
	if e != nil && e.isPack {
		e = c.elementOf(e, at)
	}
	if e != nil && e.typ != nil {
		return e.typ
	}
	return auto
}

func (c *checker) basicType(list []string, at int) *tree.Type {
	isSigned, isUnsigned := slices.Contains(list, "signed"), slices.Contains(list, "unsigned")
	rest := slices.DeleteFunc(slices.Clone(list), func(word string) bool { return word == "signed" || word == "unsigned" })
	slices.Sort(rest)
	kind, isKnown := basicKinds[strings.Join(rest, " ")]
	switch {
	case !isKnown || (isSigned || isUnsigned) && (kind < tree.Char || kind > tree.Int128):
		return c.failAt(at, noSuchType.With(words.Quote(strings.Join(list, " ")))).Type
	case kind == tree.Char && isSigned:
		return tree.SignedChar.Type()
	case kind == tree.Char && isUnsigned:
		return tree.UnsignedChar.Type()
	case isUnsigned:
		kind++
	}
	return c.sized(kind).Type()
}

var basicKinds = map[string]tree.Kind{
	"void": tree.Void, "bool": tree.Bool, "_Bool": tree.Bool, "char": tree.Char,
	"short": tree.Short, "int short": tree.Short, "": tree.Int, "int": tree.Int,
	"long": tree.Long, "int long": tree.Long, "long long": tree.LongLong, "int long long": tree.LongLong,
	"__int128": tree.Int128, "float": tree.Float, "double": tree.Double, "double long": tree.LongDouble,
}

func (c *checker) decltype() *tree.Type {
	isTypeof := c.next().Text != "decltype"
	if c.is("(") && (c.inPattern || c.wordAhead(1) == "auto") {
		c.skipBrackets()
		if c.inPattern {
			c.skipDependentName()
			return unknown
		}
		return auto
	}
	c.need("(")
	if isTypeof && c.startsDeclaration() {
		t := c.typeName()
		c.need(")")
		return t
	}
	var declared *entity
	if c.isIdentifier() && c.wordAhead(1) == ")" {
		declared = c.lookup(c.peek().Text)
	}
	isBracketed := c.is("(")
	e := c.unevaluated(func() *tree.Expr { return c.settle(c.enclosed()) })
	c.need(")")
	t := declaredType(e, isBracketed)
	if declared != nil && declared.variable != nil {
		t = declared.variable.Type
	}
	if isTypeof {
		return t.Referred()
	}
	for t.Kind == tree.Record && c.is("::") && c.ahead(1).Kind == token.Identifier {
		c.next()
		n := name{within: c.classOf(t).scope, at: c.at}
		n.text = c.next().Text
		if c.find(&n); n.entity == nil || n.typ == nil {
			return c.failUnknown(n).Type
		}
		t = n.typ
	}
	return t
}

func declaredType(e *tree.Expr, isBracketed bool) *tree.Type {
	isName := e.Op == tree.Name || e.Op == tree.Member || e.Type.Kind == tree.Callable
	switch {
	case isName && !isBracketed || !e.IsPlace():
		return e.Type
	case e.Category == tree.Xvalue:
		return tree.RvalueReferenceTo(e.Type)
	}
	return tree.ReferenceTo(e.Type)
}

// startsType reports whether a type comes next.
func (c *checker) startsType() bool {
	if word := c.word(); basicWords[word] || otherTypeWords[word] {
		return true
	}
	start := c.at
	isType := c.namedType() != nil
	c.at = start
	return isType
}

// startsDeclaration tells "T x" from an expression such as T(1) or T{1}.
func (c *checker) startsDeclaration() bool {
	word := c.word()
	if storageWords[word] || otherTypeWords[word] {
		return true
	}
	start := c.at
	isType := basicWords[word] && c.next() != nil || c.namedType() != nil
	isDeclaration := isType && !c.is("{") && (!c.is("(") || c.startsInnerDeclarator() || c.inC())
	c.at = start
	return isDeclaration
}

// startsInnerDeclarator reports whether the bracket at hand is that of (*p)[3] or (&f)(int).
func (c *checker) startsInnerDeclarator() bool {
	after := c.tokenAt(c.closerOf(c.at) + 1).Text
	return (c.wordAhead(1) == "*" || c.wordAhead(1) == "&") && (after == "(" || after == "[")
}

// typeName reads a type that declares nothing.
func (c *checker) typeName() *tree.Type {
	return c.declarator(c.neededType(), abstract).typ
}

func (c *checker) neededType() *tree.Type {
	if t := c.specifiers().typ; t != nil {
		return t
	}
	c.failNoType()
	return tree.Int.Type()
}

func (c *checker) failNoType() {
	start := c.at
	if n := c.name(); n.entity == nil && n.text != "" {
		c.failUnknown(n)
	}
	c.at = start
	c.failExpecting(aType)
}
