package lab

import (
	"maps"
	"slices"
	"strconv"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// FormatVersion is the version of links and saved work that this engine writes.
const FormatVersion = "2"

// Elsewhere names the labs that this build leaves to other modules, so that it can still suggest them for a misspelt name.
var Elsewhere []string

// Scene is a lab with checked values for its options. It decides the result.
type Scene struct {
	Lab    *Lab
	values map[string]stored
}

// stored is a value as it was given, so that reading does not copy it; or, once a move is made, as bytes, so that adding does not.
type stored struct {
	given string
	moved []byte
}

func (v stored) text() string { return v.given + string(v.moved) }

// NewScene finds the lab that the setting "lab" names and checks the other
// settings against it. Names that it does not know are returned.
func NewScene(labs []*Lab, settings []Setting) (scene Scene, unknown []string, problem *words.Problem) {
	name := ""
	version := FormatVersion
	var rest []Setting
	for _, s := range settings {
		switch {
		case s.Name == "lab":
			name = s.Value
		case s.Name != "v":
			rest = append(rest, s)
		case s.Value == FormatVersion || s.Value == firstVersion:
			version = s.Value
		default:
			return scene, nil, &words.Problem{Cause: newerFormat.With(words.Quote(s.Value))}
		}
	}
	names := make([]string, len(labs))
	for i, l := range labs {
		names[i] = l.Name
		if l.Name != keyword(name) {
			continue
		}
		if version == firstVersion {
			return fromFirstVersion(l, rest)
		}
		return Scene{Lab: l}.With(rest)
	}
	names = append(names, Elsewhere...)
	cause := unknownLab.With(words.Quote(name), words.Advise(name, names))
	if name == "" {
		cause = noLab.With(words.Advise(name, names))
	}
	return scene, nil, &words.Problem{Cause: cause, Usage: true}
}

// NewStrictScene is NewScene, to which a name that it does not know is a problem.
func NewStrictScene(labs []*Lab, settings []Setting) (Scene, *words.Problem) {
	scene, unknown, problem := NewScene(labs, settings)
	if len(unknown) > 0 {
		problem = scene.Lab.UnknownOption(unknown[0])
	}
	return scene, problem
}

// SettingsOf lists options in the order of their names, and then the lab.
func SettingsOf(labName string, options map[string]string) []Setting {
	var settings []Setting
	for _, name := range slices.Sorted(maps.Keys(options)) {
		settings = append(settings, Set(name, options[name]))
	}
	return append(settings, Set("lab", labName))
}

// With returns a copy of the scene with settings applied, and the names that it does not know.
func (s Scene) With(settings []Setting) (changed Scene, unknown []string, problem *words.Problem) {
	return s.with(settings, true)
}

func (s Scene) with(settings []Setting, checked bool) (changed Scene, unknown []string, problem *words.Problem) {
	changed = Scene{s.Lab, make(map[string]stored)}
	for name, value := range s.values {
		changed.values[name] = stored{given: value.text()}
	}
	for _, setting := range settings {
		option := s.Lab.Option(setting.Name)
		if option == nil {
			unknown = append(unknown, setting.Name)
			continue
		}
		delete(changed.values, setting.Name)
		if setting.Unset {
			continue
		}
		value, problem := option.read(setting.Value)
		if problem == nil && checked {
			problem = option.check(value)
		}
		if problem != nil {
			return s, unknown, problem
		}
		changed.store(option, stored{given: value})
	}
	return changed, unknown, nil
}

// store takes an empty text for no text, except where it replaces an example.
func (s Scene) store(option *Option, value stored) {
	if len(value.given)+len(value.moved) > 0 || option.Type == Document && option.Default != "" {
		s.values[option.Name] = value
	} else {
		delete(s.values, option.Name)
	}
}

// Given reports whether the scene sets an option itself.
func (s Scene) Given(name string) bool {
	_, given := s.values[name]
	return given
}

// Text is an option's value, or its default.
func (s Scene) Text(name string) string {
	if value, given := s.values[name]; given {
		return value.text()
	}
	return s.Lab.Option(name).Default
}

// Int is the value of an Integer option.
func (s Scene) Int(name string) int {
	n, _ := strconv.Atoi(s.Text(name))
	return n
}

// Float is the value of a Decimal option.
func (s Scene) Float(name string) float64 {
	n, _ := text.Thousandths(s.Text(name))
	return float64(n) / 1000
}

// Bool is the value of a Boolean option.
func (s Scene) Bool(name string) bool { return s.Text(name) == "true" }

// Index is the position of a Choice option's value among its choices.
func (s Scene) Index(name string) int { return IndexOf(s.Lab.Option(name).Choices, s.Text(name)) }

// PlayLabel is for the switch to mode=play.
func (s Scene) PlayLabel() words.Phrase {
	if other := s.Lab.OtherPlayLabel; other != nil && other(s) != "" {
		return other(s)
	}
	return s.Lab.PlayLabel
}

// Locked reports whether the scene is one that its reader may not edit.
func (s Scene) Locked() bool { return s.Lab.Locked != nil && s.Lab.Locked(s) }

// Setting is what would put an option back as it is now.
func (s Scene) Setting(name string) Setting {
	value, given := s.values[name]
	return Setting{Name: name, Value: value.text(), Unset: !given}
}

// Settings lists the lab and the options that the scene gives, in the order of their declaration.
func (s Scene) Settings() []Setting {
	settings := []Setting{Set("lab", s.Lab.Name)}
	for _, name := range s.Lab.OptionNames() {
		if s.Given(name) {
			settings = append(settings, s.Setting(name))
		}
	}
	return settings
}

// Splice applies a move in place, and returns the move that takes it back.
func (s Scene) Splice(m Move) (back Move) {
	value := s.values[m.Option].moved
	if value == nil {
		value = []byte(s.Text(m.Option))
	}
	back = Move{Option: m.Option, Keep: m.Keep, Add: string(value[m.Keep:])}
	s.store(s.Lab.Option(m.Option), stored{moved: append(value[:m.Keep], m.Add...)})
	return back
}

// DecidesSteps reports whether an option decides what the steps of a run are.
func (l *Lab) DecidesSteps(name string) bool {
	option := findOption(l.Options, name)
	return option != nil && !option.View
}

// Option finds one of the lab's options or a common one, or returns nil.
func (l *Lab) Option(name string) *Option {
	if option := findOption(l.Options, name); option != nil {
		return option
	}
	return findOption(Common, name)
}

// OptionNames lists the lab's options, then the common ones.
func (l *Lab) OptionNames() []string {
	var names []string
	for _, options := range [2][]Option{l.Options, Common} {
		for i := range options {
			names = append(names, options[i].Name)
		}
	}
	return names
}

// UnknownOption is the problem with a name that the lab does not take.
func (l *Lab) UnknownOption(name string) *words.Problem {
	quoted := words.Quote(name)
	cause := unknownOption.With(quoted[1:len(quoted)-1], l.Name, words.Advise(name, l.OptionNames()))
	return &words.Problem{Cause: cause, Usage: true}
}

// NoFormat says that a lab does not export a format.
func NoFormat(l *Lab, format string) words.Phrase { return noFormat.With(l.Name, words.Quote(format)) }

func findOption(options []Option, name string) *Option {
	for i := range options {
		if options[i].Name == name {
			return &options[i]
		}
	}
	return nil
}
