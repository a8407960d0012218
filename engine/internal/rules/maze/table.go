package maze

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/stepgrid/stepgrid/engine/internal/text"
	"github.com/stepgrid/stepgrid/engine/internal/words"
)

// table is a maze's text with its layout taken away: a byte for each tile.
type table struct {
	rows     []text.Line
	cols     int
	count    [256]int
	others   []string // what the bytes from firstOther on stand for
	movingAI bool
	isArray  bool
	sized    bool  // it has a judge's size line
	pose     []int // and BOJ 14503's row, column and heading
	poseLine int
}

const firstOther = 0x80

func readTable(rows []text.Line) (t *table, problem *words.Problem) {
	t = &table{movingAI: strings.HasPrefix(text.Lower(rows[0].Text), "type ")}
	tally(&t.count, rows, 1)
	if t.has("01") > 0 && t.has(".+") > 0 && !t.movingAI {
		for i := range rows {
			rows[i].Text = wholeNumbers(rows[i].Text)
		}
		t.count = [256]int{}
		tally(&t.count, rows, 1)
	}
	all := rows
	t.isArray = !t.movingAI && t.has("{[") > 0
	switch {
	case t.movingAI:
		rows, problem = t.readMapHead(rows)
	case t.isArray:
		rows = arrayRows(rows)
	default:
		rows, problem = t.readSizeLine(rows)
	}
	if problem != nil {
		return nil, problem
	}
	if t.rows = rows; !t.isArray {
		tally(&t.count, all[:len(all)-len(rows)], -1)
	}
	if t.isArray || t.has(" \t,;\"") > 0 || slices.Max(t.count[firstOther:]) > 0 {
		t.removeLayout()
	}
	switch {
	case len(t.rows) == 0:
		return nil, words.BadLine(1, noMaze)
	case len(t.rows) > MaxSide:
		return nil, words.BadLine(t.rows[MaxSide].Number, tooManyRows.With(MaxSide))
	}
	return t, nil
}

// wholeNumbers rewrites a row of floats as NumPy and spreadsheets print them: 1., 1.0 or 1.000e+00.
func wholeNumbers(row string) string {
	const separators = " \t,;[]"
	if !strings.ContainsAny(strings.TrimSpace(row), separators) {
		return row
	}
	var out []byte
	for i := 0; i < len(row); i++ {
		out = append(out, row[i])
		if row[i]-'0' > 9 || i > 0 && !strings.Contains(separators, row[i-1:i]) {
			continue
		}
		rest, dotted := strings.CutPrefix(row[i+1:], ".")
		if dotted {
			rest = strings.TrimLeft(rest, "0")
		}
		rest = strings.TrimPrefix(strings.TrimPrefix(rest, "e+00"), "E+00")
		if rest == "" || strings.Contains(separators, rest[:1]) {
			i = len(row) - len(rest) - 1
		}
	}
	return string(out)
}

// removeLayout leaves a byte for each tile.
func (t *table) removeLayout() {
	rows, spaced := t.rows, isSpaced(t.rows)
	t.rows, t.count = nil, [256]int{}
	for _, row := range rows {
		if row.Text = t.symbols(row.Text, spaced); strings.Trim(row.Text, " ") != "" {
			t.rows = append(t.rows, row)
		}
	}
	tally(&t.count, t.rows, 1)
}

func anyRowHas(rows []text.Line, symbol string) bool {
	for _, row := range rows {
		if strings.Contains(row.Text, symbol) {
			return true
		}
	}
	return false
}

// isSpaced reports whether spaces part the symbols, as programs print a grid, and are not open tiles.
func isSpaced(rows []text.Line) bool {
	walled := anyRowHas(rows, "#") || anyRowHas(rows, "■") || anyRowHas(rows, "█")
	if !walled && (anyRowHas(rows, "0") || anyRowHas(rows, "1")) {
		return true
	}
	for _, row := range rows {
		gap := false
		for _, symbol := range strings.TrimRight(row.Text, " \t") {
			if strings.ContainsRune(" \t,;", symbol) != gap {
				return false
			}
			gap = !gap
		}
	}
	return !walled || anyRowHas(rows, ".") || anyRowHas(rows, "□")
}

