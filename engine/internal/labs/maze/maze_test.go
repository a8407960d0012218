package maze

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/proptest"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

type figure struct {
	*player.Player
	t rapid.TB
}

// start takes settings as a link has them, with / for a new line.
func start(t rapid.TB, link string) figure {
	t.Helper()
	var all []lab.Setting
	for pair := range strings.SplitSeq("lab=maze&"+link, "&") {
		name, value, _ := strings.Cut(pair, "=")
		all = append(all, lab.Set(name, strings.ReplaceAll(value, "/", "\n")))
	}
	scene, unknown, problem := lab.NewScene([]*lab.Lab{Lab}, all)
	if problem != nil || unknown != nil {
		t.Fatal(link, problem, unknown)
	}
	p, problem := player.Open(scene)
	if problem != nil {
		t.Fatal(link, problem)
	}
	return figure{p, t}
}

func (f figure) look() *lab.Frame {
	f.Work(func() bool { return false })
	return f.Show(draw.NewList(420, 500, 1), words.English)
}

func (f figure) do(e lab.Event) {
	f.t.Helper()
	f.look()
	if problem := f.Handle(e); problem != nil {
		f.t.Fatal(e, problem)
	}
}

func (f figure) use(name, value string) { f.do(lab.Event{Kind: lab.Change, Name: name, Value: value}) }

// at is the point of a place in cells, in the picture of a maze that is so many cells wide.
func (f figure) at(row, col float64, cols int) draw.Point {
	_, area := f.look().RegionAt(draw.Point{X: 210, Y: 200})
	if area.W == 0 {
		_, area = f.look().RegionAt(draw.Point{X: 210, Y: 250})
	}
	return draw.Point{X: area.X + col*area.W/float64(cols), Y: area.Y + row*area.W/float64(cols)}
}

func (f figure) drag(points ...draw.Point) {
	f.do(lab.Event{Kind: lab.Down, At: points[0]})
	for i, p := range points[1:] {
		f.do(lab.Event{Kind: lab.Drag, At: p, By: draw.Point{X: p.X - points[i].X, Y: p.Y - points[i].Y}})
	}
	f.do(lab.Event{Kind: lab.Up, At: points[len(points)-1]})
	if len(points) == 1 {
		f.do(lab.Event{Kind: lab.Tap, At: points[0]})
	}
}

type result struct {
	Outcome string
	Moves   int
	Cost    float64
	Path    [][2]int
	Maze    []string
	Runs    []result
	Quiz    struct{ Questions, Answered, Right int }
}

func (f figure) result() (r result) {
	f.Seek(lab.End)
	f.look()
	var w jsonout.Writer
	f.Result(&w)
	if err := json.Unmarshal(w.Bytes(), &r); err != nil {
		f.t.Fatal(err)
	}
	return r
}

func (f figure) has(option, want string) {
	f.t.Helper()
	if got := strings.ReplaceAll(f.Scene().Text(option), "\n", "/"); got != want {
		f.t.Fatalf("%s is %q, want %q", option, got, want)
	}
}

func anyScene(t *rapid.T) string {
	draw := func(name string, values ...string) string {
		return "&" + name + "=" + rapid.SampledFrom(values).Draw(t, name)
	}
	names := rapid.SliceOfN(rapid.SampledFrom(Lab.Option("algo").ChoiceNames()), 1, 3).Draw(t, "algo")
	link := "algo=" + strings.Join(names[:rapid.SampledFrom([]int{1, 1, len(names)}).Draw(t, "runners")], ",") + draw("directions", "4", "8")
	if rapid.IntRange(0, 3).Draw(t, "own") == 0 {
		link += "&rule=" + strings.Join(rapid.SliceOfN(rapid.SampledFrom(strings.Fields("ahead left back right turn-left turn-back turn-right")), 1, 5).Draw(t, "rule"), ",")
	}
	if rapid.Bool().Draw(t, "generated") {
		return link + draw("gen", Lab.Option("gen").ChoiceNames()...) + draw("size", "3", "7", "9x5") + draw("braid", "0", "70") +
			draw("seed", "1", "2", "3") + draw("carve", "true", "false") + draw("thin", "true", "false", "false")
	}
	tiles := strings.Join(rapid.SliceOfN(rapid.SampledFrom(strings.Split("....#"+rapid.SampledFrom([]string{"", "5"}).Draw(t, "cost"), "")), 14, 14).Draw(t, "tiles"), "")
	return link + "&input=" + tiles[:4] + "/" + tiles[4:5] + "S" + tiles[5:7] + "/" + tiles[7:11] + "/" + tiles[11:] + "G" + draw("camera", "", "2,1,3")
}

