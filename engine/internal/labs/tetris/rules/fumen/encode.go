package fumen

import "strings"

// Viewer is the address at which players open a fumen.
const Viewer = "https://fumen.zui.jp/?"

type writer []byte

func (w *writer) number(n, length int) {
	for ; length > 0; length, n = length-1, n>>6 {
		*w = append(*w, digits[n&63])
	}
}

// Encode writes pages in version 115. A comment is cut at LongestComment.
func Encode(pages []Page) string {
	w := make(writer, 0, roomFor(pages))
	var field Field
	comment := ""
	counter := -1 // where the count of pages with an unchanged field is
	for i := range pages {
		page := &pages[i]
		switch {
		case page.Field != field:
			w.field(&field, &page.Field)
			counter = -1
		case counter >= 0 && w[counter] != digits[63]:
			w[counter] = digits[strings.IndexByte(digits, w[counter])+1]
		default:
			w.field(&field, &field)
			w.number(0, 1)
			counter = len(w) - 1
		}
		w.action(page, page.Comment != comment)
		comment = page.NextComment()
		field, _ = page.After()
	}
	// Other writers break the data so, for boards that wrap long lines at a question mark.
	const lineLength = 47
	var code strings.Builder
	code.Grow(len(w) + len(w)/lineLength + len("v115@?"))
	code.WriteString("v115@")
	for i, digit := range w {
		if (len("v115@")+i)%lineLength == 0 {
			code.WriteByte('?')
		}
		code.WriteByte(digit)
	}
	return code.String()
}

// roomFor is about the length of the pages' data, which may be too long to grow towards.
func roomFor(pages []Page) (digits int) {
	const usualPage = 16
	comment := ""
	for i := range pages {
		digits += usualPage
		if pages[i].Comment != comment {
			comment = pages[i].Comment
			digits += len(comment) * 5 / 4
		}
	}
	return digits
}

func (w *writer) field(from, to *Field) {
	change := func(i int) int { return int(to[i]) - int(from[i]) + unchanged }
	for first, i := 0, 0; i < len(to); i++ {
		if i+1 == len(to) || change(i+1) != change(i) {
			w.number(change(i)*len(to)+i-first, 2)
			first = i + 1
		}
	}
}

func (w *writer) action(page *Page, hasComment bool) {
	flags, piece := 0, 0
	flagIf := func(set bool, flag int) {
		if set {
			flags |= flag
		}
	}
	flagIf(page.Rise, riseFlag)
	flagIf(page.Mirror, mirrorFlag)
	flagIf(page.Colours, colourFlag)
	flagIf(hasComment, commentFlag)
	flagIf(page.Floats, floatFlag)
	if p := page.Piece; p.Kind != 0 {
		place := (Height-1-p.Y+p.skew().Y)*Width + p.X - p.skew().X
		piece = place*piecesAndTurns + storedTurns[p.Turns]*pieceKinds + int(p.Kind)
	}
	w.number(flags*piecesAndTurns*len(page.Field)+piece, 3)
	if !hasComment {
		return
	}
	comment := escape(page.Comment)
	comment = comment[:min(len(comment), LongestComment)]
	w.number(len(comment), 2)
	for first := 0; first < len(comment); first += 4 {
		group := 0
		for i := min(first+4, len(comment)) - 1; i >= first; i-- {
			group = group*printable + int(comment[i]-' ')
		}
		w.number(group, 5)
	}
}
