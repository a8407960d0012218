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
	return Rewritten{FileName: "traced.py", Text: withHelper("run", s, "")}, nil
}

// ForCommand is a Python solution as "stepgrid trace" runs it, whose one argument is the solution's path.
func ForCommand(code string) (string, *words.Problem) {
	s, problem := read(code)
	if problem != nil {
		return "", problem
	}
	// Tidying also changes a string that holds a sign such as −, so the helper tries the code as saved first.
	asSaved := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(code, "\ufeff"))
	if strings.TrimRight(asSaved, "\n")+"\n" == s.text() {
		return withHelper("run_command", s, ""), nil
	}
	return withHelper("run_command", s, ", as_saved="+pythonString(asSaved+"\n")), nil
}

func withHelper(function string, s source, moreArguments string) string {
	automatic := "True"
	chooses := s.mentions("traced(") || s.mentions("watch(") || s.starts("@calls", "@stepgrid.calls") || s.mentions("calls(")
	if chooses && s.starts("from stepgrid ", "import stepgrid") {
		automatic = "False"
	}
	return helpers.Python + "\n\n" + function + "(" + pythonString(s.text()) + ", automatic=" + automatic + moreArguments + ")\n"
}

// pythonString quotes whole lines.
func pythonString(lines string) string {
	return `"""\` + "\n" + strings.NewReplacer(`\`, `\\`, `"""`, `\"\"\"`).Replace(lines) + `"""`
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
