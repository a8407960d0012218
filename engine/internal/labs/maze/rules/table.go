package rules

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// table is a maze's text with its layout taken away: a byte for each tile.
type table struct {
	hints        Hints
	firstVersion bool // lay it out as format version 1 did

	rows      []text.Line
	cols      int // as stated, or 0
	count     [256]int
	others    []string // what the bytes from firstOther on stand for
	blanks    bool     // there are spaces among the tiles
	separator string   // what parts the tiles of a row, if anything does
	movingAI  bool
	isArray   bool
	sized     bool  // it has a judge's size line
	pose      []int // and BOJ 14503's row, column and heading
	poseLine  int

	coordinates    []int // of the start, and maybe the goal, from lines of their own
	coordinateLine int
	note           note

	asides, skipped []int // the lines that are no rows, and those of them that say nothing
	clean           string
	remarks         []words.Phrase
}

const firstOther = 0x80

func (t *table) remark(remark words.Phrase) { t.remarks = append(t.remarks, remark) }

// readLayout finds the rows of tiles.
func (t *table) readLayout(rows []text.Line) (problem *words.Problem) {
	t.movingAI = strings.HasPrefix(text.Lower(rows[0].Text), "type ") || !t.firstVersion && isMapHead(rows[0].Text)
	tally(&t.count, rows, 1)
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
		tally(&t.count, rows[:len(rows)-len(t.rows)], -1)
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

func (t *table) recount(rows []text.Line) {
	t.count = [256]int{}
	tally(&t.count, rows, 1)
}

// readHeaders takes off the lines and columns that hold numbers and no tiles.
func (t *table) readHeaders(all []text.Line) (rows []text.Line, problem *words.Problem) {
	if t.isSaved() && t.widthOf(all[0]) == t.widthOf(all[len(all)-1]) {
		return all, nil
	}
	if !t.firstVersion {
		all = t.withoutEndLines(all)
	}
	if rows, problem = t.readSizeLine(all); problem != nil {
		return nil, problem
	}
	tally(&t.count, all[:len(all)-len(rows)], -1)
	before := rows[0]
	if !t.firstVersion && !t.sized && !t.isLiteral() {
		if rows, problem = t.withoutNumbering(rows); problem != nil {
			return nil, problem
		}
	}
	if rows[0] != before || t.coordinates != nil {
		t.recount(rows)
	}
	return rows, nil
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
	if !t.firstVersion && !t.isArray {
		t.findSeparator()
	}
	spaced := t.unspace(t.rows)
	for i := range t.rows {
		t.rows[i].Text = t.symbols(t.rows[i].Text, spaced)
	}
	isBlank := func(row text.Line) bool { return strings.Trim(row.Text, " ") == "" }
	if !t.firstVersion && !t.isArray {
		t.trimMargins(isBlank)
	}
	t.blanks = slices.ContainsFunc(t.rows, func(row text.Line) bool {
		return strings.Contains(strings.TrimRight(row.Text, " "), " ")
	})
	if t.firstVersion || !t.blanks { // among blank tiles, a row of empty cells is a row
		t.rows = slices.DeleteFunc(t.rows, isBlank)
	}
	t.recount(t.rows)
}

// findSeparator also puts commas for a spreadsheet's tabs, so that empty cells at the ends of a row are not trimmed as spaces.
func (t *table) findSeparator() {
	hasCells := func(row text.Line) bool { return strings.Contains(strings.Trim(row.Text, " \t"), "\t") }
	switch {
	case t.has("\t") > 0 && slices.ContainsFunc(t.rows, hasCells):
		t.separator = "\t"
		for i, row := range t.rows {
			t.rows[i].Text = strings.ReplaceAll(row.Text, "\t", ",")
		}
	case t.has(",") > 0:
		t.separator = ","
	case t.has(";") > 0:
		t.separator = ";"
	case len(t.rows) > 1 && inEveryOtherColumn(t.rows):
		t.separator = " "
	}
}

// trimMargins drops the empty cells of a spreadsheet above, below and to the left of a maze.
func (t *table) trimMargins(isBlank func(text.Line) bool) {
	first, last, indent := len(t.rows), 0, MaxSide
	for i, row := range t.rows {
		if !isBlank(row) {
			first, last = min(first, i), i+1
			indent = min(indent, len(row.Text)-len(strings.TrimLeft(row.Text, " ")))
		}
	}
	t.rows = t.rows[min(first, last):last]
	for i, row := range t.rows {
		t.rows[i].Text = row.Text[min(indent, len(row.Text)):]
	}
}

// unspace rewrites rows whose tiles are parted by spaces. It reports whether the spaces that are left are no tiles.
func (t *table) unspace(rows []text.Line) (spaced bool) {
	if !t.firstVersion && !t.isArray && len(rows) > 1 && inEveryOtherColumn(rows) {
		for i, row := range rows {
			odd := true
			rows[i].Text = strings.Map(func(symbol rune) rune {
				if odd = !odd; odd {
					return -1
				}
				return symbol
			}, row.Text)
		}
		return false
	}
	if spaced = isSpaced(rows); t.firstVersion || !spaced {
		return spaced
	}
	if isOneDigitDrawn(rows) {
		return false
	}
	for i, row := range rows {
		if line := strings.Trim(row.Text, " \t\""); !strings.ContainsAny(line, ",;\t") {
			rows[i].Text = withCommas(line)
		}
	}
	return true
}

// withCommas has a comma for each run of spaces.
func withCommas(row string) string {
	inRun := false
	return strings.Map(func(symbol rune) rune {
		wasInRun := inRun
		inRun = symbol == ' '
		switch {
		case inRun && wasInRun:
			return -1
		case inRun:
			return ','
		}
		return symbol
	}, row)
}

// inEveryOtherColumn reports whether every second column is blank, as when a program prints a space after each tile.
func inEveryOtherColumn(rows []text.Line) bool {
	onlyWalls := true // "# # #" all the way down is a picture of corridors
	widest := 0
	for _, row := range rows {
		odd := true
		widest = max(widest, len(row.Text)-strings.Count(row.Text, " "))
		for _, symbol := range strings.TrimRight(row.Text, " \t") {
			if odd = !odd; odd && symbol != ' ' {
				return false
			}
			onlyWalls = onlyWalls && (odd || symbol == '#')
		}
	}
	return !onlyWalls && widest > 2
}

// isOneDigitDrawn reports whether the rows are a picture with lines of one digit for walls.
func isOneDigitDrawn(rows []text.Line) bool {
	for _, digit := range [2]string{"0", "1"} {
		others := strings.ReplaceAll("0123456789,;", digit, "")
		hasOthers := func(row text.Line) bool { return strings.ContainsAny(row.Text, others) }
		if !slices.ContainsFunc(rows, hasOthers) && anyRowHas(rows, digit+digit) {
			return true
		}
	}
	return false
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
	row = strings.ReplaceAll(row, "\ufe0f", "") // which a phone puts after ⬛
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
		if len(out) == 0 && (len(field) > 1 || t.firstVersion) && strings.Trim(row[max(end, 0):], " \t,;") == "" {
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
	case text.Lower(symbol) == "false":
		return '0'
	case text.Lower(symbol) == "true":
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

func (t *table) symbol(code byte) string {
	if code >= firstOther {
		return t.others[code-firstOther]
	}
	return string(rune(code))
}

// width is that of the first row, unless the text states one. Spaces at a row's end count as tiles only as far as they are needed.
func (t *table) width(spacesAreTiles bool) int {
	inked := func(row text.Line) int { return len(strings.TrimRight(row.Text, " ")) }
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
