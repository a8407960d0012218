package tetris

import (
	"bytes"
	"encoding/json"
	"os/exec"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/stepgrid/stepgrid/engine/internal/base/proptest"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/fumen"
)

const threeBoards = "v115@9gglIeglBeBtAeQ4CehlBeBtR4BezhCeQ4LeAgWDAU?RdBA9ggWIegWBeBPAewDCexhBeBPxDBehlRaAeh0QaLeAAP?AARhxSFeR4hlwwBehHwhQ4KeAAA"

func (f figure) pages() []fumen.Page {
	f.t.Helper()
	code, problem := fumen.Find(f.Scene().Text("input"))
	if problem != nil {
		f.t.Fatal(problem.Message().English())
	}
	return code.Pages
}

var someComments = rapid.SampledFrom([]string{"", "a", "둘 %41", "#Q=[](T)IO", "#Q=[S](I)T;done", "#Q=[](O)", "done"})

// randomPages mostly carry on from each other, which is where the format stores nothing of a later page.
func randomPages(t *rapid.T) (pages []fumen.Page) {
	oneIn := func(n int) bool { return rapid.IntRange(1, n).Draw(t, "chance") == 1 }
	var next fumen.Page
	for range rapid.IntRange(2, 6).Draw(t, "pages") {
		page := next
		for range rapid.IntRange(0, 3).Draw(t, "runs") {
			from := rapid.IntRange(190, 239).Draw(t, "cell")
			value := rapid.Uint8Range(0, 8).Draw(t, "value")
			for i := from; i < min(from+10, len(page.Field)); i++ {
				page.Field[i] = value
			}
		}
		if !oneIn(3) {
			at := fumen.Cell{X: rapid.IntRange(2, 7).Draw(t, "x"), Y: rapid.IntRange(2, 5).Draw(t, "y")}
			page.Piece = fumen.Piece{
				Kind:  rapid.Uint8Range(1, 7).Draw(t, "kind"),
				Turns: rapid.IntRange(0, 3).Draw(t, "turns"),
				Cell:  at,
			}
		}
		if oneIn(3) {
			page.Comment = someComments.Draw(t, "comment")
		}
		page.Floats = oneIn(5)
		page.Rise = oneIn(5)
		page.Mirror = oneIn(5)
		page.Colours = oneIn(2)
		pages = append(pages, page)
		next = fumen.Page{Comment: page.NextComment()}
		next.Field, _ = page.After()
	}
	return pages
}

// editAnyhow does one thing that the editor offers. It returns how many pages stand where the one on screen did.
func editAnyhow(t *rapid.T, f figure) (pages int) {
	switch what := rapid.SampledFrom(strings.Fields("stroke piece comment lock rise mirror clear add remove")).Draw(t, "edit"); what {
	case "stroke":
		f.send(lab.Change, "brush", rapid.SampledFrom(brushes[1:]).Draw(t, "brush").Value)
		to := draw.Point{X: float64(rapid.IntRange(60, 340).Draw(t, "x")), Y: float64(rapid.IntRange(250, 385).Draw(t, "y"))}
		f.Handle(lab.Event{Kind: lab.Drag, At: to, By: draw.Point{X: 90}})
		f.send(lab.Up, "", "")
	case "piece":
		f.send(lab.Change, "brush", pieceBrush)
		f.press("paint right paint right paint left up paint")
	case "comment":
		f.send(lab.Change, "comment-"+strconv.Itoa(f.Status().Step+1), someComments.Draw(t, "comment"))
	case "add":
		f.press(what)
		return 2
	case "remove":
		f.press(what)
		return 0
	default:
		f.send(lab.Change, what, strconv.FormatBool(rapid.Bool().Draw(t, "on")))
	}
	return 1
}

func (f figure) press(names string) {
	for name := range strings.FieldsSeq(names) {
		f.send(lab.Press, name, "")
	}
}

type pageEdit struct{ at, pages int }

// others is the pages that an edit must leave alone, before and after it. Adding a page leaves all of them.
func others[T any](e pageEdit, before, after []T) (was, is []T) {
	if e.pages == 2 {
		return before, slices.Concat(after[:e.at+1], after[e.at+2:])
	}
	return slices.Concat(before[:e.at], before[e.at+1:]), slices.Concat(after[:e.at], after[e.at+e.pages:])
}

