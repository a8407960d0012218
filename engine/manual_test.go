package engine

import (
	"cmp"
	"encoding/json"
	"fmt"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs"
	"github.com/stepgrid/stepgrid/internal/frozen"
)

func optionTable(options []lab.Option, lang words.Lang) string {
	table := ("| Option | Values | Default | Meaning |" + words.Ko + "| 옵션 | 값 | 기본값 | 뜻 |").In(lang) + "\n|---|---|---|---|\n"
	for i := range options {
		o := describe(&options[i])
		if o.Default != "" {
			o.Default = "`" + o.Default + "`"
		}
		if lang == words.Korean {
			o.Values = strings.NewReplacer("text", "텍스트", "integer", "정수", " to ", "–").Replace(o.Values)
		}
		table += fmt.Sprintf("| `%s` | %s | %s | %s |\n", o.Name, o.Values, o.Default, options[i].Help.In(lang))
	}
	return table
}

func TestManualListsTheDeclaredOptions(t *testing.T) {
	tables := map[string]string{
		"embedding.md":    optionTable(lab.Common, words.English),
		"embedding.ko.md": optionTable(lab.Common, words.Korean),
	}
	for _, l := range labs.All() {
		tables["labs/"+l.Name+".md"] = optionTable(l.Options, words.English)
	}
	for page, table := range tables {
		checkGenerated(t, page, "options", table)
	}
}

// checkGenerated compares what a page has between <!-- NAME --> and <!-- /NAME -->, or with -update writes it.
func checkGenerated(t *testing.T, page, name, content string) {
	t.Helper()
	start, end := "<!-- "+name+" -->\n", "<!-- /"+name+" -->"
	place := regexp.MustCompile(`(?s)` + start + `.*?` + end)
	path := filepath.Join("../docs", page)
	text, err := os.ReadFile(path)
	if err != nil || !place.Match(text) {
		t.Fatalf("%s has no place for its %s: %v", page, name, err)
	}
	want := place.ReplaceAllLiteralString(string(text), start+content+end)
	if *frozen.Update {
		err = os.WriteFile(path, []byte(want), 0o644)
	}
	if err != nil || !*frozen.Update && want != string(text) {
		t.Errorf("%s is out of date; run go test ./engine -update (%v)", page, err)
	}
}

func TestTheManualNamesEveryPart(t *testing.T) {
	for _, page := range []string{"one-idea.md", "one-idea.ko.md"} {
		text := readPage(t, "../docs/"+page)
		for _, l := range labs.All() {
			row := regexp.MustCompile("(?m)^\\| `" + l.Name + "` .*").FindString(text)
			for _, part := range l.Parts {
				if !strings.Contains(row, "`"+part.Name+"`") {
					t.Errorf("%s lacks the part %s of %s", page, part.Name, l.Name)
				}
			}
		}
	}
}

func TestTheManualsInputsRun(t *testing.T) {
	examples := 0
	for _, l := range Labs() {
		page, err := os.ReadFile("../docs/labs/" + l.Name + ".md")
		if err != nil {
			t.Fatal(err)
		}
		for _, input := range regexp.MustCompile("(?s)```.*?```").FindAllString(string(page), -1) {
			if !strings.HasPrefix(input, "```\n") { // a block that names its language is a command or a tag
				continue
			}
			examples++
			result, err := Run(t.Context(), Scene{l.Name, map[string]string{"input": input}})
			if err != nil || regexp.MustCompile(`"reason"|"unreachable"`).Match(result.JSON) {
				t.Errorf("%s: %v %s\n%s", l.Name, err, result.JSON, input)
			}
		}
	}
	if examples < 3 {
		t.Errorf("found only %d examples", examples)
	}
}

var manualPages = func() []string {
	pages, _ := filepath.Glob("../docs/*.md")
	labPages, _ := filepath.Glob("../docs/labs/*.md")
	return slices.Concat(pages, labPages, []string{"../README.md", "../README.ko.md", "../CHANGELOG.md"})
}()

