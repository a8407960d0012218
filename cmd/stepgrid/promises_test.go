package main

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/spf13/pflag"

	"github.com/stepgrid/stepgrid/internal/frozen"
)

// The labs' options and results are frozen in package engine.
func TestCommandsFlagsAndKeysLoseNothing(t *testing.T) {
	var names []string
	for _, cmd := range rootCommand().Commands() {
		names = append(names, cmd.Name())
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			if !flag.Hidden && flag.Name != "output" { // the manual shows that one only as -o
				names = append(names, cmd.Name()+" --"+flag.Name+" "+flag.Value.Type())
			}
			if flag.Shorthand != "" {
				names = append(names, cmd.Name()+" -"+flag.Shorthand)
			}
		})
	}
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the mouse needs a shell")
	}
	scenarios := filepath.Join(t.TempDir(), "wrong.scen")
	write(t, scenarios, "version 1\n0\tm\t3\t1\t0\t0\t2\t0\t5\n")
	for name, args := range map[string][]string{
		"run --scen": {"run", "maze", "--input", "S.G", "--scen", scenarios, "--json"},
		"mouse":      {"mouse", "#lab=maze&size=5", "--json", "--", "sh", "-c", "echo turnRight; read reply; exit 3"},
	} {
		var printed any
		if _, stdout, stderr := stepgrid(t, "", args...); json.Unmarshal([]byte(stdout), &printed) != nil {
			t.Fatal(stdout, stderr)
		}
		names = append(names, frozen.Keys(name+" prints ", printed)...)
	}
	frozen.Check(t, "testdata/frozen.txt", names)
}
