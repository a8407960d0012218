// Package check parses C and C++ and checks its types, in one pass, since the grammar depends on what each
// name means. Each parsing function is named for what it reads.
//
// A template is a place in the tokens, and is instantiated by reading it again with its parameters bound.
// The library is read in the same way, a declaration at a time, as the program first names each.
//
// The first error sticks. From then on the tokens seem to have ended, and every function gives some harmless
// value, so no caller has to test for failure. A figure's module cannot recover from a panic.
package check

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/preprocess"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

type checker struct {
	context
	tokens         []token.Token
	closers        []int32 // for each opening bracket
	library        *Library
	program        *tree.Program
	headers        map[string]bool
	usesStd        bool
	overloadsComma bool
	std            *scope // the library's names, C's among them
	global         *scope

	classes         map[*tree.Class]*class
	enums           map[*tree.Enum]*scope
	constexprs      map[*tree.Function]*function
	constantObjects map[*tree.Variable]*tree.Expr // the initializers of those that are constexpr
	isDefined       map[*tree.Variable]bool       // of the globals
	isEarly         map[*tree.Variable]bool       // it has its value before any other global is made
	choices         map[*tree.Expr][]*tree.Expr   // of min and max, by the first argument as it is passed
	isProxy         map[*tree.Variable]bool       // for an element of a vector<bool>
	lengthsAt       map[*tree.Variable]int        // the bracket of each varying length
	loaded          map[string]bool               // the library's names that have been looked for

	pending   []*function  // that are used, and have yet to be read
	templates []*template  // that have members defined outside them
	early     []*tree.Stmt // initializers of globals that are no part of the program's order
	startup   []*tree.Stmt // of the rest

	passedFunctions []*tree.Expr // as templates' arguments

	lambdaName string // of the variable that is about to be given a lambda

	failure *token.Error
	isFatal bool // the failure rules out more than one candidate
	depth   int
	work    int
}

// context is where the checker is reading.
type context struct {
	at            int
	scope         *scope
	body          *body // nil outside a function
	blame         int   // the author's token that has led into the library
	nesting       int
	packIndex     int  // which element a pack's name stands for
	inPattern     bool // a template's parameters stand for themselves
	inAngles      bool // > closes a list
	isUnevaluated bool // only a type is wanted, as by sizeof
}

// Check reads a preprocessed program.
func Check(source preprocess.Result, library *Library, isC bool, target tree.Target) (*tree.Program, *token.Error) {
	c := &checker{
		library:         library,
		headers:         source.Headers,
		program:         &tree.Program{IsC: isC, Target: target},
		std:             &scope{isNamespace: true},
		classes:         map[*tree.Class]*class{},
		enums:           map[*tree.Enum]*scope{},
		constexprs:      map[*tree.Function]*function{},
		constantObjects: map[*tree.Variable]*tree.Expr{},
		isDefined:       map[*tree.Variable]bool{},
		isEarly:         map[*tree.Variable]bool{},
		choices:         map[*tree.Expr][]*tree.Expr{},
		isProxy:         map[*tree.Variable]bool{},
		lengthsAt:       map[*tree.Variable]int{},
		loaded:          map[string]bool{},
	}
	c.global = &scope{parent: c.std, isNamespace: true}
	c.std.put("std", &entity{namespace: c.std})
	c.takeTokens(source.Tokens)
	c.context = context{at: len(library.tokens), scope: c.global, packIndex: noPack}
	for !c.atEnd() {
		c.topLevel()
	}
	c.finish()
	c.program.Tokens, c.program.AuthorsFirst = c.tokens, len(library.tokens)
	return c.program, c.failure
}

var theEnd = token.Token{Kind: token.End}

func (c *checker) peek() *token.Token { return c.ahead(0) }

func (c *checker) ahead(n int) *token.Token {
	if c.failure != nil {
		return &theEnd
	}
	return c.tokenAt(c.at + n)
}

func (c *checker) tokenAt(at int) *token.Token {
	if at < 0 || at >= len(c.tokens) {
		return &theEnd
	}
	return &c.tokens[at]
}

// closerOf is the bracket that closes one. For any other token it is that token.
func (c *checker) closerOf(at int) int {
	if at >= len(c.closers) {
		return at
	}
	return max(int(c.closers[at]), at)
}

func (c *checker) atEnd() bool { return c.peek().Kind == token.End }

// wordAhead is the text of a keyword or of punctuation, and else "".
func (c *checker) wordAhead(n int) string {
	if t := c.ahead(n); t.Kind == token.Keyword || t.Kind == token.Punctuation {
		return t.Text
	}
	return ""
}

func (c *checker) word() string { return c.wordAhead(0) }

func (c *checker) is(word string) bool { return c.word() == word }

func (c *checker) isIdentifier() bool { return c.peek().Kind == token.Identifier }

func (c *checker) next() *token.Token {
	t := c.peek()
	if t.Kind != token.End {
		c.at++
		c.spend(1 + len(t.Text)/16)
	}
	return t
}

func (c *checker) accept(word string) bool {
	if !c.is(word) {
		return false
	}
	c.next()
	return true
}

// acceptName takes a word such as override, which is a keyword only where it stands.
func (c *checker) acceptName(name string) bool {
	if c.peek().Text != name {
		return false
	}
	c.next()
	return true
}

func (c *checker) need(word string) {
	if !c.accept(word) && c.failure == nil {
		c.failMissing(word)
	}
}

func (c *checker) identifier() string {
	if !c.isIdentifier() {
		c.failExpecting(aName)
	}
	return c.next().Text
}

// skipBrackets goes past a token, or past the bracket that closes it.
func (c *checker) skipBrackets() {
	if !c.atEnd() {
		c.at = c.closerOf(c.at) + 1
		c.spend(1)
	}
}

func isOpening(word string) bool { return word == "(" || word == "[" || word == "{" }

func isClosing(word string) bool { return word == ")" || word == "]" || word == "}" }

// skipTo goes to one of some words, outside any brackets.
func (c *checker) skipTo(stops ...string) {
	for !c.atEnd() && !isClosing(c.word()) && !slices.Contains(stops, c.word()) {
		isCast := strings.HasSuffix(c.word(), "_cast")
		if c.wordAhead(1) == "<" && (isCast || c.isIdentifier() && c.namesTemplate(c.peek().Text)) {
			c.next()
			c.skipAngles()
		} else {
			c.skipBrackets()
		}
	}
}

func (c *checker) skipAngles() {
	if !c.atEnd() {
		end := pastAngles(c.tokens, c.closers, c.at)
		c.spend(end - c.at)
		c.at = end
	}
}

func (c *checker) inLibrary() bool { return c.at < len(c.library.tokens) }

// inC reports whether C's rules hold. The library is C++ in any program.
func (c *checker) inC() bool { return c.program.IsC && !c.inLibrary() }

// elsewhere reads at another place, outside any function, and comes back.
func (c *checker) elsewhere(at int, in *scope, read func()) {
	saved := c.context
	c.context = context{at: at, scope: in, blame: c.blamed(c.at - 1), packIndex: noPack}
	c.descend()
	read()
	c.depth--
	c.context = saved
}

// definitely is elsewhere for a definition, an error in which is the program's.
func (c *checker) definitely(at int, in *scope, read func()) {
	if c.failure == nil {
		c.elsewhere(at, in, read)
		c.isFatal = c.failure != nil
	}
}

// attempt reports whether something can be read, and forgets the error if not.
func (c *checker) attempt(read func()) bool {
	if c.failure != nil {
		return false
	}
	read()
	isRead := c.failure == nil
	if !c.isFatal {
		c.failure = nil
	}
	return isRead
}
