package rules

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
)

// readPublishedMap reads a Moving AI map that is exactly as it was published, or returns nil.
// Those are the largest mazes that people bring. Their head says where each row lies and what each
// symbol means, so the tiles are passed over once, where readAnyFormat takes three passes.
func readPublishedMap(input string) *Reading {
	const headLines = 4
	if !strings.HasPrefix(input, "type octile") {
		return nil
	}
	rows := text.Rows(input, headLines)
	if len(rows) <= headLines || rows[0].Text != "type octile" {
		return nil
	}
	at := rows[headLines-1].End
	first := input[at:rows[headLines].End]
	width := len(strings.TrimRight(first, "\r\n"))
	ending, stride := first[width:], len(first)
	height := (len(input) - at + len(ending)) / stride
	if ending != "\n" && ending != "\r\n" || height > MaxSide {
		return nil
	}
	rows = append(make([]text.Line, 0, headLines+height), rows[:headLines]...)
	for range height {
		end := at + width
		if end < len(input) && !strings.HasPrefix(input[end:], ending) {
			return nil
		}
		rows = append(rows, text.Line{Text: input[at:end]})
		at += stride
	}
	t := &tileText{movingAI: true}
	body, problem := t.readMapHead(rows)
	if problem != nil || at < len(input) {
		return nil
	}
	t.rows = body
	r, _ := t.interpret() // any other symbol, such as a space, is a problem
	return r
}
