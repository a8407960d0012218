package fumen

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/text"
	"github.com/stepgrid/stepgrid/engine/internal/words"
)

// MostPages is the limit of a fumen.
const MostPages = 10_000

const (
	digits    = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	unchanged = 8 // the difference of a cell that stays as it is
)

// The flags of an action.
const (
	riseFlag = 1 << iota
	mirrorFlag
	colourFlag
	commentFlag
	floatFlag
)

// start finds "v115@" or its like, and returns the version and the offset past it.
func start(input string) (version string, at int) {
	for i := 1; i+3 < len(input); i++ {
		if c := input[i-1] | 0x20; input[i] != '1' || c != 'v' && c != 'm' && c != 'd' {
			continue
		}
		for _, mark := range [...]string{"@", "%40"} {
			if strings.HasPrefix(input[i+3:], mark) {
				return input[i : i+3], i + 3 + len(mark)
			}
		}
	}
	return "", 0
}

// Found reports whether a text holds a fumen, alone or in a URL.
func Found(input string) bool {
	version, _ := start(input)
	return version != ""
}

// reader yields a fumen's digits, and remembers the first thing to go wrong.
type reader struct {
	lines *text.Scanner
	line  int
	rest  string // of the line
	fault words.Phrase
}

// more skips what is not data, and reports whether a digit follows. Besides & and #, what would close a link ends the data.
func (r *reader) more() bool {
	for {
		r.rest = strings.TrimLeft(r.rest, "? \t")
		if r.rest == "" {
			line, ok := r.lines.Next()
			if !ok {
				return false
			}
			if r.rest = line.Text; !line.Blank() {
				r.line = line.Number
			}
		} else if code, ok := hex(r.rest, "%", 2); ok && code < 0x80 && code != '%' {
			r.rest = string(rune(code)) + r.rest[3:]
		} else {
			return !strings.ContainsRune("&#)>\"'`]", rune(r.rest[0]))
		}
	}
}

func (r *reader) number(length int) (n int) {
	for i := 0; i < length && r.fault == ""; i++ {
		if !r.more() {
			r.fault = cutOff
		} else if digit := strings.IndexByte(digits, r.rest[0]); digit < 0 {
			r.fault = strayLetter.With(words.Quote(string([]rune(r.rest[:min(len(r.rest), 4)])[0])))
		} else {
			n, r.rest = n|digit<<(6*i), r.rest[1:]
		}
	}
	return n
}

// Decode reads the first fumen in a text. The problem names the page.
func Decode(input string) ([]Page, *words.Problem) {
	r := reader{lines: text.Scan(input)}
	version := ""
	for line, ok := r.lines.Next(); ok; line, ok = r.lines.Next() {
		if found, at := start(line.Text); found != "" {
			version, r.line, r.rest = found, line.Number, line.Text[at:]
			break
		}
	}
	cells := len(Field{})
	if version == "110" {
		cells -= 2 * Width
	} else if version != "115" {
		return nil, words.BadLine(r.line, otherVersion.With(words.Quote(version)))
	}
	var pages []Page
	var page Page
	for repeats := 0; len(pages) == 0 || repeats > 0 || r.more(); {
		if len(pages) == MostPages {
			return nil, words.BadLine(r.line, tooManyPages.With(MostPages))
		}
		if repeats--; repeats < 0 {
			repeats = r.field(page.Field[len(page.Field)-cells:])
		}
		if r.action(&page, cells); r.fault != "" {
			return nil, words.BadLine(r.line, inPage.With(len(pages)+1, r.fault))
		}
		pages = append(pages, page)
		page.Comment = page.NextComment()
		page.Field, _ = page.After()
	}
	return pages, nil
}

// field applies a page's differences, and returns how many pages after it have none.
func (r *reader) field(cells []uint8) (repeats int) {
	for left := cells; len(left) > 0 && r.fault == ""; {
		run := r.number(2)
		change, length := run/len(cells)-unchanged, run%len(cells)+1
		if length == len(cells) && len(left) == length && change == 0 {
			return r.number(1)
		}
		for i := 0; i < length && r.fault == ""; i++ {
			if len(left) == 0 || uint(int(left[0])+change) >= uint(len(Symbols)) {
				r.fault = badField
			} else {
				left[0], left = uint8(int(left[0])+change), left[1:]
			}
		}
	}
	return 0
}

func (r *reader) action(page *Page, cells int) {
	action := r.number(3)
	place, flags := action/32%cells, action/32/cells
	piece := Piece{Kind: uint8(action % 8), Turns: storedTurns[action/8%4]}
	piece.Cell = Cell{place%Width + piece.skew().X, cells/Width - 2 - place/Width + piece.skew().Y}
	if piece.Kind == 0 {
		piece = Piece{}
	} else if !piece.Fits() && r.fault == "" {
		r.fault = pieceOutside
	}
	page.Piece = piece
	page.Rise, page.Mirror, page.Colours, page.Floats = flags&riseFlag != 0, flags&mirrorFlag != 0, flags&colourFlag != 0, flags&floatFlag != 0
	if flags&commentFlag == 0 {
		return
	}
	comment, group := make([]byte, r.number(2)), 0
	for i := range comment {
		if i%4 == 0 {
			group = r.number(5)
		}
		comment[i], group = byte(group%96+' '), group/96
	}
	page.Comment = unescape(string(comment))
}
