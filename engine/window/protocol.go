package window

import "image"

// System is what the window needs from around it.
type System struct {
	Base  string // the address of the site that copied links point at
	Lang  string // for scenes that name none
	Copy  func(text string) error
	Paste func() (string, error)

	// Personal holds the reader's own preferences and work. Remember is given the entries that have changed.
	Personal map[string]string
	Remember func(changed map[string]string) error
}

// Input is the state of the devices. Lengths are in pixels before scaling, as in CSS.
type Input struct {
	Width, Height, Scale float64
	Milliseconds         float64 // since the last Input
	Focused              bool

	Keys        []string // those that are down, as KeyboardEvent.code names them
	JustPressed []string // those of them that went down since the last Input, perhaps for the second time
	Typed       string

	Pad        []int // buttons of the standard gamepad that are down
	Move, Look Stick

	X, Y        float64
	Left, Right bool    // mouse buttons
	Wheel       float64 // notches, upwards
}

// releaseAll lets go of every key, button and stick.
func (in *Input) releaseAll() {
	in.Keys = nil
	in.Typed = ""
	in.Pad = nil
	in.Move, in.Look = Stick{}, Stick{}
	in.Left, in.Right = false, false
}

// Stick is how far a gamepad's stick leans, from −1 to 1, to the right and down.
type Stick struct{ X, Y float64 }

// Output is what to show.
type Output struct {
	Picture *image.RGBA // nil if it has not changed; good until the next Update
	Title   string
	Cursor  string // as CSS names it
	Locked  bool   // the pointer is to be hidden and kept in the window
}
