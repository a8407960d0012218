package check

import (
	"maps"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/spelling"
	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// These guess what a beginner meant, where the grammar's own complaint would mislead.

// shown is a token for a message. A literal has quotes of its own.
func shown(t *token.Token) string {
	if t.Kind == token.String || t.Kind == token.Character {
		return text.Printable(text.Shorten(t.Text, 40))
	}
	return words.Quote(t.Text)
}

func isOperand(t *token.Token) bool {
	return t.Kind == token.Identifier || t.Kind >= token.Number && t.Kind <= token.String
}

func (c *checker) failMissing(word string) {
	before, next := c.tokenAt(c.at-1), c.peek()
	areJoined := !next.StartsLine && isOperand(before) && isOperand(next)
	switch {
	case next.Text == ";" && next.Line == before.Line && next.Column == before.Column:
		c.fail(macroHasSemicolon)
	case areJoined && word == ";":
		c.fail(missingBetween.With(word, shown(before), shown(next)))
	case areJoined && (word == ")" || word == "}"): // that bracket does come, as all have been paired
		c.fail(missingBetween.With(",", shown(before), shown(next)))
	case word == ";" || next.StartsLine || c.atEnd():
		c.failAt(c.at-1, missingAfter.With(word, shown(before)))
	default:
		c.fail(missingBefore.With(word, shown(next)))
	}
}

var operatorsMeant = map[string]string{"=>": ">=", "=<": "<=", "===": "==", "!==": "!=", "<>": "!="}

func (c *checker) failNoValue() *tree.Expr {
	before, next := c.tokenAt(c.at-1), c.peek()
	switch written := before.Text + next.Text; {
	case operatorsMeant[written] != "":
		return c.fail(wrongOperator.With(written, operatorsMeant[written]))
	case written == "?:":
		return c.unsupported(c.at, shortChoice)
	case written == "=&&" || written == "{&&":
		return c.unsupported(c.at, labelAddresses)
	case written == "return}":
		c.need(";")
	case next.StartsLine && isClosing(next.Text):
		return c.failAt(c.at-1, lacksValue.With(shown(before)))
	}
	return c.failExpecting(aValue)
}

// checkDefinitionEnds is for after the brace that closes a class or an enum. The next line would seem to name its variables.
func (c *checker) checkDefinitionEnds() {
	word, after := c.word(), c.ahead(1)
	startsType := basicWords[word] || isClassKey(word) || c.isIdentifier() && (after.Kind == token.Identifier || after.Text == "<")
	startsOther := slices.Contains([]string{"enum", "typedef", "template", "using", "namespace"}, word)
	if c.atEnd() || c.peek().StartsLine && (startsType || startsOther) {
		c.failAt(c.at-1, definitionLacksSemicolon)
	}
}

var statementWords = setOf("for while do if else switch return")

// failNoDeclaration is for what stands outside any function, and starts with no type.
func (c *checker) failNoDeclaration() {
	after := c.wordAhead(1)
	isCall := c.isIdentifier() && after == "("
	isUse := c.isIdentifier() && (assignments[after] || slices.Contains([]string{"[", ".", "->", "<<", "++", "--"}, after) || c.ahead(1).IsGlued)
	switch {
	case c.is("{") && c.tokenAt(c.at-1).Text == ";" && c.tokenAt(c.at-2).Text == ")":
		c.failAt(c.at-1, semicolonBeforeBody)
	case isCall && c.tokenAt(c.closerOf(c.at+1)+1).Text == "{":
		c.fail(lacksResultType.With(c.peek().Text))
	case isCall || isUse || statementWords[c.word()]:
		c.fail(outsideFunction)
	case c.peek().Kind == token.Number && c.peek().StartsLine:
		c.fail(lineNumbers)
	case c.peek().Text == "import" || c.peek().Text == "export":
		c.unsupported(c.at, modules)
	}
}

// checkParameterHasType is for the start of a parameter.
func (c *checker) checkParameterHasType() {
	if after := c.wordAhead(1); c.isIdentifier() && (after == "," || after == ")") && c.lookup(c.peek().Text) == nil {
		c.fail(parameterLacksType.With(c.peek().Text))
	}
}

// isDefinedLater reports whether the name at a token is that of a function further down.
func (c *checker) isDefinedLater(at int) bool {
	if at < len(c.library.tokens) {
		return false
	}
	c.work += (len(c.tokens) - at) / 16
	for later := at + 1; later+1 < len(c.tokens); later++ {
		isNamed := c.tokens[later].Text == c.tokens[at].Text && c.tokens[later+1].Text == "("
		if isNamed && c.tokenAt(c.closerOf(later+1)+1).Text == "{" {
			return true
		}
	}
	return false
}

// commonWords are offered for a name that is unknown, before the library's names are.
var commonWords = strings.Fields(`int char void double float bool long unsigned const struct class return while for if else
	switch case break continue true false using namespace std`)

var wordsMeant = map[string]string{"elif": "else if", "elseif": "else if", "null": "NULL", "boolean": "bool", "_sleep": "Sleep"}

func (c *checker) failNoMain() *tree.Expr {
	names := slices.Sorted(maps.Keys(c.global.names))
	for _, name := range names {
		if e := c.global.names[name]; e.functions != nil && len(name) > 3 && name != "main" && spelling.Nearest(name, []string{"main"}) != "" {
			return c.failAt(int(e.functions[0].At), noMain.With(didYouMean.With("main")))
		}
	}
	return c.failAt(len(c.library.tokens), noMain.With(""))
}

// warnIfAssigns is for a test such as (a = 0), which nobody writes on purpose.
func (c *checker) warnIfAssigns(test *tree.Expr, start int) {
	if test.Op == tree.Assign && test.Y.Op == tree.Constant && c.tokenAt(start).Text != "(" && !c.inLibrary() {
		c.warnAt(start, testAssigns)
	}
}

// whyNoConversion is "" if the two types say it all.
func (c *checker) whyNoConversion(e *tree.Expr, to *tree.Type) words.Phrase {
	switch {
	case e.Type.Kind == tree.Void && callIn(e) != nil:
		return givesNothing.With(callIn(e).Function.Name)
	case to.Kind == tree.Reference && !e.IsPlace() && tree.Alike(e.Type, to.Element):
		return needsVariable.With(to.String())
	case e.Op == tree.Constant && c.tokenAt(c.placeOf(e)).Kind == token.Character && !to.IsArithmetic():
		return needsDoubleQuotes.With(to.String())
	case e.Op == tree.Text && to.IsCharacter():
		return needsSingleQuotes
	case c.inLibrary() && c.body != nil && c.body.class != nil && c.body.class.Name == "hash":
		return lacksHash.With(e.Type.Plain().String())
	}
	return ""
}

// whyNoOperator is "" if the two types say it all.
func (c *checker) whyNoOperator(operator string, left, right *tree.Expr) words.Phrase {
	isOwnClass := left.Type.Kind == tree.Record && !left.Type.Class.IsLibrary
	switch {
	case operator == "<<" && isLibraryClass(left.Type, "istream"), operator == ">>" && isLibraryClass(left.Type, "ostream"):
		return wrongArrows
	case left.Type.IsCharacter() && right.Op == tree.Text:
		return needsSingleQuotes
	case operator == "%" && (left.Type.IsFloating() || right.Type.IsFloating()):
		return remainderOfFraction
	case (operator == "<" || operator == ">") && c.inLibrary() && isOwnClass:
		return lacksOrder.With(left.Type.Plain().String(), operator)
	}
	return ""
}
