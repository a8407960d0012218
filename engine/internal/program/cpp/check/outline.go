package check

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
)

// outline is what can be told of a declaration without knowing any name in it.
type outline struct {
	name        string
	nameAt      int
	listAt      int  // the bracket of a function's parameters, or 0
	isQualified bool // its name follows ::
	isClass     bool
	isAlias     bool
	end         int
}

// skim outlines the declaration at a token, after any template header.
func skim(tokens []token.Token, closers []int32, start int) outline {
	o := outline{end: pastDeclaration(tokens, closers, start)}
	first := tokens[start].Text
	if (isClassKey(first) || first == "namespace" || first == "using" || first == "enum") && start+2 < o.end {
		nameAt := start + 1
		for nameAt+3 < o.end && tokens[nameAt+1].Text == "::" {
			nameAt += 2
		}
		after := tokens[nameAt+1].Text
		if after == "<" {
			after = tokens[pastAngles(tokens, closers, nameAt+1)].Text
		}
		if slices.Contains([]string{"{", ":", ";", "=", "final"}, after) {
			o.name, o.nameAt = tokens[nameAt].Text, nameAt
			o.isClass, o.isAlias = isClassKey(first), first == "using"
			return o
		}
	}
	for at := start; at+1 < o.end && tokens[at].Text != "="; {
		t := &tokens[at]
		next := max(int(closers[at]), at) + 1
		if t.Kind == token.Identifier && tokens[next].Text == "<" {
			next = pastAngles(tokens, closers, next)
		}
		name := t.Text
		isOperator := t.Kind == token.Keyword && name == "operator"
		if isOperator {
			const longest = 64
			for name += tokens[next].Text; len(name) < longest && next+1 < o.end && tokens[next+1].Text != "("; next++ {
				name += tokens[next+1].Text
			}
			next++
		}
		if next < o.end && (isOperator || t.Kind == token.Identifier) && strings.Contains("(=;{[", tokens[next].Text) {
			o.name, o.nameAt = name, at
			o.isQualified = at > start && tokens[at-1].Text == "::" || at > start+1 && tokens[at-1].Text == "~" && tokens[at-2].Text == "::"
			if tokens[next].Text == "(" {
				o.listAt = next
			}
			break
		}
		at = next
	}
	return o
}

func isClassKey(word string) bool { return word == "struct" || word == "class" || word == "union" }

func pastDeclaration(tokens []token.Token, closers []int32, at int) int {
	for tokens[at].Kind != token.End && !isClosing(tokens[at].Text) {
		word := tokens[at].Text
		at = max(int(closers[at]), at) + 1
		if word == ";" || word == "{" && !slices.Contains([]string{";", ",", "{"}, tokens[at].Text) {
			break
		}
	}
	return at
}

// outline skims the declaration at hand.
func (c *checker) outline() outline {
	if c.atEnd() {
		return outline{end: c.at}
	}
	o := skim(c.tokens, c.closers, c.at)
	c.spend((o.end - c.at) / 16)
	return o
}

// autosIn lists the parameters that are declared with auto, each of which makes its function a template.
func (c *checker) autosIn(listAt int) (parameters []templateParameter) {
	for at := listAt + 1; listAt > 0 && at < c.closerOf(listAt) && !c.inC(); at = c.closerOf(at) + 1 {
		if c.tokens[at].Text != "auto" {
			continue
		}
		after := at + 1
		for slices.Contains([]string{"&", "&&", "*", "const"}, c.tokens[after].Text) {
			after++
		}
		parameters = append(parameters, templateParameter{name: autoName(at), isPack: c.tokens[after].Text == "..."})
	}
	return parameters
}

func autoName(at int) string { return "auto " + strconv.Itoa(at) }
