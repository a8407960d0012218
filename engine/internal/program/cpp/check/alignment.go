package check

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
)

var layoutWords = setOf("alignas aligned no_unique_address")

// layoutAttribute finds an attribute that would change the layout of a type, or gives nil.
// One on a variable is harmless: each variable starts a block, whose address suits any alignment.
func layoutAttribute(tokens []token.Token) *token.Token {
	isClass := []bool{false} // for each open brace
	var inHead, inAlias, followsClass bool
	for i := 0; i < len(tokens); i++ {
		if length := attributeLength(tokens[i:]); length > 0 {
			at := slices.IndexFunc(tokens[i:i+length], func(t token.Token) bool { return layoutWords[strings.Trim(t.Text, "_")] })
			if at >= 0 && (isClass[len(isClass)-1] || inAlias || followsClass) {
				return &tokens[i+at]
			}
			i += length - 1
			continue
		}
		word := tokens[i].Text
		followsClass = isClassKey(word) || word == "enum"
		switch {
		case isClassKey(word):
			inHead = true
		case word == "typedef" || word == "using":
			inAlias = true
		case word == "{":
			isClass, inHead = append(isClass, inHead), false
		case word == "}" && len(isClass) > 1:
			isClass, followsClass = isClass[:len(isClass)-1], isClass[len(isClass)-1]
		case word == ";":
			inHead, inAlias = false, inAlias && isClass[len(isClass)-1]
		case word == ")" || word == "=":
			inHead = false
		}
	}
	return nil
}
