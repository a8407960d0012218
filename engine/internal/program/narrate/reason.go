package narrate

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// rank says how well an operand can be a sentence's subject: a cell is best, then a name, a sum and a plain value.
func rank(operand inspect.Operand) int {
	spelling := operand.Spelling
	switch {
	case isPlain(operand):
		return 0
	case isSum(operand):
		return 1
	case strings.ContainsAny(spelling, "[."):
		return 3
	}
	return 2
}

func isPlain(operand inspect.Operand) bool {
	isEnd := operand.Value.Text == "end()" && strings.HasSuffix(operand.Spelling, ".end()")
	return operand.Spelling == "" || isEnd || strings.Trim(operand.Spelling, `"`) == strings.TrimSpace(operand.Value.String())
}

func isSum(operand inspect.Operand) bool {
	inside, _, _ := strings.Cut(operand.Spelling, "(")
	return strings.Contains(inside, " ") || strings.HasPrefix(operand.Spelling, "(")
}

var mirrors = strings.NewReplacer("<", ">", ">", "<")

// subjectOf turns a test so that its subject is at the left.
func subjectOf(test *inspect.Test) inspect.Test {
	if test.Sign != "" && !strings.HasSuffix(test.Sign, "in") && rank(test.Right) > rank(test.Left) {
		return inspect.Test{Left: test.Right, Sign: mirrors.Replace(test.Sign), Right: test.Left}
	}
	return *test
}

// operand writes one with its value. A sum may go without, where the sentence ends with that.
func (n Narrator) operand(operand inspect.Operand, isResultSaid bool) string {
	switch {
	case isPlain(operand):
		return n.value(operand.Value)
	case isSum(operand) && isResultSaid:
		return n.spelt(operand.Spelling)
	}
	return n.spelt(operand.Spelling) + " = " + n.value(operand.Value)
}

// fact says what a test has found.
func (n Narrator) fact(found *inspect.Test, isResultSaid bool) words.Phrase {
	test := subjectOf(found)
	subject, value := words.Phrase(n.spelt(test.Left.Spelling)), n.value(test.Left.Value)
	if isPlain(test.Left) {
		subject = theValue
	}
	other := n.operand(test.Right, isResultSaid)
	container := test.Left.Value.Object
	switch test.Sign {
	case "in":
		return isIn.With(value, n.spelt(test.Right.Spelling))
	case "!in":
		return isNotIn.With(value, n.spelt(test.Right.Spelling))
	case "<":
		return isLess.With(subject, value, other)
	case "<=":
		return isAtMost.With(subject, value, other)
	case ">":
		return isMore.With(subject, value, other)
	case ">=":
		return isAtLeast.With(subject, value, other)
	case "!=":
		if isPlain(test.Right) {
			return isNot.With(subject, value, other)
		}
		return differs.With(subject, value, other)
	case "==":
		if !isPlain(test.Right) {
			return isSame.With(subject, value, n.spelt(test.Right.Spelling))
		}
	}
	switch {
	case test.Sign != "" || test.Left.Value.Kind != inspect.Reference || container.Shape() == inspect.Record:
		return is.With(subject, value)
	case container.Len() == 0:
		return isEmpty.With(subject)
	}
	return isNotEmpty.With(subject)
}
