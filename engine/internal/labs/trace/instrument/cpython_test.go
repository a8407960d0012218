package instrument_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/labs/trace/instrument"
	"github.com/stepgrid/stepgrid/engine/internal/labs/trace/rules"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

func TestATraceHoldsWhatCPythonDoes(t *testing.T) {
	t.Parallel()
	checkFolder(t, "testdata/values")
}

func TestOtherPeoplesSolutionsHoldWhatCPythonDoes(t *testing.T) {
	t.Parallel()
	if otherSolutions == "" {
		t.Skip("STEPGRID_PYTHON_SOLUTIONS names no folder of NAME.py, NAME.in and NAME.out")
	}
	checkFolder(t, otherSolutions)
}

func checkFolder(t *testing.T, folder string) {
	programs, _ := filepath.Glob(filepath.Join(folder, "*.py"))
	if len(programs) == 0 {
		t.Fatalf("%s has no programs", folder)
	}
	for _, program := range programs {
		t.Run(filepath.Base(program), func(t *testing.T) {
			t.Parallel()
			checkProgram(t, program)
		})
	}
}

func checkProgram(t *testing.T, program string) {
	input, _ := os.ReadFile(strings.TrimSuffix(program, ".py") + ".in")
	program, _ = filepath.Abs(program)
	reportPath := filepath.Join(t.TempDir(), "report.json")
	original := run(t, "oracle.py", read(t, "testdata/oracle.py"), string(input), program, reportPath)
	var want report
	if err := json.Unmarshal([]byte(read(t, reportPath)), &want); err != nil {
		t.Fatal(err, original.errors)
	}
	script, problem := instrument.ForCommand(read(t, program))
	if problem != nil {
		t.Fatal(problem.Message().English())
	}
	// Early in a run the helper compares everything at each step, which would hide a fault of its hooks.
	script = strings.Replace(script, "\nrun_command(", "\n_tracer.allowance = -10**18\nrun_command(", 1)
	traced := run(t, "traced.py", script, string(input), program)
	if traced.failed != original.failed {
		t.Fatalf("it ends with %s\n%s\nwant %s\n%s", traced.status, traced.errors, original.status, original.errors)
	}
	trace := readTrace(t, traced.output)
	if trace.Stopped {
		t.Fatalf("the trace stops early: %s", traced.output[len(traced.output)-100:])
	}
	played{Output: trace.Output}.check(t, original.output, nil)
	if judged, err := os.ReadFile(strings.TrimSuffix(program, ".py") + ".out"); err == nil && !slices.Equal(strings.Fields(string(judged)), strings.Fields(trace.Output)) {
		t.Errorf("the output is %q, and the judge's %q", trace.Output, judged)
	}
	want.check(t, trace)
}

// report is what testdata/oracle.py writes.
type report struct {
	Turns   map[int]int // how often each sampled line runs
	Samples []sample
	Last    sample
}

type sample struct {
	Line, Turn int
	Frames     []struct {
		Function  string
		Variables map[string]realValue
		Borrowed  []string // from an outer function
	}
	Objects []realObject
}

// realValue has one of its fields set.
type realValue struct {
	Text, Other string
	String      *string
	Object      *int
}

type realObject struct {
	Shape, Type  string
	Keys, Values []realValue
}

func (r report) check(t *testing.T, trace *rules.Trace) {
	due := map[[2]int]sample{}
	for _, s := range r.Samples {
		due[[2]int{s.Line, s.Turn}] = s
	}
	turns := map[int]int{}
	steps, values := 0, 0
	compare := func(s sample, frames []inspect.Object) {
		c := comparison{sample: s, twins: map[int]inspect.ID{}, owners: map[inspect.ID]int{}}
		if err := c.frames(frames); err != nil {
			t.Fatalf("at step %d, after turn %d of line %d: %v", trace.Step(), s.Turn, s.Line, err)
		}
		steps++
		values += c.values
	}
	trace.Replay(func(step *inspect.Step) {
		line := step.Line.Number
		if step.IsLast {
			compare(r.Last, trace.Frames()[:1])
		} else if r.Turns[line] > 0 {
			turns[line]++
			if s, isDue := due[[2]int{line, turns[line]}]; isDue {
				compare(s, trace.Frames())
			}
		}
	})
	if !maps.Equal(turns, r.Turns) && !trace.Crashed {
		t.Errorf("the lines have these steps:\n%v\nbut run so often:\n%v", turns, r.Turns)
	}
	t.Logf("compared %d values at %d of %d steps", values, steps, trace.Steps)
}

// comparison pairs a sample's objects with a trace's, so that sharing has to agree too.
type comparison struct {
	sample
	twins  map[int]inspect.ID
	owners map[inspect.ID]int
	values int
}

