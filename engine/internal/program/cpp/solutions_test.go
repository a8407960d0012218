package cpp_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// solution is a line of the list, which holds no code.
type solution struct {
	Repo, Commit, Path, Lang, Input, Output string
}

// read takes the code from a folder that has a clone of each repository at OWNER+NAME/repo.
func (s solution) read(t *testing.T, clones string) sample {
	t.Helper()
	clone := filepath.Join(clones, strings.Replace(s.Repo, "/", "+", 1), "repo")
	if _, err := os.Stat(clone); err != nil {
		t.Skipf("there is no clone of %s at %s", s.Repo, clone)
	}
	source, err := exec.CommandContext(t.Context(), "git", "-C", clone, "show", s.Commit+":"+s.Path).Output()
	if err != nil {
		t.Fatalf("cannot read %s from %s: %v", s.Path, clone, err)
	}
	return sample{string(source), s.Lang == "c"}
}

func TestJudgeSolutionsPrintWhatGCCDoes(t *testing.T) {
	t.Parallel()
	data := filepath.Join(cmp.Or(os.Getenv("STEPGRID_DATA"), "../../../../../shared/data"), "programs")
	list, err := os.ReadFile(filepath.Join(data, "solutions.jsonl"))
	if err != nil {
		t.Skipf("the list of solutions is absent; set STEPGRID_DATA: %v", err)
	}
	clones := cmp.Or(os.Getenv("STEPGRID_CLONES"), filepath.Join(data, "clones"))
	if _, err := os.Stat(clones); err != nil {
		t.Skipf("the solutions' code is absent; set STEPGRID_CLONES to a folder with a clone of each repository at OWNER+NAME/repo: %v", err)
	}
	for line := range bytes.Lines(list) {
		var s solution
		if err := json.Unmarshal(line, &s); err != nil {
			t.Fatal(err)
		}
		if s.Lang == "python" {
			continue
		}
		t.Run(s.Repo+"/"+filepath.Base(s.Path), func(t *testing.T) {
			t.Parallel()
			compareLines(t, string(s.read(t, clones).interpret(t, s.Input).Output), s.Output)
		})
	}
}
