package instrument_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine"
	"github.com/stepgrid/stepgrid/engine/internal/labs/trace/printed"
)

type played struct {
	Output   string
	Values   map[string]any
	Steps    int
	Complete bool
}

// play gives a trace to the trace lab.
func play(t *testing.T, trace string) played {
	t.Helper()
	result, err := engine.Run(t.Context(), engine.Scene{Lab: "trace", Options: map[string]string{"input": trace}})
	if err != nil {
		t.Fatalf("%v\n%.3000s", err, trace)
	}
	var p played
	decoder := json.NewDecoder(bytes.NewReader(result.JSON))
	decoder.UseNumber()
	if err := decoder.Decode(&p); err != nil {
		t.Fatal(err)
	}
	return p
}

type values map[string]string

func (p played) check(t *testing.T, output string, want values) {
	t.Helper()
	// As for a judge, spaces at the end of a line do not count.
	if strings.TrimRight(p.Output, "\n") != strings.TrimRight(regexp.MustCompile(`(?m) +$`).ReplaceAllString(output, ""), "\n") {
		t.Errorf("the output is %q, want %q", p.Output, output)
	}
	for name, value := range want {
		if got := fmt.Sprint(p.Values[name]); got != value {
			t.Errorf("%s ends as %.300s, want %s", name, got, value)
		}
	}
}

// contains looks for runs of lines, written with | between them.
func contains(t *testing.T, trace string, runs ...string) {
	t.Helper()
	trace = strings.ReplaceAll(trace, "\n", "|")
	for _, run := range runs {
		if !strings.Contains(trace, run+"|") {
			t.Errorf("the trace lacks %s:\n%.9000s", run, trace[max(strings.LastIndex(trace, "@code"), 0):])
		}
	}
}

const (
	heights = "4 5\n50 45 37 32 30\n35 50 40 20 25\n30 30 25 17 28\n27 24 22 15 10\n"
	paths   = "[[3 2 2 2 1] [1 -1 -1 1 1] [1 -1 -1 1 -1] [1 1 1 1 -1]]"
	coins   = "3 15\n1\n5\n12\n"
	fewest  = "[0 1 2 3 4 1 2 3 4 5 2 3 1 2 3 3]"
	maze    = "3 3\n101\n111\n011\n"
	steps   = "[[1 0 5] [2 3 4] [0 4 5]]"
)

