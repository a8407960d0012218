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

	"github.com/stepgrid/stepgrid/engine/internal/base/proptest"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
)

func sameTiles(a, b []rules.Rotations) bool {
	for i := 0; i < 4*len(a) && len(a) == len(b); i++ {
		if !a[i/4][i%4].Covers(b[i/4][i%4]) {
			return false
		}
	}
	return len(a) == len(b)
}

func TestThePostsSizesAndWobble(t *testing.T) {
	for repr, size := range []int{896, 448, 224, 112, 924, 672, 1792, 224} {
		stored := Store(rules.Shape, Repr(repr))
		if len(stored.Bytes) != size {
			t.Errorf("%s takes %d bytes, not %d", ReprNames[repr], len(stored.Bytes), size)
		}
		decoded := stored.Decode()
		for brick := range decoded {
			wobbles := !sameTiles(decoded[brick:brick+1], rules.Shape[brick:brick+1])
			if wobbles != (Repr(repr) == Computed && brick <= 3) {
				t.Errorf("%s: brick %d wobbles: %v", ReprNames[repr], brick, wobbles)
			}
		}
	}
}

// odd has a small brick, a pivot outside its brick, and offsets that need a larger bitmap.
var odd = mustRead(`[[(0,0),(1,0),(1,0),(1,0)], [(1,1),(2,1),(3,1),(3,2)]]`)

func mustRead(input string) []rules.Rotations {
	reading, problem := Read(input, "")
	if problem != nil {
		panic(problem.Message().English())
	}
	return reading.Table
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
				stored := Store([][]rules.Rotations{rules.Shape, odd}[i%2], Repr(i/2))
				source := stored.Source(Language(language))
				loop := strings.Replace(l.loop, "N", fmt.Sprint(16*stored.Bricks), 1)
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

// anyTable has from neat bricks to scattered blocks, and often the few small numbers that other forms are made of.
func anyTable(t *rapid.T) []rules.Rotations {
	rotation := rapid.Custom(func(t *rapid.T) (blocks rules.Blocks) {
		switch rapid.IntRange(0, 5).Draw(t, "kind") {
		case 0:
			return blocks
		case 1:
			return rapid.SampledFrom(rules.Shape).Draw(t, "usual")[rapid.IntRange(0, 3).Draw(t, "rot")]
		}
		corner := rapid.SampledFrom([]int{0, 0, -1, -2, 1, -Reach})
		span := rapid.IntRange(0, rapid.SampledFrom([]int{1, 3}).Draw(t, "span"))
		for i := range blocks {
			blocks[i] = rules.Point{X: span.Draw(t, "x"), Y: span.Draw(t, "y")}
		}
		return blocks.Moved(corner.Draw(t, "left"), corner.Draw(t, "top"))
	})
	table := make([]rules.Rotations, rapid.SampledFrom([]int{1, 1, 2, 3, 4, 4, 5, 8, rules.MostBricks}).Draw(t, "bricks"))
	for brick := range table {
		r := &table[brick]
		period := rapid.SampledFrom([]int{0, 1, 2, 4}).Draw(t, "period")
		for rot := range r {
			switch {
			case rot == 0 || rot < period:
				r[rot] = rotation.Draw(t, "rotation")
			case period == 0:
				r[rot] = r[rot-1].Turned()
			default:
				r[rot] = r[rot-period]
			}
		}
	}
	return table
}

func TestEverySavedFormReadsBackButForWhatItLeavesOut(t *testing.T) {
	leftOut := regexp.MustCompile(`(?m)^(?://|#) Left out: .* these bricks: ([\d, ]+)\.$`)
	proptest.Check(t, func(t *rapid.T) {
		table := anyTable(t)
		for _, written := range []string{Compact(table), Store(table, Int).Declaration(C)} {
			if got, problem := Read(written, ""); problem != nil || !reflect.DeepEqual(got.Table, table) {
				t.Fatalf("%s reads as %v, %v", written, got.Table, problem)
			}
		}
		for i := range len(ReprNames) * len(Languages) {
			stored := Store(table, Repr(i/len(Languages)))
			source := stored.File(Language(i % len(Languages)))
			got, problem := Read(source, "")
			if problem != nil || !sameTiles(got.Table, stored.Decode()) {
				t.Fatalf("%s reads as %v, %v", source, got.Table, problem)
			}
			var differing []string
			for brick := range table {
				if !sameTiles(got.Table[brick:brick+1], table[brick:brick+1]) {
					differing = append(differing, fmt.Sprint(brick))
				}
			}
			said := ""
			if found := leftOut.FindStringSubmatch(source); found != nil {
				said = found[1]
			}
			if said != strings.Join(differing, ", ") || said != "" && stored.Repr != NoPivot && stored.Repr != Computed {
				t.Fatalf("bricks %v differ in\n%s", differing, source)
			}
		}
	})
}

func TestABrickIsLabelledWithWhatItIs(t *testing.T) {
	table := mustRead(`[[[0,0,1,0,1,0,1,0]], [[0,0,0,1,0,1,0,1]], [[0,0,1,0,0,1,1,1]], [[0,0,1,0,0,1,1,1]], [[0,0,1,0,0,1,1,1], [0,0,0,0,0,0,0,0]]]`)
	var labels, names []string
	for _, found := range regexp.MustCompile(`// (.*)`).FindAllStringSubmatch(Store(table, Int).Declaration(C), -1) {
		labels = append(labels, found[1])
	}
	for _, brick := range rules.NewBricks(table) {
		names = append(names, brick.Name())
	}
	if got := strings.Join(append(labels, names...), ", "); got != "2 blocks, 2 blocks, O, O, 1 to 4 blocks, #0, #1, O, O, #4" {
		t.Error(got)
	}
}

func FuzzRead(f *testing.F) {
	for repr := range ReprNames {
		f.Add(Store(odd, Repr(repr)).Source(Language(repr % len(Languages))))
	}
	for _, c := range writtenTables {
		f.Add(c.input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		IsData(input)
		reading, problem := Read(input, "")
		if problem != nil {
			return
		}
		if again, problem := Read(Compact(reading.Table), ""); problem != nil || !reflect.DeepEqual(again.Table, reading.Table) {
			t.Fatalf("%s reads as %v, %v", Compact(reading.Table), again, problem)
		}
		for repr := range ReprNames {
			Store(reading.Table, Repr(repr)).Source(C)
		}
	})
}
