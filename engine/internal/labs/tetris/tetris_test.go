package tetris

import (
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

type figure struct {
	*player.Player
	t *testing.T
}

type page struct {
	Field   []string
	Comment string
}

type result struct {
	Board                []string
	Lines, Pieces, Score int
	Over, Solved         bool
	Fumen, Moves         string
	Pages                []page
}

func try(pairs ...string) (*player.Player, *words.Problem) {
	var settings []lab.Setting
	for i := 0; i < len(pairs); i += 2 {
		settings = append(settings, lab.Set(pairs[i], pairs[i+1]))
	}
	scene, _, problem := lab.Scene{Lab: Lab}.With(settings)
	if problem != nil {
		return nil, problem
	}
	return player.Open(scene)
}

func show(t *testing.T, pairs ...string) figure {
	t.Helper()
	p, problem := try(pairs...)
	if problem != nil {
		t.Fatal(problem.Message().English())
	}
	f := figure{p, t}
	f.frame()
	return f
}

func (f figure) frame() *lab.Frame {
	f.Work(func() bool { return false })
	return f.Show(draw.NewList(400, 400, 1), words.English)
}

func (f figure) send(kind lab.EventKind, name, value string) {
	f.t.Helper()
	if problem := f.Handle(lab.Event{Kind: kind, Name: name, Value: value}); problem != nil {
		f.t.Fatal(problem.Message().English())
	}
	f.frame()
}

func (f figure) result() (r result) {
	f.Seek(lab.End)
	f.frame()
	var w jsonout.Writer
	f.Result(&w)
	if err := json.Unmarshal(w.Bytes(), &r); err != nil {
		f.t.Fatal(err)
	}
	return r
}

func TestEverySharedFumenGivesItsPages(t *testing.T) {
	text, err := os.ReadFile("../../../../../shared/data/fumen-cases.json")
	if err != nil {
		t.Skip("the shared data is absent:", err)
	}
	var cases []struct {
		Name, Code string
		Pages      []page
	}
	if err := json.Unmarshal(text, &cases); err != nil || len(cases) == 0 {
		t.Fatal(err)
	}
	for _, c := range cases {
		f := show(t, "input", c.Code)
		if got := f.result().Pages; c.Pages != nil && (!reflect.DeepEqual(got, c.Pages) || f.Status().Length != len(got)-1) {
			t.Errorf("%s: got %q, want %q", c.Name, got, c.Pages)
		}
	}
}

func TestTakingOverFromABotKeepsItsPiecesSoFar(t *testing.T) {
	f := show(t, "bot", "bcts", "mode", "play", "step", "7")
	f.send(lab.Press, "X", "")
	if got, want := f.result(), show(t, "bot", "bcts", "pieces", "0", "moves", "7B X").result(); got.Pieces != 8 || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	_ = f.Undo()
	if f.result().Pieces != usualBotPieces {
		t.Error("undo does not bring the bot back")
	}
}

func TestASolutionReplaysToAnEmptyBoard(t *testing.T) {
	const board = "XXXXX_____\nXXXXXX____\nXXXXXXX___\nXXXXXX____"
	solved := show(t, "solve", "pc", "queue", "ITSJL", "input", board, "moves", "2L C").result()
	replayed := show(t, "rules", "guideline", "queue", "ITSJL", "input", board, "moves", solved.Moves).result()
	if !solved.Solved || len(replayed.Board) != 0 || replayed.Lines != 4 {
		t.Errorf("%+v replays as %+v", solved, replayed)
	}
	if got := show(t, "solve", "pc", "queue", "OOOOO", "input", board).result(); got.Solved || len(got.Board) != 4 {
		t.Errorf("squares cannot fill it: %+v", got)
	}
}

func TestALongSearchTellsItsProgressAndCanBeStopped(t *testing.T) {
	p, _ := try("solve", "pc", "queue", strings.Repeat("SZ", 8))
	slices := 0
	p.Work(func() bool { slices++; return slices == 3 })
	if progress := p.Progress().English(); !p.Busy() || !strings.Contains(progress, "placements tried") {
		t.Fatalf("progress: %q", progress)
	}
	p.Cancel()
	if got := (figure{p, t}).frame().Sentence; got != searchStopped {
		t.Error(got.English())
	}
}

func TestHeldKeysFollowTheReadersHandling(t *testing.T) {
	f := show(t, "rules", "guideline", "queue", "OO")
	f.send(lab.Change, "das", "3")
	f.send(lab.Change, "arr", "0")
	f.send(lab.Press, "L", "")
	for range 3 {
		f.send(lab.Tick, "", "")
	}
	f.send(lab.Press, "X", "")
	f.send(lab.Tick, "", "") // the charge carries over
	f.send(lab.Press, "X", "")
	if got := f.Scene().Text("moves"); got != "L2T3LTX4LTX" || f.result().Board[0] != "OO________" {
		t.Error(got, f.result().Board)
	}
}

func TestAGameBecomesADiagramWithAPageForEachPiece(t *testing.T) {
	f := show(t, "rules", "guideline", "queue", "IIO", "moves", "3LX RX 4RX")
	f.send(lab.Change, "diagram", "")
	want := []page{{Field: []string{}}, {Field: []string{"IIII______"}}, {Field: []string{"IIIIIIII__"}}, {Field: []string{"________OO"}}}
	if got := f.result(); !reflect.DeepEqual(got.Pages, want) || got.Pieces != 3 || got.Lines != 1 || f.Status().Mode != lab.Play {
		t.Errorf("%+v", got)
	}
}

func TestAQuizGivesItsBoardAndPieces(t *testing.T) {
	f := show(t, "input", "v115@vhAAgH", "mode", "play")
	f.send(lab.Change, "comment-1", "#Q=[O](I)T")
	if got := show(t, "input", f.result().Fumen, "rules", "guideline", "moves", "HX").result(); got.Board[0] != "____OO____" {
		t.Error(got.Board)
	}
}

func TestBadScenesNameTheCause(t *testing.T) {
	for want, pairs := range map[string][]string{
		"page 2 of the fumen is cut off":      {"input", "v115@bhB8Re+7IvhA/W"},
		"shapes: Line 1: brick 0, rotation 1": {"shapes", "{{{0,0,1,0,2,0,3,0},{0,0,1},{0,0,1,0,2,0,3,0},{0,0,1,0,2,0,3,0}}}"},
		"needs textbook rules":                {"shapes", "{0,0,1,0,2,0,3,0}", "rules", "guideline"},
		"10 columns":                          {"solve", "pc", "cols", "8"},
		"15 rows tall":                        {"solve", "pc", "input", strings.Repeat("X_________\n", 15)},
		"there is no page 2":                  {"input", "v115@vhAAgH", "page", "2", "queue", "T"},
		"asks for 16 lines":                   {"solve", "pc", "input", "16\nXX________"},
		"no piece is left":                    {"solve", "pc", "queue", "O", "moves", "X"},
		"set rules to guideline":              {"moves", "H"},
	} {
		if _, problem := try(pairs...); problem == nil || !strings.Contains(problem.Message().English(), want) {
			t.Errorf("%q: got %v, want %s", pairs, problem, want)
		}
	}
}
