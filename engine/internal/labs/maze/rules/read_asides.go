package rules

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
)

// withoutAsides takes off the lines above and below a maze: comments, notes, a spreadsheet's
// "sep=", and all from a judge's "예제 출력" on.
func (t *tileText) withoutAsides(rows []text.Line) []text.Line {
	sample := withoutJudgeHeadings(rows)
	for _, row := range rows {
		if len(sample) == 0 || row.Number < sample[0].Number || row.Number > sample[len(sample)-1].Number {
			t.asides = append(t.asides, row.Number)
			t.skipped = append(t.skipped, row.Number)
		}
	}
	isOutside := func(row text.Line) bool { return isEmptyRow(row) || isAside(row.Text) }
	first, end := 0, len(sample)
	for first < end && isOutside(sample[first]) {
		first++
	}
	for first < end && isOutside(sample[end-1]) {
		end--
	}
	for _, row := range slices.Concat(sample[:first], sample[end:]) {
		if isEmptyRow(row) {
			continue
		}
		t.asides = append(t.asides, row.Number)
		t.note.read(row)
		if !isOnlyNote(row.Text) {
			t.skipped = append(t.skipped, row.Number)
		}
	}
	slices.Sort(t.asides)
	slices.Sort(t.skipped)
	return sample[first:end]
}

// isEmptyRow reports whether a line is a spreadsheet's row without values.
func isEmptyRow(row text.Line) bool { return strings.Trim(row.Text, " \t,;\"") == "" }

// keptText is the input with spaces for the lines that were set aside.
func (t *tileText) keptText(input string) string {
	if t.asides == nil {
		return input
	}
	var out strings.Builder
	lines := text.Scan(input)
	for line, more := lines.Next(); more; line, more = lines.Next() {
		whole := input[out.Len():line.End]
		if _, aside := slices.BinarySearch(t.asides, line.Number); aside {
			whole = text.Blanked(whole)
		}
		out.WriteString(whole)
	}
	return out.String()
}

// withoutBlankLines drops those at both ends of a text, and keeps the spaces of the others.
func withoutBlankLines(s string) string {
	const blank = " \t\r\n"
	first := len(s) - len(strings.TrimLeft(s, blank))
	s = s[strings.LastIndexAny(s[:first], "\r\n")+1:]
	last := len(strings.TrimRight(s, blank))
	if end := strings.IndexAny(s[last:], "\r\n"); end >= 0 {
		return s[:last+end]
	}
	return s
}

// withoutJudgeHeadings keeps what stands under a pasted "예제 입력 1" and above its "예제 출력".
func withoutJudgeHeadings(rows []text.Line) []text.Line {
	heads := func(row text.Line, heading string) bool {
		return strings.HasPrefix(strings.TrimSpace(row.Text), heading)
	}
	if len(rows) > 0 && heads(rows[0], "예제 입력") {
		rows = rows[1:]
	}
	for i, row := range rows {
		if heads(row, "예제 출력") {
			return rows[:i]
		}
	}
	return rows
}
