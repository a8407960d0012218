package tetris

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/fumen"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

const pcBoard = "XXXX____XX\nXXXX___XXX\nXXXX__XXXX\nXXXX___XXX"

func (f figure) write(name, value string) {
	f.t.Helper()
	if problem := f.Write(name, value, false); problem != nil {
		f.t.Fatal(problem.Message().English())
	}
	f.frame()
}

func reopen(t *testing.T, settings []lab.Setting) figure {
	t.Helper()
	scene, _, problem := lab.NewScene([]*lab.Lab{Lab}, append(settings, lab.Set("lab", "tetris")))
	var p *player.Player
	if problem == nil {
		p, problem = player.Open(scene)
	}
	if problem != nil {
		t.Fatal(settings, problem.Message().English())
	}
	f := figure{p, t}
	f.frame()
	return f
}

func TestAPastedDocumentGivesWhatItDoesInAFreshFigure(t *testing.T) {
	for _, preset := range presets {
		for _, document := range []string{threeBoards, pcBoard} {
			f := reopen(t, slices.Clone(preset.Settings))
			f.SetMode(lab.Play)
			f.Seek(1)
			f.frame()
			f.press("X")
			f.write("input", document)
			if step := f.Status().Step; step != 0 {
				t.Errorf("%s: it opens at step %d", preset.Title.English(), step)
			}
			want := show(t, "input", document, "rules", f.Scene().Text("rules")).result()
			if got := f.result(); !reflect.DeepEqual(got, want) {
				t.Errorf("%s: got %+v, want %+v", preset.Title.English(), got, want)
			}
		}
	}
}

func TestASolutionOpensOnItsBoardWithNoLeftoverMove(t *testing.T) {
	f := show(t)
	f.press("X")
	f.write("input", pcBoard)
	f.press("X")
	f.write("queue", "TILJ")
	f.write("solve", "pc")
	sentence := f.frame().Sentence.English()
	if s := f.Status(); s.Step != 0 || s.Mode != lab.Watch || !strings.Contains(sentence, "there is a perfect clear with 3 pieces") {
		t.Errorf("%+v: %s", s, sentence)
	}
}

func TestSolveAnswersForThePageOnScreen(t *testing.T) {
	first, _ := fumen.FieldOf([]string{"X_________"})
	second, _ := fumen.FieldOf([]string{"XXXXXX____"})
	f := show(t, "input", fumen.Encode([]fumen.Page{{Field: first}, {Field: second, Comment: "secret"}, {}}), "step", "1")
	f.write("queue", "I")
	f.write("solve", "pc")
	again := reopen(t, f.Shared())
	if got := f.result(); !got.Solved || !reflect.DeepEqual(again.result(), got) || len(again.pages()) != 1 || again.pages()[0].Comment != "" {
		t.Errorf("%+v is shared as %v", got, f.Shared())
	}
	f.write("solve", "none")
	f.write("queue", "")
	if s := f.Status(); !s.Paged || s.Step != 1 {
		t.Errorf("the diagram comes back at %+v", s)
	}
}

func TestSolveTakesTheBoardThatTextbookMovesLeave(t *testing.T) {
	// The textbook's T appears pointing down, and so fills the gap. The guideline's points up.
	f := show(t, "input", "XXX___XX__\nXXXX_XXX__", "queue", "TO", "moves", "X", "solve", "pc")
	if got := f.result(); !got.Solved || got.Lines != 2 {
		t.Errorf("%+v", got)
	}
	f.SetMode(lab.Play)
	f.Seek(0)
	f.frame()
	f.press("X")
	if got := strings.Join(f.result().Board, " "); got != "____OO____ ____OO____ XXXTTTXX__ XXXXTXXX__" {
		t.Errorf("taking over leaves %s", got)
	}
}

func TestTheHeightLineLimitsAClear(t *testing.T) {
	for height, want := range map[string]bool{"": true, "2\n": true, "1\n": false} {
		if got := show(t, "input", height+"XXXXXXXX__", "queue", "OII", "solve", "pc").result(); got.Solved != want {
			t.Errorf("%q: %+v", height, got)
		}
	}
}

