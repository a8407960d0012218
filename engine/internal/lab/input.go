package lab

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

// Action is something the reader can do with a key, a button or a gamepad.
type Action struct {
	Name    string
	Label   words.Phrase
	Keys    []string   // as KeyboardEvent.code, which no keyboard layout or IME changes
	Pad     []int      // buttons of the standard gamepad
	Picture *draw.List // if set, the action also gets a button under the picture
	Repeats bool       // holding it presses it again and again
	Kept    bool       // a part on show is there for it, so it stays among simple controls
}

// Gestures are the pointer events that a frame asks for, besides taps.
type Gestures uint8

// The gestures. Once the figure has focus, they stop the page from scrolling.
const (
	Hovers  Gestures = 1 << iota // Hover and Leave
	Drags                        // Down, Drag and Up: to draw, pan or orbit
	Zooms                        // Zoom
	Locks                        // a click locks the pointer, whose movement then comes as Drag
	Fingers                      // each finger has its own Down, Drag and Up, with its number as Value, and none pinch
)

// EventKind is what happened.
type EventKind string

// The events.
const (
	Press   EventKind = "press"   // Name is an action, and Value what the key types, if that is a character
	Release EventKind = "release" // the same; also sent when focus leaves
	Blur    EventKind = "blur"    // focus has left after a Press, so a cursor for the keys should go
	Change  EventKind = "change"  // Name is a widget
	Point   EventKind = "point"   // the pointer is over an item of the widget Name; Value is "" as it leaves
	Tick    EventKind = "tick"
	Tap     EventKind = "tap" // for this and the rest, Name is the region under the pointer
	Hover   EventKind = "hover"
	Leave   EventKind = "leave"
	Down    EventKind = "down" // Value is "right" for that button
	Drag    EventKind = "drag"
	Up      EventKind = "up"
	Zoom    EventKind = "zoom"
)

// Pointer is what the reader points with.
type Pointer string

// The pointers. The zero value is a mouse that has not been locked.
const (
	Locked     Pointer = "locked"
	Unlockable Pointer = "unlockable" // the page may not lock it
	Finger     Pointer = "finger"
)

// Event is one thing that the reader did, or a tick.
type Event struct {
	Kind        EventKind
	Name, Value string
	Mode        Mode
	SubStep     int  // as in the Frame on screen, which is the state to act on
	Live        bool // a real-time game is running
	AtEnd       bool // as in the Frame
	Shown       Shown
	Pointer     Pointer
	Picture     draw.Rect // the whole picture
	Area        draw.Rect // the region Name
	At, By      draw.Point
	Scale       float64 // of a Zoom; above 1 is closer
	Secondary   bool    // with the right button, Shift or two fingers
	Touch       bool
}

// Reaction is what a run wants done about an event. The zero value is for an
// event that changed only the view, or nothing.
type Reaction struct {
	Move     *Move
	Settings []Setting // changes that open the scene again
	Replaces bool      // Settings start other work, as a new game does, and do not merely amend this
	Joins    bool      // one undo takes Settings back together with those before, as for the cells of a drag
	Jump     bool      // go to Step, after any Move or Settings
	Step     int
	Problem  *words.Problem // why the event is refused
	Resume   bool           // start a real-time game, or after a Jump play on
}

// Move changes the end of an option's text: it keeps so many bytes and adds
// more. Mostly it keeps all; it keeps fewer to take over from an earlier step.
type Move struct {
	Option string
	Keep   int
	Add    string
	Joins  bool  // one undo takes it back together with the move before
	Amends bool  // it edits one step and keeps the later ones, so nothing needs setting aside
	Shift  Shift // how it renumbers those

	// With are other options that change together with the text. The run's Splice takes them too.
	With []Setting
}

// Shift adds steps before the one numbered From, or if By is negative removes them from there on.
type Shift struct{ From, By int }
