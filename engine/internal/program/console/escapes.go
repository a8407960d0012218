package console

const escapeLetter = 0x1b

// escape is an ANSI code as far as it has been read, and what such codes have set.
type escape struct {
	stage     stage
	numbers   [12]int
	count     int  // of those that have been begun
	isPrivate bool // it has a question mark

	isBold, isReversed bool
	savedX, savedY     int
}

type stage uint8

const (
	outside stage = iota
	opened
	inCode     // after ESC [
	inTitle    // after ESC ]
	lastLetter // after ESC (
)

func (e *escape) isOpen() bool { return e.stage != outside }

func (c *Console) readEscape(buffer int, letter rune, now Now) {
	const largest = 9999
	b := &c.Buffers[buffer]
	e := &b.escape
	switch {
	case letter == escapeLetter:
		e.stage = opened
	case e.stage == opened:
		c.openEscape(buffer, letter, now)
	case e.stage == inTitle && letter != '\a' && letter != '\n':
	case e.stage != inCode:
		e.stage = outside
	case letter >= '0' && letter <= '9':
		n := &e.numbers[e.count-1]
		*n = min(10**n+int(letter-'0'), largest)
	case letter == ';' || letter == ':':
		e.count = min(e.count+1, len(e.numbers))
	case letter < '@':
		e.isPrivate = e.isPrivate || letter == '?'
	case e.isPrivate:
		e.stage = outside
		c.switchMode(buffer, letter, now)
	default:
		e.stage = outside
		c.obey(buffer, letter, now)
	}
}

func (c *Console) openEscape(buffer int, letter rune, now Now) {
	b := &c.Buffers[buffer]
	e := &b.escape
	e.stage = outside
	switch letter {
	case '[':
		e.stage, e.count, e.isPrivate = inCode, 1, false
		clear(e.numbers[:])
	case ']':
		e.stage = inTitle
	case '(', ')':
		e.stage = lastLetter
	case '7':
		c.obey(buffer, 's', now)
	case '8':
		c.obey(buffer, 'u', now)
	case 'c':
		b.Pen = Plain
		c.Clear(buffer, now)
		b.Home()
	}
}

func (c *Console) switchMode(buffer int, letter rune, now Now) {
	const cursor, otherScreen = 25, 1049
	switch b := &c.Buffers[buffer]; {
	case b.escape.numbers[0] == cursor:
		b.ShowCursor(letter == 'h')
	case b.escape.numbers[0] == otherScreen && letter == 'h': // leaving it keeps the game's last picture on show
		c.Clear(buffer, now)
		b.Home()
	}
}

func (c *Console) obey(buffer int, letter rune, now Now) {
	b := &c.Buffers[buffer]
	e := &b.escape
	first, by := e.numbers[0], max(e.numbers[0], 1)
	x, y := b.Screens[0].X, b.Screens[0].Y
	switch letter {
	case 'H', 'f':
		b.moveTo(max(e.numbers[1], 1)-1, by-1)
	case 'A':
		b.moveBy(0, -by)
	case 'B':
		b.moveBy(0, by)
	case 'C':
		b.moveBy(by, 0)
	case 'D':
		b.moveBy(-by, 0)
	case 'E':
		b.moveTo(0, y+by)
	case 'F':
		b.moveTo(0, y-by)
	case 'G':
		b.moveTo(by-1, y)
	case 'd':
		b.moveTo(x, by-1)
	case 's':
		e.savedX, e.savedY = x, y
	case 'u':
		b.moveTo(e.savedX, e.savedY)
	case 'J':
		if first == 2 || first == 0 && x+y == 0 {
			c.Clear(buffer, now)
		} else {
			b.eraseScreen(first)
		}
	case 'K':
		b.each(func(s *Screen) { b.eraseLine(s, first) })
	case 'X':
		b.each(func(s *Screen) { s.erase(s.Y, s.X, s.X+by, b.Pen) })
	case 'm':
		b.setColours()
	}
}

// moveTo stops at the edge, as a terminal does.
func (b *Buffer) moveTo(x, y int) {
	if first := &b.Screens[0]; !b.Place(max(x, 0), max(y, 0)) {
		b.Place(min(max(x, 0), first.Columns-1), min(max(y, 0), first.Height-1))
	}
}

func (b *Buffer) moveBy(across, down int) {
	b.isPlaced = true
	b.each(func(s *Screen) {
		s.X = min(max(s.X+across, 0), s.Columns-1)
		s.Y = min(max(s.Y+down, 0), s.Height-1)
	})
}

// The parts that J and K erase.
const (
	fromCursor = 0
	toCursor   = 1
)

func (b *Buffer) eraseLine(s *Screen, part int) {
	from, to := 0, s.Columns
	switch part {
	case fromCursor:
		from = s.X
	case toCursor:
		to = s.X + 1
	}
	s.erase(s.Y, from, to, b.Pen)
}

func (b *Buffer) eraseScreen(part int) {
	b.each(func(s *Screen) {
		for y := range s.Height {
			if y == s.Y && part <= toCursor {
				b.eraseLine(s, part)
			} else if part == fromCursor && y > s.Y || part == toCursor && y < s.Y {
				s.erase(y, 0, s.Columns, b.Pen)
			}
		}
	})
}
