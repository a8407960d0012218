// Package instrument turns a judge solution into one file that also prints a
// trace. It must never change what the solution prints, so it leaves alone what
// it does not understand. It knows nothing of how a trace is read or drawn.
package instrument

import (
	"strings"
	"unicode/utf8"

	"github.com/stepgrid/stepgrid/engine/internal/base/text"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// MaxSource is the size of the longest solution, in bytes.
const MaxSource = 200_000

// The languages.
const (
	Cpp    = "C++"
	Python = "Python"
)

// Rewritten is a solution with the helper inside.
type Rewritten struct {
	FileName, Text string
	Traced         []string // the variables and functions it follows; Python chooses them as it runs
	Skipped        []string // the containers and classes of C++ that it does not draw
}

// source is a solution's cleaned lines.
type source struct{ lines []string }

// problem blames a line of the source, from 1, or none.
func (s source) problem(line int, cause words.Phrase) *words.Problem {
	return &words.Problem{Option: "source", Line: line, Cause: cause}
}

func read(pasted string) (s source, problem *words.Problem) {
	if len(pasted) > MaxSource {
		return s, s.problem(0, tooLong.With(MaxSource/1000))
	}
	for i, line := range strings.Split(pasted, "\n") {
		if !utf8.ValidString(line) || strings.Contains(line, "\x00") {
			return s, s.problem(i+1, notUTF8)
		}
	}
	s = unwrap(pasted)
	switch {
	case s.starts("@trace "):
		return s, s.problem(0, isTrace)
	case s.starts("#define STEPGRID_H", "class _Tracer:"):
		return s, s.problem(0, hasHelper)
	}
	return s, nil
}

// Rewrite puts the helper into a solution.
func Rewrite(pasted string) (Rewritten, *words.Problem) {
	s, problem := read(pasted)
	switch {
	case problem != nil:
		return Rewritten{}, problem
	case s.language() == Cpp:
		return rewriteCpp(s)
	case s.language() == Python:
		return rewritePython(s)
	}
	return Rewritten{}, s.problem(0, noLanguage)
}

// language is Cpp, Python or "".
func (s source) language() string {
	switch {
	case s.starts("@trace "):
		return ""
	case s.starts("#include", "# include", "using namespace ", "int main(", "int main ("):
		return Cpp
	case s.starts("import java", "public class ", "public static ", "using System"),
		s.starts("package ", "func ", "fun ", "fn ", "function ", "const ", "let ", "var "):
		return ""
	case s.starts("def ", "import ", "from ") || s.mentions("print(") || s.mentions("input("):
		return Python
	}
	return ""
}

func (s source) starts(prefixes ...string) bool {
	for _, line := range s.lines {
		for _, prefix := range prefixes {
			if rest, ok := strings.CutPrefix(strings.TrimLeft(line, " \t"), prefix); ok && !strings.HasPrefix(rest, "=") {
				return true
			}
		}
	}
	return false
}

func (s source) mentions(part string) bool { return strings.Contains(s.text(), part) }

func (s source) text() string { return strings.Join(s.lines, "\n") + "\n" }

// unwrap cleans the lines, and drops the indentation that they share.
func unwrap(pasted string) source {
	var s source
	lines := text.Scan(pasted)
	for line, more := lines.Next(); more; line, more = lines.Next() {
		s.lines = append(s.lines, line.Text)
	}
	for len(s.lines) > 0 && strings.TrimSpace(s.lines[len(s.lines)-1]) == "" {
		s.lines = s.lines[:len(s.lines)-1]
	}
	indent := len(pasted)
	for _, line := range s.lines {
		if rest := strings.TrimLeft(line, " \t"); rest != "" {
			indent = min(indent, len(line)-len(rest))
		}
	}
	for i, line := range s.lines {
		s.lines[i] = line[min(indent, len(line)):]
	}
	return s
}

// among reports whether a word is in a list that has spaces between its words.
func among(word, list string) bool {
	for at := 0; word != ""; at++ {
		found := strings.Index(list[at:], word)
		if found < 0 {
			break
		}
		at += found
		if end := at + len(word); (at == 0 || list[at-1] == ' ') && (end == len(list) || list[end] == ' ') {
			return true
		}
	}
	return false
}
