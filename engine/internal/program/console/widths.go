package console

import (
	"unicode"

	"golang.org/x/text/width"
)

// Widths says which of the letters that consoles disagree on are two cells wide.
type Widths uint8

// The classes of such letters.
const (
	WideShapes Widths = 1 << iota // ■, ★, → and their like
	WideLines                     // ─ and the other box-drawing letters
)

// usualWidths are those that a program sees as it reads the cursor's place. They are frozen with the format.
func (c *Console) usualWidths() Widths {
	if c.IsWindows && c.Encoding != CP437 {
		return WideShapes
	}
	return 0
}

func classOf(letter rune) Widths {
	const firstAmbiguous, shade = '¡', '▒'
	switch {
	case letter < firstAmbiguous:
		return 0
	case letter >= '─' && letter <= '╿':
		return WideLines
	case letter >= '▀' && letter <= '▟' && letter != shade: // Korean fonts have only the one
		return 0
	case width.LookupRune(letter).Kind() == width.EastAsianAmbiguous && !unicode.Is(unicode.Mn, letter):
		return WideShapes
	}
	return 0
}

func (w Widths) of(letter rune) int {
	switch {
	case letter < unicode.MaxASCII:
		return 1
	case w&classOf(letter) != 0 || IsAlwaysWide(letter):
		return 2
	case unicode.In(letter, unicode.Mn, unicode.Cf):
		return 0
	}
	return 1
}

// IsAlwaysWide reports whether a letter takes two cells on every console, as Hangul does.
func IsAlwaysWide(letter rune) bool {
	kind := width.LookupRune(letter).Kind()
	return kind == width.EastAsianWide || kind == width.EastAsianFullwidth
}

// visible is what Windows draws for a control code that it does not obey.
func visible(letter rune) rune {
	if letter < ' ' {
		return controlPictures[letter]
	}
	if unicode.IsControl(letter) {
		return ' '
	}
	return letter
}

var controlPictures = []rune(" ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼")

// order counts the signs that a screen has the widths which its program was written for:
// lines that meet, and tiles that touch or stand in columns.
func (s *Screen) order() (signs int) {
	for y := range s.rows {
		for x, cell := range s.Row(y) {
			switch classOf(cell.Letter) {
			case WideLines:
				signs += s.joins(x, y)
			case WideShapes:
				signs += s.neighbours(x, y)
			}
		}
	}
	return signs
}

// joins counts the line to the right and the line below, where they meet that of a cell.
func (s *Screen) joins(x, y int) (count int) {
	arms := ArmsOf(s.At(x, y).Letter)
	if arms[East] != 0 && ArmsOf(s.At(x+s.Span(x, y), y).Letter)[West] != 0 {
		count++
	}
	if arms[South] != 0 && ArmsOf(s.At(x, y+1).Letter)[North] != 0 {
		count++
	}
	return count
}

// neighbours counts the tile to the right and the tile below. A narrow one may be printed with a space after it.
func (s *Screen) neighbours(x, y int) (count int) {
	isTile := func(x, y int) bool {
		letter := s.At(x, y).Letter
		return classOf(letter) == WideShapes || letter > unicode.MaxASCII && s.Span(x, y) == 2
	}
	if isTile(x+s.Span(x, y), y) || s.IsPadded(x, y) && s.At(x+2, y).Letter == s.At(x, y).Letter {
		count++
	}
	if isTile(x, y+1) {
		count++
	}
	return count
}
