package preprocess

import (
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
)

// The library's macros work with no #include, as posts leave those out. But a program that has includes, and not
// the header of INT_MAX, may test for that name or declare it. So such a macro is only lent to it.

// lend reads the library's "#pragma from HEADER, …", which holds for the macros that follow.
func (p *preprocessor) lend(line []token.Token) {
	p.lenders = nil
	for rest := line; len(rest) > 0; {
		end := slices.IndexFunc(rest, func(t token.Token) bool { return t.Text == "," })
		if end < 0 {
			end = len(rest)
		}
		p.lenders = append(p.lenders, token.Spell(rest[:end]))
		rest = rest[min(end+1, len(rest)):]
	}
}

func (p *preprocessor) isLent(m *macro) bool {
	isIncluded := p.Headers["bits/stdc++.h"] || slices.ContainsFunc(m.headers, func(name string) bool { return p.Headers[name] })
	return m.headers != nil && !isIncluded
}

// isDefined answers #ifdef.
func (p *preprocessor) isDefined(name string) bool {
	m := p.macros[name]
	return m != nil && (!p.isLent(m) || len(p.Headers) == 0)
}

// isDeclared reports whether the program takes a lent name for its own, from the tokens on either side of it.
func (p *preprocessor) isDeclared(m *macro, before []token.Token, after *token.Token) bool {
	return p.isLent(m) && (after != nil && after.Text == "=" || m.isFunction && len(before) > 0 && before[len(before)-1].Text == "void")
}

// noteAssert follows NDEBUG, as it stands where the header of assert is included.
func (p *preprocessor) noteAssert(header string) {
	if !slices.Contains(p.assertion.headers, header) && header != "bits/stdc++.h" {
		return
	}
	chosen := *p.assertion
	if p.macros["NDEBUG"] != nil {
		chosen.body = token.Scan("((void)0)", 0)
	}
	p.macros["assert"] = &chosen
}

// meansMacro reports whether min or max is the macro of windows.h. MinGW has none in C++, so a program that
// uses the name in a way that the macro would break is taken for one of those.
func (p *preprocessor) meansMacro(name string, before []token.Token, r reader) bool {
	var last token.Token
	if len(before) > 0 {
		last = before[len(before)-1]
	}
	isDeclared := last.Kind == token.Identifier && !slices.Contains([]string{"return", "else", "case", "do"}, last.Text)
	rest := r[len(r)-1].tokens
	if isCall := len(rest) > 2 && rest[0].Text == "("; !isCall || rest[1].Text == ")" || rest[1].Text == "{" {
		return false
	}
	if isDeclared || p.macros["NOMINMAX"] != nil {
		delete(p.macros, name)
		return false
	}
	return last.Text != "::" && last.Text != "." && last.Text != "->"
}
