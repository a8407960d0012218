package rules

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// readMapHead reads a Moving AI map's lines up to "map".
func (t *tileText) readMapHead(rows []text.Line) ([]text.Line, *words.Problem) {
	height := 0
	for i, row := range rows {
		fields := strings.Fields(strings.ToLower(row.Text[:min(len(row.Text), text.MaxLine)]))
		name, value, _ := strings.Cut(strings.Join(fields, " "), " ")
		n, err := strconv.Atoi(value)
		isSize := err == nil && n > 0
		switch {
		case name == "height" && isSize:
			height = n
		case name == "width" && isSize:
			t.cols = n
		case name == "map" && height > 0 && t.cols > 0:
			body := rows[i+1:]
			if len(body) != height {
				at := rows[min(i+height+1, len(rows)-1)]
				return nil, words.BadLine(at.Number, wrongHeight.With(height, len(body)))
			}
			return body, nil
		case i > 0:
			return nil, words.BadLine(row.Number, badMapHead)
		}
	}
	return nil, words.BadLine(rows[len(rows)-1].Number, badMapHead)
}

// readSizeLine takes off a judge's "N M" or "N", and what comes with it: SWEA's
// number of cases before it, or BOJ 14503's row, column and heading after it.
func (t *tileText) readSizeLine(rows []text.Line) ([]text.Line, *words.Problem) {
	numbers := func(i int) []int {
		if i >= len(rows)-1 || len(numbersIn(rows[i])) > 3 {
			return nil
		}
		return numbersIn(rows[i])
	}
	cols := t.widthOf(rows[len(rows)-1])
	for at := 0; len(numbers(at)) > 0 && (at == 0 || at == 1 && len(numbers(0)) == 1); at++ {
		n := numbers(at)
		body := rows[at+1:]
		height, width := n[0], n[min(1, len(n)-1)]
		if len(n) == 2 && height == len(body)-1 && height > 1 && len(numbers(at+1)) == 3 {
			t.pose = numbers(at + 1)
			t.poseLine = body[0].Number
			body = body[1:]
		}
		if height != len(body) && width == len(body) && height == cols {
			height, width = width, height
		}
		// A row of zeros and ones is a size only if all of it fits.
		isNoRow := strings.Trim(rows[at].Text, "01 \t,;") != "" && len(n) > 1 && len(n) != cols
		if height == len(body) && (width == cols || isNoRow) {
			t.sized, t.cols = true, width
			if len(n) == 3 {
				t.remark(thirdNumber.With(rows[at].Number, n[2]))
			}
			if at == 1 {
				t.remark(caseNumber.With(rows[0].Number))
			}
			return body, nil
		}
	}
	n := numbers(0)
	isShortNumber := len(n) == 1 && len(strings.TrimSpace(rows[0].Text)) <= 2
	isTwoSides := len(n) == 2 && n[0]|n[1] > 1
	isOneSide := len(n) == 1 && n[0] > 1 && n[0] < 100 && n[0] != 10 && n[0] != 11 // 10 and 11 may be tiles
	switch {
	case cols <= 2:
	case isShortNumber && anyRowHas(rows[1:], "2") && anyRowHas(rows[1:], "3"):
		t.remark(caseNumber.With(rows[0].Number)) // as SWEA has it
		return rows[1:], nil
	case isTwoSides || isOneSide:
		return nil, words.BadLine(rows[0].Number, wrongSize.With(n[0], n[len(n)-1], len(rows)-1, cols))
	}
	return rows, nil
}

// numbersIn is nil for a line that has anything else, or is too long for a heading.
func numbersIn(line text.Line) []int {
	if len(line.Text) > longestHeading {
		return nil
	}
	numbers, _ := text.Integers(line.Text, "\t,;()")
	return numbers
}

// widthOf counts the tiles of a row, as far as that row alone tells.
func (t *tileText) widthOf(row text.Line) int {
	rows := []text.Line{row}
	spaced := t.unspace(rows)
	return len(strings.TrimRight(t.symbols(rows[0].Text, spaced), " "))
}

// withoutEndLines takes the coordinates of the ends from the one or two lines, above or below the rows,
// that a size line leaves over.
func (t *tileText) withoutEndLines(rows []text.Line) []text.Line {
	size := numbersIn(rows[0])
	if len(size) == 0 || len(size) > 3 {
		return rows
	}
	sides := [2]int{size[0], size[min(1, len(size)-1)]}
	for i, height := range sides {
		extra := len(rows) - 1 - height
		width := sides[1-i]
		if height < 1 || extra < 1 || extra > 2 {
			continue
		}
		for _, at := range [2]int{1, 1 + height} {
			cells := cellsIn(rows[at:at+extra], width)
			rest := slices.Concat(rows[:at], rows[at+extra:])
			if cells != nil && t.widthOf(rest[1]) == width && t.widthOf(rest[height]) == width {
				t.coordinates = cells
				t.coordinateLine = rows[at].Number
				return rest
			}
		}
	}
	return rows
}

