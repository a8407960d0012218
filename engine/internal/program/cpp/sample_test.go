package cpp

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/vm"
)

// sample is a program with its input.
type sample struct {
	name, source, input string
	isC                 bool
}

func samplesIn(tb testing.TB, folder string) (samples []sample) {
	tb.Helper()
	paths, _ := filepath.Glob(filepath.Join(folder, "*.c*"))
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			tb.Fatal(err)
		}
		ending := filepath.Ext(path)
		input, _ := os.ReadFile(strings.TrimSuffix(path, ending) + ".in") // most have none
		samples = append(samples, sample{filepath.Base(path), string(source), string(input), ending == ".c"})
	}
	if len(samples) == 0 {
		tb.Fatalf("%s has no programs", folder)
	}
	return samples
}

func (s sample) compile() (*Program, *token.Error) {
	return Compile(SplitFiles(s.source, "main"), s.isC)
}

// start stands before the first step of a program that must compile.
func (s sample) start(tb testing.TB) *vm.Machine {
	tb.Helper()
	program, problem := s.compile()
	if problem != nil {
		tb.Fatalf("line %d: %s", problem.Line, problem.Cause.English())
	}
	return vm.New(program.Program.Program, s.input, 1)
}

// survive checks what holds for any source: it is refused at one of its lines, or it runs and can be paused.
func (s sample) survive(tb testing.TB) (hasRun bool) {
	tb.Helper()
	const steps, work = 5_000, 50_000
	program, problem := s.compile()
	if problem != nil {
		if lines := strings.Count(s.source, "\n") + 1; problem.Line < 1 || problem.Line > lines || problem.Cause == "" {
			tb.Errorf("refused at line %d of %d, with %q", problem.Line, lines, problem.Cause)
		}
		return false
	}
	input, _ := program.Input(s.input)
	m := vm.New(program.Program.Program, input, 1)
	m.Run(steps, work)
	if m.Status > vm.Finished && m.Ending.Sentence == "" {
		tb.Errorf("ends with the status %d and no sentence", m.Status)
	}
	return true
}

// finish runs a program that must end well.
func (s sample) finish(tb testing.TB) *vm.Machine {
	tb.Helper()
	m := s.start(tb)
	m.Run(endless, endless)
	if m.Status != vm.Finished {
		tb.Fatalf("line %d: %s", m.Line(m.Ending.Span), m.Ending.Sentence.English())
	}
	return m
}

// endless is more steps, and more work, than any test needs.
const endless = 1 << 32
