package engine

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs"
)

// Lab describes one lab, in English.
type Lab struct {
	Name, Summary string
	Options       []Option
	Formats       []string // that Figure.Export takes
}

// Option describes one option, in English.
type Option struct {
	Name, Help string
	Values     string // what it takes, for people to read
	Default    string // "" if it has none, or if that is a whole example
	Boolean    bool   // its name alone means true
	File       bool   // its text is mostly kept in a file
	Common     bool   // every lab takes it
}

// Labs lists the labs, each with its own options and then the common ones.
func Labs() []Lab {
	var all []Lab
	for _, l := range labs.All() {
		described := Lab{Name: l.Name, Summary: l.Summary.English(), Formats: slices.Clone(l.Formats)}
		for _, name := range l.OptionNames() {
			described.Options = append(described.Options, describe(l.Option(name)))
		}
		all = append(all, described)
	}
	return all
}

func describe(o *lab.Option) Option {
	option := Option{
		Name:    o.Name,
		Help:    o.Help.English(),
		Default: o.Default,
		Values:  "text",
		Boolean: o.Type == lab.Boolean,
		File:    o.File,
		Common:  lab.IsCommon(o.Name),
	}
	switch {
	case o.Type == lab.Document:
		option.Default = ""
	case o.Type == lab.Boolean:
		option.Values = "true, false"
	case o.Type == lab.Choice:
		option.Values = strings.Join(o.ChoiceNames(), ", ")
	case o.Type == lab.Decimal && o.Min != o.Max:
		option.Values = text.Decimal(o.Min) + " to " + text.Decimal(o.Max)
	case o.Type == lab.Integer && o.Min != o.Max && o.Max != lab.End:
		option.Values = strconv.Itoa(o.Min) + " to " + strconv.Itoa(o.Max)
	case o.Type != lab.Line:
		option.Values = string(o.Type)
	}
	return option
}
