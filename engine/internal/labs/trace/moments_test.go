package trace

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/trace/gallery"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

func shownNow(p *player.Player) *lab.Frame {
	p.Work(func() bool { return false })
	return p.Show(draw.NewList(330, 400, 1), words.English)
}

func sentencesAhead(p *player.Player, count int) (sentences []string) {
	for range count {
		sentences = append(sentences, shownNow(p).Sentence.English())
		p.Forward()
	}
	return sentences
}

func TestAFigureOpensAfterItsInputAndGoesByMoments(t *testing.T) {
	got := sentencesAhead(mustPlay(t, gallery.Dijkstra), 9)
	want := []string{
		"The input has been read, and the work begins.",
		"(0, 1) leaves heap. Now d = 0, now = 1.",
		"dist[2] is ∞, more than 0 + 7, so it becomes 7.",
		"(7, 2) joins heap.",
		"dist[3] is ∞, more than 0 + 2, so it becomes 2.",
		"(2, 3) joins heap.",
		"(2, 3) leaves heap. Now d = 2, now = 3.",
		"dist[2] is 7, more than 2 + 3, so it becomes 5.",
		"(5, 2) joins heap.",
	}
	if !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
}

func TestSentencesAreTrueOfTheProgram(t *testing.T) {
	trace := traceOf(t, `dist = [0, 9]
if dist[1] > 2 + 5:
    dist[1] = 2 + 5  # A shorter way
x = -3
dist[0] = x ** 2
dist[0] = 5 + x // 2
from collections import OrderedDict
recent = OrderedDict(a=1, b=2)
recent.move_to_end("a")
money = 1000000
money -= 999000
best = [1000000] * 2
best[0] = 1
class Node:
    def __init__(self, key):
        self.key = key
        self.next = None
def find(node, key):
    return node and (node.key == key or find(node.next, key))
head = cur = Node(20)
cur.next = Node(30)
find(head, 30)
`, "")
	p := mustPlay(t, trace)
	var said []string
	for step := range 40 {
		said = append(said, at(p, step).Sentence.English())
	}
	for _, want := range []string{
		"A shorter way. dist[1] is 9, more than 2 + 5, so it becomes 7.",
		"dist[0] becomes (-3) ** 2 = 9.",
		"dist[0] becomes 5 + -3 // 2 = 3.",
		`"a" moves to the end of recent.`,
		"money becomes 1000000 - 999000 = 1000.",
		"cur.next points to Node(30).",
		"find(Node(20), 30) is called.",
	} {
		if !slices.Contains(said, want) {
			t.Errorf("no step says %s\n%q", want, said)
		}
	}
}

func countStrokes(f *lab.Frame, role draw.Role) (count int) {
	for _, op := range f.Ops {
		if op.Paint.Stroke == role {
			count++
		}
	}
	return count
}

func TestEachCaseHasOnlyItsOwnEdgesTaken(t *testing.T) {
	trace := traceOf(t, `def find(x):
    return x if boss[x] == x else find(boss[x])
for edges in [(1, 0, 1), (2, 1, 2), (3, 2, 3), (9, 0, 3)], [(1, 0, 1), (2, 1, 2), (7, 0, 2), (8, 2, 3)]:
    boss = list(range(4))
    for cost, a, b in edges:
        if find(a) != find(b):
            boss[find(a)] = find(b)
`, "")
	if taken := countStrokes(at(mustPlay(t, trace), lab.End), draw.Good); taken != 3 {
		t.Errorf("%d edges span 4 nodes", taken)
	}
}

func TestOnlyTheLayerOnShowHasItsCellsWaiting(t *testing.T) {
	trace := traceOf(t, `box = [[[0] * 3 for _ in range(3)] for _ in range(2)]
queue = [(1, 2, 2), (0, 1, 1), (0, 2, 1), (1, 1, 2)]
while queue:
    z, y, x = queue.pop(0)
    box[z][y][x] = 7
`, "")
	p := mustPlay(t, trace)
	for step := 0; !strings.Contains(at(p, step).Sentence.English(), "box[1][2][2]") && step < 20; {
		step++
	}
	if waiting := countStrokes(shownNow(p), draw.Good); waiting != 1 {
		t.Errorf("%d cells wait in layer 1", waiting)
	}
}

func TestATraceInTheSolutionsPlaceIsDrawn(t *testing.T) {
	p := mustOpen(t, "source", gallery.UnionFind)
	if got, want := result(p), result(mustPlay(t, gallery.UnionFind)); got != want || strings.Contains(fmt.Sprint(p.Shared()), "{source") {
		t.Errorf("it gives %s", got)
	}
}

func TestAStepThatIsGivenIsKeptThoughItIsNoMoment(t *testing.T) {
	for _, step := range []string{"0", "2", "31"} {
		p := mustOpen(t, "input", gallery.Dijkstra, "step", step)
		if shownNow(p); strconv.Itoa(p.Status().Step) != step {
			t.Errorf("step %s opens at %d", step, p.Status().Step)
		}
	}
}

func TestALargeNumberIsInfinityOnlyWhereItStandsForThat(t *testing.T) {
	for input, want := range map[string]string{"5 10**9": "∞", "1000000000 10**9": "1000000000", "5 INF": "∞", "120 INF": "99"} {
		n, filling, _ := strings.Cut(input, " ")
		trace := traceOf(t, "INF = 99\nn = int(input())\nbest = ["+filling+"] * 2\nbest[0] = 3\nbest[0] = n % 2\n", n)
		p := mustPlay(t, trace)
		at(p, lab.End)
		if got := texts(p.Show(draw.NewList(900, 500, 1), words.English)); slices.Contains(got, "∞") != (want == "∞") {
			t.Errorf("with the input %s it draws %q", input, got)
		}
	}
}

func TestAQuizAsksOnlyOfWhatIsDrawn(t *testing.T) {
	p := mustOpen(t, "input", gallery.Dijkstra, "mode", "quiz")
	var asked []string
	for range 60 {
		if prompt := shownNow(p).Tools[0].Label.English(); strings.HasSuffix(prompt, "?") && !slices.Contains(asked, prompt) {
			asked = append(asked, prompt)
		}
		p.Handle(lab.Event{Kind: lab.Change, Name: "reveal"})
	}
	if !slices.Contains(asked, "What is written to dist[2] next?") || slices.ContainsFunc(asked, func(prompt string) bool {
		return !strings.Contains(prompt, "dist[") && !strings.Contains(prompt, "heap")
	}) {
		t.Errorf("it asks %q", asked)
	}
}
