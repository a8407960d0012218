package console

import (
	"math"
	"slices"
)

// Keyboard is how far a script has come, and what the program has yet to take of it.
type Keyboard struct {
	Mode     Mode
	Arrived  int   // strokes
	LastAt   int64 // when the last did
	Lingered int   // times that a program has waited for a key which came at once

	events  []Event
	bytes   string // what is left of a key that gives several
	line    []rune // that is being typed
	presses []press

	hasHangul bool // some has been typed
}

// Mode is how standard input takes keys.
type Mode struct {
	ByLines     bool
	Echoes      bool
	Patience    int64 // how long a read waits for a key; Never for as long as it takes
	KeepsReturn bool  // Enter gives \r, and not \n
}

// Event is a key that goes down or up.
type Event struct {
	Key     Key
	Virtual int
	IsDown  bool
	X, Y    int // of a click
}

type press struct {
	virtual int
	until   int64
	isNews  bool // the program has not asked about it since it went down
}

// tapLength is how long a key is down, unless it is held.
const tapLength = 100 * Millisecond

// Never is later than any time.
const Never = math.MaxInt64

func (k Keyboard) copyKeyboard() Keyboard {
	k.events, k.line, k.presses = slices.Clone(k.events), slices.Clone(k.line), slices.Clone(k.presses)
	return k
}

// Deadline is when the run ends, as far as the keys so far tell.
func (k *Keyboard) Deadline(s *Script) int64 { return s.deadline(k.Arrived, k.LastAt) }

// NextAt is when a program that waits for a key gets the next.
func (k *Keyboard) NextAt(s *Script, time int64) int64 {
	switch {
	case k.Arrived == len(s.Strokes):
		return Never
	case s.Strokes[k.Arrived].IsTimed:
		return max(k.LastAt+s.Strokes[k.Arrived].Wait, time)
	}
	return time
}

// FirstNew is no later than the stroke after so many could come.
func (k *Keyboard) FirstNew(s *Script, count int) int64 {
	if count == len(s.Strokes) {
		return Never
	}
	return k.LastAt + s.waitedBy(count+1) - s.waitedBy(k.Arrived)
}

// ComeBy counts the strokes that have come by a time, and says when the last of them did.
func (k *Keyboard) ComeBy(s *Script, time int64) (count int, lastAt int64) {
	count, lastAt = k.Arrived, k.LastAt
	for ; count < len(s.Strokes) && s.Strokes[count].IsTimed && lastAt+s.Strokes[count].Wait <= time; count++ {
		lastAt += s.Strokes[count].Wait
	}
	return count, lastAt
}

// CatchUp takes in the strokes whose time has come.
func (k *Keyboard) CatchUp(s *Script, time int64) {
	for k.Arrived < len(s.Strokes) {
		stroke := &s.Strokes[k.Arrived]
		if !stroke.IsTimed || k.LastAt+stroke.Wait > time {
			return
		}
		k.arrive(stroke, k.LastAt+stroke.Wait)
	}
}

// Ask gives a program that has no key to read the next one, if that has no wait. It reports whether it has.
func (k *Keyboard) Ask(s *Script, time int64) bool {
	k.CatchUp(s, time)
	if k.Arrived == len(s.Strokes) || s.Strokes[k.Arrived].IsTimed {
		return false
	}
	k.arrive(&s.Strokes[k.Arrived], time-time%Millisecond) // waits count whole milliseconds from it
	k.CatchUp(s, time)
	return true
}

