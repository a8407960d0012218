package trace

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/trace/rules"
)

// source is a solution, found in the text that it was pasted with.
type source struct {
	pasted     string
	code       string // to run
	shown      string // to show and to publish: without the folders of its paths
	linesAbove int
	skipped    []int
	shortened  []int
}

func readSource(pasted string) (source, *words.Problem) {
	if name := strings.TrimSpace(pasted); isFileName(name) {
		return source{}, words.BadOption("source", onlyAName.With(words.Quote(name)))
	}
	body, linesAbove, problem := findCode(pasted)
	if problem != nil {
		problem.Option = "source"
		return source{}, problem
	}
	s := source{pasted: pasted, code: body.Of(pasted), linesAbove: linesAbove, skipped: body.Skipped}
	var shown strings.Builder
	lines := text.Scan(s.code)
	for line, more := lines.Next(); more; line, more = lines.Next() {
		short := text.ShortenPaths(line.Text, text.IsPrivateInCode)
		if short != line.Text {
			s.shortened = append(s.shortened, linesAbove+line.Number)
		}
		shown.WriteString(short + "\n")
	}
	s.shown = strings.TrimRight(shown.String(), " \t\n")
	return s, nil
}

func isFileName(s string) bool {
	const endings = " c cc cpp cxx h hpp py pyw java kt cs go rs js ts rb swift txt "
	dot := strings.LastIndexByte(s, '.')
	if dot <= 0 || strings.ContainsAny(s, "\r\n=;#") {
		return false
	}
	ending := strings.ToLower(strings.TrimRight(s[dot+1:], `"'`))
	return strings.Contains(endings, " "+ending+" ")
}

// findCode looks for a Markdown code block. Without one, no line is a title: `import sys` would pass for one.
func findCode(pasted string) (body text.Body, linesAbove int, problem *words.Problem) {
	blocks, _ := text.Blocks(pasted, isStatement)
	if len(blocks) == 0 || endsInText(pasted[:blocks[0].Start]) {
		return body, 0, nil
	}
	lines := text.Scan(pasted[blocks[0].Start:blocks[0].End])
	first, more := lines.Next()
	for more && first.Blank() {
		first, more = lines.Next()
	}
	body, problem = lab.InProse(func(line string) bool { return line == first.Text || isStatement(line) })(pasted)
	if body.Before > 0 {
		linesAbove = blocks[0].Line
	}
	return body, linesAbove, problem
}

// endsInText reports whether code stops inside a string or a comment of several lines, where a fence is only text.
func endsInText(code string) bool {
	inPythonString := strings.Count(code, `"""`)%2 == 1 || strings.Count(code, "'''")%2 == 1
	inComment := strings.LastIndex(code, "/*") > strings.LastIndex(code, "*/")
	inRawString := strings.LastIndex(code, `R"(`) > strings.LastIndex(code, `)"`)
	return inPythonString || inComment || inRawString
}

// isStatement tells a line of a program from prose about it, which has its share of brackets and signs.
func isStatement(line string) bool {
	line = strings.TrimSpace(line)
	starts := func(start string) bool { return strings.HasPrefix(line, start) }
	return strings.HasSuffix(line, ";") || strings.HasSuffix(line, "{") || line == "}" ||
		slices.ContainsFunc([]string{"#include", "#define", "import ", "def ", "print("}, starts)
}

// reading says what was left out, and whether the trace can be this program's.
func (s source) reading(t *rules.Trace, traced string) lab.Reading {
	reading := lab.Reading{Option: "source", Remarks: remarksOn(s.pasted, s.skipped, s.shortened)}
	if mismatch := s.mismatch(t, traced); mismatch != "" {
		reading.Remarks = append(reading.Remarks, mismatch)
	}
	if s.code != s.pasted || len(s.shortened) > 0 {
		reading.Clean = func() []lab.Setting { return []lab.Setting{lab.Set("source", s.shown)} }
	}
	return reading
}

func (s source) mismatch(t *rules.Trace, traced string) words.Phrase {
	tables := t.Tables
	length := strings.Count(s.shown, "\n") + 1
	isNamed := func(table *rules.Table) bool { return strings.Contains(s.shown, table.Name) }
	switch {
	case s.shown == "" || traced != "" && isSameProgram(s.shown, traced):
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
