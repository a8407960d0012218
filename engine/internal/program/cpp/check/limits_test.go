package check_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/check"
)

// A limit is an error that can come in the middle of anything, even of the library.
func TestWorkMayRunOutAtAnyPoint(t *testing.T) {
	for _, name := range []string{"lambdas", "inheritance", "bindings", "map"} {
		source, err := os.ReadFile("../testdata/features/" + name + ".cpp")
		if err != nil {
			t.Fatal(err)
		}
		for work := 100; ; work += work / 4 {
			check.LimitWork(t, work)
			_, problem := cpp.Compile(cpp.SplitFiles(string(source), "main"), false)
			if problem == nil {
				break
			}
			if cause := problem.Cause.English(); !strings.Contains(cause, "too large") {
				t.Fatalf("%s, with the work %d: %s", name, work, cause)
			}
		}
	}
}
