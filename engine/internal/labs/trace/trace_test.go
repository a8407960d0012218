package trace

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/proptest"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/trace/printed"
	"github.com/stepgrid/stepgrid/engine/internal/labs/trace/rules"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

func play(input string) (*player.Player, *words.Problem) {
	scene, _, _ := lab.NewScene([]*lab.Lab{Lab}, []lab.Setting{lab.Set("lab", "trace"), lab.Set("input", input)})
	return player.Open(scene)
}

func mustPlay(t rapid.TB, input string) *player.Player {
	t.Helper()
	p, problem := play(input)
	if problem != nil {
		t.Fatalf("%s\n%s", problem.Message().English(), input)
	}
	return p
}

func at(p *player.Player, step int) *lab.Frame {
	p.Seek(step)
	p.Work(func() bool { return false })
	return p.Show(draw.NewList(330, 400, 1), words.English)
}

// result leaves out what it says of the picture.
func result(p *player.Player) string {
	before, _, _ := strings.Cut(wholeResult(p), `,"moments":`)
	return before + "}"
}

func wholeResult(p *player.Player) string {
	at(p, lab.End)
	var w jsonout.Writer
	p.Result(&w)
	return string(w.Bytes())
}

// Links name steps by number, so this grouping must never change.
func TestEventsMakeSteps(t *testing.T) {
	p := mustPlay(t, `
@array a 3 0
@stack s
@line 4
@read a 0
@read a[1]
@write a 2 7
@read a 2
@line 5
@write a 0 1
@+write a 2 "x y"
@say Mine.
@push s (1, 2)
@say Alone.
@say Also alone.
@read s
one

two
@pop s
@mark a 1 good
@fill a -1
@call f(1)
@return 3
@array a 2
`)
	want := []string{
		"a[2] becomes 7, from a[0] = 0, a[1] = 0.", "The program looks at a[2] = 7.", "Now a[0] = 1, a[2] = x y.", "Mine.", "Alone.", "Also alone.",
		"(1, 2) leaves s.", "a[1] is marked as good.", "a is filled with -1.", "f(1) is called.", "f(1) returns 3.", "a is cleared.", "The trace ends here.",
	}
	for i, sentence := range want {
		if got := at(p, i+1).Sentence.English(); got != sentence {
			t.Errorf("step %d: %s", i+1, got)
		}
	}
	if got := result(p); got != `{"output":"one\n\ntwo\n","values":{"a":[null,null],"s":[]},"steps":13,"complete":true}` {
		t.Error(got)
	}
}

func TestResults(t *testing.T) {
	for input, want := range map[string]string{
		"@grid dp 501 501 0\n@fill dp -1\n@write dp 1 2 5":                   `"values":{"dp":[[-1,-1,-1],[-1,-1,5]]}`,
		"@grid dp 2000000000 2000000000\n@write dp 0 0 1 2":                  `"values":{"dp":[[1,2]]}`,
		"@array a\n@write a 1 2.50 007 true 9007199254740993 \"\\\"\"":       `"values":{"a":[null,2.50,"007",true,"9007199254740993","\""]}`,
		"@queue q\n@push q 1\n@push q 2\n@pop q\n@var 합 a b":                 `"values":{"q":[2],"합":"a b"}`,
		"@trace 1\n@var x\n1 @write x 1\n2 @+write x 2\n\n@.#\n@@say\na@b.c": `"output":"1 2\n@.#\n@say\na@b.c\n","values":{"x":2}`,
		"mail me @say hello\n@@read":                                         `"output":"mail me @say hello\n@read\n"`,
		"\ufeff```\r\n  @trace 1\r\n  @var x 1 \r\n  @read\u00a0x\r\n```":    `{"output":"","values":{"x":1},"steps":2,"complete":true}`,
		"\x1b[32m@var x 1\x1b[0m\nend  \n \n\n":                              `{"output":"end\n","values":{"x":1}`,
		"@trace 1\n@O#\n~~~\n":                                               `"output":"@O#\n~~~\n"`,
		"@stack s\n@miss s\n@crash IndexError":                               `"steps":3,"complete":false`,
		"@call f\nSegmentation fault\n":                                      `"complete":false`,
	} {
		if got := result(mustPlay(t, input)); !strings.Contains(got, want) {
			t.Errorf("%q gives %s", input, got)
		}
	}
}

func TestABrokenLineIsNamed(t *testing.T) {
	for line, want := range map[string]string{
		"@wrte a 0 1":   `there is no event "wrte"; did you mean write?`,
		"@write b 0 1":  `"b" has not been declared`,
		"@write a 3 1":  `the index 3 is outside "a", which has 3`,
		"@write a x 1":  `the index must be a whole number from 0, not "x"`,
		"@write a -1":   `the index must be a whole number from 0, not "-1"`,
		"@write a 2":    `this event lacks a value`,
		`@write a 0 "`:  `a quote is never closed`,
		"@read a 0 0":   `"0" is left over`,
		"@pop s":        `"s" is empty here`,
		"@fill s 0":     `@fill does not work on "s"`,
		"@grid a 2 2":   `"a" was declared with @array before`,
		"@mark a 0 go":  `there is no mark "go"`,
		"@return":       `@return has no @call to end`,
		"@trace 1":      `the trace of another run starts here`,
		"@erase a 3":    `the index 3 is outside "a", which has 3`,
		"@insert a 4 1": `the index 4 is outside "a", which has 3`,
		"@insert s 0 1": `@insert does not work on "s"`,
	} {
		_, problem := play("@array a 3\n@stack s\n" + line + "\n@read a 0\n")
		if problem == nil || problem.Line != 3 || !strings.HasPrefix(problem.Cause.English(), want) {
			t.Errorf("%s: %+v", line, problem)
		}
	}
}

