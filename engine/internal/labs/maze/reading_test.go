package maze

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/stepgrid/stepgrid/engine/internal/base/proptest"
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
	"github.com/stepgrid/stepgrid/engine/internal/player"
)

// openWith takes names and values in turn.
func openWith(pairs ...string) (*player.Player, *words.Problem) {
	return openSettings(settings(append([]string{"lab", "maze"}, pairs...)...))
}

func openSettings(all []lab.Setting) (*player.Player, *words.Problem) {
	scene, _, problem := lab.NewScene([]*lab.Lab{Lab}, all)
	if problem != nil {
		return nil, problem
	}
	return player.Open(scene)
}

func gridOf(t rapid.TB, p *player.Player) *rules.Grid {
	t.Helper()
	g, problem := lab.Read(p.Scene(), Grid)
	if problem != nil {
		t.Fatal(problem.Message().English())
	}
	return g
}

func pictureOf(t rapid.TB, p *player.Player) string {
	t.Helper()
	return strings.ReplaceAll(strings.TrimSpace(string(gridOf(t, p).Picture("#.23456789", nil))), "\n", "/")
}

func sharedValue(p *player.Player, name string) string {
	for _, s := range p.Shared() {
		if s.Name == name {
			return s.Value
		}
	}
	return ""
}

func TestALinkHoldsTheMazeAndItsReadingAlone(t *testing.T) {
	for _, c := range []struct{ input, shared, wall, says string }{
		{"  #S#\r\n\r\n  #.G\r\n", "  #S#\r\n\r\n  #.G\r\n", "", ""},
		{"Kim's maze\n#S#\n#.G\n// due on Friday\n", "#S#\n#.G\n", "", "Line 4"},
		{"예제 입력 1\n2 2\n11\n01\n예제 출력 1\n3\n", "2 2\n11\n01\n", "0", "예제 출력"},
		{"int kims[3][3] = {{1,0,1}, // mine\n {1,0,1},{1,1,1}};", "{{1,0,1}, \n {1,0,1},{1,1,1}}\n", "1", "other code"},
		{"a = [[0,1],[0,0]]; start = (1, 1) # mine", "[[0,1],[0,0]]\n// start = 1,1\n", "1", "ends are from line 1"},
		{"+---+---+\n|kim  G |\n+---+---+", "o---o---o\n|     G |\no---o---o\n", "", "inside the cells"},
	} {
		p, problem := openWith("input", c.input)
		if problem != nil {
			t.Fatal(c.input, problem.Message().English())
		}
		var said words.Phrase
		for _, remark := range p.Remarks() {
			said = said.Then(remark.Text)
		}
		input, wall := sharedValue(p, "input"), sharedValue(p, "wall")
		if input != c.shared || wall != c.wall || !strings.Contains(said.English(), c.says) || c.says == "" && said != "" {
			t.Errorf("%q is shared as %q with wall %q: %s", c.input, input, wall, said.English())
		}
	}
}

// anyMazeText is a small grid in some symbols and layout, among text that holds the word "secret".
func anyMazeText(t *rapid.T) string {
	one := func(name string, values ...string) string { return rapid.SampledFrom(values).Draw(t, name) }
	symbols := []rune(one("symbols", "#.", "##..SG", "10", "110023", "## *", "XO", "@.", "1 ", "4401", "##.AB"))
	layout := strings.Split(one("layout", "||\n|", "| |\n|", "|,|\n|", "secret = [['|','|'],\n['|']] # secret", `["||","|"]`, "secret(['|','|'])\nsecret(['|'])"), "|")
	height, width := rapid.IntRange(1, 5).Draw(t, "height"), rapid.IntRange(1, 5).Draw(t, "width")
	rows := make([]string, height)
	for i := range rows {
		tiles := rapid.SliceOfN(rapid.SampledFrom(symbols), width, width).Draw(t, "row")
		rows[i] = strings.Join(strings.Split(string(tiles), ""), layout[1])
	}
	above := one("above", "", "", "A secret maze\n", "// secret\n", "start 0 0\n", "// secret: 1 is wall\n")
	if layout[0] == "" {
		above += one("size", "", words.Fill("{0} {1}\n", height, width), words.Fill("{0} {1}\n0 0 1\n", height, width), words.Fill("{0} {1}\n1 1\n2 2\n", height, width))
	}
	return above + layout[0] + strings.Join(rows, layout[2]) + layout[3] + one("below", "", "\n", "\n# the secret\n", "\n예제 출력\nsecret")
}