var corpus = []struct {
	file, input, traced, skipped string
	values                       values
	runs                         []string
	flags                        []string
	crashes                      bool
}{
	{
		file:    "downhill.cpp",
		input:   heights,
		traced:  "dfs map dp",
		skipped: "dx dy",
		values:  values{"dp": paths},
		runs: []string{
			"@code // 내리막길의 수를 센다 ", "@line 32|@fill dp -1|@line 33|경로: @line 34|@call dfs(0, 0)",
			"@line 17|@write dp 0 0 0", "@line 16|@read dp 1 3|@return 1"},
	},
	{file: "reference.cpp", input: "4 2", traced: "choose memo v calls",
		values: values{"memo": "[[-1 -1 -1] [-1 -1 -1] [-1 2 -1] [-1 3 3] [-1 -1 6]]", "v": "[12 10 8 0]", "calls": "13"},
		runs:   []string{"@line 20|@read memo 4 2|@line 21|@write memo 4 2 0|@line 22|@call choose(3, 1)", "@write memo 2 1 2|@line 24|@read memo 2 1|@return 2"}},
	{
		file:    "coins.cpp",
		input:   coins,
		traced:  "coin dp",
		skipped: "extra",
		values:  values{"dp": fewest, "coin": "[0 1 5 12]"},
		runs:    []string{"@fill dp 10001", "@read dp 6", "@write dp 6 2"},
	},
	{
		file:   "search.cpp",
		input:  maze,
		traced: "maze q visited dist s st y x",
		values: values{"dist": steps, "q": "[]", "st": "[( ( (]",
			"visited": "[[true false true] [true true true] [false true true]]", "maze": "[[1 0 1] [1 1 1] [0 1 1]]"},
		runs: []string{"@read dist 0 0|@write dist 1 0 2|@line 28|@push q \"(1, 0)\"", "@read s 1|@line 37|@push st (", "@read visited 1 0"},
	},
	{
		file:   "sorting.cpp",
		input:  "6 hi\n10 20 10 30 20 50\n1 9 2 4 5 6",
		traced: "quick count a b adj word meetings tails ans",
		values: values{"a": "[10 10 20 20 30 50]", "b": "[5 6 7 8 9]", "tails": "[10 20 30 50]", "ans": "4", "meetings": "[(2, 4) (5, 6) (1, 9)]"},
		runs:   []string{"@call quick(0, 4)", "@call count(3)", "@line 40|@write a 1 10 20 20 30"},
	},
	{
		file:    "awkward.cpp",
		traced:  "even odd halves find cells total sized",
		skipped: "cube sizes pad local heap main::cells inside struct Node namespace inner",
		values:  values{"cells": "[0 1 3]", "total": "1000", "sized": "[3 0]"},
		runs:    []string{"@call odd(3)", "@return \"(1, 0)\""},
	},
	{
		file:    "plain-c.cpp",
		traced:  "hanoi fact max queue rear stack top data board s n z ld u",
		skipped: "next",
		values:  values{"max": "116", "data": "[3 4 5 7]", "ld": "[0.5 0.3333333333]"},
		runs:    []string{"@miss board 0 4", "@call hanoi(1, A, C, B)", "@return 2432902008176640000"},
	},
	{
		file:    "contest.cpp",
		flags:   []string{"-std=c++17"},
		traced:  "find rev build go half dfs g tri grid t words d pr vis par sp edges isv::b cur m m2 a b c s1 s2 line sum",
		skipped: "ar dq ss bs e tq vt pq vla heap h2",
		values:  values{"t": "[x c b q]", "par": "[-1 0 0 -1 -1]", "edges": "[(1, (7, 3))]", "a": "[10 2 5]", "s1": "[1 2]", "s2": "[]"},
	},
	{
		file:    "turns.cpp",
		traced:  "trees graph q st lo hi mid sum",
		skipped: "named guarded heap ages struct Named struct Guarded",
		values:  values{"mid": "16", "sum": "5", "nx": "<nil>", "q": "[(2, 1, b) (3, 1, b)]", "st": "[(1, 2.5)]"},
		runs: []string{"@read lo|@read hi|@var mid|@write mid 10", "@read lo|@read hi|@write mid 15|@write sum 0",
			`@push q "(1, 0, a)"`, `@read graph 1 0|@line 38|@push q "(2, 1, b)"|@line 36|@read graph 1 1`},
	},
	{file: "labels.cpp", traced: "pick sum path result v",
		runs: []string{"@call pick()", "@call pick(1 3)", "@call pick(3 2)", "@call sum(1 2 ... 7 8 9)", "@call sum(8 9)", "@return 45"}},
	{file: "ends.cpp", traced: "odd half letter sum fib both n s q jobs v memo",
		values: values{"n": "9", "s": "[15 1]", "q": "[0 2 55]", "jobs": "[(1, 3)]", "v": "[1 1 9]"},
		runs: []string{
			"@line 21|@read s|@write s 7|@line 22|@write s 7|@line 23|@read q|@write q 0|@line 24|@write q.back 55",
			`@line 26|@read jobs|@write jobs "(1, 3)"`, "@read s|@write s 14", "@line 30|@stack s|@+push s 15|@+push s 1",
			"@line 31|@write v 2 9|@line 32|@read v 0|@write v 1 1", "@write memo 2 1|@return 1", "@read q.back",
			"@return true|@return false", "@return 2|@return 3", "@return a|@return b", `@return "(1, 2)"`, "@line 34|@read v 2|@line 34|@write n 9",
		}},
	{
		file:    "crash.cpp",
		traced:  "fall a st",
		skipped: "after",
		crashes: true,
		values:  values{"a": "[1 2 3]", "st": "[4]"},
	},

	{file: "downhill.py", input: heights, values: values{"dp": paths, "dx": "[0 0 1 -1]"}, runs: []string{
		"@step 24|경로: @step 25|@step 7|@call dfs(0, 0)|@enter dfs|@write $1 x 0|@write $1 y 0", "@step 12|@because|@write #9 0 0",
		"@step 17|@read #10 3|@return 1|@leave 1"}},
	{
		file:   "coins.py",
		input:  coins,
		values: values{"dp": fewest, "tries": "30", "j": "15"},
		runs:   []string{"@step 9|@read #2 6|@read #2 1|@write #2 6 2|@from min(dp[6], dp[1] + 1) = min(6, 1 + 1)"},
	},
	{
		file:   "search.py",
		input:  maze,
		values: values{"dist": steps, "q": "[]", "st": "[( ( (]", "maze": "[101 111 011]"},
		runs: []string{
			"@step 12|@erase #2 0", "@read #4 0|@write #5 0 2|@from dist[0][0] + 1 = 1 + 1|@step 16|@push #2 (1, 0)",
			`@step 25|@read #7 1|@test "st[-1]" "(" == "(" "("|@step 26|@because|@pop #7`, `@step 22|@read $1 s 1|@write $1 c "("`},
	},
	{
		file:   "awkward.py",
		values: values{"a": "[7 8 9 2 1]", "shared": "[[0 1] [0 1]]", "rows": "[[6 4] [1 2]]", "heap": "[2 7 9 8]", "old": "[3 1]", "new": "[4 0]", "pairs": "[[1 2] [3 5]]", "best": "8"},
		runs:   []string{"@step 36|@read #1 4|@read #1 0|@write #1 0 2|@write #1 4 5", "@call fib(10)", "@call fib(8)|@recall 21"},
	},
	{
		file:   "threaded.py",
		values: values{"answer": "3", "q": "[]", "arr": "[[2 -2] [1 -1] [0 0]]", "cube": "[[[0 0] [0 0]] [[0 0] [0 3]]]", "g": "map[1:[2]]"},
		runs:   []string{"@call f(2)"},
	},
	{
		file:   "turns.py",
		input:  "1 4\n3 5\n",
		values: values{"mid": "16", "total": "5", "a": "3", "cut": "1", "ages": "map[]", "seen": "[]"},
		runs: []string{`@step 3|@test "lo" 0 <= "hi" 20|@step 4|@because|@write $0 mid 10|@from (0 + 20) // 2`,
			"@step 19|@read #4 1|@write $0 start 3|@write $0 end 5"},
	},
	{file: "labels.py", runs: []string{"@call pick()", "@call pick(1 3)", "@call pick(3 2)",
		"@call total([1, 2, …, 7, 8, 9])", "@call total([1, 2, 3, 4])", "@call count(0)"}},
	{file: "crash.py", crashes: true, values: values{"a": "[1 2 3]"}},
}

