// Package pasted finds a program in the text that it was pasted with, and keeps its author's folders out of what is published.
package pasted

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

// Source is a solution, found in the text that it was pasted with.
type Source struct {
	pasted     string
	Code       string // to run
	Shown      string // to show and to publish: without the folders of its paths
	LinesAbove int
	skipped    []int
	shortened  []int
}

// Read finds the code in the option source.
func Read(pasted string) (Source, *words.Problem) {
	if name := strings.TrimSpace(pasted); IsFileName(name) {
		return Source{}, words.BadOption("source", onlyAName.With(words.Quote(name)))
	}
	body, linesAbove, problem := FindCode(pasted)
	if problem != nil {
		problem.Option = "source"
		return Source{}, problem
	}
	s := Source{pasted: pasted, Code: body.Of(pasted), LinesAbove: linesAbove, skipped: body.Skipped}
	var shown strings.Builder
	lines := text.Scan(s.Code)
	for line, more := lines.Next(); more; line, more = lines.Next() {
		short := text.ShortenPaths(line.Text, text.IsPrivateInCode)
		if short != line.Text {
			s.shortened = append(s.shortened, linesAbove+line.Number)
		}
		shown.WriteString(short + "\n")
	}
	s.Shown = strings.TrimRight(shown.String(), " \t\n")
	return s, nil
}

// IsFileName reports whether a text is only the name of a program's file.
func IsFileName(s string) bool {
	const endings = " c cc cpp cxx h hpp py pyw java kt cs go rs js ts rb swift txt "
	dot := strings.LastIndexByte(s, '.')
	if dot <= 0 || strings.ContainsAny(s, "\r\n=;#") {
		return false
	}
	ending := strings.ToLower(strings.TrimRight(s[dot+1:], `"'`))
	return strings.Contains(endings, " "+ending+" ")
}

// FindCode looks for a Markdown code block. Without one, no line is a title: `import sys` would pass for one.
func FindCode(pasted string) (body text.Body, linesAbove int, problem *words.Problem) {
	if strings.HasPrefix(strings.TrimSpace(pasted), "// file:") {
		return body, 0, nil // joined files have no prose round them, and a map's row of ~~~ is no fence
	}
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

// Reading says what was left out.
func (s Source) Reading() lab.Reading {
	reading := lab.Reading{Option: "source", Remarks: Remarks(s.pasted, s.skipped, s.shortened)}
	if s.Code != s.pasted || len(s.shortened) > 0 {
		reading.Clean = func() []lab.Setting { return []lab.Setting{lab.Set("source", s.Shown)} }
	}
	return reading
}

// Remarks name the lines of a text that were skipped, and those whose paths were shortened.
func Remarks(pasted string, skipped, shortened []int) (remarks []words.Phrase) {
	if len(skipped) > 0 {
		remarks = append(remarks, lab.Skipped(pasted, skipped))
	}
	if len(shortened) == 1 {
		remarks = append(remarks, shortenedPath.With(shortened[0]))
	} else if len(shortened) > 1 {
		remarks = append(remarks, shortenedPaths.With(shortened[0], len(shortened)-1))
	}
	return remarks
}

// LeftOut is a line of a listing that stands for others.
const LeftOut = "…"

// FirstLines is as much of some code as a page can lay out, which is more than the longest solution.
func FirstLines(code string) string {
	const longest = 256 << 10
	if len(code) <= longest {
		return code
	}
	return code[:strings.LastIndexByte(code[:longest], '\n')+1] + LeftOut
}
