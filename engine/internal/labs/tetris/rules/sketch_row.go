package rules

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

const (
	emptySymbols = "_.□0"
	greySymbols  = "X#■123456789"
	separators   = " \t,;|"

	widestRow = MostCols + 2 // with walls
)

func hasCells(code string) bool { return strings.Trim(code, separators+"()[]{}") != "" }

// CouldBeBoard reports whether a line could be part of a board's text, even with a slip in it.
func CouldBeBoard(line string) bool { return text.IsCode(line) || couldBeRow(line) }

// couldBeRow counts the letters that no usual board has. A table's other bricks may have them, but only as capitals.
func couldBeRow(line string) bool {
	const firstWideLetter = '\u3040'
	all := 0
	odd := 0
	inWords := false
	for _, symbol := range line {
		if strings.ContainsRune(separators, symbol) {
			continue
		}
		all++
		letter := Capital(symbol)
		if symbol >= firstWideLetter || letter >= 'A' && letter <= 'Z' && !strings.ContainsRune(Letters+"X", letter) {
			odd++
			inWords = inWords || letter != symbol || symbol >= firstWideLetter
		}
	}
	hasEmpty := strings.ContainsAny(line, "_.□")
	if inWords && !hasEmpty && isCapitalised(line) {
		return false
	}
	return couldBeSlips(odd, all) || hasEmpty && !inWords
}

// isCapitalised reports whether a line starts as a sentence does, which no row would.
func isCapitalised(line string) bool {
	line = strings.TrimLeft(line, "#* \t")
	isUpper := func(c byte) bool { return c >= 'A' && c <= 'Z' }
	isLower := func(c byte) bool { return c >= 'a' && c <= 'z' }
	return len(line) > 2 && isUpper(line[0]) && isLower(line[1]) && !isUpper(line[2]) && line[2] < utf8.RuneSelf
}

// readRow gives a row in a board's own symbols, or says what is wrong with it. It stands after so many symbols of its line.
func readRow(written string, cols, column int) (row string, cause words.Phrase) {
	fields := fieldsOf(written, cols)
	if fields == nil {
		return readSymbols(written, cols, column)
	}
	for _, field := range fields {
		symbol, ok := readField(field)
		if !ok {
			return "", unknownCell.With(words.Quote(strings.TrimSpace(field)))
		}
		row += string(symbol)
	}
	return row, ""
}

// fieldsOf splits a row that has a value for each cell, as an array or a spreadsheet does. For any other it gives nil.
func fieldsOf(written string, cols int) (fields []string) {
	const fewestFields = 3
	for _, separator := range [...]string{",", ";", "\t"} {
		hasSeveral := strings.Count(strings.TrimSpace(written), separator) >= fewestFields-1
		if hasSeveral || strings.Count(written, separator) == cols-1 {
			fields = strings.SplitN(written, separator, 2*widestRow)
			break
		}
	}
	// A blank is a cell only in a row of the well's width that has no other way to say empty.
	if len(fields) == cols && !saysEmpty(written) {
		return fields
	}
	var values []string
	for _, field := range fields {
		field = strings.Trim(field, separators)
		if field != "" {
			values = append(values, field)
		}
	}
	if len(values) < fewestFields || len(values) > widestRow {
		return nil
	}
	return values
}

func saysEmpty(row string) bool {
	return strings.ContainsAny(row, emptySymbols+`"'`) || strings.Contains(strings.ToLower(row), "false")
}

func readField(field string) (symbol rune, ok bool) {
	field = strings.Trim(field, ` "'`)
	if n, err := strconv.Atoi(field); err == nil && n > 0 {
		return GreySymbol, true
	}
	switch strings.ToLower(field) {
	case "", "false", "null", "none", "nil":
		return EmptySymbol, true
	case "true":
		return GreySymbol, true
	}
	symbols := []rune(field)
	symbol, ok = readSymbol(symbols[0])
	return symbol, ok && len(symbols) == 1
}

func readSymbol(written rune) (symbol rune, ok bool) {
	symbol = Capital(written)
	switch {
	case strings.ContainsRune(emptySymbols, symbol):
		return EmptySymbol, true
	case strings.ContainsRune(greySymbols, symbol):
		return GreySymbol, true
	}
	// A table's other bricks are capitals only, or any prose would be a board.
	return symbol, strings.ContainsRune(Letters, symbol) || strings.ContainsRune(spareLetters, written)
}

// readSymbols reads a row with a symbol for each cell. Between walls as far apart as the well's, a space is a cell too.
func readSymbols(written string, cols, column int) (string, words.Phrase) {
	bare := strings.TrimSpace(written)
	walled := strings.HasPrefix(bare, "|") && strings.HasSuffix(bare, "|") && strings.Count(bare, "|") == 2
	spacesAreCells := walled && len([]rune(bare)) == cols+2 && !strings.ContainsAny(bare, emptySymbols)
	var row []byte
	width := 0
	inside := false
	for _, written := range written {
		column++
		inside = inside != (written == '|')
		if written == ' ' && inside && spacesAreCells {
			written = EmptySymbol
		}
		if strings.ContainsRune(separators, written) {
			continue
		}
		symbol, ok := readSymbol(written)
		if !ok {
			return "", unknownTile.With(words.Quote(string(written)), column)
		}
		width++
		if width <= widestRow {
			row = append(row, byte(symbol))
		}
	}
	if width > widestRow {
		return "", wrongWidth.With(width, cols)
	}
	return string(row), ""
}
