package puzzles

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/puzzles/rules"
	"github.com/stepgrid/stepgrid/engine/internal/labs/puzzles/rules/machine"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
	"github.com/stepgrid/stepgrid/engine/internal/program/toolchain"
)

func numbers(count int, number func(i int) int) string {
	var text []string
	for i := range count {
		text = append(text, fmt.Sprint(number(i)))
	}
	return strings.Join(text, " ")
}

// Each is within its judge's limits.
var randomInputs = map[*subject]func(r *rand.Rand) string{
	parens: func(r *rand.Rand) string {
		s := "()"
		for range r.IntN(8) {
			at := r.IntN(len(s) + 1)
			s = s[:at] + []string{"()", "()", "()", "()", "(", ")"}[r.IntN(6)] + s[at:]
		}
		return s
	},
	minMax: func(r *rand.Rand) string { return numbers(2+r.IntN(8), func(int) int { return r.IntN(400) - 120 }) },
	downhill: func(r *rand.Rand) string {
		rows, columns := 1+r.IntN(7), 1+r.IntN(7)
		return fmt.Sprintln(rows, columns) + numbers(rows*columns, func(i int) int {
			return 50 - 3*(i/columns+i%columns) + r.IntN(6)
		})
	},
	pinary: func(r *rand.Rand) string { return fmt.Sprint(1 + r.IntN(90)) },
	coins: func(r *rand.Rand) string {
		count := 1 + r.IntN(5)
		return fmt.Sprintln(count, 1+r.IntN(60)) + numbers(count, func(int) int { return 1 + r.IntN(25) })
	},
}

// build returns the command that runs a listing.
func build(t *testing.T, listing lab.Listing) []string {
	t.Helper()
	source := listing.Text + "\n"
	switch listing.Language {
	case "C++":
		// The flags give the pitfalls' undefined behaviour the meaning that the figures show.
		compiler := []string{"g++", "-std=c++14", "-pedantic-errors", "-fwrapv", "-D_GLIBCXX_ASSERTIONS"}
		return []string{toolchain.Cpp(t, compiler, source, "")}
	case "Go":
		return []string{toolchain.Go(t, source)}
	}
	path := filepath.Join(t.TempDir(), "main.py")
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	return []string{toolchain.Python(t), "-S", path}
}

// The mistaken programs are compiled too, so a pitfall's figure does what its code does.
func TestTheShownCodeAgreesWithTheFigure(t *testing.T) {
	for s, randomInput := range randomInputs {
		for _, p := range append([]pitfall{{title: "right"}}, s.pitfalls...) {
			t.Run(s.name+"/"+p.name, func(t *testing.T) {
				t.Parallel()
				inputs := []string{s.example}
				chance := rand.New(rand.NewPCG(1, 2))
				if p.input != "" {
					inputs = append(inputs, p.input)
				}
				count := 8
				if p.name == "" {
					count = 24
				}
				for len(inputs) < count {
					inputs = append(inputs, randomInput(chance))
				}
				for i, source := range s.sources(p.edits) {
					if p.name != "" && source.At("").Text == s.sources(nil)[i].At("").Text {
						t.Errorf("the %s has no mistake in it", source.Language)
					}
					command := build(t, source.At(""))
					for _, input := range inputs {
						want := solve(t, s, p.name, input, source)
						run := exec.Command(command[0], command[1:]...)
						run.Stdin = strings.NewReader(input + "\n")
						output, err := run.Output()
						got := rules.Outcome{Answer: strings.TrimSuffix(string(output), "\n")}
						if err != nil {
							got.Failure = rules.Crashed
						}
						if got != want {
							t.Errorf("%s on %q: %+v, but the figure has %+v", source.Language, input, got, want)
						}
					}
				}
			})
		}
	}
}

// solve steps to the end, and checks that each line it names is in the source.
func solve(t *testing.T, s *subject, pitfall, input string, source lab.Source) rules.Outcome {
	t.Helper()
	read, problem := s.read(input)
	if problem != nil {
		t.Fatal(problem)
	}
	solver := read.solverOf(pitfall)
	named := map[string]bool{"start": true}
	for stepper := machine.NewStepper(solver); stepper.Next() != nil; stepper.Advance(1) {
		for line := range stepper.Next().Lines {
			stepper.At(line+1, func(step *inspect.Step) { named[step.Line.Name] = true })
		}
	}
	for name := range named {
		if source.At(name).Current == 0 {
			t.Fatalf("the %s has no line named %s", source.Language, name)
		}
	}
	return solver.Outcome()
}
