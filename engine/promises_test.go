package engine

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stepgrid/stepgrid/engine/internal/lab"
	"github.com/stepgrid/stepgrid/engine/internal/labs"
	"github.com/stepgrid/stepgrid/internal/frozen"
)

// signature leaves out the names of parameters, which a caller cannot depend on.
func signature(t types.Type) string {
	return regexp.MustCompile(`([(,] ?)[#\w]+ `).ReplaceAllString(types.TypeString(t, (*types.Package).Name), "$1")
}

func exportedNames(pkg *types.Package) (names []string) {
	for _, name := range pkg.Scope().Names() {
		object := pkg.Scope().Lookup(name)
		if !object.Exported() {
			continue
		}
		path := pkg.Name() + "." + name
		if _, isType := object.(*types.TypeName); !isType {
			names = append(names, path+" "+signature(object.Type()))
			continue
		}
		names = append(names, path+" type")
		for method := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
			if f := method.Obj().(*types.Func); f.Exported() {
				names = append(names, "("+signature(f.Signature().Recv().Type())+")."+f.Name()+" "+signature(f.Type()))
			}
		}
		if fields, ok := object.Type().Underlying().(*types.Struct); ok {
			for field := range fields.Fields() {
				if field.Exported() {
					names = append(names, path+"."+field.Name()+" "+signature(field.Type()))
				}
			}
		}
	}
	return names
}

// Only package engine is promised: wire, window and private serve this module's own programs.
func TestTheGoAPILosesNothing(t *testing.T) {
	compiled, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", ".").Output()
	if err != nil {
		t.Fatal(err)
	}
	open := func(string) (io.ReadCloser, error) { return os.Open(strings.TrimSpace(string(compiled))) }
	pkg, err := importer.ForCompiler(token.NewFileSet(), "gc", open).Import(module + "engine")
	if err != nil {
		t.Fatal(err)
	}
	frozen.Check(t, "testdata/frozen/go-api.txt", exportedNames(pkg))
}

// A link leaves out what is the default, so a default is as fixed as a name.
func TestTheOptionsLoseNothing(t *testing.T) {
	var names []string
	list := func(owner string, options []lab.Option) {
		for _, o := range options {
			if len(o.Default) > 40 {
				o.Default = fmt.Sprintf("sha256:%.6x", sha256.Sum256([]byte(o.Default)))
			}
			names = append(names, fmt.Sprintf("%s %s %s %q", owner, o.Name, o.Type, o.Default))
			for _, choice := range o.ChoiceNames() {
				names = append(names, owner+" "+o.Name+"="+choice)
			}
		}
	}
	list("every", lab.Common)
	for _, l := range labs.All() {
		list(l.Name, l.Options)
		for _, format := range l.Formats {
			names = append(names, l.Name+" exports "+format)
		}
	}
	frozen.Check(t, "testdata/frozen/options.txt", names)
}

// A stored link must open at the same step of as many, as notes are pinned to steps. tests/frozen.spec.js reads these too.
type storedLink struct {
	Link   string          `json:"link"`
	Step   int             `json:"step"`
	Steps  int             `json:"steps"`
	Result json.RawMessage `json:"result"`
}

func openLink(t *testing.T, link string) storedLink {
	t.Helper()
	scene, err := ParseLink(link)
	if err != nil {
		t.Fatal(link, err)
	}
	figure, err := Open(t.Context(), scene)
	if err != nil {
		t.Fatal(link, err)
	}
	result, _ := Run(t.Context(), scene)
	return storedLink{link, figure.Step(), figure.Steps(), ofThePicture.ReplaceAll(result.JSON, nil)}
}

// ofThePicture finds the members of a result that may improve between releases.
var ofThePicture = regexp.MustCompile(`,"(moments":\d+|(views|undrawn)":\[[^\]]*\])`)

// linksToKeep has each preset as it stands and with each choice and another seed, and links as people type them.
func linksToKeep(t *testing.T) []string {
	links := frozen.Lines("testdata/frozen/typed-links.txt")
	for _, l := range labs.All() {
		for i, preset := range l.Presets {
			scene := Scene{l.Name, map[string]string{}}
			for _, s := range preset.Settings {
				scene.Options[s.Name] = s.Value
			}
			scenes := []Scene{scene}
			for _, o := range l.Options {
				for _, choice := range o.ChoiceNames() {
					if i == 0 && !o.View && choice != o.Default {
						scenes = append(scenes, scene.with(o.Name, choice))
					}
				}
			}
			for _, scene := range scenes {
				if l.Name == "maze" && len(scene.Options) > len(preset.Settings) {
					scene = scene.with("size", "11").with("seed", "-7")
				}
				if l.Name == "program" && scene.Options["language"] == "c" && scene.Options["source"] == "" { // its example is C++
					scene = scene.with("source", `int main() { printf("%zu", sizeof('a')); }`)
				}
				link, err := scene.Link("")
				if err != nil {
					t.Fatal(scene, err)
				}
				links = append(links, link[strings.Index(link, "#"):])
			}
		}
	}
	return links
}

// holds reports whether a value is the stored one, but for any members that objects have gained.
func holds(now, stored any) bool {
	switch stored := stored.(type) {
	case map[string]any:
		object, ok := now.(map[string]any)
		for key, member := range stored {
			value, has := object[key]
			ok = ok && has && holds(value, member)
		}
		return ok
	case []any:
		items, ok := now.([]any)
		return ok && slices.EqualFunc(items, stored, holds)
	}
	return now == stored
}

// corrected is a link's line as it was released, with the right value for each untrue one.
func corrected(t *testing.T, link, released string) string {
	for _, line := range frozen.Lines("testdata/frozen/corrections.jsonl") {
		var c struct{ Link, Was, Now string }
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			t.Fatal(err)
		}
		if c.Link == link {
			released = strings.Replace(released, c.Was, c.Now, 1)
		}
	}
	return released
}

func TestStoredLinksKeepTheirResults(t *testing.T) {
	const corpus = "testdata/frozen/links.jsonl"
	decoded := func(text []byte) (value any) {
		if err := json.Unmarshal(text, &value); err != nil {
			t.Fatal(err)
		}
		return value
	}
	kept := map[string]bool{}
	for _, line := range frozen.Lines(corpus) {
		link := decoded([]byte(line)).(map[string]any)["link"].(string)
		line = corrected(t, link, line)
		now, _ := json.Marshal(openLink(t, link))
		kept[sceneOf(link)] = true
		if !holds(decoded(now), decoded([]byte(line))) {
			t.Errorf("now:\n%.2000s\nas released:\n%.2000s", now, line)
		}
	}
	var added []string
	for _, link := range linksToKeep(t) {
		if !kept[sceneOf(link)] {
			var line strings.Builder
			encoder := json.NewEncoder(&line)
			encoder.SetEscapeHTML(false)
			_ = encoder.Encode(openLink(t, link))
			kept[sceneOf(link)] = true
			added = append(added, strings.TrimSpace(line.String()))
		}
	}
	frozen.Add(t, corpus, added)
}

// sceneOf is the same for links that another release of Go packs differently.
func sceneOf(link string) string {
	scene, _ := ParseLink(link)
	return fmt.Sprint(scene)
}
