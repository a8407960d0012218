package tetris

import (
	"slices"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/draw"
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

func TestAKeptDiagramHasNoPageNumberOnItsField(t *testing.T) {
	f := show(t, "input", "v115@vhBRQJKpB")
	hasText := func(l *draw.List) bool {
		return slices.ContainsFunc(l.Ops, func(op draw.Op) bool { return op.Kind == draw.TextOp })
	}
	if live, kept := hasText(f.frame().List), hasText(f.Still(400, words.English).List); !live || kept {
		t.Errorf("live: %v, kept: %v", live, kept)
	}
}
