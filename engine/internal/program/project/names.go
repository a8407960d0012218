package project

import (
	"path"
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
)

// names are those of the files that a program may read.
type names struct {
	opensFiles bool
	patterns   map[pattern]bool
	literals   map[string]bool // spelt as keys
	redirected []string        // the base names that are given to freopen
}

// openers are the words of which a program needs one, in order to read a file.
var openers = strings.Fields("fopen fopen_s _wfopen _wfopen_s freopen freopen_s ifstream wifstream fstream wfstream O_RDONLY O_RDWR")

// expression is a string that is being put together, at one level of brackets.
type expression struct {
	pattern   pattern
	function  string // whose arguments the brackets hold
	inOperand bool   // the operand has its place in the pattern already
	isStream  bool   // << parts its operands, and + does not
}

// nameReader follows how a file's statements put strings together. It knows no variable: what is appended
// is taken to go on with the last string that had a literal.
type nameReader struct {
	*names
	tokens        []token.Token
	open          []expression
	last          pattern
	opens, writes bool // the statement does
}

// read takes in a file of code.
func (n *names) read(tokens []token.Token) {
	if n.patterns == nil {
		n.patterns, n.literals = map[pattern]bool{}, map[string]bool{}
	}
	r := nameReader{names: n, tokens: tokens, open: []expression{{}}}
	for i := range tokens {
		r.take(i)
	}
	r.finish(len(tokens))
}

func (r *nameReader) current() *expression { return &r.open[len(r.open)-1] }

func (r *nameReader) take(i int) {
	t, e := r.tokens[i], r.current()
	switch t.Kind {
	case token.String:
		r.takeLiteral(asKey(token.Unquote(t.Text)))
		return
	case token.Character:
		e.add(pattern(asKey(token.Unquote(t.Text))))
		return
	case token.Identifier, token.Number:
		r.opens = r.opens || slices.Contains(openers, t.Text) || t.Text == "open"
		r.opensFiles = r.opensFiles || slices.Contains(openers, t.Text)
		r.writes = r.writes || t.Text == "ofstream"
		if !e.inOperand {
			e.add(anyWord)
		}
		return
	}
	switch t.Text {
	case ".", "->", "::", "*", "/", "%", "-", "++", "--":
	case "+":
		e.inOperand = e.inOperand && e.isStream
	case "<<":
		if !e.isStream {
			e.pattern = "" // that was the stream
		}
		e.inOperand, e.isStream = false, true
	case "+=":
		*e = expression{pattern: r.last, function: e.function}
	case "(", "[":
		r.open = append(r.open, expression{function: textAt(r.tokens, i-1)})
	case ")", "]":
		r.closeBracket(i)
	case ";", "{", "}":
		r.finish(i)
		r.opens, r.writes = false, false
	default:
		r.finish(i)
	}
}

func (r *nameReader) takeLiteral(literal string) {
	e := r.current()
	r.literals[literal] = true
	e.add(withHoles(literal))
	if strings.HasPrefix(e.function, "freopen") {
		r.redirected = append(r.redirected, path.Base(literal))
	}
}

func (e *expression) add(piece pattern) {
	e.pattern = e.pattern.then(piece)
	e.inOperand = true
}

func (r *nameReader) closeBracket(i int) {
	if len(r.open) == 1 {
		return
	}
	inner := r.current()
	if slices.Contains([]string{"append", "strcat", "strcat_s"}, inner.function) {
		inner.pattern = r.last.then(inner.pattern)
	}
	value, function := inner.pattern, inner.function
	r.finish(i)
	r.open = r.open[:len(r.open)-1]
	switch outer := r.current(); {
	case !outer.inOperand && value.hasText():
		outer.add(value)
	case !outer.inOperand:
		outer.add(anyWord)
	case function == "to_string":
		outer.pattern = outer.pattern.withoutLastWord().then(anyNumber)
	case slices.Contains([]string{"string", "wstring", "TEXT", "_T"}, function):
		outer.pattern = outer.pattern.withoutLastWord().then(value)
	}
}

// finish ends the expression that stands before a token.
func (r *nameReader) finish(i int) {
	e := r.current()
	p := e.pattern
	*e = expression{function: e.function}
	if !p.hasText() {
		return
	}
	r.last = p
	// What a file held before it is written over is nobody's business.
	mode := textAt(r.tokens, i+1)
	isWritten := r.writes || r.opens && textAt(r.tokens, i) == "," && (strings.HasPrefix(mode, `"w`) || mode == `"a"`)
	if !isWritten && (p.looksLikeFile() || r.opens && !p.hasHoles()) {
		for _, form := range p.relativeForms() {
			r.patterns[form] = true
		}
	}
}

// has reports whether the program names a file, by the way to it from where the program runs.
func (n *names) has(way string) bool {
	if !n.opensFiles {
		return false
	}
	for p := range n.patterns {
		if p.matches(way, n.literals) {
			return true
		}
	}
	return false
}

// hasBaseName is for a file whose folder is not known.
func (n *names) hasBaseName(name string) bool {
	if !n.opensFiles {
		return false
	}
	for p := range n.patterns {
		if pattern(path.Base(string(p))).matches(name, n.literals) {
			return true
		}
	}
	return false
}
