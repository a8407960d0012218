package player

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs"
)

// reopened is the player that a link with these settings gives.
func reopened(t *testing.T, link []lab.Setting) *Player {
	t.Helper()
	scene, _, problem := lab.NewScene(labs.All(), link)
	if problem != nil {
		t.Fatal(problem)
	}
	p, problem := Open(scene)
	if problem != nil {
		t.Fatal(problem)
	}
	return p
}

func TestABarSeparatesNotesOnlyWhereThereAreNoLines(t *testing.T) {
	for query, want := range map[string]string{
		"notes=1: a | 3: b":             "[{1 a} {3 b}]",
		"notes=1: a || b|end: c":        "[{1 a || b} {2147483647 c}]",
		"notes=1: a | 3: b\n":           "[{1 a | 3: b}]",
		"notes=0: x\n1: a | 3: b":       "[{0 x} {1 a | 3: b}]",
		"v=1&notes=0: x\n1: a | 3: b":   "[{0 x} {1 a} {3 b}]",
		"v=1&notes=1: a | b | 3: c\n":   "[{1 a | b} {3 c}]",
		"v=1&notes=1: a | b\n2: c|3: d": "[{1 a | b} {2 c} {3 d}]",
	} {
		p := start(t, "lab=coins&"+query)
		if got := fmt.Sprint(p.notes); got != want {
			t.Errorf("%q has the notes %s, want %s", query, got, want)
		}
		if got := fmt.Sprint(reopened(t, p.Shared()).notes); got != want {
			t.Errorf("the link of %q has the notes %s, want %s", query, got, want)
		}
	}
}

func TestANoteTypedInItsFieldStaysWhole(t *testing.T) {
	p := start(t, "lab=coins")
	if problem := p.Write("notes", "1: a | 3: b", true); problem != nil {
		t.Fatal(problem)
	}
	if got := fmt.Sprint(p.notes, reopened(t, p.Shared()).notes); got != "[{1 a | 3: b}] [{1 a | 3: b}]" {
		t.Errorf("the notes, and those of the link: %s", got)
	}
}

func TestStepsPastTheEndAreRemarkedOn(t *testing.T) {
	for query, want := range map[string][]string{
		"step=10&notes=10: a|end: b": nil,
		"step=end":                   nil,
		"step=11":                    {"step: There is no step 11, so the last one takes its place: step 10."},
		"notes=11: a":                {"notes: There is no step 11, so its note shows at the last one: step 10."},
	} {
		var got []string
		for _, remark := range start(t, "lab=specimen&count=10&"+query).Remarks() {
			got = append(got, remark.Option+": "+remark.Text.English())
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: %q, want %q", query, got, want)
		}
	}
	p := start(t, "lab=specimen&count=10&step=9")
	if problem := p.Edit(settings("count=5")); problem != nil {
		t.Fatal(problem)
	}
	p.settle()
	if p.Remarks() != nil {
		t.Errorf("the step of an earlier run is remarked on: %v", p.Remarks())
	}
}

func TestAutoplayAtTheEndStartsAgain(t *testing.T) {
	p := start(t, "lab=specimen&count=10&autoplay&step=end")
	expect(t, p, 10, false)
	p.Autoplay()
	wait(t, p, 300)
	expect(t, p, 3, true)
	wait(t, p, 1000+endHold)
	expect(t, p, 10, false)
}

func TestFurtherChangesKeepTheOfferOfDroppedNotes(t *testing.T) {
	p := start(t, "lab=specimen&notes=1: a")
	for _, edit := range []string{"count=5", "count=55", "caption=Five", "panels=none"} {
		if problem := p.Edit(settings(edit)); problem != nil {
			t.Fatal(problem)
		}
		if got := p.Dropped(); !slices.Equal(got, []string{"notes"}) {
			t.Errorf("after %s the offer is %v", edit, got)
		}
	}
}

func expectNotes(t *testing.T, p *Player, want string) {
	t.Helper()
	p.settle()
	if got, linked := fmt.Sprint(p.notes), fmt.Sprint(reopened(t, p.Shared()).notes); got != want || linked != want {
		t.Fatalf("the notes are %s, and in the link %s; want %s", got, linked, want)
	}
}

func TestNotesFollowTheirPages(t *testing.T) {
	p := start(t, "lab=tetris&input=v115@vhCAgHAAAAAA&mode=play&step=0&notes=0: a\n1: b | 2: c\nend: d")
	p.Handle(lab.Event{Kind: lab.Change, Name: "add"})
	expectNotes(t, p, "[{0 a} {2 b | 2: c} {2147483647 d}]")
	p.Seek(0)
	p.settle()
	p.Handle(lab.Event{Kind: lab.Change, Name: "remove"})
	expectNotes(t, p, "[{1 b | 2: c} {2147483647 d}]")
	p.Undo()
	expectNotes(t, p, "[{0 a} {2 b | 2: c} {2147483647 d}]")
	p.Undo()
	expectNotes(t, p, "[{0 a} {1 b | 2: c} {2147483647 d}]")
	p.Redo()
	expectNotes(t, p, "[{0 a} {2 b | 2: c} {2147483647 d}]")
}

func TestTakingOverDropsTheNotesOfTheStepsThatItReplaces(t *testing.T) {
	const all = "[{1 a} {2 b} {2147483647 c}]"
	p := start(t, "lab=tetris&queue=TIOSZL&moves=4LX4RXX&mode=play&step=1&notes=1: a|2: b|end: c")
	p.Handle(lab.Event{Kind: lab.Press, Name: "X"})
	expectNotes(t, p, "[{1 a}]")
	if !p.TakeChanges().SetAside || !slices.Equal(p.Dropped(), []string{"notes"}) {
		t.Fatal("the notes are not offered back:", p.Dropped())
	}
	p.RestoreDropped()
	expectNotes(t, p, all)
	p.Undo()
	p.Undo()
	expectNotes(t, p, all)
	if p.Scene().Text("moves") != "4LX4RXX" {
		t.Error(p.Scene().Text("moves"))
	}
}
