package preprocess

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
)

type macro struct {
	parameters  []string
	body        []token.Token
	headers     []string // that define it, if it is the library's and not every header does
	isFunction  bool
	isVariadic  bool
	isExpanding bool

	isWindowsMinMax bool
}

func (p *preprocessor) define(directive *token.Token, line []token.Token) {
	if len(line) == 0 || line[0].Kind != token.Identifier {
		p.fail(directive, lacksMacroName)
		return
	}
	m := &macro{body: line[1:]}
	m.isFunction = len(m.body) > 0 && m.body[0].Text == "(" && !m.body[0].FollowsSpace
	if m.isFunction {
		end := slices.IndexFunc(m.body, func(t token.Token) bool { return t.Text == ")" })
		if end < 0 {
			p.fail(&line[0], openArguments.With(line[0].Text))
			return
		}
		m.readParameters(m.body[:end])
		m.body = m.body[end+1:]
	}
	if len(m.parameters) > token.MaxArguments {
		p.fail(&line[0], TooManyArguments.With(token.MaxArguments))
	}
	m.headers = p.lenders
	m.isWindowsMinMax = p.assertion == nil && (line[0].Text == "min" || line[0].Text == "max")
	if p.hidden != nil && p.depth == 0 {
		if _, isKept := p.hidden[line[0].Text]; !isKept {
			p.hidden[line[0].Text] = p.macros[line[0].Text]
		}
	}
	p.macros[line[0].Text] = m
}

func (m *macro) readParameters(list []token.Token) {
	for i, t := range list {
		m.isVariadic = m.isVariadic || t.Text == "..."
		if t.Kind == token.Identifier {
			m.parameters = append(m.parameters, t.Text)
		} else if t.Text == "..." && list[i-1].Kind != token.Identifier {
			m.parameters = append(m.parameters, "__VA_ARGS__")
		}
	}
}

// A layer is tokens that wait to be read: the source's, or over them a macro's.
type layer struct {
	tokens []token.Token
	of     *macro
}

type reader []layer

// peek finds the next token, or nil. A macro may be used again once its own tokens have been read.
func (r *reader) peek() *token.Token {
	for len(*r) > 0 {
		top := (*r)[len(*r)-1]
		if len(top.tokens) > 0 {
			return &top.tokens[0]
		}
		if top.of != nil {
			top.of.isExpanding = false
		}
		*r = (*r)[:len(*r)-1]
	}
	return nil
}

// next is the coming token of the top layer, or nil. Unlike peek, it ends no macro.
func (r reader) next() *token.Token {
	if top := r[len(r)-1]; len(top.tokens) > 0 {
		return &top.tokens[0]
	}
	return nil
}

// take is for after a peek that has found a token.
func (r reader) take() token.Token {
	top := &r[len(r)-1]
	t := top.tokens[0]
	top.tokens = top.tokens[1:]
	return t
}

// expand appends tokens, with their macros replaced.
func (p *preprocessor) expand(out, tokens []token.Token) []token.Token {
	r := reader{{tokens: tokens}}
	for r.peek() != nil && p.failure == nil {
		t := r.take()
		var m *macro
		if t.Kind == token.Identifier && !t.IsSpent {
			m = p.macros[t.Text]
		}
		if m != nil && m.headers != nil && !m.isExpanding && p.isDeclared(m, out, r.next()) {
			delete(p.macros, t.Text)
			m = nil
		}
		if m != nil && m.isWindowsMinMax && !p.meansMacro(t.Text, out, r) {
			m = nil
		}
		switch {
		case m == nil:
			t = p.builtIn(t)
			out = append(out, t)
		case m.isExpanding:
			t.IsSpent = true
			out = append(out, t)
		case m.isFunction && (r.peek() == nil || r.peek().Text != "("):
			out = append(out, t)
		default:
			body := p.substitute(m, &t, p.readArguments(&r, m, &t))
			m.isExpanding = true
			r = append(r, layer{body, m})
		}
		p.chargeText(&t, t.Text)
	}
	return out
}

func (p *preprocessor) builtIn(t token.Token) token.Token {
	if t.Text != "__LINE__" && t.Text != "__FILE__" {
		return t
	}
	file := FileAt(p.files, int(t.Line))
	if t.Text == "__LINE__" {
		t.Kind = token.Number
		t.Text = strconv.Itoa(int(t.Line) - file.FirstLine + 1)
	} else {
		t.Kind = token.String
		t.Text = strconv.Quote(file.Name)
	}
	return t
}

// FileAt finds the file that has a line of the whole source.
func FileAt(files []File, line int) File {
	after, _ := slices.BinarySearchFunc(files, line+1, func(f File, line int) int { return f.FirstLine - line })
	return files[max(after-1, 0)]
}

