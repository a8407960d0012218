// Package lab is the contract between a lab and the rest of the engine: what a
// lab declares, what its run must do, and the vocabulary it shows itself in. It
// knows no particular lab, and nothing of time: the player owns that.
package lab

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// Lab declares one subject. Attributes, link parameters, flags, the editor and
// the manual's tables all come from here.
type Lab struct {
	Name           string
	Title, Summary words.Phrase
	Options        []Option // its own, "input" among them; every lab also takes the common ones
	Presets        []Preset
	Parts          []Part
	Height         int          // of its picture, in pixels, in a figure that is not fitted to its content
	Pace           int          // milliseconds that a move takes at speed 1
	EventName      words.Phrase // what "next event" goes to
	PlayLabel      words.Phrase // on the switch to mode=play; empty if the lab has no such mode
	HasQuiz        bool
	In3D           bool     // its picture has meshes
	Formats        []string // the endings of the files that its run exports, besides pictures

	// LacksTools says that this build leaves out authors' tools that the lab's editor offers.
	// The page then fetches the subject's module that has them.
	LacksTools bool

	// Opening chooses the mode and step of a scene that gives none. If nil,
	// a figure is watched from its start.
	Opening func(Scene) (mode Mode, atEnd bool)

	// OtherPlayLabel, if set, may name the switch better for one scene, and else returns "".
	OtherPlayLabel func(Scene) words.Phrase

	// Open reads a scene and returns its run, at step 0. It never chooses between two readings of a
	// text: it returns a problem with a Question.
	Open func(Scene) (Run, *words.Problem)

	// Share, if set, lists the changes that make a scene fit for whoever gets its link, tag or file.
	Share func(Scene) []Setting

	// CodeLink, if set, may offer a LinkWidget beside the code. It is given a scene that has opened, with clean documents.
	CodeLink func(Scene) (link Widget, has bool)

	// Locked, if set, reports whether the reader may only answer, as in an exam. The scene then has
	// no editor, undo, exports or other mode, and the playground does not keep it.
	Locked func(Scene) bool

	// Unlock marks a scene as its author's own. It is added to an edit that would otherwise lock them out.
	Unlock []Setting

	// Upgrade, if set, lists the changes that make a scene of format version 1 mean what it meant then.
	// Its values have passed no Check.
	Upgrade func(old Scene) []Setting

	// Recognises is for a lab that accepts any text at all. It reports whether an input is really one of its own.
	Recognises func(input string) bool
}

// Preset is an example worth a place in the gallery.
type Preset struct {
	Title, Summary words.Phrase
	Settings       []Setting

	// Keeps names the options that stay as the user has them when it is loaded over their work.
	Keeps []string
}

// Mode is what the reader does with a figure.
type Mode string

// The modes.
const (
	Watch Mode = "watch"
	Play  Mode = "play"
	Quiz  Mode = "quiz"
)

// Run is a scene being carried out. It stands at one step, and what it shows
// there must not depend on the way it came.
type Run interface {
	// Advance makes up to n moves. It may make fewer, even none, to yield in the
	// middle of long work; ended says that no move is left.
	Advance(n int) (made int, ended bool)

	// Rewind goes back towards step and returns where it got to: any earlier
	// step will do, such as a keyframe or 0.
	Rewind(step int) int

	// Show draws and explains the current step.
	Show(f *Frame)

	// Result writes the members of the result object. It is called at the end.
	Result(w *jsonout.Writer)

	// Report is what the command prints at the end.
	Report() words.Phrase

	// Abilities lists what more it can do. It is called once, as the run opens.
	Abilities() Abilities
}
