package table

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
)

// IsData reports whether a line could be one of a table's, even with a slip in it, or starts or ends
// something round it that would change how it is read. A title or a sentence is neither, even if it names Shape[7][4] or (0, 0).
func IsData(line string) bool {
	line = strings.TrimSpace(line)
	if text.IsUnderline(line) {
		return false
	}
	for _, pair := range [...][2]string{{"{", "}"}, {"[", "]"}, {"/*", "*/"}} {
		if strings.Count(line, pair[0]) != strings.Count(line, pair[1]) {
			return true
		}
	}
	opensString := strings.Count(line, `"""`)%2 == 1 || strings.Count(line, "'''")%2 == 1
	if opensString || strings.ContainsAny(line[len(line)-1:], "(=") {
		return true
	}
	s, problem := scan(line)
	if problem != nil {
		return true
	}
	const fewestCells = 4
	loose, labels := 0, 0
	for _, n := range s.path[0].members {
		switch {
		case n.kind == bitPattern || n.drawn:
			return true
		case n.kind == list && n.cells >= fewestCells && holdsCells(n):
			return true
		case n.isLabel():
			labels++
		case n.kind != list || holdsCells(n):
			loose++
		}
	}
	return loose > labels && (labels == 0 || loose >= fewestCells)
}

// holdsCells reports whether half of a list's values are numbers or symbols, and not the words of a sentence.
func holdsCells(n *node) bool {
	cells := 0
	for _, value := range n.values(nil) {
		if !value.isLabel() || len(value.symbol) <= 1 || isBlank(value.symbol) || strings.EqualFold(value.symbol, "true") {
			cells++
		}
	}
	return 2*cells >= n.cells
}
