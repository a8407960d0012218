package main

import (
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

// The test runs itself as the command. The cap is that of "ulimit -d", since "ulimit -v" also counts what Go only reserves.
func TestARunawayProgramEndsAtItsLimitWithinAGibibyte(t *testing.T) {
	const variable = "STEPGRID_CAPPED_SOURCE"
	if source := os.Getenv(variable); source != "" {
		if err := syscall.Setrlimit(syscall.RLIMIT_DATA, &syscall.Rlimit{Cur: 1 << 30, Max: 1 << 30}); err != nil {
			t.Fatal(err)
		}
		os.Args = []string{"stepgrid", "run", "program", "--source", source}
		main()
	}
	for source, want := range map[string]string{
		"int main() { for (;;); }":                               "2,000,000,000 steps",
		"int f(int n) { return f(n + 1); } int main() { f(0); }": "1,000,001st open call",
		"int main() { vector<int> v(2000000000); }":              "the limit is 256 MiB",
		"int main() { for (;;) new int; }":                       "the limit is 256 MiB",
	} {
		command := exec.CommandContext(t.Context(), os.Args[0], "-test.run", t.Name())
		command.Env = append(os.Environ(), variable+"="+source)
		if said, err := command.CombinedOutput(); err != nil || !strings.Contains(string(said), want) {
			t.Errorf("%s: %v\n%.300s", source, err, said)
		}
	}
}
