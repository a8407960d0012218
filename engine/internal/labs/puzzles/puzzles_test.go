package puzzles

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/puzzles/rules"
	"github.com/stepgrid/stepgrid/engine/internal/labs/puzzles/rules/machine"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

func settled(p *player.Player) *player.Player {
	p.Work(func() bool { return false })
	return p
}

// open takes a lab's name, then names and values in turn.
func open(t *testing.T, name string, options ...string) *player.Player {
	t.Helper()
	settings := []lab.Setting{lab.Set("lab", name)}
	for pair := range slices.Chunk(options, 2) {
		settings = append(settings, lab.Set(pair[0], pair[1]))
	}
	scene, _, problem := lab.NewScene(Labs, settings)
	if problem != nil {
		t.Fatal(problem)
	}
	p, problem := player.Open(scene)
	if problem != nil {
		t.Fatal(problem)
	}
	return settled(p)
}

func show(p *player.Player) *lab.Frame {
	return settled(p).Show(draw.NewList(550, 480, 1), words.English)
}

type result struct {
	Answer, Failure string
	Steps, Calls    int
	PartsAt         int
	Pitfall         *result
}

func finish(t *testing.T, p *player.Player) (r result) {
	t.Helper()
	p.Seek(lab.End)
	var w jsonout.Writer
	settled(p).Result(&w)
	if err := json.Unmarshal(w.Bytes(), &r); err != nil {
		t.Fatal(err)
	}
	return r
}

// Links name steps by number, so these counts must never change.
func TestTheJudgesExamples(t *testing.T) {
	for _, c := range []struct {
		lab, input, answer string
		steps              int
	}{
		{"parens", "(())()", "true", 7}, {"parens", ")()(", "false", 1}, {"parens", `"(()("`, "false", 5},
		{"minmax", "1 2 3 4", "1 4", 13}, {"minmax", `"-1 -2 -3 -4"`, "-4 -1", 17},
		{"downhill", downhill.example, "3", 32}, {"downhill", "1 1 7", "1", 2},
		{"pinary", "3", "2", 4}, {"coins", "3 15\n1\n5\n12", "3", 34}, {"coins", "2 3 2 4", "-1", 4},
	} {
		p := open(t, c.lab, "input", c.input)
		if got := finish(t, p); got.Answer != c.answer || got.Steps != c.steps || p.Report().English() != c.answer+"\n" {
			t.Errorf("%s on %q: %+v", c.lab, c.input, got)
		}
	}
}

func TestEachPitfallsPresetShowsIt(t *testing.T) {
	want := map[string]string{
		"no-empty-check":    "false/crash at 3: They part here. It asks for the top of an empty stack",
		"swapped-and":       "false/crash at 3: They part here. && runs its left side first",
		"no-final-check":    "false/true at 4: They part here. It answers true",
		"single-digit":      "-2 10/-2 9 at 2: They part here. One digit",
		"string-sort":       "-2 10/-2 9 at 10: They part here. Text is sorted",
		"no-memo":           "35/35 at 13: They part here. (1,4) was already counted as 1",
		"zero-as-unvisited": "0/0 at 12: They part here. (1,4) is a known dead end",
		"bound":             "2/2 at 4: They part here. (0,3) is outside the map",
		"wrong-cell":        "3/-1 at 32: They part here. It prints the goal's cell",
		"int32":             "4807526976/512559680 at 47: They part here. dp[47] should be 2971215073",
		"greedy":            "3/4 at 31: They part here. Greedy takes 12",
		"int-max":           "2/-2147483646 at 2: They part here. dp[1] is MAX",
	}
	for s := range randomInputs {
		for _, pitfall := range s.pitfalls {
			options := []string{"pitfall", pitfall.name, "speed", "1000"}
			if pitfall.input != "" {
				options = append(options, "input", pitfall.input)
			}
			p := open(t, s.name, options...)
			p.Play()
			for ; p.Status().Playing; settled(p) {
				_ = p.Elapse(100)
			}
			stop := p.Status().Step
			sentence := show(p).Sentence.English()
			r := finish(t, p)
			got := fmt.Sprintf("%s/%s%s at %d: %s", r.Answer, r.Pitfall.Answer, r.Pitfall.Failure, r.Pitfall.PartsAt, sentence)
			if !strings.HasPrefix(got, want[pitfall.name]) || stop != r.Pitfall.PartsAt {
				t.Errorf("%s: %s; playback stopped at %d", pitfall.name, got, stop)
			}
			if s == downhill && pitfall.name != "wrong-cell" && r.Pitfall.Calls <= r.Calls {
				t.Errorf("%s makes %d calls, and the right program %d", pitfall.name, r.Pitfall.Calls, r.Calls)
			}
			delete(want, pitfall.name)
		}
	}
	if len(want) > 0 {
		t.Errorf("not offered: %v", want)
	}
}

func TestAPitfallThatDoesNotBiteSaysSo(t *testing.T) {
	p := open(t, "coins", "pitfall", "greedy", "input", "3 16 1 5 10")
	if r := finish(t, p); r.Pitfall.PartsAt != 0 || !strings.Contains(show(p).Sentence.English(), "does not show the mistake") {
		t.Errorf("%+v: %s", r.Pitfall, show(p).Sentence.English())
	}
}

