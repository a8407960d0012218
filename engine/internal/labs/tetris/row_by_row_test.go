package tetris

import (
	"slices"
	"strconv"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
)

// The game clears all rows at once, in code of its own, so each checks the other.
func TestClearingRowByRowEndsOnTheGamesBoard(t *testing.T) {
	cleared := 0
	for seed := range 10 {
		scene := show(t, "bot", "dellacherie", "pieces", "40", "cols", "6", "seed", strconv.Itoa(seed), "clearing", "by-row").Scene()
		r, _ := Lab.Open(scene)
		byRow := r.(*rowByRow)
		var scan *rules.RowScan
		for ended := false; !ended; {
			_, ended = r.Advance(1)
			if scan != nil && byRow.scan == nil {
				got, want := scan.Board.Lines(), byRow.game.now.game.Board.Lines()
				if !slices.Equal(got, want) {
					t.Fatalf("seed %d: row by row gives %q, and the game %q", seed, got, want)
				}
				cleared += scan.Lines
			}
			scan = byRow.scan
		}
	}
	if cleared < 100 {
		t.Errorf("only %d lines were cleared", cleared)
	}
}
