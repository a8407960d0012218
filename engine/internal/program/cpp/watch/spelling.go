package watch

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/compile"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// noted is the value that a piece of the step's code has had.
type noted struct {
	*compile.Note
	value inspect.Value
}

// filling says which operands are written as their values. Subscripts always are.
type filling uint8

const (
	nothingElse filling = iota
	namesToo
	everything
)

// spell writes some code with values filled in, and with spaces round its operators.
func (w *watcher) spell(span token.Span, fills filling) string {
	const mostTokens = 80
	tokens := w.program.Source.Tokens
	var out strings.Builder
	wasOperand := false
	for at := span.From; at < min(span.To, span.From+mostTokens); at++ {
		t := &tokens[at]
		text := t.Text
		isOperand := t.Kind != token.Punctuation || text == ")" || text == "]"
		if value, end := w.valueFrom(at, span, fills); end > at+1 || end > at && t.Kind != token.Character {
			text, at, isOperand = value, end-1, true
			if strings.HasPrefix(text, "-") && strings.HasSuffix(strings.TrimSuffix(out.String(), " "), "-") {
				text = "(" + text + ")"
			}
		} else if t.IsGlued {
			text, at = ">>", at+1
		}
		switch {
		case !isOperand && wasOperand && (token.Precedence(text) > 0 || text == "?" || text == ":" || text == "="):
			text = " " + text + " "
		case text == ",":
			text = ", "
		case isOperand && wasOperand && t.FollowsSpace && t.Kind != token.Punctuation:
			text = " " + text
		}
		out.WriteString(text)
		wasOperand = isOperand || wasOperand && (text == "++" || text == "--")
	}
	return out.String()
}

// valueFrom finds the longest piece that starts at a token and is to be written as its value.
func (w *watcher) valueFrom(at int32, within token.Span, fills filling) (value string, end int32) {
	for span, n := range w.noted {
		isFilled := n.Kind == compile.Subscript && span != within || !n.IsSum && (fills == everything || fills == namesToo && (n.IsName || w.isMemberOfName(span)))
		if span.From == at && span.To <= within.To && span.To > end && isFilled && n.value.Kind != inspect.Reference && n.value.Kind != inspect.Pointer {
			value, end = n.value.String(), span.To
			if n.value.Kind == inspect.String {
				value = `"` + shortened(value) + `"`
			} else if n.Type.Kind == tree.Char && n.value.Kind == inspect.Symbol {
				value = "'" + value + "'"
			}
		}
	}
	return value, end
}

// isMemberOfName reports whether some code is as next.first is.
func (w *watcher) isMemberOfName(span token.Span) bool {
	tokens := w.program.Source.Tokens[span.From:span.To]
	return len(tokens) == 3 && tokens[1].Text == "."
}

// formula says how a value came about, as in "dp[2] + 1 = 4 + 1". A survey needs to know only that there is one.
func (w *watcher) formula(n *compile.Note, old uint64) string {
	if !w.inFull {
		return "a + b"
	}
	if n.Sign != "" {
		w.update = n
		return w.valueFor(n, old).String() + " " + n.Sign + " "
	}
	named, worked := w.spell(n.Span, namesToo), w.spell(n.Span, everything)
	if named == worked || w.followsReturn { // the arguments of a call that has ended are not known
		return worked
	}
	return named + " = " + worked
}

// finishFormula adds the operand of += or its like, which was not known yet.
func (w *watcher) finishFormula(step *inspect.Step) {
	n := w.update
	if w.update = nil; n == nil || !strings.HasSuffix(step.Formula, " ") {
		return
	}
	switch operand, isNoted := w.noted[n.Span]; {
	case n.Span.To == 0:
		step.Formula += "1"
	case isNoted && operand.IsSum:
		step.Formula += "(" + w.spell(n.Span, everything) + ")"
	case isNoted:
		step.Formula += operand.value.String()
	default:
		step.Formula = ""
	}
}

var (
	anyTest   = &inspect.Test{}
	opposites = map[string]string{"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
)

func (w *watcher) test(n *compile.Note, outcome uint64) *inspect.Test {
	if !w.inFull {
		return anyTest
	}
	if looked := w.lookup(); looked != nil {
		return looked
	}
	left, hasLeft := w.operand(n.Left)
	right, hasRight := w.operand(n.Right)
	switch {
	case n.Sign == "empty" && hasLeft && left.Value.Kind == inspect.Reference:
		left.Value.Object = inspect.Copy(left.Value.Object, 1) // it may have changed by the time that this is told
		return &inspect.Test{Left: left}
	case !hasLeft || !hasRight:
		return &inspect.Test{Left: inspect.Operand{Spelling: w.spell(n.Span, nothingElse), Value: w.valueFor(n, outcome)}}
	case outcome == 0:
		return &inspect.Test{Left: left, Sign: opposites[n.Sign], Right: right}
	}
	return &inspect.Test{Left: left, Sign: n.Sign, Right: right}
}

// lookup is the test for m.count(key) and m.find(key) != m.end(), which is whether the key is there.
func (w *watcher) lookup() *inspect.Test {
	if w.looked.To == 0 || len(w.step.Touches) == 0 {
		return nil
	}
	container := inspect.Operand{Spelling: w.spell(w.looked, nothingElse)}
	w.looked = token.Span{}
	last := w.step.Touches[len(w.step.Touches)-1]
	test := &inspect.Test{Left: inspect.Operand{Value: last.Key}, Sign: "in", Right: container}
	switch shape := last.Object.Shape(); {
	case shape != inspect.Map && shape != inspect.Set:
		return nil
	case last.Use == inspect.Missing:
		test.Sign = "!in"
	}
	return test
}

func (w *watcher) operand(span token.Span) (inspect.Operand, bool) {
	n, isNoted := w.noted[span]
	if !isNoted {
		return inspect.Operand{}, false
	}
	fills := nothingElse
	if n.IsSum || n.Constant != nil && w.program.Source.Tokens[span.To-1].Kind != token.Identifier {
		fills = namesToo
	}
	operand := inspect.Operand{Spelling: w.spell(span, fills), Value: n.value}
	if n.Constant != nil && (fills == namesToo || n.value.Kind == inspect.Null) || n.value.Kind == inspect.Symbol && strings.HasSuffix(operand.Spelling, "::"+n.value.Text) {
		operand.Spelling = n.value.String()
	}
	return operand, true
}

func shortened(s string) string {
	const longest = 16
	return text.Shorten(s, longest)
}
