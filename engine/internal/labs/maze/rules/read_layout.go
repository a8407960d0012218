package rules

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// tileText is a maze's text with its layout taken away: a byte for each tile.
type tileText struct {
	hints        Hints
	firstVersion bool // lay it out as format version 1 did

	rows       []text.Line
	cols       int        // as stated, or 0
	count      [256]int   // of each symbol; readPublishedMap leaves it at 0
	translator translator // from symbols to tiles
	others     []string   // what the bytes from firstOther on stand for
	blanks     bool       // there are spaces among the tiles
	separator  string     // what parts the tiles of a row, if anything does
	movingAI   bool
	isArray    bool
	sized      bool  // it has a judge's size line
	pose       []int // and BOJ 14503's row, column and heading
	poseLine   int

	coordinates    []int // of the start, and maybe the goal, from lines of their own
	coordinateLine int
	note           note

	asides, skipped []int // the lines that are no rows, and those of them that say nothing
	clean           string
	remarks         []words.Phrase
}

// firstOther is the first byte that stands for a symbol which is not one character of ASCII.
const firstOther = 0x80

func (t *tileText) remark(remark words.Phrase) { t.remarks = append(t.remarks, remark) }

// readLayout finds the rows of tiles.
func (t *tileText) readLayout(rows []text.Line) (problem *words.Problem) {
	first := rows[0].Text
	t.movingAI = strings.HasPrefix(strings.ToLower(startOf(first)), "type ") || !t.firstVersion && isMapHead(first)
	countBytes(&t.count, rows, 1)
	if t.has("01") > 0 && t.has(".+") > 0 && !t.movingAI {
		for i := range rows {
			rows[i].Text = wholeNumbers(rows[i].Text)
		}
		t.recount(rows)
	}
	t.isArray = !t.movingAI && t.has("{[") > 0
	switch {
	case t.movingAI:
		t.rows, problem = t.readMapHead(rows)
		countBytes(&t.count, rows[:len(rows)-len(t.rows)], -1)
	case t.isArray:
		t.rows, problem = t.readArray(rows)
	default:
		t.rows, problem = t.readHeaders(rows)
	}
	if problem != nil {
		return problem
	}
	if t.isArray || t.has(" \t,;\"") > 0 || slices.Max(t.count[firstOther:]) > 0 {
		t.removeLayout()
	}
	switch {
	case len(t.rows) == 0:
		return words.BadLine(1, noMaze)
	case len(t.rows) > MaxSide:
		return words.BadLine(t.rows[MaxSide].Number, tooManyRows.With(MaxSide))
	}
	return nil
}

func (t *tileText) recount(rows []text.Line) {
	t.count = [256]int{}
	countBytes(&t.count, rows, 1)
}

func anyRowHas(rows []text.Line, symbol string) bool {
	for _, row := range rows {
		if strings.Contains(row.Text, symbol) {
			return true
		}
	}
	return false
}

// code is the byte for a symbol. Squares are the same as # and dots.
func (t *tileText) code(symbol string) byte {
	switch {
	case symbol == "" || symbol == "\t":
		return ' '
	case len(symbol) == 1 && symbol[0] < firstOther:
		return symbol[0]
	case len(symbol) == len("■") && strings.Contains("■█⬛", symbol):
		return '#'
	case symbol == "□" || symbol == "⬜":
		return '.'
	case len(symbol) == len("false") && strings.EqualFold(symbol, "false"):
		return '0'
	case len(symbol) == len("true") && strings.EqualFold(symbol, "true"):
		return '1'
	}
	for i, other := range t.others {
		if other == symbol || i == firstOther-1 {
			return byte(firstOther + i)
		}
	}
	t.others = append(t.others, symbol)
	return byte(firstOther + len(t.others) - 1)
}

func (t *tileText) symbol(code byte) string {
	if code >= firstOther && int(code-firstOther) < len(t.others) { // readPublishedMap gives no codes
		return t.others[code-firstOther]
	}
	return string(rune(code))
}

// inked is a row's length without the spaces at its end.
func inked(row text.Line) int {
	n := len(row.Text)
	for n > 0 && row.Text[n-1] == ' ' {
		n--
	}
	return n
}

// width is that of the first row, unless the text states one.
// Spaces at a row's end count as tiles only as far as they are needed.
func (t *tileText) width(spacesAreTiles bool) int {
	if t.cols > 0 {
		return t.cols
	}
	if t.isArray && spacesAreTiles && !t.firstVersion {
		return len(t.rows[0].Text)
	}
	cols := inked(t.rows[0])
	for _, row := range t.rows {
		if n := inked(row); spacesAreTiles && n > cols && n <= len(t.rows[0].Text) {
			cols = n
		}
	}
	return cols
}

func (t *tileText) has(symbols string) (n int) {
	for i := range len(symbols) {
		n += t.count[symbols[i]]
	}
	return n
}

// at is the symbol of a tile, and 0 outside the rows.
func (t *tileText) at(row, col int) byte {
	if uint(row) >= uint(len(t.rows)) || uint(col) >= uint(len(t.rows[row].Text)) {
		return 0
	}
	return t.rows[row].Text[col]
}
