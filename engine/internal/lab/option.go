package lab

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/stepgrid/stepgrid/engine/internal/text"
	"github.com/stepgrid/stepgrid/engine/internal/words"
)

// Type is the kind of value that an option takes.
type Type string

// The types.
const (
	Choice   Type = "choice"
	Integer  Type = "integer"
	Decimal  Type = "decimal"
	Boolean  Type = "boolean"
	Line     Type = "line"     // a short text
	Document Type = "document" // text of any length, which may come from a file
)

// MaxText is the longest value of a Document, in bytes.
const MaxText = 64 << 20

// Option declares one setting of a scene.
type Option struct {
	Name        string
	Type        Type
	Default     string
	Label, Help words.Phrase
	Hint        string // a value to show in an empty field
	Choices     []Item
	Many        bool // several choices, with commas
	Min, Max    int  // both 0 for no limits; thousandths for a Decimal

	// Check, if set, refuses values that the type allows.
	Check func(value string) (cause words.Phrase, ok bool)

	// Makes, if set, gives the editor things to take away, which it shows under the option's field.
	Makes func(value string) []Widget

	// Clears names the options that would override this one, and so go back to their defaults when the reader gives it this value.
	Clears func(before Scene, value string) []string

	Yields    bool // goes back to its default, where it would refuse the reader's edit of another option
	File      bool // a Document that is mostly kept in a file, so that the command takes its name too
	Generates bool // has no effect once an input is given
	View      bool // changes how the run looks and not what it does, so the reader keeps their step
	Unlisted  bool // set from the figure itself, so the editor has no field for it
}

// Setting gives an option a value, or with Unset returns it to its default.
type Setting struct {
	Name, Value string
	Unset       bool
}

// Set is the setting of one option.
func Set(name, value string) Setting { return Setting{Name: name, Value: value} }

// ChoiceNames lists the values of a Choice.
func (o *Option) ChoiceNames() []string {
	names := make([]string, len(o.Choices))
	for i, choice := range o.Choices {
		names[i] = choice.Value
	}
	return names
}

// read checks a value and returns its one spelling.
func (o *Option) read(value string) (string, *words.Problem) {
	value, cause, ok := o.readType(value)
	if ok && o.Check != nil && value != "" {
		cause, ok = o.Check(value)
	}
	if !ok {
		return "", &words.Problem{Option: o.Name, Cause: cause, Usage: o.Type != Document}
	}
	return value, nil
}

func (o *Option) readType(value string) (string, words.Phrase, bool) {
	longest := text.MaxLine
	if o.Type == Document {
		longest = MaxText
	}
	if len(value) > longest {
		return "", tooLong.With(longest >> 20), false
	}
	if o.Type == Document {
		if !utf8.ValidString(value) { // far quicker than mending a text that needs none
			value = strings.ToValidUTF8(value, "\ufffd")
		}
		return value, "", true
	}
	value = strings.TrimSpace(strings.ToValidUTF8(value, "\ufffd"))
	if o.Type != Line {
		value = keyword(value)
	}
	switch {
	case o.Type == Boolean && (value == "" || value == o.Name):
		return "true", "", true
	case o.Type == Boolean:
		return value, notBoolean.With(words.Quote(value)), value == "true" || value == "false"
	case o.Type == Line || value == "":
		return value, "", true
	case o.Type == Choice:
		return o.readChoice(value)
	}
	return o.readNumber(value)
}

func (o *Option) readChoice(value string) (string, words.Phrase, bool) {
	chosen := []string{value}
	if o.Many {
		chosen = strings.Fields(strings.ReplaceAll(value, ",", " "))
	}
	for _, name := range chosen {
		if IndexOf(o.Choices, name) < 0 {
			return "", notChoice.With(words.Quote(name), words.Advise(name, o.ChoiceNames())), false
		}
	}
	return strings.Join(chosen, ","), "", true
}

func (o *Option) readNumber(value string) (string, words.Phrase, bool) {
	n, ok := text.Integer(value)
	write, wrong := strconv.Itoa, notInteger
	if o.Type == Decimal {
		n, ok = text.Thousandths(value)
		write, wrong = text.Decimal, notNumber
	}
	if !ok {
		return "", wrong.With(words.Quote(value)), false
	}
	if o.Min != o.Max && (n < o.Min || n > o.Max) {
		return "", outOfRange.With(write(n), write(o.Min), write(o.Max)), false
	}
	return write(n), "", true
}

// keyword is a name or number as it was meant. Blog editors curl the quotes of
// an attribute, which leaves them in its value.
func keyword(value string) string { return text.Lower(strings.Trim(value, " “”‘’")) }
