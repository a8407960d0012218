package check

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/spelling"
	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/preprocess"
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

func (c *checker) giveUp(cause words.Phrase) {
	c.failAt(max(c.blamed(c.at), len(c.library.tokens)), cause)
	c.isFatal = true
}

func (c *checker) failExpecting(what words.Phrase) *tree.Expr {
	if c.atEnd() {
		return c.fail(endsEarly.With(what))
	}
	return c.fail(expected.With(what, words.Quote(c.peek().Text)))
}

func (c *checker) unsupported(at int, what words.Phrase) *tree.Expr {
	return c.failAt(at, preprocess.Unsupported.With(what))
}

// failUnknown is for a name that means nothing where it is used.
func (c *checker) failUnknown(n name) *tree.Expr {
	in := cmp.Or(n.within, c.scope)
	switch {
	case c.failure != nil || n.text == "":
		return c.failExpecting(aName)
	case in.class != nil && n.within != nil:
		return c.failNoMember(n.at, in.class, n.text)
	case c.library.isLacking(n.text) || n.within != nil && n.within.parent == c.std && n.within != c.global:
		return c.unsupported(n.at, words.Phrase(n.text))
	case n.within == c.std:
		return c.failAt(n.at, noLibraryMember.With("std", n.text, suggestion(n.text, c.library.names)))
	}
	var known []string
	for ; in != nil && in != c.std; in = in.parent {
		known = append(known, in.publicNames()...)
	}
	return c.failAt(n.at, undeclared.With(n.text, suggestion(n.text, append(known, c.library.names...))))
}

func (c *checker) failNoMember(at int, of *class, member string) *tree.Expr {
	var known []string
	for in := of; in != nil; in = in.base {
		known = append(known, in.scope.publicNames()...)
	}
	if of.IsLibrary {
		known = slices.DeleteFunc(known, func(name string) bool { return !isPublic(name) })
		return c.failAt(at, noLibraryMember.With(of.typ.String(), member, suggestion(member, known)))
	}
	return c.failAt(at, noMember.With(of.typ.String(), member, suggestion(member, known)))
}

func suggestion(word string, known []string) words.Phrase {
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
