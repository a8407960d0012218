package console

import "slices"

// Buffer is what a program draws on. Nothing says how wide its author's console made ■ or ─, so it is
// kept once for each answer, and a Frame shows the one that lines up best. The program can read only the first.
type Buffer struct {
	Screens     []Screen
	Pen         Colours
	HidesCursor bool

	varies  Widths // the classes of letters that it has been kept both ways for
	isDirty bool
	decoder decoder
	escape  escape

	// A student enlarges the window until the game fits. So a screen grows, unless its size has been set.
	isFixed  bool
	isNew    bool // it has been cleared since the last frame
	isPlaced bool // the cursor has been placed since it was cleared
}

func newBuffer(widths Widths) Buffer {
	screen := Screen{Widths: widths, Columns: usualColumns, Height: usualHeight, Blank: Plain}
	return Buffer{Screens: []Screen{screen}, Pen: Plain, isNew: true}
}

func (b *Buffer) copyScreens() []Screen {
	screens := make([]Screen, len(b.Screens))
	for i := range screens {
		screens[i] = b.Screens[i].copy()
	}
	return screens
}

// each changes all the screens.
func (b *Buffer) each(change func(s *Screen)) {
	b.isDirty = true
	for i := range b.Screens {
		change(&b.Screens[i])
	}
}

// vary makes sure that there is a screen for either width of a letter.
func (b *Buffer) vary(letter rune) {
	if class := classOf(letter); class&^b.varies != 0 {
		b.varies |= class
		others := b.copyScreens()
		for i := range others {
			others[i].Widths ^= class
		}
		b.Screens = slices.Concat(b.Screens, others)
	}
}

func (b *Buffer) print(letter rune, step int32) {
	const tabStop = 8
	if letter != b.Screens[0].known {
		b.vary(letter)
	}
	b.each(func(s *Screen) {
		switch letter {
		case '\n':
			b.newLine(s)
		case '\r':
			s.X = 0
		case '\b':
			s.X = max(s.X-1, 0)
		case '\t':
			s.X = min(s.X+tabStop-s.X%tabStop, s.Columns-1)
		case '\a':
		default:
			b.advance(s, Cell{Letter: visible(letter), Step: step, Colours: b.Pen})
		}
	})
}

func (b *Buffer) advance(s *Screen, cell Cell) {
	width := s.widthOf(cell.Letter)
	if width == 0 {
		return
	}
	if s.X+width > s.Columns {
		b.newLine(s)
	}
	s.put(s.X, s.Y, width, cell)
	s.X += width
}

// newLine makes room for a picture that is taller than the window, and scrolls a text that just goes on.
func (b *Buffer) newLine(s *Screen) {
	const tallestPicture = 64
	s.X = 0
	if s.Y++; s.Y < s.Height {
		return
	}
	mayGrow := !b.isFixed && (b.isNew || b.isPlaced)
	switch {
	case mayGrow && s.Height < tallestPicture:
		s.Height++
		return
	case mayGrow && !b.isPlaced:
		s.Height = usualHeight
	}
	s.scroll(s.Y - s.Height + 1)
}

// reach reports whether a cell is on the screens, once they have grown as far as they may.
func (b *Buffer) reach(x, y int) bool {
	const margin = 40 // for what is printed there
	first := &b.Screens[0]
	if x < 0 || y < 0 || x >= MostColumns || y >= MostRows || b.isFixed && (x >= first.Columns || y >= first.Height) {
		return false
	}
	for i := range b.Screens {
		s := &b.Screens[i]
		if s.Height = max(s.Height, y+1); x >= s.Columns {
			s.Columns = min(x+margin, MostColumns)
		}
	}
	return true
}

// Place moves the cursor. As on Windows, it stays where it is if the cell is outside.
func (b *Buffer) Place(x, y int) bool {
	if !b.reach(x, y) {
		return false
	}
	b.isPlaced, b.decoder.count = true, 0 // half a letter is not joined to what comes elsewhere
	b.each(func(s *Screen) { s.X, s.Y = x, y })
	return true
}

// ShowCursor shows or hides it.
func (b *Buffer) ShowCursor(isShown bool) {
	b.isDirty = b.isDirty || b.HidesCursor == isShown
	b.HidesCursor = !isShown
}

// Resize keeps a size that is given as 0. A buffer of thousands of rows is only there to scroll in.
func (b *Buffer) Resize(columns, rows int) {
	const least = 2
	if rows > 0 {
		b.isFixed = rows <= MostRows
	}
	b.each(func(s *Screen) {
		if columns > 0 {
			s.Columns = min(max(columns, least), MostColumns)
		}
		if rows > 0 && b.isFixed {
			s.Height = max(rows, least)
		}
		s.rows = s.rows[:min(len(s.rows), s.Height)]
		s.X, s.Y = min(s.X, s.Columns-1), min(s.Y, s.Height-1)
	})
}

func (b *Buffer) clear() {
	b.isNew, b.isPlaced = true, false
	b.each(func(s *Screen) { s.rows, s.Blank = nil, b.Pen })
}

// Home moves the cursor to the top left, as part of clearing.
func (b *Buffer) Home() { b.each(func(s *Screen) { s.X, s.Y = 0, 0 }) }

// Recolour gives the whole screen some colours, as the command color does.
func (b *Buffer) Recolour(colours Colours) {
	b.Pen = colours
	b.each(func(s *Screen) {
		s.Blank = colours
		for y := range s.rows {
			cells := s.writable(y, 0)
			for x := range cells {
				cells[x].Colours = colours
			}
		}
	})
}

// Stamp writes letters from a cell on. The cursor and the cells' colours stay as they are.
func (b *Buffer) Stamp(x, y int, letters []rune, step int32) {
	if !b.reach(x, y) {
		return
	}
	for _, letter := range letters {
		b.vary(letter)
	}
	b.each(func(s *Screen) {
		x, y := x, y
		for _, letter := range letters {
			letter = visible(letter)
			width := max(s.Widths.of(letter), 1)
			if x+width > s.Columns {
				x, y = 0, y+1
			}
			if y >= s.Height {
				return
			}
			if letter != ' ' || x < len(s.Row(y)) {
				s.put(x, y, width, Cell{Letter: letter, Step: step, Colours: s.At(x, y).Colours})
			}
			x += width
		}
	})
}

// Tint colours so many cells from one on, and leaves their letters.
func (b *Buffer) Tint(x, y, count int, colours Colours) {
	if !b.reach(x, y) {
		return
	}
	b.each(func(s *Screen) {
		left := count
		for x, y := x, y; left > 0 && y < s.Height; x, y = 0, y+1 {
			end := min(x+left, s.Columns)
			if left -= end - x; colours == s.Blank {
				end = min(end, len(s.Row(y)))
			}
			for cells := s.writable(y, end); x < end; x++ {
				cells[x].Colours = colours
			}
		}
	})
}

// Set writes one cell of a program's own table of cells. A letter that is wide there is given a second cell.
func (b *Buffer) Set(x, y int, isWide bool, cell Cell) {
	width := 1
	if isWide {
		width = 2
	}
	cell.Letter = visible(cell.Letter)
	if b.reach(x+width-1, y) && x >= 0 {
		b.each(func(s *Screen) { s.put(x, y, width, cell) })
	}
}
