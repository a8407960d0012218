package lab

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

// Abilities is the table of what a run can do besides stepping and showing itself.
// A run fills in what it has, and leaves the rest nil.
type Abilities struct {
	// Stepping.

	// Lines counts the lines of code in the next move; the last is the move's end.
	// Beats are those, in order, that playback shows even when it goes by moves.
	Lines func() (count int, beats []int)

	// Events lists the steps that are worth jumping to.
	Events func() Events

	// Moments lists the steps that are worth seeing, by which Next, Play, sheets and films go. Unlike
	// steps, they may change with the parts on show and between releases. If nil, every step is one.
	Moments func() Events

	// Lasts is for a run with a clock of its own, which is played and filmed at that pace.
	// It gives the milliseconds from one of its moments to a later one.
	Lasts func(from, to int) float64

	// Leap takes the run to the last state that it keeps before a step, if that lies ahead, and says where it stands.
	Leap func(step int) int
	// Sifted, unless it is 0, is the step up to which Moments is complete. Past it the reader goes by steps.
	Sifted int

	// Conclude is for a run that goes on past the last step of its figure. It does some of that work, and reports
	// whether the result is ready. It is called at the last step.
	Conclude func() bool

	// Mistakes lists what went wrong in a program that has been concluded, and why it ended if it did not finish.
	Mistakes func() (warnings []words.Problem, ending *words.Problem)

	// Start is the step at which a figure opens, and from which it plays again: the input has been read there.
	Start int

	// StopsAt is a step that playback does not pass unasked, or 0 for none.
	StopsAt func() int

	// Progress says how far long work has come, where the step's number does not. It may be "".
	Progress func() words.Phrase

	// Paged says that the steps are the pages of a document, which counters number from 1.
	Paged bool

	// Playing and editing.

	// Handle responds to what the reader does.
	Handle func(Event) Reaction

	// Splice takes a move without starting again. It applies the move to the run's own copy of the
	// text, and returns the step where the run now stands. After a problem the run must be unchanged.
	Splice func(Move) (step int, problem *words.Problem)

	// SwitchTo changes the scene when the reader switches modes.
	SwitchTo func(Mode) Reaction

	// OpensAt is where the reader stands after an edit, if ok; an empty mode leaves theirs alone.
	// It is for a run whose end may not show what was asked for: a solution ends with nothing left.
	OpensAt func() (step int, mode Mode, ok bool)

	// Game is set for a run that is played in real time.
	Game *Game

	// PlayLabel is for a run that can be played, in a lab whose other runs cannot. It then has no quiz.
	PlayLabel words.Phrase

	// Quizzes.

	// AwaitsAnswer reports whether the reader must answer a question before going on.
	AwaitsAnswer func() bool

	// Furthest is the last step that the reader may go to. An exam keeps the later ones from them.
	Furthest func() int
	// QuizzesInRange says that the quiz can end at any step, and so keeps to the option range.
	QuizzesInRange bool

	// The view.

	// View lists the options that bring back the current view, such as a camera, so that links carry it.
	View func() []Setting

	// Animation is set for a run whose view moves with time, whether or not it is playing.
	Animation *Animation

	// Cutting down to one idea.

	// Parts lists those of this run, where they are not just the lab's.
	Parts func() []Part
	// PartsAreStale reports whether moves have changed the run so much that its parts must be listed again.
	PartsAreStale func() bool
	// Restyle takes the words that follow parts' names in the option show, in place of any earlier ones.
	// It returns why it cannot follow some. If nil, no part takes any.
	Restyle func([]Style) (causes []words.Phrase)
	// Offers lists other ways to draw a part. An item's value is the option show's entries that would change.
	Offers func(part string) []Item
	// Prepare says which parts will be drawn, before any is.
	Prepare func(Shown)
	// Kinds lists what can be marked, besides the parts. It is asked once the run's length is known.
	Kinds func() []Kind
	// Height is what some parts need in a picture of a width, at any step. If nil, it is the lab's.
	Height func(shown Shown, width float64) float64

	// Documents and files.

	// Readings says how the documents were read, where that is more than taking them as they are.
	Readings func() []Reading

	// Export writes the current step in one of the lab's Formats. It is given the Frame.SubStep that is on screen.
	Export func(format string, subStep int) (File, *words.Problem)

	// Model is the current step in 3D, for a lab that has ModelFormat among its Formats. The exporter writes
	// the file, which keeps the writer out of a reader's download. It is given the Frame.SubStep too.
	Model func(subStep int) Model
}

// Game is the clock of a run that is played by Tick events.
type Game struct {
	// TickLength is in milliseconds, and 0 once the game is over.
	TickLength func() float64

	// FrameKey is a comparable value that changes whenever a tick or a key's release changes the frame.
	// Most do not, and are then not drawn.
	FrameKey func() any

	// IsUnplayed, if set, reports whether the run has no move yet, though it has steps, as a program that waits for a key has.
	// The game then opens at its Start, and can be begun at any step.
	IsUnplayed func() bool

	// IsUntouched, if set, reports whether its moves have only let time pass. Such a game is shared to be played.
	IsUntouched func() bool
}

// Animation moves a view with time, as a walker's moves.
type Animation struct {
	// Moving reports whether time would change the view now.
	Moving func() bool

	// Animate lets time pass.
	Animate func(milliseconds float64)
}

// File is a run in one of its lab's formats.
type File struct {
	Bytes   []byte
	LeftOut words.Phrase // a sentence on what the format cannot hold, if there is anything
}

// ModelFormat is the ending of a Model's file.
const ModelFormat = "glb"

// Model is a run as meshes in their places.
type Model struct {
	Parts   []draw.Instance
	LeftOut words.Phrase // as in a File
}
