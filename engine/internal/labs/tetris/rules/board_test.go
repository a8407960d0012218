package rules

import (
	"runtime"
	"slices"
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
		if _, problem := board.Read(input); problem != nil {
			t.Errorf("%q: %s", input, problem.Message().English())
		} else if got := strings.Join(board.Lines(), " "); got != want {
			t.Errorf("%q: read %s, not %s", input, got, want)
		}
	}
}

func TestBoardsAmongOtherText(t *testing.T) {
	for _, input := range []string{
		"2\nXX__\nXXX_",
		"# パフェ\n2 # lines\n##..\n###. # the floor",
		"# # . .\n# # # .  // the bottom row of all",
		"int well[2][4] = {\n  {1,1,0,0}, // upper\n  {1,1,1,0}, /* lower,\n and last */\n};",
		"#include <stdio.h>\n#define W 4\nconst int H = 2;\nusing namespace std;\nint b[H][W] =\n{\n{1,1,0,0},\n{1,1,1,0}\n};\nint main() {}",
		"import numpy as np\nboard = np.array([\n [1,1,0,0],  # 0\n [255,10,1,0],\n], dtype=int)\nprint(board)",
		"const b: number[][] = [[0,0,0,0],[1,1,0,0],[1,1,1,0]];",
		"int[][] b = new int[][] { {1,1,0,0}, {1,1,1,0} };",
		"int b[8] = {\n1,1,0,0,\n1,1,1,0\n};",
		"{\n \"board\": [\n  [\n   1,\n   1,\n   0,\n   0\n  ],\n  [true, true,\n   true, false]\n ]\n}",
		"b = [\"XX  \", \"XXX \"]",
		"char *b[] = {\n\"##..\",\n\"###.\"};",
		"b = [['#','#',' ',' '], ['X','X','X',None]]",
		"b = \"\"\"\nXX__\nXXX_\n\"\"\"",
		"const b = `\nXX__\nXXX_`;",
		"X,X,,\nX,X,X,", "X\tX\t\t\nX\tX\tX\t", "\"1\";\"1\";\"0\";\"0\"\n1;1;1;0;;",
		"+----+\n|XX  |\n|XXX |\n+----+",
		"111111\n100001\n111001\n111101\n111111",
		strings.Repeat("____\n", 9) + "XX__\nXXX_",
	} {
		board := NewBoard(4, 4, 0)
		sketch, problem := board.Read(input)
		if problem != nil {
			t.Errorf("%q: %s", input, problem.Message().English())
			continue
		}
		again := NewBoard(4, 4, 0)
		clean, _ := again.Read(sketch.Text())
		if got := strings.Join(board.Lines(), " "); got != "XX__ XXX_" || !slices.Equal(again.Lines(), board.Lines()) || clean.ClearLines != sketch.ClearLines {
			t.Errorf("%q: read %s, and is written %q", input, got, sketch.Text())
		}
	}
}

func TestADoubtfulBoardIsRefused(t *testing.T) {
	for input, want := range map[string]string{
		"XX__\nXXX_\n\nX___\nXX__":                 "Line 4: a second board",
		"|XX__|\n+----+\n|X___|":                   "Line 3: a second board",
		"[[1,1,0,0]]\n[[1,0,0,0]]":                 "Line 2: a second board",
		"a = [[1,1,0,0]]\nb = [[1,0,0,0]]":         "Line 2: this line may change the board",
		"int b[1][4] = {{1,1,0,0}};\nb[0][3] = 1;": "Line 2: this line may change the board",
		"b = [[1,1,0,0],\n[1,1,1,0],":              "Line 2: the text ends here",
		"{10,0,0,0},\n{10,0,0}":                    "Line 2: this row has 3 cells",
		"#DIV/0!,0,0,0\n1,1,0,0":                   `Line 1: unknown cell "#DIV/0!"`,
		"[1,1,-1,0]":                               `Line 1: unknown cell "-1"`,
		"1,1,1,0\n1,1,,0":                          "Line 2: this row has 3 cells",
		"XX__\n##?.":                               `Line 2: unknown symbol "?"`,
		"XX__\nQueue: TILJ":                        `Line 2: unknown symbol "u"`,
		"EEXX\nEXXX":                               `Line 1: unknown symbol "E" in column 1`,
		"eeXX\n_XXX":                               `Line 1: unknown symbol "e" in column 1`,
		"go 0 0":                                   `Line 1: unknown symbol "g"`,
		"// no board yet":                          "Line 1: there are no rows",
		"XX___\nXXX__":                             "Line 1: the rows have 5 cells, not 4",
	} {
		board := NewBoard(4, 4, 0)
		if _, problem := board.Read(input); problem == nil || !strings.HasPrefix(problem.Message().English(), want) {
			t.Errorf("%q: got %v, want %s", input, problem, want)
		}
	}
}

func TestTitlesAreToldFromDataWithASlip(t *testing.T) {
	for _, title := range []string{"Tetris demo", "Test 1", "## My opener", "HOMEWORK", "예제 입력", "board from class"} {
		if CouldBeBoard(title) || CouldBeMoves(title) {
			t.Errorf("%q is taken for data", title)
		}
	}
	for _, row := range []string{"oossellltt", "AAE.......", "ooq#######", "int well[2][10] = {"} {
		if !CouldBeBoard(row) {
			t.Errorf("%q is taken for a title", row)
		}
	}
	for _, moves := range []string{"lax", "lax rex", "LAX REX"} {
		if !CouldBeMoves(moves) {
			t.Errorf("%q is taken for a title", moves)
		}
	}
}

func TestAShortLinkIsNotReadAsARow(t *testing.T) {
	board := NewBoard(10, 20, 0)
	if _, problem := board.Read("https://example.org/2p8abc"); problem == nil || problem.Cause != notAFumen {
		t.Errorf("%+v", problem)
	}
}

func TestAHugeLineIsNotCopied(t *testing.T) {
	line := strings.Repeat("X", 1<<20)
	board := NewBoard(10, 20, 0)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, wide := board.Read(line)
	_, unknown := ReadQueue(line, NewBricks(Shape))
	runtime.ReadMemStats(&after)
	if wide == nil || unknown == nil || !strings.Contains(wide.Cause.English(), "1048576 cells") {
		t.Errorf("%+v, %+v", wide, unknown)
	}
	if used := after.TotalAlloc - before.TotalAlloc; used > uint64(len(line)/2) {
		t.Errorf("it took %d bytes", used)
	}
}
