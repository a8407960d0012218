package trace

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/labs/trace/helpers"
)

func TestReadersDownloadTheExamplesAndNoneOfTheAuthorsTools(t *testing.T) {
	path := filepath.Join(t.TempDir(), "reader.wasm")
	build := exec.Command("go", "build", "-tags=lean", "-o", path, "./testdata/reader")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	module, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for part, want := range map[string]bool{
		helpers.KnapsackTrace:   true,
		helpers.QueensTrace:     true,
		helpers.Cpp:             false,
		helpers.Python:          false,
		"labs/trace/instrument": false,
	} {
		if got := bytes.Contains(module, []byte(part)); got != want {
			t.Errorf("the module holds %.40q: %v", part, got)
		}
	}
}
