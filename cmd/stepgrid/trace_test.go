package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
)

// traceSource runs "stepgrid trace" on a program called a.py, in a folder of its own.
func traceSource(t *testing.T, source, stdin string, args ...string) (code int, trace, stderr string) {
	t.Helper()
	need(t, "python3")
	path := filepath.Join(t.TempDir(), "a.py")
	write(t, path, source)
	return stepgrid(t, stdin, append([]string{"trace", path}, args...)...)
}

// outputOf is what the trace lab says that a program printed.
func outputOf(t *testing.T, trace string) (output string, isComplete bool) {
	t.Helper()
	_, stdout, stderr := stepgrid(t, trace, "run", "trace", "-", "--json")
	var result struct {
		Output   string
		Complete bool
	}
	if err := json.Unmarshal([]byte(stdout), &result); err != nil {
		t.Fatalf("%v: %s\n%.2000s", err, stderr, trace)
	}
	return result.Output, result.Complete
}

func TestTraceKeepsAProgramsOutput(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, source, stdin, want string }{
		{name: "standard input", stdin: "1 2\n", want: "3\n", source: "print(sum(map(int, input().split())))"},
		{name: "other ways in and out", stdin: "a\nb\n", want: "a\n@say 1\n@say 2\n@say 3\n끝\n", source: `
import io, os, sys
sys.stdout.buffer.write(sys.stdin.buffer.readline())
sys.stdout.write("@say 1\n")
sys.stdout.buffer.write(b"@say 2\n")
os.write(1, b"@say 3\n")
sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
print("끝")`},
		{name: "descriptors and exit", stdin: "a\nb\n", want: "ab\n", source: `
def main():
    open(1, "w").write("".join(open(0).read().split()) + "\n")
    exit(3)
main()`},
		{name: "a sign that tidying would change", want: "8722\n", source: "import sys\nprint(ord('−'))\nsys.exit()"},
		{name: "spaces copied from a post", want: "1\n", source: "if 1:\n\u00a0\u00a0print(1)"},
		{name: "a deep recursion in a thread", want: "1500\nend\n", source: `
import sys, threading
sys.setrecursionlimit(1510)
threading.stack_size(1 << 26)
def depth(n):
    return n and 1 + depth(n - 1)
thread = threading.Thread(target=lambda: print(depth(1500)))
thread.start()
thread.join()
print("end")`},
		{name: "a solution with no caller", stdin: "a = [1, 2]\n\"x y\"\ttrue", want: `[[1,2],"x y",true]` + "\n", source: `
def table():
    return [0]
made = table()
def solution(a, s, flag):
    return [a, s, flag]`},
		{name: "a method with no caller", stdin: "4", want: "8\n", source: `
class Solution:
    def double(self, n):
        return 2 * n
    def solve(self, n):
        return self.double(n)`},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			code, trace, stderr := traceSource(t, c.source, c.stdin)
			if code != 0 {
				t.Fatalf("exit %d: %s", code, stderr)
			}
			if got, isComplete := outputOf(t, trace); got != c.want || !isComplete {
				t.Errorf("it prints %q, want %q; complete: %v\n%s", got, c.want, isComplete, stderr)
			}
		})
	}
}

func TestTraceKeepsARunThatEndsEarly(t *testing.T) {
	t.Parallel()
	const lowLimits = "import stepgrid\nstepgrid._MOST_EVENTS = stepgrid._MOST_STATEMENTS = 500\n"
	const atLimit = "a.py: stopped at the trace's limit"
	for _, c := range []struct{ name, source, ending, remark string }{
		{"an exception", "print(1)\nx = 1 / 0", "@step 2\n@crash ZeroDivisionError: division by zero", `File "a.py", line 2`},
		{"an endless loop", lowLimits + "print(1)\nwhile True: pass", "@stop", atLimit},
		{"an endless generator", lowLimits + "print(1)\na = [1]\nsum(a[0] for _ in iter(int, 1))", "@stop", atLimit},
		{"endless output", lowLimits + "import os\nlist(os.write(1, b'1\\n') for _ in iter(int, 1))", "@stop", atLimit},
		{"a sudden end", "import os\nprint(1)\nos._exit(9)", "@stop Python ended with exit status 9.", "a.py: did not finish"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			code, trace, stderr := traceSource(t, c.source, "")
			if code != 0 || !strings.HasSuffix(trace, c.ending+"\n@end\n") || !strings.Contains(stderr, c.remark) {
				t.Fatalf("exit %d: %s\n%s", code, stderr, trace[max(len(trace)-200, 0):])
			}
			if output, isComplete := outputOf(t, trace); !strings.HasPrefix(output, "1\n") || isComplete {
				t.Errorf("it prints %.20q; complete: %v", output, isComplete)
			}
		})
	}
}

