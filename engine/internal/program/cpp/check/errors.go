package check

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/spelling"
	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/preprocess"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// blamed is the author's token for one that may be the library's.
func (c *checker) blamed(at int) int {
	if at < len(c.library.tokens) {
		return c.blame
	}
	return min(at, len(c.tokens)-1)
}

func (c *checker) fail(cause words.Phrase) *tree.Expr { return c.failAt(c.at, cause) }

// failAt gives an expression that is safe to go on with.
func (c *checker) failAt(at int, cause words.Phrase) *tree.Expr {
	if c.failure == nil {
		if at < len(c.library.tokens) {
			cause = inTheLibrary.With(cause)
		}
		c.failure = c.tokens[max(c.blamed(at), len(c.library.tokens))].Fault(cause)
	}
	return integer(0, tree.Int)
}

// warnAt says a thing once, though a template's tokens are read many times.
func (c *checker) warnAt(at int, sentence words.Phrase) {
	const most = 20
	warning := c.tokenAt(at).Fault(sentence)
	isSaid := slices.ContainsFunc(c.program.Warnings, func(other *token.Error) bool { return *other == *warning })
	if !isSaid && len(c.program.Warnings) < most {
		c.program.Warnings = append(c.program.Warnings, warning)
	}
}

// failPlainly is for a cause that is about the author's code, even if the library has come upon it.
func (c *checker) failPlainly(at int, cause words.Phrase) *tree.Expr {
	return c.failAt(max(c.blamed(at), len(c.library.tokens)), cause)
}

// giveUp is for a limit, which no other candidate would escape.
func (c *checker) giveUp(cause words.Phrase) {
	if c.failure == nil {
		c.failPlainly(c.at, cause)
		c.isFatal = true
	}
}

func (c *checker) failExpecting(what words.Phrase) *tree.Expr {
	if c.atEnd() {
		return c.fail(endsEarly.With(what))
	}
	if what == aName && c.peek().Kind == token.Keyword && strings.Contains("= ; ,", c.ahead(1).Text) {
		return c.fail(keywordAsName.With(c.peek().Text))
	}
	return c.fail(expected.With(what, shown(c.peek())))
}

func (c *checker) unsupported(at int, what words.Phrase) *tree.Expr {
	c.ruleOutAll(at)
	return c.failAt(at, preprocess.Unsupported.With(what))
}

// ruleOutAll comes before a failure that GCC would not have. It must not just make another overload the chosen one.
func (c *checker) ruleOutAll(at int) {
	c.isFatal = c.isFatal || c.failure == nil && at >= len(c.library.tokens)
}

// lackingMembers are those of the real containers and streams that a template might test for.
var lackingMembers = setOf(`extract merge bucket bucket_size value_comp key_comp key_eq hash_function get_allocator max_size
	allocator_type node_type copyfmt imbue getloc`)

// failUnknown is for a name that means nothing where it is used.
func (c *checker) failUnknown(n name) *tree.Expr {
	in := cmp.Or(n.within, c.scope)
	switch {
	case c.failure != nil || n.text == "":
		return c.failExpecting(aName)
	case in.class != nil && n.within != nil:
		return c.failNoMember(n.at, in.class, n.text)
	}
	if n.within == c.std || c.tokenAt(n.at+1).Text == "<" { // it may be the real library's
		c.ruleOutAll(n.at)
	}
	switch {
	case libraryConcepts[n.text] && n.within == c.std:
		return c.unsupported(n.at, concepts)
	case c.library.isLacking(n.text) || n.within != nil && n.within.parent == c.std && n.within != c.global:
		return c.unsupported(n.at, words.Phrase(n.text))
	case n.within == c.std:
		return c.failAt(n.at, noLibraryMember.With("std", n.text, c.suggestion(n.text, c.library.names)))
	case wordsMeant[n.text] != "":
		return c.failAt(n.at, undeclared.With(n.text, didYouMean.With(wordsMeant[n.text])))
	case c.isDefinedLater(n.at):
		return c.failAt(n.at, definedLater.With(n.text))
	}
	var known []string
	for ; in != nil && in != c.std; in = in.parent {
		known = append(known, in.publicNames()...)
	}
	return c.failAt(n.at, undeclared.With(n.text, c.suggestion(n.text, slices.Concat(known, commonWords, c.library.names))))
}

func (c *checker) failNoMember(at int, of *class, member string) *tree.Expr {
	if c.failure != nil {
		return integer(0, tree.Int)
	}
	var known []string
	for in := of; in != nil; in = in.base {
		known = append(known, in.scope.publicNames()...)
	}
	if of.IsLibrary {
		if lackingMembers[member] {
			c.ruleOutAll(at)
		}
		known = slices.DeleteFunc(known, func(name string) bool { return !isPublic(name) })
		return c.failAt(at, noLibraryMember.With(of.typ.String(), member, c.suggestion(member, known)))
	}
	return c.failAt(at, noMember.With(of.typ.String(), member, c.suggestion(member, known)))
}

func (c *checker) suggestion(word string, known []string) words.Phrase {
	c.work += 8 * len(known)        // for when the error only rules out a candidate
	const shortest, longest = 3, 64 // any other letter is as near to a shorter name
	if len(word) < shortest || len(word) > longest {
		return ""
	}
	if near := spelling.Nearest(word, known); near != "" && near != word {
		return didYouMean.With(near)
	}
	return ""
}

// describe names an expression's type for a message.
func describe(e *tree.Expr) string {
	switch e.Op {
	case tree.List:
		return "{…}"
	case tree.Overloads:
		return e.Pending.(*callee).text + "()"
	}
	return e.Type.String()
}

func describeAll(list []*tree.Expr) string {
	names := make([]string, len(list))
	for i, e := range list {
		names[i] = describe(e)
	}
	return text.Shorten(strings.Join(names, ", "), 160)
}

// placeOf is the token at which to report a fault of an expression.
func (c *checker) placeOf(e *tree.Expr) int {
	if e.Span.To > 0 {
		return int(e.Span.From)
	}
	return max(c.at-1, 0)
}