// symbols turns a row into a byte for each tile. An empty field of a spreadsheet is a space.
func (t *table) symbols(row string, spaced bool) string {
	separated, plain, filled := false, true, len(strings.TrimRight(row, " \t"))
	for i := range len(row) {
		if c := row[i]; c-'<' >= firstOther-'<' && c != '.' && c != '#' {
			separated = separated || c == ',' || c == ';' || c == '\t' && i < filled
			plain = plain && c < firstOther && c != '"' && c != '\t' && (c != ' ' || !spaced)
		}
	}
	if plain && !separated {
		return row
	}
	out := make([]byte, 0, len(row))
	addAll := func(symbols string) {
		for _, symbol := range symbols {
			if symbol != '"' && (!spaced || symbol != ' ' && symbol != '\t') {
				out = append(out, t.code(string(symbol)))
			}
		}
	}
	if !separated {
		addAll(row)
		return string(out)
	}
	for end := 0; end >= 0; row = row[end+1:] {
		field := row
		if end = strings.IndexAny(row, ",;\t"); end >= 0 {
			field = row[:end]
		}
		field = strings.Trim(field, ` "'`)
		if len(out) == 0 && strings.Trim(row[max(end, 0):], " \t,;") == "" {
			addAll(field) // a whole row in a spreadsheet's first column
			break
		}
		out = append(out, t.code(field))
	}
	return string(out)
}

// code is the byte for a symbol. Squares are the same as # and dots.
func (t *table) code(symbol string) byte {
	switch {
	case symbol == "" || symbol == "\t":
		return ' '
	case len(symbol) == 1 && symbol[0] < firstOther:
		return symbol[0]
	case len(symbol) == len("■") && strings.Contains("■█⬛", symbol):
		return '#'
	case symbol == "□" || symbol == "⬜":
		return '.'
	}
	for i, other := range t.others {
		if other == symbol || i == firstOther-1 {
			return byte(firstOther + i)
		}
	}
	t.others = append(t.others, symbol)
	return byte(firstOther + len(t.others) - 1)
}

func (t *table) symbol(code byte) string {
	if code >= firstOther {
		return t.others[code-firstOther]
	}
	return string(rune(code))
}

// readMapHead reads a Moving AI map's lines up to "map".
func (t *table) readMapHead(rows []text.Line) ([]text.Line, *words.Problem) {
	height := 0
	for i, row := range rows {
		name, value, _ := strings.Cut(strings.Join(strings.Fields(text.Lower(row.Text[:min(len(row.Text), text.MaxLine)])), " "), " ")
		switch n, _ := text.Integer(value); {
		case name == "height" && n > 0:
			height = n
		case name == "width" && n > 0:
			t.cols = n
		case name == "map" && height > 0 && t.cols > 0 && height != len(rows)-i-1:
			return nil, words.BadLine(rows[min(i+height+1, len(rows)-1)].Number, wrongHeight.With(height, len(rows)-i-1))
		case name == "map" && height > 0 && t.cols > 0:
			return rows[i+1:], nil
		case i > 0:
			return nil, words.BadLine(row.Number, badMapHead)
		}
	}
	return nil, words.BadLine(rows[len(rows)-1].Number, badMapHead)
}

