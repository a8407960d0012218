package table

import (
	"slices"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
)

// drawn is each brick's rotation 0, with a slash between its rows.
func drawn(table []rules.Rotations) string {
	var bricks []string
	for _, r := range table {
		least, most := r[0].Bounds()
		var rows []string
		for y := least.Y; y <= most.Y; y++ {
			row := ""
			for x := least.X; x <= most.X; x++ {
				row += map[bool]string{true: "#", false: "."}[r[0].Has(rules.Point{X: x, Y: y})]
			}
			rows = append(rows, row)
		}
		bricks = append(bricks, strings.Join(rows, "/"))
	}
	return strings.Join(bricks, " ")
}

const (
	sBrick = "{ {0,0,-1,0,0,-1,1,-1}, {0,0,0,1,-1,0,-1,-1}, {0,0,-1,0,0,-1,1,-1}, {0,0,0,1,-1,0,-1,-1} }"
	kicks  = "KICKS = [[(0,0),(-1,0),(-1,1),(0,-2),(-1,-2)], [(0,0),(1,0),(1,-1),(0,2),(1,2)]]\n"
)

func TestOneBrickAsPeoplePasteIt(t *testing.T) {
	flat := strings.NewReplacer("{", "", "}", "").Replace(sBrick)
	for name, c := range map[string]struct {
		input  string
		bricks int
	}{
		"one row of a table":    {sBrick + ",", 1},
		"rows without the rest": {sBrick + ",\r\n" + sBrick + ",\r\n", 2},
		"a whole program":       {"#define BW 10\nstruct Point {\n int x,y;\n};\nPoint Shape[][4][4]={\n" + sBrick + ", /* 2번\n 벽돌 */\n" + sBrick + " // 3\n};\nint board[12][22];\nint main() { gotoxy(1, 2); }", 2},
		"no inner braces":       {"int Shape[2][4][8] = {" + flat + "," + flat + "};", 2},
		"bare numbers":          {flat, 1},
		"numbers and spaces":    {strings.ReplaceAll(flat, ",", " "), 1},
		"two rotations":         {"SHAPES = {'S': [[(0,0),(-1,0),(0,-1),(1,-1)], [(0,0),(0,1),(-1,0),(-1,-1)]]}  # S", 1},
		"constructors":          {"Point[,,] s = new Point[1,2,4] {{{new Point(0,0), new Point(- 1,0), new Point(0,−1), new Point(1,-1)}, {new Point(0,0), new Point(0,1), new Point(-1,0), new Point(-1,-1)}}};", 1},
		"keys, y first":         {"s = [[{y:0,x:0},{y:0,x:-1},{y:-1,x:0},{y:-1,x:1}], [{y:0,x:0},{y:1,x:0},{y:0,x:-1},{y:-1,x:-1}]]", 1},
		"named arguments":       {"s = [[P(x=0,y=0),P(x=-1,y=0),P(x=0,y=-1),P(x=1,y=-1)], [P(x=0,y=0),P(x=0,y=1),P(x=-1,y=0),P(x=-1,y=-1)]]", 1},
		"coloured bitmaps":      {"[[[[0,0,0,0],[0,7,7,0],[7,7,0,0],[0,0,0,0]], [[0,0,0,0],[7,0,0,0],[7,7,0,0],[0,7,0,0]]]]", 1},
		"flat bitmaps":          {"{" + strings.Repeat("0,0,0,0,0,1,1,0,1,1,0,0,0,0,0,0, 0,0,0,0,1,0,0,0,1,1,0,0,0,1,0,0,", 2) + "}", 1},
		"masks":                 {"{{0x06C0, 0x08C4, 0x06C0, 0x08C4}}", 1},
		"masks in decimal":      {"{{1728, 2244}}", 1},
		"masks and unused room": {"{{0b0000_0110_1100_0000, 0x08C4, 0, 0}}", 1},
		"rows of bits":          {"{{{0,0x6,0xC,0}, {0,0b1000,0b1100,0b0100}}}", 1},
		"x, then y":             {"{{{{0,-1,0,1},{0,0,-1,-1}}, {{0,0,-1,-1},{0,1,0,-1}}}}", 1},
	} {
		want := []rules.Rotations{rules.Shape[2], rules.Shape[2]}[:c.bricks]
		if got, problem := Read(c.input, ""); problem != nil || !sameTiles(got.Table, want) {
			t.Errorf("%s: %v, %v", name, problem, got.Table)
		}
	}
}

