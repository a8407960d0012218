package instrument_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/labs/trace/rules"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

// readTrace checks a trace against the format and its limits, and draws nothing.
func readTrace(t *testing.T, printed string) *rules.Trace {
	t.Helper()
	found, _ := rules.Find(printed, false)
	trace, problem := rules.Read(found)
	if problem != nil {
		t.Fatal(problem.Message().English())
	}
	return trace
}

// written is a table's cells, as edits.cpp and piles.cpp print them.
func written(table inspect.Object) (cells string) {
	for i := range inspect.Length(table) {
		cell := table.At(i)
		if cell.Kind != inspect.Reference {
			cells += cell.String()
		} else if row := written(cell.Object); row != "" {
			cells += row + "/"
		}
	}
	return cells
}

func TestWhatIsDrawnIsWhatTheCompiledProgramHolds(t *testing.T) {
	t.Parallel()
	t.Run("arrays", func(t *testing.T) { checkEachEdit(t, "testdata/edits.cpp", "v", "s", "g") })
	t.Run("piles", func(t *testing.T) { checkEachEdit(t, "testdata/piles.cpp", "s", "q") })
}

func checkEachEdit(t *testing.T, path string, names ...string) {
	t.Helper()
	played := readTrace(t, run(t, "a.cpp", rewrite(t, read(t, path)).Text, "").output)
	checked := 0
	for before := 0; played.Step() < played.Steps-1; before = played.Printed {
		played.Advance(1)
		if played.Printed == before {
			continue
		}
		drawn := map[string]string{}
		globals := played.Frames()[0]
		for i := range globals.Len() {
			drawn[globals.Key(i).String()] = written(inspect.Open(globals, i))
		}
		var shown []string
		for _, name := range names {
			shown = append(shown, name+"="+drawn[name])
		}
		got := strings.Join(shown, " ")
		want := strings.TrimSpace(played.Output[before:played.Printed])
		checked++
		if got != want {
			t.Fatalf("after edit %d the figure has %q, and the program %q", checked, got, want)
		}
	}
	if checked != 1500 {
		t.Errorf("%d edits were checked", checked)
	}
}

func TestASolutionWithOneMarkIsStillTracedWhole(t *testing.T) {
	t.Parallel()
	source := read(t, filepath.Join("testdata", "whose.cpp"))
	rewritten := rewrite(t, source)
	if included := rewrite(t, "#include \"stepgrid.h\"\n"+source); !slices.Equal(included.Traced, rewritten.Traced) {
		t.Errorf("with the header included it follows %v, and without it %v", included.Traced, rewritten.Traced)
	}
	if !slices.Equal(rewritten.Skipped, []string{"class Counter"}) {
		t.Errorf("it does not draw %q", rewritten.Skipped)
	}
	printed := run(t, "a.cpp", rewritten.Text, "").output
	play(t, printed).check(t, "@@X\n@all\n@O#\n47", values{"total": "47", "sum::total": "20", "v": "[9 2 4 5]", "v(line30)": "[a   b]", "wide": "[7 0]"})
	contains(t, printed, "@erase v 0|@line 25|@erase v 1|@line 26|@insert v 0 9", "@mark board 1 1 good",
		"@grid board 3 3|@write board 0 0 1 1 0", "@array wide 100|@fill wide 0|@+write wide 0 7", `@code const char* file = ".../input.txt";`)

	python := rewrite(t, "from stepgrid import mark\nclass Box: pass\na = [1, 1, 0, 1]\na[2] = 5\nmark(a, 2, how='good')\nprint('@@X\\n@say x', end='')")
	printed = run(t, "a.py", python.Text, "").output
	play(t, printed).check(t, "@@X\n@say x", values{"a": "[1 1 5 1]"})
	contains(t, printed, "@auto", "@new #1 list 1 1 0 1|@write $0 a #1", "@mark #1 2 good")
	if len(python.Skipped) > 0 {
		t.Errorf("it does not draw %q", python.Skipped)
	}
}

func TestNeitherHelperPrintsAnAbsolutePath(t *testing.T) {
	t.Parallel()
	cpp := build(t, "a.cpp", rewrite(t, `#include <iostream>
#include <stdexcept>
int main() { std::string line; std::getline(std::cin, line); throw std::runtime_error(line); }`).Text)
	python := build(t, "a.py", "import stepgrid\nstepgrid.say('/home/minsu/in.txt'[0])\nraise OSError(input())")
	for reason, want := range map[string]string{
		"cannot open /home/minsu/boj/in.txt, at 1/2":    "cannot open .../in.txt, at 1/2",
		`no file 'C:\Users\minsu kim\source\in.txt'`:    "no file '.../in.txt'",
		`C:\Users\minsu kim\in.txt: not found`:          ".../in.txt: not found",
		"no folder '/Users/minsu' and no ratio 3 / 4.0": "no folder '...' and no ratio 3 / 4.0",
	} {
		contains(t, cpp(reason).output, "@crash "+want)
		got := python(reason)
		contains(t, got.output, "@crash OSError: "+want)
		if all := got.output + got.errors; strings.Contains(all, "minsu") || !strings.Contains(got.errors, `File ".../a.py", line 3`) {
			t.Errorf("Python prints:\n%s", all)
		}
	}
}
