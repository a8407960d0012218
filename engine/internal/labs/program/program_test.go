package program_test

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine"
)

type mistake struct {
	Message string
	Line    int
}

type result struct {
	Output, Outcome string
	Error           *mistake
	Warnings        []mistake
	Steps           int
	Views           []struct{ Name, Kind string }
}

func (r result) views() (all []string) {
	for _, view := range r.Views {
		all = append(all, view.Name+":"+view.Kind)
	}
	return all
}

func sceneOf(source, input string) engine.Scene {
	return engine.Scene{Lab: "program", Options: map[string]string{"source": source, "input": input}}
}

func run(t *testing.T, source, input string) (r result) {
	t.Helper()
	ran, err := engine.Run(t.Context(), sceneOf(source, input))
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(ran.JSON, &r); err != nil {
		t.Fatal(err)
	}
	return r
}

// outside reads a file by its path from the folder of outside data.
func outside(t *testing.T, pattern string) string {
	t.Helper()
	found, _ := filepath.Glob(filepath.Join(cmp.Or(os.Getenv("STEPGRID_DATA"), "../../../../../shared/data"), pattern))
	if found == nil {
		t.Skipf("the outside data has no %s", pattern)
	}
	content, err := os.ReadFile(found[0])
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// printed is some lines of the puzzle post.
func printed(t *testing.T, first, last int) string {
	t.Helper()
	return strings.Join(strings.Split(outside(t, "../posts/001_*.txt"), "\n")[first-1:last], "\n")
}

const hills = "4 5\n50 45 37 32 30\n35 50 40 20 25\n30 30 25 17 28\n27 24 22 15 10\n"

// The inputs and answers are the judges' own examples.
func TestThePuzzlePostRunsAsPrinted(t *testing.T) {
	for _, c := range []struct {
		first, last int
		input, want string
	}{
		{17, 56, `"(())()"`, "true"},
		{17, 56, `")()("`, "false"},
		{90, 124, `"-1 -2 -3 -4"`, `"-4 -1"`},
		{966, 1029, hills, "3"},
		{1053, 1075, "3", "2"},
		{1053, 1075, "90", "2880067194370816120"},
		{1110, 1164, "3 15\n1\n5\n12\n", "3"},
	} {
		if got := run(t, printed(t, c.first, c.last), c.input); strings.TrimSpace(got.Output) != c.want || got.Outcome != "finished" {
			t.Errorf("the program at line %d gives %+v, want %s", c.first, got, c.want)
		}
	}
}

func TestThePuzzlePostsMistakeIsItsLastStep(t *testing.T) {
	source := strings.Replace(printed(t, 17, 56), "stack.size() != 0 && stack.top() == '('", "stack.top() == '(' && stack.size() != 0", 1)
	got := run(t, source, `")()("`)
	if got.Error == nil || !strings.Contains(got.Error.Message, "empty") || !strings.Contains(strings.Split(source, "\n")[got.Error.Line-1], "top()") {
		t.Fatalf("%+v", got)
	}
	figure, err := engine.Open(t.Context(), sceneOf(source, `")()("`))
	if err != nil {
		t.Fatal(err)
	}
	for step, want := range map[int]bool{got.Steps - 1: false, got.Steps: true} {
		if err := figure.Seek(t.Context(), step); err != nil {
			t.Fatal(err)
		}
		if strings.Contains(string(figure.SVG(800)), got.Error.Message[:20]) != want {
			t.Errorf("step %d of %d tells of the mistake: %v", step, got.Steps, !want)
		}
	}
}

func TestTheDownhillSearchIsSeenToLeaveItsMap(t *testing.T) {
	figure, err := engine.Open(t.Context(), sceneOf(printed(t, 966, 1029), hills))
	if err != nil {
		t.Fatal(err)
	}
	for step := range 200 {
		if err := figure.Seek(t.Context(), step); err != nil {
			t.Fatal(err)
		}
		if strings.Contains(string(figure.SVG(2000)), "dfs(0, 5) is called") {
			return
		}
	}
	t.Error("no step goes to the sixth of five columns")
}

func TestAMacroNamesInfinity(t *testing.T) {
	figure, err := engine.Open(t.Context(), sceneOf("#define INF 123456789\nint best[3];\nint main() { best[0] = INF; best[1] = 2; }", ""))
	if err != nil {
		t.Fatal(err)
	}
	if err := figure.Seek(t.Context(), figure.Steps()); err != nil || !strings.Contains(string(figure.SVG(400)), ">∞<") {
		t.Errorf("no cell shows ∞: %v", err)
	}
}

func TestAPointerIsDrawnOnlyWhereItPoints(t *testing.T) {
	const source = `void bump(int* cursor) {
	*cursor += 1;
}
int main() {
	int alone = 0, row[3] = {4, 5, 6};
	bump(&alone);
	bump(row + 1);
}`
	scene := sceneOf(source, "")
	scene.Options["panels"] = "narration"
	figure, err := engine.Open(t.Context(), scene)
	if err != nil {
		t.Fatal(err)
	}
	seen := 0
	for step := range figure.Steps() {
		if err := figure.Seek(t.Context(), step); err != nil {
			t.Fatal(err)
		}
		picture := string(figure.SVG(900))
		for sentence, isInRow := range map[string]bool{"alone becomes": false, "row[1] becomes": true} {
			if strings.Contains(picture, sentence) {
				seen++
				if strings.Contains(picture, ">cursor<") != isInRow {
					t.Errorf("as %s, the pointer is under the row: %v", sentence, !isInRow)
				}
			}
		}
	}
	if seen != 2 {
		t.Errorf("%d of the two writes were told", seen)
	}
}

func TestSentencesKeepToWhatTheAuthorWrote(t *testing.T) {
	for source, want := range map[string]string{
		"int main() { char c = 'a'; if (c != 'b') return 0; }": "c is a, not b",
		"int main() { int n = 0; cin >> n; }":                  "the input is empty",
	} {
		figure, err := engine.Open(t.Context(), sceneOf(source, ""))
		if err != nil {
			t.Fatal(err)
		}
		if err := figure.Seek(t.Context(), 2); err != nil || !strings.Contains(string(figure.SVG(900)), want) {
			t.Errorf("%s does not say %q: %v", source, want, err)
		}
	}
}

func TestTheEightPostsGetTheirPictures(t *testing.T) {
	for name, want := range map[string][]string{
		"1_tomato":    {"box:grid", "q:queue"},
		"2_dijkstra":  {"graph:graph", "pq:heap"},
		"3_unionfind": {"parent:forest"},
		"4_bst":       {"Node:tree"},
		"5_quicksort": {"v:bars", "calls:calls"},
		"6_lcs":       {"dp:grid"},
		"8_righthand": {"board._tile:grid"},
	} {
		input := ""
		if name != "4_bst" && name != "5_quicksort" {
			input = outside(t, "eight-posts/"+name+".in")
		}
		got := run(t, outside(t, "eight-posts/"+name+".cpp"), input)
		for _, view := range want {
			if !slices.Contains(got.views(), view) || len(got.Views) > len(want)+3 || len(got.Warnings) > 0 {
				t.Errorf("%s has %v and the warnings %v, want %v", name, got.views(), got.Warnings, want)
			}
		}
	}
}

func TestAStructThatWalksIsDrawnOnItsGrid(t *testing.T) {
	const source = `
struct Spot { int y, x; };
enum Tile { FLOOR, WALL };
struct Map { Tile tile[50][50]; int size; } maze;
bool isOpen(Spot s) { return maze.tile[s.y][s.x] == FLOOR; }
int main() {
	cin >> maze.size;
	for (int y = 0; y < maze.size; y++)
		for (int x = 0; x < maze.size; x++) { char c; cin >> c; maze.tile[y][x] = c == '#' ? WALL : FLOOR; }
	Spot at = {1, 1};
	vector<Spot> path;
	while (at.y < 3 || at.x < 3) {
		if (isOpen({at.y, at.x + 1})) at.x++;
		else at.y++;
		path.push_back(at);
	}
	cout << path.size();
}`
	got := run(t, source, "5\n#####\n#..##\n##.##\n##..#\n#####\n")
	if !slices.Equal(got.views(), []string{"maze.tile:grid"}) || got.Output != "4" {
		t.Errorf("%+v", got)
	}
}
