package instrument

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/labs/trace/helpers"
)

// rewritePython holds the solution as a string: the helper studies it as it runs.
func rewritePython(s source) (Rewritten, *words.Problem) {
	for i, line := range s.lines {
		for _, name := range []string{"solution", "main"} {
			if strings.HasPrefix(line, "def "+name+"(") && !s.uses(name) {
				return Rewritten{}, s.problem(i+1, neverCalled.With(name))
			}
		}
	}
	automatic := "True"
	skipped := append(s.dictsAndSets(), s.classes()...)
	chooses := s.mentions("traced(") || s.mentions("watch(") || s.starts("@calls", "@stepgrid.calls") || s.mentions("calls(")
	if chooses && s.starts("from stepgrid ", "import stepgrid") {
		automatic, skipped = "False", nil
	}
	quoted := strings.ReplaceAll(strings.ReplaceAll(s.text(), `\`, `\\`), `"""`, `\"\"\"`)
	call := `run("""\` + "\n" + quoted + `""", automatic=` + automatic + ")\n"
	return Rewritten{FileName: "traced.py", Text: helpers.Python + "\n\n" + call, Skipped: skipped}, nil
}

// dictsAndSets names the variables that a line sets to one.
func (s source) dictsAndSets() (names []string) {
	told := map[string]bool{}
	for _, line := range s.lines {
		name, value, _ := strings.Cut(line, "=")
		name = strings.TrimSpace(name)
		maker, _, _ := strings.Cut(strings.TrimPrefix(strings.TrimSpace(value), "collections."), "(")
		makesOne := among(maker, "dict set defaultdict Counter") || strings.HasPrefix(maker, "{")
		isOneName := name != "" && isLetter(name[0]) && tokenLength(name) == len(name)
		if makesOne && isOneName && !told[name] {
			names = append(names, name)
			told[name] = true
		}
	}
	return names
}

func (s source) classes() (names []string) {
	for _, line := range s.lines {
		if rest, isClass := strings.CutPrefix(line, "class "); isClass && rest != "" {
			names = append(names, "class "+rest[:tokenLength(rest)])
		}
	}
	return names
}

// uses reports whether a function is named outside its own body and comments.
func (s source) uses(name string) bool {
	inside := false
	for _, line := range s.lines {
		code := strings.TrimLeft(line, " \t")
		if code == "" || code[0] == '#' {
			continue
		}
		inside = strings.HasPrefix(line, "def "+name+"(") || inside && code != line
		if !inside && strings.Contains(line, name) {
			return true
		}
	}
	return false
}
