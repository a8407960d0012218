package trace

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/trace/rules"
	"github.com/stepgrid/stepgrid/engine/internal/program/pasted"
)

// readingOfSource says what was left out, and whether the trace can be this program's.
func readingOfSource(s pasted.Source, t *rules.Trace, traced string) lab.Reading {
	reading := s.Reading()
	if remark := mismatch(s, t, traced); remark != "" {
		reading.Remarks = append(reading.Remarks, remark)
	}
	return reading
}

func mismatch(s pasted.Source, t *rules.Trace, traced string) words.Phrase {
	tables := t.Tables
	length := strings.Count(s.Shown, "\n") + 1
	isNamed := func(table *rules.Table) bool { return strings.Contains(s.Shown, table.Name) }
	switch {
	case s.Shown == "" || traced != "" && isSameProgram(s.Shown, traced):
		return ""
	case traced != "":
		return otherSolution
	case t.LastLine > length:
		return pastTheSource.With(t.LastLine, length)
	case len(tables) > 0 && !slices.ContainsFunc(tables, isNamed):
		return noNameInSource.With(words.Quote(tables[0].Name))
	}
	return ""
}

// isSameProgram overlooks spacing, and what follows the dots where a helper has shortened a line.
func isSameProgram(source, traced string) bool {
	own := text.Scan(source)
	next := func(lines *text.Scanner) string {
		line, more := lines.Next()
		for more && line.Blank() {
			line, more = lines.Next()
		}
		return strings.Join(strings.Fields(text.Printable(line.Text)), "")
	}
	for other := text.Scan(traced); ; {
		line := next(own)
		tracedLine := next(other)
		start, _, isShortened := strings.Cut(strings.ReplaceAll(tracedLine, "…", "..."), "...")
		if line != tracedLine && (!isShortened || !strings.HasPrefix(line, start)) {
			return false
		}
		if line == "" {
			return true
		}
	}
}
