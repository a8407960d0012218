//go:build unix

// Measures the time and memory of the command: on the puzzles, on C++ programs, at and past each limit, and on larger inputs. It fails if a target is missed.
// With -only, it measures just the rows whose names match.
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

const command = "bin/stepgrid"

// launching is the first argument of this program when it stands between itself and a command.
const launching = "launch"

var only *regexp.Regexp

func main() {
	log.SetFlags(0)
	if len(os.Args) > 1 && os.Args[1] == launching {
		launch(os.Args[2:])
		return
	}
	pattern := flag.String("only", "", "a regular expression for the names of the rows to measure")
	flag.Parse()
	var err error
	only, err = regexp.Compile(*pattern)
	if err != nil {
		log.Fatal(err)
	}
	dir, err := os.MkdirTemp("", "stepgrid-bench-")
	if err == nil {
		err = errors.Join(measurePuzzles(dir), measureInterpreter(dir), measureRefusals(dir), measureGrowth(dir), measureMazes(), measureLargest(dir), os.RemoveAll(dir))
	}
	if err != nil {
		log.Fatal(err)
	}
}

type samples struct {
	times  []time.Duration
	cpu    []time.Duration // in all threads, which other work on the machine does not stretch
	peaks  []int64         // bytes of memory
	output []byte
}

// run goes through launch, since a child's peak memory starts at its parent's, and this process holds the inputs.
func (s *samples) run(input string, args ...string) error {
	var report bytes.Buffer
	cmd := exec.Command(os.Args[0], append([]string{launching, input}, args...)...)
	cmd.Stderr = &report
	output, err := cmd.Output()
	var elapsed, cpu, peak int64
	if _, scanErr := fmt.Sscan(report.String(), &elapsed, &cpu, &peak); err != nil || scanErr != nil {
		return fmt.Errorf("%s: %s", args[0], report.String())
	}
	s.output = output
	s.times = append(s.times, time.Duration(elapsed))
	s.peaks = append(s.peaks, peak)
	s.cpu = append(s.cpu, time.Duration(cpu))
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
	cmd.Stdin = input
	cmd.Stdout = os.Stdout
	cmd.Stderr = os.Stderr
	start := time.Now()
	if err := cmd.Run(); err != nil {
		log.Fatal(err)
	}
	elapsed, peak := time.Since(start), cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS != "darwin" {
		peak *= 1024
	}
	log.Println(int64(elapsed), int64(cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime()), peak)
}

func missedTargets(missed []string) error {
	if missed == nil {
		return nil
	}
	return errors.New("a target is missed: " + strings.Join(missed, "; "))
}

func median[T ~int64](values []T) T { return slices.Sorted(slices.Values(values))[len(values)/2] }