var writtenTables = []struct{ name, input, want string }{
	{"matrices", `[[[1,1,1],[0,1,0]], [[0,2,2],[2,2,0]], [[6,6,6,6]], [[7,7],[7,7]], [[1,0],[1,0],[1,1]]]`, "###/.#. .##/##. #### ##/## #./#./##"},
	{"strings in a dictionary", `{'Z': ["##.", ".##"], 'O': ["##", "##"], 'I': ["#", "#", "#", "#"]}`, "##./.## ##/## #/#/#/#"},
	{"cells", `[[[1,5,9,13],[4,5,6,7]], [[4,5,9,10],[2,6,5,9]], [[1,2,5,6]]]`, "#/#/#/# ##./.## ##/##"},
	{"one rotation of cells", `[4, 5, 6, 9]`, "###/.#."},
	{"one rotation of points", `{0,0,1,0,0,1,1,1}`, "##/##"},
	{"points for each brick", `[[(0,0),(1,0),(0,1),(1,1)], [(0,0),(1,0),(2,0),(1,1)]]`, "##/## ###/.#."},
	{"without the pivot", `{{{1,0},{2,0},{-1,0}}, {{1,0},{0,1},{1,1}}}`, "#### ##/##"},
	{"zeros for blocks", "S = [['.....', '..00.', '.00..'], ['..0..', '..00.', '...0.']]\nO = [['.00..', '.00..']]\nc = (0,9,0)", ".##/##. ##/##"},
	{"strings of 0 and 1", `a = ["0000", "1111", "0000", "0000"]; b = ["010", "111"];`, "#### .#./###"},
	{"strings with spaces", `t = [[" X", "XXX"], ["XX ", " XX"]]`, ".#./### ##./.##"},
	{"strings of several lines", "T = \"\"\"\n  .#.\n  ###\n\"\"\"\nZ = `\n  ##.\n  .##`", ".#./### ##./.##"},
	{"strings of 16", `p[0].append(L"..X...X...X...X."); p[1].append(L".....XX..XX.....");`, "#/#/#/# ##/##"},
	{"a row a statement", "p[0] += \".X.\";\np[0] += \"XXX\";\np[1].append(L\"XX.\");\np[1].append(L\".XX\");", ".#./### ##./.##"},
	{"names for cells", "{{{_,T,_},{T,T,T}}, {{X,X,o},{o,X,X}}, {{null,Tile.RED},{null,Tile.RED},{Tile.RED,Tile.RED}}}", ".#./### ##./.## .#/.#/##"},
	{"a mark on the pivot", "{{{0,1,0},{1,2,1},{0,0,0}}}", ".#./###"},
	{"flat boxes of mixed sizes", "a = [0,1,0, 1,1,1, 0,0,0]; b = [1,1, 1,1]; c = [0,0,0,0, 1,1,1,1, 0,0,0,0, 0,0,0,0];", ".#./### ##/## ####"},
	{"flat boxes of 4×2", "{{1,1,1,1,0,0,0,0}, {1,1,1,0,1,0,0,0}, {0,1,1,0,0,1,1,0}, {1,0,0,0,1,1,1,0}, {0,0,0,0,1,1,1,1}}", "#### ###/#.. ##/## #../### ####"},
	{"flat cells in a box two wide", "int f[3][4] = {1,3,5,7, 2,4,5,7, 2,3,4,5};", "#/#/#/# #./##/.# ##/##"},
	{"cells of a board", "a = [[1, w+1, w * 2 + 1, 2], [w, w+1, w+2, 2*w+2]]\nb = [[0, 1, w, w+1]]\nc = [[0, 1, 2, 3]]", "##/#./#. ##/## ####"},
	{"cells round a pivot", "{{0,-1,1,10}, {0,1,-10,-11}, {0,1,10,11}}", "###/.#. ##./.## ##/##"},
	{"records", `{0: {shape: [[0]], tint: '0,0,0'}, T: {shape: [[1,1,1],[0,1,0]], tint: [200,0,200]}, O: {shape: [[1,1],[1,1]], at: {x: 4, y: 0}}}`, "###/.#. ##/##"},
	{"a record with kicks", `t = {cells: [[0,0],[1,0],[2,0],[1,1]], kicks: [[-1,0],[1,0],[0,-2],[0,1]]}`, "###/.#."},
	{"cases of a function", "function make(k) {\n if (k === 'T') { return [[1,1,1],[0,1,0]]; }\n else if (k === 'O') return [[2,2],[2,2]];\n}", "###/.#. ##/##"},
	{"a variable for each rotation", "i1 = [[1,1,1,1]]\ni2 = [[1],[1],[1],[1]]\no = [[1,1],[1,1]]", "#### ##/##"},
	{"a mask for each variable", "I = 0x0F00\nO = 0x0660\nT = 0x4E00", "#### ##/## .#./###"},
	{"variables in different forms", "I = [0x0F00, 0x2222]\nT = [[1,1,1],[0,1,0]]\nO = [(0,0),(1,0),(0,1),(1,1)]", "#### ###/.#. ##/##"},
	{"a smaller brick among the variables", "a = [[1,1,1,1]]\nb = [[1,1],[1,0]]\nc = [[1,1],[1,1]]", "#### ##/#. ##/##"},
	{"three points among the variables", "a = [(0,0),(1,0),(2,0),(3,0)]\nb = [(0,0),(1,0),(0,1)]", "#### ##/#."},
	{"a row for each rotation", "{" + strings.Repeat("{0x0F00,0x0660,0x06C0,0x0C60,0x0F00},{0x2222,0x0660,0x4620,0x2640,0x4444},", 2) + "}", "#### ##/## .##/##. ##./.## ####"},
	{"types and casts", "S a[] = {{(char *[]){(char []){0,1,1},(char []){1,1,0}}, 3}, {new int[][]{new int[]{1,1}, new int[]{1,1}}, 2}};", ".##/##. ##/##"},
	{"flat rotations of a square", "O(2, new boolean[][] {{true,true,true,true}, {true,true,true,true}}), I(4, new boolean[][] {{false,true,false, true,true,true, false,false,false}});", "##/## .#./###"},
	{"blanks left off", "a = [[1,1,1,1], [1,1,1,0,1], [0,1,1,0,1,1], [1,1,0,0,0,1,1]]", "#### ###/#.. .##/##. ##./.##"},
	{"short rows", "int a[2][3][3] = {{{1}, {1,1,1}}, {{0,1}, {1,1,1}}};", "#../### .#./###"},
	{"lists that only happen to fit", "i = [[[1,1,1,1]], [[1],[1],[1],[1]]]\no = [[1,1],[1,1]]\nt = [[1,1,1],[0,1,0]]\norder = [[0,1,2,3],[3,2,1,0]]\nprint('#  #', 2); open('a', 'r'); fill((0,0,0)); at = [[1,2],[1,2],[2,2]]", "#### ##/## ###/.#."},
	{"sizes that are computed", "a = new int[,]{{1,1},{1,1}}; b = new int[,]{{1,1,1,1}}; c = new int[a.Size(0), a.Size(1)];", "##/## ####"},
	{"names that bear x,y out", "J = [(0,0),(0,1),(1,1),(2,1)]\nS = [(1,0),(2,0),(0,1),(1,1)]\nscreen.move(y, x)", "#../### .##/##."},
	{"a struct for each rotation", "a = (Turn){{{0,0},{1,0},{2,0},{3,0}}};\nb = (Turn){{{0,0},{0,1},{0,2},{0,3}}};\nc = (Turn){{{0,0},{1,0},{0,1},{1,1}}};", "#### ##/##"},
	{"indices, and a mirrored rotation by mistake", "s[0].at[0] = {0,0,1,0,1,1,2,1};\ns[0].at[1] = {0,0,0,1,1,1,1,2};\ns[1].at[0] = {1,0,2,0,0,1,1,1};", "##./.## .##/##."},
	{"a terminal's colours", "a = [[\x1b[36m1\x1b[0m,1,1],[0,1,0]]", "###/.#."},
	{"a program round it", "W = 800 // 2\nx = (W // 2, 3)\n" + kicks + "BOARD = [[0,0,0,0],[0,0,0,0]]\nORDER = [0,1,2,3]\nS = [[[1,1,1],[0,1,0]], [[1,1],[1,1]], [[1,1,1,1]]]\nprint('####')\ncolor(1,1,1,1)", "###/.#. ##/## ####"},
}

