package shapeinput

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules"
	"github.com/stepgrid/stepgrid/engine/internal/labs/tetris/rules/table"
)

var options = Options{Text: "input", Reading: "reading"}

// read is all that the lab of these tests does.
type read struct {
	lab.Run
	rows    []rules.Rotations
	reading lab.Reading
}

func (r read) Abilities() lab.Abilities {
	return lab.Abilities{Readings: func() []lab.Reading { return []lab.Reading{r.reading} }}
}

var reader = &lab.Lab{
	Name:    "reader",
	Options: []lab.Option{{Name: options.Text, Type: lab.Document, Unwrap: Unwrap}, options.ReadingOption()},
	Upgrade: options.Upgrade,
	Open: func(scene lab.Scene) (lab.Run, *words.Problem) {
		rows, reading, problem := options.Read(scene)
		return read{rows: rows, reading: reading}, problem
	},
}

func open(t *testing.T, version, input, reading string) (lab.Scene, lab.Opened, *words.Problem) {
	t.Helper()
	scene, _, problem := lab.NewScene([]*lab.Lab{reader}, []lab.Setting{
		lab.Set("lab", "reader"), lab.Set("v", version), lab.Set("input", input), lab.Set("reading", reading),
	})
	if problem != nil {
		t.Fatal(problem.Message().English())
	}
	opened, problem := scene.Open()
	return scene, opened, problem
}

func rowsOf(opened lab.Opened) []rules.Rotations { return opened.Run.(read).rows }

// drawn is each brick's rotation 0, with a slash between its rows.
func drawn(rows []rules.Rotations) string {
	var out strings.Builder
	for _, r := range rows {
		least, most := r[0].Bounds()
		for y := least.Y; y <= most.Y; y++ {
			for x := least.X; x <= most.X; x++ {
				out.WriteString(map[bool]string{true: "#", false: "."}[r[0].Has(rules.Point{X: x, Y: y})])
			}
			out.WriteString(map[bool]string{true: " ", false: "/"}[y == most.Y])
		}
	}
	return strings.TrimSpace(out.String())
}

func ordinary(t *testing.T, name string) string {
	t.Helper()
	file, err := os.ReadFile("../../../../testdata/ordinary/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

func TestTheOrdinaryFilesGiveTheirOwnShapes(t *testing.T) {
	for name, want := range map[string]string{
		"s1-masks-own-variables.js": "#### ##/## .#./###",
		"s2-cells-own-variables.py": "#### ##/## .#./###",
		"s3-mixed-matrix-sizes.js":  "##/## .##/##. #### .#./###",
		"s4-two-wide-cells.c":       "#/#/#/# ##/## #./##/#.",
		"s5-strings-of-16.cpp":      "#### ##/## .#./###",
		"s6-points-one-rotation.py": "#### ##/## ###/.#.",
		"r9-boolean-cells.py":       "##./.## ###/.#.",
		"r9-letter-cells.js":        ".#./### ##./.## #./#./##",
		"r10-4x4-own-variables.py":  "#### ##/## #./#./##",
	} {
		if _, opened, problem := open(t, "2", ordinary(t, name), ""); problem != nil || drawn(rowsOf(opened)) != want {
			t.Errorf("%s: %v, %s", name, problem, drawn(rowsOf(opened)))
		}
	}
}

func TestACleanSceneHasTheTableAndNothingElse(t *testing.T) {
	const two = "[[[1,1,1,1]], [[1,1],[1,1]]]"
	for _, c := range []struct{ input, reading string }{
		{"My secret post\n\n```js\nconst a = " + two + "\n```\nThe secret is in Shape[0][1].", ""},
		{"password = 'secret'\na = " + two, ""},
		{"log('secret'); a = " + two, ""},
		{"a = " + two + " // secret", ""},
		{"[{by: 'secret', at: [[1,1,1,1]]}, {at: [[1,1],[1,1]]}]", ""},
		{"a = " + two + "\nsecret = [[[1,1,1],[0,1,0]], [[1,1,0],[0,1,1]]]", "line-1"},
		{"[[0,1,2,3], [0,1,4,5]]", "4-wide"},
	} {
		scene, opened, problem := open(t, "2", c.input, c.reading)
		if problem != nil {
			t.Fatalf("%s: %s", c.input, problem.Message().English())
		}
		clean := opened.Clean(scene)
		again, problem := clean.Open()
		if problem != nil || strings.Contains(clean.Text("input"), "secret") || !slices.Equal(rowsOf(again), rowsOf(opened)) || drawn(rowsOf(again)) != "#### ##/##" {
			t.Errorf("%s becomes %s: %v", c.input, clean.Text("input"), problem)
		}
	}
}

func TestOnlyNoTextAtAllGivesTheTextbooksTable(t *testing.T) {
	if _, opened, problem := open(t, "2", "", ""); problem != nil || !slices.Equal(rowsOf(opened), rules.Shape) {
		t.Errorf("no text: %v", problem)
	}
	for _, input := range []string{"\n", " ", "\ufeff", "```\n```\n"} {
		if _, _, problem := open(t, "2", input, ""); problem == nil || !strings.HasPrefix(problem.Message().English(), "the text is empty") {
			t.Errorf("%q: %v", input, problem)
		}
	}
}

// The tables are those that the first release printed.
func TestAFirstVersionSceneHasTheBricksThatItsAuthorSaw(t *testing.T) {
	for _, c := range []struct {
		input, want string
		kept        bool
	}{
		{input: "\n", want: table.Compact(rules.Shape)},
		{
			input: "Mine\n{{{0,0,1,0,2,0,0,1}}} // an L",
			want:  "{{{0,0,1,0,2,0,0,1},{0,0,0,-1,0,-2,1,0},{0,0,-1,0,-2,0,0,-1},{0,0,0,1,0,2,-1,0}}}",
			kept:  true,
		},
		{
			input: ordinary(t, "s1-masks-own-variables.js"),
			want:  "{{{0,-2,-1,-1,0,-1,1,-1},{0,0,0,-2,-1,-1,0,-1},{0,0,-1,-1,0,-1,1,-1},{0,0,0,-2,0,-1,1,-1}}}",
		},
		{
			input: "[[0, 1, 2, 3]]",
			want:  "{{{-1,-2,0,-2,1,-2,2,-2},{-2,1,-2,0,-2,-1,-2,-2},{1,2,0,2,-1,2,-2,2},{2,-1,2,0,2,1,2,2}}}",
		},
		{
			input: "```\na = 1\n```\n```\n[[1,1],[1,1]]\n```",
			want:  "{{{0,0,1,0,0,1,1,1},{0,0,1,0,0,1,1,1},{0,0,1,0,0,1,1,1},{0,0,1,0,0,1,1,1}}}",
		},
		{
			input: "{{{0,0,1,0,1,0,1,0},{0,0,0,1,0,1,0,1},{0,0,0,0,0,0,0,0},{0,0,0,0,0,0,0,0}}}",
			want:  "{{{0,0,1,0,1,0,1,0},{0,0,0,1,0,1,0,1},{0,0,1,0,1,0,1,0},{0,0,0,1,0,1,0,1}}}",
		},
	} {
		scene, opened, problem := open(t, "1", c.input, "")
		if problem != nil || table.Compact(rowsOf(opened)) != c.want || c.kept != (scene.Text("input") == c.input) {
			t.Fatalf("%s becomes %s: %v", c.input, scene.Text("input"), problem)
		}
		for line := range strings.Lines(c.input) {
			if !strings.Contains(scene.Text("input"), strings.Trim(line, "`\n")) {
				t.Errorf("%s loses %s", c.input, line)
			}
		}
	}
}
