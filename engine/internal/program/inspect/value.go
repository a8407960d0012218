package inspect

import (
	"cmp"
	"strconv"
	"strings"
)

// Kind is the type of a value, as far as a picture cares.
type Kind uint8

// The kinds.
const (
	Unset     Kind = iota // never given a value
	Null                  // a reference or pointer to nothing
	Bool                  // Number is 0 or 1
	Integer               // Number; Text, if it is not written in plain digits
	Real                  // Text; also a whole number that is too long for Number
	Symbol                // Text: a character, an enum's name, or anything else that is only a word
	Opaque                // Text names the type of something that cannot be looked into
	String                // Text; Object has its characters
	Inline                // Object is a tuple or a struct that is held by value
	Reference             // Object
	Pointer               // to the cell of Object whose index is Number, which may be past its end; Text, if it goes by more than that
)

// Value is what a cell holds.
type Value struct {
	Kind   Kind
	Number int
	Text   string
	Object Object
}

// Int is a whole number as a value.
func Int(n int) Value { return Value{Kind: Integer, Number: n} }

// IsScalar reports whether a value has no cells that a view could draw, but for a text's characters.
func (v Value) IsScalar() bool { return v.Kind != Inline && v.Kind != Reference }

// Float is a number's value.
func (v Value) Float() (f float64, isNumber bool) {
	if v.Kind == Real {
		f, err := strconv.ParseFloat(v.Text, 64)
		return f, err == nil
	}
	return float64(v.Number), v.Kind == Integer
}

// String writes a value briefly. For one that is no object, it also tells it from others.
func (v Value) String() string { return v.Brief(nil) }

// Brief is String with a say in how each scalar is written: spell may return "" to leave it alone.
func (v Value) Brief(spell func(Value) string) string { return v.brief(spell, 0) }

func (v Value) brief(spell func(Value) string, depth int) string {
	const deepest, mostItems = 3, 8
	if v.Kind == Pointer {
		return cmp.Or(v.Text, "&["+strconv.Itoa(v.Number)+"]")
	}
	if v.IsScalar() {
		return v.scalar(spell)
	}
	if v.Text != "" { // an array that holds a text
		return v.Text
	}
	o := v.Object
	if o.Shape() == Record && v.Kind == Reference {
		return o.Type() + "(" + Label(o) + ")"
	}
	var items []string
	for i := range o.Len() {
		if i == mostItems || depth == deepest {
			items = append(items, "…")
			break
		}
		item := o.At(i).brief(spell, depth+1)
		if o.Shape() == Map {
			item = o.Key(i).brief(spell, depth+1) + ": " + item
		}
		items = append(items, item)
	}
	switch list := strings.Join(items, ", "); {
	case v.Kind == Inline:
		return "(" + list + ")"
	case o.Shape() == Sequence:
		return "[" + list + "]"
	default:
		return "{" + list + "}"
	}
}

func (v Value) scalar(spell func(Value) string) string {
	if spell != nil {
		if s := spell(v); s != "" {
			return s
		}
	}
	if v.Kind == Integer && v.Text == "" {
		return strconv.Itoa(v.Number)
	}
	return v.Text
}

// Label is what a record goes by: its first field that is a number or a word.
func Label(record Object) string {
	for i := range record.Len() {
		if field := record.At(i); field.Kind >= Integer && field.Kind <= String && field.Kind != Opaque {
			return field.String()
		}
	}
	return ""
}

// Visible is a value for a sentence: in quotes if it is empty, or if a space at its edge would be lost.
func Visible(value string) string {
	if value == "" || strings.TrimSpace(value) != value {
		return `"` + value + `"`
	}
	return value
}
