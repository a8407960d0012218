package cpp_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// forEachFeature gives a check each program of testdata/features, with its .in, if it has one, and its .out.
func forEachFeature(t *testing.T, check func(t *testing.T, program sample, input, output string)) {
	t.Helper()
	paths, _ := filepath.Glob("testdata/features/*.c*")
	if len(paths) == 0 {
		t.Fatal("there are no programs")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			stem := strings.TrimSuffix(path, filepath.Ext(path))
			input, _ := os.ReadFile(stem + ".in")
			output, err := os.ReadFile(stem + ".out")
			if err != nil {
				t.Fatal(err)
			}
			check(t, readSample(t, path), string(input), string(output))
		})
	}
}

func TestEachFeaturePrintsItsOutput(t *testing.T) {
	t.Parallel()
	forEachFeature(t, func(t *testing.T, program sample, input, output string) {
		t.Helper()
		m := program.interpret(t, input)
		checkNoWarnings(t, m)
		compareLines(t, string(m.Output), output)
	})
}

func TestEachFeaturesOutputIsWhatGCCPrints(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("it compiles each program that is not in the cache")
	}
	forEachFeature(t, func(t *testing.T, program sample, input, output string) {
		t.Helper()
		compareLines(t, output, program.gccOutput(t, input))
	})
}
