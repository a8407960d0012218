package tetris

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/base/random"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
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

func TestATickThatKeepsTheFrameKeyKeepsTheFrame(t *testing.T) {
	for _, ruleSet := range []string{"textbook", "guideline"} {
		f := show(t, "rules", ruleSet, "mode", "play")
		chance := random.New(1)
		kept := 0
		changed := 0
		for range 4000 {
			key := "LRDDXCA"[chance.Below(7):][:1]
			if !f.Status().Live || chance.Below(25) == 0 {
				f.Handle(lab.Event{Kind: lab.Press, Name: key})
			}
			before := f.frame()
			keyBefore := f.FrameKey()
			if chance.Below(4) == 0 {
				f.Handle(lab.Event{Kind: lab.Release, Name: key})
			}
			f.Handle(lab.Event{Kind: lab.Tick})
			after := f.frame()
			switch {
			case keyBefore == nil || keyBefore != f.FrameKey():
				changed++
			case reflect.DeepEqual(before, after):
				kept++
			default:
				t.Fatalf("%s: a tick changed the frame after %s", ruleSet, f.Scene().Text("moves"))
			}
			if f.Status().Ended {
				f.Handle(lab.Event{Kind: lab.Press, Name: restartAction})
				f.frame()
			}
		}
		if kept < 1000 || changed < 100 {
			t.Errorf("%s: %d ticks kept the frame's key, and %d changed it", ruleSet, kept, changed)
		}
	}
}

func TestALocksSentenceStaysUntilTheNextPieceMoves(t *testing.T) {
	for ruleSet, want := range map[string]string{"textbook": "cleared 1 line", "guideline": "Single"} {
		sentence := func(moves string) string {
			return show(t, "rules", ruleSet, "mode", "play", "queue", "OO", "input", "__XXXXXXXX", "moves", moves).frame().Sentence.English()
		}
		if locked := sentence("9LX"); !strings.Contains(locked, want) || sentence("9LX3T") != locked || strings.Contains(sentence("9LX3TL"), want) {
			t.Errorf("%s: %q, then %q, then %q", ruleSet, locked, sentence("9LX3T"), sentence("9LX3TL"))
		}
	}
}

func TestADiagramCountsItsPagesInOneWay(t *testing.T) {
	f := show(t, "input", "v115@vhBRQJKpB", "step", "end")
	frame := f.frame()
	hasText := slices.ContainsFunc(frame.Ops, func(op draw.Op) bool { return op.Kind == draw.TextOp })
	if !f.Status().Paged || hasText || !strings.HasPrefix(frame.Sentence.English(), "Page 2 of 2.") {
		t.Errorf("%+v, text on the field: %v, %s", f.Status(), hasText, frame.Sentence.English())
	}
}

func TestABrickThatReachesFarAppearsInsideTheWell(t *testing.T) {
	for table, want := range map[string]string{"{{{0,0,0,-1,0,-2,0,-3}}}": "nx = 2; ny = 4;", "{{{0,0,-1,0,-2,0,-3,0}}}": "nx = 4; ny = 3;"} {
		f := show(t, "shapes", table, "cols", "4", "moves", "X")
		if code := f.frame().Code[0].Text; !strings.Contains(code, want) {
			t.Errorf("%s: the code lacks %s", table, want)
		}
		if got := f.result(); got.Over || got.Pieces != 1 {
			t.Errorf("%s: %+v", table, got)
		}
	}
}

func TestAKeyHasOneActionAndHelpNamesIt(t *testing.T) {
	f := show(t, "mode", "play")
	f.send(lab.Change, "textbook-L", "KeyJ")
	f.send(lab.Change, "textbook-R", "KeyJ")
	frame := f.frame()
	actionsOf := map[string]string{}
	for _, action := range frame.Actions {
		for _, key := range action.Keys {
			actionsOf[key] += action.Name
		}
	}
	want := map[string]string{"KeyJ": "L", "ArrowRight": "R", "ArrowDown": "D", "ArrowUp": "A", "Space": "X", "KeyR": restartAction, "ArrowLeft": "spare"}
	if !reflect.DeepEqual(actionsOf, want) {
		t.Error(actionsOf)
	}
	if help := frame.Help.English(); !strings.HasPrefix(help, "`J` Left · `→` Right") {
		t.Error(help)
	}
}
