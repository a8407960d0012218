//go:build unix

package main

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const (
	// Under the cap of 1 GiB, the command must fail with one of its own exit codes. Each thread's stack counts, so it has the usual size.
	capped      = `ulimit -s 8192; ulimit -d 1048576; "$@" 2>&1; case $? in 1 | 2) ;; *) exit 1 ;; esac`
	longestWait = 2 * time.Second
)

func bomb() string {
	var deflated bytes.Buffer
	w, _ := flate.NewWriter(&deflated, flate.BestCompression) // fails only for a bad level
	_, _ = w.Write(make([]byte, 80<<20))                      // as much as an argument can carry
	_ = w.Close()
	return "#lab=maze&input.z=" + strings.NewReplacer("Z", "Za", "+", "Zb", "/", "Zc").Replace(base64.RawStdEncoding.EncodeToString(deflated.Bytes()))
}

func measureRefusals(dir string) error {
	repeat := strings.Repeat
	var missed []string
	fmt.Printf("\n%-34s %8s %8s\n", "refused under a 1 GiB cap", "time", "memory")
	for _, c := range []struct{ name, args, input, names string }{
		{"a file of 65 MiB", "parens -", repeat("(", 65<<20), "64 MiB"},
		{"a link that unpacks past 64 MiB", bomb(), "", "64 MiB"},
		{"a maze 60 million wide", "maze -", repeat("#", 60<<20), "4097"},
		{"a maze 20 million tall", "maze -", repeat("#.\n", 20<<20), "4097"},
		{"a generated maze of 99999", "maze --size 99999", "", "4097"},
		{"a move repeated 10^20 times", "tetris --moves 100000000000000000000T", "", "10000000"},
		{"a fumen of 6 million pages", "tetris -", "v115@" + repeat("vh/"+repeat("AAA", 64), 100_000), "10000"},
		{"brackets 500,000 deep", "shapes -", repeat("{", 500_000), "deep"},
		{"a script of 3 million lines", "house -", repeat("remove 0 0 0\n", 3_000_000), "1000000"},
		{"a script's line of 20 million words", "house -", repeat("ab ", 20<<20), "1 MiB"},
		{"60 million brackets", "parens -", repeat("(", 60<<20), "10000000"},
		{"30 million numbers", "minmax -", repeat("1 ", 30<<20), "10000000"},
		{"a map of 10^9 by 10^9", "downhill -", "1000000000 1000000000", "1000"},
		{"a trace of 6 million events", "trace -", "@array a 1\n" + repeat("@read a 0\n", 6_000_000), "5000000"},
	} {
		if !only.MatchString(c.name) {
			continue
		}
		file := filepath.Join(dir, "input")
		var s samples
		err := os.WriteFile(file, []byte(c.input), 0o600)
		for range 3 {
			err = errors.Join(err, s.run(file, append([]string{"sh", "-c", capped, "sh", command, "run"}, strings.Fields(c.args)...)...))
		}
		if message := strings.ReplaceAll(string(s.output), ",", ""); err != nil || !strings.Contains(message, c.names) || strings.Count(message, "\n") != 1 {
			missed = append(missed, fmt.Sprintf("%s is not refused for its limit: %.200q %v", c.name, s.output, err))
			continue
		}
		fmt.Printf("%-34s %5d ms %5d MB\n", c.name, median(s.times).Milliseconds(), median(s.peaks)>>20)
		if median(s.times) > longestWait {
			missed = append(missed, c.name)
		}
	}
	return missedTargets(missed)
}

func lines(n int, line func(i int) string) string {
	var text strings.Builder
	for i := range n {
		text.WriteString(line(i) + "\n")
	}
	return text.String()
}

// measureGrowth does for the other labs what measurePuzzles does for those.
func measureGrowth(dir string) error {
	const growth = 10
	var missed []string
	fmt.Printf("\n%-34s %8s %8s %8s %8s\n", "ten times the job", "usual", "larger", "time", "memory")
	for _, c := range []struct {
		name  string
		usual int
		job   func(n int) (args, input string)
	}{
		{"maze, 100,000 tiles walked", 100, func(n int) (string, string) { return fmt.Sprintf("maze --gen backtracker --size 1001x%d", n+1), "" }},
		{"maze, 100,000 tiles read, A*", 100, func(n int) (string, string) {
			return "maze - --algo astar", strings.Repeat(strings.Repeat(".", 1000)+"\n", n)
		}},
		{"tetris, a bot's 10,000 pieces", 10_000, func(n int) (string, string) { return fmt.Sprint("tetris --bot bcts --pieces ", n), "" }},
		{"tetris, 640 pages", 10, func(n int) (string, string) {
			return "tetris -", "v115@" + strings.Repeat("vh/"+strings.Repeat("AAA", 64), n)
		}},
		{"house, 2,000 blocks", 2000, func(n int) (string, string) {
			return "house -", lines(n, func(i int) string { return fmt.Sprintf("put floor %d 0 %d", i%100*5, i/100*5) })
		}},
		{"trace, 20,000 events", 20_000, func(n int) (string, string) {
			return "trace -", "@array a 100\n" + lines(n, func(i int) string { return fmt.Sprint("@write a ", i%100, i) })
		}},
	} {
		if !only.MatchString(c.name) {
			continue
		}
		var both [2]samples
		for round := range 2 * 11 {
			args, input := c.job(c.usual * [2]int{1, growth}[round%2])
			file := filepath.Join(dir, "input")
			err := os.WriteFile(file, []byte(input), 0o600)
			err = errors.Join(err, both[round%2].run(file, append([]string{command, "run", "--json"}, strings.Fields(args)...)...))
			if err != nil {
				return fmt.Errorf("%s: %w", c.name, err)
			}
		}
		usual, larger := median(both[0].times), median(both[1].times)
		timeGrowth, memoryGrowth := float64(larger)/float64(usual), float64(median(both[1].peaks))/float64(median(both[0].peaks))
		fmt.Printf("%-34s %5d ms %5d ms %7.1f× %7.1f×\n", c.name, usual.Milliseconds(), larger.Milliseconds(), timeGrowth, memoryGrowth)
		if timeGrowth > growth || memoryGrowth > growth {
			missed = append(missed, c.name)
		}
	}
	return missedTargets(missed)
}