func TestTablesAsProgramsWriteThem(t *testing.T) {
	for _, c := range writtenTables {
		got, problem := Read(c.input, "")
		if problem != nil {
			t.Errorf("%s: %s", c.name, problem.Message().English())
		} else if drawn(got.Table) != c.want {
			t.Errorf("%s: read %s, not %s", c.name, drawn(got.Table), c.want)
		}
	}
}

func TestTwoReadingsAreAskedAbout(t *testing.T) {
	for input, want := range map[string]map[string]string{
		"[0, 1, 2, 3]": {"4-wide": "####", "2-wide": "##/##", "3-wide": "###/#.."},
		"a = [[[1,1,1,1]], [[1,1],[1,1]]]\nb = [[[1,1,1],[0,1,0]], [[1,1,0],[0,1,1]]]": {
			"line-1": "#### ##/##", "line-2": "###/.#. ##./.##", "all": "#### ##/## ###/.#. ##./.##"},
		"a = [(0,0),(1,0),(2,0),(3,0)]\nways = [(0,1),(1,0),(0,-1),(-1,0)]":             {"variables": "####", "all": "#### .#./#.#/.#."},
		"{{{0,0},{0,0},{0,0},{0,0}}, {{0,-1},{0,0},{0,1},{0,2}}}":                       {"no-dot": "#/#/#/#", "dot": "# #/#/#/#"},
		"L = [(0,2),(1,0),(1,1),(1,2)]\nS = [(0,1),(0,2),(1,0),(1,1)]":                  {"points": ".#/.#/## .#/##/#.", "yx": "..#/### .##/##.", "y-up": "##/.#/.# #./##/.#"},
		"{ {{-1,1},{-1,0},{0,0},{1,0}}, // J\n {{-1,1},{0,1},{0,0},{1,0}} // Z\n}":      {"points": "###/#.. .##/##.", "yx": "##/#./#. .#/##/#.", "y-up": "#../### ##./.##"},
		"class JBlock { Cell[] cells = {new(0,0), new(1,0), new(1,1), new(1,2)}; }":     {"points": "##/.#/.#", "yx": "#../###", "y-up": ".#/.#/##"},
		"# (row, col)\nbricks = [[(0,0),(0,1),(0,2),(1,0)], [(0,0),(0,1),(0,2),(0,3)]]": {"points": "##/#./#. #/#/#/#", "yx": "###/#.. ####", "y-up": "#./#./## #/#/#/#"},
		"a = [[1,1,1],[0,1,0]]\nb = [[1,1],[1,1]]\nc = [[0,0],[0,1]]":                   {"variables": "###/.#. ##/##", "all": "###/.#. ##/## #"},
		"{0x0F00, 0x2222, 0x06C0, 0x0C60}":                                              {"by-shape": "#### .##/##. ##./.##", "in-fours": "####"},
	} {
		_, problem := Read(input, "")
		if problem == nil || problem.Question == nil || len(problem.Question.Readings) != len(want) {
			t.Errorf("%s: %+v", input, problem)
			continue
		}
		for _, answer := range problem.Question.Readings {
			_, isKnown := CheckAnswers(answer.Value)
			got, problem := Read(input, answer.Value)
			if !isKnown || problem != nil || drawn(got.Table) != want[answer.Value] || !strings.Contains(strings.Join(answer.Preview, ""), "#") {
				t.Errorf("%s as %s: %s, %v", input, answer.Value, drawn(got.Table), problem)
			}
		}
	}
}

