package preprocess

import (
	"cmp"
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
)

// condition is an #if that has not met its #endif.
type condition struct {
	at       *token.Token
	isOn     bool
	isSolved bool // no later branch may be taken
}

type conditions []condition

func (c conditions) isSkipping() bool { return len(c) > 0 && !c[len(c)-1].isOn }

// conditional carries out a directive if it is of the family of #if, and reports whether it is.
func (p *preprocessor) conditional(open *conditions, line []token.Token) bool {
	name := &line[0]
	switch name.Text {
	case "if", "ifdef", "ifndef":
		*open = append(*open, condition{at: name, isSolved: open.isSkipping()})
	case "elif", "else", "endif":
	default:
		return false
	}
	switch last := len(*open) - 1; {
	case last < 0:
		p.fail(name, lacksIf.With(name.Text))
	case name.Text == "endif":
		*open = (*open)[:last]
	default:
		top := &(*open)[last]
		top.isOn = !top.isSolved && p.holds(name, line[1:])
		top.isSolved = top.isSolved || top.isOn
	}
	return true
}

func (p *preprocessor) holds(directive *token.Token, line []token.Token) bool {
	switch {
	case directive.Text == "else":
		return true
	case len(line) == 0:
		p.fail(directive, badCondition)
		return false
	case directive.Text == "ifdef" || directive.Text == "ifndef":
		return p.isDefined(line[0].Text) == (directive.Text == "ifdef")
	}
	e := evaluator{preprocessor: p, directive: directive, rest: p.expand(nil, p.withoutDefined(line))}
	value := e.choice()
	if len(e.rest) > 0 {
		p.fail(directive, badCondition)
	}
	return value != 0
}

// withoutDefined puts a number for each defined(NAME), before NAME can be expanded.
func (p *preprocessor) withoutDefined(line []token.Token) (out []token.Token) {
	for i := 0; i < len(line); i++ {
		t := line[i]
		if t.Text == "defined" && i+1 < len(line) {
			i++
			name := line[i].Text
			if name == "(" && i+2 < len(line) {
				name = line[i+1].Text
				i += 2
			}
			t.Kind = token.Number
			t.Text = strconv.FormatInt(truth(p.isDefined(name)), 10)
		}
		out = append(out, t)
	}
	return out
}

func truth(is bool) int64 {
	if is {
		return 1
	}
	return 0
}

type evaluator struct {
	*preprocessor
	directive *token.Token
	rest      []token.Token
}

func (e *evaluator) accept(text string) bool {
	if len(e.rest) == 0 || e.rest[0].Text != text {
		return false
	}
	e.rest = e.rest[1:]
	return true
}

func (e *evaluator) need(text string) {
	if !e.accept(text) {
		e.fail(e.directive, badCondition)
	}
}

func (e *evaluator) choice() (value int64) {
	if e.descend(e.directive) {
		value = e.binary(1)
	}
	if e.failure == nil && e.accept("?") {
		first := e.choice()
		e.need(":")
		if second := e.choice(); value == 0 {
			value = second
		} else {
			value = first
		}
	}
	e.depth--
	return value
}

func (e *evaluator) binary(least int) int64 {
	left := e.unary()
	for len(e.rest) > 0 && e.failure == nil && token.Precedence(e.rest[0].Text) >= least {
		operator := e.rest[0].Text
		e.rest = e.rest[1:]
		left = apply(operator, left, e.binary(token.Precedence(operator)+1))
	}
	return left
}

func apply(operator string, a, b int64) int64 {
	if b == 0 && (operator == "/" || operator == "%") {
		return 0
	}
	divisor := cmp.Or(b, 1)
	return map[string]int64{
		"||": truth(a != 0 || b != 0), "&&": truth(a != 0 && b != 0),
		"|": a | b, "^": a ^ b, "&": a & b,
		"==": truth(a == b), "!=": truth(a != b),
		"<": truth(a < b), "<=": truth(a <= b), ">": truth(a > b), ">=": truth(a >= b),
		"<<": a << (b & 63), ">>": a >> (b & 63),
		"+": a + b, "-": a - b, "*": a * b, "/": a / divisor, "%": a % divisor,
	}[operator]
}

func (e *evaluator) unary() (value int64) {
	switch {
	case !e.descend(e.directive):
	case e.accept("!"):
		value = truth(e.unary() == 0)
	case e.accept("-"):
		value = -e.unary()
	case e.accept("~"):
		value = ^e.unary()
	case e.accept("+"):
		value = e.unary()
	case e.accept("("):
		value = e.choice()
		e.need(")")
	default:
		value = e.primary()
	}
	e.depth--
	return value
}

func (e *evaluator) primary() int64 {
	if len(e.rest) > 0 {
		t := e.rest[0]
		e.rest = e.rest[1:]
		if n, ok := token.ParseInteger(t.Text); ok {
			return int64(n.Value)
		}
		if t.Kind == token.Character && len(token.Unquote(t.Text)) == 1 {
			return int64(token.Unquote(t.Text)[0])
		}
		if t.Kind == token.Identifier {
			return truth(t.Text == "true")
		}
	}
	e.fail(e.directive, badCondition)
	return 0
}
