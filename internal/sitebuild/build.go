// Package sitebuild makes the static site from a checkout, with Go alone.
package sitebuild

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/stepgrid/stepgrid/internal/site"
)

// Files is a site: each name, and its content.
type Files map[string][]byte

// add stores a file under a name that carries a hash of its content, and returns the name.
func (f Files) add(stem, extension string, content []byte) string {
	sum := sha256.Sum256(content)
	name := fmt.Sprintf("%s-%x%s", stem, sum[:5], extension)
	f[name] = content
	return name
}

type builder struct {
	root, goRoot string
	err          error // the first; later steps then do nothing
}

// Build makes the site of the checkout at root. The tags are Go's build tags for the engine.
func Build(root, tags string) (Files, error) {
	root, err := filepath.Abs(root)
	if err != nil {
		return nil, err
	}
	goRoot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, fmt.Errorf("go env GOROOT: %w", err)
	}
	b, files := builder{root: root, goRoot: strings.TrimSpace(string(goRoot))}, Files{}
	engine, workshop := b.engine(files, "engine", "./wasm", "lean,"+tags), b.engine(files, "workshop", "./wasm", tags)
	licences := "Stepgrid\n\n" + b.read(root, "LICENSE") +
		"\n\nThe engine holds the Go runtime, and the worker its wasm_exec.js\n\n" + b.read(root, "internal/sitebuild/go-license.txt")
	worker := b.bundle("worker/main.ts", nil)
	constants := map[string]any{
		"WORKER_SOURCE": string(worker), "WORKER_FILE": files.add("worker", ".js", worker),
		"FIGURE_CSS": string(b.bundle("figure/style/figure.css", nil)), "WORKSHOP_FILE": workshop, "PUBLISH_FILE": "",
	}
	offline := b.offlinePage(b.bundle("figure/main.ts", constants), files[workshop+".gz"], licences)
	constants["PUBLISH_FILE"] = files.add("publish", ".js", b.bundle("publish/main.ts", map[string]any{
		"EXPORTER_FILE": b.engine(files, "exporter", "./wasm/export", tags), "OFFLINE_FILE": files.add(site.OfflineStem, ".js", site.Carrier(offline)),
		"PUBLISH_CSS": string(b.bundle("publish/publish.css", nil)),
	}))
	figure := b.bundle("figure/main.ts", constants)
	files[site.Loader] = b.bundle("loader/main.ts", map[string]any{
		"ENGINE_FILE": engine, "FIGURE_FILE": files.add("figure", ".js", figure),
		"LOADER_CSS": string(b.bundle("loader/frame.css", nil)), "SITE_BASE": json.RawMessage(site.BaseMarker),
	})
	names := strings.NewReplacer(
		"playground.js", files.add("playground", ".js", b.bundle("playground/main.ts", map[string]any{"POSTS": b.posts(files)})),
		"playground.css", files.add("playground", ".css", b.bundle("playground/playground.css", nil)),
		"embed.js", files.add("embed", ".js", b.bundle("embed/main.ts", nil)),
		"embed.css", files.add("embed", ".css", b.bundle("embed/embed.css", nil)),
	)
	files["index.html"] = []byte(names.Replace(b.read(root, "web/playground/index.html")))
	files["embed.html"] = []byte(names.Replace(b.read(root, "web/embed/embed.html")))
	files["icon.svg"] = []byte(b.read(root, "web/playground/icon.svg"))
	files["licenses.txt"] = []byte(licences + "\n\nThe exporter also holds golang.org/x/image and x/text, under the licence above, and these fonts\n\n" +
		b.read(root, "engine/internal/export/raster/fonts/LICENSE.txt"))
	files["card.png"] = b.card()
	files.AddHostFiles()
	files[site.ListName] = site.List(files)
	return files, b.err
}

// engine adds one build of the engine in its three forms, and returns the name of the plain one.
func (b *builder) engine(files Files, stem, pkg, tags string) string {
	var wasm []byte
	if b.err == nil {
		wasm, b.err = CompileShrunk(b.root, pkg, append([]string{"-tags=" + tags}, engineFlags...)...)
	}
	name, packed := files.add(stem, ".wasm", wasm), Gzip(wasm)
	files[name+".gz"] = packed
	files[strings.TrimSuffix(name, ".wasm")+".js"] = site.Carrier(base64.StdEncoding.EncodeToString(packed))
	return name
}

// offlinePage holds a whole figure, but for the holes that package export fills.
func (b *builder) offlinePage(figure, packedEngine []byte, licences string) string {
	loader := b.bundle("offline/main.ts", map[string]any{"LOADER_CSS": string(b.bundle("loader/frame.css", nil))})
	return strings.NewReplacer(
		"stepgrid:licences", licences, "stepgrid:engine", base64.StdEncoding.EncodeToString(packedEngine),
		` src="figure.js">`, ">"+string(figure), ` src="offline.js">`, ">"+string(loader),
	).Replace(b.read(b.root, "web/offline/offline.html"))
}

func (b *builder) read(dir, name string) string {
	data, err := os.ReadFile(filepath.Join(dir, name))
	if b.err == nil {
		b.err = err
	}
	return string(data)
}

// bundle makes a classic script or a style sheet. The constants replace names that web/env.d.ts declares.
func (b *builder) bundle(entry string, constants map[string]any) []byte {
	if b.err != nil {
		return nil
	}
	defines := map[string]string{}
	for name, value := range constants {
		literal, _ := json.Marshal(value) // texts, and records of them, always marshal
		defines[name] = string(literal)
	}
	result := api.Build(api.BuildOptions{
		AbsWorkingDir: b.root, EntryPoints: []string{"web/" + entry}, Define: defines,
		Bundle: true, Format: api.FormatIIFE, MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
		Engines: []api.Engine{
			{Name: api.EngineChrome, Version: "105"}, {Name: api.EngineFirefox, Version: "113"}, {Name: api.EngineSafari, Version: "16.4"},
		},
		Plugins: []api.Plugin{b.goRuntime()},
	})
	if len(result.Errors) > 0 {
		b.err = errors.New(strings.Join(api.FormatMessages(result.Errors, api.FormatMessagesOptions{}), ""))
		return nil
	}
	return result.OutputFiles[0].Contents
}

// goRuntime provides the module "go:runtime": the toolchain's own wasm_exec.js,
// made to install itself in an object of our choosing instead of the global one.
func (b *builder) goRuntime() api.Plugin {
	return api.Plugin{Name: "go-runtime", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "^go:runtime$"}, func(api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: "runtime", Namespace: "go"}, nil
		})
		build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: "go"}, func(api.OnLoadArgs) (api.OnLoadResult, error) {
			source := "export function installGo(globalThis) {\n" +
				"const fs = { writeSync: (fd, bytes) => globalThis.fs.writeSync(fd, bytes) };\n" +
				b.read(b.goRoot, "lib/wasm/wasm_exec.js") + "\n}"
			return api.OnLoadResult{Contents: &source}, b.err
		})
	}}
}

// Replace makes dir hold these files and, but for hidden ones and folders, no others.
func (f Files) Replace(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	old, err := os.ReadDir(dir)
	for _, entry := range old {
		if name := entry.Name(); f[name] == nil && !entry.IsDir() && !strings.HasPrefix(name, ".") {
			err = errors.Join(err, os.Remove(filepath.Join(dir, name)))
		}
	}
	for name, content := range f {
		err = errors.Join(err, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755), os.WriteFile(filepath.Join(dir, name), content, 0o644))
	}
	return err
}
