package table

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/stepgrid/stepgrid/engine/internal/proptest"
	"github.com/stepgrid/stepgrid/engine/internal/rules/tetris"
)

func sameTiles(a, b []tetris.Rotations) bool {
	for i := 0; i < 4*len(a) && len(a) == len(b); i++ {
		if !a[i/4][i%4].Covers(b[i/4][i%4]) {
			return false
		}
	}
	return len(a) == len(b)
}

func TestThePostsSizesAndWobble(t *testing.T) {
	for repr, size := range []int{896, 448, 224, 112, 924, 672, 1792, 224} {
		stored := Store(tetris.Shape, Repr(repr))
		if len(stored.Bytes) != size {
			t.Errorf("%s takes %d bytes, not %d", ReprNames[repr], len(stored.Bytes), size)
		}
		decoded := stored.Decode()
		for brick := range decoded {
			wobbles := !sameTiles(decoded[brick:brick+1], tetris.Shape[brick:brick+1])
			if wobbles != (Repr(repr) == Computed && brick <= 3) {
				t.Errorf("%s: brick %d wobbles: %v", ReprNames[repr], brick, wobbles)
			}
		}
	}
}

// odd has a small brick, a pivot outside its brick, and offsets that need another origin in a bitmap.
var odd = mustRead(`[[(0,0),(1,0),(1,0),(1,0)], [(1,1),(2,1),(3,1),(3,2)]]`)

func mustRead(input string) []tetris.Rotations {
	table, problem := Read(input)
	if problem != nil {
		panic(problem.Message().English())
	}
	return table
}

// Each program prints every block of every table, after its size where the language has sizeof.
func TestTheSourceCompilesAndGivesTheSameBricks(t *testing.T) {
	names := regexp.MustCompile(`\b(Shape|SHAPE|Count|COUNT|Point|GetBlock|get_block|Bricks)\b`)
	for language, l := range []struct{ tool, run, start, loop, end string }{
		C: {"gcc", "gcc -std=c99 -Wall -Wextra -pedantic -Werror main.c && ./a.out", "#include <stdio.h>\nint main(void) {\n",
			`printf("%d\n", (int)sizeof Shape); for (int i = 0; i < N; i++) { Point p = GetBlock(i/16, i/4%4, i%4); printf("%d %d\n", p.x, p.y); }`, "}"},
		CSharp: {"mcs", "mcs main.cs && mono main.exe", "class Program { static void Main() {\n",
			`for (int i = 0; i < N; i++) { var p = Bricks.GetBlock(i/16, i/4%4, i%4); System.Console.WriteLine(p.Item1 + " " + p.Item2); }`, "}}"},
		Go: {"go", "go run main.go 2>&1", "func main() {\n",
			`for i := 0; i < N; i++ { x, y := GetBlock(i/16, i/4%4, i%4); println(x, y) }`, "}"},
		Python: {"python3", "python3 main.py", "", `for i in range(N): print(*get_block(i//16, i//4%4, i%4))`, ""},
	} {
		t.Run(Languages[language].Name, func(t *testing.T) {
			if _, err := exec.LookPath(l.tool); err != nil {
				t.Skip(l.tool, "is not installed")
			}
			var tables, loops, want strings.Builder
			for i := range 2 * len(ReprNames) {
				stored := Store([][]tetris.Rotations{tetris.Shape, odd}[i%2], Repr(i/2))
				source, loop := stored.Source(Language(language)), strings.Replace(l.loop, "N", fmt.Sprint(16*stored.Bricks), 1)
				if i > 0 {
					source = strings.TrimPrefix(source, "package main")
				}
				tables.WriteString(names.ReplaceAllString(source, fmt.Sprint("${1}", i)))
				loops.WriteString(names.ReplaceAllString(loop, fmt.Sprint("${1}", i)) + "\n")
				if Language(language) == C {
					fmt.Fprintln(&want, len(stored.Bytes))
				}
				for _, rotations := range stored.Decode() {
					for j := range 16 {
						fmt.Fprintln(&want, rotations[j/4][j%4].X, rotations[j/4][j%4].Y)
					}
				}
			}
			run := exec.Command("sh", "-c", l.run)
			run.Dir = t.TempDir()
			program := tables.String() + l.start + loops.String() + l.end + "\n"
			if err := os.WriteFile(filepath.Join(run.Dir, "main."+Languages[language].Ending), []byte(program), 0o600); err != nil {
				t.Fatal(err)
			}
			if out, err := run.CombinedOutput(); err != nil || string(out) != want.String() {
				t.Fatalf("%v\n%.2000s", err, out)
			}
		})
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	for repr, name := range ReprNames {
		stored := Store(tetris.Shape, Repr(repr))
		want := stored.Decode()
		if Repr(repr) == Computed {
			want[1] = tetris.Shape[1] // a square with one shape is read as not turning
		}
		for language, l := range Languages {
			if got, problem := Read(stored.Source(Language(language))); problem != nil || !sameTiles(got, want) {
				t.Errorf("%s in %s: %v, %v", name, l.Name, problem, got)
			}
		}
	}
}

func TestAnyTableSurvivesALinkAndTheEditor(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		table := make([]tetris.Rotations, rapid.IntRange(1, tetris.MostBricks).Draw(t, "bricks"))
		least := rapid.IntRange(-Reach, 1).Draw(t, "least")
		for i := range 16 * len(table) {
			table[i/16][i/4%4][i%4] = tetris.Point{X: rapid.IntRange(least, least+3).Draw(t, "x"), Y: rapid.IntRange(least, least+3).Draw(t, "y")}
		}
		for _, written := range []string{Compact(table), Store(table, Int).Declaration(C)} {
			if got, problem := Read(written); problem != nil || !reflect.DeepEqual(got, table) {
				t.Fatalf("%s reads as %v, %v", written, got, problem)
			}
		}
	})
}

