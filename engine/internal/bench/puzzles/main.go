//go:build unix

// Times "stepgrid run" on the puzzles beside the C++ that their figures show, and fails if a target is missed.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs"
	"github.com/stepgrid/stepgrid/engine/internal/player"
	"github.com/stepgrid/stepgrid/engine/internal/words"
)

const (
	command   = "bin/stepgrid"
	runs      = 41
	mostRatio = 2
	mostLag   = 20 * time.Millisecond
)

func main() {
	log.SetFlags(0)
	if len(os.Args) > 1 {
		launch(os.Args[1:])
		return
	}
	dir, err := os.MkdirTemp("", "stepgrid-bench-")
	if err == nil {
		err = errors.Join(measureAll(dir), os.RemoveAll(dir))
	}
	if err != nil {
		log.Fatal(err)
	}
}

func measureAll(dir string) error {
	fmt.Printf("\n%-28s %9s %9s %6s   %-22s %5s %6s %7s\n", "the judge's largest", "stepgrid", "C++ -O2", "ratio", "larger", "job", "time", "memory")
	var missed []string
	for _, job := range jobs {
		met, err := measure(job, dir)
		if err != nil {
			return fmt.Errorf("%s: %w", job.lab, err)
		}
		if !met {
			missed = append(missed, job.lab+" "+job.size)
		}
	}
	if missed != nil {
		return errors.New("a target is missed: " + strings.Join(missed, "; "))
	}
	return nil
}

func measure(job job, dir string) (met bool, err error) {
	peer, small, large := filepath.Join(dir, job.lab), filepath.Join(dir, "small"), filepath.Join(dir, "large")
	compile := exec.Command("g++", "-O2", "-w", "-x", "c++", "-", "-o", peer)
	compile.Stdin, compile.Stderr = strings.NewReader(shownCpp(job.lab)), os.Stderr
	if err := errors.Join(compile.Run(), os.WriteFile(small, []byte(job.input(false)), 0o600), os.WriteFile(large, []byte(job.input(true)), 0o600)); err != nil {
		return false, err
	}
	// Taking turns spreads the machine's moods over all three.
	var ours, theirs, larger samples
	for range runs {
		if err := errors.Join(ours.run(small, command, "run", job.lab, "-"), theirs.run(small, peer), larger.run(large, command, "run", job.lab, "-")); err != nil {
			return false, err
		}
	}
	if !bytes.Equal(ours.output, theirs.output) {
		return false, fmt.Errorf("stepgrid printed %q, and the C++ %q", ours.output, theirs.output)
	}
	a, b := median(ours.times), median(theirs.times)
	timeGrowth, memoryGrowth := float64(median(larger.times))/float64(a), float64(median(larger.peaks))/float64(median(ours.peaks))
	fmt.Printf("%-28s %6.1f ms %6.1f ms %6.2f   %-22s %4.0f× %5.1f× %6.1f× (%d MB)\n", job.lab+" "+job.size, a.Seconds()*1000, b.Seconds()*1000,
		float64(a)/float64(b), job.largerSize, job.growth, timeGrowth, memoryGrowth, median(larger.peaks)>>20)
	return (a <= mostRatio*b || a <= b+mostLag) && timeGrowth <= job.growth && memoryGrowth <= job.growth, nil
}

func shownCpp(name string) string {
	scene, _, _ := lab.NewScene(labs.All(), []lab.Setting{lab.Set("lab", name)})
	p, _ := player.Open(scene)
	p.Work(func() bool { return false })
	return p.Still(player.SVGWidth, words.English).Code[0].Text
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

func median[T ~int64](values []T) T { return slices.Sorted(slices.Values(values))[len(values)/2] }
