package trace

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
)

func texts(f *lab.Frame) (all []string) {
	for _, op := range f.Ops {
		if op.Kind == draw.TextOp {
			all = append(all, op.Text)
		}
	}
	return all
}

func repeated(format string, times int) string {
	var out strings.Builder
	for i := range times {
		fmt.Fprintf(&out, format, i)
	}
	return out.String()
}

func TestAGridHasTheSizeThatItWasLastDeclaredWith(t *testing.T) {
	p := mustPlay(t, "@grid g 1 1 77\n@grid g 2 4 77\n@grid g 2 2 77\n@grid g\n@write g 0 0 77 77 77\n")
	for step, want := range []int{1, 8, 4, 0, 3} {
		cells := slices.DeleteFunc(texts(at(p, step)), func(s string) bool { return s != "77" })
		if len(cells) != want {
			t.Errorf("step %d draws %d cells, want %d", step, len(cells), want)
		}
	}
	if got := result(p); !strings.Contains(got, `"g":[[77,77,77]]`) {
		t.Error(got)
	}
}

func TestSentencesNameAllThatAStepDoes(t *testing.T) {
	for input, want := range map[string]string{
		"@array v\n@+write v 0 1 2 3\n@+erase v 1\n@+insert v 0 9\n":            "Now v[0] = 1, v[1] = 2, v[2] = 3. 2 leaves v. 9 goes in as v[0].",
		"@var c x\n@write c \" \"\n":                                            `c becomes " ".`,
		"@stack s\n" + repeated("@+push s %d\n", 5):                             "0 joins s. 1 joins s. 2 joins s. The step makes 2 more changes.",
		"@array a 2\n@fill a 0\n@+write a 1 5\n":                                "a is filled with 0. a[1] becomes 5.",
		"@var x\n@say One.\n@write x 1\n@say Two.\n@+write x 2\n":               "One. Two.",
		"@var x\na\nb\nc\n":                                                     `The program prints "a" and 2 more lines.`,
		"@trace 2\n@var x\n@@X@write x 1\n":                                     `The program prints "@@X".`,
		"@trace 2\n@var x\n@all\n":                                              `The program prints "@all".`,
		"@var x\n@write x -4611686018427387\n@+write x 999999999999999999 \n@+": "Now x = -4611686018427387, x = 999999999999999999.",
	} {
		if got := at(mustPlay(t, input), 1).Sentence.English(); got != want {
			t.Errorf("%q says %s", input, got)
		}
	}
}

func TestEveryCutSaysWhatItLeavesOut(t *testing.T) {
	for input, want := range map[string]string{
		"@grid g 4 12 987654\n":                       " of 4×12",
		"@grid dp 501 501 0\n@write dp 2 3 1\n":       "3×4 of 501×501",
		"@array a 1000 0\n@write a 4 1\n":             "5 of 1000",
		"@queue q\n" + repeated("@push q %d\n", 50):   " of 50",
		"@var x\n" + repeated("line %d\n", 9):         "output, last 5 of 9 lines",
		repeated("@call f(%d)\n@return\n", 125):       " of 125 calls",
		repeated("@grid g%d 3 3 0\n", 40):             "Not shown: g",
		repeated("@var a_long_name_%d 1234567\n", 99): "Not shown: a_long",
	} {
		if got := texts(at(mustPlay(t, input), lab.End)); !strings.Contains(strings.Join(got, "|"), want) {
			t.Errorf("%.30q lacks %q in %q", input, want, got)
		}
	}
	if got := texts(at(mustPlay(t, "@grid a 4 9 0\n@grid b 4 9 0\n"), 0)); strings.Contains(strings.Join(got, "|"), " of ") {
		t.Errorf("two small grids are cut, though one fits above the other: %q", got)
	}
}

func TestAQuizShowsNoAnswerBeforeItIsGiven(t *testing.T) {
	p := mustOpen(t, "input", "@array a 2 1\n@write a 0 2\n@read a 0\n@write a 1 4711\n", "mode", "quiz")
	answer := func(name, value string) { p.Handle(lab.Event{Kind: lab.Change, Name: name, Value: value}) }
	for _, guess := range []string{"", "3"} {
		at(p, 1)
		answer("guess", guess)
		f := at(p, 1)
		if all := fmt.Sprint(texts(f), f.Code, f.Values, f.Sentence, f.Tools); strings.Contains(all, "4711") || !strings.Contains(all, "a[1] next?") {
			t.Errorf("the question shows %s", all)
		}
	}
	answer("guess", "4711")
	at(p, lab.End)
	answer("guess", "") // the second of two taps
	if got := at(p, lab.End).Tools[0].Label.English(); !strings.Contains(got, "0 of 1") {
		t.Error(got)
	}
}

// Such a step keeps whole copies to go back with, and its values are too many to be kept once each.
func TestAStepOfVeryManyChangesIsTakenBackWhole(t *testing.T) {
	const before = "@array a\n@write a 0 x\n@call f(0)\n"
	p := mustPlay(t, before+"@write a 0 y\n"+repeated("@+write a %d x%[1]d\n", 70_000)+repeated("@+call f(%d)\n", 600)+"@+erase a 0\n")
	first := at(p, 2)
	if got := texts(first); !slices.Contains(got, "x") || slices.Contains(got, "x1") || first.Values[1].Text != "1" {
		t.Errorf("before the step it shows %q and %q", got, first.Values)
	}
	if got := result(p); !strings.Contains(got, `["x1","x2",`) || !strings.Contains(got, `"x69999"]`) {
		t.Errorf("it ends with %.80s", got)
	}
	if !reflect.DeepEqual(at(p, 2), first) {
		t.Error("the step before differs on the way back")
	}
}
