package instrument_test

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "write the examples' traces afresh")

func TestTheExamplesTracesAreCurrent(t *testing.T) {
	t.Parallel()
	examples := filepath.Join(helpersFolder, "examples")
	knapsack := rewrite(t, read(t, filepath.Join(examples, "knapsack.cpp"))).Text
	queens := read(t, filepath.Join(examples, "queens.py"))
	for name, printed := range map[string]string{
		"knapsack.trace": run(t, "a.cpp", knapsack, "").output,
		"queens.trace":   run(t, "a.py", queens, "").output,
	} {
		path := filepath.Join(examples, name)
		if *update {
			if err := os.WriteFile(path, []byte(printed), 0o644); err != nil {
				t.Fatal(err)
			}
		} else if !slices.Equal(sorted(read(t, path)), sorted(printed)) {
			t.Errorf("%s is stale; run go test -run Current -update", name)
		}
	}
}

// sorted forgets the order of lines, as compilers differ on that of a call's arguments.
func sorted(s string) []string { return slices.Sorted(strings.Lines(s)) }
