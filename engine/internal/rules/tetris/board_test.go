package tetris

import (
	"strings"
	"testing"
)

func TestBoardsAsProgramsWriteThem(t *testing.T) {
	for input, want := range map[string]string{
		"1100\n1110":                "XX__ XXX_",
		"{1, 1, 0, 0},\n{7,2,1,0},": "XX__ XXX_",
		"[[1,1,0,0],\n [1,1,1,0]]":  "XX__ XXX_",
	} {
		board := NewBoard(4, 4, 0)
		if problem := board.Read(input); problem != nil {
			t.Errorf("%q: %s", input, problem.Message().English())
		} else if got := strings.Join(board.Lines(), " "); got != want {
			t.Errorf("%q: read %s, not %s", input, got, want)
		}
	}
}
