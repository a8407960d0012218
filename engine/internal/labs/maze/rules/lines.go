package rules

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
)

// IsLine reports whether a line could be part of a maze's text, even with a slip in it. Titles and prose are not.
func IsLine(line string) bool {
	line = strings.TrimSpace(line)
	if text.IsUnderline(line) {
		return false
	}
	return !hasWord(line) || opensCode(line) || isMapHead(line) || isCellHeading(line) || hasNote(line)
}

// opensCode reports whether a line holds a literal, or opens one or a comment. "[BOJ] 2178" does neither.
func opensCode(line string) bool {
	opened := strings.Count(line, "[") + strings.Count(line, "{") - strings.Count(line, "]") - strings.Count(line, "}")
	packed := strings.ReplaceAll(line, " ", "")
	for _, opening := range [...]string{"/*", "[[", "{{", "=[", "={", "([", `["`, "['", `{"`} {
		if strings.Contains(packed, opening) {
			return true
		}
	}
	return opened != 0
}

func isMapHead(line string) bool {
	name, value, _ := strings.Cut(text.Lower(line[:min(len(line), 99)]), " ")
	value = strings.TrimSpace(value)
	_, isNumber := text.Integer(value)
	return name == "type" && strings.HasPrefix(value, "oct") || (name == "height" || name == "width") && isNumber
}

// hasWord reports whether a line has a word of a language, as against a run of tiles such as SOOXL or true,false.
func hasWord(line string) bool {
	const fewLetters = 3
	kinds, count := "", 0
	for _, r := range line {
		if !isLetter(r) {
			continue
		}
		if count++; len(kinds) < 99 && !strings.ContainsRune(kinds, r) {
			kinds += string(r)
		}
	}
	if n := len([]rune(kinds)); n <= fewLetters && count >= 2*n-1 {
		return false
	}
	for field := range strings.FieldsFuncSeq(line, func(r rune) bool { return !isLetter(r) }) {
		if isWord(field) {
			return true
		}
	}
	return false
}

func isLetter(r rune) bool { return r|0x20 >= 'a' && r|0x20 <= 'z' || r >= '가' && r <= '힣' }

// isWord takes a run of letters.
func isWord(field string) bool {
	lower := text.Lower(field)
	switch {
	case len(field) < 3 || lower == "true" || lower == "false":
		return false
	case field[0] >= firstOther:
		return true
	}
	return kindsIn(field, "abcdefghijklmnpqrstuvwyz") >= 3 || kindsIn(lower, "abcdfhijkmnpqrtuvyz") >= 2
}

// kindsIn counts the symbols that occur in s.
func kindsIn(s, symbols string) (n int) {
	for _, symbol := range symbols {
		if strings.ContainsRune(s, symbol) {
			n++
		}
	}
	return n
}

// isAside reports whether a line at the top or bottom of a maze is a comment, a note or a spreadsheet's "sep=".
func isAside(line string) bool {
	line = strings.Trim(line, " \t\"")
	switch {
	case line == "" || strings.HasSuffix(line, "*/"):
		return false
	case strings.HasPrefix(line, "sep="), strings.HasPrefix(line, "//") && strings.Trim(line, "/ .SG") != "":
		return true
	case strings.HasPrefix(strings.TrimLeft(line, "#"), " ") && !strings.HasSuffix(line, "#"):
		return hasWord(line) || isLegend(line)
	case isLegend(line):
		return true
	}
	return isLetter([]rune(line[:min(len(line), 4)])[0]) && len(line) < 99 && hasNote(line) && isOnlyNote(line)
}

// isLegend reports whether a line says which digit is wall, and holds no code.
func isLegend(line string) bool {
	if len(line) >= 99 || strings.ContainsAny(line, "[]{}*") {
		return false
	}
	var n note
	n.read(text.Line{Number: 1, Text: line})
	return n.wall != ""
}
