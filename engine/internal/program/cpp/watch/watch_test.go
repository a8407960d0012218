package watch_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/watch"
	"github.com/stepgrid/stepgrid/engine/internal/program/inspect"
)

func start(t *testing.T, source string) *watch.Run {
	t.Helper()
	program, problem := cpp.Compile(cpp.SplitFiles(source, ""), false)
	if problem != nil {
		t.Fatal(problem)
	}
	run := watch.New(program.Program, "", 1, nil)
	run.Replay(func(*inspect.Step) {})
	return run
}

func containers(t *testing.T) *watch.Run {
	t.Helper()
	source, err := os.ReadFile("testdata/containers.cpp")
	if err != nil {
		t.Fatal(err)
	}
	return start(t, string(source))
}

func seek(run *watch.Run, step int) {
	if step < run.Step() {
		run.Rewind(step)
	}
	for ended := false; run.Step() < step && !ended; {
		_, ended = run.Advance(step - run.Step())
	}
}

// cells writes all the scalars in an object, each after a space.
func cells(o inspect.Object) string {
	var out strings.Builder
	for i := range inspect.Length(o) {
		if o.Shape() == inspect.Map {
			out.WriteString(" " + o.Key(i).String())
		}
		switch inner := inspect.Open(o, i); {
		case o.Shape() == inspect.Set:
			out.WriteString(" " + o.Key(i).String())
		case inner != nil:
			out.WriteString(cells(inner))
		default:
			out.WriteString(" " + o.At(i).String())
		}
	}
	return out.String()
}

func global(run *watch.Run, name string) inspect.Object {
	globals := run.Frames()[0]
	return inspect.Open(globals, inspect.Find(globals, name))
}

func TestContainersAreShownAsTheProgramPrintsThem(t *testing.T) {
	run := containers(t)
	compared := 0
	run.Replay(func(step *inspect.Step) {
		lines := strings.Split(string(run.Output()), "\n")
		if len(lines)-1 == compared {
			return
		}
		name, want, _ := strings.Cut(lines[len(lines)-2], ":")
		if got := cells(global(run, name)); got != want {
			t.Fatalf("step %d shows %s as %q, and prints %q", step.Number, name, got, want)
		}
		compared++
	})
	if compared != 250 {
		t.Errorf("%d lines were compared", compared)
	}
}

func isWithin(inner, outer inspect.Object) bool {
	for inner != nil && !inspect.Is(inner, outer) {
		inner, _ = inner.Holder()
	}
	return inner != nil
}

func TestEachChangeIsTouchedInItsStep(t *testing.T) {
	run := containers(t)
	before := map[string]string{}
	changes := 0
	run.Replay(func(step *inspect.Step) {
		for name := range strings.FieldsSeq("table v d l s ms m text rows pairs") {
			o := global(run, name)
			isTouched := false
			for _, touch := range step.Touches {
				isItself := touch.Object.Shape() == inspect.Frame && touch.Key.Text == name
				isTouched = isTouched || touch.Use.Changes() && (isItself || isWithin(touch.Object, o))
			}
			now := cells(o)
			if step.Number > 0 && now != before[name] {
				changes++
				if !isTouched {
					t.Errorf("line %d changes %s from %q to %q untouched", step.Line.Number, name, before[name], now)
				}
			}
			before[name] = now
		}
	})
	if changes < 100 {
		t.Errorf("only %d changes were made", changes)
	}
}

// picture is all that a figure can know of a step.
func picture(run *watch.Run, calls *inspect.Calls) (all string) {
	run.At(0, func(step *inspect.Step) {
		all = fmt.Sprintln(step.Number, step.Line.Number, step.Formula, step.Call, step.Printed, len(run.Output()), len(calls.Open))
		for _, test := range []*inspect.Test{step.Test, step.Reason} {
			if test != nil {
				all += fmt.Sprintln(test.Left.Spelling, test.Left.Value.String(), test.Sign, test.Right.Value.String())
			}
		}
		for _, touch := range step.Touches {
			all += fmt.Sprintln(touch.Use, touch.Index, touch.Count, touch.Object.ID())
		}
		for _, frame := range run.Frames() {
			all += frame.Type() + cells(frame) + "\n"
		}
	})
	return all
}