const sBrick = "{ {0,0,-1,0,0,-1,1,-1}, {0,0,0,1,-1,0,-1,-1}, {0,0,-1,0,0,-1,1,-1}, {0,0,0,1,-1,0,-1,-1} }"

func TestTablesAsPeoplePasteThem(t *testing.T) {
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
		"a title and a fence":   {"Tetris 2 shapes\n```c\n{" + sBrick + "}\n```\n", 1},
		"two rotations":         {"SHAPES = {'S': [[(0,0),(-1,0),(0,-1),(1,-1)], [(0,0),(0,1),(-1,0),(-1,-1)]]}  # S", 1},
		"constructors":          {"Point[,,] s = new Point[1,2,4] {{{new Point(0,0), new Point(- 1,0), new Point(0,−1), new Point(1,-1)}, {new Point(0,0), new Point(0,1), new Point(-1,0), new Point(-1,-1)}}};", 1},
		"coloured bitmaps":      {"[[[[0,0,0,0],[0,7,7,0],[7,7,0,0],[0,0,0,0]], [[0,0,0,0],[7,0,0,0],[7,7,0,0],[0,7,0,0]]]]", 1},
		"flat bitmaps":          {"{" + strings.Repeat("0,0,0,0,0,1,1,0,1,1,0,0,0,0,0,0, 0,0,0,0,1,0,0,0,1,1,0,0,0,1,0,0,", 2) + "}", 1},
		"masks":                 {"{{0x06C0, 0x08C4, 0x06C0, 0x08C4}}", 1},
	} {
		want := []tetris.Rotations{tetris.Shape[2], tetris.Shape[2]}[:c.bricks]
		if got, problem := Read(c.input); problem != nil || !sameTiles(got, want) {
			t.Errorf("%s: %v, %v", name, problem, got)
		}
	}
}

func TestAWrongTableNamesTheBrickAndRotation(t *testing.T) {
	second := func(old, with string) string {
		return "{" + sBrick + ",\n" + strings.Replace(sBrick, old, with, 1) + "}"
	}
	for input, want := range map[string]string{
		second("0,1,-1,0,-1,-1", "0,1,-1,0,-1"):     "Line 2: brick 1, rotation 1: it has 7 numbers, but needs 8",
		second("0,1,-1,0,-1,-1", "0,l,-1,0,-1,-1"):  `Line 2: brick 1, rotation 1: "l" is not a whole number`,
		second("0,1,-1,0,-1,-1", "0,11,-1,0,-1,-1"): "Line 2: brick 1, rotation 1: a block lies more than 4 tiles",
		second("1,-1}", "3,-1}"):                    "Line 2: brick 1, rotation 0: its blocks do not fit",
		second(", {0,0,0,1,-1,0,-1,-1} }", "}"):     "Line 2: brick 1, rotation 3: it has 0 numbers",
		second("} }", "}, {0,0,0,1,0,2,0,3} }"):     "Line 2: brick 1, rotation 4: a brick has at most four",
		second("", "")[:140]:                        "Line 2: brick 1, rotation 1: the text ends here",
		"{0,0,1,0,2,0,-1,0, 0,0,0,1,0,-1,0,-2}":     "Line 1: brick 0, rotation 2: it has 0 numbers",
		"[[[1,1,1,0,1,1,0,0,0,0,0,0,0,0,0,0]]]":     "Line 1: brick 0, rotation 0: its bitmap has 5 blocks",
		"{" + strings.Repeat(sBrick+",", 25) + "}":  "Line 1: the table has more than the limit of 24",
		strings.Repeat("{", 1e5):                    "Line 1: brackets are nested",
		"hello":                                     "there is no table here",
	} {
		if _, problem := Read(input); problem == nil || !strings.HasPrefix(problem.Message().English(), want) {
			t.Errorf("%.200q: got %v, want %s", input, problem, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for repr := range ReprNames {
		f.Add(Store(odd, Repr(repr)).Source(Language(repr % len(Languages))))
	}
	f.Fuzz(func(t *testing.T, input string) {
		table, problem := Read(input)
		if problem != nil {
			return
		}
		if again, problem := Read(Compact(table)); problem != nil || !reflect.DeepEqual(again, table) {
			t.Fatalf("%s reads as %v, %v", Compact(table), again, problem)
		}
		for repr := range ReprNames {
			Store(table, Repr(repr)).Source(C)
		}
	})
}