func (p *preprocessor) readArguments(r *reader, m *macro, name *token.Token) [][]token.Token {
	if !m.isFunction {
		return nil
	}
	r.take()
	arguments := [][]token.Token{nil}
	for depth := 0; ; {
		if r.peek() == nil {
			p.fail(name, openArguments.With(name.Text))
			break
		}
		t := r.take()
		p.charge(name, 1)
		p.chargeText(name, t.Text)
		if t.Text == ")" && depth == 0 {
			break
		}
		if t.Text == "," && depth == 0 && (!m.isVariadic || len(arguments) < len(m.parameters)) {
			arguments = append(arguments, nil)
			continue
		}
		switch t.Text {
		case "(":
			depth++
		case ")":
			depth--
		}
		arguments[len(arguments)-1] = append(arguments[len(arguments)-1], t)
	}
	if m.isVariadic && len(arguments) == len(m.parameters)-1 {
		arguments = append(arguments, nil)
	}
	if len(arguments) != len(m.parameters) && (len(arguments) > 1 || arguments[0] != nil || len(m.parameters) > 0) {
		p.fail(name, wrongArguments.With(name.Text, len(m.parameters), len(arguments)))
	}
	return arguments
}

// bodyFor keeps what __VA_OPT__ has in its brackets only if there are arguments for the dots.
func (m *macro) bodyFor(arguments [][]token.Token) (body []token.Token) {
	isOption := func(t token.Token) bool { return t.Text == "__VA_OPT__" }
	if !m.isVariadic || len(arguments) == 0 || !slices.ContainsFunc(m.body, isOption) {
		return m.body
	}
	isKept, depth := len(arguments[len(arguments)-1]) > 0, 0
	for i := 0; i < len(m.body); i++ {
		t := m.body[i]
		switch {
		case depth == 0 && isOption(t):
			depth = 1
			i++ // its bracket
			continue
		case depth > 0 && t.Text == "(":
			depth++
		case depth > 0 && t.Text == ")":
			if depth--; depth == 0 {
				continue
			}
		}
		if depth == 0 || isKept {
			body = append(body, t)
		}
	}
	return body
}

func (p *preprocessor) substitute(m *macro, name *token.Token, arguments [][]token.Token) (out []token.Token) {
	body := m.bodyFor(arguments)
	textAt := func(i int) string {
		if i < 0 || i >= len(body) {
			return ""
		}
		return body[i].Text
	}
	canPaste := false // the piece before is not empty
	for i := 0; i < len(body) && p.failure == nil; i++ {
		t := body[i]
		t.Line, t.Column, t.Width = name.Line, name.Column, name.Width
		isPasted := textAt(i-1) == "##"
		piece := []token.Token{t}
		switch parameter := slices.Index(m.parameters, t.Text); {
		case t.Text == "##":
			p.charge(name, 1)
			continue
		case t.Text == "#" && slices.Contains(m.parameters, textAt(i+1)):
			i++
			piece[0].Kind = token.String
			piece[0].Text = p.stringOf(name, arguments[slices.Index(m.parameters, textAt(i))])
		case parameter >= 0 && (isPasted || textAt(i+1) == "##"):
			piece = slices.Clone(arguments[parameter])
		case parameter >= 0:
			if p.descend(name) {
				piece = p.expand(nil, arguments[parameter])
			}
			p.depth--
		}
		p.charge(name, 1+len(piece)+len(m.parameters)/16)
		p.chargeText(name, t.Text)
		if len(piece) > 0 {
			piece[0].FollowsSpace = t.FollowsSpace
		}
		if isPasted && canPaste {
			out = p.paste(out, piece)
		} else {
			out = append(out, piece...)
			canPaste = len(piece) > 0
		}
	}
	if len(out) > 0 {
		out[0].FollowsSpace = name.FollowsSpace
	}
	return out
}

var escaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

func (p *preprocessor) stringOf(name *token.Token, argument []token.Token) string {
	spelt := escaper.Replace(token.Spell(argument))
	p.chargeText(name, spelt)
	return `"` + spelt + `"`
}

func (p *preprocessor) paste(out, piece []token.Token) []token.Token {
	if len(out) == 0 {
		return piece
	}
	last := &out[len(out)-1]
	switch {
	case last.Text == "," && len(piece) == 0:
		return out[:len(out)-1] // GCC drops the comma before no arguments
	case last.Text == "," || len(piece) == 0:
		return append(out, piece...)
	}
	joined := token.Scan(last.Text+piece[0].Text, 1)
	p.charge(last, (len(last.Text)+len(piece[0].Text))/4)
	if len(joined) != 1 {
		p.fail(last, cannotPaste.With(words.Quote(last.Text), words.Quote(piece[0].Text)))
		return out
	}
	last.Kind, last.Text, last.IsSpent = joined[0].Kind, joined[0].Text, false
	return append(out, piece[1:]...)
}
