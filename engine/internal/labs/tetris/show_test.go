package tetris

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/random"
	"github.com/stepgrid/stepgrid/engine/internal/words"
)

// ghostSide tells in which half of the picture the ghost's four blocks are.
func ghostSide(l *draw.List) (sides string) {
	for _, op := range l.Ops {
		if op.Kind == draw.RectOp && op.Paint.Fade == ghostFade {
			sides += map[bool]string{true: "L", false: "R"}[op.Numbers[0]+op.Numbers[2]/2 < l.W/2]
		}
	}
	return sides
}

func TestAReplaysGhostIsWhereThePieceLocks(t *testing.T) {
	scene := []string{"rules", "guideline", "queue", "IO", "moves", "H4RX", "step", "0"}
	if got := ghostSide(show(t, scene...).frame().List); got != "RRRR" {
		t.Errorf("a replay's ghost is at %s", got)
	}
	if got := ghostSide(show(t, append(scene, "mode", "play")...).frame().List); strings.Count(got, "L") != 2 {
		t.Errorf("a player's ghost is at %s", got)
	}
}

func TestATickThatKeepsTheGlanceKeepsTheFrame(t *testing.T) {
	for _, rules := range []string{"textbook", "guideline"} {
		f, chance, kept, changed := show(t, "rules", rules, "mode", "play"), random.New(1), 0, 0
		for range 4000 {
			key := "LRDDXCA"[chance.Below(7):][:1]
			if !f.Status().Live || chance.Below(25) == 0 {
				f.Handle(lab.Event{Kind: lab.Press, Name: key})
			}
			before, glance := f.frame(), f.Glance()
			if chance.Below(4) == 0 {
				f.Handle(lab.Event{Kind: lab.Release, Name: key})
			}
			f.Handle(lab.Event{Kind: lab.Tick})
			if after := f.frame(); glance == nil || glance != f.Glance() {
				changed++
			} else if kept++; !reflect.DeepEqual(before, after) {
				t.Fatalf("%s: a tick changed the frame after %s", rules, f.Scene().Text("moves"))
			}
			if f.Status().Ended {
				f.Handle(lab.Event{Kind: lab.Press, Name: restartAction})
				f.frame()
			}
		}
		if kept < 1000 || changed < 100 {
			t.Errorf("%s: %d ticks kept the glance, and %d changed it", rules, kept, changed)
		}
	}
}

func TestALocksSentenceStaysUntilTheNextPieceMoves(t *testing.T) {
	for rules, want := range map[string]string{"textbook": "cleared 1 line", "guideline": "Single"} {
		sentence := func(moves string) string {
			return show(t, "rules", rules, "mode", "play", "queue", "OO", "input", "__XXXXXXXX", "moves", moves).frame().Sentence.English()
		}
		if locked := sentence("9LX"); !strings.Contains(locked, want) || sentence("9LX3T") != locked || strings.Contains(sentence("9LX3TL"), want) {
			t.Errorf("%s: %q, then %q, then %q", rules, locked, sentence("9LX3T"), sentence("9LX3TL"))
		}
	}
}

func TestAKeptDiagramHasNoPageNumberOnItsField(t *testing.T) {
	f := show(t, "input", "v115@vhBRQJKpB")
	hasText := func(l *draw.List) bool {
		return slices.ContainsFunc(l.Ops, func(op draw.Op) bool { return op.Kind == draw.TextOp })
	}
	if live, kept := hasText(f.frame().List), hasText(f.Still(400, words.English).List); !live || kept {
		t.Errorf("live: %v, kept: %v", live, kept)
	}
}
