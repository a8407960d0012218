package check

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

func (c *checker) startsBodyOrOldParameters(at int) bool {
	word := c.tokenAt(at).Text
	return word == "{" || c.inC() && (basicWords[word] || word == "struct" || word == "register")
}

// startsBareNames reports whether the list at hand is old C's, as in "gcd(a, b) long a, b; {".
func (c *checker) startsBareNames() bool {
	if !c.inC() || !c.is("(") || c.ahead(1).Kind != token.Identifier || c.wordAhead(2) != "," && c.wordAhead(2) != ")" {
		return false
	}
	first := c.lookup(c.ahead(1).Text)
	return (first == nil || first.typ == nil) && c.startsBodyOrOldParameters(c.closerOf(c.at)+1)
}

// oldParameters reads up to the body. A parameter that is given no type is an int.
func (c *checker) oldParameters(s *signature) {
	c.need("(")
	for isMore := true; isMore; isMore = c.accept(",") {
		p := parameter{at: c.at, typ: tree.Int.Type()}
		p.name = c.identifier()
		s.parameters = append(s.parameters, p)
	}
	c.need(")")
	for !c.is("{") && !c.atEnd() {
		t := c.neededType()
		for isMore := true; isMore; isMore = c.accept(",") {
			d := c.declarator(t, inList)
			c.spend(len(s.parameters))
			i := slices.IndexFunc(s.parameters, func(p parameter) bool { return p.name == d.name })
			if i < 0 || d.typ.Kind == tree.Void {
				c.failAt(d.at, undeclared.With(d.name, ""))
				return
			}
			s.parameters[i].typ = d.typ.Decayed()
		}
		c.need(";")
	}
}
