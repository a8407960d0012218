package cpp_test

import (
	"flag"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/vm"
	"github.com/stepgrid/stepgrid/engine/internal/program/toolchain"
)

var (
	firstSeed = flag.Int("seed", 1, "the first seed of the random comparisons with g++")
	seedCount = flag.Int("seeds", 1, "how many seeds they try")
)

// sample is a program that both GCC and the interpreter can run.
type sample struct {
	source string
	isC    bool
}

func readSample(t *testing.T, path string) sample {
	t.Helper()
	source, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return sample{string(source), strings.HasSuffix(path, ".c")}
}

// interpret gives a run that has finished.
func (s sample) interpret(t *testing.T, input string) *vm.Machine {
	t.Helper()
	const mostSteps = 2_000_000_000
	program, problem := cpp.Compile(cpp.SplitFiles(s.source, "main"), s.isC)
	if problem != nil {
		t.Fatalf("line %d: %s", problem.Line, problem.Cause.English())
	}
	input, bad := program.Input(input)
	if bad != nil {
		t.Fatal(bad.Message().English())
	}
	m := vm.New(program.Program.Program, input, 1)
	m.Run(mostSteps, mostSteps)
	if m.Status != vm.Finished {
		t.Fatalf("it stops at line %d: %s", program.Line(m.Ending.Span), m.Ending.Sentence.English())
	}
	return m
}

// gccOutput is what it prints when GCC has compiled it.
func (s sample) gccOutput(t *testing.T, input string, flags ...string) string {
	t.Helper()
	command := []string{"g++", "-w", "-std=gnu++20"}
	if s.isC {
		command = []string{"g++", "-w", "-x", "c"} // unlike gcc, it links the mathematics
	}
	run := exec.CommandContext(t.Context(), toolchain.Cpp(t, append(command, flags...), s.source, ""))
	run.Dir = t.TempDir()
	run.Stdin = strings.NewReader(input)
	output, err := run.Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(output)
}

// compareLines reports only the first line that differs, since later ones follow from it.
func compareLines(t *testing.T, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Fatalf("line %d of the output is\n%.900s\nwant\n%.900s", i+1, gotLines[i], wantLines[i])
		}
	}
	if len(gotLines) != len(wantLines) {
		t.Fatalf("the output has %d lines, want %d", len(gotLines), len(wantLines))
	}
}

func checkNoWarnings(t *testing.T, m *vm.Machine) {
	t.Helper()
	for _, warning := range m.Warnings {
		t.Errorf("it warns: %s", warning.Sentence.English())
	}
}
