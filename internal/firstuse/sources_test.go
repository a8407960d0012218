package firstuse

import (
	"maps"
	"os"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/internal/frozen"
)

const checkout = "../.."

// besidesGo is all else that the site's builder reads.
var besidesGo = []string{
	"go.mod go.sum LICENSE internal/sitebuild/go-license.txt engine/internal/export/raster/fonts/LICENSE.txt",
	"web/*.ts web/tsconfig.json web/embed web/figure web/loader web/offline web/playground web/posts web/publish web/worker",
}

// notTests are patterns that no name ending in "_test.go" can match, since go:embed cannot leave names out.
var notTests = []string{"*[^t].go", "*[^s]t.go", "*[^e]st.go"}

// wasmSources lists the files that the site's wasm programs are built from, by folder.
func wasmSources(t *testing.T) map[string][]string {
	t.Helper()
	const format = `{{if .Module}}{{if .Module.Main}}{{.ImportPath}} {{join .GoFiles " "}} {{join .EmbedFiles " "}}{{end}}{{end}}`
	folders := map[string][]string{}
	for _, tags := range []string{"", "lean"} {
		list := exec.Command("go", "list", "-deps", "-tags="+tags, "-f", format, "./wasm", "./wasm/export")
		list.Dir = checkout
		list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
		out, err := list.Output()
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(out)) {
			fields := strings.Fields(line)
			folder := strings.TrimPrefix(fields[0], "github.com/stepgrid/stepgrid/")
			folders[folder] = append(folders[folder], fields[1:]...)
		}
	}
	return folders
}

// patternFor is one that also takes most files that are added beside this one later.
func patternFor(file string) string {
	for _, pattern := range notTests {
		if matches, _ := path.Match(pattern, file); matches {
			return pattern
		}
	}
	return file
}

func TestTheCommandEmbedsWhatTheSiteIsBuiltFromAndNoTests(t *testing.T) {
	lines := slices.Clone(besidesGo)
	folders := wasmSources(t)
	for _, folder := range slices.Sorted(maps.Keys(folders)) {
		var patterns []string
		for _, file := range folders[folder] {
			patterns = append(patterns, folder+"/"+patternFor(file))
		}
		slices.Sort(patterns)
		lines = append(lines, strings.Join(slices.Compact(patterns), " "))
	}
	file := path.Join(checkout, "sources.go")
	content, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	current := strings.ReplaceAll(string(content), "\r\n", "\n")
	directives := "//go:embed " + strings.Join(lines, "\n//go:embed ") + "\n"
	want := regexp.MustCompile(`(//go:embed .*\n)+`).ReplaceAllLiteralString(current, directives)
	if *frozen.Update {
		if err := os.WriteFile(file, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if current != want {
		t.Fatal(`sources.go is stale; run "go test ./internal/firstuse -update"`)
	}

	embedded, err := exec.Command("go", "list", "-f", `{{join .EmbedFiles "\n"}}`, checkout).Output()
	if err != nil || !strings.Contains(string(embedded), "wasm/main.go") {
		t.Fatalf("%v\n%s", err, embedded)
	}
	if test := regexp.MustCompile(`.*(_test\.go|\.spec\.js|testdata/|node_modules/).*`).Find(embedded); test != nil {
		t.Errorf("sources.go embeds %s", test)
	}
}
