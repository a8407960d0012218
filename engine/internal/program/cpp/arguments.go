package cpp

import (
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// arguments reads those of a judge's function, and writes them as the library's _argument wants them.
type arguments struct {
	text    string
	at      int
	out     []byte
	name    string // of the parameter at hand
	problem *words.Problem
}

// Input is what the program is given to read. For a judge's function that is its arguments, if they suit.
func (p *Program) Input(input string) (string, *words.Problem) {
	if !p.Source.IsSolution {
		return input, nil
	}
	a := arguments{text: input}
	for _, parameter := range p.Source.Arguments {
		a.name = parameter.Name
		a.skip(", \t\n|")
		if rest, isNamed := strings.CutPrefix(a.rest(), a.name); isNamed && strings.HasPrefix(strings.TrimLeft(rest, " "), "=") { // as LeetCode writes it
			a.at += len(a.name)
			a.skip(" =")
		}
		if a.rest() == "" {
			a.fail(lacksArgument.With(p.Source.Entry.Name, a.name, example(parameter.Type)))
		}
		a.value(parameter.Type)
	}
	if a.skip(", \t\n|"); a.rest() != "" {
		a.fail(extraArgument.With(p.Source.Entry.Name, len(p.Source.Arguments), a.found()))
	}
	return string(a.out), a.problem
}

func (a *arguments) rest() string { return a.text[a.at:] }

func (a *arguments) skip(blanks string) {
	a.at = len(a.text) - len(strings.TrimLeft(a.rest(), blanks+"\r\u00a0"))
}

func (a *arguments) found() string {
	line, _, _ := strings.Cut(a.rest(), "\n")
	return words.Quote(line)
}

func (a *arguments) fail(cause words.Phrase) {
	if a.problem == nil {
		a.problem = words.BadLine(strings.Count(strings.TrimRight(a.text[:min(a.at+1, len(a.text))], "\n"), "\n")+1, cause)
	}
	a.at = len(a.text)
}

// itemOf is what an array or a vector holds, or nil for anything else.
func itemOf(t *tree.Type) *tree.Type {
	switch {
	case t.Kind == tree.Pointer && t.Element.Kind != tree.Char:
		return t.Element
	case t.Kind == tree.Record && t.Class.Name == "vector":
		return t.Class.Arguments[0]
	}
	return nil
}

func example(t *tree.Type) string {
	switch {
	case itemOf(t) != nil:
		return "[" + example(itemOf(t)) + ", …]"
	case t.Kind == tree.Bool:
		return "true"
	case t.Kind == tree.Char:
		return `"a"`
	case t.IsArithmetic():
		return "3"
	}
	return `"abc"`
}

func (a *arguments) failExpecting(t *tree.Type) {
	a.fail(wrongArgument.With(a.name, t.String(), example(t), a.found()))
}

func (a *arguments) value(t *tree.Type) {
	a.skip(" \t\n")
	start := a.at
	switch {
	case itemOf(t) != nil:
		a.list(t)
	case t.Kind == tree.Char:
		if s, isText := a.quoted(); isText && len(s) == 1 {
			a.out = append(strconv.AppendInt(a.out, int64(int8(s[0])), 10), ' ')
		} else {
			a.at = start
			a.failExpecting(t)
		}
	case t.IsArithmetic():
		a.number(t)
	default:
		if s, isText := a.quoted(); isText {
			a.out = append(a.out, strconv.Itoa(len(s))+":"+s...)
		} else {
			a.failExpecting(t)
		}
	}
}

func (a *arguments) list(t *tree.Type) {
	if !strings.HasPrefix(a.rest(), "[") && !strings.HasPrefix(a.rest(), "{") {
		a.failExpecting(t)
		return
	}
	a.at++
	before, count := a.out, 0
	a.out = nil
	for a.skip(" \t\n"); a.problem == nil && !strings.HasPrefix(a.rest(), "]") && !strings.HasPrefix(a.rest(), "}"); count++ {
		if a.rest() == "" {
			a.fail(openList.With(a.name))
		}
		a.value(itemOf(t))
		a.skip(", \t\n")
	}
	a.at = min(a.at+1, len(a.text))
	a.out = append(append(before, strconv.Itoa(count)+":"...), a.out...)
}

func (a *arguments) number(t *tree.Type) {
	length := strings.IndexAny(a.rest(), ",]} \t\r\n|\u00a0")
	if length < 0 {
		length = len(a.rest())
	}
	word := strings.ToLower(a.rest()[:length])
	n, err := strconv.ParseInt(word, 10, 64)
	switch {
	case t.Kind == tree.Bool && (word == "true" || word == "false"):
		word, err = map[string]string{"true": "1", "false": "0"}[word], nil
	case t.IsFloating() && strings.Trim(word, "0123456789+-.e") == "":
		_, err = strconv.ParseFloat(word, 64)
	case t.Kind.Wrap(n) != n || t.Kind == tree.Bool && n>>1 != 0:
		err = strconv.ErrRange
	}
	if err != nil {
		a.failExpecting(t)
		return
	}
	a.at += length
	a.out = append(a.out, word+" "...)
}

// quoted reads a text in any of the quotes that a page may have given it.
func (a *arguments) quoted() (text string, ok bool) {
	for _, quotes := range [...][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"‘", "’"}} {
		rest, opens := strings.CutPrefix(a.rest(), quotes[0])
		for i := 0; opens && i < len(rest) && rest[i] != '\n'; i++ {
			if strings.HasPrefix(rest[i:], quotes[1]) {
				a.at += len(quotes[0]) + i + len(quotes[1])
				return token.Unquote(`"` + rest[:i] + `"`), true
			}
			if rest[i] == '\\' {
				i++
			}
		}
	}
	return "", false
}