func TestWhatIsSharedOpensTheSameMazeWithoutWhatWasSkipped(t *testing.T) {
	opened := 0
	proptest.Check(t, func(t *rapid.T) {
		for range 10 {
			given := []string{"input", anyMazeText(t), "heading", rapid.SampledFrom([]string{"", "up"}).Draw(t, "heading")}
			p, problem := openWith(given...)
			for asked := 0; problem != nil && problem.Question != nil; asked++ {
				if asked == 2 {
					t.Fatalf("%q is asked about again", given)
				}
				given = append(given, problem.Question.Option, rapid.SampledFrom(problem.Question.Readings).Draw(t, "answer").Value)
				p, problem = openWith(given...)
			}
			if problem != nil {
				continue
			}
			opened++
			again, problem := openSettings(p.Shared())
			if problem != nil || !gridOf(t, again).Equal(gridOf(t, p)) || strings.Contains(sharedValue(p, "input"), "secret") {
				t.Fatalf("%q is shared as %v: %v", given, p.Shared(), problem)
			}
		}
	})
	if opened < 300 {
		t.Errorf("only %d texts were mazes", opened)
	}
}

// The pictures are those of the first release.
func TestVersion1OpensTheMazeThatItShowed(t *testing.T) {
	for _, c := range []struct {
		name, input, wall, want string
		keepsText               bool
	}{
		{"a border of zeros", "[[0,0,0,0],[0,1,1,0],[0,0,0,0]]", "", "####/#SG#/####", true},
		{"the only route", "[[0,1,1],[1,1,1],[1,0,0]]", "", "#S./.../G##", true},
		{"a lone cost", "2 3\n1 2 1\n0 0 1", "", "S2./##G", true},
		{"a frame", "4444\n4014\n4444", "0", "S444/4#.4/444G", true},
		{"column numbers", "0,1,2,3,4\n1,1,0,0,0", "1", "S#234/##..G", true},
		{"spaced", "# # #\n# S #\n# G #", "", "#.#.#/#.S.#/#.G.#", false},
		{"O among dots", "S.O\nO.G", "", "S../..G", false},
		{"a map cut short", "type octile\nheight 3\nwidth 2\nmap\n..\n..", "", "S./.G", false},
		{"two arrays", "a = [[1,1,1],[0,0,1]]\nb = [[1,0,1],[1,0,1]]", "1", "###/SG#", false},
		{"a title", "My maze\nS.\n#G", "", "S./#G", true},
	} {
		p, problem := openWith("v", "1", "input", c.input, "wall", c.wall)
		if problem != nil {
			t.Errorf("%s: %s", c.name, problem.Message().English())
		} else if got, text := pictureOf(t, p), p.Scene().Text("input"); got != c.want || (text == c.input) != c.keepsText {
			t.Errorf("%s: got %s from %q, want %s", c.name, got, text, c.want)
		}
	}
	if _, problem := openWith("v", "1", "input", "0011\n0011", "start", "0,0"); problem == nil || problem.Question == nil {
		t.Errorf("version 1 asked, and now: %v", problem)
	}
}

func TestAnExportSaysWhatItLeavesOut(t *testing.T) {
	p, _ := openWith("input", "G.9.S\n.###.\n.....", "heading", "left")
	for format, want := range map[string]string{
		"txt": "", "csv": "", "c": "",
		"map": "The start and the goals are left out. The costs are left out. The heading is left out.",
	} {
		if file, problem := p.Export(format); problem != nil || file.LeftOut.English() != want {
			t.Errorf("%s: %q, %v", format, file.LeftOut.English(), problem)
		}
	}
}
