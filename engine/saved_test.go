package engine

import (
	"errors"
	"maps"
	"regexp"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs"
)

// A sample is a scene, and the one of its texts that is to be tried.
type sample struct {
	Scene
	option string
}

func (s sample) text() string { return s.Options[s.option] }

func (s sample) with(text string) Scene {
	options := maps.Clone(s.Options)
	options[s.option] = text
	return Scene{s.Lab, options}
}

// samples has every text of every preset and example, and the formats that none of those is in.
func samples(t testing.TB) (all []sample) {
	t.Helper()
	seen := map[string]bool{}
	add := func(name, option string, options map[string]string) {
		if key := name + option + options[option]; options[option] != "" && len(options[option]) < 4000 && !seen[key] {
			seen[key] = true
			all = append(all, sample{Scene{name, options}, option})
		}
	}
	for _, l := range labs.All() {
		for _, preset := range l.Presets {
			for _, o := range l.Options {
				options := map[string]string{o.Name: o.Default}
				for _, s := range preset.Settings {
					options[s.Name] = s.Value
				}
				if o.Type == lab.Document && o.Name != "source" && o.Name != "mouse" {
					add(l.Name, o.Name, options)
				}
			}
		}
	}
	maze, err := Open(t.Context(), Scene{"maze", map[string]string{"size": "9"}})
	if err != nil {
		t.Fatal(err)
	}
	for _, format := range []string{"txt", "csv", "c", "mouse", "map"} {
		file, err := maze.Export(format)
		if err != nil {
			t.Fatal(err)
		}
		add("maze", "input", map[string]string{"input": string(file)})
	}
	add("tetris", "shapes", map[string]string{"shapes": "{\n{{0,0,1,0,0,-1,0,-1}},\n}", "moves": "LX AX"})
	return all
}

func eachLine(before, after string) func(string) string {
	return func(text string) string {
		return before + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", after+"\n"+before) + after + "\n"
	}
}

func between(above, below string) func(string) string {
	return func(text string) string { return above + strings.TrimSuffix(text, "\n") + "\n" + below }
}

var waysOfSaving = map[string]func(string) string{
	"CRLF":            eachLine("", "\r"),
	"CR":              func(text string) string { return strings.ReplaceAll(text, "\n", "\r") },
	"BOM":             between("\ufeff", ""),
	"no-break spaces": func(text string) string { return strings.ReplaceAll(text, " ", "\u00a0") },
	"trailing spaces": eachLine("", "  "),
	"trailing tab":    eachLine("", "\t"),
	"blank lines":     between("\n \n", "\n\n"),
	"double spacing":  eachLine("", "\n"),
	"indented":        eachLine("    ", ""),
	"tabbed":          eachLine("\t", ""),
	"fence":           between("```text\n", "```\n"),
	"title":           between("My first example\n", ""),
	"Korean title":    between("예제 입력 1\n\n", ""),
	"heading":         between("## Sample 2 (from class)\n\n", ""),
	"underlined":      between("Homework\n========\n", ""),
	"post":            between("# Notes\n\nWe try 3, 4 and 5 of these:\n\n```\n", "```\n"),
}

func TestTextAsPeopleSaveItGivesTheCleanResult(t *testing.T) {
	all := samples(t)
	if len(all) < 30 {
		t.Fatalf("only %d samples", len(all))
	}
	for _, s := range all {
		clean, err := Run(t.Context(), s.Scene)
		if err != nil {
			t.Fatal(err)
		}
		places := regexp.MustCompile(`"line":\d+`)
		if s.Lab == "trace" { // there any other line is the program's own output, and takes a step
			places = regexp.MustCompile(`"output":"[^"]*"|"steps":\d+`)
		}
		want := places.ReplaceAllString(string(clean.JSON), "")
		for name, save := range waysOfSaving {
			// Only a program knows which lines of its standard input are data. TestRunningAProgram checks that it gets them all.
			if s.Lab == "program" && strings.TrimSpace(strings.TrimPrefix(save(""), "\ufeff")) != "" {
				continue
			}
			result, err := Run(t.Context(), s.with(save(s.text())))
			if got := places.ReplaceAllString(string(result.JSON), ""); got != want {
				t.Errorf("%s %s %.30q, %s: %v\n got %.200s\nwant %.200s", s.Lab, s.option, s.text(), name, err, got, want)
			}
		}
	}
}

func TestASlipInTheFirstLineIsNoTitle(t *testing.T) {
	for input, name := range map[string]string{
		"plase floor 0 0 0\nplace floor 5 0 0": "house", "oossllltt\nXXXX_XXXXX": "tetris", "3 l5\n1 5 12": "coins", "#S?#\n#.G#": "maze",
		"about 1,1,1,1,1\n0,0,0,1,1": "maze",
	} {
		var problem *Error
		if _, err := Run(t.Context(), Scene{name, map[string]string{"input": input}}); !errors.As(err, &problem) || problem.Line > 2 {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAnErrorUnderATitleKeepsItsLine(t *testing.T) {
	if _, err := Run(t.Context(), Scene{"coins", map[string]string{"input": "예제\n\n3 15\n1 x 12"}}); err == nil || !strings.HasPrefix(err.Error(), `Line 4: "x"`) {
		t.Error(err)
	}
}