func TestASeekShowsWhatAStraightRunDoes(t *testing.T) {
	const source = `
		map<int, int> seen;
		vector<int> path;
		int walk(int n) {
			if (n < 2) return n;
			path.push_back(n);
			int sum = walk(n - 1) + walk(n - 2);
			path.pop_back();
			seen[n % 7] += sum % 10;
			return sum;
		}
		int main() { for (int n = 18; n < 23; n++) cout << walk(n) << endl; }`
	straight := start(t, source)
	random := rand.New(rand.NewPCG(1, 2))
	want := map[int]string{}
	var steps []int
	for ended := false; !ended; {
		// Single steps come first, so that a reason does not depend on how far a seek looks back.
		for range 5 {
			straight.Advance(1)
		}
		steps = append(steps, straight.Step())
		want[straight.Step()] = picture(straight, straight.Calls())
		_, ended = straight.Advance(1 + random.IntN(9000))
	}
	if straight.Step() < 2*straight.Surveyed() {
		t.Fatalf("the run has only %d steps", straight.Step())
	}
	run := start(t, source)
	calls := run.Calls() // a view asks once
	random.Shuffle(len(steps), func(i, j int) { steps[i], steps[j] = steps[j], steps[i] })
	for i, step := range steps {
		seek(run, step)
		run.Next()
		if i > len(steps)-10 {
			run.Evict() // as a large run is, when another needs the room
		}
		if got := picture(run, calls); got != want[step] {
			t.Fatalf("a seek shows\n%s\nand a straight run\n%s", got, want[step])
		}
	}
}

func TestAnOverwrittenLengthIsBoundedByMemory(t *testing.T) {
	const length = "(char*)&v + 8"
	for declaration, place := range map[string]string{
		"unordered_map<int, int> v{{1, 2}}": length,
		"list<int> v{1, 2}":                 length,
		"vector<int> v{1, 2}":               length,
		"deque<int> v{1, 2}":                length,
		`string v = "ab"`:                   length,
		"set<int> v{1, 2}":                  "*(char**)&v + 24",
	} {
		run := start(t, declaration+"; int main() { memset("+place+", 127, 8); return *v.begin() == *v.begin(); }")
		longest := 0
		run.Replay(func(*inspect.Step) {
			if v := global(run, "v"); v != nil {
				longest = max(longest, v.Len())
			}
		})
		if longest == 0 || longest > 5000 {
			t.Errorf("%s is shown with %d elements", declaration, longest)
		}
	}
}

func TestABrokenContainerCanBeWatchedToTheEnd(t *testing.T) {
	for _, body := range []string{
		"unordered_map<int, int> v{{1, 2}}; memset((char*)&v + 8, 127, 8); v[1]++;",
		"list<int> v{1, 2}; memset((char*)&v + 8, 127, 8); v.front()++;",
		"vector<int> v; vector<vector<int>> grid(1); int n = v[2] + grid[1][0]; if (v[0] < n) n++;",
	} {
		run := start(t, "int main() { "+body+" }")
		run.Replay(func(*inspect.Step) {
			for _, frame := range run.Frames() {
				if shown := cells(frame); len(shown) > 5000 {
					t.Fatalf("%s is shown in %d bytes", body, len(shown))
				}
			}
		})
	}
}

func TestCallsAreCountedPastTheSurvey(t *testing.T) {
	run := start(t, `
		int made;
		int fib(int n) { made++; return n < 2 ? n : fib(n - 1) + fib(n - 2); }
		int main() { fib(26); }`)
	for _, step := range []int{50, run.Surveyed() + 1, 900_000, 300_000, 300_007, 1000, watch.FigureSteps} {
		seek(run, step)
		run.At(0, func(at *inspect.Step) {
			want := run.Frames()[0].At(0).Number
			if at.Enters {
				want++ // it has yet to count itself
			}
			calls := run.Calls()
			if open := max(len(run.Frames())-2, 0); int64(calls.Made()) != int64(want) || len(calls.Open) != open {
				t.Errorf("step %d has %d calls with %d open, not %d with %d", at.Number, calls.Made(), len(calls.Open), want, open)
			}
		})
	}
}

func TestATreeThatHasEndedStaysThroughALongRun(t *testing.T) {
	run := start(t, `
		int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
		int main() { int n = fib(3); while (n < 500000) n++; }`)
	seek(run, watch.FigureSteps)
	if ended := len(run.Calls().Recent()); run.Step() <= run.Surveyed() || ended != 5 {
		t.Errorf("step %d has %d calls that have ended", run.Step(), ended)
	}
}

func TestAHeavyRunComesBackFromItsEnd(t *testing.T) {
	run := start(t, `
		int i, heavy[30000000];
		int main() { memset(heavy, 1, sizeof heavy); while (i < 6000000) i++; cout << i; }`)
	seek(run, watch.FigureSteps)
	before := run.Frames()[0].At(0).Number
	outcome := run.Conclude()
	for outcome == nil {
		outcome = run.Conclude()
	}
	if after := run.Frames()[0].At(0).Number; string(outcome.Output) != "6000000" || after != before || run.Step() != watch.FigureSteps {
		t.Errorf("it prints %s, and comes back to step %d with %d for %d", outcome.Output, run.Step(), after, before)
	}
}
