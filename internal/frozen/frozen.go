// Package frozen is for the tests that keep a release's promises: lists that may grow, and never lose a line.
package frozen

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
)

// Update is the tests' switch to write what is new.
var Update = flag.Bool("update", false, "add what is new to the frozen lists, and rewrite the manual's option tables")

// Lines reads a list. One that is not there yet is empty.
func Lines(path string) []string {
	text, _ := os.ReadFile(path)
	return strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
}

// Add puts new lines at the end of a list with -update, and else fails for them.
func Add(t *testing.T, path string, lines []string) {
	t.Helper()
	if len(lines) == 0 {
		return
	}
	if !*Update {
		t.Fatalf("%s lacks these; if they are meant to last for good, run the test with -update:\n%s", path, strings.Join(lines, "\n"))
	}
	if err := os.WriteFile(path, []byte(strings.Join(append(Lines(path), lines...), "\n")+"\n"), 0o644); err != nil {
		t.Fatal(err)
	}
}

// Check fails for each line of a list that is not among the current ones.
func Check(t *testing.T, path string, current []string) {
	t.Helper()
	released := Lines(path)
	for _, line := range released {
		if !slices.Contains(current, line) {
			t.Errorf("%s: this was released, and is gone: %s", path, line)
		}
	}
	current = slices.Compact(slices.Sorted(slices.Values(current)))
	Add(t, path, slices.DeleteFunc(current, func(line string) bool { return slices.Contains(released, line) }))
}

// Keys lists the paths of all the members in a decoded JSON value, each with its type.
func Keys(path string, value any) (keys []string) {
	switch value := value.(type) {
	case map[string]any:
		for key, member := range value {
			keys = append(keys, Keys(path+"."+key, member)...)
		}
	case []any:
		for _, item := range value {
			keys = append(keys, Keys(path+"[]", item)...)
		}
	case string:
		keys = append(keys, path+" string")
	case float64:
		keys = append(keys, path+" number")
	case bool:
		keys = append(keys, path+" boolean")
	}
	return keys
}
