package tetris

import (
	"runtime"
	"strings"
	"testing"
)

func TestBoardsAsProgramsWriteThem(t *testing.T) {
	for input, want := range map[string]string{
		"|XX__|\n|XXX_|\n+----+\n":  "XX__ XXX_",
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

func TestAShortLinkIsNotReadAsARow(t *testing.T) {
	board := NewBoard(10, 20, 0)
	if problem := board.Read("https://example.org/2p8abc"); problem == nil || problem.Cause != notAFumen {
		t.Errorf("%+v", problem)
	}
}

func TestAHugeLineIsNotCopied(t *testing.T) {
	line := strings.Repeat("X", 1<<20)
	board := NewBoard(10, 20, 0)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	wide := board.Read(line)
	_, unknown := ReadQueue(line, NewBricks(Shape))
	runtime.ReadMemStats(&after)
	if wide == nil || unknown == nil || !strings.Contains(wide.Cause.English(), "1048576 cells") {
		t.Errorf("%+v, %+v", wide, unknown)
	}
	if used := after.TotalAlloc - before.TotalAlloc; used > uint64(len(line)/2) {
		t.Errorf("it took %d bytes", used)
	}
}