func TestARewrittenSolutionPrintsWhatItDidAndItsTrace(t *testing.T) {
	t.Parallel()
	for _, c := range corpus {
		t.Run(c.file, func(t *testing.T) {
			t.Parallel()
			source := read(t, filepath.Join("testdata", c.file))
			rewritten := rewrite(t, source)
			if got := strings.Join(rewritten.Traced, " "); got != c.traced {
				t.Errorf("it follows %q, want %q", got, c.traced)
			}
			if got := strings.Join(rewritten.Skipped, " "); got != c.skipped {
				t.Errorf("it skips %q, want %q", got, c.skipped)
			}
			original := run(t, c.file, source, c.input, c.flags...)
			traced := run(t, rewritten.FileName, rewritten.Text, c.input, c.flags...)
			if original.failed != c.crashes || traced.failed != c.crashes || original.output == "" {
				t.Fatalf("the original gave %+v, and the rewritten %s", original, traced.errors)
			}
			play(t, traced.output).check(t, original.output, c.values)
			contains(t, traced.output, c.runs...)
		})
	}
}

func TestTheCppHelperByHand(t *testing.T) {
	t.Parallel()
	source := read(t, "testdata/by-hand.cpp")
	strict := []string{"-pedantic-errors", "-Wall", "-Wextra", "-Werror"}
	for name, source := range map[string]string{"included": source, "inlined": rewrite(t, source).Text} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			flags := strict
			if name == "inlined" {
				flags = []string{"-std=c++20"}
			}
			trace := run(t, "a.cpp", source, "5 3 1 6 4 2", flags...).output
			play(t, trace).check(t, "6 6\n12 4 3 4 5 1 4\n[\n", values{
				"dp": "[[1 1 1] [1 2 3] [1 3 6]]", "a": "[12 4 3 4 5 1]", "best": "15", "big": "[1099511627776 2 1099511627778]",
				"table": "[[1 1 1] [7 7 9]]", "seen": "[false true false]", "halves": "[0.5 1.5]", "open": "[(]", "todo": "[(3, 4)]", "cube": "<nil>",
			})
			contains(t, trace, "@fill dp -1", "@call paths(2, 2)", "@read dp 1 1", `@push names "a \"b\""`, "@say front: 3",
				"@mark dp 2 2 good", "@say There is no such cell or mark.", "@read dp 0 1")
			if strings.Count(trace, "@+write a") < 2 {
				t.Error("a sort and a swap should each be one step")
			}
		})
	}
}