// cellsIn is the two or four numbers of some lines, or nil if those could be rows of a maze so wide.
func cellsIn(lines []text.Line, width int) (cells []int) {
	for _, line := range lines {
		n := numbersIn(line)
		if len(n) == 0 || len(n)%2 == 1 {
			return nil
		}
		cells = append(cells, n...)
	}
	if len(cells) > 4 || len(cells) == width*len(lines) && slices.Max(cells) <= 1 {
		return nil
	}
	return cells
}

// withoutNumbering takes off a first row and a first column that count up, as pandas and rulers have them.
func (t *tileText) withoutNumbering(rows []text.Line) ([]text.Line, *words.Problem) {
	const fewest, plenty = 3, 5 // numbers in a row that may be tiles by chance, and that cannot
	columns := countsUp(rows[0].Text)
	if columns < fewest-1 || len(rows) == 1 {
		columns = 0
	}
	body := rows[min(columns, 1):]
	bare := withoutRowNumbers(body)
	hasCosts := func(rows []text.Line) bool {
		return slices.ContainsFunc(rows, func(row text.Line) bool { return strings.ContainsAny(row.Text, "23456789") })
	}
	switch {
	case bare != nil && t.widthOf(bare[0]) == columns && columns > 0:
		t.remark(numberedBoth)
		return bare, nil
	case columns >= fewest && t.widthOf(body[0]) == columns && (columns >= plenty || !hasCosts(body)):
		if columns == fewest && t.hints.Reading != AsNumbered {
			return nil, ask(rows[0].Number, tilesOrNumbers, "reading",
				choice(AsTiles, eachATile, nil),
				choice(AsNumbered, columnNumbers, nil))
		}
		t.remark(numberedColumns.With(rows[0].Number))
		return body, nil
	}
	bare = withoutRowNumbers(rows)
	if len(bare) >= plenty || len(bare) > fewest && !hasCosts(bare) {
		t.remark(numberedRows)
		return bare, nil
	}
	return rows, nil
}

// countsUp is the length of a row such as "0,1,2", "1 2 3" or "0123456789012", and 0 for any other.
func countsUp(row string) (n int) {
	const separators = " \t,;\""
	row = strings.Trim(row, separators)
	if row == "" || row[0] != '0' && row[0] != '1' {
		return 0
	}
	first := int(row[0] - '0')
	for ; row != ""; n++ {
		rest, whole := strings.CutPrefix(row, strconv.Itoa(first+n))
		if !whole && int(row[0]-'0') != (first+n)%10 {
			return 0
		}
		if !whole {
			rest = row[1:]
		}
		row = strings.TrimLeft(rest, separators)
	}
	return n
}

// withoutRowNumbers is nil unless each row starts with its number, from 0 or 1, and a separator.
func withoutRowNumbers(rows []text.Line) (bare []text.Line) {
	first := 0
	for _, row := range rows {
		if isEmptyRow(row) {
			continue
		}
		line := strings.TrimLeft(row.Text, " \"")
		if bare == nil && strings.HasPrefix(line, "1") {
			first = 1
		}
		rest, numbered := strings.CutPrefix(line, strconv.Itoa(first+len(bare)))
		rest = strings.TrimPrefix(rest, `"`)
		if !numbered || len(rest) < 2 || !strings.Contains(" \t,;:|", rest[:1]) {
			return nil
		}
		row.Text = rest[1:]
		bare = append(bare, row)
	}
	return bare
}

// readHeaders takes off the lines and columns that hold numbers and no tiles.
func (t *tileText) readHeaders(all []text.Line) (rows []text.Line, problem *words.Problem) {
	if t.isSaved() && t.widthOf(all[0]) == t.widthOf(all[len(all)-1]) {
		return all, nil
	}
	if !t.firstVersion {
		all = t.withoutEndLines(all)
	}
	rows, problem = t.readSizeLine(all)
	if problem != nil {
		return nil, problem
	}
	countBytes(&t.count, all[:len(all)-len(rows)], -1)
	before := rows[0]
	if !t.firstVersion && !t.sized && !t.isLiteral() {
		rows, problem = t.withoutNumbering(rows)
		if problem != nil {
			return nil, problem
		}
	}
	if rows[0] != before || t.coordinates != nil {
		t.recount(rows)
	}
	return rows, nil
}
