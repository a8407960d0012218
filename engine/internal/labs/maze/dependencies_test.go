package maze

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

func (f figure) press(keys string) {
	for _, key := range keys {
		f.do(lab.Event{Kind: lab.Press, Name: string(key)})
	}
}

func TestAPastedMazeGetsNothingOfTheOneBefore(t *testing.T) {
	const boj2178 = "4 6\n101111\n101010\n101011\n111011\n"
	const before = "algo=right-hand,bfs&input=0001/0100/0000&wall=1&"
	fresh := start(t, "algo=right-hand,bfs")
	fresh.write("input", boj2178)
	if got := fresh.result().Runs[1].Moves; got != 14 {
		t.Fatal("BOJ counts 15 tiles, and the figure has moves:", got)
	}
	for _, own := range strings.Fields("start=2,0 goal=0,2 heading=right camera=3,1,1 focus=2 answers=D walk=DD mouse=turnLeft rule=left,back tool=cost") {
		f := start(t, before+own)
		f.write("input", boj2178)
		f.result()
		if got, want := asLink(f.OnScreen()), asLink(fresh.OnScreen()); got != want {
			t.Errorf("after %s the scene is %s", own, got)
		}
		_ = f.Undo()
		name, value, _ := strings.Cut(own, "=")
		f.has(name, value)
	}
}

func TestDrawingKeepsTheRulesTheEndsAndTheView(t *testing.T) {
	f := start(t, "mode=play&algo=bfs&heading=down&rule=left,back&tool=cost&goal=2,3&input=S..../...../....G")
	f.drag(f.at(1.5, 1.5, 5))
	f.has("input", "S..../.2.../...G./")
	for name, value := range map[string]string{"heading": "down", "rule": "left,back", "tool": "cost"} {
		f.has(name, value)
	}
}

func TestEndsGoWithTheirMazeAndCanBeBroughtBack(t *testing.T) {
	f := start(t, "start=3,3&goal=21,21")
	if f.edit("goal", "99,99") == nil || f.edit("seed", "2") != nil || !slices.Equal(f.Dropped(), []string{"start", "goal"}) {
		t.Fatal(f.Dropped())
	}
	_ = f.RestoreDropped()
	f.has("goal", "21,21")
}

func TestTypingKeepsAnEndWhileItFits(t *testing.T) {
	f := start(t, "input=S...G&start=0,1")
	_ = f.Write("input", "S....G", true)
	f.has("start", "0,1")
	_ = f.Write("input", "S#...G", true)
	f.has("start", "")
}

func TestChoosingAnAlgorithmRunsThatAlgorithm(t *testing.T) {
	want := start(t, "algo=left-hand").result()
	for _, link := range []string{"walk=D", "mouse=turnLeft", "rule=ahead,right,turn-left", "answers=D"} {
		f := start(t, link)
		f.write("algo", "left-hand")
		if !reflect.DeepEqual(f.result(), want) {
			t.Errorf("%s outlives its algorithm", link)
		}
	}
	for _, link := range []string{"algo=right-hand", "algo=left-hand"} {
		f := start(t, "mode=play&rule=ahead,right,turn-left&"+link)
		f.use("algo", "left-hand")
		if !reflect.DeepEqual(f.result(), want) {
			t.Errorf("the rules outlive the menu's choice, from %s", link)
		}
	}
}

func TestOwnRulesRunUnderTheirOwnName(t *testing.T) {
	const rules = "&rule=right,ahead,turn-left"
	alone := start(t, "mode=play&algo=left-hand"+rules)
	race := start(t, "algo=left-hand,bfs"+rules)
	if menu := widget(alone.look().Details, "algo"); menu.Value != "rule" || menu.Items[0].Label != rulesAbove {
		t.Error(menu.Value)
	}
	sheet, _ := alone.Export(sheetFormat)
	race.result()
	for _, shown := range []string{string(sheet.Bytes), race.Report().English(), race.look().Sentence.English(), race.look().Details[0].Rows[0][0].Label.English()} {
		if strings.Contains(strings.ToLower(shown), "left-hand") {
			t.Errorf("%.200s", shown)
		}
	}
	for link, want := range map[string]string{"algo=left-hand": "not the algorithm “Left-hand rule”", "algo=bfs": "are not run"} {
		f := start(t, link+rules)
		f.look()
		if remarks := f.Remarks(); len(remarks) != 1 || !strings.Contains(remarks[0].Text.English(), want) {
			t.Error(link, remarks)
		}
	}
}

func TestANewMazeKeepsTheRulesAndSetsADrawingAside(t *testing.T) {
	f := start(t, "mode=play&input=S.G&rule=left,back&walk=R")
	f.TakeChanges()
	f.use("new", "")
	f.has("rule", "left,back")
	f.has("walk", ".")
	if !f.TakeChanges().SetAside {
		t.Error("the drawing is written over")
	}
}

func TestAnswersGoWithTheRunThatTheyWereFor(t *testing.T) {
	for _, from := range []float64{0.5, 2.5} { // the start, and an empty tile
		f := start(t, "mode=play&answers=D&algo=bfs&input=S..../...../....G")
		f.drag(f.at(0.5, from, 5), f.at(1.5, from, 5))
		f.has("answers", "")
	}
}

func TestWatchBringsARaceBack(t *testing.T) {
	f := start(t, "mode=play&algo=right-hand,bfs&input=S../.#./..G")
	race := f.result()
	f.press("U") // into a wall
	f.has("walk", "")
	f.press("D")
	f.has("walk", "D")
	f.SetMode(lab.Watch)
	if !reflect.DeepEqual(f.result(), race) {
		t.Fatal(f.result())
	}
	_ = f.Undo()
	f.has("walk", "D")

	alone := start(t, "mode=play&walk=DD")
	alone.SetMode(lab.Watch)
	alone.has("walk", "DD")
	if got := alone.look().Sentence.English(); got != "2 moves so far." {
		t.Error(got)
	}
}

func TestWalkingTakesOverFromTheWalkerOnScreen(t *testing.T) {
	f := start(t, "mode=play&step=3&line=2&input=S../.../..G")
	f.press("U")
	f.has("walk", "RDLU")
}

func TestAHalfMadeMazeIsNotDrawnOn(t *testing.T) {
	f := start(t, "mode=play&carve=true&algo=bfs&size=5&step=1")
	f.drag(f.at(2.5, 2.5, 5))
	f.has("input", "")
	f.drag(f.at(2.5, 2.5, 5))
	if grid, _ := Grid(f.Scene()); !grid.Open(grid.At(2, 2)) || grid.Exits(grid.Start)>>rules.Down&1+grid.Exits(grid.Start)>>rules.Right&1 == 0 {
		t.Error(f.Scene().Text("input"))
	}
}

func TestUntickingTheOnlyAlgorithmWaitsForAnother(t *testing.T) {
	f := start(t, "algo=bfs")
	if problem := f.Write("algo", "", false); problem == nil || problem.Option != "algo" {
		t.Fatal(problem)
	}
	f.has("algo", "bfs")
	f.write("algo", "dfs")
	if drafts, _ := f.Drafts(); len(drafts) > 0 {
		t.Error(drafts)
	}
}
