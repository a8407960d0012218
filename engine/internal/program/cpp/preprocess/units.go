package preprocess

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
)

// A compiler takes each source file by itself, and here they become one text. So what is private to a file must be kept from the others.

// includedSources finds the source files that another includes, and that are therefore not compiled by themselves.
func includedSources(files []File) map[string]bool {
	if len(files) == 1 {
		return nil
	}
	included := map[string]bool{}
	for _, file := range files {
		for line := range strings.Lines(file.Text) {
			if rest, isDirective := strings.CutPrefix(strings.TrimSpace(line), "#include"); isDirective {
				name, _, _ := strings.Cut(strings.TrimLeft(rest, ` "`), `"`)
				included[BaseName(name)] = BaseName(name) != BaseName(file.Name)
			}
		}
	}
	return included
}

// processUnit takes a source file with its headers. Its own macros end with it.
func (p *preprocessor) processUnit(file File) {
	first := len(p.Tokens)
	p.hidden = map[string]*macro{}
	p.process(token.Scan(file.Text, file.FirstLine), file)
	if len(p.files) == 1 {
		return
	}
	for name, before := range p.hidden {
		if p.macros[name] = before; before == nil {
			delete(p.macros, name)
		}
	}
	p.units = append(p.units, unit{file, first, len(p.Tokens)})
}

// A unit is the tokens of a source file and of the headers that it is the first to include.
type unit struct {
	file     File
	from, to int
}

// keepApart renames what a file declares for itself alone, if another file declares that name too: count becomes count_2.
func (p *preprocessor) keepApart() {
	declared := make([]map[string]bool, len(p.units))
	counts := map[string]int{}
	for i, u := range p.units {
		declared[i] = p.namesOf(u)
		for name := range declared[i] {
			counts[name]++
		}
	}
	for i, u := range slices.Backward(p.units) {
		renamed := map[string]string{}
		for name, isPrivate := range declared[i] {
			if isPrivate && counts[name] > 1 {
				renamed[name] = name + "_" + strconv.Itoa(i+1)
				counts[name]--
			}
		}
		for at := u.from; at < u.to && len(renamed) > 0; at++ {
			t := &p.Tokens[at]
			isMember := at > 0 && (p.Tokens[at-1].Text == "." || p.Tokens[at-1].Text == "->")
			if name := renamed[t.Text]; name != "" && !isMember && p.isOwn(u, t) {
				t.Text = name
			}
		}
	}
}

func (p *preprocessor) isOwn(u unit, t *token.Token) bool {
	return FileAt(p.files, int(t.Line)).Name == u.file.Name
}

// namesOf finds the variables and functions that a unit declares outside all brackets, and says which are private to its source file.
func (p *preprocessor) namesOf(u unit) map[string]bool {
	names := map[string]bool{}
	tokens := p.Tokens[u.from:u.to]
	depth := 0
	var isStatic, isConst, isExtern, inValue bool
	for i := 1; i < len(tokens)-1; i++ {
		t, before, after := &tokens[i], tokens[i-1].Text, tokens[i+1].Text
		switch before {
		case "(", "[", "{":
			depth++
		case ")", "]", "}":
			depth--
		}
		if depth != 0 {
			continue
		}
		switch before {
		case ";", "}":
			isStatic, isConst, isExtern, inValue = false, false, false, false
		case "static":
			isStatic = true
		case "const", "constexpr":
			isConst = true
		case "*":
			isConst = isConst && inValue // only what it points to is const
		case "extern":
			isExtern = true
		case "=", ",":
			inValue = before == "="
		}
		if t.Kind == token.Identifier && !inValue && before != "::" && len(after) == 1 && strings.Contains("=;,[({", after) {
			isPrivate := isStatic || isConst && !isExtern && after != "("
			names[t.Text] = names[t.Text] || isPrivate && p.isOwn(u, t)
		}
	}
	return names
}