func (k *Keyboard) arrive(stroke *Stroke, time int64) {
	const mostUnread = 512
	k.Arrived++
	k.LastAt = time
	k.hasHangul = k.hasHangul || IsHangul(rune(stroke.Key))
	p := press{virtual: stroke.Key.virtual(), until: time + tapLength, isNews: true}
	if i := slices.IndexFunc(k.presses, func(old press) bool { return old.virtual == p.virtual }); i >= 0 {
		p.isNews = k.presses[i].isNews || stroke.Motion != Release
		k.presses = slices.Delete(k.presses, i, i+1)
	}
	switch stroke.Motion {
	case Hold:
		p.until = Never
	case Release:
		p.until = time
	}
	k.presses = append(k.presses, p)
	if len(k.events) >= mostUnread {
		return
	}
	event := Event{Key: stroke.Key, Virtual: p.virtual, X: stroke.X, Y: stroke.Y}
	if stroke.Key.IsClick() { // the mouse has moved there first
		k.events = append(k.events, event)
	}
	if event.IsDown = true; stroke.Motion != Release {
		k.events = append(k.events, event)
	}
	if event.IsDown = false; stroke.Motion != Hold {
		k.events = append(k.events, event)
	}
}

// State says whether a key is down, by its number in Windows, and whether it has been pressed since this was last asked.
func (k *Keyboard) State(s *Script, virtual int, time int64) (isDown, isNews bool) {
	if k.Arrived == 0 || time >= k.LastAt+2*tapLength { // each is seen to go up before the next comes
		k.Ask(s, time)
	}
	k.CatchUp(s, time)
	for i := range k.presses {
		if p := &k.presses[i]; p.virtual == virtual && virtual != 0 {
			isNews, p.isNews = p.isNews, false
			return time < p.until || isNews && time-tapLength < p.until, isNews // a quick tap is not missed
		}
	}
	return false, false
}

// Held lists the keys that have gone down and not up, once so many strokes have come.
func (s *Script) Held(count int) (held []Key) {
	for _, stroke := range s.Strokes[:count] {
		held = slices.DeleteFunc(held, func(key Key) bool { return key.virtual() == stroke.Key.virtual() })
		if stroke.Motion == Hold {
			held = append(held, stroke.Key)
		}
	}
	return held
}

// Events lists those that have not been read.
func (k *Keyboard) Events() []Event { return k.events }

// DropEvent takes the first away.
func (k *Keyboard) DropEvent() { k.events = k.events[1:] }

// Flush drops all that has not been read.
func (k *Keyboard) Flush() { k.events, k.bytes = nil, "" }

// nextKey drops the events that type nothing, and gives the first that does.
func (k *Keyboard) nextKey() (key Key, has bool) {
	for ; len(k.events) > 0; k.DropEvent() {
		if e := k.events[0]; e.IsDown && e.Key != Shift && !e.Key.IsClick() {
			return e.Key, true
		}
	}
	return 0, false
}

// HasByte reports whether a key is there to be read.
func (c *Console) HasByte() bool {
	_, has := c.nextKey()
	return has || c.bytes != ""
}

// TakeByte reads as _getch does. There must be one.
func (c *Console) TakeByte() byte {
	if c.bytes == "" {
		key, _ := c.nextKey()
		c.DropEvent()
		c.bytes = c.bytesOf(key)
	}
	first := c.bytes[0]
	c.bytes = c.bytes[1:]
	return first
}

// PutBack has a byte read again.
func (c *Console) PutBack(b byte) { c.bytes = string([]byte{b}) + c.bytes }

// Type passes the keys that have come to standard input. It gives what the program may now read: mostly a whole line, or nothing.
func (c *Console) Type(now Now) (typed string) {
	for key, has := c.nextKey(); has && typed == ""; key, has = c.nextKey() {
		c.DropEvent()
		switch {
		case !c.Mode.ByLines:
			typed = c.bytesOf(key)
			if key >= Space {
				c.echo(string(rune(key)), now)
			}
		case key == Enter:
			typed, c.line = c.Encoding.Encode(string(c.line)+"\n"), nil
			c.echo("\n", now)
		case key == Backspace && len(c.line) > 0:
			for range c.usualWidths().of(c.line[len(c.line)-1]) {
				c.echo("\b \b", now)
			}
			c.line = c.line[:len(c.line)-1]
		case key >= Space:
			c.line = append(c.line, rune(key))
			c.echo(string(rune(key)), now)
		}
	}
	return typed
}

func (c *Console) echo(text string, now Now) {
	for _, letter := range text {
		if c.Mode.Echoes {
			c.WriteLetter(c.Active, letter, now)
		}
	}
}
