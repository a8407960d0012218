// Package console is the text screen, the keyboard and the clock of a console program. It knows no language.
//
// Time is virtual and keys come from a Script, so a game is the same each time that it is run.
// The state is plain data, and a Copy of it is cheap.
package console

import "slices"

// Lengths of virtual time.
const (
	Microsecond = 1000
	Millisecond = 1000 * Microsecond
	Second      = 1000 * Millisecond
)

// Now is a point of a run: the step that is under way, and the time in nanoseconds.
type Now struct {
	Step int32
	Time int64
}

// Console is all that a program has drawn, and what it has yet to read.
type Console struct {
	Keyboard
	Buffers []Buffer // the first is standard output's
	Active  int
	Frame   *Frame // the last that was finished. It is never changed

	IsWindows bool
	Encoding  Encoding

	framing
}

// mostBuffers is more than any program flips between.
const mostBuffers = 8

// New is blank.
func New(isWindows bool, encoding Encoding) *Console {
	c := &Console{IsWindows: isWindows, Encoding: encoding}
	c.Mode = Mode{ByLines: true, Echoes: true, Patience: Never}
	c.AddBuffer()
	c.Frame = &Frame{Screens: c.Buffers[0].copyScreens(), Widths: c.usualWidths(), ShowsCursor: true}
	return c
}

// AddBuffer gives the number of a new one, or −1 if there is no room.
func (c *Console) AddBuffer() int {
	if len(c.Buffers) == mostBuffers {
		return -1
	}
	c.Buffers = append(c.Buffers, newBuffer(c.usualWidths()))
	return len(c.Buffers) - 1
}

// Copy shares the rows that neither has changed since.
func (c *Console) Copy() *Console {
	if c == nil {
		return nil
	}
	copied := *c
	copied.Keyboard = c.copyKeyboard()
	copied.Buffers = slices.Clone(c.Buffers)
	for i := range c.Buffers {
		copied.Buffers[i].Screens = c.Buffers[i].copyScreens()
	}
	return &copied
}

// Size is at least the bytes that a Copy keeps alive.
func (c *Console) Size() (size int) {
	if c == nil {
		return 0
	}
	for i := range c.Buffers {
		size += sizeOf(c.Buffers[i].Screens)
	}
	return size + sizeOf(c.Frame.Screens)
}

// Write prints bytes in the console's encoding, and obeys the control codes among them.
func (c *Console) Write(buffer int, bytes []byte, now Now) {
	b := &c.Buffers[buffer]
	for _, next := range bytes {
		encoding := c.Encoding
		if encoding == CP437 && c.hasHangul && b.decoder.mayBeHangul(next) {
			encoding = UTF8
		}
		if letter, isWhole := b.decoder.take(next, encoding); isWhole {
			c.WriteLetter(buffer, letter, now)
		}
	}
}

// WriteLetter is Write for one that has been decoded.
func (c *Console) WriteLetter(buffer int, letter rune, now Now) {
	b := &c.Buffers[buffer]
	if b.escape.isOpen() || letter == escapeLetter {
		c.readEscape(buffer, letter, now)
	} else {
		b.print(letter, now.Step)
	}
}

// Clear blanks a buffer. What was drawn until then is a finished frame.
func (c *Console) Clear(buffer int, now Now) {
	if buffer == c.Active {
		c.Finish(now)
		c.wasCleared = true
	}
	c.Buffers[buffer].clear()
}

// Wipe is Clear for a program that writes spaces everywhere, which leaves the background's colour.
func (c *Console) Wipe(buffer int, now Now) {
	b := &c.Buffers[buffer]
	pen := b.Pen
	b.Pen = b.Screens[0].Blank
	c.Clear(buffer, now)
	b.Pen = pen
}

// Show flips to a buffer, which has been drawn out of sight.
func (c *Console) Show(buffer int, now Now) {
	c.Active, c.wasCleared = buffer, true
	c.Buffers[buffer].isDirty = true
	c.Finish(now)
}