func TestAnEditToOnePageChangesNoOther(t *testing.T) {
	var edits []pageEdit
	var codes []string
	proptest.Check(t, func(chance *rapid.T) {
		f := show(t, "input", fumen.Encode(randomPages(chance)), "mode", "play")
		for try := 0; try < 5 && f.Status().Length > 0; try++ {
			before := f.pages()
			code := f.Scene().Text("input")
			e := pageEdit{at: rapid.IntRange(0, len(before)-1).Draw(chance, "page")}
			f.Seek(e.at)
			f.frame()
			e.pages = editAnyhow(chance, f)
			was, is := others(e, before, f.pages())
			if e.at == 0 && e.pages == 0 {
				was[0].Colours = before[0].Colours
			}
			if !slices.Equal(was, is) || f.pages()[0].Colours != before[0].Colours {
				chance.Fatalf("%+v makes %s of %s", e, f.Scene().Text("input"), code)
			}
			if now := f.Scene().Text("input"); now != code {
				edits = append(edits, e)
				codes = append(codes, code, now)
			}
		}
	})
	if len(edits) < 250 {
		t.Fatalf("only %d edits changed anything", len(edits))
	}
	read := readByTetrisFumen(t, codes)
	for i, e := range edits {
		if was, is := others(e, read[2*i], read[2*i+1]); !slices.Equal(was, is) {
			t.Fatalf("%+v makes %s of %s. To tetris-fumen that is\n%q, not\n%q", e, codes[2*i+1], codes[2*i], is, was)
		}
	}
}

func readByTetrisFumen(t *testing.T, codes []string) (pages [][]string) {
	if exec.Command("node", "-e", "require('tetris-fumen')").Run() != nil {
		t.Skip("tetris-fumen is not installed; run npm ci")
	}
	list, _ := json.Marshal(codes)
	node := exec.Command("node", "testdata/decode.js")
	node.Stdin = bytes.NewReader(list)
	out, err := node.Output()
	if err == nil {
		err = json.Unmarshal(out, &pages)
	}
	if err != nil {
		t.Fatal(err)
	}
	return pages
}

func TestAnAddedPageCarriesOnAndThenStandsAlone(t *testing.T) {
	f := show(t, "input", "v115@vhAAgH", "mode", "play")
	f.send(lab.Change, "brush", pieceBrush)
	f.press("paint right paint right paint left up paint add")
	f.send(lab.Change, "comment-2", "둘")
	f.Seek(0)
	f.frame()
	f.send(lab.Change, "comment-2", "late") // from a field that was left
	f.send(lab.Change, "brush", "X")
	f.press("down right right paint")
	want := []page{{[]string{"___X______"}, ""}, {[]string{"_T________", "TTT_______"}, "둘"}}
	if got := f.result().Pages; !reflect.DeepEqual(got, want) {
		t.Errorf("%q", got)
	}
	if problem := f.Handle(lab.Event{Kind: lab.Change, Name: "comment-2", Value: strings.Repeat("가", 700)}); problem == nil {
		t.Error("a comment that the format would cut is taken")
	}
}

func TestAnEditLeavesTheTextRoundTheCode(t *testing.T) {
	const post = "My opener\n\nSee https://example.org/?CODE#english.js now.\n\nBy Minsu\n"
	f := show(t, "input", strings.Replace(post, "CODE", "v115@vhAAgH", 1), "mode", "play")
	f.press("add add")
	if got := f.Scene().Text("input"); got != strings.Replace(post, "CODE", "v115@vhCAgHAgHAgH", 1) {
		t.Errorf("%q", got)
	}
	_ = f.Undo()
	if len(f.result().Pages) != 2 {
		t.Errorf("undo leaves %q", f.Scene().Text("input"))
	}
}

func TestPlayingFromAPageSetsTheDiagramAsideAndDealsItsPiece(t *testing.T) {
	piece := fumen.Piece{Kind: uint8(strings.IndexByte(fumen.Symbols, 'O')), Cell: fumen.Cell{X: 4, Y: 3}}
	field, _ := fumen.FieldOf([]string{"X_________"})
	for comment, queue := range map[string]string{"hello": "O*", "#Q=[T](O)I": "OTI", "#Q=[O](T)I": "OTI", "#Q=[](T)OI": "OTI"} {
		f := show(t, "input", fumen.Encode([]fumen.Page{{}, {Field: field, Piece: piece, Comment: comment}}), "step", "1")
		f.TakeChanges()
		f.send(lab.Change, "game", "")
		setAside := f.TakeChanges().SetAside
		f.press("X")
		if got := f.result().Board; !setAside || f.Scene().Text("queue") != queue || !slices.Equal(got, []string{"____OO____", "X___OO____"}) {
			t.Errorf("%s: set aside %v, queue %s, board %v", comment, setAside, f.Scene().Text("queue"), got)
		}
		if f.Status().Ended {
			t.Errorf("%s: no piece follows", comment)
		}
	}
}

func TestAGameThatNoDiagramHoldsIsNotCut(t *testing.T) {
	f := show(t, "bot", "bcts", "pieces", "10000")
	if problem := f.Handle(lab.Event{Kind: lab.Change, Name: "diagram"}); problem == nil || f.Scene().Given("input") {
		t.Error("it became a diagram")
	}
}
