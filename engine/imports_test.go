package engine

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/labs"
)

const module = "github.com/stepgrid/stepgrid/"

// importsOf lists packages, as they are built for a system, each with what it imports.
func importsOf(t *testing.T, system string, args ...string) map[string][]string {
	t.Helper()
	list := exec.Command("go", append([]string{"list", "-e", "-f", `{{.ImportPath}} {{join .Imports " "}}`}, args...)...)
	list.Dir = ".."
	list.Env = append(os.Environ(), strings.Fields(system)...)
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	imports := map[string][]string{}
	for line := range strings.Lines(string(out)) {
		fields := strings.Fields(line)
		imports[fields[0]] = fields[1:]
	}
	if imports[module+"engine/internal/labs/maze"] == nil {
		t.Fatalf("the list lacks the labs:\n%s", out)
	}
	return imports
}

const (
	inBrowser = "GOOS=js GOARCH=wasm"
	onDesktop = "GOOS=linux GOARCH=amd64"
)

// inMixedModule finds the packages that the engine needs without the subjects that stand alone.
func inMixedModule(imports map[string][]string) map[string]bool {
	needed := map[string]bool{}
	var visit func(pkg string)
	visit = func(pkg string) {
		standsAlone := func(s labs.Subject) bool { return s.StandsAlone && pkg == module+"engine/internal/labs/"+s.Name }
		if needed[pkg] || slices.ContainsFunc(labs.Subjects(), standsAlone) {
			return
		}
		needed[pkg] = true
		for _, imported := range imports[pkg] {
			visit(imported)
		}
	}
	visit(module + "wasm")
	return needed
}

func TestWhatReadersDownloadAvoidsHeavyAndImpurePackages(t *testing.T) {
	all := importsOf(t, inBrowser, "-deps", "-tags=specimen,lean", "./wasm")
	mixed := inMixedModule(all)
	for pkg, imports := range all {
		forAuthors := regexp.MustCompile(`/engine/internal/(export|labs/trace/(instrument|helpers|gallery))`).MatchString(pkg)
		isHeavy := slices.Contains([]string{"reflect", "fmt", "embed", "time"}, pkg) || strings.Contains(pkg, "/internal/program/cpp")
		if forAuthors || isHeavy && mixed[pkg] {
			t.Errorf("readers download %s", pkg)
		}
		for _, banned := range []string{"os", "time", "math/rand", "math/rand/v2", "syscall/js"} {
			if strings.HasPrefix(pkg, module+"engine") && slices.Contains(imports, banned) {
				t.Errorf("%s imports %s", pkg, banned)
			}
		}
	}
}

// layers are the folders of docs/architecture.md, from the top. A package belongs to the longest that holds it.
var layers = []string{
	"cmd", "wasm", "", "internal", // the commands, the bridges, sources.go, and what only they need
	"engine/internal/bench",
	"engine/window", "engine/wire", "engine/private",
	"engine",
	"engine/internal/export",
	"engine/internal/labs",
	"engine/internal/program",
	"engine/internal/player",
	"engine/internal/cut",
	"engine/internal/lab",
	"engine/internal/draw",
	"engine/internal/base",
}

func within(pkg, folder string) bool { return pkg == folder || strings.HasPrefix(pkg, folder+"/") }

// layerOf is −1 for a folder that has no place in the order.
func layerOf(pkg string) int {
	if pkg == "engine" {
		return slices.Index(layers, pkg)
	}
	return slices.IndexFunc(layers, func(folder string) bool { return folder != "engine" && within(pkg, folder) })
}

var subjectFolder = regexp.MustCompile(`^engine/internal/labs/\w+`)

// fault says why one package of the module must not import another, or is "".
func fault(pkg, imported string) string {
	subject, importedSubject := subjectFolder.FindString(pkg), subjectFolder.FindString(imported)
	switch {
	case layerOf(pkg) < 0 || layerOf(imported) < 0:
		return "one of them lies in no layer"
	case layerOf(imported) < layerOf(pkg):
		return "that is a higher layer"
	case subject != "" && within(imported, "engine/internal/labs") && importedSubject != subject:
		return "a subject knows no other"
	case subject != "" && within(pkg, subject+"/rules") && !isForRules(imported, subject):
		return "rules know nothing of scenes or drawing"
	}
	return ""
}

func isForRules(imported, subject string) bool {
	return within(imported, subject+"/rules") || within(imported, "engine/internal/base") || imported == "engine/internal/program/inspect"
}

func TestImportsRunOneWay(t *testing.T) {
	inModule := func(pkg string) (string, bool) {
		rest, ours := strings.CutPrefix(pkg+"/", module)
		return strings.TrimSuffix(rest, "/"), ours
	}
	for _, system := range []string{inBrowser, onDesktop} {
		for pkg, imports := range importsOf(t, system, "-tags=specimen", "./...") {
			pkg, _ := inModule(pkg)
			for _, imported := range imports {
				imported, ours := inModule(imported)
				if ours && fault(pkg, imported) != "" {
					t.Errorf("%s imports %s, but %s", pkg, imported, fault(pkg, imported))
				}
			}
		}
	}
}

func TestTheOrderOfImportsRefusesEachKindOfFault(t *testing.T) {
	for _, wrong := range [][2]string{
		{"engine", "internal/textfile"},
		{"engine/window", "internal/site"},
		{"internal/site", "cmd/stepgrid"},
		{"engine/internal/player", "engine/internal/export/svg"},
		{"engine/internal/lab", "engine/internal/labs/maze"},
		{"engine/internal/base/text", "engine/internal/draw"},
		{"engine/internal/labs/maze", "engine/internal/labs/house/rules"},
		{"engine/internal/labs/maze/rules", "engine/internal/draw"},
		{"engine/internal/helpers", "engine/internal/base/text"},
	} {
		if fault(wrong[0], wrong[1]) == "" {
			t.Errorf("%s may import %s", wrong[0], wrong[1])
		}
	}
}

func TestThePageKnowsNoLabsName(t *testing.T) {
	var names []string
	for _, l := range Labs() {
		names = append(names, l.Name)
	}
	quoted := regexp.MustCompile(`["'=](` + strings.Join(names, "|") + `)\b`)
	err := filepath.WalkDir("../web", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && slices.Contains([]string{"node_modules", "tests", "test-results", "bench", "posts"}, entry.Name()) {
			return fs.SkipDir
		}
		if entry.IsDir() || filepath.Ext(path) == ".json" {
			return nil
		}
		source, err := os.ReadFile(path)
		if found := quoted.FindSubmatch(source); found != nil {
			t.Errorf("%s names the lab %s", path, found[1])
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
