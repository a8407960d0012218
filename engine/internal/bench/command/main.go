//go:build unix

// Measures the time and memory of "stepgrid run": on the puzzles, past each limit, and on larger inputs. It fails if a target is missed.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

const command = "bin/stepgrid"

func main() {
	log.SetFlags(0)
	if len(os.Args) > 1 {
		launch(os.Args[1:])
		return
	}
	dir, err := os.MkdirTemp("", "stepgrid-bench-")
	if err == nil {
		err = errors.Join(measurePuzzles(dir), measureRefusals(dir), measureGrowth(dir), os.RemoveAll(dir))
	}
	if err != nil {
		log.Fatal(err)
	}
}

type samples struct {
	times  []time.Duration
	peaks  []int64 // bytes of memory
	output []byte
}

// run goes through launch, since a child's peak memory starts at its parent's, and this process holds the inputs.
func (s *samples) run(input string, args ...string) error {
	var report bytes.Buffer
	cmd := exec.Command(os.Args[0], append([]string{input}, args...)...)
	cmd.Stderr = &report
	output, err := cmd.Output()
	var elapsed, peak int64
	if _, scanErr := fmt.Sscan(report.String(), &elapsed, &peak); err != nil || scanErr != nil {
		return fmt.Errorf("%s: %s", args[0], report.String())
	}
	s.times, s.peaks, s.output = append(s.times, time.Duration(elapsed)), append(s.peaks, peak), output
	return nil
}

// launch runs a command on an input file, and reports its time and memory.
func launch(args []string) {
	input, err := os.Open(args[0])
	if err != nil {
		log.Fatal(err)
	}
	// The shown C++ recurses deeper than the usual stack allows, as a judge's would let it.
	var stack syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_STACK, &stack) == nil {
		stack.Cur = min(stack.Max, 256<<20)
		_ = syscall.Setrlimit(syscall.RLIMIT_STACK, &stack) // if it is refused, the run says so
	}
	cmd := exec.Command(args[1], args[2:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = input, os.Stdout, os.Stderr
	start := time.Now()
	if err := cmd.Run(); err != nil {
		log.Fatal(err)
	}
	elapsed, peak := time.Since(start), cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS != "darwin" {
		peak *= 1024
	}
	log.Println(int64(elapsed), peak)
}

func missedTargets(missed []string) error {
	if missed == nil {
		return nil
	}
	return errors.New("a target is missed: " + strings.Join(missed, "; "))
}

func median[T ~int64](values []T) T { return slices.Sorted(slices.Values(values))[len(values)/2] }