func readPage(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestTheManualsTagsAndLinksOpen(t *testing.T) {
	tag := regexp.MustCompile(`(?s)<step-grid ([^>]*)>((?:\s*<pre[^>]*>.*?</pre>)*)`)
	pre := regexp.MustCompile(`(?s)<pre(?: data-option="([a-z]+)")?>(.*?)</pre>`)
	attribute := regexp.MustCompile(`([a-z]+)="([^"]*)"`)
	var scenes []Scene
	for _, page := range manualPages {
		text := readPage(t, page)
		for _, found := range tag.FindAllStringSubmatch(text, -1) {
			options := map[string]string{}
			for _, pair := range attribute.FindAllStringSubmatch(found[1], -1) {
				options[pair[1]] = pair[2]
			}
			delete(options, "id")
			for _, inner := range pre.FindAllStringSubmatch(found[2], -1) {
				options[cmp.Or(inner[1], "input")] = html.UnescapeString(inner[2])
			}
			scenes = append(scenes, Scene{options["lab"], options})
		}
		for _, link := range regexp.MustCompile("\\.html#[^\\s`\")]*lab=[^\\s`\")]*").FindAllString(text, -1) {
			scene, err := ParseLink(link)
			if err != nil {
				t.Errorf("%s: %s: %v", page, link, err)
			}
			scenes = append(scenes, scene)
		}
	}
	for _, scene := range scenes {
		if _, err := Run(t.Context(), scene); err != nil {
			t.Errorf("%v: %v", scene, err)
		}
	}
	if len(scenes) < 8 {
		t.Errorf("found only %d examples", len(scenes))
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	notInAnchors := regexp.MustCompile(`[^\pL\pN -]`)
	for _, page := range manualPages {
		for _, found := range regexp.MustCompile(`\]\(([^):\s]+)\)`).FindAllStringSubmatch(readPage(t, page), -1) {
			file, anchor, _ := strings.Cut(found[1], "#")
			target := filepath.Join(filepath.Dir(page), cmp.Or(file, filepath.Base(page)))
			_, err := os.Stat(target)
			leads := err == nil && anchor == ""
			if err == nil && anchor != "" {
				for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(readPage(t, target), -1) {
					leads = leads || anchor == strings.ReplaceAll(notInAnchors.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-")
				}
			}
			if !leads {
				t.Errorf("%s: %s", page, found[1])
			}
		}
	}
}

// The lab is laid over the tree with its line in subjects.go, and the command is built and run as the page says.
func TestTheManualsNewLabBuildsAndRuns(t *testing.T) {
	page := readPage(t, "../docs/new-lab.md")
	folder := t.TempDir()
	block := func(language string) string {
		return regexp.MustCompile("(?s)```" + language + "\n(.*?)```").FindStringSubmatch(page)[1]
	}
	list := strings.Replace(readPage(t, "internal/labs/subjects.go"), "[]Subject{", `[]Subject{{Name: "collatz", Labs: collatz.Labs},`, 1)
	list = strings.Replace(list, "import (", "import (\n\t\""+module+"engine/internal/labs/collatz\"", 1)
	overlay, _ := json.Marshal(map[string]any{"Replace": map[string]string{
		"internal/labs/subjects.go": filepath.Join(folder, "labs.go"), "internal/labs/collatz/lab.go": filepath.Join(folder, "lab.go"),
	}})
	for name, content := range map[string]string{"labs.go": list, "lab.go": block("go"), "overlay.json": string(overlay)} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	command, want, _ := strings.Cut(strings.TrimPrefix(block("console"), "$ go run ./cmd/stepgrid "), "\n")
	args := append([]string{"run", "-overlay", filepath.Join(folder, "overlay.json"), "../cmd/stepgrid"}, strings.Fields(command)...)
	if got, err := exec.Command("go", args...).CombinedOutput(); err != nil || string(got) != want {
		t.Errorf("%v\n%s", err, got)
	}
}
