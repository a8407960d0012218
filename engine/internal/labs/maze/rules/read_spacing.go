package rules

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
)

// removeLayout leaves a byte for each tile.
func (t *tileText) removeLayout() {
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

// findSeparator also puts commas for a spreadsheet's tabs, so that empty cells at the ends of a row
// are not trimmed as spaces.
func (t *tileText) findSeparator() {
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
func (t *tileText) trimMargins(isBlank func(text.Line) bool) {
	first := len(t.rows)
	last := 0
	indent := MaxSide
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
func (t *tileText) unspace(rows []text.Line) (spaced bool) {
	if !t.firstVersion && !t.isArray && len(rows) > 1 && inEveryOtherColumn(rows) {
		for i, row := range rows {
			odd := true
			rows[i].Text = strings.Map(func(symbol rune) rune {
				odd = !odd
				if odd {
					return -1
				}
				return symbol
			}, row.Text)
		}
		return false
	}
	spaced = isSpaced(rows)
	if t.firstVersion || !spaced {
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
			odd = !odd
			if odd && symbol != ' ' {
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
func (t *tileText) symbols(row string, spaced bool) string {
	separated := false
	plain := true
	filled := len(strings.TrimRight(row, " \t"))
	for i := range len(row) {
		// One comparison passes over all from '<' to the end of ASCII, which is never layout.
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
		end = strings.IndexAny(row, ",;\t")
		if end >= 0 {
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
