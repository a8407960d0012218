package instrument

import (
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/words"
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
	if s.starts("from stepgrid ", "import stepgrid") {
		automatic = "False"
	}
	quoted := strings.ReplaceAll(strings.ReplaceAll(s.text(), `\`, `\\`), `"""`, `\"\"\"`)
	return Rewritten{FileName: "traced.py", Text: PythonHelper + "\n\nrun(\"\"\"\\\n" + quoted + `""", automatic=` + automatic + ")\n"}, nil
}

// uses reports whether a function is named outside its own body and comments.
func (s source) uses(name string) bool {
	inside := false
	for _, line := range s.lines {
		code := strings.TrimLeft(line, " \t")
		if code == "" || code[0] == '#' {
			continue
		}
		if inside = strings.HasPrefix(line, "def "+name+"(") || inside && code != line; !inside && strings.Contains(line, name) {
			return true
		}
	}
	return false
}