// readSizeLine takes off a judge's "N M" or "N", and what comes with it: SWEA's
// number of cases before it, or BOJ 14503's row, column and heading after it.
func (t *table) readSizeLine(rows []text.Line) ([]text.Line, *words.Problem) {
	numbers := func(i int) []int {
		if i >= len(rows)-1 || len(rows[i].Text) > 99 {
			return nil
		}
		if n, _ := text.Integers(rows[i].Text, "\t,;"); len(n) <= 3 {
			return n
		}
		return nil
	}
	cols := len(strings.TrimRight(t.symbols(rows[len(rows)-1].Text, isSpaced(rows[len(rows)-1:])), " "))
	for at := 0; len(numbers(at)) > 0 && (at == 0 || at == 1 && len(numbers(0)) == 1); at++ {
		n, body := numbers(at), rows[at+1:]
		height, width := n[0], n[min(1, len(n)-1)]
		if len(n) == 2 && height == len(body)-1 && height > 1 && len(numbers(at+1)) == 3 {
			t.pose, t.poseLine, body = numbers(at+1), body[0].Number, body[1:]
		}
		if height != len(body) && width == len(body) && height == cols {
			height, width = width, height
		}
		// A row of zeros and ones is a size only if all of it fits.
		if height == len(body) && (width == cols || strings.Trim(rows[at].Text, "01 \t,;") != "" && len(n) > 1 && len(n) != cols) {
			t.sized, t.cols = true, width
			return body, nil
		}
	}
	switch n := numbers(0); {
	case len(n) == 1 && cols > 2 && len(strings.TrimSpace(rows[0].Text)) <= 2 && anyRowHas(rows[1:], "2") && anyRowHas(rows[1:], "3"):
		return rows[1:], nil // the number of an SWEA case
	case len(n) == 2 && cols > 2 && n[0]|n[1] > 1, len(n) == 1 && cols > 2 && n[0] > 1 && n[0] < 100 && n[0] != 10 && n[0] != 11:
		return nil, words.BadLine(rows[0].Number, wrongSize.With(n[0], n[len(n)-1], len(rows)-1, cols))
	}
	return rows, nil
}

// arrayRows finds the largest literal in C, Python or JavaScript code, and returns its rows with commas in them.
func arrayRows(lines []text.Line) (best []text.Line) {
	var rows []text.Line
	var row []byte
	depth, nested, size, bestSize, inComment, rowLine := 0, false, 0, 0, false, 0
	endRow := func() {
		if len(strings.Trim(string(row), " ,")) > 0 && len(rows) <= MaxSide {
			rows, size = append(rows, text.Line{Number: rowLine, Text: strings.TrimLeft(string(row), ",")}), size+len(row)
		}
		row = row[:0]
	}
	for _, line := range lines {
		for rest := line.Text; rest != ""; {
			c, next := rest[0], rest[1:]
			if len(row) <= 1 {
				rowLine = line.Number
			}
			switch {
			case inComment || strings.HasPrefix(rest, "/*"):
				var closed bool
				_, next, closed = strings.Cut(rest, "*/")
				inComment = !closed
			case c == '#' || strings.HasPrefix(rest, "//"):
				next = ""
			case c == '"' || c == '\'':
				var quoted string
				if quoted, next, _ = strings.Cut(next, string(rune(c))); depth > 0 {
					row = append(row, quoted...)
				}
				if utf8.RuneCountInString(quoted) > 1 {
					endRow()
				}
			case c == '{' || c == '[':
				depth++
				row, nested = row[:0], depth > 1
			case depth == 0:
			case c == '}' || c == ']':
				endRow()
				if depth--; depth == 0 {
					if size > bestSize {
						best, bestSize = rows, size
					}
					rows, size = nil, 0
				}
			case c != ' ' && c != '\t':
				row = append(row, c)
			}
			rest = next
		}
		if !nested {
			endRow()
		}
	}
	if size > bestSize { // its last bracket was not copied
		best = rows
	}
	if len(best) == 0 {
		return lines // so that the bracket is named as an unknown symbol
	}
	return best
}

// width is that of the first row, unless the text states one. Spaces at a row's end count as tiles only as far as they are needed.
func (t *table) width(spacesAreTiles bool) int {
	inked := func(row text.Line) int { return len(strings.TrimRight(row.Text, " ")) }
	if t.cols > 0 {
		return t.cols
	}
	cols := inked(t.rows[0])
	for _, row := range t.rows {
		if n := inked(row); spacesAreTiles && n > cols && n <= len(t.rows[0].Text) {
			cols = n
		}
	}
	return cols
}
