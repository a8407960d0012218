//go:build unix

package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// programs is shared with the browser's benchmarks.
const programs = "engine/internal/bench/programs"

// Each input keeps the compiled program busy for long enough that its start does not count.
var interpreted = []struct{ name, input string }{
	{"dp", "1500"},
	{"sieve", "1500"},
	{"recursion", "1000"},
	{"bfs", "1500"},
	{"sort", "1000000"},
}

// measureInterpreter times the whole command, with its compiling and its survey, beside a program that g++ has already built.
func measureInterpreter(dir string) error {
	const mostTimes = 30
	var missed []string
	fmt.Printf("\n%-28s %9s %9s %6s\n", "C++, in CPU time", "stepgrid", "g++ -O0", "ratio")
	for _, program := range interpreted {
		name := "program " + program.name
		if !only.MatchString(name) {
			continue
		}
		ours, theirs, err := raceCompiled(dir, filepath.Join(programs, program.name+".cpp"), program.input)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		a, b := median(ours.cpu), median(theirs.cpu)
		fmt.Printf("%-28s %6d ms %6d ms %6.1f (target %d)\n", name, a.Milliseconds(), b.Milliseconds(), float64(a)/float64(b), mostTimes)
		if a > mostTimes*b {
			missed = append(missed, name)
		}
	}
	return missedTargets(missed)
}

func raceCompiled(dir, source, text string) (ours, theirs samples, err error) {
	const rounds = 5
	peer, input := filepath.Join(dir, "compiled"), filepath.Join(dir, "input.txt")
	compile := exec.Command("g++", "-O0", "-std=c++17", source, "-o", peer)
	compile.Stderr = os.Stderr
	err = errors.Join(compile.Run(), os.WriteFile(input, []byte(text), 0o600))
	for round := 0; round < rounds && err == nil; round++ {
		err = errors.Join(ours.run(input, command, "run", source), theirs.run(input, peer))
	}
	if err == nil && !bytes.Equal(ours.output, theirs.output) {
		err = fmt.Errorf("stepgrid printed %q, and the compiled program %q", ours.output, theirs.output)
	}
	return ours, theirs, err
}
