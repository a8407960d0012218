package rules

import (
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// typed starts the text of an object's value, in which quotes make a string and # a reference.
// In a table's value they are only characters. No user's text holds it, since it is not valid UTF-8.
const typed = "\xff"

func referenceTo(o *object) int { return -2*o.block - 1 }

func (t *Trace) decode(packed int) inspect.Value {
	const mostDecoded = 1 << 14
	switch {
	case packed&1 == 0:
		return inspect.Int(packed / 2)
	case packed < 0:
		return inspect.Value{Kind: inspect.Reference, Object: t.objects[-packed/2]}
	}
	value, isKnown := t.decoded[packed]
	if !isKnown {
		s, isTyped := strings.CutPrefix(t.texts.unpack(packed), typed)
		value = t.parse(s, isTyped, 0)
		if len(t.decoded) == mostDecoded {
			clear(t.decoded)
		}
		t.decoded[packed] = value
	}
	return value
}

// parse keeps a value's text as it is written, but for the quotes of a typed string.
func (t *Trace) parse(s string, isTyped bool, depth int) inspect.Value {
	const deepest = 8
	value := inspect.Value{Kind: inspect.Symbol, Text: s}
	switch {
	case s == "":
		value.Kind = inspect.Unset
	case isPlainNumber(s):
		value.Kind = inspect.Integer
		value.Number, _ = strconv.Atoi(s)
	case s == "true" || s == "True":
		value.Kind = inspect.Bool
		value.Number = 1
	case s == "false" || s == "False":
		value.Kind = inspect.Bool
	case s == "None" || s == "null":
		value.Kind = inspect.Null
	case s[0] == '(' && depth < deepest && tokenLength(s) == len(s) && strings.HasSuffix(s, ")"):
		value.Kind = inspect.Inline
		value.Object = t.parseTuple(s[1:len(s)-1], isTyped, depth)
	case isTyped && s[0] == '"':
		value.Kind = inspect.String
		value.Text = unquote(s)
		value.Object = &characters{text: value.Text}
	case isTyped && s[0] == '<':
		value.Kind = inspect.Opaque
	case isTyped && t.numberedObject(s) != nil:
		return inspect.Value{Kind: inspect.Reference, Object: t.numberedObject(s)}
	case isReal(s):
		value.Kind = inspect.Real
	}
	return value
}

func isReal(s string) bool {
	digits := strings.TrimPrefix(s, "-")
	return digits == "inf" || digits != "" && digits[0] >= '0' && digits[0] <= '9' && strings.Trim(digits, "0123456789.e+-") == ""
}

func unquote(s string) string {
	if unquoted, err := strconv.Unquote(s); err == nil {
		return strings.ToValidUTF8(unquoted, "?")
	}
	return strings.Trim(s, `"`)
}

func (t *Trace) parseTuple(items string, isTyped bool, depth int) inspect.Object {
	tuple := &inspect.Cells{}
	for items = afterSpaces(items); items != ""; items = afterSpaces(items) {
		length := tokenLength(items)
		if comma := strings.IndexByte(items[length:], ','); comma >= 0 {
			length += comma
		} else {
			length = len(items)
		}
		tuple.Values = append(tuple.Values, t.parse(strings.TrimSpace(items[:length]), isTyped, depth+1))
		items = strings.TrimPrefix(items[length:], ",")
	}
	return tuple
}

// tokenLength is that of the string or the tuple that s starts with: 0 if it starts with neither, or never closes it.
func tokenLength(s string) int {
	if s[0] != '"' && s[0] != '(' {
		return 0
	}
	depth := 0
	inString := false
	for i := 0; i < len(s); i++ {
		switch c := s[i]; {
		case inString && c == '\\':
			i++
		case c == '"':
			inString = !inString
		case !inString && c == '(':
			depth++
		case !inString && c == ')':
			depth--
		}
		if depth == 0 && !inString {
			return i + 1
		}
	}
	return 0
}

// numberedObject is the one that a word such as #3 names, or nil.
func (t *Trace) numberedObject(word string) *object {
	digits, isNumbered := strings.CutPrefix(word, "#")
	if !isNumbered {
		return nil
	}
	number, err := strconv.Atoi(digits)
	if err != nil || number < 1 || number > len(t.numbered) {
		return nil
	}
	return t.numbered[number-1]
}

// characters are those of a string, which is cut up only when one is asked for.
type characters struct {
	inspect.Cells
	text  string
	runes []rune
}

func (c *characters) Len() int {
	if c.runes == nil {
		c.runes = []rune(c.text)
	}
	return len(c.runes)
}

func (c *characters) At(index int) inspect.Value {
	c.Len()
	return inspect.Value{Kind: inspect.Symbol, Text: string(c.runes[index])}
}

// parseTest reads what the reader has checked: a spelling and a value, and perhaps a sign and another two.
func (t *Trace) parseTest(packed int) *inspect.Test {
	var parts [5]inspect.Value
	r := reader{rest: t.texts.unpack(packed)}
	for i := 0; !r.atEnd(); i++ {
		parts[i] = t.parse(r.token(), true, 0)
	}
	return &inspect.Test{
		Left:  inspect.Operand{Spelling: parts[0].String(), Value: parts[1]},
		Sign:  parts[2].Text,
		Right: inspect.Operand{Spelling: parts[3].String(), Value: parts[4]},
	}
}
