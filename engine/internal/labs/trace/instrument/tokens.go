package instrument

import "strings"

// token is a word, literal or operator of C++.
type token struct {
	text        string
	start, line int
	match       int  // a bracket's partner
	directed    bool // a directive stands just before it
}

// tokenize splits C++ into tokens and directives, and drops the comments.
func tokenize(code string) (tokens []token, directives [][]token) {
	line := 1
	inDirective := false
	directed := false
	for at := 0; at < len(code); {
		t := token{text: code[at : at+tokenLength(code[at:])], start: at, line: line, directed: directed}
		at += len(t.text)
		line += strings.Count(t.text, "\n")
		switch {
		case t.text == "\n":
			inDirective = false
		case t.text[0] <= ' ' || t.text[0] == '\\' || strings.HasPrefix(t.text, "//") || strings.HasPrefix(t.text, "/*"):
		case inDirective:
			directives[len(directives)-1] = append(directives[len(directives)-1], t)
		case t.text == "#":
			directives = append(directives, []token{t})
			inDirective = true
			directed = true
		default:
			tokens = append(tokens, t)
			directed = false
		}
	}
	return tokens, directives
}

func tokenLength(s string) int {
	through := func(from int, end string) int {
		if at := strings.Index(s[from:], end); at >= 0 {
			return from + at + len(end)
		}
		return len(s)
	}
	n := 1
	switch {
	case strings.HasPrefix(s, "/*"):
		return through(2, "*/")
	case strings.HasPrefix(s, "//") || s[0] == '"' || s[0] == '\'':
		for ; n < len(s) && s[n] != '\n'; n++ {
			if s[n] == s[0] && s[0] != '/' {
				return n + 1
			}
			if s[n] == '\\' && n+1 < len(s) && (s[0] != '/' || s[n+1] == '\n') {
				n++
			}
		}
	case isLetter(s[0]) || isDigit(s[0]):
		for n < len(s) && (isLetter(s[n]) || isDigit(s[n]) || isDigit(s[0]) && (s[n] == '\'' || s[n] == '.')) {
			n++
		}
		if among(s[:n], "R LR uR UR u8R") && strings.HasPrefix(s[n:], `"`) {
			open := through(n, "(")
			return through(open, ")"+strings.TrimSuffix(s[n+1:open], "(")+`"`)
		}
	case strings.HasPrefix(s, "<<=") || strings.HasPrefix(s, ">>="):
		return 3
	case len(s) > 1 && s[0] > ' ' && among(s[:2], "\\\n :: -> ++ -- << >> <= >= == != && || += -= *= /= %= &= |= ^="):
		return 2
	}
	return n
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func isLetter(c byte) bool {
	return c|0x20 >= 'a' && c|0x20 <= 'z' || c == '_' || c == '$' || c >= 0x80
}

func isInWord(c byte) bool { return isLetter(c) || isDigit(c) }

// isName reports whether a token can name a variable, a function or a type.
func isName(s string) bool {
	const keywords = "return if else for while do switch case default break continue goto new delete throw try catch " +
		"sizeof operator using typedef namespace template not and or xor"
	return s != "" && isLetter(s[0]) && !strings.Contains(s, `"`) && !among(s, keywords)
}

// matchBrackets pairs the brackets, and returns the first that has no partner, or -1.
func matchBrackets(tokens []token) int {
	var open []int
	for i, t := range tokens {
		last := len(open) - 1
		switch {
		case among(t.text, "( [ {"):
			open = append(open, i)
		case !among(t.text, ") ] }"):
		case last < 0:
			return i
		case !among(tokens[open[last]].text+t.text, "() [] {}"):
			return open[last]
		default:
			tokens[open[last]].match = i
			open = open[:last]
		}
	}
	if len(open) > 0 {
		return open[len(open)-1]
	}
	return -1
}

// code is a run of tokens whose brackets are matched.
type code []token

func (c code) at(i int) string {
	if i < 0 || i >= len(c) {
		return ""
	}
	return c[i].text
}

// skip steps over a token, or over all that it opens.
func (c code) skip(i int) int {
	if i < len(c) && c[i].match > i {
		return c[i].match + 1
	}
	return i + 1
}

// find is the first of some tokens that is outside brackets, or else where the enclosing bracket closes.
func (c code) find(i int, wanted string) int {
	for i < len(c) && !among(c.at(i), wanted) && !among(c.at(i), ") ] }") {
		i = c.skip(i)
	}
	return min(i, len(c))
}

// has reports whether any of some tokens is in a range.
func (c code) has(from, to int, wanted string) bool {
	for ; from < to; from++ {
		if among(c.at(from), wanted) {
			return true
		}
	}
	return false
}

// skipAngles steps over the template arguments at i, if they are such.
func (c code) skipAngles(i int) int {
	const longest = 100
	if c.at(i) != "<" {
		return i
	}
	depth := 0
	for j := i; j < i+longest && !among(c.at(j), "; ) ] } && ||"); j = c.skip(j) {
		switch c.at(j) {
		case "<":
			depth++
		case ">", ">>":
			depth -= len(c.at(j))
			if depth <= 0 {
				return j + 1
			}
		}
	}
	return i
}