func TestEveryAlgorithmAndGeneratorIsExplainedAlikeBothWays(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		f := start(t, anyScene(t))
		f.SetByLine(true)
		frames := []*lab.Frame{f.look()}
		for !f.Status().AtEnd {
			f.Forward()
			frames = append(frames, f.look())
		}
		for i := len(frames) - 1; i >= 0; i-- {
			frame, line := f.look(), f.Status().Line
			if !reflect.DeepEqual(frame, frames[i]) {
				t.Fatalf("%+v differs on the way back: %q", f.Status(), frame.Sentence.English())
			}
			if english := frame.Sentence.English(); english == "" || english == frame.Sentence.In(words.Korean) || len(frame.Legend) == 0 ||
				frame.Code[0].Current == 0 && (line > 0 || !f.Status().AtEnd) {
				t.Fatalf("%+v is not explained: %q", f.Status(), english)
			}
			f.Back()
		}
		f.SetMode(lab.Quiz)
		if f.look().Tools == nil || f.result().Outcome == "" && f.result().Runs == nil {
			t.Fatal("no quiz, or no result")
		}
	})
}

func TestARaceGivesWhatEachGivesAlone(t *testing.T) {
	const scene = "&gen=wilson&size=31&braid=30&directions=8"
	names := Lab.Option("algo").ChoiceNames()
	runs := start(t, "algo="+strings.Join(names, ",")+scene).result().Runs
	for i, name := range names {
		if alone := start(t, "algo="+name+scene).result(); !reflect.DeepEqual(runs[i], alone) {
			t.Errorf("%s makes %d moves in the race and %d alone", name, runs[i].Moves, alone.Moves)
		}
	}
}

func TestDrawingIsOneUndoAStroke(t *testing.T) {
	f := start(t, "mode=play&algo=bfs&input=S..../...../....G")
	at := func(row, col float64) draw.Point { return f.at(row+0.5, col+0.5, 5) }
	f.drag(at(0, 2), at(1, 2), at(1, 4))
	f.has("input", "S.#../..###/....G/")
	f.use("tool", "cost")
	f.drag(at(2, 0), at(2, 4))
	f.drag(at(2, 3))
	f.has("input", "S.#../..###/5556G/")
	if r := f.result(); r.Cost != 23 {
		t.Errorf("the cost is %v", r.Cost)
	}
	f.drag(at(0, 0), at(0, 1), at(0, 2), at(0, 3)) // over the wall
	f.has("start", "0,3")
	f.has("input", "S.#../..###/5556G/")
	if f.result().Outcome != "unreachable" {
		t.Error("the run has not followed")
	}
	for range 3 {
		_ = f.Undo()
	}
	f.has("input", "S.#../..###/....G/")
	f.has("start", "")
}

func TestAThinWallIsDrawnAtTheNearestEdge(t *testing.T) {
	f := start(t, "mode=play&algo=bfs&input=o---o---o/| S   G |/o---o---o")
	f.drag(f.at(0.5, 0.9, 2))
	f.has("input", "o---o---o/| S | G |/o---o---o/")
}

func TestWalkingByHand(t *testing.T) {
	f := start(t, "mode=play&input=S../.#./..G")
	for _, key := range "RDRD" { // the first D is into a wall
		f.do(lab.Event{Kind: lab.Press, Name: string(key)})
	}
	f.has("walk", "RRD")
	if f.result().Outcome != "stopped" {
		t.Error(f.result())
	}
	f.Seek(0)
	f.drag(f.at(2.5, 0.5, 3))
	f.drag(f.at(2.5, 2.5, 3))
	f.has("walk", "DDRR")
	if f.result().Outcome != "reached" {
		t.Error(f.result())
	}
	f.use("tool", "wall")
	f.has("walk", "")
}

func TestZoomKeepsTheTileUnderThePointer(t *testing.T) {
	f := start(t, "algo=bfs&size=201")
	point := draw.Point{X: 130, Y: 310}
	under := func() *spot {
		e := lab.Event{At: point}
		e.Name, e.Area = f.look().RegionAt(point)
		return spotOf(&e)
	}
	before := under()
	for range 10 {
		f.do(lab.Event{Kind: lab.Zoom, At: point, Scale: 1.25})
	}
	after := under()
	if dr, dc := after.row-before.row, after.col-before.col; after.cell < 8*before.cell || dr*dr+dc*dc > 9 {
		t.Fatalf("from %+v to %+v", before, after)
	}
	f.do(lab.Event{Kind: lab.Drag, At: point, By: draw.Point{X: -5 * after.cell}})
	if under().Left != after.Left+5 {
		t.Errorf("from %+v to %+v", after, under())
	}
}

func widget(widgets []lab.Widget, name string) lab.Widget {
	for _, w := range widgets {
		if w.Name == name {
			return w
		}
	}
	return lab.Widget{}
}

func TestOneTapChangesWhatASymbolMeans(t *testing.T) {
	f := start(t, "input=0011/0011&wall=1")
	first := f.result().Maze[0]
	f.use("wall", widget(f.look().Details, "wall").Items[0].Value)
	if second := f.result().Maze[0]; first != "..##" || second != "##.." {
		t.Error(first, second)
	}
}

func TestLongPreparationCanBeCancelled(t *testing.T) {
	f := start(t, "size=1001&mode=play")
	f.Work(func() bool { return true })
	if f.Progress() != makingTheMaze {
		t.Fatal(f.Progress())
	}
	f.Cancel()
	f.do(lab.Event{Kind: lab.Press, Name: "R"})
	if f.look().Sentence != cancelled || f.result().Outcome != "reached" {
		t.Error(f.look().Sentence)
	}
}

