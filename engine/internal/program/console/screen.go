package console

import (
	"slices"
	"strings"
	"unicode"
	"unsafe"
)

// Colours is a Windows attribute: 1 is blue, 2 green, 4 red and 8 bright, and the background has the same times 16.
type Colours uint8

// Plain is light grey on black.
const Plain Colours = 7

// Ink is the colour of letters, from 0 to 15.
func (c Colours) Ink() int { return int(c & 15) }

// Paper is that of the background.
func (c Colours) Paper() int { return int(c >> 4) }

// Cell is one column of a row.
type Cell struct {
	Letter  rune  // 0 if nothing has been printed there
	Step    int32 // that printed it
	Colours Colours
}

// RightHalf is the Letter of the cell that a wide one reaches into.
const RightHalf rune = -1

// IsSpace reports whether it has no letter to draw.
func (c Cell) IsSpace() bool { return c.Letter <= ' ' || c.Letter == '\u3000' || c.Letter == '\u00a0' }

type row struct {
	cells    []Cell // as far as any has been written
	isShared bool   // with a copy, so it is copied before it is changed
}

// Screen is a buffer as it is if its letters have certain widths.
type Screen struct {
	Widths          Widths
	Columns, Height int
	X, Y            int     // of the cursor. X equals Columns after a row's last letter, until the next one wraps
	Blank           Colours // of the cells that are past the end of their row
	rows            []row

	// The last letter that was looked up. A game prints the same few over and over.
	known      rune
	knownWidth int
}

// The sizes of a screen. A new one is as large as Windows Terminal's window.
const (
	usualColumns, usualHeight = 120, 30
	MostColumns               = 256
	MostRows                  = 128
)

func (s *Screen) widthOf(letter rune) int {
	if letter < unicode.MaxASCII {
		return 1
	}
	if letter != s.known {
		s.known, s.knownWidth = letter, s.Widths.of(letter)
	}
	return s.knownWidth
}

func (s *Screen) copy() Screen {
	for y := range s.rows {
		s.rows[y].isShared = true
	}
	copied := *s
	copied.rows = slices.Clone(s.rows)
	return copied
}

func sizeOf(screens []Screen) (size int) {
	for i := range screens {
		for _, r := range screens[i].rows {
			size += int(unsafe.Sizeof(r)) + cap(r.cells)*int(unsafe.Sizeof(Cell{}))
		}
	}
	return size
}

// Rows counts those down to the last that has been written.
func (s *Screen) Rows() int { return len(s.rows) }

// Row is the cells that have been written. They must not be changed.
func (s *Screen) Row(y int) []Cell {
	if y < 0 || y >= len(s.rows) {
		return nil
	}
	return s.rows[y].cells
}

// At is blank outside the screen.
func (s *Screen) At(x, y int) Cell {
	if cells := s.Row(y); x >= 0 && x < len(cells) {
		return cells[x]
	}
	return Cell{Colours: s.Blank}
}

// Start is the column at which the letter of a cell begins.
func (s *Screen) Start(x, y int) int {
	if s.At(x, y).Letter == RightHalf {
		return x - 1
	}
	return x
}

// Span is how many columns the letter that begins at a cell takes.
func (s *Screen) Span(x, y int) int {
	if s.At(x+1, y).Letter == RightHalf {
		return 2
	}
	return 1
}

// IsPadded reports whether the letter in a cell was printed together with a space after it.
func (s *Screen) IsPadded(x, y int) bool {
	after := s.At(x+1, y)
	return after.Letter == ' ' && after.Step == s.At(x, y).Step
}

// HasInk reports whether there is anything to see in a cell.
func (s *Screen) HasInk(x, y int) bool {
	return s.isInked(s.At(s.Start(x, y), y))
}

// isInked is false for a letter in the colour of the background, which is how some programs erase.
func (s *Screen) isInked(cell Cell) bool {
	return cell.Colours.Paper() != s.Blank.Paper() || !cell.IsSpace() && cell.Colours.Ink() != s.Blank.Paper()
}

// writable is a row's cells, which then reach at least to a column.
func (s *Screen) writable(y, end int) []Cell {
	for len(s.rows) <= y {
		s.rows = append(s.rows, row{})
	}
	r := &s.rows[y]
	if r.isShared {
		*r = row{cells: slices.Clone(r.cells)}
	}
	for len(r.cells) < end {
		r.cells = append(r.cells, Cell{Colours: s.Blank})
	}
	return r.cells
}

// put writes a letter of a width. A wide letter that loses a half loses the other too.
func (s *Screen) put(x, y, width int, cell Cell) {
	cells := s.writable(y, x+width)
	if cells[x].Letter == RightHalf {
		cells[x-1].Letter = ' '
	}
	if end := x + width; end < len(cells) && cells[end].Letter == RightHalf {
		cells[end].Letter = ' '
	}
	cells[x] = cell
	if width == 2 {
		cell.Letter = RightHalf
		cells[x+1] = cell
	}
}

// erase blanks a row from one column up to another.
func (s *Screen) erase(y, from, to int, colours Colours) {
	if colours.Paper() == s.Blank.Paper() {
		to = min(to, len(s.Row(y)))
	}
	for x := from; x < min(to, s.Columns); x++ {
		s.put(x, y, 1, Cell{Colours: colours})
	}
}

// scroll drops rows from the top.
func (s *Screen) scroll(count int) {
	s.rows = slices.Delete(s.rows, 0, min(count, len(s.rows)))
	s.Y -= count
}

// looksLike compares letters and colours, and not who printed them.
func (s *Screen) looksLike(other *Screen) bool {
	for y := range max(len(s.rows), len(other.rows)) {
		a, b := s.Row(y), other.Row(y)
		if len(a) > 0 && len(a) == len(b) && &a[0] == &b[0] {
			continue
		}
		for x := range max(len(a), len(b)) {
			mine, theirs := s.At(x, y), other.At(x, y)
			bothBlank := mine.IsSpace() && theirs.IsSpace() && mine.Colours.Paper() == theirs.Colours.Paper()
			if !bothBlank && (mine.Letter != theirs.Letter || mine.Colours != theirs.Colours) {
				return false
			}
		}
	}
	return s.Blank.Paper() == other.Blank.Paper()
}

// Text is the rows, with a wide letter written once, and no spaces or empty rows at their ends.
func (s *Screen) Text() (rows []string) {
	for _, r := range s.rows {
		var line strings.Builder
		for _, cell := range r.cells {
			if cell.Letter != RightHalf {
				line.WriteRune(max(cell.Letter, ' '))
			}
		}
		rows = append(rows, strings.TrimRight(line.String(), " "))
	}
	for len(rows) > 0 && rows[len(rows)-1] == "" {
		rows = rows[:len(rows)-1]
	}
	return rows
}