func (c *comparison) frames(frames []inspect.Object) error {
	if len(frames) != len(c.Frames) {
		return fmt.Errorf("%d frames are open, want %d", len(frames), len(c.Frames))
	}
	for depth, want := range c.Frames {
		frame := frames[depth]
		if frame.Type() != want.Function {
			return fmt.Errorf("frame %d is of %q, want %q", depth, frame.Type(), want.Function)
		}
		for i := range frame.Len() {
			name := frame.Key(i).String()
			value, exists := want.Variables[name]
			if !exists {
				return fmt.Errorf("frame %d has no %s", depth, name)
			}
			if err := c.value(frame.At(i), value); err != nil {
				return fmt.Errorf("in frame %d, %s%w", depth, name, err)
			}
		}
		for name, value := range want.Variables {
			if inspect.Find(frame, name) < 0 && !c.isCode(value) && !slices.Contains(want.Borrowed, name) {
				return fmt.Errorf("frame %d lacks %s", depth, name)
			}
		}
	}
	return nil
}

// isCode reports whether a trace may leave a value out.
func (c *comparison) isCode(v realValue) bool {
	return v.Other != "" || v.Object != nil && c.Objects[*v.Object].Shape == "class"
}

func (c *comparison) value(got inspect.Value, want realValue) error {
	c.values++
	var agrees bool
	switch {
	case got.Kind == inspect.Opaque:
		agrees = c.isCode(want)
	case got.Kind == inspect.String:
		agrees = want.String != nil && got.Text == *want.String
	case got.IsScalar():
		agrees = want.Text != "" && got.String() == want.Text
	case want.Object != nil:
		return c.object(got, *want.Object)
	}
	if !agrees {
		return fmt.Errorf(" is %s, want %s", got, c.spell(want))
	}
	return nil
}

var shapes = map[string]inspect.Shape{"map": inspect.Map, "set": inspect.Set, "record": inspect.Record, "class": inspect.Record}

func (c *comparison) object(value inspect.Value, index int) error {
	got, want := value.Object, c.Objects[index]
	if want.Shape != "tuple" {
		twin, isSeen := c.twins[index]
		owner, isTaken := c.owners[got.ID()]
		if value.Kind == inspect.Inline || isSeen && twin != got.ID() || isTaken && owner != index {
			return fmt.Errorf(" is %s, which is shared otherwise", value)
		}
		if isSeen {
			return nil
		}
		c.twins[index] = got.ID()
		c.owners[got.ID()] = index
	}
	if got.Shape() != shapes[want.Shape] || got.Type() != want.Type || got.Len() != len(want.Values) {
		return fmt.Errorf(" is %s, want a %s %s of %d", value, want.Shape, want.Type, len(want.Values))
	}
	places := c.places(got, want)
	for i, place := range places {
		if place < 0 {
			return fmt.Errorf(" has the key %s, which it should not", got.Key(i))
		}
		if err := c.value(got.At(i), want.Values[place]); err != nil {
			return fmt.Errorf("[%d]%w", i, err)
		}
	}
	const mostInOrder = 256
	if got.Shape() == inspect.Map && len(places) <= mostInOrder && !slices.IsSorted(places) {
		return fmt.Errorf(" has its keys in the order %v", places)
	}
	return nil
}

// places finds each of a trace's cells in the real object, or gives −1.
func (c *comparison) places(got inspect.Object, want realObject) []int {
	byKey := map[string][]int{}
	for i, key := range want.Keys {
		byKey[c.spell(key)] = append(byKey[c.spell(key)], i)
	}
	places := make([]int, got.Len())
	for i := range places {
		places[i] = i
		if got.Shape() == inspect.Sequence {
			continue
		}
		key := spell(got.Key(i))
		if got.Shape() == inspect.Record {
			key = strconv.Quote(key)
		}
		places[i] = -1
		if alike := byKey[key]; len(alike) > 0 {
			places[i] = alike[0]
			byKey[key] = alike[1:]
		}
	}
	return places
}

// spell writes a key. A record goes by its first field.
func (c *comparison) spell(v realValue) string {
	switch {
	case v.String != nil:
		return strconv.Quote(*v.String)
	case v.Other != "":
		return "<" + v.Other + ">"
	case v.Object == nil:
		return v.Text
	}
	o := c.Objects[*v.Object]
	var parts []string
	for i, part := range o.Values {
		if i == 0 || o.Shape != "record" {
			parts = append(parts, c.spell(part))
		}
	}
	return spellParts(parts, shapes[o.Shape])
}

func spell(v inspect.Value) string {
	if v.Kind == inspect.String {
		return strconv.Quote(v.Text)
	}
	if v.IsScalar() {
		return v.String()
	}
	var parts []string
	for i := range v.Object.Len() {
		if i == 0 || v.Object.Shape() != inspect.Record {
			parts = append(parts, spell(v.Object.At(i)))
		}
	}
	return spellParts(parts, v.Object.Shape())
}

func spellParts(parts []string, shape inspect.Shape) string {
	if shape == inspect.Set {
		slices.Sort(parts)
	}
	return "(" + strings.Join(parts, ", ") + ")"
}