// At each line of a replay, a player's drop must land the piece that is on screen straight under where it is.
func TestTakingOverStartsFromTheMomentOnScreen(t *testing.T) {
	for _, pairs := range [][]string{
		{"rules", "guideline", "queue", "TIOSZL", "moves", "4LX4RX"},
		{"rules", "guideline", "queue", "TIOSZL", "moves", "H 70T C 9R A 20D 30T"},
		{"queue", "LIO", "moves", "2L 25T A 3D X X"},
		{"queue", "LIO", "moves", "2LX", "bot", "bcts"},
	} {
		pairs = append(pairs, "mode", "play", "step", "0")
		opened, _ := show(t, pairs...).Scene().Open()
		for i, m := range opened.Run.(*run).moments() {
			f := show(t, append(pairs, "line", fmt.Sprint(i+1))...)
			f.TakeChanges()
			f.press("X")
			got := f.result()
			height := m.game.Board.Rows
			for _, block := range m.game.Board.Landing(m.game.Falling).Blocks() {
				row := len(got.Board) - 1 - (height - block.Y)
				if got.Pieces != 1 || row < 0 || got.Board[row][block.X-1] != m.game.Falling.Brick.Letter {
					t.Fatalf("%v, line %d: %s leaves %v", pairs, i+1, f.Scene().Text("moves"), got.Board)
				}
			}
			if !f.TakeChanges().SetAside {
				t.Errorf("%v, line %d: the replay is not set aside", pairs, i+1)
			}
		}
	}
}

func TestANewGameFromAFumenIsAGame(t *testing.T) {
	f := show(t, "input", threeBoards, "moves", "X", "mode", "play")
	f.TakeChanges()
	f.press(restartAction)
	if !f.TakeChanges().SetAside || f.Status().Paged || f.Scene().Given("moves") {
		t.Errorf("%v", f.Scene().Settings())
	}
}

func TestSkippedTextIsNamedAndGoesNowhere(t *testing.T) {
	for _, pairs := range [][]string{
		{"input", "secret: https://example.org/?v115@vhAAgH&secret"},
		{"input", "A secret\n\nv115@vhAAgH\n\nthe secret"},
		{"input", "v115@vhAAgH secret", "moves", "X"},
		{"input", "v115@vhAAgH secret", "shapes", "{{{0,0,1,0,0,1,1,1}}} // secret"},
		{"input", "int secret[1][10] = {\n{1,1,1,0,0,1,1,1,1,1}};", "moves", "X"},
		{"input", "XXX__XXXXX // secret"},
		{"input", "4\n# secret\nXXXXXX____", "solve", "pc", "queue", "I"},
		{"moves", "My secret\nlax"},
	} {
		f := show(t, pairs...)
		shared := f.Shared()
		if strings.Contains(fmt.Sprint(shared), "secret") || len(f.Remarks()) == 0 {
			t.Errorf("%q is shared as %v, with the remarks %v", pairs, shared, f.Remarks())
		}
		if again := reopen(t, shared); !reflect.DeepEqual(again.result(), f.result()) || again.Status().Length != f.Status().Length {
			t.Errorf("%q opens otherwise as %v", pairs, shared)
		}
	}
}

func TestMovesAfterTheEndAreRemarkedOn(t *testing.T) {
	remarks := show(t, "queue", "OO", "moves", "3X 2L").Remarks()
	if len(remarks) != 1 || !strings.Contains(remarks[0].Text.English(), "3 keys unplayed") {
		t.Error(remarks)
	}
}

// The boards are those that the first release gives.
func TestVersionOneScenesKeepTheirMeaning(t *testing.T) {
	for _, c := range []struct {
		pairs []string
		want  string
	}{
		{[]string{"solve", "pc", "queue", "T", "moves", "X"}, "____T_____ ___TTT____"},
		{[]string{"input", "v115@vhBRQJKpB", "moves", "X"}, "___ZZ_____ ____ZZ____"},
		{[]string{"input", "# v115@bhB8ReAgH#\nv115@vhAAgH"}, "XX________"},
		{[]string{"input", "[a](?v115@bhB8ReAgH) [b](?v115@vhAAgH)"}, "XX________"},
		{[]string{"input", "My board\nX_________\nXX________\n\nXXX_______"}, "X_________ XX________ XXX_______"},
		{[]string{"input", "11,00,00,00,00"}, "XX________"},
		{[]string{"input", "Tetris demo\nXX________"}, "TETRISDEMO XX________"},
		{[]string{"input", "helloworld"}, "HELLOWORLD"},
		{[]string{"input", "gg________"}, "GG________"},
	} {
		settings := []lab.Setting{lab.Set("v", "1")}
		for pair := range slices.Chunk(c.pairs, 2) {
			settings = append(settings, lab.Set(pair[0], pair[1]))
		}
		if got := strings.Join(reopen(t, settings).result().Board, " "); got != c.want {
			t.Errorf("%q: got %s, want %s", c.pairs, got, c.want)
		}
	}
}
