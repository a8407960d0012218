package rules

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/stepgrid/stepgrid/engine/internal/base/proptest"
)

func describe(g *Grid) string {
	var rows, ends []string
	for row := range g.Rows {
		rows = append(rows, string(g.appendRow(nil, row, spell(Plain))))
	}
	for _, p := range append([]Pos{g.Start}, g.Goals...) {
		row, col := g.Cell(p)
		ends = append(ends, fmt.Sprint(row, ",", col))
	}
	return strings.Join(rows, "/") + " " + strings.Join(ends, " ")
}

func TestFormsOfOnePicture(t *testing.T) {
	const want = "#.##/#..#/##.# 0,1 2,2"
	for name, input := range map[string]string{
		"plain":             "#S##\n#..#\n##G#\n",
		"unmarked":          "#.##\n#..#\n##.#",
		"spaces for open":   "#S##\n#  #\n##E#",
		"squares":           "■□■■\n■□□■\n■■□■",
		"Windows":           "\ufeff#S##\r\n#..#\r\n##G#\r\n\r\n",
		"trailing spaces":   "#S##  \n#..# \n##G#\t",
		"the same, open":    "#S##  \n#  # \n##G#",
		"from a blog":       "\u00a0 #S##\n\n\u00a0 #\u00a0\u00a0#\n\n\u00a0 ##G#\n",
		"printed spaced":    "# S # #\n# . . #\n# # G # ",
		"a spreadsheet":     "#\tS\t#\t#\n#\t.\t.\t#\n#\t#\tG\t#",
		"blank cells":       "#,S,#,#\n#,,,#\n#,#,G,#\n,,,",
		"quoted cells":      `"#","S","#","#"` + "\n" + `"#",".",".","#"` + "\n" + `"#","#","G","#"`,
		"with a size":       "3 4\n#S##\n#..#\n##G#",
		"digits":            "1011\n1001\n1101",
		"CSV":               "1;0;1;1;\r\n1;0;0;1;\r\n1;1;0;1;\r\n",
		"floats":            "1.0,0.0,1.0,1.0\n1.0,0.0,0.0,1.0\n1.0,1.0,0.0,1.0",
		"C":                 "#define N 4\nint maze[3][N] = { /* 1 is\nwall */\n  {1, 0, 1, 1}, // [top]\n  {1, 0,\n 0, 1},\n  {1, 1, 0, 1},\n};",
		"flat C":            "int maze[] = {\n1,0,1,1,\n1,0,0,1,\n1,1,0,1};",
		"Python":            "maze = np.array([[1, 0, 1, 1], [1, 0, 0, 1], [1, 1, 0, 1]])  # it's small",
		"numpy's print":     "[[1 0 1 1]\n [1 0 0 1]\n [1 1 0 1]]",
		"numpy's floats":    "[[1. 0. 1. 1.]\n [1. 0. 0. 1.]\n [1. 1. 0. 1.]]",
		"numpy's savetxt":   strings.NewReplacer("0", "0.000000000000000000e+00 ", "1", "1.000000000000000000e+00 ").Replace("1011\n1001\n1101"),
		"strings":           "const maze = ['#S##', '#  #', '##G#'];",
		"a course":          "char m[3][4] = {{'1','e','1','1'},{'1','0','0','1'},{'1','1','x','1'}};",
		"SWEA":              "1\n1211\n1001\n1131",
		"Programmers":       `["XSXX","XOLX","XXEX"]`,
		"Moving AI":         "type octile\nheight 3\nwidth 4\nmap\n@.TO\nWSG@\n@@.@",
		"A to B":            "#A##\n#  #\n##B#",
		"finish":            "#S##\n#..#\n##F#",
		"a player":          "#P##\n#..#\n##E#",
		"a rat":             "#r##\n#..#\n##e#",
		"a mouse":           "1m11\n1001\n11e1",
		"O to X":            `[["#","O","#","#"],["#"," "," ","#"],["#","#","X","#"]]`,
		"Pac-Man":           "%P%%\n%  %\n%%.%",
		"walls of X":        "XSXX\nX  X\nXXGX",
		"walls of stars":    "*S**\n*  *\n**T*",
		"walls of 1":        "1S11\n1  1\n11G1",
		"walls of 8":        "8S88\n8  8\n88G8",
		"walls of 2 on 0":   "2 0 2 2\n2 0 0 2\n2 2 0 2",
		"walls of -1":       "-1 1 -1 -1\n-1 0 0 -1\n-1 -1 2 -1",
		"a floor of dashes": "#S##\n#--#\n##G#",
		"a drawn route":     "#S##\n#**#\n##G#",
		"spaced, blank":     "# S # #\n#     #\n# # G #",
		"Excel's sep":       "sep=;\r\n1;0;1;1\r\n1;0;0;1\r\n1;1;0;1\r\n",
		"from cell B2":      ",,,,\n,1,,1,1\n,1,,,1\n,1,1,,1",
		"column numbers":    "0,1,2,3\n1,0,1,1\n1,0,0,1\n1,1,0,1",
		"pandas' CSV":       ",0,1,2,3\n0,1,0,1,1\n1,1,0,0,1\n2,1,1,0,1",
		"pandas' print":     "   0  1  2  3\n0  1  0  1  1\n1  1  0  0  1\n2  1  1  0  1",
		"rulers":            "  1234\n1 #S##\n2 #..#\n3 ##G#",
		"booleans":          "[[True, False, True, True], [True, False, False, True], [True, True, False, True]]",
		"tuples":            "m = [(1, 0, 1, 1), (1, 0, 0, 1), (1, 1, 0, 1)]",
		"LeetCode 1926":     `maze = [["+",".","+","+"],["+",".",".","+"],["+","+",".","+"]], entrance = [0,1]`,
		"JSON":              `{"name": "mine", "grid": [[1,0,1,1],[1,0,0,1],[1,1,0,1]], "start": [0, 1], "end": [2, 2]}`,
		"a whole program":   "int main() {\n  int d[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};\n  int m[3][4] = {{1,0,1,1},{1,0,0,1},{1,1,0,1}};\n  puts(\"a long line of text, which is no maze\");\n}",
		"printed rows":      "[1, 0, 1, 1]\n[1, 0, 0, 1]\n[1, 1, 0, 1]",
		"appended rows":     "dx = [0,1,0,-1]\nm = []\nm.append([1,0,1,1])\nm.append([1,0,0,1])\nm.append([1,1,0,1])",
		"from a phone":      "⬛\ufe0f⬜\ufe0f⬛⬛\n⬛⬜⬜⬛\n⬛⬛⬜⬛",
		"empty rows":        ",,,,\n,0,1,2,3\n0,1,0,1,1\n,,,,\n1,1,0,0,1\n2,1,1,0,1\n# my note\n,,,,",
		"comments":          "// from class\n#S##\n#..#\n##G#\n# the end of it",
		"named ends":        "start: 0 1\n1011\n1001\n1101\nend: (2, 2)",
		"ends below":        "3 4\n1011\n1001\n1101\n0 1 2 2",
		"a third number":    "3 4 7\n#S##\n#..#\n##G#",
		"from a judge":      "예제 입력 1 복사\n#S##\n#..#\n##G#\n예제 출력 1 복사\n4",
	} {
		if got := describe(mustRead(t, input)); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestMicromouse(t *testing.T) {
	for input, want := range map[string]string{
		"o---o---o\n| G     |\no---o   o\n| S     |\no---o---o": "#####/#...#/###.#/#...#/##### 1,0 0,0",
		"+--+--+--+\n|        |\n+--+--+--+":                    "#######/#.....#/####### 0,0 0,1",
		"+--+--+--+\n         |\n+--+--+  +":                    "#######/......#/#####.# 0,0 0,2",
		"+--+  +\n|     |\n+  +  +\n|      \n+--+--+":           "###.#/#...#/#.#.#/#..../##### 0,1 1,1",
		"+---+---+\n|        \n+---+---+":                       "#####/#..../##### 0,0 0,0 0,1",
		"+--+--+\n|\n+--+--+":                                   "#####/#..../##### 0,0 0,0 0,1",
		"+--+\n\n+--+":                                          "###/.../### 0,0 0,0",
		"+---+---+\n| B * * |\n+---+ * +\n| A * * |\n+---+---+": "#####/#...#/###.#/#...#/##### 1,0 0,0",
		// mms looks only at the middle of each side.
		"+---+---+\n|       |\n+ x +- -+\n|   !   |\n+---+---+":                                            "#####/#...#/###.#/#.#.#/##### 1,0 0,0 0,1 1,0 1,1",
		"*===*===*\nI       I\n*===*   *\nI       I\n*===*===*":                                            "#####/#...#/###.#/#...#/##### 1,0 0,0 0,1 1,0 1,1",
		"┌───┬───┐\n│ G     │\n├───┤   │\n│ S     │\n└───┴───┘":                                            "#####/#...#/###.#/#...#/##### 1,0 0,0",
		"  cell  ,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(2, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,1\n\"(2, 2)\",0,1,1,0": "#####/#...#/###.#/#...#/##### 1,1 0,0",
		"char w[] = {0x0D, 0x0D, 0x06, 0x03};":                                                             "#####/#...#/###.#/#...#/##### 1,0 0,0 0,1 1,0 1,1",
		"14 10 9 12 9 5 7 6 3":                                                                             "#######/#.....#/#.###.#/#.#...#/#.#.###/#.#...#/####### 2,0 1,1",
	} {
		if got := describe(mustRead(t, input)); got != want {
			t.Errorf("got %s, want %s from\n%s", got, want, input)
		}
	}
}

func TestBadInputNamesTheLine(t *testing.T) {
	const corridor = "0 0 1 0 1 1\n1 0 1 0 1 0\n2 0 1 0 1 0\n3 0 1 0 1 0\n4 0 1 0 1 0\n"
	for input, want := range map[string]string{
		"\n###\n#.#\n##":  "Line 4: this row has 2 cells, but the rows above have 3",
		"####\n#  #\n# #": "Line 3: this row has 3 cells, but the rows above have 4; if it ends in open tiles",
		"#.#\n#?#":        `Line 2: unknown symbol "?" in column 2`,
		"a = [[1,0,1],[0,0,1]]\nb = [[0,0,1],[1,0,1]]": "Line 2: this is a second array",
		"2 3\n5 5\n0 0\n#..\n..#":                      "Line 2: these coordinates name a tile that is wall, or outside",
		"[1,0,1,1]\n[1,0,1]\n[1,1,0,1]":                "Line 2: this row has 3 cells",
		"0x0E 0x0B\n0x0E":                              "Line 2: wall bits must fill a square",
		"0x0D 0x0D\n0x0E 0x03":                         "Line 2: the cell 1 0 and its neighbour disagree",
		"cell,E,W,N,S\n\"(0, 1)\",0,0,0,0":             "Line 2: write a cell as (row, column) from 1",
		"10 20\n30 40\n50 60":                          `Line 1: unknown symbol "10"`,
		"S.\n.S":                                       "Line 2: this is a second start; the first S is in line 1",
		"##\n##":                                       "Line 1: every tile is wall",
		"3 4\n1011\n1011":                              "Line 1: the size line says 3 rows of 4, but 2 rows of 4 follow",
		"3 4\n1011\n101\n1011":                         "Line 3: this row has 3 cells, but the width is given as 4",
		"3 4\n1011\n1011\n101":                         "Line 4: this row has 3 cells, but the width is given as 4",
		"101\n1111\n1111":                              "Line 2: this row has 4 cells, but the rows above have 3",
		"1,0,1\n1,10,1":                                `Line 2: unknown symbol "10" in column 2`,
		"1,0,1\n1,,1":                                  `Line 2: unknown symbol " " in column 2`,
		"m = [\n[1,0],\n[1]]":                          "Line 3: this row has 1 cell, but",
		"3 3\n0 0 0\n1 1 1\n1 0 1\n1 1 1":              "Line 2: the start must be an open tile",
		"type octile\nheight 3\nwidth 2\nmap\n..\n..":  "Line 6: the height is given as 3, but the map has 2 rows",
		"type octile\nheight 1\nwidth 2\nmap\n.#":      `Line 5: unknown symbol "#" in column 2; a Moving AI`,
		"type octile\nmap\n..":                         "Line 2: a Moving AI map starts with",
		corridor + "5 0 1 1 1 1":                       "Line 6: the cell 5 0 and its neighbour disagree",
		corridor + "4 0 1 0 1 0":                       "Line 6: the cell 4 0 is listed twice",
		corridor + "6 0 1 1 1 0":                       "Line 6: the maze is 7×1, but the list ends after 6 cells",
		corridor + "5 0 1 1":                           "Line 6: write a cell as X Y N E S W",
		" \n":                                          "Line 1: there is no maze",
		"o---o\n|   |":                                 "Line 2: the maze stops here",
		"o---o\no---o":                                 "Line 2: a row of cells should be here",
		"o---o\n|  |\no---o":                           `Line 2: "|" in column 4 is inside a cell`,
		"o---o\n|   |\n|   |\no---o":                   "Line 3: a row of posts",
		strings.Repeat(".", MaxSide+1):                 "Line 1: a maze may have at most 4097 columns",
		strings.Repeat(".\n", MaxSide+1) + ".":         "Line 4098: a maze may have at most 4097 rows",
	} {
		if _, problem := Read(input, Hints{}); problem == nil || !strings.HasPrefix(problem.Message().English(), want) {
			t.Errorf("got %v, want %s", problem, want)
		}
	}
}

func TestJudgesAndTheirDigits(t *testing.T) {
	for _, c := range []struct{ name, input, wall, want, says string }{
		{"BOJ 2178", "3 4\n1011\n1010\n1111", "", ".#../.#.#/.... 0,0 2,3", "Wall: 0."},
		{"BOJ 2206", "3 4\n0100\n1110\n1000", "", ".#../###./#... 0,0 2,3", "Wall: 1."},
		{"width first", "4 2\n1 1 0 1\n0 1 1 1", "", "..#./#... 0,0 1,3", "4×2"},
		{"one number", "2\n10\n11", "", ".#/.. 0,0 1,1", "2×2"},
		{"SWEA with its counts", "1\n3\n121\n101\n131", "", "#.#/#.#/#.# 0,1 2,1", "from 2 to 3"},
		{"BOJ 14503", "3 4\n1 2 1\n1 1 1 1\n1 0 0 1\n1 1 1 1", "", "####/#..#/#### 1,2 1,1", "Wall: 1."},
		{"a gap that is no door", "4 5\n10111\n11101\n10111\n11111", "", ".#.../...#./.#.../..... 0,0 3,4", "Wall: 0."},
		{"BOJ 14940", "3 3\n2 1 1\n0 0 1\n1 1 1", "0", ".../##./... 2,2 0,0", "no start"},
		{"BOJ 7576", "4 2\n0 -1 0 0\n0 0 0 1", "", ".#../.... 1,3 0,0", "Wall: -1."},
		{"a frame", "44444\n42114\n40014\n43114\n44444", "0", "#####/#...#/###.#/#...#/##### 1,1 3,1", "Wall: 04."},
		{"ends that fit one way", "3 4\n3 4\n1 1\n0100\n1110\n1000", "", ".#../###./#... 2,3 0,0", "Wall: 1."},
		{"LeetCode 490", "maze = [[0,0,1],[0,0,0]], start = [1,2], destination = [0,0]", "", "..#/... 1,2 0,0", "Wall: 1."},
		{"an exit's space trimmed", "####\n#\n# ##", "", "####/#.../#.## 1,1 2,1", ""},
		{"a blank row", `["S #", "   ", "# G"]`, "", "..#/.../#.. 0,0 2,2", ""},
		{"a row of spaces", "S # \n    \n  #G", "", "..#./..../..#. 0,0 2,3", ""},
		{"cells from Excel", "S\t\t\t\n\t\t1\t\n\t\t\t\n\t1\t\tG", "", "..../..#./..../.#.. 0,0 3,3", ""},
		{"a double-spaced field", "S # \n\n  # \n\n  #G", "", "..#./..#./..#. 0,0 2,3", ""},
		{"a legend against the border", "0 = wall, 1 = path\n111\n101\n111", "", ".../.#./... 0,0 2,2", "Wall: 0."},
		{"a legend in Korean", "# 0: 길, 1: 벽\nm = [[0,1,0],[0,0,0]]", "", ".#./... 0,0 1,2", "Wall: 1."},
		{"x and y that fit one way", "m = [[0,1,0,0],[0,0,0,0]]\ngoal = {x: 3, y: 0}", "", ".#../.... 0,0 0,3", "Wall: 1."},
		{"one gap", "11111\n10001\n10111", "", "#####/#...#/#.### 1,1 2,1", ""},
		{"told", "0011\n1001", "0", "##../.##. 0,2 1,3", "Wall: 0."},
		{"told, in other symbols", "▓░░\n▓▓░", "▓", "#../##. 0,1 1,2", "Wall: ▓."},
		{"told the other way round", "@..\n@@.", ".", ".##/..# 0,0 1,1", "Wall: .."},
		{"mms .num", "0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 1 1 1\n1 1 1 1 0 0", "", "#####/#...#/#.#.#/#.#.#/##### 1,0 0,0 0,1 1,0 1,1", "mms list"},
		{"six columns of digits", "0 0 1 1 1 1\n1 0 0 0 0 0", "1", "..####/#..... 0,0 1,5", "digits"},
	} {
		r, problem := Read(c.input, Hints{Wall: c.wall})
		if problem != nil {
			t.Errorf("%s: %s", c.name, problem.Message().English())
		} else if got := describe(r.Grid); got != c.want || !strings.Contains(r.Account.English(), c.says) {
			t.Errorf("%s: got %s (%s), want %s", c.name, got, r.Account.English(), c.want)
		}
	}
	if g := mustRead(t, "3 3\n1 1 1\n1 1 1\n1 0 1\n1 1 1"); g.Heading != Right {
		t.Errorf("the judge's heading 1 is east, not %d", g.Heading)
	}
}

func TestTwoReadingsAreAskedAbout(t *testing.T) {
	for _, c := range []struct {
		name, input string
		hints       Hints
		want        string // the option, and each value with the maze that it gives
	}{
		{name: "an open field", input: "[[0,0,0],[0,1,0],[0,0,0]]", want: "wall 1=.../.#./... 0,0 2,2 0=###/#.#/### 1,1 1,1"},
		{name: "one has no route", input: "[[0,1,1],[1,1,1],[1,0,0]]", want: "wall 1=.##/###/#.. 0,0 2,2 0=#../.../.## 0,1 2,0"},
		{name: "corners against border", input: "3 3\n111\n101\n111", want: "wall 1=###/#.#/### 1,1 1,1 0=.../.#./... 0,0 2,2"},
		{name: "two other symbols", input: "▓░░\n▓▓░", want: "wall ▓=#../##. 0,1 1,2 ░=.##/..# 0,0 1,1"},
		{name: "stars off the route", input: "#S.*\n#.G.\n*..#", want: "wall #=#.../#.../...# 0,1 1,2 #*=#..#/#.../#..# 0,1 1,2"},
		{name: "a route or a wall", input: "S**\n..G", want: "wall *=.##/... 0,0 1,2 #=.../... 0,0 1,2"},
		{name: "a lone digit", input: "0,9,1\n0,0,0", hints: Hints{Wall: "1"}, want: "reading marks=..#/... 0,0 0,1 tiles=..#/... 0,0 1,2"},
		{name: "three numbers", input: "0,1,2\n0,1,0\n0,0,0", hints: Hints{Wall: "1"}, want: "reading tiles=.#./.#./... 0,0 2,2 numbered=.#./... 0,0 1,2"},
		{name: "coordinates", input: "3 3\n1 1\n2 2\n...\n...\n...", want: "reading yx0=.../.../... 1,1 2,2 yx1=.../.../... 0,0 1,1"},
		{name: "an indented open side", input: "  #G\n S  ", want: "reading tiles=..#./.... 1,1 0,3 trimmed=.#./... 1,0 0,2"},
		{name: "an empty line in a field", input: "S # \n  # \n\n  #G", want: "reading tiles=..#./..#./..../..#. 0,0 3,3 trimmed=..#./..#./..#. 0,0 2,3"},
		{name: "empty cells all round", input: ",,,\nS,,1,G\n,,1,\n,,,", want: "reading tiles=..../..#./..#./.... 1,0 1,3 trimmed=..#./..#. 0,0 0,3"},
		{name: "an empty last column", input: "S\t1\tG\t\n\t1\t\t", want: "reading tiles=.#../.#.. 0,0 0,2 trimmed=.#./.#. 0,0 0,2"},
		{name: "a winding road of 1", input: "10111\n10101\n11101", want: "wall 1=#.###/#.#.#/###.# 0,1 2,3 0=.#.../.#.#./...#. 0,0 2,4"},
		{name: "x and y", input: "m = [[0,0,0],[1,1,0],[0,0,0]]\nstart = {x: 0, y: 0}\ngoal = {x: 0, y: 2}", want: "reading yx0=.../##./... 0,0 0,2 xy0=.../##./... 0,0 2,0"},
		{name: "x and y in a comment", input: "m = [[0,0,0],[1,1,0],[0,0,0]]\ngoal = (0, 2)  # (x, y)", want: "reading yx0=.../##./... 0,0 0,2 xy0=.../##./... 0,0 2,0"},
		{
			name: "an mms map of one symbol", input: "#########\n#       #\n#####   #\n#       #\n#########",
			want: "reading tiles=#########/#.......#/#####...#/#.......#/######### 1,1 3,7 cells=#####/#...#/###.#/#...#/##### 1,0 0,0 0,1 1,0 1,1",
		},
	} {
		_, problem := Read(c.input, c.hints)
		if problem == nil || problem.Question == nil {
			t.Errorf("%s: no question, but %v", c.name, problem)
			continue
		}
		got := problem.Question.Option
		for _, alternative := range problem.Question.Readings {
			hints := Hints{Wall: c.hints.Wall, Reading: alternative.Value}
			if problem.Question.Option == "wall" {
				hints = Hints{Wall: alternative.Value}
			}
			r, problem := Read(c.input, hints)
			if problem != nil {
				t.Fatalf("%s, %s: %s", c.name, alternative.Value, problem.Message().English())
			}
			got += " " + alternative.Value + "=" + describe(r.Grid)
			if shown := strings.Join(alternative.Preview, "\n") + "\n"; alternative.Preview != nil && shown != string(r.Grid.Picture(Plain, nil)) {
				t.Errorf("%s, %s: the preview is\n%s", c.name, alternative.Value, shown)
			}
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestGivenEndsDecideUnlessTheBorderDisagrees(t *testing.T) {
	r, problem := Read("000\n010\n000", Hints{Goal: []int{0, 2}})
	if problem != nil || r.Wall != "1" {
		t.Errorf("an open field: %v, %v", r, problem)
	}
	if _, problem := Read("111\n101\n111", Hints{Start: []int{0, 0}}); problem == nil || problem.Question == nil {
		t.Errorf("a start on the border of ones: %v", problem)
	}
}

func TestTitlesAreNoLinesOfAMaze(t *testing.T) {
	for _, line := range []string{"My maze", "MAZE", "Map", "test", "# Sample 2", "[백준] 2178 미로 탐색", "예제 입력 1 복사", "Type of maze", "Level,,,,", "int n = 5;"} {
		if IsLine(line) {
			t.Errorf("%q is taken for data", line)
		}
	}
	for _, line := range []string{
		"SOOOL", "SOOQL", "WWAWW", "#SEE#", "true,false,true", "벽길벽벽", "type octile", "height 3", "width 5", "cell,E,W,N,S",
		"maze = [", `maze = ["S.G"]`, "/* the maze", "start 1 1", "end: 3, 3", "// 1 is wall",
	} {
		if !IsLine(line) {
			t.Errorf("%q is taken for a title", line)
		}
	}
}

func TestASavedArrayKeepsItsEndsThroughEdits(t *testing.T) {
	g := mustRead(t, "....\n.G#.\n..S.")
	saved := string(g.Write("c"))
	comment, array, _ := strings.Cut(saved, "\n")
	for _, edited := range []string{
		"#include <stdio.h>\n#define N 9\n" + saved, array + comment, comment + " (row, column)\n" + array,
		"/* " + comment[3:] + " */\n" + array, strings.Replace(saved, " goal", "\n// GOAL", 1),
	} {
		if got := describe(mustRead(t, edited)); got != describe(g) {
			t.Errorf("got %s from\n%s", got, edited)
		}
	}
	r, _ := Read("\n"+strings.Replace(saved, "2,2", "1, 2", 1), Hints{})
	if !slices.Contains(r.Remarks, unfitNote.With(2)) || !r.Grid.IsGoal(g.Goals[0]) {
		t.Errorf("a start in a wall: %q", r.Remarks)
	}
}

func TestNoTextBreaksTheReader(t *testing.T) {
	pieces := strings.Split("0|1|2|3|0 1|2 2|1 1 1|#|.|S|G|x|e|X|■|é| |\t|,|\n|\n|\n|[|]|{|}|'|\"|/*|o---o|type a\n|height 1\n|width 1\n|map\n|0 0 1 1 1 1\n|0,1,2|0x0E |-1|*|A|(|=|+---+\n|start 0 0\n|// a |cell,E,W,N,S\n|#####\n|#   #\n", "|")
	for range 30 {
		proptest.Check(t, func(t *rapid.T) {
			input := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 14).Draw(t, "text"), "")
			if r, problem := Read(input, Hints{Wall: rapid.SampledFrom([]string{"", "", "0", "é"}).Draw(t, "wall")}); problem == nil && (!r.Grid.Open(r.Grid.Start) || !r.Grid.Open(r.Grid.Goals[0])) {
				t.Fatal("an end is in a wall")
			}
		})
		pieces = append(pieces[1:], pieces[0])
	}
}

func TestACleanTextNeedsNoBlanksAndNoXOrY(t *testing.T) {
	for input, reading := range map[string]string{
		"    \n S#G\n  # ": AsTiles,
		"S # \n    \n  #G": "",
		"m = [[0,0,0],[1,1,0],[0,0,0]]\ngoal = {x: 0, y: 2}": XFrom0,
	} {
		r, problem := Read(input, Hints{Reading: reading})
		if problem != nil {
			t.Fatal(problem.Message().English())
		}
		again, problem := Read(strings.TrimSpace(r.Clean), Hints{Wall: r.Wall, Reading: reading})
		if problem != nil || !again.Grid.Equal(r.Grid) {
			t.Errorf("%q is cleaned to %q: %v", input, r.Clean, problem)
		}
	}
}