func TestATapGoesToTheStepThatWroteTheCell(t *testing.T) {
	for _, c := range []struct{ lab, value, want string }{
		{"coins", "4", "With a 1, 4 takes"},
		{"pinary", "2", "dp[3] = 1 + 1 = 2"},
		{"downhill", "3", "Now dp[0][0] = 2 + 1 = 3"},
	} {
		p := open(t, c.lab, "step", "end")
		ops := show(p).Ops
		// Indexes are smaller than values.
		cell := ops[slices.IndexFunc(ops, func(op draw.Op) bool { return op.Text == c.value && op.Numbers[2] > 12 })]
		_ = p.Handle(lab.Event{Kind: lab.Tap, At: draw.Point{X: cell.Numbers[0], Y: cell.Numbers[1]}})
		if got := show(p).Sentence.English(); !strings.Contains(got, c.want) {
			t.Errorf("%s: %s", c.lab, got)
		}
	}
}

func TestAQuizHoldsUntilItIsAnswered(t *testing.T) {
	p := open(t, "coins", "input", "1 4 2", "mode", "quiz")
	guess := func(name, value string, want int, label string) {
		t.Helper()
		_ = p.Handle(lab.Event{Kind: lab.Change, Name: name, Value: value})
		p.Forward()
		if got := show(p).Tools[0].Label.English(); p.Status().Step != want || !strings.Contains(got, label) {
			t.Fatalf("after %q: step %d, %s", value, p.Status().Step, got)
		}
	}
	guess("guess", "", 0, "What is dp[2]")
	guess("guess", "2", 0, `Not "2".`)
	guess("guess", " 1 ", 1, "What is dp[3]")
	guess("guess", "INF", 2, "What is dp[4]")
	guess("reveal", "", 3, "largest coin")
	guess("guess", "2", 4, "largest coin")
	guess("guess", "2", 5, "print")
	guess("guess", "2", 6, "You had 4 of 6")
}

// These runs are long enough for keyframes, and for every window to move.
func TestLongRunsSeekBothWays(t *testing.T) {
	slope := "150 150 " + numbers(150*150, func(i int) int { return -i/150 - i%150 })
	for _, scene := range [][]string{
		{"parens", "input", strings.Repeat("(()", 100_000) + strings.Repeat(")", 100_001)},
		{"minmax", "input", numbers(50_000, func(i int) int { return i * 7919 % 10007 })},
		{"minmax", "input", numbers(20_000, func(i int) int { return i*7919%10007 - 99 }), "pitfall", "single-digit"},
		{"downhill", "input", "300 300 " + numbers(300*300, func(i int) int { return -(i / 300) - i%300 })},
		{"downhill", "input", slope, "pitfall", "bound"},
		{"coins", "input", "60 90000 " + numbers(60, func(i int) int { return 7 + 131*i })},
		{"coins", "input", "9 90001 " + numbers(9, func(i int) int { return 7 + 1310*i }), "pitfall", "greedy"},
	} {
		forwards := open(t, scene[0], scene[1:]...)
		p := open(t, scene[0], scene[1:]...)
		length := p.Status().Length
		steps := []int{1, length / 3, length/2 - 1, length / 2, length - 2, length - 1, length}
		frames := map[int]*lab.Frame{}
		for _, step := range steps {
			// The last few moves are watched here, and rushed in the other.
			forwards.Seek(max(step-3, forwards.Status().Step))
			for settled(forwards).Status().Step < step {
				forwards.Forward()
			}
			frames[step] = show(forwards)
		}
		for _, i := range []int{6, 5, 4, 3, 2, 5, 1, 0, 3, 6} {
			p.Seek(steps[i])
			if !reflect.DeepEqual(show(p), frames[steps[i]]) {
				t.Errorf("%s %v differs at step %d of %d", scene[0], scene[3:], steps[i], length)
			}
		}
		if got := len(show(p).Ops); got > 4000 {
			t.Errorf("%s draws %d things: its windows are not holding", scene[0], got)
		}
	}
}

// partsAt compares every move, and trusts nothing that a solver says of its safe ones.
func partsAt(right, wrong rules.Solver) int {
	machine.Begin(right)
	machine.Begin(wrong)
	for step := 1; ; step++ {
		made := right.Run(1)
		if made != wrong.Run(1) || right.Fingerprint() != wrong.Fingerprint() {
			return step
		}
		if made > 0 {
			continue
		}
		machine.Close(right)
		machine.Close(wrong)
		if right.Outcome() != wrong.Outcome() {
			return step
		}
		return 0
	}
}

func TestProgramsPartWhereComparingEveryMoveSays(t *testing.T) {
	harmless := map[*subject][]string{minMax: {"3 -1 +2"}, coins: {"3 9 12 1 4", "3 9 9 1 4", "2 1 1 1", "1 0 1"}}
	for s, randomInput := range randomInputs {
		inputs := harmless[s]
		chance := rand.New(rand.NewPCG(1, 2))
		for range 40 {
			inputs = append(inputs, randomInput(chance))
		}
		for _, input := range inputs {
			read, _ := s.read(input)
			for _, p := range s.pitfalls {
				got := finish(t, open(t, s.name, "input", input, "pitfall", p.name)).Pitfall.PartsAt
				if want := partsAt(read.solverOf(""), read.solverOf(p.name)); got != want {
					t.Errorf("%s on %q parts at %d, not %d", p.name, input, got, want)
				}
			}
		}
	}
}

func TestALongRunOfCoinsSaysHowFarItIs(t *testing.T) {
	for _, pitfall := range []string{"none", "int-max"} {
		p := open(t, "coins", "input", "3 1000 1 5 12", "pitfall", pitfall)
		p.Seek(1500)
		if got := settled(p).Progress().English(); got != "1 of 3 coins tried" {
			t.Errorf("%s: %q", pitfall, got)
		}
	}
}
