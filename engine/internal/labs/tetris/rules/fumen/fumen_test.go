package fumen

import (
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
)

// oracleCase is a fumen as npm's tetris-fumen reads it.
type oracleCase struct {
	Name, Code    string
	ReencodesSame bool
	Pages         []oraclePage
}

type oraclePage struct {
	Field            []string
	Garbage, Comment string
	Operation        *operation
	Flags            struct{ Lock, Mirror, Colorize, Rise bool }
}

type operation struct {
	Type, Rotation string
	X, Y           int
	Cells          [][2]int
}

func describe(p Page) oraclePage {
	out := oraclePage{Field: append([]string{}, p.Field.Rows()...), Garbage: p.Field.Row(-1), Comment: p.Comment}
	out.Flags.Lock = !p.Floats
	out.Flags.Mirror = p.Mirror
	out.Flags.Colorize = p.Colours
	out.Flags.Rise = p.Rise
	if p.Piece.Kind != 0 {
		out.Operation = &operation{Symbols[p.Piece.Kind:][:1], []string{"spawn", "right", "reverse", "left"}[p.Piece.Turns], p.Piece.X, p.Piece.Y, nil}
		for _, c := range p.Piece.Cells() {
			out.Operation.Cells = append(out.Operation.Cells, [2]int{c.X, c.Y})
		}
	}
	return out
}

func pagesOf(input string) ([]Page, *words.Problem) {
	code, problem := Find(input)
	return code.Pages, problem
}

func agree(t *testing.T, source []byte, least int) {
	var cases []oracleCase
	if err := json.Unmarshal(source, &cases); err != nil || len(cases) < least {
		t.Fatal(len(cases), err)
	}
	sorted := gocmp.Transformer("sorted", func(cells [][2]int) [4][2]int {
		return [4][2]int(slices.SortedFunc(slices.Values(cells), func(a, b [2]int) int {
			return slices.Compare(a[:], b[:])
		}))
	})
	for _, c := range cases {
		pages, problem := pagesOf(c.Code)
		var got []oraclePage
		for _, page := range pages {
			got = append(got, describe(page))
		}
		if diff := gocmp.Diff(c.Pages, got, sorted); problem != nil || diff != "" {
			t.Fatalf("%s %s: %v\n%s", c.Name, c.Code, problem, diff)
		}
		if again := Encode(pages); c.ReencodesSame && again != c.Code {
			t.Fatalf("%s is written\n%s, not\n%s", c.Name, again, c.Code)
		}
	}
}

func TestTheSharedCases(t *testing.T) {
	source, err := os.ReadFile(filepath.Join(cmp.Or(os.Getenv("STEPGRID_DATA"), "../../../../../../../shared/data"), "fumen-cases.json"))
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("fumen-cases.json is absent; set STEPGRID_DATA")
	}
	agree(t, source, 45)
}

// What the oracle writes must read as it reads it, and be written again letter for letter.
func TestRandomDiagramsGoBothWaysWithTetrisFumen(t *testing.T) {
	if exec.Command("node", "-e", "require('tetris-fumen')").Run() != nil {
		t.Skip("tetris-fumen is not installed; run npm ci")
	}
	source, err := exec.Command("node", "testdata/diagrams.js", "1000").Output()
	if err != nil {
		t.Fatal(err)
	}
	agree(t, source, 1000)
}

const threePages = "v115@HhB8HeA8CeH8AeG8JeFKYDAUNSBAvhBAAAAAA"

func TestACutOffFumenNamesItsPage(t *testing.T) {
	for length := len("v115@"); length < len(threePages); length++ {
		page := "1"
		switch {
		case length == 33: // a whole page
			continue
		case length >= 39:
			page = "3"
		case length > 33:
			page = "2"
		}
		want := "Line 1: page " + page + " of the fumen is cut off"
		if _, problem := pagesOf(threePages[:length]); problem == nil || !strings.HasPrefix(problem.Message().English(), want) {
			t.Errorf("%s: got %v, want %s", threePages[:length], problem, want)
		}
	}
}

func TestEnvelopes(t *testing.T) {
	want, _ := pagesOf("v115@bhB8Re+7IvhA/WA")
	for _, input := range []string{
		"https://fumen.zui.jp/?m115%40bhB8Re%2B7IvhA%2FWA#english.js", "[setup](https://example.org/?d115@bhB8Re+7IvhA/WA) and more",
		"\ufeffMy opener\r\n```\r\n  v115@bhB8?\r\n  Re+7I\u00a0vhA/WA \r\n```\r\n",
		"See v115@bhB8Re+7IvhA/WA, my opener.", "v115@bhB8Re+7IvhA/WA\nThanks", "v115@bhB8Re+7IvhA/WA PCO setup", "v115@bhB8Re+7IvhA/WA입니다",
		"v115@bhB8Re+7IvhA/WA TKI", "v115@bhB8Re+7IvhA/WA\nPCO\n", "v115@bhB8Re+7IvhA/WA DT",
		"v115@bhB8Re+7I\nvhA/WA\nby dev123@example.org", "[v115@bhB8Re+7IvhA/WA](https://example.org/?v115@bhB8Re+7IvhA/WA)",
		"# the old one\n# v115@vhAAgH\nv115@bhB8Re+7IvhA/WA\n# v115@vhAAgH\n", "# v115@bhB8Re+7IvhA/WA",
	} {
		if got, problem := pagesOf(input); !Found(input) || len(want) != 2 || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: %v", input, problem)
		}
	}
	for input, want := range map[string]string{
		"v105@7ebA": `version "105"`, "\nv115@vhA가gH": `Line 2: page 1 of the fumen has "가"`, "v115@AAAA": "damaged field", "v115@vhARAA": "outside the field",
		"v115@bhB8Re+7I\nvhA/W": "Line 2: page 2 of the fumen is cut off", "v115@bhB8Re+7I*vhA/WA": `page 2 of the fumen has "*"`,
		"v115@vhAAgH\n\nhttps://example.org/?v115@bhB8Re+7I": "Line 3: a second fumen starts here, after the one in line 1",
		"v115@vhAAgHv115@bhB8Re+7I":                          "a second fumen", "[a](?v115@vhAAgH) [b](?v115@bhB8Re+7I)": "a second fumen",
		"v115@" + strings.Repeat("vh/"+strings.Repeat("AAA", 64), 200): "limit of 10000 pages",
	} {
		if _, problem := pagesOf(input); problem == nil || !strings.Contains(problem.Message().English(), want) {
			t.Errorf("%.40q: got %v, want %s", input, problem, want)
		}
	}
}

// Other writers cut a long comment in the middle of an escape, whose % would then take three places.
func TestACommentAtTheLimitIsWrittenAgainWhole(t *testing.T) {
	want := strings.Repeat("가", 682) + "%uA"
	pages, problem := pagesOf(Encode([]Page{{Comment: want}}))
	if problem != nil || pages[0].Comment != want {
		t.Errorf("%v: it ends in %q", problem, pages[0].Comment[2040:])
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(threePages)
	f.Add("v110@neC3wb1eI")
	f.Fuzz(func(t *testing.T, input string) {
		pages, problem := pagesOf(input)
		if problem != nil || slices.ContainsFunc(pages, func(p Page) bool { return !CommentFits(p.Comment) }) {
			return
		}
		if again, problem := pagesOf(Encode(pages)); !reflect.DeepEqual(again, pages) {
			t.Fatalf("%s reads differently: %v", Encode(pages), problem)
		}
	})
}
