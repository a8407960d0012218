package trace

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/trace/gallery"
	"github.com/stepgrid/stepgrid/engine/internal/labs/trace/instrument"
	"github.com/stepgrid/stepgrid/engine/internal/player"
	"github.com/stepgrid/stepgrid/engine/internal/program/toolchain"
)

func traceOf(t *testing.T, code, input string) string {
	t.Helper()
	traced, problem := instrument.ForCommand(code)
	if problem != nil {
		t.Fatal(problem.Message().English())
	}
	return toolchain.RunPython(t, traced, input, "program.py")
}

func written(p *player.Player) string {
	at(p, 0)
	return p.Written()
}

// Each program's first line says how a teacher would draw it.
func TestEachVariableIsDrawnAsItIsUsed(t *testing.T) {
	programs, _ := filepath.Glob("testdata/chosen/*.py")
	for _, path := range programs {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			code, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			first, rest, _ := strings.Cut(string(code), "\n")
			trace := traceOf(t, rest, "")
			if got := written(mustPlay(t, trace)); "# show: "+got != first {
				t.Errorf("it is drawn as %s", got)
			}
			checkEveryOffer(t, trace)
		})
	}
}

func TestTheExamplesGetTheirPictures(t *testing.T) {
	for trace, want := range map[string]string{
		gallery.Dijkstra:   "graph graph with=heap, dist on=graph, heap heap, output",
		gallery.Tomatoes:   "box grid colours=map with=queue, queue queue, output",
		gallery.UnionFind:  "parent forest, output",
		gallery.SearchTree: "root tree, keys array pointers=i, output",
		gallery.LinkedList: "head list, output",
		gallery.Quicksort:  "a bars pointers=low+high+j+i, calls, output",
		gallery.MergeSort:  "left array pointers=i, right array pointers=j, merged array, calls, output",
		gallery.Lcs:        "dp grid colours=heat labels=a+b, a on=dp, b on=dp, output",
		gallery.Marathon:   "started array, finished array, running map, output",
		gallery.RightHand:  "maze grid colours=map, moves variable, output",
	} {
		if got := written(mustPlay(t, trace)); got != want {
			t.Errorf("it is drawn as %s, not as %s", got, want)
		}
		checkEveryOffer(t, trace)
	}
}

// checkEveryOffer takes each, as Publish does: the figure must then draw, and what it writes down must mean the same.
func checkEveryOffer(t *testing.T, trace string) {
	t.Helper()
	whole := mustPlay(t, trace)
	usual := written(whole)
	shows := []string{usual}
	for _, part := range whole.Cut().Shown {
		for _, offer := range whole.Offers(part) {
			entries := strings.Split(usual, ", ")
			for changed := range strings.SplitSeq(offer.Value, ", ") {
				name := strings.Fields(changed)[0]
				entries[slices.IndexFunc(entries, func(entry string) bool { return strings.Fields(entry)[0] == name })] = changed
			}
			shows = append(shows, strings.Join(entries, ", "))
		}
	}
	for i, show := range shows {
		p := mustOpen(t, "input", trace, "show", show)
		again := written(p)
		if faults := p.Cut().Faults(nil, 0); faults != nil || (again == usual) != (i == 0) {
			t.Errorf("%q is drawn as %q, with the faults %v", show, again, faults)
		}
		if twice := written(mustOpen(t, "input", trace, "show", again)); twice != again {
			t.Errorf("%q is written down as %q", again, twice)
		}
		for _, step := range []int{9, 20, 45, lab.End} {
			at(p, step)
		}
	}
}

func TestWordsThatDoNotFitAreNamed(t *testing.T) {
	for show, want := range map[string]string{
		"dist set":              "dist cannot be drawn as set; it can be: array, stack",
		"graph grph":            "did you mean graph?",
		"dist array pointers=q": `the program has no variable "q"`,
		"dist on=grap":          "did you mean graph?",
		"output big":            "output takes no words",
	} {
		p := mustOpen(t, "input", gallery.Dijkstra, "show", show)
		at(p, lab.End)
		if faults := p.Faults(); faults == nil || !strings.Contains(faults[0].Cause.English(), want) {
			t.Errorf("%s gives %v", show, faults)
		}
	}
}

func TestAFewTypedLinesAreAFigure(t *testing.T) {
	for input, want := range map[string]string{
		"@graph g A-B 4, B->C 7, D\n":                   "graph: 4 7 A B C D g",
		"@tree t 8 3 10 null 6\n":                       "tree: 10 3 6 8 t",
		"@list l 1 -> 2 -> 2\n":                         "list: 1 2 2 l",
		"@heap h 1 3 2\n":                               "heap: 1 2 3 h",
		"@forest p 0 0 1\n":                             "forest: 0 0 0 0 1 1 1 2 2 p p",
		"@bars b [3, 1]\n":                              "bars: 0 1 1 3 b",
		"@string s ab\n":                                "string: 0 1 a b s",
		"@map m {a: 1, b: 2}\n@erase m a\n@say Gone.\n": "map: 2 b m",
		"@set s 1 2\n":                                  "set: 1 2 s",
		"@record r x 1\n":                               "record: 1 r x",
	} {
		p := mustPlay(t, input)
		got := strings.Fields(written(p))[1] + ": " + strings.Join(slices.Sorted(slices.Values(texts(at(p, lab.End)))), " ")
		if got != want {
			t.Errorf("%q draws %s", input, got)
		}
	}
}

func TestAMistypedStructureIsNamed(t *testing.T) {
	for input, want := range map[string]string{
		"@graph g {1: [2, 3]}\n":           "is no edge",
		"@graph g C<-D\n":                  "is no edge",
		"@graph A-B, B-C\n":                "takes a name before its contents",
		"@list l 1 <-> 2\n":                "links that go forwards",
		"@graph g A-B\n@mark g A-B god\n":  "did you mean good?",
		"@graph g A-B\n@mark g A->B god\n": "did you mean good?",
		"@graph g A-B\n@read g C\n":        `there is no node "C"`,
		"@tree t 1 null null 2\n":          "has no parent",
	} {
		if _, problem := play(input); problem == nil || !strings.Contains(problem.Cause.English(), want) {
			t.Errorf("%q: %+v", input, problem)
		}
	}
}