func TestTraceRefusesWhatCannotRun(t *testing.T) {
	t.Parallel()
	const solution = "\ndef solution(n, edges):\n    return n"
	const wrongArguments = "a.py:2: the input must be the arguments of solution(n, edges)"
	for _, c := range []struct{ name, source, stdin, want string }{
		{"a syntax error", "x = 1\nx = = 2", "", "a.py:2: SyntaxError: "},
		{"too few arguments", solution, "3", wrongArguments},
		{"arguments that are no values", solution, "3, [edge", wrongArguments},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			if code, trace, stderr := traceSource(t, c.source, c.stdin); code != 1 || trace != "" || !strings.Contains(stderr, c.want) {
				t.Errorf("exit %d: %s%s", code, trace, stderr)
			}
		})
	}
}

func TestTraceReadsFilesAsPeopleSaveThem(t *testing.T) {
	t.Parallel()
	const source = "import sys\r\nprint(sys.stdin.buffer.read() == '하나\\n둘\\n'.encode())\r\n"
	const input = "하나\r\n둘\r\n"
	for name, encode := range map[string]func(string) (string, error){
		"BOM":    unicode.UTF8BOM.NewEncoder().String,
		"UTF-16": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String,
		"CP949":  korean.EUCKR.NewEncoder().String,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			savedSource, _ := encode(source)
			savedInput, _ := encode(input)
			file := filepath.Join(t.TempDir(), "input.txt")
			write(t, file, savedInput)
			if _, trace, stderr := traceSource(t, savedSource, "", file); !strings.Contains(trace, "\nTrue\n") {
				t.Errorf("%s%s", trace, stderr)
			}
		})
	}
}

func TestTraceWritesAFileThatNamesNoFolder(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	out := filepath.Join(folder, "a.trace")
	const source = "import os\nhere = os.path.abspath(__file__)\nfolder = os.getcwd()\nopen(here + '.txt')"
	code, stdout, stderr := traceSource(t, source, "", "-o", out)
	trace, err := os.ReadFile(out)
	if code != 0 || stdout != "" || err != nil {
		t.Fatalf("exit %d: %v %s%s", code, err, stdout, stderr)
	}
	for _, want := range []string{`@write $0 folder "..."`, `a.py"`, "@crash FileNotFoundError"} {
		if !strings.Contains(string(trace), want) || strings.Contains(string(trace), t.Name()) {
			t.Errorf("want %s, and no folder, in:\n%s", want, trace)
		}
	}
}

func TestTraceChecksItsFilesAndPython(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("PATH", "")
	write(t, "a.py", "print(1)")
	write(t, "input.txt", "1")
	for args, want := range map[string]string{
		"a.py":                        "python3 was not found",
		"a.py input.txt -o input.txt": "input.txt: ",
		"a.py input.txt -o ./a.py":    "./a.py: ",
		"a.py missing.txt":            "missing.txt: no such file",
		"a.cpp":                       "a.cpp: this command runs only a Python program",
	} {
		if code, _, stderr := stepgrid(t, "", strings.Fields("trace "+args)...); code != 1 || !strings.HasPrefix(stderr, want) {
			t.Errorf("stepgrid trace %s: exit %d: %s", args, code, stderr)
		}
	}
}
