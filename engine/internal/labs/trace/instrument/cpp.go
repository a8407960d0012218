package instrument

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/labs/trace/helpers"
)

func rewriteCpp(s source) (Rewritten, *words.Problem) {
	original := s.text()
	tokens, directives := tokenize(original)
	if i := matchBrackets(tokens); i >= 0 {
		return Rewritten{}, s.problem(tokens[i].line, unmatched.With(words.Quote(tokens[i].text)))
	}
	p := &parser{
		code:      tokens,
		types:     knownTypes(),
		macros:    map[string]macro{},
		called:    map[string]bool{},
		variables: map[int]*variable{},
		functions: map[int]*function{},
		named:     map[string]*function{},
		prefixes:  make([]string, len(tokens)),
		suffixes:  make([]string, len(tokens)),
	}
	for _, d := range slices.Concat(directives, directives) { // twice, as a macro may use a later one
		p.learnMacro(d)
	}
	p.byHand = p.has(0, len(tokens), "Traced SG_WATCH SG_CALL SG_RESULT") && (s.mentions("stepgrid") || s.mentions("SG_"))
	original, includesHelper := withoutHelpersInclude(original, s, directives)
	wantsAll := p.byHand || includesHelper
	p.file()
	switch {
	case p.tooDeep > 0:
		return Rewritten{}, s.problem(p.tooDeep, nestedDeeply.With(maxDepth))
	case !p.has(0, len(tokens), mainNames):
		return Rewritten{}, s.problem(0, noMain)
	}
	p.findRecursion()
	p.choose()
	p.writing = true
	if !wantsAll {
		p.avoidClashes(s, directives)
	}
	p.file()

	var out strings.Builder
	out.WriteString(leadingDirectives(s, directives))
	if p.has(0, len(tokens), "signal raise kill") {
		out.WriteString("#define SG_NO_SIGNALS\n") // <csignal> would take these names
	}
	out.WriteString(cppHelper(wantsAll))
	out.WriteString("\nconst bool sg_source[] = {\n")
	for _, line := range s.lines {
		out.WriteString("  sg_code(" + quoteCpp(line) + "),\n")
	}
	out.WriteString("};\n#line 1\n")
	done := 0
	for i, t := range tokens {
		for _, part := range [...]string{original[done:t.start], p.prefixes[i], t.text, p.suffixes[i]} {
			writeApart(&out, part)
		}
		done = t.start + len(t.text)
	}
	out.WriteString(original[done:])
	return Rewritten{FileName: "traced.cpp", Text: out.String(), Traced: p.traced, Skipped: p.skipped()}, nil
}

// cppHelper is the whole helper, or else all of it but the part for tracing by hand.
func cppHelper(whole bool) string {
	if whole {
		return helpers.Cpp
	}
	core, _, _ := strings.Cut(helpers.Cpp, "// Tracing by hand.")
	return core + "#endif\n"
}

func (s source) includesHelper(d code) bool {
	return d.at(1) == "include" && strings.Contains(s.lines[d[0].line-1], "stepgrid.h")
}

// withoutHelpersInclude makes it a comment of the same length, as the tokens know their offsets.
func withoutHelpersInclude(original string, s source, directives [][]token) (rest string, found bool) {
	for _, d := range directives {
		if s.includesHelper(d) {
			original = original[:d[0].start] + "//" + original[d[0].start+2:]
			found = true
		}
	}
	return original, found
}

// leadingDirectives are those that work only before the first header, and so must stand above the helper.
func leadingDirectives(s source, directives [][]token) string {
	var lines strings.Builder
	included := false
	for _, d := range directives {
		verb := code(d).at(1)
		operand := code(d).at(2)
		setsUpLibrary := !included && verb == "define" && len(d) == 3 && operand[0] == '_'
		if !s.includesHelper(d) && (setsUpLibrary || among(operand, `"stdafx.h" "pch.h"`)) {
			lines.WriteString(s.lines[d[0].line-1] + "\n")
		}
		included = included || verb == "include" || strings.HasPrefix(verb, "if")
	}
	return lines.String()
}

// writeApart keeps an addition from running into the word beside it, as in else++n.
func writeApart(out *strings.Builder, part string) {
	written := out.String()
	if part != "" && isInWord(part[0]) && isInWord(written[len(written)-1]) {
		out.WriteByte(' ')
	}
	out.WriteString(part)
}

func quoteCpp(line string) string {
	const longest = 500 // far below Visual Studio's limit for a literal
	line = text.Shorten(text.ShortenPaths(line, text.IsPrivateInCode), longest)
	if line != "" && line[len(line)-1] >= 0x80 {
		line += " " // read as CP949, the last byte would swallow the quote
	}
	for _, special := range []string{`\`, `"`, "?"} {
		line = strings.ReplaceAll(line, special, `\`+special)
	}
	return `"` + line + `"`
}

// avoidClashes renames the globals of a solution that does without <iostream>.
// The helper's headers bring it names such as time, left and max.
func (p *parser) avoidClashes(s source, directives [][]token) {
	if s.mentions("<iostream>") || s.mentions("stdc++.h") {
		return
	}
	skip := map[string]bool{}
	for _, run := range append(directives, p.code) {
		if code(run).at(1) == "include" && run[0].start > p.code[0].start {
			return
		}
		for i, t := range run {
			_, isMacro := p.macros[t.text]
			skip[t.text] = skip[t.text] || isMacro || among(code(run).at(i-1), ". -> ::")
		}
	}
	renames := ""
	ownLibrary := !slices.ContainsFunc([]string{"math", "stdlib", "time.h", "<algorithm>"}, s.mentions)
	for i, t := range p.code {
		v := p.variables[i]
		isGlobal := v != nil && v.owner == nil && p.at(i+1) != "(" && len(t.text) > 1 && t.text == strings.ToLower(t.text)
		replacesLibrary := ownLibrary && p.named[t.text] != nil && among(t.text, "abs div rand random time clock atoi")
		if !skip[t.text] && (isGlobal || replacesLibrary) {
			renames = renames + "\n#define " + t.text + " sg_own_" + t.text
			skip[t.text] = true
		}
	}
	if renames != "" {
		p.before(0, renames+"\n#line "+strconv.Itoa(p.code[0].line)+"\n")
	}
}