func TestThePythonHelperByHand(t *testing.T) {
	t.Parallel()
	source := read(t, "testdata/by-hand.py")
	for _, source := range []string{source, rewrite(t, source).Text} {
		got := run(t, "a.py", source, "3 1 4 2\n")
		play(t, got.output).check(t, "start 4 8 9 2 [4, 8] (8, 0) 55 0\n"+got.errors, values{
			"a": "[4 8 9 2]", "dp": "[[7 7 7] [0 0 2]]", "best": "9", "todo": "[[8 0] [9 0] [2 0]]", "opened": "[4 8 9]",
		})
		contains(t, got.output, "@code best = 0", "@step 28|@read #1 3|@read #1 0|@write #1 0 4|@write #1 3 1", "@step 31|@read #3 0|@write #4 2 2",
			"@call fib(10)", "@as #6 stack", "@say the best is 9|@mark #4 2 good", "@say There is no such cell or mark.")
	}
}

func TestThePresets(t *testing.T) {
	for _, trace := range []string{printed.Knapsack, printed.Queens} {
		if p := play(t, trace); p.Steps > 250 || !p.Complete || strings.Contains(trace, "@say") || !regexp.MustCompile(`@(line|step) [1-9]`).MatchString(trace) {
			t.Errorf("a preset has %d steps:\n%s", p.Steps, trace)
		}
	}
	play(t, printed.Knapsack).check(t, "9\n", values{
		"dp": "[[0 0 0 0 0 0 0 0] [0 1 1 1 1 1 1 1] [0 1 1 4 5 5 5 5] [0 1 1 4 5 6 6 9] [0 1 1 4 5 7 8 9]]",
	})
	play(t, printed.Queens).check(t, "1 3 0 2\n", nil)
}

func TestALongRunEndsItsTraceAndGoesOn(t *testing.T) {
	t.Parallel()
	for _, source := range []string{`#include <cstdio>
#include <numeric>
int a[1000000];
int main() {
	for (int round = 1; round <= 20; round++) std::iota(a, a + 1000000, round);
	printf("%d", a[5]);
}`, `a = [0] * 10**6
for turn in range(1, 21):
	a[:] = [turn % 3, turn % 3 + 3] * 500000
print(a[5] * 5)`} {
		rewritten := rewrite(t, source)
		t.Run(rewritten.FileName, func(t *testing.T) {
			t.Parallel()
			trace := run(t, rewritten.FileName, rewritten.Text, "").output
			played{Output: readTrace(t, trace).Output}.check(t, "25", nil)
			if !strings.Contains(trace, "@say The trace is at its limit") && !strings.HasSuffix(trace, "@stop\n@end\n") {
				t.Error("it did not say that it stopped")
			}
		})
	}
}
