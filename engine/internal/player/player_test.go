package player

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs"
	"github.com/stepgrid/stepgrid/engine/internal/labs/specimen"
)

func settings(query string) []lab.Setting {
	var all []lab.Setting
	for pair := range strings.SplitSeq(query, "&") {
		name, value, _ := strings.Cut(pair, "=")
		all = append(all, lab.Set(name, value))
	}
	return all
}

func start(t *testing.T, query string) *Player {
	t.Helper()
	scene, _, problem := lab.NewScene(append(labs.All(), specimen.Lab, list), settings(query))
	if problem != nil {
		t.Fatal(problem)
	}
	p, problem := Open(scene)
	if problem != nil {
		t.Fatal(problem)
	}
	p.settle()
	return p
}

// wait lets time pass in frames of 10 ms.
func wait(t *testing.T, p *Player, milliseconds int) {
	t.Helper()
	for range milliseconds / 10 {
		p.settle()
		if problem := p.Elapse(10); problem != nil {
			t.Fatal(problem)
		}
	}
	p.settle()
}

func expect(t *testing.T, p *Player, step int, playing bool) {
	t.Helper()
	p.settle()
	if p.Status().Step != step || p.Status().Playing != playing {
		t.Fatalf("got %+v, want step %d and playing %v", p.Status(), step, playing)
	}
}

func TestPlaybackKeepsThePace(t *testing.T) {
	for query, want := range map[string]int{"speed=1": 10, "speed=0.5": 5, "speed=1000": 10_000} {
		p := start(t, "lab=specimen&count=20000&"+query)
		p.Play()
		wait(t, p, 1000)
		if got := p.Status().Step; got < want-want/100 || got > want {
			t.Errorf("%s: step %d after a second, want %d", query, got, want)
		}
	}
}

func TestPlaybackStopsAtTheEndOrLoops(t *testing.T) {
	p := start(t, "lab=specimen")
	p.Play()
	wait(t, p, 5000)
	expect(t, p, 10, false)
	p.Play()
	expect(t, p, 0, true)

	p = start(t, "lab=specimen&loop&autoplay")
	p.Autoplay()
	wait(t, p, 1000+endHold+300)
	expect(t, p, 3, true)
}

func TestAStalledPageGetsNoBurst(t *testing.T) {
	p := start(t, "lab=specimen")
	p.Play()
	if problem := p.Elapse(3_600_000); problem != nil {
		t.Fatal(problem)
	}
	expect(t, p, 2, true)
}

func TestNotesAreEventsAndHoldPlayback(t *testing.T) {
	p := start(t, "lab=specimen&count=5000&speed=1000&notes=3: a|b | 70: c")
	p.NextEvent()
	expect(t, p, 3, false)
	if p.Note() != "a|b" {
		t.Errorf("the note is %q", p.Note())
	}
	p.Play()
	wait(t, p, noteHold-100)
	expect(t, p, 70, true)
	p.PreviousEvent()
	expect(t, p, 3, false)
}

func TestANoteOnTheFirstStepHoldsAutoplay(t *testing.T) {
	p := start(t, "lab=specimen&autoplay&notes=0: read me")
	p.Autoplay()
	wait(t, p, noteHold)
	expect(t, p, 0, true)
	wait(t, p, 200)
	expect(t, p, 2, true)
}

func TestAQuizHoldsTheReader(t *testing.T) {
	p := start(t, "lab=specimen&mode=quiz")
	p.Forward()
	p.Play()
	wait(t, p, 1000)
	expect(t, p, 0, false)
	if problem := p.Handle(lab.Event{Kind: lab.Change, Name: "guess", Value: "1"}); problem != nil {
		t.Fatal(problem)
	}
	expect(t, p, 1, false)
}

func TestLongWorkYieldsAndCanBeCancelled(t *testing.T) {
	p := start(t, "lab=specimen&endless&step=4")
	if !p.Busy() || p.Reached() != 10 {
		t.Fatalf("busy %v at %d", p.Busy(), p.Reached())
	}
	p.Cancel()
	expect(t, p, 4, false)
	if p.Busy() {
		t.Error("still busy")
	}
}

func TestTimeBecomesTicksOnlyInALiveGame(t *testing.T) {
	p := start(t, "lab=tetris&autoplay&queue=O")
	p.Autoplay()
	wait(t, p, 1000)
	p.Play()
	wait(t, p, 1050)
	for _, key := range []string{"L", "L", "X"} {
		if problem := p.Handle(lab.Event{Kind: lab.Press, Name: key}); problem != nil {
			t.Fatal(problem)
		}
	}
	wait(t, p, 1000)
	if got := p.Scene().Text("moves"); got != "21T2LX" || !p.Status().Ended || p.Status().Playing {
		t.Errorf("moves %q, %+v", got, p.Status())
	}
}

func TestABadEditChangesNothing(t *testing.T) {
	p := start(t, "lab=maze&seed=7&step=5")
	for _, query := range []string{"seed=x", "input=#?", "start=0,0", "notes=hello"} {
		if p.Edit(settings("size=11&"+query)) == nil {
			t.Errorf("%s was accepted", query)
		}
	}
	if got := fmt.Sprint(p.OnScreen()); got != fmt.Sprint(settings("lab=maze&seed=7&step=5")) || p.Status().CanUndo {
		t.Errorf("on screen: %s", got)
	}
}

func TestUndoOfAnEditReturnsToItsStep(t *testing.T) {
	p := start(t, "lab=maze&step=5")
	if problem := p.Edit(settings("seed=2")); problem != nil {
		t.Fatal(problem)
	}
	expect(t, p, 0, false)
	if problem := p.Undo(); problem != nil || p.Scene().Given("seed") {
		t.Fatal(problem, p.OnScreen())
	}
	expect(t, p, 5, false)
}

func TestPresentationKeepsTheReadersPlace(t *testing.T) {
	p := start(t, "lab=maze")
	p.Seek(9)
	if problem := p.Configure(settings("theme=dark&speed=2&caption=hi")); problem != nil {
		t.Fatal(problem)
	}
	expect(t, p, 9, false)
}
