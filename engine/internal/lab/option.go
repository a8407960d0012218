package lab

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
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

// TheSteps stands in DependsOn for every option that decides what the steps of a run are.
const TheSteps = "*"

// Option declares one setting of a scene.
type Option struct {
	Name        string
	Type        Type
	Default     string
	Label, Help words.Phrase
	Hint        string // a value to show in an empty field
	Choices     []Item
	Many        bool // several choices, with commas; or a Line that is a list, whose field takes lines
	Min, Max    int  // both 0 for no limits; thousandths for a Decimal

	// Check, if set, refuses values that the type allows.
	Check func(value string) (cause words.Phrase, ok bool)

	// InLines, if set, rewrites the shorthand in which a Document may be given on one line.
	InLines func(value string) string

	// Outputs, if set, gives the editor things to take away, which it shows under the option's field.
	Outputs func(value string) []Widget

	// Unwrap, if set, finds a Document in the text that it came with. Its reader then sees nothing else.
	Unwrap func(value string) (text.Body, *words.Problem)

	// Code, if set, says that a Document is the program that the lab runs. A lab has at most one.
	Code *Code

	// DependsOn names the options that a value of this one is made for. When one of them changes, the
	// player drops the value, unless the same change gives it anew.
	DependsOn []string

	// Lasting keeps a value while a document that it depends on is only amended, by typing or drawing,
	// and still accepts it. It goes when that document is replaced.
	Lasting bool

	// Log marks a Document whose moves add whole lines at its end, so they can be added to a draft of it too.
	Log bool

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

// Unset is the settings that return options to their defaults.
func Unset(names ...string) []Setting {
	settings := make([]Setting, len(names))
	for i, name := range names {
		settings[i] = Setting{Name: name, Unset: true}
	}
	return settings
}

// ChoiceNames lists the values of a Choice.
func (o *Option) ChoiceNames() []string {
	names := make([]string, len(o.Choices))
	for i, choice := range o.Choices {
		names[i] = choice.Value
	}
	return names
}

// NoneChosen is the problem with emptying a list of choices, which would only bring its default back.
func (o *Option) NoneChosen(s Setting) *words.Problem {
	if o.Type != Choice || !o.Many || o.Default == "" || s.Unset || s.Value != "" {
		return nil
	}
	return o.refuse(chooseOne)
}

// read checks a value against its type, and returns its one spelling.
func (o *Option) read(value string) (string, *words.Problem) {
	value, cause, ok := o.readType(value)
	if !ok {
		return "", o.refuse(cause)
	}
	return value, nil
}

func (o *Option) check(value string) *words.Problem {
	if o.Check == nil || value == "" {
		return nil
	}
	if cause, ok := o.Check(value); !ok {
		return o.refuse(cause)
	}
	return nil
}

func (o *Option) refuse(cause words.Phrase) *words.Problem {
	return &words.Problem{Option: o.Name, Cause: cause, Usage: o.Type != Document}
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
		if o.InLines != nil {
			value = o.InLines(value)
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
	n, err := strconv.Atoi(value)
	ok := err == nil
	write := strconv.Itoa
	wrong := notInteger
	if o.Type == Decimal {
		n, ok = text.Thousandths(value)
		write = text.Decimal
		wrong = notNumber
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
func keyword(value string) string { return strings.ToLower(strings.Trim(value, " “”‘’")) }
