package table

import (
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/rules/tetris"
)

func TestTablesAsTutorialsWriteThem(t *testing.T) {
	for input, want := range map[string]string{
		`[[[1,1,1],[0,1,0]], [[0,2,2],[2,2,0]], [[6,6,6,6]], [[7,7],[7,7]], [[1,0],[1,0],[1,1]]]`:               "TSIOL",
		`[[[0,0,0,0],[1,1,1,1],[0,0,0,0],[0,0,0,0]], [[1,0,0],[1,1,1],[0,0,0]], [[1,1],[1,1]]]`:                 "IJO",
		`{'Z': ["##.", ".##"], 'O': ["##", "##"]}`:                                                              "ZO",
		`[[[1,5,9,13],[4,5,6,7]], [[4,5,9,10],[2,6,5,9]], [[1,2,5,6]]]`:                                         "IZO",
		`[[[(0,0),(1,0),(2,0),(-1,0)], [(0,0),(0,1),(0,-1),(0,-2)]], [[(0,0),(1,0),(0,1),(1,1)]]]`:              "IO",
		`[[(0,0),(1,0),(0,1),(1,1)], [(0,0),(1,0),(2,0),(1,1)]]`:                                                "OT",
		"S = [['.....', '..00.', '.00..'], ['..0..', '..00.', '...0.']]\nO = [['.00..', '.00..']]\nc = (0,9,0)": "SO",
	} {
		table, problem := Read(input)
		if problem != nil {
			t.Errorf("%s: %s", input, problem.Message().English())
			continue
		}
		got := ""
		for _, brick := range tetris.NewBricks(table) {
			got += brick.Name()
		}
		if got != want {
			t.Errorf("%s: read %s, not %s", input, got, want)
		}
	}
}

func TestAWrongPictureIsNamed(t *testing.T) {
	_, problem := Read("[[[1,1,1],[0,1,0]],\n[[1,1,1],[1,1,0]]]")
	if problem == nil || problem.Line != 2 || !strings.Contains(problem.Message().English(), "brick 1, rotation 0: its bitmap has 5 blocks") {
		t.Errorf("%+v", problem)
	}
}
