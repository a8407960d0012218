package cpp_test

import (
	"path/filepath"
	"strconv"
	"testing"
)

// Each program of testdata/random reads a seed and draws its own operations, so one executable serves every seed.
func TestRandomLibraryOperationsAgreeWithGCC(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"sequences", "keyed", "algorithms", "formats", "patterns"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			program := readSample(t, filepath.Join("testdata", "random", name+".cpp"))
			program.source = readSample(t, "testdata/random/draw.h").source + program.source
			for seed := *firstSeed; seed < *firstSeed+*seedCount; seed++ {
				t.Run(strconv.Itoa(seed), func(t *testing.T) {
					input := strconv.Itoa(seed)
					m := program.interpret(t, input)
					checkNoWarnings(t, m)
					compareLines(t, string(m.Output), program.gccOutput(t, input))
				})
			}
		})
	}
}
