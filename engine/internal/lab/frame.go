package lab

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

// Frame is one moment of a figure. The player fills in the first group of
// fields, and Run.Show draws on the list and fills in the rest.
type Frame struct {
	*draw.List
	Lang     words.Lang
	Mode     Mode
	Pointer  Pointer
	SubStep  int  // 0 at rest; else which line of the next move has just run
	Still    bool // for a picture to keep, where hints to the reader have no place
	Live     bool // a real-time game is running
	Playing  bool // time goes by, in a game or a replay
	Waiting  bool // a real-time game waits for the reader to start or resume it
	AtEnd    bool // the reader can go no further: this is the last step of the run, or of its range
	Shown    Shown
	Controls Controls
	Search

	Sentence words.Phrase // the narration
	Code     []Listing
	Values   []Value
	Details  []Widget // beside the code, under the values
	Tools    []Widget // under the picture
	Legend   []Item
	Actions  []Action
	Gestures Gestures
	Cursor   string       // a CSS cursor; "" for the default
	Help     words.Phrase // how to use the picture, with keys in backquotes

	LineMarks []LineMark // the player adds these last
}

// LineMark is an author's mark on a line of the code.
type LineMark struct {
	Line int // from 1, in the whole listing
	Text string
}

// Value is a watched variable.
type Value struct{ Name, Text words.Phrase }

// Watch adds a value to the frame.
func (f *Frame) Watch(name, text words.Phrase) { f.Values = append(f.Values, Value{name, text}) }

// Label draws a phrase in the frame's language.
func (f *Frame) Label(at draw.Point, p words.Phrase, t draw.Type) { f.Text(at, p.In(f.Lang), t) }

// Listing is the shown code in one programming language.
type Listing struct {
	Language string
	Text     string
	Current  int // a line of Text, from 1; 0 for none
	Skipped  int // the lines before Text, if that is an excerpt
}

// Source is code whose lines may end in " @name", once or more. The same names in each
// programming language keep the listings in step.
type Source struct{ Language, Text string }

// At is the code without its names, and the named line as the current one.
func (s Source) At(name string) Listing {
	listing := Listing{Language: s.Language}
	lines := strings.Split(strings.Trim(s.Text, "\n"), "\n")
	for i, line := range lines {
		code, names, named := strings.Cut(line, " @")
		lines[i] = code
		if named && strings.Contains(" @"+names+" ", " @"+name+" ") {
			listing.Current = i + 1
		}
	}
	listing.Text = strings.Join(lines, "\n")
	return listing
}