// The code that is written for a reader's rules must be C++, and walk as the figure does.
func TestTheShownRulesCompileAndWalkAlike(t *testing.T) {
	if _, err := exec.LookPath("g++"); err != nil {
		t.Skip("g++ is not installed")
	}
	program, want := "#include <cstdio>\nconst char* tiles; int front[8];\nbool CanGo(int p) { return tiles[p] == '.'; }\n", ""
	program += "bool CanGo(int p, int d) { return CanGo(p + front[d]) && (d % 2 == 0 || CanGo(p + front[d - 1]) && CanGo(p + front[(d + 1) % 8])); }\n"
	program += "struct Walker { int at; operator int() { return at; } void operator+=(int by) { printf(\"%d \", at += by); } };\nint main() {\n"
	for _, link := range []string{"algo=right-hand", "algo=left-hand", "rule=left,ahead,right,back", "rule=right,right,ahead,turn-left,left", "directions=8", "directions=8&algo=left-hand"} {
		f := start(t, "size=11&"+link)
		r, turn := f.result(), turnOf(f.Scene())
		program += fmt.Sprintf("{ tiles = %q; Walker pos{12}; int goal = 108, dir = 0;\n", strings.Join(r.Maze, ""))
		for d := rules.Up; d < rules.DirCount; d += turn {
			rows, cols := d.Front()
			program += fmt.Sprintf("front[%d] = %d; ", d/turn, 11*rows+cols)
		}
		program += f.look().Code[0].Text + "}\n"
		if r.Outcome != "reached" {
			t.Fatal(link, r.Outcome)
		}
		for _, at := range r.Path[1:] {
			want += fmt.Sprint(11*at[0]+at[1], " ")
		}
	}
	binary := t.TempDir() + "/walk"
	compile := exec.Command("g++", "-x", "c++", "-o", binary, "-")
	compile.Stdin = strings.NewReader(program + "}")
	if out, err := compile.CombinedOutput(); err != nil {
		t.Fatalf("%s\n%s", out, program)
	}
	if got, err := exec.Command(binary).Output(); err != nil || string(got) != want {
		t.Errorf("%v\n got %s\nwant %s", err, got, want)
	}
}

func (f figure) edit(name, value string) *words.Problem {
	f.look()
	return f.Edit([]lab.Setting{lab.Set(name, value)})
}

func TestTheCameraFollowsAWalkerUntilItIsMoved(t *testing.T) {
	f := start(t, "size=61")
	path, middle := f.result().Path, draw.Point{X: 210, Y: 200}
	shown := func() *rules.Window {
		e := lab.Event{At: middle}
		e.Name, e.Area = f.look().RegionAt(middle)
		return &spotOf(&e).Window
	}
	for range 4 {
		f.do(lab.Event{Kind: lab.Press, Name: "+"})
	}
	if link := fmt.Sprint(f.OnScreen()); !strings.Contains(link, "{camera 5.062 ") {
		t.Error(link)
	}
	for step, at := range path {
		f.Seek(step)
		if !shown().Has(at[0], at[1]) || shown().Cols > 25 {
			t.Fatalf("step %d is at %v, and %+v is on show", step, at, shown())
		}
	}
	last := shown()
	f.drag(middle, middle)
	f.Seek(0)
	if *shown() != *last {
		t.Errorf("from %+v to %+v", last, shown())
	}
}

func TestASearchIsAskedAboutAfterForksAndAnsweredByATap(t *testing.T) {
	f := start(t, "mode=quiz&algo=bfs&input=...S..G")
	if got := f.look().Tools[0].Label.English(); got != "Question 1 is at step 1." {
		t.Error(got)
	}
	f.Seek(1)
	if got := f.look().Tools[0].Label.English(); got != "1/1 · Breadth-first. Step 1 takes (0, 3). Which tile comes next?" {
		t.Error(got)
	}
	_, row := f.look().RegionAt(draw.Point{X: 210, Y: 250})
	for _, col := range []float64{0.5, 2.5} { // the first is no choice
		f.drag(draw.Point{X: row.X + col*row.W/7, Y: 250})
	}
	f.has("answers", "B")
	if f.result().Quiz.Right != 1 {
		t.Error(f.result().Quiz)
	}
}

func TestEachGeneratorSaysWhatItDoes(t *testing.T) {
	for gen, want := range map[string]string{
		"binary-tree": "opens to the right", "sidewinder": "The run ends", "backtracker": "on the stack", "prim": "leaves the frontier",
		"kruskal": "both sides are of one set", "wilson": "is carved back", "eller": "opens no wall", "division": "parts the chamber",
	} {
		f, all := start(t, "carve=true&size=15&gen="+gen), ""
		f.look()
		for !f.Status().AtEnd {
			f.Forward()
			all += f.look().Sentence.English()
		}
		if !strings.Contains(all, want) {
			t.Errorf("%s never says %q", gen, want)
		}
	}
}
