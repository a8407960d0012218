package trace

import (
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

func TestSentencesGiveTheReasonAndTheAuthorsComment(t *testing.T) {
	trace := traceOf(t, "dist = [0, 9]\nif dist[1] > 2 + 5:\n    dist[1] = 2 + 5  # A shorter way\n", "")
	if got := sentencesAhead(mustPlay(t, trace), 4); !slices.Contains(got, "A shorter way. dist[1] is 9, more than 2 + 5, so it becomes 7.") {
		t.Errorf("%q", got)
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
	for input, want := range map[string]string{"5": "∞", "1000000000": "1000000000"} {
		trace := traceOf(t, "n = int(input())\nbest = [10**9] * 2\nbest[0] = 3\nbest[0] += n % 2\n", input)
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