func TestAReadingSaysHowItWentAndWhatItSkipped(t *testing.T) {
	for _, c := range []struct {
		input, remarks string
		skipped        []int
		bare           bool
	}{
		{input: "Point Shape[][4][4] = {\n" + sBrick + "};\n", bare: true},
		{input: "{" + sBrick + "} // mine"},
		{input: "me = kim; a = {" + sBrick + "}"},
		{
			input:   "int a[2][4] = {{0,2,4,6}, {0,2,3,4}};",
			bare:    true,
			remarks: "A rotation was read as cell numbers in a box 2 wide. " + turnedHere.English(),
		},
		{
			input:   kicks + "\nS =\n [0x06C0, 0x08C4]\nrun()",
			skipped: []int{1, 5},
			remarks: "A rotation was read as a mask of 16 bits, from the highest.",
		},
		{
			input:   "{at: " + sBrick + ", by: 'kim'}",
			remarks: `Values that give no block were skipped. The first is "'kim'" in line 1.`,
		},
	} {
		got, problem := Read(c.input, "")
		var remarks []string
		for _, remark := range got.Remarks {
			remarks = append(remarks, remark.English())
		}
		if problem != nil || strings.Join(remarks, " ") != c.remarks || !slices.Equal(got.Skipped, c.skipped) || got.Bare != c.bare {
			t.Errorf("%s: %v, %q, %v, %v", c.input, problem, remarks, got.Skipped, got.Bare)
		}
	}
}

