package project

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
)

// code is a file without its comments and what "#if 0" hides. It is not compiled: a program with an error has files too.
type code struct {
	includes []include
	tokens   []token.Token // with each macro's body as a statement, and no other directive
}

type include struct {
	name     string
	isQuoted bool
}

func scan(text string) (c code) {
	hidden := 0 // how many conditions are open, from an "#if 0" on
	for tokens := token.Scan(lineEnds.Replace(text), 1); len(tokens) > 0; {
		end := 1
		for end < len(tokens) && !tokens[end].StartsLine {
			end++
		}
		line := tokens[:end]
		tokens = tokens[end:]
		directive := ""
		if line[0].Text == "#" && len(line) > 1 {
			directive = line[1].Text
		}
		switch {
		case hidden > 0 && strings.HasPrefix(directive, "if"), directive == "if" && token.Spell(line[2:]) == "0":
			hidden++
		case hidden > 0 && directive == "endif", hidden == 1 && strings.HasPrefix(directive, "el"):
			hidden--
		case hidden > 0:
		case directive == "":
			c.tokens = append(c.tokens, line...)
		case directive == "define" && len(line) > 3:
			c.tokens = append(append(c.tokens, line[3:]...), token.Token{Kind: token.Punctuation, Text: ";"})
		case (directive == "include" || directive == "import") && len(line) > 2:
			name, _, _ := strings.Cut(token.Spell(line[2:]), ">")
			c.includes = append(c.includes, include{name: strings.Trim(name, `<"; `), isQuoted: line[2].Kind == token.String})
		}
	}
	return c
}

func (c code) definesMain() bool {
	depth := 0
	isInHead := false // from the name to the end of its parameters
	for i, t := range c.tokens {
		switch t.Text {
		case "{":
			depth++
		case "}":
			depth--
		case "main", "wmain", "_tmain", "WinMain", "wWinMain":
			isInHead = depth <= 0 && textAt(c.tokens, i+1) == "(" && !slices.Contains([]string{"::", ".", "->"}, textAt(c.tokens, i-1))
		case ")":
			if isInHead && textAt(c.tokens, i+1) != ";" {
				return true
			}
			isInHead = false
		}
	}
	return false
}

func textAt(tokens []token.Token, i int) string {
	if i < 0 || i >= len(tokens) {
		return ""
	}
	return tokens[i].Text
}
