package fumen

import (
	"strings"
	"unicode/utf8"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// MostPages is the limit of a fumen.
const MostPages = 10_000

const (
	digits    = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	unchanged = 8 // the difference of a cell that stays as it is
)

// An action is one number: from the lowest digit up, a piece's kind, its turn, its place, and the flags.
const (
	pieceKinds     = 8
	piecesAndTurns = 4 * pieceKinds
)

// printable is how many characters a comment's digits stand for, from the space on.
const printable = 96

// The flags of an action.
const (
	riseFlag = 1 << iota
	mirrorFlag
	colourFlag
	commentFlag
	floatFlag
)

// fillers may stand anywhere in a code.
const fillers = "? \t\r\n\u00a0\u2007\u202f\u3000\ufeff\u200b\u200e\u200f\u2060\x1a"

// reader yields a fumen's digits, and remembers the first thing to go wrong.
type reader struct {
	input string
	at    int // just past the last digit read
	fault words.Phrase
}

// peek finds the next symbol that is no filler, and the offset past it. Besides & and #, what would close a link ends the data.
func (r *reader) peek() (symbol rune, end int, more bool) {
	end = r.at
	for end < len(r.input) {
		if c := r.input[end]; c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' { // as most are
			return rune(c), end + 1, true
		}
		var size int
		symbol, size = utf8.DecodeRuneInString(r.input[end:])
		if code, ok := hex(r.input[end:], "%", 2); ok && code < utf8.RuneSelf && code != '%' {
			symbol = rune(code)
			size = len("%00")
		}
		end += size
		if !strings.ContainsRune(fillers, symbol) {
			return symbol, end, !strings.ContainsRune("&#)>\"'`]", symbol)
		}
	}
	return 0, end, false
}

func (r *reader) more() bool {
	_, _, more := r.peek()
	return more
}

// atBreak reports whether anything but a digit, or the ? that wraps a code, follows at once.
func (r *reader) atBreak() bool {
	rest := strings.TrimLeft(r.input[r.at:], "?")
	return rest == "" || strings.IndexByte(digits+"%", rest[0]) < 0
}

func (r *reader) number(length int) (n int) {
	for i := 0; i < length && r.fault == ""; i++ {
		symbol, end, more := r.peek()
		digit := strings.IndexRune(digits, symbol)
		switch {
		case !more:
			r.fault = cutOff
		case digit < 0:
			r.fault = strayLetter.With(words.Quote(string(symbol)))
			r.at = end
		default:
			n |= digit << (6 * i)
			r.at = end
		}
	}
	return n
}

// decode reads the code at a mark, up to the prose that may follow it. The problem names the page.
func decode(input string, m mark) (Code, *words.Problem) {
	r := reader{input: input, at: m.data}
	refuse := func(cause words.Phrase) (Code, *words.Problem) {
		return Code{}, words.BadLine(lineAt(input, r.at-1), cause)
	}
	if !m.isRead() {
		return refuse(otherVersion.With(words.Quote(m.version)))
	}
	cells := len(Field{})
	if m.version == "110" {
		cells -= 2 * Width
	}
	var pages []Page
	var page Page
	var whole Code // as far as the last place where it could end
	for repeats := 0; len(pages) == 0 || repeats > 0 || r.more(); {
		repeats--
		if repeats < 0 {
			repeats = r.field(page.Field[len(page.Field)-cells:])
		}
		r.action(&page, cells)
		switch {
		case r.fault != "" && whole.Pages != nil && !looksLikeCode(input[whole.End:]):
			return whole, nil
		case r.fault != "":
			return refuse(inPage.With(len(pages)+1, r.fault))
		case len(pages) == MostPages:
			return refuse(tooManyPages.With(MostPages))
		}
		pages = append(pages, page)
		if repeats == 0 && r.atBreak() {
			whole = Code{Pages: pages, Start: m.start, End: r.at}
		}
		page.Comment = page.NextComment()
		page.Field, _ = page.After()
	}
	return Code{Pages: pages, Start: m.start, End: r.at}, nil
}

// field applies a page's differences, and returns how many pages after it have none.
func (r *reader) field(cells []uint8) (repeats int) {
	for left := cells; len(left) > 0 && r.fault == ""; {
		run := r.number(2)
		change := run/len(cells) - unchanged
		length := run%len(cells) + 1
		if length == len(cells) && len(left) == length && change == 0 {
			return r.number(1)
		}
		for i := 0; i < length && r.fault == ""; i++ {
			if len(left) == 0 || uint(int(left[0])+change) >= uint(len(Symbols)) {
				r.fault = badField
			} else {
				left[0] = uint8(int(left[0]) + change)
				left = left[1:]
			}
		}
	}
	return 0
}

func (r *reader) action(page *Page, cells int) {
	action := r.number(3)
	place := action / piecesAndTurns % cells
	flags := action / piecesAndTurns / cells
	piece := Piece{Kind: uint8(action % pieceKinds), Turns: storedTurns[action/pieceKinds%4]}
	piece.X = place%Width + piece.skew().X
	piece.Y = cells/Width - 2 - place/Width + piece.skew().Y
	if piece.Kind == 0 {
		piece = Piece{}
	} else if !piece.Fits() && r.fault == "" {
		r.fault = pieceOutside
	}
	page.Piece = piece
	page.Rise = flags&riseFlag != 0
	page.Mirror = flags&mirrorFlag != 0
	page.Colours = flags&colourFlag != 0
	page.Floats = flags&floatFlag != 0
	if flags&commentFlag == 0 {
		return
	}
	comment := make([]byte, r.number(2))
	group := 0
	for i := range comment {
		if i%4 == 0 {
			group = r.number(5)
		}
		comment[i] = byte(group%printable + ' ')
		group /= printable
	}
	page.Comment = unescape(string(comment))
}