func TestLimitsAreRefused(t *testing.T) {
	var names strings.Builder
	for i := range 101 {
		fmt.Fprintln(&names, "@var", i)
	}
	for input, want := range map[string]string{
		"@var x\n" + strings.Repeat("@read x\n", rules.MaxEvents):      "5000000 events at most",
		"@array a\n@write a 0" + strings.Repeat(" 1", rules.MaxEvents): "5000000 events at most",
		names.String():                    "100 names at most",
		"@grid g\n@write g 99999 99999 1": "uses 100000×100000 cells",
		"@array a\n@write a 999999 1" + strings.Repeat("\n@fill a 0", 1001): "filled or shifted too often",
	} {
		if _, problem := play(input); problem == nil || !strings.Contains(problem.Cause.English(), want) {
			t.Errorf("want %s, got %+v", want, problem)
		}
	}
}

func TestATraceCutAnywhereStillPlays(t *testing.T) {
	for _, whole := range []string{printed.Queens, printed.Knapsack} {
		for end := 1; end <= len(whole); end++ {
			if got := result(mustPlay(t, whole[:end])); !json.Valid([]byte(got)) {
				t.Fatal(got)
			}
		}
	}
	if got := at(mustPlay(t, "@array a 3\n@write a 0 1\n@write a"), lab.End).Sentence.English(); !strings.Contains(got, "cut off in the middle of its line 3") {
		t.Error(got)
	}
}

// The model is the format's plainest reading, in slices.
func TestRandomTracesAgreeWithAModelAndLookTheSameBothWays(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		lines := []string{"@array a 6 0", "@grid g 2 3 0", "@stack s", "@queue q", "@var v 0", "@array l"}
		l := []int{}
		a := make([]int, 6)
		g := make([]int, 6)
		s := []int{}
		q := []int{}
		v := 0
		depth := 0
		for range 40 {
			i := rapid.IntRange(0, 5).Draw(t, "index")
			n := rapid.IntRange(-9, 999).Draw(t, "value")
			emit := func(format string, args ...any) {
				lines = append(lines, rapid.SampledFrom([]string{"@", "@", "@+"}).Draw(t, "join")+fmt.Sprintf(format, args...))
			}
			switch choice := rapid.IntRange(0, 16).Draw(t, "event"); {
			case choice == 0:
				a[i] = n
				emit("write a %d %d", i, n)
			case choice == 1:
				g[i] = n
				emit("write g %d %d %d", i/3, i%3, n)
			case choice == 2:
				a = slices.Repeat([]int{n}, 6)
				emit([]string{"fill a %d", "array a 6 %d"}[i%2], n)
			case choice == 3:
				s = append(s, n)
				emit("push s %d", n)
			case choice == 4 && len(s) > 0:
				s = s[:len(s)-1]
				emit("pop s")
			case choice == 5:
				q = append(q, n)
				emit("push q %d", n)
			case choice == 6 && len(q) > 0:
				q = q[1:]
				emit("pop q")
			case choice == 7:
				v = n
				emit("write v %d", n)
			case choice == 8:
				depth++
				emit("call f(%d)", i)
			case choice == 9 && depth > 0:
				depth--
				emit("return %d", n)
			case choice == 10:
				emit("mark g %d %d bad", i/3, i%3)
			case choice == 11:
				s = []int{}
				q = []int{}
				emit("stack s\n@queue q")
			case choice == 12 || choice == 13:
				i %= len(l) + 1
				l = slices.Insert(l, i, n)
				emit("insert l %d %d", i, n)
			case choice == 14 && i < len(l):
				l = slices.Delete(l, i, i+1)
				emit("erase l %d", i)
			default:
				emit("read a %d", i)
			}
		}
		p := mustPlay(t, strings.Join(lines, "\n"))
		model, _ := json.Marshal(struct {
			A []int   `json:"a"`
			G [][]int `json:"g"`
			S []int   `json:"s"`
			Q []int   `json:"q"`
			V int     `json:"v"`
			L []int   `json:"l"`
		}{a, [][]int{g[:3], g[3:]}, s, q, v, l})
		if got := result(p); !strings.Contains(got, string(model)) {
			t.Fatalf("got %s, want %s", got, model)
		}
		var frames []*lab.Frame
		for step := range p.Status().Length + 1 {
			frames = append(frames, at(p, step))
		}
		for step := len(frames) - 1; step >= 0; step-- {
			if !reflect.DeepEqual(at(p, step), frames[step]) {
				t.Fatalf("step %d differs on the way back", step)
			}
		}
	})
}

func TestTheReportObeysNoControlCharacter(t *testing.T) {
	p := mustPlay(t, "\x1b[2Jhello\x07\n@var \x1bx \x1b")
	result(p)
	if strings.ContainsAny(p.Report().English(), "\x1b\x07") {
		t.Errorf("%q", p.Report())
	}
}

func TestAHundredNamesStayInThePicture(t *testing.T) {
	f := at(mustPlay(t, repeated("@grid g%d 3 3 0\n", 100)+"@write g99 1 1 42"), 1)
	taken := map[draw.Point]string{}
	for _, op := range f.Ops {
		if op.Kind != draw.TextOp {
			continue
		}
		place := draw.Point{X: op.Numbers[0], Y: op.Numbers[1]}
		if !f.Bounds().Contains(place) {
			t.Fatalf("%q is outside the picture", op.Text)
		}
		if other, isTaken := taken[place]; isTaken {
			t.Fatalf("%q is written over %q", op.Text, other)
		}
		taken[place] = op.Text
	}
	if !slices.Contains(texts(f), "42") {
		t.Error("the cell that was written is not shown")
	}
}