func TestAWrongTableNamesTheBrickAndRotation(t *testing.T) {
	second := func(old, with string) string {
		return "{" + sBrick + ",\n" + strings.Replace(sBrick, old, with, 1) + "}"
	}
	for input, want := range map[string]string{
		second("0,1,-1,0,-1,-1", "0,1,-1,0,-1"):     "Line 2: brick 1, rotation 1: it has 7 numbers, but needs 8",
		second("0,1,-1,0,-1,-1", "0,1,-1,0"):        "Line 2: brick 1, rotation 1: it has 6 numbers, but needs 8",
		second("0,1,-1,0,-1,-1", "0"):               "Line 2: brick 1, rotation 1: it has 3 numbers, but needs 8",
		second("0,1,-1,0,-1,-1", "0,l,-1,0,-1,-1"):  `Line 2: brick 1, rotation 1: "l" is not a whole number`,
		second("0,1,-1,0,-1,-1", "0,11,-1,0,-1,-1"): "Line 2: brick 1, rotation 1: a block lies more than 4 tiles",
		second("1,-1}", "3,-1}"):                    "Line 2: brick 1, rotation 0: its blocks do not fit",
		second(", {0,0,0,1,-1,0,-1,-1} }", "}"):     "Line 2: brick 1, rotation 3: it is missing",
		second("} }", "}, {0,0,0,1,0,2,0,3} }"):     "Line 2: brick 1, rotation 4: a brick has at most four",
		second("", "")[:140]:                        "Line 2: brick 1, rotation 1: the text ends here",
		"{" + strings.Repeat(sBrick+",", 25) + "}":  "Line 1: the table has more than the limit of 24",

		"{{{0,0,1,0,1,0,1}}}":                                                "Line 1: brick 0, rotation 0: it has 7 numbers, but needs 8",
		"[[[1,1,1,0,1,1,0,0,0,0,0,0,0,0,0,0]]]":                              "Line 1: brick 0, rotation 0: its bitmap has 5 blocks",
		"[[[1,1,1],[0,1,0]],\n[[1,1,1],[1,1,0]]]":                            "Line 2: brick 1, rotation 0: its bitmap has 5 blocks",
		"a = [[1,1,1],[0,1,0]]\nb = [[1,1,1],[1,1,0]]":                       "Line 2: brick 1, rotation 0: its bitmap has 5 blocks",
		"a = [[1,1,1],[0,1,0]]\nb = [[0,1,1],\n[1,0]]":                       "Line 3: brick 1, rotation 0: this row has 2 cells, but another has 3",
		"a = [[1,1,1],[0,1,0]]\nb = [[1,1,O],[0,1,1]]":                       `Line 2: brick 1, rotation 0: "O" is not a whole number`,
		"a = [0x0F00, 0x2222]\nb = [0x06C0, 0x08G4]":                         `Line 2: brick 1, rotation 1: "0x08G4" is not a whole number`,
		"a = [(0,0),(1,0),(2,0),(3,0)]\nb = [(0,0),(1,0),(2,0),(1,)]":        "Line 2: brick 1, rotation 0: it has 7 numbers",
		`["....XXXX........",` + "\n" + `".XX..XX........"]`:                 "Line 2: brick 1, rotation 0: its picture has 15 cells, but needs 16",
		"order = [0, 1, 2, 3]\nbricks = [17, 93, 4711, 70001, 80001, 90001]": "Line 2: ",

		strings.Repeat("{", 1e5):                          "Line 1: brackets are nested",
		"left = {{0,-1},{1,0}};\nright = {{0,1},{-1,0}};": "there is no table here",
		"x = 0;\nif (a < b && c < d) draw(a, b, c, d);":   "there is no table here",
		"say(2, 46, name);\nsay(2, 44, name);":            "there is no table here",
		"hello":                                           "there is no table here",
		"\n":                                              "the text is empty",
	} {
		if got, problem := Read(input, ""); problem == nil || !strings.HasPrefix(problem.Message().English(), want) {
			t.Errorf("%.200q: got %s, %v, want %s", input, drawn(got.Table), problem, want)
		}
	}
}

func TestDataIsToldFromProse(t *testing.T) {
	for _, line := range []string{
		"Point Shape[][4][4] = {", "};", "const shapes = [", "SHAPES =", "0,0,1,0,2,0,-1,0", "S brick 0 0 l 0 0 1 1 1", "stick = [(-1, 0), (0, 0), (1, O), (2, 0)]",
		"bar = 0x0F00", `piece.append("..X.");`, "rod = [[True, True], [True, True]]", "/* my bricks", `"""Tetris game`, "new Brick(", "4, 5",
	} {
		if !IsData(line) {
			t.Errorf("%q is data", line)
		}
	}
	for _, line := range []string{
		"Tetris 2 shapes", "# 테트리스 벽돌 7개", "Shape[7][4][4] is the table:", "The pivot is (0, 0), and y = 1 lies below it.", "=====",
		"See [my post](https://example.org/2024/01/02) (it's short).", "1) The table", "표는 아래와 같습니다;",
	} {
		if IsData(line) {
			t.Errorf("%q is prose", line)
		}
	}
}
