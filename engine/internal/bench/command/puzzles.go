//go:build unix

package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

// Each puzzle is timed beside the C++ that its figure shows.
const (
	runs      = 41
	mostRatio = 2
	mostLag   = 20 * time.Millisecond
)

func measurePuzzles(dir string) error {
	fmt.Printf("\n%-28s %9s %9s %6s   %-22s %5s %6s %7s\n", "the judge's largest", "stepgrid", "C++ -O2", "ratio", "larger", "job", "time", "memory")
	var missed []string
	for _, job := range jobs {
		if !only.MatchString(job.lab + " " + job.size) {
			continue
		}
		met, err := measure(job, dir)
		if err != nil {
			return fmt.Errorf("%s: %w", job.lab, err)
		}
		if !met {
			missed = append(missed, job.lab+" "+job.size)
		}
	}
	return missedTargets(missed)
}

func measure(job job, dir string) (met bool, err error) {
	peer := filepath.Join(dir, job.lab)
	small := filepath.Join(dir, "small")
	large := filepath.Join(dir, "large")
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
	return p.Still(draw.NewList(640, 640, 1), words.English).Code[0].Text
}
