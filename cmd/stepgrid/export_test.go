package main

import (
	"bytes"
	"os"
	"testing"
)

func TestAFailedExportLeavesTheOldFile(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "old.svg", "old")
	code, _, _ := stepgrid(t, "?", "export", "maze", "-", "-o", "old.svg")
	content, _ := os.ReadFile("old.svg")
	if code != 1 || string(content) != "old" {
		t.Fatalf("exit %d, and the file holds %q", code, content)
	}
	code, _, _ = stepgrid(t, "S.G", "export", "maze", "-", "-o", "old.svg")
	content, _ = os.ReadFile("old.svg")
	if files, _ := os.ReadDir("."); code != 0 || !bytes.Contains(content, []byte("The goal is reached")) || len(files) != 1 {
		t.Errorf("exit %d, %d files", code, len(files))
	}
}
