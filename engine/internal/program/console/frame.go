package console

import "slices"

// Frame is a picture that a program has finished. Only these are played, so a game that clears its screen
// and draws it again does not flicker.
type Frame struct {
	Screens     []Screen
	Widths      Widths // that line up best so far
	ShowsCursor bool
	FinishedAt  Now
	ChangedAt   Now // when it first looked like this
	Changes     int // frames so far that looked new

	order [bothClasses + 1]int // by widths, over the frames so far
	used  [bothClasses + 1]Extent
}

const bothClasses = WideShapes | WideLines

// framing is what tells when a frame is finished.
type framing struct {
	polls      [8]uint64 // the places in the program that have asked for the time or a key since the last frame
	pollCount  int
	wasCleared bool // since a frame last looked new

	isDrawing           bool // since the last frame
	firstDraw, lastDraw int64
	lastLength          int64 // that the last frame took to draw
}

func screenOf(screens []Screen, widths Widths) *Screen {
	best := &screens[0]
	for i := range screens {
		if differs := screens[i].Widths ^ widths; differs < best.Widths^widths {
			best = &screens[i]
		}
	}
	return best
}

// Screen is the picture with some widths.
func (f *Frame) Screen(widths Widths) *Screen { return screenOf(f.Screens, widths) }

// Used is what the program has drawn on since it last turned to a new kind of picture, as from a menu to the game.
func (f *Frame) Used(widths Widths) Extent { return f.used[widths] }

// Drawn is what is on the screen now, though the program may be in the middle of a frame.
func (c *Console) Drawn(widths Widths) *Screen { return screenOf(c.Buffers[c.Active].Screens, widths) }

// IsRedrawing reports whether the screen has been cleared, and the next frame is not finished.
func (c *Console) IsRedrawing() bool { return c.Buffers[c.Active].isNew }

// Poll is for a program that asks for the time or a key, from a place in its code.
// When it comes to the same place again, its loop has turned, and so a frame is finished.
func (c *Console) Poll(place uint64, now Now) {
	if slices.Contains(c.polls[:min(c.pollCount, len(c.polls))], place) {
		c.Finish(now)
	}
	c.polls[c.pollCount%len(c.polls)] = place
	c.pollCount++
}

// Drew follows each call that may have drawn.
func (c *Console) Drew(time int64) {
	if !c.isDrawing {
		c.isDrawing, c.firstDraw = true, time
	}
	c.lastDraw = time
}

// Due is when a frame is finished anyway: the program has turned to other work, such as an empty loop, or never stops drawing.
func (c *Console) Due() int64 {
	const longestFrame, longestGap = 250 * Millisecond, 15 * Millisecond
	switch {
	case !c.isDrawing:
		return Never
	case c.Buffers[c.Active].Screens[0].Rows() == 0:
		return c.firstDraw + longestFrame
	}
	return min(c.firstDraw+longestFrame, c.lastDraw+longestGap)
}

// AnswerTime is about how long a program that draws without a pause takes to show a key: the rest of this frame, and the next.
func (c *Console) AnswerTime(time int64) int64 {
	if !c.isDrawing || c.lastLength == 0 {
		return 2 * c.lastLength
	}
	return 2*c.lastLength - (time-c.firstDraw)%c.lastLength
}

// Finish ends a frame, as the program waits or starts the next.
func (c *Console) Finish(now Now) {
	b := &c.Buffers[c.Active]
	if c.isDrawing {
		c.lastLength = now.Time - c.firstDraw
	}
	c.pollCount, c.isDrawing = 0, false
	if !b.isDirty {
		return
	}
	b.isDirty, b.isNew = false, false
	last := c.Frame
	next := *last
	next.Screens, next.ShowsCursor, next.FinishedAt = b.copyScreens(), !b.HidesCursor, now
	if !next.looksLike(last) {
		next.ChangedAt = now
		next.Changes++
		next.measure(last, c.wasCleared)
		c.wasCleared = false
	}
	c.Frame = &next
}

func (f *Frame) looksLike(other *Frame) bool {
	first, others := &f.Screens[0], &other.Screens[0]
	hasCursorChanged := f.ShowsCursor != other.ShowsCursor || f.ShowsCursor && (first.X != others.X || first.Y != others.Y)
	if hasCursorChanged && first.Rows() > 0 {
		return false
	}
	for i := range f.Screens {
		if s := &f.Screens[i]; !s.looksLike(other.Screen(s.Widths)) {
			return false
		}
	}
	return true
}

// measure follows a frame that looks new.
func (f *Frame) measure(last *Frame, wasCleared bool) {
	const alwaysWeighed, weighedEvery = 16, 16
	isOther := wasCleared && isOtherPicture(last.Screen(f.Widths), f.Screen(f.Widths))
	weighs := len(f.Screens) > 1 && (isOther || f.Changes <= alwaysWeighed || f.Changes%weighedEvery == 0)
	if isOther {
		clear(f.used[:])
	}
	for i := range f.Screens {
		s := &f.Screens[i]
		extent, order := ExtentOf(s), 0
		if weighs {
			order = s.order()
		}
		for widths := range bothClasses + 1 {
			if f.Screen(widths) == s {
				f.used[widths].Add(extent)
				f.order[widths] += order
			}
		}
	}
	f.Widths = f.Screens[0].Widths
	for i := range f.Screens {
		if widths := f.Screens[i].Widths; f.order[widths] > f.order[f.Widths] {
			f.Widths = widths
		}
	}
}
